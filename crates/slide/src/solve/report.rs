//! What `slide solve` prints for each board, and how it ends.

use std::collections::BTreeMap;
use std::io::{self, Write};

use course::Rules;
use itertools::Itertools;
use pattern_db::Verdict;
use plain_text::counted;
use search_core::{Stop, StopReason};
use serde::Serialize;
use sliding_tile::{Board, Goal, Move};
use solver_cli::{Error, Exit, Result, Status, write_json};

use super::exercise::finds_shortest;
use super::found::{Found, Quality};
use super::jobs::{Jobs, Task};
use super::textbook::Textbook;
use crate::notation::{CONVENTION_LABEL, Notation, boards_along, stopped};

/// A board and what was found for it, or why the entry is invalid.
type Finding = std::result::Result<(Task, Found), String>;

pub(super) struct Style {
    pub(super) json: bool,
    pub(super) notation: Notation,
    pub(super) shows_counts: bool,
    /// Whether the input has just one entry.
    pub(super) is_alone: bool,
    pub(super) rules: Option<StatedRules>,
}

/// What is said of a search that is watched, or that follows a course's rules.
#[derive(Clone, Serialize)]
pub(super) struct StatedRules {
    algorithm: String,
    /// Whether the algorithm always finds a shortest solution.
    optimal: bool,
    convention: Option<String>,
    #[serde(rename = "rules")]
    sentence: String,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    rules: Rules,
}

impl StatedRules {
    pub(super) fn of(textbook: &Textbook) -> Self {
        let rules = &textbook.rules;
        Self {
            algorithm: rules.algorithm.to_string(),
            convention: textbook.is_chosen.then(|| rules.convention.to_string()),
            sentence: rules.to_string(),
            optimal: finds_shortest(rules),
            title: textbook.title(),
            rules: rules.clone(),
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
    /// How many valid boards ended in each way.
    statuses: BTreeMap<Status, usize>,
    last_limit: Option<StopReason>,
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
    largest_frontier: Option<u64>,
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
    rules: Option<StatedRules>,
}

impl Report {
    pub(super) fn new(style: Style, usual_goal: Goal) -> Self {
        Self {
            style,
            usual_goal,
            announced: None,
            printed: 0,
            invalid: 0,
            statuses: BTreeMap::new(),
            last_limit: None,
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
        match finding {
            Ok((_, found)) => {
                *self.statuses.entry(Status::of(&found.verdict)).or_default() += 1;
                let limit = found
                    .verdict
                    .stop()
                    .filter(|stop| stop.reason != StopReason::Pruned);
                self.last_limit = limit.map(|stop| stop.reason).or(self.last_limit);
            }
            Err(_) => self.invalid += 1,
        }
        Ok(())
    }

    fn record(&self, line: usize, finding: &Finding) -> Record {
        let mut record = Record {
            line,
            goal: self.usual_goal.to_string(),
            rules: self.style.rules.clone(),
            ..Record::default()
        };
        let (task, found) = match finding {
            Ok(found) => found,
            Err(cause) => {
                record.status = "invalid";
                record.reason = Some(cause.to_string());
                return record;
            }
        };
        record.status = Status::of(&found.verdict).name();
        record.goal = task.named_goal.to_string();
        record.expanded = found.expanded;
        record.generated = found.generated;
        record.largest_frontier = found.largest_frontier;
        record.seconds = found.search_time.as_secs_f64();
        match &found.verdict {
            Verdict::Solved(moves) => {
                let notation = self.style.notation;
                let boards = || boards_along(&task.board, moves).map(|board| board.to_string());
                record.length = Some(moves.len());
                record.moves = Some(notation.spell(&task.board, moves));
                record.lower_bound = found.quality.map(|quality| quality.lower_bound);
                record.shortest = found
                    .quality
                    .map(|quality| quality.is_shortest.then_some(true));
                record.boards = (notation == Notation::Boards).then(|| boards().collect());
            }
            Verdict::Unsolvable => {
                record.reason = Some(why_unsolvable(task));
                record.reachable_goals = Some(reachable_goals(&task.board));
            }
            Verdict::Stopped(stop) if stop.reason == StopReason::Pruned => {
                record.reason = Some(self.why_not_found(stop));
            }
            Verdict::Stopped(stop) => {
                record.reason = Some(stop.to_string());
                record.lower_bound = Some(stop.lower_bound);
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
        if let Some(rules) = self.style.rules.as_ref().filter(|_| self.printed == 0) {
            writeln!(
                out,
                "Algorithm: {}\n{CONVENTION_LABEL}: {}",
                rules.title, rules.sentence
            )?;
        }
        let goal = finding.as_ref().map(|(task, _)| &task.named_goal);
        let goal = goal.unwrap_or(self.announced.as_ref().unwrap_or(&self.usual_goal));
        if self.announced.as_ref() != Some(goal) {
            writeln!(out, "Goal: {goal}")?;
            self.announced = Some(goal.clone());
        }
        if !is_alone {
            write!(out, "Line {line}: ")?;
        }
        match finding {
            Ok((task, found)) => self.write_answer(task, found, out),
            Err(cause) => writeln!(out, "Invalid: {cause}"),
        }
    }

    fn write_answer(&self, task: &Task, found: &Found, out: &mut impl Write) -> io::Result<()> {
        match &found.verdict {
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
            Verdict::Stopped(stop) if stop.reason == StopReason::Pruned => {
                writeln!(out, "Not found: {}", self.why_not_found(stop))?;
            }
            Verdict::Stopped(stop) => writeln!(out, "Stopped: {}", stopped(stop))?,
        }
        if self.style.shows_counts {
            let (expanded, generated) = (found.expanded, found.generated);
            write!(out, "  Expanded: {expanded}, generated: {generated}")?;
            found
                .largest_frontier
                .iter()
                .try_for_each(|size| write!(out, ", largest frontier: {size}"))?;
            writeln!(out)?;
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
        let count = |status| self.statuses.get(&status).copied().unwrap_or(0);
        let problems = [
            (self.invalid, "invalid"),
            (count(Status::Unsolvable), "unsolvable"),
            (count(Status::NotFound), "not solved by this algorithm"),
            (count(Status::Limit), "stopped early"),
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
        } else {
            let worst = self.statuses.keys().next_back().copied();
            match worst.max((untried > 0 || is_cut_short).then_some(Status::Limit)) {
                None | Some(Status::Solved) => Ok(Exit::Done),
                Some(worst) => Err(worst.error(summary + self.advice())),
            }
        }
    }

    /// The board can be solved, or there would have been no search.
    fn why_not_found(&self, stop: &Stop<u32>) -> String {
        match &self.style.rules {
            Some(stated) => stated.rules.why_stopped(stop.reason, true),
            None => stop.to_string(),
        }
    }

    fn advice(&self) -> &'static str {
        match self.last_limit {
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

fn why_unsolvable(Task { board, goal, .. }: &Task) -> String {
    let reason = board.check_solvable(goal).err();
    format!("it cannot reach {goal}: {}", reason.iter().format(""))
}

/// The names of the usual goals that this board can reach.
fn reachable_goals(board: &Board) -> Vec<String> {
    Goal::within_reach(board).map(Goal::to_string).collect()
}
