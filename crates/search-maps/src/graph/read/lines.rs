//! A graph as lines of text: titles, and then edges of one form, labels and a table of h.

mod arrows;
mod by_goal;
mod form;
mod h;
mod matrix;
mod neighbours;
mod table;
mod targets;

use itertools::Itertools;
use plain_text::{
    Literal, Result, Separator, is_number, labelled, line_of, lines, literal_at, meaning,
    offset_of, quote, unbracketed,
};

use super::columns::is_amount;
use super::draft::Draft;
use super::labels::{LABELS, Label};
use super::positions::{self, Positions};
use super::python;
use super::spelling::{inside, is_tuple, name_of, pieces};
use form::{Form, Kind};

/// Each is tried as the top of a table, which looks at the lines below it.
const MOST_TITLES: usize = 200;

/// The lines that are still to be read.
trait Rest<'a>: Iterator<Item = &'a str> + Clone {}
impl<'a, T: Iterator<Item = &'a str> + Clone> Rest<'a> for T {}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Titles,
    Edges,
    H,
}

/// For [`plain_text::is_code`]. A dictionary of h or of places may stand among lines.
pub(super) fn is_data(line: &str) -> Option<bool> {
    let is_table = line
        .split_once('=')
        .is_some_and(|(name, _)| Label::of(name) == Some(Label::H) || positions::is_label(name));
    is_table
        .then_some(false)
        .or(arrows::has_arrow(line).then_some(true))
}

struct Reader<'a, 'd> {
    draft: &'d mut Draft<'a>,
    form: Form<'a>,
    section: Section,
    titles: Vec<&'a str>,
    /// The lines of edges so far.
    count: usize,
    /// The labels that stood above any edge. A second one starts a second graph.
    opening: Vec<Label>,
    h: h::Table,
}

pub(super) fn read(draft: &mut Draft<'_>) -> Result {
    let mut rest = lines(draft.text).map(|line| line.text);
    let form = Form::choose(draft, rest.clone())?;
    let (titles, count, opening, h) = Default::default();
    let mut reader = Reader {
        draft,
        form,
        section: Section::Titles,
        titles,
        count,
        opening,
        h,
    };
    while let Some(line) = rest.next() {
        reader.line(line, &mut rest)?;
    }
    reader.draft.catch_up();
    reader.form.names.check(reader.draft)?;
    reader
        .titles
        .iter()
        .try_for_each(|title| reader.check_title(title))
}

