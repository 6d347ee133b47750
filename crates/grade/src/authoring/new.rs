//! `grade new`: an assignment to start from.

use std::fs;
use std::path::PathBuf;

use clap::ValueHint;
use itertools::Itertools;
use solver_cli::{Error, Result, note, write_whole};

/// The files of a folder of `templates/`. `assignment.toml` comes last, when the rest is there.
macro_rules! template {
    ($folder:literal: $($name:literal),*) => {
        template!(@ $folder: $($name,)* "assignment.toml")
    };
    (@ $folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../templates/", $folder, "/", $name)))),*]
    };
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Course {
    /// Berkeley's project 1: four searches, the corners problem and two heuristics
    Cs188,
    /// Harvard's degrees of separation
    Cs50Degrees,
    /// A problem, a heuristic and four searches, in the style of aima-python
    Aima,
}

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Flags {
    /// The folder to write it in
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// Mark this course's assignment, as its handout sets it [default: an example of our own]
    #[arg(long, value_name = "COURSE")]
    like: Option<Course>,
}

/// Its files, and the course's own files that it needs.
fn template(
    course: Option<Course>,
) -> (
    &'static [(&'static str, &'static str)],
    Option<&'static str>,
) {
    match course {
        None => (
            template!("example": "key/pancakes.py", "key/search.py", "starter/pancakes.py", "starter/search.py"),
            None,
        ),
        Some(Course::Cs188) => (
            template!("cs188": "key/search.py", "key/searchAgents.py", "key/search_adapter.py", "key/corners_adapter.py", "key/food_adapter.py"),
            Some("util.py, and for the last three tasks game.py, layout.py and pacman.py"),
        ),
        Some(Course::Cs50Degrees) => (
            template!("cs50-degrees": "key/degrees.py", "key/adapter.py"),
            Some("util.py"),
        ),
        Some(Course::Aima) => (
            template!("aima": "key/homework.py", "key/problem_adapter.py", "key/search_adapter.py"),
            Some("search.py and utils.py, if students import them"),
        ),
    }
}

pub(crate) fn new(Flags { folder, like }: &Flags) -> Result<()> {
    let (files, to_provide) = template(*like);
    let files = files
        .iter()
        .map(|(name, text)| (folder.join(name), text))
        .collect_vec();
    if let Some((path, _)) = files.iter().rfind(|file| file.0.symlink_metadata().is_ok()) {
        return Err(Error::bad_input(format!(
            "{} already exists, so nothing was written; name a new folder",
            path.display()
        )));
    }
    let provided = folder.join("provided");
    let parents = files.iter().filter_map(|(path, _)| path.parent());
    for parent in parents.chain(to_provide.map(|_| &*provided)) {
        fs::create_dir_all(parent).map_err(|error| {
            Error::bad_input(format!("cannot create {}: {error}", parent.display()))
        })?;
    }
    for (path, text) in &files {
        write_whole(path, text.as_bytes())?;
    }
    let next = match to_provide {
        Some(names) => format!("Copy into {} the course's {names}", provided.display()),
        None => "Make it your own; the students' files are in starter/".to_owned(),
    };
    note(format!(
        "wrote {}, with a reference in key/\n{next}\nThen try it with: grade check {}",
        folder.join("assignment.toml").display(),
        folder.display()
    ));
    Ok(())
}
