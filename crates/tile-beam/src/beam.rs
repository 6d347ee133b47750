//! Beam search: breadth-first search that keeps only the best boards at each depth.

use std::mem;

use sliding_tile::Move;

use crate::guide::{Guide, Tolls};
use crate::layer::{Layer, Node, Room};
use crate::platform::share_out;
use crate::position::{Grid, Position, scramble};
use crate::score::{ByByte, Looks, Score};
use crate::trail::{MOVES_PER_LINK, Trails};

/// The score of a move that leaves the board, or undoes the last.
const BARRED: i32 = i32::MAX;
/// About how many boards are looked at to choose the cutoff.
const SAMPLE: usize = 256;
/// With fewer boards than this, a thread does not repay its start.
const BOARDS_PER_THREAD: usize = 1024;

pub(crate) struct Beam<'a> {
    grid: Grid,
    blank_home: usize,
    goal_hash: u32,
    score: &'a Score<'a>,
    looks: Looks,
    pub(crate) guide: Guide<'a>,
    /// The tolls that the layer's scores include.
    tolls: Tolls,
    /// Never empty.
    pub(crate) layer: Layer,
    /// The layer before, kept for its memory.
    spare: Layer,
    /// By the blank's cell: the hashes of recent boards.
    seen: Vec<Vec<u32>>,
    trails: Trails,
    pub(crate) depth: usize,
}

impl<'a> Beam<'a> {
    pub(crate) fn new(start: &Position, score: &'a Score) -> Self {
        let guide = Guide::new(start, score.weights);
        let cells = (0..start.grid.cells()).filter(|&cell| cell != start.blank);
        let tiles = cells.map(|cell| (cell, start.tiles[cell]));
        let keys = tiles.map(|(cell, tile)| key(cell, tile) ^ key(tile.into(), tile));
        let mut beam = Self {
            grid: start.grid,
            blank_home: start.blank_home(),
            goal_hash: keys.fold(0, |hash, key| hash ^ key),
            score,
            looks: Looks::new(start.grid, start.blank_home()),
            tolls: guide.tolls(),
            guide,
            layer: Layer::default(),
            spare: Layer::default(),
            seen: vec![Vec::new(); start.grid.cells()],
            trails: Trails::default(),
            depth: 0,
        };
        let (mut tiles, mut sizes) = ([0; _], vec![0; start.grid.cells()]);
        tiles[..start.tiles.len()].copy_from_slice(&start.tiles);
        sizes[start.blank] = 1;
        let children = beam.children(&tiles, start.blank, 0, 0, None);
        let root = Node {
            children,
            ..Node::default()
        };
        beam.layer.rooms(&sizes)[0].push(root, &start.tiles);
        beam
    }

    /// The moves to the goal, if it is in the beam.
    pub(crate) fn solution(&self) -> Option<Vec<Move>> {
        let is_goal = |&place: &usize| {
            self.layer.nodes[place].hash == self.goal_hash && self.layer.tiles(place).is_sorted()
        };
        let place = self.layer.groups[self.blank_home].clone().find(is_goal)?;
        Some(self.path(place))
    }

    /// The moves to the board at this place in the layer.
    pub(crate) fn path(&self, place: usize) -> Vec<Move> {
        self.trails.path(self.layer.nodes[place].link, self.depth)
    }

    /// The place of one of the best boards.
    pub(crate) fn leader(&self) -> usize {
        let sample = self.layer.sample(self.layer.len().div_ceil(32));
        let best = sample.min_by_key(|&place| self.layer.nodes[place].children.into_iter().min());
        best.expect("the layer is never empty")
    }

    /// Goes one move deeper, keeping about the `width` best boards. Returns how many moves it
    /// chose from, or `None` if all that it chose were repeats.
    pub(crate) fn advance(&mut self, width: usize, threads: usize) -> Option<u64> {
        let leader = self.leader();
        let front = self.layer.nodes[leader].front;
        self.guide.follow(self.layer.tiles(leader), front);
        let paid = mem::replace(&mut self.tolls, self.guide.tolls());
        let cutoff = self.cutoff(width);
        let (sizes, generated) = self.count(cutoff);

        let (mut next, mut seen) = (mem::take(&mut self.spare), mem::take(&mut self.seen));
        let tables = seen.iter_mut().zip(&sizes).filter(|(_, size)| **size > 0);
        let tables = tables.map(|(seen, _)| seen);
        let mut jobs = Vec::from_iter(next.rooms(&sizes).into_iter().zip(tables));
        jobs.sort_by_key(|(room, _)| room.size());
        let threads = threads.min(sizes.iter().sum::<usize>() / BOARDS_PER_THREAD);
        share_out(jobs, threads, |(room, seen)| {
            self.fill(room, seen, cutoff, &paid)
        });
        if next.len() == 0 {
            return None;
        }
        (self.spare, self.seen) = (mem::replace(&mut self.layer, next), seen);

        self.depth += 1;
        if self.depth.is_multiple_of(MOVES_PER_LINK) {
            let mut store = self.trails.store();
            for place in self.layer.groups.iter().cloned().flatten() {
                store(&mut self.layer.nodes[place].link);
            }
        }
        Some(generated)
    }

