//! Fits the weights of the score, from nothing but random boards, and prints them.
//!
//! ```text
//! cargo run --release -p tile-beam --example fit > weights.rs
//! mv weights.rs crates/tile-beam/src/
//! ```
//!
//! A beam solves a board with the weights so far. At each depth, just one of its boards turned out
//! to lead to the goal, and the weights move so as to rank that one above the others.

// The crate's own modules, which are not public. Parts of them serve only the solver.
#[allow(dead_code, unused_imports)]
#[path = "../src"]
mod source {
    pub(crate) mod beam;
    pub(crate) mod features;
    pub(crate) mod guide;
    pub(crate) mod layer;
    pub(crate) mod platform;
    pub(crate) mod position;
    pub(crate) mod score;
    pub(crate) mod slope;
    pub(crate) mod sweep;
    pub(crate) mod trail;
}
#[allow(dead_code)]
#[path = "../tests/solver/boards.rs"]
mod boards;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sliding_tile::{Goal, Move};
use source::beam::Beam;
use source::features::{BLANK, NEIGHBOURS, OF_PAIR, WALL, look, of_tile};
use source::features::{HEIGHT, SQUARE, STRAYING, UNFINISHED};
use source::position::{Grid, Position};
use source::score::Score;
use source::sweep::Sweep;
use source::{features, guide, layer, platform, position, score, slope, sweep, trail};

const BOARDS: usize = 10_000;
/// The boards take these sides in turn. The weights serve all other shapes too.
const SIDES: [usize; 6] = [5, 6, 7, 7, 8, 9];
/// A wider beam takes longer, and teaches no more.
const WIDTH: usize = 300;
/// About how many boards of a depth are set against the one that led to the goal.
const RIVALS: usize = 8;
/// A board that scores this much more than another is e times less likely to lead to the goal.
const TEMPERATURE: f32 = 64.0;

/// A number for each feature.
type Vector = Vec<f32>;

/// What the beam held at one depth.
struct Lesson {
    rivals: Vec<Vec<u8>>,
    heights: Vec<f32>,
}

fn main() {
    let weights = fit();
    println!("//! The weight of each feature, as printed by `examples/fit.rs`.\n");
    println!("#[rustfmt::skip]");
    println!("pub(crate) static WEIGHTS: [i16; {}] = [", weights.len());
    for line in weights.chunks(16) {
        let line = line.iter().map(|weight| format!(" {weight},"));
        println!("   {}", String::from_iter(line));
    }
    println!("];");
}

/// Gradient descent, with each weight's steps scaled by its recent gradients (RMSProp).
fn fit() -> Vec<i16> {
    let count = OF_PAIR.iter().flatten().flatten().max().unwrap() + 1;
    let (mut weights, mut mean_squares) = (vec![0.0; count], vec![0.0; count]);
    // Enough for the first beams to reach the goal.
    (weights[SQUARE], weights[HEIGHT]) = (50.0, 40.0);
    let mut random = Pcg64::seed_from_u64(0);
    for (turn, &side) in SIDES.iter().cycle().take(BOARDS).enumerate() {
        // Half are backwards, as the solver's passes are.
        let goal = Goal::BlankLast.board(side, side).unwrap();
        let board = boards::solvable(&goal, &mut random);
        let start = match random.random() {
            true => Position::new(&board, &goal),
            false => Position::new(&goal, &board),
        };
        let Some((path, lessons)) = solve(&start, &rounded(&weights)) else {
            continue;
        };
        let gradient = gradient(start, &path, lessons, &weights);
        let rate = 1.0 - turn as f32 / BOARDS as f32;
        for ((weight, square), slope) in weights.iter_mut().zip(&mut mean_squares).zip(gradient) {
            *square += (slope * slope - *square) / (turn + 1).min(100) as f32;
            *weight -= rate * slope / (square.sqrt() + 0.3);
        }
    }
    rounded(&weights)
}

