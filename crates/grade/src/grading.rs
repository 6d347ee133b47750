//! From a folder of submissions to the reports.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::{Itertools, chain};
use rayon::prelude::*;
use solver_cli::{Error, Result, warn};

use crate::assignments::Assignment;
use crate::intake::{self, Intake, Snapshot, Submission, deadline};
use crate::marks::{self, Class, Marked, Marker};
use crate::sandbox::{self, Sandbox};
use crate::{finding, records, reports};

/// Gradescope allows ten minutes unless told otherwise, and gives no marks after that.
const GRADESCOPE_TIME: Duration = Duration::from_secs(8 * 60);

/// The flags of every assignment.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Flags {
    #[command(flatten)]
    intake: intake::Flags,
    #[command(flatten)]
    deadline: deadline::Flags,
    #[command(flatten, next_help_heading = "Marks")]
    marks: marks::Flags,
    /// Draws the random boards, worlds and graphs [default: your own, which is secret]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten, next_help_heading = "Reports")]
    reports: reports::Flags,
    #[command(flatten, next_help_heading = "Running students' code")]
    sandbox: sandbox::Flags,
    /// With --gradescope, cut slow code short to have marks within this time [default: 480]
    #[arg(long, value_name = "SECONDS", value_parser = sandbox::seconds, requires = "gradescope")]
    finish_within: Option<Duration>,
    /// How many submissions to mark at once [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub(crate) fn grade(assignment: &Assignment, flags: &Flags, out: &mut impl Write) -> Result<()> {
    let finish_by = Instant::now() + flags.finish_within.unwrap_or(GRADESCOPE_TIME);
    let marker = Marker::read(&flags.marks, assignment)?;
    let inputs = chain(flags.marks.inputs(), assignment.answers.clone()).collect_vec();
    let layout = &assignment.layout;
    let mut intake = Intake::read(
        &flags.intake,
        layout,
        flags.reports.gradescope.is_some(),
        flags.reports.feedback.as_deref(),
        &[inputs.clone(), flags.reports.outputs()].concat(),
    )?;
    reports::check(&flags.reports, &inputs, &marker, &intake.submissions)?;
    let _checkouts = deadline::apply(
        &flags.deadline,
        layout,
        &mut intake.submissions,
        |submissions| {
            (marker.roster.as_ref()).map_or(Ok(Vec::new()), |roster| roster.handed_in(submissions))
        },
    )?;

    let (seed, records) = (
        records::seed(flags.seed)?,
        records::folder().filter(|folder| folder.exists()),
    );
    let hidden = chain!(
        [&*intake.root],
        assignment.answers.as_deref(),
        records.as_deref()
    )
    .collect_vec();
    let mut sandbox = Sandbox::start(
        &flags.sandbox,
        assignment.time_limit,
        &assignment.commands,
        &hidden,
    )?;
    let key = (assignment.key)(&sandbox, seed)?;
    sandbox.finish_by = flags.reports.gradescope.is_some().then_some(finish_by);
    let marked = mark_all(&intake.submissions, flags.threads, |submission| {
        let files = Snapshot::take(&submission.path, layout)
            .map_err(|error| Error::bad_input(format!("cannot copy it: {error}")))?;
        let mut review = key.review(&files, &sandbox)?;
        review.flags.extend_from_slice(&files.flags);
        let mut marked = marker.mark(submission, review);
        if flags.reports.report.is_some() {
            marked.code = files.code();
            reports::add_named_files(&mut marked, files.folder());
        }
        Ok(marked)
    })?;

    let ours = [
        ("grade", env!("CARGO_PKG_VERSION").to_owned()),
        ("seed", seed.to_string()),
    ];
    let marked_with = chain(ours, sandbox.versions()).collect();
    let class = marker.class(assignment, marked, intake.left_out, marked_with)?;
    warn_of_missing_modules(&class);
    reports::write(&class, &flags.reports, out)
}

fn mark_all(
    submissions: &[Submission],
    threads: Option<NonZeroUsize>,
    mark: impl Fn(&Submission) -> Result<Marked> + Sync,
) -> Result<Vec<Marked>> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, usize::from).min(submissions.len()))
        .build()
        .map_err(|error| Error::bad_input(format!("cannot start threads: {error}")))?;
    let style = ProgressStyle::with_template("marking {wide_bar} {pos}/{len}");
    let progress = ProgressBar::new(submissions.len() as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    let mark = |submission: &Submission| {
        let marked = mark(submission);
        progress.inc(1);
        marked.map_err(|error| Error::bad_input(format!("{}: {error}", submission.name)))
    };
    // One at a time, so that no submission queues behind another's endless loop.
    pool.install(|| submissions.par_iter().with_max_len(1).map(mark).collect())
}

/// Only the instructor knows whether the course allows a library.
fn warn_of_missing_modules(class: &Class) {
    for marked in &class.submissions {
        for finding in marked
            .findings()
            .filter(|finding| finding.kind == finding::MISSING_MODULE)
        {
            warn(format!(
                "{}: {}; if the course allows it, install or provide it, and mark again",
                marked.submission, finding.message
            ));
        }
    }
}
