//! The literals that are graphs.

use std::borrow::Cow;
use std::mem::discriminant;

use itertools::Itertools;
use plain_text::{Kind, Literal, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::graph::Direction::{self, Directed, Undirected};
use crate::graph::read::columns::{Columns, cost_among};
use crate::graph::read::draft::Draft;
use crate::graph::read::spelling::literal_name as name;
use crate::graph::read::{Format, matrix};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// `{'A': {'B': 3}}`, `{'A': [('B', 3)]}` or `{'A': ['B']}`.
    Neighbours,
    /// `{('A', 'B'): 3}`.
    Costs,
    /// Of edges, of each numbered node's neighbours, or of a matrix's rows.
    List,
}

/// What the rest of a program says about its graph.
pub(super) struct Context<'a, 'b> {
    pub(super) way: Option<Direction>,
    /// Its name says that it is a list of edges.
    pub(super) is_named: bool,
    pub(super) nodes: Option<&'b [Literal<'a>]>,
    /// The costs of neighbours that are listed without them.
    pub(super) costs: Option<&'b Literal<'a>>,
}

/// An edge as it is written.
pub(super) struct Edge<'a> {
    pub(super) at: &'a str,
    pub(super) ends: [Cow<'a, str>; 2],
    pub(super) cost: Option<Cow<'a, str>>,
}

fn is_node(value: &Literal) -> bool {
    value
        .items()
        .map_or(matches!(value.kind, Kind::Text | Kind::Number), |items| {
            items.iter().all(is_node)
        })
}

impl Shape {
    pub(super) fn of(value: &Literal) -> Option<Self> {
        let size = |value: &Literal| {
            value
                .items()
                .map(<[_]>::len)
                .or(value.entries().map(<[_]>::len))
        };
        if let Some(items) = value.items() {
            // As in a frontier's `[(0, 'S')]`, or a table's `[('S', 7)]`.
            let is_mixed = |item: &Literal| matches!(item.items(), Some([a, b]) if a.is_number() != b.is_number());
            let has_data = items.iter().any(|item| {
                size(item) > Some(0) && item.first_unknown().is_none() && !is_mixed(item)
            });
            return (has_data
                && items
                    .iter()
                    .all(|item| size(item).is_some() || item.first_unknown().is_some()))
            .then_some(Self::List);
        }
        let entries = value
            .entries()
            .filter(|entries| !entries.is_empty() && entries.iter().any(|(key, _)| is_node(key)))?;
        let is_position = |(key, value): &(Literal, Literal)| {
            !key.is_number()
                && value
                    .items()
                    .is_some_and(|items| items.iter().all(Literal::is_number))
        };
        let has_neighbours = entries
            .iter()
            .any(|entry| size(&entry.1) > Some(0) && !is_position(entry));
        match entries
            .iter()
            .all(|(key, cost)| size(key) == Some(2) && size(cost).is_none())
        {
            true => Some(Self::Costs),
            false => (has_neighbours
                && 2 * entries
                    .iter()
                    .filter(|(_, list)| size(list).is_some())
                    .count()
                    >= entries.len())
            .then_some(Self::Neighbours),
        }
    }
}

