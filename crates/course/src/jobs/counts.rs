//! `--counts`: all that a course might count, under each convention.

use std::fmt::{self, Display};

use itertools::Itertools;
use plain_text::Align::{Left, Right};
use plain_text::Table;
use search_core::{Event, Problem};
use serde_core::{Serialize, Serializer};
use serde_json::{Value, json};
use solver_cli::platform::show_progress_of;
use solver_cli::{Exit, LimitArgs, Status};

use super::Report;
use super::words::{amount_json, remarks, way_json};
use crate::exercise::View;
use crate::{Found, GoalTest, Heuristic, Homework, Rules, Ties};

const MEANINGS: &str = "\
expanded: nodes whose successors were listed. with goal: those, and the goal.
reached: different states seen, with the start. generated: successors listed, with repeats.";

/// What a count may be of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Counted {
    Expanded,
    WithGoal,
    Reached,
    Generated,
    /// Code that tests each successor as it comes never lists those after the goal.
    ReachedUpToGoal,
    GeneratedUpToGoal,
}

impl Counted {
    /// Its key in JSON, and its words.
    pub(super) fn names(self) -> [&'static str; 2] {
        match self {
            Self::Expanded => ["expanded", "expanded, without the goal"],
            Self::WithGoal => ["expanded_with_goal", "expanded, with the goal"],
            Self::Reached => ["reached", "reached"],
            Self::Generated => ["generated", "generated"],
            Self::ReachedUpToGoal => [
                "reached_up_to_goal",
                "reached, without the goal's later siblings",
            ],
            Self::GeneratedUpToGoal => [
                "generated_up_to_goal",
                "generated, without the goal's later siblings",
            ],
        }
    }
}

/// One search's counts.
pub(super) struct Tally<P: Problem> {
    pub(super) rules: Rules,
    pub(super) found: Found<P>,
    /// Those that the search has. One that was cut short has none.
    pub(super) counts: Vec<(Counted, u64)>,
}

impl<P: Homework> Tally<P> {
    /// There is none if the search expands more than `most` nodes.
    pub(super) fn new(problem: &P, rules: Rules, args: &LimitArgs, most: u64) -> Option<Self> {
        let mut search = crate::search(problem, &rules, problem.limits(args, Some(&rules)));
        let is_early = rules.goal_test == GoalTest::Generation && rules.has_switch("goal-test");
        let mut from_goal_on = 0_u64;
        let mut listen = |event: Event<P::State, P::Action, P::Cost>| {
            show_progress_of(&event);
            if let (Event::Pushed(_, node), true) = (event, is_early) {
                from_goal_on += u64::from(from_goal_on > 0 || problem.is_goal(node.state));
            }
        };
        let outcome = loop {
            match search.step_with(&mut listen) {
                Some(outcome) => break outcome,
                None if search.counters().expanded > most => return None,
                None => {}
            }
        };
        let (goals, mut found) = (rules.goals_taken(&outcome), Found::from(outcome));
        found.settle_dead_ends(problem, &rules, args);
        let (counters, has_states) = (found.counters, !rules.algorithm.deepens());
        let parent = found
            .verdict
            .solution()
            .filter(|_| is_early)
            .and_then(|route| route.states.iter().nth_back(1));
        let later_siblings = parent.map_or(0, |parent| {
            let view = View {
                exercise: problem,
                order: rules.order.clone(),
                is_backward: false,
                ties: Ties::Oldest,
            };
            view.successors(parent)
                .skip_while(|step| !problem.is_goal(&step.1))
                .skip(1)
                .count() as u64
        });
        // Where copies are kept, a sibling that was pushed may not have been new.
        let are_new = from_goal_on > 1 && !rules.keeps_copies();
        let counts = [
            (Counted::Expanded, Some(counters.expanded)),
            (Counted::WithGoal, Some(counters.expanded + goals)),
            (Counted::Reached, has_states.then_some(counters.reached)),
            (Counted::Generated, Some(counters.generated)),
            (
                Counted::ReachedUpToGoal,
                are_new.then(|| counters.reached + 1 - from_goal_on),
            ),
            (
                Counted::GeneratedUpToGoal,
                (later_siblings > 0).then(|| counters.generated - later_siblings),
            ),
        ];
        let is_whole = Status::of(&found.verdict) != Status::Limit;
        let counts = counts
            .into_iter()
            .filter_map(|(what, count)| Some((what, count.filter(|_| is_whole)?)));
        Some(Self {
            rules,
            found,
            counts: counts.collect(),
        })
    }

