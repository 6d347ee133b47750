//! The questions that homework asks, and the flags that choose one.
//!
//! Each job is a [`Report`], which touches no file and no standard error.

mod answer;
mod audit;
mod compare;
mod counts;
mod expect;
mod expect_count;
mod words;

use std::fmt::Display;
use std::io::Write;

use clap::{ArgGroup, Args, ValueEnum};
use itertools::{Itertools, iproduct};
use search_core::Cost;
use serde_core::Serialize;
use solver_cli::{
    Error, Exit, LimitArgs, Result, Status, Watch, WatchArgs, note, warn, write_json,
};

use crate::{Algorithm, Convention, Heuristic, Homework, Rules, Switches};
pub use answer::Answer;
use audit::Audit;
use compare::Comparison;
use counts::Counts;
use expect::Check;
use expect_count::CountCheck;

/// The flags of the jobs other than an answer, for a command that has `--algorithm`, `--trace` and
/// `--html` to `#[command(flatten)]`.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
#[command(group = ArgGroup::new("job").conflicts_with_all(["trace", "html"]))]
pub struct JobArgs {
    /// Check an order of expansion: name the conventions that give it, or its first wrong step
    #[arg(long, value_name = "STATES", group = "job")]
    expect: Option<String>,
    /// Check a count: name the conventions that give it, and what it counts
    #[arg(long, value_name = "N", group = "job", value_parser = count, allow_negative_numbers = true)]
    expect_count: Option<u64>,
    /// Show the counts under every convention
    #[arg(long, group = "job")]
    counts: bool,
    /// Put every algorithm in one table
    #[arg(long, group = "job", conflicts_with = "algorithm")]
    compare: bool,
    /// Say whether h is admissible and consistent, and what would mend it
    #[arg(long, group = "job", conflicts_with = "algorithm")]
    pub audit: bool,
}

fn count(text: &str) -> std::result::Result<u64, &'static str> {
    (text.parse().ok()).ok_or("expected a whole number with no marks in it, such as 1250")
}

impl JobArgs {
    /// Whether any was given.
    pub fn is_given(&self) -> bool {
        self.audit || self.has_rules()
    }

    /// Whether one was given that runs the algorithms.
    pub fn has_rules(&self) -> bool {
        self.expect.is_some() || self.expect_count.is_some() || self.counts || self.compare
    }
}

/// What a job found: as text, as JSON, and as an exit code.
trait Report: Display + Serialize {
    fn exit(&self) -> Exit;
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
    /// How an answer's search is shown.
    pub watch: &'a WatchArgs,
    /// Whether to print JSON.
    pub json: bool,
}

