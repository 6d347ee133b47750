//! What a DOT graph's attributes mean: costs, directions, h and the ends.

mod grammar;
mod tokens;

use itertools::Itertools;
use plain_text::{Result, is_number, quote};

use super::columns::is_amount;
use super::draft::Draft;
use super::labels::Heading;
use super::positions::Positions;
use crate::graph::Direction::{Directed, Undirected};
use crate::graph::places::Axes;
use grammar::{Attributes, Dot};
use tokens::Tokens;

/// Whether a text starts as `strict digraph NAME {` does.
pub(super) fn is_dot(text: &str) -> bool {
    // networkx writes an edge from a node called `graph` as `graph B {'weight': 3}`.
    Tokens::new(text).is_ok_and(|mut tokens| {
        grammar::header(&mut tokens).is_ok() && !tokens.at.starts_with("{'")
    })
}

pub(super) fn read(draft: &mut Draft<'_>) -> Result {
    let dot = grammar::parse(draft.text)?;
    let numbers = Vec::from_iter(dot.nodes.iter().map(|node| draft.graph.add_node(&node.0)));
    for (name, at, attributes) in &dot.nodes {
        let label = || {
            ["label", "xlabel"]
                .into_iter()
                .find_map(|key| h_in(attributes.get(key)?))
        };
        draft.estimates.extend(
            attributes
                .get("h")
                .or_else(label)
                .map(|h| (*at, name.to_string(), h.into())),
        );
        let is_set = |key| {
            attributes
                .get(key)
                .is_some_and(|flag| ["true", "yes", "1"].contains(&&*flag.to_lowercase()))
        };
        if is_set("start") {
            draft.set_start(at, name)?;
        }
        draft
            .goals
            .extend(is_set("goal").then(|| (*at, name.to_string())));
    }
    let rows = dot.nodes.iter().filter_map(|(name, at, attributes)| {
        // A `!` pins the node.
        let numbers = attributes.get("pos")?.trim_end_matches('!').split(',');
        Some((
            *at,
            name.to_string(),
            numbers.map(|number| number.trim().to_owned()).collect(),
        ))
    });
    let positions = Positions {
        rows: rows.collect(),
        axes: Axes::Plane,
    };
    draft.positions = (!positions.rows.is_empty()).then_some(Ok(positions));
    let mut asked = draft
        .hints
        .start
        .iter()
        .chain(&draft.hints.goals)
        .filter(|name| !draft.has(name));
    if let Some((name, at, _)) = asked.find_map(|name| {
        dot.nodes
            .iter()
            .find(|node| node.2.get("label") == Some(name))
    }) {
        return Err(draft.error(
            at,
            format!(
                "a node goes by its ID, which here is {}, and not by its label",
                quote(name)
            ),
        ));
    }
    edges(draft, &dot, &numbers)
}

/// `numbers` has the graph's number for each of `dot`'s nodes.
fn edges<'a>(draft: &mut Draft<'a>, dot: &Dot<'a>, numbers: &[u32]) -> Result {
    let (named, all) = (&draft.hints.columns, || {
        dot.edges.iter().map(|edge| &*edge.attributes)
    });
    let has_number = |label: &str| {
        label
            .split(|c: char| !c.is_alphanumeric() && c != '.')
            .any(is_number)
    };
    if let (Some(edge), true) = (dot.edges.first(), named.is_empty())
        && all().all(|attributes| {
            written_cost(attributes).is_none() && attributes.get("label").is_some_and(has_number)
        })
    {
        return Err(draft.error(edge.at, "each label has a number among other text, which may be a cost; write `cost=3`, or say --columns tail,head for no costs"));
    }
    // Graphviz gives 1 to an edge with no `weight` or `len`, but an edge with no label has no cost.
    let is_written = all().any(|attributes| written_cost(attributes).is_some());
    for edge in &dot.edges {
        let (attributes, written) = (&edge.attributes, written_cost(&edge.attributes));
        let cost = match (&named[..], attributes.get("len"), attributes.get("weight")) {
            ([_, _, key], ..) => attributes
                .get(key)
                .or(["len", "weight"].contains(&&**key).then_some("1")),
            ([_, ..], ..) => None,
            _ if written.is_some() => written,
            (_, Some(len), Some(weight)) if len != weight => {
                return Err(draft.error(edge.at, "either `len` or `weight` could be the cost; say which, as with --columns tail,head,len"));
            }
            (_, len, weight) => len.or(weight).or((!is_written).then_some("1")),
        };
        let [tail, head] = edge.ends;
        let (ends, way) = match attributes.get("dir") {
            Some("back") => ([head, tail], Directed),
            Some("forward") => ([tail, head], Directed),
            Some("both" | "none") => ([tail, head], Undirected),
            _ => (
                [tail, head],
                if dot.is_directed {
                    Directed
                } else {
                    Undirected
                },
            ),
        };
        let way = draft.way(edge.at, Some(way))?;
        if draft.add_like_the_rest(edge.at, ends.map(|node| numbers[node]), cost, way) {
            continue;
        }
        let added = draft.edge(edge.at, ends.map(|node| &*dot.nodes[node].0), cost, way);
        added.map_err(|error| {
            plain_text::Error::new(
                error.line,
                error.cause + "; --columns tail,head ignores costs",
            )
        })?;
    }
    Ok(())
}

/// An edge's `cost`, or a label such as `3`, `3 km` or `cost = 3`.
fn written_cost<'b>(attributes: &'b Attributes) -> Option<&'b str> {
    let in_label = |key| {
        let label = attributes.get(key)?;
        let named = label
            .split_once([':', '='])
            .filter(|(name, _)| Heading::of(name) == Some(Heading::Cost));
        Some(named.map_or(label, |(_, cost)| cost).trim()).filter(|cost| is_amount(cost))
    };
    attributes
        .get("cost")
        .or_else(|| in_label("label"))
        .or_else(|| in_label("xlabel"))
}

/// The 5 of a label such as `A\nh=5` or `A (h(A) = 5)`.
fn h_in(label: &str) -> Option<&str> {
    let (before, after) = label.rsplit_once(['=', ':'])?;
    let before = before.trim_end();
    let name = before
        .strip_suffix(')')
        .and_then(|call| call.rsplit_once('('))
        .map_or(before, |(name, _)| name);
    let start = name.strip_suffix(['h', 'H'])?;
    let is_word = !start.ends_with(char::is_alphanumeric) || start.ends_with("\\n");
    after
        .trim()
        .split([')', ']', '\\', '<', ' ', '}'])
        .take(1)
        .exactly_one()
        .ok()
        .filter(|_| is_word)
}
