//! The questions that homework asks, and the flags that choose one.
//!
//! A job touches no file and no standard error. [`Done::print`] does that for a command.

mod answer;
mod audit;
mod compare;
mod counts;
mod done;
mod expect;
mod expect_count;
mod flags;
mod suspects;
mod words;

use std::fmt::Display;

use clap::ValueEnum;
use itertools::{Itertools, iproduct};
use replay::{Level, Replay};
use search_core::Cost;
use solver_cli::{Error, LimitArgs, Result};

use crate::{Algorithm, Heuristic, Homework, Rules, Switches};
pub use answer::Answer;
use audit::Audit;
use compare::Comparison;
use counts::Counts;
use done::Finding;
pub use done::{AsJson, Done, Report};
use expect::Check;
use expect_count::CountCheck;
pub use flags::{Flags, JobArgs};
use suspects::Suspects;
pub use words::amount_json;

/// What an answer's search is recorded for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Show {
    /// Its first steps.
    Table,
    /// That, and a web page.
    Page,
}

/// What a command's flags ask of a problem.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// With none, an answer is found the fastest way, and the other jobs try every one.
    pub algorithm: Option<Algorithm>,
    /// With none, the job is an answer.
    pub job: &'a JobArgs,
    /// The convention, and the changes to it.
    pub switches: &'a Switches,
    /// They apply to each search.
    pub limits: &'a LimitArgs,
    /// Whether an answer's search is recorded.
    pub show: Option<Show>,
}

impl Request<'_> {
    /// Whether it asks only for an answer, by the fastest way.
    pub fn is_plain(&self) -> bool {
        self.algorithm.is_none() && !self.job.is_given() && self.show.is_none()
    }

    /// Refuses switches that nothing would follow. It needs no problem, so it can come first.
    pub fn check(&self) -> Result<()> {
        match self
            .switches
            .first_given()
            .filter(|_| self.is_plain() || self.job.audit)
        {
            Some(flag) => Err(Error::bad_input(format!(
                "--{flag} needs --algorithm, --compare, --counts or --expect"
            ))),
            None => Ok(()),
        }
    }

    /// Does the job.
    pub fn perform<'p, P: Homework>(&self, problem: &'p P) -> Result<Done<'p, P>> {
        let (job, limits, mut replay) = (self.job, self.limits, None);
        let other = |report| Finding::Other(report);
        let finding = if job.audit {
            require_heuristic(problem, "--audit")?;
            other(Box::new(Audit::new(problem, limits)?))
        } else if let Some(text) = &job.expect {
            let order = problem.read_states(text);
            let order = order.map_err(|cause| Error::bad_input(format!("--expect: {cause}")))?;
            other(Box::new(Check::new(
                problem,
                order,
                &self.suspects(problem)?,
                limits,
            )))
        } else if let Some(count) = job.expect_count {
            other(Box::new(CountCheck::new(
                problem,
                count,
                &self.suspects(problem)?,
                limits,
            )?))
        } else if job.counts {
            let all = iproduct!(self.all_rules(problem)?, P::CONVENTIONS);
            let all = all.filter(|(rules, convention)| convention.has_its_own(rules.algorithm));
            let all = all.map(|(rules, &convention)| {
                self.switches
                    .under(convention)
                    .fitted(rules.algorithm, problem.has_names())
            });
            other(Box::new(Counts::new(
                problem,
                all.try_collect().map_err(Error::bad_input)?,
                limits,
            )))
        } else if job.compare {
            Finding::Comparison(Comparison::new(problem, self.all_rules(problem)?, limits))
        } else {
            Finding::Answer(self.answer(problem, &mut replay)?)
        };
        Ok(Done {
            finding,
            replay,
            remarks: self.remarks(problem),
        })
    }

    fn answer<'p, P: Homework>(
        &self,
        problem: &'p P,
        replay: &mut Option<Replay<'p>>,
    ) -> Result<Answer<'p, P>> {
        // The fastest way has no steps to show.
        let stand_in = if problem.has_safe_h() {
            Algorithm::Astar
        } else {
            Algorithm::Ucs
        };
        let Some(algorithm) = self.algorithm.or(self.show.map(|_| stand_in)) else {
            return Ok(Answer::fastest(problem, self.limits));
        };
        let rules = self.rules(problem, algorithm)?;
        *replay = self.show.map(|show| match show {
            Show::Table => Replay::for_table(problem.scene(false)),
            Show::Page => {
                Replay::in_memory(&words::title(problem, Some(&rules)), problem.scene(true))
            }
        });
        if let Some((replay, file)) = replay.as_mut().zip(problem.file()) {
            replay.fact("File", file);
        }
        Ok(Answer::by_rules(
            problem,
            &rules,
            self.limits,
            replay.as_mut(),
        ))
    }

    fn remarks(&self, problem: &impl Homework) -> Vec<(Level, String)> {
        let mut remarks =
            Vec::from_iter(problem.obstacle().map(|obstacle| (Level::Note, obstacle)));
        if self.job.compare || self.algorithm.is_some_and(Algorithm::uses_heuristic) {
            let mut goals = problem.goals().into_iter();
            if let Some(goal) = goals.find(|goal| problem.estimate(goal) > Cost::ZERO) {
                let goal = problem.label(&goal);
                remarks.push((
                    Level::Warning,
                    format!("h is not 0 at the goal {goal}, so it may be meant for another goal"),
                ));
            }
        }
        if self.job.has_rules()
            && self.algorithm.is_none()
            && matches!(problem.heuristic(), Heuristic::Missing(_))
        {
            let mut informed = Algorithm::value_variants()
                .iter()
                .filter(|algorithm| algorithm.needs_heuristic());
            remarks.push((
                Level::Note,
                format!("there is no h, which leaves out {}", informed.join(", ")),
            ));
        }
        remarks
    }

    /// The rules of an algorithm, if it can run on the problem.
    pub fn rules(&self, problem: &impl Homework, algorithm: Algorithm) -> Result<Rules> {
        if algorithm.needs_heuristic() {
            require_heuristic(problem, algorithm)?;
        }
        self.switches
            .rules_for(algorithm, problem)
            .map_err(Error::bad_input)
    }

    /// The rules of the algorithm that was named, or else of each that can run on the problem.
    fn all_rules(&self, problem: &impl Homework) -> Result<Vec<Rules>> {
        if let Some(algorithm) = self.algorithm {
            return Ok(vec![self.rules(problem, algorithm)?]);
        }
        let has_h = !matches!(problem.heuristic(), Heuristic::Missing(_));
        let all = Algorithm::value_variants().iter().copied();
        let able = all.filter(|&algorithm| match algorithm {
            Algorithm::Bidirectional => !problem.goals().is_empty(),
            _ => has_h || !algorithm.needs_heuristic(),
        });
        let rules = able.map(|algorithm| self.switches.fitted(algorithm, problem.has_names()));
        rules.try_collect().map_err(Error::bad_input)
    }

    fn suspects<P: Homework>(&self, problem: &P) -> Result<Suspects> {
        Ok(Suspects {
            asked: self.all_rules(problem)?,
            conventions: P::CONVENTIONS,
            is_binding: self.switches.is_binding(),
        })
    }
}

fn require_heuristic(problem: &impl Homework, user: impl Display) -> Result<()> {
    match problem.heuristic() {
        Heuristic::Missing(advice) => Err(Error::bad_input(format!(
            "{user} needs a heuristic, and there is none; {advice}"
        ))),
        _ => Ok(()),
    }
}
