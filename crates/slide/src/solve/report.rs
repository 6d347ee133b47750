//! What `slide solve` prints for each board, and how it ends.

use std::io::{self, Write};

use course::Rules;
use itertools::Itertools;
use pattern_db::{Answer, Verdict};
use search_core::StopReason;
use serde::Serialize;
use sliding_tile::{Board, Goal, Move};
use solver_cli::{Error, Exit, Result, counted, write_json};

use super::exercise::finds_shortest;
use super::jobs::{Jobs, Task};
use super::textbook::Textbook;
use crate::notation::{Notation, boards_along};

/// What was found, or why the entry is invalid.
type Finding = std::result::Result<Found, String>;

pub(super) struct Found {
    pub(super) task: Task,
    pub(super) answer: Answer,
    pub(super) quality: Option<Quality>,
}

/// What is proved of a solution from `--quick`.
#[derive(Clone, Copy)]
pub(super) struct Quality {
    pub(super) lower_bound: u32,
    pub(super) is_shortest: bool,
}

impl Found {
    pub(super) fn new(answer: Answer, task: Task) -> Self {
        Self {
            task,
            answer,
            quality: None,
        }
    }
}

pub(super) struct Style {
    pub(super) json: bool,
    pub(super) notation: Notation,
    pub(super) shows_counts: bool,
    /// Whether the input has just one entry.
    pub(super) is_alone: bool,
    pub(super) search: Option<Search>,
}

/// What is said of a search that is watched, or that follows a course's rules.
#[derive(Clone, Serialize)]
pub(super) struct Search {
    algorithm: String,
    /// Whether the algorithm always finds a shortest solution.
    optimal: bool,
    convention: Option<String>,
    #[serde(rename = "rules")]
    sentence: String,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    rules: Option<Rules>,
}

impl Search {
    pub(super) fn of(textbook: &Textbook) -> Self {
        Self {
            algorithm: textbook.algorithm.to_string(),
            convention: textbook.rules.as_ref().map(|it| it.convention.to_string()),
            sentence: textbook.convention(),
            optimal: textbook.rules.as_ref().is_none_or(finds_shortest),
            title: textbook.title(),
            rules: textbook.rules.clone(),
        }
    }
}

pub(super) struct Report {
    style: Style,
    /// The goal to name for an entry that is invalid.
    usual_goal: Goal,
    /// The goal that the text last announced.
    announced: Option<Goal>,
    printed: usize,
    invalid: usize,
    unsolvable: usize,
    not_found: usize,
    stopped: usize,
    last_stop: Option<StopReason>,
}

/// One line of `--json`.
#[derive(Default, Serialize)]
struct Record {
    line: usize,
    status: &'static str,
    goal: String,
    length: Option<usize>,
    moves: Option<String>,
    expanded: u64,
    generated: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<Option<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable_goals: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    search: Option<Search>,
}

impl Report {
    pub(super) fn new(style: Style, usual_goal: Goal) -> Self {
        Self {
            style,
            usual_goal,
            announced: None,
            printed: 0,
            invalid: 0,
            unsolvable: 0,
            not_found: 0,
            stopped: 0,
            last_stop: None,
        }
    }

    /// Prints the next board's result.
    pub(super) fn add(
        &mut self,
        line: usize,
        finding: &Finding,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.style.json {
            write_json(out, &self.record(line, finding))?;
        } else {
            self.write_text(line, finding, out)?;
        }
        self.printed += 1;
        match finding.as_ref().map(|found| &found.answer.verdict) {
            Ok(Verdict::Solved(_)) => {}
            Ok(Verdict::Unsolvable) => self.unsolvable += 1,
            Ok(Verdict::Stopped {
                reason: StopReason::Pruned,
                ..
            }) => self.not_found += 1,
            Ok(Verdict::Stopped { reason, .. }) => {
                self.stopped += 1;
                self.last_stop = Some(*reason);
            }
            Err(_) => self.invalid += 1,
        }
        Ok(())
    }

