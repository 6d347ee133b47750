//! One `[[task]]` of `assignment.toml`.

use std::path::Path;

use itertools::{Itertools, chain};
use serde::Deserialize;
use solver_cli::Result;

use super::cases::Subject;
use super::search::{Algorithm, Guarantee, Rules};
use super::table::{Lined, Table};
use crate::assignments::checks::Names;
use crate::assignments::checks::heuristic::Accept;
use crate::assignments::definition::Task;
use crate::sandbox::{Adapter, Entry};

const MOST_POINTS: f64 = 10_000.0;
const USUAL_STATES: usize = 200_000;
const MOST_STATES: usize = 2_000_000;
/// A gradebook has these columns already.
const RESERVED_NAMES: [&str; 5] = ["submission", "sid", "name", "total", "findings"];
const A_FILE: &str = "a Python file's path in quotes, such as \"key/puzzle.py\"";

#[derive(Clone)]
pub(super) struct Spec {
    pub(super) task: Task,
    /// Of its name.
    pub(super) line: usize,
    /// In a submission.
    pub(super) file: String,
    pub(super) kind: Kind,
    adapter: Option<Adapter>,
    /// The files that have to be provided before it can be marked.
    pub(super) needs: Vec<Lined<String>>,
}

#[derive(Clone)]
pub(super) enum Kind {
    Problem(Problem),
    Heuristic {
        problem: Problem,
        reference: Reference,
        function: String,
        accept: Accept,
        may_search: bool,
    },
    Search {
        rules: Rules,
        function: String,
        reference: Option<Reference>,
    },
    Cases {
        cases: Reference,
        subject: Subject,
        reference: Option<Reference>,
    },
}

/// A state space, as a reference defines it.
#[derive(Clone)]
pub(super) struct Problem {
    pub(super) reference: Reference,
    pub(super) names: Names,
    pub(super) most_states: usize,
}

/// The path of a file in the assignment's folder, with the line that names it.
pub(super) type Reference = Lined<String>;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum KindName {
    Problem,
    Heuristic,
    Search,
    Cases,
}

impl Spec {
    pub(super) fn read(mut table: Table, folder: &Path) -> Result<Self> {
        let name: Lined<String> = table.require("name", "a short name in quotes", is_one_line)?;
        if RESERVED_NAMES.contains(&&*name.value.to_lowercase()) {
            let cause = "the gradebook has a column of this name already; choose another";
            return Err(table.error_at(name.line, cause));
        }
        let title = table.take("title", "a line of text in quotes", is_one_line)?;
        let in_range = |points: &f64| (0.0..=MOST_POINTS).contains(points);
        let points = table.require(
            "points",
            &format!("a number from 0 to {MOST_POINTS}"),
            in_range,
        )?;
        let kind = table.require(
            "kind",
            r#""problem", "heuristic", "search" or "cases""#,
            |_| true,
        )?;
        let file = table.require(
            "file",
            "a path in quotes, such as \"puzzle.py\"",
            is_one_line,
        )?;
        let Lined { value: file, line } = inside(&table, file, "a submission")?;
        let (subject, kind) = match kind.value {
            KindName::Problem => {
                let reference = required_reference(&mut table, folder)?;
                ("a problem", Kind::Problem(problem(&mut table, reference)?))
            }
            KindName::Heuristic => ("a heuristic", heuristic(&mut table, folder)?),
            KindName::Search => ("a search", search(&mut table, folder)?),
            KindName::Cases => ("a task of cases", cases(&mut table, folder)?),
        };
        let is_imported = kind.commands().next().is_none();
        if is_imported && !is_python(&file) {
            return Err(table.error_at(
                line,
                "`file` must be a Python file, unless the task has `run`",
            ));
        }
        let adapter = is_imported.then(|| optional_reference(&mut table, "adapter", folder));
        let adapter = adapter.transpose()?.flatten().map(|path| {
            let source = solver_cli::read(&folder.join(&path.value))?;
            Ok::<_, plain_text::Error>(Adapter(path.value, source.text().to_owned()))
        });
        let needs = files(&mut table, "needs")?;
        table.finish(subject)?;
        let title = title.as_ref().unwrap_or(&name);
        Ok(Self {
            task: Task::new(&name.value, &title.value, points.value, &file),
            line: name.line,
            file,
            kind,
            adapter: adapter.transpose()?,
            needs,
        })
    }