pub(super) fn read<'a>(
    draft: &mut Draft<'a>,
    data: &Literal<'a>,
    shape: Shape,
    context: Context<'a, '_>,
) -> Result {
    check_plain(draft, data)?;
    let (entries, items) = (
        data.entries().unwrap_or_default(),
        data.items().unwrap_or_default(),
    );
    if shape == Shape::Neighbours {
        return neighbours(
            draft,
            entries
                .iter()
                .map(|(key, list)| (name(key), list))
                .collect(),
            &context,
        );
    }
    let cells = |row: &Literal<'a>| {
        (
            row.text,
            row.items()
                .unwrap_or_default()
                .iter()
                .map(Literal::string)
                .collect_vec(),
        )
    };
    let is_square = items.len() > 2
        && items
            .iter()
            .all(|row| row.items().is_some_and(|cells| cells.len() == items.len()));
    let are_lists = !context.is_named
        && items
            .iter()
            .all(|item| item.items().is_some() && !item.text.starts_with('('));
    let inner = || {
        items
            .iter()
            .flat_map(|item| item.items().unwrap_or_default())
    };
    let is_index = |value: &Literal| {
        value
            .items()
            .and_then(<[_]>::first)
            .unwrap_or(value)
            .text
            .parse()
            .is_ok_and(|node: usize| node < items.len())
    };
    let could_be_edges = || {
        items
            .iter()
            .map(|item| item.items().map(<[_]>::len))
            .all_equal_value()
            .is_ok_and(|length| matches!(length, Some(2 | 3)))
    };
    let format = match draft.hints.format {
        _ if shape == Shape::Costs || !draft.hints.columns.is_empty() => Format::Edges,
        Some(format) => format,
        None if is_square
            && !context.is_named
            && matrix::is_matrix(&items.iter().map(cells).collect_vec(), 0) =>
        {
            Format::Matrix
        }
        None if are_lists && inner().all(is_index) && could_be_edges() => {
            return draft.refuse(data.text, "may list edges, or each node's neighbours; say --format edges or --format neighbours");
        }
        None if are_lists && inner().all(is_index) && !is_square => Format::Neighbours,
        None => Format::Edges,
    };
    match format {
        Format::Matrix => {
            let names = context
                .nodes
                .filter(|nodes| nodes.len() == items.len())
                .map(|nodes| nodes.iter().map(Literal::string).collect());
            matrix::read(draft, names, &items.iter().map(cells).collect_vec(), 0)
        }
        Format::Neighbours => neighbours(
            draft,
            items
                .iter()
                .enumerate()
                .map(|(node, list)| (node.to_string().into(), list))
                .collect(),
            &context,
        ),
        _ => {
            let way = draft.way(data.text, context.way)?;
            draft.listing.is_keyed = shape == Shape::Costs;
            for (key, cost) in entries {
                let [from, to] = edge(draft, key)?.ends;
                draft.edge(key.text, [&from, &to], Some(&cost.string()), way)?;
            }
            for alike in items.chunk_by(have_same_parts) {
                let first = columns(draft, &alike[0])?;
                for item in alike {
                    // With no cost, each record must be checked for a number that could be one.
                    let own = match (first.cost, item.entries()) {
                        (None, Some(_)) => columns(draft, item)?,
                        _ => first,
                    };
                    edge_by(draft, item, own)?.add(draft, way)?;
                }
            }
            Ok(())
        }
    }
}

pub(super) fn check_plain(draft: &Draft, data: &Literal) -> Result {
    data.first_unknown().map_or(Ok(()), |unknown| {
        draft.refuse(
            unknown.text,
            "is no plain value, and code is never run; write the value out",
        )
    })
}

impl<'a> Edge<'a> {
    pub(super) fn add(&self, draft: &mut Draft<'a>, way: Direction) -> Result {
        draft.any_edge(
            self.at,
            [&self.ends[0], &self.ends[1]],
            self.cost.as_deref(),
            way,
        )
    }
}

/// A number, or the one among an edge's attributes.
fn cost<'a>(draft: &Draft, value: &Literal<'a>) -> Result<Option<Cow<'a, str>>> {
    let cost = value.entries().map_or(Ok(Some(value)), |entries| {
        cost_among(&draft.hints.columns, entries)
    });
    Ok(cost
        .map_err(|cause| draft.error(value.text, cause))?
        .map(|cost| cost.string()))
}

/// `('A', 'B', 3)`, or a record with keys.
pub(super) fn edge<'a>(draft: &Draft, item: &Literal<'a>) -> Result<Edge<'a>> {
    edge_by(draft, item, columns(draft, item)?)
}

/// Whether two records have the same keys, or two lists the same kinds of value.
fn have_same_parts<'a>(one: &Literal<'a>, other: &Literal<'a>) -> bool {
    let kind = |part: &Literal<'a>| discriminant(&part.kind);
    match (&one.kind, &other.kind) {
        (Kind::Dict(one), Kind::Dict(other)) => one
            .iter()
            .map(|(key, _)| key.text)
            .eq(other.iter().map(|(key, _)| key.text)),
        (Kind::List(one), Kind::List(other)) => one.iter().map(kind).eq(other.iter().map(kind)),
        _ => false,
    }
}

fn columns(draft: &Draft, item: &Literal) -> Result<Columns> {
    let (named, entries) = (&draft.hints.columns, item.entries().unwrap_or_default());
    let keys = entries.iter().map(|(key, _)| key.string()).collect_vec();
    let values = item
        .items()
        .unwrap_or_default()
        .iter()
        .chain(entries.iter().map(|(_, value)| value))
        .collect_vec();
    let row = values.iter().map(|value| value.text).collect_vec();
    let columns = match values[..] {
        [_, _, attributes] if attributes.entries().is_some() && keys.is_empty() => Columns::in_order(&row),
        _ if !keys.is_empty() || !named.is_empty() => Columns::choose(named, &keys.iter().map(|key| &**key).collect_vec(), &row),
        [_, _] | [_, _, _] => Columns::in_order(&row),
        _ => Err("an edge is `(from, to)` or `(from, to, cost)`; choose among more with --columns, or say --format".into()),
    };
    columns.map_err(|cause| draft.error(item.text, cause))
}

