//! One partition's look-up for one move, and the way to overlap many of them.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::fringe::Node;
use crate::tables::{Database, EDGES, Lookup, Slide, Table, Transition};

/// Each move as each table sees it: by partition, edge and pattern.
pub(super) struct Slides<'a, const P: usize>(Vec<[[(Slide, &'a Table); P]; EDGES]>);

impl<'a, const P: usize> Slides<'a, P> {
    pub(super) fn new(database: &'a Database) -> Self {
        let of = |parts: &Vec<_>| from_fn(|edge| from_fn(|at| database.slide(edge, parts[at])));
        Self(database.partitions.iter().map(of).collect())
    }

    #[inline(always)]
    pub(super) fn probe(
        &self,
        parent: &Node<P>,
        transition: Transition,
        partition: bool,
    ) -> Probe<'a> {
        let partition = usize::from(partition);
        let (slides, placements) = (
            &self.0[usize::from(parent.partitions[partition])][transition.edge()],
            &parent.placements[partition],
        );
        let has_tile = |pattern: usize| placements[pattern].tiles & slides[pattern].0.from != 0;
        let pattern = (1..P).fold(0, |found, other| {
            select_unpredictable(has_tile(other), other, found)
        });
        let (slide, table) = &slides[pattern];
        let lookup = table.look_up(placements[pattern], slide);
        Probe { lookup, pattern }
    }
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
pub(super) fn pipeline<'a>(
    probes: &mut [Probe<'a>],
    start: impl Fn(usize) -> Probe<'a>,
    mut finish: impl FnMut(usize, &Probe<'a>),
) {
    const ASK_AFTER: usize = 4;
    const FINISH_AFTER: usize = 28;
    let count = probes.len();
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
