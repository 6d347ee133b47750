#![allow(dead_code, missing_docs)]
#[path = "../src/beam.rs"]
mod beam;
#[path = "../tests/solver/boards.rs"]
mod boards;
#[path = "../src/features.rs"]
mod features;
#[path = "../src/position.rs"]
mod position;
#[path = "../src/score.rs"]
mod score;
#[path = "../src/sweep.rs"]
mod sweep;
#[path = "../src/trail.rs"]
mod trail;
use beam::Beam;
use features::*;
use position::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use score::Score;
use sliding_tile::*;
fn env<T: std::str::FromStr>(n: &str, d: T) -> T {
    std::env::var(n)
        .ok()
        .and_then(|s| s.parse().ok())
        .unwrap_or(d)
}
const T: f32 = 64.0;
fn run(start: &Position, w: &[i16], width: usize, mut see: impl FnMut(&Beam)) -> Option<Vec<Move>> {
    let score = Score::new(start.grid, start.blank_home(), w);
    let mut beam = Beam::new(start, &score);
    let (mut best, mut at) = (0, 0);
    let pat = env("PAT", 100usize);
    while beam.depth < at + pat {
        beam.advance(width, 1);
        see(&beam);
        if let Some(m) = beam.solution() {
            return Some(m);
        }
        if beam.best_score < best {
            best = beam.best_score;
            at = beam.depth
        }
    }
    if env("SHOW", 0) == 1 {
        let p = beam.sample(1).next().unwrap();
        println!("depth {}", beam.depth);
        for (c, &t) in beam.tiles(p).iter().enumerate() {
            if t as usize == start.blank_home() {
                print!("_")
            } else {
                let d = start.grid.distance(c, t as usize);
                if d == 0 {
                    print!(".")
                } else {
                    print!("{}", d.min(9))
                }
            }
            if (c + 1) % start.grid.columns == 0 {
                println!()
            }
        }
    }
    None
}
fn shapes(s: &str) -> Vec<(usize, usize)> {
    s.split(',')
        .map(|n| {
            let (a, b) = n.split_once('x').unwrap_or((n, n));
            (a.parse().unwrap(), b.parse().unwrap())
        })
        .collect()
}
fn eval(w: &[i16]) {
    for spec in env(
        "EVAL",
        String::from("5:1000:100,7:1000:50,10:500:20,16:300:5"),
    )
    .split(',')
    {
        let p: Vec<_> = spec.split(':').collect();
        let (r, c) = shapes(p[0])[0];
        let mut rng = Pcg64::seed_from_u64(99);
        let goal = env("GOAL", Goal::BlankLast).board(r, c).unwrap();
        let (mut l, mut md, mut st) = (0, 0, 0);
        let t = std::time::Instant::now();
        let mut nodes = 0;
        for _ in 0..p[2].parse().unwrap() {
            let b = boards::solvable(&goal, &mut rng);
            let pos = if env("REV", 0) == 1 {
                Position::new(&goal, &b)
            } else {
                Position::new(&b, &goal)
            };
            match run(&pos, w, p[1].parse().unwrap(), |b| nodes += b.len()) {
                Some(m) => {
                    l += m.len();
                    md += Heuristic::Manhattan.towards(&goal).estimate(&b)
                }
                None => st += 1,
            }
        }
        print!(
            "{spec} {:.4} st{st} {}ns | ",
            l as f64 / md as f64,
            t.elapsed().as_nanos() / nodes as u128
        );
    }
    println!();
}
fn main() {
    let n = OF_PAIR.iter().flatten().flatten().max().unwrap() + 1;
    let mut w = vec![0f32; n];
    (w[0], w[1], w[4]) = (32., 20., 40.);
    if let Ok(t) = std::fs::read_to_string(env("IN", String::new())) {
        for (w, x) in w.iter_mut().zip(t.split_whitespace()) {
            *w = x.parse().unwrap()
        }
    }
    for kv in env("SET", String::new()).split_terminator(',') {
        let (k, v) = kv.split_once('=').unwrap();
        w[k.parse::<usize>().unwrap()] = v.parse().unwrap()
    }
    let frozen: Vec<usize> = env("FREEZE", String::new())
        .split_terminator(',')
        .map(|k| k.parse().unwrap())
        .collect();
    let round = |w: &[f32]| Vec::from_iter(w.iter().map(|x| x.round() as i16));
    let sh = shapes(&env("SHAPES", String::from("5,6,7")));
    let (runs, width, lr, m) = (
        env("RUNS", 0usize),
        env("WIDTH", 500usize),
        env("LR", 1.0f32),
        env("M", 8usize),
    );
    let decay = env("DECAY", 0.0f32);
    let anyhome = env("ANY", 0.0);
    let mut rng = Pcg64::seed_from_u64(env("SEED", 7));
    let mut v = vec![0f32; n];
    let (mut loss, mut cnt, mut st) = (0., 0., 0);
    let t = std::time::Instant::now();
    for it in 0..runs {
        let (r, c) = sh[it % sh.len()];
        let goal = if rng.random_bool(anyhome) {
            boards::shuffled((r, c), &mut rng)
        } else {
            Goal::BlankLast.board(r, c).unwrap()
        };
        let mut pos = Position::new(&boards::solvable(&goal, &mut rng), &goal);
        let (grid, bh) = (pos.grid, pos.blank_home());
        let cells = grid.cells();
        let mut rivals: Vec<Vec<u8>> = vec![];
        let path = run(&pos, &round(&w), width, |b| {
            let mut s = vec![];
            if b.len() > width / 2 && b.depth % 3 == it % 3 {
                for p in b.sample(b.len() / m).skip(1) {
                    s.extend(b.tiles(p))
                }
            }
            rivals.push(s)
        });
        if let Some(path) = path {
            let un: Vec<_> = (0..cells * cells)
                .map(|i| of_tile(grid, bh, i / cells, i % cells))
                .collect();
            let uw: Vec<f32> = un
                .iter()
                .map(|f| f.iter().map(|&(i, a)| w[i] * a).sum())
                .collect();
            let lk: Vec<usize> = (0..cells * cells)
                .map(|i| {
                    if i % cells == bh {
                        BLANK
                    } else {
                        look(grid.offset(i / cells, i % cells))
                    }
                })
                .collect();
            let mut pairs = vec![];
            for cell in 0..cells {
                for (k, &o) in NEIGHBOURS.iter().enumerate() {
                    match grid.shifted(cell, o) {
                        Some(x) if x > cell => pairs.push((k, cell, x)),
                        None => pairs.push((k, cell, cells)),
                        _ => {}
                    }
                }
            }
            let of_pair = &*OF_PAIR;
            let ord = sweep::order(grid, bh);
            let mut g = vec![0f32; n];
            for (step, rv) in path.iter().zip(&rivals) {
                pos.play(*step);
                if rv.is_empty() {
                    continue;
                }
                let bs: Vec<&[u8]> = std::iter::once(&pos.tiles[..])
                    .chain(rv.chunks(cells))
                    .collect();
                let fs: Vec<Vec<usize>> = bs
                    .iter()
                    .map(|b| {
                        let mut l: Vec<usize> =
                            (0..cells).map(|c| lk[c * cells + b[c] as usize]).collect();
                        l.push(WALL);
                        pairs
                            .iter()
                            .map(|&(k, a, b)| of_pair[k][l[a]][l[b]])
                            .collect()
                    })
                    .collect();
                let er = |b: &[u8]| {
                    let bl = b.iter().position(|&t| t as usize == bh).unwrap();
                    let f = ord
                        .iter()
                        .position(|&c| c == bl || b[c] as usize != c)
                        .unwrap();
                    (grid.distance(bl, ord[f]) as f32, -(f as f32))
                };
                let dr = drift(grid, bs[0], bh);
                let dr = |b: &[u8]| dr[b.iter().position(|&t| t as usize == bh).unwrap()];
                let s: Vec<f32> = bs
                    .iter()
                    .zip(&fs)
                    .map(|(b, f)| {
                        dr(b) * w[46]
                            + er(b).0 * w[6]
                            + er(b).1 * w[7]
                            + f.iter().map(|&i| w[i]).sum::<f32>()
                            + (0..cells)
                                .map(|c| uw[c * cells + b[c] as usize])
                                .sum::<f32>()
                    })
                    .collect();
                let lo = s.iter().copied().fold(f32::MAX, f32::min);
                let e: Vec<f32> = s.iter().map(|s| ((lo - s) / T).exp()).collect();
                let z: f32 = e.iter().sum();
                loss += -(e[0] / z).max(1e-9).ln();
                cnt += 1.;
                for j in 0..bs.len() {
                    let d = (j == 0) as u8 as f32 - e[j] / z;
                    for &i in &fs[j] {
                        g[i] += d
                    }
                    let e = er(bs[j]);
                    g[46] += d * dr(bs[j]);
                    g[6] += d * e.0;
                    g[7] += d * e.1;
                    for c in 0..cells {
                        if bs[j][c] != bs[0][c] {
                            for &(i, a) in &un[c * cells + bs[j][c] as usize] {
                                g[i] += d * a
                            }
                            for &(i, a) in &un[c * cells + bs[0][c] as usize] {
                                g[i] -= d * a
                            }
                        }
                    }
                }
            }
            let rate = lr * (1.0 - it as f32 / runs as f32);
            for i in 0..n {
                if frozen.contains(&i) {
                    continue;
                }
                v[i] += (g[i] * g[i] - v[i]) / ((it + 1).min(100) as f32);
                w[i] -= rate * g[i] / (v[i].sqrt() + 0.3);
                if i >= 8 {
                    w[i] -= rate * decay * w[i]
                }
            }
            if env("PROJ", 0) == 1 {
                let h = look([0, 0]);
                for t in of_pair {
                    for r in t {
                        for &i in r {
                            w[i] = w[i].max(0.)
                        }
                    }
                    w[t[h][h]] = 0.;
                    w[t[h][WALL]] = 0.;
                    w[t[h][BLANK]] = 0.;
                    w[t[BLANK][WALL]] = 0.;
                }
                for i in 0..48 {
                    w[i] = w[i].max(0.)
                }
            }
        } else {
            st += 1
        }
        if (it + 1) % (runs / 4) == 0 {
            println!(
                "it {it} loss {:.3} stalls {st} {:?} {:.0?}",
                loss / cnt,
                &round(&w)[..8],
                t.elapsed()
            );
            (loss, cnt, st) = (0., 0., 0);
        }
    }
    if let Ok(o) = std::env::var("OUT") {
        std::fs::write(o, w.iter().map(|x| format!("{x} ")).collect::<String>()).unwrap()
    }
    eval(&round(&w));
}
