//! Finds the mistakes behind a search's faults, and names each once.

use itertools::{Itertools, chain};

use super::algorithm::Algorithm;
use super::evidence::{Evidence, Mistake};
use super::fault::{Fault, strays_far};
use super::graph::Case;
use super::kinds::*;
use super::order::{self, Keeps, Key};
use super::path::PathMistake;
use super::samples;
use super::trial::{Ending, Trial};
use crate::finding::{CRASH, Finding, Kind, UNTOUCHED, WRONG_TYPE};

/// The faults that leave a trial with no answer worth having, and what each is called.
const FAILURES: [(Fault, Kind); 5] = [
    (Fault::Raises, CRASH),
    (Fault::Spins, ENDLESS_LOOP),
    (Fault::NotAPath, WRONG_TYPE),
    (Fault::Illegal, ILLEGAL_PATH),
    (Fault::NotFound, PATH_NOT_FOUND),
];

/// The finding for a function that never gets beyond the start, unless by crashing there.
pub(super) fn no_attempt(evidence: &Evidence) -> Option<Finding> {
    let (function, Trial { graph, ending, .. }) = (evidence.function, evidence.trials.first()?);
    let is_stub = |trial: &Trial| match &trial.ending {
        Ending::Returned(answer) => answer.is_none(),
        Ending::Raised(failure) => failure.message.contains("NotImplementedError"),
        _ => false,
    };
    let mut trials = evidence.trials.iter();
    if trials
        .clone()
        .all(|trial| trial.expanded.is_empty() && is_stub(trial))
    {
        return Some(UNTOUCHED.finding(format!("{function} is not written yet")));
    }
    // Through an adapter, a search may read the graph and never ask for successors.
    let stays = !matches!(ending, Ending::Raised(_))
        && trials.all(|trial| trial.order().count() < 2)
        && !evidence.finds_paths();
    let message = format!("{function} never gets beyond the start: on {graph}, it {ending}");
    stays.then(|| NO_SEARCH.finding(message).for_review())
}

pub(super) fn mistakes<'a>(evidence: &Evidence<'a>) -> Vec<Mistake<'a>> {
    let failure = |(failure, kind)| {
        evidence.mistake(kind, None, |fault, case| {
            fault == failure && case == Case::Ordinary
        })
    };
    let ties = "cannot break a tie on its frontier; put a counter before the node";
    let general = chain!(
        FAILURES.map(failure),
        [evidence.named(TIES_CRASH, ties, &[Fault::CannotCompare])],
        of_order(evidence),
        [of_memory(evidence)],
        of_form(evidence),
    );
    let mut mistakes = general.flatten().collect_vec();
    // A search that builds its paths wrongly gives some that are legal by luck, and too long.
    if mistakes
        .iter()
        .any(|mistake| mistake.fault == Fault::Illegal)
    {
        mistakes.retain(|mistake| ![CHEAPER_PATH_IGNORED, PATH_NOT_BEST].contains(&mistake.kind));
    }
    mistakes.extend(of_finer_points(evidence, &mistakes));
    mistakes.extend(of_rare_cases(evidence, &mistakes));
    mistakes
}

/// What only some courses ask for, of a search that is otherwise in order.
fn of_finer_points<'a>(evidence: &Evidence<'a>, general: &[Mistake]) -> Option<Mistake<'a>> {
    let misled = [
        Fault::MissesBetter,
        Fault::DropsBetter,
        Fault::NotDepthFirst,
    ];
    if general
        .iter()
        .any(|mistake| misled.contains(&mistake.fault))
    {
        return None;
    }
    let closed = "never expands a state again, as it must where h is not consistent";
    let pushed = "marks a state when it pushes it, so its order is not truly depth first";
    let kind = match evidence.rules.true_depth_first {
        Some(true) => Some(NOT_TRUE_DEPTH_FIRST),
        Some(false) => None,
        None => Some(MARKS_ON_PUSH),
    };
    (evidence.named(NEVER_REOPENS, closed, &[Fault::KeepsClosed]))
        .or_else(|| evidence.named(kind?, pushed, &[Fault::MarksOnPush]))
}

