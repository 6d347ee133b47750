//! How names are spelt, in files and in flags.

use std::borrow::Cow;

use itertools::Itertools;
use plain_text::{
    Error, Literal, Result, is_number, lines, quote, quoted_len, unbracketed, unescaped,
};

use crate::graph::Graph;

/// The name that is spelt this way. Outside quotes, any run of white space is one space.
pub(super) fn name_of(spelt: &str) -> Cow<'_, str> {
    if is_word(spelt) {
        return spelt.into();
    }
    let spelt = spelt.trim();
    match spelt.chars().next() {
        Some('"' | '\'') if quoted_len(spelt) == Some(spelt.len()) => unescaped(spelt),
        _ if quoted_len(spelt) == Some(spelt.len()) => inside(spelt).into(),
        _ if is_tuple(spelt) => tuple(inside(spelt).split(',').map(str::trim)).into(),
        _ if spelt.contains("  ") || spelt.contains(|c: char| c != ' ' && c.is_whitespace()) => {
            spelt.split_whitespace().join(" ").into()
        }
        _ => spelt.into(),
    }
}

/// The name of the node that a value is.
pub(super) fn literal_name<'a>(value: &Literal<'a>) -> Cow<'a, str> {
    value.items().map_or_else(
        || value.string(),
        |items| tuple(items.iter().map(literal_name)).into(),
    )
}

/// Whether a name can need neither quotes nor tidying.
pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// As `(0, 1)` is.
pub(super) fn is_tuple(text: &str) -> bool {
    let parts = || inside(text).split(',').map(str::trim);
    text.starts_with('(') && text.ends_with(')') && text.contains(',') && parts().all(is_number)
}

/// The one name of a node that is a tuple.
fn tuple(mut parts: impl Iterator<Item: std::fmt::Display>) -> String {
    format!("({})", parts.join(", "))
}

/// A text without its first and last characters.
pub(super) fn inside(text: &str) -> &str {
    let mut chars = text.chars();
    chars.next().and(chars.next_back());
    chars.as_str()
}

/// The parts of a text between these marks, where they are outside quotes and brackets.
pub(super) fn pieces<'a>(text: &'a str, marks: &str) -> Vec<&'a str> {
    let cuts = unbracketed(text)
        .filter(|&(_, c)| marks.contains(c))
        .map(|(at, _)| at + 1);
    let bounds = [0].into_iter().chain(cuts).chain([text.len() + 1]);
    let parts = bounds
        .tuple_windows()
        .map(|(from, to)| text[from..to - 1].trim());
    parts.filter(|part| !part.is_empty()).collect()
}

/// The first line that has a name as a word of its own.
pub(super) fn first_mention<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    lines(text).map(|line| line.text).find(|line| {
        line.match_indices(name).any(|(at, _)| {
            !line[..at].ends_with(is_in_word) && !line[at + name.len()..].starts_with(is_in_word)
        })
    })
}

/// The first few nodes that have no value.
pub(super) fn missing<T>(graph: &Graph, values: &[Option<T>]) -> String {
    let mut nodes = values.iter().positions(Option::is_none);
    let names = nodes
        .by_ref()
        .take(5)
        .map(|node| quote(graph.name(node as u32)))
        .join(", ");
    match nodes.count() {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

impl Graph {
    /// As [`find`](Self::find), with an error that suggests a name if this looks like a slip.
    /// A tuple may be spaced in any way, or be without its brackets.
    pub fn require(&self, name: &str) -> Result<u32> {
        self.find_spelt(name).ok_or_else(|| {
            let advice = match self.nearest(name) {
                Some(near) => format!("did you mean {}?", quote(near)),
                None => "check the name, or give it an edge".into(),
            };
            Error::new(
                None,
                format!("the graph has no node {}; {advice}", quote(name)),
            )
        })
    }

    /// The names in a text: one name, or several between commas or spaces.
    pub fn names_in<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let are_known =
            |names: &Vec<&str>| names.iter().all(|name| self.find_spelt(name).is_some());
        let readings = [vec![text.trim()], pieces(text, ",;"), pieces(text, " ")];
        let known = readings
            .iter()
            .find(|names| !names.is_empty() && are_known(names));
        known
            .or(readings[1..2].iter().find(|names| !names.is_empty()))
            .unwrap_or(&readings[0])
            .clone()
    }

    pub(super) fn find_spelt(&self, name: &str) -> Option<u32> {
        let as_tuple = || self.find(&name_of(&format!("({name})")));
        self.find(name)
            .or_else(|| self.find(&name_of(name)))
            .or_else(as_tuple)
    }

    /// The name that `slip` was likely meant to be: the same but for case, or for a letter or two.
    fn nearest(&self, slip: &str) -> Option<&str> {
        let slip = String::from_iter(slip.to_lowercase().chars().take(100));
        let distance = |name: &str| match name.to_lowercase() {
            name if slip.len() >= 4 && name.starts_with(&slip) && name != slip => Some(2),
            name if name.len().abs_diff(slip.len()) > 6 => None,
            name => Some(strsim::osa_distance(&name, &slip))
                .filter(|&edits| edits <= (slip.chars().count() / 2).min(2)),
        };
        let names = (0..self.len() as u32).map(|node| self.name(node));
        names
            .filter_map(|name| Some((distance(name)?, name)))
            .min()
            .map(|(_, name)| name)
    }
}
