//! Steps a real search, and writes down what it reports.

mod draft;

use std::collections::HashMap;
use std::hash::Hash;

use search_core::{AnySearch, Cost, Event, Node, Outcome};

use crate::notation::Notation;
use crate::recording::{Fate, Finish, Trace};
use draft::{Draft, FRONTIER_KEPT};

/// Runs a fresh search to its end, and records up to `most_steps` of it.
pub(crate) fn record<S: Clone + Eq + Hash, A, C: Cost>(
    search: &mut dyn AnySearch<S, A, C>,
    notation: &Notation<'_, S, A, C>,
    most_steps: usize,
    listen: &mut dyn FnMut(&Event<S, A, C>),
) -> (Option<Trace>, Outcome<S, A, C>) {
    let mut recorder = Recorder {
        draft: Draft::new(notation, most_steps, search.is_bidirectional()),
        places: HashMap::new(),
        by_state: HashMap::new(),
    };
    let is_deepening = search.bound().is_some();
    recorder.draft.trace.is_deepening = is_deepening;
    recorder.draft.trace.has_copies = is_deepening;
    for root in search.waiting() {
        if recorder.draft.has_room() {
            recorder.add(root);
        }
    }
    recorder.end_step(search);

    let mut outcome = None;
    while outcome.is_none() && recorder.draft.has_room() {
        outcome = search.step_with(&mut |event| {
            listen(&event);
            recorder.hear(event);
        });
        // A search that is stopped, or has nothing left, ends without taking a node.
        if recorder.draft.step.taken.is_some() {
            recorder.end_step(search);
        }
    }
    let mut draft = recorder.draft;
    let mut listen = |event: Event<'_, S, A, C>| {
        listen(&event);
        draft.hear_goal(event);
    };
    let outcome = outcome.unwrap_or_else(|| search.run_with(&mut listen));
    let mut recorded = draft.trace;
    recorded.counters = outcome.counters;
    if outcome.solution().is_some() && recorded.goal.is_none() {
        recorded.finish = Some(if is_deepening {
            Finish::Proved
        } else {
            Finish::Met
        });
    }
    // A start may be given up at once, and a deepening search may be stopped before its first round.
    let has_begun = !recorded.nodes.is_empty() && (!is_deepening || recorded.total_steps() > 0);
    (has_begun.then_some(recorded), outcome)
}

struct Recorder<'a, S, A, C> {
    draft: Draft<'a, S, A, C>,
    /// Each node's place in the draft, by the search's number for it.
    places: HashMap<u32, usize>,
    /// Each state's nodes, with the one that was last added or taken at the end. The two sides of a
    /// bidirectional search are kept apart.
    by_state: HashMap<(bool, S), Vec<usize>>,
}

impl<S: Clone + Eq + Hash, A, C: Cost> Recorder<'_, S, A, C> {
    fn hear(&mut self, event: Event<'_, S, A, C>) {
        match event {
            _ if self.draft.is_overfull() => self.draft.hear_goal(event),
            Event::Goal(node) if self.draft.step.taken.is_some() => {
                self.draft.hear_goal(event);
                self.draft.generated_goal = Some(self.places[&node.number]);
            }
            Event::Round(bound) => self.draft.begin_round(bound),
            Event::Goal(node) => self.take(node, true),
            Event::Expanded(node) => self.take(node, false),
            Event::Candidate(node) => {
                self.take(node, false);
                self.draft.step.is_candidate = true;
                self.draft.hear_goal(event);
            }
            Event::BackedUp(node) => {
                let parent = self.draft.trace.nodes[self.places[&node.number]].parent;
                let id = self.add(node);
                self.draft.trace.nodes[id].parent = parent;
                self.draft.step.backed_up = Some(id);
            }
            Event::Pushed(action, node) => self.keep(action, Fate::New, node),
            Event::Improved(action, node) => self.keep(action, Fate::Improved, node),
            Event::Reopened(action, node) => self.keep(action, Fate::Reopened, node),
            Event::CutOff(action, node) => self.keep(action, Fate::CutOff, node),
            Event::Dropped(node) => {
                (self.draft.step.given_up).extend(self.places.get(&node.number))
            }
            Event::Skipped(node) => self.draft.step.passed.extend(self.places.get(&node.number)),
            Event::Ignored {
                action, state, g, ..
            } => {
                let rival = self.rival(state);
                self.draft.list(action, Fate::Ignored, g, None, rival);
            }
            _ => {}
        }
    }

    fn add(&mut self, node: Node<'_, S, C>) -> usize {
        let id = self.draft.add(node);
        self.places.insert(node.number, id);
        self.file(node.state, id);
        id
    }

    fn file(&mut self, state: &S, id: usize) {
        let key = (self.draft.trace.nodes[id].is_backward, state.clone());
        self.by_state.entry(key).or_default().push(id);
    }

    fn take(&mut self, node: Node<'_, S, C>, is_goal: bool) {
        // The start of a later round is taken without having waited.
        let known = self.places.get(&node.number).copied();
        let id = known.unwrap_or_else(|| self.add(node));
        self.file(node.state, id);
        self.draft.take(id, node, is_goal);
    }

    fn keep(&mut self, action: A, fate: Fate, node: Node<'_, S, C>) {
        let mut rival = self.rivals(node.state).last().copied();
        if matches!(fate, Fate::New | Fate::CutOff) {
            self.draft.trace.has_copies |= rival.take().is_some();
        }
        let id = self.add(node);
        self.draft.list(action, fate, node.g, Some(id), rival);
    }

    /// The nodes of a successor's state.
    fn rivals(&self, state: &S) -> &[usize] {
        let Draft { trace, step, .. } = &self.draft;
        let is_backward = step.taken.is_some_and(|id| trace.nodes[id].is_backward);
        let nodes = self.by_state.get(&(is_backward, state.clone()));
        nodes.map_or(&[], Vec::as_slice)
    }

    /// The node that a successor was ignored for. Among copies, that is the one on its own path.
    fn rival(&self, state: &S) -> Option<usize> {
        let (Draft { trace, step, .. }, rivals) = (&self.draft, self.rivals(state));
        let path = trace.lineage(step.taken.filter(|_| trace.has_copies));
        let mut on_path = path.filter(|id| rivals.contains(id));
        let latest = rivals.last().copied().filter(|_| !trace.is_deepening);
        on_path.next().or(latest)
    }

    fn end_step(&mut self, search: &dyn AnySearch<S, A, C>) {
        let waiting = search.waiting().take(FRONTIER_KEPT);
        let waiting = waiting.map_while(|node| self.places.get(&node.number).copied());
        self.draft
            .end_step(&Vec::from_iter(waiting), search.frontier_len());
    }
}
