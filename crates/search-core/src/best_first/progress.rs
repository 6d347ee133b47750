//! The loop's bookkeeping: what was reached, the counters, the limits, and how a search ends.

use std::hash::Hash;

use super::trail::Trail;
use crate::cost::estimate_total;
use crate::limits::Watch;
use crate::reached::{CAPACITY, Place};
use crate::tree::{Status, Tree};
use crate::{Cost, Counters, Event, Limits, Node, NodeId, Outcome, StopReason, Verdict};

/// What becomes of another path to a state that was reached before. The first three keep one path
/// to each state, and ignore any that is no cheaper. The others keep paths whatever they cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duplicates {
    /// A cheaper one is taken, even if the state was expanded. A\* needs this to be optimal when
    /// its heuristic is admissible but not consistent. A float that is lower only by rounding, by
    /// up to 6 parts in 10¹⁴, reopens nothing.
    Reopen,
    /// A cheaper one is taken only while the state is on the frontier.
    UpdateFrontier,
    /// It is ignored: the first path to a state stays.
    Ignore,
    /// It is kept until its state has been expanded: graph search with a closed set. A state may
    /// wait several times, and is passed over when it comes up again.
    KeepUntilExpanded,
    /// It is kept unless it has a loop.
    KeepAcyclic,
    /// It is kept: tree search, which may never end if the problem has a loop.
    Keep,
}

/// How a node came to be on the frontier.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    New,
    /// Beside the other nodes of its state.
    Copy,
    Improved,
    Reopened,
}

impl Arrival {
    #[inline]
    pub(super) fn event<S, A, C>(self, action: A, node: Node<'_, S, C>) -> Event<'_, S, A, C> {
        match self {
            Self::New | Self::Copy => Event::Pushed(action, node),
            Self::Improved => Event::Improved(action, node),
            Self::Reopened => Event::Reopened(action, node),
        }
    }
}

/// Everything about a search that doesn't depend on its order.
pub(crate) struct Progress<S, A, C> {
    pub(crate) reached: Tree<S, A, C>,
    pub(super) duplicates: Duplicates,
    watch: Watch,
    pub(crate) counters: Counters,
    pub(super) frontier_len: u64,
    /// The goal that was found, or the fault that no further step can mend.
    pub(crate) end: Option<Result<NodeId, StopReason>>,
    /// New states that a path too costly to add up led to. A cheaper one may yet reach them.
    overflowed: Vec<S>,
    /// The lowest f among paths that were pruned, or refused although they were cheaper: a
    /// solution may cost that little.
    lowest_refused: C,
    has_pruned: bool,
    /// The nodes that were improved in place. Each counts against the limit on states.
    overwritten: u64,
    trail: Trail,
}

impl<S: Clone + Eq + Hash, A: Clone, C: Cost> Progress<S, A, C> {
    pub(super) fn new(count: Option<usize>) -> Self {
        Self {
            reached: Tree::new(count),
            duplicates: Duplicates::Reopen,
            watch: Watch::new(Limits::new(), CAPACITY),
            counters: Counters::default(),
            frontier_len: 0,
            end: None,
            overflowed: Vec::new(),
            lowest_refused: C::MAX,
            has_pruned: false,
            overwritten: 0,
            trail: Trail::default(),
        }
    }

    pub(crate) fn set_limits(&mut self, limits: Limits) {
        self.watch = Watch::new(limits, CAPACITY);
    }

    /// Stores a start, unless its state was reached already.
    pub(super) fn add_start(&mut self, start: S, estimate: impl FnOnce(&S) -> C) -> Option<NodeId> {
        let place = Some(self.reached.find(&start)).filter(|place| place.number.is_none())?;
        let h = self.vetted(estimate(&start));
        let id = self.arrive(Arrival::New, place, start, C::ZERO, h, None);
        self.note_frontier_size();
        Some(id)
    }

