//! Tells from the order of a search's expansions what its frontier is sorted by.
//!
//! A trial is replayed with a frontier of our own. It fits if each state that it expands has the
//! lowest key there, so any way of breaking ties fits.

use std::collections::{HashMap, HashSet};

use itertools::iproduct;

use super::algorithm::Algorithm;
use super::graph::State;
use super::trial::Trial;

/// So that a rare slip of another sort doesn't hide the key.
const MOST_MISFITS: usize = 2;

/// What a frontier gives up first: the entry with the lowest of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Moves,
    Age,
    /// Age, where a state that is met again moves up: true depth-first order.
    LatestAge,
    G,
    GAndH,
    H,
    MovesAndH,
    LastCostAndH,
    GAndEveryH,
    GAndParentsH,
}

/// Which entry counts, for a state that is reached again before it is expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keeps {
    Best,
    First,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: i64,
    g: i64,
    moves: i64,
}

/// The algorithm's own key, and then those that are handed in for it.
pub(super) fn keys(algorithm: Algorithm) -> &'static [Key] {
    use Key::*;
    match algorithm {
        Algorithm::Bfs => &[Moves, Age, G],
        Algorithm::Dfs => &[Age, Moves, G],
        Algorithm::Ucs => &[G, Moves, Age, LastCostAndH],
        Algorithm::Astar => &[
            GAndH,
            G,
            H,
            Moves,
            Age,
            MovesAndH,
            LastCostAndH,
            GAndEveryH,
            GAndParentsH,
        ],
    }
}

/// The frontier that fits the trials best, if one fits nearly all. The right one wins a tie.
pub(super) fn recognise(algorithm: Algorithm, trials: &[Trial]) -> Option<(Key, Keeps)> {
    let misfits = |&(key, keeps): &(Key, Keeps)| {
        let misfits = trials
            .iter()
            .filter_map(|trial| first_misfit(trial, key, keeps));
        misfits.take(MOST_MISFITS + 1).count()
    };
    let frontiers = iproduct!(keys(algorithm).iter().copied(), [Keeps::Best, Keeps::First]);
    let likeliest = frontiers.min_by_key(misfits);
    likeliest.filter(|frontier| misfits(frontier) <= MOST_MISFITS)
}

/// The index in [`Trial::order`] of the first state that is expanded out of turn.
pub(super) fn first_misfit(trial: &Trial, key: Key, keeps: Keeps) -> Option<usize> {
    // The replay never reopens a state, as A* must where h is not consistent.
    let graph = Some(&trial.graph).filter(|graph| graph.is_consistent())?;
    let h = |state| i64::from(graph.h(state));
    // The first and the best entry of each state.
    let mut frontier = HashMap::from([(graph.start, [Entry::default(); 2])]);
    let mut expanded: HashSet<State> = HashSet::new();
    for (turn, state) in trial.order().enumerate() {
        let Some([first, best]) = frontier.remove(&state) else {
            return Some(turn);
        };
        let parent = if keeps == Keeps::First { first } else { best };
        // A depth-first search may or may not move a state up when it meets it again.
        let by_first = keeps == Keeps::First || key == Key::Age;
        // Passing over a goal is a fault of its own.
        let rivals = frontier.iter().filter(|(rival, _)| !graph.is_goal(**rival));
        let mut rivals = rivals.map(|(_, [first, best])| if by_first { first } else { best });
        if rivals.any(|rival| rival.key < parent.key) {
            return Some(turn);
        }
        expanded.insert(state);
        for (child, cost) in graph.successors(state) {
            let cost = i64::from(cost);
            let (g, moves) = (parent.g + cost, parent.moves + 1);
            let key = match key {
                Key::Moves => moves,
                Key::Age | Key::LatestAge => -(turn as i64),
                Key::G => g,
                Key::GAndH => g + h(child),
                Key::H => h(child),
                Key::MovesAndH => moves + h(child),
                Key::LastCostAndH => cost + h(child),
                Key::GAndEveryH => parent.key + cost + h(child),
                Key::GAndParentsH => g + h(state),
            };
            let entry = Entry { key, g, moves };
            if !expanded.contains(&child) {
                let [_, best] = frontier.entry(child).or_insert([entry; 2]);
                if (entry.key, entry.g) < (best.key, best.g) {
                    *best = entry;
                }
            }
        }
    }
    None
}

/// Whether the search ends as soon as it expands a state that is next to a goal.
pub(super) fn stops_on_sight(trial: &Trial) -> bool {
    let graph = &trial.graph;
    let sees_no_goal = |&state: &State| !graph.successors(state).any(|(to, _)| graph.is_goal(to));
    trial.order().skip_while(sees_no_goal).count() <= 1
}