    fn record(&self, line: usize, finding: &Finding) -> Record {
        let mut record = Record {
            line,
            goal: self.usual_goal.to_string(),
            search: self.style.search.clone(),
            ..Record::default()
        };
        let Found {
            task,
            answer,
            quality,
        } = match finding {
            Ok(found) => found,
            Err(cause) => {
                record.status = "invalid";
                record.reason = Some(cause.to_string());
                return record;
            }
        };
        record.goal = task.named_goal.to_string();
        record.expanded = answer.expanded;
        record.generated = answer.generated;
        record.seconds = answer.search_time.as_secs_f64();
        match &answer.verdict {
            Verdict::Solved(moves) => {
                let notation = self.style.notation;
                let boards = || boards_along(&task.board, moves).map(|board| board.to_string());
                record.status = "solved";
                record.length = Some(moves.len());
                record.moves = Some(notation.spell(&task.board, moves));
                record.lower_bound = quality.map(|it| it.lower_bound);
                record.shortest = quality.map(|it| it.is_shortest.then_some(true));
                record.boards = (notation == Notation::Boards).then(|| boards().collect());
            }
            Verdict::Unsolvable => {
                record.status = "unsolvable";
                record.reason = Some(why_unsolvable(task));
                record.reachable_goals = Some(reachable_goals(&task.board));
            }
            Verdict::Stopped {
                reason: StopReason::Pruned,
                ..
            } => {
                record.status = "not-found";
                record.reason = Some(self.why_not_found());
            }
            Verdict::Stopped {
                reason,
                lower_bound,
            } => {
                record.status = "limit";
                record.reason = Some(reason.to_string());
                record.lower_bound = Some(*lower_bound);
            }
        }
        record
    }

    fn write_text(
        &mut self,
        line: usize,
        finding: &Finding,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let is_alone = self.style.is_alone;
        if is_alone && finding.is_err() {
            // The closing error says it all.
            return Ok(());
        }
        if let Some(search) = self.style.search.as_ref().filter(|_| self.printed == 0) {
            writeln!(
                out,
                "Algorithm: {}\nConvention: {}",
                search.title, search.sentence
            )?;
        }
        let goal = finding.as_ref().map(|found| &found.task.named_goal);
        let goal = goal.unwrap_or(self.announced.as_ref().unwrap_or(&self.usual_goal));
        if self.announced.as_ref() != Some(goal) {
            writeln!(out, "Goal: {goal}")?;
            self.announced = Some(goal.clone());
        }
        if !is_alone {
            write!(out, "Line {line}: ")?;
        }
        match finding {
            Ok(found) => self.write_answer(found, out),
            Err(cause) => writeln!(out, "Invalid: {cause}"),
        }
    }

    fn write_answer(&self, found: &Found, out: &mut impl Write) -> io::Result<()> {
        let Found { task, answer, .. } = found;
        match &answer.verdict {
            Verdict::Solved(moves) => {
                write_moves(&task.board, moves, found.quality, self.style.notation, out)?;
            }
            Verdict::Unsolvable => {
                writeln!(out, "Unsolvable: {}", why_unsolvable(task))?;
                let others = reachable_goals(&task.board);
                if !others.is_empty() {
                    let others = others.join(" or --goal ");
                    writeln!(out, "  It can be solved with --goal {others}")?;
                }
                return Ok(());
            }
            Verdict::Stopped {
                reason: StopReason::Pruned,
                ..
            } => writeln!(out, "Not found: {}", self.why_not_found())?,
            Verdict::Stopped {
                reason,
                lower_bound,
            } => writeln!(out, "Stopped: {}", stopped(*reason, *lower_bound))?,
        }
        if self.style.shows_counts {
            let (expanded, generated) = (answer.expanded, answer.generated);
            writeln!(out, "  Expanded: {expanded}, generated: {generated}")?;
        }
        Ok(())
    }

