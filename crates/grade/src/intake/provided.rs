//! A course's own files, which are laid over each copy of a submission.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::{Itertools, izip};

use super::tree;
use super::walk::{slashed, walk};

const MOST_MIB: u64 = 16;

#[derive(Clone, Default)]
pub(crate) struct Provided {
    folder: PathBuf,
    /// Within the folder, and so within a submission.
    paths: Vec<String>,
    /// The files of which a student's own copy wins.
    pub(crate) may_change: Vec<String>,
}

impl Provided {
    /// Nothing is provided if there is no such folder.
    pub(crate) fn read(folder: PathBuf) -> Result<Self, String> {
        let entries = folder.is_dir().then(|| walk(&folder)).into_iter().flatten();
        let files = entries.map(|entry| entry.into_path());
        let files = files.filter(|path| path.is_file()).collect_vec();
        let bytes: u64 = files
            .iter()
            .flat_map(fs::metadata)
            .map(|file| file.len())
            .sum();
        if bytes > MOST_MIB << 20 {
            return Err(format!(
                "provided/ holds more than {MOST_MIB} MiB; leave out what marking doesn't need"
            ));
        }
        let paths = files.iter().flat_map(|path| path.strip_prefix(&folder));
        Ok(Self {
            paths: paths.map(slashed).collect(),
            folder,
            may_change: Vec::new(),
        })
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.paths.iter().any(|provided| provided == path)
    }

    /// Puts the files around the one that stands for `wanted`, which is at `found` in the `copy`.
    /// Gives those that took the place of a different one.
    pub(crate) fn lay_over(
        &self,
        copy: &Path,
        wanted: &str,
        found: &Path,
    ) -> io::Result<Vec<&str>> {
        let mut replaced = Vec::new();
        for path in &self.paths {
            // A student may have nested their work more deeply than was asked, or less.
            let mut folders = izip!(Path::new(wanted).ancestors(), found.ancestors()).skip(1);
            let Some(place) = folders.find_map(|(asked, actual)| {
                Some(
                    copy.join(actual)
                        .join(Path::new(path).strip_prefix(asked).ok()?),
                )
            }) else {
                continue;
            };
            let source = self.folder.join(path);
            if place.is_file() {
                if self.may_change.contains(path) {
                    continue;
                }
                replaced.extend((lines(&place)? != lines(&source)?).then_some(path.as_str()));
            }
            make_room(&place)?;
            fs::copy(source, place)?;
        }
        Ok(replaced)
    }
}

/// A file's lines, however it was saved.
fn lines(path: &Path) -> io::Result<Vec<String>> {
    let text = tree::text(path, MOST_MIB << 20)?;
    Ok(text
        .trim_end()
        .lines()
        .map(|line| line.trim_end().to_owned())
        .collect())
}

/// Removes whatever of the student's is at `place`, or in the way to it.
fn make_room(place: &Path) -> io::Result<()> {
    if place.is_dir() {
        fs::remove_dir_all(place)?;
    }
    (place.ancestors().filter(|path| path.is_file())).try_for_each(fs::remove_file)?;
    fs::create_dir_all(place.parent().unwrap_or(place))
}
