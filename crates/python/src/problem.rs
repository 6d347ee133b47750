//! A `search_core.Problem`, whose functions are in Python, as a problem for any job.

mod fault;
mod name;
mod state;
mod steps;

use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::Relaxed;

use course::{Answer, Exercise, Heuristic, Homework, Rules, States, Ties};
use itertools::Itertools;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use replay::Notation;
use search_core::{Cost, FloatCost, Limits, Problem};
use serde_json::{Value, json};
use solver_cli::LimitArgs;

use crate::job::Portable;
pub(crate) use fault::{Fault, hush_failed_sorts};
use name::Name;
use state::State;
pub(crate) use state::label;
use steps::{Action, LARGEST_WHOLE, Reader, Step, amount};

const MOST_STATES: u64 = 2_000_000;
/// Ties by path keep a copy of it with each node.
const MOST_PATHS: u64 = 200_000;
/// Of states over a kilobyte each, as those of an endless space may grow to be.
const MOST_BYTES: usize = 1 << 31;
const STEPS_BETWEEN_LOOKS: usize = 256;

pub(crate) struct UsersProblem<'a, 'py> {
    problem: Bound<'py, PyAny>,
    fault: &'a Fault,
    start: State<'a, 'py>,
    successors: Bound<'py, PyAny>,
    is_goal: Bound<'py, PyAny>,
    h: Option<Bound<'py, PyAny>>,
    /// There are none unless it has predecessors too.
    goals: Vec<State<'a, 'py>>,
    /// The states for `--expect`, if they did not come as text.
    order: Option<Vec<Bound<'py, PyAny>>>,
    reader: Reader<'py>,
    name_bytes: RefCell<Vec<u8>>,
    /// The expansions of this search, and the bytes that its states may still take.
    work: Cell<(usize, usize)>,
    /// The states that went into a report as their places here. Without it, they go as labels.
    lent: Option<RefCell<Vec<Bound<'py, PyAny>>>>,
    is_template: Cell<bool>,
}

impl<'a, 'py> UsersProblem<'a, 'py> {
    pub(crate) fn new(
        problem: &Bound<'py, PyAny>,
        order: Option<Vec<Bound<'py, PyAny>>>,
        fault: &'a Fault,
    ) -> PyResult<Self> {
        let given = |name| {
            problem
                .getattr(name)
                .map(|value| Some(value).filter(|value| !value.is_none()))
        };
        let goals = given("predecessors")?.and(given("goals")?);
        Ok(Self {
            problem: problem.clone(),
            fault,
            start: State::new(problem.getattr("start")?, fault)?,
            successors: problem.getattr("successors")?,
            is_goal: problem.getattr("is_goal")?,
            h: given("h")?,
            goals: goals.map_or(Ok(Vec::new()), |goals| states(&goals, fault))?,
            order,
            reader: Reader::new(problem.getattr("_parts")?),
            name_bytes: RefCell::default(),
            work: Cell::new((0, usize::MAX)),
            lent: None,
            is_template: Cell::new(false),
        })
    }

    /// Has its reports give the states themselves.
    pub(crate) fn lending(self) -> Self {
        Self {
            lent: Some(RefCell::default()),
            ..self
        }
    }

    fn lend(&self, state: &State<'a, 'py>) -> Option<usize> {
        let mut lent = self.lent.as_ref()?.borrow_mut();
        lent.push(state.object.clone());
        Some(lent.len() - 1)
    }

    #[inline]
    fn steps(
        &self,
        function: &Bound<'py, PyAny>,
        state: &State<'a, 'py>,
    ) -> PyResult<Vec<Step<'a, 'py>>> {
        let steps = self
            .reader
            .steps(state, function.call1((&state.object,))?)?;
        let (count, mut room) = self.work.get();
        if count % STEPS_BETWEEN_LOOKS == STEPS_BETWEEN_LOOKS - 1 {
            // Functions that are written in C hear no Ctrl-C.
            function.py().check_signals()?;
            if let Ok(size @ 1024..) = state
                .object
                .call_method0("__sizeof__")
                .and_then(|size| size.extract::<usize>())
            {
                room = room.saturating_sub(size.saturating_mul(STEPS_BETWEEN_LOOKS * steps.len()));
                self.fault.cancel.fetch_or(room == 0, Relaxed);
            }
        }
        self.work.set((count + 1, room));
        Ok(steps)
    }
}

fn states<'a, 'py>(objects: &Bound<'py, PyAny>, fault: &'a Fault) -> PyResult<Vec<State<'a, 'py>>> {
    objects
        .try_iter()?
        .map(|object| State::new(object?, fault))
        .collect()
}

impl<'a, 'py> Problem for UsersProblem<'a, 'py> {
    type State = State<'a, 'py>;
    type Action = Action;
    type Cost = FloatCost;

    fn start(&self) -> Self::State {
        self.start.clone()
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        self.fault
            .attempt(|| self.is_goal.call1((&state.object,))?.is_truthy())
            == Some(true)
    }

    #[inline]
    fn successors(&self, state: &Self::State) -> impl Iterator<Item = Step<'a, 'py>> {
        self.fault
            .attempt(|| self.steps(&self.successors, state))
            .unwrap_or_default()
            .into_iter()
    }
}

impl<'a, 'py> Exercise for UsersProblem<'a, 'py> {
    type Name = Name<'a, 'py>;

    fn name(&self, state: &Self::State) -> Self::Name {
        Name::of(state, &mut self.name_bytes.borrow_mut())
    }

