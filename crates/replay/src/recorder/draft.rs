//! A search's record while it is being written, and the room that is left for it.

use search_core::{Bound, Cost, Event, Node};

use crate::notation::Notation;
use crate::recording::{self, Amount, Fate, Finish, Ranking, Round, State, Step, Successor, Trace};

/// How much of the frontier is kept after each step.
pub(super) const FRONTIER_KEPT: usize = 24;

/// Wide states and many successors use this up before the steps run out. A page needs about
/// this many bytes for the recording.
const MOST_BYTES: usize = 2_500_000;

/// A step that takes the recording past this, by its successors alone, is left out.
const OVERFULL_BYTES: usize = 3_200_000;

pub(super) struct Draft<'a, S, A, C> {
    pub(super) notation: &'a Notation<'a, S, A, C>,
    pub(super) trace: Trace,
    /// The step in progress.
    pub(super) step: Step,
    /// A goal that this step generated, if that ends the search.
    pub(super) generated_goal: Option<usize>,
    most_steps: usize,
    bytes: usize,
}

impl<'a, S, A, C: Cost> Draft<'a, S, A, C> {
    pub(super) fn new(
        notation: &'a Notation<'a, S, A, C>,
        most_steps: usize,
        is_bidirectional: bool,
    ) -> Self {
        Self {
            notation,
            trace: Trace {
                ranking: if is_bidirectional {
                    Ranking::Cost
                } else {
                    notation.ranking
                },
                is_bidirectional,
                ..Trace::default()
            },
            step: Step::default(),
            generated_goal: None,
            most_steps,
            bytes: 0,
        }
    }

    pub(super) fn has_room(&self) -> bool {
        self.trace.steps.len() <= self.most_steps && self.bytes < MOST_BYTES
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.bytes > OVERFULL_BYTES
    }

    /// Adds a child of the node that was taken, or else a start, and gives its place.
    pub(super) fn add(&mut self, node: Node<'_, S, C>) -> usize {
        let node = self.describe(node);
        self.bytes += 18 * usize::from(node.is_backward);
        self.bytes += 50 + excess(&node.g) + excess(&node.h) + excess(&node.f);
        self.bytes += match &node.state {
            State::Numbers(numbers) => numbers.iter().map(|n| n.to_string().len() + 1).sum(),
            // An escape takes six bytes.
            State::Name(name) => 6 * name.len(),
        };
        self.trace.nodes.push(node);
        self.trace.nodes.len() - 1
    }

    pub(super) fn begin_round(&mut self, bound: Bound<C>) {
        let (measure, bound) = match bound {
            Bound::Depth(depth) => ("depth", depth.to_string()),
            Bound::Cost(f) => ("f", self.notation.cost(f)),
        };
        self.trace.rounds.push(Round {
            first_step: self.trace.steps.len(),
            measure,
            bound,
        });
    }

    /// Begins a step with the node that comes off the frontier.
    pub(super) fn take(&mut self, id: usize, node: Node<'_, S, C>, is_goal: bool) {
        (self.step.taken, self.step.is_goal) = (Some(id), is_goal);
        if is_goal {
            return self.hear_goal(Event::Goal(node));
        }
        self.step.pruned = self.notation.pruned(node.state);
        for (action, reason) in &self.step.pruned {
            self.bytes += 8 + action.len() + reason.len();
        }
    }

    pub(super) fn list(
        &mut self,
        action: A,
        fate: Fate,
        g: C,
        node: Option<usize>,
        rival: Option<usize>,
    ) {
        let (action, g) = (self.notation.words(action), self.notation.cost(g));
        self.bytes += 70 + action.len() + excess(&g);
        self.step.successors.push(Successor {
            action,
            fate,
            g,
            node,
            rival,
        });
    }

    pub(super) fn end_step(&mut self, frontier: &[usize], len: usize) {
        let mut step = std::mem::take(&mut self.step);
        if self.is_overfull() && !step.successors.is_empty() {
            let first_child = step.successors.iter().find_map(|successor| successor.node);
            return self.trace.nodes.truncate(first_child.unwrap_or(usize::MAX));
        }
        step.frontier = frontier.to_vec();
        step.frontier_len = len;
        self.bytes += 80 + 5 * (step.frontier.len() + step.passed.len() + step.given_up.len());
        self.trace.steps.push(step);

        // However it is found, the goal has a step of its own.
        if let Some(goal) = self.generated_goal.take() {
            (self.step.taken, self.step.is_goal) = (Some(goal), true);
            self.trace.finish = Some(Finish::Generated);
            let rest: Vec<_> = frontier.iter().copied().filter(|&id| id != goal).collect();
            self.end_step(&rest, len - 1);
        }
    }

    /// Of the steps that there is no room for, only the goal is kept.
    pub(super) fn hear_goal(&mut self, event: Event<'_, S, A, C>) {
        self.trace.candidates += u64::from(matches!(event, Event::Candidate(_)));
        if let Event::Goal(goal) = event {
            self.trace.goal = Some(self.describe(goal));
            self.trace.finish = Some(Finish::Taken);
        }
    }

    fn describe(&self, node: Node<'_, S, C>) -> recording::Node {
        let (parent, state) = (self.step.taken, self.notation.state(node.state));
        let [g, h, f] = self.notation.costs(node);
        recording::Node {
            parent,
            state,
            g,
            h,
            f,
            is_backward: self.trace.is_bidirectional && node.number % 2 == 1,
        }
    }
}

/// `MOST_BYTES` leaves room to spare for costs as long as any `u64`.
fn excess(cost: &Amount) -> usize {
    cost.len().saturating_sub(20)
}
