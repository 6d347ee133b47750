//! The faults of all of a search's trials, and the words for a mistake that they show.

use itertools::Itertools;

use super::fault::{Fault, faults};
use super::graph::Case;
use super::path::{self, PathMistake};
use super::rules::Rules;
use super::trial::{Ending, Trial};
use crate::finding::{CRASH, Finding, Kind};

pub(super) struct Evidence<'a> {
    pub(super) rules: &'a Rules,
    pub(super) function: &'a str,
    pub(super) trials: &'a [Trial],
    habits: Vec<PathMistake>,
    /// The best examples come first.
    faults: Vec<(Fault, Case, &'a Trial)>,
}

pub(super) struct Mistake<'a> {
    pub(super) kind: Kind,
    /// What the function does wrong, to follow its name. `None` if only the fault is known.
    cause: Option<&'static str>,
    /// How much of the work it spoils, from 0 to 1.
    pub(super) share: f64,
    pub(super) fault: Fault,
    pub(super) example: &'a Trial,
}

/// A fault of no known cause costs by how much it spoils, and a person should look at it.
pub(super) fn unexplained(finding: Finding, share: f64) -> Finding {
    finding.in_part(0.25 + 0.75 * share).for_review()
}

impl<'a> Evidence<'a> {
    pub(super) fn new(rules: &'a Rules, function: &'a str, trials: &'a [Trial]) -> Self {
        let habits = path::habits(trials);
        let faults = trials.iter().flat_map(|trial| {
            let faults = faults(trial, rules.algorithm, &habits).into_iter();
            faults.map(move |(fault, _)| (fault, trial.graph.case(), trial))
        });
        let clearest = |&(_, case, trial): &(_, _, &Trial)| {
            (case == Case::StartIsGoal, trial.graph.edges.len())
        };
        Self {
            faults: faults.sorted_by_key(clearest).collect(),
            rules,
            function,
            trials,
            habits,
        }
    }

    /// Whether most of its answers are paths, good or not.
    pub(super) fn finds_paths(&self) -> bool {
        let finds_one = |trial: &&Trial| match &trial.ending {
            Ending::Returned(answer) => path::read(answer, trial, &self.habits)
                .and_then(|(path, _)| path.ok())
                .is_some_and(|path| path::is_legal(&path, &trial.graph)),
            _ => false,
        };
        2 * self.trials.iter().filter(finds_one).count() > self.trials.len()
    }

    /// A mistake with a known cause, if any trial has one of these faults.
    pub(super) fn named(
        &self,
        kind: Kind,
        cause: &'static str,
        faults: &[Fault],
    ) -> Option<Mistake<'a>> {
        self.mistake(kind, Some(cause), |fault, _| faults.contains(&fault))
    }

    pub(super) fn unnamed(&self, kind: Kind, faults: &[Fault]) -> Option<Mistake<'a>> {
        self.mistake(kind, None, |fault, _| faults.contains(&fault))
    }

    pub(super) fn mistake(
        &self,
        kind: Kind,
        cause: Option<&'static str>,
        shows_it: impl Fn(Fault, Case) -> bool,
    ) -> Option<Mistake<'a>> {
        let showing = self
            .faults
            .iter()
            .filter(|shown| shows_it(shown.0, shown.1));
        let &(fault, _, example) = showing.clone().next()?;
        let could_show_it = |trial: &&Trial| {
            trial.graph.case() == Case::Ordinary && trial.ending != Ending::RanAway
        };
        let chances = self.trials.iter().filter(could_show_it).count();
        Some(Mistake {
            kind,
            cause,
            share: showing.count() as f64 / chances.max(1) as f64,
            fault,
            example,
        })
    }

    /// Whether another trial would do as the mistake's example.
    pub(super) fn shows(&self, mistake: &Mistake, trial: &Trial) -> bool {
        trial.graph.case() == mistake.example.graph.case() && self.words(mistake, trial).is_some()
    }

    pub(super) fn finding(&self, mistake: &Mistake, example: &Trial) -> Finding {
        let (function, graph) = (self.function, &example.graph);
        let does = self.words(mistake, example).expect("the example shows it");
        let kind = match (&example.ending, mistake.kind) {
            // Such as `exits` or `reads-input`.
            (Ending::Raised(failure), CRASH) => failure.kind,
            (_, kind) => kind,
        };
        match mistake.cause {
            Some(cause) => kind.finding(format!("{function} {cause}: on {graph}, it {does}")),
            None => {
                let finding = kind.finding(format!("on {graph}, {function} {does}"));
                unexplained(finding, mistake.share)
            }
        }
    }

    fn words(&self, mistake: &Mistake, trial: &Trial) -> Option<String> {
        let mut faults = faults(trial, self.rules.algorithm, &self.habits).into_iter();
        faults
            .find(|found| found.0 == mistake.fault)
            .map(|found| found.1)
    }
}
