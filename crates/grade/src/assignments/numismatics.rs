//! Numismatics: calls `max_coin_collection` on many worlds, and accepts any legal, best path.

mod credit;
mod flight;
mod kinds;
mod solution;
mod worlds;

use std::time::Duration;

use solver_cli::Result;

use self::kinds::*;
use self::solution::Solution;
use self::worlds::World;
use super::definition::{Assignment, BuiltIn, Key, Review, Task};
use crate::finding::{self, Finding};
use crate::intake::{Layout, Snapshot, Wanted};
use crate::sandbox::{Program, Sandbox};

const PROGRAM: &str = "numismatics.py";

pub(super) const BUILT_IN: BuiltIn = BuiltIn {
    about: "Mark Numismatics: call max_coin_collection on edge cases and seeded worlds",
    example: "grade numismatics my_solution.py",
    kinds: &[KINDS],
    assignment,
};

fn assignment() -> Assignment {
    Assignment {
        name: "numismatics",
        title: "Numismatics".to_owned(),
        tasks: vec![Task::new("numismatics", "Numismatics", 10.0, PROGRAM)],
        layout: Layout {
            files: vec![Wanted::new(PROGRAM, &["max_coin_collection"])],
        },
        time_limit: Duration::from_secs(10),
        commands: Vec::new(),
        answers: None,
        key: Box::new(|_, seed| Ok(Box::new(Numismatics(worlds::draw(seed))))),
    }
}

struct Numismatics(Vec<World>);

impl Key for Numismatics {
    fn review(&self, files: &Snapshot, sandbox: &Sandbox) -> Result<Review> {
        let findings = match files.file(PROGRAM) {
            Ok(path) => self.examine(Program::new(files, path, sandbox))?,
            Err(mut absence) => {
                if absence.kind == finding::MISSING_FILE {
                    absence.message += ", and no other file defines max_coin_collection";
                }
                vec![absence]
            }
        };
        Ok(Review {
            tasks: vec![findings],
            ..Review::default()
        })
    }
}

impl Numismatics {
    fn examine(&self, program: Program) -> Result<Vec<Finding>> {
        let (solution, readings) = Solution::survey(program, &self.0)?;
        let mut findings = Vec::new();
        for (at, mut finding) in credit::price(&self.0, &readings) {
            let shown = if finding.kind == GREEDY {
                NOT_OPTIMAL
            } else {
                finding.kind
            };
            finding.message = solution
                .shrink(&self.0[at], shown)?
                .unwrap_or(finding.message);
            if finding.kind == GREEDY {
                finding
                    .message
                    .insert_str(0, "it always goes for the next coin in reach, so ");
            }
            findings.push(finding);
        }
        if findings.is_empty() {
            return check_edge_cases(&solution);
        }
        Ok(findings)
    }
}

/// Cases that the assignment's text leaves open, each priced by itself. A solution that is wrong
/// elsewhere needn't hear that it is wrong here too.
fn check_edge_cases(solution: &Solution) -> Result<Vec<Finding>> {
    let below_zero = vec![
        World::new(&[0, -1], 0),
        World::new(&[0, 2, 0, -1, -2, -3], 1),
    ];
    let mut findings = Vec::new();
    for (kind, subject, worlds) in [
        (EMPTY_WORLD, "an empty world is", vec![World::new(&[], 0)]),
        (NEGATIVE_HEIGHTS, "heights below 0 are", below_zero),
    ] {
        let mistakes = solution.mistakes(&worlds)?;
        findings.extend(mistakes.first().map(|(_, mistake)| {
            kind.finding(format!("{subject} not handled: {}", mistake.message))
        }));
    }
    Ok(findings)
}
