//! Runs a program on the boards, in as few processes and with as little waiting as will do.

use itertools::Itertools;
use plain_text::excerpt;
use serde::Serialize;
use solver_cli::Result;

use super::attempt::{Attempt, is_limit};
use super::boards::{Case, Role};
use super::heuristic::{MOST_HELD, check_blind};
use super::kinds::{INPUT_NAME, NO_SOLUTION};
use crate::finding::{self, Finding};
use crate::sandbox::{Job, Program, Value};

const INPUT: &str = "mp1input.txt";
/// What the job prints after each board.
const END_OF_BOARD: &str = "\0end of board\0";
/// Seconds for each board, once the program has run into a limit. The skeleton needs a tenth.
const PATIENCE: f64 = 2.0;

/// How the board is handed over. It is in `mp1input.txt` as well, and in any board handed in.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Way {
    File,
    /// Under whichever path the program opens.
    Path,
    Argument,
    /// Typed: the file's name, the board's three rows, or the board on one line.
    Name,
    Rows,
    Line,
}

/// An attempt at each board that counts, and a finding if the board had to go another way.
pub(super) fn attempt_all<'a>(
    program: Program,
    cases: &'a [Case],
) -> Result<(Vec<Attempt<'a>>, Option<Finding>)> {
    let mut way = Way::File;
    let mut attempts = run(program, &cases.iter().collect_vec(), way, false)?;
    let is_garbled = |attempt: &Attempt| {
        attempt
            .failure()
            .is_some_and(|failure| failure.kind == finding::SYNTAX_ERROR)
    };
    if attempts
        .iter()
        .all(|attempt| attempt.source.is_none() && !is_stopped(attempt) && !is_garbled(attempt))
    {
        way = find_way(program, cases)?;
        if way != Way::File {
            attempts.clear();
        }
    }
    loop {
        let mut rest = cases.iter().collect_vec();
        rest.retain(|case| {
            attempts
                .iter()
                .all(|attempt| attempt.case.board() != case.board())
        });
        // Deep boards would tell nothing more of it, and a time-out there has the same cause.
        if check_blind(&attempts).is_some() {
            rest.retain(|case| !case.is_deep());
            attempts.retain(|attempt| !attempt.case.is_deep());
        }
        // Boards only get harder, so after two stops in a row the others are lost too.
        if let Some(at) = attempts
            .windows(2)
            .position(|two| two.iter().all(is_stopped))
        {
            let stop = attempts[at].failure().cloned();
            let lost = rest.drain(..).filter(|case| case.role != Role::Solved);
            attempts.extend(lost.map(|case| Attempt::judge(case, "", stop.clone())));
        }
        if rest.is_empty() {
            let finding = check_way(way, &attempts);
            return Ok((attempts, finding));
        }
        let is_impatient = attempts.iter().any(is_stopped);
        attempts.extend(run(program, &rest, way, is_impatient)?);
    }
}

fn is_stopped(attempt: &Attempt) -> bool {
    let is_stop = |failure: &Finding| is_limit(failure) || failure.kind == finding::MISSING_MODULE;
    attempt.failure().is_some_and(is_stop)
}

/// For a program that reads no file: the first way that solves a board, or else that has it read.
fn find_way(program: Program, cases: &[Case]) -> Result<Way> {
    let unseen = cases
        .iter()
        .filter(|case| case.is_drawn())
        .take(1)
        .collect_vec();
    let mut read = None;
    for way in [Way::Path, Way::Argument, Way::Name, Way::Rows, Way::Line] {
        let attempt = run(program, &unseen, way, true)?.remove(0);
        if attempt.solution.is_some() {
            return Ok(way);
        }
        read = read.or(attempt.source.map(|_| way));
    }
    Ok(read.unwrap_or(Way::File))
}

fn check_way(way: Way, attempts: &[Attempt]) -> Option<Finding> {
    let instead = match way {
        Way::File | Way::Path => {
            let source = attempts.iter().find_map(|attempt| attempt.source.as_ref());
            format!(
                "opens {}",
                excerpt(source.filter(|&opened| opened != INPUT)?)
            )
        }
        Way::Argument => "takes the file's name from the command line".to_owned(),
        Way::Name | Way::Rows | Way::Line => "waits for typed input".to_owned(),
    };
    Some(INPUT_NAME.finding(format!(
        "it {instead}, where it should just read {INPUT} from the current folder; \
         the boards were given to it that way"
    )))
}

/// Attempts at the first case and at as many more as the job does: it stops after a slow one.
fn run<'a>(
    program: Program,
    cases: &[&'a Case],
    way: Way,
    is_impatient: bool,
) -> Result<Vec<Attempt<'a>>> {
    let patience = if is_impatient { PATIENCE } else { 0.0 };
    let trial = |case: &&Case| {
        let board = format!("{:#}\n", case.board());
        let most_held = if case.is_watched() { MOST_HELD } else { 0 };
        serde_json::json!({ "board": board, "way": way, "most_held": most_held, "patience": patience })
    };
    let run = program.run(&Job {
        script: include_str!("../../../python/jobs/mp1.py"),
        cases: cases.iter().map(trial).collect(),
        answers_due: cases.len(),
    })?;
    let mut sections = run.printed.split_inclusive(END_OF_BOARD);
    let mut attempts = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let subject = || format!("for {}, the program", case.board());
        let section = sections.next().unwrap_or_default();
        let printed = section.strip_suffix(END_OF_BOARD);
        match run.answers.get(index).map(Value::items) {
            None => {
                attempts.push(Attempt::judge(case, section, run.failure(|_| subject())));
                break;
            }
            Some(Some([Value::Other(source), Value::Other(held), ending]))
                if printed.is_some() || index == 0 =>
            {
                let failure = match ending {
                    Value::Other(word) if word == "slow" => {
                        Some(finding::TIME_LIMIT.finding(subject() + " does not finish in time"))
                    }
                    _ => ending.failure(subject),
                };
                let mut attempt = Attempt {
                    source: Some(source.clone()).filter(|opened| !opened.is_empty()),
                    held: held.split(' ').flat_map(str::parse).collect(),
                    ..Attempt::judge(case, printed.unwrap_or(section), failure)
                };
                if let Some([raised]) = ending.items()
                    && let Some(stop) = raised.failure(|| "a cell".to_owned())
                    && let [finding] = &mut attempt.findings[..]
                    && finding.kind == NO_SOLUTION
                {
                    finding.message += &format!("; {}", stop.message);
                }
                attempts.push(attempt);
            }
            _ if index == 0 => attempts.push(Attempt::judge(case, section, None)),
            // It wasn't run, or the boards before it filled the room for output.
            _ => break,
        }
    }
    Ok(attempts)
}
