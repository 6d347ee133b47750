//! The result: in the course's format, or as JSON.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;
use sliding_tile::{Board, Puzzle, PuzzleError};
use solver_cli::{Exit, Result, Status, Watch, write_json};

use super::args::Cli;
use crate::Outcome;

pub(crate) fn write(
    out: &mut impl Write,
    cli: &Cli,
    puzzle: &Puzzle,
    outcome: &Outcome,
) -> io::Result<()> {
    if !cli.json {
        return css324::write_report(out, outcome, css324::visited(outcome), |state| {
            as_tuple(&puzzle.board(state))
        });
    }
    let mut object = css324::json(outcome, css324::visited(outcome), |state| {
        json!(puzzle.board(state).tiles())
    });
    if let Some(solution) = outcome.solution() {
        let letters = solution.actions.iter().map(|step| step.letter());
        object["moves"] = String::from_iter(letters).into();
    }
    write_json(out, &object)
}

/// Ends the command for a board that cannot reach the goal, which takes no search to tell.
pub(crate) fn unsolvable(
    out: &mut impl Write,
    cli: &Cli,
    mut watch: Watch,
    reason: PuzzleError,
) -> Result<Exit> {
    let goal = crate::goal();
    let status = Status::Unsolvable;
    let error = status.error(format!("the board cannot reach the goal {goal}: {reason}"));
    watch.replay.unsolvable(reason);
    watch.show(Some(&error), out)?;
    match cli.json {
        true => write_json(out, &json!({ "status": status.name(), "visited": 0 }))?,
        false => writeln!(out, "No solutions found")?,
    }
    Err(error)
}

/// The course's state, `(tiles, blank_row, blank_column)`, as Python prints it.
fn as_tuple(board: &Board) -> String {
    let (row, column) = (board.blank() / 3, board.blank() % 3);
    format!("(({}), {row}, {column})", board.tiles().iter().format(", "))
}
