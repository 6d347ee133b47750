//! The short way in: closures, plain numbers, and a path for an answer.

mod all_paths;
mod no_path;
mod step;
mod turn;

use std::convert::Infallible;
use std::hash::Hash;

pub use all_paths::AllPaths;
pub use no_path::NoPath;
pub use step::{Number, Step};

use crate::best_first::Engine;
use crate::cost::sealed::Sealed;
use crate::tree::Status;
use crate::{Cost, Counters, Event, Limits, LowestF, NodeId, Solution, StopReason, Verdict};
use all_paths::Link;
use turn::{Turn, turn};

/// Finds cheapest paths, from a start and a closure that lists a state's successors.
///
/// ```
/// use search_core::Search;
///
/// // With no costs, each step counts as 1.
/// let path = Search::new(1, |&n| [n + 1, n * 3]).find(|&n| n == 10)?;
/// assert_eq!((path.states, path.cost), (vec![1, 3, 9, 10], 3));
///
/// // With costs, it is Dijkstra's algorithm, and with a heuristic it is A*.
/// let rides = |&stop: &i32| [(stop + 1, 2.0), (stop + 2, 3.5)];
/// let search = Search::new(0, rides).heuristic(|&stop| 1.75 * f64::from(5 - stop).abs());
/// assert_eq!(search.find(|&stop| stop == 5)?.cost, 9.0);
/// # Ok::<(), search_core::NoPath>(())
/// ```
///
/// A successor is a `state`, `(state, cost)` or `(action, state, cost)`. A cost is any integer or
/// float, and an action is anything that can be cloned. The closures may change what they capture.
///
/// The type names no closure, so it fits a struct's field: `Search<'static, (i32, i32), f64>` has
/// states `S`, costs `N`, and no actions `A` or errors `E`. It stays on its thread; for one that is
/// `Send`, or for another algorithm, see [`AnySearch`](crate::AnySearch).
#[must_use = "a search does nothing until it is asked to find something"]
pub struct Search<'a, S, N: Number = usize, A = (), E = Infallible> {
    engine: Engine<S, A, N::Cost, LowestF<N::Cost>>,
    turn: Box<Turn<'a, S, A, N::Cost, E>>,
    heuristic: Box<dyn FnMut(&S) -> Option<N::Cost> + 'a>,
    /// They join the frontier at the first step, by when the heuristic is known.
    starts: Vec<S>,
    /// Whether the next node is the goal that was reported last.
    is_past_goal: bool,
}

impl<'a, S: Clone + Eq + Hash, N: Number, A: Clone> Search<'a, S, N, A> {
    /// A search from one start.
    pub fn new<I>(start: S, successors: impl FnMut(&S) -> I + 'a) -> Self
    where
        I: IntoIterator<Item: Step<S, Cost = N, Action = A>>,
    {
        Self::from_any([start], successors)
    }

    /// A search whose paths may begin at any of several starts.
    pub fn from_any<I>(
        starts: impl IntoIterator<Item = S>,
        mut successors: impl FnMut(&S) -> I + 'a,
    ) -> Self
    where
        I: IntoIterator<Item: Step<S, Cost = N, Action = A>>,
    {
        Self::try_from_any(starts, move |state| Ok(successors(state)))
    }
}

impl<'a, S: Clone + Eq + Hash, N: Number, A: Clone, E> Search<'a, S, N, A, E> {
    /// [`new`](Self::new), for successors that may fail. The error ends the search, and comes back
    /// as [`NoPath::Failed`].
    pub fn try_new<I>(start: S, successors: impl FnMut(&S) -> Result<I, E> + 'a) -> Self
    where
        I: IntoIterator<Item: Step<S, Cost = N, Action = A>>,
    {
        Self::try_from_any([start], successors)
    }

    /// [`from_any`](Self::from_any), for successors that may fail.
    pub fn try_from_any<I>(
        starts: impl IntoIterator<Item = S>,
        successors: impl FnMut(&S) -> Result<I, E> + 'a,
    ) -> Self
    where
        I: IntoIterator<Item: Step<S, Cost = N, Action = A>>,
    {
        Self {
            engine: Engine::new(LowestF::default(), None),
            turn: turn(successors),
            heuristic: Box::new(|_| Some(Cost::ZERO)),
            starts: starts.into_iter().collect(),
            is_past_goal: false,
        }
    }

    /// Makes the search A\*. Paths stay cheapest if this never overestimates the cost to a goal.
    pub fn heuristic(mut self, mut estimate: impl FnMut(&S) -> N + 'a) -> Self {
        self.heuristic = Box::new(move |state| estimate(state).to_cost());
        self
    }

    /// Sets when to give up. A search that was stopped goes on under new limits.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.engine.progress.set_limits(limits);
        self
    }

    /// A cheapest path to a goal.
    pub fn find(mut self, is_goal: impl FnMut(&S) -> bool) -> Result<Solution<S, A, N>, NoPath<E>> {
        self.find_next(is_goal)
    }

