//! A temporary copy of one submission. Students' code never sees the original.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::TempDir;

use super::archive::is_full;
use super::choice::{Placed, choose, doubt_absence, is_hidden};
use super::copy::{copy, target};
use super::fit;
use super::layout::{Layout, Wanted};
use super::names::{has_extension, without_copy_number};
use super::tidy::tidy;
use super::tree::{self, Kind, Node, Store};
use super::walk::{file_name, slashed};
use crate::finding::{self, Finding, REVIEW, some_of};
use crate::scratch::private_folder;

const MOST_MIB: u64 = 16;
const MOST_FILES: usize = 1000;

pub(crate) struct Snapshot {
    folder: TempDir,
    /// Where each required file is in the copy, or why it isn't there.
    required: HashMap<String, Result<PathBuf, Finding>>,
    /// What was guessed or changed to find them.
    pub(crate) flags: Vec<Finding>,
    /// Whether it is the instructor's answers.
    pub(crate) is_key: bool,
}

impl Snapshot {
    /// Copies the required files, then other Python files, then the rest, while there is room.
    /// `submission` is a canonical path.
    pub(crate) fn take(submission: &Path, layout: &Layout) -> io::Result<Self> {
        let (layout, mut store) = (layout.merged(), Store::default());
        let mut root = tree::read(submission, &[], &mut store)?;
        // An earlier commit of a repository has not been tidied yet.
        let tidy_path = tidy(&[(root.name.clone(), &root)], &mut store)?;
        if tidy_path != submission {
            root = tree::read(&tidy_path, &[], &mut store)?;
        }
        root.outline_foreign(&layout);
        let files = files(&root);

        let mut snapshot = Self::empty()?;
        let mut copier = Copier {
            root: &tidy_path,
            destination: snapshot.folder.path(),
            room: MOST_MIB << 20,
        };
        let mut aliases = Vec::new();
        for wanted in &layout.files {
            let copied = match choose(&files, wanted, &layout) {
                Some((file, flag)) => {
                    snapshot.flags.extend(flag);
                    aliases.push((&file.0, wanted.name().to_owned()));
                    copier.copy(file)?
                }
                None => {
                    snapshot
                        .flags
                        .extend(doubt_absence(&files, wanted, &layout));
                    Err(copier.explain_absence(wanted, &files, &layout))
                }
            };
            snapshot.required.insert(wanted.path.clone(), copied);
        }
        snapshot.flags.extend(copier.copy_the_rest(&files)?);

        // The others import `water3 (1).py` as `water3`.
        let is_asked_for = |name: &str| layout.files.iter().any(|wanted| wanted.name() == name);
        let others = files
            .iter()
            .rev()
            .filter(|(_, node)| !is_asked_for(&node.name));
        aliases.extend(others.map(|(path, node)| (path, without_copy_number(&node.name))));
        for (path, name) in aliases {
            snapshot.give_name(Path::new(path), &name, layout.is_foreign(path))?;
        }
        Ok(snapshot)
    }

    /// Lets a file be found by `name` too. A compiler would stumble on a second copy, and on any
    /// encoding but UTF-8, so a file that `is_foreign` is written anew, under that name alone.
    fn give_name(&mut self, path: &Path, name: &str, is_foreign: bool) -> io::Result<()> {
        let renamed = path.with_file_name(name);
        let [copy, alias] = [path, &renamed].map(|path| self.folder().join(path));
        let is_required = self.required.values().flatten().any(|known| known == path);
        let may_move = alias == copy || !alias.exists() || is_required && alias.is_file();
        if copy.is_file() && is_foreign && may_move {
            let text = tree::text(&copy, MOST_MIB << 20)?;
            fs::remove_file(copy)?;
            fs::write(alias, text)?;
            let known = self.required.values_mut().flatten();
            known
                .filter(|known| *known == path)
                .for_each(|known| known.clone_from(&renamed));
        } else if copy.is_file() && !alias.exists() {
            fs::copy(copy, alias)?;
        }
        Ok(())
    }

