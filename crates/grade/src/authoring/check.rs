//! `grade check`: tries an assignment out before the students do.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use itertools::Itertools;
use plain_text::printable;
use solver_cli::{Error, Exit, Result, warn};

use crate::assignments::Review;
use crate::assignments::custom::{self, AnswerKey, Manifest};
use crate::intake::Submission;
use crate::marks::{self, Marker, Points, TaskMark};
use crate::records;
use crate::sandbox::{self, Sandbox};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Flags {
    /// The folder that holds assignment.toml
    #[arg(value_name = "ASSIGNMENT", value_hint = ValueHint::DirPath)]
    assignment: PathBuf,
    /// Draws the graphs, and the sample of a problem with too many states [default: your own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten, next_help_heading = "Running the code")]
    sandbox: sandbox::Flags,
}

pub(crate) fn check(flags: &Flags, out: &mut impl Write) -> Result<Exit> {
    let manifest = Manifest::read(&flags.assignment)?;
    let assignment = custom::assignment(manifest.clone());
    let marker = Marker::read(&marks::Flags::default(), &assignment)?;
    let sandbox = Sandbox::start(
        &flags.sandbox,
        assignment.time_limit,
        &assignment.commands,
        &[&manifest.folder],
    )?;
    let key = AnswerKey::new(&manifest, &sandbox, records::seed(flags.seed)?)?;

    let tasks = 0..assignment.tasks.len();
    let summaries: Vec<_> = tasks.clone().map(|task| key.summary(task)).try_collect()?;
    let references: Vec<_> = tasks
        .map(|task| key.review_reference(task, &sandbox))
        .try_collect()?;
    let mark = |review| marker.mark(&Submission::default(), review).tasks;
    let reference = mark(Review {
        tasks: references
            .iter()
            .cloned()
            .map(Option::unwrap_or_default)
            .collect(),
        ..Review::default()
    });
    let starter = key.review_starter(&sandbox)?.map(mark);

    writeln!(out, "{}", printable(&assignment.title))?;
    for (task, summary) in summaries.iter().enumerate() {
        let name = &assignment.tasks[task].name;
        match summaries[..task]
            .iter()
            .position(|earlier| earlier == summary && summary.contains('\n'))
        {
            Some(earlier) => writeln!(
                out,
                "\n{name}: the problem of {}",
                assignment.tasks[earlier].name
            )?,
            None => writeln!(out, "\n{name}: {summary}")?,
        }
        match references[task] {
            Some(_) => write_mark(out, "reference", &reference[task])?,
            None => writeln!(
                out,
                "no reference, so it was tried with an empty answer only"
            )?,
        }
        if let Some(mark) = starter.as_ref().map(|marks| &marks[task]) {
            write_mark(out, "starter", mark)?;
            if mark.score == mark.out_of && mark.out_of > Points::ZERO {
                warn(format!(
                    "the starter gets full marks for {name}; is the solution still in it?"
                ));
            }
        }
    }
    match reference.iter().all(|mark| mark.score == mark.out_of) {
        true => Ok(Exit::Done),
        false => Err(Error::failed("the reference does not get full marks")),
    }
}

fn write_mark(out: &mut impl Write, whose: &str, mark: &TaskMark) -> io::Result<()> {
    writeln!(out, "{whose}: {} of {}", mark.score, mark.out_of)?;
    (mark.findings.iter()).try_for_each(|costed| writeln!(out, "  {}", costed.finding.message))
}
