//! Fits the weights of the score, from nothing but random boards, and prints them.
//!
//! ```text
//! cargo run --release -p tile-beam --example fit > weights.rs
//! mv weights.rs crates/tile-beam/src/
//! ```
//!
//! A beam solves a board with the weights so far. At each depth, just one of its boards turned out
//! to lead to the goal, and the weights move so as to rank that one above the others.

// The crate's own modules, which are not public. Only the solver needs the rest of them.
#[allow(dead_code)]
#[path = "../src"]
mod source {
    pub(crate) mod beam;
    pub(crate) mod features;
    pub(crate) mod guide;
    pub(crate) mod layer;
    #[allow(unused_imports)]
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
use sliding_tile::Goal;
use source::beam::Beam;
use source::features::{BLANK, NEIGHBOURS, OF_PAIR, WALL, look, of_tile};
use source::features::{HEIGHT, SQUARE, STRAYING, UNFINISHED};
use source::position::{Position, knob};
use source::score::Score;
use source::sweep::Sweep;
use source::{beam, features, guide, layer, platform, position, score, slope, sweep, trail};

/// The boards to learn from take these sides in turn.
const SIDES: [usize; 6] = [5, 6, 7, 7, 8, 9];
/// A board that scores this much more than another is e times less likely to lead to the goal.
const TEMPERATURE: f32 = 64.0;

struct Stage {
    boards: usize,
    width: usize,
    /// About the most that a board changes a weight. It falls to zero over the stage.
    rate: f32,
}

/// Some of the boards at one depth.
struct Lesson {
    rivals: Vec<Vec<u8>>,
    heights: Vec<f32>,
}

fn main() {
    let count = OF_PAIR.iter().flatten().flatten().max().unwrap() + 1;
    let mut weights = vec![0.0; count];
    (weights[SQUARE], weights[HEIGHT]) = (50.0, 40.0);
    if let Ok(p) = std::env::var("IN") {
        let t = std::fs::read_to_string(p).unwrap();
        weights = t
            .rsplit('[')
            .next()
            .unwrap()
            .split(|c: char| c != '-' && !c.is_ascii_digit())
            .filter_map(|x| x.parse().ok())
            .collect();
    }
    let mut random = Pcg64::seed_from_u64(knob("SEED", 0) as u64);
    for stage in [Stage {
        boards: knob("RUNS", 1000) as usize,
        width: knob("WIDTH", 300) as usize,
        rate: knob("LR", 10) as f32 / 10.0,
    }] {
        learn(&stage, &mut weights, &mut random);
    }

    println!("//! The weight of each feature, as printed by `examples/fit.rs`.\n");
    println!("#[rustfmt::skip]\npub(crate) static WEIGHTS: [i16; {count}] = [");
    for line in rounded(&weights).chunks(16) {
        println!(
            "   {}",
            String::from_iter(line.iter().map(|weight| format!(" {weight},")))
        );
    }
    println!("];");
    evaluate(&rounded(&weights));
}
fn evaluate(w: &[i16]) {
    for spec in std::env::var("EVAL")
        .unwrap_or_default()
        .split_terminator(',')
    {
        let p: Vec<_> = spec.split(':').collect();
        let (a, b) = p[0].split_once('x').unwrap_or((p[0], p[0]));
        let (r, c) = (a.parse().unwrap(), b.parse().unwrap());
        let mut rng = Pcg64::seed_from_u64(99);
        let goal = Goal::BlankLast.board(r, c).unwrap();
        let (mut l, mut md, mut st) = (0, 0, 0);
        let t = std::time::Instant::now();
        let mut nodes = 0;
        let score = Score::new(
            position::Grid {
                rows: r,
                columns: c,
            },
            w,
        );
        for _ in 0..p[2].parse().unwrap() {
            let b = boards::solvable(&goal, &mut rng);
            let pos = if knob("REV", 0) == 1 {
                Position::new(&goal, &b)
            } else {
                Position::new(&b, &goal)
            };
            let m = sliding_tile::Heuristic::Manhattan
                .towards(&goal)
                .estimate(&b) as usize;
            let mut beam = Beam::new(&pos, &score);
            loop {
                if beam.advance(p[1].parse().unwrap(), 1).is_none() || beam.depth > m * 3 + 400 {
                    st += 1;
                    if knob("SHOW", 0) == 1 {
                        eprintln!(
                            "depth {} urg {} nearest {} len {}",
                            beam.depth,
                            beam.guide.urgency(),
                            beam.guide.nearest,
                            beam.layer.len()
                        );
                        for (x, &t) in beam.layer.tiles(beam.leader()).iter().enumerate() {
                            if t as usize == pos.blank_home() {
                                eprint!("_")
                            } else {
                                let d = pos.grid.distance(x, t as usize);
                                if d == 0 {
                                    eprint!(".")
                                } else {
                                    eprint!("{}", d.min(9))
                                }
                            }
                            if (x + 1) % c == 0 {
                                eprintln!()
                            }
                        }
                    }
                    break;
                }
                nodes += beam.layer.len();
                if beam.solution().is_some() {
                    l += beam.depth;
                    md += m;
                    break;
                }
            }
        }
        eprint!(
            "{spec} {:.4} st{st} {}ns | ",
            l as f64 / md as f64,
            t.elapsed().as_nanos() / nodes as u128
        );
    }
    eprintln!();
}

/// Gradient descent, with each weight's steps scaled by its recent gradients (RMSProp).
fn learn(stage: &Stage, weights: &mut [f32], random: &mut Pcg64) {
    let mut mean_squares = vec![0.0; weights.len()];
    for (turn, &side) in SIDES.iter().cycle().take(stage.boards).enumerate() {
        let goal = match random.random_bool(0.1) {
            true => boards::shuffled((side, side), random),
            false => Goal::BlankLast.board(side, side).unwrap(),
        };
        let start = Position::new(&boards::solvable(&goal, random), &goal);
        let Some(gradient) = gradient(start, weights, stage.width) else {
            continue;
        };
        let rate = stage.rate * (1.0 - turn as f32 / stage.boards as f32);
        for ((weight, square), slope) in weights.iter_mut().zip(&mut mean_squares).zip(gradient) {
            *square += (slope * slope - *square) / (turn + 1).min(100) as f32;
            *weight -= rate * slope / (square.sqrt() + 0.3);
        }
    }
}

/// Solves a board, unless the beam gets lost. Returns the gradient of the cross-entropy of picking
/// the boards on the path from among their rivals.
fn gradient(mut position: Position, weights: &[f32], width: usize) -> Option<Vec<f32>> {
    let whole = rounded(weights);
    let score = Score::new(position.grid, &whole);
    let mut beam = Beam::new(&position, &score);
    let mut lessons = Vec::new();
    let rivals = knob("M", 8) as usize;
    let every = knob("EVERY", 2) as usize;
    let path = loop {
        if let Some(path) = beam.solution() {
            break path;
        }
        beam.advance(width, 1)
            .filter(|_| beam.depth < 20 * position.tiles.len())?;
        let is_typical =
            beam.layer.len() > width / 2 && beam.guide.urgency() == 0 && beam.depth % every == 0;
        lessons.push(is_typical.then(|| {
            let sample = beam.layer.sample(beam.layer.len() / rivals).skip(1);
            Lesson {
                rivals: sample
                    .map(|place| beam.layer.tiles(place).to_vec())
                    .collect(),
                heights: beam.guide.slope.heights.clone(),
            }
        }));
    };

    let mut gradient = vec![0.0; weights.len()];
    for (step, lesson) in path.into_iter().zip(lessons) {
        position.play(step);
        let Some(Lesson { rivals, heights }) = lesson else {
            continue;
        };
        let measure =
            |tiles: &[u8]| amounts(tiles, &position, &beam.guide.sweep, &heights, weights.len());
        let chosen = measure(&position.tiles);
        let excess = |rival: &Vec<u8>| {
            Vec::from_iter(measure(rival).iter().zip(&chosen).map(|(a, b)| a - b))
        };
        let excesses = Vec::from_iter(rivals.iter().map(excess));
        let odds = |excess: &Vec<f32>| {
            let score: f32 = excess.iter().zip(weights).map(|(a, b)| a * b).sum();
            (-score / TEMPERATURE).min(30.0).exp()
        };
        let odds = Vec::from_iter(excesses.iter().map(odds));
        let total = 1.0 + odds.iter().sum::<f32>();
        for (excess, odds) in excesses.iter().zip(odds) {
            for (slope, amount) in gradient.iter_mut().zip(excess) {
                *slope -= odds / total * amount;
            }
        }
    }
    Some(gradient)
}

/// How much of each feature some tiles have, on the same grid as `like`.
fn amounts(
    tiles: &[u8],
    like: &Position,
    sweep: &Sweep,
    heights: &[f32],
    count: usize,
) -> Vec<f32> {
    let grid = like.grid;
    let mut amounts = vec![0.0; count];
    let mut looks = vec![BLANK; tiles.len()];
    for (cell, &tile) in tiles.iter().enumerate() {
        if usize::from(tile) == like.blank_home() {
            let front = sweep.front(tiles, cell, 0);
            amounts[HEIGHT] = heights[cell];
            amounts[STRAYING] = sweep.distance(cell, front).into();
            amounts[UNFINISHED] = -f32::from(front);
        } else {
            looks[cell] = look(grid.offset(cell, tile.into()));
            for (feature, amount) in of_tile(grid, cell, tile.into()) {
                amounts[feature] += amount;
            }
        }
    }
    for (cell, &look) in looks.iter().enumerate() {
        for (offset, pairs) in NEIGHBOURS.into_iter().zip(OF_PAIR.iter()) {
            match grid.shifted(cell, offset) {
                // The pair is met again from its other cell.
                Some(other) => amounts[pairs[look][looks[other]]] += 0.5,
                None => amounts[pairs[look][WALL]] += 1.0,
            }
        }
    }
    amounts
}

fn rounded(weights: &[f32]) -> Vec<i16> {
    weights.iter().map(|weight| weight.round() as i16).collect()
}
