//! Chooses the commit to mark: the last one by the deadline, if it has a program in it.

use std::io;

use super::export;
use super::repository::{Commit, Repository};
use super::time::Deadline;
use crate::finding::{self, LATE, counted};
use crate::intake::layout::Layout;
use crate::intake::names::has_extension;
use crate::intake::submission::Submission;
use crate::intake::tidy::tidy;
use crate::intake::tree::{self, Store};

/// Points the submission at a folder in `store` if an earlier commit is to be marked.
pub(super) fn rewind(
    deadline: &Deadline,
    layout: &Layout,
    submission: &mut Submission,
    repository: &Repository,
    store: &mut Store,
) -> io::Result<()> {
    let due = deadline.time.timestamp();
    let history = &repository.history;
    let later = history.iter().take_while(|it| it.time > due).count();
    let by_then = &history[later..];
    let mut review = |why: &str| submission.flags.push(finding::REVIEW.finding(why));
    if repository.is_shallow() {
        review("it is a shallow clone, so commits from before the deadline may be missing");
    }
    if by_then.iter().any(|it| it.time > due) {
        review("a commit dated before the deadline builds on one dated after it");
    }

    match by_then {
        _ if later == 0 => {
            if let Some(file) = export::uncommitted(repository, layout)? {
                review(&format!(
                    "{file} is marked with changes that were never committed, late or not"
                ));
            }
        }
        [commit, earlier @ ..] if has_program(repository, commit, layout)? => {
            let export = store.new_folder()?;
            export::write(&submission.path, repository, commit, &export)?;
            let files = tree::read(&export, &[], store)?;
            submission.path = tidy(&[(files.name.clone(), &files)], store)?;
            if earlier.is_empty() {
                review("only its first commit was on time, and that may be just the starter");
            }
            submission.flags.push(LATE.finding(format!(
                "marked as it was at the deadline: commit {:.7} of {}, without {}",
                commit.id,
                deadline.show(commit.time),
                counted(later, "later commit")
            )));
        }
        _ => {
            if !by_then.is_empty() {
                review("by the deadline it held no program, so its latest is marked");
            }
            submission.late_by = Some(history[0].time.duration_since(due));
        }
    }
    Ok(())
}

fn has_program(repository: &Repository, commit: &Commit, layout: &Layout) -> io::Result<bool> {
    let blobs = repository.blobs(commit)?;
    Ok(blobs
        .iter()
        .any(|it| layout.is_program(&it.path) || has_extension(&it.path, "ipynb zip")))
}
