//! `search_core._native`: the commands, and `course`'s jobs on a problem in Python.
//!
//! The package beside it, `search_core/`, turns keywords into flags and each style of problem into
//! one. Searches, readers and reports are the commands' own.

#![cfg(feature = "module")]

mod built_in;
mod commands;
mod grid;
mod job;
mod problem;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::built_in::BuiltIn;
    #[pymodule_export]
    use crate::commands::{run_command, run_script};
    #[pymodule_export]
    use crate::grid::{Grid, Route};
    #[pymodule_export]
    use crate::job::{LimitError, run_job, save_page};
    #[pymodule_export]
    use crate::problem::label;

    #[pymodule_init]
    fn init(_module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        crate::problem::hush_failed_sorts();
        Ok(())
    }
}
