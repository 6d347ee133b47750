//! What `--trace` and `--html` show of a search.

use course::Rules;
use itertools::Itertools;
use replay::{Notation, Scene};
use search_core::Problem;
use solver_cli::Watch;

use super::args::Cli;
use crate::{Action, Goal, Puzzle, StepCost};

pub(crate) fn begin<'a>(cli: &'a Cli, puzzle: &Puzzle, rules: Option<&Rules>) -> Watch<'a> {
    let capacities = puzzle.capacities();
    let (marks, goal) = match *puzzle.goal() {
        Goal::Each(ref wanted) => {
            let amounts = wanted
                .iter()
                .map(|amount| amount.map_or("any".into(), |litres| litres.to_string()));
            (wanted.clone(), format!("({})", amounts.format(", ")))
        }
        Goal::Any(litres) => (
            vec![Some(litres); capacities.len()],
            format!("{litres} in any jug"),
        ),
    };
    let scene = Scene::jugs(capacities, &puzzle.start(), &marks)
        .with_tap(cli.tap)
        .with_goal_in_any_jug(cli.any.is_some());
    let mut watch = Watch::new(&cli.watch, "Water jugs", scene);
    watch.replay.fact("Goal", goal);
    watch.replay.fact(
        "Search",
        rules.map_or("uniform-cost", |rules| rules.algorithm.title()),
    );
    let cost = match cli.cost {
        StepCost::Pours => "pours",
        StepCost::Litres => "litres moved",
    };
    watch.replay.fact("Cost", cost);
    watch
}

pub(crate) fn notation() -> Notation<'static, Vec<u32>, Action, u64> {
    let litres = |jugs: &Vec<u32>| jugs.iter().copied().map_into().collect();
    Notation::new(litres, in_brief)
}

fn in_brief(action: Action) -> String {
    match action {
        Action::Pour { from, to } => format!("jug {} → {}", from + 1, to + 1),
        Action::Fill(jug) => format!("fill jug {}", jug + 1),
        Action::Empty(jug) => format!("empty jug {}", jug + 1),
    }
}
