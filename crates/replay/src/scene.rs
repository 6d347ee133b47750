//! The pictures that a page can draw, and how their states are written.

use itertools::{Itertools, iproduct};
use plain_text::printable;
use serde_json::{Value, json};

use crate::recording::State;

/// How many columns beyond the ship the widest page shows.
const COLUMNS_IN_SIGHT: usize = 200;

/// The room in a page for a graph or a maze, beside the search's. Any maze of 1,024 × 1,024 cells
/// whose costs are single digits fits.
const MOST_MAP_BYTES: usize = 1_100_000;

/// A browser holds a maze as a picture, with a pixel for each cell, and may refuse a larger one.
const MOST_CELLS: usize = 4096 * 4096;
const LONGEST_SIDE: usize = 16_384;

/// A row and a column.
type Cell = (usize, usize);

/// How a page draws a state: what its numbers stand for, or just its name.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(crate) start: State,
    kind: Kind<'a>,
}

#[derive(Clone, Debug)]
enum Kind<'a> {
    Tiles {
        columns: usize,
        goal: Vec<u8>,
    },
    Jugs {
        capacities: Vec<u32>,
        marks: Vec<Option<u32>>,
        any_jug: bool,
        tap: bool,
    },
    Coins {
        coin_map: &'a [i64],
        starting_y: i64,
    },
    Named,
    /// A graph or a maze, as the page takes it.
    Map(Value),
}

impl<'a> Scene<'a> {
    /// A sliding puzzle. A state is its tiles, row by row, with 0 for the blank.
    ///
    /// # Panics
    ///
    /// If there are no columns.
    pub fn tiles(columns: usize, start: &[u8], goal: &[u8]) -> Self {
        assert!(columns > 0, "a board has at least one column");
        let goal = goal.to_vec();
        Self::new(start, Kind::Tiles { columns, goal })
    }

    /// Jugs, each of which may have a mark at the level that is wanted. A state is the amount in
    /// each.
    pub fn jugs(capacities: &[u32], start: &[u32], marks: &[Option<u32>]) -> Self {
        let jugs = Kind::Jugs {
            capacities: capacities.to_vec(),
            marks: marks.to_vec(),
            any_jug: false,
            tap: false,
        };
        Self::new(start, jugs)
    }

    /// Sets whether [`jugs`](Self::jugs) have a tap and a drain.
    #[must_use]
    pub fn with_tap(mut self, has_tap: bool) -> Self {
        if let Kind::Jugs { tap, .. } = &mut self.kind {
            *tap = has_tap;
        }
        self
    }

    /// Sets whether the goal of [`jugs`](Self::jugs) is any one of their marks, instead of all.
    #[must_use]
    pub fn with_goal_in_any_jug(mut self, one_will_do: bool) -> Self {
        if let Kind::Jugs { any_jug, .. } = &mut self.kind {
            *any_jug = one_will_do;
        }
        self
    }

    /// A ship among coins, where `coin_map[x]` is the height of the coin in column x. A state is
    /// the ship's column and height.
    pub fn coins(coin_map: &'a [i64], starting_y: i64) -> Self {
        Self::new(
            &[0, starting_y],
            Kind::Coins {
                coin_map,
                starting_y,
            },
        )
    }

    /// Any problem at all, whose states are shown by the names that
    /// [`Notation::named`](crate::Notation::named) gives them.
    pub fn named(start: &str) -> Self {
        let (start, kind) = (State::Name(printable(start)), Kind::Named);
        Self { start, kind }
    }

    /// A graph, drawn from a `diagram` in the form that `page/data.js` describes. A state is a
    /// node's name, as in [`named`](Self::named). With a null diagram, the page says that the graph
    /// is too large to draw.
    pub fn graph(start: &str, mut diagram: Value) -> Self {
        // The page finds a state's node by its name, so both must be written alike.
        let nodes = diagram.get_mut("nodes").and_then(Value::as_array_mut);
        for node in nodes.into_iter().flatten() {
            node["name"] = node["name"].as_str().map(printable).into();
        }
        let diagram = Some(diagram).filter(|diagram| diagram.to_string().len() <= MOST_MAP_BYTES);
        let kind = Kind::Map(json!({ "kind": "graph", "diagram": diagram }));
        Self {
            kind,
            ..Self::named(start)
        }
    }

