//! What the reader of each form fills in.
//!
//! A place is passed as `at`, a slice of the text, so that lines are counted only for an error.

mod estimates;

use std::borrow::Cow;
use std::fmt::Display;

use itertools::Itertools;
use plain_text::{Error, Result, line_of, number, quote, split_unit};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::Hints;
use super::positions::Positions;
use super::repeats::{self, Listing};
use crate::decimal::Decimal;
use crate::graph::{Direction, Edge, Graph};

const MOST_EDGES: usize = 50_000_000;
/// A larger graph was not typed, so it has no slips of case.
const MOST_TYPED_NODES: u32 = 1000;
/// These may stand on only some of the numbers. Any other word must stand on all, or it is a remark.
pub(super) const UNITS: [&str; 6] = ["km", "miles", "mi", "minutes", "min", "m"];

/// A place in the text, a name and its h.
pub(super) type Estimate<'a> = (&'a str, String, String);

/// A graph that is being read.
pub(super) struct Draft<'a> {
    pub(super) text: &'a str,
    pub(super) hints: &'a Hints,
    /// The graph that the text is a table of h for, if it is one.
    pub(super) subject: Option<&'a Graph>,
    pub(super) graph: Graph,
    pub(super) listing: Listing,
    /// They are checked at the end, as another table may replace them.
    pub(super) estimates: Vec<Estimate<'a>>,
    /// Each column of h that is for one goal: its heading, and rows like those above.
    pub(super) estimates_by_goal: Vec<(String, Vec<Estimate<'a>>)>,
    /// They are checked at the end too, and a fault matters only if they are used.
    pub(super) positions: Option<Result<Positions<'a>>>,
    /// Whether nothing but their shape shows that those are h, so that they must be checked anyway.
    pub(super) is_h_unlabelled: bool,
    pub(super) start: Option<(&'a str, String)>,
    pub(super) goals: Vec<(&'a str, String)>,
    /// The first edge without a cost, and the first with one.
    first_edges: [Option<&'a str>; 2],
    /// The first number's unit, or the first of the [`UNITS`].
    unit: Option<String>,
    /// The first number with a decimal comma, and the first such as `1.250`.
    marks: [Option<&'a str>; 2],
    rounded: Option<&'a str>,
    /// The ends of the last edges, which have no numbers until [`Self::catch_up`].
    waiting: Vec<&'a str>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(text: &'a str, hints: &'a Hints, subject: Option<&'a Graph>) -> Self {
        let (graph, listing, estimates, is_h_unlabelled, start, goals) = Default::default();
        let (first_edges, unit, marks, rounded, waiting, estimates_by_goal, positions) =
            Default::default();
        Self {
            text,
            hints,
            subject,
            graph,
            listing,
            estimates,
            estimates_by_goal,
            positions,
            is_h_unlabelled,
            start,
            goals,
            first_edges,
            unit,
            marks,
            rounded,
            waiting,
        }
    }

    pub(super) fn error(&self, at: &str, cause: impl Display) -> Error {
        Error::within(self.text, at, cause)
    }

    /// Refuses with a sentence that starts with the text `at`.
    pub(super) fn refuse<T>(&self, at: &str, fault: impl Display) -> Result<T> {
        Err(self.error(at, format!("{} {fault}", quote(at))))
    }

    /// The graph whose nodes the text speaks of.
    pub(super) fn known(&self) -> &Graph {
        self.subject.unwrap_or(&self.graph)
    }

    /// Whether there is a node of this spelling so far.
    pub(super) fn has(&self, name: &str) -> bool {
        self.known().find_spelt(name).is_some()
    }

    /// Which way the edge `at` goes, if the text says `stated`.
    pub(super) fn way(&self, at: &str, stated: Option<Direction>) -> Result<Direction> {
        let fault = match (stated, self.hints.direction) {
            _ if self.subject.is_some() => return Ok(Direction::Directed),
            (Some(Direction::Directed), Some(Direction::Undirected)) => {
                "goes one way, but the graph is said to be undirected; drop --undirected, or change the file"
            }
            (Some(Direction::Undirected), Some(Direction::Directed)) => {
                "goes both ways, but the graph is said to be directed; drop --directed, or change the file"
            }
            (Some(way), _) | (_, Some(way)) => return Ok(way),
            (None, None) => {
                "may go one way or both ways; say which with --directed or --undirected"
            }
        };
        self.refuse(at, fault)
    }

    /// Adds the edge that is written `at`, and any node of it that is new. An infinite cost is no edge.
    pub(super) fn edge(
        &mut self,
        at: &'a str,
        ends: [&str; 2],
        cost: Option<&str>,
        way: Direction,
    ) -> Result {
        self.catch_up();
        let name = || format!("the edge from {} to {}", quote(ends[0]), quote(ends[1]));
        let number = cost.map_or(Ok(Decimal::ONE), |cost| {
            self.number(at, cost, &|| format!("the cost of {}", name()))
        })?;
        self.first_edges[usize::from(cost.is_some())].get_or_insert(at);
        if let [Some(without), Some(with)] = self.first_edges {
            let (edge, line) = (
                cost.map_or_else(name, |_| quote(without)),
                line_of(self.text, with),
            );
            let advice = "give it one, or put # before the line if it is no edge";
            return Err(self.error(
                without,
                format!("{edge} has no cost, but an edge on line {line} has; {advice}"),
            ));
        }
        if self.graph.edit_edges().len() == MOST_EDGES {
            return Err(self.error(at, "the graph is over the limit of 50 million edges"));
        }
        let [from, to] = ends.map(|name| self.graph.add_node(name));
        if !number.is_infinite() {
            self.graph
                .add_edge(from, to, number, way == Direction::Undirected);
        }
        Ok(())
    }

    /// As [`Self::edge`] for names that are slices of the text, but several times as fast. The graph
    /// must not be looked at again before [`Self::catch_up`].
    pub(super) fn quick_edge(
        &mut self,
        at: &'a str,
        ends: [&'a str; 2],
        cost: Option<&str>,
        way: Direction,
    ) -> Result {
        if !self.add_like_the_rest(at, [0, 0], cost, way) {
            return self.edge(at, ends, cost, way);
        }
        self.waiting.extend(ends);
        if self.waiting.len() >= 256 {
            self.catch_up();
        }
        Ok(())
    }

    /// Adds an edge between two nodes, unless it needs the checks of [`Self::edge`]. Says whether it did.
    #[inline]
    pub(super) fn add_like_the_rest(
        &mut self,
        at: &'a str,
        [from, to]: [u32; 2],
        cost: Option<&str>,
        way: Direction,
    ) -> bool {
        let is_like_the_rest = self.first_edges[usize::from(cost.is_some())].is_some()
            && self.graph.edit_edges().len() < MOST_EDGES;
        match cost.map_or(Ok(Decimal::ONE), |cost| self.number(at, cost, &String::new)) {
            Ok(cost) if is_like_the_rest && !cost.is_infinite() => {
                let is_two_way = way == Direction::Undirected;
                self.graph.edit_edges().push(Edge {
                    from,
                    to,
                    cost,
                    is_two_way,
                });
                true
            }
            _ => false,
        }
    }

    /// [`Self::quick_edge`] if the names are slices of the text.
    pub(super) fn any_edge(
        &mut self,
        at: &'a str,
        ends: [&Cow<'a, str>; 2],
        cost: Option<&str>,
        way: Direction,
    ) -> Result {
        match ends {
            [Cow::Borrowed(from), Cow::Borrowed(to)] => self.quick_edge(at, [from, to], cost, way),
            [from, to] => self.edge(at, [from, to], cost, way),
        }
    }

    /// Adds a node, in its turn after those of the edges so far.
    pub(super) fn node(&mut self, name: &str) {
        self.catch_up();
        self.graph.add_node(name);
    }

    pub(super) fn catch_up(&mut self) {
        let nodes = self.graph.names.add_all(&self.waiting);
        for (edge, ends) in self
            .graph
            .edit_edges()
            .iter_mut()
            .rev()
            .zip(nodes.rchunks(2))
        {
            (edge.from, edge.to) = (ends[0], ends[1]);
        }
        self.waiting.clear();
    }

    pub(super) fn set_start(&mut self, at: &'a str, name: &str) -> Result {
        match self.start.replace((at, name.into())) {
            Some((first, other)) if other != name && self.hints.start.is_none() => {
                let (line, other) = (line_of(self.text, first), quote(&other));
                Err(self.error(
                    at,
                    format!("the start is already {other}, on line {line}; keep one"),
                ))
            }
            _ => Ok(()),
        }
    }

    /// Reads a number. `owner` says whose it is, for an error.
    fn number(&mut self, at: &'a str, spelt: &str, owner: &dyn Fn() -> String) -> Result<Decimal> {
        let has_no_unit = self.unit.as_ref().is_some_and(String::is_empty);
        if let Some(plain) = plain_decimal(spelt).filter(|_| has_no_unit) {
            return Ok(plain);
        }
        let (size, unit) = split_unit(spelt.trim());
        let read = number(size).and_then(|plain| Decimal::nearest(&plain));
        let first = self.unit.get_or_insert_with(|| unit.into());
        if first.is_empty() && UNITS.contains(&unit) {
            *first = unit.into();
        }
        let needs_none =
            UNITS.contains(&&**first) || size == "0" || size.ends_with(char::is_alphabetic);
        let is_alike = first.bytes().eq(unit.bytes()) || (unit.is_empty() && needs_none);
        let (value, is_exact) = match read {
            _ if spelt.is_empty() => {
                return Err(self.error(at, format!("{} is missing; give it one", owner())));
            }
            Ok(_) if !is_alike => Err(
                "has another unit than the number before it; use one, and put # before a remark",
            ),
            read => read,
        }
        .map_err(|flaw| self.error(at, format!("{}, {}, {flaw}", owner(), quote(spelt))))?;

        self.rounded = self.rounded.or((!is_exact).then_some(at));
        match size.rsplit_once([',', '.']) {
            Some((whole, rest)) if size[whole.len()..].starts_with(',') => {
                self.marks[0] = self.marks[0].or((rest.len() != 3).then_some(at))
            }
            Some((whole, rest))
                if rest.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') =>
            {
                self.marks[1] = self.marks[1].or(Some(at))
            }
            _ => {}
        }
        match self.marks {
            [Some(_), Some(doubt)] => self.refuse(doubt, "may be in thousands, as other numbers have a decimal comma; write a comma, or no mark"),
            _ => Ok(value),
        }
    }

    /// The node of a name, for which `what` is given.
    fn require(&self, at: &str, name: &str, what: &str) -> Result<u32> {
        let node = self.known().require(name);
        node.map_err(|error| self.error(at, format!("{what} is given, but {}", error.cause)))
    }

    /// Checks the whole, and gives it its ends and its h.
    pub(super) fn finish(mut self) -> Result<Graph> {
        let hints = self.hints;
        let mut costs = self.graph.edit_edges().iter().map(|edge| edge.cost.units());
        if costs
            .try_fold(Decimal::LIMIT.units() - 1, u128::checked_sub)
            .is_none()
        {
            return Err(Error::new(
                None,
                "the costs add up to 1e19 or more, which would overflow; use a larger unit",
            ));
        } else if self.graph.is_empty() {
            return Err(Error::new(
                None,
                "there are no edges; write one on each line, as `A -> B 3` or `A -- B 3`",
            ));
        }
        repeats::settle(&mut self.graph, self.listing, hints.direction)?;
        if let (Some((at, name)), None) = (&self.start, &hints.start) {
            self.graph.set_start(self.require(at, name, "a start")?);
        }
        // The file's own goal needs no h even where a flag replaces it.
        let mut goals = Vec::new();
        for (at, name) in &self.goals {
            match self.require(at, name, "a goal") {
                Err(error) if hints.goals.is_empty() => return Err(error),
                goal => goals.extend(goal),
            }
        }
        self.graph.set_goals(goals.clone());
        let asked = hints
            .goals
            .iter()
            .flat_map(|text| self.graph.names_in(text));
        let asked = asked
            .filter_map(|name| self.graph.find_spelt(name))
            .collect_vec();
        if (!hints.ignores_h || self.is_h_unlabelled)
            && let Some(estimates) = self.estimates(
                if hints.goals.is_empty() {
                    &goals
                } else {
                    &asked
                },
                &goals,
            )?
        {
            self.graph.set_estimates(estimates);
        }
        self.graph.places = self
            .positions
            .take()
            .map(|positions| positions?.of(&self.graph, self.text));
        let rounded = self.rounded.map(|at| {
            self.error(at, "numbers are rounded to 18 decimal places")
                .to_string()
        });
        self.graph
            .notes
            .extend(rounded.into_iter().chain(twins(&self.graph)).collect_vec());
        Ok(self.graph)
    }
}

/// A number as programs write it, such as `3` or `2.5`, unless its point could mark thousands.
fn plain_decimal(text: &str) -> Option<Decimal> {
    let (mut digits, mut places) = (0_u64, None);
    for byte in text.bytes().take(18) {
        match (byte, &mut places) {
            (b'.', None) => places = Some(0),
            (b'0'..=b'9', _) => {
                (digits, places) = (
                    digits * 10 + u64::from(byte - b'0'),
                    places.map(|places| places + 1),
                )
            }
            _ => return None,
        }
    }
    let is_plain = (1..19).contains(&text.len()) && !matches!(places, Some(0 | 3));
    is_plain.then(|| {
        Decimal::from_units(u128::from(digits) * u128::from(10_u64.pow(18 - places.unwrap_or(0))))
    })
}

/// Two names that differ only in case, in width, or by a stray mark at an end.
fn twins(graph: &Graph) -> Option<String> {
    let folded = |name: &str| {
        String::from_iter(name.trim_matches([' ', '*', '`', '_', '.']).nfkc()).to_lowercase()
    };
    let mut seen = FxHashMap::default();
    let mut names = (0..MOST_TYPED_NODES.min(graph.len() as u32)).map(|node| graph.name(node));
    let twins = names.find_map(|name| Some((seen.insert(folded(name), name)?, name)));
    twins.map(|(first, second)| format!("{} and {} are two nodes", quote(first), quote(second)))
}
