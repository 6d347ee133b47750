//! A graph that a program builds by calls with plain arguments, such as `g.add_edge('A', 'B', 3)`.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use plain_text::{Kind, Literal, Program, Result, literal};
use rustc_hash::FxHashMap;

use super::shapes::{self, Edge, check_plain};
use super::{Binding, unwrapped};
use crate::graph::Direction;
use crate::graph::read::columns::cost_among;
use crate::graph::read::draft::Draft;
use crate::graph::read::spelling::literal_name as name;

#[derive(Default)]
pub(super) struct Builder<'a> {
    variable: &'a str,
    /// The statements that build it, in order.
    own: Vec<usize>,
    /// The other variables whose lists it is given, each with its statement and its height.
    lists: Vec<(&'a str, usize, usize)>,
    way: Option<Direction>,
    /// In networkx, an edge that is added again replaces the first.
    replaces: bool,
    nodes: Vec<Cow<'a, str>>,
    edges: Vec<Edge<'a>>,
}

impl<'a> Builder<'a> {
    pub(super) fn find(
        draft: &Draft<'a>,
        program: &Program<'a>,
        bindings: &[Binding<'a, '_>],
    ) -> Result<Option<Self>> {
        let mut builder = Self::default();
        for (place, statement) in program.statements.iter().enumerate() {
            // Any other call of these, as in a loop, is then found to change the graph.
            let runs_once = program.is_top_level(place)
                || statement
                    .block
                    .is_some_and(|block| program.statements[block].text.starts_with("def main("));
            let Some((variable, _)) = statement.text.split_once(".add_").filter(|_| runs_once)
            else {
                continue;
            };
            let Ok(Literal {
                kind: Kind::Call(call),
                text: at,
            }) = literal(draft.text, statement.text)
            else {
                continue;
            };
            let method = call.name.get(variable.len() + 1..).unwrap_or_default();
            if ![
                "add_edge",
                "add_edges_from",
                "add_weighted_edges_from",
                "add_node",
                "add_nodes_from",
            ]
            .contains(&method)
            {
                continue;
            } else if !["", variable].contains(&std::mem::replace(&mut builder.variable, variable))
            {
                return Err(draft.error(at, "this builds a second graph; keep one"));
            }
            let arguments = Literal {
                text: at,
                kind: Kind::List(call.arguments.into()),
            };
            let given = match (
                method.ends_with("_from"),
                arguments.items().unwrap_or_default(),
            ) {
                (true, [list]) => builder.list(draft, bindings, list)?,
                _ => std::slice::from_ref(&arguments),
            };
            let shared = || {
                cost_among(&draft.hints.columns, &call.keywords)
                    .map_err(|cause| draft.error(at, cause))
            };
            for item in given {
                check_plain(draft, item)?;
                match method {
                    "add_node" => builder
                        .nodes
                        .extend(item.items().and_then(<[_]>::first).map(name)),
                    "add_nodes_from" => builder.nodes.push(name(item)),
                    _ if call
                        .keywords
                        .iter()
                        .any(|(_, value)| matches!(value.kind, Kind::Truth(_))) =>
                    {
                        return draft.refuse(at, "has a flag that only running it would explain; write the edges as a list");
                    }
                    _ => {
                        let edge = shapes::edge(draft, item)?;
                        builder.edges.push(Edge {
                            cost: edge.cost.or(shared()?.map(|cost| cost.string())),
                            ..edge
                        });
                    }
                }
            }
            builder.own.push(place);
        }
        let first = builder.own.first().copied().unwrap_or_default();
        if let Some(made) = bindings
            .iter()
            .find(|binding| binding.name == builder.variable && binding.origin.1 < first)
            && let (Kind::Call(call), (data, way)) = (&made.value.kind, unwrapped(made.value))
            && data.is_none_or(Literal::is_number)
        {
            (builder.way, builder.replaces) = (
                way,
                way.is_some() && call.name.contains('.') && !call.name.contains("Multi"),
            );
            builder.own.insert(0, made.origin.1);
        }
        Ok((!builder.edges.is_empty()).then_some(builder))
    }

    /// The items of a list that is written out, here or under its name.
    fn list<'b>(
        &mut self,
        draft: &Draft,
        bindings: &[Binding<'a, 'b>],
        list: &'b Literal<'a>,
    ) -> Result<&'b [Literal<'a>]> {
        let named = bindings
            .iter()
            .find(|binding| !binding.is_key && binding.name == list.text);
        self.lists
            .extend(named.map(|named| (list.text, named.origin.1, named.value.height())));
        let items = named.map_or(list, |named| named.value).items();
        items.map_or_else(
            || {
                draft.refuse(
                    list.text,
                    "is no plain list, and code is never run; write it out",
                )
            },
            Ok,
        )
    }

    pub(super) fn uses(&self, name: &str) -> bool {
        name == self.variable || self.lists.iter().any(|&(list, ..)| list == name)
    }

    pub(super) fn first(&self) -> &'a str {
        self.edges[0].at
    }

    pub(super) fn read(self, draft: &mut Draft<'a>, program: &Program) -> Result {
        program.check_unchanged(self.variable, 3, &self.own, "graph")?;
        for &(list, statement, height) in &self.lists {
            let mut own = [&self.own[..], &[statement]].concat();
            own.sort_unstable();
            program.check_unchanged(list, height, &own, "graph")?;
        }
        let way = draft.way(self.first(), self.way)?;
        let (mut edges, mut places) = (Vec::<Edge>::new(), FxHashMap::<_, usize>::default());
        for edge in self.edges {
            let mut key = edge.ends.clone();
            if way == Direction::Undirected {
                key.sort();
            }
            match places.entry(key) {
                Entry::Occupied(place) if self.replaces => {
                    let first = &mut edges[*place.get()];
                    first.cost = edge.cost.or(first.cost.take());
                }
                place => {
                    place.or_insert(edges.len());
                    edges.push(edge);
                }
            }
        }
        self.nodes
            .iter()
            .for_each(|node| _ = draft.graph.add_node(node));
        edges.iter().try_for_each(|edge| edge.add(draft, way))
    }
}