    /// A maze, where `cost` is what it takes to enter a cell, or `None` for a wall. A state is a
    /// row and a column. Every cell is read now, so this is for when a page is wanted.
    pub fn maze(
        (rows, columns): (usize, usize),
        cost: impl Fn(Cell) -> Option<u32>,
        start: Cell,
        goals: &[Cell],
    ) -> Self {
        let mut maze = json!({ "kind": "maze", "rows": rows, "columns": columns, "cells": null });
        if rows.max(columns) <= LONGEST_SIDE && rows * columns <= MOST_CELLS {
            let costs = iproduct!(0..rows, 0..columns).map(|cell| cost(cell).unwrap_or(0));
            let runs = costs.dedup_with_count().map(|(count, cost)| match count {
                1 => in_letters(cost.into()),
                _ => in_letters(cost.into()) + &in_letters(1 - count as i64),
            });
            let cells: String = runs.collect();
            if cells.len() + 14 * goals.len() <= MOST_MAP_BYTES {
                (maze["cells"], maze["goals"]) = (cells.into(), json!(goals));
            }
        }
        Self::new(&[start.0 as i64, start.1 as i64], Kind::Map(maze))
    }

    /// Makes a graph's or a maze's goals all to be visited, of which `left` are at the start. A state
    /// then says how many are left: a cell by a third number, and a node's name as in `A[2]`.
    #[must_use]
    pub fn as_tour(mut self, left: u32) -> Self {
        if let Kind::Map(map) = &mut self.kind {
            map["isTour"] = true.into();
            match &mut self.start {
                State::Numbers(numbers) => numbers.push(left.into()),
                State::Name(name) => *name += &format!("[{left}]"),
            }
        }
        self
    }

    fn new(start: &[impl Copy + Into<i64>], kind: Kind<'a>) -> Self {
        let start = State::Numbers(start.iter().map(|&number| number.into()).collect());
        Self { start, kind }
    }

    /// A state on one line, such as `312/475/068` or `(8,0,0)`.
    pub(crate) fn label(&self, state: &State) -> String {
        let state = match state {
            State::Numbers(numbers) => numbers,
            State::Name(name) => return name.clone(),
        };
        if let (Kind::Map(_), [row, column, left]) = (&self.kind, &state[..]) {
            return format!("({row},{column})[{left}]");
        }
        let Kind::Tiles { columns, .. } = self.kind else {
            return format!("({})", state.iter().format(","));
        };
        let gap = if state.len() <= 10 { "" } else { "," };
        let rows = state.chunks(columns);
        rows.map(|row| row.iter().format(gap)).join("/")
    }

    /// A state for the page. JavaScript's numbers are exact only up to 2⁵³, so heights are
    /// counted from the ship's first.
    pub(crate) fn state_json(&self, state: &State) -> Value {
        match state {
            State::Name(name) => json!(name),
            State::Numbers(numbers) => match (&self.kind, &numbers[..]) {
                (&Kind::Coins { starting_y, .. }, &[x, y]) => json!([x, above(starting_y, y)]),
                _ => json!(numbers),
            },
        }
    }

    /// As much of the scene as can be seen within this many moves of the start.
    pub(crate) fn json(&self, moves: usize) -> Value {
        let mut scene = match &self.kind {
            Kind::Tiles { columns, goal } => {
                json!({ "kind": "tiles", "columns": columns, "goal": goal })
            }
            Kind::Jugs {
                capacities,
                marks,
                any_jug,
                tap,
            } => json!({
                "kind": "jugs", "capacities": capacities, "marks": marks,
                "anyJug": any_jug, "tap": tap,
            }),
            &Kind::Coins {
                coin_map,
                starting_y,
            } => {
                let in_sight = coin_map.iter().take(moves + COLUMNS_IN_SIGHT);
                let coins: String = in_sight
                    .map(|&y| in_letters(above(starting_y, y)))
                    .collect();
                let (columns, origin) = (coin_map.len(), starting_y.to_string());
                json!({ "kind": "coins", "coins": coins, "columns": columns, "origin": origin })
            }
            Kind::Named => json!({ "kind": "named" }),
            Kind::Map(map) => map.clone(),
        };
        scene["start"] = self.state_json(&self.start);
        scene
    }
}

/// A height beyond the clamp is far out of sight, and would only take more digits.
fn above(origin: i64, y: i64) -> i64 {
    y.saturating_sub(origin).clamp(-9_999_999, 9_999_999)
}

/// A number in less room than a JSON list gives it, so that a page holds a longer world. The numbers
/// 0, -1, 1, -2 ... are counted off in base 26, and only the last digit is in lower case.
fn in_letters(number: i64) -> String {
    let count = 2 * number.unsigned_abs() - u64::from(number < 0);
    let places = (0..=count.checked_ilog(26).unwrap_or(0)).rev();
    let letter = |place| {
        let digit = (count / 26_u64.pow(place) % 26) as u8;
        char::from(digit + if place == 0 { b'a' } else { b'A' })
    };
    places.map(letter).collect()
}
