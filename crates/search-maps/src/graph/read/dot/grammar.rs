//! DOT's statements, with Graphviz's rules for defaults, subgraphs and strict graphs.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::{Either, Itertools};
use plain_text::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::{Token, Tokens};
use crate::graph::names::Names;

const DEEPEST: usize = 100;
/// `{...} -> {...}` is an edge for each pair, so a small file could fill the memory.
const MOST_IMPLIED_EDGES: usize = 1_000_000;
/// Each is copied for each node or edge that it applies to.
const MOST_ATTRIBUTES: usize = 100;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Attributes<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Attributes<'a> {
    /// To Graphviz, an empty value is none.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value.trim())
            .filter(|value| !value.is_empty())
    }

    fn set(&mut self, others: &Self) {
        self.0
            .retain(|(key, _)| others.0.iter().all(|(other, _)| other != key));
        self.0.extend_from_slice(&others.0);
    }
}

pub(super) struct Edge<'a> {
    pub(super) at: &'a str,
    pub(super) ends: [usize; 2],
    pub(super) attributes: Rc<Attributes<'a>>,
}

#[derive(Default)]
pub(super) struct Dot<'a> {
    pub(super) is_directed: bool,
    /// Each name, its first place, and its attributes.
    pub(super) nodes: Vec<(Cow<'a, str>, &'a str, Attributes<'a>)>,
    pub(super) edges: Vec<Edge<'a>>,
}

/// The graph, or a subgraph. One with a name keeps all this for when it is opened again.
#[derive(Default)]
struct Scope<'a> {
    /// For nodes, and for edges.
    defaults: [Attributes<'a>; 2],
    nodes: BTreeSet<usize>,
    inner: FxHashMap<Cow<'a, str>, usize>,
}

/// What stands at one end of an arrow.
enum End {
    Nodes(Vec<usize>),
    Subgraph(usize),
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    dot: Dot<'a>,
    is_strict: bool,
    numbers: Names,
    /// The edges that a later statement could name again: by their ends, and any `key`.
    named: FxHashMap<([usize; 2], Option<String>), usize>,
    /// Most edges have the same attributes as many others.
    shared: FxHashSet<Rc<Attributes<'a>>>,
    scopes: Vec<Scope<'a>>,
    /// The scopes that are open, from the graph inwards.
    open: Vec<usize>,
    implied: usize,
}

/// Whether the graph is strict, and whether it is directed.
pub(super) fn header(tokens: &mut Tokens) -> Result<(bool, bool)> {
    let (is_strict, is_directed) = (tokens.take("strict")?, tokens.take("digraph")?);
    if !is_directed {
        tokens.expect("graph")?;
    }
    tokens.take_id()?;
    match tokens.next {
        Token::Sign("{") => Ok((is_strict, is_directed)),
        _ => tokens.expected("`{`"),
    }
}

pub(super) fn parse(text: &str) -> Result<Dot<'_>> {
    let mut tokens = Tokens::new(text)?;
    let (is_strict, is_directed) = header(&mut tokens)?;
    let (dot, scopes) = (
        Dot {
            is_directed,
            ..Dot::default()
        },
        vec![Scope::default()],
    );
    let (numbers, named, shared, open, implied) = Default::default();
    let mut parser = Parser {
        tokens,
        dot,
        is_strict,
        numbers,
        named,
        shared,
        scopes,
        open,
        implied,
    };
    parser.body(0)?;
    parser.tokens.take(";")?;
    match parser.tokens.next {
        Token::End => Ok(parser.dot),
        _ => Err(parser
            .tokens
            .error("this stands after the graph's end; put a second graph in a file of its own")),
    }
}

impl<'a> Parser<'a> {
    fn body(&mut self, scope: usize) -> Result {
        if self.open.len() == DEEPEST {
            return Err(self
                .tokens
                .error("the braces are nested more than 100 deep"));
        }
        self.tokens.expect("{")?;
        self.open.push(scope);
        while !self.tokens.take("}")? {
            self.statement(scope)?;
            self.tokens.take(";")?;
        }
        self.open.pop();
        Ok(())
    }

    fn statement(&mut self, scope: usize) -> Result {
        for (kind, keyword) in ["node", "edge", "graph"].into_iter().enumerate() {
            if self.tokens.take(keyword)? {
                let given = self.attributes()?;
                self.scopes[scope]
                    .defaults
                    .get_mut(kind)
                    .into_iter()
                    .for_each(|defaults| defaults.set(&given));
                return Ok(());
            }
        }
        let (at, first) = (self.tokens.at, self.tokens.take_id()?);
        if first.is_some() && self.tokens.take("=")? {
            return self.tokens.id().map(drop);
        }
        let mut ends = Vec::with_capacity(2);
        ends.push(self.end(scope, at, first)?);
        let [arrow, other] = if self.dot.is_directed {
            ["->", "--"]
        } else {
            ["--", "->"]
        };
        while self.tokens.take(arrow)? {
            let (at, first) = (self.tokens.at, self.tokens.take_id()?);
            ends.push(self.end(scope, at, first)?);
        }
        if self.tokens.next == Token::Sign(other) {
            return Err(self
                .tokens
                .error("a `graph` has `--`, and a `digraph` has `->`"));
        }
        let given = self.attributes()?;
        match &ends[..] {
            [End::Nodes(nodes)] => nodes
                .iter()
                .for_each(|&node| self.dot.nodes[node].2.set(&given)),
            [End::Subgraph(_)] => {}
            _ => self.join(at, &ends, &given)?,
        }
        Ok(())
    }

