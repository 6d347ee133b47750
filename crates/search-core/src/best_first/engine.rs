//! The best-first loop: pop, test, expand, relax. The algorithms differ only in which node is
//! "best", and in what becomes of a state that is reached again.

use std::hash::Hash;
use std::mem::needs_drop;

use super::batch::{Batch, Child};
use super::progress::{Arrival, Progress};
use crate::cost::after_step;
use crate::hash::hash_of;
use crate::reached::Place;
use crate::tree::Status;
use crate::{Cost, Event, Frontier, Node, NodeId, Outcome};

/// Where the loop gets a state's successors: from a `Problem`, or from a `Search`'s closure.
pub(crate) trait Successors<S, A, C> {
    fn of(&mut self, state: &S) -> impl Iterator<Item = (A, S, C)>;

    fn are_numbered(&self) -> bool {
        false
    }
}

pub(crate) struct Engine<S, A, C, F> {
    frontier: F,
    /// The best node, if `peek` has taken it out of `frontier`. It still counts as waiting.
    next: Option<NodeId>,
    pub(crate) progress: Progress<S, A, C>,
    pub(super) tests_on_generation: bool,
    /// Empty between steps. It is kept to reuse its memory.
    batch: Batch<S, A, C>,
}

impl<S: Clone + Eq + Hash, A: Clone, C: Cost, F: Frontier<S, C>> Engine<S, A, C, F> {
    /// One turn of the loop.
    #[inline]
    pub(crate) fn step(
        &mut self,
        successors: impl Successors<S, A, C>,
        mut heuristic: impl FnMut(&S) -> C,
        mut is_goal: impl FnMut(&S) -> bool,
        mut listen: impl FnMut(Event<S, A, C>),
    ) -> Option<Outcome<S, A, C>> {
        if let Some(outcome) = self.progress.outcome() {
            return Some(outcome);
        }
        let Some(id) = self.pop(&mut listen) else {
            return self.progress.outcome();
        };
        let node = self.progress.reached.node(id);
        // Testing here, and not when a node is generated, is what makes the first goal the best.
        if is_goal(node.state) {
            listen(Event::Goal(node));
            return self.progress.solved(id);
        }
        listen(Event::Expanded(node));
        let first_child = self.progress.reached.len();
        self.expand(id, successors, &mut heuristic, &mut listen);

        if self.tests_on_generation
            && let Some(goal) = self.progress.reached.first_since(first_child, is_goal)
        {
            listen(Event::Goal(self.progress.reached.node(goal)));
            self.progress.note_frontier_size();
            return self.progress.solved(goal);
        }
        self.trim(listen);
        self.progress.note_frontier_size();
        None
    }

    /// Takes the best node off the frontier.
    #[inline]
    fn pop(&mut self, listen: impl FnMut(Event<S, A, C>)) -> Option<NodeId> {
        let id = self.next.take().or_else(|| self.pull(listen))?;
        self.progress.depart(id, Status::Expanded);
        Some(id)
    }

    /// Relaxes each of a node's children.
    #[inline]
    fn expand(
        &mut self,
        id: NodeId,
        mut successors: impl Successors<S, A, C>,
        mut heuristic: impl FnMut(&S) -> C,
        mut listen: impl FnMut(Event<S, A, C>),
    ) {
        let (node, is_numbered) = (self.progress.reached.node(id), successors.are_numbered());
        let (g, mut generated) = (node.g, 0);
        // Each kind of state has just one call of `of`, so that it is inlined.
        let mut back = None;
        if needs_drop::<S>() {
            back = (self.batch).gather(successors.of(node.state), node, &self.progress);
        } else {
            // A state that is cheap to copy lets the tree change while its children come.
            let (state, parent) = (node.state.clone(), self.progress.way_back(node).cloned());
            let steps = successors.of(&state);
            if is_numbered || self.progress.finds_states_in_cache() {
                for child in steps.map(Child::new) {
                    generated += 1;
                    if child.goes(parent.as_ref()) {
                        child.ignore(g, &mut listen);
                        continue;
                    }
                    let (tree, state) = (&self.progress.reached, &child.state);
                    let place = match is_numbered {
                        true => tree.find_numbered(state),
                        false => tree.find_hashed(state, hash_of(state)),
                    };
                    self.relax((id, g), child, place, &mut heuristic, &mut listen);
                }
            } else {
                back = self.batch.gather(steps, node, &self.progress);
            }
        }
        generated += u64::from(back.is_some());
        if !is_numbered && !self.batch.is_empty() {
            let mut batch = std::mem::take(&mut self.batch);
            for (turn, (child, hash)) in batch.drain().enumerate() {
                generated += 1;
                if let Some((_, back)) = back.take_if(|(before, _)| *before == turn) {
                    back.ignore(g, &mut listen);
                }
                let place = self.progress.reached.find_hashed(&child.state, hash);
                self.relax((id, g), child, place, &mut heuristic, &mut listen);
            }
            self.batch = batch;
        }
        if let Some((_, back)) = back {
            back.ignore(g, &mut listen);
        }
        self.progress.counters.generated += generated;
        self.progress.counters.expanded += 1;
    }

