//! What one round of the search leaves for the next.
//!
//! Plain IDA* starts every round at the root. While it is small, we keep the tree instead, and
//! start at the moves that the bound cut off. That saves some repeated work, but the real gain is
//! the order: the deepest cuts look nearest the goal, and trying them first ends the last round,
//! the largest, early. Once the tree is too large to keep, all later rounds start from the last
//! fringe, with its cuts ordered by how deep they led the time before. Threads share those cuts.

use std::array::from_fn;
use std::cmp::Reverse;

use itertools::Itertools;
use sliding_tile::Move;

use crate::tables::{Database, MOST_PARTITIONS, Placement, Pruner, Transition};

/// A board, as two partitions of `P` patterns see it.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Node<const P: usize> {
    pub(super) placements: [[Placement; P]; 2],
    /// g + h in each partition.
    pub(super) f: [u16; 2],
    pub(super) g: u16,
    /// Which of the fringe's cuts it descends from. In a huge fringe some share a number.
    pub(super) origin: u16,
    /// The move that led here.
    pub(super) transition: Transition,
    pub(super) lineage: Lineage,
}

/// A node's parent, and which two of the database's partitions it has. A worker gives its
/// descendants the same two. They share a word, as a node of one size more is slower to copy.
#[derive(Clone, Copy)]
pub(super) struct Lineage(u32);

impl Lineage {
    const PARTITION_BITS: u32 = MOST_PARTITIONS.ilog2();
    /// That leaves room for four million nodes, ten times what a fringe and a worker can hold.
    const PARENT_SHIFT: u32 = 2 * Self::PARTITION_BITS;

    #[inline(always)]
    pub(super) fn new(parent: u32, [first, second]: [usize; 2]) -> Self {
        Self((second << Self::PARTITION_BITS | first) as u32).with_parent(parent)
    }

    /// Nodes are numbered through the fringe's, and then on through a worker's own.
    #[inline(always)]
    pub(super) fn parent(self) -> u32 {
        self.0 >> Self::PARENT_SHIFT
    }

    #[inline(always)]
    pub(super) fn with_parent(self, parent: u32) -> Self {
        Self((parent << Self::PARENT_SHIFT) | (self.0 % (1 << Self::PARENT_SHIFT)))
    }

    #[inline(always)]
    pub(super) fn partition(self, side: usize) -> usize {
        (self.0 as usize >> (side * Self::PARTITION_BITS as usize)) % MOST_PARTITIONS
    }
}

impl<const P: usize> Node<P> {
    #[inline(always)]
    pub(super) fn f(&self) -> u16 {
        self.f[0].max(self.f[1])
    }
}

impl<const P: usize> Default for Node<P> {
    fn default() -> Self {
        Self {
            placements: [[Placement::default(); P]; 2],
            f: [0; 2],
            g: 0,
            origin: 0,
            transition: Transition::default(),
            lineage: Lineage::new(0, [0, 1]),
        }
    }
}

/// A move that a bound cut off.
#[derive(Clone, Copy, Default)]
pub(super) struct Cut(u32);

impl Cut {
    fn new(node: usize, follower: usize) -> Self {
        Self((node * 4 + follower) as u32)
    }

    /// The number of the node that it leaves.
    pub(super) fn node(self) -> usize {
        self.0 as usize / 4
    }

    /// Its index among the moves that may follow that node.
    fn follower(self) -> u32 {
        self.0 % 4
    }
}

pub(super) struct Fringe<const P: usize> {
    /// The root first.
    pub(super) nodes: Vec<Node<P>>,
    /// The deepest first.
    pub(super) cuts: Vec<Cut>,
}

impl<const P: usize> Fringe<P> {
    /// The root has this view, and starts with the database's first two partitions.
    pub(super) fn new(database: &Database, view: &[Placement], blank: usize) -> Self {
        let placements = from_fn(|side| from_fn(|at| view[database.partitions[side][at]]));
        let distance = |part: &Placement| u16::from(part.distance());
        let root = Node {
            placements,
            f: placements.map(|partition| partition.iter().map(distance).sum()),
            transition: database.pruner.start(blank),
            ..Node::default()
        };
        let followers = 0..database.pruner.followers(root.transition).1;
        Self {
            nodes: vec![root],
            cuts: followers.map(|follower| Cut::new(0, follower)).collect(),
        }
    }

    /// The root's estimate.
    pub(super) fn lower_bound(&self) -> u16 {
        self.nodes[0].f()
    }

    /// A cut, as a node with just that one move.
    #[inline(always)]
    pub(super) fn start_of(&self, number: usize) -> Node<P> {
        let cut = self.cuts[number];
        let node = &self.nodes[cut.node()];
        Node {
            transition: node.transition.followed_only_by(cut.follower()),
            origin: number as u16,
            ..*node
        }
    }

    /// Takes over all the nodes of a round with this bound, and finds its cuts.
    pub(super) fn advance(&mut self, nodes: &[Node<P>], bound: u16, pruner: &Pruner) {
        let first = self.nodes.len();
        self.nodes.extend_from_slice(nodes);

        // For each node, a bit for each of its moves that stayed within the bound.
        let mut taken = vec![0_u8; self.nodes.len()];
        // A counting sort by depth, with room for four cuts from each node.
        let mut starts = vec![0; usize::from(bound) + 2];
        for node in nodes {
            taken[node.lineage.parent() as usize] |=
                u8::from(node.f() <= bound) << (node.transition.edge() % 4);
            starts[usize::from(node.g) + 1] += 4;
        }
        (1..starts.len()).for_each(|depth| starts[depth] += starts[depth - 1]);
        let (mut ends, mut sorted) = (starts.clone(), vec![Cut::default(); 4 * nodes.len()]);
        for (number, node) in (first..).zip(nodes) {
            let (transitions, allowed) = pruner.followers(node.transition);
            let allowed = allowed * usize::from(node.f() <= bound);
            let mut end = ends[usize::from(node.g)];
            for (follower, transition) in transitions.iter().enumerate() {
                sorted[end] = Cut::new(number, follower);
                let is_taken = taken[number] >> (transition.edge() % 4) & 1 == 1;
                end += usize::from((follower < allowed) & !is_taken);
            }
            ends[usize::from(node.g)] = end;
        }
        self.cuts.clear();
        for (start, end) in starts.into_iter().zip(ends).rev() {
            self.cuts.extend_from_slice(&sorted[start..end]);
        }
    }

    /// Puts first the cuts whose subtrees went deepest in a round. `depths` goes by origin.
    pub(super) fn reorder(&mut self, depths: &[u16]) {
        let with_depths = self.cuts.iter().copied().zip(depths.iter().cycle());
        let sorted = with_depths.sorted_by_key(|&(_, depth)| Reverse(depth));
        self.cuts = sorted.map(|(cut, _)| cut).collect();
    }

    /// The moves from the root to `end`, whose later ancestors are in a worker's `own` nodes.
    pub(super) fn path_to(&self, end: &Node<P>, own: &[Node<P>]) -> Vec<Move> {
        let (mut moves, mut node) = (Vec::new(), end);
        while node.g > 0 {
            moves.push(node.transition.step());
            let parent = node.lineage.parent() as usize;
            node = self
                .nodes
                .get(parent)
                .unwrap_or_else(|| &own[parent - self.nodes.len()]);
        }
        moves.reverse();
        moves
    }
}
