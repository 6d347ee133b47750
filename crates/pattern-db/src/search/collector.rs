//! A mark-and-compact garbage collector for a worker's nodes.
//!
//! Plain depth-first search frees nodes by popping its stack. Batches interleave many subtrees,
//! so here the dead lie among the living, and popping would free next to nothing.

use super::buffer::Buffer;
use super::fringe::Node;

/// Few enough to stay in the processor's second-level cache.
const NODES_BETWEEN_COLLECTIONS: usize = 4096;

#[derive(Default)]
pub(super) struct Collector {
    /// How many nodes the last collection kept.
    kept: usize,
    /// By a node's place before a collection, its place after.
    moved_to: Vec<u32>,
}

impl Collector {
    pub(super) fn reset(&mut self) {
        self.kept = 0;
    }

    #[inline(always)]
    pub(super) fn is_due(&self, nodes: usize) -> bool {
        nodes >= self.kept + NODES_BETWEEN_COLLECTIONS
    }

    /// Keeps the nodes at the places in `waiting` and their ancestors, and renumbers them. Parents
    /// numbered below `shared` are the fringe's.
    #[inline(never)]
    pub(super) fn collect<const P: usize>(
        &mut self,
        buffer: &mut Buffer<Node<P>>,
        waiting: [&mut [u32]; 2],
        shared: u32,
    ) {
        let nodes = buffer.as_mut_slice();
        self.moved_to
            .resize(nodes.len().max(self.moved_to.len()), 0);
        let (moved_to, mut kept) = (&mut self.moved_to[..nodes.len()], 0);
        for (word, mut marks) in mark(nodes, &waiting.concat(), shared)
            .into_iter()
            .enumerate()
        {
            while marks != 0 {
                let place = 64 * word + marks.trailing_zeros() as usize;
                marks &= marks - 1;
                // A parent comes before its children, so it has moved already.
                let lineage = &mut nodes[place].lineage;
                if let Some(parent) = lineage.parent().checked_sub(shared) {
                    *lineage = lineage.with_parent(shared + moved_to[parent as usize]);
                }
                nodes[kept] = nodes[place];
                moved_to[place] = kept as u32;
                kept += 1;
            }
        }
        for place in waiting.into_iter().flatten() {
            *place = moved_to[*place as usize];
        }
        (buffer.len, self.kept) = (kept, kept);
        // A round that kept its tree may have left far more room than is needed now.
        buffer.shrink_to(2 * (kept + NODES_BETWEEN_COLLECTIONS));
    }
}

/// A bit for each node, set if it waits or has a descendant that does.
fn mark<const P: usize>(nodes: &[Node<P>], waiting: &[u32], shared: u32) -> Vec<u64> {
    let mut marks = vec![0; nodes.len().div_ceil(64)];
    for &start in waiting {
        let mut next = Some(start);
        while let Some(place) = next.map(|place| place as usize)
            && marks[place / 64] & 1 << (place % 64) == 0
        {
            marks[place / 64] |= 1 << (place % 64);
            next = nodes[place].lineage.parent().checked_sub(shared);
        }
    }
    marks
}
