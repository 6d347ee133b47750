//! Time, effort, threads and cancelling.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use sliding_tile::Board;
use tile_beam::Solver;

use crate::boards::{replay, shuffled, solvable};
use crate::solve;

fn task(side: usize) -> (Board, Board) {
    let mut random = Pcg64::seed_from_u64(4);
    let goal = shuffled((side, side), &mut random);
    (solvable(&goal, &mut random), goal)
}

#[test]
fn one_effort_gives_one_answer_on_any_number_of_threads() {
    // Enough for a beam so wide that threads share it.
    let solver = Solver::new().effort(100);
    let (board, goal) = task(5);
    let alone = solve(&solver, &board, &goal);
    for threads in [2, 3, usize::MAX] {
        let solver = solver.clone().threads(NonZeroUsize::new(threads).unwrap());
        assert_eq!(solve(&solver, &board, &goal), alone, "{threads} threads");
    }
}

#[test]
fn more_effort_does_more_work_and_finds_fewer_moves() {
    let (board, goal) = task(8);
    let [none, little, more] =
        [0, 10, 150].map(|units| solve(&Solver::new().effort(units), &board, &goal));
    assert!(none.moves.len() > little.moves.len() && little.moves.len() > more.moves.len());
    assert!(none.expanded < little.expanded && little.expanded < more.expanded);
    assert!((more.expanded..4 * more.expanded).contains(&more.generated));
}

#[test]
fn the_later_of_a_time_limit_and_an_effort_holds() {
    let (board, goal) = task(6);
    let no_time = Solver::new().effort(20).time_limit(Duration::ZERO);
    assert_eq!(solve(&no_time, &board, &goal).expanded, 0);
    assert!(solve(&no_time.effort(20), &board, &goal).expanded > 0);
}

#[test]
fn cancelling_returns_the_best_so_far() {
    let (board, goal) = task(8);
    for wanted in 1..=3 {
        let flag = Arc::new(AtomicBool::new(false));
        let solver = Solver::new()
            .time_limit(Duration::MAX)
            .cancel_on(flag.clone());
        let mut reports = Vec::new();
        let solution = solver.solve_with(&board, &goal, |solution| {
            reports.push(solution.clone());
            flag.store(reports.len() >= wanted, Ordering::Relaxed);
        });
        assert_eq!(reports[wanted - 1..], [solution.unwrap()]);
        assert_eq!(replay(&board, &reports[wanted - 1].moves), goal);
    }
}

#[test]
fn threads_may_share_a_solver() {
    let (solver, (board, goal)) = (Solver::default().effort(5), task(5));
    let elsewhere =
        std::thread::scope(|scope| scope.spawn(|| solve(&solver, &board, &goal)).join());
    assert_eq!(elsewhere.unwrap(), solve(&solver, &board, &goal));
}
