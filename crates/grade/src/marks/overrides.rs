//! `--overrides`: the instructor's last word, as rows of `submission,task,score,comment`.

use std::path::Path;

use itertools::Itertools;
use plain_text::{Source, excerpt, printable};
use solver_cli::{Result, warn};

use super::class::{Marked, Overridden};
use super::points::Points;
use super::roster::Roster;
use super::rubric::Rubric;
use super::spelling::{nearest, squashed};
use crate::assignments::Task;
use crate::finding::{REVIEW, a_few};
use crate::sheet::{Row, Sheet, bare_id, id_key, is_digits, number};

/// The headings of each column, in the order that a file without a header has.
const COLUMNS: [&[&str]; 4] = [
    &["submission", "sid", "id", "studentid", "student"],
    &["task"],
    &["score", "mark", "points", "grade"],
    &["comment", "comments", "note", "reason", "feedback"],
];

/// The error is a cause, which has yet to be given its line.
type RowResult<T> = std::result::Result<T, String>;

pub(super) struct Overrides {
    source: Source,
    entries: Vec<Entry>,
}

struct Entry {
    line: usize,
    /// A submission's name, or a student's ID.
    who: String,
    part: Part,
    score: Option<Points>,
    comment: String,
}

/// What an override is for. They take effect in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Task(usize),
    /// Its score is what lateness costs.
    Late,
    Total,
    /// A task that the assignment doesn't have.
    Unknown,
}

impl Overrides {
    pub(super) fn read(path: &Path, tasks: &[Task], rubric: &Rubric) -> Result<Self> {
        Self::from_sheet(
            Sheet::parse(solver_cli::read(path)?, &is_heading)?,
            tasks,
            rubric,
        )
    }

    fn from_sheet(mut sheet: Sheet, tasks: &[Task], rubric: &Rubric) -> Result<Self> {
        // One such word alone is more likely a comment.
        if sheet
            .headings()
            .into_iter()
            .filter(|cell| is_heading(cell))
            .count()
            < 2
        {
            sheet.header = None;
        }
        let columns = columns(&sheet)?;
        let mut entries = Vec::new();
        for (_, row) in sheet.body() {
            let entry = entry(row, &sheet, columns, tasks, rubric);
            entries.extend(entry.map_err(|cause| sheet.source.error_at(row.line, cause))?);
        }
        let source = sheet.source;
        let overrides = Self { source, entries };
        let groups = overrides.entries.iter().map(|entry| (&entry.who, entry));
        for entries in grouped(groups) {
            overrides.agreed_score(&entries.1)?;
        }
        Ok(overrides)
    }

    pub(super) fn apply(&self, class: &mut [Marked], roster: Option<&Roster>) -> Result<()> {
        let mut placed = Vec::new();
        for entry in &self.entries {
            match self.place(entry, class, roster) {
                Ok(place) if entry.part != Part::Unknown => placed.push((place, entry)),
                // The automatic mark must not be imported in place of the one that was meant.
                unused => {
                    for place in unused.map_or_else(|places| places, |place| vec![place]) {
                        let (file, line) = (self.source.name(), entry.line);
                        let why = format!("{file}:{line} is not used, and may be meant for this");
                        let for_student = "the staff will check this mark".to_owned();
                        class[place].flag_discreetly(REVIEW.finding(why), for_student);
                    }
                }
            }
        }
        for (place, entries) in grouped(placed.into_iter()) {
            let (marked, score) = (&mut class[place], self.agreed_score(&entries)?);
            let comments = entries.iter().map(|entry| &entry.comment);
            let comment = comments
                .filter(|comment| !comment.is_empty())
                .unique()
                .join(" ");
            let (mark, record) = match entries[0].part {
                Part::Task(task) => {
                    let task = &mut marked.tasks[task];
                    (&mut task.score, &mut task.overridden)
                }
                Part::Late => (&mut marked.late_cost, &mut marked.late_overridden),
                Part::Total | Part::Unknown => (&mut marked.total, &mut marked.overridden),
            };
            let automatic = *mark;
            *record = Some(Overridden {
                automatic,
                comment,
                has_score: score.is_some(),
            });
            *mark = score.unwrap_or(automatic);
            if entries[0].part != Part::Total {
                marked.add_up();
            }
        }
        Ok(())
    }

