//! Everything that decides what a search does.

use std::fmt::{self, Display};

use clap::ValueEnum;
use itertools::{Itertools, iproduct};
use replay::Ranking;

use crate::Algorithm::{self, *};
use crate::choices::{POLICIES, Policy, typed};
use crate::{Amount, Convention, GoalTest, Order, Ties};
use search_core::{Duplicates, Outcome};

/// An algorithm with every switch set. It displays as a sentence that says what they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// What ranks the nodes.
    pub algorithm: Algorithm,
    /// The preset that the other fields started from.
    pub convention: Convention,
    /// The order of successors.
    pub order: Order,
    /// Which of equals goes first.
    pub ties: Ties,
    /// What becomes of another path to a state.
    pub duplicates: Duplicates,
    /// When a goal is noticed.
    pub(crate) goal_test: GoalTest,
    /// Whether the goal ends the list of expanded states.
    pub counts_goal: bool,
    /// Whether hill climbing goes on where h does not fall, and goes back from a dead end.
    pub(crate) backtracks: bool,
    /// Whether a climb that does not backtrack goes on where h stays the same.
    pub(crate) goes_sideways: bool,
    /// The most steps in a path of depth-limited search.
    pub depth: usize,
    /// The nodes that a beam keeps at each level.
    pub(crate) width: usize,
    /// What weighted A\* multiplies h by. It is a whole number of thousandths.
    pub weight: f64,
}

/// A switch and its value. It displays as a flag, such as `--ties oldest`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setting {
    /// Without its dashes.
    pub name: &'static str,
    /// As it is typed.
    pub value: String,
}

impl Setting {
    /// Whether it sets the size of a search, on which no course has a rule.
    pub fn is_size(&self) -> bool {
        is_size(self.name)
    }
}

pub(crate) fn is_size(switch: &str) -> bool {
    matches!(switch, "depth" | "width" | "weight")
}

/// The number by which an algorithm judges a node, if it uses one. It is only for comparing.
#[inline]
pub(crate) fn score<C: Amount>(ranking: Ranking, g: C, h: C) -> Option<u128> {
    match ranking {
        Ranking::Cost => Some(g.plus_weighted(h, 0.0)),
        Ranking::Estimate => Some(h.plus_weighted(g, 0.0)),
        Ranking::Sum => Some(g.plus_weighted(h, 1.0)),
        Ranking::Weighted(weight) => Some(g.plus_weighted(h, weight)),
        _ => None,
    }
}

impl Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{} {}", self.name, self.value)
    }
}

impl Rules {
    /// A course's rules. `has_names` is for a graph, as against a maze or a puzzle with moves.
    pub fn new(algorithm: Algorithm, convention: Convention, has_names: bool) -> Self {
        Self {
            algorithm,
            convention,
            order: convention.order(has_names),
            ties: convention.ties(algorithm, has_names),
            duplicates: convention.duplicates(algorithm),
            goal_test: convention.goal_test(algorithm),
            counts_goal: convention == Convention::Cs50 && algorithm != Bidirectional,
            backtracks: convention == Convention::Mit6034,
            goes_sideways: false,
            depth: 3,
            width: 2,
            weight: 2.0,
        }
    }

    /// Another course's rules, with this algorithm, depth, width and weight.
    pub fn under(&self, convention: Convention) -> Self {
        Self {
            depth: self.depth,
            width: self.width,
            weight: self.weight,
            ..Self::new(self.algorithm, convention, self.has_names())
        }
    }

    /// The same order of expansion, told as changes to another course's rules.
    pub fn relative_to(&self, convention: Convention) -> Self {
        Self {
            convention,
            counts_goal: self.under(convention).counts_goal,
            ..self.clone()
        }
    }

    /// The same search, for when nobody sees in what order successors come. Where ties go by name,
    /// that order changes nothing else, and need not be made.
    pub(crate) fn unwatched(&self) -> Self {
        let is_needless = matches!(self.algorithm, Ucs | Greedy | Astar | Weighted)
            && (self.ties, self.goal_test, &self.order)
                == (Ties::Alphabetical, GoalTest::Removal, &Order::Alphabetical);
        Self {
            order: if is_needless {
                Order::Listed
            } else {
                self.order.clone()
            },
            ..*self
        }
    }

    /// How many nodes a search expanded, with its goals if these rules count them.
    pub fn expanded<S, A, C>(&self, outcome: &Outcome<S, A, C>) -> u64 {
        outcome.counters.expanded + u64::from(self.counts_goal) * self.goals_taken(outcome)
    }

    pub(crate) fn goals_taken<S, A, C>(&self, outcome: &Outcome<S, A, C>) -> u64 {
        match self.algorithm {
            Bnb => outcome.counters.improved,
            Bidirectional => 0,
            _ => outcome.solution().is_some().into(),
        }
    }

