//! Finds the submissions in an input. Every file is in one of them, or is listed as left out.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use solver_cli::{Error, Result, warn};

use super::download::students_in;
use super::fit::held_in;
use super::layout::{Layout, Wanted};
use super::lot::{Aside, Lot, Sorted};
use super::names::{has_extension, unique};
use super::reading::Contents;
use super::record::{OWN_FOLDER, Record};
use super::split::Splitter;
use super::submission::{LeftOut, Submission};
use super::tidy::{self, tidy};
use super::tree::{self, Kind, Node, Store};
use super::walk::{file_name, slashed};
use crate::finding::{REVIEW, some_of};

const MOST_DOUBTS: usize = 10;

#[derive(clap::Args, Default)]
#[group(skip)]
pub(crate) struct Flags {
    /// One submission, a folder of them, or a course site's zip
    #[arg(value_name = "DIR")]
    pub(crate) path: PathBuf,
    /// Where the submissions are: 0 is DIR itself, 1 is each thing in it, 2 is each thing in those
    /// [default: judged by what is there]
    #[arg(long, value_name = "N")]
    pub(crate) depth: Option<usize>,
}

/// Everything in the input.
pub(crate) struct Intake {
    pub(crate) root: PathBuf,
    /// In the order of their names, which all differ.
    pub(crate) submissions: Vec<Submission>,
    pub(crate) left_out: Vec<LeftOut>,
    /// The submissions' paths may lead into this, so it has to outlive their marking.
    _store: Store,
}

impl Intake {
    /// `not_work` is what else the command line names, such as the roster and the reports.
    /// An empty `layout` stands for an unknown assignment.
    pub(crate) fn read(
        flags: &Flags,
        layout: &Layout,
        is_one_submission: bool,
        feedback: Option<&Path>,
        not_work: &[PathBuf],
    ) -> Result<Self> {
        let cannot_read = |cause: &dyn std::fmt::Display| {
            Error::bad_input(format!("cannot read {}: {cause}", flags.path.display()))
        };
        let root = fs::canonicalize(&flags.path).map_err(|error| cannot_read(&error))?;
        let not_work = chain(not_work.iter().map(PathBuf::as_path), feedback);
        let not_work = not_work.flat_map(fs::canonicalize).collect_vec();
        let mut store = Store::default();
        let mut tree = tree::read(&root, &not_work, &mut store).map_err(cannot_unpack)?;
        tree.outline_foreign(layout);
        if let Kind::Unread(cause) = &tree.kind {
            return Err(cannot_read(cause));
        }
        let layout = match layout.files.is_empty() {
            true => guess_layout(&tree),
            false => layout.merged(),
        };
        if let Some(folder) = feedback {
            check_feedback(folder, &root, &layout)?;
        }

        // What `collect` made may since have been zipped, or put in another folder.
        let inwards = Contents::of(top(&tree), &layout)
            .inwards()
            .map(|it| it.folder());
        let collected = inwards
            .enumerate()
            .find(|(_, it)| it.child(OWN_FOLDER).is_some());
        let (level, class) = collected.unwrap_or((0, &tree));
        let record = Record::read(&class.path).map_err(|error| cannot_read(&error))?;
        let depth = flags
            .depth
            .or((!record.folders.is_empty()).then_some(level + 1));
        let sorted = match is_one_submission {
            true => only(&tree, &layout, flags.depth)?,
            false => all(&tree, &layout, depth)?,
        };
        let left_out = tell(&sorted, &root);
        let mut submissions = assemble(sorted.lots, &mut store).map_err(cannot_unpack)?;
        submissions.iter_mut().for_each(|it| record.remind(it));
        Ok(Self {
            root,
            submissions,
            left_out,
            _store: store,
        })
    }
}

fn cannot_unpack(error: io::Error) -> Error {
    Error::bad_input(format!("cannot unpack into a temporary folder: {error}"))
}

/// Takes the commonest name of a program for the one that was asked for.
fn guess_layout(tree: &Node) -> Layout {
    let programs = tree.all().filter(|it| has_extension(&it.name, "py"));
    let names = programs.map(|it| it.name.as_str());
    let counts = names.filter(|name| !name.starts_with('_')).counts();
    let commonest = counts
        .into_iter()
        .max_by_key(|&(name, count)| (count, name));
    let name = commonest.map_or("main.py", |(name, _)| name);
    Layout {
        files: vec![Wanted::new(name, &[])],
    }
}

/// The notes' folder is passed over, so it must not be a student's.
fn check_feedback(folder: &Path, root: &Path, layout: &Layout) -> Result<()> {
    if let Ok(folder) = fs::canonicalize(folder)
        && folder != root
        && folder.starts_with(root)
        && folder.is_dir()
        && let Ok(tree) = tree::read(&folder, &[], &mut Store::default())
        && !held_in(&tree, layout).is_empty()
    {
        return Err(Error::bad_input(format!(
            "cannot write notes in {}: it holds work to mark; name another folder",
            folder.display()
        )));
    }
    Ok(())
}

