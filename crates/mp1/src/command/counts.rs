//! `--counts`: one board under every convention.

use std::io::Write;

use itertools::Itertools;
use plain_text::{Align, Table};
use search_core::Verdict;
use serde_json::json;
use sliding_tile::Board;
use solver_cli::{Exit, Result, Status, write_json};

use super::args::Cli;
use super::report::{answer, as_json};
use crate::{Answer, Attempt, Convention, Quirks};

pub(crate) fn run(cli: &Cli, start: &Board, out: &mut impl Write) -> Result<Exit> {
    let attempt = |convention| {
        (
            convention,
            crate::solve(start, convention, cli.limits(start)),
        )
    };
    let attempts = Convention::all().map(attempt).collect_vec();
    // The first failure, if there is one, speaks for them all.
    let failed = attempts
        .iter()
        .find(|(_, attempt)| attempt.solution().is_none());
    let (convention, decisive) = failed.unwrap_or(&attempts[0]);
    let goal = crate::goal(start);
    if cli.json {
        let status = Status::of(decisive).name();
        let rows = attempts
            .iter()
            .map(|(convention, attempt)| as_json(*convention, attempt));
        write_json(
            out,
            &json!({ "status": status, "goal": goal.to_string(), "counts": rows.collect_vec() }),
        )?;
    } else if *decisive != Verdict::Unsolvable {
        writeln!(out, "{}", as_table(&attempts))?;
        writeln!(
            out,
            "The goal is the assignment's, {goal}, with the blank first."
        )?;
        writeln!(
            out,
            "For any other, use `slide solve FILE --goal GOAL -a astar --counts`."
        )?;
    }
    answer(start, *convention, decisive).map(|_| Exit::Done)
}

fn as_table(attempts: &[(Convention, Attempt)]) -> Table {
    let mut table = Table::new([
        ("convention", Align::Left),
        ("length", Align::Right),
        ("visited", Align::Right),
        ("", Align::Left),
    ]);
    let lengths = attempts
        .iter()
        .filter_map(|(_, attempt)| attempt.solution())
        .map(|answer| answer.moves.len());
    let shortest = lengths.min();
    for (convention, attempt) in attempts {
        let name = match *convention {
            Convention::Skeleton(Quirks::HANDOUT) => format!("{convention} (handout)"),
            _ => convention.to_string(),
        };
        match attempt {
            Verdict::Solved(Answer { moves, visited, .. }) => {
                let remark = if Some(moves.len()) > shortest {
                    "not shortest"
                } else {
                    ""
                };
                table.row([
                    name,
                    moves.len().to_string(),
                    visited.to_string(),
                    remark.into(),
                ]);
            }
            Verdict::Stopped(stop) => table.row([name, "-".into(), "-".into(), stop.to_string()]),
            Verdict::Unsolvable => unreachable!("an unsolvable board gets no table"),
        }
    }
    table
}
