//! A problem written out: its states numbered, and each one's steps in and out.

use rustc_hash::FxHashMap;
use search_core::{Limits, Problem, StopReason};

use crate::Homework;

pub(super) struct Space<P: Problem> {
    pub(super) states: Vec<P::State>,
    /// From, to and cost, in the order of the first.
    pub(super) steps: Vec<(u32, u32, P::Cost)>,
    /// The places of those steps, in the order of the second.
    by_end: Vec<u32>,
    /// Where each state's part starts in `steps` and in `by_end`, and then where the last one's ends.
    starts: Vec<[u32; 2]>,
}

impl<P: Homework> Space<P> {
    pub(super) fn explore(problem: &P, limits: Limits) -> Result<Self, StopReason> {
        let (mut states, mut steps, mut starts) = (problem.roots(), Vec::new(), vec![[0, 0]]);
        let mut numbers = FxHashMap::from_iter(states.iter().cloned().zip(0..));
        let mut check = limits.check();
        while let Some(state) = states.get(starts.len() - 1).cloned() {
            check(states.len() as u64)?;
            for (_, next, cost) in problem.successors(&state) {
                let to = *numbers.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() as u32 - 1
                });
                steps.push((starts.len() as u32 - 1, to, cost));
            }
            starts.push([
                u32::try_from(steps.len()).or(Err(StopReason::StateLimit))?,
                0,
            ]);
        }
        // A sort by counting.
        steps
            .iter()
            .for_each(|step| starts[step.1 as usize][1] += 1);
        (1..starts.len()).for_each(|state| starts[state][1] += starts[state - 1][1]);
        let mut by_end = vec![0; steps.len()];
        for (place, step) in steps.iter().enumerate().rev() {
            starts[step.1 as usize][1] -= 1;
            by_end[starts[step.1 as usize][1] as usize] = place as u32;
        }
        Ok(Self {
            states,
            steps,
            by_end,
            starts,
        })
    }

    /// The other end and the cost of each step out of a state, or into it.
    pub(super) fn steps_at(
        &self,
        state: u32,
        is_into: bool,
    ) -> impl Iterator<Item = (u32, P::Cost)> {
        let start = |state: u32| self.starts[state as usize][usize::from(is_into)] as usize;
        (start(state)..start(state + 1)).map(move |place| {
            let (from, to, cost) = self.steps[if is_into {
                self.by_end[place] as usize
            } else {
                place
            }];
            (if is_into { from } else { to }, cost)
        })
    }
}
