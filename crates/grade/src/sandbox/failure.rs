//! The ways in which a run ends early, in words for the student.

use serde::{Deserialize, Deserializer};

use super::limits::{FILES_MIB, Limit, MEMORY_MIB, OUTPUT_MIB, THREADS};
use crate::finding::{self, Finding, Kind};

#[derive(Debug)]
pub(super) enum Failure {
    Raised(Raised),
    Stopped(Limit),
    /// Python ended by itself, with no word from the harness.
    Vanished {
        by_signal: bool,
    },
}

/// An exception, as the harness reports it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Raised {
    pub(super) cause: Cause,
    #[serde(deserialize_with = "cut_short")]
    pub(super) detail: String,
    #[serde(deserialize_with = "cut_short")]
    place: String,
}

/// The harness keeps these short, but students' code can write a reply of its own.
fn cut_short<'de, D: Deserializer<'de>>(text: D) -> Result<String, D::Error> {
    const LONGEST: usize = 200;
    Ok(String::deserialize(text)?.chars().take(LONGEST).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cause {
    MissingFunction,
    MissingModule,
    Syntax,
    Exit,
    Input,
    Memory,
    Disk,
    Exception,
    /// The adapter says what is wrong with what it was given.
    Mistake,
    /// The exception began in the adapter.
    Adapter,
}

impl Failure {
    /// `subject` is what was running: a file, or a call such as `is_goal((8, 0, 0))`.
    pub(super) fn finding(&self, subject: &str) -> Finding {
        let (kind, what_happened) = match self {
            Self::Raised(raised) => raised.describe(),
            Self::Stopped(limit) => limit.describe(),
            Self::Vanished { by_signal: true } => (finding::CRASH, "brings Python down".into()),
            Self::Vanished { by_signal: false } => (finding::EXITS, ENDS_EARLY.into()),
        };
        kind.finding(match self {
            Self::Raised(Raised { cause, place, .. }) if !place.is_empty() => {
                // These are faults of one file's text, whichever file imports it.
                let subject = match (cause, place.rsplit_once(", line ")) {
                    (Cause::Syntax | Cause::MissingModule, Some((file, _))) => file,
                    _ => subject,
                };
                format!("{subject} {what_happened} ({place})")
            }
            _ => format!("{subject} {what_happened}"),
        })
    }
}

const ENDS_EARLY: &str = "exits before it gives an answer";

impl Raised {
    fn describe(&self) -> (Kind, String) {
        let detail = &self.detail;
        match self.cause {
            Cause::MissingFunction => (
                finding::MISSING_FUNCTION,
                format!("has no function {detail}"),
            ),
            Cause::MissingModule => (
                finding::MISSING_MODULE,
                format!("imports {detail}, which is neither installed nor handed in"),
            ),
            Cause::Syntax => (
                finding::SYNTAX_ERROR,
                format!("has a syntax error: {detail}"),
            ),
            Cause::Exit => (finding::EXITS, ENDS_EARLY.into()),
            Cause::Input => (
                finding::READS_INPUT,
                "waits for input(), but nobody is there to type".into(),
            ),
            Cause::Memory => Limit::Memory.describe(),
            Cause::Disk => (
                finding::OUTPUT_LIMIT,
                format!("writes more than {FILES_MIB} MiB of files"),
            ),
            Cause::Exception => (finding::CRASH, format!("raises {detail}")),
            Cause::Mistake => (finding::WRONG_TYPE, detail.clone()),
            Cause::Adapter => (
                finding::ADAPTER_FAILED,
                format!("could not be marked, as the assignment's adapter fails: {detail}"),
            ),
        }
    }
}

impl Limit {
    fn describe(self) -> (Kind, String) {
        match self {
            Self::CallTime(limit) => (
                finding::TIME_LIMIT,
                format!(
                    "does not finish within the time limit of {} s; look for an endless loop",
                    limit.as_secs_f64()
                ),
            ),
            Self::TotalTime(limit) => (
                finding::TIME_LIMIT,
                format!(
                    "is too slow: its calls pass the time limit of {} s for all of them",
                    limit.as_secs_f64()
                ),
            ),
            Self::Memory => (
                finding::MEMORY_LIMIT,
                format!("needs more than {MEMORY_MIB} MiB of memory"),
            ),
            Self::Output => (
                finding::OUTPUT_LIMIT,
                format!("floods the output: it prints without end, or over {OUTPUT_MIB} MiB"),
            ),
            Self::Processes => (
                finding::PROCESS_LIMIT,
                format!("starts more than {THREADS} processes or threads"),
            ),
        }
    }
}