    /// A subgraph, or else nodes between commas, of which the first has been read.
    fn end(&mut self, scope: usize, mut at: &'a str, first: Option<Cow<'a, str>>) -> Result<End> {
        let Some(mut name) = first else {
            let name = if self.tokens.take("subgraph")? {
                self.tokens.take_id()?
            } else {
                None
            };
            if self.tokens.next != Token::Sign("{") {
                return self.tokens.expected("a name or a brace");
            }
            let new = self.scopes.len();
            let inner = name.map_or(new, |name| {
                *self.scopes[scope].inner.entry(name).or_insert(new)
            });
            self.scopes.extend((inner == new).then(Scope::default));
            return self.body(inner).map(|()| End::Subgraph(inner));
        };
        let mut nodes = Vec::new();
        loop {
            let node = self.numbers.add(&name) as usize;
            if node == self.dot.nodes.len() {
                self.dot.nodes.push((name, at, self.defaults(0)?));
            }
            self.open[1..]
                .iter()
                .for_each(|&scope| _ = self.scopes[scope].nodes.insert(node));
            nodes.push(node);
            // A port, and a point of the compass.
            while self.tokens.take(":")? {
                self.tokens.id()?;
            }
            if !self.tokens.take(",")? {
                return Ok(End::Nodes(nodes));
            }
            (at, name) = (self.tokens.at, self.tokens.id()?);
        }
    }

    fn join<'e>(&mut self, at: &'a str, ends: &'e [End], given: &Attributes<'a>) -> Result {
        let mut attributes = self.defaults(1)?;
        attributes.set(given);
        let attributes = self.shared.get(&attributes).cloned().unwrap_or_else(|| {
            let new = Rc::new(attributes);
            self.shared.insert(new.clone());
            new
        });
        let count = |end: &End| match end {
            End::Nodes(nodes) => nodes.len(),
            End::Subgraph(scope) => self.scopes[*scope].nodes.len(),
        };
        let nodes = |end: &'e End| match end {
            End::Nodes(nodes) => Either::Left(nodes.iter().copied()),
            End::Subgraph(scope) => Either::Right(self.scopes[*scope].nodes.iter().copied()),
        };
        for (tails, heads) in ends
            .iter()
            .tuple_windows()
            .filter(|(tails, heads)| count(tails).min(count(heads)) > 0)
        {
            let are_written = matches!([tails, heads], [End::Nodes(_), End::Nodes(_)])
                && count(tails).min(count(heads)) == 1;
            self.implied = self.implied.saturating_add(if are_written {
                0
            } else {
                count(tails).saturating_mul(count(heads))
            });
            if self.implied > MOST_IMPLIED_EDGES {
                return Err(self.tokens.error("arrows to and from groups of nodes make more than the limit of a million edges"));
            }
            for (tail, head) in nodes(tails).cartesian_product(nodes(heads)) {
                let (ends, new) = ([tail, head], self.dot.edges.len());
                let pair = if self.dot.is_directed {
                    ends
                } else {
                    [tail.min(head), tail.max(head)]
                };
                let place = match given.get("key").filter(|_| !self.is_strict) {
                    None if !self.is_strict => new,
                    key => *self
                        .named
                        .entry((pair, key.map(String::from)))
                        .or_insert(new),
                };
                match self.dot.edges.get_mut(place) {
                    Some(edge) => Rc::make_mut(&mut edge.attributes).set(given),
                    None => self.dot.edges.push(Edge {
                        at,
                        ends,
                        attributes: attributes.clone(),
                    }),
                }
            }
        }
        Ok(())
    }

    fn defaults(&self, kind: usize) -> Result<Attributes<'a>> {
        let mut all = Attributes::default();
        self.open
            .iter()
            .for_each(|&scope| all.set(&self.scopes[scope].defaults[kind]));
        self.limited(all)
    }

    fn attributes(&mut self) -> Result<Attributes<'a>> {
        let mut all = Attributes::default();
        while self.tokens.take("[")? {
            while !self.tokens.take("]")? {
                let key = self.tokens.id()?;
                self.tokens.expect("=")?;
                all.0.retain(|(other, _)| *other != key);
                all.0.push((key, self.tokens.id()?));
                all = self.limited(all)?;
                _ = self.tokens.take(",")? || self.tokens.take(";")?;
            }
        }
        Ok(all)
    }

    fn limited(&self, all: Attributes<'a>) -> Result<Attributes<'a>> {
        match all.0.len() > MOST_ATTRIBUTES {
            true => Err(self
                .tokens
                .error("this has more than the limit of 100 attributes")),
            false => Ok(all),
        }
    }
}
