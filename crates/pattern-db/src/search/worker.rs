//! One thread's depth-first search within a bound, a batch of nodes at a time.
//!
//! A look-up in a large table waits far longer than it computes. So the worker takes many nodes
//! off its stack, and sends all their children through a [`pipeline`] of look-ups: first in the
//! partition that is nearer the bound, and then, for the survivors, in the other.
//!
//! Whether a child survives is a coin toss that no processor can predict. So the loops don't
//! branch on it: they write each result, and count it only if it is wanted.

use std::ops::Range;

use super::buffer::Buffer;
use super::collector::Collector;
use super::fringe::{Fringe, Node};
use super::probe::{Probe, Slides, aim, pipeline};
use super::scout::{Scout, Survey};
use crate::tables::{Aim, Pruner, Transition};

/// The most nodes in a batch.
pub(super) const BATCH: usize = 64;
const CHILDREN: usize = 4 * BATCH;

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Child {
    transition: Transition,
    /// The parent's place in the batch.
    parent: u8,
    /// The partition in which the parent's f is higher.
    tighter: bool,
    /// How far that f is below the bound.
    slack: u16,
}

pub(super) struct Worker<'a, const P: usize> {
    slides: &'a [Slides<'a, P>],
    pruner: &'a Pruner,
    /// Every node of the round while the tree is kept; otherwise those that may still be needed.
    pub(super) nodes: Buffer<Node<P>>,
    /// The places in `nodes` of those that wait.
    pub(super) stack: Buffer<u32>,
    /// By origin, the greatest depth reached in this round. Empty while the tree is kept.
    pub(super) depths: Vec<u16>,
    scout: Scout<'a>,
    collector: Collector,
    expanded: u64,
    generated: u64,
    /// For each node of the batch, what its children have in common.
    batch: [Node<P>; BATCH],
    children: [Child; CHILDREN],
    /// The places in `children` of those that the first partition let through.
    survivors: [u8; CHILDREN],
    probes: [[Probe<'a>; CHILDREN]; 2],
    aims: [Aim<'a>; CHILDREN],
}

impl<'a, const P: usize> Worker<'a, P> {
    pub(super) fn new(slides: &'a [Slides<'a, P>], pruner: &'a Pruner) -> Self {
        Self {
            slides,
            pruner,
            scout: Scout::default(),
            nodes: Buffer::new(),
            stack: Buffer::new(),
            depths: Vec::new(),
            collector: Collector::default(),
            expanded: 0,
            generated: 0,
            batch: [Node::default(); BATCH],
            children: [Child::default(); CHILDREN],
            survivors: [0; CHILDREN],
            probes: [[Probe::NONE; CHILDREN]; 2],
            aims: [Aim::NONE; CHILDREN],
        }
    }

    /// Another, for another thread.
    pub(super) fn helper(&self) -> impl FnOnce() -> Self + Send + use<'a, P> {
        let (slides, pruner) = (self.slides, self.pruner);
        move || Self::new(slides, pruner)
    }

    /// The nodes expanded and generated since the last call.
    pub(super) fn take_counts(&mut self) -> (u64, u64) {
        (
            std::mem::take(&mut self.expanded),
            std::mem::take(&mut self.generated),
        )
    }

    /// Forgets the last round.
    pub(super) fn clear(&mut self) {
        self.nodes.len = 0;
        self.collector.reset();
    }

    /// Keeps just the nodes that wait and their ancestors, once there are enough others.
    ///
    /// What is kept depends on the depth, and not on the time spent. Count levels from the last
    /// [`feed`](Self::feed), which leaves at most [`BATCH`] paths. The stack is in order of level,
    /// so the last batch that took a node of some level also took every deeper one that waited.
    /// The next level's waiting nodes are all children of that batch, so at most [`CHILDREN`]; and
    /// each ancestor in the level leads to a different node of that batch, so at most [`BATCH`].
    #[inline(always)]
    pub(super) fn free_dead_nodes(&mut self, fringe: &Fringe<P>) {
        if self.collector.is_due(self.nodes.len) {
            let waiting = [self.stack.as_mut_slice(), &mut self.scout.stack];
            self.collector
                .collect(&mut self.nodes, waiting, fringe.nodes.len() as u32);
        }
    }

    /// Fills the stack up to a batch from the fringe's cuts.
    #[inline(always)]
    pub(super) fn feed(&mut self, fringe: &Fringe<P>, cuts: Range<usize>) {
        let (nodes, room) = self.nodes.with_room::<BATCH>();
        let (_, stack) = self.stack.with_room::<BATCH>();
        for (index, number) in cuts.clone().rev().enumerate() {
            room[index] = fringe.start_of(number);
            stack[index] = (nodes.len() + index) as u32;
        }
        self.nodes.len += cuts.len();
        self.stack.len += cuts.len();
        // What was on the stack comes from better cuts, so it stays on top.
        self.stack.as_mut_slice().rotate_right(cuts.len());
    }

    /// Fills the stack up to a batch with what the scout finds below the fringe's cuts.
    #[inline(always)]
    pub(super) fn feed_by_scout(
        &mut self,
        survey: &Survey<'a, P>,
        fringe: &Fringe<P>,
        bound: u16,
        take_cut: impl Fn() -> Option<usize>,
    ) {
        while self.stack.len < BATCH {
            if self.scout.stack.is_empty() {
                let Some(cut) = take_cut() else { break };
                self.scout.start_at(survey, fringe, cut, &mut self.nodes);
            }
            let (nodes, stack) = (&mut self.nodes, &mut self.stack);
            self.generated += self.scout.step(survey, fringe, bound, nodes, stack) as u64;
            self.expanded += 1;
        }
    }

    /// Expands up to `width` nodes. Gives the goal if it is among their children.
    #[inline(always)]
    pub(super) fn step(&mut self, fringe: &Fringe<P>, bound: u16, width: usize) -> Option<Node<P>> {
        let count = self.take_batch(fringe.nodes.len() as u32, bound, width);
        let (children, batch, [first, second]) = (&self.children, &self.batch, &mut self.probes);
        let parent_of = |child: &Child| &batch[usize::from(child.parent) % BATCH];

        let (slides, mut alive) = (self.slides, 0);
        assert!(
            slides.len() >= 2,
            "checked once, so that the loops need not"
        );
        pipeline(
            &mut first[..count],
            &mut self.aims,
            #[inline(always)]
            |index| {
                let child = &children[index];
                aim(slides, parent_of(child), child.transition, child.tighter)
            },
            #[inline(always)]
            |index, probe| {
                self.survivors[alive % CHILDREN] = index as u8;
                alive += usize::from(probe.rise() <= children[index].slack);
            },
        );

        let (nodes, new_nodes) = self.nodes.with_room::<CHILDREN>();
        let (_, stack) = self.stack.with_room::<CHILDREN>();
        // An index past the end stands for no goal, at less cost in the loop than an `Option`.
        let (mut kept, mut goal) = (0, CHILDREN);
        pipeline(
            &mut second[..alive],
            &mut self.aims,
            #[inline(always)]
            |index| {
                let child = &children[usize::from(self.survivors[index])];
                aim(slides, parent_of(child), child.transition, !child.tighter)
            },
            #[inline(always)]
            |index, probe| {
                let survivor = usize::from(self.survivors[index]);
                let (child, node) = (&children[survivor], &mut new_nodes[index]);
                let (parent, partition) = (parent_of(child), child.tighter);
                *node = Node {
                    transition: child.transition,
                    ..*parent
                };
                self.pruner.prefetch(child.transition);
                first[survivor].finish(node, partition, bound - child.slack);
                let f = probe.finish(node, !partition, parent.f[usize::from(!partition)]);
                if f == parent.g {
                    goal = index;
                }
                stack[kept % CHILDREN] = (nodes.len() + index) as u32;
                kept += usize::from(f <= bound);
            },
        );
        let goal = new_nodes.get(goal).copied();
        self.nodes.len += alive;
        self.stack.len += kept;
        goal
    }

    /// Takes a batch off the stack, and gives the number of its children. The fringe has `shared`
    /// nodes.
    #[inline(always)]
    fn take_batch(&mut self, shared: u32, bound: u16, width: usize) -> usize {
        let places = &self.stack.as_slice()[self.stack.len.saturating_sub(width)..];
        let (nodes, mut count) = (self.nodes.as_slice(), 0);
        for (parent, (&place, common)) in places.iter().zip(&mut self.batch).enumerate() {
            let node = &nodes[place as usize];
            if let Some(depth) = self.depths.get_mut(usize::from(node.origin)) {
                *depth = node.g.max(*depth);
            }
            *common = Node {
                g: node.g + 1,
                lineage: node.lineage.with_parent(shared + place),
                ..*node
            };
            let (parent, tighter, slack) = (parent as u8, node.f[1] > node.f[0], bound - node.f());
            let (transitions, allowed) = self.pruner.followers(node.transition);
            for (child, &transition) in self.children[count..count + 4].iter_mut().zip(transitions)
            {
                *child = Child {
                    transition,
                    parent,
                    tighter,
                    slack,
                };
            }
            count += allowed;
        }
        self.expanded += places.len() as u64;
        self.generated += count as u64;
        self.stack.len -= places.len();
        count
    }
}
