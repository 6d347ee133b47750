//! A job that has been done, and how a command prints it.

use std::fmt::Display;
use std::io::{self, Write};
use std::slice;

use replay::{Level, Replay};
use serde_core::Serialize;
use solver_cli::{
    Error, Exit, LimitArgs, Result, Status, Watch, WatchArgs, note, warn, write_json,
};

use super::Answer;
use super::compare::Comparison;
use crate::Homework;

/// What a job found: as text, as JSON, and as an exit code.
pub trait Report: Display + AsJson {
    /// How a command ends with it.
    fn exit(&self) -> Exit;
}

/// `Serialize`, in a form that can go behind `dyn`.
pub trait AsJson {
    /// Writes one line.
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl<T: Serialize> AsJson for T {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        // Many small writes are slow through `dyn`.
        let mut out = io::BufWriter::new(out);
        write_json(&mut out, self).and_then(|()| out.flush())
    }
}

pub(super) enum Finding<'a, P: Homework> {
    Answer(Answer<'a, P>),
    Comparison(Comparison<'a, P>),
    Other(Box<dyn Report + 'a>),
}

/// A job that has been done. Nothing has been printed or written yet.
pub struct Done<'a, P: Homework> {
    pub(super) finding: Finding<'a, P>,
    /// The search, if it was to be shown.
    pub replay: Option<Replay<'a>>,
    /// What the user should be told beside the report.
    pub remarks: Vec<(Level, String)>,
}

impl<'a, P: Homework> Done<'a, P> {
    /// What it found.
    pub fn report(&self) -> &dyn Report {
        match &self.finding {
            Finding::Answer(answer) => answer,
            Finding::Comparison(comparison) => comparison,
            Finding::Other(report) => &**report,
        }
    }

    /// The one answer, or those that were compared.
    pub fn answers(&self) -> &[Answer<'a, P>] {
        match &self.finding {
            Finding::Answer(answer) => slice::from_ref(answer),
            Finding::Comparison(comparison) => &comparison.answers,
            Finding::Other(_) => &[],
        }
    }

    /// The answer, if that was the job.
    pub fn answer(&self) -> Option<&Answer<'a, P>> {
        self.answers()
            .first()
            .filter(|_| matches!(self.finding, Finding::Answer(_)))
    }

    /// Why an answer was cut short. Any other reason is part of its report.
    pub fn limit(&self) -> Option<String> {
        self.answer()
            .filter(|answer| answer.status() == Status::Limit)?
            .reason()
    }

    /// Prints it, and writes its page, as a command's flags ask.
    pub fn print(
        mut self,
        watch: &'a WatchArgs,
        json: bool,
        limits: &LimitArgs,
        out: &mut impl Write,
    ) -> Result<Exit> {
        for (level, remark) in &self.remarks {
            if *level == Level::Note {
                note(remark)
            } else {
                warn(remark)
            }
        }
        let limit = self.limit().map(Error::limit);
        if let Some(replay) = self.replay.take() {
            Watch::of(watch, replay).show(limit.as_ref(), out)?;
        }
        match json {
            true => self.report().write_json(out)?,
            false => write!(out, "{}", self.report())?,
        }
        out.flush()?;
        self.answer()
            .and_then(|answer| answer.surprise(limits))
            .iter()
            .for_each(note);
        limit.map_or(Ok(self.report().exit()), Err)
    }
}
