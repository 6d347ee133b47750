//! An answer as text, and as JSON.

use std::fmt::{self, Display};

use plain_text::counted;
use search_core::Bound;
use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};
use solver_cli::{Exit, Status};

use super::Answer;
use crate::jobs::Report;
use crate::jobs::words::{amount_json, title};
use crate::{Homework, States};

/// The text lists this many states of a path or an order, and the JSON all of them.
const MOST_LISTED: usize = 1000;

impl<P: Homework> Report for Answer<'_, P> {
    fn exit(&self) -> Exit {
        self.status().exit()
    }
}

impl<P: Homework> Answer<'_, P> {
    /// Each round's bound, and the states that it expanded.
    fn rounds(&self) -> impl Iterator<Item = (Bound<P::Cost>, &[P::State])> {
        let ends = self.rounds.iter().skip(1).map(|round| round.1);
        let rounds = self.rounds.iter().zip(ends.chain([self.expanded.len()]));
        rounds.map(|(&(bound, first), end)| (bound, &self.expanded[first..end]))
    }

    /// The path's cost as a number, or null.
    fn cost_json(&self) -> Value {
        self.route()
            .map(|route| amount_json(self.problem, route.cost))
            .into()
    }

    fn write_order(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = self.problem;
        // The start of an endless search is enough to show its loop.
        let mut room = if self.status() == Status::Limit {
            30
        } else {
            MOST_LISTED
        };
        let is_cut = self.expanded.len() > room;
        write!(f, "Expanded ({}):", self.expanded.len())?;
        match self.rounds.is_empty() && !self.expanded.is_empty() {
            true => writeln!(f, " {}", States(problem, &self.expanded).joined(", ", room))?,
            false => writeln!(f)?,
        }
        for (bound, states) in self.rounds() {
            let bound = match bound {
                Bound::Depth(depth) => format!("depth {depth}"),
                Bound::Cost(cost) => format!("f {}", problem.amount(cost)),
            };
            let line = format!("  {bound}: {}", States(problem, states).joined(", ", room));
            writeln!(f, "{}", line.trim_end())?;
            let Some(left) = room.checked_sub(states.len()) else {
                break;
            };
            room = left;
        }
        if is_cut {
            writeln!(f, "  (--json lists them all)")?;
        }
        Ok(())
    }
}

impl<P: Homework> Display for Answer<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (problem, counters) = (self.problem, self.found.counters);
        writeln!(f, "{}", title(problem, self.rules.as_ref()))?;
        if let Some(rules) = &self.rules {
            writeln!(f, "{}\n", rules.stated_for(problem))?;
            self.write_order(f)?;
        }
        let path = self.route().map_or(&[][..], |route| &route.states);
        match (self.route(), self.reason()) {
            (Some(route), _) => {
                let steps = counted(path.len() - 1, "step");
                writeln!(
                    f,
                    "Path ({steps}): {}",
                    States(problem, path).joined(" -> ", MOST_LISTED)
                )?;
                writeln!(f, "Cost: {}", problem.amount(route.cost))?;
            }
            (None, Some(reason)) if self.status() != Status::Limit => {
                writeln!(f, "Path: none; {reason}")?
            }
            _ => {}
        }
        if self.rules.is_some() {
            let (generated, largest) = (counters.generated, counters.peak_frontier);
            writeln!(f, "Generated: {generated}; largest frontier: {largest}")?;
        }
        let picture = problem.picture(path, &self.expanded);
        picture.map_or(Ok(()), |picture| write!(f, "\n{picture}"))
    }
}

impl<P: Homework> Serialize for Answer<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (problem, rules, counters) = (self.problem, self.rules.as_ref(), self.found.counters);
        let mut all = serializer.serialize_map(None)?;
        all.serialize_entry("status", self.status().name())?;
        all.serialize_entry("algorithm", &rules.map(|rules| rules.algorithm.to_string()))?;
        all.serialize_entry(
            "path",
            &self.route().map(|route| States(problem, &route.states)),
        )?;
        all.serialize_entry("cost", &self.cost_json())?;
        match rules {
            Some(_) => all.serialize_entry("expanded", &States(problem, &self.expanded))?,
            None => all.serialize_entry("expanded", &counters.expanded)?,
        }
        all.serialize_entry("generated", &counters.generated)?;
        // A table that is filled in has no frontier.
        all.serialize_entry(
            "largest_frontier",
            &Some(counters.peak_frontier).filter(|&size| size > 0),
        )?;
        if !self.rounds.is_empty() {
            let rounds = self.rounds().map(|(bound, states)| {
                let bound = match bound {
                    Bound::Depth(depth) => depth.into(),
                    Bound::Cost(cost) => amount_json(problem, cost),
                };
                json!({ "bound": bound, "expanded": states.len() })
            });
            all.serialize_entry("rounds", &Value::from_iter(rounds))?;
        }
        if let Some(rules) = rules {
            let switches = rules
                .switches()
                .into_iter()
                .map(|switch| (switch.name, switch.value));
            all.serialize_entry("convention", &rules.convention.to_string())?;
            all.serialize_entry("switches", &Value::from_iter(switches))?;
        }
        if let Some(reason) = self.reason() {
            all.serialize_entry("reason", &reason)?;
        }
        all.end()
    }
}
