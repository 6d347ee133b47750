//! Everything in an input, read once: folders, the zips in them, and an outline of each program.
//!
//! Links are never followed, since a student may have made them.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use plain_text::Source;
use tempfile::TempDir;

use super::archive::{self, Failures, Room};
use super::layout::{Layout, Wanted};
use super::names::{has_extension, stem, with_usual_extension};
use super::notebook::{self, Notebook};
use super::outline::Outline;
use super::walk::{DEEPEST_FOLDER, file_name, is_clutter};
use crate::scratch::{check_for_interrupt, private_folder};

const DEEPEST_ARCHIVE: usize = 5;
const LONGEST_PROGRAM: u64 = 1 << 20;
/// Most of a notebook is pictures.
const LONGEST_NOTEBOOK: u64 = 64 << 20;
const OTHER_ARCHIVES: &str = "7z bz2 gz rar tar tgz xz zst";

pub(super) struct Node {
    /// As it should be: `mp1.py` for `mp1.py.txt`, and `work` for `work.zip`.
    pub(super) name: String,
    /// Where it is in the input. This path may lead through archives.
    pub(super) origin: PathBuf,
    /// Where its contents are on this machine, or empty if nowhere.
    pub(super) path: PathBuf,
    pub(super) kind: Kind,
    /// For a program or a notebook.
    pub(super) outline: Option<Outline>,
    /// In the order of their names in the input.
    pub(super) children: Vec<Node>,
}

pub(super) enum Kind {
    Folder,
    Archive,
    File,
    Notebook(Notebook),
    Link,
    Clutter,
    /// The instructor's, such as the roster.
    NotWork,
    /// With the reason.
    Unread(String),
}

impl Node {
    pub(super) fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder | Kind::Archive)
    }

    pub(super) fn is_unread(&self) -> bool {
        matches!(self.kind, Kind::Unread(_))
    }

    pub(super) fn is_ignored(&self) -> bool {
        matches!(self.kind, Kind::Clutter | Kind::NotWork)
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.name.starts_with('.')
    }

    pub(super) fn is_repository(&self) -> bool {
        self.child(".git").is_some()
    }

    /// Its name without an extension, which only a file has.
    pub(super) fn stem(&self) -> &str {
        match self.is_folder() {
            true => &self.name,
            false => stem(&self.name),
        }
    }

    /// What it directly holds, apart from clutter and hidden files.
    pub(super) fn visible(&self) -> impl Iterator<Item = &Self> + Clone {
        (self.children.iter()).filter(|child| !child.is_ignored() && !child.is_hidden())
    }

    /// Itself, and then everything under it.
    pub(super) fn all(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(node.children.iter().rev());
            Some(node)
        })
    }

    /// Outlines the programs that are not Python, which only a layout tells from other files.
    pub(super) fn outline_foreign(&mut self, layout: &Layout) {
        if matches!(self.kind, Kind::File) && layout.is_foreign(&self.name) {
            let text = text(&self.path, LONGEST_PROGRAM).unwrap_or_default();
            self.outline = Some(Outline::of_foreign(&text));
        }
        (self.children.iter_mut()).for_each(|child| child.outline_foreign(layout));
    }

    /// Whether it is a program in the language of `wanted`.
    pub(super) fn could_be(&self, wanted: &Wanted) -> bool {
        self.outline
            .as_ref()
            .is_some_and(|outline| match outline.is_foreign {
                true => wanted.is_like(&self.name),
                false => wanted.is_python(),
            })
    }

    pub(super) fn could_be_work(&self) -> bool {
        (self.all()).any(|node| node.outline.is_some() || node.is_unread())
    }

    /// What it holds under this name in the input.
    pub(super) fn child(&self, name: impl AsRef<OsStr>) -> Option<&Self> {
        let name = Some(name.as_ref());
        let found = (self.children).binary_search_by_key(&name, |it| it.origin.file_name());
        found.ok().map(|index| &self.children[index])
    }

    /// Whether `other` has all that this folder holds.
    pub(super) fn is_copied_in(&self, other: &Self) -> bool {
        self.visible().all(|child| {
            let twin = child.origin.file_name().and_then(|name| other.child(name));
            twin.is_some_and(|twin| match child.kind {
                Kind::Folder | Kind::Archive => child.is_copied_in(twin),
                Kind::Unread(_) => twin.is_unread(),
                _ => child.has_same_bytes(twin),
            })
        })
    }

    pub(super) fn has_same_bytes(&self, other: &Self) -> bool {
        let bytes = |node: &Self| match node.kind {
            Kind::File | Kind::Notebook(_) => opening(&node.path, LONGEST_NOTEBOOK).ok(),
            _ => None,
        };
        bytes(self).is_some_and(|ours| bytes(other) == Some(ours))
    }

    /// The notebook that this program was made from.
    pub(super) fn made_from(&self) -> Option<String> {
        self.outline
            .as_ref()
            .filter(|_| matches!(self.kind, Kind::File))?;
        notebook::source_of(&text(&self.path, 1 << 10).ok()?).map(str::to_owned)
    }
}

