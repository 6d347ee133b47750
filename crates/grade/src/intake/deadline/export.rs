//! A temporary copy of a submission, with an earlier commit in its repository's place.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Component, Path};

use itertools::Itertools;
use walkdir::DirEntry;

use super::repository::{Blob, Commit, Repository};
use crate::intake::layout::Layout;
use crate::intake::names::has_extension;
use crate::intake::walk::walk;

const MOST_MIB: u64 = 64;
const MOST_FILES: usize = 2000;
/// Source files are smaller than this, and go before any data.
const SMALL_FILE: u64 = 1 << 20;

/// Keeps the files that fit the limits, the small and the shallow first.
fn within_limits<T>(files: Vec<T>, size_and_depth: impl Fn(&T) -> (u64, usize)) -> Vec<T> {
    let mut room = MOST_MIB << 20;
    let by_need = files.into_iter().sorted_by_cached_key(|file| {
        let (size, depth) = size_and_depth(file);
        (size > SMALL_FILE, depth)
    });
    let fitting = by_need.filter(|file| {
        let left = room.checked_sub(size_and_depth(file).0);
        left.inspect(|left| room = *left).is_some()
    });
    fitting.take(MOST_FILES).collect()
}

/// A commit made by hand can name `../x`.
fn stays_inside(path: &str) -> bool {
    let mut parts = Path::new(path).components();
    parts.all(|part| matches!(part, Component::Normal(name) if !name.eq_ignore_ascii_case(".git")))
}

fn contents(
    repository: &Repository,
    mut blobs: Vec<Blob>,
) -> io::Result<impl Iterator<Item = (Blob, Vec<u8>)>> {
    blobs.retain(|blob| stays_inside(&blob.path));
    let mut blobs = within_limits(blobs, |it| (it.size, it.path.matches('/').count()));
    blobs.sort_by_key(|blob| blob.is_link);
    let bytes = repository.read(&blobs)?;
    Ok(blobs.into_iter().zip(bytes))
}

/// Writes `submission` to the empty folder `export`, a canonical path, as it was at `commit`.
pub(super) fn write(
    submission: &Path,
    repository: &Repository,
    commit: &Commit,
    export: &Path,
) -> io::Result<()> {
    let moved = |path: &Path| export.join(path.strip_prefix(submission).unwrap_or(Path::new("")));
    let make_room = |path: &Path| fs::create_dir_all(path.parent().unwrap_or(export));

    let beside = walk(submission).filter(|it| !it.path().starts_with(&repository.folder));
    let beside = beside.filter(|it| it.file_type().is_file()).collect();
    let size = |file: &DirEntry| file.metadata().map_or(0, |it| it.len());
    for file in within_limits(beside, |file| (size(file), file.depth())) {
        let copy = moved(file.path());
        make_room(&copy)?;
        fs::copy(file.path(), copy)?;
    }
    for (blob, bytes) in contents(repository, repository.blobs(commit)?)? {
        let path = moved(&repository.folder).join(&blob.path);
        make_room(&path)?;
        match blob.is_link {
            true => link(&path, &String::from_utf8_lossy(&bytes), export)?,
            false => fs::write(path, bytes)?,
        }
    }
    Ok(())
}

/// A link that would leave the export leads nowhere instead, which costs the student the same.
#[cfg(unix)]
fn link(path: &Path, target: &str, export: &Path) -> io::Result<()> {
    let target = path.parent().unwrap_or(export).join(target).canonicalize();
    let inside = target.ok().filter(|target| target.starts_with(export));
    std::os::unix::fs::symlink(inside.unwrap_or_else(|| export.join(".git")), path)
}

/// As git does where there are no links.
#[cfg(not(unix))]
fn link(path: &Path, target: &str, _: &Path) -> io::Result<()> {
    fs::write(path, target)
}

/// A Python file in the repository's folder that is not as the latest commit has it.
pub(super) fn uncommitted(repository: &Repository, layout: &Layout) -> io::Result<Option<String>> {
    let mut blobs = repository.blobs(&repository.history[0])?;
    // The programs made from these are in no commit.
    let is_unpacked = |blob: &Blob| has_extension(&blob.path, "ipynb zip");
    let may_have_more = blobs.iter().any(is_unpacked);
    blobs.retain(|blob| layout.is_program(&blob.path));
    // Git may have changed the line ends on checking a file out.
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\r', "");
    let committed = contents(repository, blobs)?
        .map(|(blob, bytes)| (repository.folder.join(blob.path), text(&bytes)))
        .collect::<HashMap<_, _>>();
    let is_source = |file: &DirEntry| {
        let is_small = |it: fs::Metadata| it.is_file() && it.len() <= SMALL_FILE;
        layout.is_program(&file.file_name().to_string_lossy())
            && file.metadata().is_ok_and(is_small)
    };
    let is_changed = |file: &DirEntry| match committed.get(file.path()) {
        Some(then) => fs::read(file.path()).is_ok_and(|now| text(&now) != *then),
        None => !may_have_more,
    };
    let changed = walk(&repository.folder).filter(is_source).find(is_changed);
    Ok(changed.map(|file| file.file_name().to_string_lossy().into_owned()))
}
