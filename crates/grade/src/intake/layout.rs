//! The files that an assignment asks for.

use itertools::Itertools;

use super::names::{has_extension, letters, stem, stem_and_extension};

/// Where a submission keeps its work.
pub(crate) struct Layout {
    pub(crate) files: Vec<Wanted>,
}

/// A file that an assignment asks for.
pub(crate) struct Wanted {
    /// As in the starter, such as `task-1/water3.py`.
    pub(crate) path: String,
    /// Words that give it away under another name, such as the functions that it must define.
    pub(crate) signs: Vec<String>,
}

impl Wanted {
    pub(crate) fn new(path: &str, signs: &[&str]) -> Self {
        Self {
            path: path.to_owned(),
            signs: signs.iter().map(|&sign| sign.to_owned()).collect(),
        }
    }

    pub(super) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or(&self.path)
    }

    pub(super) fn stem(&self) -> &str {
        stem(self.name())
    }

    pub(super) fn is_python(&self) -> bool {
        has_extension(&self.path, "py")
    }

    /// Whether a file of this name has its extension.
    pub(super) fn is_like(&self, name: &str) -> bool {
        let extension = stem_and_extension(self.name()).1.get(1..);
        extension.is_some_and(|extension| has_extension(name, extension))
    }

    /// The folders that it is in, from the innermost.
    pub(super) fn folders(&self) -> impl Iterator<Item = &str> {
        self.path.rsplit('/').skip(1)
    }
}

impl Layout {
    /// With one entry for each path, since several tasks may share a file.
    pub(super) fn merged(&self) -> Self {
        let merge = |path: &String| {
            let sharing = self.files.iter().filter(|it| it.path == *path);
            Wanted {
                path: path.clone(),
                signs: sharing.flat_map(|it| it.signs.clone()).unique().collect(),
            }
        };
        let paths = self.files.iter().map(|it| &it.path).unique();
        Self {
            files: paths.map(merge).collect(),
        }
    }

    /// Whether a file of this name is a program in a language other than Python that is asked for.
    pub(super) fn is_foreign(&self, name: &str) -> bool {
        (self.files.iter()).any(|wanted| !wanted.is_python() && wanted.is_like(name))
    }

    pub(super) fn is_program(&self, name: &str) -> bool {
        has_extension(name, "py") || self.is_foreign(name)
    }

    /// Then a lone program is a whole submission.
    pub(super) fn is_one_file(&self) -> bool {
        self.files.len() == 1
    }

    /// Whether `name` is one of the starter repository's folders, such as `task-1` or `Task1`.
    pub(super) fn has_folder(&self, name: &str) -> bool {
        let name = letters(name);
        (self.files.iter().flat_map(Wanted::folders)).any(|folder| letters(folder) == name)
    }

    /// What a loose file's name has besides a required one: `a` for `a_water3`. It may be empty.
    pub(super) fn owner(&self, stem: &str) -> String {
        let required = self.files.iter().map(|it| it.stem().to_lowercase());
        let stem = stem.to_lowercase();
        let rests = required.filter_map(|it| stem.strip_suffix(&it).or(stem.strip_prefix(&it)));
        let rest = rests.min_by_key(|it| it.len()).unwrap_or(&stem);
        rest.trim_matches([' ', '_', '-', '.']).to_owned()
    }
}
