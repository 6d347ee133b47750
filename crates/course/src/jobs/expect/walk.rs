//! A search, followed for as long as it keeps to an order of expansion.

use search_core::{AnySearch, Event, Verdict};

use crate::Homework;

pub(super) struct Walk<P: Homework> {
    /// How many of the order's states are right.
    pub(super) agreed: usize,
    /// Whether the search ends with the order, or has only goals left to take.
    pub(super) is_whole: bool,
    /// How many steps the search took before the one in which it left the order.
    pub(super) turns: usize,
    /// The state that it took there, unless it had ended.
    pub(super) taken: Option<P::State>,
    /// Whether that is a goal which was tested as it was generated, in its parent's step.
    pub(super) is_early_goal: bool,
    /// Whether it left the order before it came upon a goal, or upon any state for the second time.
    /// No rule about goals or duplicates could then have kept it to the order.
    pub(super) strays_at_once: bool,
    pub(super) verdict: Option<Verdict<(), P::Cost>>,
}

impl<P: Homework> Walk<P> {
    pub(super) fn new(
        problem: &P,
        mut search: impl AnySearch<P::State, P::Action, P::Cost>,
        order: &[P::State],
    ) -> Self {
        let mut walk = Self {
            agreed: 0,
            is_whole: true,
            turns: 0,
            taken: None,
            is_early_goal: false,
            strays_at_once: false,
            verdict: None,
        };
        let mut has_met_goal = false;
        loop {
            let (before, so_far) = (walk.agreed, search.counters());
            let outcome = search.step_with(&mut |event| {
                if let (Event::Pushed(_, node), true) = (&event, walk.is_whole) {
                    has_met_goal |= problem.is_goal(node.state);
                }
                let (Event::Expanded(node) | Event::Goal(node) | Event::Candidate(node), true) =
                    (&event, walk.is_whole)
                else {
                    return;
                };
                match (order.get(walk.agreed), &event) {
                    (Some(typed), _) if problem.is_meant(node.state, typed) => walk.agreed += 1,
                    // An order may leave out the goals.
                    (_, Event::Candidate(_)) | (None, Event::Goal(_)) => {}
                    _ => {
                        (walk.is_whole, walk.taken) = (false, Some(node.state.clone()));
                        walk.is_early_goal = walk.agreed > before;
                    }
                }
            });
            walk.verdict = outcome.map(|outcome| outcome.verdict.map(drop));
            if !walk.is_whole {
                walk.strays_at_once = !has_met_goal && so_far.generated < so_far.reached;
                walk.turns += usize::from(walk.is_early_goal);
                return walk;
            }
            walk.turns += 1;
            if walk.verdict.is_some() {
                walk.is_whole = walk.agreed == order.len();
                return walk;
            }
        }
    }
}
