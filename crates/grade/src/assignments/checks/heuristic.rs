//! A student's heuristic: against the reference's, or against the true cost to a goal.

use std::sync::Arc;

use itertools::{Itertools, chain, izip};
use search_core::{Audit, Cost, FloatCost, Limits, audit};
use solver_cli::Error;

use super::credit::{likeness, scaled, total};
use super::estimates::Estimates;
use super::expansions::expansions;
use super::own_states::OwnProblem;
use super::problem::UNSURE_MATCH;
use super::space::{Space, agree, failure_of, fault_of, rounded};
use super::states::State;
use crate::finding::{self, Finding, counted, kinds};
use crate::sandbox::Program;

kinds! {
    "A heuristic":
    WRONG_ESTIMATE = "wrong-estimate", 90;
    NEGATIVE_ESTIMATE = "negative-estimate", 100;
    NOT_ADMISSIBLE = "not-admissible", 100;
    NOT_CONSISTENT = "not-consistent", 30;
    WEAK_HEURISTIC = "weak-heuristic", 90;
    UNSURE_ESTIMATE = "unsure-estimate", 0;
    HEURISTIC_SEARCHES = "heuristic-searches", 0;
}

/// An estimate may run this many times the reference's lines before it can look like a search.
const FAIR_WORK: f64 = 10.0;

/// Which heuristics are right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Accept {
    #[default]
    Same,
    Admissible,
    Consistent,
}

pub(crate) struct Check {
    space: Arc<Space>,
    function: String,
    /// The reference's estimates.
    right: Vec<f64>,
    /// Unless only the reference's estimates will do.
    standard: Option<Standard>,
}

/// What a heuristic of the student's own is held to.
struct Standard {
    must_be_consistent: bool,
    audit: Audit<State, FloatCost>,
    /// The cost from each state to a goal. In a sample it may be too high, which accuses nobody.
    distances: Vec<f64>,
    /// A*'s expansions with no heuristic, and with the reference's.
    blind: f64,
    informed: f64,
    /// How well the reference's estimates follow the distances, and whether they equal them.
    tracking: f64,
    is_exact: bool,
    /// The lines of Python that one estimate may run.
    most_work: f64,
}

impl Check {
    /// For a course that lets an estimate search a part of the problem, as for a maze's distances.
    pub(crate) fn allow_searches(&mut self) {
        if let Some(standard) = &mut self.standard {
            standard.most_work = f64::INFINITY;
        }
    }

    pub(crate) fn new(
        space: Arc<Space>,
        reference: Program,
        function: &str,
        accept: Accept,
    ) -> Result<Self, Error> {
        let fault = |finding: Finding| failure_of(reference, &finding);
        let probes = probes(&space, accept != Accept::Same);
        let estimates = Estimates::ask(reference, &space.states, function, &probes)?;
        let estimates = estimates.map_err(fault)?;
        let standard = (accept != Accept::Same).then(|| Standard::new(&space, &estimates, accept));
        let right = estimates.values;
        let check = Self {
            standard: standard
                .transpose()
                .map_err(|cause| fault_of(reference, cause))?,
            function: function.to_owned(),
            space,
            right,
        };
        let broken = (estimates.failure)
            .or_else(|| check.negative(&check.right))
            .or_else(|| check.audit(check.standard.as_ref()?, &check.right));
        broken.map(fault).map_or(Ok(check), Err)
    }

    /// `own` is the student's problem, if that has states of its own.
    pub(crate) fn judge(
        &self,
        program: Program,
        own: Option<&OwnProblem>,
    ) -> Result<Vec<Finding>, Error> {
        let ask = |space: &Space| {
            let probes = probes(space, self.standard.is_some());
            Estimates::ask(program, &space.states, &self.function, &probes)
        };
        let on_reference = || -> Result<_, Error> {
            Ok(ask(&self.space)?.map(|estimates| self.findings(estimates)))
        };
        let Some(own) = own else {
            return Ok(on_reference()?.unwrap_or_else(|failure| vec![failure]));
        };
        let mut findings = match ask(&own.space)? {
            Ok(estimates) => match self.carried_over(own, &estimates.values) {
                Some(check) => check.findings(estimates),
                None => on_reference()?.unwrap_or_else(|failure| vec![failure]),
            },
            // It may still be written for the reference's states.
            Err(failure) => return Ok(on_reference()?.unwrap_or_else(|_| vec![failure])),
        };
        if !own.is_same() {
            let message = format!(
                "{} is written for a problem whose states cannot all be matched with the \
                 reference's, so its mark is an estimate",
                self.function
            );
            findings.push(UNSURE_MATCH.finding(message).for_review());
        }
        Ok(findings)
    }

