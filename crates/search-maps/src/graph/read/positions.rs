//! Nodes' places: as rows of a name and two numbers, or as a dictionary of pairs.

use std::borrow::Cow;

use itertools::Itertools;
use plain_text::{
    Error, Labels, Literal, Program, Result, Separator, is_code, is_number, lines, meaning, number,
    quote, unbracketed,
};

use super::labels::Heading;
use super::spelling::{inside, literal_name, missing, name_of};
use crate::graph::Graph;
use crate::graph::places::{Axes, Places};

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    X,
    Y,
    Longitude,
    Latitude,
}

const AXES: &Labels<Axis> = &[
    (Axis::X, "x"),
    (Axis::Y, "y"),
    (Axis::Longitude, "longitude|lon|lng|long"),
    (Axis::Latitude, "latitude|lat"),
];

/// Whether a variable or a key holds places.
pub(super) fn is_label(name: &str) -> bool {
    meaning(name, &[((), "pos|positions|coords|coordinates|locations")]).is_some()
}

/// Places as they were written.
#[derive(Default)]
pub(super) struct Positions<'a> {
    /// Each one's part of the text, its name and its numbers.
    pub(super) rows: Vec<(&'a str, String, Vec<String>)>,
    pub(super) axes: Axes,
}

impl<'a> Positions<'a> {
    pub(super) fn of_dictionary(table: &Literal<'a>) -> Self {
        let row = |(key, pair): &(Literal<'a>, Literal<'a>)| {
            let numbers = pair
                .items()
                .unwrap_or_default()
                .iter()
                .map(|number| number.string().into());
            (pair.text, literal_name(key).into(), numbers.collect())
        };
        Self {
            rows: table
                .entries()
                .unwrap_or_default()
                .iter()
                .map(row)
                .collect(),
            axes: Axes::Unsaid,
        }
    }

    /// The table may have more names than the graph.
    pub(super) fn of(self, graph: &Graph, text: &str) -> Result<Places> {
        let mut points = vec![None; graph.len()];
        for (at, name, numbers) in &self.rows {
            let refuse = |fault: &str| {
                Error::within(text, at, format!("the place of {} {fault}", quote(name)))
            };
            let read = |spelt: &String| {
                let plain = number(spelt)
                    .map_err(|flaw| refuse(&format!("has {}, which {flaw}", quote(spelt))))?;
                let value = plain.parse().ok().filter(|value: &f64| value.abs() <= 1e9);
                value.ok_or_else(|| refuse("has a number beyond 1e9; use a larger unit"))
            };
            let [x, y] = &numbers[..] else {
                return Err(refuse("is not two numbers"));
            };
            let (point, node) = ([read(x)?, read(y)?], graph.find_spelt(name));
            if node
                .and_then(|node| points[node as usize].replace(point))
                .is_some_and(|other| other != point)
            {
                return Err(refuse("is given twice; keep one"));
            }
        }
        let gaps = missing(graph, &points);
        let points = Option::from_iter(points).ok_or_else(|| {
            Error::new(
                None,
                format!("there is no place for {gaps}; give each node its name and two numbers"),
            )
        })?;
        Ok(Places {
            points,
            axes: self.axes,
        })
    }
}

/// Reads a text that is only about places.
pub(super) fn read(text: &str) -> Result<Positions<'_>> {
    if !is_code(text, |_| None) {
        return read_rows(text);
    }
    let program = Program::new(text);
    let all = program.assignments(|_| true);
    let named = all
        .iter()
        .filter(|given| all.len() == 1 || given.name.rsplit('.').next().is_some_and(is_label));
    let given = named
        .exactly_one()
        .map_err(|_| Error::new(None, "expected one dictionary, as in `pos = {'A': (0, 1)}`"))?;
    let table = given.value.as_ref().map_err(Clone::clone)?;
    if let Some(name) = given
        .name
        .rsplit('.')
        .next()
        .filter(|name| !name.is_empty())
    {
        program.check_unchanged(name, table.height(), &[given.statement], "table of places")?;
    }
    Ok(Positions::of_dictionary(table))
}

