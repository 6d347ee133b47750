//! Gathers each student's files from a download of Canvas, Moodle or Blackboard.

use itertools::Itertools;
use jiff::SignedDuration;
use jiff::tz::TimeZone;

use super::fit::held_in;
use super::labels::Label;
use super::layout::Layout;
use super::lot::{Lot, Sorted};
use super::names::{with_usual_extension, without_copy_number};
use super::receipt::Receipt;
use super::submission::Site;
use super::tidy::{Part, children};
use super::tree::{self, Kind, Node};
use super::walk::file_name;
use crate::finding::REVIEW;

const LONGEST_RECEIPT: u64 = 1 << 20;

type Labelled<'t> = (Label<'t>, &'t Node);

/// How many students the names in `folder` speak of.
pub(super) fn students_in(folder: &Node) -> usize {
    // Canvas's pattern is weak: a camera's `img_20250912_110000_1.jpg` has it too.
    let is_sure = |(label, node): &Labelled| label.site != Site::Canvas || node.could_be_work();
    let labelled = folder.visible().filter_map(|it| Some((Label::of(it)?, it)));
    let owners = labelled.filter(is_sure).map(|(label, _)| label.owner());
    owners.unique().count()
}

/// Makes a lot for each student that `entries` name, and gives back the other entries.
pub(super) fn gather<'t>(
    entries: Vec<&'t Node>,
    layout: &Layout,
    sorted: &mut Sorted<'t>,
) -> Vec<&'t Node> {
    let (mut labelled, mut rest) = (Vec::new(), Vec::new());
    for node in entries {
        match Label::of(node) {
            Some(label) if !matches!(node.kind, Kind::Link) => labelled.push((label, node)),
            _ => rest.push(node),
        }
    }
    if is_only_like_canvas(&labelled, layout) {
        rest.extend(labelled.drain(..).map(|(_, node)| node));
    }
    labelled.sort_by_cached_key(|(label, _)| label.owner());
    let title = shared_title(&labelled);
    for files in labelled.chunk_by(|a, b| a.0.owner() == b.0.owner()) {
        let mut lot = match files[0].0.site {
            Site::Blackboard => last_attempt(files, title, sorted),
            _ => all_files(files),
        };
        restore_names(&mut lot.parts, layout);
        sorted.lots.push(lot);
    }
    rest
}

/// As `hw_2025_1_a.py` and `hw_2025_1_b.py` are, since Canvas gives each file a number of its own.
/// So is a class of `hw_1_ID_NAME.py`, which would be one student with a copy for everybody.
fn is_only_like_canvas(files: &[Labelled], layout: &Layout) -> bool {
    let mut prefixes = (files.iter()).map(|(label, node)| node.name.strip_suffix(label.file));
    let has_one_name = files.iter().map(|(label, _)| label.who).all_equal();
    let has_many_copies = || {
        let held = files
            .iter()
            .flat_map(|(label, node)| held_in(node, layout).into_iter().map(|it| (label.id, it)));
        held.counts().into_values().any(|copies| copies > 2)
    };
    files.len() > 1
        && files[0].0.site == Site::Canvas
        && (prefixes.all_equal() || has_one_name && files[0].0.who != "anon" && has_many_copies())
}

/// Canvas and Moodle give only the latest attempt.
fn all_files<'t>(files: &[Labelled<'t>]) -> Lot<'t> {
    let (first, node) = &files[0];
    let is_own_folder = |label: &Label, node: &Node| label.file.is_empty() && node.is_folder();
    let name = match is_own_folder(first, node) {
        true => node.name.clone(),
        false => ([first.who, first.id].iter().filter(|it| !it.is_empty())).join("_"),
    };
    let nodes = files.iter().map(|(_, node)| *node).collect_vec();
    let mut lot = Lot::new(name, &nodes).labelled(first.site, first.id, first.who);
    lot.submission.other_id = first.other_id.map(str::to_owned);
    let is_late = files.iter().any(|(label, _)| label.is_late);
    lot.submission.late_by = is_late.then_some(SignedDuration::ZERO);
    let parts = files.iter().flat_map(|(label, node)| match label.file {
        _ if is_own_folder(label, node) && files.len() > 1 => children(node),
        "" => vec![(node.name.clone(), *node)],
        file => vec![(file.to_owned(), *node)],
    });
    lot.parts = parts.collect();
    lot
}