    /// A snapshot of nothing, for trying out the sandbox.
    pub(crate) fn empty() -> io::Result<Self> {
        Ok(Self {
            folder: private_folder()?,
            required: HashMap::new(),
            flags: Vec::new(),
            is_key: false,
        })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The path and text of each of the layout's files that is there.
    pub(crate) fn code(&self) -> Vec<(String, String)> {
        let read = |path: &PathBuf| {
            let text = tree::text(&self.folder().join(path), MOST_MIB << 20).ok()?;
            Some((slashed(path), text))
        };
        let paths = self.required.values().flatten();
        paths.sorted().dedup().filter_map(read).collect()
    }

    /// The path, within the copy, of one of the layout's files.
    pub(crate) fn file(&self, wanted: &str) -> Result<&Path, Finding> {
        self.required[wanted].as_deref().map_err(Finding::clone)
    }
}

/// The files and links under `root`, or `root` itself if it is a file.
fn files(root: &Node) -> Vec<Placed<'_>> {
    let path = |node: &Node| match node.path.strip_prefix(&root.path) {
        Ok(path) if root.is_folder() => slashed(path),
        _ => file_name(&node.path),
    };
    let files = (root.all()).filter(|node| matches!(node.kind, Kind::File | Kind::Link));
    // Archives made on Windows unpack to names that aren't UTF-8, which a request can't carry.
    let placed = files.map(|node| (path(node).replace(char::REPLACEMENT_CHARACTER, "?"), node));
    placed.collect()
}

fn is_python((path, _): &Placed) -> bool {
    has_extension(path, "py")
}

struct Copier<'a> {
    root: &'a Path,
    destination: &'a Path,
    room: u64,
}

impl Copier<'_> {
    /// The outer error is this machine's, such as a full disk. The inner one is the student's.
    fn copy(&mut self, file: &Placed) -> io::Result<Result<PathBuf, Finding>> {
        let (name, place) = (&file.0, self.destination.join(&file.0));
        let target = match self.resolve(file) {
            Ok(target) => target,
            Err(finding) => return Ok(Err(finding)),
        };
        let size = fs::metadata(&target).map_or(0, |it| it.len());
        let cause = if place.exists() {
            return Ok(Ok(name.into()));
        } else if size > self.room {
            format!("the limit is {MOST_MIB} MiB")
        } else if target.is_file() && copy(&target, &place, self.root)?.is_empty() {
            self.room -= size;
            return Ok(Ok(name.into()));
        } else {
            "it is no ordinary file that may be read".to_owned()
        };
        Ok(Err(
            finding::MISSING_FILE.finding(format!("{name} cannot be read: {cause}"))
        ))
    }

    /// Gives a flag if the code might miss something that was not copied.
    fn copy_the_rest(&mut self, files: &[Placed]) -> io::Result<Option<Finding>> {
        let by_need = |file: &&Placed| {
            (
                is_hidden(&file.0),
                !is_python(file),
                file.0.matches('/').count(),
            )
        };
        let files = files.iter().filter(|it| is_python(it) || !is_hidden(&it.0));
        let mut missed = Vec::new();
        for (number, file) in files.sorted_by_key(by_need).enumerate() {
            match (number < MOST_FILES).then(|| self.copy(file)) {
                Some(Err(error)) if is_full(&error) => return Err(error),
                Some(Ok(Ok(_))) => {}
                _ => missed.push(&file.0),
            }
        }
        Ok((!missed.is_empty()).then(|| {
            REVIEW.finding(format!(
                "the code ran without {}: its copy has room for {MOST_MIB} MiB and \
                 {MOST_FILES} files, and follows no link out",
                some_of(&missed)
            ))
        }))
    }

    /// The file that an entry stands for, unless it is a link that leaves the submission.
    fn resolve(&self, (path, node): &Placed) -> Result<PathBuf, Finding> {
        target(&node.path, self.root).ok_or_else(|| {
            finding::LINK_OUTSIDE.finding(format!(
                "{path} is a link to something outside the submission; hand in the file itself"
            ))
        })
    }

    fn explain_absence(&self, wanted: &Wanted, files: &[Placed], layout: &Layout) -> Finding {
        let could_hide_it = |file: &&Placed| {
            wanted.folders().contains(&file.1.name.as_str())
                || layout.is_one_file() && is_python(file) && !fit::only_serves(file.1, wanted)
        };
        let mut suspects = files.iter().filter(could_hide_it);
        let link = suspects.find_map(|file| self.resolve(file).err());
        link.unwrap_or_else(|| finding::MISSING_FILE.finding(format!("{} is missing", wanted.path)))
    }
}
