//! From a problem's own types to what can be recorded.

use plain_text::printable;
use search_core::{Cost, Node};

use crate::recording::{Amount, Ranking, State};

/// How to write down a problem's states `S`, actions `A` and costs `C`.
#[must_use]
pub struct Notation<'a, S, A, C> {
    state: StateOf<'a, S>,
    words: Box<dyn Fn(A) -> String + 'a>,
    costs: Option<Box<dyn Fn(C) -> String + 'a>>,
    estimate: Estimate<'a, S, C>,
    pruned: Pruned<'a, S, A>,
    pub(crate) ranking: Ranking,
}

enum StateOf<'a, S> {
    Numbers(Numbers<'a, S>),
    Name(Box<dyn Fn(&S) -> String + 'a>),
}

type Numbers<'a, S> = Box<dyn Fn(&S) -> Vec<i64> + 'a>;
type Estimate<'a, S, C> = Box<dyn Fn(Node<'_, S, C>) -> C + 'a>;
type Pruned<'a, S, A> = Box<dyn Fn(&S) -> Vec<(A, String)> + 'a>;

impl<'a, S, A, C> Notation<'a, S, A, C> {
    /// A state is shown by its `numbers`, in the form that the [`Scene`](crate::Scene) asks for,
    /// and an action by a few `words`.
    pub fn new(numbers: impl Fn(&S) -> Vec<i64> + 'a, words: impl Fn(A) -> String + 'a) -> Self {
        Self::of(StateOf::Numbers(Box::new(numbers)), words)
    }

    /// A state is shown by its `name`, in a [`Scene::named`](crate::Scene::named), and an action
    /// by a few `words`.
    pub fn named(name: impl Fn(&S) -> String + 'a, words: impl Fn(A) -> String + 'a) -> Self {
        Self::of(StateOf::Name(Box::new(name)), words)
    }

    fn of(state: StateOf<'a, S>, words: impl Fn(A) -> String + 'a) -> Self {
        Self {
            state,
            words: Box::new(words),
            costs: None,
            estimate: Box::new(|node| node.h),
            pruned: Box::new(|_| Vec::new()),
            ranking: Ranking::Sum,
        }
    }

    /// Sets the decimal number that a cost is written as: `2.5` for a cost of 25 tenths, say.
    /// Otherwise a whole cost is written in full, and a float to 12 significant digits.
    pub fn with_costs(self, decimal: impl Fn(C) -> String + 'a) -> Self {
        Self {
            costs: Some(Box::new(decimal)),
            ..self
        }
    }

    /// Sets the h to show, for a search that ranks a node by something other than its own h.
    pub fn with_estimate(self, estimate: impl Fn(Node<'_, S, C>) -> C + 'a) -> Self {
        let estimate = Box::new(estimate);
        Self { estimate, ..self }
    }

    /// Sets the actions that the problem leaves out of a state's successors although its rules
    /// allow them, each with the reason, for the page to list.
    pub fn with_pruned(self, pruned: impl Fn(&S) -> Vec<(A, String)> + 'a) -> Self {
        let pruned = Box::new(pruned);
        Self { pruned, ..self }
    }

    /// Says what orders the frontier, if it is not g + h.
    pub fn ranked_by(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }

    pub(crate) fn state(&self, state: &S) -> State {
        match &self.state {
            StateOf::Numbers(numbers) => State::Numbers(numbers(state)),
            StateOf::Name(name) => State::Name(printable(&name(state))),
        }
    }

    pub(crate) fn words(&self, action: A) -> String {
        printable(&(self.words)(action))
    }

    pub(crate) fn pruned(&self, state: &S) -> Vec<(String, String)> {
        let pruned = (self.pruned)(state).into_iter();
        let in_words = pruned.map(|(action, reason)| (self.words(action), reason));
        in_words.collect()
    }
}

impl<S, A, C: Cost> Notation<'_, S, A, C> {
    pub(crate) fn cost(&self, cost: C) -> Amount {
        match &self.costs {
            Some(decimal) => decimal(cost),
            None => without_noise(cost.to_string(), cost.to_f64()),
        }
    }

    /// A node's g, h and f, as they are written.
    pub fn costs(&self, node: Node<'_, S, C>) -> [String; 3] {
        let (g, h) = (node.g, (self.estimate)(node));
        if let Ranking::Weighted(weight) = self.ranking {
            let [g, h] = [g, h].map(|cost| self.cost(cost));
            let [cost, estimate] = [&g, &h].map(|text| text.parse().unwrap_or(f64::NAN));
            // A weight of 0 cancels even an infinite h.
            let f = cost + (weight * estimate).max(0.0);
            return [g, h, without_noise(f.to_string(), f)];
        }
        let is_narrow = self.costs.is_none() && C::MAX.to_f64() <= u32::MAX.into();
        let f = match g.checked_add(h) {
            // A float holds the exact sum of two narrow costs.
            None if is_narrow => (g.to_f64() + h.to_f64()).to_string(),
            sum => self.cost(sum.unwrap_or(C::MAX)),
        };
        [self.cost(g), self.cost(h), f]
    }
}

/// 0.8 for the sum of 0.7 and 0.1, which as floats is 0.7999999999999999.
fn without_noise(in_full: String, float: f64) -> Amount {
    if !in_full.contains('.') {
        return in_full;
    }
    let rounded = format!("{float:.11e}").parse::<f64>();
    rounded.map_or(in_full, |rounded| rounded.to_string())
}
