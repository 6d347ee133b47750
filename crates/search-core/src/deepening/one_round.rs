//! The two searches that move their bound as they go: branch and bound, and recursive best-first.

use super::Deepening;
use crate::cost::sealed::Sealed;
use crate::event::EventOf;
use crate::{Cost, Event, Problem};

impl<P: Problem, H> Deepening<P, H> {
    /// Makes the goal in hand the one to beat, and gives up the nodes that can't.
    pub(super) fn lower_ceiling(&mut self, mut listen: impl FnMut(EventOf<P>)) {
        let goal = self.path.end();
        listen(Event::Candidate(goal));
        self.ceiling = Some(goal.g);
        self.counters.improved += 1;
        for step in self.pending.extract_if(.., |step| step.f() >= goal.g) {
            listen(Event::Dropped(self.path.node(&step)));
        }
    }

    /// After an expansion, leaves each node whose best child is worse than one that waits higher
    /// up. The textbook's version does this by returning from a call.
    pub(super) fn back_up(&mut self, mut listen: impl FnMut(EventOf<P>)) {
        let depth = self.path.len() - 1;
        self.alternatives.truncate(depth);
        let above = self.alternatives.last().copied().unwrap_or(P::Cost::MAX);
        let beside = self.pending.iter().rfind(|step| step.depth <= depth);
        (self.alternatives).push(beside.map_or(above, |step| step.f().min(above)));

        // The place of the node that was left last, if it waits again.
        let mut returned = None;
        while let Some(&alternative) = self.alternatives.last() {
            let first = (self.pending).partition_point(|step| step.depth < self.path.len());
            let best = self.pending[first..].last().map(|child| child.f());
            if best.is_some_and(|best| best <= alternative) {
                break;
            }
            for (place, child) in (first..).zip(self.pending.drain(first..)) {
                if returned != Some(place) {
                    listen(Event::Dropped(self.path.node(&child)));
                }
            }
            self.alternatives.pop();
            // A node with no child left is a dead end.
            returned = self.path.leave().zip(best).map(|(mut step, best)| {
                step.h = step.g.short_of(best);
                let place = self.pending.partition_point(|other| {
                    other.depth < step.depth || (other.f(), other.number) > (step.f(), step.number)
                });
                self.pending.insert(place, step);
                place
            });
        }
        if let Some(place) = returned {
            listen(Event::BackedUp(self.path.node(&self.pending[place])));
        }
    }
}
