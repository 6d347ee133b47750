//! The students on a roster, and the ways to look one up.

use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;

use itertools::{Itertools, chain};
use plain_text::{excerpt, is_spreadsheet_error};
use solver_cli::{Result, warn};

use super::columns::{Role, Roles, role_of, roles};
use super::export::{Export, participant_label};
use crate::intake::Student;
use crate::marks::spelling::{name_keys, plain_words, shortenings, squashed};
use crate::sheet::{Row, Sheet, bare_id, id_key, is_rounded, looks_like_id};

const ROUNDED: &str = "a spreadsheet has dropped the last digits of this ID; \
                       download the roster again, and don't save it from Excel";

/// For each key, the places in [`Roster::people`] of those who have it.
type Index = HashMap<String, Vec<usize>>;

#[derive(Debug)]
pub(crate) struct Roster {
    pub(crate) sheet: Sheet,
    pub(crate) export: Export,
    pub(crate) people: Vec<Person>,
    /// The columns that say who a student is.
    pub(crate) identity_columns: Vec<usize>,
    ids: Index,
    site_numbers: Index,
    names: Index,
    teams: Index,
    /// By the [`shortenings`] of each spelling, so that no search for a slip reads everybody's.
    slips: OnceLock<Index>,
    /// What Moodle's blind marking has in place of a name, squashed.
    pub(super) participant: String,
}

#[derive(Debug, Default)]
pub(crate) struct Person {
    pub(crate) student: Student,
    /// Places in the sheet's rows. A student in two sections may be listed twice.
    pub(crate) rows: Vec<usize>,
    /// A teacher, or the stand-in through which one sees the course as a student does.
    pub(crate) is_staff: bool,
    /// Every ID, user name and address.
    pub(super) ids: Vec<String>,
    /// The plain words of the name.
    pub(super) words: Vec<String>,
}

impl Person {
    pub(super) fn spellings(&self) -> impl Iterator<Item = String> {
        chain(self.ids.iter().map(|id| id_key(id)), name_keys(&self.words))
    }
}

impl Roster {
    pub(crate) fn read(path: &Path, id_column: Option<&str>) -> Result<Self> {
        // A letter or a number may as well be a cell of any row.
        let is_named = |cell: &str| cell.len() > 2 && Some(cell) == id_column;
        let sheet = Sheet::parse(solver_cli::read(path)?, &|cell| {
            role_of(cell).is_some() || is_named(cell)
        })?;
        Self::from_sheet(sheet, id_column)
    }

    pub(super) fn from_sheet(mut sheet: Sheet, id_column: Option<&str>) -> Result<Self> {
        let export = Export::of(&mut sheet);
        let columns = roles(&sheet, export, id_column)?;
        let (mut site_numbers, mut teams) = (Index::new(), Index::new());
        let mut people = Vec::<Person>::new();
        let mut places = HashMap::new();
        for (row, mut person) in listed(&sheet, &columns)? {
            let place = match person.student.sid.to_lowercase() {
                sid if sid.is_empty() => people.len(),
                sid => *places.entry(sid).or_insert(people.len()),
            };
            if let Some(number) = site_number(row, &columns) {
                enter(&mut site_numbers, id_key(number), place);
            }
            for team in cells(row, &columns, Role::Team) {
                enter(&mut teams, squashed(team), place);
            }
            match people.get_mut(place) {
                None => people.push(person),
                Some(first) if first.words == person.words => {
                    first.rows.append(&mut person.rows);
                    first.ids.append(&mut person.ids);
                }
                Some(first) => {
                    let line = sheet.rows[first.rows[0]].line;
                    let cause = format!("line {line} gives this ID another name; mend one of them");
                    return Err(sheet.source.error_at(row.line, cause).into());
                }
            }
        }
        if people.iter().all(|it| it.student.sid.is_empty()) {
            let cause = "found no students' IDs; name their column with --id-column";
            let line = sheet.header.map_or(1, |at| sheet.rows[at].line);
            return Err(sheet.source.error_at(line, cause).into());
        }

        let (mut ids, mut names, mut mailboxes) = (Index::new(), Index::new(), Index::new());
        for (place, person) in people.iter().enumerate() {
            name_keys(&person.words).for_each(|key| enter(&mut names, key, place));
            for id in &person.ids {
                enter(&mut ids, id_key(id), place);
                if let Some((mailbox, _)) = id.split_once('@') {
                    enter(&mut mailboxes, id_key(mailbox), place);
                }
            }
        }
        Ok(Self {
            participant: squashed(participant_label(&sheet).unwrap_or_default()),
            sheet,
            export,
            people,
            identity_columns: columns.iter().map(|&(_, column)| column).collect(),
            // What comes before an `@` is often a user name, but a real one comes first.
            ids: chain(mailboxes, ids).collect(),
            site_numbers,
            names,
            teams,
            slips: OnceLock::new(),
        })
    }

