//! Gives each board the goal that its text names.

use std::str::FromStr;

use super::boards::{Boards, Found};
use super::error::{Cause, ParseError};
use super::label::Role;
use crate::{Board, Goal};

/// A board to solve, as a text sets it.
///
/// ```
/// use sliding_tile::{Goal, Task};
///
/// let task: Task = "Start: 142375608\nGoal: 012345678".parse()?;
/// assert_eq!(task.towards(None)?.to_string(), "0 1 2 / 3 4 5 / 6 7 8");
/// assert!(task.towards(Some(&Goal::BlankFirst)).is_ok());
/// assert!(task.towards(Some(&Goal::Spiral)).is_err());
/// # Ok::<(), sliding_tile::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// The line of the board's first tile, counted from 1.
    pub line: usize,
    /// The start.
    pub board: Board,
    /// The goal that the text gives, with its line.
    goal: Option<(usize, Goal)>,
}

impl Task {
    /// Whether the text gives a goal.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    /// The goal to solve towards: the one asked for, or else the text's, or else the usual one.
    /// It fits the board. If there are two, they must be the same.
    pub fn towards(&self, asked: Option<&Goal>) -> Result<Goal, ParseError> {
        let fitted = |goal: &Goal, line| {
            let board = goal.board_for(&self.board);
            board.map_err(|misfit| Cause::Board(misfit).at(line))
        };
        match (asked, &self.goal) {
            (None, None) => Ok(Goal::default()),
            (None, Some((line, written))) => fitted(written, *line).map(|_| written.clone()),
            (Some(asked), None) => fitted(asked, self.line).map(|_| asked.clone()),
            (Some(asked), Some((line, written))) => {
                if fitted(asked, self.line)? == fitted(written, *line)? {
                    return Ok(asked.clone());
                }
                let (written, asked) = (written.to_string(), asked.to_string());
                Err(Cause::OtherGoal { written, asked }.at(*line))
            }
        }
    }
}

/// Reads a text that sets exactly one task.
impl FromStr for Task {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut tasks = read_tasks([text]);
        let task = tasks.next().ok_or(Cause::NoBoard.at(1))??;
        match tasks.next() {
            None => Ok(task),
            Some(Ok(second)) => Err(Cause::SecondBoard.at(second.line)),
            Some(Err(error)) => Err(error.after_the_board()),
        }
    }
}

/// Reads the boards of a text, each with its goal, in little memory however long the text is.
///
/// A goal belongs to the board just before it, or, if the text opens with one, to all the boards
/// after it. A fault gets an error of its own and does not stop the rest.
///
/// The text comes in pieces of whole lines. An empty piece says that no more has come yet: a board
/// on one line is then given at once, without a look at the line after it.
///
/// ```
/// let lines = ["Goal: spiral\n", "134862705\n", "13486270\n"];
/// let tasks: Vec<_> = sliding_tile::read_tasks(lines).collect();
/// assert_eq!(tasks[0].clone()?.towards(None)?.to_string(), "spiral");
/// assert_eq!(tasks[1].clone().unwrap_err().line(), 3);
/// # Ok::<(), sliding_tile::ParseError>(())
/// ```
pub fn read_tasks(
    pieces: impl IntoIterator<Item: AsRef<str>>,
) -> impl Iterator<Item = Result<Task, ParseError>> {
    Tasks {
        boards: Boards::new(pieces.into_iter().fuse()),
        next: None,
        goals: Goals::NotYet,
        given: 0,
    }
}

struct Tasks<I: Iterator> {
    boards: Boards<I>,
    /// What was read in search of a goal, and was none.
    next: Option<Found>,
    goals: Goals,
    given: usize,
}

/// Where a text puts the goals that have lines of their own.
enum Goals {
    NotYet,
    /// Before the boards. This is the latest, or what is wrong with it.
    Before(Result<(usize, Goal), ParseError>),
    /// One after each board.
    After,
    /// The first boards had none.
    Nowhere,
}

impl<I: Iterator<Item: AsRef<str>>> Iterator for Tasks<I> {
    type Item = Result<Task, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.given += 1;
        let mut found = self.take()?;
        if found.role == Role::Goal {
            let stray = Err(Cause::StrayGoal.at(found.line));
            if self.given > 1 && !matches!(self.goals, Goals::Before(_))
                || self.boards.has_goal_next(true)
            {
                return Some(found.value.and(stray));
            }
            self.goals = Goals::Before(found.value.map(|goal| (found.line, goal)));
            let Some(start) = self.take() else {
                return Some(stray);
            };
            found = start;
        }
        // Unknown words over the second board could be `Goal`, mistyped or in any language.
        let is_usual_goal = |value: &Goal| match value {
            Goal::Board(board) => [Goal::BlankFirst, Goal::Spiral]
                .iter()
                .any(|goal| goal.board_for(board).as_ref() == Ok(board)),
            _ => false,
        };
        if found.role == Role::End
            || self.given == 2
                && found.role == Role::Name
                && found.value.as_ref().is_ok_and(is_usual_goal)
        {
            return Some(found.value.and(Err(Cause::MaybeGoal.at(found.line))));
        }
        let goal = self.goal_of(&found);
        Some(found.value.and_then(|value| match value {
            Goal::Board(board) => Ok(Task {
                line: found.line,
                board,
                goal: goal?,
            }),
            _ => Err(Cause::StrayGoal.at(found.line)),
        }))
    }
}

impl<I: Iterator<Item: AsRef<str>>> Tasks<I> {
    fn take(&mut self) -> Option<Found> {
        self.next.take().or_else(|| self.boards.next())
    }

    fn goal_of(&mut self, start: &Found) -> Result<Option<(usize, Goal)>, ParseError> {
        let is_labelled = matches!(start.role, Role::Start | Role::StartByTile);
        let expects_goal = match self.goals {
            Goals::Before(_) => false,
            Goals::After => true,
            Goals::NotYet | Goals::Nowhere => is_labelled,
        };
        if expects_goal || self.boards.has_goal_next(false) {
            self.next = self.boards.next();
        }
        let is_its_goal = |next: &mut Found| match (next.role, &self.goals) {
            (Role::Goal, _) if next.line == start.line => true,
            (_, Goals::Before(_)) => false,
            (Role::Goal, Goals::NotYet) => true,
            (Role::Goal | Role::End | Role::Name | Role::Numbered, _) => expects_goal,
            _ => false,
        };
        match (self.next.take_if(is_its_goal), &self.goals) {
            (Some(next), _) if !next.role.is_listed() => Err(Cause::MaybeGoal.at(next.line)),
            (Some(goal), _) => {
                if goal.line != start.line {
                    self.goals = Goals::After;
                }
                Ok(Some((goal.line, goal.value?)))
            }
            (None, Goals::Before(goal)) => goal.clone().map(Some),
            (None, Goals::After) => Err(Cause::GoalMissing.at(start.line)),
            (None, _) => {
                self.goals = Goals::Nowhere;
                Ok(None)
            }
        }
    }
}