    /// How the student's file is reached, and the reference too.
    pub(super) fn entry(&self) -> Entry<'_> {
        match &self.adapter {
            Some(adapter) => Entry::Adapter(adapter),
            None if self.kind.commands().next().is_some() => Entry::Command,
            None => Entry::Import,
        }
    }
}

impl Problem {
    pub(super) fn functions(&self) -> [&str; 3] {
        let names = &self.names;
        [&names.initial_state, &names.is_goal, &names.successors]
    }
}

impl Kind {
    /// The functions that a student writes.
    pub(super) fn functions(&self) -> Vec<&str> {
        match self {
            Self::Problem(problem) => problem.functions().into(),
            Self::Heuristic { function, .. }
            | Self::Search { function, .. }
            | Self::Cases {
                subject: Subject::Function(function),
                ..
            } => vec![function],
            Self::Cases { .. } => Vec::new(),
        }
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = &String> {
        match self {
            Self::Cases {
                subject: Subject::Program { build, run, .. },
                ..
            } => chain(build.as_ref(), Some(run)),
            _ => chain(None, None),
        }
    }

    /// The instructor's own solution.
    pub(super) fn reference(&self) -> Option<&Reference> {
        match self {
            Self::Problem(Problem { reference, .. }) | Self::Heuristic { reference, .. } => {
                Some(reference)
            }
            Self::Search { reference, .. } | Self::Cases { reference, .. } => reference.as_ref(),
        }
    }
}

fn problem(table: &mut Table, reference: Reference) -> Result<Problem> {
    let names = Names {
        initial_state: function(table, "initial_state", "initial_state")?,
        is_goal: function(table, "is_goal", "is_goal")?,
        successors: function(table, "successors", "successors")?,
    };
    let what = format!("a whole number from 1 to {MOST_STATES}");
    let most_states = table.take("most_states", &what, |count| {
        (1..=MOST_STATES).contains(count)
    })?;
    Ok(Problem {
        reference,
        names,
        most_states: most_states.map_or(USUAL_STATES, |given| given.value),
    })
}

fn heuristic(table: &mut Table, folder: &Path) -> Result<Kind> {
    let reference = required_reference(table, folder)?;
    let function = function(table, "function", "h")?;
    let accept = table.take("accept", r#""same", "admissible" or "consistent""#, |_| {
        true
    })?;
    let defined_in = optional_reference(table, "problem", folder)?;
    Ok(Kind::Heuristic {
        problem: problem(table, defined_in.unwrap_or_else(|| reference.clone()))?,
        reference,
        function,
        accept: accept.map_or(Accept::Same, |given| given.value),
        may_search: switch(table, "may_search")? == Some(true),
    })
}

fn search(table: &mut Table, folder: &Path) -> Result<Kind> {
    let what = r#""bfs", "dfs", "ucs" or "astar""#;
    let algorithm: Algorithm = table.require("algorithm", what, |_| true)?.value;
    let mut rules = Rules::new(algorithm);
    match algorithm {
        Algorithm::Dfs => rules.true_depth_first = switch(table, "true_depth_first")?,
        Algorithm::Astar => rules.inconsistent_h = switch(table, "inconsistent_h")? == Some(true),
        Algorithm::Bfs | Algorithm::Ucs => {}
    }
    let what = r#"a list of some of "solvable", "one-goal", "positive-costs", "unit-costs" and "undirected""#;
    if let Some(Lined { value, line }) = table.take("guarantees", what, |_| true)? {
        rules.guarantees = value;
        if rules.inconsistent_h && rules.guarantees.contains(&Guarantee::UnitCosts) {
            return Err(table.error_at(
                line,
                "the graphs for `inconsistent_h` have other costs than 1",
            ));
        }
    }
    Ok(Kind::Search {
        rules,
        function: function(table, "function", algorithm.name())?,
        reference: optional_reference(table, "reference", folder)?,
    })
}

