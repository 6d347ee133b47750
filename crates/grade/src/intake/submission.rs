//! One student's or team's work, and what is known of it before it runs.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::finding::Finding;

#[derive(Debug, Default)]
pub(crate) struct Submission {
    pub(crate) name: String,
    /// A folder or a lone file, which may be a temporary copy.
    pub(crate) path: PathBuf,
    /// The files and folders of the input that it came from.
    pub(crate) origins: Vec<PathBuf>,
    pub(crate) site: Option<Site>,
    /// Whose it is, if the download says.
    pub(crate) students: Vec<Student>,
    /// Whose it is by the other reading of its name, which only a roster can rule out.
    pub(crate) other_id: Option<String>,
    /// When it came in, if the download says.
    pub(crate) handed_in: Option<Timestamp>,
    /// How long after the deadline it came. Zero if the download says only that it was late.
    pub(crate) late_by: Option<SignedDuration>,
    pub(crate) flags: Vec<Finding>,
}

/// Where a download came from, which says what sort of ID its students have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Site {
    /// Canvas's own number for the user: the `ID` column of its gradebook.
    Canvas,
    /// A participant's number, which holds for one assignment only.
    Moodle,
    /// The user name.
    Blackboard,
    /// The GitHub user or team.
    GitHubClassroom,
}

/// A file of the input that is in no submission.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct LeftOut {
    pub(crate) path: String,
    pub(crate) reason: String,
}

/// What a submission doesn't say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Student {
    pub(crate) sid: String,
    pub(crate) name: String,
    /// A placeholder's ID is nobody's, so sharing it means nothing.
    #[serde(skip)]
    pub(crate) is_placeholder: bool,
}
