//! Two searches, one from each end, that stop when no cheaper meeting is possible.

use std::hash::Hash;
use std::iter::from_fn;

use crate::any_search::sealed::Sealed;
use crate::cost::estimate_total;
use crate::tree::{Status, Tree};
use crate::{
    AnySearch, BestFirst, Cost, Counters, Event, Frontier, Node, Outcome, Problem, Solution,
    StopReason, Verdict,
};

/// Bidirectional search: a cheapest path, from two searches that each take the lowest g first.
///
/// `backward` starts at the goal, or [at each goal](BestFirst::also_from). Its successors are a
/// state's predecessors, each with the action and the cost of the step from there. Neither goal
/// test is used, so there is no [`Event::Goal`]. The search with the lower g goes next, or else
/// `forward`, and each keeps to its own limits. `backward`'s nodes have odd numbers.
///
/// ```
/// use search_core::{AnySearch, bidirectional, problem, uniform_cost};
///
/// let from = |end, by| problem(end, move |&n| [('1', n + by, 2), ('5', n + 5 * by, 7)], |_| false);
/// let outcome = bidirectional(uniform_cost(from(0, 1)), uniform_cost(from(12, -1))).run();
/// assert_eq!(outcome.solution().unwrap().cost, 18);
/// ```
pub fn bidirectional<S, A, C, P, Q, H, I, F, G>(
    forward: BestFirst<P, H, F>,
    backward: BestFirst<Q, I, G>,
) -> impl AnySearch<S, A, C>
where
    S: Clone + Eq + Hash,
    A: Copy,
    C: Cost,
    P: Problem<State = S, Action = A, Cost = C>,
    Q: Problem<State = S, Action = A, Cost = C>,
    H: FnMut(&S) -> C,
    I: FnMut(&S) -> C,
    F: Frontier<S, C> + Clone,
    G: Frontier<S, C> + Clone,
{
    let mut meeting = Meeting {
        best: None,
        overflowed: false,
    };
    let tree = &forward.engine.progress.reached;
    for id in tree.with_status(Status::Waiting) {
        meeting.consider(tree.node(id), &backward.engine.progress.reached);
    }
    Bidirectional {
        forward,
        backward,
        meeting,
    }
}

struct Bidirectional<Forward, Backward, S, C> {
    forward: Forward,
    backward: Backward,
    meeting: Meeting<S, C>,
}

struct Meeting<S, C> {
    /// The state on the cheapest path so far that both have reached, and that path's cost.
    best: Option<(S, C)>,
    overflowed: bool,
}

impl<S: Clone + Eq + Hash, C: Cost> Meeting<S, C> {
    fn consider<A: Clone>(&mut self, node: Node<S, C>, other: &Tree<S, A, C>) {
        let Some(id) = other.best(node.state) else {
            return;
        };
        match node.g.checked_add(other[id].g) {
            Some(cost) if self.best.as_ref().is_some_and(|best| best.1 <= cost) => {}
            Some(cost) => self.best = Some((node.state.clone(), cost)),
            None => self.overflowed = true,
        }
    }

    /// Notes where one side's event meets the `other` side, and numbers its node for both.
    fn hear<'a, A: Clone>(
        &mut self,
        mut event: Event<'a, S, A, C>,
        side: u32,
        other: &Tree<S, A, C>,
    ) -> Event<'a, S, A, C> {
        match &mut event {
            Event::Pushed(_, node) | Event::Improved(_, node) | Event::Reopened(_, node) => {
                self.consider(*node, other);
                *node = numbered(*node, side);
            }
            Event::Expanded(node) | Event::Dropped(node) | Event::Skipped(node) => {
                *node = numbered(*node, side)
            }
            _ => {}
        }
        event
    }

    /// The two halves of the best path, as one.
    fn join<A: Clone>(&self, halves: [&Tree<S, A, C>; 2]) -> Option<Solution<S, A, C>> {
        let (state, cost) = self.best.as_ref()?;
        let [there, back] = halves.map(|tree| Some(tree.path_to(tree.best(state)?)));
        let (mut path, back) = (there?, back?);
        path.states.extend(back.states.into_iter().rev().skip(1));
        path.actions.extend(back.actions.into_iter().rev());
        path.cost = *cost;
        Some(path)
    }
}

