//! Gets tables: from memory, from the cache, or by building them.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::cache::Cache;
use super::notice::{Notice, TableError};
use crate::platform;
use crate::tables::{Database, Grid, Pattern, Plan, Pruner, Table};

/// What large tables are wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A table in memory is enough, and a failure to save it is only a warning.
    Search,
    /// Each table must end up in a sound file, so even the file of one in memory is checked.
    FillCache,
}

/// Every table that a solver has, and the means to get more.
pub(crate) struct TableStore {
    pub(crate) cache: Option<Cache>,
    pub(crate) threads: usize,
    pub(crate) cancel: Arc<AtomicBool>,
    pub(crate) on_notice: Box<dyn Fn(Notice) + Send + Sync>,
    /// Many goals need the same tables.
    loaded: Mutex<HashMap<Pattern, Arc<Table>>>,
    /// By shape and the strings learned. The goal makes no difference.
    pruners: Mutex<HashMap<(Grid, usize), Arc<Pruner>>>,
}

impl TableStore {
    pub(crate) fn new(threads: usize) -> Self {
        Self {
            cache: None,
            threads,
            cancel: Arc::default(),
            on_notice: Box::new(|_| {}),
            loaded: Mutex::default(),
            pruners: Mutex::default(),
        }
    }

    pub(super) fn warn(&self, message: String) {
        (self.on_notice)(Notice {
            message,
            warning: true,
        });
    }

    fn note(&self, message: String) {
        (self.on_notice)(Notice {
            message,
            warning: false,
        });
    }

    /// The plan's database, with the tables that `get` provides.
    pub(super) fn database(
        &self,
        plan: &Plan,
        get: impl FnOnce() -> Result<Vec<Arc<Table>>, TableError> + Send,
    ) -> Result<Database, TableError> {
        let learn = || self.pruner(plan.grid, plan.strings_to_learn());
        let (tables, pruner) = platform::on_threads(self.threads, || rayon::join(get, learn))?;
        Ok(Database::new(plan, &tables?, pruner))
    }

    fn pruner(&self, grid: Grid, strings: usize) -> Arc<Pruner> {
        let mut pruners = self.pruners.lock().unwrap_or_else(PoisonError::into_inner);
        let learn = || Arc::new(Pruner::new(grid, strings));
        pruners.entry((grid, strings)).or_insert_with(learn).clone()
    }

    /// Makes sure that the cache holds a sound file for each of these tables.
    pub(crate) fn fill_cache(&self, patterns: &[Pattern]) -> Result<(), TableError> {
        patterns.first().ok_or(TableError::NoTables)?;
        self.cache.as_ref().ok_or(TableError::NoCache)?;
        let build = || self.build_large(patterns, Purpose::FillCache);
        platform::on_threads(self.threads, build)?.map(drop)
    }

    /// Builds small tables. It takes too little time to be worth cancelling.
    pub(super) fn build_small(&self, patterns: &[Pattern]) -> Result<Vec<Arc<Table>>, TableError> {
        let build = |&pattern: &Pattern| {
            if let Some(table) = self.in_memory(pattern) {
                return Ok(table);
            }
            let mut table = Table::zeroed(pattern)?;
            table.build(&AtomicBool::new(false))?;
            Ok(self.remember(table))
        };
        patterns.par_iter().map(build).collect()
    }

    /// Whether a large table can be had without building it, if its file is sound.
    pub(super) fn has(&self, pattern: Pattern) -> bool {
        self.in_memory(pattern).is_some() || self.is_cached(pattern)
    }

    fn is_cached(&self, pattern: Pattern) -> bool {
        self.cache.as_ref().is_some_and(|cache| cache.has(pattern))
    }

    fn in_memory(&self, pattern: Pattern) -> Option<Arc<Table>> {
        let loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.get(&pattern).cloned()
    }