/// What the names of all Blackboard's files start with, up to an underscore.
fn shared_title<'t>(files: &[Labelled<'t>]) -> &'t str {
    let labels = files.iter().filter(|it| it.0.site == Site::Blackboard);
    let (first, last) = labels.map(|it| it.0.who).minmax().into_option().unzip();
    let (first, last) = (first.unwrap_or_default(), last.unwrap_or_default());
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..at]);
    let is_shared = |start: &&str| first != last && last.starts_with(&format!("{start}_"));
    starts.find(is_shared).unwrap_or_default()
}

fn last_attempt<'t>(files: &[Labelled<'t>], title: &str, sorted: &mut Sorted<'t>) -> Lot<'t> {
    let latest = files.iter().filter_map(|(label, _)| label.attempt).max();
    let (last, earlier): (Vec<_>, Vec<_>) = files.iter().partition(|it| it.0.attempt == latest);
    let is_receipt = |(label, node): &&Labelled| label.file.is_empty() && !node.is_folder();
    for file in &earlier {
        sorted.set_aside(file.1, "it is from an earlier attempt", !is_receipt(file));
    }
    let (receipts, mut work): (Vec<_>, Vec<_>) = last.into_iter().partition(is_receipt);
    let text = |(_, node): &&Labelled| tree::text(&node.path, LONGEST_RECEIPT).ok();
    let receipt = Receipt::read(&receipts.iter().find_map(text).unwrap_or_default());

    let mut doubt = None;
    if work.is_empty() {
        doubt = Some("no file was handed in; any text is in Blackboard's receipt");
        work = receipts;
    } else {
        for (_, node) in receipts {
            sorted.set_aside(node, "it is Blackboard's receipt", false);
        }
    }
    let has_program = |files: &[&Labelled]| files.iter().any(|(_, it)| it.could_be_work());
    if has_program(&earlier) && !has_program(&work) {
        doubt = Some("the last attempt has no program, and an earlier one has");
    }

    // Both the title and the user name may have underscores.
    let who = files[0].0.who;
    let after = |title: &str| who.strip_prefix(title)?.strip_prefix('_');
    let user = (Some(receipt.user.as_str()).filter(|it| !it.is_empty() && who.ends_with(it)))
        .or(after(&receipt.title))
        .or(after(title));
    if user.is_none() && who.matches('_').count() > 1 {
        doubt = doubt.or(Some(
            "without Blackboard's receipt, the user name is a guess",
        ));
    }
    let user = user.unwrap_or(who.rsplit('_').next().unwrap_or(who));
    let nodes = work.iter().map(|(_, node)| *node).collect_vec();
    let mut lot = Lot::new(user.to_owned(), &nodes).labelled(Site::Blackboard, user, &receipt.name);
    for ((name, node), (label, _)) in lot.parts.iter_mut().zip(work) {
        match receipt.original_names.get(&file_name(&node.origin)) {
            Some(original) if !node.is_folder() => *name = with_usual_extension(original),
            _ if !label.file.is_empty() => *name = label.file.to_owned(),
            _ if !node.is_folder() => *name = "receipt.txt".to_owned(),
            _ => {}
        }
    }
    let by_name = || TimeZone::system().to_timestamp(latest?).ok();
    lot.submission.handed_in = receipt.handed_in.or_else(by_name);
    lot.submission
        .flags
        .extend(doubt.map(|it| REVIEW.finding(it)));
    lot
}

/// A site numbers a file that was handed in before. `task-1.py` beside `task-2.py` is no such copy.
fn restore_names(parts: &mut [Part], layout: &Layout) {
    let plain = |name: &str| without_copy_number(name).to_lowercase();
    let namesakes = parts.iter().counts_by(|(name, _)| plain(name));
    for (name, node) in parts {
        let is_wanted = (layout.files.iter()).any(|it| it.name().eq_ignore_ascii_case(name));
        if namesakes[&plain(name)] == 1 && !is_wanted && !node.is_folder() {
            *name = without_copy_number(name);
        }
    }
}
