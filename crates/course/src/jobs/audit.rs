//! `--audit`: holds h against the true cost at every node, and against every edge.
//!
//! Homework asks about the whole graph, not only what a start can reach, and for every offender.

mod report;
mod space;

use std::iter::successors;
use std::ops::RangeInclusive;

use itertools::Itertools;
use search_core::{Cost, StopReason, TrueCosts};
use solver_cli::{Error, LimitArgs, Result};

use crate::{Amount, Homework};
use space::Space;

/// What is wrong with a problem's h. States go by their numbers in the `space`.
pub(super) struct Audit<'a, P: Homework> {
    problem: &'a P,
    space: Space<P>,
    h: Vec<P::Cost>,
    costs: TrueCosts<P::Cost>,
    /// Those nearest a goal come first, as they are the easiest to check by hand.
    overestimates: Vec<u32>,
    /// The steps along which h falls by more than they cost: from, to and cost.
    inconsistencies: Vec<(u32, u32, P::Cost)>,
}

impl<'a, P: Homework> Audit<'a, P> {
    pub(super) fn new(problem: &'a P, args: &LimitArgs) -> Result<Self> {
        let stopped = |reason| {
            Error::limit(match reason {
                StopReason::StateLimit => format!(
                    "{reason}: an audit looks at every state; raise --state-limit, or audit a smaller problem"
                ),
                _ => reason.to_string(),
            })
        };
        let space = Space::explore(problem, problem.limits(args, None)).map_err(stopped)?;
        let h = space
            .states
            .iter()
            .map(|state| problem.estimate(state))
            .collect_vec();
        let goals = space
            .states
            .iter()
            .positions(|state| problem.is_goal(state))
            .map(|goal| goal as u32);
        let costs = TrueCosts::new(h.len(), &goals.collect_vec(), |node| {
            space.steps_at(node, true)
        })
        .map_err(stopped)?;
        let steps = space.steps.iter().copied();
        let inconsistencies = steps
            .filter(|&(from, to, cost)| costs.is_too_steep(h[from as usize], cost, h[to as usize]));
        Ok(Self {
            problem,
            inconsistencies: inconsistencies.collect(),
            overestimates: costs.overestimates(&h),
            space,
            h,
            costs,
        })
    }

    fn nodes(&self) -> impl Iterator<Item = u32> + use<P> {
        0..self.h.len() as u32
    }

    fn state(&self, node: u32) -> &P::State {
        &self.space.states[node as usize]
    }

    /// A dead end's is infinite.
    fn true_cost(&self, node: u32) -> P::Cost {
        self.costs.get(node).unwrap_or(P::INFINITY)
    }

    /// Whether h is admissible and consistent.
    fn passes(&self) -> bool {
        self.overestimates.is_empty() && self.inconsistencies.is_empty()
    }

    /// The values of h at which a node and its edges pass, if no other value changes.
    fn range(&self, node: u32) -> RangeInclusive<P::Cost> {
        let others = |is_into| {
            self.space
                .steps_at(node, is_into)
                .filter(|step| step.0 != node)
        };
        let floors = others(true).map(|(from, cost)| match self.h[from as usize] {
            h if h >= P::INFINITY => h,
            h => h.less(cost),
        });
        let ceilings = others(false).filter_map(|(to, cost)| cost.checked_add(self.h[to as usize]));
        floors.fold(Cost::ZERO, Ord::max)..=ceilings.fold(self.true_cost(node), Ord::min)
    }

    /// The nodes at which one change would mend everything.
    fn cures(&self) -> Vec<u32> {
        let nodes = self.overestimates.iter().map(|&node| [node, node]);
        let faults = nodes.chain(self.inconsistencies.iter().map(|edge| [edge.0, edge.1]));
        let suspects = faults.clone().take(1).flatten().dedup();
        let is_cure = |node: &u32| faults.clone().all(|fault| fault.contains(node));
        suspects
            .filter(|node| is_cure(node) && !self.range(*node).is_empty())
            .collect()
    }

    fn path(&self, from: u32) -> impl Iterator<Item = u32> {
        successors(Some(from), |&node| self.costs.next(node))
    }
}
