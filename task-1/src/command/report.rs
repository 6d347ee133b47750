//! The result: in the course's format or as JSON, and with `--explain` in words too.

use std::io::{self, Write};

use course::Rules;
use itertools::{Itertools, izip};
use plain_text::counted;
use search_core::{Outcome, Solution};
use serde_json::json;
use solver_cli::write_json;

use super::args::Cli;
use crate::{Action, Puzzle};

pub(crate) fn write(
    out: &mut impl Write,
    cli: &Cli,
    puzzle: &Puzzle,
    rules: Option<&Rules>,
    outcome: &Outcome<Vec<u32>, Action, u64>,
    visited: u64,
) -> io::Result<()> {
    let explained = outcome.solution().filter(|_| cli.explain);
    let steps = explained.map(|solution| in_words(puzzle, solution));
    if cli.json {
        let mut object = css324::json(outcome, visited, |jugs| json!(jugs));
        if let (Some(rules), Some(object)) = (rules, object.as_object_mut()) {
            object.remove("lower_bound");
            object.extend(
                [
                    ("algorithm", json!(rules.algorithm.to_string())),
                    ("convention", json!(rules.convention.to_string())),
                    ("generated", json!(outcome.counters.generated)),
                    ("largest_frontier", json!(outcome.counters.peak_frontier)),
                ]
                .map(|(key, value)| (key.to_owned(), value)),
            );
        }
        if let Some(steps) = steps {
            object["steps"] = json!(steps);
        }
        return write_json(out, &object);
    }
    css324::write_report(out, outcome, visited, |jugs| as_tuple(jugs))?;
    if let Some(steps) = steps {
        writeln!(out)?;
        if steps.is_empty() {
            writeln!(out, "The jugs start at the goal.")?;
        }
        for (number, step) in (1..).zip(steps) {
            writeln!(out, "{number}. {step}")?;
        }
    }
    Ok(())
}

/// As Python prints a tuple.
fn as_tuple(jugs: &[u32]) -> String {
    match jugs {
        [only] => format!("({only},)"),
        _ => format!("({})", jugs.iter().format(", ")),
    }
}

fn in_words(puzzle: &Puzzle, solution: &Solution<Vec<u32>, Action, u64>) -> Vec<String> {
    let capacities = puzzle.capacities();
    let name = |jug: usize| match capacities.iter().all_unique() {
        true => format!("the {}-litre jug", capacities[jug]),
        false => format!("jug {}", jug + 1),
    };
    let steps = izip!(&solution.actions, &solution.states, &solution.states[1..]);
    let sentences = steps.map(|(&action, before, after)| {
        let moved = |jug: usize| counted(before[jug].abs_diff(after[jug]), "litre");
        let deed = match action {
            Action::Pour { from, to } => {
                format!("Pour {} from {} into {}", moved(to), name(from), name(to))
            }
            Action::Fill(jug) => format!("Fill {} with {} from the tap", name(jug), moved(jug)),
            Action::Empty(jug) => format!("Empty {} out of {}", moved(jug), name(jug)),
        };
        format!("{deed}: {}", as_tuple(after))
    });
    sentences.collect()
}
