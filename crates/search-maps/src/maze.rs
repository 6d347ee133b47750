//! Mazes as people write them, and Moving AI's maps and scenarios.
//!
//! ```
//! use search_maps::maze::{Hints, read};
//!
//! let maze = read("S.#\n#.G", &Hints::default())?;
//! assert_eq!((maze.start, maze.goals), (Some((0, 0)), vec![(1, 2)]));
//! assert_eq!(maze.grid.cost((0, 2)), None);
//! # Ok::<(), search_maps::ReadError>(())
//! ```
//!
//! A text maze is read in three steps: `rows` or `code` finds its cells, `legend` and `numbers`
//! decide what their symbols mean, and [`read`] builds the grid.

mod code;
mod ends;
mod legend;
mod moving_ai;
mod numbers;
mod recognise;
mod rows;
mod scenario;
mod table;

pub use recognise::is_maze;
pub use scenario::{Query, read_scenario};

use ndarray::Array2;
use plain_text::{Error, Result, normalised};

use crate::grid::{Cell, Grid};
use ends::End;
use legend::{Legend, Meaning};
use table::Table;

/// A maze, and the ends that its file marks. A cell is (row, column), from 0 at the top left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Maze {
    /// With eight moves for a Moving AI map, and otherwise four.
    pub grid: Grid,
    /// An open cell.
    pub start: Option<Cell>,
    /// Open cells, in reading order.
    pub goals: Vec<Cell>,
    /// Whether the goals are Pacman's dots, all of which are to be eaten.
    pub has_dots: bool,
    /// What was assumed in reading it, for the user to see.
    pub notes: Vec<String>,
}

/// What a user may know of a maze that its file does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// All the characters that are walls, such as `#X`, or a number such as `-1`.
    pub walls: Option<String>,
    /// Cells that must be open, such as the ends of the path wanted. They tell 0 from 1.
    pub open: Vec<Cell>,
    /// Leaves the text's start unread, for a caller who has another.
    pub ignores_start: bool,
    /// Likewise for its goals.
    pub ignores_goals: bool,
}

/// Reads a maze in any form.
///
/// # Errors
///
/// If a line could be part of the maze but can't be read, or the maze can be read in two ways.
pub fn read(text: &str, hints: &Hints) -> Result<Maze> {
    let (text, walls) = (&*normalised(text), hints.walls.as_deref());
    if let Some(header) = moving_ai::find_header(text) {
        let (start, goals, mut notes) = Default::default();
        let grid = moving_ai::read(text, header, walls, &mut notes)?;
        return Ok(Maze {
            grid,
            start,
            goals,
            has_dots: false,
            notes,
        });
    }
    let (table, ends) = match code::is_code(text) {
        true => code::read(text, hints)?,
        false => rows::read(text, hints)?,
    };
    table.check_shape()?;
    let mut legend = Legend::of(&table, text, walls)?;
    let open = Vec::from_iter(ends.iter().map(|end| end.cell).chain(hints.open.clone()));
    numbers::settle(&table, &mut legend, walls.is_some(), &open)?;
    let mut maze = Maze::build(&table, &legend, hints)?;
    maze.add_ends(&ends)?;
    Ok(maze)
}

impl Maze {
    fn build(table: &Table, legend: &Legend, hints: &Hints) -> Result<Self> {
        let (mut starts, mut goals) = (Vec::new(), Vec::new());
        let costs = Array2::from_shape_fn(table.shape(), |(row, column)| {
            match legend.meanings[table.rows[row].1[column] as usize] {
                Some(Meaning::Start) => starts.push((row, column)),
                Some(Meaning::Goal) => goals.push((row, column)),
                Some(Meaning::Open(cost)) => return cost,
                _ => return 0,
            }
            1
        });
        if let ([(row, _), second, ..], false) = (&starts[..], hints.ignores_start) {
            let cause = format!(
                "there is a second start, after that on line {}; keep one, and give each maze a file",
                table.rows[*row].0
            );
            return Err(table.error_at(*second, &cause));
        }
        Ok(Self {
            grid: Grid::from_costs(costs),
            start: starts.pop(),
            goals,
            has_dots: legend.has_dots,
            notes: Vec::new(),
        })
    }

    /// Adds the ends that lines such as `start: 0, 4` give. They must agree with any marks.
    fn add_ends(&mut self, ends: &[End]) -> Result {
        const ORDER: &str = "a cell is its row, then its column, from 0 at the top left";
        let is_marked = !self.goals.is_empty();
        for &End {
            line,
            is_start,
            cell,
        } in ends
        {
            let fault = match is_start {
                _ if self.grid.cost(cell).is_none() => "a wall, or outside the maze",
                true if *self.start.get_or_insert(cell) != cell => "a second start",
                false if is_marked && self.goals.binary_search(&cell).is_err() => "no marked goal",
                _ => {
                    self.goals.extend((!is_start && !is_marked).then_some(cell));
                    continue;
                }
            };
            return Err(Error::new(line, format!("{cell:?} is {fault}; {ORDER}")));
        }
        self.goals.sort_unstable();
        self.goals.dedup();
        Ok(())
    }
}
