//! Runs an instructor's own files, each from a copy that no student's code can come across.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use solver_cli::{Error, Result};

use super::manifest::Manifest;
use super::spec::{Reference, Spec};
use crate::intake::{Layout, Snapshot, Wanted};
use crate::sandbox::{Entry, Program, Sandbox};

pub(super) struct KeyCopy {
    files: Snapshot,
    pub(super) path: PathBuf,
}

impl KeyCopy {
    pub(super) fn program<'a>(&'a self, sandbox: &'a Sandbox) -> Program<'a> {
        Program::new(&self.files, &self.path, sandbox)
    }
}

/// The instructor's side of one task.
#[derive(Clone, Copy)]
pub(super) struct References<'a> {
    pub(super) manifest: &'a Manifest,
    pub(super) spec: &'a Spec,
    pub(super) sandbox: &'a Sandbox,
}

impl References<'_> {
    /// Runs a reference as a submission is run. An error gets the line that names it.
    pub(super) fn run<T>(
        &self,
        reference: &Reference,
        work: impl FnOnce(Program) -> Result<T>,
    ) -> Result<T> {
        let entry = self.spec.entry();
        let copy = self.copy(reference)?;
        if entry == Entry::Command {
            let name = self.spec.file.rsplit('/').next().unwrap_or_default();
            let reference = copy.files.folder().join(&copy.path);
            fs::rename(&reference, reference.with_file_name(name))?;
        }
        work(Program {
            entry,
            ..copy.program(self.sandbox)
        })
        .map_err(|error| self.at(reference.line, error))
    }

    /// For a task with no reference: runs a file whose functions are still to be written.
    pub(super) fn run_stub<T>(&self, work: impl FnOnce(Program) -> Result<T>) -> Result<T> {
        let copy = KeyCopy {
            files: Snapshot::empty()?,
            path: "stub.py".into(),
        };
        let stub = |name| format!("def {name}(*_):\n    raise NotImplementedError\n");
        let stubs: String = self.spec.kind.functions().into_iter().map(stub).collect();
        fs::write(copy.files.folder().join(&copy.path), stubs)?;
        self.provide(&copy)?;
        let entry = self.spec.entry();
        work(Program {
            entry,
            ..copy.program(self.sandbox)
        })
        .map_err(|error| self.at(self.spec.line, error))
    }

    pub(super) fn copy(&self, reference: &Reference) -> Result<KeyCopy> {
        let layout = Layout {
            files: vec![Wanted::new(&reference.value, &[])],
        };
        let cannot_copy = |error: io::Error| {
            self.at(
                reference.line,
                format!("cannot copy the reference: {error}"),
            )
        };
        let mut files = Snapshot::take(&self.manifest.folder, &layout).map_err(cannot_copy)?;
        files.is_key = true;
        // By its own path, since the likeliest file of its name might be the starter's.
        let path = Path::new(&reference.value).to_owned();
        if !files.folder().join(&path).is_file() {
            let cause = "the reference must be readable, and in no hidden or linked folder";
            return Err(self.at(reference.line, cause));
        }
        let copy = KeyCopy { files, path };
        self.provide(&copy).map_err(cannot_copy)?;
        Ok(copy)
    }

    fn provide(&self, KeyCopy { files, path }: &KeyCopy) -> io::Result<()> {
        let provided = &self.manifest.provided;
        provided
            .lay_over(files.folder(), &self.spec.file, path)
            .map(drop)
    }

    pub(super) fn at(&self, line: usize, cause: impl std::fmt::Display) -> Error {
        self.manifest.source.error_at(line, cause).into()
    }
}
