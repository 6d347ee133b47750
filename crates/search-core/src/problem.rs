//! What a search needs to know about a problem.

use std::hash::Hash;

use crate::{Cost, Numbered};

/// A search problem. For a quick one, see [`problem`].
///
/// ```
/// use search_core::{Problem, breadth_first};
///
/// /// Climb a staircase, one or two stairs at a time.
/// struct Stairs(u32);
///
/// impl Problem for Stairs {
///     type State = u32;
///     type Action = u32;
///     type Cost = u32;
///
///     fn start(&self) -> u32 {
///         0
///     }
///
///     fn is_goal(&self, &stair: &u32) -> bool {
///         stair == self.0
///     }
///
///     fn successors(&self, &stair: &u32) -> impl Iterator<Item = (u32, u32, u32)> {
///         (1..=2).map(move |stride| (stride, stair + stride, 1))
///     }
/// }
///
/// assert_eq!(breadth_first(Stairs(6)).run().solution().unwrap().actions, [2, 2, 2]);
/// ```
pub trait Problem {
    /// A situation. The search stores many, so a small one is faster.
    type State: Clone + Eq + Hash;
    /// A step's label in the solution. Use `()` when the states say enough.
    type Action: Copy;
    /// An integer, or [`FloatCost`](crate::FloatCost).
    type Cost: Cost;

    /// The state that the search starts from.
    fn start(&self) -> Self::State;

    /// Whether a path may end in this state.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Each action possible in this state, the state it leads to, and its cost.
    fn successors(
        &self,
        state: &Self::State,
    ) -> impl Iterator<Item = (Self::Action, Self::State, Self::Cost)>;

    /// If the states are small whole numbers, say so with [`Numbered::below`]. A best-first search
    /// then looks them up in an array, of 4 bytes for each, which its thread keeps for the next.
    #[inline]
    fn numbered(&self) -> Option<Numbered<Self::State>> {
        None
    }
}

/// A search can borrow its problem as well as own it.
impl<P: Problem> Problem for &P {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        P::start(self)
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        P::is_goal(self, state)
    }

    #[inline]
    fn successors(&self, state: &P::State) -> impl Iterator<Item = (P::Action, P::State, P::Cost)> {
        P::successors(self, state)
    }

    #[inline]
    fn numbered(&self) -> Option<Numbered<P::State>> {
        P::numbered(self)
    }
}

/// Makes a [`Problem`] from a start state, a closure that lists `(action, state, cost)` for each
/// successor, and a goal test.
///
/// ```
/// use search_core::{breadth_first, problem};
///
/// let halving = problem(40_u32, |&n| [('/', n / 2, 1_u32)], |&n| n == 5);
/// assert_eq!(breadth_first(&halving).run().solution().unwrap().states, [40, 20, 10, 5]);
/// ```
pub fn problem<S, A, C, I>(
    start: S,
    successors: impl Fn(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> impl Problem<State = S, Action = A, Cost = C>
where
    S: Clone + Eq + Hash,
    A: Copy,
    C: Cost,
    I: IntoIterator<Item = (A, S, C)>,
{
    Closures {
        start,
        successors,
        is_goal,
    }
}

struct Closures<S, F, G> {
    start: S,
    successors: F,
    is_goal: G,
}

impl<S, A, C, I, F, G> Problem for Closures<S, F, G>
where
    S: Clone + Eq + Hash,
    A: Copy,
    C: Cost,
    I: IntoIterator<Item = (A, S, C)>,
    F: Fn(&S) -> I,
    G: Fn(&S) -> bool,
{
    type State = S;
    type Action = A;
    type Cost = C;

    fn start(&self) -> S {
        self.start.clone()
    }

    #[inline]
    fn is_goal(&self, state: &S) -> bool {
        (self.is_goal)(state)
    }

    #[inline]
    fn successors(&self, state: &S) -> impl Iterator<Item = (A, S, C)> {
        (self.successors)(state).into_iter()
    }
}
