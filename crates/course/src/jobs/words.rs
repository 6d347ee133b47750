//! The words and the JSON that several jobs share.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{Heuristic, Homework, Rules};

const WIDTH: usize = 100;

/// Such as "A* from Arad to Bucharest".
pub(super) fn title(problem: &impl Homework, rules: Option<&Rules>) -> String {
    let search = rules.map_or(problem.fastest_title(), |rules| rules.algorithm.title());
    format!("{search} {}", problem.ends())
}

/// The rules, and the heuristic if it is one of ours.
pub(super) fn clauses(problem: &impl Homework, rules: &Rules) -> String {
    match problem.heuristic() {
        Heuristic::Named(name) if rules.algorithm.uses_heuristic() => {
            format!("{rules}; h is {name}")
        }
        _ => rules.to_string(),
    }
}

impl Rules {
    /// The rules as a sentence, on as many lines as it needs.
    pub fn stated_for(&self, problem: &impl Homework) -> String {
        let mut lines = vec![String::new()];
        for clause in format!("Convention {}.", clauses(problem, self)).split_inclusive(';') {
            match lines.last_mut() {
                Some(line) if line.is_empty() || line.len() + clause.len() <= WIDTH => {
                    *line += clause
                }
                _ => lines.push(format!(" {clause}")),
            }
        }
        lines.join("\n")
    }
}

/// A cost as a number, or null if it is infinite.
pub fn amount_json<P: Homework>(problem: &P, cost: P::Cost) -> Value {
    let text = problem.amount(cost);
    let whole = text.parse::<u64>().map(Value::from);
    whole.unwrap_or_else(|_| text.parse::<f64>().ok().into())
}

/// Lines such as "bfs under aima, cs50 with --order listed". Neighbours that differ only in their
/// convention share one.
pub(super) fn ways<'a>(all: impl IntoIterator<Item = &'a Rules>) -> Vec<String> {
    let ways = all
        .into_iter()
        .chunk_by(|rules| (rules.algorithm, rules.changes()));
    let lines = ways.into_iter().map(|((algorithm, changes), alike)| {
        let conventions = alike.map(|rules| rules.convention).join(", ");
        let with = if changes.is_empty() { "" } else { " with " };
        format!(
            "{algorithm} under {conventions}{with}{}",
            changes.iter().format(" ")
        )
    });
    lines.collect()
}

pub(super) fn way_json(rules: &Rules) -> Value {
    json!({
        "algorithm": rules.algorithm.to_string(),
        "convention": rules.convention.to_string(),
        "changes": rules.changes().iter().map(ToString::to_string).collect_vec(),
    })
}

/// A line for each reason why some searches found no path, after an empty line.
pub(super) fn remarks(mut reasons: Vec<(String, String)>) -> String {
    reasons.sort_by(|a, b| a.1.cmp(&b.1));
    let mut text = String::from(if reasons.is_empty() { "" } else { "\n" });
    for (reason, alike) in &reasons.iter().chunk_by(|(_, reason)| reason) {
        text += &format!(
            "{}: {reason}\n",
            alike.map(|(name, _)| name).dedup().join(", ")
        );
    }
    text
}
