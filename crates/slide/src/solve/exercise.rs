//! A board as an exercise for any algorithm, under any course's rules.

use course::Algorithm::*;
use course::{Convention, Exercise, Found, Heading, Heuristic, Homework, Route, Rules, Ties};
use itertools::Itertools;
use pattern_db::{Cache, Solver};
use replay::{Notation, Scene};
use search_core::{Duplicates, Limits, Problem, astar};
use sliding_tile::{Board, Estimator, Move};
use solver_cli::LimitArgs;

use super::jobs::Task;
use super::quick::QuickArgs;
use crate::notation::boards_along;

/// A board and its goal. Its states are whole boards, so that each search is compiled once for all sizes.
pub struct Tiles {
    pub(super) task: Task,
    pub(super) estimator: Estimator,
    /// The estimator's name.
    pub(super) heuristic: &'static str,
    /// Whether the fastest way is the quick search.
    pub(super) quick: QuickArgs,
}

impl Problem for Tiles {
    type State = Board;
    type Action = Move;
    type Cost = u32;

    fn start(&self) -> Board {
        self.task.board.clone()
    }

    fn is_goal(&self, board: &Board) -> bool {
        *board == self.task.goal
    }

    fn successors(&self, board: &Board) -> impl Iterator<Item = (Move, Board, u32)> {
        let moves = Move::ALL.into_iter();
        moves.filter_map(|step| Some((step, board.moved(step)?, 1)))
    }
}

impl Exercise for Tiles {
    type Name = Board;

    fn name(&self, board: &Board) -> Board {
        board.clone()
    }

    fn estimate(&self, board: &Board) -> u32 {
        self.estimator.estimate(board)
    }

    fn has_names(&self) -> bool {
        false
    }

    fn heading(&self, step: Move) -> Heading {
        match step {
            Move::Up => (-1, 0),
            Move::Down => (1, 0),
            Move::Left => (0, -1),
            Move::Right => (0, 1),
        }
    }

    fn goals(&self) -> Vec<Board> {
        vec![self.task.goal.clone()]
    }

    fn predecessors(&self, board: &Board) -> impl Iterator<Item = (Move, Board, u32)> {
        let steps = self.successors(board);
        steps.map(|(step, before, cost)| (step.opposite(), before, cost))
    }
}

