//! The labels and headings of a world. These are all the words that count.

use plain_text::{Error, Line, Result, excerpt, is_count, labelled, meaning, mentions, words};

use super::cells;
use super::heights::{height, is_numeric};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Heights,
    /// The heights, unless something else is.
    Coins,
    /// The column's number.
    Position,
    /// The ship's first height.
    Start,
    /// One number about the world.
    Fact,
}

const LABELS: [(Label, &str); 5] = [
    (
        Label::Heights,
        "y|height|heights|coin height|coin heights|coin y",
    ),
    (Label::Coins, "coin|coins|coin map"),
    (Label::Position, "x|column|col|index"),
    (
        Label::Start,
        "start|start y|starting y|initial y|start height|starting height",
    ),
    (
        Label::Fact,
        "n|columns|size|width|world|level|seed|max height|expected",
    ),
];

impl Label {
    /// What a heading means. A unit in brackets may follow it.
    pub(super) fn of(heading: &str) -> Option<Self> {
        let name = heading.split(['(', '[']).next().unwrap_or(heading);
        meaning(name.trim_matches([',', ';', ':', '|', ' ']), &LABELS)
    }
}

fn names_start(name: &str) -> bool {
    mentions(name, "start starts starting initial y0") && !mentions(name, "x time")
}

/// Takes the labels off lines, and checks the start.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub(super) start: i64,
}

impl Labels {
    /// What is left of a line less its start and its facts, with the label that calls it the heights.
    pub(super) fn data(self, line: Line<'_>) -> Result<Option<(Option<Label>, Line<'_>)>> {
        // A huge column of bare numbers has no labels to look for.
        if line
            .text
            .starts_with(|c: char| c.is_ascii_digit() || c == '-')
        {
            return Ok(Some((None, line)));
        }
        let mut parts = labelled(line.text, &LABELS);
        // In a spreadsheet, a name has a cell of its own.
        if let (None, Some((name, value))) =
            (parts.first(), line.text.split_once([',', ';', '\t', ' ']))
        {
            let is_value = cells(value).next().is_some_and(is_numeric);
            parts.extend(
                Label::of(name)
                    .filter(|&label| is_value && label != Label::Position)
                    .map(|label| (label, value)),
            );
        }
        if let (None, Some((name, value))) = (parts.first(), line.text.split_once([':', '='])) {
            let is_name = words(name).all(|word| word.starts_with(char::is_alphabetic))
                && !name.contains('[');
            let numbers = cells(value).take(2).filter(|cell| is_numeric(cell)).count();
            let label = match numbers {
                2 if !is_count(name) => Some(Label::Heights),
                1 if names_start(name) => Some(Label::Start),
                _ => (is_count(name) && cells(value).nth(2).is_none()).then_some(Label::Fact),
            };
            parts.extend(label.filter(|_| is_name).map(|label| (label, value.trim())));
        }
        if let (None, Some((name, value))) = (parts.first(), line.text.rsplit_once(' ')) {
            let value = value.trim_end_matches('.');
            let is_start = names_start(name) && is_numeric(value);
            parts.extend(is_start.then_some((Label::Start, value)));
        }
        if parts.is_empty() {
            return Ok(Some((None, line)));
        }
        let mut found = None;
        for (label, text) in parts {
            let is_one =
                cells(text).filter(|cell| is_numeric(cell)).nth(1).is_none() && !text.contains('[');
            match label {
                Label::Start => self.check_start(line.number, text)?,
                Label::Fact | Label::Position if is_one || label == Label::Position => {}
                _ if found
                    .replace((Some(label), Line { text, ..line }))
                    .is_some() =>
                {
                    return Err(Error::new(
                        line.number,
                        "there are two lists of numbers here; keep one",
                    ));
                }
                _ => {}
            }
        }
        // `Heights:` alone is a heading.
        Ok(found.map(|(label, data)| {
            if data.text.is_empty() {
                (None, line)
            } else {
                (label, data)
            }
        }))
    }

    /// The lines less those of listed labels.
    pub(super) fn set_aside<'a>(
        self,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> impl Iterator<Item = Result<Line<'a>>> {
        lines.filter_map(move |line| self.data(line).map(|data| data.map(|_| line)).transpose())
    }

    pub(super) fn check_start(self, line: usize, value: &str) -> Result {
        let value = value.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let cause = match (height(value), self.start) {
            (Ok(here), asked) if here == asked => return Ok(()),
            (Ok(here), asked) => format!("the start here is {here}, but --start gives {asked}"),
            (Err(flaw), _) => format!("the start `{}` {flaw}", excerpt(value)),
        };
        Err(Error::new(line, cause))
    }
}
