//! Edges in columns, with headings or without.

use std::borrow::Cow;

use itertools::Itertools;
use plain_text::{Cutter, Result, Separator, is_number, literal, offset_of};

use super::Rest;
use crate::graph::read::columns::{Columns, cost_among, is_amount};
use crate::graph::read::draft::Draft;
use crate::graph::read::labels::Heading;
use crate::graph::read::spelling::{is_word, name_of};

const POSITIONS: &str = "has a name and two numbers, as in a table of positions; give that with --positions FILE, or if it is an edge, say --columns 1,2,3";

#[derive(Default)]
pub(super) struct Table<'a> {
    /// Kept for its memory.
    row: Vec<Cow<'a, str>>,
    /// The most usual number of cells.
    width: usize,
    has_costs: bool,
    has_header: bool,
    /// It is set by the first row.
    layout: Option<Layout>,
    has_numbered_node: bool,
}

struct Layout {
    cutter: Cutter,
    columns: Columns,
    /// The columns of a table of h that stands beside the edges.
    h: Option<(usize, usize)>,
}

/// A row's cells, without the empty ones at its ends. Between spaces, a unit joins its number.
pub(super) fn cells(line: &str) -> Vec<Cow<'_, str>> {
    let line = line.trim_end_matches([',', ';', '\t', ' ']);
    let separator = Separator::of(line.trim_start());
    let mut cells = separator.cells(line);
    cells.drain(..cells.iter().take_while(|cell| cell.is_empty()).count());
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if let (Separator::Spaces, [_, _, Cow::Borrowed(cost), unit]) = (separator, &cells[..])
        && is_number(cost)
        && unit.chars().all(char::is_alphabetic)
    {
        cells[2] = line[offset_of(line, cost)..].into();
        cells.pop();
    }
    cells
}

fn plain<'b>(cells: &'b [Cow<str>]) -> Vec<&'b str> {
    cells.iter().map(|cell| &**cell).collect()
}

/// Whether a row has a cost. There is no answer for a line that can't be a row.
pub(super) fn has_costs(line: &str) -> Option<bool> {
    match &cells(line)[..] {
        [_, _] => Some(false),
        [_, _, rest @ ..]
            if rest[0].starts_with('{') || rest.iter().any(|cell| is_amount(cell)) =>
        {
            Some(true)
        }
        _ => None,
    }
}

/// Whether a line has the headings of both ends of an edge. Two nodes may be named so, but not with a cost.
pub(super) fn is_header(line: &str) -> bool {
    let cells = cells(line);
    let has = |wanted| cells.iter().any(|cell| Heading::of(cell) == Some(wanted));
    let is_sentence = Separator::of(line) == Separator::Spaces
        && cells
            .iter()
            .filter(|cell| Heading::of(cell).is_none())
            .count()
            > 1;
    has(Heading::From)
        && has(Heading::To)
        && !is_sentence
        && !cells.iter().any(|cell| {
            is_amount(cell)
                || cell.starts_with('{')
                || cell.contains([':', '>'])
                || cell.starts_with('-')
        })
}

impl<'a> Table<'a> {
    pub(super) fn new(draft: &Draft, sample: &[&str], has_costs: bool) -> Self {
        let widths = sample
            .iter()
            .filter(|line| self::has_costs(line) == Some(has_costs))
            .map(|line| cells(line).len());
        let width = widths
            .sorted()
            .dedup_with_count()
            .max()
            .map_or(0, |(_, width)| width);
        // Headings that are used again are the names of nodes.
        let recurs = |line: &str| {
            cells(line).iter().any(|name| {
                sample
                    .iter()
                    .filter(|other| **other != line && !is_header(other))
                    .any(|other| cells(other).contains(name))
            })
        };
        let named = &draft.hints.columns;
        let has_header = named.iter().any(|name| !is_number(name))
            || sample
                .iter()
                .find(|line| is_header(line))
                .is_some_and(|line| cells(line).len() > 2 || !recurs(line));
        Self {
            width,
            has_costs,
            has_header,
            ..Self::default()
        }
    }

    /// Whether the rows have no costs, and no headings to show where they end.
    pub(super) fn is_pairs(&self) -> bool {
        self.layout
            .as_ref()
            .map_or(!self.has_costs, |layout| layout.columns.cost.is_none())
    }

