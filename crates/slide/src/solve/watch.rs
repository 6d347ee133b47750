//! `--trace` and `--html`: one board's search, as a table or a page.

use course::Rules;
use pattern_db::{Answer, Solver, Verdict};
use replay::{Notation, Ranking, Replay, ReplayArgs, Scene};
use search_core::StopReason;
use sliding_tile::{Board, Move};
use solver_cli::{Error, Output, Result};

use super::jobs::{Job, Jobs, Task};
use super::report::{Found, stopped};
use super::textbook::Textbook;
use crate::notation::boards_along;

/// The input's one entry.
pub(super) fn only_job(jobs: &Jobs) -> Result<Option<Job>> {
    let next = || jobs.take(|| false).map(|(_, job)| job);
    match (next(), next()) {
        (_, Some(Job { line, .. })) => Err(Error::bad_input(format!(
            "--trace and --html show one board, but line {line} has a second entry; \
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
    args: &ReplayArgs,
    out: &mut Output,
) -> Result<Answer> {
    let Task { board, goal, .. } = task;
    let mut replay = replay(task, &textbook.title(), args);
    if args.wants_page() {
        replay.fact("Convention", textbook.convention());
    }
    let ranking = textbook.rules.as_ref().map_or(Ranking::Sum, Rules::ranking);
    let notation = notation().ranked_by(ranking);
    let mut answer = textbook.run_any(task, &mut |search| replay.run_any(search, &notation));
    if let (
        Verdict::Stopped {
            reason: StopReason::StateLimit,
            ..
        },
        Some(solver),
    ) = (&answer.verdict, rescuer)
    {
        replay.tell("this board is too hard for A*, so only its first steps are shown; the result and its counts are from pattern tables");
        answer = solver.solve(board, goal);
        add_solution(&mut replay, board, &answer);
    }
    replay.show(out)?;
    Ok(answer)
}

/// Shows what the pattern tables or the quick search found. Neither has steps to watch.
pub(super) fn show_solution(
    found: &Found,
    is_quick: bool,
    args: &ReplayArgs,
    out: &mut Output,
) -> Result<()> {
    let algorithm = match (is_quick, found.quality) {
        (false, _) => "IDA* with pattern tables",
        (_, Some(it)) if !it.is_shortest => "the quick search, whose solution may not be shortest",
        _ => "the quick search",
    };
    let mut replay = replay(&found.task, algorithm, args);
    add_solution(&mut replay, &found.task.board, &found.answer);
    if let Verdict::Stopped {
        reason,
        lower_bound,
    } = found.answer.verdict
    {
        replay.ends_with(&Error::limit(stopped(reason, lower_bound)));
    }
    replay.show(out)
}

fn replay<'a>(task: &'a Task, algorithm: &str, args: &'a ReplayArgs) -> Replay<'a> {
    let Task { board, goal, .. } = task;
    let scene = Scene::tiles(board.columns(), board.tiles(), goal.tiles());
    let mut replay = Replay::new(args, "Sliding puzzle", scene);
    replay.fact("Goal", &task.named_goal);
    replay.fact("Algorithm", algorithm);
    if let Err(reason) = board.check_solvable(goal) {
        replay.unsolvable(reason);
    }
    replay
}

fn notation() -> Notation<'static, Board, Move, u32> {
    let tiles = |board: &Board| board.tiles().iter().map(|&tile| tile.into()).collect();
    Notation::new(tiles, |step: Move| step.to_string())
}

fn add_solution(replay: &mut Replay<'_>, start: &Board, answer: &Answer) {
    if let Verdict::Solved(moves) = &answer.verdict {
        let boards = boards_along(start, moves).skip(1);
        let steps = Vec::from_iter(moves.iter().copied().zip(boards));
        replay.solved(moves.len() as u32, steps.into_iter(), &notation());
    }
}
