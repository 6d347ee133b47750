//! The textbook algorithms, each a few lines of configuration.

use std::cmp::Reverse;

use crate::deepening::Measure;
use crate::frontier::{Beam, ByKey, Climb, NewestFirst, OldestFirst};
use crate::{BestFirst, Cost, Deepening, Duplicates, FloatCost, Frontier, LowestF, Node, Problem};

/// A\*: a cheapest path, if `heuristic` never overestimates the cost to a goal.
///
/// A\* keeps a frontier of paths from the start, and always extends the one that looks cheapest
/// overall. That is the lowest f = g + h, where g is the path's cost so far and h is the
/// heuristic's estimate of the rest. [`BestFirst`] shows the whole loop in 15 lines.
///
/// - `problem` is a start state, the successors of a state as `(action, state, cost)`, and a goal
///   test. Make one with [`problem`](crate::problem), or implement [`Problem`]. Pass a reference
///   to use it again.
/// - `heuristic` estimates the cost from a state to the nearest goal, in the same type as the
///   steps' costs. It is asked once for each state.
///
/// Nothing happens until you [`run`](BestFirst::run) the search that this returns.
///
/// # A first search
///
/// ```
/// use search_core::{astar, problem};
///
/// let maze = ["..#.",
///             "#.#.",
///             "...."];
/// let is_open = |(row, column): (i32, i32)| {
///     let line = maze.get(row as usize);
///     line.and_then(|line| line.chars().nth(column as usize)) == Some('.')
/// };
/// let successors = |&(row, column): &(i32, i32)| {
///     [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)]
///         .map(|(action, down, right)| (action, (row + down, column + right), 1))
///         .into_iter()
///         .filter(|&(_, cell, _)| is_open(cell))
/// };
/// let walk = problem((0, 0), successors, |&cell| cell == (0, 3));
///
/// // The way would be this long if there were no walls.
/// let manhattan = |&(row, column): &(i32, i32)| row.abs_diff(0) + column.abs_diff(3);
///
/// let solution = astar(&walk, manhattan).run().into_solution().unwrap();
/// assert_eq!(String::from_iter(solution.actions), "RDDRRUU");
/// assert_eq!(solution.cost, 7);
/// assert_eq!(solution.states[..2], [(0, 0), (0, 1)]);
/// ```
///
/// # Choosing a heuristic
///
/// A heuristic that never overestimates is *admissible*. To find one, drop a rule of the problem,
/// such as the walls above, and use the exact cost of what is left. The closer it comes to the
/// truth, the less A\* expands; with h = 0 it is [`uniform_cost`]. One that overestimates can give
/// a dearer path with no warning, so have [`audit`](crate::audit) try yours on a small problem.
///
/// ```
/// use search_core::{astar, problem};
///
/// // Ten stops by bus at 2 each, or two at a time by taxi at 5.
/// let rides = |&n: &u32| [("bus", n + 1, 2), ("taxi", n + 2, 5), ("back", n - 1, 2)];
/// let trip = problem(100, rides, |&n| n == 110);
/// let cost_and_work = |per_stop: u32| {
///     let outcome = astar(&trip, |n| per_stop * n.abs_diff(110)).run();
///     (outcome.solution().unwrap().cost, outcome.counters.expanded)
/// };
/// assert_eq!(cost_and_work(0), (20, 19)); // No guidance: it looks both ways.
/// assert_eq!(cost_and_work(2), (20, 10)); // Exact: it goes straight there.
/// assert_eq!(cost_and_work(4), (25, 5)); // Too high: quick, but not the cheapest.
/// ```
///
/// # When there may be no path
///
/// A\* stores every state that it reaches. If they never run out and none is a goal, it fills the
/// memory, so give it [`Limits`](crate::Limits). The [`Verdict`](crate::Verdict) tells "there is
/// none" from "I gave up".
///
/// ```
/// use search_core::{Limits, Verdict, astar, problem};
///
/// let evens = problem(0_u32, |&n| [((), n + 2, 1_u32)], |&n| n == 7);
/// match astar(&evens, |_| 0).limits(Limits::new().states(1000)).run().verdict {
///     Verdict::Stopped(stop) => assert_eq!(stop.lower_bound, 1000), // No path costs less.
///     Verdict::Solved(_) | Verdict::Unsolvable => unreachable!(),
/// }
/// ```
///
/// # Ties and duplicates
///
/// Of nodes with equal f, it takes the larger g, then the newest. A cheaper path to an expanded
/// state reopens it, so the heuristic need not be consistent. A textbook with other rules finds
/// the same cost, but maybe another path and other counts: match it with [`best_first`] and
/// [`duplicates`](BestFirst::duplicates).
pub fn astar<P, H>(problem: P, heuristic: H) -> BestFirst<P, H>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    BestFirst::new(problem, heuristic, LowestF::default())
}

