//! One round of the search, shared among as many threads as are free.

use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering};

use super::fringe::Fringe;
use super::job::{End, Job};
use super::scout::Survey;
use super::worker::{BATCH, Worker};
use crate::platform::{self, Scope};
use crate::tables::CATALOGUE_PATTERNS;

/// About a millisecond's work.
const BATCHES_BETWEEN_REPORTS: usize = 256;

/// Where a round that grows far more than usual gives up keeping the tree. It is twice what any
/// 80-move 15-puzzle keeps, and at most 15 MB.
const MOST_NODES_KEPT: usize = 1 << 17;

pub(super) struct Round<'a, 'd, const P: usize> {
    fringe: &'a Fringe<P>,
    /// With one, scouts stand between the fringe and the workers.
    survey: Option<&'a Survey<'d, P>>,
    bound: u16,
    job: &'a Job<'a>,
    cuts_taken: AtomicUsize,
    /// The workers' depths, merged.
    depths: Vec<AtomicU16>,
    end: OnceLock<End>,
}

impl<'a, 'd, const P: usize> Round<'a, 'd, P> {
    pub(super) fn new(
        fringe: &'a Fringe<P>,
        survey: Option<&'a Survey<'d, P>>,
        bound: u16,
        job: &'a Job,
    ) -> Self {
        Self {
            fringe,
            survey,
            bound,
            job,
            cuts_taken: AtomicUsize::new(0),
            depths: Vec::new(),
            end: OnceLock::new(),
        }
    }

    /// Gives the end of the search, or else what [`Fringe::reorder`] needs. While `keep_tree`
    /// holds, the worker works alone, and ends with all the round's nodes instead.
    pub(super) fn run(
        mut self,
        worker: &mut Worker<'d, P>,
        keep_tree: &mut bool,
    ) -> ControlFlow<End, Vec<u16>> {
        if !*keep_tree {
            let origins = self.fringe.cuts.len().min(1 << u16::BITS);
            self.depths.resize_with(origins, AtomicU16::default);
        }
        worker.clear();
        platform::scope(|scope| self.work(worker, keep_tree, scope));
        match self.end.into_inner() {
            Some(end) => ControlFlow::Break(end),
            None => {
                ControlFlow::Continue(self.depths.into_iter().map(AtomicU16::into_inner).collect())
            }
        }
    }

    fn work<'s>(
        &'s self,
        worker: &mut Worker<'d, P>,
        keep_tree: &mut bool,
        scope: &'s Scope<'s, '_>,
    ) {
        worker.depths = vec![0; self.depths.len()];
        while self.end.get().is_none() {
            let more = self.walk_fastest(worker, *keep_tree);
            let (expanded, generated) = worker.take_counts();
            if let Some(end) = self.job.report(expanded, generated) {
                let _ = self.end.set(end);
            }
            if !more {
                for (merged, &depth) in self.depths.iter().zip(&worker.depths) {
                    merged.fetch_max(depth, Ordering::Relaxed);
                }
                return;
            }
            *keep_tree &= self.fringe.nodes.len() + worker.nodes.len < MOST_NODES_KEPT;
            if !*keep_tree
                && self.cuts_taken.load(Ordering::Relaxed) < self.fringe.cuts.len()
                && let Some(permit) = self.job.threads.take_if_free()
            {
                let helper = worker.helper();
                // If the system has no thread to give, those at work finish the round.
                platform::try_spawn(scope, move || {
                    self.work(&mut helper(), &mut false, scope);
                    drop(permit);
                });
            }
        }
    }

    /// [`walk`](Self::walk), with the instructions that this processor has.
    #[allow(unsafe_code)]
    fn walk_fastest(&self, worker: &mut Worker<'d, P>, keep_tree: bool) -> bool {
        #[cfg(target_arch = "x86_64")]
        if !self.job.portable
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("avx2")
        {
            // SAFETY: the processor has just reported each feature that the function needs.
            return unsafe { self.walk_with_avx2(worker, keep_tree) };
        }
        self.walk(worker, keep_tree)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,bmi2,avx2")]
    fn walk_with_avx2(&self, worker: &mut Worker<'d, P>, keep_tree: bool) -> bool {
        self.walk(worker, keep_tree)
    }

    /// Searches until the next report is due. Gives whether there is more to do.
    #[inline(always)]
    fn walk(&self, worker: &mut Worker<'d, P>, keep_tree: bool) -> bool {
        // A narrow batch finds a goal with less waste, and a wide one keeps memory busier.
        let width = if keep_tree { BATCH / 2 } else { BATCH };
        for _ in 0..BATCHES_BETWEEN_REPORTS {
            if !keep_tree {
                worker.free_dead_nodes(self.fringe);
            }
            // New cuts hold up the better ones on the stack, so they wait until it runs low.
            if worker.stack.len < BATCH / 2 {
                if let Some(survey) = self.survey.filter(|_| P == CATALOGUE_PATTERNS) {
                    let take_cut = || self.take_cuts(1).next();
                    worker.feed_by_scout(survey, self.fringe, self.bound, take_cut);
                } else {
                    worker.feed(self.fringe, self.take_cuts(width - worker.stack.len));
                }
            }
            if worker.stack.len == 0 {
                return false;
            }
            if let Some(goal) = worker.step(self.fringe, self.bound, width) {
                let moves = self.fringe.path_to(&goal, worker.nodes.as_slice());
                // Another thread may have been first, with a solution as short.
                let _ = self.end.set(End::Solved(moves));
                return false;
            }
        }
        true
    }

    #[inline]
    fn take_cuts(&self, most: usize) -> Range<usize> {
        let first = self.cuts_taken.fetch_add(most, Ordering::Relaxed);
        first..self.fringe.cuts.len().min(first + most)
    }
}

#[test]
fn a_long_round_holds_no_more_nodes_than_its_depth_allows() {
    use std::sync::atomic::AtomicBool;

    use super::{job::Counters, threads::ThreadBudget};
    use crate::tables::Database;

    let goal = sliding_tile::Board::new(5, 5, Vec::from_iter(0..25)).unwrap();
    let board = sliding_tile::Board::new(5, 5, Vec::from_iter((0..25).rev())).unwrap();
    let database = &Database::small(&goal);
    let fringe = Fringe::<6>::new(database, &database.view(&board, &goal), board.blank());
    let (counters, threads, never) = (
        Counters::default(),
        ThreadBudget::new(1),
        AtomicBool::new(false),
    );
    let job = Job::unlimited(&counters, &threads, &never);
    let slides = super::probe::slides(database);
    let bound = fringe.lower_bound() + 20;
    let (round, mut worker) = (
        Round::new(&fringe, None, bound, &job),
        Worker::new(&slides, &database.pruner),
    );
    // What a collection may keep, and what may be made before the next.
    let most = 5 * BATCH * usize::from(bound) + 5000;
    let mut expanded = 0;
    while expanded < 50 * most as u64 {
        assert!(round.walk(&mut worker, false), "the round was too short");
        assert!(worker.nodes.len <= most, "{} nodes", worker.nodes.len);
        expanded += worker.take_counts().0;
    }
}
