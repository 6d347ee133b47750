//! Reads an answer as a path, so that a slip in its form hides nothing else.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use super::algorithm::Algorithm;
use super::graph::{Case, Graph, State};
use super::steps::{Reading, Terms};
use super::trial::{Ending, Trial};
use crate::sandbox::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PathMistake {
    /// `(path, cost)`, a path of `(state, cost)` pairs, or a step for the start.
    Extras,
    Reversed,
    WithoutStart,
    WithoutGoal,
}

/// The path in an answer, and the slips that had to be undone. Only a search's `habits` are,
/// since any short list is some path with its ends left off.
pub(super) fn read(
    answer: &Value,
    trial: &Trial,
    habits: &[PathMistake],
) -> Option<(Reading, Vec<PathMistake>)> {
    let Trial { graph, terms, .. } = trial;
    let (path, extras) = match (terms.read(answer, graph), without_extras(answer, trial)) {
        (Some(Ok(path)), _) => (path, None),
        (_, Some(path)) => (path, Some(PathMistake::Extras)),
        (reading, None) => return Some((reading?, Vec::new())),
    };
    let mended = mend(path.clone(), graph, habits);
    Some(match !is_legal(&path, graph) && is_legal(&mended, graph) {
        true => (Ok(mended), chain(extras, habits.iter().copied()).collect()),
        false => (Ok(path), Vec::from_iter(extras)),
    })
}

/// The slips that explain most of a search's answers, if any do.
pub(super) fn habits(trials: &[Trial]) -> Vec<PathMistake> {
    let ordinary = trials
        .iter()
        .filter(|trial| trial.graph.case() == Case::Ordinary);
    let paths = ordinary.filter_map(|trial| match &trial.ending {
        Ending::Returned(answer) => Some((
            read(answer, trial, &[])?.0.unwrap_or_default(),
            &trial.graph,
        )),
        _ => None,
    });
    let paths = paths.collect_vec();
    let mended_by = |slips: &Vec<PathMistake>| {
        let illegal = paths.iter().filter(|(path, on)| !is_legal(path, on));
        illegal
            .filter(|(path, on)| is_legal(&mend(path.clone(), on, slips), on))
            .count()
    };
    let slips = [
        PathMistake::Reversed,
        PathMistake::WithoutStart,
        PathMistake::WithoutGoal,
    ];
    let likeliest = slips
        .into_iter()
        .powerset()
        .min_by_key(|slips| Reverse(mended_by(slips)));
    likeliest
        .filter(|slips| 3 * mended_by(slips) > 2 * paths.len())
        .unwrap_or_default()
}

fn without_extras(answer: &Value, Trial { graph, terms, .. }: &Trial) -> Option<Vec<State>> {
    let items = answer.items()?;
    let first_of = |pair: &Value| pair.items()?.first().cloned();
    let of_pairs = items
        .iter()
        .map(first_of)
        .collect::<Option<_>>()
        .map(Value::List);
    let is_steps = matches!(terms, Terms::Steps(_));
    let after_start = items
        .get(1..)
        .filter(|_| is_steps)
        .map(|rest| Value::List(rest.to_vec()));
    let mut parts = chain!(&of_pairs, items, &after_start);
    parts.find_map(|part| {
        terms
            .read(part, graph)?
            .ok()
            .filter(|path| !path.is_empty())
    })
}

fn mend(mut path: Vec<State>, graph: &Graph, slips: &[PathMistake]) -> Vec<State> {
    if slips.contains(&PathMistake::Reversed) {
        path.reverse();
    }
    let [no_start, no_goal] =
        [PathMistake::WithoutStart, PathMistake::WithoutGoal].map(|slip| slips.contains(&slip));
    // A path of one step is as empty without its first as without its last.
    let was_empty = path.is_empty();
    if no_start || no_goal && was_empty {
        path.insert(0, graph.start);
    }
    if (no_goal || was_empty)
        && let Some(&last) = path.last().filter(|&&last| !graph.is_goal(last))
    {
        let goals = graph.successors(last).filter(|&(to, _)| graph.is_goal(to));
        path.extend(goals.min_by_key(|&(_, cost)| cost).map(|(goal, _)| goal));
    }
    path
}

pub(super) fn is_legal(path: &[State], graph: &Graph) -> bool {
    graph.measure(path, Algorithm::Bfs).is_ok()
}
