//! `--expect`: the rules that give an order of expansion, or else where it goes wrong.

mod walk;
mod wrong_step;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::{self, Display};

use itertools::Itertools;
use search_core::Cost;
use serde_core::{Serialize, Serializer};
use serde_json::json;
use solver_cli::{Exit, LimitArgs};

use super::words::{way_json, ways};
use super::{Report, Suspects};
use crate::{Algorithm, Homework, Rules, States};
use clap::ValueEnum;
use walk::Walk;
use wrong_step::WrongStep;

const NOT_A_PATH: &str = "--expect takes every state that is expanded, not a path. --compare lists each algorithm's path.";

pub(super) struct Check<'a, P: Homework> {
    problem: &'a P,
    order: Vec<P::State>,
    /// The rules that give the order: presets, or else those with the fewest changes.
    matches: Vec<Rules>,
    /// There is none if the order is right.
    wrong_step: Option<WrongStep<'a, P>>,
}

impl<'a, P: Homework> Check<'a, P> {
    pub(super) fn new(
        problem: &'a P,
        order: Vec<P::State>,
        suspects: &Suspects,
        args: &LimitArgs,
    ) -> Self {
        // The order's length is the only limit that is needed.
        let args = LimitArgs {
            state_limit: Some(u64::MAX),
            time_limit: None,
            ..args.clone()
        };
        let search = |rules: &Rules| crate::search(problem, rules, problem.limits(&args, None));
        let walk = |rules: &Rules| Walk::new(problem, search(rules), &order);
        let judges = suspects.judges();
        let mut matches = judges
            .iter()
            .filter(|rules| walk(rules).is_whole)
            .cloned()
            .collect_vec();
        let mut wrong_step = None;
        if matches.is_empty() {
            let mut hopeless = HashSet::new();
            matches = suspects.plainest(suspects.variants().filter(|rules| {
                let mut others = rules.switches();
                others.retain(|switch| !matches!(switch.name, "duplicates" | "goal-test"));
                let kin = (rules.algorithm as u8, others);
                let walked = (!hopeless.contains(&kin)).then(|| walk(rules));
                // A search that deepens has no frontier, and counts what it reaches otherwise.
                let has_frontier = rules.has_switch("goal-test");
                hopeless.extend(
                    (has_frontier && walked.as_ref().is_some_and(|walk| walk.strays_at_once))
                        .then_some(kin),
                );
                walked.is_some_and(|walk| walk.is_whole)
            }));
            if suspects.is_binding || matches.is_empty() {
                let closest = judges
                    .iter()
                    .min_by_key(|rules| Reverse(walk(rules).agreed));
                wrong_step = closest.map(|rules| {
                    WrongStep::new(problem, rules, &order, walk(rules), search(rules))
                });
            }
        }
        Self {
            problem,
            order,
            matches,
            wrong_step,
        }
    }

    fn passes(&self) -> bool {
        self.wrong_step.is_none()
    }

    /// The order's cost as a path, if it is one and no preset expands it.
    fn as_path(&self) -> Option<P::Cost> {
        let (problem, (first, rest)) = (self.problem, self.order.split_first()?);
        let has_preset =
            self.passes() && self.matches.iter().any(|rules| rules.changes().is_empty());
        let start =
            Some(problem.start()).filter(|start| !has_preset && problem.is_meant(start, first))?;
        let (end, cost) = rest
            .iter()
            .try_fold((start, P::Cost::ZERO), |(state, sum), typed| {
                let steps = problem
                    .successors(&state)
                    .filter(|step| problem.is_meant(&step.1, typed));
                let (_, next, cost) = steps.min_by_key(|step| step.2)?;
                Some((next, sum.checked_add(cost)?))
            })?;
        problem.is_goal(&end).then_some(cost)
    }
}

impl<P: Homework> Report for Check<'_, P> {
    fn exit(&self) -> Exit {
        Exit::passed_if(self.passes())
    }
}

impl<P: Homework> Serialize for Check<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all = json!({
            "status": if self.passes() { "match" } else { "mismatch" },
            "expected": States(self.problem, &self.order),
            "matches": self.matches.iter().map(way_json).collect_vec(),
            "wrong": self.wrong_step.as_ref().map(WrongStep::json),
            "is_path": self.as_path().is_some(),
        });
        all.serialize(serializer)
    }
}

impl<P: Homework> Display for Check<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Order: {}",
            States(self.problem, &self.order).joined(", ", 50)
        )?;
        if let Some(wrong_step) = &self.wrong_step {
            write!(f, "{wrong_step}")?;
        }
        let is_changed = self.matches.iter().any(|rules| !rules.changes().is_empty());
        let heading = match (self.passes(), is_changed) {
            _ if self.matches.is_empty() => {
                "\nNo convention gives this order, whatever its switches."
            }
            (true, false) => "Right. It is what these give:",
            (true, true) => "Right with these switches:",
            (false, _) => "\nIt is what these give instead:",
        };
        writeln!(f, "{heading}")?;
        // That is room for a line on each algorithm.
        for way in ways(&self.matches)
            .iter()
            .take(Algorithm::value_variants().len())
        {
            writeln!(f, "  {way}")?;
        }
        if let Some(cost) = self.as_path() {
            let cost = self.problem.amount(cost);
            writeln!(
                f,
                "\nThis is also a path to the goal, at a cost of {cost}.\n{NOT_A_PATH}"
            )?;
        }
        Ok(())
    }
}
