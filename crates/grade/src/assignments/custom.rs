//! An instructor's own assignment: a [`manifest`] of tasks, and the [`key`] that marks them.

mod cases;
mod key;
mod manifest;
mod references;
mod search;
mod spec;
mod table;

use std::path::Path;
use std::time::Duration;

use solver_cli::Result;

pub(crate) use self::key::AnswerKey;
pub(crate) use self::manifest::Manifest;
use super::checks::{heuristic, problem};
use super::definition::Assignment;
use crate::finding::Kinds;

/// The kinds of finding that a custom assignment can have.
pub(crate) const KINDS: &[Kinds] = &[
    problem::KINDS,
    heuristic::KINDS,
    search::KINDS,
    cases::KINDS,
];

/// `path` is the assignment's folder, or the TOML file in it.
pub(crate) fn read(path: &Path) -> Result<Assignment> {
    Manifest::read(path).map(assignment)
}

pub(crate) fn assignment(manifest: Manifest) -> Assignment {
    Assignment {
        name: "custom",
        title: manifest.title.clone(),
        tasks: manifest
            .tasks
            .iter()
            .map(|spec| spec.task.clone())
            .collect(),
        layout: manifest.layout(),
        time_limit: Duration::from_secs(10),
        commands: manifest.commands(),
        answers: Some(manifest.folder.clone()),
        key: Box::new(move |sandbox, seed| Ok(Box::new(AnswerKey::new(&manifest, sandbox, seed)?))),
    }
}
