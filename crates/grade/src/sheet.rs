//! A table of text, however a course site or a spreadsheet saved it.

mod columns;
mod id;
mod time;

use std::cmp::Reverse;
use std::io;

use itertools::Itertools;
use plain_text::Source;
use solver_cli::Result;

pub(crate) use self::columns::{ID_FLAG, names_ids};
pub(crate) use self::id::*;
pub(crate) use self::time::readings;

/// The last wins a tie, since names and comments often hold a comma, and seldom a tab.
const DELIMITERS: [u8; 4] = *b",|;\t";

/// A header comes no later than this row.
const MOST_TITLE_ROWS: usize = 30;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) source: Source,
    pub(crate) delimiter: u8,
    /// Every row that has cells, with titles and the header.
    pub(crate) rows: Vec<Row>,
    /// Which of the rows names the columns.
    pub(crate) header: Option<usize>,
    /// The rows under it that also tell of the columns. The last has their maxima.
    pub(crate) subheaders: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
}

impl Row {
    /// Without the spaces around it. A short row's last cells are empty.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that aren't empty.
    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(|cell| cell.trim());
        cells.filter(|cell| !cell.is_empty())
    }

    fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.filled().filter(|cell| test(cell)).count()
    }

    /// Whether it is neither empty nor a `#` comment.
    fn has_data(&self) -> bool {
        let first = self.filled().next();
        first.is_some_and(|cell| !cell.starts_with("# ") && !cell.starts_with("sep="))
    }
}

impl Sheet {
    /// `is_heading` knows some of the headings that the sheet may have.
    pub(crate) fn parse(source: Source, is_heading: &dyn Fn(&str) -> bool) -> Result<Self> {
        let readings = DELIMITERS.map(|delimiter| (delimiter, split(source.text(), delimiter)));
        let reading = readings.into_iter().max_by_key(|(delimiter, rows)| {
            let early = rows.iter().take(MOST_TITLE_ROWS);
            let headings = early.map(|row| row.count(is_heading)).fold(1, usize::max);
            let whole = rows.iter().filter(|row| row.cells.len() == 1).count();
            (
                headings,
                Reverse(whole),
                whole == rows.len() && *delimiter == b',',
            )
        });
        let (delimiter, rows) = reading.expect("there are delimiters");

        // An open quote would swallow the rows below it.
        let lines = source.text().lines().collect_vec();
        for row in &rows {
            let breaks = row.cells.concat().matches('\n').count();
            let own_lines = lines.iter().skip(row.line - 1).take(breaks + 1);
            if breaks > 0 && own_lines.flat_map(|line| line.matches('"')).count() % 2 == 1 {
                let cause = "a quotation mark is opened here and not closed; close or remove it";
                return Err(source.error_at(row.line, cause).into());
            }
        }
        Ok(Self {
            source,
            delimiter,
            header: header(&rows, is_heading),
            subheaders: Vec::new(),
            rows,
        })
    }

    /// The header's cells, if there is one.
    pub(crate) fn headings(&self) -> Vec<&str> {
        let cells = self.header.iter().flat_map(|&at| &self.rows[at].cells);
        cells.map(|cell| cell.trim()).collect()
    }

    /// The rows of data below the header, each with its place in `rows`.
    pub(crate) fn body(&self) -> impl Iterator<Item = (usize, &Row)> + Clone {
        let header = self.header.map(|at| &self.rows[at].cells);
        let rows = self.rows.iter().enumerate();
        let above = self.subheaders.last().or(self.header.as_ref());
        rows.skip(above.map_or(0, |at| at + 1))
            .filter(move |(_, row)| row.has_data() && Some(&row.cells) != header)
    }

    pub(crate) fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        widths.max().unwrap_or(0)
    }

    /// Other rows, saved as this sheet was, so that the site that wrote it can read them.
    pub(crate) fn saved_alike(&self, rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
        let first_line = self.source.text().lines().next().unwrap_or_default();
        let quotes_all = (first_line.split(char::from(self.delimiter)))
            .all(|cell| cell.starts_with('"') && cell.ends_with('"'));
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .flexible(true)
            .quote_style(match quotes_all {
                true => csv::QuoteStyle::Always,
                false => csv::QuoteStyle::Necessary,
            })
            .from_writer(Vec::new());
        rows.iter().try_for_each(|row| writer.write_record(row))?;
        let bytes = writer.into_inner().map_err(|error| error.into_error())?;
        let text = String::from_utf8(bytes).map_err(io::Error::other)?;
        Ok(self.source.encode_alike(&text))
    }
}

fn split(text: &str, delimiter: u8) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().map(|record| {
        let record = record.expect("any text is a flexible CSV");
        let start = record.position().expect("it came from a reader");
        // A record's position is before the empty lines above it.
        let rest = text.bytes().skip(start.byte() as usize);
        Row {
            line: start.line() as usize + rest.take_while(|&byte| byte == b'\n').count(),
            cells: record.iter().map(String::from).collect(),
        }
    });
    rows.collect()
}

/// The early row with the most known headings, or else the fullest row above the first values.
fn header(rows: &[Row], is_heading: &dyn Fn(&str) -> bool) -> Option<usize> {
    let early = rows.iter().enumerate().filter(|(_, row)| row.has_data());
    let early = early.take(MOST_TITLE_ROWS);
    let size = |row: &Row| row.filled().count();
    let fullest = early.clone().map(|(_, row)| size(row)).max()?;
    let first_with =
        |test: &dyn Fn(&Row) -> bool| Some(early.clone().find(|(_, row)| test(row))?.0);
    let first_values = first_with(&|row| 2 * size(row) > fullest && row.count(is_value) > 0)
        .or_else(|| first_with(&|row| row.count(|cell| is_value(cell) || is_digits(cell)) > 0));
    let candidates = early.clone().filter(|&(at, row)| {
        let is_in_time = first_values.is_none_or(|first| at <= first);
        match (row.count(is_heading), row.count(is_value)) {
            (known @ 2.., values) => is_in_time || known > values,
            (1, 0) => is_in_time,
            (0, 0) => first_values.is_some_and(|first| at < first) && size(row) >= fullest.min(2),
            _ => false,
        }
    });
    let best = candidates.min_by_key(|(_, row)| Reverse((row.count(is_heading), size(row))));
    best.map(|(at, _)| at)
}

/// Whether a cell has what no heading would: an address, a link or a long number.
fn is_value(cell: &str) -> bool {
    let is_link = |word: &str| word.contains("://") || word.contains('/') && word.contains('.');
    let is_number = cell.len() >= 3 && looks_like_id(cell) && is_mostly_digits(cell);
    is_number || is_email(cell) || cell.split(' ').any(is_link)
}

/// A number with a decimal point or a decimal comma, and no sign.
pub(crate) fn number(cell: &str) -> Option<f64> {
    let is_plain = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, ""));
    // The other mark may part thousands, as in 1,000.00.
    let whole = whole.replace(
        if cell[whole.len()..].starts_with(',') {
            '.'
        } else {
            ','
        },
        "",
    );
    let number = format!("{whole}.{fraction}").parse().ok();
    number.filter(|_| cell.chars().all(is_plain))
}
