//! The problems that the commands read: a graph, a maze or a board.

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use course::{Heuristic, Homework, Request};
use itertools::Itertools;
use pathfind::{Map, Tour};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use serde_json::Value;
use slide::Tiles;
use solver_cli::{Error, Result};

use crate::job::{Portable, parse, raise};

/// A state, an action or a cost, made where there may be no GIL.
pub(crate) enum Plain {
    Text(String),
    Tuple(Vec<u32>),
    Whole(u128),
    Float(f64),
}

impl<'py> IntoPyObject<'py> for Plain {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Text(text) => text.into_bound_py_any(py),
            Self::Tuple(numbers) => Ok(PyTuple::new(py, numbers)?.into_any()),
            Self::Whole(number) => number.into_bound_py_any(py),
            Self::Float(number) => number.into_bound_py_any(py),
        }
    }
}

fn node(label: Value) -> Plain {
    match label {
        Value::String(name) => Plain::Text(name),
        cell => Plain::Tuple(serde_json::from_value(cell).unwrap_or_default()),
    }
}

fn number(amount: &str) -> Plain {
    amount.parse().map_or_else(
        |_| Plain::Float(amount.parse().unwrap_or(f64::INFINITY)),
        Plain::Whole,
    )
}

impl Portable for Map {
    type Object = Plain;

    fn object(&self, state: &u32) -> Plain {
        node(self.label_json(state))
    }

    fn number(&self, cost: u128) -> Plain {
        number(&self.amount(cost))
    }
}

impl Portable for Tour<'_> {
    type Object = Plain;

    fn object(&self, state: &Self::State) -> Plain {
        node(self.label_json(state))
    }

    fn number(&self, cost: u128) -> Plain {
        number(&self.amount(cost))
    }
}

impl Portable for Tiles {
    type Object = Plain;

    fn object(&self, board: &Self::State) -> Plain {
        Plain::Tuple(board.tiles().iter().copied().map_into().collect())
    }

    fn number(&self, cost: u32) -> Plain {
        Plain::Whole(cost.into())
    }

    fn action(&self, step: Self::Action) -> Option<Plain> {
        Some(Plain::Text(step.to_string()))
    }
}

enum Kind {
    Map(Box<Map>),
    Tiles(Box<Tiles>),
}

pub(crate) enum Posed<'a> {
    Map(&'a Map),
    Tour(&'a Tour<'a>),
    Tiles(&'a Tiles),
}

/// Its lock is never held by a thread that waits for the GIL.
#[pyclass(frozen, module = "search_core._native")]
pub(crate) struct BuiltIn(Mutex<Kind>);

#[pymethods]
impl BuiltIn {
    /// Reads the problem of a command line, which is `pathfind`'s or `slide solve`'s.
    #[new]
    fn new(py: Python, words: Vec<OsString>) -> PyResult<Self> {
        let kind = py.detach(|| match words.first().is_some_and(|name| name == "slide") {
            true => parse::<slide::Cli>(words)?
                .tiles()
                .map(|tiles| Kind::Tiles(tiles.into()))
                .map_err(raise),
            false => parse::<pathfind::Cli>(words)?
                .map()
                .map(|map| Kind::Map(map.into()))
                .map_err(raise),
        });
        Ok(Self(Mutex::new(kind?)))
    }

    /// All that a search can ask of the state that is written so, or else of the start.
    fn look(&self, state: Option<&str>) -> PyResult<Look> {
        let look = match &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Kind::Map(map) if map.is_tour => Err(Error::bad_input(
                "a tour's states stay out of Python; say visit='any'",
            )),
            Kind::Map(map) => map
                .require_ends(state.is_none())
                .and_then(|()| look(&**map, state)),
            Kind::Tiles(tiles) => look(&**tiles, state),
        };
        look.map_err(raise)
    }
}

impl BuiltIn {
    pub(crate) fn pose<T>(
        &self,
        request: &Request,
        job: impl FnOnce(Posed) -> Result<T>,
    ) -> Result<T> {
        match &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Kind::Map(map) => job(map
                .pose(request)?
                .as_ref()
                .map_or(Posed::Map(map), Posed::Tour)),
            Kind::Tiles(tiles) => job(Posed::Tiles(tiles)),
        }
    }
}

#[derive(IntoPyObject)]
struct Look {
    state: Plain,
    is_goal: bool,
    h: Option<Plain>,
    /// Each action, state and cost.
    steps: Vec<(Plain, Plain, Plain)>,
}

fn look<P: Portable<Object = Plain>>(problem: &P, text: Option<&str>) -> Result<Look> {
    let states = text.map_or_else(
        || Ok(vec![problem.start()]),
        |text| problem.read_states(text),
    );
    let state = states.map_err(Error::bad_input)?.into_iter().exactly_one();
    let state = state.map_err(|_| Error::bad_input("expected one state"))?;
    let step = |(action, next, cost)| {
        let action = problem
            .action(action)
            .unwrap_or_else(|| problem.object(&next));
        (action, problem.object(&next), problem.number(cost))
    };
    let has_h = !matches!(problem.heuristic(), Heuristic::Missing(_));
    Ok(Look {
        state: problem.object(&state),
        is_goal: problem.is_goal(&state),
        h: has_h.then(|| problem.number(problem.estimate(&state))),
        steps: problem.successors(&state).map(step).collect(),
    })
}
