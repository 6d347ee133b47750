//! The files that a command writes: checked before the work, and written whole after it.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{Error, Result, platform};

/// More links in a row than this go round in a circle.
const MOST_LINKS: usize = 40;

/// What a command is about to read and write.
///
/// ```
/// use std::path::Path;
///
/// let (input, page) = (Path::new("Cargo.toml"), Path::new("./Cargo.toml"));
/// let files = solver_cli::Files::new().reads([input]).writes("--html", [page]);
/// assert!(files.check().unwrap_err().to_string().contains("it is an input"));
/// ```
#[derive(Debug, Default)]
#[must_use]
pub struct Files {
    inputs: Vec<PathBuf>,
    /// Each with the flag that named it.
    outputs: Vec<(&'static str, PathBuf)>,
    new_folders: Vec<PathBuf>,
}

impl Files {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds inputs, where `-` is standard input. An `Option` will do for the list.
    pub fn reads(mut self, paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        self.inputs.extend(paths.into_iter().map(Into::into));
        self
    }

    /// Adds the outputs that a flag asks for.
    pub fn writes(
        mut self,
        flag: &'static str,
        paths: impl IntoIterator<Item: Into<PathBuf>>,
    ) -> Self {
        let outputs = paths.into_iter().map(|path| (flag, path.into()));
        self.outputs.extend(outputs);
        self
    }

    /// Adds folders that the command will make, with their parents, if they are missing.
    pub fn makes(mut self, folders: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let folders = folders.into_iter().map(|folder| resolved(folder.as_ref()));
        self.new_folders.extend(folders);
        self
    }

    /// Makes sure that each output can be written, and replaces neither an input nor another
    /// output, under any of its names. It leaves no file behind.
    pub fn check(&self) -> Result<()> {
        if platform::page().is_some() {
            return Ok(());
        }
        let mut taken = HashMap::new();
        for (flag, path) in &self.outputs {
            let checked = match fs::metadata(path) {
                Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
                // A device or a pipe holds nothing to lose, and opening one may block.
                Ok(old) if !old.is_file() => Ok(()),
                _ => match taken.insert(identity(path), flag) {
                    Some(other) => Err(clash(format_args!("{other} writes it too"))),
                    None => self.check_one(path),
                },
            };
            checked.map_err(|error| cannot_write(path, error))?;
        }
        Ok(())
    }

    fn check_one(&self, path: &Path) -> io::Result<()> {
        if let Some(old) = handle(path) {
            let is_old = |other: Option<Handle>| other.as_ref() == Some(&old);
            let read = |input: &PathBuf| match input == Path::new("-") {
                true => Handle::stdin().ok(),
                false => handle(input),
            };
            if self.inputs.iter().map(read).any(is_old) {
                return Err(clash("it is an input"));
            }
            if is_old(Handle::stdout().ok()) {
                return Err(clash("standard output goes there too"));
            }
        }
        let path = resolved(path);
        if self.new_folders.iter().any(|new| new.starts_with(&path)) {
            return Err(clash("it is to be a folder"));
        }
        if path.exists() {
            // A rename would take no notice of the file's own protection.
            File::options().append(true).open(&path)?;
        }
        let is_made_later = |folder: &&Path| {
            !folder.exists() && self.new_folders.iter().any(|new| new.starts_with(folder))
        };
        let folder = path.ancestors().skip(1).find(|up| !is_made_later(up));
        // One byte is enough to find a full disk.
        draft_in(folder.unwrap_or(&path))?.write_all(b"\n")
    }
}

fn clash(cause: impl Display) -> io::Error {
    io::Error::other(format!("{cause}; name another file"))
}

fn cannot_write(path: &Path, error: io::Error) -> Error {
    Error::bad_input(format!("cannot write {}: {error}", path.display()))
}

fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// What two names of one file have in common, whether or not it exists yet.
fn identity(path: &Path) -> PathBuf {
    match cfg!(any(windows, target_os = "macos")) {
        true => resolved(path).to_string_lossy().to_lowercase().into(),
        false => resolved(path),
    }
}

/// The absolute path with no links in it, even if its last parts don't exist yet.
fn resolved(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => break,
        }
    }
    let join_rest = |known: &Path| {
        let mut real = fs::canonicalize(known).ok()?;
        real.extend(path.strip_prefix(known).ok()?);
        Some(real)
    };
    path.ancestors().find_map(join_rest).unwrap_or(path)
}

/// Writes a file whole or not at all: a failure leaves any older file as it was.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    if let Some(page) = platform::page() {
        (page.append)(&path.to_string_lossy(), contents);
        return Ok(());
    }
    replace(path, contents).map_err(|error| cannot_write(path, error))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A rename would replace the device or pipe itself.
        return fs::write(path, contents);
    }
    // Write through a link, to the file that it names.
    let path = resolved(path);
    let mut draft = draft_in(path.parent().unwrap_or(&path))?;
    draft.write_all(contents)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path)?;
    Ok(())
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    if folder.is_file() {
        let cause = format!("{} is no folder: it is a file", folder.display());
        return Err(io::Error::other(cause));
    }
    if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    // Opened as an ordinary file, so that it gets ordinary permissions.
    tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        write_whole(&path, b"first").unwrap();
        Files::new().writes("--out", [&path]).check().unwrap();
        write_whole(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_missing_folder_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_whole(&folder.path().join("no/out.txt"), b"").unwrap_err();
        assert!(error.to_string().ends_with("its folder does not exist"));
    }

    #[test]
    #[cfg(unix)]
    fn a_clash_is_found_under_any_name() {
        use std::os::unix::fs::symlink;

        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("input"), "data").unwrap();
        fs::create_dir(at("sub")).unwrap();
        fs::hard_link(at("input"), at("hard")).unwrap();
        symlink("input", at("soft")).unwrap();
        symlink("plot", at("dangling")).unwrap();
        symlink(".", at("here")).unwrap();
        let check = |page: &str| {
            let files = Files::new().reads([at("input")]).makes([at("new/notes")]);
            let files = files.writes("--plot", [at("plot")]);
            files.writes("--html", [at(page)]).check()
        };
        for (pages, cause) in [
            ("input hard soft sub/../input here/input", "it is an input"),
            (
                "plot dangling sub/../plot here/plot",
                "--plot writes it too",
            ),
            ("sub", "it is a folder"),
            ("new new/notes", "it is to be a folder"),
            ("other/page new/other/page", "its folder does not exist"),
            ("input/page", "input is no folder"),
        ] {
            for page in pages.split(' ') {
                let refusal = check(page).unwrap_err().to_string();
                assert!(refusal.contains(cause), "{page}: {refusal}");
            }
        }
        for page in [
            "page",
            "sub/plot",
            "new/page",
            "new/notes/page",
            "/dev/null",
        ] {
            check(page).unwrap();
        }
        assert!(!at("new").exists() && !at("plot").exists());
    }
}
