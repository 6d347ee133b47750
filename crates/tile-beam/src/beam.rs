//! Beam search: breadth-first search that keeps only the best boards at each depth.

use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use sliding_tile::Move;

use crate::position::{Grid, Position, scramble};
use crate::score::Score;
use crate::trail::{Link, MOVES_PER_LINK, Trails};

/// The score of a move that leaves the board, or undoes the last.
const BARRED: i32 = i32::MAX;
/// About how many boards are looked at to choose the cutoff.
const SAMPLE: usize = 256;
/// With fewer boards than this, a thread does not repay its start.
const BOARDS_PER_THREAD: usize = 2048;

#[derive(Clone, Copy, Default)]
struct Node {
    /// By move: the score of the board that it leads to.
    children: [i32; 4],
    /// Zobrist's: the exclusive or of a key for each tile in its cell, relative to the start.
    hash: u32,
    link: Link,
    front: u8,
}

/// The boards at one depth. Those with the blank in the same cell lie together, as a group: a
/// board can only repeat within its group, so each group is a job that shares nothing.
#[derive(Default)]
struct Layer {
    /// By the blank's cell.
    groups: Vec<Range<usize>>,
    nodes: Vec<Node>,
    /// The board of each node in turn.
    tiles: Vec<u8>,
}

pub(crate) struct Beam<'a> {
    grid: Grid,
    blank_home: usize,
    score: &'a Score,
    goal_hash: u32,
    layer: Layer,
    /// The layer before, kept for its memory.
    spare: Layer,
    /// By the blank's cell: the hashes of recent boards.
    seen: Vec<Vec<u32>>,
    trails: Trails,
    heat: Vec<f32>,
    pub(crate) depth: usize,
    /// About the best score of the latest layer, where the start scores 0.
    pub(crate) best_score: i32,
}

