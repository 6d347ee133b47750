//! Everything that decides what a search does, and the words for it.

use std::fmt::{self, Display};

use clap::ValueEnum;
use itertools::{Itertools, iproduct};
use replay::Ranking;
use search_core::StopReason;

use crate::Algorithm::{self, *};
use crate::choices::typed;
use crate::{Convention, Duplicates, GoalTest, Order, Ties};

/// An algorithm with every switch set. It displays as a sentence that says what they are.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
    /// The most steps in a path of depth-limited search.
    pub depth: usize,
    /// The nodes that a beam keeps at each level.
    pub(crate) width: usize,
    /// What weighted A\* multiplies h by. It is a whole number of thousandths.
    pub weight: f64,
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

    /// The number by which the algorithm judges a node, if it uses one. Weighted A\*'s is in whole
    /// thousandths, so that equal sums are a tie.
    pub fn score(&self, g: u128, h: u128) -> Option<u128> {
        match self.algorithm {
            Bfs | Dfs | Dls | Ids => None,
            Ucs | Bidirectional => Some(g),
            Greedy | Beam | Hill => Some(h),
            Astar | Ida => Some(g.saturating_add(h)),
            Weighted => {
                let weighted = h.saturating_mul((self.weight * 1000.0).round() as u128);
                Some(g.saturating_mul(1000).saturating_add(weighted))
            }
        }
    }

    /// What a table or a page should show as a node's rank.
    pub fn ranking(&self) -> Ranking {
        match self.algorithm {
            Bfs | Dfs | Dls | Ids => Ranking::Arrival,
            Ucs => Ranking::Cost,
            Bidirectional => Ranking::BothWays,
            Greedy | Beam | Hill => Ranking::Estimate,
            Astar | Ida => Ranking::Sum,
            Weighted => Ranking::Weighted(self.weight),
        }
    }

    fn has_names(&self) -> bool {
        !matches!(self.order, Order::Moves(_))
    }

    /// Each switch that applies to the algorithm, and its value as it is typed.
    pub fn switches(&self) -> Vec<(&'static str, String)> {
        let is = |algorithm| self.algorithm == algorithm;
        let has_one_end = !is(Bidirectional);
        let remembers = has_one_end && (self.backtracks || !is(Hill));
        let has_frontier = has_one_end && !self.algorithm.deepens();
        let yes_or_no = |is_on| if is_on { "yes" } else { "no" }.to_owned();
        let all = [
            (true, "order", self.order.to_string()),
            (true, "ties", typed(&self.ties)),
            (remembers, "duplicates", typed(&self.duplicates)),
            (has_frontier, "goal-test", typed(&self.goal_test)),
            (has_one_end, "count-goal", yes_or_no(self.counts_goal)),
            (is(Hill), "backtrack", yes_or_no(self.backtracks)),
            (is(Dls), "depth", self.depth.to_string()),
            (is(Beam), "width", self.width.to_string()),
            (is(Weighted), "weight", self.weight.to_string()),
        ];
        let applying = all.into_iter().filter(|&(applies, ..)| applies);
        applying.map(|(_, name, value)| (name, value)).collect()
    }

    pub(crate) fn has_switch(&self, name: &str) -> bool {
        self.switches().iter().any(|switch| switch.0 == name)
    }

    /// The flags, such as `--ties oldest`, that make these rules from their convention's.
    pub fn changes(&self) -> Vec<String> {
        let preset = Self::new(self.algorithm, self.convention, self.has_names()).switches();
        let changed = self
            .switches()
            .into_iter()
            .filter(|it| !preset.contains(it));
        let flags = changed.map(|(name, value)| format!("--{name} {value}"));
        flags.collect()
    }

    /// The switch whose value makes no sense for the algorithm, and why.
    pub(crate) fn misfit(&self) -> Option<(&'static str, &'static str)> {
        use Duplicates::*;
        let weighs_paths = matches!(self.algorithm, Ucs | Greedy | Astar | Weighted);
        if self.ties == Ties::LowH && !matches!(self.algorithm, Astar | Weighted) {
            Some(("ties", "it does not rank by g + h"))
        } else if self.algorithm.deepens() && !matches!(self.duplicates, Tree | NoLoops) {
            Some((
                "duplicates",
                "it remembers only the path that it is on; use tree or no-loops",
            ))
        } else if matches!(self.duplicates, Update | Reopen)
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
            Duplicates::value_variants(),
            GoalTest::value_variants(),
            [false, true]
        );
        let all = all.map(|(order, &ties, &duplicates, &goal_test, backtracks)| Self {
            order,
            ties,
            duplicates,
            goal_test,
            backtracks,
            ..*self
        });
        let fitting = all.filter(|it| it.misfit().is_none());
        fitting.unique_by(Self::switches).collect()
    }

    /// Why a search under these rules ended with no answer, and which flag helps.
    pub fn why_stopped(&self, reason: StopReason) -> String {
        let advice = match (reason, self.algorithm, self.duplicates) {
            (StopReason::Pruned, Dls, _) => {
                let depth = self.depth;
                return format!("no goal lies within depth {depth}; raise --depth to look further");
            }
            (StopReason::Pruned, Beam, _) => {
                return "the beam ran dry, though a path may exist; raise --width to keep more"
                    .into();
            }
            (StopReason::Pruned, ..) => {
                return "the climb is stuck where no successor has a lower h, though a path may \
                        exist; --backtrack goes on from there"
                    .into();
            }
            (StopReason::StateLimit, _, Duplicates::Tree) => {
                "a tree search can go round a loop for ever; use --duplicates no-loops, or raise \
                 --state-limit"
            }
            (StopReason::StateLimit, Dls | Ids | Ida, _) => {
                "this search tries every path to each state; use bfs or astar, or raise --state-limit"
            }
            (StopReason::StateLimit, _, Duplicates::NoLoops) => {
                "this search tries every path to each state; use --duplicates closed, or raise \
                 --state-limit"
            }
            (StopReason::StateLimit, ..) => "raise --state-limit to search further",
            (StopReason::TimeLimit, ..) => "raise --time-limit to search further",
            _ => return reason.to_string(),
        };
        format!("{reason}: {advice}")
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = match &self.order {
            Order::Alphabetical => "successors in alphabetical order".to_owned(),
            Order::Reverse => "successors in reverse alphabetical order".to_owned(),
            Order::Listed => "successors as listed".to_owned(),
            moves => format!(
                "moves in the order {}",
                moves.to_string().replace(',', ", ")
            ),
        };
        let clause = |(name, value): (&str, String)| match name {
            "order" => order.clone(),
            "ties" => match self.ties {
                Ties::Alphabetical if self.has_names() => "ties go to the alphabetically first",
                Ties::Alphabetical => "ties go to the state that sorts first",
                Ties::Path => "ties go to the alphabetically first path",
                Ties::Oldest => "ties go to the first generated",
                Ties::Newest => "ties go to the last generated",
                Ties::LowH => "ties go to the lowest h",
            }
            .to_owned(),
            "duplicates" => match self.duplicates {
                Duplicates::Tree => "every path is kept, even with a loop",
                Duplicates::NoLoops => "every path without a loop is kept",
                Duplicates::Closed => "a state may wait several times, but is expanded once",
                Duplicates::NeverTwice => "no state joins the frontier twice",
                Duplicates::Update => "a cheaper path replaces one on the frontier only",
                Duplicates::Reopen => "a cheaper path replaces another, even an expanded one",
            }
            .to_owned(),
            "goal-test" => format!("the goal is tested on {value}"),
            "count-goal" if self.counts_goal => "the goal counts as expanded".to_owned(),
            "count-goal" => "the goal does not count as expanded".to_owned(),
            "backtrack" if self.backtracks => "the climb backtracks".to_owned(),
            "backtrack" => "the climb ends where h stops falling".to_owned(),
            _ => format!("the {name} is {value}"),
        };
        let changes = self.changes();
        let with = if changes.is_empty() { "" } else { " with " };
        let clauses = self.switches().into_iter().map(clause).format("; ");
        write!(
            f,
            "{}{with}{}: {clauses}",
            self.convention,
            changes.join(" ")
        )
    }
}
