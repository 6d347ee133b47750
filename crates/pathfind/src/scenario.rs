//! `--scenario`: many queries on one map.

use std::io::Write;
use std::time::Instant;

use course::{Answer, Rules, amount_json};
use plain_text::Source;
use search_maps::grid::Finder;
use search_maps::maze::{Query, read_scenario};
use serde_json::{Value, json};
use solver_cli::{Exit, LimitArgs, Output, Result, Status, warn, write_json};

use crate::map::{Map, units_of};
use crate::read::refusal;
use crate::states::open_state;

/// Published lengths may have only six digits.
const TOLERANCE: f64 = 1e-5;

pub(crate) fn run(
    mut map: Map,
    source: &Source,
    prepares: bool,
    rules: Option<&Rules>,
    limits: &LimitArgs,
    out: &mut Output,
) -> Result<Exit> {
    let queries = read_scenario(source.text()).map_err(|error| refusal(source, error))?;
    let ends = queries
        .iter()
        .map(|query| ends(&map, query).map_err(|cause| source.error_at(query.line, cause)));
    let ends: Vec<_> = ends.collect::<plain_text::Result<_>>()?;
    if let Some(grid) = map.grid().filter(|_| prepares) {
        grid.prepare();
    }
    let (mut finder, uses_finder) = (Finder::new(), rules.is_none() && !limits.is_limited());
    let (mut worst, mut differing) = (Status::Solved, 0);
    for (query, (start, goal)) in queries.iter().zip(ends) {
        map.set_ends(Some(start), vec![goal]);
        let started = Instant::now();
        let (status, cost, expanded) = match map.grid().filter(|_| uses_finder) {
            // The route's cells are never listed.
            Some(grid) => {
                let route = finder.find(grid, query.start, query.goal);
                let status = route
                    .as_ref()
                    .map_or(Status::Unsolvable, |_| Status::Solved);
                (
                    status,
                    route.map(|route| units_of(route.steps())),
                    finder.expanded(),
                )
            }
            None => {
                let answer = match rules {
                    Some(rules) => Answer::by_rules(&map, rules, limits, None),
                    None => Answer::fastest(&map, limits),
                };
                (
                    answer.status(),
                    answer.route().map(|route| route.cost),
                    answer.found.counters.expanded,
                )
            }
        };
        let seconds = started.elapsed().as_secs_f64();
        let cost = Value::from(cost.map(|cost| amount_json(&map, cost)));
        let is_published = |cost: f64| (cost - query.length).abs() <= TOLERANCE * cost.max(1.0);
        differing += usize::from(!cost.as_f64().is_some_and(is_published));
        worst = worst.max(status);
        let record = json!({
            "line": query.line, "from": query.start, "to": query.goal, "status": status.name(),
            "cost": cost, "published": query.length, "expanded": expanded, "seconds": seconds,
        });
        write_json(out, &record)?;
        if out.is_closed() {
            return Ok(worst.exit());
        }
    }
    out.flush()?;
    if differing > 0 {
        warn(format!(
            "the cost is not the published length in {differing} of {} queries",
            queries.len()
        ));
    }
    Ok(worst.exit())
}

fn ends(map: &Map, query: &Query) -> std::result::Result<(u32, u32), String> {
    match map.grid().map(|grid| grid.shape()) {
        Some((rows, columns)) if (rows, columns) != query.shape => Err(format!(
            "this query is for {}, of {} rows and {} columns, but the map has {rows} and {columns}",
            query.map, query.shape.0, query.shape.1
        )),
        _ => Ok((open_state(map, query.start)?, open_state(map, query.goal)?)),
    }
}
