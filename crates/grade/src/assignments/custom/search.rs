//! The `search` kind of task: a student's BFS, DFS, UCS or A*, tried on many small graphs.
//!
//! A [`trial`] records what the search returns and expands on one of the [`samples`]. Each
//! [`fault`] is something wrong with one trial. The [`diagnosis`] finds the mistakes behind the
//! [`evidence`] of all trials, and [`mod@shrink`] cuts each one's graph down to a few edges.

mod algorithm;
mod diagnosis;
mod evidence;
mod fault;
mod graph;
mod kinds;
mod order;
mod path;
mod rules;
mod samples;
mod shrink;
mod steps;
#[cfg(test)]
mod tests;
mod trial;

use solver_cli::Result;

pub(crate) use self::algorithm::Algorithm;
use self::evidence::{Evidence, unexplained};
use self::graph::Graph;
use self::kinds::KEEPS_STATE;
pub(crate) use self::kinds::KINDS;
pub(crate) use self::rules::{Guarantee, Rules};
use self::shrink::shrink;
use self::trial::{StudentSearch, Trial};
use crate::finding::{ADAPTER_FAILED, Finding, counted};
use crate::sandbox::Program;

pub(super) struct Check {
    rules: Rules,
    function: String,
    /// The first comes again at the end.
    graphs: Vec<Graph>,
}

impl Check {
    pub(super) fn new(rules: &Rules, function: &str, seed: u64) -> Self {
        let mut graphs = samples::all(rules, seed);
        graphs.push(graphs[0].clone());
        Self {
            rules: rules.clone(),
            function: function.to_owned(),
            graphs,
        }
    }

    pub(super) fn summary(&self) -> String {
        let graphs = counted(self.graphs.len() - 1, "graph");
        format!("tried on {graphs}")
    }

    pub(super) fn judge(&self, program: Program) -> Result<Vec<Finding>> {
        let mut search = StudentSearch {
            program,
            function: &self.function,
            algorithm: self.rules.algorithm,
            afresh: false,
        };
        let mut findings = Vec::new();
        let (mut trials, mut failure) = search.try_on(&self.graphs)?;
        if let ([first, .., again], None) = (&trials[..], &failure)
            && first.ending != again.ending
        {
            findings.push(self.keeps_state(first, again));
            // That one mistake would spoil every other trial.
            search.afresh = true;
            (trials, failure) = search.try_on(&self.graphs)?;
        }
        if let Some(failure) = failure {
            if failure.kind == ADAPTER_FAILED {
                return Ok(vec![failure]);
            }
            let untried = 1.0 - trials.len() as f64 / self.graphs.len() as f64;
            findings.push(unexplained(failure, untried));
        }
        let evidence = Evidence::new(&self.rules, &self.function, &trials);
        if let Some(finding) = diagnosis::no_attempt(&evidence) {
            return Ok(vec![finding]);
        }
        for mistake in diagnosis::mistakes(&evidence) {
            let example = shrink(
                mistake.example.clone(),
                &self.rules,
                |graphs| Ok(search.try_on(graphs)?.0),
                |trial| evidence.shows(&mistake, trial),
            )?;
            findings.push(evidence.finding(&mistake, &example));
        }
        Ok(findings)
    }

    fn keeps_state(&self, first: &Trial, again: &Trial) -> Finding {
        KEEPS_STATE.finding(format!(
            "{} keeps something from one call to the next, as in a global or a default \
             argument: on {}, it {} at first, but later it {}",
            self.function, first.graph, first.ending, again.ending
        ))
    }
}