/// A zip of the folder `class` is read as that folder.
fn top(tree: &Node) -> &Node {
    let inner = tree.children.iter().filter(|it| !it.is_ignored());
    let is_namesake = |it: &&Node| it.is_folder() && it.name.eq_ignore_ascii_case(&tree.name);
    let inner = inner.exactly_one().ok().filter(is_namesake);
    inner
        .filter(|_| matches!(tree.kind, Kind::Archive))
        .unwrap_or(tree)
}

fn sort<'t>(tree: &'t Node, layout: &'t Layout, depth: Option<usize>) -> Sorted<'t> {
    let mut splitter = Splitter {
        top: top(tree),
        layout,
        depth,
        sorted: Sorted::default(),
    };
    if splitter.top.origin != tree.origin {
        for clutter in tree.children.iter().filter(|it| it.is_ignored()) {
            (splitter.sorted).set_aside(clutter, "a tool left it there", false);
        }
    }
    splitter.sort();
    splitter.sorted
}

/// Every submission. A student's empty folder is one too.
fn all<'t>(tree: &'t Node, layout: &'t Layout, depth: Option<usize>) -> Result<Sorted<'t>> {
    let sorted = sort(tree, layout, depth);
    let is_expected = depth.is_some()
        || !held_in(tree, layout).is_empty()
        || Contents::of(tree, layout).has_own_work()
        || layout.is_one_file() && tree.outline.is_some()
        || tree.all().any(|folder| students_in(folder) > 0);
    if sorted.lots.is_empty() || !is_expected {
        tell(&sorted, &tree.origin);
        return Err(Error::bad_input(format!(
            "found no submission in {}: looked for {}. To mark each thing in it all the same, \
             pass --depth 1",
            tree.origin.display(),
            layout.files.iter().map(|it| &it.path).join(", ")
        )));
    }
    Ok(sorted)
}

/// The whole input as one submission, even an empty one, unless it is plainly a class.
fn only<'t>(tree: &'t Node, layout: &'t Layout, depth: Option<usize>) -> Result<Sorted<'t>> {
    if depth != Some(0) && Contents::unwrapped(tree, layout).is_class() {
        return Err(Error::bad_input(format!(
            "{} holds several submissions, and --gradescope takes one. If it is all one \
             student's, pass --depth 0",
            tree.origin.display()
        )));
    }
    Ok(sort(tree, layout, Some(0)))
}

/// Warns of doubts, and of what is left out if it could be work. Gives all that is left out.
fn tell(sorted: &Sorted, root: &Path) -> Vec<LeftOut> {
    let doubts = sorted.lots.iter().flat_map(|it| &it.doubt).dedup();
    doubts.clone().take(MOST_DOUBTS).for_each(warn);
    if let more @ 1.. = doubts.count().saturating_sub(MOST_DOUBTS) {
        warn(format!("and so on, for {more} more folders"));
    }
    let path = |aside: &Aside| (aside.origin.strip_prefix(root)).map_or(file_name(root), slashed);
    let aside = sorted.aside.iter().sorted_by_key(|it| it.origin);
    let worrying = aside.clone().filter(|it| it.could_be_work);
    let by_reason = worrying.map(|it| (it.reason, path(it))).into_group_map();
    for (reason, paths) in by_reason.into_iter().sorted() {
        match &paths[..] {
            [path] => warn(format!("{path} was not marked: {reason}")),
            _ => warn(format!(
                "{} were not marked, each because {reason}; --json lists all",
                some_of(&paths)
            )),
        }
    }
    let left_out = aside.map(|it| LeftOut {
        path: path(it),
        reason: it.reason.to_owned(),
    });
    left_out.collect()
}

fn assemble(mut lots: Vec<Lot>, store: &mut Store) -> io::Result<Vec<Submission>> {
    lots.sort_by(|a, b| {
        let (a, b) = (&a.submission, &b.submission);
        (&a.name, &a.origins).cmp(&(&b.name, &b.origins))
    });
    let (mut names, mut taken) = (HashSet::new(), HashSet::new());
    let assemble = |lot: Lot| {
        let mut submission = lot.submission;
        while !names.insert(submission.name.clone()) {
            submission.name = unique(&submission.name, &mut taken);
        }
        submission.path = tidy(&lot.parts, store)?;
        submission
            .flags
            .extend(lot.doubt.map(|it| REVIEW.finding(it)));
        submission.flags.extend(tidy::flags(&lot.parts));
        Ok(submission)
    };
    lots.into_iter().map(assemble).collect()
}

#[cfg(test)]
mod tests;
