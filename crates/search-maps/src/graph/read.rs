//! Reads the ways that people write a graph.

// What every reader shares.
mod columns;
mod draft;
mod labels;
mod repeats;
mod spelling;

// The readers.
mod dimacs;
mod dot;
mod lines;
mod matrix;
mod positions;
mod python;

use plain_text::{Error, Result, is_code, lines, normalised};

use super::names::composed;
use super::places::Places;
use super::store::{Direction, Graph};
use draft::Draft;

/// How a line near the top starts in each format that is not read.
const OTHER_FORMATS: [(&str, &[&str]); 5] = [
    ("GraphML or other XML", &["<?xml", "<graphml", "<gexf"]),
    ("GML", &["graph ["]),
    ("Pajek", &["*Vertices", "*vertices"]),
    ("Matrix Market", &["%%MatrixMarket"]),
    (
        "Mermaid",
        &[
            "flowchart TD",
            "flowchart LR",
            "graph TD",
            "graph LR",
            "graph TB",
        ],
    ),
];

/// The form of a text, for one that could have two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Each line or item is an edge.
    Edges,
    /// Each line or item lists a node's neighbours.
    Neighbours,
    /// An adjacency matrix.
    Matrix,
    /// Graphviz's language.
    Dot,
    /// A DIMACS challenge's `.gr` or `.col` file.
    Dimacs,
}

/// What a user may know of a graph that its text does not say, or says otherwise.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// It is needed where the text doesn't say which way its edges go, and must agree where it does.
    pub direction: Option<Direction>,
    /// It is needed where the text has two readings.
    pub format: Option<Format>,
    /// The columns of an edge's two ends, and then of any cost: headings, keys, or numbers from 1.
    pub columns: Vec<String>,
    /// A start that the caller is about to set. The text's own is then left unread.
    pub start: Option<String>,
    /// Goals likewise, which need no h. Each is as for [`Graph::names_in`].
    pub goals: Vec<String>,
    /// Leaves the text's table of h unread, for a caller who has another.
    pub ignores_h: bool,
}

impl From<Option<Direction>> for Hints {
    fn from(direction: Option<Direction>) -> Self {
        Self {
            direction,
            ..Self::default()
        }
    }
}

/// Reads a graph in our own form, as a table or a matrix, as Python or JSON, as DOT or as DIMACS.
///
/// The [`Hints`] may be just a direction, or `None`.
///
/// ```
/// use search_maps::graph;
///
/// let typed = graph::read("start: S\nS -> A 0.1\nA -> G 0.7", None)?;
/// let python = graph::read("start = 'S'\ngraph = {'S': {'A': 0.1}, 'A': {'G': 0.7}}", None)?;
/// assert_eq!(typed.to_string(), python.to_string());
///
/// let (next, cost) = typed.steps(typed.require("S")?).next().unwrap();
/// assert_eq!((typed.name(next), cost), ("A", "0.1".parse()?));
/// # Ok::<(), search_maps::ReadError>(())
/// ```
pub fn read(text: &str, hints: impl Into<Hints>) -> Result<Graph> {
    let (text, hints) = (normalised(text), hints.into());
    let text = composed(&text);
    fill(Draft::new(&text, &hints, None))?.finish()
}

impl Graph {
    /// The places that the graph's own text gave, or what is wrong with them.
    pub fn places(&self) -> Option<&Result<Places>> {
        self.places.as_ref()
    }

    /// Reads a place for each node: from rows of a name and two numbers, or from a dictionary.
    pub fn read_places(&self, text: &str) -> Result<Places> {
        let text = normalised(text);
        let text = composed(&text);
        positions::read(&text)?.of(self, &text)
    }

    /// Replaces h by the table in a text, in any form that [`read`] knows.
    ///
    /// Every node needs an h but a goal, which gets 0, so set the goals first.
    pub fn read_estimates(&mut self, text: &str) -> Result {
        let (text, hints) = (normalised(text), Hints::default());
        let text = composed(&text);
        let estimates =
            fill(Draft::new(&text, &hints, Some(self)))?.estimates(self.goals(), &[])?;
        let cause = "there is no table of h; write a line such as `h(A) = 5` for each node";
        self.set_estimates(estimates.ok_or_else(|| Error::new(None, cause))?);
        Ok(())
    }
}

/// Hands a draft to the reader of its text's form.
fn fill(mut draft: Draft<'_>) -> Result<Draft<'_>> {
    let text = draft.text;
    let read = match draft.hints.format {
        Some(Format::Dot) => dot::read,
        Some(Format::Dimacs) => dimacs::read,
        None if dot::is_dot(text) => dot::read,
        None if dimacs::is_dimacs(text) => dimacs::read,
        _ if is_code(text, lines::is_data) => python::read,
        _ => lines::read,
    };
    read(&mut draft).map_err(|error| other_format(text).unwrap_or(error))?;
    draft.catch_up();
    Ok(draft)
}

fn other_format(text: &str) -> Option<Error> {
    lines(text).take(5).find_map(|line| {
        let is_start = |start: &&str| line.text.trim().starts_with(start);
        let (format, _) = OTHER_FORMATS
            .iter()
            .find(|(_, starts)| starts.iter().any(is_start))?;
        let advice = "save the edges as CSV, DOT, or lines such as `A -> B 3`";
        Some(Error::new(
            line.number,
            format!("this is {format}, which is not read; {advice}"),
        ))
    })
}
