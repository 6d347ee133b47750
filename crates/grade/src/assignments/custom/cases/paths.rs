//! Answers the questions of `grade_paths.py`: is this a legal and cheapest path?

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use itertools::Itertools;
use pattern_db::{Solver, Verdict};
use search_core::{FloatCost, problem, uniform_cost};
use search_maps::grid::{Cell, Finder};
use search_maps::maze;
use serde::Deserialize;
use serde_json::Value as Json;
use sliding_tile::{Board, Move};

use crate::assignments::checks::space::{agree, rounded};

const TIME_FOR_A_BOARD: Duration = Duration::from_secs(60);

/// A path of `None` says that there is none.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Question {
    Graph {
        start: String,
        goal: String,
        path: Option<Vec<String>>,
    },
    Maze {
        path: Option<Vec<Cell>>,
    },
    Board {
        start: Vec<u8>,
        goal: Vec<u8>,
        path: Option<Slides>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Slides {
    Moves(String),
    Boards(Vec<Vec<u32>>),
}

/// What is wrong with a path, if anything is. An error is the instructor's.
type Ruling = Result<Option<String>, String>;

pub(super) struct Referee {
    solver: Solver,
    /// The fewest moves between two boards, which the whole class is asked about.
    solved: Mutex<HashMap<[Board; 2], Option<f64>>>,
}

impl Default for Referee {
    fn default() -> Self {
        Self {
            solver: Solver::new().time_limit(TIME_FOR_A_BOARD),
            solved: Mutex::default(),
        }
    }
}

impl Referee {
    /// `map` is a graph's edges, a maze's text, or a board's number of rows.
    pub(super) fn judge(&self, map: &Json, question: &Question) -> Ruling {
        match question {
            Question::Graph { start, goal, path } => on_graph(map, start, goal, path.as_deref()),
            Question::Maze { path } => {
                on_maze(map.as_str().ok_or("a maze is text")?, path.as_deref())
            }
            Question::Board { start, goal, path } => {
                let rows = map.as_u64().unwrap_or(0).max(1) as usize;
                let board = |tiles: &[u8]| {
                    Board::new(rows, tiles.len() / rows, tiles).map_err(|error| error.to_string())
                };
                self.on_board(board(start)?, board(goal)?, path.as_ref())
            }
        }
    }

    fn on_board(&self, start: Board, goal: Board, path: Option<&Slides>) -> Ruling {
        let least = self.fewest_moves([start.clone(), goal.clone()])?;
        let mut boards = Vec::new();
        match path {
            None => {}
            Some(Slides::Boards(given)) => {
                for tiles in given {
                    let tiles: Option<Vec<u8>> =
                        tiles.iter().map(|&tile| u8::try_from(tile).ok()).collect();
                    match Board::new(start.rows(), start.columns(), tiles.unwrap_or_default()) {
                        Ok(board) => boards.push(board),
                        Err(_) => {
                            return Ok(Some(format!("its item {} is no board", boards.len() + 1)));
                        }
                    }
                }
            }
            Some(Slides::Moves(letters)) => {
                boards.push(start.clone());
                for (done, letter) in letters.chars().enumerate() {
                    match Move::from_letter(letter).and_then(|step| boards[done].moved(step)) {
                        Some(board) => boards.push(board),
                        None => {
                            return Ok(Some(format!(
                                "its move {} is not one that the blank has at {}",
                                done + 1,
                                boards[done]
                            )));
                        }
                    }
                }
            }
        }
        let moves = |from: &Board| {
            Move::ALL
                .iter()
                .filter_map(|&step| Some((from.moved(step)?, 1.0)))
                .collect_vec()
        };
        Ok(fault(
            path.map(|_| &boards[..]),
            &start,
            &[goal],
            moves,
            least,
            Board::to_string,
        ))
    }

    fn fewest_moves(&self, ends: [Board; 2]) -> Result<Option<f64>, String> {
        let mut solved = self.solved.lock().expect("no holder panics");
        let [start, goal] = &ends;
        if let Some(&known) = solved.get(&ends) {
            return Ok(known);
        } else if start.shape() != goal.shape() {
            return Err(format!("{start} and {goal} differ in shape"));
        }
        let fewest = match self.solver.solve(start, goal).verdict {
            Verdict::Solved(moves) => Some(moves.len() as f64),
            Verdict::Unsolvable => None,
            Verdict::Stopped(_) => {
                return Err(format!("{start} takes over {TIME_FOR_A_BOARD:?} to solve"));
            }
        };
        solved.insert(ends, fewest);
        Ok(fewest)
    }
}

fn on_graph(edges: &Json, start: &str, goal: &str, path: Option<&[String]>) -> Ruling {
    let edges = Vec::<(&str, &str, f64)>::deserialize(edges).map_err(|error| error.to_string())?;
    let priced = edges
        .into_iter()
        .map(|(from, to, cost)| match FloatCost::new(cost) {
            Ok(cost) => Ok((from, (to, cost))),
            Err(_) => Err(format!("the edge from {from} to {to} costs {cost}")),
        });
    let leaving = priced.process_results(|edges| edges.into_group_map())?;
    let moves = |from: &&str| leaving.get(*from).into_iter().flatten().copied();
    let successors = |from: &&str| moves(from).map(|(to, cost)| ((), to, cost));
    let best = uniform_cost(problem(start, successors, |&node| node == goal)).run();
    let least = best.solution().map(|best| best.cost.get());
    let path = path.map(|nodes| nodes.iter().map(String::as_str).collect_vec());
    let moves = |from: &&str| moves(from).map(|(to, cost)| (to, cost.get())).collect_vec();
    Ok(fault(
        path.as_deref(),
        &start,
        &[goal],
        moves,
        least,
        |node| node.to_string(),
    ))
}

fn on_maze(text: &str, path: Option<&[Cell]>) -> Ruling {
    let maze =
        maze::read(text, &maze::Hints::default()).map_err(|error| format!("in a maze, {error}"))?;
    let (Some(start), [_, ..]) = (maze.start, &maze.goals[..]) else {
        return Err("a maze needs its start and its goal marked".to_owned());
    };
    let mut finder = Finder::new();
    let routes = (maze.goals.iter()).filter_map(|&goal| finder.find(&maze.grid, start, goal));
    let least = routes.map(|route| route.cost()).min_by(f64::total_cmp);
    let moves = |&from: &Cell| maze.grid.neighbours(from).collect_vec();
    Ok(fault(path, &start, &maze.goals, moves, least, |cell| {
        format!("{cell:?}")
    }))
}

/// `least` is the cost of a cheapest path, if there is a path.
fn fault<S: Eq>(
    path: Option<&[S]>,
    start: &S,
    goals: &[S],
    moves: impl Fn(&S) -> Vec<(S, f64)>,
    least: Option<f64>,
    show: impl Fn(&S) -> String,
) -> Option<String> {
    let Some(path) = path else {
        return least.map(|least| format!("there is a path, of cost {}", rounded(least)));
    };
    let Some(least) = least else {
        return Some("there is no path".to_owned());
    };
    if path.first() != Some(start) {
        return Some(format!("the path does not begin at {}", show(start)));
    }
    let mut cost = 0.0;
    for (from, to) in path.iter().tuple_windows() {
        let ways = moves(from).into_iter().filter(|(next, _)| next == to);
        match ways.map(|(_, cost)| cost).min_by(f64::total_cmp) {
            Some(step) => cost += step,
            None => return Some(format!("no move leads from {} to {}", show(from), show(to))),
        }
    }
    if !goals.contains(path.last()?) {
        return Some(format!(
            "the path does not end at {}",
            goals.iter().map(show).join(" or ")
        ));
    }
    (!agree(cost, least)).then(|| {
        format!(
            "the path costs {}, and the cheapest {}",
            rounded(cost),
            rounded(least)
        )
    })
}
