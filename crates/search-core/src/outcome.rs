//! How a search ends.

use std::fmt::{self, Debug, Display};

use crate::Problem;

/// The end of a search: its verdict, and the work that it took.
///
/// ```
/// use search_core::{Verdict, breadth_first, problem};
///
/// let evens = problem(0_u32, |&n| [((), (n + 2) % 10, 1_u32)], |&n| n == 7);
/// let outcome = breadth_first(&evens).run();
/// assert_eq!(outcome.verdict, Verdict::Unsolvable);
/// assert_eq!(outcome.counters.reached, 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Outcome<S, A, C> {
    /// Solved, unsolvable or stopped.
    pub verdict: Verdict<Solution<S, A, C>, C>,
    /// The work done, whatever the verdict.
    pub counters: Counters,
}

pub(crate) type OutcomeOf<P> =
    Outcome<<P as Problem>::State, <P as Problem>::Action, <P as Problem>::Cost>;

impl<S, A, C> Outcome<S, A, C> {
    pub(crate) fn stopped(reason: StopReason, lower_bound: C, counters: Counters) -> Self {
        let verdict = Verdict::Stopped(Stop::new(reason, lower_bound));
        Self { verdict, counters }
    }

    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&Solution<S, A, C>> {
        self.verdict.solution()
    }

    /// The solution by value, if one was found.
    pub fn into_solution(self) -> Option<Solution<S, A, C>> {
        self.verdict.into_solution()
    }
}

/// The three ways that a search can end. `T` is what it finds, such as a [`Solution`], and `C` is
/// its type of cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<T, C> {
    /// A goal was reached.
    Solved(T),
    /// No path leads to a goal: every reachable state was tried.
    Unsolvable,
    /// The search was cut short, so a solution may or may not exist.
    Stopped(Stop<C>),
}

impl<T, C> Verdict<T, C> {
    /// What was found, if anything was.
    pub fn solution(&self) -> Option<&T> {
        match self {
            Self::Solved(found) => Some(found),
            _ => None,
        }
    }

    /// What was found, by value.
    pub fn into_solution(self) -> Option<T> {
        match self {
            Self::Solved(found) => Some(found),
            _ => None,
        }
    }

    /// Why the search was cut short, if it was.
    pub fn stop(&self) -> Option<&Stop<C>> {
        match self {
            Self::Stopped(stop) => Some(stop),
            _ => None,
        }
    }

    /// The same verdict, with what was found in another form.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Verdict<U, C> {
        match self {
            Self::Solved(found) => Verdict::Solved(convert(found)),
            Self::Unsolvable => Verdict::Unsolvable,
            Self::Stopped(stop) => Verdict::Stopped(stop),
        }
    }
}

/// A path from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<S, A, C> {
    /// The states in order, the first and last included.
    pub states: Vec<S>,
    /// `actions[i]` leads from `states[i]` to `states[i + 1]`.
    pub actions: Vec<A>,
    /// The sum of the steps' costs.
    pub cost: C,
}

/// Why a search was cut short, and what it had proved by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop<C> {
    /// What stopped it.
    pub reason: StopReason,
    /// No solution costs less than this, provided that the heuristic is admissible.
    pub lower_bound: C,
}

impl<C> Stop<C> {
    /// For a search of your own that reports as these do.
    pub fn new(reason: StopReason, lower_bound: C) -> Self {
        Self {
            reason,
            lower_bound,
        }
    }
}

impl<C> Display for Stop<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.reason, f)
    }
}

impl<C: Debug> std::error::Error for Stop<C> {}

/// What can cut a search short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopReason {
    /// See [`Limits::states`](crate::Limits::states).
    StateLimit,
    /// See [`Limits::time`](crate::Limits::time).
    TimeLimit,
    /// See [`Limits::cancel_on`](crate::Limits::cancel_on).
    Cancelled,
    /// The only paths left cost more than the cost type can hold.
    CostOverflow,
    /// A step's cost or an estimate was negative, or not a number.
    InvalidCost,
    /// A depth limit, a beam or a climb left some paths out, and the rest led to no goal.
    Pruned,
}

impl Display for StopReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StateLimit => "the state limit was reached",
            Self::TimeLimit => "the time limit was reached",
            Self::Cancelled => "the search was cancelled",
            Self::CostOverflow => "a path's cost is too large for its type",
            Self::InvalidCost => "a step's cost or an estimate is negative or not a number",
            Self::Pruned => "no goal is on the paths that the search kept",
        })
    }
}

/// The work that a search did.
///
/// Courses mean different things by "visited": `reached`, `expanded`, or `expanded` plus one for
/// the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Nodes whose successors were listed. The goal is not one of them.
    pub expanded: u64,
    /// Successors listed, duplicates included.
    pub generated: u64,
    /// Distinct states seen, the start included. It stays 0 in the deepening searches, which
    /// remember no states.
    pub reached: u64,
    /// Cheaper paths that replaced one on the frontier. In branch and bound, the goals that it took.
    pub improved: u64,
    /// Cheaper paths that put an expanded state back on the frontier.
    pub reopened: u64,
    /// The most states on the frontier at once.
    pub peak_frontier: u64,
}

impl Counters {
    /// The branching factor b of the uniform tree of this depth that holds as many nodes as were
    /// generated: b + b² + ... + b^depth = `generated`. At depth 0 there is none.
    ///
    /// ```
    /// let mut counters = search_core::Counters::default();
    /// counters.generated = 2 + 4 + 8;
    /// assert!((counters.effective_branching_factor(3).unwrap() - 2.0).abs() < 1e-9);
    /// ```
    pub fn effective_branching_factor(&self, depth: usize) -> Option<f64> {
        let generated = self.generated as f64;
        let tree_size = |b: f64| (0..depth).fold(0.0, |below, _| b * (1.0 + below));
        let (mut low, mut high) = (0.0, generated);
        for _ in 0..100 {
            let middle = f64::midpoint(low, high);
            if tree_size(middle) < generated {
                low = middle;
            } else {
                high = middle;
            }
        }
        (depth > 0).then_some(high)
    }
}