    pub(super) fn read_usual(&mut self, draft: &mut Draft<'a>, line: &'a str) -> Result<bool> {
        let Some(Layout {
            cutter,
            columns,
            h: None,
            ..
        }) = &mut self.layout
        else {
            return Ok(false);
        };
        cutter.cut(line, &mut self.row);
        if self.row.len() != self.width {
            return Ok(false);
        }
        let ([from, to], cost) = (
            columns.ends.map(|end| &self.row[end]),
            columns.cost.map(|cost| &*self.row[cost]),
        );
        let is_name = |name: &str| {
            is_word(name)
                || name.starts_with(char::is_alphanumeric)
                    && !name.bytes().any(|byte| b":=(".contains(&byte))
        };
        let is_cost = |cost: &str| {
            !cost.is_empty()
                && cost
                    .bytes()
                    .all(|byte| byte.is_ascii_digit() || byte == b'.')
        };
        let could_be_other_table = (!self.has_numbered_node
            && to.starts_with(|c: char| c.is_ascii_digit()))
            || (cost.is_none() && Heading::of(to).is_some());
        match (from, to) {
            _ if could_be_other_table || !cost.is_none_or(is_cost) => return Ok(false),
            (Cow::Borrowed(from), Cow::Borrowed(to)) if is_name(from) && is_name(to) => draft
                .any_edge(
                    line,
                    [&name_of(from), &name_of(to)],
                    cost,
                    draft.way(line, None)?,
                )?,
            _ if is_name(from) && is_name(to) => draft.edge(
                line,
                [&name_of(from), &name_of(to)],
                cost,
                draft.way(line, None)?,
            )?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn read(
        &mut self,
        draft: &mut Draft<'a>,
        line: &'a str,
        rest: &mut impl Rest<'a>,
    ) -> Result<bool> {
        if self.layout.is_none() {
            self.begin(draft, line, rest)?;
            if self.has_header {
                return Ok(self.layout.is_some());
            }
        }
        let Some(Layout {
            cutter, columns, h, ..
        }) = &mut self.layout
        else {
            return Ok(false);
        };
        let mut row = Vec::new();
        cutter.cut(line, &mut row);
        if !self.has_header || row.len() < self.width {
            row = cells(line);
        }
        let cell = |place: usize| row.get(place).map_or("", |cell| cell);
        let ([from, to], cost) = (columns.ends.map(cell), columns.cost.map(cell));
        if let Some((node, h)) = h.filter(|&(node, _)| !cell(node).is_empty()) {
            draft
                .estimates
                .push((line, name_of(cell(node)).into(), cell(h).into()));
            if [from, to] == [""; 2] {
                return Ok(true);
            }
        }
        let is_long = row.iter().skip(self.width).any(|cell| !cell.is_empty());
        let is_words = cost.is_some_and(|cost| !is_amount(cost) && !cost.starts_with('{'))
            && !draft.has(from)
            && !draft.has(to);
        if from.is_empty()
            || to.is_empty()
            || is_long
            || is_words
            || (is_header(line) && self.has_header && !draft.has(from))
        {
            return Ok(false);
        } else if [from, to]
            .iter()
            .any(|name| name.starts_with('#') && !line.contains(&format!("\"{name}\"")))
        {
            return draft.refuse(
                line,
                "has a cell that starts with #; such a name needs quotes",
            );
        }
        if !self.has_numbered_node
            && is_number(to)
            && !is_number(from)
            && cost.is_some()
            && !self.has_header
            && draft.hints.columns.is_empty()
        {
            let is_position =
                |line| matches!(&cells(line)[..], [name, x, _] if !is_number(name) && is_number(x));
            let mut rows = rest
                .clone()
                .filter(|line| has_costs(line) == Some(true))
                .peekable();
            if rows.peek().is_some() && rows.all(is_position) {
                return draft.refuse(line, POSITIONS);
            }
        }
        self.has_numbered_node |= is_number(from) || is_number(to);
        let attributes = cost
            .filter(|cost| cost.starts_with('{'))
            .map(|cost| literal(cost, cost))
            .transpose();
        let attributes = attributes.map_err(|error| draft.error(line, error.cause))?;
        let cost = match attributes
            .as_ref()
            .and_then(|attributes| attributes.entries())
        {
            Some(entries) => cost_among(&draft.hints.columns, entries)
                .map_err(|cause| draft.error(line, cause))?
                .map(|cost| cost.text),
            None => cost.filter(|cost| !cost.is_empty()),
        };
        draft
            .edge(
                line,
                [&name_of(from), &name_of(to)],
                cost,
                draft.way(line, None)?,
            )
            .map(|()| true)
    }

    /// Sets the layout, if this is the header or the first row.
    fn begin(&mut self, draft: &Draft<'a>, line: &'a str, rest: &impl Rest<'a>) -> Result {
        let (named, separator) = (&draft.hints.columns, Separator::of(line));
        let (own, next) = (cells(line), rest.clone().next().unwrap_or_default());
        let has_attributes = own.len() == 3 && own[2].starts_with('{');
        let is_named = |name: &String| {
            is_number(name)
                || own
                    .iter()
                    .any(|cell| cell.to_lowercase() == name.to_lowercase())
        };
        if !self.has_header
            && own.len() == self.width
            && self.has_costs
            && !own.iter().any(|cell| is_amount(cell))
            && !has_attributes
            && has_costs(next) == Some(true)
        {
            // Over names and a cost, a line of words with only spaces between them is a title.
            let is_in_doubt = cells(next).iter().filter(|cell| is_amount(cell)).count() > 1;
            self.has_header = separator != Separator::Spaces
                || is_in_doubt
                || own.iter().any(|cell| Heading::of(cell).is_some());
        } else if self.has_header
            && !has_attributes
            && !(if named.is_empty() {
                is_header(line)
            } else {
                named.iter().any(is_named)
            })
        {
            return match rest.clone().next() {
                Some(_) => Ok(()),
                None => Err(plain_text::Error::new(
                    None,
                    "no line has the headings that --columns names",
                )),
            };
        }
        self.has_header &= !has_attributes;
        let (mut h, refuse) = (None, |cause| draft.error(line, cause));
        let columns = if self.has_header {
            let (headings, row) = (separator.cells(line), separator.cells(next));
            let place = |wanted| {
                headings
                    .iter()
                    .position(|heading| Heading::of(heading) == Some(wanted))
            };
            (self.width, h) = (headings.len(), place(Heading::Node).zip(place(Heading::H)));
            let is_positions = matches!(&cells(next)[..], [name, x, y] if !is_number(name) && is_number(x) && is_number(y));
            Columns::choose(named, &plain(&headings), &plain(&row)).or_else(|cause| {
                if is_positions && named.is_empty() && !is_header(line) {
                    draft.refuse(next, POSITIONS)
                } else {
                    Err(refuse(cause))
                }
            })?
        } else if own.len() != self.width || has_costs(line) != Some(self.has_costs) {
            return Ok(());
        } else if named.is_empty() || has_attributes {
            check_count(draft, line, rest)?;
            Columns::in_order(&plain(&own)).map_err(refuse)?
        } else {
            Columns::choose(named, &[], &plain(&own)).map_err(refuse)?
        };
        self.layout = Some(Layout {
            cutter: Cutter::new(separator),
            columns,
            h,
        });
        Ok(())
    }
}

/// Over pairs of numbers, a first pair that could count the nodes and the edges has two readings.
fn check_count<'a>(draft: &Draft, line: &'a str, rest: &impl Rest<'a>) -> Result {
    let pair = |line| {
        cells(line)
            .iter()
            .map(|cell| cell.parse::<usize>().ok())
            .collect_tuple()
            .and_then(|(a, b)| Option::zip(a, b))
    };
    match pair(line).filter(|_| draft.hints.format.is_none()) {
        Some((nodes, edges)) if edges > 0 && rest.clone().filter_map(pair).try_fold(0, |count, (a, b)| (a.max(b) <= nodes).then_some(count + 1)) == Some(edges) => {
            draft.refuse(line, "may be an edge, or count the nodes and edges; put # before a count, or say --format edges")
        }
        _ => Ok(()),
    }
}