impl Homework for Tiles {
    const CONVENTIONS: &'static [Convention] = {
        use Convention::*;
        &[Aima, Cs188, Cs50, Mit6034, Slide]
    };

    /// As in a trace, with no spaces, so that a list can part boards by them.
    fn label(&self, board: &Board) -> String {
        let gap = if board.tiles().len() <= 10 { "" } else { "," };
        board
            .tiles()
            .chunks(board.columns())
            .map(|row| row.iter().format(gap))
            .join("/")
    }

    /// All the boards have the task's shape, so the tiles alone say where each one ends.
    fn read_states(&self, text: &str) -> Result<Vec<Board>, String> {
        let (start, text) = (&self.task.board, text.replace('_', "0"));
        let (size, example) = (start.tiles().len(), self.label(start));
        let is_gap = |c: char| !c.is_alphanumeric();
        let words = match size <= 10 {
            true => text
                .split_inclusive(|_| true)
                .filter(|word| !word.starts_with(is_gap))
                .collect_vec(),
            false => text.split(is_gap).filter(|word| !word.is_empty()).collect(),
        };
        let tiles = words
            .into_iter()
            .map(str::parse::<u8>)
            .collect::<Result<Vec<u8>, _>>()
            .ok();
        let tiles = tiles.filter(|tiles| !tiles.is_empty() && tiles.len() % size == 0);
        let tiles = tiles
            .ok_or_else(|| format!("expected whole boards in order, each such as {example}"))?;
        let board = |(number, tiles): (usize, &[u8])| {
            Board::new(start.rows(), start.columns(), tiles)
                .map_err(|cause| format!("in board {number}, {cause}"))
        };
        (1..).zip(tiles.chunks(size)).map(board).collect()
    }

    fn label_json(&self, board: &Board) -> serde_json::Value {
        board.to_string().into()
    }

    fn ends(&self) -> String {
        format!(
            "from {} to {}",
            self.label(&self.task.board),
            self.label(&self.task.goal)
        )
    }

    fn heuristic(&self) -> Heuristic {
        Heuristic::Named(self.heuristic.to_owned())
    }

    /// A job runs many searches, so each gets less. That is still room for any 8-puzzle.
    fn limits(&self, args: &LimitArgs, rules: Option<&Rules>) -> Limits {
        let most = rules.map_or(u64::MAX, |rules| {
            state_limit(rules, &self.task.board).min(rules.state_limit())
        });
        args.limits(most.min(1_000_000))
    }

    fn has_safe_h(&self) -> bool {
        true
    }

    fn obstacle(&self) -> Option<String> {
        let Task { board, goal, .. } = &self.task;
        Some(format!(
            "the board cannot reach {goal}: {}",
            board.check_solvable(goal).err()?
        ))
    }

    fn fastest(&self, args: &LimitArgs) -> Found<Self> {
        let (Task { board, goal, .. }, cancel) = (&self.task, args.cancel.clone());
        let found: super::Found = if self.quick.is_given() {
            super::quick::solve(
                &self.quick.solver(args.time_limit).cancel_on(cancel),
                &self.task,
                |_| {},
            )
        } else if args.state_limit.is_some() && board.can_reach(goal) {
            // The tables' search stores no states to limit.
            return astar(self, |board| self.estimate(board))
                .limits(args.limits(0))
                .run()
                .into();
        } else {
            let solver = Cache::for_user()
                .into_iter()
                .fold(Solver::new().cancel_on(cancel), Solver::cache);
            args.time_limit
                .into_iter()
                .fold(solver, Solver::time_limit)
                .solve(board, goal)
                .into()
        };
        let verdict = found.verdict.map(|actions| Route {
            states: boards_along(board, &actions).collect(),
            cost: actions.len() as u32,
            actions,
        });
        let mut counters = search_core::Counters::default();
        (counters.expanded, counters.generated) = (found.expanded, found.generated);
        Found { verdict, counters }
    }

    fn fastest_title(&self) -> &'static str {
        if self.quick.is_given() {
            "A quick solution, which may not be shortest,"
        } else {
            "A shortest solution"
        }
    }

    fn scene(&self, _: bool) -> Scene<'_> {
        Scene::tiles(
            self.task.board.columns(),
            self.task.board.tiles(),
            self.task.goal.tiles(),
        )
    }

    fn notation(&self) -> Notation<'_, Board, Move, u32> {
        notation()
    }

    /// Only the boards that can reach the goal have a true cost.
    fn roots(&self) -> Vec<Board> {
        self.goals()
    }
}

pub(super) fn notation() -> Notation<'static, Board, Move, u32> {
    let tiles = |board: &Board| board.tiles().iter().map(|&tile| tile.into()).collect();
    Notation::new(tiles, |step: Move| step.to_string())
}

/// Whether every solution is a shortest one. All moves cost 1 and every heuristic is consistent,
/// so neither an early goal test nor a closed set does any harm.
pub(super) fn finds_shortest(rules: &Rules) -> bool {
    let keeps_cheaper = rules.duplicates != Duplicates::Ignore;
    match rules.algorithm {
        Bfs | Ids | Ucs | Ida | Bidirectional | Bnb | Rbfs => true,
        Astar => keeps_cheaper,
        Weighted => keeps_cheaper && rules.weight <= 1.0,
        _ => false,
    }
}

/// The default state limit, which keeps memory under 2 GB.
pub(super) fn state_limit(rules: &Rules, board: &Board) -> u64 {
    // A waiting node has a copy of its board to be sorted by, or of up to 256 boards of its path.
    let copies = if rules.ties == Ties::Path { 258 } else { 2 };
    // Until it has found a goal, branch and bound has no bound on its path.
    match rules.algorithm.deepens() && rules.algorithm != Bnb && rules.depth < 10_000 {
        true => u64::MAX,
        false => 1_600_000_000 / (300 + copies * (board.tiles().len() as u64 + 50)),
    }
}
