//! An audit as text and as JSON.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use itertools::Itertools;
use plain_text::Align::{Left, Right};
use plain_text::{Table, counted};
use search_core::Cost;
use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};
use solver_cli::Exit;

use super::Audit;
use crate::Homework;
use crate::jobs::Report;
use crate::jobs::words::amount_json;

/// The most rows of a list in the text. JSON has them all.
const MOST_ROWS: usize = 50;
/// The most nodes of a path in the text.
const MOST_SHOWN: usize = 12;
/// The most in JSON, where `next` leads along a longer one.
const MOST_LISTED: usize = 100;

impl<P: Homework> Report for Audit<'_, P> {
    fn exit(&self) -> Exit {
        Exit::passed_if(self.passes())
    }
}

impl<P: Homework> Display for Audit<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_overestimates(f)?;
        self.write_inconsistencies(f)?;
        self.write_ranges(f)?;
        if self.passes() {
            return Ok(());
        }
        writeln!(f)?;
        if !self.overestimates.is_empty() {
            writeln!(
                f,
                "To make h admissible, lower each overestimate to its true cost or below."
            )?;
        }
        let cures = self.cures();
        for &node in &cures {
            let (h, range) = (self.h_of(node), self.range_in_words(node));
            writeln!(f, "One change makes h consistent: {h} = {range}.")?;
        }
        if cures.is_empty() {
            writeln!(f, "No single change makes h consistent.")?;
        }
        Ok(())
    }
}

impl<P: Homework> Audit<'_, P> {
    fn write_overestimates(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (problem, count) = (self.problem, self.overestimates.len());
        if count == 0 {
            return writeln!(
                f,
                "h is admissible: it is never above the true cost to a goal."
            );
        }
        let nodes = counted(count, "node");
        writeln!(
            f,
            "h is not admissible: it is above the true cost to a goal at {nodes}."
        )?;
        for &node in self.overestimates.iter().take(MOST_ROWS) {
            let cost = problem.amount(self.true_cost(node));
            let mut path = self.path(node).map(|node| self.label(node));
            let shown = path.by_ref().take(MOST_SHOWN).join(" ");
            let reason = match path.next() {
                _ if problem.is_goal(self.state(node)) => "as it is a goal".to_owned(),
                Some(_) => format!("the cost of {shown} ..."),
                None => format!("the cost of {shown}"),
            };
            writeln!(f, "  {} > {cost}, {reason}", self.equation(node))?;
        }
        write_rest(f, count)
    }

    fn write_inconsistencies(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (problem, count) = (self.problem, self.inconsistencies.len());
        let verdict = match count {
            0 if self.passes() => {
                "consistent: it never falls by more than an edge costs".to_owned()
            }
            0 => "not consistent: every edge passes, but h must be 0 at a goal".to_owned(),
            _ => format!(
                "not consistent: it falls by more than the cost on {}",
                counted(count, "edge")
            ),
        };
        writeln!(f, "h is {verdict}.")?;
        for &(from, to, cost) in self.inconsistencies.iter().take(MOST_ROWS) {
            let low = self.h[to as usize];
            let [low, cost, sum] = [low, cost, cost.checked_add(low).unwrap_or(P::INFINITY)]
                .map(|cost| problem.amount(cost));
            let edge = format!("{} -> {}", self.label(from), self.label(to));
            let (high, h) = (self.equation(from), self.h_of(to));
            writeln!(f, "  {edge}: {high} > cost + {h} = {cost} + {low} = {sum}")?;
        }
        write_rest(f, count)
    }

    /// A row for each node of a small map, and for each offender in a large one.
    fn write_ranges(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (problem, is_small) = (self.problem, self.h.len() <= MOST_ROWS);
        let offends = |node: u32| !self.range(node).contains(&self.h[node as usize]);
        let nodes = self
            .nodes()
            .filter(|&node| is_small || offends(node))
            .collect_vec();
        if nodes.is_empty() {
            return Ok(());
        }
        let columns = ["node", "h", "true cost", "in range", "range of h"];
        let mut table = Table::new(columns.into_iter().zip([Left, Right, Right, Left, Left]));
        for &node in nodes.iter().take(MOST_ROWS) {
            let [h, cost] =
                [self.h[node as usize], self.true_cost(node)].map(|cost| problem.amount(cost));
            let fits = if offends(node) { "no" } else { "yes" }.to_owned();
            table.row([self.label(node), h, cost, fits, self.range_in_words(node)]);
        }
        let meaning = "A range is what a node's true cost and edges allow, if no other h changes.";
        write!(f, "\n{meaning}\n{table}")?;
        write_rest(f, nodes.len())
    }

    fn h_of(&self, node: u32) -> String {
        match self.label(node) {
            cell if cell.starts_with('(') && cell.ends_with(')') => format!("h{cell}"),
            name => format!("h({name})"),
        }
    }

    fn label(&self, node: u32) -> String {
        self.problem.label(self.state(node))
    }

    fn equation(&self, node: u32) -> String {
        let h = self.problem.amount(self.h[node as usize]);
        format!("{} = {h}", self.h_of(node))
    }

    fn range_in_words(&self, node: u32) -> String {
        let range = self.range(node);
        let [low, high] = [range.start(), range.end()].map(|&end| self.problem.amount(end));
        match range.start().cmp(range.end()) {
            Ordering::Less => format!("{low} to {high}"),
            Ordering::Equal => low,
            Ordering::Greater => format!("none: at least {low}, yet at most {high}"),
        }
    }
}

