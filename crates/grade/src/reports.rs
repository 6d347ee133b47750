//! A class's marks, in each form that an instructor asks for.

mod destinations;
mod feedback;
mod gradebook;
mod gradescope;
mod lms;
mod page;
mod summary;
mod wording;

pub(crate) use self::destinations::{Flags, check, write};
pub(crate) use page::add_named_files;
