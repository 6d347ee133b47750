//! What the algorithms need to know of a problem, and the problem as one of them sees it.

use search_core::{Cost, Numbered, Problem};

use crate::{Amount, Heading, Order, Ties};

/// A problem that any [`Algorithm`](crate::Algorithm) can be set on.
pub trait Exercise: Problem<Cost: Amount> {
    /// What states are sorted by.
    type Name: Ord + Clone;

    /// The h of a dead end, which is never expanded.
    const INFINITY: Self::Cost = Cost::MAX;

    /// The state's place in alphabetical order.
    fn name(&self, state: &Self::State) -> Self::Name;

    /// h, which only the algorithms that use it ask for.
    fn estimate(&self, _state: &Self::State) -> Self::Cost {
        Cost::ZERO
    }

    /// Whether successors are ordered by their names, and not by their [moves](Self::heading).
    fn has_names(&self) -> bool {
        true
    }

    /// The way that an action goes, for [`Order::Moves`].
    fn heading(&self, _action: Self::Action) -> Heading {
        (0, 0)
    }

    /// Every goal, for a bidirectional search. A problem that lists none can't have one.
    fn goals(&self) -> Vec<Self::State> {
        Vec::new()
    }

    /// For the same search: each state that leads to this one, with the action and its cost.
    fn predecessors(
        &self,
        _state: &Self::State,
    ) -> impl Iterator<Item = (Self::Action, Self::State, Self::Cost)> {
        std::iter::empty()
    }
}

/// An exercise with its successors in order, from the start or from the goals.
pub(crate) struct View<'a, P> {
    pub(crate) exercise: &'a P,
    pub(crate) order: Order,
    pub(crate) is_backward: bool,
    /// For a search that takes the first of equal successors, and has no other rule for ties.
    pub(crate) ties: Ties,
}

impl<P: Exercise> Problem for View<'_, P> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        match self.is_backward {
            true => self.exercise.goals().swap_remove(0),
            false => self.exercise.start(),
        }
    }

    fn is_goal(&self, state: &P::State) -> bool {
        match self.is_backward {
            true => *state == self.exercise.start(),
            false => self.exercise.is_goal(state),
        }
    }

    fn successors(&self, state: &P::State) -> impl Iterator<Item = (P::Action, P::State, P::Cost)> {
        let exercise = self.exercise;
        let mut steps: Vec<_> = match self.is_backward {
            true => exercise.predecessors(state).collect(),
            false => exercise.successors(state).collect(),
        };
        let by_name = |steps: &mut [(_, _, _)]| steps.sort_by_key(|step| exercise.name(&step.1));
        match &self.order {
            Order::Listed => {}
            Order::Alphabetical => by_name(&mut steps),
            Order::Reverse => {
                by_name(&mut steps);
                steps.reverse();
            }
            Order::Moves(moves) => steps.sort_by_key(|step| {
                // A backward search walks each move the other way.
                let (down, right) = exercise.heading(step.0);
                let sign = if self.is_backward { -1 } else { 1 };
                let place = moves
                    .iter()
                    .position(|&way| way == (sign * down, sign * right));
                place.unwrap_or(moves.len())
            }),
        }
        match self.ties {
            Ties::Oldest | Ties::LowF => {}
            Ties::Newest => steps.reverse(),
            _ => by_name(&mut steps),
        }
        steps.into_iter()
    }

    fn numbered(&self) -> Option<Numbered<P::State>> {
        self.exercise.numbered()
    }
}
