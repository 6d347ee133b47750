//! Aligned columns of text.

use std::fmt::{self, Display};

use itertools::{Itertools, izip};
use unicode_width::UnicodeWidthStr;

use crate::printable;

/// Which edge of its column a cell touches.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// A table for the terminal. Cells are made [`printable`].
///
/// ```
/// use plain_text::{Align, Table};
///
/// let mut table = Table::new([("search", Align::Left), ("cost", Align::Right)]);
/// table.row(["A*", "20"]);
/// assert_eq!(table.to_string(), "search  cost\nA*        20\n");
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    aligns: Vec<Align>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// Starts a table from its columns' headings.
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align)>) -> Self {
        let (headings, aligns): (Vec<_>, _) = columns.into_iter().unzip();
        let rows = Vec::new();
        let mut table = Self { aligns, rows };
        table.row(headings);
        table
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let cells = cells.into_iter().map(|cell| printable(cell.as_ref()));
        self.rows.push(cells.collect());
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.width()).max().unwrap_or(0)
        };
        let widths = (0..self.aligns.len()).map(widest).collect_vec();
        let [left, right] = match cfg!(feature = "marked-cells") {
            true => ["\x1e", "\x1f"],
            false => ["", ""],
        };
        for row in &self.rows {
            let mut cells = izip!(row, &widths, &self.aligns).map(|(cell, width, align)| {
                let padding = " ".repeat(width - cell.width());
                match align {
                    Align::Left => format!("{left}{cell}{padding}"),
                    Align::Right => format!("{right}{padding}{cell}"),
                }
            });
            let is_filler = |c: char| c.is_whitespace() || c.is_control();
            writeln!(f, "{}", cells.join("  ").trim_end_matches(is_filler))?;
        }
        Ok(())
    }
}
