//! The boards at one depth of a beam.

use std::ops::Range;

use crate::trail::Link;

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    /// By move: the score of the board that it leads to, toll and all.
    pub(crate) children: [i32; 4],
    /// Zobrist's: the exclusive or of a key for each tile in its cell, relative to the start.
    pub(crate) hash: u32,
    pub(crate) link: Link,
    pub(crate) front: u8,
}

/// Boards with the blank in the same cell lie together, as a group. A board can only repeat within
/// its group, so threads can fill the groups without sharing anything.
#[derive(Default)]
pub(crate) struct Layer {
    /// By the blank's cell: the group's places. There may be gaps between groups.
    pub(crate) groups: Vec<Range<usize>>,
    pub(crate) nodes: Vec<Node>,
    /// The board of each node in turn.
    tiles: Vec<u8>,
}

/// The room for one group.
pub(crate) struct Room<'a> {
    pub(crate) blank: usize,
    /// Empty at first.
    group: &'a mut Range<usize>,
    nodes: &'a mut [Node],
    tiles: &'a mut [u8],
}

impl Layer {
    pub(crate) fn len(&self) -> usize {
        self.groups.iter().map(Range::len).sum()
    }

    #[inline(always)]
    pub(crate) fn tiles(&self, place: usize) -> &[u8] {
        let cells = self.groups.len();
        &self.tiles[place * cells..][..cells]
    }

    /// The place of every `stride`th node.
    pub(crate) fn sample(&self, stride: usize) -> impl Iterator<Item = usize> {
        let mut skip = 0;
        let groups = self.groups.iter().filter(|group| !group.is_empty());
        groups.flat_map(move |group| {
            let places = (group.start + skip..group.end).step_by(stride);
            skip = skip + places.len() * stride - group.len();
            places
        })
    }

    /// Empties the layer, and makes room for groups of up to these sizes.
    pub(crate) fn rooms(&mut self, sizes: &[usize]) -> Vec<Room<'_>> {
        let (cells, total) = (sizes.len(), sizes.iter().sum());
        self.groups.clear();
        self.groups.resize(cells, 0..0);
        if self.nodes.len() < total {
            self.nodes.resize(total, Node::default());
            self.tiles.resize(total * cells, 0);
        }
        let (mut nodes, mut tiles, mut start) = (&mut self.nodes[..], &mut self.tiles[..], 0);
        let groups = self.groups.iter_mut().zip(sizes).enumerate();
        let rooms = groups
            .filter(|(_, (_, size))| **size > 0)
            .map(|(blank, (group, &size))| {
                *group = start..start;
                start += size;
                let nodes = nodes.split_off_mut(..size).expect("all were counted");
                let tiles = tiles
                    .split_off_mut(..size * cells)
                    .expect("all were counted");
                Room {
                    blank,
                    group,
                    nodes,
                    tiles,
                }
            });
        rooms.collect()
    }
}

impl Room<'_> {
    pub(crate) fn size(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, node: Node, tiles: &[u8]) {
        let count = self.group.end - self.group.start;
        self.group.end += 1;
        self.nodes[count] = node;
        self.tiles[count * tiles.len()..][..tiles.len()].copy_from_slice(tiles);
    }
}
