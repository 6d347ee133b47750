//! Solves a board as people do, a line at a time. The solution is long, but it never fails.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use sliding_tile::{Board, Move};

use crate::position::{Position, after, reversed, tidied};

/// Some moves from `board` to `goal`, which must be within its reach.
pub(crate) fn solve(board: &Board, goal: &Board) -> Vec<Move> {
    // The method ends in the bottom right corner, so aim for the goal with its blank moved there.
    let (rows, columns) = goal.shape();
    let mut to_corner = vec![Move::Down; rows - 1 - goal.blank() / columns];
    to_corner.extend(vec![Move::Right; columns - 1 - goal.blank() % columns]);
    let mut hand = Hand {
        position: Position::new(board, &after(goal, &to_corner)),
        locked: vec![false; rows * columns],
        moves: Vec::new(),
    };

    let (mut top, mut left) = (0, 0);
    while (rows - top).max(columns - left) > 2 {
        let corner = top * columns + left;
        if rows - top >= columns - left {
            hand.place_line(corner, columns - left, 1, columns);
            top += 1;
        } else {
            hand.place_line(corner, rows - top, columns, 1);
            left += 1;
        }
    }
    let corner = top * columns + left;
    let square = [corner, corner + 1, corner + columns, corner + columns + 1];
    hand.arrange(&square[..3], &square);

    tidied(hand.moves.into_iter().chain(reversed(&to_corner)))
}

struct Hand {
    position: Position,
    /// The cells that the blank must keep out of.
    locked: Vec<bool>,
    moves: Vec<Move>,
}

impl Hand {
    /// Fills and locks a row or column. Adding `along` to a cell gives the next in the line, and
    /// adding `inward` gives the one beside it.
    fn place_line(&mut self, first: usize, length: usize, along: usize, inward: usize) {
        let line: Vec<_> = (0..length).map(|place| first + place * along).collect();
        if line.iter().any(|&home| self.cell_of(home) != home) {
            for &home in &line[..length - 2] {
                self.bring(home, &[home]);
            }
            // The last tile can't get in without moving the one before. So gather both and the
            // blank in six cells, where a search is quick.
            let pair = [line[length - 2], line[length - 1]];
            let window = [0, inward, 2 * inward].map(|depth| pair.map(|home| home + depth));
            let window = window.as_flattened();
            self.bring(pair[0], &pair[1..]);
            self.bring(pair[1], window);
            self.walk_blank(window);
            self.arrange(&pair, window);
            window.iter().for_each(|&cell| self.locked[cell] = false);
        }
        line.iter().for_each(|&cell| self.locked[cell] = true);
    }

    /// Takes a tile to the nearest of the targets, and locks it there.
    fn bring(&mut self, tile: usize, targets: &[usize]) {
        let mut cell = self.cell_of(tile);
        for step in self.route(cell, targets) {
            let next = self.position.grid.neighbour(cell, step);
            let next = next.expect("routes stay on the board");
            self.locked[cell] = true;
            self.walk_blank(&[next]);
            self.locked[cell] = false;
            self.play(step.opposite());
            cell = next;
        }
        self.locked[cell] = true;
    }

    fn walk_blank(&mut self, targets: &[usize]) {
        for step in self.route(self.position.blank, targets) {
            self.play(step);
        }
    }

    /// A shortest way through open cells to any of the targets.
    fn route(&self, from: usize, targets: &[usize]) -> Vec<Move> {
        let exits = |&cell: &usize| self.position.grid.exits(cell);
        let open_exits = |cell: &usize| exits(cell).filter(|&(_, next)| !self.locked[next]);
        breadth_first(from, open_exits, |cell| targets.contains(cell))
    }

    /// Takes some tiles home, with moves inside a window that holds them and the blank.
    fn arrange(&mut self, tiles: &[usize], window: &[usize]) {
        let grid = self.position.grid;
        let cells: Vec<_> = tiles.iter().map(|&tile| self.cell_of(tile)).collect();
        let successors = |(blank, cells): &(usize, Vec<usize>)| {
            let exits = grid.exits(*blank).filter(|(_, to)| window.contains(to));
            let slide =
                |to| Vec::from_iter(cells.iter().map(|&c| if c == to { *blank } else { c }));
            Vec::from_iter(exits.map(|(step, to)| (step, (to, slide(to)))))
        };
        let start = (self.position.blank, cells);
        for step in breadth_first(start, successors, |(_, cells)| cells == tiles) {
            self.play(step);
        }
    }

    fn cell_of(&self, tile: usize) -> usize {
        let mut tiles = self.position.tiles.iter();
        let cell = tiles.position(|&other| usize::from(other) == tile);
        cell.expect("every tile is on the board")
    }

    fn play(&mut self, step: Move) {
        self.position.play(step);
        self.moves.push(step);
    }
}

fn breadth_first<S: Clone + Eq + Hash, I: IntoIterator<Item = (Move, S)>>(
    start: S,
    successors: impl Fn(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Vec<Move> {
    let mut parents = FxHashMap::from_iter([(start.clone(), None)]);
    let (mut state, mut frontier) = (start, VecDeque::new());
    while !is_goal(&state) {
        for (step, next) in successors(&state) {
            if let Entry::Vacant(entry) = parents.entry(next.clone()) {
                entry.insert(Some((step, state.clone())));
                frontier.push_back(next);
            }
        }
        state = frontier.pop_front().expect("the method leaves a way open");
    }
    let links = std::iter::successors(parents[&state].as_ref(), |(_, from)| parents[from].as_ref());
    let mut path = Vec::from_iter(links.map(|&(step, _)| step));
    path.reverse();
    path
}
