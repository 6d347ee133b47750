//! Chooses which of a submission's files to mark, and says so unless it is plain.

use std::cmp::Reverse;

use itertools::Itertools;

use super::fit::{self, Fit, Importers, Job, Name};
use super::layout::{Layout, Wanted};
use super::tree::Node;
use crate::finding::{Finding, REVIEW, some_of};

/// A file, with its path in the submission.
pub(super) type Placed<'t> = (String, &'t Node);

struct Candidate<'a, 't> {
    file: &'a Placed<'t>,
    fit: Fit,
    is_helper: bool,
}

/// The likeliest file for `wanted`, with a flag if it is a guess.
pub(super) fn choose<'a, 't>(
    files: &'a [Placed<'t>],
    wanted: &Wanted,
    layout: &Layout,
) -> Option<(&'a Placed<'t>, Option<Finding>)> {
    let importers = Importers::among(files.iter().map(|(_, node)| *node), layout);
    let candidate = |file: &'a Placed<'t>| {
        Some(Candidate {
            file,
            fit: Fit::of(file.1, wanted, layout).or_else(|| last_resort(file, wanted, layout))?,
            is_helper: importers.is_helper(file.1),
        })
    };
    let mut candidates = files.iter().filter_map(candidate).collect_vec();
    candidates.sort_by_cached_key(|it| Reverse(it.rank(wanted, layout)));
    let (best, others) = candidates.split_first()?;
    let (path, node) = best.file;

    let is_plain = !is_hidden(path)
        && (wanted.is_like(path) || node.outline.is_none())
        && match best.fit.name {
            Name::Same => true,
            name => {
                let is_evident = name >= Name::Like || best.fit.job == Job::Defined;
                layout.is_one_file() && others.is_empty() && is_evident
            }
        };
    let rivals = others.iter().filter(|other| {
        let is_serious = other.fit.name >= Name::Copy
            || other.promise() >= best.promise() && !other.is_helper
            || best.fit.is_stub && !other.is_helper;
        let is_spent = is_hidden(&other.file.0) || other.fit.is_stub && !best.fit.is_stub;
        !is_plain || is_serious && !is_spent && !other.file.1.has_same_bytes(node)
    });
    let rivals = rivals.map(|it| it.file.0.as_str()).collect_vec();
    let notebook = node.made_from();
    let flag = (!is_plain || !rivals.is_empty() || notebook.is_some()).then(|| {
        let chosen = notebook.map_or(path.clone(), |name| format!("the code of {name}"));
        let mut message = format!("{chosen} was marked as {}", wanted.path);
        if !rivals.is_empty() {
            message += &format!(", rather than {}", some_of(&rivals));
        }
        REVIEW.finding(message).about(&wanted.path)
    });
    Some((best.file, flag))
}

/// A flag for a missing file, if there are programs that might be it after all.
pub(super) fn doubt_absence(files: &[Placed], wanted: &Wanted, layout: &Layout) -> Option<Finding> {
    let is_unknown = |node: &Node| node.outline.is_some() && fit::roles(node, layout).is_empty();
    let unknown = files
        .iter()
        .filter(|it| is_unknown(it.1))
        .map(|it| &it.0)
        .collect_vec();
    let message = format!(
        "nothing looks like {}, not even {}",
        wanted.path,
        some_of(&unknown)
    );
    (!unknown.is_empty()).then(|| REVIEW.finding(message).about(&wanted.path))
}

/// Where only one program is asked for, any program may be it.
fn last_resort((_, node): &Placed, wanted: &Wanted, layout: &Layout) -> Option<Fit> {
    let has_code = node.could_be(wanted) && node.outline.as_ref().is_some_and(|it| it.lines > 0);
    let serves = fit::only_serves(node, wanted);
    (layout.is_one_file() && has_code && !serves).then_some(Fit {
        name: Name::Other,
        folders: 0,
        job: Job::None,
        is_stub: false,
    })
}

impl Candidate<'_, '_> {
    fn promise(&self) -> Job {
        self.fit.promise(self.file.1)
    }

    /// Higher is likelier.
    fn rank(&self, wanted: &Wanted, layout: &Layout) -> impl Ord + use<> {
        let (path, node) = self.file;
        let by_content = (
            !is_hidden(path),
            !self.is_helper,
            self.promise(),
            !self.fit.is_stub,
        );
        let by_name = (
            wanted.is_like(path),
            self.fit.name >= Name::Copy,
            self.fit.folders,
            // One that could be another task's too is more likely that task's.
            Reverse(fit::roles(node, layout).len()),
            Reverse(path.matches('/').count()),
            node.made_from().is_none(),
            self.fit.name >= Name::Like,
        );
        let numbers = path.split(|c: char| !c.is_ascii_digit());
        let numbers = numbers.filter_map(|it| it.parse::<u64>().ok());
        let lines = node.outline.as_ref().map(|it| it.lines);
        (by_content, by_name, numbers.collect_vec(), lines)
    }
}

pub(super) fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.'))
}
