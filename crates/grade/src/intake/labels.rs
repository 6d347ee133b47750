//! The names that course sites give to what students hand in.

use itertools::Itertools;
use jiff::civil::DateTime;

use super::submission::Site;
use super::tree::{self, Kind, Node};
use super::walk::is_among;

/// Blackboard's word for it, in the languages that a course may be in.
const ATTEMPT: &str = "attempt deneme forsøg forsøk försök intento poging tentativa tentative \
    tentativo versuch попытка 尝试 嘗試";

/// What a site put in a name.
pub(super) struct Label<'t> {
    pub(super) site: Site,
    /// The student's name. Blackboard has the assignment's title and the user name here.
    pub(super) who: &'t str,
    pub(super) id: &'t str,
    /// The ID, if `id` is really the end of a Canvas group's name.
    pub(super) other_id: Option<&'t str>,
    /// The student's own name for the file. Empty for Moodle's folders and Blackboard's receipts.
    pub(super) file: &'t str,
    pub(super) is_late: bool,
    pub(super) attempt: Option<DateTime>,
}

impl<'t> Label<'t> {
    pub(super) fn of(node: &'t Node) -> Option<Self> {
        Self::read(&node.name)
    }

    fn read(name: &'t str) -> Option<Self> {
        let canvas = || canvas(name).filter(|_| classroom_slug(name).is_none());
        moodle(name).or_else(|| blackboard(name)).or_else(canvas)
    }

    fn new(site: Site, who: &'t str, id: &'t str, file: &'t str) -> Self {
        Self {
            site,
            who,
            id,
            other_id: None,
            file,
            is_late: false,
            attempt: None,
        }
    }

    /// The same for all the files of one student.
    pub(super) fn owner(&self) -> (String, &'t str) {
        match self.site {
            Site::Canvas => (self.who.replace('_', ""), self.id),
            _ => (self.who.to_owned(), self.id),
        }
    }
}

fn is_id(text: &str) -> bool {
    text.parse::<u64>().is_ok() && !text.starts_with(['0', '+'])
}

/// `NAME_ID_assignsubmission_PLUGIN`, then `_` before version 4.1, or `_FILE` without folders.
fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    // The default group has no number.
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_id(id));
    let (who, id) = numbered.unwrap_or((owner, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(Label::new(Site::Moodle, who.trim_matches('_'), id, file))
}

/// `TITLE_USER_attempt_2025-09-12-11-00-00`, then `_FILE`, or `.txt` for the receipt.
fn blackboard(name: &str) -> Option<Label<'_>> {
    let mut marks = name.match_indices('_').map(|(at, _)| at).tuple_windows();
    marks.find_map(|(first, second)| {
        let (time, rest) = name[second + 1..].split_at_checked("2025-09-12-11-00-00".len())?;
        let time = is_among(&name[first + 1..second], ATTEMPT).then_some(time)?;
        let file = rest.strip_prefix('_').unwrap_or_default();
        Some(Label {
            attempt: Some(DateTime::strptime("%Y-%m-%d-%H-%M-%S", time).ok()?),
            ..Label::new(Site::Blackboard, &name[..first], "", file)
        })
    })
}

/// `NAME_LATE_USER_UPLOAD_FILE`, where `LATE` is optional. Text and links have no upload's
/// number. With anonymous grading it is `LATE_anon_CODE_UPLOAD_FILE`.
fn canvas<'t>(name: &'t str) -> Option<Label<'t>> {
    let marks = name.match_indices('_').map(|(at, _)| at);
    let readings = marks.tuple_windows().map(|(first, second)| {
        let (who, id, rest) = (
            &name[..first],
            &name[first + 1..second],
            &name[second + 1..],
        );
        let file = match rest.split_once('_') {
            Some((upload, file)) if is_id(upload) && !file.is_empty() => file,
            _ => is_among(rest, "text.html link.html").then_some(rest)?,
        };
        let (who, is_late) = match (who, who.rsplit_once('_').unwrap_or(("", who))) {
            ("LATE_anon", _) => ("anon", true),
            (_, (who, "LATE" | "late")) => (who, true),
            _ => (who, false),
        };
        (is_id(id) || who == "anon").then_some(Label {
            is_late,
            ..Label::new(Site::Canvas, who, id, file)
        })
    });
    // Of three numbers in a row, the first may end a group's name, as in `team_1_101_9001_FILE`, or
    // the last may start the file's. Canvas's own numbers pass 99 within a site's first days.
    let readings = readings.skip_while(Option::is_none).while_some();
    let is_small = |text: &str| text.split('_').next().is_some_and(|it| it.len() < 3);
    let likelier =
        |label: Label<'t>, next: Label<'t>| match is_small(label.id) && !is_small(label.file) {
            true => next,
            false => Label {
                other_id: label.other_id.or(Some(next.id)),
                ..label
            },
        };
    readings.reduce(likelier)
}

/// The user or team, if `clone` is one that the tools of GitHub Classroom or Classroom 50 put in
/// `folder`.
pub(super) fn classroom_owner<'t>(folder: &Node, clone: &'t Node) -> Option<&'t str> {
    let after = |slug: &str| clone.name.strip_prefix(slug)?.strip_prefix('-');
    let by_settings = || after(&classroom_50_slug(clone)?);
    if let Some(user) = classroom_slug(&folder.name)
        .and_then(after)
        .or_else(by_settings)
    {
        return Some(user);
    }
    // Classroom Assistant makes `TITLE-09-12-2025-11-00-00/USER`.
    let start = folder
        .name
        .len()
        .checked_sub("-09-12-2025-11-00-00".len())?;
    DateTime::strptime("-%m-%d-%Y-%H-%M-%S", folder.name.get(start..)?).ok()?;
    Some(&clone.name)
}

/// What each clone's name starts with. `gh classroom clone student-repos` makes the folder
/// `SLUG-submissions`, and `gh teacher download` makes `SLUG_submissions_TIME`.
fn classroom_slug(folder: &str) -> Option<&str> {
    let is_time = |time| DateTime::strptime("%Y_%m_%d_T_%H_%M_%S", time).is_ok();
    let timed = folder
        .rsplit_once("_submissions_")
        .filter(|it| is_time(it.1));
    timed.map(|it| it.0).or(folder.strip_suffix("-submissions"))
}

/// `CLASS-ASSIGNMENT`, from the settings that Classroom 50 puts in each repository.
fn classroom_50_slug(clone: &Node) -> Option<String> {
    let file = (clone.child(".classroom50.yaml")).or(clone.child(".classroom50.yml"));
    let file = file.filter(|it| matches!(it.kind, Kind::File))?;
    let text = tree::text(&file.path, 1 << 12).ok()?;
    let value = |key| {
        let value = text.lines().find_map(|line| line.strip_prefix(key))?;
        Some(value.trim().trim_matches(['"', '\'']))
    };
    Some(format!("{}-{}", value("classroom:")?, value("assignment:")?).to_lowercase())
}
