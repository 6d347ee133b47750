//! What is wrong with one trial, whatever the cause.

use itertools::Itertools;

use super::algorithm::Algorithm;
use super::graph::{Graph, State};
use super::order::{Keeps, Key, first_misfit};
use super::path::{self, PathMistake};
use super::trial::{Ending, Trial};
use crate::finding::counted;
use crate::sandbox::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Raises,
    /// It raises on comparing two nodes that have no order.
    CannotCompare,
    Spins,
    RunsAway,
    NotAPath,
    Illegal,
    NotFound,
    NotNone,
    PathMistake(PathMistake),
    /// It stops before it has expanded all of a better path.
    MissesBetter,
    /// It has expanded all of a better path than the one that it gives.
    DropsBetter,
    /// It gives a worse path where h is not consistent.
    KeepsClosed,
    NotDepthFirst,
    /// It goes deeper, but never to a state that is waiting already.
    MarksOnPush,
    /// It expands a state more often than the start. A right search may do that now and then.
    Repeats,
    /// It expands a state that it has no need of. That too is forgiven, up to a point.
    Strays,
}

/// Each fault of a trial, with what the function does, in words that follow its name.
pub(super) fn faults(
    trial: &Trial,
    algorithm: Algorithm,
    habits: &[PathMistake],
) -> Vec<(Fault, String)> {
    let does = trial.ending.to_string();
    let mut faults = match &trial.ending {
        Ending::Returned(answer) => of_answer(answer, trial, algorithm, habits),
        Ending::Raised(_) if is_of_comparison(&does) => vec![(Fault::CannotCompare, does)],
        Ending::Raised(_) => vec![(Fault::Raises, does)],
        Ending::Spun => vec![(Fault::Spins, does)],
        Ending::RanAway => vec![(Fault::RunsAway, format!("{does}: {}", expansions(trial)))],
    };
    if let Some(state) = trial.repeated() {
        let does = format!("expands {state} more than once: {}", expansions(trial));
        faults.push((Fault::Repeats, does));
    }
    if let [state, ..] = strays(trial, algorithm).0[..] {
        let does = format!("expands {state}, which it has no need to");
        faults.push((Fault::Strays, does));
    }
    let orders = [
        (Key::Age, Fault::NotDepthFirst),
        (Key::LatestAge, Fault::MarksOnPush),
    ];
    let misfit = |(key, fault)| Some((first_misfit(trial, key, Keeps::Best)?, fault));
    if algorithm == Algorithm::Dfs
        && let Some((turn, fault)) = orders.into_iter().find_map(misfit)
    {
        let (so_far, last) = (trial.order().take(turn).join(", "), trial.order().nth(turn));
        faults.extend(last.map(|last| {
            let does = format!("expands {so_far} and then {last}, where it should go deeper");
            (fault, does)
        }));
    }
    faults
}

/// Whether it expands far more states than the algorithm does with the worst luck in its ties.
pub(super) fn strays_far(trial: &Trial, algorithm: Algorithm) -> bool {
    let (strays, needed) = strays(trial, algorithm);
    strays.len() > needed + 10
}

/// The expanded states that the algorithm leaves alone, and how many it might expand.
fn strays(trial: &Trial, algorithm: Algorithm) -> (Vec<State>, usize) {
    let graph = &trial.graph;
    if algorithm == Algorithm::Dfs {
        let from_goal = trial.order().skip_while(|&state| !graph.is_goal(state));
        return (from_goal.skip(1).collect(), 0);
    }
    let best = graph
        .best_path(algorithm)
        .map_or(u32::MAX, |(_, length)| length);
    let distances = graph.distances(algorithm);
    let within_reach = distances
        .iter()
        .filter(|&(&state, g)| g + graph.h(state) <= best);
    let needed = within_reach.map(|(&state, _)| state).collect_vec();
    let strays = trial.order().filter(|state| !needed.contains(state));
    (strays.collect(), needed.len())
}

fn of_answer(
    answer: &Value,
    trial: &Trial,
    algorithm: Algorithm,
    habits: &[PathMistake],
) -> Vec<(Fault, String)> {
    let graph = &trial.graph;
    let fault = |fault, remark: &str| (fault, format!("gives {answer}, {remark}"));
    // `(None, 0)` has the same slip as `(path, cost)`.
    let mut parts = answer.items().unwrap_or_default().iter();
    let says_none = answer.is_none() || parts.any(Value::is_none);
    let Some((best, least)) = graph.best_path(algorithm) else {
        let not_none = (!says_none).then(|| fault(Fault::NotNone, "and should give None"));
        return Vec::from_iter(not_none);
    };
    let best = trial.terms.show(&best);
    let illegal = |reason| vec![fault(Fault::Illegal, &format!("which {reason}"))];
    let (path, slips) = match path::read(answer, trial, habits) {
        Some((Err(reason), _)) => return illegal(reason),
        Some((Ok(path), slips)) if !path.is_empty() => (path, slips),
        None if !answer.is_none() => {
            let remark = format!(
                "and should give a list of {}, such as {best}",
                trial.terms.noun()
            );
            return vec![fault(Fault::NotAPath, &remark)];
        }
        _ => {
            return vec![fault(Fault::NotFound, &format!("though {best} is a path"))];
        }
    };
    let length = match graph.measure(&path, algorithm) {
        Ok(length) => length,
        Err(reason) => return illegal(reason),
    };
    let slip = |slip| {
        fault(
            Fault::PathMistake(slip),
            &format!("in place of {}", trial.terms.show(&path)),
        )
    };
    let mut faults = slips.into_iter().map(slip).collect_vec();
    if length > least && algorithm != Algorithm::Dfs {
        let takes = |length: u32| match algorithm.heeds_costs() {
            true => format!("costs {length}"),
            false => format!("takes {}", counted(length as usize, "move")),
        };
        let remark = format!("which {}, where {best} {}", takes(length), takes(least));
        faults.push(match explored(trial).best_path(algorithm) {
            _ if !graph.is_consistent() => fault(Fault::KeepsClosed, &remark),
            Some((_, seen)) if seen < length => fault(Fault::DropsBetter, &remark),
            _ => fault(Fault::MissesBetter, &remark),
        });
    }
    faults
}

/// The part of the graph that the search has seen.
fn explored(trial: &Trial) -> Graph {
    let mut graph = trial.graph.clone();
    graph.edges.retain(|edge| trial.expanded.contains(&edge.0));
    graph
}

fn is_of_comparison(exception: &str) -> bool {
    let types = exception.split_once("'<' not supported between instances of ");
    types.is_some_and(|(_, types)| types.split('\'').skip(1).step_by(2).take(2).all_equal())
}

fn expansions(trial: &Trial) -> String {
    const MOST_SHOWN: usize = 9;
    let shown = trial.expanded.iter().take(MOST_SHOWN).join(", ");
    match trial.expanded.len() {
        ..=MOST_SHOWN => shown,
        _ => shown + ", ...",
    }
}