/// What comes of sorting the frontier wrongly, or of stopping at the wrong time.
fn of_order<'a>(evidence: &Evidence<'a>) -> Vec<Option<Mistake<'a>>> {
    let algorithm = evidence.rules.algorithm;
    let is_wasteful = evidence
        .trials
        .iter()
        .any(|trial| strays_far(trial, algorithm));
    let waste: &[Fault] = if is_wasteful { &[Fault::Strays] } else { &[] };
    let Some((key, keeps)) = order::recognise(algorithm, evidence.trials) else {
        let mistake = not_best(evidence)
            .or_else(|| evidence.unnamed(WRONG_ALGORITHM, &[Fault::NotDepthFirst]))
            .or_else(|| evidence.unnamed(TOO_MANY_EXPANSIONS, waste));
        return vec![mistake];
    };
    let (kind, cause) = name(key, algorithm);
    let waste = evidence.named(kind, cause, waste);
    match kind {
        // These still find the best path, so a worse one has a cause of its own.
        TOO_MANY_EXPANSIONS | H_LEFT_OUT => chain([waste], of_stopping(evidence, keeps)).collect(),
        _ => {
            let misled = [
                Fault::MissesBetter,
                Fault::DropsBetter,
                Fault::NotDepthFirst,
            ];
            vec![evidence.named(kind, cause, &misled).or(waste)]
        }
    }
}

/// What is wrong with a search that goes by `key`, if it wastes work or gives a worse path.
#[rustfmt::skip]
fn name(key: Key, algorithm: Algorithm) -> (Kind, &'static str) {
    match (key, algorithm.heeds_costs()) {
        _ if key == order::keys(algorithm)[0] => (TOO_MANY_EXPANSIONS, "does not stop at a goal"),
        (Key::Moves, false) => (WRONG_ALGORITHM, "is a breadth-first search"),
        (Key::Age | Key::LatestAge, _) => (WRONG_ALGORITHM, "is a depth-first search"),
        (Key::G | Key::GAndH, false) => (WRONG_ALGORITHM, "is a uniform-cost search"),
        (Key::G | Key::GAndH, true) => (H_LEFT_OUT, "leaves h out, as uniform-cost search does"),
        (Key::H, _) => (G_LEFT_OUT, "goes by h alone, so it is a greedy search"),
        (Key::Moves | Key::MovesAndH, _) => (COSTS_IGNORED, "counts moves, not their costs"),
        (Key::LastCostAndH, _) => (G_NOT_ADDED_UP, "goes by the last move's cost, not the path's"),
        (Key::GAndEveryH, _) => (H_ADDED_UP, "adds up h along the path, as if it were a cost"),
        (Key::GAndParentsH, _) => (H_OF_PARENT, "takes h of the parent, not of the new state"),
    }
}

/// Why a search that expands in the right order gives a worse path than the best.
fn of_stopping<'a>(evidence: &Evidence<'a>, keeps: Keeps) -> [Option<Mistake<'a>>; 2] {
    let is_early =
        evidence.rules.algorithm.heeds_costs() && evidence.trials.iter().all(order::stops_on_sight);
    let early = evidence.named(
        GOAL_TESTED_EARLY,
        "tests for the goal when it generates a state, not when it takes it off the frontier",
        &[Fault::MissesBetter],
    );
    let ignored = evidence.named(
        CHEAPER_PATH_IGNORED,
        "finds two ways to a state, and keeps the worse",
        &[Fault::DropsBetter],
    );
    match (is_early, keeps) {
        (true, Keeps::First) => [early, ignored],
        (true, Keeps::Best) => [early.or(ignored), None],
        (false, Keeps::Best) if early.is_some() => [not_best(evidence), None],
        (false, _) => [ignored.or_else(|| not_best(evidence)), None],
    }
}