    /// [`find`](Self::find), keeping the search. Each call goes on from the last, to the cheapest
    /// goal among the states that no call has passed yet.
    pub fn find_next(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Solution<S, A, N>, NoPath<E>> {
        loop {
            if let Some(goal) = self.advance(&mut is_goal, None)? {
                return Ok(self.path(goal));
            }
        }
    }

    /// One step of [`find_next`](Self::find_next), which gives its answer once there is one.
    pub fn step(
        &mut self,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Result<Solution<S, A, N>, NoPath<E>>> {
        let end = self.advance(is_goal, None).transpose()?;
        Some(end.map(|goal| self.path(goal)))
    }

    /// Every cheapest path to a goal, in a form that can be counted without being listed.
    ///
    /// # Panics
    ///
    /// If the search has taken a step already.
    pub fn find_all(
        mut self,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<AllPaths<S, A, N>, NoPath<E>> {
        let is_fresh = self.counters().reached == 0;
        assert!(is_fresh, "find_all needs a search that has taken no step");
        let (mut goals, mut links, mut heard) = (Vec::new(), Vec::new(), Vec::new());
        let mut cheapest = None;
        while cheapest.is_none_or(|cost| self.has_next_within(cost)) {
            let mut from = NodeId(0);
            let goal = self.advance(
                &mut is_goal,
                Some(&mut |event| match event {
                    Event::Expanded(node) => from = NodeId(node.number),
                    Event::Ignored { action, state, g } => heard.push((action, state.clone(), g)),
                    Event::Pushed(action, node)
                    | Event::Improved(action, node)
                    | Event::Reopened(action, node) => {
                        heard.push((action, node.state.clone(), node.g))
                    }
                    _ => {}
                }),
            )?;
            let tree = &self.engine.progress.reached;
            links.extend(heard.drain(..).filter_map(|(action, state, g)| {
                let to = tree.best(&state)?;
                Link {
                    from,
                    action,
                    to,
                    g,
                }
                .if_cheapest(tree)
            }));
            goals.extend(goal);
            cheapest = cheapest.or(goal.map(|goal| tree[goal].g));
        }
        Ok(AllPaths::new(&self.engine.progress.reached, &goals, links))
    }

    /// Every state that can be reached for this much or less, with its cost, cheapest first. Under
    /// a heuristic, the state's estimate counts against the budget too.
    pub fn within(&mut self, budget: N) -> Result<Vec<(S, N)>, NoPath<E>> {
        let budget = budget.to_cost().ok_or(NoPath::INVALID)?;
        while self.has_next_within(budget) {
            self.advance(|_| false, None)?;
        }
        self.engine
            .progress
            .end
            .transpose()
            .map_err(NoPath::Stopped)?;
        let tree = &self.engine.progress.reached;
        let nodes = tree.with_status(Status::Expanded).map(|id| tree.node(id));
        let mut nodes = Vec::from_iter(nodes.filter(|node| !budget.is_clearly_below(node.f())));
        nodes.sort_by_key(|node| node.g);
        let costs = nodes
            .iter()
            .map(|node| (node.state.clone(), N::from_cost(node.g)));
        Ok(costs.collect())
    }

    /// The cheapest path so far to a state, if the search has reached it. It is a cheapest of all
    /// for the states that [`within`](Self::within) gave.
    pub fn path_to(&self, state: &S) -> Option<Solution<S, A, N>> {
        let id = self.engine.progress.reached.best(state)?;
        Some(self.path(id))
    }

    /// The best try so far, for when no goal was found: the path to the state with the lowest
    /// [`heuristic`](Self::heuristic), and of those the cheapest.
    pub fn nearest(&self) -> Option<Solution<S, A, N>> {
        Some(self.path(self.engine.progress.reached.nearest()?))
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.engine.progress.counters
    }

    /// One turn of the loop, which gives the goal if it finds one.
    #[inline]
    fn advance(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
        listen: Option<&mut dyn FnMut(Event<S, A, N::Cost>)>,
    ) -> Result<Option<NodeId>, NoPath<E>> {
        self.add_starts();
        let mut is_new_goal = |state: &S| !std::mem::take(&mut self.is_past_goal) && is_goal(state);
        let outcome = (self.turn)(
            &mut self.engine,
            &mut self.heuristic,
            &mut is_new_goal,
            listen,
        )?;
        match outcome.map(|outcome| outcome.verdict) {
            None => Ok(None),
            Some(Verdict::Unsolvable) => Err(NoPath::Unreachable),
            Some(Verdict::Stopped(stop)) => Err(NoPath::Stopped(stop.reason)),
            Some(Verdict::Solved(_)) => {
                self.is_past_goal = true;
                Ok(self.engine.put_goal_back())
            }
        }
    }

    #[inline]
    fn add_starts(&mut self) {
        if !self.starts.is_empty() {
            for start in std::mem::take(&mut self.starts) {
                match (self.heuristic)(&start) {
                    Some(h) => self.engine.add_start(start, |_| h),
                    None => self.engine.progress.end = Some(Err(StopReason::InvalidCost)),
                }
            }
        }
    }

    fn has_next_within(&mut self, budget: N::Cost) -> bool {
        self.add_starts();
        (self.engine.peek()).is_some_and(|node| !budget.is_clearly_below(node.f()))
    }

    fn path(&self, end: NodeId) -> Solution<S, A, N> {
        let path = self.engine.progress.reached.path_to(end);
        Solution {
            cost: N::from_cost(path.cost),
            states: path.states,
            actions: path.actions,
        }
    }
}