    /// The score that these rows for one mark give, if any does.
    fn agreed_score(&self, entries: &[&Entry]) -> Result<Option<Points>> {
        let scored = entries.iter().filter(|entry| entry.score.is_some());
        match scored.unique_by(|entry| entry.score).collect_vec()[..] {
            [first, second, ..] => {
                let cause = format!(
                    "line {} gives this mark another score; remove one",
                    first.line
                );
                Err(self.source.error_at(second.line, cause).into())
            }
            ref scored => Ok(scored.first().and_then(|entry| entry.score)),
        }
    }

    /// The one submission that a row is for. If there is none, it warns, and gives the likely ones.
    fn place(
        &self,
        entry: &Entry,
        class: &[Marked],
        roster: Option<&Roster>,
    ) -> std::result::Result<usize, Vec<usize>> {
        let (who, key) = (&entry.who, id_key(&entry.who));
        let people = roster.map(|roster| [roster.with_id(who), roster.with_site_number(who)]);
        let people = people
            .into_iter()
            .flatten()
            .find(|places| !places.is_empty());
        let readings: [&dyn Fn(&Marked) -> bool; 5] = [
            &|marked| marked.submission == *who,
            &|marked| {
                people
                    .iter()
                    .flatten()
                    .any(|one| marked.authorship.people.contains(one))
            },
            &|marked| id_key(&marked.submission) == key,
            &|marked| {
                marked
                    .students
                    .iter()
                    .any(|student| id_key(&student.sid) == key)
            },
            // The download has since been unpacked into a folder of its own.
            &|marked| marked.submission.ends_with(&format!("/{who}")),
        ];
        let mut places = readings
            .iter()
            .map(|reading| class.iter().positions(reading).collect_vec());
        let places = places.find(|places| !places.is_empty()).unwrap_or_default();
        let at = format!("{}:{}", self.source.name(), entry.line);
        let shown = excerpt(who);
        match places[..] {
            [place] => {
                let Marked {
                    submission,
                    students,
                    ..
                } = &class[place];
                if students.len() > 1 && id_key(submission) != key {
                    warn(format!(
                        "{at}: this row is for the whole team of {submission}"
                    ));
                }
                Ok(place)
            }
            [] => {
                let names = class.iter().enumerate().flat_map(|(place, marked)| {
                    let ids = marked.students.iter().map(|student| &student.sid);
                    ids.chain([&marked.submission])
                        .map(move |name| (&name[..], place))
                });
                let (near, place) = nearest(who, names).unzip();
                let near = excerpt(near.unwrap_or_default());
                warn(format!(
                    "{at}: not used, as `{shown}` matches nothing; the nearest is `{near}`"
                ));
                let is_slip = strsim::osa_distance(&shown, &near) <= 2;
                Err(Vec::from_iter(place.filter(|_| is_slip)))
            }
            _ => {
                let names = a_few(
                    places.iter().map(|&place| &class[place].submission),
                    places.len(),
                );
                warn(format!(
                    "{at}: not used, as `{shown}` is in {names}; name one of them"
                ));
                Err(places)
            }
        }
    }
}

/// The rows for each part of each submission, in the order in which they take effect.
fn grouped<'a, K: Ord + Copy>(
    entries: impl Iterator<Item = (K, &'a Entry)>,
) -> Vec<(K, Vec<&'a Entry>)> {
    let sorted = entries.sorted_by_key(|&(whose, entry)| (whose, entry.part));
    let groups = sorted.chunk_by(|&(whose, entry)| (whose, entry.part));
    let groups = groups.into_iter();
    groups
        .map(|((whose, _), group)| (whose, group.map(|keyed| keyed.1).collect()))
        .collect()
}

fn is_heading(cell: &str) -> bool {
    COLUMNS
        .iter()
        .any(|names| names.contains(&&*squashed(cell)))
}

/// Where each of [`COLUMNS`] is.
fn columns(sheet: &Sheet) -> Result<[Option<usize>; 4]> {
    let Some(header) = sheet.header else {
        return Ok([0, 1, 2, 3].map(Some));
    };
    let headings = sheet.headings().into_iter().map(squashed).collect_vec();
    let place = |name: &&str| headings.iter().position(|heading| heading == name);
    match COLUMNS.map(|names| names.iter().find_map(place)) {
        columns @ [Some(_), Some(_), Some(_), _] => Ok(columns),
        // A column is missing, and not just misspelt.
        columns @ [Some(_), ..] if columns.iter().flatten().count() == headings.len() => {
            Ok(columns)
        }
        _ => {
            let cause = "the header should be submission,task,score,comment";
            Err(sheet.source.error_at(sheet.rows[header].line, cause).into())
        }
    }
}

