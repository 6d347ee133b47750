//! How a command ends: its exit code, and the error that explains it.

use std::fmt::{self, Display};
use std::io;
use std::process::ExitCode;

use search_core::{StopReason, Verdict};

/// The exit codes, which mean the same in every command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// 0: the job is done.
    Done = 0,
    /// 1: there is no solution, or a check failed.
    Failed = 1,
    /// 2: bad input or usage.
    BadInput = 2,
    /// 3: a limit was reached.
    Limit = 3,
}

impl Exit {
    /// The exit of a check.
    pub fn passed_if(passes: bool) -> Self {
        if passes { Self::Done } else { Self::Failed }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// What a search's verdict means to a command. Of several searches, the greatest is the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// It found a path.
    Solved,
    /// It proved that there is none.
    Unsolvable,
    /// It ended by its own rules, as a beam may, with some paths left out.
    NotFound,
    /// It was cut short.
    Limit,
}

impl Status {
    /// A verdict's status.
    pub fn of<T, C>(verdict: &Verdict<T, C>) -> Self {
        match verdict {
            Verdict::Solved(_) => Self::Solved,
            Verdict::Unsolvable => Self::Unsolvable,
            Verdict::Stopped(stop) if stop.reason == StopReason::Pruned => Self::NotFound,
            Verdict::Stopped(_) => Self::Limit,
        }
    }

    /// The `status` that `--json` gives.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::NotFound => "not-found",
            Self::Limit => "limit",
        }
    }

    /// How the command ends.
    pub fn exit(self) -> Exit {
        match self {
            Self::Solved => Exit::Done,
            Self::Unsolvable | Self::NotFound => Exit::Failed,
            Self::Limit => Exit::Limit,
        }
    }

    /// That ending, with a message.
    pub fn error(self, message: impl Display) -> Error {
        Error::new(self.exit(), message)
    }
}

/// Why a command stops early: a message for standard error, and the exit code.
#[derive(Debug)]
pub struct Error {
    /// The code that the command ends with.
    pub exit: Exit,
    message: String,
}

/// The result of anything that can end a command.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// There is no solution, or a check failed.
    pub fn failed(message: impl Display) -> Self {
        Self::new(Exit::Failed, message)
    }

    /// The input or the usage is wrong.
    pub fn bad_input(message: impl Display) -> Self {
        Self::new(Exit::BadInput, message)
    }

    /// A limit was reached.
    pub fn limit(message: impl Display) -> Self {
        Self::new(Exit::Limit, message)
    }

    fn new(exit: Exit, message: impl Display) -> Self {
        let message = message.to_string();
        Self { exit, message }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<plain_text::Error> for Error {
    fn from(refusal: plain_text::Error) -> Self {
        Self::bad_input(refusal)
    }
}

/// For `?` on writes to standard output. Other I/O needs a message that names its file.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::bad_input(format!("cannot write the output: {error}"))
    }
}
