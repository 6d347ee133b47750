//! `--algorithm` and the conventions: the jugs by any course's search.

use course::{Algorithm, Exercise, Rules};
use search_core::Outcome;
use solver_cli::{Error, Exit, Result, Status, Watch};

use super::args::Cli;
use super::watch::notation;
use crate::{Action, Goal, Puzzle, StepCost};

impl Exercise for Puzzle {
    type Name = Vec<u32>;

    fn name(&self, jugs: &Vec<u32>) -> Vec<u32> {
        jugs.clone()
    }

    /// A step changes a jug by no more than the litres that it moves, so this is consistent.
    fn estimate(&self, jugs: &Vec<u32>) -> u64 {
        let litres = match &self.goal {
            Goal::Each(wanted) => wanted
                .iter()
                .zip(jugs)
                .filter_map(|(wanted, &held)| Some(wanted.as_ref()?.abs_diff(held)))
                .max(),
            Goal::Any(wanted) => jugs.iter().map(|held| held.abs_diff(*wanted)).min(),
        };
        match self.step_cost {
            StepCost::Litres => litres.unwrap_or(0).into(),
            StepCost::Pours => (litres > Some(0)).into(),
        }
    }
}

/// The rules that the flags ask for. There are none for the assignment's own search.
pub(super) fn rules(cli: &Cli, puzzle: &Puzzle) -> Result<Option<Rules>> {
    let switches = &cli.switches;
    if cli.algorithm.is_none() && switches.first_given().is_none() {
        return Ok(None);
    }
    let algorithm = cli.algorithm.unwrap_or(Algorithm::Ucs);
    let mut rules = switches
        .rules_for(algorithm, puzzle)
        .map_err(Error::bad_input)?;
    // The assignment counts the goal, unless another course is named.
    rules.counts_goal |= switches.convention().is_none() && switches.counts_goal().is_none();
    Ok(Some(rules))
}

/// Says which rules it follows, as the course's format has no line for that, and runs the search.
pub(super) fn search(
    cli: &Cli,
    puzzle: &Puzzle,
    rules: &Rules,
    watch: &mut Watch,
) -> Outcome<Vec<u32>, Action, u64> {
    let h = match (rules.algorithm.uses_heuristic(), puzzle.step_cost) {
        (false, _) => "",
        (true, StepCost::Litres) => "; h is the litres that one jug must still gain or lose",
        (true, StepCost::Pours) => "; h is 1, and 0 at a goal",
    };
    watch.tell(format_args!("{} under {rules}{h}", rules.algorithm));
    let limits = cli.limits(puzzle, rules.state_limit());
    watch.run(
        course::search(puzzle, rules, limits),
        &notation().ranked_by(rules.ranking()),
    )
}

/// Few of these searches prove a bound, so one that stops gives only its reason.
pub(super) fn exit(rules: &Rules, outcome: &Outcome<Vec<u32>, Action, u64>) -> Result<Exit> {
    let status = Status::of(&outcome.verdict);
    outcome.verdict.stop().map_or(Ok(status.exit()), |stop| {
        Err(status.error(rules.why_stopped(stop.reason, false)))
    })
}
