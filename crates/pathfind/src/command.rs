//! Does the job that the flags ask for.

use std::io::Write;
use std::path::Path;

use course::{Algorithm, Exercise, Request};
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
        let mut request = Request {
            algorithm: self.algorithm,
            job: &self.job,
            switches: &self.switches,
            limits: &self.limits,
            watch: &self.watch,
            json: self.json,
        };
        request.check()?;
        let source = match self.question.text() {
            Some(text) => Source::from_bytes("the question", text?)?,
            None => solver_cli::read(self.file.as_deref().unwrap_or(Path::new("-")))?,
        };
        let map = read::read(&source, &self.input, self.scenario.is_some())?;
        if let Some(path) = &self.svg {
            draw(&map, path)?;
        }
        if let Some(path) = &self.scenario {
            let rules = self
                .algorithm
                .map(|algorithm| request.rules(&map, algorithm))
                .transpose()?;
            rules.iter().for_each(|rules| note(rules.stated_for(&map)));
            return scenario::run(
                map,
                &solver_cli::read(path)?,
                rules.as_ref(),
                &self.limits,
                out,
            );
        }
        let is_plain = self.algorithm.is_none() && !self.job.is_given() && !self.watch.is_given();
        if is_plain && !self.json {
            // A question is printed with no answer, and a drawing needs none.
            if self.file.is_none() {
                write!(out, "{}", source.text())?;
            }
            if self.file.is_none() || self.svg.is_some() {
                return Ok(Exit::Done);
            }
        }
        require_ends(&map, source.name(), map.is_tour || !self.job.audit)?;
        if self.watch.is_given() {
            // The fastest way has no steps to watch. Only a default h surely never overestimates.
            let has_safe_h =
                (map.grid().is_some() || map.is_tour) && self.input.heuristic.is_none();
            request.algorithm.get_or_insert(if has_safe_h {
                Algorithm::Astar
            } else {
                Algorithm::Ucs
            });
        }
        match map.is_tour {
            true => request.run(
                &Tour::new(&map, self.input.heuristic.is_some(), is_plain)?,
                source.name(),
                out,
            ),
            false => request.run(&map, source.name(), out),
        }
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
        .writes("--html", cli.watch.page());
    files.writes("--svg", &cli.svg).check()
}

fn draw(map: &Map, path: &Path) -> Result<()> {
    let refuse = |cause| Error::bad_input(format!("--svg: {cause}"));
    map.graph()
        .ok_or_else(|| refuse("it draws graphs; --html draws a maze"))?;
    let diagram = Diagram::of(map).ok_or_else(|| refuse(diagram::TOO_LARGE))?;
    write_whole(path, diagram.svg().as_bytes())
}

fn require_ends(map: &Map, name: &str, needs_start: bool) -> Result<()> {
    let state = if map.graph().is_some() {
        "NAME"
    } else {
        "ROW,COLUMN"
    };
    let (missing, flags) = match (needs_start && map.start.is_none(), map.goals().is_empty()) {
        (false, false) => return Ok(()),
        (true, false) => ("start", format!("--from {state}")),
        (false, true) => ("goal", format!("--to {state}")),
        (true, true) => ("start and no goal", format!("--from {state} --to {state}")),
    };
    Err(Error::bad_input(format!(
        "{name} has no {missing}; add {flags}"
    )))
}
