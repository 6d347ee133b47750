//! Runs a student's search on graphs, and records what it does.

use std::fmt::{self, Display};

use itertools::{Itertools, izip};
use serde_json::json;
use solver_cli::Result;

use super::algorithm::Algorithm;
use super::graph::{Graph, State};
use super::steps::{Terms, states};
use crate::finding::Finding;
use crate::sandbox::{Job, Program, Value};

/// One call of a search.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) graph: Graph,
    /// The argument of each call of `successors`, unless the call only looks moves up again.
    pub(super) expanded: Vec<State>,
    pub(super) ending: Ending,
    pub(super) terms: Terms,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    Returned(Value),
    /// The message goes on from the function's name.
    Raised(Finding),
    /// It was stopped after [`most_expansions`] or [`most_look_ups`].
    RanAway,
    /// It was stopped after [`most_lines`].
    Spun,
}

/// A right search expands a state at most once for each edge into it. This leaves room for one
/// that asks again each time it backs up.
pub(super) fn most_expansions(graph: &Graph) -> usize {
    40 + 3 * graph.edges.len()
}

/// Enough to add up the cost of every path on the frontier, before each expansion.
fn most_look_ups(graph: &Graph) -> usize {
    2 * most_expansions(graph) * graph.states().len()
}

/// Lines of Python between two expansions: enough to scan a frontier for each of its entries.
fn most_lines(graph: &Graph) -> usize {
    10_000 + graph.edges.len().pow(2)
}

/// A student's function.
pub(super) struct StudentSearch<'a> {
    pub(super) program: Program<'a>,
    pub(super) function: &'a str,
    pub(super) algorithm: Algorithm,
    /// Whether the student's files are loaded again for each graph.
    pub(super) afresh: bool,
}

impl StudentSearch<'_> {
    /// A trial for each graph, in one run of the sandbox; or fewer, and what ended the run.
    pub(super) fn try_on(&self, graphs: &[Graph]) -> Result<(Vec<Trial>, Option<Finding>)> {
        let case = |graph: &Graph| {
            json!({
                "graph": graph,
                "states": graph.states(),
                "most_expansions": most_expansions(graph),
                "most_look_ups": most_look_ups(graph),
                "most_lines": most_lines(graph),
            })
        };
        let run = self.program.run(&Job {
            script: include_str!("../../../../python/jobs/search.py"),
            cases: json!({
                "function": self.function,
                "takes_h": self.algorithm == Algorithm::Astar,
                "afresh": self.afresh,
                "cases": graphs.iter().map(case).collect_vec(),
            }),
            answers_due: graphs.len(),
        })?;
        let failure = run.failure(|index| format!("on {}, {}", graphs[index], self.function));
        let trials = izip!(graphs, &run.answers).map(|(graph, reply)| Trial::read(graph, reply));
        Ok((trials.collect(), failure))
    }
}

impl Trial {
    fn read(graph: &Graph, reply: &Value) -> Self {
        let (answer, expanded, stop, terms) = match reply.items() {
            Some([answer, expanded, Value::Other(stop), steps]) => {
                (answer, states(expanded), &**stop, Terms::new(graph, steps))
            }
            _ => (reply, None, "", Terms::States),
        };
        let ending = match (stop, answer.failure(String::new)) {
            ("expansions", _) => Ending::RanAway,
            ("lines", _) => Ending::Spun,
            (_, Some(failure)) => Ending::Raised(failure),
            (_, None) => Ending::Returned(answer.clone()),
        };
        Self {
            graph: graph.clone(),
            expanded: expanded.unwrap_or_default(),
            ending,
            terms,
        }
    }

    /// The expanded states, each at its first time.
    pub(super) fn order(&self) -> impl Iterator<Item = State> {
        self.expanded.iter().copied().unique()
    }

    /// A state that is expanded more often than the start.
    pub(super) fn repeated(&self) -> Option<State> {
        let times = self.expanded.iter().counts();
        self.order()
            .find(|state| times[state] > times[&self.expanded[0]])
    }
}

/// What the function does, to follow its name.
impl Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Returned(answer) => write!(f, "gives {answer}"),
            Self::Raised(failure) => f.write_str(failure.message.trim_start()),
            Self::RanAway => f.write_str("goes on expanding states until it is stopped"),
            Self::Spun => {
                f.write_str("stays in a loop that expands no state, such as a circle of parents")
            }
        }
    }
}
