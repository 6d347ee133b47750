//! The pattern database for one shape and goal: its partitions, each pattern with its table.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use sliding_tile::{Board, Move};

use super::grid::{Grid, MAX_CELLS, Symmetry};
use super::partition::Plan;
use super::pattern::Pattern;
use super::pruner::{EDGES, Pruner};
use super::table::{Placement, Slide, Table};

/// A database has no more parts than this, and no more partitions.
pub(crate) const MOST_PARTS: usize = 64;

/// A square has this many.
const SYMMETRIES: usize = 8;

/// A pattern of one or more partitions: a table, and the symmetry that lays the board over it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part(u8);

impl Part {
    fn new(table: usize, symmetry: usize) -> Self {
        let number = u8::try_from(table * SYMMETRIES + symmetry);
        Self(number.expect("no plan has more than 32 tables"))
    }

    #[inline(always)]
    fn table(self) -> usize {
        usize::from(self.0) / SYMMETRIES
    }

    #[inline(always)]
    fn symmetry(self) -> usize {
        usize::from(self.0) % SYMMETRIES
    }
}

/// All that a search looks up.
pub(crate) struct Database {
    grid: Grid,
    tables: Vec<Arc<Table>>,
    symmetries: Vec<Symmetry>,
    /// By edge, then by symmetry. One for each part would not fit in the first-level cache.
    slides: Box<[[Slide; SYMMETRIES]; EDGES]>,
    pub(crate) parts: Vec<Part>,
    /// The places in `parts` of each partition's.
    pub(crate) partitions: Vec<Vec<usize>>,
    pub(crate) pruner: Arc<Pruner>,
}

impl Database {
    /// `tables` has one for each of the plan's patterns.
    pub(crate) fn new(plan: &Plan, tables: &[Arc<Table>], pruner: Arc<Pruner>) -> Self {
        let (grid, symmetries) = (plan.grid, plan.grid.symmetries().collect_vec());
        let all_homes = plan.partitions.iter().flatten().unique().collect_vec();
        let place = |homes| all_homes.iter().take_while(|&&it| it != homes).count();
        let partitions = plan
            .partitions
            .iter()
            .map(|parts| parts.iter().map(place).collect());
        let parts = all_homes.iter().map(|&&homes| {
            let (pattern, symmetry) = Pattern::of(grid, homes, plan.blank_home);
            let table = tables.iter().position(|table| table.pattern == pattern);
            Part::new(table.expect("each pattern has its table"), symmetry)
        });
        let mut slides = Box::new([[Slide::default(); SYMMETRIES]; EDGES]);
        for (slides, (blank, step)) in slides.iter_mut().zip(iproduct!(0..grid.cells(), Move::ALL))
        {
            if let Some(tile) = grid.neighbour(blank, step) {
                for (slide, Symmetry { grid, image }) in slides.iter_mut().zip(&symmetries) {
                    *slide = Slide::new(*grid, image[tile], image[blank]);
                }
            }
        }
        Self {
            grid,
            tables: tables.to_vec(),
            symmetries,
            slides,
            parts: parts.collect(),
            partitions: partitions.collect(),
            pruner,
        }
    }

    /// A move, by its edge in the pruner, as one part's table sees it.
    #[inline(always)]
    pub(crate) fn slide(&self, edge: usize, part: Part) -> &Slide {
        &self.slides[edge][part.symmetry()]
    }

    #[inline(always)]
    pub(crate) fn table(&self, part: Part) -> &Table {
        &self.tables[part.table()]
    }

    pub(crate) fn patterns_per_partition(&self) -> usize {
        self.partitions[0].len()
    }

    /// A board's *view*: its placement in each part.
    pub(crate) fn view(&self, board: &Board, goal: &Board) -> Vec<Placement> {
        let place = |&part| self.place(part, board, goal, |_, _| {});
        self.parts.iter().map(place).collect()
    }

    /// With all the tiles in one pattern, the way downhill in its table is a shortest solution.
    /// Gives it, and the number of moves that there were to choose from.
    pub(crate) fn walk_downhill(&self, board: &Board, goal: &Board) -> (Vec<Move>, u64) {
        let (part, mut blank) = (self.parts[0], board.blank());
        let (mut moves, mut generated) = (Vec::with_capacity(32), 0);
        let images = &self.symmetries[part.symmetry()].image;
        self.place(part, board, goal, |image, neighbours| {
            let next = images.iter().position(|&other| other == image);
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

    fn place(
        &self,
        part: Part,
        board: &Board,
        goal: &Board,
        visit: impl FnMut(usize, usize),
    ) -> Placement {
        let image = &self.symmetries[part.symmetry()].image;
        let (mut cell_of_tile, mut tile_at_home) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for (cell, &image) in image.iter().enumerate() {
            cell_of_tile[usize::from(board.tiles()[cell])] = image;
            tile_at_home[image] = usize::from(goal.tiles()[cell]);
        }
        self.table(part).place(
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
