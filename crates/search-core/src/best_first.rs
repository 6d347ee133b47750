//! A best-first search of a [`Problem`]. The loop itself is in `best_first/engine.rs`.

mod batch;
mod engine;
mod progress;
mod trail;

pub(crate) use engine::{Engine, Successors};
pub use progress::Duplicates;

use crate::event::EventOf;
use crate::outcome::OutcomeOf;
use crate::stepping::step_and_run;
use crate::{Counters, Frontier, Limits, LowestF, Node, Problem, Solution};

/// A best-first search, ready to [`run`](Self::run) or [`step`](Self::step).
///
/// [`astar`](crate::astar) and its relatives make one. `H` is the heuristic and `F` the frontier.
///
/// # The textbook's version
///
/// The *frontier* holds the paths that wait to be extended, and *reached* has the cost of the
/// cheapest path so far to each state. This is all of A\*:
///
/// ```
/// use search_core::{Problem, astar, problem};
/// use std::{cmp::Reverse, collections::BinaryHeap, collections::HashMap};
///
/// fn textbook(problem: &impl Problem<State = u32, Cost = u32>, h: fn(&u32) -> u32) -> Option<u32> {
///     let start = problem.start();
///     let mut frontier = BinaryHeap::from([(Reverse(h(&start)), 0, start)]);
///     let mut reached = HashMap::from([(start, 0)]);
///     while let Some((_, g, state)) = frontier.pop() {                // Pop the lowest g + h.
///         if problem.is_goal(&state) { return Some(g); }              // Test it.
///         for (_, child, cost) in problem.successors(&state) {        // Expand it.
///             if reached.get(&child).is_none_or(|&old| g + cost < old) {
///                 reached.insert(child, g + cost);                    // Relax: keep a cheaper path.
///                 frontier.push((Reverse(g + cost + h(&child)), g + cost, child));
///             }
///         }
///     }
///     None
/// }
///
/// // The real one agrees. Get down to 1, where taking 3 costs 2 and halving costs 5.
/// let steps = |&n: &u32| [("take 3", n.saturating_sub(3), 2), ("halve", n / 2, 5)];
/// let h = |&n: &u32| 2 * n.max(1).ilog2() / 3;
/// for start in 0..200 {
///     let numbers = problem(start, steps, |&n| n == 1);
///     let real = astar(&numbers, h).run().into_solution();
///     assert_eq!(textbook(&numbers, h), real.map(|solution| solution.cost));
/// }
/// ```
///
/// [`step_with`](Self::step_with) is one turn of that `while` loop. It also remembers each node's
/// parent, counts its work, keeps to its limits and checks its sums.
#[must_use = "a search does nothing until it is run or stepped"]
pub struct BestFirst<P: Problem, H, F = LowestF<<P as Problem>::Cost>> {
    problem: P,
    heuristic: H,
    pub(crate) engine: Engine<P::State, P::Action, P::Cost, F>,
}

impl<P, H, F> BestFirst<P, H, F>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
    F: Frontier<P::State, P::Cost>,
{
    /// Takes one node off the frontier and expands it, telling `listen` of all that happens.
    /// Gives the outcome once there is one, and the same again if called after that.
    #[inline]
    pub fn step_with(&mut self, listen: impl FnMut(EventOf<P>)) -> Option<OutcomeOf<P>> {
        let is_goal = |state: &P::State| self.problem.is_goal(state);
        self.engine
            .step(&self.problem, &mut self.heuristic, is_goal, listen)
    }

    /// A step in which no state is a goal.
    pub(crate) fn explore(&mut self, listen: impl FnMut(EventOf<P>)) -> Option<OutcomeOf<P>> {
        self.engine
            .step(&self.problem, &mut self.heuristic, |_| false, listen)
    }

    step_and_run!();

    pub(crate) fn new(problem: P, heuristic: H, frontier: F) -> Self {
        let count = problem.numbered().map(|states| states.0);
        let (start, engine) = (problem.start(), Engine::new(frontier, count));
        let search = Self {
            problem,
            heuristic,
            engine,
        };
        search.also_from([start])
    }

    /// Adds further starts. A path may begin at any of them.
    pub fn also_from(mut self, starts: impl IntoIterator<Item = P::State>) -> Self {
        for start in starts {
            self.engine.add_start(start, &mut self.heuristic);
        }
        self
    }

    /// Sets when to give up. Without limits, the search stops at 2³¹ nodes.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.engine.progress.set_limits(limits);
        self
    }

    /// Sets what becomes of another path to a state that was reached before.
    pub fn duplicates(mut self, policy: Duplicates) -> Self {
        self.engine.progress.duplicates = policy;
        self
    }

    /// Ends the search as soon as a goal joins the frontier. That saves breadth-first search a
    /// level, but the other searches may then miss the cheapest path.
    ///
    /// ```
    /// use search_core::{breadth_first, problem};
    ///
    /// let tree = problem(1, |&n| [((), 2 * n, 1), ((), 2 * n + 1, 1)], |&n| n == 15);
    /// assert_eq!(breadth_first(&tree).run().counters.expanded, 14);
    /// assert_eq!(breadth_first(&tree).test_on_generation().run().counters.expanded, 7);
    /// ```
    pub fn test_on_generation(mut self) -> Self {
        self.engine.tests_on_generation = true;
        self
    }

    /// Moves the waiting nodes to an empty queue of your own, which then decides their order.
    pub fn frontier<G: Frontier<P::State, P::Cost>>(self, queue: G) -> BestFirst<P, H, G> {
        BestFirst {
            problem: self.problem,
            heuristic: self.heuristic,
            engine: self.engine.with_frontier(queue),
        }
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.engine.progress.counters
    }

    /// The number of nodes on the frontier.
    pub fn frontier_len(&self) -> usize {
        self.engine.progress.frontier_len as usize
    }

    /// The best try so far: the path to the state with the lowest h, and of those the cheapest.
    pub fn nearest(&self) -> Solution<P::State, P::Action, P::Cost> {
        let tree = &self.engine.progress.reached;
        tree.path_to(tree.nearest().expect("a problem has a start"))
    }

    /// The frontier's nodes, best first. It empties a copy of the frontier, so it is for showing
    /// a search, not for every step of a large one.
    ///
    /// ```
    /// use search_core::{problem, uniform_cost};
    ///
    /// let mut search = uniform_cost(problem(1, |&n| [((), 2 * n, 4_u32), ((), 3 * n, 1)], |_| false));
    /// assert!(search.step().is_none());
    /// let waiting: Vec<_> = search.waiting().map(|node| (*node.state, node.g)).collect();
    /// assert_eq!(waiting, [(3, 1), (2, 4)]);
    /// ```
    pub fn waiting(&self) -> impl Iterator<Item = Node<'_, P::State, P::Cost>>
    where
        F: Clone,
    {
        self.engine.waiting()
    }
}

impl<P: Problem> Successors<P::State, P::Action, P::Cost> for &P {
    #[inline]
    fn of(&mut self, state: &P::State) -> impl Iterator<Item = (P::Action, P::State, P::Cost)> {
        P::successors(self, state)
    }

    #[inline]
    fn are_numbered(&self) -> bool {
        self.numbered().is_some()
    }
}