    fn count(&self, wanted: Counted) -> Option<u64> {
        (self.counts.iter()).find_map(|&(what, count)| (what == wanted).then_some(count))
    }

    /// The four usual counts, and the largest frontier.
    fn columns(&self) -> [(&'static str, Option<u64>); 5] {
        let column = |what: Counted| (what.names()[0], self.count(what));
        let [a, b, c, d] = [
            Counted::Expanded,
            Counted::WithGoal,
            Counted::Reached,
            Counted::Generated,
        ]
        .map(column);
        [
            a,
            b,
            c,
            d,
            (
                "largest_frontier",
                a.1.and(Some(self.found.counters.peak_frontier)),
            ),
        ]
    }
}

pub(super) struct Counts<'a, P: Problem> {
    problem: &'a P,
    tallies: Vec<Tally<P>>,
}

impl<'a, P: Homework> Counts<'a, P> {
    pub(super) fn new(problem: &'a P, all: Vec<Rules>, args: &LimitArgs) -> Self {
        let tallies = all
            .into_iter()
            .filter_map(|rules| Tally::new(problem, rules, args, u64::MAX));
        Self {
            problem,
            tallies: tallies.collect(),
        }
    }

    fn status(&self) -> Status {
        let all = self
            .tallies
            .iter()
            .map(|tally| Status::of(&tally.found.verdict));
        all.min().unwrap_or(Status::Limit)
    }
}

impl<P: Homework> Report for Counts<'_, P> {
    fn exit(&self) -> Exit {
        self.status().exit()
    }
}

impl<P: Homework> Display for Counts<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = self.problem;
        let numbers = [
            "cost",
            "expanded",
            "with goal",
            "reached",
            "generated",
            "largest frontier",
        ];
        let columns = [("algorithm", Left), ("convention", Left)].into_iter();
        let (mut table, mut reasons) = (
            Table::new(columns.chain(numbers.map(|name| (name, Right)))),
            Vec::new(),
        );
        for tally in &self.tallies {
            let Rules {
                algorithm,
                convention,
                ..
            } = tally.rules;
            let cost = tally
                .found
                .verdict
                .solution()
                .map(|route| problem.amount(route.cost));
            let counts = tally
                .columns()
                .map(|(_, count)| count.map(|count| count.to_string()));
            let cells = [
                Some(algorithm.to_string()),
                Some(convention.to_string()),
                cost,
            ]
            .into_iter()
            .chain(counts);
            table.row(cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())));
            let reason = |tally: &Tally<P>| tally.found.reason(Some(&tally.rules));
            let mut alike = self
                .tallies
                .iter()
                .filter(|other| other.rules.algorithm == algorithm);
            let name = match alike.all(|other| reason(other) == reason(tally)) {
                true => algorithm.to_string(),
                false => format!("{algorithm} under {convention}"),
            };
            reasons.extend(reason(tally).map(|reason| (name, reason)));
        }
        write!(f, "Counts {}", problem.ends())?;
        let all = self.tallies.iter().map(|tally| &tally.rules);
        if let (Heuristic::Named(name), true) = (
            problem.heuristic(),
            all.clone().any(|rules| rules.algorithm.uses_heuristic()),
        ) {
            write!(f, "; h is {name}")?;
        }
        match &*all.flat_map(Rules::changes).unique().join(" ") {
            "" => writeln!(f)?,
            changes => writeln!(f, "; with {changes} where that applies")?,
        }
        writeln!(f, "\n{table}{}\n{MEANINGS}", remarks(reasons))
    }
}

impl<P: Homework> Serialize for Counts<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.tallies.iter().map(|tally| {
            let (mut row, verdict) = (way_json(&tally.rules), &tally.found.verdict);
            row["status"] = Status::of(verdict).name().into();
            row["cost"] = verdict
                .solution()
                .map(|route| amount_json(self.problem, route.cost))
                .into();
            for (key, count) in tally.columns() {
                row[key] = count.into();
            }
            row
        });
        json!({ "status": self.status().name(), "counts": Value::from_iter(rows) })
            .serialize(serializer)
    }
}
