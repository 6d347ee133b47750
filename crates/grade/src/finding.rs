//! What can be found in a submission, and what each kind costs unless a rubric says otherwise.

use std::fmt::{self, Display};

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// A kind of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    /// As rubrics and reports spell it.
    pub(crate) name: &'static str,
    /// The usual cost, in percent of its task.
    pub(crate) percent: u8,
}

/// Kinds that a rubric can price, under the title that they have there.
pub(crate) struct Kinds {
    pub(crate) title: &'static str,
    pub(crate) kinds: &'static [Kind],
}

/// Declares each `CONSTANT = "name", percent;`, and `KINDS`, which lists them.
macro_rules! kinds {
    ($title:literal: $($constant:ident = $name:literal, $percent:literal;)*) => {
        $(pub(crate) const $constant: $crate::finding::Kind =
            $crate::finding::Kind { name: $name, percent: $percent };)*
        pub(crate) const KINDS: $crate::finding::Kinds =
            $crate::finding::Kinds { title: $title, kinds: &[$($constant),*] };
    };
}
pub(crate) use kinds;

kinds! {
    "Any task":
    MISSING_FILE = "missing-file", 100;
    LINK_OUTSIDE = "link-outside", 100;
    SYNTAX_ERROR = "syntax-error", 100;
    MISSING_FUNCTION = "missing-function", 100;
    MISSING_MODULE = "missing-module", 100;
    CRASH = "crash", 100;
    READS_INPUT = "reads-input", 100;
    EXITS = "exits", 100;
    TIME_LIMIT = "time-limit", 100;
    MEMORY_LIMIT = "memory-limit", 100;
    OUTPUT_LIMIT = "output-limit", 100;
    PROCESS_LIMIT = "process-limit", 100;
    UNTOUCHED = "untouched", 100;
    WRONG_TYPE = "wrong-type", 80;
    ADAPTER_FAILED = "adapter-failed", 100;
}

/// A name or an ID that came with the starter.
pub(crate) const PLACEHOLDER: Kind = Kind::flag("placeholder");

/// Work that came, or went on, after the deadline.
pub(crate) const LATE: Kind = Kind::flag("late");
/// A mark that a person should see. The message says why.
pub(crate) const REVIEW: Kind = Kind::flag("review");

/// One thing to tell a student, with the smallest case that shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Finding {
    pub(crate) kind: Kind,
    pub(crate) message: String,
    /// How much of its kind's cost it bears, from 0 to 1.
    #[serde(skip)]
    pub(crate) share: f64,
    /// Whether a person should look at the mark.
    #[serde(skip)]
    pub(crate) needs_review: bool,
    /// The required file that a flag is about. With none, it is about the whole submission.
    #[serde(skip)]
    pub(crate) file: Option<String>,
}

impl Kind {
    /// A kind that belongs to no task, and that no rubric prices.
    pub(crate) const fn flag(name: &'static str) -> Self {
        Self { name, percent: 0 }
    }

    /// A finding of this kind. The message may quote a student, so it is made safe to print.
    pub(crate) fn finding(self, message: impl AsRef<str>) -> Finding {
        Finding {
            kind: self,
            message: plain_text::printable(message.as_ref()),
            share: 1.0,
            needs_review: false,
            file: None,
        }
    }
}

impl Finding {
    /// For a mistake that spoils only part of the work, such as one board in five.
    pub(crate) fn in_part(self, share: f64) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self { share, ..self }
    }

    /// For a flag that bears only on the tasks in this required file.
    pub(crate) fn about(mut self, file: &str) -> Self {
        self.file = Some(file.to_owned());
        self
    }

    /// For a guess, or a mistake that has no name.
    pub(crate) fn for_review(mut self) -> Self {
        self.needs_review = true;
        self
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

/// `1 move`, `2 moves`, `181,440 boards`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    plain_text::counted(indicatif::HumanCount(count as u64), noun)
}

/// `a, b, c and 97 more`, so that a message stays short in any class.
pub(crate) fn a_few<T: Display>(names: impl IntoIterator<Item = T>, count: usize) -> String {
    const MOST_NAMED: usize = 5;
    let named = names.into_iter().take(MOST_NAMED).join(", ");
    match count.saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

/// [`a_few`] of a list that is at hand.
pub(crate) fn some_of(names: &[impl Display]) -> String {
    a_few(names, names.len())
}
