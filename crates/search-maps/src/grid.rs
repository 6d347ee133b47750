//! Grids of cells, and the cheapest routes across them.
//!
//! A [`Grid`] has walls, or a cost for each cell. A [`Finder`] searches it. Cells may change
//! between queries. For many queries on one that doesn't change, see [`Grid::prepare`].
//!
//! ```
//! use search_maps::grid::{Finder, Grid, Moves};
//!
//! let walls = ndarray::Array2::from_elem((3, 4), false);
//! let mut grid = Grid::from_walls(walls).with_moves(Moves::Eight);
//! let mut finder = Finder::new();
//! assert_eq!(finder.find(&grid, (1, 0), (1, 3)).unwrap().cost(), 3.0);
//!
//! grid.set_wall((1, 2), true);
//! grid.set_wall((2, 2), true);
//! let route = finder.find(&grid, (1, 0), (1, 3)).unwrap();
//! assert_eq!(route.cells(), [(1, 0), (0, 1), (0, 2), (0, 3), (1, 3)]);
//! ```

mod bits;
mod cells;
mod finder;
mod jump;
mod landmarks;
mod prepared;
mod route;
mod scan;
mod weighted;

pub use bits::Cell;
pub use cells::{Grid, Moves};
pub use finder::Finder;
pub use route::Route;
