//! What the grader and `harness.py` say to each other.
//!
//! Students' code shares the harness's process and could write any reply. That gains it
//! nothing: a reply is only ever an answer to be checked, never a verdict.

use std::fmt::{self, Display};

use itertools::Itertools;
use plain_text::excerpt;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::failure::{Failure, Raised};
use super::limits::Limit;
use crate::finding::Finding;

/// The calls to make.
pub(crate) struct Job {
    /// A file of `python/jobs`. The harness calls its function `run`.
    pub(crate) script: &'static str,
    /// The argument for `run`.
    pub(crate) cases: serde_json::Value,
    /// How many answers make it complete. With 0, what the code prints is its answer.
    pub(crate) answers_due: usize,
}

/// What a student's function returned.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Value {
    Number(f64),
    Tuple(Vec<Value>),
    /// Any other collection: a list, a set, an array or what a generator yielded.
    List(Vec<Value>),
    /// Anything else, as Python prints it.
    Other(String),
    /// The call raised an exception, and the job went on.
    Raised(Box<Raised>),
}

impl Value {
    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// A whole number, small enough that sums of a few can't overflow. `4.0` is 4, as in Python.
    pub(crate) fn integer(&self) -> Option<i64> {
        let whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
        self.number().filter(whole).map(|number| number as i64)
    }

    pub(crate) fn items(&self) -> Option<&[Self]> {
        match self {
            Self::Tuple(items) | Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub(crate) fn integers(&self) -> Option<Vec<i64>> {
        self.items()?.iter().map(Self::integer).collect()
    }

    /// The finding for an exception. `call` describes the call that gave this.
    pub(crate) fn failure(&self, call: impl FnOnce() -> String) -> Option<Finding> {
        match self {
            Self::Raised(raised) => Some(Failure::Raised((**raised).clone()).finding(&call())),
            _ => None,
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        matches!(self, Self::Other(text) if text == "None")
    }
}

/// As Python would print it, cut short.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&excerpt(&match self {
            Self::Number(number) => number.to_string(),
            Self::Tuple(items) => format!("({})", items.iter().join(", ")),
            Self::List(items) => format!("[{}]", items.iter().join(", ")),
            Self::Other(text) => text.clone(),
            Self::Raised(raised) => raised.detail.clone(),
        }))
    }
}

/// What came of a job.
#[derive(Debug)]
pub(crate) struct Run {
    /// One for each call, unless the run failed.
    pub(crate) answers: Vec<Value>,
    /// The replies of a job that has too many calls to answer each by itself.
    batches: Vec<String>,
    pub(crate) printed: String,
    /// The name of the student's file.
    file: String,
    loaded: bool,
    pub(super) failure: Option<Failure>,
}

#[derive(Deserialize)]
struct Report {
    failure: Raised,
}

#[derive(Deserialize)]
struct Batch<T> {
    batch: T,
}

impl Run {
    /// Reads the replies that follow `"ready"`. `ending` tells whether a signal ended the
    /// process, or else which limit did.
    pub(super) fn read<'a>(
        job: &Job,
        file: String,
        replies: impl Iterator<Item = &'a str>,
        printed: String,
        ending: Result<bool, Limit>,
    ) -> Self {
        let mut replies = replies.peekable();
        let loaded = replies.next_if_eq(&"\"loaded\"").is_some();
        let batches = replies.peeking_take_while(|line| line.starts_with("{\"batch\":"));
        let batches = batches.map(str::to_owned).collect();
        let due = job.answers_due;
        let answers = std::iter::from_fn(|| {
            let answer = serde_json::from_str(replies.peek()?).ok()?;
            replies.next().and(Some(answer))
        });
        let answers = answers.take(due).collect_vec();
        let is_complete = loaded && answers.len() == due;
        let report = replies.find_map(|line| serde_json::from_str::<Report>(line).ok());
        let failure = match (report, ending) {
            _ if is_complete && due > 0 => None,
            (_, Err(limit)) => Some(Failure::Stopped(limit)),
            (Some(report), _) => Some(Failure::Raised(report.failure)),
            (None, Ok(false)) if is_complete => None,
            (None, Ok(by_signal)) => Some(Failure::Vanished { by_signal }),
        };
        Self {
            answers,
            batches,
            printed,
            file,
            loaded,
            failure,
        }
    }

    /// What came as `{"batch": ...}`, before the answers.
    pub(crate) fn batches<T: DeserializeOwned>(&self) -> impl Iterator<Item = T> {
        let read = |line: &String| serde_json::from_str::<Batch<T>>(line).ok();
        self.batches.iter().map_while(read).map(|reply| reply.batch)
    }

    /// Whether the file ran as far as its first call.
    pub(crate) fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Why the run ended early, if it did. `call` describes the call with a given index.
    pub(crate) fn failure(&self, call: impl FnOnce(usize) -> String) -> Option<Finding> {
        let failure = self.failure.as_ref()?;
        // Which call uses up the whole allowance is a matter of chance.
        let is_one_call = !matches!(failure, Failure::Stopped(Limit::TotalTime(_)));
        Some(if self.loaded && is_one_call {
            failure.finding(&call(self.answers.len()))
        } else {
            failure.finding(&self.file)
        })
    }
}
