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
    #[inline(always)]
    pub(super) fn new((action, state, step_cost): (A, S, C)) -> Self {
        Self {
            action,
            state,
            step_cost,
        }
    }

    /// A step straight `back` is never cheaper, so it is ignored without a look-up.
    #[inline(always)]
    pub(super) fn goes(&self, back: Option<&S>) -> bool {
        back == Some(&self.state) && self.step_cost >= C::ZERO
    }

    #[inline(always)]
    pub(super) fn ignore(self, parent_g: C, mut listen: impl FnMut(Event<S, A, C>)) {
        let g = parent_g.checked_add(self.step_cost);
        listen(Event::ignored(self.action, &self.state, g));
    }
}

/// The child that goes straight back, and how many come before it.
type WayBack<S, A, C> = Option<(usize, Child<S, A, C>)>;

/// Each child with its hash.
pub(super) struct Batch<S, A, C>(Vec<(Child<S, A, C>, u64)>);

impl<S, A, C> Default for Batch<S, A, C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Clone + Eq + Hash, A: Clone, C: Cost> Batch<S, A, C> {
    /// Takes in the steps from a node, but for one straight back.
    #[inline(always)]
    pub(super) fn gather(
        &mut self,
        steps: impl Iterator<Item = (A, S, C)>,
        from: Node<S, C>,
        progress: &Progress<S, A, C>,
    ) -> WayBack<S, A, C> {
        let (mut parent, mut way_back) = (progress.way_back(from), None);
        for child in steps.map(Child::new) {
            if child.goes(parent) {
                (parent, way_back) = (None, Some((self.0.len(), child)));
            } else {
                let hash = hash_of(&child.state);
                progress.reached.prefetch(hash);
                self.0.push((child, hash));
            }
        }
        way_back
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (Child<S, A, C>, u64)> {
        self.0.drain(..)
    }
}
