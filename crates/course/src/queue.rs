//! One of `search-core`'s frontiers, in the order that an algorithm and a rule for ties give.

use search_core::{Beam, ByKey, Climb, Frontier, LowestF, Node, NodeId};

use crate::rules::score;
use crate::{Algorithm, Amount, Exercise, Rules, Ties};

/// Ties by path look this far along it. Every waiting node holds its own copy.
const LONGEST_PATH: usize = 256;

/// A waiting node's place in line. The fields are compared in order, and the lowest goes first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Place<N> {
    score: u128,
    h: u128,
    path: Vec<N>,
    name: Option<N>,
    age: i64,
}

/// The same for ties by name alone: the score, the name and the age.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Named<N>((u64, u64), N, u32);

impl<N: Clone> Place<N> {
    fn of<P: Exercise<Name = N>>(
        node: Node<'_, P::State, P::Cost>,
        parent: Option<&Self>,
        exercise: &P,
        rules: &Rules,
    ) -> Self {
        let Rules { ties, .. } = *rules;
        let has_name = !matches!(ties, Ties::Oldest | Ties::Newest);
        let name = has_name.then(|| exercise.name(node.state));
        let mut path = Vec::new();
        if ties == Ties::Path {
            let before = parent.into_iter().flat_map(|parent| &parent.path);
            path.extend(before.chain(&name).take(LONGEST_PATH).cloned());
        }
        let age = i64::from(node.number);
        Self {
            score: score(rules.ranking(), node.g, node.h).unwrap_or(0),
            h: if ties == Ties::LowH {
                node.h.plus_weighted(node.g, 0.0)
            } else {
                0
            },
            path,
            name,
            age: if ties == Ties::Newest { -age } else { age },
        }
    }
}

pub(crate) fn queue<'a, P: Exercise>(
    exercise: &'a P,
    rules: &Rules,
) -> Queue<'a, P::State, P::Cost> {
    let Rules {
        algorithm,
        width,
        ties,
        backtracks,
        goes_sideways,
        ..
    } = *rules;
    let (ranking, rules) = (rules.ranking(), rules.clone());
    // As two words, it needs no padding.
    let score = move |node: &Node<P::State, P::Cost>| {
        let score = score(ranking, node.g, node.h).unwrap_or(0);
        ((score >> 64) as u64, score as u64)
    };
    let place = move |node: Node<'_, P::State, P::Cost>, parent: Option<&Place<P::Name>>| {
        Place::of(node, parent, exercise, &rules)
    };
    let order: Box<dyn Copyable<_, _>> = match algorithm {
        Algorithm::Bfs => Box::new(Beam::new(usize::MAX, place)),
        Algorithm::Beam => Box::new(Beam::new(width, place)),
        Algorithm::Hill if !backtracks => Box::new(
            Climb::new(false, |node: Node<P::State, P::Cost>| node.h).sideways(goes_sideways),
        ),
        // A stack ranks only siblings, whose paths are alike up to their own names.
        Algorithm::Dfs | Algorithm::Hill => {
            Box::new(Climb::new(true, move |node| place(node, None)))
        }
        _ if ties == Ties::HighG => Box::new(LowestF::default()),
        // A heap moves its keys about, so the usual ties get small ones.
        _ if matches!(ties, Ties::Oldest | Ties::Newest) => {
            Box::new(ByKey::new(move |node: Node<P::State, P::Cost>, _| {
                (
                    score(&node),
                    if ties == Ties::Oldest {
                        node.number
                    } else {
                        !node.number
                    },
                )
            }))
        }
        _ if ties == Ties::Alphabetical => {
            Box::new(ByKey::new(move |node: Node<P::State, P::Cost>, _| {
                Named(score(&node), exercise.name(node.state), node.number)
            }))
        }
        _ => Box::new(ByKey::new(place)),
    };
    Queue {
        order,
        infinity: P::INFINITY,
        dead_ends: Vec::new(),
    }
}

/// Any frontier behind one type, so that the search loop is compiled once.
pub(crate) struct Queue<'a, S, C> {
    order: Box<dyn Copyable<'a, S, C> + 'a>,
    infinity: C,
    /// The nodes whose h is infinite, which are given up as soon as the search asks.
    dead_ends: Vec<NodeId>,
}

trait Copyable<'a, S, C>: Frontier<S, C> {
    fn copy(&self) -> Box<dyn Copyable<'a, S, C> + 'a>;
}

impl<'a, S, C, F: Frontier<S, C> + Clone + 'a> Copyable<'a, S, C> for F {
    fn copy(&self) -> Box<dyn Copyable<'a, S, C> + 'a> {
        Box::new(self.clone())
    }
}

impl<S, C: Copy> Clone for Queue<'_, S, C> {
    fn clone(&self) -> Self {
        Self {
            order: (*self.order).copy(),
            dead_ends: self.dead_ends.clone(),
            ..*self
        }
    }
}

impl<S, C: Ord> Frontier<S, C> for Queue<'_, S, C> {
    fn push(&mut self, id: NodeId, node: Node<'_, S, C>) {
        match node.h < self.infinity {
            true => self.order.push(id, node),
            false => self.dead_ends.push(id),
        }
    }

    fn pop(&mut self) -> Option<NodeId> {
        self.order.pop()
    }

    fn give_up(&mut self) -> Option<NodeId> {
        self.dead_ends.pop().or_else(|| self.order.give_up())
    }
}
