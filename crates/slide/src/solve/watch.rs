//! `--trace` and `--html`: one board's search, as a table or a page.

use pattern_db::{Solver, Verdict};
use replay::Scene;
use search_core::StopReason;
use solver_cli::{Error, Output, Result, Watch, WatchArgs};

use super::exercise::notation;
use super::found::Found;
use super::jobs::{Job, Jobs, Task};
use super::textbook::Textbook;
use crate::notation::{boards_along, stopped};

/// The input's one entry, for a flag that `needs` it so.
pub(super) fn only_job(jobs: &Jobs, needs: &str) -> Result<Option<Job>> {
    let next = || jobs.take(|| false).map(|(_, job)| job);
    match (next(), next()) {
        (_, Some(Job { line, .. })) => Err(Error::bad_input(format!(
            "{needs} one board, but line {line} has a second entry; \
             give one with --board, or put `Goal:` before a goal"
        ))),
        (job, None) => Ok(job),
    }
}

/// Solves a board and shows the search. A `rescuer` finishes one that meets its state limit.
pub(super) fn solve(
    task: &Task,
    textbook: &Textbook,
    rescuer: Option<Solver>,
    args: &WatchArgs,
    out: &mut Output,
) -> Result<Found> {
    let mut watch = begin(task, &textbook.title(), args);
    watch.replay.fact("Convention", &textbook.rules);
    let mut found = textbook.solve(task, Some(&mut watch), |_, _| {});
    let is_full = (found.verdict.stop()).is_some_and(|stop| stop.reason == StopReason::StateLimit);
    if let Some(solver) = rescuer.filter(|_| is_full) {
        watch.tell("this board is too hard for A*, so only its first steps are shown; the result and its counts are from pattern tables");
        found = solver.solve(&task.board, &task.goal).into();
        add_solution(&mut watch, task, &found);
    }
    watch.show(None, out)?;
    Ok(found)
}

/// Shows what the pattern tables or the quick search found. Neither has steps to watch.
pub(super) fn show_solution(
    task: &Task,
    found: &Found,
    is_quick: bool,
    args: &WatchArgs,
    out: &mut Output,
) -> Result<()> {
    let algorithm = match (is_quick, found.quality) {
        (false, _) => "IDA* with pattern tables",
        (_, Some(quality)) if !quality.is_shortest => {
            "the quick search, whose solution may not be shortest"
        }
        _ => "the quick search",
    };
    let mut watch = begin(task, algorithm, args);
    add_solution(&mut watch, task, found);
    let limit = found.verdict.stop().map(|stop| Error::limit(stopped(stop)));
    watch.show(limit.as_ref(), out)
}

fn begin<'a>(task: &'a Task, algorithm: &str, args: &'a WatchArgs) -> Watch<'a> {
    let Task { board, goal, .. } = task;
    let scene = Scene::tiles(board.columns(), board.tiles(), goal.tiles());
    let mut watch = Watch::new(args, "Sliding puzzle", scene);
    watch.replay.fact("Goal", &task.named_goal);
    watch.replay.fact("Algorithm", algorithm);
    if let Err(reason) = board.check_solvable(goal) {
        watch.replay.unsolvable(reason);
    }
    watch
}

fn add_solution(watch: &mut Watch, task: &Task, found: &Found) {
    if let Verdict::Solved(moves) = &found.verdict {
        let boards = boards_along(&task.board, moves).skip(1);
        let steps = Vec::from_iter(moves.iter().copied().zip(boards));
        (watch.replay).solved(moves.len() as u32, steps.into_iter(), &notation());
    }
}
