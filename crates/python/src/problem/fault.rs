//! An exception on its way out of a search, which has no way to return one.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Once it holds an exception, no more of the user's code is called, and every search stops.
#[derive(Default)]
pub(crate) struct Fault {
    first: RefCell<Option<PyErr>>,
    has_failed: Cell<bool>,
    /// Whether a state's own `<` was used, which may be no order at all.
    pub(super) has_compared: Cell<bool>,
    pub(super) cancel: Arc<AtomicBool>,
}

impl Fault {
    /// Calls into Python, unless something has failed already.
    #[inline]
    pub(super) fn attempt<T>(&self, call: impl FnOnce() -> PyResult<T>) -> Option<T> {
        if self.has_failed.get() {
            return None;
        }
        call().map_err(|error| self.keep(error)).ok()
    }

    #[cold]
    fn keep(&self, error: PyErr) {
        self.first.borrow_mut().get_or_insert(error);
        self.has_failed.set(true);
        self.cancel.store(true, Relaxed);
    }

    /// Lets a new search run, unless something has failed.
    pub(super) fn rearm(&self) {
        self.cancel.store(self.has_failed.get(), Relaxed);
    }

    /// Does some work, whose result is worthless if anything in it failed.
    pub(crate) fn guard<T>(&self, work: impl FnOnce() -> T) -> PyResult<T> {
        match (catch_unwind(AssertUnwindSafe(work)), self.first.take()) {
            (_, Some(error)) => Err(error),
            (Ok(result), None) => Ok(result),
            // The standard library's sorts may give up on an order that contradicts itself.
            (Err(_), None) if self.has_compared.get() => Err(PyValueError::new_err(
                "`<` puts the states in no one order; mend __lt__, or say order='listed', ties='oldest'",
            )),
            (Err(cause), None) => resume_unwind(cause),
        }
    }
}
