//! `--expect-count`: the rules that give a count, or else those that come nearest.

use std::fmt::{self, Display};

use itertools::Itertools;
use plain_text::counted;
use serde_core::{Serialize, Serializer};
use serde_json::{Value, json};
use solver_cli::{Error, Exit, LimitArgs, Result};

use super::counts::{Counted, Tally};
use super::words::{way_json, ways};
use super::{Report, Suspects};
use crate::{Homework, Rules};

/// There are thousands of variants. No more are tried once they have expanded this many nodes.
const BUDGET: u64 = 3_000_000;
/// The most lines of rules under a heading.
const MOST_WAYS: usize = 12;

/// A count that some rules give.
#[derive(Clone)]
struct Hit {
    rules: Rules,
    what: Counted,
    count: u64,
}

pub(super) struct CountCheck {
    expected: u64,
    passes: bool,
    /// The presets that give the count, or else the rules with the fewest changes.
    matches: Vec<Hit>,
    /// Unless it passes: the nearest that the rules asked for give.
    nearest: Vec<Hit>,
    /// Every variant with up to this many changes was tried, if not all were.
    cut_at: Option<usize>,
}

impl CountCheck {
    pub(super) fn new(
        problem: &impl Homework,
        expected: u64,
        suspects: &Suspects,
        args: &LimitArgs,
    ) -> Result<Self> {
        let judges = suspects.judges().into_iter();
        let tallies = judges
            .filter_map(|rules| Tally::new(problem, rules, args, u64::MAX))
            .collect_vec();
        let hits = tallies
            .iter()
            .flat_map(hits)
            .min_set_by_key(|hit| hit.count.abs_diff(expected));
        let Some(nearest) = hits.first() else {
            let reason = tallies
                .iter()
                .find_map(|tally| tally.found.reason(Some(&tally.rules)));
            return Err(Error::limit(reason.unwrap_or_default()));
        };
        let mut check = Self {
            expected,
            passes: nearest.count == expected,
            matches: hits,
            nearest: Vec::new(),
            cut_at: None,
        };
        if !check.passes {
            check.nearest = std::mem::take(&mut check.matches);
            check.try_variants(problem, suspects, args);
            check.passes = !suspects.is_binding && !check.matches.is_empty();
            check.nearest.retain(|_| !check.passes);
        }
        Ok(check)
    }

    /// Tries the variants with one change, then those with two, and so on until one gives the count.
    fn try_variants(&mut self, problem: &impl Homework, suspects: &Suspects, args: &LimitArgs) {
        let variants = suspects.variants().map(|rules| suspects.plainest([rules]));
        let changes = |ways: &Vec<Rules>| ways[0].changes().len();
        // Unless other rules were asked for, the presets have been tried.
        let variants = variants.filter(|ways| {
            suspects.is_binding || ways[0].changes().iter().any(|change| !change.is_size())
        });
        let mut work = 0_u64;
        for (changes, tier) in &variants.sorted_by_cached_key(changes).chunk_by(changes) {
            for ways in tier {
                if work > BUDGET && changes > 0 {
                    self.cut_at = Some(changes - 1);
                    return;
                }
                // No count is below that of the expanded.
                let tally = Tally::new(problem, ways[0].clone(), args, self.expected);
                work += tally
                    .as_ref()
                    .map_or(self.expected, |tally| tally.found.counters.expanded);
                for hit in tally
                    .iter()
                    .flat_map(hits)
                    .filter(|hit| hit.count == self.expected)
                {
                    self.matches.extend(ways.iter().map(|rules| Hit {
                        rules: rules.clone(),
                        ..hit
                    }));
                }
            }
            if !self.matches.is_empty() {
                return;
            }
        }
    }
}

fn hits<P: Homework>(tally: &Tally<P>) -> impl Iterator<Item = Hit> {
    // A search that took no goal has one count of the expanded, not two.
    let counts = tally
        .counts
        .iter()
        .dedup_by(|a, b| b.0 == Counted::WithGoal && a.1 == b.1);
    counts.map(|&(what, count)| Hit {
        rules: tally.rules.clone(),
        what,
        count,
    })
}

fn write_hits(f: &mut fmt::Formatter<'_>, hits: &[Hit]) -> fmt::Result {
    let key = |hit: &&Hit| (hit.count, hit.what);
    let sorted = hits
        .iter()
        .sorted_by_cached_key(|hit| (key(hit), hit.rules.algorithm as u8, hit.rules.changes()));
    for ((count, what), alike) in &sorted.chunk_by(key) {
        writeln!(f, "  {count} {}:", what.names()[1])?;
        let ways = ways(alike.map(|hit| &hit.rules));
        for way in ways.iter().take(MOST_WAYS) {
            writeln!(f, "    {way}")?;
        }
        if let rest @ 1.. = ways.len().saturating_sub(MOST_WAYS) {
            writeln!(f, "    and {rest} more, which --json lists")?;
        }
    }
    Ok(())
}

impl Report for CountCheck {
    fn exit(&self) -> Exit {
        Exit::passed_if(self.passes)
    }
}

impl Display for CountCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = self.expected;
        match (self.passes, self.matches.is_empty(), self.cut_at) {
            (true, ..) => writeln!(f, "{expected} is what these give:")?,
            (_, false, _) => writeln!(
                f,
                "These rules do not give {expected}. It is what these give instead:"
            )?,
            (.., None) => writeln!(f, "No convention gives {expected}, whatever its switches.")?,
            (.., Some(0)) => writeln!(
                f,
                "No convention gives {expected}. To try all their switches would take too long."
            )?,
            (.., Some(changes)) => writeln!(
                f,
                "No convention gives {expected} with up to {}; more would take too long to try.",
                counted(changes, "change")
            )?,
        }
        write_hits(f, &self.matches)?;
        if !self.passes {
            writeln!(f, "The nearest:")?;
        }
        write_hits(f, &self.nearest)
    }
}

impl Serialize for CountCheck {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let list = |hits: &[Hit]| {
            Value::from_iter(hits.iter().map(|hit| {
                let mut way = way_json(&hit.rules);
                (way["as"], way["count"]) = (hit.what.names()[0].into(), hit.count.into());
                way
            }))
        };
        let all = json!({
            "status": if self.passes { "match" } else { "mismatch" },
            "expected": self.expected,
            "matches": list(&self.matches),
            "nearest": list(&self.nearest),
        });
        all.serialize(serializer)
    }
}
