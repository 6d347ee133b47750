//! IDA*: rounds of depth-first search, each with a bound on g + h that is 2 above the last.

use std::ops::ControlFlow::{Break, Continue};

use sliding_tile::Board;

use super::fringe::Fringe;
use super::job::{End, Job};
use super::probe;
use super::round::Round;
use super::scout::Survey;
use super::worker::Worker;
use crate::tables::Database;

/// The next round makes some six times as many cuts as it starts from, and a tree much larger
/// than the processor's caches costs more to keep than it saves.
const MOST_CUTS_TO_GROW: usize = 1 << 12;

/// Searches a solvable board.
pub(crate) fn with_tables(database: &Database, board: &Board, goal: &Board, job: &Job) -> End {
    // The inner loop is compiled for each number of patterns.
    match database.patterns_per_partition() {
        _ if board == goal => End::Solved(Vec::new()),
        1 => {
            let (moves, generated) = database.walk_downhill(board, goal);
            // The solution is in hand, so there is nothing left to stop.
            let _ = job.report(moves.len() as u64, generated);
            End::Solved(moves)
        }
        2 => deepen::<2>(database, board, goal, job),
        3 => deepen::<3>(database, board, goal, job),
        4 => deepen::<4>(database, board, goal, job),
        5 => deepen::<5>(database, board, goal, job),
        6 => deepen::<6>(database, board, goal, job),
        patterns => unreachable!("no partition has {patterns} patterns"),
    }
}

fn deepen<const P: usize>(database: &Database, board: &Board, goal: &Board, job: &Job) -> End {
    let (root, slides) = (database.view(board, goal), probe::slides(database));
    let mut fringe = Fringe::<P>::new(database, &root, board.blank());
    let (mut worker, mut survey) = (Worker::new(&slides, &database.pruner), None);
    let (mut bound, mut growing) = (fringe.lower_bound(), true);
    loop {
        job.prove(bound.into());
        growing &= fringe.cuts.len() < MOST_CUTS_TO_GROW;
        if !growing && database.partitions.len() > 2 {
            survey.get_or_insert_with(|| Survey::new(database, &root, &fringe));
        }
        let round = Round::new(&fringe, survey.as_ref(), bound, job);
        match round.run(&mut worker, &mut growing) {
            Break(end) => return end,
            Continue(_) if growing => {
                fringe.advance(worker.nodes.as_slice(), bound, &database.pruner)
            }
            // The round gave up its tree halfway, and so has no depths.
            Continue(depths) if depths.is_empty() => {}
            Continue(depths) => fringe.reorder(&depths),
        }
        // Every solution, and every sum of distances, has the same parity.
        bound += 2;
    }
}
