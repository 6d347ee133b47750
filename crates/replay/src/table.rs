//! A recording as the table that a textbook prints, and a student fills in by hand.

use itertools::{Itertools, chain};
use plain_text::{Align, Table};

use crate::recording::{Fate, Finish, Node, Ranking, Round, Step, Trace};
use crate::scene::Scene;

/// More than anyone works by hand.
pub(crate) const MOST_STEPS: usize = 50;

/// Nodes are listed up to this many characters, and the rest are counted.
const LIST_WIDTH: usize = 90;

/// The table, then each note on a line.
pub(crate) fn text(trace: &Trace, scene: &Scene<'_>, notes: &[String]) -> String {
    let columns = trace.ranking.columns();
    let frontier = match (trace.ranking, columns[columns.len() - 1]) {
        (Ranking::Arrival, _) => "frontier afterwards, next first".into(),
        // A beam, a climb or IDA* does not always take the lowest.
        (ranking, rank) if ranking == Ranking::Estimate || trace.is_deepening => {
            format!("frontier afterwards, next first (state:{rank})")
        }
        (_, rank) => format!("frontier afterwards, best first (state:{rank})"),
    };
    let numbers = columns.iter().map(|&name| (name, Align::Right));
    let first = [("step", Align::Right), ("expanded", Align::Left)];
    let mut table = Table::new(chain!(first, numbers, [(&*frontier, Align::Left)]));
    let mut row = |number: &str, node: Option<&Node>, words: &str| {
        let state = node.map(|node| label(node, scene)).unwrap_or_default();
        let numbers = node
            .map_or([""; 3], numbers_of)
            .into_iter()
            .take(columns.len());
        table.row(chain!([number, &state], numbers, [words]));
    };

    let mut listed = 0;
    for (number, step) in trace.steps.iter().enumerate().take(MOST_STEPS + 1) {
        let mut rounds = (1..).zip(&trace.rounds);
        if let Some((count, round)) = rounds.find(|(_, round)| round.first_step == number) {
            let Round { measure, bound, .. } = round;
            row("", None, &format!("round {count}: {measure} <= {bound}"));
        }
        if !step.is_goal {
            let node = step.taken.map(|id| &trace.nodes[id]);
            let mut frontier = list(&step.frontier, step.frontier_len, trace, scene);
            if step.is_candidate {
                frontier += "; a goal, and the best so far";
            }
            row(
                &number.to_string(),
                node,
                &(frontier + &departures(step, trace, scene)),
            );
            listed += u64::from(node.is_some() && !step.is_candidate);
        }
    }
    let left_out = trace.counters.expanded - listed;
    if left_out > 0 {
        let words = format!("{left_out} more expanded; --html FILE shows further steps");
        row("...", None, &words);
    }
    if let Some(finish) = trace.finish {
        let words = match finish {
            Finish::Taken => "goal",
            Finish::Generated => "goal, found as it was generated",
            Finish::Met => "the two searches have met, and no cheaper path is left",
            Finish::Proved => "no cheaper path is left",
        };
        let last = trace.steps.last().filter(|step| step.is_goal);
        let left = last
            .map(|step| departures(step, trace, scene))
            .unwrap_or_default();
        let goal = trace.goal.as_ref();
        let number = goal.map(|_| trace.total_steps().to_string());
        row(
            &number.unwrap_or_default(),
            goal,
            &(words.to_owned() + &left),
        );
    }
    let key = match trace.ranking {
        Ranking::Weighted(weight) => format!("f = g + {weight} * h\n"),
        _ if trace.is_bidirectional => {
            "< marks the search back from the goal, whose g is the cost to the goal.\n".into()
        }
        _ => String::new(),
    };
    let notes = notes.iter().map(|note| format!("{note}\n"));
    table.to_string() + &key + &notes.collect::<String>()
}

fn label(node: &Node, scene: &Scene<'_>) -> String {
    let side = if node.is_backward { "<" } else { "" };
    format!("{side}{}", scene.label(&node.state))
}

fn numbers_of(node: &Node) -> [&str; 3] {
    [&node.g, &node.h, &node.f]
}

/// The nodes that a step kept off the frontier, or took off it unexpanded.
fn departures(step: &Step, trace: &Trace, scene: &Scene<'_>) -> String {
    let cut = step
        .successors
        .iter()
        .filter(|successor| successor.fate == Fate::CutOff);
    let fates = [
        ("dropped, as already expanded,", &step.passed),
        (
            "cut off",
            &cut.filter_map(|successor| successor.node).collect_vec(),
        ),
        ("gave up", &step.given_up),
        ("backed up to", &Vec::from_iter(step.backed_up)),
    ];
    let met = fates.iter().filter(|(_, ids)| !ids.is_empty());
    met.map(|(fate, ids)| format!("; {fate} {}", list(ids, ids.len(), trace, scene)))
        .collect()
}

/// The `first` of `len` nodes, each with its rank.
fn list(first: &[usize], len: usize, trace: &Trace, scene: &Scene<'_>) -> String {
    let rank = trace.ranking.columns().len() - 1;
    let mut entries = Vec::new();
    let mut width = 0;
    for node in first.iter().map(|&id| &trace.nodes[id]) {
        let entry = match trace.ranking {
            Ranking::Arrival => label(node, scene),
            _ => format!("{}:{}", label(node, scene), numbers_of(node)[rank]),
        };
        width += entry.chars().count() + 2;
        if width > LIST_WIDTH && !entries.is_empty() {
            break;
        }
        entries.push(entry);
    }
    match len - entries.len() {
        0 if entries.is_empty() => entries.push("empty".into()),
        0 => {}
        more => entries.push(format!("+{more} more")),
    }
    entries.join("  ")
}