impl<'a> Reader<'a, '_> {
    fn line(&mut self, line: &'a str, rest: &mut impl Rest<'a>) -> Result {
        // Edges and h may take turns, node by node.
        if self.count > 0 && self.section == Section::H && arrows::has_arrow(line) {
            self.section = Section::Edges;
        }
        if (self.section == Section::H || self.draft.subject.is_some())
            && by_goal::read(self.draft, line, rest)
        {
            self.section = Section::H;
            return Ok(());
        }
        let is_read = match self.section {
            Section::Titles => self.form.read_matrix(self.draft, line, rest)?,
            Section::Edges => self.form.read_usual(self.draft, line)?,
            Section::H => false,
        };
        if !is_read {
            self.draft.catch_up();
            if self.label(line, rest)? {
                return Ok(());
            } else if self
                .h
                .read(self.draft, &self.form, self.section, line, rest)?
            {
                self.section = Section::H;
                return Ok(());
            } else if !self.form.read(self.draft, line, rest, self.count == 0)? {
                return self.words(line);
            }
        }
        (self.section, self.count) = (Section::Edges, self.count + 1);
        Ok(())
    }

    /// A line that is no data is a title, if it stands above all data.
    fn words(&mut self, line: &'a str) -> Result {
        // As in `start S`, where that can't be an edge.
        if let Some((word, name)) = line.split_once(' ')
            && let Some(label @ (Label::Start | Label::Goal)) = meaning(word, LABELS)
            && !name.trim().contains(' ')
            && !self.draft.has(word)
        {
            return self.give(line, label, name);
        }
        if self.count == 0 && self.section != Section::H && self.titles.len() < MOST_TITLES {
            self.titles.push(line);
            return Ok(());
        }
        let advice = "put # before a remark, and a second graph or table in a file of its own";
        match self.section {
            Section::H => self
                .draft
                .refuse(line, format!("is not a node and its h; {advice}")),
            _ => self.draft.refuse(
                line,
                format!("is not an edge like the others, nor a known label; {advice}"),
            ),
        }
    }

    /// Reads a line that has labels, and says whether it is one.
    fn label(&mut self, line: &'a str, rest: &mut impl Rest<'a>) -> Result<bool> {
        let Some((at, _)) = unbracketed(line).find(|(_, c)| matches!(c, ':' | '=')) else {
            return Ok(false);
        };
        let (word, value) = (line[..at].trim(), line[at + 1..].trim());
        let is_dictionary = value.starts_with('{') || value.starts_with("dict(");
        if is_dictionary && line[at..].starts_with('=') && positions::is_label(word) {
            let table = self.dictionary(value, rest)?;
            let second = self.draft.positions.as_ref().map(|_| {
                self.draft
                    .error(line, "this is a second table of places; keep one")
            });
            self.draft.positions =
                Some(second.map_or_else(|| Ok(Positions::of_dictionary(&table)), Err));
            return Ok(true);
        }
        // A node that is named like a label stays a node.
        let is_h_row = self.draft.has(word)
            && is_amount(value)
            && (self.section == Section::H || !self.draft.has(value));
        if is_h_row
            || Label::of(word).is_none()
            || word.starts_with(['"', '\''])
            || self.form.is_node(self.draft, word, value)
        {
            return Ok(false);
        }
        if Label::of(word) == Some(Label::H) {
            if is_dictionary {
                let table = self.dictionary(value, rest)?;
                return python::estimates(self.draft, &table).map(|()| true);
            }
            let is_heading = value.is_empty()
                || (meaning(word, LABELS).is_some()
                    && self
                        .h
                        .read(self.draft, &self.form, Section::H, value, rest)?);
            self.section = if is_heading { Section::H } else { self.section };
            return Ok(is_heading);
        }
        for (label, value) in labelled(line, LABELS) {
            self.give(line, label, value)?;
        }
        Ok(true)
    }

    /// The literal that starts at `value`, and may go on over the next lines.
    fn dictionary(&self, value: &'a str, rest: &mut impl Rest<'a>) -> Result<Literal<'a>> {
        let text = self.draft.text;
        let (table, after) = literal_at(text, &text[offset_of(text, value)..])?;
        rest.take_while_ref(|next| offset_of(text, next) < offset_of(text, after))
            .for_each(drop);
        Ok(table)
    }

    fn give(&mut self, line: &'a str, label: Label, value: &'a str) -> Result {
        let is_set = value.starts_with(['{', '[', '('])
            && value.ends_with(['}', ']', ')'])
            && !is_tuple(value);
        let names = pieces(if is_set { inside(value) } else { value }, ",;")
            .into_iter()
            .map(name_of);
        match label {
            _ if self.count > 0 && label != Label::Nodes && self.opening.contains(&label) => {
                return self
                    .draft
                    .refuse(line, "starts a second graph; put each in a file of its own");
            }
            // It counts the nodes or the edges, as a title may.
            Label::Nodes | Label::Edges if self.count == 0 && is_number(value) => {
                self.titles.push(line)
            }
            Label::Edges if value.is_empty() => {
                self.section = if self.count == 0 {
                    Section::Titles
                } else {
                    Section::Edges
                }
            }
            Label::Start => self.draft.set_start(line, &name_of(value))?,
            Label::Goal => self
                .draft
                .goals
                .extend(names.map(|name| (line, name.into()))),
            Label::Nodes => names.for_each(|name| _ = self.draft.graph.add_node(&name)),
            _ if self.count == 0 => self.titles.push(line),
            _ => {
                return self
                    .draft
                    .refuse(line, "is a heading, so it needs a line of its own");
            }
        }
        self.opening
            .extend((self.count == 0 && !self.opening.contains(&label)).then_some(label));
        Ok(())
    }

    /// A title must not be an edge with a slip in it. One of numbers alone counts nodes and edges.
    fn check_title(&self, title: &str) -> Result {
        let (draft, graph) = (&self.draft, self.draft.known());
        let words = title
            .split(|c: char| c.is_whitespace() || ",;:|=\"'()[]".contains(c))
            .filter(|word| word.contains(char::is_alphanumeric));
        let names = words.filter(|word| !is_number(word)).collect_vec();
        if graph.is_empty() {
            return draft.refuse(
                title,
                "is no edge, and none follows; write each as `A -> B 3`, or say --format",
            );
        } else if !names.is_empty() {
            let is_heading =
                self.form.kind == Kind::Table && Separator::of(title) != Separator::Spaces;
            let is_node = |name: &&&str| graph.find(name).is_some();
            let has_nodes = 2 * names.iter().filter(is_node).count() >= names.len();
            let has_cells = is_heading
                && Separator::of(title)
                    .cells(title)
                    .iter()
                    .filter(|cell| draft.has(cell))
                    .count()
                    > 0;
            let is_numbered = title
                .split_whitespace()
                .filter(|word| is_number(word) && graph.find(word).is_some())
                .count()
                >= 2.max(names.len());
            return match has_nodes || has_cells || is_numbered {
                true => draft.refuse(
                    title,
                    "is not an edge like the others; if it is a title, put # before it",
                ),
                false => Ok(()),
            };
        }
        let counts = pieces(title, " \t,;")
            .into_iter()
            .map(|count| count.parse::<usize>().ok())
            .collect_vec();
        match counts[..] {
            [Some(count)] if count == graph.len() || count == self.count => Ok(()),
            [Some(nodes), Some(edges)] if nodes >= graph.len() && edges == self.count => Ok(()),
            _ if !title.contains(char::is_numeric) => Ok(()),
            _ => {
                let line = line_of(draft.text, title);
                let counts = format!("the {} nodes and {} edges", graph.len(), self.count);
                Err(plain_text::Error::new(
                    line,
                    format!(
                        "{} is neither an edge like the others nor a count of {counts}",
                        quote(title)
                    ),
                ))
            }
        }
    }
}
