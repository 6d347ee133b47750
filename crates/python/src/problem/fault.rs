//! An exception on its way out of a search, which has no way to return one.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind, set_hook, take_hook};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

thread_local! {
    /// Whether this search has used a state's own `<`, which may be no order at all.
    pub(super) static HAS_COMPARED: Cell<bool> = const { Cell::new(false) };
}

/// The standard library's sorts may give up on an order that contradicts itself. That is the user's
/// to mend, and [`Fault::guard`] says so in its own words.
pub(crate) fn hush_failed_sorts() {
    let usual = take_hook();
    set_hook(Box::new(move |panic| {
        if !HAS_COMPARED.get() {
            usual(panic);
        }
    }));
}

/// Once it holds an exception, no more of the user's code is called, and every search stops.
#[derive(Default)]
pub(crate) struct Fault {
    first: RefCell<Option<PyErr>>,
    has_failed: Cell<bool>,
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
        // The user's functions may run a search within a search.
        let outer = HAS_COMPARED.replace(false);
        let result = catch_unwind(AssertUnwindSafe(work));
        let has_compared = HAS_COMPARED.replace(outer);
        match (result, self.first.take()) {
            (_, Some(error)) => Err(error),
            (Ok(result), None) => Ok(result),
            (Err(_), None) if has_compared => Err(PyValueError::new_err(
                "`<` puts the states in no one order; mend __lt__, or say order='listed', ties='oldest'",
            )),
            (Err(cause), None) => resume_unwind(cause),
        }
    }
}
