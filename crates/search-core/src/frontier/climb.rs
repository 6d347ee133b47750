//! Hill climbing's order: on to the best child of the node that was taken last.

use crate::{Frontier, Node, NodeId};

/// The frontier of [`hill_climbing`](crate::hill_climbing) and its relative: a stack on which each
/// node's children lie with the lowest key on top, and of equal keys the one listed first.
#[derive(Clone)]
pub struct Climb<K, F> {
    backtracks: bool,
    goes_sideways: bool,
    key: F,
    /// The next to be taken is last, once the newest are sorted.
    stack: Vec<(K, NodeId)>,
    /// How many are not sorted yet. They are children of the node that was taken last.
    newest: usize,
    /// That node's key.
    parent: Option<K>,
}

impl<K: Ord, F> Climb<K, F> {
    /// Unless it `backtracks`, it gives up all but the best child, and that too if its key is not
    /// below its parent's.
    pub fn new<S, C>(backtracks: bool, key: F) -> Self
    where
        F: Fn(Node<'_, S, C>) -> K,
    {
        Self {
            backtracks,
            goes_sideways: false,
            key,
            stack: Vec::new(),
            newest: 0,
            parent: None,
        }
    }

    /// Sets whether it keeps a best child whose key equals its parent's.
    #[must_use]
    pub fn sideways(self, goes_sideways: bool) -> Self {
        Self {
            goes_sideways,
            ..self
        }
    }

    fn sort_newest(&mut self) {
        let first = self.stack.len() - std::mem::take(&mut self.newest);
        self.stack[first..].sort_unstable_by(|a, b| b.cmp(a));
    }
}

impl<S, C, K: Ord, F: Fn(Node<'_, S, C>) -> K> Frontier<S, C> for Climb<K, F> {
    fn push(&mut self, id: NodeId, node: Node<'_, S, C>) {
        self.stack.push(((self.key)(node), id));
        self.newest += 1;
    }

    fn pop(&mut self) -> Option<NodeId> {
        self.sort_newest();
        let (key, id) = self.stack.pop()?;
        self.parent = Some(key);
        Some(id)
    }

    fn give_up(&mut self) -> Option<NodeId> {
        self.sort_newest();
        let is_too_high = |key, parent| key > parent || key == parent && !self.goes_sideways;
        match &self.stack[..] {
            _ if self.backtracks => None,
            [.., (best, _)] if is_too_high(best, self.parent.as_ref()?) => {
                self.stack.pop().map(|(_, id)| id)
            }
            [.., _, _] => Some(self.stack.swap_remove(self.stack.len() - 2).1),
            _ => None,
        }
    }
}