fn opening(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The start of a file's text, however it was saved.
pub(super) fn text(path: &Path, most_bytes: u64) -> io::Result<String> {
    let bytes = opening(path, most_bytes)?;
    Ok(match Source::from_bytes("", &*bytes) {
        Ok(source) => source.text().to_owned(),
        Err(_) => String::from_utf8_lossy(&bytes).into_owned(),
    })
}

/// Temporary folders, of which most inputs need none.
#[derive(Default)]
pub(super) struct Store {
    root: Option<TempDir>,
    folders: usize,
}

impl Store {
    pub(super) fn new_folder(&mut self) -> io::Result<PathBuf> {
        let root = match &mut self.root {
            Some(root) => root,
            none => none.insert(private_folder()?),
        };
        self.folders += 1;
        let folder = fs::canonicalize(root)?.join(self.folders.to_string());
        fs::create_dir(&folder)?;
        Ok(folder)
    }
}

/// Reads what is at the canonical `path`. An error is this machine's, such as a full disk.
pub(super) fn read(path: &Path, not_work: &[PathBuf], store: &mut Store) -> io::Result<Node> {
    let mut reader = Reader {
        not_work,
        store,
        failures: Failures::new(),
        room: Room::CLASS,
        open_archives: 0,
        is_in_inner_archive: false,
    };
    reader.node(path.to_owned(), path.to_owned(), 0)
}

struct Reader<'a> {
    not_work: &'a [PathBuf],
    store: &'a mut Store,
    failures: Failures,
    room: Room,
    open_archives: usize,
    is_in_inner_archive: bool,
}

