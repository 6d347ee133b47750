//! The command: solves a jug puzzle and prints the solution in the course's format.

mod args;
mod others;
mod report;
mod watch;

use search_core::Verdict;
use solver_cli::{Command, Exit, Output, Result};

pub use self::args::Cli;

impl Command for Cli {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        self.files().check()?;
        let puzzle = self.puzzle()?;
        let rules = others::rules(self, &puzzle)?;

        // A watch runs the search, and records it if --trace or --html asks.
        let mut watch = watch::begin(self, &puzzle, rules.as_ref());
        let mut outcome = match &rules {
            None => watch.run(
                puzzle.search().limits(self.limits(&puzzle, u64::MAX)),
                &watch::notation(),
            ),
            Some(rules) => others::search(self, &puzzle, rules, &mut watch),
        };
        if let Some(obstacle) = puzzle.obstacle() {
            solver_cli::note(&obstacle);
            // That settles it, even if the search was cut short.
            outcome.verdict = Verdict::Unsolvable;
            watch.replay.unsolvable(obstacle);
        }

        let (visited, ending) = match &rules {
            None => (css324::visited(&outcome), css324::exit(&outcome)),
            Some(rules) => (rules.expanded(&outcome), others::exit(rules, &outcome)),
        };
        css324::show(watch, visited, &ending, out)?;
        report::write(out, self, &puzzle, rules.as_ref(), &outcome, visited)?;
        ending
    }
}