    /// The score that about `width` children reach, judged from a sample.
    fn cutoff(&self, width: usize) -> i32 {
        let stride = self.layer.len().div_ceil(SAMPLE);
        let mut scores = Vec::with_capacity(4 * SAMPLE);
        for place in self.layer.sample(stride) {
            scores.extend(self.layer.nodes[place].children);
        }
        let rank = (width / stride).min(scores.len() - 1);
        (BARRED - 1).min(*scores.select_nth_unstable(rank).1)
    }

    /// Counts the children that reach the cutoff, by their blank's cell, and also all children.
    fn count(&self, cutoff: i32) -> (Vec<usize>, u64) {
        let (mut sizes, mut all) = (vec![0; self.grid.cells()], 0);
        let groups = self.layer.groups.iter().enumerate();
        for (blank, group) in groups.filter(|(_, group)| !group.is_empty()) {
            let mut kept = [0_u32; 4];
            for node in &self.layer.nodes[group.clone()] {
                for (kept, score) in kept.iter_mut().zip(node.children) {
                    *kept += u32::from(score <= cutoff);
                }
            }
            for (step, to) in self.grid.exits(blank) {
                sizes[to] += kept[step as usize] as usize;
            }
            // Only the start has no move to undo.
            all += group.len() * (self.grid.exits(blank).count() - self.depth.min(1));
        }
        (sizes, all as u64)
    }

    /// Makes the children that belong in this room and reach the cutoff, but for repeats.
    fn fill(&self, mut room: Room, seen: &mut Vec<u32>, cutoff: i32, paid: &Tolls) {
        // A hash that lands on another replaces it. The few repeats that this misses do no harm.
        let slots = (2 * room.size()).next_power_of_two().max(2048);
        if !(slots..=4 * slots).contains(&seen.len()) {
            *seen = vec![u32::MAX; slots];
        }
        let (blank, sweep, cells) = (room.blank, &self.guide.sweep, self.grid.cells());
        let (mut tiles, mask) = ([0; _], seen.len() - 1);
        for (back, from) in self.grid.exits(blank) {
            let (step, group) = (back.opposite(), &self.layer.groups[from]);
            for first in group.clone().step_by(64) {
                // Parents are chosen 64 at a time, with a bit for each. A branch for each would be
                // a coin toss, and would keep the look-ups in `seen` from overlapping.
                let parents = &self.layer.nodes[first..group.end.min(first + 64)];
                let passes = |node: &Node| u64::from(node.children[step as usize] <= cutoff);
                let append = |bits, node| bits << 1 | passes(node);
                let mut chosen = parents.iter().rfold(0, append);
                let mut hashes = [0; 64];
                for index in ones(chosen) {
                    let tile = self.layer.tiles(first + index)[blank];
                    let hash = parents[index].hash ^ key(blank, tile) ^ key(from, tile);
                    let is_repeat = mem::replace(&mut seen[hash as usize & mask], hash) == hash;
                    chosen ^= u64::from(is_repeat) << index;
                    hashes[index] = hash;
                }
                for index in ones(chosen) {
                    let parent = &parents[index];
                    tiles[..cells].copy_from_slice(self.layer.tiles(first + index));
                    tiles.swap(from, blank);
                    let score =
                        parent.children[step as usize] - paid.at(sweep, blank, parent.front);
                    let front = sweep.front(&tiles, blank, parent.front);
                    let child = Node {
                        children: self.children(&tiles, blank, front, score, Some(back)),
                        hash: hashes[index],
                        link: parent.link.then(step),
                        front,
                    };
                    room.push(child, &tiles[..cells]);
                }
            }
        }
    }

    /// The scores of a board's children, from its own score without the toll.
    #[inline(always)]
    fn children(
        &self,
        tiles: &ByByte<u8>,
        blank: usize,
        front: u8,
        score: i32,
        back: Option<Move>,
    ) -> [i32; 4] {
        let mut children = [BARRED; 4];
        for step in Move::ALL {
            if Some(step) != back
                && let Some((to, change)) = self.score.change(&self.looks, tiles, blank, step)
            {
                children[step as usize] =
                    score + change + self.tolls.at(&self.guide.sweep, to, front);
            }
        }
        children
    }
}

/// Zobrist's key for a tile in a cell.
fn key(cell: usize, tile: u8) -> u32 {
    scramble((cell as u64) << 8 | u64::from(tile))
}

/// The places of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