impl Reader<'_> {
    fn node(&mut self, path: PathBuf, origin: PathBuf, depth: usize) -> io::Result<Node> {
        check_for_interrupt()?;
        let mut node = Node {
            name: file_name(&path),
            origin,
            path,
            kind: Kind::File,
            outline: None,
            children: Vec::new(),
        };
        let file_type = fs::symlink_metadata(&node.path).map(|it| it.file_type());
        node.kind = match (self.failures.remove(&node.path), file_type) {
            (Some(cause), _) => {
                node.path.clear();
                Kind::Unread(cause)
            }
            _ if depth > 0 && self.not_work.contains(&node.path) => Kind::NotWork,
            _ if depth > 0 && is_clutter(&node.path) => Kind::Clutter,
            (_, Err(error)) => Kind::Unread(error.to_string()),
            (_, Ok(it)) if it.is_symlink() => Kind::Link,
            (_, Ok(it)) if it.is_dir() => self.folder(&mut node, depth)?,
            (_, Ok(it)) if !it.is_file() => Kind::Unread("it is not an ordinary file".into()),
            _ if has_extension(&node.name, "zip") => self.archive(&mut node, depth)?,
            _ => file(&mut node).unwrap_or_else(|error| Kind::Unread(error.to_string())),
        };
        Ok(node)
    }

    fn folder(&mut self, node: &mut Node, depth: usize) -> io::Result<Kind> {
        if depth > DEEPEST_FOLDER {
            let cause = format!("it is more than {DEEPEST_FOLDER} folders deep");
            return Ok(Kind::Unread(cause));
        }
        let names = |entries: fs::ReadDir| entries.map_ok(|it| it.file_name()).try_collect();
        let names: Vec<_> = match fs::read_dir(&node.path).and_then(names) {
            Ok(names) => names,
            Err(error) => return Ok(Kind::Unread(error.to_string())),
        };
        for name in names.iter().sorted() {
            let child = self.node(node.path.join(name), node.origin.join(name), depth + 1)?;
            node.children.push(child);
        }
        let converted: HashSet<_> = match node.children.iter().any(is_notebook) {
            true => node.children.iter().filter_map(Node::made_from).collect(),
            false => HashSet::new(),
        };
        for child in &mut node.children {
            if is_notebook(child) && converted.contains(&child.name) {
                (child.kind, child.outline) = (Kind::File, None);
            }
        }
        Ok(Kind::Folder)
    }

    fn archive(&mut self, node: &mut Node, depth: usize) -> io::Result<Kind> {
        if self.open_archives == DEEPEST_ARCHIVE {
            node.path.clear();
            let cause = format!("it is inside {DEEPEST_ARCHIVE} other archives");
            return Ok(Kind::Unread(cause));
        }
        if depth == 0 || self.is_in_inner_archive {
            return self.unpack(node, depth);
        }
        // A student's archive gets a share of the room, so that it can't use up the others'.
        let held_back = Room {
            bytes: self.room.bytes.saturating_sub(Room::STUDENT.bytes),
            files: self.room.files.saturating_sub(Room::STUDENT.files),
        };
        self.room.bytes -= held_back.bytes;
        self.room.files -= held_back.files;
        self.is_in_inner_archive = true;
        let kind = self.unpack(node, depth);
        self.is_in_inner_archive = false;
        self.room.bytes += held_back.bytes;
        self.room.files += held_back.files;
        kind
    }

    fn unpack(&mut self, node: &mut Node, depth: usize) -> io::Result<Kind> {
        let folder = self.store.new_folder()?;
        match archive::unpack(&node.path, &folder, &mut self.room)? {
            Ok(failures) => self.failures.extend(failures),
            Err(cause) => return Ok(Kind::Unread(cause)),
        }
        (node.name, node.path) = (stem(&node.name).to_owned(), folder);
        self.open_archives += 1;
        let kind = self.folder(node, depth);
        self.open_archives -= 1;
        Ok(match kind? {
            Kind::Folder => Kind::Archive,
            unread => unread,
        })
    }
}

fn is_notebook(node: &Node) -> bool {
    matches!(node.kind, Kind::Notebook(_))
}

fn file(node: &mut Node) -> io::Result<Kind> {
    node.name = with_usual_extension(&node.name);
    if has_extension(&node.name, OTHER_ARCHIVES) {
        return Err(io::Error::other("only zip archives are opened"));
    }
    if has_extension(&node.name, "ipynb") {
        let notebook = Notebook::read(&text(&node.path, LONGEST_NOTEBOOK)?)
            .map_err(|cause| io::Error::other(format!("it is a damaged notebook ({cause})")))?;
        let written = notebook.written.iter().map(|(_, text)| text).join("\n");
        node.outline = Some(Outline::of(&format!("{}{written}", notebook.code)));
        return Ok(Kind::Notebook(notebook));
    }
    if has_extension(&node.name, "py") {
        node.outline = Some(Outline::of(&text(&node.path, LONGEST_PROGRAM)?));
    } else if has_extension(&node.name, "txt") || !node.name.contains('.') {
        let text = text(&node.path, LONGEST_PROGRAM)?;
        let is_python = |line: &str| line.starts_with("def ") && line.trim_end().ends_with(':');
        node.outline =
            (text.lines().any(|line| is_python(line.trim_start()))).then(|| Outline::of(&text));
    }
    Ok(Kind::File)
}
