//! A job for the library: flags in, and plain Python data out.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use clap::Parser;
use course::{Answer, Done, Flags, Homework, Request, Show};
use itertools::{Itertools, izip};
use pyo3::exceptions::{PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, create_exception};
use replay::Level;
use solver_cli::{Error, Exit};

use crate::built_in::{BuiltIn, Posed};
use crate::problem::{Fault, UsersProblem};

create_exception!(
    search_core,
    LimitError,
    PyRuntimeError,
    "A limit stopped a job before it had a result."
);

/// A problem whose states, actions and costs can go to Python.
pub(crate) trait Portable: Homework {
    type Object;

    fn object(&self, state: &Self::State) -> Self::Object;

    fn number(&self, cost: Self::Cost) -> Self::Object;

    /// There is none where the states say enough.
    fn action(&self, _: Self::Action) -> Option<Self::Object> {
        None
    }

    /// An answer's text. It may be a template, with the states whose labels are to fill it.
    fn template(&self, answer: &Answer<Self>) -> (String, Option<Vec<Self::Object>>) {
        (answer.to_string(), None)
    }

    /// The states that JSON has given as `{"$state": place}`.
    fn lent(&self) -> Vec<Self::Object> {
        Vec::new()
    }
}

/// It becomes a dictionary, which `_results.py` reads.
#[derive(IntoPyObject)]
struct Product<T> {
    /// There is none for a lone answer, which has its own.
    text: Option<String>,
    /// There is none for answers, whose lists may be long.
    json: Option<String>,
    states: Vec<T>,
    passed: bool,
    notes: Vec<String>,
    answers: Vec<Parts<T>>,
    table: Option<String>,
    page: Option<String>,
}

#[derive(IntoPyObject)]
struct Parts<T> {
    status: &'static str,
    algorithm: Option<String>,
    convention: Option<String>,
    path: Option<Vec<T>>,
    actions: Option<Vec<T>>,
    cost: Option<T>,
    order: Option<Vec<T>>,
    expanded: u64,
    generated: u64,
    largest_frontier: Option<u64>,
    reason: Option<String>,
    template: (String, Option<Vec<T>>),
}

fn parts<P: Portable>(problem: &P, answer: &Answer<P>) -> Parts<P::Object> {
    let (rules, route, counters) = (answer.rules.as_ref(), answer.route(), answer.found.counters);
    let objects = |states: &[P::State]| states.iter().map(|state| problem.object(state)).collect();
    let actions = route.map(|route| {
        let actions = route.actions.iter().map(|&action| problem.action(action));
        let steps = izip!(
            &route.states[1..],
            actions.pad_using(route.states.len(), |_| None)
        );
        steps
            .map(|(state, action)| action.unwrap_or_else(|| problem.object(state)))
            .collect()
    });
    Parts {
        status: answer.status().name(),
        algorithm: rules.map(|rules| rules.algorithm.to_string()),
        convention: rules.map(|rules| rules.convention.to_string()),
        path: route.map(|route| objects(&route.states)),
        actions,
        cost: route.map(|route| problem.number(route.cost)),
        order: rules.map(|_| objects(&answer.expanded)),
        expanded: counters.expanded,
        generated: counters.generated,
        largest_frontier: Some(counters.peak_frontier).filter(|&size| size > 0),
        reason: answer.reason(),
        template: problem.template(answer),
    }
}

fn produce<P: Portable>(problem: &P, request: &Request) -> solver_cli::Result<Product<P::Object>> {
    let mut done: Done<P> = request.perform(problem)?;
    let (limit, mut json) = (done.limit(), Vec::new());
    if let Some((replay, limit)) = done.replay.as_mut().zip(limit.as_ref()) {
        replay.message(Level::Error, limit);
    }
    if done.answers().is_empty() {
        done.report().write_json(&mut json)?;
    }
    let surprise = done
        .answer()
        .and_then(|answer| answer.surprise(request.limits));
    let remarks = done.remarks.iter().map(|(_, remark)| remark.clone());
    Ok(Product {
        text: done.answer().is_none().then(|| done.report().to_string()),
        json: String::from_utf8(json).ok().filter(|json| !json.is_empty()),
        states: problem.lent(),
        passed: done.report().exit() == Exit::Done,
        notes: remarks.chain(surprise).chain(limit).collect(),
        answers: done
            .answers()
            .iter()
            .map(|answer| parts(problem, answer))
            .collect(),
        table: done.replay.as_ref().and_then(|replay| replay.table()),
        page: done.replay.as_ref().and_then(|replay| replay.page()),
    })
}

#[derive(Parser)]
#[command(disable_help_flag = true)]
struct Keywords {
    #[command(flatten)]
    flags: Flags,
}

/// Does the job that the flags name. `order` is the states for `--expect`, if they are not text.
#[pyfunction]
pub(crate) fn run_job<'py>(
    problem: &Bound<'py, PyAny>,
    words: Vec<String>,
    order: Option<Vec<Bound<'py, PyAny>>>,
    is_shown: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, Keywords { flags }) = (problem.py(), parse(words)?);
    let request = Request {
        show: is_shown.then_some(Show::Page),
        ..flags.request()
    };
    request.check().map_err(raise)?;
    if let Ok(built_in) = problem.cast::<BuiltIn>() {
        let built_in = built_in.get();
        let product = until_interrupted(py, &flags.limits.cancel, || {
            built_in.pose(&request, |posed| match posed {
                Posed::Map(map) => produce(map, &request),
                Posed::Tour(tour) => produce(tour, &request),
                Posed::Tiles(tiles) => produce(tiles, &request),
            })
        });
        return product?.map_err(raise)?.into_bound_py_any(py);
    }
    let fault = Fault::default();
    let problem = UsersProblem::new(problem, order, &fault)?.lending();
    fault
        .guard(|| produce(&problem, &request))?
        .map_err(raise)?
        .into_bound_py_any(py)
}

/// Writes a page as `--html` would.
#[pyfunction]
pub(crate) fn save_page(path: PathBuf, page: &str) -> PyResult<()> {
    let path = solver_cli::page_file(path).map_err(PyValueError::new_err)?;
    solver_cli::write_whole(&path, page.as_bytes())
        .map_err(|error| PyOSError::new_err(error.to_string()))
}

/// Reads flags that came as keywords, whose user needs no word on usage.
pub(crate) fn parse<Cli: Parser>(
    words: Vec<impl Into<std::ffi::OsString> + Clone>,
) -> PyResult<Cli> {
    Cli::try_parse_from(words).map_err(|error| {
        let text = error.to_string();
        let lines = text
            .lines()
            .take_while(|line| !line.starts_with("Usage") && !line.starts_with("For more"));
        PyValueError::new_err(
            lines
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .join("\n")
                .replacen("error: ", "", 1),
        )
    })
}

pub(crate) fn raise(error: Error) -> PyErr {
    match error.exit {
        Exit::Limit => LimitError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// Does work that calls no Python on a thread of its own, while this one listens for Ctrl-C.
fn until_interrupted<T: Send>(
    py: Python,
    cancel: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (working, ended) = mpsc::channel::<()>();
            let worker = scope.spawn(move || (working, work()).1);
            let mut heard = Ok(());
            while heard.is_ok()
                && ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout)
            {
                heard = Python::attach(|py| py.check_signals());
            }
            cancel.store(true, Relaxed);
            let result = worker
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause));
            heard.map(|()| result)
        })
    })
}
