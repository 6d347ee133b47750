//! The pattern database for one shape and goal: its partitions, each pattern with its table.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use sliding_tile::{Board, Move};

use super::grid::{Grid, MAX_CELLS, Symmetry};
use super::partition::Plan;
use super::pattern::Pattern;
use super::pruner::Pruner;
use super::table::{Placement, Slide, Table};

/// What a search has bits for.
pub(crate) const MOST_PARTS: usize = 64;
pub(crate) const MOST_PARTITIONS: usize = 32;

/// A pattern of one or more partitions: a table, turned to fit the board.
struct Part {
    table: Arc<Table>,
    /// Lays the board over the table's grid.
    symmetry: Symmetry,
}

/// All that a search looks up.
pub(crate) struct Database {
    grid: Grid,
    parts: Vec<Part>,
    /// The numbers of each partition's parts.
    pub(crate) partitions: Vec<Vec<usize>>,
    /// By edge, then by part.
    slides: Vec<Slide>,
    pub(crate) pruner: Arc<Pruner>,
}

impl Database {
    /// `tables` has one for each of the plan's patterns.
    pub(crate) fn new(plan: &Plan, tables: &[Arc<Table>], pruner: Arc<Pruner>) -> Self {
        let (grid, blank_home) = (plan.grid, plan.blank_home);
        let all_homes = plan.partitions.iter().flatten().unique().collect_vec();
        let number = |homes| {
            all_homes
                .iter()
                .take_while(|&&other| other != homes)
                .count()
        };
        let partitions = plan
            .partitions
            .iter()
            .map(|parts| parts.iter().map(number).collect());
        let parts = all_homes.iter().map(|&&homes| {
            let (pattern, symmetry) = Pattern::of(grid, homes, blank_home);
            let table = tables.iter().find(|table| table.pattern == pattern);
            let table = table.expect("each pattern has its table").clone();
            Part { table, symmetry }
        });
        let parts = parts.collect_vec();
        let slides = iproduct!(0..grid.cells(), Move::ALL, &parts).map(|(blank, step, part)| {
            let Symmetry {
                grid: upright,
                image,
            } = &part.symmetry;
            let slide = |tile: usize| Slide::new(*upright, image[tile], image[blank]);
            grid.neighbour(blank, step).map(slide).unwrap_or_default()
        });
        Self {
            grid,
            slides: slides.collect(),
            partitions: partitions.collect(),
            parts,
            pruner,
        }
    }

    /// A move, by its edge in the pruner, as one part's table sees it.
    #[inline]
    pub(crate) fn slide(&self, edge: usize, part: usize) -> (Slide, &Table) {
        let slide = self.slides.get(edge * self.parts.len() + part).copied();
        (slide.unwrap_or_default(), &self.parts[part].table)
    }

    /// A move as each part's table sees it.
    #[inline(always)]
    pub(crate) fn slides(&self, edge: usize) -> &[Slide] {
        &self.slides[edge * self.parts.len()..][..self.parts.len()]
    }

    pub(crate) fn patterns_per_partition(&self) -> usize {
        self.partitions[0].len()
    }

    /// A board's *view*: its placement in each part.
    pub(crate) fn view(&self, board: &Board, goal: &Board) -> Vec<Placement> {
        self.parts
            .iter()
            .map(|part| part.place(board, goal, |_, _| {}))
            .collect()
    }

    /// With all the tiles in one pattern, the way downhill in its table is a shortest solution.
    /// Gives it, and the number of moves that there were to choose from.
    pub(crate) fn walk_downhill(&self, board: &Board, goal: &Board) -> (Vec<Move>, u64) {
        let (part, mut blank) = (&self.parts[0], board.blank());
        let (mut moves, mut generated) = (Vec::with_capacity(32), 0);
        part.place(board, goal, |image, neighbours| {
            let next = part.symmetry.image.iter().position(|&other| other == image);
            let next = next.expect("every cell is an image");
            moves.push(
                match (next < blank, next.abs_diff(blank) == self.grid.columns) {
                    (true, true) => Move::Up,
                    (false, true) => Move::Down,
                    (true, false) => Move::Left,
                    (false, false) => Move::Right,
                },
            );
            (blank, generated) = (next, generated + neighbours as u64);
        });
        (moves, generated)
    }
}

impl Part {
    fn place(&self, board: &Board, goal: &Board, visit: impl FnMut(usize, usize)) -> Placement {
        let image = &self.symmetry.image;
        let (mut cell_of_tile, mut tile_at_home) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for (cell, &image) in image.iter().enumerate() {
            cell_of_tile[usize::from(board.tiles()[cell])] = image;
            tile_at_home[image] = usize::from(goal.tiles()[cell]);
        }
        self.table.place(
            |home| cell_of_tile[tile_at_home[home]],
            image[board.blank()],
            visit,
        )
    }
}

#[cfg(test)]
impl Database {
    /// The small tables for a goal.
    pub(crate) fn small(goal: &Board) -> Self {
        let grid = Grid::new(goal.rows(), goal.columns()).unwrap();
        let plan = Plan::new(grid, goal.blank(), super::Size::Small).unwrap();
        let tables = Vec::from_iter(plan.patterns.iter().map(|&pattern| {
            let mut table = Table::zeroed(pattern).unwrap();
            table.build(&false.into()).unwrap();
            Arc::new(table)
        }));
        Self::new(&plan, &tables, Arc::new(Pruner::new(grid, 1000)))
    }
}
