//! Checks a draft's rows of h, and makes them one value for each node.

use std::iter::zip;
use std::mem::take;

use plain_text::{Result, quote};

use super::{Draft, Estimate, UNITS};
use crate::decimal::Decimal;
use crate::graph::read::spelling::{first_mention, missing};

impl<'a> Draft<'a> {
    /// The h of every node, if the text has a table. With a column for each goal, it is the least
    /// of those for the `goals`. They and any `former` goals need none, and then get 0.
    pub(in crate::graph::read) fn estimates(
        &mut self,
        goals: &[u32],
        former: &[u32],
    ) -> Result<Option<Vec<Decimal>>> {
        let (plain, mut columns) = (take(&mut self.estimates), take(&mut self.estimates_by_goal));
        let Some(&(first, ..)) = columns.first().and_then(|(_, rows)| rows.first()) else {
            return self.column(plain, &[goals, former].concat());
        };
        if let Some((at, ..)) = plain.first() {
            return self.refuse(
                at,
                "is not like the other rows of h, which have a column for each goal",
            );
        }
        let mut least: Option<Vec<Decimal>> = None;
        for &goal in goals {
            let known = self.known();
            let mut own = columns
                .iter_mut()
                .filter(|(name, _)| known.find_spelt(name) == Some(goal));
            let (Some((_, rows)), None) = (own.next(), own.next()) else {
                let goal = quote(known.name(goal));
                return Err(self.error(
                    first,
                    format!("this table of h needs one column for the goal {goal}"),
                ));
            };
            let h = self.column(take(rows), goals)?.unwrap_or_default();
            least = Some(least.map_or_else(
                || h.clone(),
                |least| zip(least, &h).map(|(a, &b)| a.min(b)).collect(),
            ));
        }
        Ok(least.or_else(|| self.subject.map(|graph| vec![Decimal::ZERO; graph.len()])))
    }

    fn column(&mut self, rows: Vec<Estimate<'a>>, goals: &[u32]) -> Result<Option<Vec<Decimal>>> {
        let Some(&(first, ..)) = rows.first() else {
            return Ok(None);
        };
        let mut values = vec![None; self.known().len()];
        self.unit.take_if(|unit| !UNITS.contains(&&**unit));
        for (at, name, h) in rows {
            let owner = || format!("the h of {}", quote(&name));
            let (h, node) = (
                self.number(at, &h, &owner)?,
                self.require(at, &name, "an h")?,
            );
            if let Some(other) = values[node as usize].replace(h).filter(|&other| other != h) {
                return Err(self.error(
                    at,
                    format!("{} is given as {other} and as {h}; keep one", owner()),
                ));
            }
        }
        for &goal in goals {
            values[goal as usize].get_or_insert(Decimal::ZERO);
        }
        let names = missing(self.known(), &values);
        let advice = match self.is_h_unlabelled {
            true => "if this line is an edge, it is not like the others",
            false => "give one for every node, and `inf` for a dead end",
        };
        // The node's name may be the slip, so the error is at the line that brought it in.
        let gaps = || {
            let node = values.iter().position(Option::is_none);
            let node = node.filter(|_| self.subject.is_none() && !self.is_h_unlabelled);
            let at = node.and_then(|node| first_mention(self.text, self.graph.name(node as u32)));
            let cause = format!("h is missing for {names}; {advice}");
            self.error(at.unwrap_or(first), cause)
        };
        Option::from_iter(values.iter().copied())
            .map(Some)
            .ok_or_else(gaps)
    }
}
