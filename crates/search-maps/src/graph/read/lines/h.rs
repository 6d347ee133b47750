//! A table of h among the lines: `h(A) = 5`, `A 5`, columns, or a row of names over a row of values.

use itertools::Itertools;
use plain_text::{Result, Separator, is_number, unbracketed};

use super::form::{Form, Kind, shape};
use super::table::cells;
use super::{Rest, Section, arrows};
use crate::graph::read::columns::is_amount;
use crate::graph::read::draft::Draft;
use crate::graph::read::labels::{Heading, Label};
use crate::graph::read::spelling::{inside, name_of, pieces};

#[derive(Default)]
pub(super) struct Table {
    /// The places of the name and of h, if headings gave them.
    columns: Option<(usize, usize)>,
    /// Whether a line that could have started a table has turned out to be an edge.
    was_an_edge: bool,
}

/// As `h(A) = 5` is.
pub(super) fn is_statement(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with("h(") || line.starts_with("H("))
        && !arrows::has_arrow(line)
        && rows(line)
            .iter()
            .all(|(name, h)| name.ends_with(')') && !h.is_empty())
}

/// Whether a line is names, each with one number.
pub(super) fn is_row(line: &str) -> bool {
    rows(line).iter().all(|(_, h)| is_amount(h))
}

/// Each name on a line, as it is spelt, and its h.
fn rows(line: &str) -> Vec<(String, String)> {
    let marks = |text| {
        unbracketed(text)
            .filter(|(_, c)| matches!(c, ':' | '='))
            .map(|(at, _)| at)
    };
    let in_cells = |text| {
        let (separator, cells) = (Separator::of(text), cells(text));
        match &cells[..] {
            [name @ .., h, unit]
                if separator == Separator::Spaces
                    && !name.is_empty()
                    && is_number(h)
                    && !is_number(unit) =>
            {
                (name.join(" "), format!("{h} {unit}"))
            }
            [name @ .., h]
                if !name.is_empty() && (separator == Separator::Spaces || name.len() == 1) =>
            {
                (name.join(" "), h.to_string())
            }
            _ => (cells.join(" "), String::new()),
        }
    };
    let row = |text| {
        let (name, h) = match marks(text).last() {
            Some(at) => (text[..at].to_owned(), text[at + 1..].to_owned()),
            None => in_cells(text),
        };
        (
            name.trim().trim_end_matches(" -").to_owned(),
            h.trim().trim_end_matches([',', ';']).to_owned(),
        )
    };
    let is_many = marks(line).nth(1).is_some();
    pieces(line, if is_many { ",;" } else { "" })
        .into_iter()
        .map(row)
        .collect()
}

