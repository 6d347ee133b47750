//! `--deadline`: which work is late, and what a repository held at the time.

mod export;
mod repository;
mod rewind;
mod time;

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use solver_cli::{Result, note};

use self::repository::Repository;
use self::rewind::rewind;
use self::time::Deadline;
use super::git::Git;
use super::layout::Layout;
use super::submission::{Site, Submission};
use super::tree::Store;
use super::walk::walk;
use crate::finding;

const GIT_TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Flags {
    /// Flag late work, and mark each repository as it was then; students can set commit dates
    ///
    /// Such as 2026-02-01 for the end of that day, "2026-02-01 17:00", 2026-02-01T17:00+07:00 or
    /// "2026-02-01 17:00 Asia/Bangkok". Without a zone, it is this computer's.
    #[arg(long, value_name = "TIME", value_parser = Deadline::parse)]
    deadline: Option<Deadline>,
}

/// The submissions' paths may lead into this, so it has to outlive their marking.
#[derive(Default)]
pub(crate) struct Checkouts(Store);

/// `listed` gives the times that the roster has for the submissions, on the course's clock.
pub(crate) fn apply(
    flags: &Flags,
    layout: &Layout,
    submissions: &mut [Submission],
    listed: impl Fn(&[Submission]) -> Result<Vec<Option<DateTime>>>,
) -> Result<Checkouts> {
    let mut checkouts = Checkouts::default();
    let Some(deadline) = &flags.deadline else {
        return Ok(checkouts);
    };
    let due = deadline.time.timestamp();
    if deadline.is_zone_assumed {
        let zone = deadline.time.time_zone().iana_name();
        let (due, zone) = (deadline.show(due), zone.unwrap_or("unnamed"));
        note(format!(
            "the deadline is taken as {due}, in this computer's time zone ({zone})"
        ));
    }

    let times = listed(submissions)?;
    if times.iter().any(Option::is_some) {
        note("the worksheet's times are read in the deadline's time zone");
    }
    for (submission, time) in submissions.iter_mut().zip(times) {
        let time = time.and_then(|time| deadline.time.time_zone().to_timestamp(time).ok());
        submission.handed_in = submission.handed_in.or(time);
    }
    // Blackboard's times may have no zone, and were then read in this computer's.
    let shift = TimeZone::system()
        .to_offset(due)
        .duration_since(deadline.time.offset());

    let (mut with_history, mut undated) = (Vec::new(), Vec::new());
    for submission in submissions {
        // A course site's clock goes before commit dates, which are the student's to set.
        if let Some(time) = submission.handed_in {
            submission.late_by = (time > due).then(|| time.duration_since(due));
            let would_be_late = (time.duration_since(due) + shift).is_positive();
            if submission.site == Some(Site::Blackboard) && would_be_late != (time > due) {
                submission.flags.push(finding::REVIEW.finding(
                    "whether it is late depends on Blackboard's time zone; set TZ to the course's",
                ));
            }
        } else if submission.late_by.is_some() {
            undated.push(submission);
        } else {
            match repository_in(submission) {
                Some(folder) => with_history.push((submission, folder)),
                None => undated.push(submission),
            }
        }
    }
    flag_undated(undated);
    if !with_history.is_empty() {
        note("repositories are judged by their commit dates, which students can set");
        rewind_all(deadline, layout, with_history, &mut checkouts.0)?;
    }
    Ok(checkouts)
}

/// The outermost repository of a submission. Of several, the first.
fn repository_in(submission: &mut Submission) -> Option<PathBuf> {
    let has_git = |folder: &Path| folder.join(".git").symlink_metadata().is_ok();
    let folders = walk(&submission.path).filter(|it| it.file_type().is_dir() && has_git(it.path()));
    let folders = folders.map(|it| it.into_path()).collect_vec();
    let first = folders.first()?;
    if folders.iter().any(|other| !other.starts_with(first)) {
        let name = first.file_name().unwrap_or_default().display();
        submission.flags.push(finding::REVIEW.finding(format!(
            "it holds several repositories, and only {name} is held against the deadline"
        )));
    }
    Some(first.clone())
}

fn rewind_all(
    deadline: &Deadline,
    layout: &Layout,
    all: Vec<(&mut Submission, PathBuf)>,
    store: &mut Store,
) -> Result<()> {
    let git = Git::find("to use --deadline on repositories", GIT_TIME_LIMIT)?;
    let unreadable = |error| {
        finding::REVIEW.finding(format!(
            "its history cannot be read ({error}), so it is marked as it stands, late or not"
        ))
    };
    for (submission, folder) in all {
        let rewound = Repository::open(&git, &folder, store.new_folder()?)
            .and_then(|repository| rewind(deadline, layout, submission, &repository, store));
        submission.flags.extend(rewound.err().map(unreadable));
    }
    Ok(())
}

fn flag_undated(undated: Vec<&mut Submission>) {
    let is_from_canvas = |submission: &&mut Submission| submission.site == Some(Site::Canvas);
    let (canvas, others): (Vec<_>, Vec<_>) = undated.into_iter().partition(is_from_canvas);
    if !canvas.is_empty() {
        note("Canvas's download has no times, so its own LATE marks count in place of --deadline");
    }
    for submission in others {
        let why =
            "its time is unknown or it has an extension, so --deadline cannot tell if it is late";
        submission.flags.push(finding::REVIEW.finding(why));
    }
}
