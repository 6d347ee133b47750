//! The command: solves an eight-puzzle and prints the solution in the course's format.

mod args;
mod audit;
mod compare;
mod overestimate;
mod report;
mod watch;

use sliding_tile::Puzzle;
use solver_cli::{Command, Exit, Output, Result};

pub use self::args::Cli;

impl Command for Cli {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        self.files().check()?;
        let (start, heuristic) = (self.start()?, self.heuristic());
        // A watch runs the search, and records it if --trace or --html asks.
        let mut watch = watch::begin(self, &start);
        let puzzle = match Puzzle::new(&start, &crate::goal()) {
            Ok(puzzle) => puzzle,
            Err(reason) => return report::unsolvable(out, self, watch, reason),
        };
        if self.audit {
            return audit::run(self, &puzzle, out);
        }
        overestimate::warn(heuristic, &mut watch);
        if self.compare {
            return compare::run(self, &puzzle, out);
        }

        let search = css324::search(&puzzle, heuristic.function()).limits(self.limits());
        let mut outcome = watch.run(search, &watch::notation(&puzzle));
        overestimate::drop_bound(heuristic, &mut outcome);

        let ending = css324::exit(&outcome);
        css324::show(watch, css324::visited(&outcome), &ending, out)?;
        report::write(out, self, &puzzle, &outcome)?;
        ending
    }
}
