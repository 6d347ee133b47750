//! Measures how short the solutions are, and replays each one.
//!
//! ```text
//! cargo bench -p tile-beam -- 10x10 --seconds 1 --threads 2 --count 20
//! ```

use std::error::Error;
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::Parser;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use sliding_tile::{Board, Goal, Heuristic, read_boards};
use tile_beam::Solver;

#[path = "../tests/solver/boards.rs"]
mod boards;

#[derive(Parser)]
struct Options {
    /// A file of boards, or the size of random ones, such as 7 or 4x9. Cargo runs this in
    /// crates/tile-beam, so give a file's whole path
    #[arg(default_value = "7x7")]
    boards: String,
    /// The time limit for each board
    #[arg(long, default_value_t = 1.0)]
    seconds: f64,
    /// An effort for each board, in place of the time limit
    #[arg(long)]
    effort: Option<u32>,
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    /// The most boards to solve
    #[arg(long, default_value = "10")]
    count: NonZeroUsize,
    #[arg(long, default_value = "blank-last")]
    goal: Goal,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let solver = Solver::new().threads(options.threads);
    let solver = match options.effort {
        Some(units) => solver.effort(units),
        None => solver.time_limit(Duration::try_from_secs_f64(options.seconds)?),
    };

    let boards = load(&options)?;
    let (mut moves, mut manhattan, mut proved, mut times) = (0, 0, 0, Vec::new());
    for board in &boards {
        let goal = options.goal.board_for(board)?;
        let started = Instant::now();
        let solution = solver.solve(board, &goal)?;
        times.push(started.elapsed());
        assert_eq!(boards::replay(board, &solution.moves), goal);
        moves += solution.moves.len() as u32;
        manhattan += Heuristic::Manhattan.towards(&goal).estimate(board);
        proved += u32::from(solution.is_shortest());
    }

    let count = boards.len() as u32;
    let (other, total) =
        match fs::read_to_string(Path::new(&options.boards).with_extension("lengths")) {
            Ok(text) => {
                let lengths = text.split_whitespace().take(boards.len());
                (
                    "listed lengths",
                    lengths.map(str::parse::<u32>).sum::<Result<_, _>>()?,
                )
            }
            Err(_) => ("Manhattan distance", manhattan),
        };
    let slowest = times.iter().max().ok_or("there are no boards")?;
    println!(
        "{count} boards: {:.2} moves, {:.4} times the {other}; {proved} proved shortest; \
         {:.3?} each, {slowest:.3?} at most",
        f64::from(moves) / f64::from(count),
        f64::from(moves) / f64::from(total),
        times.iter().sum::<Duration>() / count,
    );
    Ok(())
}

fn load(options: &Options) -> Result<Vec<Board>, Box<dyn Error>> {
    let (name, count) = (options.boards.as_str(), options.count.get());
    let (rows, columns) = name.split_once('x').unwrap_or((name, name));
    if let (Ok(rows), Ok(columns)) = (rows.parse(), columns.parse()) {
        let goal = options.goal.board(rows, columns)?;
        let mut random = Pcg64::seed_from_u64(1);
        return Ok((0..count)
            .map(|_| boards::solvable(&goal, &mut random))
            .collect());
    }
    let text = fs::read_to_string(name).map_err(|cause| format!("{name}: {cause}"))?;
    let boards = read_boards(&text).take(count).map(|entry| entry.board);
    Ok(boards.collect::<Result<_, _>>()?)
}
