//! Fills a table by breadth-first search from the goal, a whole set of orders at a time.
//!
//! Every move changes a layout's parity, so the layouts form two sides that take turns: each
//! layout of one side gathers the orders that its neighbours on the other have reached. The side
//! that is read is not written meanwhile, so the threads need no locks.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::layouts::tile_bits;
use super::order_sets::{ORDERS_PER_WORD, SetRotations};
use super::orders::Rotation;
use super::table::Table;
use crate::platform::Memory;

/// A layout's place on the other side, and the rotation that leads from it. There are millions, so
/// the two share a word.
#[derive(Clone, Copy)]
struct Neighbour(u32);

impl Neighbour {
    fn new(place: usize, rotation: Rotation) -> Self {
        Self((place * Rotation::KINDS + rotation.index()) as u32)
    }

    fn place(self) -> usize {
        self.0 as usize / Rotation::KINDS
    }

    fn rotation(self) -> Rotation {
        Rotation::from_index(self.0 as usize % Rotation::KINDS)
    }
}

/// The layouts of one parity.
struct Side {
    /// For each layout, those that are one move away.
    neighbours: Vec<Box<[Neighbour]>>,
    /// For each layout, the set of orders reached so far.
    reached: Memory,
    /// For each layout, the set of orders whose distance has bit 1.
    marked: Memory,
    /// For each layout, whether its last round reached anything new.
    grew: Vec<bool>,
}

impl Table {
    /// Builds on the current thread pool. Fails as `Interrupted` once `cancel` is set.
    pub(crate) fn build(&mut self, cancel: &AtomicBool) -> io::Result<()> {
        let words = self.numbering.orders.count.div_ceil(ORDERS_PER_WORD);
        let rotations = SetRotations::new(self.pattern, &self.numbering.orders);

        // Each layout's side, and its place there. The goal is on side 0.
        let mut members = [Vec::new(), Vec::new()];
        let positions = self
            .numbering
            .layouts
            .all
            .iter()
            .enumerate()
            .map(|(number, layout)| {
                let side = self.pattern.grid.parity(layout.cells ^ self.pattern.homes);
                members[side].push(number);
                (side, members[side].len() - 1)
            });
        let positions = positions.collect_vec();
        let [mut even, mut odd] = [
            self.side(&members[0], &positions, words)?,
            self.side(&members[1], &positions, words)?,
        ];
        let (_, goal) = positions[self.goal_layout()];
        even.reached.as_mut_slice::<u32>()[goal * words] = 1;
        even.grew[goal] = true;

        for distance in 1_u32.. {
            if cancel.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let (side, other) = if distance % 2 == 0 {
                (&mut even, &odd)
            } else {
                (&mut odd, &even)
            };
            side.gather(other, &rotations, words, distance & 2 != 0);
            if !side.grew.contains(&true) {
                break;
            }
        }

        let marked = [even, odd].map(|side| side.marked);
        let sets = positions
            .iter()
            .map(|&(side, place)| &marked[side].as_slice::<u32>()[place * words..][..words]);
        self.store_by_order(&sets.collect_vec());
        Ok(())
    }

    fn side(
        &self,
        members: &[usize],
        positions: &[(usize, usize)],
        words: usize,
    ) -> io::Result<Side> {
        let neighbours_of = |&layout: &usize| {
            let tiles = tile_bits(self.pattern.grid, self.numbering.layouts.all[layout].cells);
            let mut neighbours = Vec::with_capacity(32);
            self.for_each_slide(layout, |_, slide| {
                let (_, place) = positions[self
                    .numbering
                    .layouts
                    .number(tiles ^ slide.both, slide.blank_shift)];
                let (from, to) = slide.places(tiles);
                neighbours.push(Neighbour::new(place, Rotation::new(to, from)));
            });
            Box::from(neighbours.as_slice())
        };
        let sets = || Memory::zeroed(members.len() * words * size_of::<u32>());
        Ok(Side {
            neighbours: members.par_iter().map(neighbours_of).collect(),
            reached: sets()?,
            marked: sets()?,
            grew: vec![false; members.len()],
        })
    }

    /// Turns a set of orders for each layout into a row of layouts for each order. A search
    /// changes the layout more often than the order, so its look-ups stay close together.
    fn store_by_order(&mut self, sets: &[&[u32]]) {
        // A cache line of each set at a time.
        const LANES: usize = 16;
        let row_words = self.numbering.stride / 32;
        let bands = self
            .bits
            .as_mut_slice::<u32>()
            .par_chunks_mut(LANES * ORDERS_PER_WORD * row_words);
        bands.enumerate().for_each(|(band, rows)| {
            for (column, sets) in sets.chunks(32).enumerate() {
                let mut block = [[0; LANES]; 32];
                for (lanes, set) in block.iter_mut().zip(sets) {
                    lanes
                        .iter_mut()
                        .zip(&set[band * LANES..])
                        .for_each(|(lane, &word)| *lane = word);
                }
                transpose(&mut block);
                for (order, row) in rows.chunks_exact_mut(row_words).enumerate() {
                    row[column] = block[order % ORDERS_PER_WORD][order / ORDERS_PER_WORD].to_le();
                }
            }
        });
    }
}

impl Side {
    /// One round of the search. `mark` is bit 1 of its distance.
    fn gather(&mut self, other: &Self, rotations: &SetRotations, words: usize, mark: bool) {
        let sources = other.reached.as_slice::<u32>();
        let reached = self.reached.as_mut_slice::<u32>().par_chunks_mut(words);
        let marked = self.marked.as_mut_slice::<u32>().par_chunks_mut(words);
        let layouts = (&self.neighbours, reached, marked, &mut self.grew).into_par_iter();
        layouts.for_each_init(
            || vec![0; words],
            |found, (neighbours, reached, marked, grew)| {
                let mut news = neighbours
                    .iter()
                    .filter(|neighbour| other.grew[neighbour.place()])
                    .peekable();
                *grew = false;
                if news.peek().is_none()
                    || reached
                        .iter()
                        .all(|word| word.count_ones() as usize == ORDERS_PER_WORD)
                {
                    return;
                }
                found.copy_from_slice(reached);
                for neighbour in news {
                    let source = &sources[neighbour.place() * words..][..words];
                    rotations.add(neighbour.rotation(), source, found);
                }
                *grew = found != reached;
                if *grew && mark {
                    izip!(marked, &*found, &*reached)
                        .for_each(|(marks, now, before)| *marks |= now ^ before);
                }
                reached.copy_from_slice(found);
            },
        );
    }
}

/// Transposes a 32 x 32 matrix of bits in each lane, by swapping ever smaller quarters.
fn transpose<const LANES: usize>(block: &mut [[u32; LANES]; 32]) {
    for (width, low_halves) in [
        (16, 0x0000_ffff),
        (8, 0x00ff_00ff),
        (4, 0x0f0f_0f0f),
        (2, 0x3333_3333),
        (1, 0x5555_5555),
    ] {
        for square in block.chunks_exact_mut(2 * width) {
            let (upper, lower) = square.split_at_mut(width);
            for (upper, lower) in izip!(upper.as_flattened_mut(), lower.as_flattened_mut()) {
                let difference = (*upper >> width ^ *lower) & low_halves;
                *upper ^= difference << width;
                *lower ^= difference;
            }
        }
    }
}
