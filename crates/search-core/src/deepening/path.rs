//! The path from the start to the node in hand, with a quick test for "is this state on it?".
//!
//! It is a chained hash set that changes only at its end: each bucket names its deepest step, and
//! each step names the one that it covered, so backing up is a plain restore.

use crate::cost::estimate_total;
use crate::hash::hash_of;
use crate::{Cost, Node, Problem, Solution};

pub(super) struct Step<P: Problem> {
    pub(super) state: P::State,
    /// The start has none.
    pub(super) action: Option<P::Action>,
    pub(super) g: P::Cost,
    pub(super) h: P::Cost,
    /// The number of steps before this one.
    pub(super) depth: usize,
    /// Children are numbered upward as they are generated, and each round's start downward.
    pub(super) number: u32,
}

impl<P: Problem> Step<P> {
    #[inline]
    pub(super) fn f(&self) -> P::Cost {
        estimate_total(self.g, self.h)
    }

    pub(super) fn start(
        problem: &P,
        heuristic: impl FnOnce(&P::State) -> P::Cost,
        round: usize,
    ) -> Self {
        let state = problem.start();
        Self {
            h: heuristic(&state),
            state,
            action: None,
            g: P::Cost::ZERO,
            depth: 0,
            number: !(round as u32),
        }
    }
}

const NONE: usize = usize::MAX;

struct Link {
    bucket: usize,
    /// The next step toward the start in the same bucket.
    earlier: usize,
}

pub(super) struct Path<P: Problem> {
    steps: Vec<(Step<P>, Link)>,
    /// The deepest step in each bucket.
    buckets: Vec<usize>,
}

impl<P: Problem> Path<P> {
    pub(super) fn new() -> Self {
        Self {
            steps: Vec::new(),
            buckets: vec![NONE; 2048],
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    /// Backs up to the step's parent, and goes on to the step.
    #[inline]
    pub(super) fn enter(&mut self, step: Step<P>) {
        while self.steps.len() > step.depth {
            self.leave();
        }
        if self.steps.len() > self.buckets.len() / 2 {
            self.grow();
        }
        self.push(step);
    }

    /// Backs up by one step, and gives it.
    #[inline]
    pub(super) fn leave(&mut self) -> Option<Step<P>> {
        let (step, link) = self.steps.pop()?;
        self.buckets[link.bucket] = link.earlier;
        Some(step)
    }

    #[inline]
    fn push(&mut self, step: Step<P>) {
        let bucket = self.bucket_of(&step.state);
        let earlier = std::mem::replace(&mut self.buckets[bucket], step.depth);
        self.steps.push((step, Link { bucket, earlier }));
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![NONE; self.buckets.len() * 4];
        for (step, _) in std::mem::take(&mut self.steps) {
            self.push(step);
        }
    }

    #[inline]
    fn bucket_of(&self, state: &P::State) -> usize {
        hash_of(state) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub(super) fn contains(&self, state: &P::State) -> bool {
        let mut index = self.buckets[self.bucket_of(state)];
        while let Some((step, link)) = self.steps.get(index) {
            if step.state == *state {
                return true;
            }
            index = link.earlier;
        }
        false
    }

    /// The node that was entered last.
    #[inline]
    pub(super) fn end(&self) -> Node<'_, P::State, P::Cost> {
        self.node(&self.steps[self.steps.len() - 1].0)
    }

    /// A step whose parent is on the path.
    #[inline]
    pub(super) fn node<'a>(&'a self, step: &'a Step<P>) -> Node<'a, P::State, P::Cost> {
        let parent = self.steps.get(step.depth.wrapping_sub(1));
        Node {
            state: &step.state,
            parent: parent.map(|(parent, _)| &parent.state),
            g: step.g,
            h: step.h,
            number: step.number,
        }
    }

    pub(super) fn to_solution(&self) -> Solution<P::State, P::Action, P::Cost> {
        let steps = || self.steps.iter().map(|(step, _)| step);
        Solution {
            states: steps().map(|step| step.state.clone()).collect(),
            actions: steps().filter_map(|step| step.action).collect(),
            cost: self.end().g,
        }
    }
}