    #[inline]
    fn estimate(&self, state: &Self::State) -> FloatCost {
        let owner = || format!("the h of {}", self.label(state));
        let estimate = |h: &Bound<PyAny>| {
            self.fault
                .attempt(|| amount(&h.call1((&state.object,))?, owner))
        };
        self.h
            .as_ref()
            .and_then(estimate)
            .map_or(Cost::ZERO, |(h, _)| h)
    }

    fn goals(&self) -> Vec<Self::State> {
        self.goals.clone()
    }

    fn predecessors(&self, state: &Self::State) -> impl Iterator<Item = Step<'a, 'py>> {
        let steps = self
            .fault
            .attempt(|| self.steps(&self.problem.getattr("predecessors")?, state));
        steps.unwrap_or_default().into_iter()
    }
}

impl Homework for UsersProblem<'_, '_> {
    const CANCELLED: &'static str = "the states take more than the limit of 2 GB: they may be growing without end; \
        to search further, give a --state-limit";

    fn label(&self, state: &Self::State) -> String {
        match self.is_template.get().then(|| self.lend(state)).flatten() {
            Some(place) => format!("{{{place}}}"),
            None => self
                .fault
                .attempt(|| label(&state.object))
                .unwrap_or_default(),
        }
    }

    fn read_states(&self, text: &str) -> Result<Vec<Self::State>, String> {
        let order = self.fault.attempt(|| match &self.order {
            Some(order) => order
                .iter()
                .map(|object| State::new(object.clone(), self.fault))
                .collect(),
            None => states(&self.problem.call_method1("_read", (text,))?, self.fault),
        });
        order
            .filter(|order| !order.is_empty())
            .ok_or("expected states in order".to_owned())
    }

    /// A state that is no literal can be typed only as its label.
    fn is_meant(&self, state: &Self::State, typed: &Self::State) -> bool {
        let bare = |state| self.label(state).replace(' ', "");
        state == typed
            || (self.order.is_none()
                && !state.object.is_instance_of::<PyString>()
                && bare(state) == bare(typed))
    }

    fn label_json(&self, state: &Self::State) -> Value {
        self.lend(state).map_or_else(
            || self.label(state).into(),
            |place| json!({ "$state": place }),
        )
    }

    /// To 12 digits, so that 0.1 + 0.2 is 0.3.
    fn amount(&self, cost: FloatCost) -> String {
        match cost.get() {
            f64::MAX => "inf".to_owned(),
            whole if whole.fract() == 0.0 => whole.to_string(),
            number => format!("{number:.11e}")
                .parse()
                .unwrap_or(number)
                .to_string(),
        }
    }

    fn ends(&self) -> String {
        match &self.goals[..] {
            [] => format!("from {}", self.label(&self.start)),
            goals => format!(
                "from {} to {}",
                self.label(&self.start),
                States(self, goals).joined(" or ", 5)
            ),
        }
    }

    fn heuristic(&self) -> Heuristic {
        match self.h {
            Some(_) => Heuristic::Given,
            None => Heuristic::Missing("give the problem a function `h`"),
        }
    }

    fn limits(&self, args: &LimitArgs, rules: Option<&Rules>) -> Limits {
        self.fault.rearm();
        self.work
            .set((0, args.state_limit.map_or(MOST_BYTES, |_| usize::MAX)));
        let most = rules.map_or(MOST_STATES, |rules| match rules.ties {
            Ties::Path => MOST_PATHS,
            _ => rules.state_limit().min(MOST_STATES),
        });
        args.limits(most).cancel_on(self.fault.cancel.clone())
    }

    fn roots(&self) -> Vec<Self::State> {
        let all = self
            .fault
            .attempt(|| states(&self.problem.getattr("_states")?, self.fault));
        all.into_iter()
            .flatten()
            .chain([self.start()])
            .unique()
            .collect()
    }

    fn notation(&self) -> Notation<'_, Self::State, Action, FloatCost> {
        let words = |action| {
            self.fault.attempt(|| {
                self.reader
                    .action(action)
                    .map(|action| label(&action))
                    .transpose()
            })
        };
        Notation::named(
            |state| self.label(state),
            move |action| words(action).flatten().unwrap_or_default(),
        )
    }
}

impl<'py> Portable for UsersProblem<'_, 'py> {
    type Object = Bound<'py, PyAny>;

    fn object(&self, state: &Self::State) -> Self::Object {
        state.object.clone()
    }

    fn number(&self, cost: FloatCost) -> Self::Object {
        let py = self.problem.py();
        let number = self.fault.attempt(|| match (self.reader.is_whole.get(), cost.get()) {
            (true, LARGEST_WHOLE..) => Err(PyOverflowError::new_err("the path costs 2**53 or more, where sums are not exact; use a larger unit, or floats")),
            (true, whole) => (whole as u64).into_bound_py_any(py),
            (false, number) => number.into_bound_py_any(py),
        });
        number.unwrap_or_else(|| py.None().into_bound(py))
    }

    fn action(&self, action: Action) -> Option<Self::Object> {
        self.reader.action(action)
    }

    /// Few answers are ever printed, and `str` on a thousand states takes as long as a small search.
    fn template(&self, answer: &Answer<Self>) -> (String, Option<Vec<Self::Object>>) {
        self.is_template.set(true);
        let text = answer.to_string();
        self.is_template.set(false);
        (text, Some(self.lent()))
    }

    fn lent(&self) -> Vec<Self::Object> {
        self.lent.as_ref().map(RefCell::take).unwrap_or_default()
    }
}
