//! The terms in which a search answers: states, or an adapter's steps, such as actions.

use itertools::{Itertools, chain, izip};
use plain_text::excerpt;

use super::graph::{Graph, State};
use crate::sandbox::Value;

#[derive(Clone, Debug, Default)]
pub(super) enum Terms {
    #[default]
    States,
    /// The step for each edge of the graph.
    Steps(Vec<(Value, [State; 2])>),
}

/// The states that an answer passes, or why its steps are no path.
pub(super) type Reading = Result<Vec<State>, String>;

impl Terms {
    pub(super) fn new(graph: &Graph, steps: &Value) -> Self {
        let ends = graph.edges.iter().map(|&(from, to, _)| [from, to]);
        let steps = steps
            .items()
            .map(|steps| izip!(steps.iter().cloned(), ends));
        steps.map_or(Self::States, |steps| Self::Steps(steps.collect()))
    }

    pub(super) fn noun(&self) -> &'static str {
        match self {
            Self::States => "states",
            Self::Steps(_) => "steps",
        }
    }

    /// `None` unless the answer is a list in these terms. Steps in reverse order give the states
    /// in reverse order, and no steps give no states, unless none are needed.
    pub(super) fn read(&self, answer: &Value, graph: &Graph) -> Option<Reading> {
        let Self::Steps(known) = self else {
            return states(answer).map(Ok);
        };
        let items = answer.items()?;
        let ends = |item| known.iter().find(|(step, _)| is_same(step, item));
        let ends = items.iter().map(|item| Some(ends(item)?.1)).collect_vec();
        let Some(ends) = ends.iter().copied().collect::<Option<Vec<_>>>() else {
            let unknown = &items[ends.iter().position(Option::is_none)?];
            let is_a_list_of_steps = ends.iter().any(Option::is_some);
            return is_a_list_of_steps.then(|| Err(format!("has {unknown}, which is no step")));
        };
        let through =
            |first: State, last: usize| chain([first], ends.iter().map(move |ends| ends[last]));
        let pairs = || ends.iter().tuple_windows();
        Some(
            match (ends.first(), pairs().position(|(a, b)| a[1] != b[0])) {
                (None, _) => Ok(Vec::from_iter(
                    graph.is_goal(graph.start).then_some(graph.start),
                )),
                (Some(first), None) => Ok(through(first[0], 1).collect()),
                (Some(first), _) if pairs().all(|(a, b)| a[0] == b[1]) => {
                    Ok(through(first[1], 0).collect())
                }
                (_, Some(at)) => Err(format!("cannot take {} after {}", items[at + 1], items[at])),
            },
        )
    }

    pub(super) fn show(&self, path: &[State]) -> String {
        let Self::Steps(known) = self else {
            return format!("{path:?}");
        };
        let step = |ends: &[State]| Some(&known.iter().find(|known| known.1 == ends)?.0);
        excerpt(&format!(
            "[{}]",
            path.windows(2).filter_map(step).join(", ")
        ))
    }
}

pub(super) fn states(value: &Value) -> Option<Vec<State>> {
    let numbers = value.integers()?.into_iter();
    numbers.map(|number| number.try_into().ok()).collect()
}

/// A list does as well as a tuple.
fn is_same(a: &Value, b: &Value) -> bool {
    match a.items().zip(b.items()) {
        Some((a, b)) => a == b,
        None => a == b,
    }
}
