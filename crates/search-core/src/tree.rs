//! The search tree: every node stored so far, and the best node for each state.

use std::hash::Hash;

use crate::hash::{hash_of, number_of};
use crate::numbered::Slots;
use crate::processor::prefetch;
use crate::reached::{Place, Reached};
use crate::{Cost, Node, Solution};

/// The ticket for a node on a [`Frontier`](crate::Frontier). A newer node's is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Waiting,
    Expanded,
    /// A cheaper node has the same state. This one's ticket is skipped when it comes up.
    Replaced,
    /// It left the frontier without being expanded.
    Dropped,
}

/// Only a node with no children changes its parent and cost, so the path to it always costs exactly `g`.
#[derive(Clone, Debug)]
pub(crate) struct Stored<S, A, C> {
    pub(crate) state: S,
    pub(crate) g: C,
    pub(crate) h: C,
    /// A start is its own parent, and has no action.
    parent: NodeId,
    action: Option<A>,
    pub(crate) status: Status,
    /// Whether it is the node that a look-up of its state finds.
    is_indexed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree<S, A, C> {
    nodes: Vec<Stored<S, A, C>>,
    /// From a state to its best node: the slots if states are numbered, and otherwise the table.
    table: Reached,
    slots: Slots,
}

impl<S: Clone + Eq + Hash, A: Clone, C: Cost> Tree<S, A, C> {
    /// `count` is for states that are numbered.
    pub(crate) fn new(count: Option<usize>) -> Self {
        Self {
            nodes: Vec::with_capacity(64),
            table: Reached::with_groups(if count.is_some() { 0 } else { 64 }),
            slots: count.map(Slots::new).unwrap_or_default(),
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> u64 {
        self.nodes.len() as u64
    }

    /// Starts to load the memory that `find_hashed` will need.
    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        self.table.prefetch(hash);
    }

    /// Starts to load a node that will soon be needed, if one is known.
    #[inline]
    pub(crate) fn prefetch_node(&self, id: Option<NodeId>) {
        if let Some(NodeId(index)) = id {
            prefetch(self.nodes.as_ptr().wrapping_add(index as usize));
        }
    }

    /// The state's place in the index, which has its best node if it was reached before.
    pub(crate) fn find(&self, state: &S) -> Place {
        match self.slots.is_used() {
            true => self.find_numbered(state),
            false => self.find_hashed(state, hash_of(state)),
        }
    }

    #[inline]
    pub(crate) fn find_hashed(&self, state: &S, hash: u64) -> Place {
        (self.table).find(hash, |number| self[NodeId(number)].state == *state)
    }

    #[inline]
    pub(crate) fn find_numbered(&self, state: &S) -> Place {
        let slot = number_of(state) as usize;
        Place::in_array(slot, self.slots.get(slot))
    }

    pub(crate) fn best(&self, state: &S) -> Option<NodeId> {
        self.find(state).number.map(NodeId)
    }

    /// Stores a waiting node. `via` is its parent and action. With its state's place in the index,
    /// it becomes the best node for that state.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        place: Option<Place>,
        state: S,
        g: C,
        h: C,
        via: Option<(NodeId, A)>,
    ) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let (parent, action) = via.unzip();
        self.nodes.push(Stored {
            state,
            g,
            h,
            parent: parent.unwrap_or(id),
            action,
            status: Status::Waiting,
            is_indexed: place.is_some(),
        });
        if let Some(place) = place {
            self.point_to(place, id);
        }
        id
    }

    #[inline]
    pub(crate) fn reroute(&mut self, id: NodeId, g: C, (parent, action): (NodeId, A)) {
        let node = &mut self[id];
        (node.g, node.parent, node.action) = (g, parent, Some(action));
    }

    /// Makes a node the best one for its state, which has this place in the index.
    pub(crate) fn make_best(&mut self, place: Place, id: NodeId) {
        if place.number != Some(id.0) {
            self[id].is_indexed = true;
            self.point_to(place, id);
        }
    }

    #[inline(always)]
    fn point_to(&mut self, place: Place, id: NodeId) {
        if let Some(old) = place.number {
            self[NodeId(old)].is_indexed = false;
        }
        if let Some(slot) = place.slot_in_array() {
            return self.slots.set(slot, id.0);
        }
        self.table.set(place, id.0);
        if self.table.is_full() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let best = self
            .nodes
            .iter()
            .zip(0..)
            .filter(|(node, _)| node.is_indexed);
        (self.table).grow(best.map(|(node, number)| (hash_of(&node.state), number)));
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> Node<'_, S, C> {
        let stored = &self[id];
        let parent = self.nodes.get(stored.parent.0 as usize);
        Node {
            state: &stored.state,
            parent: parent.filter(|_| stored.parent != id).map(|p| &p.state),
            g: stored.g,
            h: stored.h,
            number: id.0,
        }
    }

    /// The nodes with this status, oldest first.
    pub(crate) fn with_status(&self, status: Status) -> impl Iterator<Item = NodeId> {
        self.ids().filter(move |&id| self[id].status == status)
    }

    /// The oldest node that passes a test, of those stored since the tree had this length.
    #[cold]
    pub(crate) fn first_since(&self, len: u64, mut test: impl FnMut(&S) -> bool) -> Option<NodeId> {
        let mut newer = (len as u32..self.nodes.len() as u32).map(NodeId);
        newer.find(|&id| test(&self[id].state))
    }

    fn ids(&self) -> impl Iterator<Item = NodeId> + use<S, A, C> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// A node, its parent, and so on back to a start.
    pub(crate) fn lineage(&self, end: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(end), |&id| {
            Some(self[id].parent).filter(|&up| up != id)
        })
    }

    pub(crate) fn path_to(&self, end: NodeId) -> Solution<S, A, C> {
        let mut path = Vec::from_iter(self.lineage(end).map(|id| &self[id]));
        path.reverse();
        Solution {
            states: path.iter().map(|node| node.state.clone()).collect(),
            actions: path.iter().filter_map(|node| node.action.clone()).collect(),
            cost: self[end].g,
        }
    }

    /// The node with the lowest h, and of those the cheapest.
    pub(crate) fn nearest(&self) -> Option<NodeId> {
        self.ids().min_by_key(|&id| (self[id].h, self[id].g))
    }
}

impl<S, A, C> std::ops::Index<NodeId> for Tree<S, A, C> {
    type Output = Stored<S, A, C>;

    #[inline]
    fn index(&self, id: NodeId) -> &Self::Output {
        &self.nodes[id.0 as usize]
    }
}

impl<S, A, C> std::ops::IndexMut<NodeId> for Tree<S, A, C> {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Self::Output {
        &mut self.nodes[id.0 as usize]
    }
}