    /// Those with this ID, user name or address. If `007` and `7` are both there, zeros count.
    pub(crate) fn with_id(&self, id: &str) -> Vec<usize> {
        let (alike, id) = (look_up(&self.ids, &id_key(id)), bare_id(id));
        let exact = (alike.iter()).filter(|&&place| self.people[place].ids.contains(&id));
        exact.exactly_one().map_or(alike.clone(), |&one| vec![one])
    }

    pub(crate) fn with_site_number(&self, number: &str) -> Vec<usize> {
        look_up(&self.site_numbers, &id_key(number))
    }

    pub(super) fn with_name(&self, name: &str) -> Vec<usize> {
        look_up(&self.names, &squashed(name))
    }

    /// The person whose ID or name is nearest to this key, of those a slip or so away.
    pub(super) fn near(&self, key: &str) -> Option<usize> {
        let slips = self.slips.get_or_init(|| {
            let mut slips = Index::new();
            for (place, person) in self.people.iter().enumerate() {
                for spelling in person.spellings() {
                    shortenings(&spelling).for_each(|short| enter(&mut slips, short, place));
                }
            }
            slips
        });
        let places = shortenings(key).flat_map(|short| look_up(slips, &short));
        places
            .unique()
            .min_by_key(|&place| (self.slips_from(place, key), place))
    }

    pub(super) fn slips_from(&self, place: usize, key: &str) -> usize {
        let spellings = self.people[place].spellings();
        let slips = spellings.map(|spelling| strsim::osa_distance(&spelling, key));
        slips.min().unwrap_or(usize::MAX)
    }

    pub(super) fn in_team(&self, team: &str) -> Vec<usize> {
        look_up(&self.teams, &squashed(team))
    }
}

fn enter(index: &mut Index, key: String, place: usize) {
    let places = index.entry(key).or_default();
    if places.last() != Some(&place) {
        places.push(place);
    }
}

fn look_up(index: &Index, key: &str) -> Vec<usize> {
    index.get(key).cloned().unwrap_or_default()
}

