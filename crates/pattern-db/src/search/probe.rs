//! One partition's look-up for one move, and the way to overlap many of them.

use std::array::from_fn;
use std::convert::identity;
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

/// Starts each probe, asks for its entry a few probes later, and finishes it many probes later.
/// Asking at once would hold everything up until the entry's address is worked out.
#[inline(always)]
pub(super) fn pipeline<'a, const P: usize>(
    probes: &mut [Probe<'a>],
    aims: &mut [(Aim<'a>, usize)],
    aim: impl Fn(usize) -> (Aim<'a>, usize),
    mut finish: impl FnMut(usize, &Probe<'a>),
) {
    const ASK_AFTER: usize = 4;
    const FINISH_AFTER: usize = 28;
    let (count, aims) = (probes.len(), &mut aims[..probes.len()]);
    // The 24-puzzle's large tables have too many layouts for the processor's caches, so they are
    // all asked for first. With others that only costs time.
    let aims_first = P == CATALOGUE_PATTERNS;
    if aims_first {
        for (index, slot) in aims.iter_mut().enumerate() {
            *slot = aim(index);
            slot.0.prefetch();
        }
    }
    // A closure can have an attribute only as an argument.
    let start = identity(
        #[inline(always)]
        |index: usize| {
            let (aim, pattern) = if aims_first { aims[index] } else { aim(index) };
            let lookup = aim.look_up();
            Probe { lookup, pattern }
        },
    );
    for index in 0..count.min(FINISH_AFTER) {
        probes[index] = start(index);
        probes[index.saturating_sub(ASK_AFTER)].lookup.prefetch();
    }
    for index in FINISH_AFTER..count {
        probes[index] = start(index);
        probes[index - ASK_AFTER].lookup.prefetch();
        finish(index - FINISH_AFTER, &probes[index - FINISH_AFTER]);
    }
    for probe in &probes[count.saturating_sub(ASK_AFTER)..] {
        probe.lookup.prefetch();
    }
    let unfinished = count.saturating_sub(FINISH_AFTER);
    for (index, probe) in (unfinished..).zip(&probes[unfinished..]) {
        finish(index, probe);
    }
}
