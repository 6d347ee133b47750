//! From what a course site or Git hands over, to one [`Submission`] for each student or team.
//!
//! The input is read once, as a [`tree`]. [`split`] sorts that into students' lots, going by a
//! site's [`labels`] or by its own [`reading`] of a folder, and [`tidy`] puts each lot together.
//! To mark one, [`snapshot`] copies it, and [`choice`] picks the files that [`fit`] best.

mod archive;
mod choice;
pub(crate) mod collect;
mod copy;
pub(crate) mod deadline;
mod download;
mod fit;
mod git;
mod labels;
mod layout;
mod lot;
mod names;
mod notebook;
mod outline;
mod provided;
mod reading;
mod receipt;
mod record;
mod search;
mod snapshot;
mod split;
mod submission;
mod tidy;
mod tree;
mod walk;

pub(crate) use self::layout::{Layout, Wanted};
pub(crate) use self::provided::Provided;
pub(crate) use self::search::{Flags, Intake};
pub(crate) use self::snapshot::Snapshot;
pub(crate) use self::submission::{LeftOut, Site, Student, Submission};
