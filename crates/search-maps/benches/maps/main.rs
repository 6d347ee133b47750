//! Ours and `pathfinding`, side by side: `cargo bench -p search-maps -- [FOLDER] [WORD...]`.
//!
//! FOLDER holds `.map` files, each beside its `.map.scen`. A row is run if its map and name have
//! every WORD.

mod closures;
mod maps;

use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use closures::Closures;
use itertools::Itertools;
use maps::Map;
use search_maps::grid::{Cell, Finder};

fn main() {
    let words = env::args().skip(1).filter(|arg| !arg.starts_with('-'));
    let mut words = words.collect_vec();
    // Cargo starts a benchmark in its crate's folder, but a shell says where the user is.
    let here = env::var_os("PWD").unwrap_or_default();
    let maps = match words.first().map(|word| Path::new(&here).join(word)) {
        Some(folder) if folder.is_dir() || words[0].contains(['/', '\\']) => {
            words.remove(0);
            maps::read(&folder)
        }
        _ => {
            println!("No folder of maps is named, so these are seeded maps.");
            maps::seeded()
        }
    };
    println!("The ratio is pathfinding's time over ours; the pair is in that order too.");
    for map in &maps {
        compare(map, |row| words.iter().all(|word| row.contains(word)));
    }
}

/// Everyone takes a turn, three times, and each one's best time counts.
fn compare(map: &Map, is_wanted: impl Fn(&str) -> bool) {
    let (closures, mut finder) = (Closures::new(&map.grid), Finder::new());
    let (prepared, mut second) = (map.grid.clone(), Finder::new());
    if is_wanted(&format!("{:18}Finder, prepared", map.name)) {
        prepared.prepare();
    }
    let mut rivals = [
        Rival::new(|from, to| closures.peer_in_millionths(from, to)),
        Rival::new(|from, to| closures.ours_in_millionths(from, to)),
        Rival::new(|from, to| closures.peer_in_floats(from, to)),
        Rival::new(|from, to| closures.ours_in_floats(from, to)),
        Rival::new(|from, to| Some(finder.find(&map.grid, from, to)?.cost())),
        Rival::new(|from, to| closures.ours_numbered(from, to)),
        Rival::new(|from, to| Some(second.find(&prepared, from, to)?.cost())),
    ];
    let rows = [
        ("astar, millionths", 0, 1),
        ("astar, floats", 2, 3),
        ("astar, numbered", 0, 5),
        ("Finder", 0, 4),
        ("Finder, prepared", 0, 6),
    ];
    let rows = rows.map(|(row, peer, ours)| (format!("{:18}{row}", map.name), peer, ours));
    let rows = rows.iter().filter(|row| is_wanted(&row.0)).collect_vec();
    for _ in 0..3 {
        for rival in rows.iter().flat_map(|row| [row.1, row.2]).unique() {
            rivals[rival].run(&map.queries);
        }
    }
    for (name, peer, ours) in rows {
        let (peer, ours) = (&rivals[*peer], &rivals[*ours]);
        for costs in peer.costs.iter().zip_eq(&ours.costs) {
            let agree = match costs {
                (Some(a), Some(b)) => (a - b).abs() <= a * 1e-6,
                (a, b) => a == b,
            };
            assert!(agree, "{name}: the costs differ: {costs:?}");
        }
        let [peer, ours] = [peer, ours].map(|it| it.seconds * 1e6 / map.queries.len() as f64);
        println!(
            "{name:36}{:8.2}x {peer:7.0} / {ours:7.1} µs a query",
            peer / ours
        );
    }
}

struct Rival<'a> {
    solve: Box<dyn FnMut(Cell, Cell) -> Option<f64> + 'a>,
    costs: Vec<Option<f64>>,
    seconds: f64,
}

impl<'a> Rival<'a> {
    fn new(solve: impl FnMut(Cell, Cell) -> Option<f64> + 'a) -> Self {
        Self {
            solve: Box::new(solve),
            costs: Vec::new(),
            seconds: f64::MAX,
        }
    }

    fn run(&mut self, queries: &[(Cell, Cell)]) {
        let (started, queued) = (Instant::now(), seconds_queued());
        self.costs = queries
            .iter()
            .map(|&(from, to)| (self.solve)(from, to))
            .collect();
        let queued = seconds_queued()
            .zip(queued)
            .map_or(0.0, |(now, then)| now - then);
        self.seconds = self.seconds.min(started.elapsed().as_secs_f64() - queued);
    }
}

/// How long this thread has waited for other programs to leave a core, where Linux tells.
fn seconds_queued() -> Option<f64> {
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(figures.split(' ').nth(1)?.parse::<f64>().ok()? / 1e9)
}
