//! What a search shows of itself while it runs.

use std::fmt::{self, Debug};

use crate::cost::estimate_total;
use crate::{Bound, Cost, Problem};

/// A state, as reached by one path.
#[non_exhaustive]
pub struct Node<'a, S, C> {
    /// The state at the end of the path.
    pub state: &'a S,
    /// The state before it. The start has none.
    pub parent: Option<&'a S>,
    /// The path's cost.
    pub g: C,
    /// The heuristic's estimate of the cost from here to a goal.
    pub h: C,
    /// Tells it from the search's other nodes, even those of the same state. One that
    /// [improves](Event::Improved) on another may take over its number.
    pub number: u32,
}

impl<S, C: Cost> Node<'_, S, C> {
    /// g + h, or [`Cost::MAX`] if that is too large.
    #[inline]
    pub fn f(&self) -> C {
        estimate_total(self.g, self.h)
    }
}

/// Leaves out the number, so that two searches which do the same print the same.
impl<S: Debug, C: Debug> Debug for Node<'_, S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node")
            .field("state", self.state)
            .field("parent", &self.parent)
            .field("g", &self.g)
            .field("h", &self.h)
            .finish()
    }
}

// Deriving these would demand `S: Copy`.
impl<S, C: Copy> Copy for Node<'_, S, C> {}
impl<S, C: Copy> Clone for Node<'_, S, C> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One thing that a search did. A step reports [`Goal`](Self::Goal), or
/// [`Expanded`](Self::Expanded) and then one event for each successor, with its action.
///
/// ```
/// use search_core::{Event, problem, uniform_cost};
///
/// let ring = problem(0_u32, |&n| [('+', (n + 1) % 4, 1_u32), ('-', (n + 3) % 4, 5)], |&n| n == 3);
/// let mut improved = Vec::new();
/// let _ = uniform_cost(&ring).run_with(|event| {
///     if let Event::Improved(_, node) = event {
///         improved.push((*node.state, node.g));
///     }
/// });
/// assert_eq!(improved, [(3, 3)]);
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, S, A, C> {
    /// The node taken off the frontier is a goal. With
    /// [`test_on_generation`](crate::BestFirst::test_on_generation), it has only just joined it.
    Goal(Node<'a, S, C>),
    /// The node taken off the frontier is no goal; its successors follow.
    Expanded(Node<'a, S, C>),
    /// A new state joined the frontier, or another path that the search keeps beside the first.
    Pushed(A, Node<'a, S, C>),
    /// A cheaper path replaced the one to a state on the frontier.
    Improved(A, Node<'a, S, C>),
    /// A cheaper path put an expanded state back on the frontier.
    Reopened(A, Node<'a, S, C>),
    /// A successor was dropped: its state was seen before, or its cost overflowed, which shows
    /// as g = [`Cost::MAX`].
    #[non_exhaustive]
    Ignored {
        /// The action that led to it.
        action: A,
        /// Its state.
        state: &'a S,
        /// The cost of the dropped path.
        g: C,
    },
    /// A deepening search begins a round with this bound. The start's own event follows.
    Round(Bound<C>),
    /// A deepening search left a successor beyond its bound for a later round.
    CutOff(A, Node<'a, S, C>),
    /// [Branch and bound](crate::branch_and_bound) took a goal that is the cheapest so far, and
    /// goes on. It reports no [`Goal`](Self::Goal).
    Candidate(Node<'a, S, C>),
    /// [Recursive best-first search](crate::recursive_best_first) forgot all that was below a node,
    /// which waits again with a higher h. This comes between two expansions.
    BackedUp(Node<'a, S, C>),
    /// The search gave up a waiting node, as a beam or a climb does. This comes between two
    /// expansions too.
    Dropped(Node<'a, S, C>),
    /// With [`KeepUntilExpanded`](crate::Duplicates::KeepUntilExpanded), a node came up whose
    /// state was expanded already. So does this.
    Skipped(Node<'a, S, C>),
}

impl<'a, S, A, C: Cost> Event<'a, S, A, C> {
    /// `g` is `None` when it overflowed.
    #[inline]
    pub(crate) fn ignored(action: A, state: &'a S, g: Option<C>) -> Self {
        let g = g.unwrap_or(C::MAX);
        Self::Ignored { action, state, g }
    }
}

pub(crate) type EventOf<'a, P> =
    Event<'a, <P as Problem>::State, <P as Problem>::Action, <P as Problem>::Cost>;
