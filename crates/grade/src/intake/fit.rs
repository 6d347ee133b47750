//! How well a file fits what an assignment asks for, by its name and by what it holds.

use std::collections::HashMap;

use itertools::{Itertools, chain};
use strsim::damerau_levenshtein;

use super::layout::{Layout, Wanted};
use super::names::{self, letters, without_copy_number};
use super::outline::Outline;
use super::tree::{Kind, Node};

/// A shorter file may open the assignment's input, but hardly solves it.
const FEWEST_LINES: usize = 12;

/// How like the wanted name a file's name is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    Other,
    /// `puzzle.py` or `task2.py`, for `task-2/eight_puzzle.py`.
    Related,
    /// `my_water3.py`, `watr3.py`.
    Like,
    /// `water3 (1).py`, `Water_3.py`.
    Copy,
    Same,
}

/// How many of the wanted signs a file shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Job {
    None,
    /// Some, or misspelt ones.
    Part,
    /// All, but as text, such as the name of an input.
    Quoted,
    Defined,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) name: Name,
    /// How many of the wanted path's folders it is in.
    pub(super) folders: usize,
    pub(super) job: Job,
    /// Whether something in it is still to be written, as in the starter.
    pub(super) is_stub: bool,
}

impl Fit {
    /// `None` unless `file` could stand for `wanted`, which is one of the layout's.
    pub(super) fn of(file: &Node, wanted: &Wanted, layout: &Layout) -> Option<Self> {
        if !matches!(file.kind, Kind::File | Kind::Notebook(_) | Kind::Link) {
            return None;
        }
        if !file.could_be(wanted) && !file.name.eq_ignore_ascii_case(wanted.name()) {
            return None;
        }
        let (name, folders) = claim(file, wanted);
        if (layout.files.iter()).any(|other| claim(file, other) > (name, folders)) {
            return None;
        }
        let (job, is_stub) = match &file.outline {
            Some(outline) => (job(outline, wanted), is_stub(outline, wanted)),
            None => (Job::Defined, false),
        };
        let is_evident = name >= Name::Like || job > Job::None;
        let fits = name >= Name::Copy || is_evident && !only_serves(file, wanted);
        fits.then_some(Self {
            name,
            folders,
            job,
            is_stub,
        })
    }

    /// How far `file` does the job. A program of the right name may do it without the signs.
    pub(super) fn promise(self, file: &Node) -> Job {
        let lines = file.outline.as_ref().map_or(0, |it| it.lines);
        let is_named = match self.name {
            Name::Same | Name::Copy => lines > 0,
            Name::Like => lines >= FEWEST_LINES,
            Name::Related | Name::Other => false,
        };
        match self.job {
            Job::Defined if self.is_stub => Job::Part,
            Job::Defined => Job::Defined,
            _ if is_named => Job::Quoted,
            Job::Quoted if lines < FEWEST_LINES => Job::Part,
            job => job,
        }
    }
}

/// Which of the layout's files `file` could stand for, by their numbers.
pub(super) fn roles(file: &Node, layout: &Layout) -> Vec<usize> {
    let fits = |wanted| Fit::of(file, wanted, layout).is_some();
    layout.files.iter().positions(fits).collect()
}

/// The numbers of the required files that are in `node`. What is unread may be any of them, and a
/// copy of the starter's folders stands for all.
pub(super) fn held_in(node: &Node, layout: &Layout) -> Vec<usize> {
    let is_task = |it: &Node| it.is_folder() && layout.has_folder(&it.name);
    if node.is_unread() || node.visible().any(is_task) {
        return (0..layout.files.len()).collect();
    }
    let below = node.visible().flat_map(|child| held_in(child, layout));
    chain(roles(node, layout), below).unique().collect()
}

/// How `file` fits, if it has the very name that is asked for.
pub(super) fn as_asked(file: &Node, layout: &Layout) -> Option<Fit> {
    fits(file, layout).find(|fit| fit.name == Name::Same)
}

fn fits(file: &Node, layout: &Layout) -> impl Iterator<Item = Fit> {
    (layout.files.iter()).filter_map(move |wanted| Fit::of(file, wanted, layout))
}

/// Whether `file` only runs or tests the wanted one.
pub(super) fn only_serves(file: &Node, wanted: &Wanted) -> bool {
    file.outline.as_ref().is_some_and(|outline| {
        let is_importer = outline.imports.contains(wanted.stem());
        match job(outline, wanted) {
            Job::None => is_importer || outline.has_tests(),
            Job::Part | Job::Quoted => is_importer && outline.has_tests(),
            Job::Defined => false,
        }
    })
}

