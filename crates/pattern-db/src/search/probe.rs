//! One partition's look-up for one move, and the way to overlap many of them.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::fringe::Node;
use crate::tables::{Aim, CATALOGUE_PATTERNS, Database, EDGES, Lookup, Slide, Table, Transition};

/// Each move as each table of one partition sees it: by edge and pattern.
pub(super) type Slides<'a, const P: usize> = [[(Slide, &'a Table); P]; EDGES];

/// Those of each partition.
pub(super) fn slides<const P: usize>(database: &Database) -> Vec<Slides<'_, P>> {
    let of = |parts: &Vec<_>| from_fn(|edge| from_fn(|at| database.slide(edge, parts[at])));
    database.partitions.iter().map(of).collect()
}

/// Begins a move's look-up in one of the parent's partitions, and gives the moved tile's pattern.
#[inline(always)]
pub(super) fn aim<'a, const P: usize>(
    slides: &[Slides<'a, P>],
    parent: &Node<P>,
    transition: Transition,
    partition: bool,
) -> (Aim<'a>, usize) {
    let side = usize::from(partition);
    let partition = match P {
        CATALOGUE_PATTERNS => parent.lineage.partition(side),
        _ => side,
    };
    let (slides, placements) = (
        &slides[partition][transition.edge()],
        &parent.placements[side],
    );
    let has_tile = |pattern: usize| placements[pattern].tiles & slides[pattern].0.from != 0;
    let pattern = (1..P).fold(0, |found, other| {
        select_unpredictable(has_tile(other), other, found)
    });
    let (slide, table) = &slides[pattern];
    (table.aim(placements[pattern], slide), pattern)
}

#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    lookup: Lookup<'a>,
    /// The pattern that the moved tile is in. No other's distance changes.
    pattern: usize,
}

impl Probe<'_> {
    /// For filling buffers.
    pub(super) const NONE: Self = Self {
        lookup: Lookup::NONE,
        pattern: 0,
    };

    /// What the move adds to f.
    #[inline(always)]
    pub(super) fn rise(&self) -> u16 {
        self.lookup.finish().1
    }

    /// Makes the move in one partition of a copy of the parent, whose f there is given. Gives the
    /// new f.
    #[inline(always)]
    pub(super) fn finish<const P: usize>(
        &self,
        node: &mut Node<P>,
        partition: bool,
        f: u16,
    ) -> u16 {
        let (placement, rise) = self.lookup.finish();
        node.placements[usize::from(partition)][self.pattern] = placement;
        node.f[usize::from(partition)] = f + rise;
        f + rise
    }
}

/// A look-up waits for memory twice: to learn its layout, and to read its entry. So this asks for
/// all the layouts first, then for each entry, and finishes each probe many probes later.
#[inline(always)]
pub(super) fn pipeline<'a>(
    probes: &mut [Probe<'a>],
    aims: &mut [Aim<'a>],
    start: impl Fn(usize) -> (Aim<'a>, usize),
    mut finish: impl FnMut(usize, &Probe<'a>),
) {
    const FINISH_AFTER: usize = 28;
    let count = probes.len();
    let aims = &mut aims[..count];
    for index in 0..count {
        (aims[index], probes[index].pattern) = start(index);
        aims[index].prefetch();
    }
    for index in 0..count.min(FINISH_AFTER) {
        probes[index].lookup = aims[index].look_up();
        probes[index].lookup.prefetch();
    }
    for index in FINISH_AFTER..count {
        probes[index].lookup = aims[index].look_up();
        probes[index].lookup.prefetch();
        finish(index - FINISH_AFTER, &probes[index - FINISH_AFTER]);
    }
    let unfinished = count.saturating_sub(FINISH_AFTER);
    for (index, probe) in (unfinished..).zip(&probes[unfinished..]) {
        finish(index, probe);
    }
}