impl<'a> Beam<'a> {
    pub(crate) fn new(start: &Position, score: &'a Score) -> Self {
        let change = |step| score.change(&start.tiles, start.blank, step, 0);
        let children = Move::ALL.map(|step| change(step).unwrap_or(BARRED));
        let mut groups = vec![0..0; start.grid.cells()];
        groups[start.blank] = 0..1;
        let tiles = start
            .tiles
            .iter()
            .enumerate()
            .filter(|&(cell, _)| cell != start.blank);
        let keys = tiles.map(|(cell, &tile)| key(cell, tile) ^ key(tile.into(), tile));
        Self {
            grid: start.grid,
            blank_home: start.blank_home(),
            score,
            goal_hash: keys.fold(0, |hash, key| hash ^ key),
            layer: Layer {
                groups,
                nodes: vec![Node {
                    children,
                    ..Node::default()
                }],
                tiles: start.tiles.clone(),
            },
            spare: Layer::default(),
            seen: vec![Vec::new(); start.grid.cells()],
            trails: Trails::default(),
            depth: 0,
            heat: vec![0.0; start.grid.cells()],
            best_score: 0,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.layer.groups.iter().map(Range::len).sum()
    }

    /// Every `stride`th node's place in the layer.
    pub(crate) fn sample(&self, stride: usize) -> impl Iterator<Item = usize> {
        let mut skip = 0;
        self.layer.groups.iter().flat_map(move |group| {
            let places = (group.start + skip..group.end).step_by(stride);
            skip = skip + places.len() * stride - group.len();
            places
        })
    }

    pub(crate) fn tiles(&self, place: usize) -> &[u8] {
        &self.layer.tiles[place * self.grid.cells()..][..self.grid.cells()]
    }

    /// The moves to the goal, if it is in the beam.
    pub(crate) fn solution(&self) -> Option<Vec<Move>> {
        let is_goal = |&place: &usize| {
            self.layer.nodes[place].hash == self.goal_hash && self.tiles(place).is_sorted()
        };
        let place = self.layer.groups[self.blank_home].clone().find(is_goal)?;
        Some(self.trails.path(self.layer.nodes[place].link, self.depth))
    }

    /// Goes one move deeper, keeping about the `width` best boards.
    pub(crate) fn advance(&mut self, width: usize, threads: usize) {
        let Some(any) = self.sample(1).next() else {
            return;
        };
        let drift = crate::features::drift(self.grid, self.tiles(any), self.blank_home);
        let len = self.len() as f32;
        for (heat, group) in self.heat.iter_mut().zip(&self.layer.groups) {
            *heat = *heat * 0.995 + group.len() as f32 / len;
        }
        let tolls = Vec::from_iter(
            drift
                .iter()
                .zip(&self.heat)
                .map(|(d, h)| (d * self.score.drift + h * self.score.heat) as i32),
        );
        let cutoff = self.cutoff(width, &tolls);
        let cells = self.grid.cells();
        let mut room = vec![0; cells];
        for (blank, group) in self
            .layer
            .groups
            .iter()
            .enumerate()
            .filter(|(_, g)| !g.is_empty())
        {
            let mut kept = [0_u32; 4];
            let cutoffs = Move::ALL.map(|step| {
                self.grid
                    .neighbour(blank, step)
                    .map_or(0, |to| cutoff - tolls[to])
            });
            for node in &self.layer.nodes[group.clone()] {
                for step in 0..4 {
                    kept[step] += u32::from(node.children[step] <= cutoffs[step]);
                }
            }
            for (step, to) in self.grid.exits(blank) {
                room[to] += kept[step as usize] as usize;
            }
        }
        let total: usize = room.iter().sum();

        let mut next = std::mem::take(&mut self.spare);
        next.groups.clear();
        next.groups.resize(cells, 0..0);
        if next.nodes.len() < total {
            next.nodes.resize(total, Node::default());
            next.tiles.resize(total * cells, 0);
        }
        let (mut nodes, mut tiles, mut start) = (&mut next.nodes[..], &mut next.tiles[..], 0);
        let mut jobs = Vec::new();
        let mut seen = std::mem::take(&mut self.seen);
        let groups = next.groups.iter_mut().zip(&mut seen).enumerate();
        for (blank, (group, seen)) in groups.filter(|&(blank, _)| room[blank] > 0) {
            *group = start..start;
            start += room[blank];
            let nodes = nodes
                .split_off_mut(..room[blank])
                .expect("there is room for all");
            let tiles = tiles
                .split_off_mut(..room[blank] * cells)
                .expect("there is room for all");
            jobs.push((blank, group, seen, nodes, tiles));
        }
        jobs.sort_by_key(|(blank, ..)| room[*blank]);
        share_out(
            jobs,
            threads.min(total / BOARDS_PER_THREAD),
            |(blank, group, seen, nodes, tiles)| {
                group.end += self.fill_group(blank, cutoff - tolls[blank], seen, nodes, tiles);
            },
        );
        self.seen = seen;
        self.spare = std::mem::replace(&mut self.layer, next);

        self.depth += 1;
        if self.depth % MOVES_PER_LINK == 0 {
            let Layer { groups, nodes, .. } = &mut self.layer;
            let groups = groups.iter().filter(|group| !group.is_empty());
            let mut groups = groups.peekable();
            let live = nodes.iter_mut().enumerate().filter(|(place, _)| {
                groups.next_if(|group| group.end <= *place);
                groups.peek().is_some_and(|group| group.contains(place))
            });
            self.trails.store(live.map(|(_, node)| &mut node.link));
        }
    }

    /// The score that about `width` children reach, judged from a sample.
    fn cutoff(&mut self, width: usize, tolls: &[i32]) -> i32 {
        let stride = self.len().div_ceil(SAMPLE).max(1);
        let mut scores = Vec::with_capacity(4 * SAMPLE);
        let mut best = BARRED;
        let mut places = self.sample(stride).peekable();
        for (blank, group) in self
            .layer
            .groups
            .iter()
            .enumerate()
            .filter(|(_, g)| !g.is_empty())
        {
            let exits =
                Move::ALL.map(|step| self.grid.neighbour(blank, step).map_or(0, |to| tolls[to]));
            while let Some(place) = places.next_if(|place| group.contains(place)) {
                let children = self.layer.nodes[place].children;
                best = children.into_iter().fold(best, i32::min);
                scores.extend(
                    (0..4)
                        .filter(|&step| children[step] != BARRED)
                        .map(|step| children[step] + exits[step]),
                );
            }
        }
        drop(places);
        self.best_score = best;
        match width / stride {
            rank if rank < scores.len() => *scores.select_nth_unstable(rank).1,
            _ => BARRED / 2,
        }
    }

    /// Makes the children that have the blank in this cell and reach the cutoff, and counts them.
    fn fill_group(
        &self,
        blank: usize,
        cutoff: i32,
        seen: &mut Vec<u32>,
        nodes: &mut [Node],
        tiles: &mut [u8],
    ) -> usize {
        let cells = self.grid.cells();
        // A hash that lands on another replaces it. The few repeats that this misses do no harm.
        if seen.len() < 4 * nodes.len() {
            *seen = vec![u32::MAX; (4 * nodes.len()).next_power_of_two().max(4096)];
        }
        let mask = seen.len() - 1;
        let mut count = 0;
        for (back, from) in self.grid.exits(blank) {
            let step = back.opposite();
            let group = self.layer.groups[from].clone();
            for first in group.clone().step_by(64) {
                // A bit for each parent, since a branch for each would be a coin toss.
                let parents = &self.layer.nodes[first..group.end.min(first + 64)];
                let passes = |node: &Node| u64::from(node.children[step as usize] <= cutoff);
                let mut chosen = parents
                    .iter()
                    .rfold(0, |bits, node| bits << 1 | passes(node));
                while chosen != 0 {
                    let place = first + chosen.trailing_zeros() as usize;
                    chosen &= chosen - 1;
                    let (parent, before) = (&self.layer.nodes[place], self.tiles(place));
                    let tile = before[blank];
                    let hash = parent.hash ^ key(blank, tile) ^ key(from, tile);
                    if std::mem::replace(&mut seen[hash as usize & mask], hash) == hash {
                        continue;
                    }
                    let after = &mut tiles[count * cells..][..cells];
                    after.copy_from_slice(before);
                    (after[from], after[blank]) = (tile, before[from]);
                    let front = self.score.front(after, blank, parent.front);
                    let score =
                        parent.children[step as usize] - self.score.errand(blank, parent.front);
                    let mut children = [BARRED; 4];
                    for next in Move::ALL {
                        if next != back
                            && let Some(change) = self.score.change(after, blank, next, front)
                        {
                            children[next as usize] = score + change;
                        }
                    }
                    let link = parent.link.then(step);
                    nodes[count] = Node {
                        front,
                        children,
                        hash,
                        link,
                    };
                    count += 1;
                }
            }
        }
        count
    }
}

fn key(cell: usize, tile: u8) -> u32 {
    scramble((cell as u64) << 8 | u64::from(tile))
}

/// Does the jobs, last first, on this thread and as many more as the system gives.
fn share_out<J: Send>(jobs: Vec<J>, threads: usize, work: impl Fn(J) + Sync) {
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    let jobs = Mutex::new(jobs);
    let take = || jobs.lock().ok()?.pop();
    let drain = || std::iter::from_fn(take).for_each(&work);
    thread::scope(|scope| {
        for _ in 0..helpers {
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
