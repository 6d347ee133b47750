//! Does the job that the flags ask for.

use std::io::Write;
use std::path::Path;

use course::{Exercise, Flags, Request};
use plain_text::Source;
use solver_cli::{Command, Error, Exit, Files, Output, Result, note, write_whole};

use crate::args::Cli;
use crate::diagram::{self, Diagram};
use crate::map::Map;
use crate::tour::Tour;
use crate::{read, scenario};

impl Command for Cli {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        check_files(self)?;
        let (
            Flags {
                watch,
                json,
                limits,
                ..
            },
            request,
        ) = (&self.flags, self.flags.request());
        request.check()?;
        let source = self.source()?;
        let map = read::read(&source, &self.input, self.scenario.is_some())?;
        if let Some(path) = &self.svg {
            draw(&map, path)?;
        }
        if let Some(path) = &self.scenario {
            let rules = request
                .algorithm
                .map(|algorithm| request.rules(&map, algorithm))
                .transpose()?;
            rules.iter().for_each(|rules| note(rules.stated_for(&map)));
            let queries = solver_cli::read(path)?;
            return scenario::run(map, &queries, self.prepare, rules.as_ref(), limits, out);
        }
        if request.is_plain() && !json {
            // A question is printed with no answer, and a drawing needs none.
            if self.file.is_none() {
                write!(out, "{}", source.text())?;
            }
            if self.file.is_none() || self.svg.is_some() {
                return Ok(Exit::Done);
            }
        }
        match map.pose(&request)? {
            Some(tour) => request.perform(&tour)?.print(watch, *json, limits, out),
            None => request.perform(&map)?.print(watch, *json, limits, out),
        }
    }
}

impl Cli {
    /// The map that the file and the flags about it give.
    pub fn map(&self) -> Result<Map> {
        read::read(&self.source()?, &self.input, false)
    }

    fn source(&self) -> Result<Source> {
        Ok(match self.question.text() {
            Some(text) => Source::from_bytes("the question", text?)?,
            None => solver_cli::read(self.file.as_deref().unwrap_or(Path::new("-")))?,
        })
    }
}

impl Map {
    /// Checks that it has the ends that a request needs. If it is a tour, that is the problem to solve.
    pub fn pose(&self, request: &Request) -> Result<Option<Tour<'_>>> {
        self.require_ends(self.is_tour || !request.job.audit)?;
        self.is_tour
            .then(|| Tour::new(self, request.is_plain()))
            .transpose()
    }

    /// Checks that it has a goal, and if need be a start.
    pub fn require_ends(&self, needs_start: bool) -> Result<()> {
        let state = if self.graph().is_some() {
            "NAME"
        } else {
            "ROW,COLUMN"
        };
        let (missing, flags) = match (needs_start && self.start.is_none(), self.goals().is_empty())
        {
            (false, false) => return Ok(()),
            (true, false) => ("start", format!("--from {state}")),
            (false, true) => ("goal", format!("--to {state}")),
            (true, true) => ("start and no goal", format!("--from {state} --to {state}")),
        };
        Err(Error::bad_input(format!(
            "{} has no {missing}; add {flags}",
            self.file
        )))
    }
}

fn check_files(cli: &Cli) -> Result<()> {
    let inputs = [
        &cli.file,
        &cli.input.heuristic,
        &cli.input.positions,
        &cli.scenario,
    ]
    .into_iter()
    .flatten();
    if inputs
        .clone()
        .filter(|path| path.as_os_str() == "-")
        .count()
        > 1
    {
        return Err(Error::bad_input(
            "only one file can be -, as there is one standard input",
        ));
    }
    let files = Files::new()
        .reads(inputs)
        .writes("--html", cli.flags.watch.page());
    files.writes("--svg", &cli.svg).check()
}

fn draw(map: &Map, path: &Path) -> Result<()> {
    let refuse = |cause| Error::bad_input(format!("--svg: {cause}"));
    map.graph()
        .ok_or_else(|| refuse("it draws graphs; --html draws a maze"))?;
    let diagram = Diagram::of(map).ok_or_else(|| refuse(diagram::TOO_LARGE))?;
    write_whole(path, diagram.svg().as_bytes())
}