/// Uniform-cost search, or Dijkstra's algorithm: a cheapest path. It is [`astar`] with h = 0.
///
/// ```
/// use search_core::{problem, uniform_cost};
///
/// let fares = problem(0, |&n| [("bus", n + 1, 2_u32), ("taxi", n + 2, 5)], |&n| n == 2);
/// assert_eq!(uniform_cost(&fares).run().solution().unwrap().actions, ["bus", "bus"]);
/// ```
pub fn uniform_cost<P: Problem>(problem: P) -> BestFirst<P, impl FnMut(&P::State) -> P::Cost> {
    astar(problem, no_estimate)
}

/// Best-first search in an order of your own: the lowest `key`, and of equal keys the newest node.
/// A tuple as the key breaks ties. Cheaper paths reopen states, unless
/// [`duplicates`](BestFirst::duplicates) says otherwise.
///
/// ```
/// use search_core::{best_first, problem};
///
/// // Both goals are one step away; ties go to the smaller state.
/// let fork = problem('m', |_| [((), 'a', 1_u32), ((), 'z', 1)], |&c| c != 'm');
/// let outcome = best_first(&fork, |_| 0, |node| (node.f(), *node.state)).run();
/// assert_eq!(outcome.solution().unwrap().states, ['m', 'a']);
/// ```
pub fn best_first<P, H, K>(
    problem: P,
    heuristic: H,
    key: impl Fn(Node<'_, P::State, P::Cost>) -> K + Clone,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
    K: Ord + Clone,
{
    BestFirst::new(problem, heuristic, ByKey::new(move |node, _| key(node)))
}

/// Greedy best-first search: the lowest h first, keeping the first path to each state. The path
/// need not be cheapest.
///
/// ```
/// use search_core::{greedy, problem};
///
/// let fares = problem(0_u32, |&n| [("bus", n + 1, 2), ("taxi", n + 2, 5)], |&n| n == 2);
/// assert_eq!(greedy(&fares, |n| n.abs_diff(2)).run().solution().unwrap().actions, ["taxi"]);
/// ```
pub fn greedy<P, H>(
    problem: P,
    heuristic: H,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    best_first(problem, heuristic, |node| node.h).duplicates(Duplicates::Ignore)
}

/// Weighted A\*: the lowest g + `weight` × h first, then the larger g. With an admissible
/// heuristic and a weight of 1 or more, the path costs at most `weight` times the cheapest.
///
/// ```
/// use search_core::{FloatCost, problem, weighted_astar};
///
/// let fares = problem(0_u32, |&n| [("bus", n + 1, 2), ("taxi", n + 2, 5)], |&n| n == 2);
/// let outcome = weighted_astar(&fares, |n| 2 * n.abs_diff(2), FloatCost::new(2.0)?).run();
/// assert_eq!(outcome.solution().unwrap().cost, 5); // The cheapest is 4.
/// # Ok::<(), search_core::InvalidCost>(())
/// ```
pub fn weighted_astar<P, H>(
    problem: P,
    heuristic: H,
    weight: FloatCost,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    best_first(problem, heuristic, move |node| {
        let f = FloatCost::new(node.g.to_f64() + weight.get() * node.h.to_f64());
        (f.unwrap_or(FloatCost::MAX), Reverse(node.g))
    })
}

/// Breadth-first search: a path of the fewest steps, whatever they cost.
///
/// ```
/// use search_core::{breadth_first, problem};
///
/// let fares = problem(0, |&n| [("bus", n + 1, 2_u32), ("taxi", n + 2, 5)], |&n| n == 2);
/// assert_eq!(breadth_first(&fares).run().solution().unwrap().actions, ["taxi"]);
/// ```
pub fn breadth_first<P: Problem>(
    problem: P,
) -> BestFirst<P, impl FnMut(&P::State) -> P::Cost, impl Frontier<P::State, P::Cost> + Clone> {
    uniform_cost(problem)
        .frontier(OldestFirst::default())
        .duplicates(Duplicates::Ignore)
}

/// Depth-first graph search: some path. The frontier is a stack, so the last successor listed is
/// tried first, and no state goes on it twice.
///
/// ```
/// use search_core::{depth_first, problem};
///
/// let numbers = problem(0, |&n| [((), n + 9, 1_u32), ((), n + 1, 1)], |&n| n == 3);
/// assert_eq!(depth_first(&numbers).run().solution().unwrap().states, [0, 1, 2, 3]);
/// ```
pub fn depth_first<P: Problem>(
    problem: P,
) -> BestFirst<P, impl FnMut(&P::State) -> P::Cost, impl Frontier<P::State, P::Cost> + Clone> {
    uniform_cost(problem)
        .frontier(NewestFirst::default())
        .duplicates(Duplicates::Ignore)
}

/// Beam search: level by level, keeping only the `width` nodes of each level that have the lowest
/// `key`, and of equal keys the oldest. No state joins the frontier twice. It may miss every goal,
/// and then stops with [`Pruned`](crate::StopReason::Pruned).
///
/// ```
/// use search_core::{beam, problem};
///
/// let numbers = problem(1_u32, |&n| [('+', n + 1, 1), ('*', n * 3, 1)], |&n| n == 18);
/// let steps = |width| {
///     let outcome = beam(&numbers, |n| n.abs_diff(18), width, |node| node.h).run();
///     outcome.solution().unwrap().cost
/// };
/// assert_eq!((steps(1), steps(2)), (11, 3));
/// ```
pub fn beam<P, H, K>(
    problem: P,
    heuristic: H,
    width: usize,
    key: impl Fn(Node<'_, P::State, P::Cost>) -> K + Clone,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
    K: Ord + Clone,
{
    let frontier = Beam::new(width, move |node, _| key(node));
    BestFirst::new(problem, heuristic, frontier).duplicates(Duplicates::Ignore)
}

/// Hill climbing: on to the successor with the lowest h, and of equals the one listed first, for
/// as long as h falls. At a local minimum it stops with [`Pruned`](crate::StopReason::Pruned).
///
/// ```
/// use search_core::{backtracking_climb, hill_climbing, problem};
///
/// let heights = [3, 2, 1, 2, 0];
/// let ridge = problem(0, |&x| [((), x + 1, 1)], |&x| x == 4);
/// let mut climb = hill_climbing(&ridge, |&x| heights[x]);
/// assert_eq!(climb.run().solution(), None);
/// assert_eq!(climb.nearest().states, [0, 1, 2]);
/// assert!(backtracking_climb(&ridge, |&x| heights[x]).run().solution().is_some());
/// ```
pub fn hill_climbing<P, H>(
    problem: P,
    heuristic: H,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    let frontier = Climb::new(false, |node: Node<P::State, P::Cost>| node.h);
    BestFirst::new(problem, heuristic, frontier).duplicates(Duplicates::KeepAcyclic)
}

/// [`hill_climbing`] that goes on where h doesn't fall, and backs up from a dead end. It is
/// depth-first search of the paths that have no loop, with each node's successors in order of h.
pub fn backtracking_climb<P, H>(
    problem: P,
    heuristic: H,
) -> BestFirst<P, H, impl Frontier<P::State, P::Cost> + Clone>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    let frontier = Climb::new(true, |node: Node<P::State, P::Cost>| node.h);
    BestFirst::new(problem, heuristic, frontier).duplicates(Duplicates::KeepAcyclic)
}

/// Depth-limited search: some path of at most `depth` steps. If there is none, and the limit cut a
/// path short, it stops with [`Pruned`](crate::StopReason::Pruned).
///
/// ```
/// use search_core::{depth_limited, problem};
///
/// let numbers = problem(1, |&n| [('+', n + 1, 1), ('*', n * 3, 1)], |&n| n == 10);
/// assert_eq!(depth_limited(&numbers, 2).run().solution(), None);
/// assert_eq!(depth_limited(&numbers, 4).run().solution().unwrap().states, [1, 2, 3, 9, 10]);
/// ```
pub fn depth_limited<P: Problem>(
    problem: P,
    depth: usize,
) -> Deepening<P, impl FnMut(&P::State) -> P::Cost> {
    Deepening::new(problem, no_estimate, Measure::DepthUpTo(depth))
}

/// Iterative deepening: a path of the fewest steps, in memory that grows only with its length.
///
/// ```
/// use search_core::{iterative_deepening, problem};
///
/// let numbers = problem(1, |&n| [('+', n + 1, 1_u32), ('*', n * 3, 1)], |&n| n == 10);
/// assert_eq!(iterative_deepening(&numbers).run().solution().unwrap().states, [1, 3, 9, 10]);
/// ```
pub fn iterative_deepening<P: Problem>(
    problem: P,
) -> Deepening<P, impl FnMut(&P::State) -> P::Cost> {
    Deepening::new(problem, no_estimate, Measure::Depth)
}

/// IDA\*: a cheapest path if `heuristic` is admissible, in memory that grows only with its length.
///
/// It suits problems with few distinct costs and few paths to each state, such as sliding tiles.
///
/// ```
/// use search_core::{ida_star, problem};
///
/// let line = problem(0_i32, |&x| [('<', x - 1, 1), ('>', x + 1, 1)], |&x| x == -2);
/// assert_eq!(ida_star(&line, |x| x.abs_diff(-2)).run().solution().unwrap().actions, ['<', '<']);
/// ```
pub fn ida_star<P, H>(problem: P, heuristic: H) -> Deepening<P, H>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    Deepening::new(problem, heuristic, Measure::F)
}

/// Depth-first branch and bound: a cheapest path if `heuristic` is admissible. It goes on past each
/// goal, and cuts off every node whose g + h is no lower than that goal's cost.
///
/// Until it finds a goal it has no bound, so on an endless problem give it [one](Deepening::below).
///
/// ```
/// use search_core::{branch_and_bound, problem};
///
/// let numbers = problem(1, |&n| [('+', n + 1, 1), ('*', n * 3, 1)], |&n| n == 10);
/// let outcome = branch_and_bound(&numbers, |_| 0).below(100).run();
/// assert_eq!(outcome.solution().unwrap().states, [1, 3, 9, 10]);
/// ```
pub fn branch_and_bound<P, H>(problem: P, heuristic: H) -> Deepening<P, H>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    Deepening::new(problem, heuristic, Measure::BestSoFar)
}

/// Recursive best-first search (RBFS): a cheapest path if `heuristic` is admissible. It keeps only
/// one path and the children along it. When a better node waits higher up, it forgets the branch
/// that it is on, and raises the h at that branch's root by what it has learnt.
///
/// ```
/// use search_core::{problem, recursive_best_first};
///
/// let numbers = problem(1, |&n| [('+', n + 1, 1), ('*', n * 3, 1)], |&n| n == 10);
/// let outcome = recursive_best_first(&numbers, |_| 0).run();
/// assert_eq!(outcome.solution().unwrap().states, [1, 3, 9, 10]);
/// ```
pub fn recursive_best_first<P, H>(problem: P, heuristic: H) -> Deepening<P, H>
where
    P: Problem,
    H: FnMut(&P::State) -> P::Cost,
{
    Deepening::new(problem, heuristic, Measure::Alternative)
}

/// One type for every blind search's h, so that those of one problem share their compiled code.
fn no_estimate<S, C: Cost>(_: &S) -> C {
    C::ZERO
}
