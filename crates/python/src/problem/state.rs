//! Any hashable Python value, as a state.

use std::hash::{Hash, Hasher};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::Fault;

const LONGEST_LABEL: usize = 200;

#[derive(Clone)]
pub(crate) struct State<'a, 'py> {
    pub(super) object: Bound<'py, PyAny>,
    /// Python works a tuple's out afresh each time.
    hash: isize,
    pub(super) fault: &'a Fault,
}

impl<'a, 'py> State<'a, 'py> {
    #[inline]
    pub(super) fn new(object: Bound<'py, PyAny>, fault: &'a Fault) -> PyResult<Self> {
        let hash = object.hash().map_err(|error| unhashable(&object, error))?;
        Ok(Self {
            object,
            hash,
            fault,
        })
    }
}

#[cold]
fn unhashable(object: &Bound<PyAny>, error: PyErr) -> PyErr {
    let py = object.py();
    // With a traceback, it is from a `__hash__` of the user's own.
    if !error.is_instance_of::<PyTypeError>(py) || error.traceback(py).is_some() {
        return error;
    }
    PyTypeError::new_err(format!(
        "a state must be hashable, and {} is not ({}); use a tuple for each list or array in it, \
         a frozenset for a set, and `frozen=True` for a dataclass",
        label(object).unwrap_or_default(),
        error.value(py),
    ))
}

impl PartialEq for State<'_, '_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let is_equal = || self.object.eq(&other.object);
        self.hash == other.hash
            && (self.object.is(&other.object) || self.fault.attempt(is_equal) == Some(true))
    }
}

impl Eq for State<'_, '_> {}

impl Hash for State<'_, '_> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

/// A value as `str` gives it, on one line that is fit for a terminal.
#[pyfunction]
pub(crate) fn label(object: &Bound<PyAny>) -> PyResult<String> {
    let text: Bound<PyString> = object.str()?;
    let mut text = text
        .to_string_lossy()
        .trim_end_matches('\n')
        .replace('\n', "/");
    if let Some((end, _)) = text.char_indices().nth(LONGEST_LABEL) {
        text.replace_range(end.., "…");
    }
    Ok(plain_text::printable(&text))
}