impl Request<'_> {
    /// Refuses switches that nothing would follow. It needs no problem, so it can come first.
    pub fn check(&self) -> Result<()> {
        let has_rules = self.algorithm.is_some() || self.job.has_rules() || self.watch.is_given();
        match self.switches.first_given().filter(|_| !has_rules) {
            Some(flag) => Err(Error::bad_input(format!(
                "--{flag} needs --algorithm, --compare, --counts or --expect"
            ))),
            None => Ok(()),
        }
    }

    /// Does the job and prints it. `source` names the problem's file on a page.
    pub fn run(&self, problem: &impl Homework, source: &str, out: &mut impl Write) -> Result<Exit> {
        let JobArgs {
            expect,
            expect_count,
            counts,
            compare,
            audit,
        } = self.job;
        if *compare || self.algorithm.is_some_and(Algorithm::uses_heuristic) {
            let mut goals = problem.goals().into_iter();
            if let Some(goal) = goals.find(|goal| problem.estimate(goal) > Cost::ZERO) {
                let goal = problem.label(&goal);
                warn(format!(
                    "h is not 0 at the goal {goal}, so it may be meant for another goal"
                ));
            }
        }
        if *audit {
            require_heuristic(problem, "--audit")?;
            self.print(&Audit::new(problem, self.limits)?, out)
        } else if let Some(text) = expect {
            let order = problem.read_states(text);
            let order = order.map_err(|cause| Error::bad_input(format!("--expect: {cause}")))?;
            self.print(&Check::new(problem, order, &self.suspects(problem)?), out)
        } else if let Some(count) = *expect_count {
            let suspects = self.suspects(problem)?;
            self.print(
                &CountCheck::new(problem, count, &suspects, self.limits)?,
                out,
            )
        } else if *counts {
            let all = iproduct!(self.all_rules(problem)?, conventions_of(problem));
            let all = all.filter(|(rules, convention)| convention.has_its_own(rules.algorithm));
            let all = all.map(|(rules, convention)| {
                self.switches
                    .under(convention)
                    .fitted(rules.algorithm, problem.has_names())
            });
            let all: Vec<_> = all.try_collect().map_err(Error::bad_input)?;
            self.print(&Counts::new(problem, all, self.limits), out)
        } else if *compare {
            self.print(
                &Comparison::new(problem, &self.all_rules(problem)?, self.limits),
                out,
            )
        } else {
            self.answer(problem, source, out)
        }
    }

    fn answer(&self, problem: &impl Homework, source: &str, out: &mut impl Write) -> Result<Exit> {
        let rules = self
            .algorithm
            .map(|algorithm| self.rules(problem, algorithm))
            .transpose()?;
        let mut watch = rules
            .as_ref()
            .filter(|_| self.watch.is_given())
            .map(|rules| {
                let scene = problem.scene(self.watch.wants_page());
                let mut watch = Watch::new(self.watch, &words::title(problem, Some(rules)), scene);
                watch.replay.fact("File", source);
                watch
            });
        let answer = match &rules {
            Some(rules) => Answer::by_rules(
                problem,
                rules,
                self.limits,
                watch.as_mut().map(|watch| &mut watch.replay),
            ),
            None => Answer::fastest(problem, self.limits),
        };
        // Any other reason is part of the answer.
        let limit = answer
            .reason()
            .filter(|_| answer.status() == Status::Limit)
            .map(Error::limit);
        if let Some(watch) = watch {
            watch.show(limit.as_ref(), out)?;
        }
        let exit = self.print(&answer, out)?;
        out.flush()?;
        answer.surprise(self.limits).iter().for_each(note);
        limit.map_or(Ok(exit), Err)
    }

    fn print(&self, report: &impl Report, out: &mut impl Write) -> Result<Exit> {
        match self.json {
            true => write_json(out, report)?,
            false => write!(out, "{report}")?,
        }
        Ok(report.exit())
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
        let all = all.filter(|&algorithm| {
            algorithm != Algorithm::Bidirectional || !problem.goals().is_empty()
        });
        let (able, unable): (Vec<_>, Vec<_>) =
            all.partition(|algorithm| has_h || !algorithm.needs_heuristic());
        if !unable.is_empty() {
            note(format!(
                "there is no h, which leaves out {}",
                unable.iter().join(", ")
            ));
        }
        let rules = able
            .into_iter()
            .map(|algorithm| self.switches.fitted(algorithm, problem.has_names()));
        rules.try_collect().map_err(Error::bad_input)
    }

    fn suspects(&self, problem: &impl Homework) -> Result<Suspects> {
        Ok(Suspects {
            asked: self.all_rules(problem)?,
            conventions: conventions_of(problem),
            is_binding: self.switches.is_binding(),
        })
    }
}

fn conventions_of<P: Homework>(_: &P) -> Vec<Convention> {
    P::CONVENTIONS.to_vec()
}

fn require_heuristic(problem: &impl Homework, user: impl Display) -> Result<()> {
    match problem.heuristic() {
        Heuristic::Missing(advice) => Err(Error::bad_input(format!(
            "{user} needs a heuristic, and there is none; {advice}"
        ))),
        _ => Ok(()),
    }
}

/// The rules that a student's order or count may have come from.
struct Suspects {
    /// Those of each algorithm to try, as the flags set them.
    asked: Vec<Rules>,
    conventions: Vec<Convention>,
    /// Whether the student's result is wrong unless one of the `asked` gives it.
    is_binding: bool,
}

impl Suspects {
    /// The rules by which a result is right as it stands.
    fn judges(&self) -> Vec<Rules> {
        match self.is_binding {
            true => self.asked.clone(),
            false => (self.asked.iter())
                .flat_map(|rules| self.told(rules, Rules::under))
                .collect(),
        }
    }

    fn variants(&self) -> impl Iterator<Item = Rules> {
        self.asked.iter().flat_map(Rules::variants)
    }

    /// Of all the ways to ask for some rules, those with the fewest switches.
    fn plainest(&self, all: impl IntoIterator<Item = Rules>) -> Vec<Rules> {
        let ways = all
            .into_iter()
            .flat_map(|rules| self.told(&rules, Rules::relative_to));
        let mut ways = ways.min_set_by_key(|rules| rules.changes().len());
        ways.sort_by_key(|rules| {
            (
                rules.algorithm as u8,
                rules.changes(),
                rules.convention as u8,
            )
        });
        ways
    }

    fn told(&self, rules: &Rules, tell: fn(&Rules, Convention) -> Rules) -> Vec<Rules> {
        let conventions = self
            .conventions
            .iter()
            .filter(|convention| convention.has_its_own(rules.algorithm));
        conventions
            .map(|&convention| tell(rules, convention))
            .collect()
    }
}