    /// Sums up what was not solved. Bad input outranks a limit, which outranks an unsolvable board.
    /// Once the output is closed, the boards that are left count for nothing.
    pub(super) fn conclude(self, jobs: &Jobs, is_closed: bool) -> Result<Exit> {
        let total = if is_closed {
            self.printed
        } else {
            jobs.count()
        };
        let untried = total - self.printed;
        let is_cut_short = !is_closed && jobs.total().is_none();
        let problems = [
            (self.invalid, "invalid"),
            (self.unsolvable, "unsolvable"),
            (self.not_found, "not solved by this algorithm"),
            (self.stopped, "stopped early"),
            (untried, "not tried"),
        ];
        let problems = problems.into_iter().filter(|&(count, _)| count > 0);
        let counts = problems
            .clone()
            .map(|(count, what)| format!("{count} {what}"));
        let counts =
            counts.chain(is_cut_short.then(|| "the input was not read to its end".to_owned()));
        let summary = match (total, is_cut_short) {
            (1, false) => format!(
                "the board was {}",
                problems.map(|(_, what)| what).format("")
            ),
            _ => format!("of {}, {}", counted(total, "board"), counts.format(", ")),
        };
        if let Some(fault) = jobs.read_fault() {
            Err(Error::bad_input(fault))
        } else if let Some(first) = jobs.first_fault().filter(|_| self.invalid > 0) {
            Err(match total {
                1 => Error::bad_input(first),
                _ => Error::bad_input(format!("{summary}; the first fault is at\n{first}")),
            })
        } else if self.stopped > 0 || untried > 0 || is_cut_short {
            Err(Error::limit(summary + self.advice()))
        } else if self.unsolvable + self.not_found > 0 {
            Err(Error::failed(summary))
        } else {
            Ok(Exit::Done)
        }
    }

    /// The board can be solved, or there would have been no search.
    fn why_not_found(&self) -> String {
        let rules = self.style.search.iter().flat_map(|search| &search.rules);
        let why = rules
            .map(|rules| rules.why_stopped(StopReason::Pruned))
            .join("");
        why.replace("a path may exist", "the board is solvable")
    }

    fn advice(&self) -> &'static str {
        match self.last_stop {
            Some(StopReason::StateLimit) => {
                "; raise --state-limit, or leave out --algorithm for a far faster search"
            }
            Some(StopReason::TimeLimit) => {
                "; raise --time-limit to search further, or use --quick for a solution that may not be shortest"
            }
            _ => "",
        }
    }
}

fn write_moves(
    start: &Board,
    moves: &[Move],
    quality: Option<Quality>,
    notation: Notation,
    out: &mut impl Write,
) -> io::Result<()> {
    let length = counted(moves.len(), "move");
    let whose = match notation {
        Notation::Blank | Notation::Boards => "of the blank",
        Notation::Tile => "of the tiles",
        Notation::Numbers => "by tile number",
    };
    let line = format!("{length} {whose}: {}", notation.spell(start, moves));
    writeln!(out, "{}", line.trim_end())?;
    if let Some(quality) = quality {
        let (bound, not) = (
            quality.lower_bound,
            if quality.is_shortest { "" } else { "not " },
        );
        writeln!(out, "  Lower bound: {bound} ({not}proved shortest)")?;
    }
    if notation == Notation::Boards {
        writeln!(out, "\nStart:\n{start:#}\n")?;
        let boards = boards_along(start, moves).skip(1);
        for (number, (step, board)) in (1..).zip(moves.iter().zip(boards)) {
            writeln!(out, "Move {number}: {step}\n{board:#}\n")?;
        }
    }
    Ok(())
}

pub(super) fn stopped(reason: StopReason, lower_bound: u32) -> String {
    format!(
        "{reason}; any solution has at least {}",
        counted(lower_bound, "move")
    )
}

fn why_unsolvable(Task { board, goal, .. }: &Task) -> String {
    let reason = board.check_solvable(goal).err();
    format!("it cannot reach {goal}: {}", reason.iter().format(""))
}

/// The names of the usual goals that this board can reach.
fn reachable_goals(board: &Board) -> Vec<String> {
    Goal::within_reach(board).map(Goal::to_string).collect()
}