fn cases(table: &mut Table, folder: &Path) -> Result<Kind> {
    let cases = table.require("cases", A_FILE, is_python)?;
    let command = "a command in quotes, such as \"./main\"";
    let subject = match table.take("run", command, is_one_line)? {
        Some(run) => {
            let build = table.take("build", command, is_one_line)?;
            let [input, output] = ["input", "output"].map(|key| {
                let is_name = |name: &String| is_one_line(name) && !name.contains(['/', '\\']);
                table.take(key, "a file's name in quotes, with no folder", is_name)
            });
            Subject::Program {
                run: run.value,
                build: build.map(|given| given.value),
                input: input?.map(|given| given.value),
                output: output?.map(|given| given.value),
            }
        }
        None => {
            let what =
                "a function's name in quotes; or give `run`, the command that starts a program";
            Subject::Function(table.require("function", what, is_name)?.value)
        }
    };
    let reference = table.take("reference", "a path in quotes", is_one_line)?;
    Ok(Kind::Cases {
        cases: existing(table, cases, folder)?,
        subject,
        reference: reference
            .map(|path| existing(table, path, folder))
            .transpose()?,
    })
}

fn switch(table: &mut Table, key: &'static str) -> Result<Option<bool>> {
    Ok(table
        .take(key, "true or false", |_| true)?
        .map(|given| given.value))
}

/// A list of files in `provided/`.
pub(super) fn files(table: &mut Table, key: &'static str) -> Result<Vec<Lined<String>>> {
    let what = "a list of paths in quotes, such as [\"util.py\"]";
    let listed = table.take(key, what, |paths: &Vec<String>| {
        paths.iter().all(is_one_line)
    })?;
    let paths = listed.into_iter().flat_map(|Lined { value, line }| {
        value.into_iter().map(move |value| Lined { value, line })
    });
    paths.map(|path| inside(table, path, "provided/")).collect()
}

fn function(table: &mut Table, key: &'static str, usual: &str) -> Result<String> {
    let what = format!("a function's name in quotes, such as \"{usual}\"");
    let name = table.take(key, &what, is_name)?;
    Ok(name.map_or_else(|| usual.to_owned(), |given| given.value))
}

fn required_reference(table: &mut Table, folder: &Path) -> Result<Reference> {
    let path = table.require("reference", A_FILE, is_python)?;
    existing(table, path, folder)
}

fn optional_reference(
    table: &mut Table,
    key: &'static str,
    folder: &Path,
) -> Result<Option<Reference>> {
    let path = table.take(key, A_FILE, is_python)?;
    path.map(|path| existing(table, path, folder)).transpose()
}

fn existing(table: &Table, path: Lined<String>, folder: &Path) -> Result<Reference> {
    let path = inside(table, path, "the assignment's folder")?;
    let full = folder.join(&path.value);
    let cause = match full.canonicalize() {
        Ok(real) if real.is_file() && real.starts_with(folder) => return Ok(path),
        Ok(real) if real.is_file() => "is a link out of the assignment's folder; copy it in",
        _ => &format!("is not there (looked for {})", full.display()),
    };
    Err(table.error_at(path.line, format!("{} {cause}", path.value)))
}

/// A path with plain slashes, which stays within the `place` that it starts from.
fn inside(table: &Table, path: Lined<String>, place: &str) -> Result<Lined<String>> {
    let parts = path.value.split(['/', '\\']).collect_vec();
    if ["", "~"].contains(&parts[0]) || parts[0].ends_with(':') || parts.contains(&"..") {
        let cause = format!("the path must start from {place}, and stay within it");
        return Err(table.error_at(path.line, cause));
    }
    let mut named = parts.iter().filter(|part| !["", "."].contains(part));
    Ok(Lined {
        value: named.join("/"),
        line: path.line,
    })
}

fn is_name(name: &String) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_' || !c.is_ascii();
    is_one_line(name)
        && name.chars().all(is_letter)
        && !name.starts_with(|c: char| c.is_ascii_digit())
}

fn is_python(path: &String) -> bool {
    is_one_line(path) && path.to_lowercase().ends_with(".py")
}

pub(super) fn is_one_line(text: &String) -> bool {
    !text.trim().is_empty() && plain_text::printable(text) == *text
}
