//! One of `search-core`'s frontiers, in the order that an algorithm and a rule for ties give.

use std::cmp::Ordering;
use std::rc::Rc;

use search_core::{Beam, ByKey, Climb, Frontier, LowestF, Node, NodeId};

use crate::rules::score;
use crate::{Algorithm, Amount, Exercise, Rules, Ties};

/// Ties by path look this far along it. That bounds the work of one comparison.
const LONGEST_PATH: usize = 256;

/// A waiting node's place in line. The fields are compared in order, and the lowest goes first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Place<N: Ord> {
    score: u128,
    h: u128,
    path: Path<N>,
    name: Option<N>,
    age: i64,
}

/// The names along a path, which shares all but its last with its parent's. It sorts as a list.
#[derive(Clone, Eq)]
struct Path<N: Ord>(Option<Rc<Link<N>>>);

#[derive(PartialEq, Eq)]
struct Link<N: Ord> {
    before: Path<N>,
    name: N,
    length: usize,
}

impl<N: Ord> Path<N> {
    fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |last| last.length)
    }

    fn then(self, name: N) -> Self {
        let (length, before) = (self.len() + 1, self);
        match length > LONGEST_PATH {
            true => before,
            false => Self(Some(Rc::new(Link {
                before,
                name,
                length,
            }))),
        }
    }
}

impl<N: Ord> Ord for Path<N> {
    /// Goes back to where they part. The difference that is nearest the start decides.
    fn cmp(&self, other: &Self) -> Ordering {
        let (mut ours, mut theirs, mut order) = (self, other, self.len().cmp(&other.len()));
        while let (Some(a), Some(b)) = (&ours.0, &theirs.0)
            && !Rc::ptr_eq(a, b)
        {
            if a.length == b.length {
                order = a.name.cmp(&b.name).then(order);
            }
            ours = if a.length >= b.length {
                &a.before
            } else {
                ours
            };
            theirs = if b.length >= a.length {
                &b.before
            } else {
                theirs
            };
        }
        order
    }
}

impl<N: Ord> PartialOrd for Path<N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<N: Ord> PartialEq for Path<N> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

/// The same for ties by name alone: the score, the name and the age.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Named<N>((u64, u64), N, u32);

impl<N: Clone + Ord> Place<N> {
    fn of<P: Exercise<Name = N>>(
        node: Node<'_, P::State, P::Cost>,
        parent: Option<&Self>,
        exercise: &P,
        rules: &Rules,
    ) -> Self {
        let Rules { ties, .. } = *rules;
        let has_name = !matches!(ties, Ties::Oldest | Ties::Newest);
        let name = has_name.then(|| exercise.name(node.state));
        let mut path = Path(None);
        if let (Ties::Path, Some(name)) = (ties, &name) {
            path = parent
                .map_or(path, |parent| parent.path.clone())
                .then(name.clone());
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
    let (ranking, mut rules) = (rules.ranking(), rules.clone());
    // A stack ranks only siblings, whose paths are alike up to their own names.
    if matches!(algorithm, Algorithm::Dfs | Algorithm::Hill) && ties == Ties::Path {
        rules.ties = Ties::Alphabetical;
    }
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