fn edge_by<'a>(draft: &Draft, item: &Literal<'a>, columns: Columns) -> Result<Edge<'a>> {
    let value = |place: usize| match item.items() {
        Some(items) => &items[place],
        None => &item.entries().unwrap_or_default()[place].1,
    };
    let Columns { ends, cost: place } = columns;
    if !ends.iter().all(|&end| is_node(value(end))) {
        return draft.refuse(item.text, "should have a name or a number at each end");
    }
    let cost = place
        .map(|place| cost(draft, value(place)))
        .transpose()?
        .flatten();
    Ok(Edge {
        at: item.text,
        ends: ends.map(|end| name(value(end))),
        cost,
    })
}

fn neighbours<'a>(
    draft: &mut Draft<'a>,
    lists: Vec<(Cow<'a, str>, &Literal<'a>)>,
    context: &Context<'a, '_>,
) -> Result {
    let mut keys = FxHashSet::default();
    if let Some((key, list)) = lists.iter().find(|(key, _)| !keys.insert(key)) {
        return Err(draft.error(
            list.text,
            format!(
                "{} is a key twice; join its two entries",
                plain_text::quote(key)
            ),
        ));
    }
    let mut costs = FxHashMap::default();
    for (key, cost) in context.costs.and_then(Literal::entries).unwrap_or_default() {
        costs.insert(edge(draft, key)?.ends, cost.string());
    }
    let has_tuples = lists.iter().any(|(key, _)| key.starts_with('('));
    // Of two numbers the first is the node, unless only the second ones can be.
    let pairs = lists
        .iter()
        .flat_map(|(_, list)| list.items().unwrap_or_default())
        .filter_map(|item| item.items()?.iter().collect_tuple());
    let pairs =
        pairs.filter(|(a, b): &(&Literal, &Literal)| !has_tuples && a.is_number() && b.is_number());
    let is_key = |value: &Literal| keys.contains(&name(value));
    if let Some((first, _)) = pairs.clone().find(|(first, _)| !is_key(first))
        && pairs.clone().all(|(_, second)| is_key(second))
        && !pairs.map(|(_, second)| second.text).all_equal()
    {
        return draft.refuse(
            first.text,
            "is no key, so it may be a cost; give each node a key, and write (node, cost)",
        );
    }
    draft.listing.is_by_node = true;
    if context.way == Some(Undirected) {
        draft.listing.is_mirrored = draft.way(lists[0].1.text, context.way)? == Undirected;
    }
    for (from, list) in &lists {
        if list.items().is_none_or(<[_]>::is_empty) && list.entries().is_none_or(<[_]>::is_empty) {
            draft.node(from);
        }
        draft.listing.is_keyed |= list.entries().is_some_and(|entries| !entries.is_empty());
        let listed = match &list.kind {
            Kind::List(items) if matches!(&items[..], [to, cost] if matches!(to.kind, Kind::Text) && cost.is_number() && !is_key(cost)) => {
                std::slice::from_ref(*list)
            }
            Kind::List(items) => items,
            Kind::Dict(_) | Kind::Nothing => &[],
            _ => return draft.refuse(list.text, "should be a list or a dictionary of neighbours"),
        };
        let steps = listed.iter().map(|item| match item.items() {
            Some(parts)
                if has_tuples
                    && (is_key(item) || parts.iter().all(|part| part.items().is_none())) =>
            {
                (item, None)
            }
            Some([cost, to]) if cost.is_number() && !to.is_number() => (to, Some(cost)),
            Some([to, cost]) => (to, Some(cost)),
            _ => (item, None),
        });
        for (to, given) in steps.chain(
            list.entries()
                .unwrap_or_default()
                .iter()
                .map(|(to, cost)| (to, Some(cost))),
        ) {
            if !is_node(to) || (to.items().is_some() && !has_tuples) {
                return draft.refuse(to.text, "should be a node, or a node and its cost");
            }
            let ends = [from.clone(), name(to)];
            let apart = || {
                costs
                    .get(&ends)
                    .or_else(|| costs.get(&[ends[1].clone(), ends[0].clone()]))
                    .cloned()
            };
            let cost = match given {
                Some(_) if !costs.is_empty() => {
                    return draft.refuse(
                        to.text,
                        "has a cost here, and there is a dictionary of costs too; keep one",
                    );
                }
                Some(given) => cost(draft, given)?,
                None if costs.is_empty() => None,
                None => Some(apart().unwrap_or_default()),
            };
            Edge {
                at: to.text,
                ends,
                cost,
            }
            .add(draft, Directed)?;
        }
    }
    Ok(())
}