/// A path to the goal and a lesson for some of its moves, unless the beam gets lost.
fn solve(start: &Position, weights: &[i16]) -> Option<(Vec<Move>, Vec<Option<Lesson>>)> {
    let score = Score::new(start.grid, weights);
    let (mut beam, mut lessons) = (Beam::new(start, &score), Vec::new());
    while beam.solution().is_none() && beam.depth < 20 * start.tiles.len() {
        beam.advance(WIDTH, 1)?;
        let is_typical = beam.layer.len() > WIDTH / 2 && beam.guide.urgency() == 0;
        // One depth is much like the next.
        lessons.push((is_typical && beam.depth.is_multiple_of(2)).then(|| {
            let sample = beam.layer.sample(beam.layer.len() / RIVALS).skip(1);
            let rivals = sample.map(|place| beam.layer.tiles(place).to_vec());
            Lesson {
                rivals: rivals.collect(),
                heights: beam.guide.slope.heights.clone(),
            }
        }));
    }
    Some((beam.solution()?, lessons))
}

/// The gradient of the cross-entropy of picking the boards on the path from among their rivals.
fn gradient(
    mut position: Position,
    path: &[Move],
    lessons: Vec<Option<Lesson>>,
    weights: &[f32],
) -> Vector {
    let meter = Meter::new(&position, weights.len());
    let mut gradient = vec![0.0; weights.len()];
    for (&step, lesson) in path.iter().zip(lessons) {
        position.play(step);
        let Some(Lesson { rivals, heights }) = lesson else {
            continue;
        };
        let chosen = meter.measure(&position.tiles, &heights);
        let compare = |rival: &Vec<u8>| {
            let mut excess = meter.measure(rival, &heights);
            add(&mut excess, -1.0, &chosen);
            let score: f32 = excess.iter().zip(weights).map(|(a, b)| a * b).sum();
            ((-score / TEMPERATURE).min(30.0).exp(), excess)
        };
        let rivals = Vec::from_iter(rivals.iter().map(compare));
        let total = 1.0 + rivals.iter().map(|(odds, _)| odds).sum::<f32>();
        for (odds, excess) in rivals {
            add(&mut gradient, -odds / total, &excess);
        }
    }
    gradient
}

/// Tells how much of each feature a board has.
struct Meter {
    grid: Grid,
    blank_home: usize,
    sweep: Sweep,
    /// By cell, then by neighbour.
    neighbours: Vec<[Option<usize>; NEIGHBOURS.len()]>,
    features: usize,
}

impl Meter {
    fn new(start: &Position, features: usize) -> Self {
        let (grid, blank_home) = (start.grid, start.blank_home());
        let neighbours = |cell| NEIGHBOURS.map(|offset| grid.shifted(cell, offset));
        Self {
            grid,
            blank_home,
            sweep: Sweep::new(grid, blank_home),
            neighbours: (0..grid.cells()).map(neighbours).collect(),
            features,
        }
    }

    fn measure(&self, tiles: &[u8], heights: &[f32]) -> Vector {
        let mut amounts = vec![0.0; self.features];
        let mut looks = vec![BLANK; tiles.len()];
        for (cell, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) == self.blank_home {
                let front = self.sweep.front(tiles, cell, 0);
                amounts[HEIGHT] = heights[cell];
                amounts[STRAYING] = self.sweep.distance(cell, front).into();
                amounts[UNFINISHED] = tiles.len() as f32 - f32::from(front);
            } else {
                looks[cell] = look(self.grid.offset(cell, tile.into()));
                for (feature, amount) in of_tile(self.grid, cell, tile.into()) {
                    amounts[feature] += amount;
                }
            }
        }
        for (&look, neighbours) in looks.iter().zip(&self.neighbours) {
            for (&neighbour, pairs) in neighbours.iter().zip(OF_PAIR.iter()) {
                match neighbour {
                    // The pair is met again from its other cell.
                    Some(cell) => amounts[pairs[look][looks[cell]]] += 0.5,
                    None => amounts[pairs[look][WALL]] += 1.0,
                }
            }
        }
        amounts
    }
}

fn add(sum: &mut [f32], times: f32, vector: &[f32]) {
    for (sum, amount) in sum.iter_mut().zip(vector) {
        *sum += times * amount;
    }
}

fn rounded(weights: &[f32]) -> Vec<i16> {
    weights.iter().map(|weight| weight.round() as i16).collect()
}