    /// Puts a child on the frontier, if its state is new or the policy on duplicates admits it.
    #[inline(always)]
    fn relax(
        &mut self,
        (parent, parent_g): (NodeId, C),
        child: Child<S, A, C>,
        place: Place,
        mut heuristic: impl FnMut(&S) -> C,
        mut listen: impl FnMut(Event<S, A, C>),
    ) {
        let Child { action, state, .. } = child;
        let progress = &mut self.progress;
        let Some(g) = after_step(parent_g, child.step_cost) else {
            listen(Event::ignored(action, &state, None));
            return progress.drop_unaddable(state, child.step_cost);
        };
        let via = || (parent, action.clone());
        let (id, arrival) = match place.number.map(NodeId) {
            None => {
                let h = progress.vetted(heuristic(&state));
                let id = progress.arrive(Arrival::New, place, state, g, h, Some(via()));
                (id, Arrival::New)
            }
            Some(old) => {
                let Some(arrival) = progress.admit_again(old, parent, g) else {
                    return listen(Event::ignored(action, &state, Some(g)));
                };
                let can_overwrite = arrival == Arrival::Improved && progress.lowers_f(old, g);
                let h = progress.reached[old].h;
                let id = match can_overwrite && self.frontier.allow_repeat() {
                    true => progress.improve(old, g, via()),
                    false => progress.arrive(arrival, place, state, g, h, Some(via())),
                };
                (id, arrival)
            }
        };
        let node = progress.reached.node(id);
        self.frontier.push(id, node);
        listen(arrival.event(action, node));
    }

    /// Lets a beam or a climb give up the nodes that it won't keep.
    #[inline]
    fn trim(&mut self, mut listen: impl FnMut(Event<S, A, C>)) {
        while let Some(id) = self.frontier.give_up() {
            if self.progress.prune(id) {
                listen(Event::Dropped(self.progress.reached.node(id)));
            }
        }
    }

    /// The best ticket in the queue, passing over those that are out of date.
    #[inline]
    fn pull(&mut self, mut listen: impl FnMut(Event<S, A, C>)) -> Option<NodeId> {
        while self.progress.frontier_len > 0 {
            let id = self.frontier.pop().expect("the frontier lost a node");
            let upcoming = self.frontier.upcoming();
            self.progress.reached.prefetch_node(upcoming);
            if self.progress.is_due(id) {
                return Some(id);
            }
            if self.progress.reached[id].status == Status::Dropped {
                listen(Event::Skipped(self.progress.reached.node(id)));
            }
            self.trim(&mut listen);
        }
        None
    }

    /// The node that the next step will take.
    pub(crate) fn peek(&mut self) -> Option<Node<'_, S, C>> {
        self.next = self.next.or_else(|| self.pull(|_| {}));
        self.next.map(|id| self.progress.reached.node(id))
    }

    /// Takes back the verdict, and returns the goal to the head of the frontier.
    pub(crate) fn put_goal_back(&mut self) -> Option<NodeId> {
        self.next = Some(self.progress.reopen_goal()?);
        self.next
    }

    /// `count` is for states that are numbered.
    pub(crate) fn new(frontier: F, count: Option<usize>) -> Self {
        Self {
            frontier,
            next: None,
            progress: Progress::new(count),
            tests_on_generation: false,
            batch: Batch::default(),
        }
    }

    pub(crate) fn add_start(&mut self, start: S, estimate: impl FnOnce(&S) -> C) {
        if let Some(id) = self.progress.add_start(start, estimate) {
            self.frontier.push(id, self.progress.reached.node(id));
        }
    }

    pub(super) fn with_frontier<G: Frontier<S, C>>(self, mut queue: G) -> Engine<S, A, C, G> {
        let tree = &self.progress.reached;
        for id in tree.with_status(Status::Waiting) {
            queue.push(id, tree.node(id));
        }
        let mut engine = Engine {
            progress: self.progress,
            tests_on_generation: self.tests_on_generation,
            ..Engine::new(queue, None)
        };
        // It may give up even a start.
        engine.trim(|_| {});
        engine
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = Node<'_, S, C>>
    where
        F: Clone,
    {
        let (tree, mut copy) = (&self.progress.reached, self.frontier.clone());
        (self.next.into_iter())
            .chain(std::iter::from_fn(move || copy.pop()))
            .filter(|&id| tree[id].status == Status::Waiting)
            .map(|id| tree.node(id))
    }
}
