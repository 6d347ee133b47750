//! A node's children, gathered before any is looked up.
//!
//! A large search spends most of its time waiting for memory. Asking for every child's place in
//! the table at once lets those waits overlap.

use std::hash::Hash;

use super::progress::Progress;
use crate::hash::hash_of;
use crate::{Cost, Event, Node};

/// A successor of the node being expanded.
pub(super) struct Child<S, A, C> {
    pub(super) action: A,
    pub(super) state: S,
    pub(super) step_cost: C,
}

impl<S: Eq, A, C: Cost> Child<S, A, C> {
    /// A step straight `back` is never cheaper, so it is ignored without a look-up.
    #[inline(always)]
    pub(super) fn new(
        (action, state, step_cost): (A, S, C),
        back: Option<&S>,
        parent_g: C,
        mut listen: impl FnMut(Event<S, A, C>),
    ) -> Option<Self> {
        if back == Some(&state) && step_cost >= C::ZERO {
            listen(Event::ignored(
                action,
                &state,
                parent_g.checked_add(step_cost),
            ));
            return None;
        }
        Some(Self {
            action,
            state,
            step_cost,
        })
    }
}

/// Each child with its hash.
pub(super) struct Batch<S, A, C>(Vec<(Child<S, A, C>, u64)>);

impl<S, A, C> Default for Batch<S, A, C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Clone + Eq + Hash, A: Clone, C: Cost> Batch<S, A, C> {
    /// Takes in the steps from a node, and tells how many there were.
    #[inline(always)]
    pub(super) fn gather(
        &mut self,
        steps: impl Iterator<Item = (A, S, C)>,
        from: Node<S, C>,
        progress: &Progress<S, A, C>,
        mut listen: impl FnMut(Event<S, A, C>),
    ) -> u64 {
        let (back, mut count) = (progress.way_back(from), 0);
        for step in steps {
            count += 1;
            if let Some(child) = Child::new(step, back, from.g, &mut listen) {
                let hash = hash_of(&child.state);
                progress.reached.prefetch(hash);
                self.0.push((child, hash));
            }
        }
        count
    }

    #[inline(always)]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (Child<S, A, C>, u64)> {
        self.0.drain(..)
    }
}
