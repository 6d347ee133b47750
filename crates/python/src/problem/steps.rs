//! From what the user's functions return to states, actions and costs.

use std::cell::{Cell, RefCell};

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyTuple, PyType};
use search_core::{Cost, FloatCost};

use super::{State, label};
use crate::job::LimitError;

/// Costs add up as floats, which hold every whole number below this.
pub(super) const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;
/// Of one state. A generator may never end.
const MOST_SUCCESSORS: usize = 5_000_000;

/// An action's place among those seen, if the problem has actions.
pub(super) type Action = Option<u32>;
pub(super) type Step<'a, 'py> = (Action, State<'a, 'py>, FloatCost);

pub(super) struct Reader<'py> {
    /// `Problem._parts`, which tells from a successor how many parts each has.
    count_parts: Bound<'py, PyAny>,
    /// That number, or 0 until it is known.
    parts: Cell<usize>,
    /// The class of what was last returned, and whether that is a mapping.
    class: RefCell<(Bound<'py, PyType>, bool)>,
    actions: RefCell<Vec<Bound<'py, PyAny>>>,
    /// The places of those that can be hashed, so that each is kept once.
    places: Bound<'py, PyDict>,
    /// Whether every cost so far was an `int`.
    pub(super) is_whole: Cell<bool>,
}

impl<'py> Reader<'py> {
    pub(super) fn new(count_parts: Bound<'py, PyAny>) -> Self {
        let py = count_parts.py();
        Self {
            count_parts,
            parts: Cell::new(0),
            class: RefCell::new((py.get_type::<PyList>(), false)),
            actions: RefCell::default(),
            places: PyDict::new(py),
            is_whole: Cell::new(true),
        }
    }

    #[inline]
    pub(super) fn steps<'a>(
        &self,
        from: &State<'a, 'py>,
        returned: Bound<'py, PyAny>,
    ) -> PyResult<Vec<Step<'a, 'py>>> {
        let mut steps = Vec::with_capacity(4);
        if let Ok(list) = returned.cast_exact::<PyList>() {
            for item in list {
                steps.extend(self.step(from, item)?);
            }
            return Ok(steps);
        }
        if !self.class.borrow().0.is(returned.get_type()) {
            self.class.replace((
                returned.get_type(),
                returned.hasattr(intern!(returned.py(), "items"))?,
            ));
        }
        let is_mapping = self.class.borrow().1;
        let items = if is_mapping {
            returned.call_method0("items")?
        } else {
            returned
        };
        let items = items.try_iter().map_err(|error| {
            let (from, items) = (shown(&from.object), shown(&items));
            or_own(error, || format!("the successors of {from} are {items}; return a list, which is [] if there are none"))
        })?;
        for (count, item) in items.enumerate() {
            if count == MOST_SUCCESSORS {
                return Err(LimitError::new_err(format!(
                    "{} has more than the limit of 5,000,000 successors",
                    shown(&from.object)
                )));
            }
            steps.extend(self.step(from, item?)?);
        }
        Ok(steps)
    }

    /// An infinite cost is no step.
    #[inline]
    fn step<'a>(
        &self,
        from: &State<'a, 'py>,
        item: Bound<'py, PyAny>,
    ) -> PyResult<Option<Step<'a, 'py>>> {
        if self.parts.get() == 0 {
            self.parts.set(self.count_parts.call1((&item,))?.extract()?);
        }
        let parts = self.parts.get();
        if parts == 1 {
            // A plain state must not give way to tuples with costs.
            if item.is_exact_instance_of::<PyTuple>() && !from.object.is_instance_of::<PyTuple>() {
                self.count_parts.call1((&item, parts))?;
            }
            return Ok(Some((
                None,
                State::new(item, from.fault)?,
                FloatCost::new(1.0).unwrap_or(Cost::ZERO),
            )));
        }
        let tuple = match item.cast_into::<PyTuple>() {
            Ok(tuple) if tuple.len() == parts => tuple,
            other => {
                let item = other.map_or_else(|error| error.into_inner(), Bound::into_any);
                self.count_parts.call1((&item, parts))?;
                item.py()
                    .get_type::<PyTuple>()
                    .call1((item,))?
                    .cast_into()?
            }
        };
        let (state, cost) = (
            tuple.get_item(parts - 2)?,
            tuple.get_borrowed_item(parts - 1)?,
        );
        let owner = || format!("the cost from {} to {}", shown(&from.object), shown(&state));
        let (cost, is_whole) = amount(&cost, owner)?;
        if cost == FloatCost::MAX {
            return Ok(None);
        }
        self.is_whole.set(self.is_whole.get() && is_whole);
        let action = (parts == 3)
            .then(|| Ok::<_, PyErr>(self.place(tuple.get_item(0)?)))
            .transpose()?;
        Ok(Some((action, State::new(state, from.fault)?, cost)))
    }

    fn place(&self, action: Bound<'py, PyAny>) -> u32 {
        if let Ok(Some(Ok(place))) = self
            .places
            .get_item(&action)
            .map(|place| place.map(|place| place.extract()))
        {
            return place;
        }
        let place = self.actions.borrow().len() as u32;
        // One that can't be hashed is kept each time.
        drop(self.places.set_item(&action, place));
        self.actions.borrow_mut().push(action);
        place
    }

    pub(super) fn action(&self, action: Action) -> Option<Bound<'py, PyAny>> {
        Some(self.actions.borrow()[action? as usize].clone())
    }
}

/// A cost or an estimate, with infinity as the largest cost, and whether it is an `int`.
#[inline]
pub(super) fn amount(
    value: &Bound<PyAny>,
    owner: impl Fn() -> String,
) -> PyResult<(FloatCost, bool)> {
    let refusal = |fault: &str| format!("{} is {}, {fault}", owner(), shown(value));
    let whole = (!value.is_exact_instance_of::<PyFloat>())
        .then(|| value.extract::<i64>().ok())
        .flatten();
    let number = match whole {
        Some(whole) => whole as f64,
        None => value
            .extract()
            .map_err(|error| or_own(error, || refusal("which is no number")))?,
    };
    match FloatCost::new(number) {
        Ok(cost) => Ok((cost, whole.is_some() || value.is_instance_of::<PyInt>())),
        Err(_) if number == f64::INFINITY => Ok((Cost::MAX, false)),
        Err(_) => Err(PyValueError::new_err(refusal(
            "but it must be zero or more",
        ))),
    }
}

/// Our own words for an error that Python raised, unless it came from the user's code.
#[cold]
fn or_own(error: PyErr, words: impl FnOnce() -> String) -> PyErr {
    match Python::attach(|py| error.traceback(py).is_some()) {
        true => error,
        false => PyTypeError::new_err(words()),
    }
}

fn shown(value: &Bound<PyAny>) -> String {
    value
        .repr()
        .and_then(|text| label(&text))
        .unwrap_or_default()
}