fn read_rows(text: &str) -> Result<Positions<'_>> {
    // The places of the name, x and y, and the number of columns, if headings gave them.
    let (mut positions, mut columns) = (Positions::default(), None::<([usize; 3], usize)>);
    for line in lines(text).map(|line| line.text) {
        let cells = cells(line);
        let row = match columns {
            Some(([name, x, y], count)) if cells.len() == count => {
                Some([name, x, y].map(|place| cells[place].to_string()))
            }
            // Only a name can have spaces in it.
            _ => match &cells[..] {
                [name @ .., a, b]
                    if name.len() == 1
                        || (!name.is_empty() && Separator::of(line) == Separator::Spaces) =>
                {
                    let (name, a, b) = (name.join(" "), a.to_string(), b.to_string());
                    match columns {
                        None | Some(([0, 1, 2], 3)) => Some([name, a, b]),
                        Some(([0, 2, 1], 3)) => Some([name, b, a]),
                        Some(_) => None,
                    }
                }
                _ => None,
            },
        };
        match row.filter(|[_, x, y]| is_number(x) || is_number(y) || !positions.rows.is_empty()) {
            Some([name, x, y]) => positions
                .rows
                .push((line, name_of(&name).into(), vec![x, y])),
            None if positions.rows.is_empty() && columns.is_none() => match headings(&cells) {
                Some((axes, places)) => {
                    (positions.axes, columns) = (axes, Some((places, cells.len())))
                }
                None if cells.len() < 3 => {}
                None => {
                    let cause = "this may head the columns, but names no latitude and longitude; write `name,lat,lon`, or put # before a title";
                    positions.axes = Axes::Unknown(Error::within(text, line, cause));
                }
            },
            None => {
                let advice =
                    "put # before a remark, and head any other columns as in `name,x,y,size`";
                return Err(Error::within(
                    text,
                    line,
                    format!("{} is not a name and two numbers; {advice}", quote(line)),
                ));
            }
        }
    }
    Ok(positions)
}

/// The cells of `A,1,2`, and of `A: 1, 2` and `A (1, 2)` too.
fn cells(line: &str) -> Vec<Cow<'_, str>> {
    let cut = |text| {
        let mut cells = Separator::of(text).cells(text);
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells
    };
    let bare = line.trim().trim_end_matches([',', ';']);
    let bracketed = bare
        .rfind(['(', '['])
        .filter(|_| bare.ends_with([')', ']']))
        .map(|at| (at, inside(&bare[at..])));
    let marked = || {
        unbracketed(bare)
            .find(|(_, c)| matches!(c, ':' | '='))
            .map(|(at, _)| (at, &bare[at + 1..]))
    };
    match bracketed
        .or_else(marked)
        .map(|(at, pair)| (at, cut(pair.trim())))
    {
        Some((at, pair)) if pair.len() == 2 => {
            let name = bare[..at].trim_end_matches([':', '=', ',', ';', ' ', '\t']);
            [name.into()].into_iter().chain(pair).collect()
        }
        _ => cut(line),
    }
}

/// The axes that headings name, and the places of the name, x and y. A unit may follow in brackets.
fn headings(cells: &[Cow<str>]) -> Option<(Axes, [usize; 3])> {
    let axis_of = |cell: &Cow<str>| meaning(cell.split(['(', '[']).next()?, AXES);
    let place = |axis| {
        cells
            .iter()
            .positions(|cell| axis_of(cell) == Some(axis))
            .exactly_one()
            .ok()
    };
    let (axes, (x, y)) = match (
        place(Axis::X).zip(place(Axis::Y)),
        place(Axis::Longitude).zip(place(Axis::Latitude)),
    ) {
        (Some(places), None) => (Axes::Plane, places),
        (None, Some(places)) => (Axes::Globe, places),
        _ => return None,
    };
    let others = (0..cells.len()).filter(|&place| place != x && place != y);
    let is_name = |&place: &usize| Heading::of(&cells[place]) == Some(Heading::Node);
    let name = others
        .clone()
        .filter(is_name)
        .exactly_one()
        .ok()
        .or(others.min())?;
    Some((axes, [name, x, y]))
}
