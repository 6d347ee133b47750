//! What CSS324's tasks share: the course's search, its count of visited states, and its output.
//!
//! ```
//! // Two goals are one step away. The tie goes to the smaller state.
//! let fork = search_core::problem('m', |_| [((), 'a', 4_u32), ((), 'z', 4)], |&c| c != 'm');
//! let outcome = css324::search(&fork, |_| 0).run();
//!
//! let mut out = Vec::new();
//! css324::write_report(&mut out, &outcome, css324::visited(&outcome), |&state| state)?;
//! let report = "Solution\n========\nm\na\n========\nPath cost = 4\nNumber of Visited States = 2\n";
//! assert_eq!(out, report.as_bytes());
//! # Ok::<(), std::io::Error>(())
//! ```

use std::fmt::Display;
use std::io::{self, Write};

use search_core::{BestFirst, Cost, Duplicates, Frontier, Outcome, Problem, Verdict, best_first};
use serde_json::{Value, json};
use solver_cli::{Exit, Status, Watch};

/// The course's graph search: the lowest g + h first, then the smaller state. A cheaper path
/// replaces one on the frontier, and an expanded state is never reopened, so the heuristic must be
/// consistent for the path to be a cheapest one. With h = 0 it is uniform-cost search.
pub fn search<P, H>(
    problem: P,
    heuristic: H,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem<State: Ord>,
    H: FnMut(&P::State) -> P::Cost,
{
    best_first(problem, heuristic, |node| (node.f(), node.state.clone()))
        .duplicates(Duplicates::UpdateFrontier)
}

/// The course's "visited": every state taken off the frontier, the goal included.
pub fn visited<S, A, C>(outcome: &Outcome<S, A, C>) -> u64 {
    outcome.counters.expanded + u64::from(outcome.solution().is_some())
}

/// Writes an outcome in the course's format, with each state as `show` gives it. The course has
/// no words for a stopped search, so that writes nothing; [`exit`] reports it.
pub fn write_report<S, A, C: Cost, Shown: Display>(
    out: &mut impl Write,
    outcome: &Outcome<S, A, C>,
    visited: u64,
    mut show: impl FnMut(&S) -> Shown,
) -> io::Result<()> {
    match &outcome.verdict {
        Verdict::Solved(solution) => {
            writeln!(out, "Solution\n========")?;
            for state in &solution.states {
                writeln!(out, "{}", show(state))?;
            }
            writeln!(out, "========\nPath cost = {}", solution.cost)?;
            writeln!(out, "Number of Visited States = {visited}")
        }
        Verdict::Unsolvable => writeln!(out, "No solutions found"),
        Verdict::Stopped(_) => Ok(()),
    }
}

/// An outcome as a JSON object, to which a command may add: `status` and `visited`, then `cost`
/// and `path` if it is solved, or `lower_bound` if it was stopped.
pub fn json<S, A, C: Cost + Into<Value>>(
    outcome: &Outcome<S, A, C>,
    visited: u64,
    show: impl FnMut(&S) -> Value,
) -> Value {
    let status = Status::of(&outcome.verdict).name();
    let mut object = json!({ "status": status, "visited": visited });
    match &outcome.verdict {
        Verdict::Solved(solution) => {
            object["cost"] = solution.cost.into();
            object["path"] = solution.states.iter().map(show).collect();
        }
        Verdict::Unsolvable => {}
        Verdict::Stopped(stop) => object["lower_bound"] = stop.lower_bound.into(),
    }
    object
}

/// How a command ends after this outcome: with exit code 0, 1, or 3 and a message.
pub fn exit<S, A, C: Cost>(outcome: &Outcome<S, A, C>) -> solver_cli::Result<Exit> {
    match outcome.verdict.stop() {
        Some(stop) => Err(solver_cli::stopped(stop)),
        None => Ok(Status::of(&outcome.verdict).exit()),
    }
}

/// Adds the course's count to a search that was watched, and shows it with its `ending`.
pub fn show(
    mut watch: Watch,
    visited: u64,
    ending: &solver_cli::Result<Exit>,
    out: &mut impl Write,
) -> solver_cli::Result<()> {
    watch.replay.fact("Number of Visited States", visited);
    watch.show(ending.as_ref().err(), out)
}

#[cfg(test)]
mod tests {
    use search_core::problem;

    use super::*;

    /// S reaches B directly for 3, or through A for 2.
    fn detour(goal: char) -> impl Problem<State = char, Action = (), Cost = u32> {
        let edges = [('S', 'A', 1), ('S', 'B', 3), ('A', 'B', 1), ('B', 'G', 9)];
        let leaving = move |&at: &char| {
            let edges = edges.into_iter().filter(move |&(from, ..)| from == at);
            edges.map(|(_, to, cost)| ((), to, cost))
        };
        problem('S', leaving, move |&at| at == goal)
    }

    #[test]
    fn a_cheaper_path_replaces_one_on_the_frontier() {
        let outcome = search(detour('G'), |_| 0).run();
        let path = ["S", "A", "B", "G"];
        let expected = json!({"status": "solved", "cost": 11, "visited": 4, "path": path});
        assert_eq!(
            json(&outcome, visited(&outcome), |state| json!(state)),
            expected
        );
    }

    #[test]
    fn an_expanded_state_is_never_reopened() {
        let outcome = search(detour('G'), |&at| if at == 'A' { 5 } else { 0 }).run();
        assert_eq!(outcome.solution().unwrap().cost, 12);
    }

    #[test]
    fn no_solution_is_one_line() {
        let outcome = search(detour('Z'), |_| 0).run();
        let mut out = Vec::new();
        write_report(&mut out, &outcome, 4, |&state| state).unwrap();
        assert_eq!(out, b"No solutions found\n");
        assert_eq!(exit(&outcome).unwrap(), Exit::Failed);
    }
}