    fn remember(&self, table: Table) -> Arc<Table> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loaded
            .entry(table.pattern)
            .or_insert(Arc::new(table))
            .clone()
    }

    /// Loads a large table, unless it is missing or damaged.
    pub(super) fn load(&self, pattern: Pattern) -> Option<Arc<Table>> {
        self.in_memory(pattern).or_else(|| self.read(pattern))
    }

    fn read(&self, pattern: Pattern) -> Option<Arc<Table>> {
        let cache = self.cache.as_ref().filter(|cache| cache.has(pattern))?;
        let loaded = cache.load(pattern).inspect_err(|cause| {
            let path = cache.path(pattern);
            self.warn(format!(
                "{} is damaged or unreadable ({cause}), and is not used",
                path.display()
            ));
        });
        loaded.ok().map(|table| self.remember(table))
    }

    /// Loads or builds large tables, and saves what the cache lacks.
    pub(super) fn build_large(
        &self,
        patterns: &[Pattern],
        purpose: Purpose,
    ) -> Result<Vec<Arc<Table>>, TableError> {
        let unsaved = |cache: &Cache, cause| {
            let folder = cache.folder().into();
            let error = TableError::Save { folder, cause };
            if purpose == Purpose::FillCache {
                return Err(error);
            }
            self.warn(error.to_string());
            Ok(())
        };
        let waiting = || self.note("waiting for another run that is building tables".into());
        let mut writer = None;
        if let Some(cache) = &self.cache {
            match cache.lock(&self.cancel, waiting) {
                Ok(lock) => writer = Some((cache, lock)),
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {
                    return Err(cause.into());
                }
                Err(cause) => unsaved(cache, cause)?,
            }
        }
        let get = |&pattern: &Pattern| {
            let saved = match purpose {
                Purpose::Search if !self.is_cached(pattern) => None,
                Purpose::Search => self.load(pattern),
                Purpose::FillCache => self.read(pattern),
            };
            if let Some(table) = saved {
                return Ok(table);
            }
            let table = match self.in_memory(pattern) {
                Some(table) => table,
                None => self.build_with_notice(
                    pattern,
                    writer.as_ref().map(|(cache, _)| cache.path(pattern)),
                )?,
            };
            if let Some((cache, lock)) = &writer {
                cache
                    .save(&table, lock)
                    .or_else(|cause| unsaved(cache, cause))?;
            }
            Ok(table)
        };
        patterns.iter().map(get).collect()
    }

    fn build_with_notice(
        &self,
        pattern: Pattern,
        destination: Option<PathBuf>,
    ) -> io::Result<Arc<Table>> {
        let mut table = Table::zeroed(pattern)?;
        let (tiles, megabytes) = (pattern.tiles(), table.bits.len() as f64 / 1e6);
        let place = destination.map_or("in memory only".into(), |path| {
            format!("to keep as {}", path.display())
        });
        self.note(format!(
            "building a table for {tiles} tiles ({megabytes:.1} MB), {place}"
        ));
        table.build(&self.cancel)?;
        Ok(self.remember(table))
    }
}

#[test]
fn only_filling_the_cache_checks_the_file_of_a_table_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, mut store) = (Cache::at(folder.path()), TableStore::new(1));
    store.cache = Some(cache.clone());
    let patterns = [Pattern::of(Grid::new(3, 3).unwrap(), 0b11110, 0).0];
    store.build_large(&patterns, Purpose::Search).unwrap();
    std::fs::write(cache.path(patterns[0]), "damaged").unwrap();
    for (purpose, is_mended) in [(Purpose::Search, false), (Purpose::FillCache, true)] {
        store.build_large(&patterns, purpose).unwrap();
        assert_eq!(cache.list().unwrap()[0].sound, is_mended);
    }
}

#[test]
fn mirror_image_goals_share_their_tables() {
    let (store, grid) = (TableStore::new(1), Grid::new(4, 4).unwrap());
    let [first, last] = [0, 15].map(|blank_home| {
        let plan = Plan::new(grid, blank_home, crate::tables::Size::Small).unwrap();
        store.build_small(&plan.patterns).unwrap()
    });
    assert!(
        last.iter()
            .all(|table| first.iter().any(|other| Arc::ptr_eq(table, other)))
    );
}