    /// What a table or a page should show as a node's rank.
    pub fn ranking(&self) -> Ranking {
        match self.algorithm {
            Bfs | Dfs | Dls | Ids => Ranking::Arrival,
            Ucs | Bidirectional => Ranking::Cost,
            Greedy | Beam | Hill => Ranking::Estimate,
            Astar | Ida | Bnb | Rbfs => Ranking::Sum,
            Weighted => Ranking::Weighted(self.weight),
        }
    }

    /// Whether it leaves out paths that could lead to a goal, even with a sound h.
    pub(crate) fn may_give_up(&self) -> bool {
        matches!(self.algorithm, Dls | Beam) || (self.algorithm == Hill && !self.backtracks)
    }

    /// Whether a state may join the frontier again by a path that is no cheaper.
    pub(crate) fn keeps_copies(&self) -> bool {
        use Duplicates::*;
        !self.has_switch("duplicates")
            || matches!(self.duplicates, Keep | KeepAcyclic | KeepUntilExpanded)
    }

    pub(crate) fn has_names(&self) -> bool {
        !matches!(self.order, Order::Moves(_))
    }

    /// Each switch that applies to the algorithm, and its value as it is typed.
    pub fn switches(&self) -> Vec<Setting> {
        let is = |algorithm| self.algorithm == algorithm;
        let has_one_end = !is(Bidirectional);
        let remembers = has_one_end && (self.backtracks || !is(Hill));
        let has_frontier = has_one_end && !self.algorithm.deepens();
        let yes_or_no = |is_on| if is_on { "yes" } else { "no" }.to_owned();
        let all = [
            (true, "order", self.order.to_string()),
            (true, "ties", typed(&self.ties)),
            (
                remembers,
                "duplicates",
                Policy::of(self.duplicates).names[0].to_owned(),
            ),
            (has_frontier, "goal-test", typed(&self.goal_test)),
            (has_one_end, "count-goal", yes_or_no(self.counts_goal)),
            (is(Hill), "backtrack", yes_or_no(self.backtracks)),
            (
                is(Hill) && !self.backtracks && self.goes_sideways,
                "sideways",
                yes_or_no(true),
            ),
            (is(Dls), "depth", self.depth.to_string()),
            (is(Beam), "width", self.width.to_string()),
            (is(Weighted), "weight", self.weight.to_string()),
        ];
        let applying = all.into_iter().filter(|&(applies, ..)| applies);
        applying
            .map(|(_, name, value)| Setting { name, value })
            .collect()
    }

    pub(crate) fn has_switch(&self, name: &str) -> bool {
        self.switches().iter().any(|switch| switch.name == name)
    }

    /// The settings that make these rules from their convention's.
    pub fn changes(&self) -> Vec<Setting> {
        let preset = Self::new(self.algorithm, self.convention, self.has_names()).switches();
        let mut changed = self.switches();
        changed.retain(|setting| !preset.contains(setting));
        changed
    }

    /// The switch whose value makes no sense for the algorithm, and why.
    pub(crate) fn misfit(&self) -> Option<(&'static str, &'static str)> {
        use Duplicates::*;
        let weighs_paths = matches!(self.algorithm, Ucs | Greedy | Astar | Weighted);
        if self.ties == Ties::LowH && !matches!(self.algorithm, Astar | Weighted) {
            Some(("ties", "it does not rank by g + h"))
        } else if self.ties == Ties::HighG && self.algorithm != Astar {
            Some(("ties", "it is only for astar"))
        } else if self.ties == Ties::LowF && !matches!(self.algorithm, Ida | Bnb) {
            Some(("ties", "it is only for ida and bnb"))
        } else if self.algorithm.deepens() && !matches!(self.duplicates, Keep | KeepAcyclic) {
            Some((
                "duplicates",
                "it remembers only the path that it is on; use tree or no-loops",
            ))
        } else if matches!(self.duplicates, UpdateFrontier | Reopen)
            && !weighs_paths
            && self.algorithm != Bidirectional
        {
            Some((
                "duplicates",
                "it does not compare paths' costs; use closed or never-twice",
            ))
        } else {
            None
        }
    }

    /// These rules with every setting of the switches that can change the order of expansion.
    pub fn variants(&self) -> Vec<Self> {
        let mut orders = Order::all(self.has_names());
        if !orders.contains(&self.order) {
            orders.push(self.order.clone());
        }
        let all = iproduct!(
            orders,
            Ties::value_variants(),
            &POLICIES,
            GoalTest::value_variants(),
            [(false, false), (false, true), (true, false)]
        );
        let all = all.map(
            |(order, &ties, policy, &goal_test, (backtracks, goes_sideways))| Self {
                order,
                ties,
                duplicates: policy.duplicates,
                goal_test,
                backtracks,
                goes_sideways,
                ..*self
            },
        );
        let fitting = all.filter(|rules| rules.misfit().is_none());
        fitting.unique_by(Self::switches).collect()
    }
}