    /// This check, on the student's states. There is none if it needs a goal, and they have none.
    fn carried_over(&self, own: &OwnProblem, h: &[f64]) -> Option<Self> {
        let (mut right, mut standard) = (h.to_vec(), None);
        if let Some(original) = &self.standard {
            standard = Some(original.carried_over(&own.space)?);
        } else {
            // In a symmetric problem, a state has several counterparts, and any may be meant.
            let [theirs, ours] = own.counterparts();
            let values = (theirs.into_iter()).map(|(mark, at)| (mark, self.right[at].to_bits()));
            let values = values.unique().into_group_map();
            for (mark, state) in ours {
                let error = |value: &f64| (value - h[state]).abs();
                let values = values.get(&mark).into_iter().flatten();
                let values = values.map(|&bits| f64::from_bits(bits));
                let nearest = values.min_by(|a, b| error(a).total_cmp(&error(b)));
                right[state] = nearest.unwrap_or(h[state]);
            }
        }
        Some(Self {
            space: own.space.clone(),
            function: self.function.clone(),
            right,
            standard,
        })
    }

    fn findings(&self, estimates: Estimates) -> Vec<Finding> {
        let findings = match &self.standard {
            None => Vec::from_iter(self.compare(&estimates)),
            Some(_) if estimates.constant() == Some(0.0) && !estimates.shows_effort => {
                vec![finding::UNTOUCHED.finding(format!("{} always returns 0", self.function))]
            }
            Some(standard) => {
                let search = self.search(standard, &estimates);
                chain(self.measure(standard, &estimates.values), search).collect()
            }
        };
        estimates.with_failure(findings)
    }

    /// A heuristic that solves the problem saves A* nothing, however few states it expands.
    fn search(&self, standard: &Standard, estimates: &Estimates) -> Option<Finding> {
        let sign = if estimates.work > standard.most_work {
            "one call runs more lines than a search with no heuristic expands states"
        } else if !standard.is_exact && are_equal(&estimates.values, &standard.distances) {
            "it gives the true cost for every state, which the reference's does not"
        } else {
            return None;
        };
        let message = format!("{} may be a search, and no estimate: {sign}", self.function);
        Some(HEURISTIC_SEARCHES.finding(message).for_review())
    }

    /// Such as `h((1, 2)) gives 3`.
    fn case(&self, state: State, h: &[f64]) -> String {
        let call = self.space.states.call(&self.function, state);
        format!("{call} gives {}", rounded(h[state]))
    }

    fn compare(&self, estimates: &Estimates) -> Option<Finding> {
        let (function, h) = (&self.function, &estimates.values);
        let mut wrong =
            izip!(h, &self.right).positions(|(&h, &right)| !h.is_nan() && !agree(h, right));
        let (state, count) = (wrong.next()?, 1 + wrong.count());
        let case = format!(
            "{}, and should give {}",
            self.case(state, h),
            rounded(self.right[state])
        );
        if let Some(value) = estimates.constant().filter(|_| !estimates.shows_effort) {
            return Some(
                finding::UNTOUCHED.finding(format!("{function} always returns {value}: {case}")),
            );
        }
        let finding = self.negative(h).unwrap_or_else(|| {
            let states = counted(count, "state");
            WRONG_ESTIMATE.finding(format!("{function} is wrong on {states}: {case}"))
        });
        let right = 1.0 - count as f64 / h.len() as f64;
        let closeness = right.max(not_negative(h) * likeness(h, &self.right).powi(2));
        Some(finding.in_part(1.0 - closeness * 2.0 / 3.0))
    }

    fn negative(&self, h: &[f64]) -> Option<Finding> {
        let case = self.case(h.iter().position(|&h| h < 0.0)?, h);
        Some(NEGATIVE_ESTIMATE.finding(format!("an estimate is never negative, but {case}")))
    }

    fn measure(&self, standard: &Standard, h: &[f64]) -> Vec<Finding> {
        let broken = self.negative(h).or_else(|| self.audit(standard, h));
        if let Some(broken) = broken
            .clone()
            .filter(|finding| !matches!(finding.kind, NOT_CONSISTENT | UNSURE_ESTIMATE))
        {
            // Its expansions say nothing, as it may save them by missing the best path.
            let distances = &standard.distances;
            let tracking = likeness(h, distances) / standard.tracking.max(0.1);
            let too_high =
                izip!(h, distances).filter(|(h, cost)| h > cost).count() as f64 / h.len() as f64;
            let credit = tracking.min(1.0).powi(2) * (1.0 - too_high / 2.0) * not_negative(h);
            return vec![broken.in_part(1.0 - credit / 2.0)];
        }
        let Standard {
            blind, informed, ..
        } = *standard;
        let h = h.iter().map(|h| h.max(0.0)).collect_vec();
        let own = expansions(&self.space, standard.distances[0], &h);
        let weak = (own > informed).then(|| {
            // Heuristics differ by factors, so halving the expansions always earns the same.
            let shortfall =
                ((own + 1.0) / (informed + 1.0)).ln() / ((blind + 1.0) / (informed + 1.0)).ln();
            let message = format!(
                "{} is admissible, but could be sharper: A* expands about {} with it, \
                 {} with the reference's, and {} with none",
                self.function,
                counted(own.ceil() as usize, "state"),
                indicatif::HumanCount(informed as u64),
                indicatif::HumanCount(blind.ceil() as u64),
            );
            WEAK_HEURISTIC.finding(message).in_part(shortfall)
        });
        let broken = Vec::from_iter(broken);
        let left = 1.0 - total(&broken) / total(&[WEAK_HEURISTIC.finding("")]);
        chain(broken, scaled(Vec::from_iter(weak), left)).collect()
    }

