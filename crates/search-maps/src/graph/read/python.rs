//! A graph in Python or JSON: one literal, or what a whole program assigns and never changes.

mod builder;
mod shapes;

use itertools::Itertools;
use plain_text::{Error, Kind, Literal, Program, Result, line_of, quote};

use super::draft::Draft;
use super::labels::{Heading, Label};
use super::positions::{self, Positions};
use super::spelling::literal_name as name;
use crate::ends::{self, GOAL, START};
use crate::graph::Direction::{self, Directed, Undirected};
use builder::Builder;
use shapes::Shape;

/// A variable or a document's key, and its value.
struct Binding<'a, 'b> {
    name: String,
    value: &'b Literal<'a>,
    /// The variable that holds it, its statement, and that variable's whole value.
    origin: (&'a str, usize, &'b Literal<'a>),
    is_key: bool,
}

impl Binding<'_, '_> {
    fn check_unchanged(&self, program: &Program, what: &str) -> Result {
        let (name, statement, whole) = self.origin;
        let (name, height) = (name.rsplit('.').next().unwrap_or(name), whole.height());
        match name {
            "" => Ok(()),
            _ => program.check_unchanged(
                name,
                if height == 0 { 3 } else { height },
                &[statement],
                what,
            ),
        }
    }
}

pub(super) fn read(draft: &mut Draft<'_>) -> Result {
    let (text, program) = (draft.text, Program::new(draft.text));
    let assignments = program.assignments(|_| true);
    let (mut bindings, mut fault) = (Vec::new(), None);
    for given in &assignments {
        match &given.value {
            Ok(value) => {
                let origin = (given.name, given.statement, value);
                let last = given.name.rsplit('.').next().unwrap_or_default();
                match value.entries().filter(|entries| is_document(entries)) {
                    Some(entries) => bindings.extend(entries.iter().map(|(key, value)| Binding {
                        name: name(key).into(),
                        value,
                        origin,
                        is_key: true,
                    })),
                    None => bindings.push(Binding {
                        name: last.into(),
                        value,
                        origin,
                        is_key: false,
                    }),
                }
            }
            // Other code is none of our business, but a broken literal may be the graph or its h.
            Err(error) => {
                let statement = program.statements[given.statement].text;
                let is_table = statement.split_once('{').is_some_and(|(_, rest)| {
                    rest.trim_start()
                        .starts_with(|c: char| "\"'“‘".contains(c) || c.is_ascii_digit())
                });
                match Label::of(given.name) {
                    Some(Label::H) if is_table && !draft.hints.ignores_h => {
                        return Err(error.clone());
                    }
                    Some(Label::Edges) if is_table => return Err(error.clone()),
                    _ => {
                        fault = fault.or((statement.contains(['{', '['])
                            && program.is_top_level(given.statement))
                        .then_some(error))
                    }
                }
            }
        }
    }
    let is_places = |binding: &mut Binding| {
        let is_pair = |(_, pair): &(Literal, Literal)| {
            pair.items()
                .is_some_and(|items| items.iter().all(Literal::is_number))
        };
        positions::is_label(&binding.name)
            && binding
                .value
                .entries()
                .is_some_and(|entries| entries.iter().any(is_pair))
    };
    draft.positions = match &bindings.extract_if(.., is_places).collect_vec()[..] {
        [] => None,
        [table] => Some(
            table
                .check_unchanged(&program, "table of places")
                .map(|()| Positions::of_dictionary(table.value)),
        ),
        [_, second, ..] => Some(Err(draft.error(
            second.value.text,
            "this is a second table of places; keep one",
        ))),
    };
    let labelled = |label| {
        bindings
            .iter()
            .filter(move |binding| Label::of(&binding.name) == Some(label))
    };
    if draft.subject.is_none() && !graph(draft, &program, &bindings)? {
        let cause = "no graph was found: a dictionary of neighbours, a list of edges or a matrix, written out in full";
        return Err(fault.cloned().unwrap_or_else(|| Error::new(None, cause)));
    }
    draft.catch_up();

    let is_table = |binding: &&Binding| {
        binding
            .value
            .entries()
            .is_some_and(|entries| !entries.is_empty())
            || binding
                .value
                .items()
                .is_some_and(|items| items.iter().any(Literal::is_number))
    };
    let mut tables = labelled(Label::H).filter(is_table).collect_vec();
    if draft.subject.is_some() && tables.is_empty() {
        tables.extend(
            bindings
                .iter()
                .filter(is_table)
                .filter(|binding| Shape::of(binding.value).is_none()),
        );
    }
    match tables[..] {
        _ if draft.hints.ignores_h => {}
        [] if draft.subject.is_some() => return fault.cloned().map_or(Ok(()), Err),
        [] => {}
        [table] => table
            .check_unchanged(&program, "table of h")
            .and_then(|()| estimates(draft, table.value))?,
        [_, second, ..] => {
            return Err(draft.error(
                second.value.text,
                "this is a second table of h; keep one, or choose with --heuristic FILE",
            ));
        }
    }

    // AIMA's code gives the ends as `GraphProblem(start, goal, graph)`.
    let problem = bindings
        .iter()
        .filter_map(|binding| match &binding.value.kind {
            Kind::Call(call) if call.name == "GraphProblem" => call
                .arguments
                .get(..2)
                .filter(|ends| ends.iter().all(|end| end.first_unknown().is_none())),
            _ => None,
        });
    let problem = problem.exactly_one().ok();
    let end = |label, labels, flag, place: usize| -> Result<_> {
        let keyed = labelled(label)
            .find(|binding| binding.is_key)
            .map(|binding| binding.value);
        Ok(ends::assigned(text, &program, labels, flag)?
            .or_else(|| keyed.or(problem.map(|ends| &ends[place])).cloned()))
    };
    if draft.subject.is_none()
        && draft.hints.start.is_none()
        && let Some(start) = end(Label::Start, START, "--from", 0)?
    {
        draft.set_start(start.text, &name(&start))?;
    }
    if draft.subject.is_none()
        && draft.hints.goals.is_empty()
        && let Some(goal) = end(Label::Goal, GOAL, "--to", 1)?
    {
        let several = goal.items().filter(|_| !draft.has(&name(&goal)));
        draft.goals.extend(
            several
                .unwrap_or(std::slice::from_ref(&goal))
                .iter()
                .map(|goal| (goal.text, name(goal).into())),
        );
    }
    Ok(())
}

/// Whether a dictionary has a graph under a key such as `"edges"`, and is not a graph with a node so named.
fn is_document(entries: &[(Literal, Literal)]) -> bool {
    entries.iter().any(|(key, value)| {
        let is_step = |item: &Literal| matches!(item.items(), Some([to, cost]) if !to.is_number() && cost.is_number());
        let has_cost = |(_, inner): &(Literal, Literal)| matches!(inner.entries(), Some([(key, _), ..]) if Heading::of(&key.string()) == Some(Heading::Cost));
        let lists_neighbours = value.items().is_some_and(|items| items.iter().all(is_step)) || value.entries().is_some_and(|entries| entries.iter().all(has_cost));
        (Label::of(&key.string()) == Some(Label::Edges) || key.string() == "matrix") && Shape::of(value).is_some() && !lists_neighbours
    })
}

/// The data that a value is, or that a graph's constructor is given, and the direction that this states.
fn unwrapped<'a, 'b>(value: &'b Literal<'a>) -> (Option<&'b Literal<'a>>, Option<Direction>) {
    let Kind::Call(call) = &value.kind else {
        return (Some(value), None);
    };
    let flag = call
        .keywords
        .iter()
        .find_map(|(key, value)| match (key.text, &value.kind) {
            ("directed", &Kind::Truth(is_directed)) => {
                Some(if is_directed { Directed } else { Undirected })
            }
            _ => None,
        });
    let way = match call.name.rsplit_once('.').unwrap_or(("", call.name)) {
        (_, "DiGraph" | "MultiDiGraph") => Some(Directed),
        ("nx" | "networkx", "Graph") | (_, "MultiGraph" | "UndirectedGraph") => Some(Undirected),
        (_, "Graph") => flag,
        _ => return (None, None),
    };
    (call.arguments.first(), way)
}

/// Reads the one graph, and says whether there is one.
fn graph<'a>(
    draft: &mut Draft<'a>,
    program: &Program<'a>,
    bindings: &[Binding<'a, '_>],
) -> Result<bool> {
    let builder = Builder::find(draft, program, bindings)?;
    let mut found = Vec::new();
    for binding in bindings.iter().filter(|binding| {
        !builder
            .as_ref()
            .is_some_and(|builder| builder.uses(&binding.name))
    }) {
        if let (Some(data), way) = unwrapped(binding.value)
            && let (Some(shape), None | Some(Label::Edges | Label::Nodes)) =
                (Shape::of(data), Label::of(&binding.name))
        {
            found.push((binding, data, shape, way));
        } else if let Kind::Call(call) = &binding.value.kind
            && let (
                Some(Literal {
                    kind: Kind::Name, ..
                }),
                Some(_),
            ) = unwrapped(binding.value)
            && builder.is_none()
        {
            return draft.refuse(
                binding.value.text,
                format!(
                    "is built by code, which is never run; write the data inside `{}(...)`",
                    call.name
                ),
            );
        }
    }
    // Programs have other lists of pairs, such as their tests. Only a name shows those to be edges.
    let is_sure = |(binding, _, shape, _): &(&Binding, _, Shape, _)| {
        *shape != Shape::List || Label::of(&binding.name) == Some(Label::Edges)
    };
    if builder.is_some() || found.iter().any(is_sure) {
        found.retain(is_sure);
    }
    found.sort_by_key(|&(_, _, shape, _)| shape);
    let (binding, data, shape, way, costs) = match (builder, &found[..]) {
        (None, []) => return Ok(false),
        (Some(builder), []) => return builder.read(draft, program).map(|()| true),
        (None, &[(binding, data, shape, way)]) => (binding, data, shape, way, None),
        (
            None,
            &[
                (binding, data, Shape::Neighbours, way),
                (other, costs, Shape::Costs, _),
            ],
        ) => {
            other.check_unchanged(program, "graph")?;
            (binding, data, Shape::Neighbours, way, Some(costs))
        }
        (builder, [(_, one, ..), others @ ..]) => {
            let other = builder.map_or_else(|| others[0].1.text, |builder| builder.first());
            let [first, second] = [one.text, other].map(|at| line_of(draft.text, at));
            return Err(Error::new(
                first.max(second),
                format!(
                    "there are two graphs, here and on line {}; keep one",
                    first.min(second)
                ),
            ));
        }
    };
    binding.check_unchanged(program, "graph")?;
    let beside = |is_wanted: &dyn Fn(&Binding) -> bool| {
        bindings
            .iter()
            .find(|other| is_wanted(other))
            .map(|other| other.value)
    };
    let stated = beside(&|other| other.is_key && other.name == "directed").map(|flag| {
        if matches!(flag.kind, Kind::Truth(true)) {
            Directed
        } else {
            Undirected
        }
    });
    let nodes =
        beside(&|other| Label::of(&other.name) == Some(Label::Nodes)).and_then(Literal::items);
    let is_named = Label::of(&binding.name) == Some(Label::Edges) && binding.name != "graph";
    shapes::read(
        draft,
        data,
        shape,
        shapes::Context {
            way: way.or(stated),
            is_named,
            nodes,
            costs,
        },
    )?;
    for node in nodes.filter(|_| binding.is_key).unwrap_or_default() {
        let field = |wanted| {
            node.entries()?
                .iter()
                .find(|(key, _)| Heading::of(&key.string()) == Some(wanted))
                .map(|(_, value)| value)
        };
        let id = name(field(Heading::Node).unwrap_or(node));
        draft.node(&id);
        draft
            .estimates
            .extend(field(Heading::H).map(|h| (node.text, id.into(), h.string().into())));
    }
    Ok(true)
}

/// Takes a dictionary of h, or a list of it for nodes that are numbered from 0.
pub(super) fn estimates<'a>(draft: &mut Draft<'a>, table: &Literal<'a>) -> Result {
    let keyed = table
        .entries()
        .unwrap_or_default()
        .iter()
        .map(|(key, h)| (name(key).into_owned(), h));
    let listed = table
        .items()
        .unwrap_or_default()
        .iter()
        .enumerate()
        .map(|(node, h)| (node.to_string(), h));
    if table.entries().is_none() && table.items().is_none() {
        return Err(draft.error(
            table.text,
            format!("{} is no table of h", quote(table.text)),
        ));
    }
    draft.estimates.extend(
        keyed
            .chain(listed)
            .map(|(name, h)| (h.text, name, h.string().into())),
    );
    Ok(())
}
