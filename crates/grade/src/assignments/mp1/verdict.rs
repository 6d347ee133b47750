//! From the attempts at all the boards to the findings, with each cause charged once.

use itertools::{Itertools, chain};

use super::attempt::{Attempt, is_limit};
use super::boards::Role;
use super::counts;
use super::heuristic::{check_blind, check_weak, doubt, works};
use super::kinds::*;
use super::lengths::check_lengths;
use crate::finding::{Finding, counted};

pub(super) fn findings(attempts: Vec<Attempt>) -> Vec<Finding> {
    let (already_solved, mut attempts): (Vec<_>, Vec<_>) = attempts
        .into_iter()
        .partition(|attempt| attempt.case.role == Role::Solved);
    if let Some(finding) = check_climbing(&attempts) {
        return vec![finding];
    }
    // A table can hold the boards that never change, and by luck one or two that are drawn.
    let drawn = attempts.iter().filter(|attempt| attempt.case.is_drawn());
    if 2 * works(&attempts).count() <= drawn.count()
        && !works(&attempts).any(|work| work.is_a_search())
    {
        return Vec::from_iter(nothing_solved(&attempts));
    }

    let lengths = check_lengths(&attempts);
    // Its work says little about the heuristic of a search that isn't A*.
    let is_astar = lengths
        .as_ref()
        .is_none_or(|finding| finding.kind == SKELETON_PATH || finding.share < 1.0);
    let heuristic = check_blind(&attempts).or_else(|| check_weak(&attempts));
    let heuristic = heuristic.filter(|_| is_astar);
    let is_named = heuristic.is_some() || !is_astar;
    if is_named {
        // That it also runs out of time or memory is the same mistake.
        attempts.retain(|attempt| !attempt.failure().is_some_and(is_limit));
    }
    let lengths = lengths.filter(|finding| heuristic.is_none() || finding.kind == SKELETON_PATH);

    let mut findings = board_by_board(&attempts);
    // Boards that are lost already can't be lost again.
    let solved = attempts
        .iter()
        .filter(|attempt| attempt.solution.is_some())
        .count();
    let solved = solved as f64 / attempts.len() as f64;
    let on_solved = |finding: Finding| {
        let share = finding.share * solved;
        finding.in_part(share)
    };
    findings.extend(chain(heuristic, lengths).map(on_solved));
    if let Some(doubt) = doubt(&attempts).filter(|_| !is_named) {
        let message = format!("the heuristic may not be Manhattan distance: {doubt}");
        findings.push(HEURISTIC_UNCLEAR.finding(message).for_review());
    }
    if let Some(made_up) = counts::check_made_up(&attempts) {
        match findings
            .iter_mut()
            .find(|finding| finding.kind == COUNT_IMPOSSIBLE)
        {
            Some(finding) => (finding.share, finding.needs_review) = (solved, true),
            None => findings.push(on_solved(made_up)),
        }
    }
    let explain_counts = [
        COUNT_MISSING,
        COUNT_IMPOSSIBLE,
        NO_HEURISTIC,
        NOT_MANHATTAN,
        GREEDY_SEARCH,
    ];
    if !findings
        .iter()
        .any(|finding| explain_counts.contains(&finding.kind))
    {
        findings.extend(counts::explain(&attempts));
    }
    let edge_case = already_solved
        .first()
        .and_then(|attempt| check_already_solved(attempt, &findings));
    chain(findings, edge_case).collect()
}

/// A program that solves just the boards with the fewest uphill moves can solve few of all boards.
fn check_climbing(attempts: &[Attempt]) -> Option<Finding> {
    let (solved, failed): (Vec<_>, Vec<_>) = attempts
        .iter()
        .partition(|attempt| attempt.solution.is_some());
    let most = solved.iter().map(|attempt| attempt.case.uphill).max()?;
    let is_climbing = failed.len() > 1
        && failed.iter().all(|attempt| attempt.case.uphill > most)
        && solved.iter().any(|attempt| attempt.case.is_drawn());
    let first = failed.first().filter(|_| is_climbing)?.failure()?;
    let mut finding = HILL_CLIMBING.finding(format!(
        "it climbs hills, and is not A*: it fails on each board that needs {} away from the goal, \
         as most boards do; {}",
        counted(most + 1, "move"),
        first.message
    ));
    finding.needs_review = most > 0 || first.kind != NO_SOLUTION;
    Some(finding)
}

/// The first failure, at its whole cost.
fn nothing_solved(attempts: &[Attempt]) -> Option<Finding> {
    let mut failure = attempts.iter().find_map(Attempt::failure)?.clone();
    if attempts.iter().any(|attempt| attempt.solution.is_some()) {
        failure.message += "; it is not seen to search any of the boards that are drawn at random";
        failure = failure.for_review();
    }
    // A search that goes wrong on every board earns a little. Printing a path without one doesn't.
    let path = attempts[0].case.shortest() + 1;
    if matches!(failure.kind, WRONG_ENDS | ILLEGAL_MOVE)
        && attempts.iter().all(|attempt| attempt.held.len() <= path)
    {
        let message = format!("no search is seen, and {}", failure.message);
        failure = NO_SOLUTION.finding(message).for_review();
    }
    Some(failure)
}

/// Each kind of finding once, with its first example, for the share of boards that it spoils.
fn board_by_board(attempts: &[Attempt]) -> Vec<Finding> {
    let all = || attempts.iter().flat_map(|attempt| &attempt.findings);
    let merged = all().unique_by(|finding| finding.kind).map(|first| {
        let shares = all()
            .filter(|finding| finding.kind == first.kind)
            .map(|finding| finding.share)
            .collect_vec();
        let mut finding = first.clone();
        if shares.len() < attempts.len() {
            finding.message += &format!("; on {} of {} boards", shares.len(), attempts.len());
        }
        finding.needs_review |= is_limit(first);
        finding.in_part(shares.iter().sum::<f64>() / attempts.len() as f64)
    });
    merged.collect()
}

/// This edge case is priced by itself, unless it fails just as other boards do.
fn check_already_solved(attempt: &Attempt, others: &[Finding]) -> Option<Finding> {
    let cause = match (attempt.solution, attempt.failure()) {
        (Some(solution), _) if solution.length > 0 => {
            format!(
                "for {} it makes {} moves",
                attempt.case.board(),
                solution.length
            )
        }
        (_, Some(failure)) if others.iter().all(|finding| finding.kind != failure.kind) => {
            failure.message.clone()
        }
        _ => return None,
    };
    Some(SOLVED_BOARD.finding(format!("a solved board is not handled: {cause}")))
}
