//! The test for a loop in a search that keeps every path. To look along the whole path for each
//! child would make a depth-first search quadratic, so the last path's states stay marked.

use std::hash::Hash;

use crate::tree::Tree;
use crate::{Cost, NodeId};

/// A state goes by its first node. A node is always newer than its parent.
#[derive(Default)]
pub(super) struct Trail {
    /// From a start to the node whose child was tested last.
    path: Vec<NodeId>,
    /// For each node: its state's first node, and whether it is a first whose state is on the path.
    nodes: Vec<(NodeId, bool)>,
}

impl Trail {
    /// Whether the state of `first` is not on the path to `parent`. If so, the tree's next node is
    /// taken to be a copy of it.
    pub(super) fn admits<S: Clone + Eq + Hash, A: Clone, C: Cost>(
        &mut self,
        tree: &Tree<S, A, C>,
        parent: NodeId,
        first: NodeId,
    ) -> bool {
        self.nodes
            .extend((self.nodes.len() as u32..tree.len() as u32).map(|id| (NodeId(id), false)));
        let (mut shared, length) = (self.path.len(), self.path.len());
        let fork = tree.lineage(parent).find(|&id| {
            shared -= self.path[..shared]
                .iter()
                .rev()
                .take_while(|&&old| old > id)
                .count();
            let is_shared = self.path[..shared].last() == Some(&id);
            self.path.extend((!is_shared).then_some(id));
            is_shared
        });
        let shared = fork.map_or(0, |_| shared);
        for (place, id) in self.path.iter().enumerate().skip(shared) {
            let first = self.nodes[id.0 as usize].0;
            self.nodes[first.0 as usize].1 = place >= length;
        }
        self.path.drain(shared..length);
        self.path[shared..].reverse();

        let is_new = !self.nodes[first.0 as usize].1;
        self.nodes.extend(is_new.then_some((first, false)));
        is_new
    }
}