fn not_best<'a>(evidence: &Evidence<'a>) -> Option<Mistake<'a>> {
    let faults = [Fault::MissesBetter, Fault::DropsBetter];
    let mut mistake = evidence.unnamed(PATH_NOT_BEST, &faults)?;
    // Any search at all finds the best path on about three of these graphs in four.
    mistake.share *= 4.0;
    Some(mistake)
}

/// What comes of forgetting which states have been expanded.
fn of_memory<'a>(evidence: &Evidence<'a>) -> Option<Mistake<'a>> {
    let trials = evidence.trials;
    let runaway = trials
        .iter()
        .find(|trial| trial.ending == Ending::RanAway)?;
    // On the first graph, which is a plain row of states, a closed set would not have helped.
    if runaway.graph == trials[0].graph {
        return evidence.unnamed(ENDLESS_LOOP, &[Fault::RunsAway]);
    }
    let cycle = evidence.rules.conform(samples::cycle());
    // Where every graph has a goal, it may get out of the cycle, but only after going round it.
    let goes_round = |trial: &&Trial| trial.ending == Ending::RanAway || trial.repeated().is_some();
    if let Some(trial) = trials
        .iter()
        .filter(|trial| trial.graph.is_like(&cycle))
        .find(goes_round)
    {
        let cause = "keeps no closed set of the states that it has expanded";
        let fault = if trial.ending == Ending::RanAway {
            Fault::RunsAway
        } else {
            Fault::Repeats
        };
        return evidence.named(NO_CLOSED_SET, cause, &[fault]);
    }
    let cause = "needs a closed set that keeps out every repeat, or large graphs take for ever";
    let repeats = evidence.named(REPEATS_STATES, cause, &[Fault::Repeats]);
    repeats.or_else(|| evidence.named(REPEATS_STATES, cause, &[Fault::RunsAway]))
}

fn of_form<'a>(evidence: &Evidence<'a>) -> [Option<Mistake<'a>>; 4] {
    #[rustfmt::skip]
    let slips = [
        (PathMistake::Extras, PATH_WITH_EXTRAS, "gives more than the path"),
        (PathMistake::Reversed, PATH_REVERSED, "gives the path backwards"),
        (PathMistake::WithoutStart, PATH_WITHOUT_START, "leaves out the start of the path"),
        (PathMistake::WithoutGoal, PATH_WITHOUT_GOAL, "leaves out the end of the path"),
    ];
    slips.map(|(slip, kind, cause)| evidence.named(kind, cause, &[Fault::PathMistake(slip)]))
}

/// Failures in one rare case, which none of the `general` mistakes accounts for.
fn of_rare_cases<'a>(evidence: &Evidence<'a>, general: &[Mistake]) -> Vec<Mistake<'a>> {
    let is_explained = |fault, case| {
        general.iter().any(|mistake| match (fault, case) {
            _ if mistake.fault == fault => true,
            (Fault::NotNone, _) => matches!(mistake.fault, Fault::NotAPath | Fault::Illegal),
            (_, Case::StartIsGoal) => mistake.kind == GOAL_TESTED_EARLY,
            _ => false,
        })
    };
    #[rustfmt::skip]
    let cases = [
        (Case::NoPath, NO_PATH_NOT_NONE, "does not give None when there is no path"),
        (Case::StartIsGoal, START_IS_GOAL, "goes wrong when the start is a goal"),
        (Case::FalsyState, FALSY_STATE, "takes the state 0 for no state; test with `is None`"),
    ];
    let mistake = |(rare, kind, cause)| {
        evidence.mistake(kind, Some(cause), |fault, case| {
            let fails =
                fault == Fault::NotNone || FAILURES.iter().any(|failure| failure.0 == fault);
            case == rare && fails && !is_explained(fault, case)
        })
    };
    cases.into_iter().filter_map(mistake).collect()
}
