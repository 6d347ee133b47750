//! Reads `assignment.toml`.

use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use plain_text::Source;
use solver_cli::{Error, Result};

use super::spec::{Spec, files, is_one_line};
use super::table::Table;
use crate::intake::{Layout, Provided, Wanted};

const FILE_NAME: &str = "assignment.toml";
const VERSION: i64 = 1;
const HINT: &str = "`grade new DIR` writes an assignment to start from";

#[derive(Clone)]
pub(crate) struct Manifest {
    /// A canonical path.
    pub(crate) folder: PathBuf,
    pub(super) title: String,
    pub(super) tasks: Vec<Spec>,
    pub(super) provided: Provided,
    /// For a fault that shows only when a reference runs.
    pub(super) source: Source,
}

impl Manifest {
    /// `path` is the assignment's folder, or the TOML file in it.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let file = match path.is_file() {
            true => path.to_owned(),
            false => path.join(FILE_NAME),
        };
        let source = solver_cli::read(&file)
            .map_err(|error| Error::bad_input(format!("{error}\n{HINT}")))?;
        let folder = file.with_file_name(".").canonicalize();
        let folder = folder.map_err(|error| source.error_at(1, error))?;
        // Text pasted from a web page has no-break spaces.
        let text = source.text().replace('\u{a0}', " ");
        Self::parse(Source::from_bytes(source.name(), text)?, folder)
    }

    /// The files that students hand in.
    pub(super) fn layout(&self) -> Layout {
        let wanted = |file: &String| {
            let in_file = self.tasks.iter().filter(|spec| spec.file == *file);
            let functions = in_file.flat_map(|spec| spec.kind.functions());
            Wanted::new(file, &functions.unique().collect_vec())
        };
        let files = self.tasks.iter().map(|spec| &spec.file).unique();
        Layout {
            files: files.map(wanted).collect(),
        }
    }

    /// The shell commands of its tasks.
    pub(crate) fn commands(&self) -> Vec<String> {
        let commands = self.tasks.iter().flat_map(|spec| spec.kind.commands());
        commands.cloned().collect()
    }

    fn parse(source: Source, folder: PathBuf) -> Result<Self> {
        let mut table = Table::parse(&source)?;
        // First, since a later version may have anything else in it.
        let only = format!("{VERSION}, the only one that this grade reads");
        table.take("version", &only, |version: &i64| *version == VERSION)?;
        let title = table.take("title", "a line of text in quotes", is_one_line)?;
        let may_change = files(&mut table, "may_change")?;
        let tasks = table.tables("task")?;
        table.finish("the top of the file")?;

        let tasks: Vec<Spec> = tasks
            .into_iter()
            .map(|table| Spec::read(table, &folder))
            .try_collect()?;
        if tasks.is_empty() {
            return Err(source
                .error_at(1, format!("there is no [[task]]; {HINT}"))
                .into());
        }
        if let Some(again) = tasks
            .iter()
            .duplicates_by(|spec| spec.task.name.to_lowercase())
            .next()
        {
            return Err(source
                .error_at(again.line, "an earlier task has this name already")
                .into());
        }
        let mut provided = Provided::read(folder.join("provided")).map_err(Error::bad_input)?;
        // What students are asked to write is theirs, even if the starter was put there too.
        let asked_for = tasks.iter().map(|spec| spec.file.clone());
        provided.may_change =
            chain(asked_for, may_change.into_iter().map(|file| file.value)).collect();
        let folders_name = || folder.file_name().unwrap_or_default().display().to_string();
        Ok(Self {
            title: title.map_or_else(folders_name, |given| given.value),
            folder,
            tasks,
            provided,
            source,
        })
    }
}