/// Who imports what, among some programs.
pub(super) struct Importers<'t> {
    of_module: HashMap<&'t str, Vec<&'t Node>>,
    layout: &'t Layout,
}

impl<'t> Importers<'t> {
    pub(super) fn among(programs: impl Iterator<Item = &'t Node>, layout: &'t Layout) -> Self {
        let imports = programs.flat_map(|program| {
            let is_test = |it: &Outline| it.has_tests() && roles(program, layout).is_empty();
            let outline = program.outline.as_ref().filter(|it| !is_test(it));
            let modules = outline.into_iter().flat_map(|it| &it.imports);
            modules.map(move |module| (module.as_str(), program))
        });
        Self {
            of_module: imports.into_group_map(),
            layout,
        }
    }

    pub(super) fn count(&self, file: &Node) -> usize {
        self.of_module.get(file.stem()).map_or(0, Vec::len)
    }

    /// Whether `file` is a program that could be handed in by itself.
    pub(super) fn stands_alone(&self, file: &Node) -> bool {
        let serves = || self.layout.files.iter().any(|it| only_serves(file, it));
        (!roles(file, self.layout).is_empty() || file.outline.is_some() && !serves())
            && !self.is_helper(file)
    }

    /// Whether `file` only serves another program, which is the one to mark.
    pub(super) fn is_helper(&self, file: &Node) -> bool {
        let strength = |file: &Node| {
            let strongest = fits(file, self.layout).map(|it| (it.name, it.job)).max();
            strongest.unwrap_or((Name::Other, Job::None))
        };
        let (name, job) = strength(file);
        let is_the_one = |importer: &&Node| match (strength(importer), name >= Name::Copy) {
            _ if importer.origin == file.origin => false,
            ((_, its_job), true) => its_job > job,
            // A function is marked where it is defined, but a program where it starts.
            ((its_name, its_job), false) => {
                job < Job::Defined && (job != Job::Part || its_job > Job::None)
                    || its_name >= Name::Copy
                    || its_job == Job::Defined
            }
        };
        let mut importers = self.of_module.get(file.stem()).into_iter().flatten();
        importers.any(is_the_one)
    }
}

/// What the path of `file` says. Of several wanted files, only the best claims count.
fn claim(file: &Node, wanted: &Wanted) -> (Name, usize) {
    let folders = file.origin.iter().rev().skip(1).zip(wanted.folders());
    let shared = folders.take_while(|(ours, theirs)| {
        letters(ours.to_string_lossy().trim_end_matches(".zip")) == letters(theirs)
    });
    (name(file, wanted), shared.count())
}

fn name(file: &Node, wanted: &Wanted) -> Name {
    let (ours, theirs) = (letters(file.stem()), letters(wanted.stem()));
    let shares_word = |word: &str| letters(word).len() > 3 && ours.contains(&letters(word));
    if file.stem().eq_ignore_ascii_case(wanted.stem()) {
        Name::Same
    } else if ours == theirs || letters(names::stem(&without_copy_number(&file.name))) == theirs {
        Name::Copy
    } else if theirs.len() > 2 && ours.contains(&theirs) || is_misspelt(&ours, &theirs) {
        Name::Like
    } else if plain_text::words(wanted.stem())
        .chain(wanted.folders())
        .any(shares_word)
    {
        Name::Related
    } else {
        Name::Other
    }
}

/// One slip is allowed for every five letters, up to two.
fn is_misspelt(ours: &str, theirs: &str) -> bool {
    let slips = (theirs.len() / 5).min(2);
    ours.len().abs_diff(theirs.len()) <= slips && damerau_levenshtein(ours, theirs) <= slips
}

fn job(outline: &Outline, wanted: &Wanted) -> Job {
    let shown = |sign: &String| {
        let is_near = |name: &String| is_misspelt(&letters(name), &letters(sign));
        if outline.defines.contains(sign) {
            Job::Defined
        } else if outline.quotes.contains(&sign.to_lowercase()) {
            Job::Quoted
        } else if outline.defines.iter().chain(&outline.quotes).any(is_near) {
            Job::Part
        } else {
            Job::None
        }
    };
    match wanted.signs.iter().map(shown).minmax().into_option() {
        Some((least, most)) if most > Job::None => least.max(Job::Part),
        _ => Job::None,
    }
}

fn is_stub(outline: &Outline, wanted: &Wanted) -> bool {
    match wanted.signs.iter().any(|it| outline.defines.contains(it)) {
        true => wanted.signs.iter().any(|it| outline.stubs.contains(it)),
        false => !outline.stubs.is_empty(),
    }
}