    fn audit(&self, standard: &Standard, h: &[f64]) -> Option<Finding> {
        let function = &self.function;
        let sound = self.beyond_dead_ends(standard, h);
        let report =
            (standard.audit).check(|&state| FloatCost::new(sound[state]).unwrap_or(FloatCost::MAX));
        if let Some(nearest) = report.nearest_overestimate {
            return Some(NOT_ADMISSIBLE.finding(format!(
                "{function} is not admissible: it overestimates on {}. {}, \
                 but a goal can be reached from there at cost {}",
                counted(report.overestimates, "state"),
                self.case(nearest.state, h),
                rounded(nearest.distance.get())
            )));
        }
        // A state with no estimate is the failure's concern, and would look like a drop to zero.
        let applies = !h.iter().any(|h| h.is_nan());
        let nearest = report.nearest_inconsistency.filter(|_| applies)?;
        if !standard.must_be_consistent {
            // A consistent heuristic is admissible move by move. Any other needs the true costs.
            let is_higher = izip!(h, &self.right).any(|(h, right)| h > right);
            self.space.sampling().filter(|_| is_higher)?;
            let message = format!(
                "{function} is not consistent, so a sample cannot show that it is admissible: {}, and {}",
                self.case(nearest.state, h),
                self.case(nearest.successor, h)
            );
            return Some(UNSURE_ESTIMATE.finding(message).for_review());
        }
        Some(NOT_CONSISTENT.finding(format!(
            "{function} is not consistent: it drops by more than a move costs, on {}. {}, and {}, \
             though the move between them costs {}",
            counted(report.inconsistencies, "move"),
            self.case(nearest.state, h),
            self.case(nearest.successor, h),
            rounded(nearest.step_cost.get())
        )))
    }

    /// A* never goes on from a dead end that is marked with infinity, so all that follows it may
    /// as well be marked too. A missing estimate becomes zero.
    fn beyond_dead_ends(&self, standard: &Standard, h: &[f64]) -> Vec<f64> {
        let mut h = h.iter().map(|h| h.max(0.0)).collect_vec();
        let is_marked = |(h, cost): (&f64, &f64)| h.is_infinite() && cost.is_infinite();
        let mut marked = izip!(&h, &standard.distances)
            .positions(is_marked)
            .collect_vec();
        while let Some(state) = marked.pop() {
            for next in self.space.moves(state) {
                if std::mem::replace(&mut h[next.to], f64::INFINITY).is_finite() {
                    marked.push(next.to);
                }
            }
        }
        h
    }
}

impl Standard {
    fn new(space: &Space, right: &Estimates, accept: Accept) -> Result<Self, &'static str> {
        let (audit, distances, blind) = solve(space)?;
        Ok(Self {
            must_be_consistent: accept == Accept::Consistent,
            informed: expansions(space, distances[0], &right.values),
            tracking: likeness(&right.values, &distances),
            is_exact: are_equal(&right.values, &distances),
            most_work: blind.max(FAIR_WORK * right.work),
            blind,
            audit,
            distances,
        })
    }

    /// On other states, a heuristic has to save the same part of the expansions.
    fn carried_over(&self, space: &Space) -> Option<Self> {
        let (audit, distances, blind) = solve(space).ok()?;
        Some(Self {
            informed: self.informed * (blind.max(1.0) / self.blind.max(1.0)),
            blind,
            audit,
            distances,
            ..*self
        })
    }
}

/// The audit, each state's distance to a goal, and A*'s expansions with no heuristic.
type Solved = (Audit<State, FloatCost>, Vec<f64>, f64);

fn solve(space: &Space) -> Result<Solved, &'static str> {
    let audit = audit(space, Limits::new()).map_err(|_| "its costs are too large to add up")?;
    let mut distances = vec![f64::INFINITY; space.states.len()];
    for (&state, cost) in audit.states() {
        distances[state] = cost.map_or(f64::INFINITY, FloatCost::get);
    }
    if distances[0].is_infinite() {
        return Err(
            "no goal is among the states that were explored, so any estimate would \
             pass; start nearer a goal, or accept only the same heuristic",
        );
    }
    let blind = expansions(space, distances[0], &vec![0.0; distances.len()]);
    Ok((audit, distances, blind))
}

/// The states on which a heuristic's work is measured, if it `is_free` to be any.
fn probes(space: &Space, is_free: bool) -> Vec<State> {
    let spread = (0..4).map(|third| (space.states.len() - 1) * third / 3);
    spread.filter(|_| is_free).collect()
}

/// Wherever a goal can be reached.
fn are_equal(h: &[f64], distances: &[f64]) -> bool {
    izip!(h, distances).all(|(&h, &distance)| distance.is_infinite() || agree(h, distance))
}

/// The part of the estimates that are zero or more.
fn not_negative(h: &[f64]) -> f64 {
    h.iter().filter(|&&h| h >= 0.0).count() as f64 / h.len() as f64
}
