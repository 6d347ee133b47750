//! Every board gets a solution, which is short, and a bound, which is true.

use std::collections::{HashMap, VecDeque};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sliding_tile::{Board, Goal, Heuristic, Move};
use tile_beam::Solver;

use crate::boards::{shuffled, solvable};
use crate::solve;

fn shapes(longest: usize) -> impl Iterator<Item = (usize, usize)> {
    (2..=longest).flat_map(move |rows| (2..=longest).map(move |columns| (rows, columns)))
}

/// Breadth-first search: the boards nearest the goal, nearest first, with their distances.
fn nearest(goal: &Board, count: usize) -> Vec<(Board, usize)> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let (mut frontier, mut found) = (VecDeque::from([goal.clone()]), Vec::new());
    while let Some(board) = frontier.pop_front().filter(|_| found.len() < count) {
        let distance = distances[&board];
        for next in Move::ALL.into_iter().filter_map(|step| board.moved(step)) {
            distances.entry(next).or_insert_with_key(|next| {
                frontier.push_back(next.clone());
                distance + 1
            });
        }
        found.push((board, distance));
    }
    found
}

fn agrees_with_breadth_first_search(shapes: &[(usize, usize)], reach: usize, samples: usize) {
    let mut random = Pcg64::seed_from_u64(1);
    for &shape in shapes {
        let goal = shuffled(shape, &mut random);
        let boards = nearest(&goal, reach);
        let ends = [&boards[0], &boards[1], &boards[boards.len() - 1]];
        for (board, distance) in boards.sample(&mut random, samples).chain(ends) {
            for effort in [0, 1, 3] {
                let solution = solve(&Solver::new().effort(effort), board, &goal);
                assert!(solution.moves.len() >= *distance, "{board} to {goal}");
                assert!(
                    solution.lower_bound as usize <= *distance,
                    "{board} to {goal}"
                );
            }
            // This would take 49 days, if a proof did not end the search.
            let solution = solve(&Solver::new().effort(u32::MAX), board, &goal);
            assert_eq!(solution.moves.len(), *distance, "{board} to {goal}");
            assert!(solution.is_shortest());
        }
    }
}

/// The length of some solutions, as a multiple of the Manhattan distance.
fn stretch((rows, columns): (usize, usize), effort: u32, count: usize) -> f64 {
    let goal = Goal::BlankLast.board(rows, columns).unwrap();
    let (mut random, mut moves, mut manhattan) = (Pcg64::seed_from_u64(2), 0, 0);
    for _ in 0..count {
        let board = solvable(&goal, &mut random);
        moves += solve(&Solver::new().effort(effort), &board, &goal)
            .moves
            .len();
        manhattan += Heuristic::Manhattan.towards(&goal).estimate(&board);
    }
    moves as f64 / f64::from(manhattan)
}

fn solves_random_goals(shapes: impl Iterator<Item = (usize, usize)>, effort: impl Fn(u32) -> u32) {
    let mut random = Pcg64::seed_from_u64(3);
    for (rows, columns) in shapes {
        let goal = shuffled((rows, columns), &mut random);
        let solver = Solver::new().effort(effort((rows * columns) as u32));
        solve(&solver, &solvable(&goal, &mut random), &goal);
    }
}

#[test]
fn every_shape_is_solved_with_no_effort() {
    solves_random_goals(shapes(16), |_| 0);
}

#[test]
fn small_shapes_are_solved_with_some_effort() {
    solves_random_goals(shapes(7), |cells| cells / 6);
}

#[test]
#[ignore = "takes several seconds"]
fn every_shape_is_solved_with_some_effort() {
    solves_random_goals(shapes(16), |cells| cells / 2);
}

#[test]
fn the_blank_may_belong_in_any_cell() {
    for shape in shapes(4) {
        solves_random_goals(std::iter::repeat_n(shape, 40), |_| 0);
    }
}

#[test]
fn lengths_and_bounds_agree_with_breadth_first_search() {
    agrees_with_breadth_first_search(&[(2, 2), (2, 3), (3, 2), (4, 2), (3, 3), (5, 6)], 3000, 4);
}

#[test]
#[ignore = "searches all of the 8-puzzle"]
fn many_more_lengths_and_bounds_agree_with_breadth_first_search() {
    agrees_with_breadth_first_search(&[(2, 4), (3, 3), (2, 16), (4, 4), (9, 7)], 200_000, 40);
}

#[test]
fn solutions_are_short() {
    for (side, effort, count, most) in [(5, 20, 8, 1.45), (7, 50, 4, 1.45), (16, 200, 1, 1.65)] {
        let stretch = stretch((side, side), effort, count);
        assert!(stretch < most, "{stretch} at {side}x{side}");
    }
}

#[test]
fn solutions_to_thin_boards_are_short() {
    for (shape, most) in [
        ((2, 16), 2.5),
        ((16, 2), 2.5),
        ((3, 16), 2.2),
        ((16, 4), 2.0),
    ] {
        let stretch = stretch(shape, 40, 2);
        assert!(stretch < most, "{stretch} at {shape:?}");
    }
}

#[test]
fn a_goal_out_of_reach_is_refused() {
    let board: Board = "2 1 3 / 4 5 6 / 7 8 _".parse().unwrap();
    for (rows, columns) in [(3, 3), (3, 4)] {
        let goal = Goal::BlankLast.board(rows, columns).unwrap();
        let refusal = Solver::new().solve_with(&board, &goal, |_| panic!("a solution"));
        assert_eq!(
            refusal.unwrap_err(),
            board.check_solvable(&goal).unwrap_err()
        );
    }
}
