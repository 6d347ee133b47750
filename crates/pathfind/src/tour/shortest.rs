//! The shortest tour, by Held and Karp's table: the least cost of visiting each set of goals, and
//! ending at each of them.

use course::{Found, Route};
use itertools::Itertools;
use search_core::{Cost, Counters, Limits, Problem, Stop, StopReason, Verdict};

use super::{Tour, members};

/// The table then has 20 million entries.
pub(super) const MOST_GOALS: usize = 20;

impl Tour<'_> {
    pub(super) fn shortest(&self, limits: Limits) -> Found<Self> {
        // Each goal's row has the costs to it: from each goal, and last from the start.
        let froms = self.goals.iter().copied().chain([self.map.start()]);
        let row = |goal| {
            froms
                .clone()
                .map(|from| self.ways_to(goal).get(from))
                .collect_vec()
        };
        let legs = (0..self.goals.len()).map(row).collect_vec();
        let mut counters = Counters::default();
        // In their common unit most maps' costs are small, and the table is a quarter of the size.
        let unit = legs.iter().flatten().flatten().copied().fold(0, gcd).max(1);
        let longest = legs
            .iter()
            .flatten()
            .flatten()
            .max()
            .map_or(0, |leg| leg / unit);
        let order = if legs.iter().any(|row| row.last() == Some(&None)) {
            Ok(None)
        } else if legs.len() > MOST_GOALS {
            Err(StopReason::StateLimit)
        } else if longest < u128::from(u32::MAX) / 32 {
            best_order::<u32>(&legs, unit, limits, &mut counters)
        } else {
            best_order::<u128>(&legs, unit, limits, &mut counters)
        };
        let verdict = match order {
            Ok(Some(order)) => Verdict::Solved(self.walk(&order)),
            Ok(None) => Verdict::Unsolvable,
            Err(reason) => Verdict::Stopped(Stop::new(reason, 0)),
        };
        Found { verdict, counters }
    }

    /// The cheapest way to each goal in turn, but for those that were passed on the way.
    fn walk(&self, order: &[usize]) -> Route<Self> {
        let mut here = self.start();
        let mut route = Route {
            states: vec![here],
            actions: Vec::new(),
            cost: 0,
        };
        for &goal in order {
            if here.left >> goal & 1 == 0 {
                continue;
            }
            route.cost += self.cost(here.node, goal);
            while let Some(next) = self.ways_to(goal).next(here.node) {
                here = self.arrive(next, here.left);
                route.states.push(here);
            }
        }
        route
    }
}

/// The goals in their best order, if they have any.
fn best_order<C: Cost + TryFrom<u128>>(
    legs: &[Vec<Option<u128>>],
    unit: u128,
    limits: Limits,
    counters: &mut Counters,
) -> Result<Option<Vec<usize>>, StopReason> {
    let count = legs.len();
    let in_units = |leg: &Option<u128>| {
        leg.and_then(|leg| C::try_from(leg / unit).ok())
            .unwrap_or(C::MAX)
    };
    let legs = legs
        .iter()
        .map(|row| row.iter().map(in_units).collect_vec())
        .collect_vec();
    // The cost of visiting `before` and ending at `previous`, and then going on to `last`.
    let through = |table: &[C], before: u64, previous: usize, last: usize| {
        let sum = table[before as usize * count + previous].checked_add(legs[last][previous]);
        sum.unwrap_or(C::MAX)
    };
    let (mut table, mut check) = (vec![C::MAX; count << count], limits.check());
    for set in 1..1_u64 << count {
        check(counters.expanded)?;
        for last in members(set) {
            let before = set ^ 1 << last;
            let least = members(before)
                .map(|previous| through(&table, before, previous, last))
                .min();
            table[set as usize * count + last] = least.unwrap_or(legs[last][count]);
        }
        let size = u64::from(set.count_ones());
        counters.expanded += size;
        counters.generated += size * (size - 1).max(1);
    }

    let mut set = (1_u64 << count) - 1;
    let (mut order, whole) = (Vec::new(), &table[set as usize * count..]);
    let mut last = whole
        .iter()
        .position_min()
        .filter(|&last| whole[last] < C::MAX);
    while let Some(goal) = last {
        order.insert(0, goal);
        set ^= 1 << goal;
        last = members(set).min_by_key(|&previous| through(&table, set, previous, goal));
    }
    Ok((!order.is_empty()).then_some(order))
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