fn write_rest(f: &mut fmt::Formatter<'_>, count: usize) -> fmt::Result {
    match count.saturating_sub(MOST_ROWS) {
        0 => Ok(()),
        rest => writeln!(f, "  and {rest} more, which --json lists"),
    }
}

impl<P: Homework> Serialize for Audit<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |node| self.problem.label_json(self.state(node));
        let amount = |cost| amount_json(self.problem, cost);
        let h = |node: u32| amount(self.h[node as usize]);
        let true_cost = |node: u32| amount(self.true_cost(node));
        let overestimate = |i: usize| {
            let node = self.overestimates[i];
            let is_short = self.path(node).nth(MOST_LISTED).is_none();
            let path = is_short.then(|| Value::from_iter(self.path(node).map(name)));
            json!({ "node": name(node), "h": h(node), "true_cost": true_cost(node), "path": path })
        };
        let inconsistency = |i: usize| {
            let (from, to, cost) = self.inconsistencies[i];
            json!({
                "from": name(from), "to": name(to), "cost": amount(cost),
                "h_from": h(from), "h_to": h(to),
            })
        };
        let node = |i: usize| {
            let (node, range) = (i as u32, self.range(i as u32));
            let range = (!range.is_empty()).then(|| [*range.start(), *range.end()].map(amount));
            json!({
                "node": name(node), "h": h(node), "true_cost": true_cost(node),
                "next": self.costs.next(node).map(name), "range": range,
            })
        };
        let mut all = serializer.serialize_map(None)?;
        all.serialize_entry("admissible", &self.overestimates.is_empty())?;
        all.serialize_entry("consistent", &self.passes())?;
        all.serialize_entry(
            "overestimates",
            &List(self.overestimates.len(), &overestimate),
        )?;
        all.serialize_entry(
            "inconsistencies",
            &List(self.inconsistencies.len(), &inconsistency),
        )?;
        all.serialize_entry(
            "cures",
            &Value::from_iter(self.cures().into_iter().map(name)),
        )?;
        all.serialize_entry("nodes", &List(self.h.len(), &node))?;
        all.end()
    }
}

/// So many items, each made only as it is written: there may be a million.
struct List<'a>(usize, &'a dyn Fn(usize) -> Value);

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0).map(self.1))
    }
}
