//! The presets: each course's, and `slide`'s own.

use std::fmt::{self, Display};

use clap::ValueEnum;

use crate::Algorithm::{self, *};
use crate::choices::typed;
use crate::order::{DOWN, LEFT, RIGHT, UP};
use crate::{GoalTest, Order, Ties};
use search_core::Duplicates;

/// A course's way of searching. It displays as the value of `--convention`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Convention {
    /// Russell and Norvig's textbook, with alphabetical ties
    #[default]
    #[value(alias = "textbook")]
    Aima,
    /// Berkeley's Pacman projects
    #[value(alias = "berkeley")]
    Cs188,
    /// Harvard's CS50 AI
    #[value(alias = "harvard")]
    Cs50,
    /// MIT's 6.034
    #[value(aliases = ["mit", "6.034"])]
    Mit6034,
    /// aima, with the ties that make astar and ida fastest
    Slide,
}

impl Convention {
    /// Those that homework may be set under.
    pub const COURSES: [Self; 4] = [Self::Aima, Self::Cs188, Self::Cs50, Self::Mit6034];

    /// Whether it is more than another's name, for this algorithm.
    pub(crate) fn has_its_own(self, algorithm: Algorithm) -> bool {
        self != Self::Slide || matches!(algorithm, Astar | Ida)
    }

    pub(crate) fn order(self, has_names: bool) -> Order {
        match (self, has_names) {
            (Self::Aima | Self::Slide | Self::Mit6034, true) => Order::Alphabetical,
            (Self::Cs188 | Self::Cs50, true) => Order::Listed,
            (Self::Cs188, false) => Order::Moves(vec![UP, DOWN, RIGHT, LEFT]),
            (_, false) => Order::Moves(vec![UP, DOWN, LEFT, RIGHT]),
        }
    }

    pub(crate) fn ties(self, algorithm: Algorithm, has_names: bool) -> Ties {
        match (self, algorithm) {
            (Self::Slide, Astar) => Ties::HighG,
            (Self::Slide, Ida) => Ties::LowF,
            // These two push successors on a stack, so the last comes off first.
            (Self::Cs188 | Self::Cs50, Dfs | Dls | Ids | Ida | Bnb) => Ties::Newest,
            // Here the order of successors is all that a student means by ties.
            (_, Bfs | Dfs | Dls | Ids | Ida | Hill | Bnb | Rbfs) => Ties::Oldest,
            (Self::Aima | Self::Slide, _) if has_names => Ties::Alphabetical,
            (Self::Mit6034, _) if has_names => Ties::Path,
            _ => Ties::Oldest,
        }
    }

    pub(crate) fn duplicates(self, algorithm: Algorithm) -> Duplicates {
        match (self, algorithm) {
            (Self::Slide, _) => Self::Aima.duplicates(algorithm),
            _ if algorithm.deepens() => Duplicates::KeepAcyclic,
            (_, Bidirectional) | (Self::Aima, Ucs | Greedy | Astar | Weighted) => {
                Duplicates::Reopen
            }
            (Self::Aima, Dfs | Hill) | (Self::Cs188, _) => Duplicates::KeepUntilExpanded,
            (Self::Aima | Self::Cs50, _) => Duplicates::Ignore,
            (Self::Mit6034, Astar | Weighted) => Duplicates::KeepUntilExpanded,
            (Self::Mit6034, _) => Duplicates::KeepAcyclic,
        }
    }

    pub(crate) fn goal_test(self, algorithm: Algorithm) -> GoalTest {
        match (self, algorithm) {
            (Self::Aima | Self::Slide, Bfs) => GoalTest::Generation,
            _ => GoalTest::Removal,
        }
    }
}

impl Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&typed(self))
    }
}
