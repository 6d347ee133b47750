//! The 24-puzzle's further partitions. Each sees conflicts between tiles that the others miss.

/// How many patterns each has. A search with any other number leaves out what only these need.
pub(crate) const CATALOGUE_PATTERNS: usize = 4;

/// The splits of Robert Clausecker's "improved" catalogue, which needs just 15 tables.
pub(super) const CATALOGUE: [&str; 14] = [
    ".abbb aabbb aaacc dddcc dddcc",
    ".aabb aabbb aabcc dddcc dddcc",
    ".abbb aabbb aaacc ccccd ddddd",
    ".aabb aabbb aabcc ccccd ddddd",
    ".abbb aabbb accdd accdd accdd",
    ".aabb aaccb aaccb dddcb dddcb",
    ".abbc aabbc addbc addbc addcc",
    ".abbc aabbc aaabc dddbc dddcc",
    ".abbb aabbb acccd acccd adddd",
    ".aabb aabbb acccb acccd ddddd",
    ".aabb aaccb adccb addcb dddcb",
    ".aabb aabbb acbdd accdd cccdd",
    ".aabb aabbb aaccb dddcc dddcc",
    ".aabb aabbb acddb accdd cccdd",
];

#[test]
fn every_goal_has_few_enough_parts_and_under_600_megabytes_of_tables() {
    use itertools::Itertools;

    use super::{Grid, MOST_PARTITIONS, MOST_PARTS, Plan, numbering::Numbering};

    let grid = Grid::new(5, 5).unwrap();
    let numbering = Numbering::shared(grid, 6);
    for blank_home in 0..grid.cells() {
        let plans = Plan::all_large(grid, blank_home);
        let partitions = &plans[1].partitions;
        for parts in partitions {
            assert!(parts.iter().all(|homes| homes.count_ones() == 6));
            assert_eq!(parts.iter().sum::<u32>(), grid.all() - (1 << blank_home));
        }
        let parts = partitions.iter().flatten().unique().count();
        assert!(parts <= MOST_PARTS && partitions.len() <= MOST_PARTITIONS);
        let tables = plans
            .iter()
            .flat_map(|plan| &plan.patterns)
            .unique()
            .count();
        let bytes = tables * numbering.orders.count * numbering.stride / 8;
        assert!(bytes < 600_000_000, "{bytes} bytes for home {blank_home}");
    }
}
