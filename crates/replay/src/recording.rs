//! What is kept of a search, as plain data: no problem's types, and nothing of how it is shown.

mod ranking;
mod state;
mod walk;

use std::collections::HashMap;
use std::iter::successors;

use search_core::{Counters, Verdict};

pub use ranking::Ranking;
pub(crate) use state::State;
pub(crate) use walk::Walk;

/// The trace or the verdict may be missing: an answer can come without a search.
#[derive(Debug, Default)]
pub(crate) struct Recording {
    pub(crate) trace: Option<Trace>,
    /// A stop's bound is left to the heading, as only the caller knows whether it is proved.
    pub(crate) verdict: Option<Verdict<Solved, ()>>,
    pub(crate) why_unsolvable: String,
}

/// A cost as it is written, so that a large or a decimal one stays exact.
pub(crate) type Amount = String;

#[derive(Debug)]
pub(crate) struct Solved {
    pub(crate) cost: Amount,
    pub(crate) walk: Walk,
}

/// The first steps of a search, and its totals. Nodes are referred to by their place in `nodes`.
#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// The search tree, oldest node first. Each of the `rounds` has a tree of its own.
    pub(crate) nodes: Vec<Node>,
    /// Step 0 takes no node: it only has the roots on its frontier.
    pub(crate) steps: Vec<Step>,
    /// A best-first search has none.
    pub(crate) rounds: Vec<Round>,
    /// The goal that the last step took, whether or not that step is recorded.
    pub(crate) goal: Option<Node>,
    pub(crate) finish: Option<Finish>,
    pub(crate) ranking: Ranking,
    pub(crate) is_bidirectional: bool,
    /// Whether it remembers only one path, and the children along it.
    pub(crate) is_deepening: bool,
    /// Whether a state may join the frontier although it has a node.
    pub(crate) has_copies: bool,
    pub(crate) counters: Counters,
    /// How many goals it went on past.
    pub(crate) candidates: u64,
}

/// How a search found its solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finish {
    /// It took a goal off the frontier.
    Taken,
    /// It stopped when a goal joined the frontier.
    Generated,
    /// Its two sides met, so no step has a goal.
    Met,
    /// It went on past each goal, until no cheaper path was left.
    Proved,
}

#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) parent: Option<usize>,
    pub(crate) state: State,
    pub(crate) g: Amount,
    pub(crate) h: Amount,
    pub(crate) f: Amount,
    /// Whether its root is a goal.
    pub(crate) is_backward: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Step {
    /// The node that came off the frontier.
    pub(crate) taken: Option<usize>,
    pub(crate) is_goal: bool,
    /// Whether it is a goal that the search goes on past.
    pub(crate) is_candidate: bool,
    pub(crate) successors: Vec<Successor>,
    /// The actions that were not tried, each with the reason.
    pub(crate) pruned: Vec<(String, String)>,
    /// Copies of expanded states that left the frontier on the way to `taken`.
    pub(crate) passed: Vec<usize>,
    /// The nodes that the search then gave up.
    pub(crate) given_up: Vec<usize>,
    /// A new node for one that was expanded, and waits again with a higher f.
    pub(crate) backed_up: Option<usize>,
    /// The best of the frontier after the step, in order.
    pub(crate) frontier: Vec<usize>,
    pub(crate) frontier_len: usize,
}

#[derive(Debug)]
pub(crate) struct Successor {
    pub(crate) action: String,
    pub(crate) fate: Fate,
    pub(crate) g: Amount,
    /// The node that it became, unless it was ignored.
    pub(crate) node: Option<usize>,
    /// The node for its state that it was held against, if there was one.
    pub(crate) rival: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate {
    New,
    Improved,
    Reopened,
    Ignored,
    CutOff,
}

/// One pass of a deepening search, from the start up to a bound.
#[derive(Debug)]
pub(crate) struct Round {
    /// The step that takes the start.
    pub(crate) first_step: usize,
    /// What the bound applies to: `f` or `depth`.
    pub(crate) measure: &'static str,
    pub(crate) bound: Amount,
}

impl Recording {
    pub(crate) fn walk(&self) -> Option<&Walk> {
        Some(&self.verdict.as_ref()?.solution()?.walk)
    }

    /// The solution's nodes from the start on, as far as the search's tree has them.
    pub(crate) fn path(&self) -> Vec<usize> {
        let (Some(trace), Some(walk)) = (&self.trace, self.walk()) else {
            return Vec::new();
        };
        match trace.steps.last() {
            Some(last) if last.is_goal => {
                let mut path: Vec<_> = trace.lineage(last.taken).collect();
                path.reverse();
                path
            }
            _ if trace.goal.is_some() || trace.finish == Some(Finish::Proved) => {
                trace.nodes_along(walk.states(), false)
            }
            _ if trace.finish == Some(Finish::Met) => {
                let states: Vec<_> = walk.states().collect();
                let mut path = trace.nodes_along(states.iter().cloned(), false);
                // The two halves share the state at which they meet.
                let rest = states.into_iter().skip(path.len().saturating_sub(1));
                path.extend(trace.nodes_along(rest.rev(), true).iter().rev());
                path
            }
            // A solution from elsewhere is no part of this tree.
            _ => Vec::new(),
        }
    }
}

impl Trace {
    /// How many nodes the whole search took off the frontier.
    pub(crate) fn total_steps(&self) -> u64 {
        self.counters.expanded + self.candidates + u64::from(self.goal.is_some())
    }

    /// A node, its parent, and so on up to the start.
    pub(crate) fn lineage(&self, node: Option<usize>) -> impl Iterator<Item = usize> {
        successors(node, |&id| self.nodes[id].parent)
    }

    /// Follows states down the newest tree, until one is missing.
    fn nodes_along(&self, states: impl Iterator<Item = State>, is_backward: bool) -> Vec<usize> {
        let by_origin: HashMap<_, _> = (self.nodes.iter().enumerate())
            .filter(|(_, node)| node.is_backward == is_backward)
            .map(|(id, node)| ((node.parent, node.state.clone()), id))
            .collect();
        let follow = |parent: &mut Option<usize>, state| {
            *parent = by_origin.get(&(*parent, state)).copied();
            *parent
        };
        states.scan(None, follow).collect()
    }
}