impl Table {
    /// Reads a line of a table of h, or says that it is none.
    pub(super) fn read<'a>(
        &mut self,
        draft: &mut Draft<'a>,
        form: &Form,
        section: Section,
        line: &'a str,
        rest: &mut impl Rest<'a>,
    ) -> Result<bool> {
        let mut rows = rows(line);
        let is_edge =
            arrows::has_arrow(line) || (form.has_costs && shape(line) == Some((form.kind, true)));
        if is_statement(line) {
            rows.iter_mut()
                .for_each(|(name, _)| *name = inside(name.get(1..).unwrap_or_default()).into());
        } else if !is_edge && self.heading(draft, form, line) {
            rows.clear();
        } else if let Some(across) = across(draft, is_edge && section != Section::H, line, rest) {
            rows = across;
        } else if let (Section::H, Some((name, h)), false) =
            (section, self.columns, arrows::has_arrow(line))
        {
            let row = Separator::of(line).cells(line);
            match (row.get(name), row.get(h)) {
                (Some(name), Some(h)) => rows = vec![(name.to_string(), h.to_string())],
                _ => return Ok(false),
            }
        } else {
            let is_known = |(name, _): &(String, String)| draft.has(name);
            let is_clear = is_row(line) && rows.iter().any(is_known);
            let is_taken = match section {
                Section::H => is_clear || (!is_edge && (is_row(line) || rows.iter().all(is_known))),
                _ if draft.subject.is_some() => is_clear || (!is_edge && rows.iter().all(is_known)),
                Section::Edges => is_clear && self.is_unlabelled_table(draft, form, line, rest),
                Section::Titles => false,
            };
            if !is_taken {
                return Ok(false);
            }
            draft.is_h_unlabelled |= section != Section::H && draft.subject.is_none();
        }
        draft.estimates.extend(
            rows.into_iter()
                .map(|(name, h)| (line, name_of(&name).into(), h)),
        );
        Ok(true)
    }

    /// As `Heuristic` and `node,h` are, unless they name nodes.
    fn heading(&mut self, draft: &Draft, form: &Form, line: &str) -> bool {
        let row = Separator::of(line).cells(line);
        let only = |wanted| {
            row.iter()
                .positions(|cell| Heading::of(cell) == Some(wanted))
                .exactly_one()
                .ok()
        };
        let may_be_data = row.iter().any(|cell| {
            is_amount(cell)
                || ((form.takes_pairs(line) || draft.subject.is_some()) && draft.has(cell))
        });
        let (node, h) = (only(Heading::Node), only(Heading::H));
        let is_heading = match cells(line).len() {
            1 => h.is_some() && !(form.kind == Kind::Neighbours && form.takes_pairs(line)),
            2 if Separator::of(line) != Separator::Spaces && !form.takes_pairs(line) => {
                h.is_some() && !is_row(line)
            }
            _ => {
                (node.is_some() && h.is_some() && only(Heading::From).is_none())
                    || (!form.takes_pairs(line)
                        && line.len() > 8
                        && line.split(' ').next().and_then(Label::of) == Some(Label::H)
                        && !line.contains(char::is_numeric)
                        && !draft.has(&row[0]))
            }
        };
        if is_heading && !may_be_data {
            self.columns = node.zip(h).filter(|_| row.len() > 2);
        }
        is_heading && !may_be_data
    }

    /// Rows of h with no label start a table only where no edge comes after them. Where edges
    /// look the same, no node may be a number, and the rows must be enough for a table.
    fn is_unlabelled_table<'a>(
        &mut self,
        draft: &Draft,
        form: &Form,
        line: &str,
        rest: &impl Rest<'a>,
    ) -> bool {
        if self.was_an_edge
            || arrows::has_arrow(line)
            || (shape(line).is_some_and(|(kind, _)| kind == Kind::Arrows) && !form.has_costs)
        {
            return false;
        }
        let is_labelled = |line: &&str| {
            line.split_once([':', '='])
                .is_some_and(|(label, _)| Label::of(label).is_some() && !draft.has(label))
        };
        let mut below = rest.clone().filter(|line| !is_labelled(line));
        let count = below.try_fold(1, |count, line| {
            (is_row(line) && rows(line).iter().all(|(name, _)| draft.has(name)))
                .then_some(count + 1)
        });
        let graph = &draft.graph;
        let is_distinct = |count: usize| {
            count + 1 >= graph.len()
                && count > 1
                && !(0..graph.len() as u32).any(|node| is_number(graph.name(node)))
        };
        self.was_an_edge =
            !count.is_some_and(|count| !form.takes_pairs(line) || is_distinct(count));
        !self.was_an_edge
    }
}

/// A row of names over a row of values, each perhaps after a heading.
fn across<'a>(
    draft: &Draft,
    may_be_edge: bool,
    line: &str,
    rest: &mut impl Rest<'a>,
) -> Option<Vec<(String, String)>> {
    let (names, values) = (cells(line), cells(rest.clone().next()?));
    let is_headed = Heading::of(values.first()?) == Some(Heading::H) && !draft.has(&values[0]);
    let values = &values[usize::from(is_headed)..];
    let names = names.get(
        names
            .len()
            .checked_sub(values.len())
            .filter(|&spare| spare <= usize::from(is_headed))?..,
    )?;
    let is_clear =
        is_headed || (!may_be_edge && !is_row(line)) || (!may_be_edge && names.len() > 2);
    let fits = is_clear
        && names.len() > 1
        && names.iter().all(|name| draft.has(name))
        && values.iter().all(|h| is_amount(h));
    let is_pair = !is_headed && draft.subject.is_none() && names.len() + 1 < draft.graph.len();
    (fits && !is_pair).then(|| rest.next())?;
    Some(
        names
            .iter()
            .zip(values)
            .map(|(name, h)| (name.to_string(), h.to_string()))
            .collect(),
    )
}
