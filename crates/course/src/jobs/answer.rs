//! One search, and what it found.

mod report;

use replay::Replay;
use search_core::{Bound, Event, StopReason, Verdict};
use solver_cli::platform::show_progress_of;
use solver_cli::{LimitArgs, Status};

use super::words::clauses;
use crate::{Algorithm, Found, Homework, Route, Rules};

/// One search, and what it found. It displays as a report, and serializes as the same for programs.
pub struct Answer<'a, P: Homework> {
    problem: &'a P,
    /// There are none if the search was the fastest way.
    pub rules: Option<Rules>,
    /// The path, and the counts. The goal is among the expanded if the rules count it.
    pub found: Found<P>,
    /// The order of expansion, under rules.
    pub expanded: Vec<P::State>,
    /// Each round's bound, and where it starts in `expanded`.
    rounds: Vec<(Bound<P::Cost>, usize)>,
}

impl<'a, P: Homework> Answer<'a, P> {
    /// Runs the search once, and records it in the `replay` if there is one.
    pub fn by_rules(
        problem: &'a P,
        rules: &Rules,
        args: &LimitArgs,
        mut replay: Option<&mut Replay>,
    ) -> Self {
        let followed = if replay.is_some() {
            rules.clone()
        } else {
            rules.unwatched()
        };
        let mut search = crate::search(problem, &followed, problem.limits(args, Some(rules)));
        let (mut expanded, mut rounds) = (Vec::new(), Vec::new());
        let has_rounds = matches!(rules.algorithm, Algorithm::Ids | Algorithm::Ida);
        let mut listen = |event: &Event<P::State, P::Action, P::Cost>| {
            show_progress_of(event);
            match *event {
                Event::Round(bound) if has_rounds => rounds.push((bound, expanded.len())),
                Event::Expanded(node) => expanded.push(node.state.clone()),
                Event::Goal(node) | Event::Candidate(node) if rules.counts_goal => {
                    expanded.push(node.state.clone())
                }
                _ => {}
            }
        };
        let outcome = match &mut replay {
            Some(replay) => {
                let notation = problem.notation().with_costs(|cost| problem.amount(cost));
                replay.run_with(search, &notation.ranked_by(rules.ranking()), listen)
            }
            None => search.run_with(&mut |event| listen(&event)),
        };
        let mut found = Found::from(outcome);
        found.counters.expanded = expanded.len() as u64;
        let is_proved =
            problem.obstacle().is_some() || found.settle_dead_ends(problem, rules, args);
        if is_proved {
            found.verdict = Verdict::Unsolvable;
        }
        if let Some(replay) = replay {
            replay.fact("Convention", clauses(problem, rules));
            replay.fact("Expanded", expanded.len());
            if rules.algorithm == Algorithm::Rbfs {
                replay.note("h is raised where that gives a node its parent's f, or the f that it backs up.");
            }
            if is_proved {
                replay.unsolvable("no reachable state is a goal");
            }
        }
        Self {
            problem,
            rules: Some(rules.clone()),
            found,
            expanded,
            rounds,
        }
    }

    /// A cheapest path.
    pub fn fastest(problem: &'a P, args: &LimitArgs) -> Self {
        Self {
            problem,
            rules: None,
            found: problem.fastest(args),
            expanded: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// The path, if one was found.
    pub fn route(&self) -> Option<&Route<P>> {
        self.found.verdict.solution()
    }

    /// A remark, if an algorithm that is known for cheapest paths has missed one.
    pub fn surprise(&self, args: &LimitArgs) -> Option<String> {
        use Algorithm::*;
        let (rules, route) = (
            self.rules.as_ref().filter(|_| P::IS_QUICK_TO_SOLVE)?,
            self.route()?,
        );
        let suspect = match rules.algorithm {
            Ucs => "these rules",
            Astar | Ida | Bnb | Rbfs => "these rules or this h (see --audit)",
            _ => return None,
        };
        let least = self.problem.fastest(args).verdict.solution()?.cost;
        let [amount, own] = [least, route.cost].map(|cost| self.problem.amount(cost));
        (least < route.cost && amount != own)
            .then(|| format!("the cheapest path costs {amount}; {suspect} made the search miss it"))
    }

    /// How the search ended.
    pub fn status(&self) -> Status {
        Status::of(&self.found.verdict)
    }

    /// Why there is no path, if there is none.
    pub fn reason(&self) -> Option<String> {
        self.found.reason(self.rules.as_ref())
    }
}

impl<P: Homework> Found<P> {
    /// An h of inf only claims that a state is a dead end. If that alone ended the search and the
    /// claim is true, this makes the verdict `Unsolvable`, and says so.
    pub(super) fn settle_dead_ends(
        &mut self,
        problem: &P,
        rules: &Rules,
        args: &LimitArgs,
    ) -> bool {
        let is_proved = Status::of(&self.verdict) == Status::NotFound
            && !rules.may_give_up()
            && P::IS_QUICK_TO_SOLVE
            && matches!(problem.fastest(args).verdict, Verdict::Unsolvable);
        if is_proved {
            self.verdict = Verdict::Unsolvable;
        }
        is_proved
    }

    pub(super) fn reason(&self, rules: Option<&Rules>) -> Option<String> {
        let advice = if Status::of(&self.verdict) == Status::Limit {
            P::ADVICE
        } else {
            ""
        };
        match (&self.verdict, rules) {
            (Verdict::Solved(_), _) => None,
            (Verdict::Unsolvable, _) => Some("no path leads from the start to a goal".to_owned()),
            (Verdict::Stopped(stop), _) if stop.reason == StopReason::Cancelled => {
                Some(P::CANCELLED.to_owned())
            }
            (Verdict::Stopped(stop), None) if stop.reason == StopReason::StateLimit => Some(
                format!("{stop}: raise --state-limit to search further{advice}"),
            ),
            (Verdict::Stopped(stop), Some(rules)) => {
                Some(rules.why_stopped(stop.reason, false) + advice)
            }
            (Verdict::Stopped(stop), None) => Some(stop.to_string() + advice),
        }
    }
}