/// The rows that are students. A total or a footnote is left out, with a warning.
fn listed<'a>(sheet: &'a Sheet, columns: &Roles) -> Result<Vec<(&'a Row, Person)>> {
    let mut listed = Vec::new();
    let mut rounded = Vec::new();
    let is_student = |position: &str| position.eq_ignore_ascii_case("student");
    // In Classroom 50's roster, which has GitHub's numbers, a student's role may be empty.
    let has_positions = columns.iter().any(|&(role, column)| {
        role == Role::Unused || (role == Role::Position && sheet.values(column).any(is_student))
    });
    for (at, row) in sheet.body() {
        let mut person = person(row, columns);
        person.is_staff |= has_positions && !cells(row, columns, Role::Position).all(is_student);
        person.rows.push(at);
        if let Some(mark) = person.ids.iter().find(|id| is_spreadsheet_error(id)) {
            let cause = format!("a formula has left {mark} in place of an ID; type the ID in");
            return Err(sheet.source.error_at(row.line, cause).into());
        }
        if person.ids.iter().any(|id| is_rounded(id)) {
            rounded.push(row.line);
            person.ids.retain(|id| !is_rounded(id));
            if person.ids.is_empty() && site_number(row, columns).is_none() {
                return Err(sheet.source.error_at(row.line, ROUNDED).into());
            }
        }
        let sid = person.ids.first().map(String::as_str);
        person.student.sid = sid.or(site_number(row, columns)).unwrap_or("").to_owned();
        listed.push((row, person));
    }
    if let Some(&line) = rounded.first() {
        warn(sheet.source.error_at(line, ROUNDED));
    }

    let with_ids = listed.iter().filter(|it| looks_like_id(&it.1.student.sid));
    let ids_have_digits = 2 * with_ids.count() >= listed.len();
    listed.retain(|(row, Person { student, .. })| {
        let is_odd = ids_have_digits && !looks_like_id(&student.sid) && !student.sid.contains('@');
        let is_alone = row.filled().count() == 1;
        let is_nameless = !student.name.contains(char::is_alphabetic)
            || (is_alone && student.name.contains(char::is_numeric));
        let is_student = !(is_nameless && (is_odd || student.sid.is_empty()));
        if !is_student {
            let (file, text) = (sheet.source.name(), excerpt(row.cells.join(" ").trim()));
            warn(format!(
                "{file}:{}: left out, as it is no student: {text}",
                row.line
            ));
        }
        is_student
    });
    Ok(listed)
}

/// All but the `sid`, which is chosen from the IDs that prove sound.
fn person(row: &Row, columns: &Roles) -> Person {
    let cells = |role| cells(row, columns, role);
    let ids = [Role::StudentId, Role::OtherId, Role::Login, Role::Email];
    let ids = ids.into_iter().flat_map(cells).map(bare_id).collect_vec();
    let mut name = chain(cells(Role::FirstName).next(), cells(Role::LastName).next()).join(" ");
    if let Some(full) = cells(Role::Name).next() {
        // Beside a surname, `Name` is the given name.
        name = match (cells(Role::FirstName).next(), name.is_empty()) {
            (None, false) if !full.contains(&name) => format!("{full} {name}"),
            _ => full.to_owned(),
        };
    }
    // GitHub Classroom's identifier is whatever the instructor typed, which is often the name.
    if let Some(typed) = cells(Role::OtherId).next()
        && typed.contains(' ')
        && !typed.contains(char::is_numeric)
    {
        name = typed.to_owned();
    }
    let words = plain_words(&name);
    // In any language, its login is 40 hexadecimal digits.
    let is_hash = |id: &String| id.len() == 40 && id.chars().all(|c| c.is_ascii_hexdigit());
    let is_canvas_tester = site_number(row, columns).is_some()
        && (words.iter().sorted().eq(["student", "test"]) || ids.first().is_some_and(is_hash));
    Person {
        is_staff: is_canvas_tester || ids.iter().any(|id| id.ends_with("_previewuser")),
        student: Student {
            name,
            ..Student::default()
        },
        rows: Vec::new(),
        ids,
        words,
    }
}

fn cells<'a>(row: &'a Row, columns: &Roles, role: Role) -> impl Iterator<Item = &'a str> {
    let columns = columns.iter().filter(move |it| it.0 == role);
    let cells = columns.map(|&(_, column)| row.cell(column));
    cells.filter(|cell| {
        !["", "-", "n/a"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(cell))
    })
}

/// The digits of `Participant 12`, or of Canvas's `ID`.
fn site_number<'a>(row: &'a Row, columns: &Roles) -> Option<&'a str> {
    let cell = cells(row, columns, Role::SiteNumber).next()?;
    cell.find(|c: char| c.is_ascii_digit())
        .map(|at| &cell[at..])
}