fn numbered<S, C>(node: Node<S, C>, side: u32) -> Node<S, C> {
    let number = node.number << 1 | side;
    Node { number, ..node }
}

impl<Forward, Backward, S, C> Sealed for Bidirectional<Forward, Backward, S, C> {}

impl<S, A, C, P, Q, H, I, F, G> AnySearch<S, A, C>
    for Bidirectional<BestFirst<P, H, F>, BestFirst<Q, I, G>, S, C>
where
    S: Clone + Eq + Hash,
    A: Copy,
    C: Cost,
    P: Problem<State = S, Action = A, Cost = C>,
    Q: Problem<State = S, Action = A, Cost = C>,
    H: FnMut(&S) -> C,
    I: FnMut(&S) -> C,
    F: Frontier<S, C> + Clone,
    G: Frontier<S, C> + Clone,
{
    fn step_with(&mut self, listen: &mut dyn FnMut(Event<S, A, C>)) -> Option<Outcome<S, A, C>> {
        let (forward, backward) = (&mut self.forward, &mut self.backward);
        let lowest = [forward.engine.peek(), backward.engine.peek()];
        let [ahead, behind] = lowest.map(|node| node.map(|node| node.g));
        // A path that neither has found yet runs through both frontiers.
        let unfound = (ahead.zip(behind)).map_or(C::MAX, |(a, b)| estimate_total(a, b));
        let (there, back) = (&forward.engine.progress, &backward.engine.progress);
        let is_best = (self.meeting.best.as_ref()).is_some_and(|best| best.1 <= unfound);

        let verdict = if let Some(Err(fault)) = there.end.or(back.end) {
            return Some(Outcome::stopped(fault, C::ZERO, self.counters()));
        } else if is_best {
            Verdict::Solved(self.meeting.join([&there.reached, &back.reached])?)
        } else if ahead <= behind {
            let other = &backward.engine.progress.reached;
            let end = forward.explore(|event| listen(self.meeting.hear(event, 0, other)));
            end?.verdict
        } else {
            let other = &forward.engine.progress.reached;
            let end = backward.explore(|event| listen(self.meeting.hear(event, 1, other)));
            end?.verdict
        };
        let counters = self.counters();
        Some(match verdict {
            Verdict::Stopped(stop) => Outcome::stopped(stop.reason, unfound, counters),
            Verdict::Unsolvable if self.meeting.overflowed => {
                Outcome::stopped(StopReason::CostOverflow, unfound, counters)
            }
            verdict => Outcome { verdict, counters },
        })
    }

    fn waiting(&self) -> Box<dyn Iterator<Item = Node<'_, S, C>> + '_> {
        let mut ahead = self
            .forward
            .waiting()
            .map(|node| numbered(node, 0))
            .peekable();
        let mut behind = self
            .backward
            .waiting()
            .map(|node| numbered(node, 1))
            .peekable();
        Box::new(from_fn(move || {
            let first = ahead.next_if(|a| behind.peek().is_none_or(|b| a.g <= b.g));
            first.or_else(|| behind.next())
        }))
    }

    fn frontier_len(&self) -> usize {
        self.forward.frontier_len() + self.backward.frontier_len()
    }

    fn is_bidirectional(&self) -> bool {
        true
    }

    /// The sums of the two searches' own.
    fn counters(&self) -> Counters {
        let (a, b) = (self.forward.counters(), self.backward.counters());
        Counters {
            expanded: a.expanded + b.expanded,
            generated: a.generated + b.generated,
            reached: a.reached + b.reached,
            improved: a.improved + b.improved,
            reopened: a.reopened + b.reopened,
            peak_frontier: a.peak_frontier + b.peak_frontier,
        }
    }
}
