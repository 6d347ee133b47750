//! The solver through its public interface. Every solution is replayed.

mod boards;
mod limits;
mod solutions;

use sliding_tile::Board;
use tile_beam::{Solution, Solver};

/// Solves a board, and checks all that must hold of every solution that is reported on the way.
fn solve(solver: &Solver, board: &Board, goal: &Board) -> Solution {
    let mut reports: Vec<Solution> = Vec::new();
    let last = solver.solve_with(board, goal, |solution| reports.push(solution.clone()));
    let last = last.unwrap();
    for report in &reports {
        assert_eq!(&boards::replay(board, &report.moves), goal, "from {board}");
        assert!(report.lower_bound as usize <= report.moves.len(), "{board}");
    }
    for pair in reports.windows(2) {
        let gap = |report: &Solution| report.moves.len() - report.lower_bound as usize;
        assert!(pair[1].moves.len() <= pair[0].moves.len(), "{board}");
        assert!(pair[1].lower_bound >= pair[0].lower_bound, "{board}");
        assert!(gap(&pair[1]) < gap(&pair[0]), "{board}");
    }
    let latest = reports.last().unwrap();
    assert_eq!(
        (&last.moves, last.lower_bound),
        (&latest.moves, latest.lower_bound)
    );
    last
}
