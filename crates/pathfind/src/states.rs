//! Lists of states, as a person types them.

use std::collections::BTreeMap;

use itertools::Itertools;
use plain_text::excerpt;
use search_maps::graph::Graph;
use search_maps::grid::Cell;

use crate::map::Map;

/// Reads states between spaces, commas or arrows.
pub(crate) fn parse(map: &Map, text: &str) -> Result<Vec<u32>, String> {
    let Some(graph) = map.graph() else {
        let cells = cells(text)?.into_iter();
        return cells.map(|cell| open_state(map, cell)).collect();
    };
    if let Some(node) = graph.find(text) {
        return Ok(vec![node]);
    }
    let folded = map
        .states()
        .map(|node| (graph.name(node).to_lowercase(), node));
    let names = Names(graph, folded.collect());
    let (mut rest, mut states) = (text, Vec::new());
    while let Some(first) = rest.chars().next() {
        // A name may hold spaces, so it is looked for before a word is cut off.
        if let Some((node, after)) = names.first(rest, |c| c.is_none_or(is_gap)) {
            states.push(node);
            rest = after;
        } else if is_gap(first) {
            rest = &rest[first.len_utf8()..];
        } else {
            let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
            // Among other words, 12 is a number and not 1 and 2.
            let may_be_packed = word.parse::<u64>().is_err() || word == text.trim();
            let packed = || names.packed(word).filter(|_| may_be_packed);
            match names
                .only_one_starting(word)
                .map(|node| vec![node])
                .or_else(packed)
            {
                Some(nodes) => states.extend(nodes),
                None => states.push(graph.require(word).map_err(|error| error.cause)?),
            }
            rest = after;
        }
    }
    match states.is_empty() {
        true => Err("expected states in order, such as \"S A D C G\"".to_owned()),
        false => Ok(states),
    }
}

/// A graph, and its nodes by their names in lower case.
struct Names<'a>(&'a Graph, BTreeMap<String, u32>);

impl Names<'_> {
    /// In characters.
    const LONGEST: usize = 200;

    /// The longest name that starts a text and `may_end` at the next character, and the rest.
    fn first<'t>(
        &self,
        text: &'t str,
        may_end: fn(Option<char>) -> bool,
    ) -> Option<(u32, &'t str)> {
        let ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
        let splits = ends.take(Self::LONGEST).map(|end| text.split_at(end));
        let whole = splits.filter(|(_, rest)| may_end(rest.chars().next()));
        let folded = |name: &str| self.1.get(&name.to_lowercase()).copied();
        let named =
            whole.filter_map(|(name, rest)| Some((self.0.find(name).or(folded(name))?, rest)));
        named.last()
    }

    /// `Tim` for Timisoara.
    fn only_one_starting(&self, word: &str) -> Option<u32> {
        let word = word.to_lowercase();
        let later = self.1.range(word.clone()..);
        let starting = later.take_while(|(name, _)| name.starts_with(&word));
        starting.map(|(_, &node)| node).exactly_one().ok()
    }

    /// `SADCG` for five nodes.
    fn packed(&self, mut word: &str) -> Option<Vec<u32>> {
        let mut nodes = Vec::new();
        while !word.is_empty() {
            let (node, rest) = self.first(word, |_| true)?;
            nodes.push(node);
            word = rest;
        }
        Some(nodes)
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;.|/-=>–—→⇒➔⟶、，[](){}'\"‘’“”".contains(c)
}

/// Reads `3,4`, `(3, 4) (3, 5)` and the like.
pub(crate) fn cells(text: &str) -> Result<Vec<Cell>, String> {
    let spaced = text.replace("->", " ").replace(")-(", " ");
    let words = spaced
        .split(|c| is_gap(c) && c != '-' && c != '.')
        .filter(|word| !word.is_empty());
    match words.map(str::parse).collect::<Result<Vec<usize>, _>>() {
        Ok(numbers) if !numbers.is_empty() && numbers.len() % 2 == 0 => {
            Ok(numbers.into_iter().tuples().collect())
        }
        _ => Err(format!(
            "expected a cell as ROW,COLUMN, from 0,0 at the top left, not `{}`",
            excerpt(text)
        )),
    }
}

/// The state of a cell, if a path can pass there.
pub(crate) fn open_state(map: &Map, (row, column): Cell) -> Result<u32, String> {
    let fault = match map
        .grid()
        .map(|grid| (grid.cost((row, column)), grid.shape()))
    {
        Some((None, (rows, columns))) if row >= rows || column >= columns => {
            format!(
                "is outside the maze, which ends at {},{}",
                rows - 1,
                columns - 1
            )
        }
        Some((None, _)) => "is a wall".to_owned(),
        _ => return Ok(map.state((row, column))),
    };
    Err(format!(
        "{row},{column} {fault}; a cell is ROW,COLUMN, from 0,0 at the top left"
    ))
}
