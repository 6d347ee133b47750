//! The words for a search's rules, and for why it stopped.

use std::fmt::{self, Display};

use itertools::Itertools;
use search_core::{Duplicates, StopReason};

use crate::Algorithm::*;
use crate::choices::Policy;
use crate::{Order, Rules, Setting, Ties};

impl Rules {
    /// Why a search under these rules ended with no answer, and which flag helps. `is_solvable` is
    /// for a problem that is known to have one.
    pub fn why_stopped(&self, reason: StopReason, is_solvable: bool) -> String {
        let exists = if is_solvable { "exists" } else { "may exist" };
        let advice = match (reason, self.algorithm, self.duplicates) {
            (StopReason::Pruned, Dls, _) => {
                let depth = self.depth;
                return format!("no goal lies within depth {depth}; raise --depth to look further");
            }
            (StopReason::Pruned, Beam, _) => {
                return format!(
                    "the beam ran dry, though a path {exists}; raise --width to keep more"
                );
            }
            (StopReason::Pruned, ..) if self.may_give_up() => {
                let h = if self.goes_sideways {
                    "an h as low"
                } else {
                    "a lower h"
                };
                return format!(
                    "the climb is stuck where no successor has {h}, though a path {exists}; \
                     --backtrack goes on from there"
                );
            }
            (StopReason::Pruned, ..) => {
                return format!(
                    "all that is left has an h of inf, though a path {exists}; see --audit"
                );
            }
            (StopReason::StateLimit, _, Duplicates::Keep) => {
                "a tree search can go round a loop for ever; use --duplicates no-loops, or raise \
                 --state-limit"
            }
            (StopReason::StateLimit, ..) if self.algorithm.deepens() => {
                "this search tries every path to each state; use bfs or astar, or raise --state-limit"
            }
            (StopReason::StateLimit, _, Duplicates::KeepAcyclic) => {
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
        let clause = |Setting { name, value }| match name {
            "order" => order.clone(),
            "ties" => match self.ties {
                Ties::Alphabetical if self.has_names() => "ties go to the alphabetically first",
                Ties::Alphabetical => "ties go to the state that sorts first",
                Ties::Path => "ties go to the alphabetically first path",
                Ties::Oldest => "ties go to the first generated",
                Ties::Newest => "ties go to the last generated",
                Ties::LowH => "ties go to the lowest h",
                Ties::HighG => "ties go to the larger g, then to the last generated",
                Ties::LowF => "the successor with the lowest f is tried first",
            }
            .to_owned(),
            "duplicates" => Policy::of(self.duplicates).meaning.to_owned(),
            "goal-test" => format!("the goal is tested on {value}"),
            "count-goal" if self.counts_goal => "the goal counts as expanded".to_owned(),
            "count-goal" => "the goal does not count as expanded".to_owned(),
            "backtrack" if self.backtracks => "the climb backtracks".to_owned(),
            "backtrack" if self.goes_sideways => "the climb ends where h would rise".to_owned(),
            "sideways" => "it never returns to a state".to_owned(),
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
            changes.iter().format(" ")
        )
    }
}
