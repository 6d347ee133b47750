//! Graphs of named nodes. With the feature `read`, a reader for the ways that people write them.

mod names;
#[cfg(feature = "read")]
mod places;
#[cfg(feature = "read")]
mod read;
mod store;

#[cfg(feature = "read")]
pub use places::{Metric, Places};
#[cfg(feature = "read")]
pub use read::{Format, Hints, read};
pub use store::{Direction, Edge, Graph};
