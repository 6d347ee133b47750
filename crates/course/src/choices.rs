//! The points on which courses differ.

use clap::ValueEnum;

/// Which goes first, of the nodes that an algorithm ranks equally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Ties {
    /// The first by name; in a maze, by row and then column
    Alphabetical,
    /// The first by its whole path, so S-A-Z goes before S-B-A
    Path,
    /// The first to join the frontier
    #[value(alias = "fifo")]
    Oldest,
    /// The last to join the frontier
    #[value(alias = "lifo")]
    Newest,
    /// The one with the lowest h, and then the first by name
    LowH,
}

/// What becomes of another path to a state that was reached before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Duplicates {
    /// Keep it, even if it has a loop
    Tree,
    /// Keep it, unless it has a loop
    NoLoops,
    /// Keep it, but expand no state twice
    #[value(alias = "closed-set")]
    Closed,
    /// Drop it: no state joins the frontier twice
    NeverTwice,
    /// If it is cheaper, it replaces the one on the frontier
    Update,
    /// If it is cheaper, it replaces the other, even one that was expanded
    Reopen,
}

/// When a node is tested for being a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub(crate) enum GoalTest {
    /// As it leaves the frontier
    #[value(aliases = ["late", "expansion"])]
    Removal,
    /// As it is generated
    #[value(alias = "early")]
    Generation,
}

/// A choice as it is typed after its flag.
pub(crate) fn typed(choice: &impl ValueEnum) -> String {
    let value = choice.to_possible_value();
    value.map_or_else(String::new, |value| value.get_name().to_owned())
}
