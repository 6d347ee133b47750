//! The first step at which an order of expansion leaves a search, and why.

use std::fmt::{self, Display};

use itertools::Itertools;
use replay::Ranking;
use search_core::{AnySearch, Duplicates, Node, Verdict};
use serde_json::{Value, json};

use super::walk::Walk;
use crate::Algorithm::*;
use crate::{Homework, Rules};

const MOST_WAITING: usize = 20;

pub(super) struct WrongStep<'a, P: Homework> {
    problem: &'a P,
    rules: Rules,
    /// Counted from 1.
    step: usize,
    /// The order's state at that step, unless it has ended.
    given: Option<P::State>,
    /// The search's, unless it has ended.
    taken: Option<P::State>,
    /// Best first.
    frontier: Vec<(P::State, Option<Score>)>,
    why: String,
}

/// The number that ranks a node: for comparing, and as it is written.
type Score = (u128, String);

impl<'a, P: Homework> WrongStep<'a, P> {
    /// The `search` is a fresh one, like that of the `walk`.
    pub(super) fn new(
        problem: &'a P,
        rules: &Rules,
        order: &[P::State],
        walk: Walk<P>,
        mut search: impl AnySearch<P::State, P::Action, P::Cost>,
    ) -> Self {
        (0..walk.turns).for_each(|_| drop(search.step()));
        let frontier = search
            .waiting()
            .map(|node| (node.state.clone(), score(problem, rules, node)));
        let mut wrong_step = Self {
            problem,
            rules: rules.clone(),
            step: walk.agreed + 1,
            given: order.get(walk.agreed).cloned(),
            taken: walk.taken,
            frontier: frontier.collect(),
            why: String::new(),
        };
        wrong_step.why = match (&wrong_step.given, &wrong_step.taken, walk.verdict) {
            (_, None, Some(Verdict::Stopped(stop))) => {
                format!(
                    "the search has ended: {}",
                    rules.why_stopped(stop.reason, false)
                )
            }
            (_, None, Some(Verdict::Solved(()))) => {
                "the search has found its path, and ended".into()
            }
            (_, None, _) => "the search has ended, with nothing left to expand".into(),
            (None, ..) => "the steps so far are right, but the search goes on".into(),
            (_, Some(goal), _) if walk.is_early_goal => {
                format!(
                    "{} was just generated, and that ends the search",
                    problem.label(goal)
                )
            }
            (Some(given), Some(taken), _) => {
                wrong_step.passed_over(given, taken, &order[..walk.agreed])
            }
        };
        wrong_step
    }

    /// Why the search takes another state than the one given.
    fn passed_over(&self, given: &P::State, taken: &P::State, earlier: &[P::State]) -> String {
        let (problem, algorithm) = (self.problem, self.rules.algorithm);
        let [this, that] = [given, taken].map(|state| problem.label(state));
        let waiting = |state| {
            let mut frontier = self.frontier.iter();
            frontier
                .find_map(|(other, score)| problem.is_meant(other, state).then_some(score.as_ref()))
        };
        let is_dead_end = problem.estimate(given) >= P::INFINITY;
        let is_closed = self.rules.duplicates == Duplicates::KeepUntilExpanded;
        let expanded_at = earlier
            .iter()
            .position(|state| state == given)
            .filter(|_| !algorithm.deepens());
        let (name, goes_by_score) = (score_name(&self.rules), !matches!(algorithm, Ida | Bnb));
        match (waiting(given), waiting(taken).flatten(), expanded_at) {
            _ if algorithm.uses_heuristic() && is_dead_end => {
                format!("{this} has an h of inf, so it is never expanded")
            }
            _ if self.frontier.is_empty() => "the round is over, so the next one starts".to_owned(),
            (place, _, Some(at)) if place.is_none() || is_closed => {
                format!("{this} was already expanded, at step {}", at + 1)
            }
            (None, ..) if matches!(algorithm, Beam | Hill) => {
                format!("{this} is not among the successors that were kept, by lowest h")
            }
            (None, ..) => format!("{this} is not on the frontier"),
            (Some(Some(a)), Some(b), _) if a.0 > b.0 && goes_by_score => {
                format!(
                    "{that} has {name} = {}, which is lower than {this}'s {}",
                    b.1, a.1
                )
            }
            (Some(Some(a)), Some(b), _) if a.0 == b.0 && goes_by_score => {
                format!("both have {name} = {}, and the tie goes to {that}", a.1)
            }
            _ if matches!(algorithm, Bfs | Beam) => {
                format!("{that} is ahead of {this} in the queue")
            }
            _ => format!("{that} is above {this} on the stack"),
        }
    }

    pub(super) fn json(&self) -> Value {
        let label = |state| self.problem.label_json(state);
        json!({
            "algorithm": self.rules.algorithm.to_string(),
            "convention": self.rules.convention.to_string(),
            "step": self.step,
            "given": self.given.as_ref().map(label),
            "taken": self.taken.as_ref().map(label),
            "frontier": self.frontier.iter().map(|waiting| label(&waiting.0)).collect_vec(),
            "why": self.why,
        })
    }
}

fn score<P: Homework>(problem: &P, rules: &Rules, node: Node<P::State, P::Cost>) -> Option<Score> {
    let notation = problem.notation().with_costs(|cost| problem.amount(cost));
    let [g, h, f] = notation.ranked_by(rules.ranking()).costs(node);
    let written = match score_name(rules) {
        "g" => g,
        "h" => h,
        _ => f,
    };
    Some((
        crate::rules::score(rules.ranking(), node.g, node.h)?,
        written,
    ))
}

fn score_name(rules: &Rules) -> &'static str {
    match rules.ranking() {
        Ranking::Cost => "g",
        Ranking::Estimate => "h",
        _ => "f",
    }
}

impl<P: Homework> Display for WrongStep<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (problem, rules) = (self.problem, &self.rules);
        let [given, taken] = [&self.given, &self.taken].map(|step| {
            step.as_ref()
                .map_or("nothing".into(), |state| problem.label(state))
        });
        let (step, algorithm) = (self.step, rules.algorithm);
        writeln!(
            f,
            "Wrong at step {step}: it has {given}, where {algorithm} takes {taken}."
        )?;
        writeln!(f, "Why: {}.", self.why)?;
        let entry = |(state, score): &(P::State, Option<Score>)| match score {
            Some((_, score)) => {
                format!("{} ({} = {score})", problem.label(state), score_name(rules))
            }
            None => problem.label(state),
        };
        let rest = (self.frontier.len() > MOST_WAITING).then(|| "...".to_owned());
        let waiting = self
            .frontier
            .iter()
            .take(MOST_WAITING)
            .map(entry)
            .chain(rest)
            .join(", ");
        let waiting = if waiting.is_empty() {
            "empty"
        } else {
            &waiting
        };
        writeln!(
            f,
            "Frontier, next first: {waiting}\n{}",
            rules.stated_for(problem)
        )
    }
}