    /// Whether most children so far were known already, as on a map. Those were seen lately.
    #[inline]
    pub(super) fn finds_states_in_cache(&self) -> bool {
        self.counters.generated > 5 * self.counters.reached + 1000
    }

    /// The parent's state, unless even a step back to it is kept.
    #[inline]
    pub(super) fn way_back<'a>(&self, from: Node<'a, S, C>) -> Option<&'a S> {
        from.parent.filter(|_| self.duplicates != Duplicates::Keep)
    }

    /// Whether the policy on duplicates lets in another path to the state of `old`, and as what.
    #[inline]
    pub(super) fn admit_again(&mut self, old: NodeId, parent: NodeId, g: C) -> Option<Arrival> {
        let known = &self.reached[old];
        let is_waiting = known.status == Status::Waiting;
        match self.duplicates {
            Duplicates::Keep | Duplicates::KeepAcyclic | Duplicates::KeepUntilExpanded => {
                self.admits_copy(old, parent, g).then_some(Arrival::Copy)
            }
            _ if g >= known.g => None,
            Duplicates::Reopen | Duplicates::UpdateFrontier if is_waiting => {
                Some(Arrival::Improved)
            }
            Duplicates::Reopen => g.is_clearly_below(known.g).then_some(Arrival::Reopened),
            Duplicates::UpdateFrontier | Duplicates::Ignore => {
                self.refuse(g, known.h);
                None
            }
        }
    }

    #[cold]
    fn admits_copy(&mut self, old: NodeId, parent: NodeId, g: C) -> bool {
        let (tree, known) = (&self.reached, &self.reached[old]);
        match self.duplicates {
            Duplicates::KeepAcyclic => self.trail.admits(tree, parent, old),
            Duplicates::KeepUntilExpanded if known.status == Status::Expanded => {
                if g < known.g {
                    self.refuse(g, known.h);
                }
                false
            }
            _ => true,
        }
    }

    fn refuse(&mut self, g: C, h: C) {
        self.lowest_refused = self.lowest_refused.min(estimate_total(g, h));
    }

    /// Stores a node that joins the frontier. Its state has this place in the index.
    #[inline(always)]
    pub(super) fn arrive(
        &mut self,
        arrival: Arrival,
        place: Place,
        state: S,
        g: C,
        h: C,
        via: Option<(NodeId, A)>,
    ) -> NodeId {
        self.frontier_len += u64::from(arrival != Arrival::Improved);
        match arrival {
            Arrival::Copy => return self.reached.add(None, state, g, h, via),
            Arrival::New => self.counters.reached += 1,
            Arrival::Improved => self.counters.improved += 1,
            Arrival::Reopened => self.counters.reopened += 1,
        }
        if let Some(old) = place.number {
            self.reached[NodeId(old)].status = Status::Replaced;
        }
        self.reached.add(Some(place), state, g, h, via)
    }

    #[inline]
    pub(super) fn lowers_f(&self, id: NodeId, g: C) -> bool {
        let node = &self.reached[id];
        estimate_total(g, node.h) < estimate_total(node.g, node.h)
    }

    /// Gives a waiting node a cheaper path.
    #[inline]
    pub(super) fn improve(&mut self, id: NodeId, g: C, via: (NodeId, A)) -> NodeId {
        self.counters.improved += 1;
        self.overwritten += 1;
        self.reached.reroute(id, g, via);
        id
    }

    /// Whether a node whose ticket came up is still to be expanded.
    #[inline]
    pub(super) fn is_due(&mut self, id: NodeId) -> bool {
        self.reached[id].status == Status::Waiting
            && (self.duplicates != Duplicates::KeepUntilExpanded || self.close(id))
    }

    /// Makes a node the one that is expanded for its state, or drops it if another was.
    #[cold]
    fn close(&mut self, id: NodeId) -> bool {
        let Node { state, g, h, .. } = self.reached.node(id);
        let place = self.reached.find(state);
        let closed = place
            .number
            .map(NodeId)
            .filter(|&old| self.reached[old].status == Status::Expanded);
        match closed {
            None => self.reached.make_best(place, id),
            Some(old) => {
                if g < self.reached[old].g {
                    self.refuse(g, h);
                }
                self.depart(id, Status::Dropped);
            }
        }
        closed.is_none()
    }

    /// Notes that a waiting node left the frontier.
    #[inline]
    pub(super) fn depart(&mut self, id: NodeId, status: Status) {
        self.reached[id].status = status;
        self.frontier_len -= 1;
    }

    /// Drops a node that the frontier gave up, and tells whether it was still waiting.
    pub(super) fn prune(&mut self, id: NodeId) -> bool {
        let was_waiting = self.reached[id].status == Status::Waiting;
        if was_waiting {
            self.has_pruned = true;
            self.refuse(self.reached[id].g, self.reached[id].h);
            self.depart(id, Status::Dropped);
        }
        was_waiting
    }

    /// A negative cost or estimate ends the search, as no answer could be trusted.
    #[inline]
    pub(super) fn vetted(&mut self, cost: C) -> C {
        if cost < C::ZERO {
            self.end = Some(Err(StopReason::InvalidCost));
        }
        cost.max(C::ZERO)
    }

    /// Drops a path whose last step is negative, or whose cost is too large for its type. Until
    /// another path reaches the same state, the problem can't be called unsolvable.
    #[cold]
    pub(super) fn drop_unaddable(&mut self, state: S, step_cost: C) {
        self.vetted(step_cost);
        if self.reached.best(&state).is_none() {
            self.overflowed.push(state);
        }
    }

    #[inline]
    pub(super) fn note_frontier_size(&mut self) {
        self.counters.peak_frontier = self.counters.peak_frontier.max(self.frontier_len);
    }

    /// How the search ends, if it can't take another step.
    #[inline]
    pub(crate) fn outcome(&mut self) -> Option<Outcome<S, A, C>> {
        if self.end.is_some() || self.frontier_len == 0 {
            return Some(self.finished());
        }
        let reason = self.watch.exceeded(self.reached.len() + self.overwritten)?;
        Some(self.stopped(reason))
    }

    #[cold]
    pub(super) fn solved(&mut self, goal: NodeId) -> Option<Outcome<S, A, C>> {
        self.end.get_or_insert(Ok(goal));
        self.outcome()
    }

    /// Makes the goal that was found a waiting node again.
    pub(super) fn reopen_goal(&mut self) -> Option<NodeId> {
        let goal = self.end.take_if(|end| end.is_ok())?.ok()?;
        self.reached[goal].status = Status::Waiting;
        self.frontier_len += 1;
        Some(goal)
    }

    #[cold]
    fn finished(&self) -> Outcome<S, A, C> {
        let unreached = |state| self.reached.best(state).is_none();
        let counters = self.counters;
        let verdict = match self.end {
            Some(Ok(goal)) => Verdict::Solved(self.reached.path_to(goal)),
            Some(Err(fault)) => return Outcome::stopped(fault, C::ZERO, counters),
            None if self.overflowed.iter().any(unreached) => {
                return self.stopped(StopReason::CostOverflow);
            }
            None if self.has_pruned => return self.stopped(StopReason::Pruned),
            None => Verdict::Unsolvable,
        };
        Outcome { verdict, counters }
    }

    /// The first node of a cheapest solution that was not expanded is either waiting or was
    /// refused, so the lowest f among those nodes is a lower bound.
    #[cold]
    fn stopped(&self, reason: StopReason) -> Outcome<S, A, C> {
        let waiting = self.reached.with_status(Status::Waiting);
        let lower_bound = waiting
            .map(|id| self.reached.node(id).f())
            .fold(self.lowest_refused, Ord::min);
        Outcome::stopped(reason, lower_bound, self.counters)
    }
}