/// Nothing, after a warning, if the row can change nothing.
fn entry(
    row: &Row,
    sheet: &Sheet,
    columns: [Option<usize>; 4],
    tasks: &[Task],
    rubric: &Rubric,
) -> RowResult<Option<Entry>> {
    let [who, task, score, _] = columns.map(|column| column.map_or("", |at| row.cell(at)));
    let unused = |why: &str| {
        warn(format!(
            "{}:{}: not used, as {why}",
            sheet.source.name(),
            row.line
        ))
    };
    let after_score = columns[2].map_or("", |column| row.cell(column + 1));
    let width = sheet
        .header
        .map_or(COLUMNS.len(), |_| sheet.headings().len());
    let is_too_wide = (width..row.cells.len()).any(|at| !row.cell(at).is_empty());
    let may_spill = is_too_wide || columns[2].map(|at| at + 1) == columns[3];
    if sheet.delimiter == b',' && is_digits(score) && is_digits(after_score) && may_spill {
        return Err(format!(
            "this may be a decimal comma; write {score}.{after_score}"
        ));
    }
    let comment = match columns[3] {
        // A last comment with a comma needs no quotes.
        Some(last) if is_too_wide && last + 1 == width => {
            let delimiter = char::from(sheet.delimiter);
            let joined = row.cells[last..].join(&delimiter.to_string());
            joined.trim_matches([delimiter, ' ', '"']).to_owned()
        }
        _ if is_too_wide => return Err("this row has more cells than the header".to_owned()),
        column => column.map_or("", |at| row.cell(at)).to_owned(),
    };
    if score.is_empty() && comment.is_empty() {
        unused("it has neither a score nor a comment");
        return Ok(None);
    }
    if who.is_empty() {
        return Err("this row names no submission".to_owned());
    }

    let wanted = squashed(task);
    let is_it = |known: &Task| squashed(&known.name) == wanted || squashed(&known.title) == wanted;
    let part = match (tasks.iter().position(is_it), &wanted[..]) {
        (Some(task), _) => Part::Task(task),
        (None, "") if tasks.len() == 1 => Part::Task(0),
        (None, "") if !score.is_empty() => return Err("name a task, or write total".to_owned()),
        (None, "" | "total") => Part::Total,
        (None, "late") => Part::Late,
        (None, _) => {
            let names = tasks
                .iter()
                .map(|known| &known.name[..])
                .chain(["total", "late"]);
            let near = nearest(task, names.map(|name| (name, ())))
                .unwrap_or_default()
                .0;
            unused(&format!(
                "`{}` matches no task; the nearest is `{near}`",
                excerpt(task)
            ));
            Part::Unknown
        }
    };
    let out_of = match part {
        Part::Task(task) => rubric.points(&tasks[task].name),
        _ => tasks.iter().map(|task| rubric.points(&task.name)).sum(),
    };
    Ok(Some(Entry {
        line: row.line,
        who: bare_id(who).trim_end_matches(['/', '\\']).to_owned(),
        part,
        score: (!score.is_empty() && part != Part::Unknown)
            .then(|| points(score, out_of))
            .transpose()?,
        comment: printable(&comment.split_whitespace().join(" ")),
    }))
}

/// Reads `4.5`, `4,5`, `4.5/5` or `90%`.
fn points(score: &str, out_of: Points) -> RowResult<Points> {
    let (most, read) = (out_of.as_f64(), |text: &str| number(text.trim()));
    let points = match (score.split_once('/'), score.strip_suffix('%')) {
        (Some((points, of)), _) => read(points).filter(|_| read(of) == Some(most)),
        (_, Some(percent)) => read(percent).map(|percent| percent * most / 100.0),
        _ => read(score),
    };
    let points = points
        .map(Points::nearest)
        .filter(|&points| points <= out_of);
    points.ok_or_else(|| {
        format!(
            "the score must be from 0 to {out_of}, not `{}`",
            excerpt(score)
        )
    })
}
