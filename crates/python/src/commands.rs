//! The eight commands, and `python -m search_core`.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;
use course::Flags;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use solver_cli::{Command, Exit, Files, Output, Result};

use crate::built_in::{BuiltIn, Posed};
use crate::problem::{Fault, UsersProblem};

/// Runs a command line, and gives its exit code.
#[pyfunction]
pub(crate) fn run_command(py: Python, words: Vec<OsString>) -> PyResult<u8> {
    let run = match words.first().and_then(|name| name.to_str()) {
        Some("grade") => grade::Cli::run_line,
        Some("mp1") => mp1::Cli::run_line,
        Some("numismatics") => numismatics::Cli::run_line,
        Some("pathfind") => pathfind::Cli::run_line,
        Some("slide") => slide::Cli::run_line,
        Some("task-0") => task_0::Cli::run_line,
        Some("task-1") => task_1::Cli::run_line,
        Some("task-2") => task_2::Cli::run_line,
        _ => return Err(PyValueError::new_err("the first word must name a command")),
    };
    Ok(py.detach(|| run(words)) as u8)
}

const EXAMPLES: &str = "\
The file is run, as by `import`. It defines one problem, in any style that the library takes.

Examples:
  python -m search_core river.py                          A cheapest path
  python -m search_core river.py -a astar --trace         Each step, with the frontier
  python -m search_core river.py -a bfs --expect-count 15  Why is my count different?
  python -m search_core river.py --heuristic h2 --audit   Is h2 admissible? Consistent?

Exit codes: 0 done; 1 no path was found, or a check failed; 2 bad input; 3 a limit was reached.";

/// Solves, traces and checks a problem that is written in Python
#[derive(Parser)]
#[command(name = "python -m search_core", version, after_help = EXAMPLES, arg_required_else_help = true)]
struct Script {
    /// A Python file that defines a problem
    file: PathBuf,
    /// The problem's variable or class, if the file has several
    #[arg(long, value_name = "NAME")]
    problem: Option<String>,
    /// The function that is h, or zero
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    /// Another start
    #[arg(
        long,
        value_name = "STATE",
        alias = "start",
        allow_negative_numbers = true
    )]
    from: Option<String>,
    /// Another goal. For any one of several, repeat the flag
    #[arg(
        long,
        value_name = "STATE",
        alias = "goal",
        allow_negative_numbers = true
    )]
    to: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

/// Runs `python -m search_core`. `load` gives the problem, from the file and the four flags about it.
#[pyfunction]
pub(crate) fn run_script(words: Vec<OsString>, load: &Bound<PyAny>) -> PyResult<u8> {
    let raised = Cell::new(None);
    let exit = solver_cli::run_line(words, |script: &Script, out| {
        script.run(load, out).unwrap_or_else(|error| {
            raised.set(Some(error));
            Ok(Exit::BadInput)
        })
    });
    raised.take().map_or(Ok(exit as u8), Err)
}

impl Script {
    /// The outer error is Python's, and the inner one is ours.
    fn run(&self, load: &Bound<PyAny>, out: &mut Output) -> PyResult<Result<Exit>> {
        let (
            Flags {
                watch,
                json,
                limits,
                ..
            },
            request,
        ) = (&self.flags, self.flags.request());
        let files = Files::new()
            .reads([&self.file])
            .writes("--html", watch.page());
        if let Err(error) = request.check().and_then(|()| files.check()) {
            return Ok(Err(error));
        }
        let problem = load.call1((
            &self.file,
            &self.problem,
            &self.heuristic,
            &self.from,
            &self.to,
        ))?;
        if let Ok(built_in) = problem.cast::<BuiltIn>() {
            return Ok(built_in.get().pose(&request, |posed| match posed {
                Posed::Map(map) => request.perform(map)?.print(watch, *json, limits, out),
                Posed::Tour(tour) => request.perform(tour)?.print(watch, *json, limits, out),
                Posed::Tiles(tiles) => request.perform(tiles)?.print(watch, *json, limits, out),
            }));
        }
        let fault = Fault::default();
        let problem = UsersProblem::new(&problem, None, &fault)?;
        let done = fault.guard(|| request.perform(&problem))?;
        fault.guard(|| done?.print(watch, *json, limits, out))
    }
}
