//! Coin maps as people write them: a list in brackets, a row, a column or a table.
//!
//! Lines are titles until the first that could hold heights, and that line decides the form. From
//! there on only listed labels are set aside, since one lost height would move every later coin.

#[cfg(test)]
mod damage;
mod heights;
mod labels;
mod list;
mod table;

use std::iter;

use itertools::Itertools;
use plain_text::{Error, Line, Result, Separator, lines, offset_of};

pub(crate) use heights::MOST_COLUMNS;
use heights::{Heights, is_numeric};
use labels::{Label, Labels};
use table::Table;

const ONE_ON_EACH_LINE: &str = "expected one height on each line, or all of them on one; put a \
    longer list in [brackets], give a table a heading such as x,y and start a remark with #";

/// The height of each column's coin. A start in the text must agree with the one asked for.
pub(crate) fn coin_map(text: &str, start: i64) -> Result<Vec<i64>> {
    let labels = Labels { start };
    let mut titles = Vec::<Line>::new();
    let mut rest = lines(text).peekable();
    while let Some(whole) = rest.next() {
        if whole.text.starts_with('{') {
            return list::in_record(text, offset_of(text, whole.text), labels);
        }
        let Some((label, line)) = labels.data(whole)? else {
            continue;
        };
        if let Some(list) = list::opening(line.text, label.is_some()) {
            return list::read(
                text,
                line.number,
                offset_of(text, list.map_err(|cause| Error::new(line.number, cause))?),
                labels,
            );
        }
        let is_last = rest.peek().is_none();
        let rows = iter::once(line).chain(rest.clone());
        if let Some(table) = Table::under(&titles, line, is_last).filter(|_| label.is_none()) {
            return table?.read(labels.set_aside(rows), labels);
        }
        if let [heading, title] = titles[..]
            && Table::under(&[heading], line, is_last).is_some()
        {
            return Err(Error::new(
                title.number,
                "this stands between a table's heading and its rows; put # before it",
            ));
        }
        let title = titles.last().copied();
        let is_headed = title.is_some_and(|title| Label::of(title.text) == Some(Label::Heights));
        let is_one_word = cells(line.text).nth(1).is_none();
        if !(label.is_some()
            || could_be_heights(line.text)
            || is_headed && (is_one_word || has_number(line.text)))
        {
            titles.drain(..titles.len().saturating_sub(1));
            titles.push(whole);
            continue;
        }
        let rows = labels.set_aside(rows);
        let heights = match is_one_word || is_headed && !is_last {
            true if label.is_none() => read_column(rows)?,
            _ => read_row(line, rows.skip(1))?,
        };
        return title
            .map_or(Ok(()), |title| {
                let touches = title.number + 1 == line.number;
                check_title(title, &heights, is_one_word, touches)
            })
            .and(Ok(heights));
    }
    let cause = "there are no coin heights; write them as in [3, 1, 4], or [] for none";
    let nearest = lines(text).find(|line| has_number(line.text));
    Err(Error::new(
        nearest.or(titles.pop()).map_or(1, |line| line.number),
        cause,
    ))
}

/// A line's cells, whatever parts them.
fn cells(text: &str) -> impl Iterator<Item = &str> + Clone {
    let cells = text.split(|c: char| c.is_whitespace() || ",;|\"'()[]".contains(c));
    cells.filter(|cell| !cell.is_empty())
}

fn has_number(text: &str) -> bool {
    cells(text).any(is_numeric)
}

/// Whether numbers outweigh words, as they do in data with a slip in it, or stand in a row, as they
/// do in data with a remark. A title has one here and there.
fn could_be_heights(text: &str) -> bool {
    let numbers = cells(text).take(100).map(is_numeric).collect_vec();
    let is_date = numbers.len() < 5 && cells(text).any(|cell| cell.len() == 4 && is_numeric(cell));
    let is_mostly_numbers = 2 * numbers.iter().filter(|&&is| is).count() > numbers.len();
    let has_row =
        numbers.starts_with(&[true; 2]) || numbers.windows(3).any(|three| three == [true; 3]);
    (has_row
        || is_mostly_numbers && (!is_date || numbers[0] && numbers.len() == 1)
        || numbers.is_empty())
        && ruler_length(text).is_none()
}

/// How many columns a line counts, if it is `x,0,1,2,...`: the heading of a table laid on its side.
fn ruler_length(text: &str) -> Option<usize> {
    let mut cells = cells(text);
    cells
        .next()
        .filter(|name| Label::of(name) == Some(Label::Position))?;
    let first = cells
        .next()?
        .parse::<usize>()
        .ok()
        .filter(|&first| first <= 1)?;
    cells.try_fold(1, |length, cell| {
        (cell.parse() == Ok(first + length)).then_some(length + 1)
    })
}

/// Empty cells at the end are a spreadsheet's margin; any other may be a missing coin.
fn read_row<'a>(line: Line, mut below: impl Iterator<Item = Result<Line<'a>>>) -> Result<Vec<i64>> {
    if let Some(stray) = below.next().transpose()? {
        let is_like = (could_be_heights(stray.text)
            || cells(stray.text).next() == cells(line.text).next())
            && !stray.text.contains([':', '=']);
        return Err(Error::new(
            if is_like { line.number } else { stray.number },
            ONE_ON_EACH_LINE,
        ));
    }
    let mut heights = Heights::default();
    let row = line
        .text
        .trim_end_matches(|c: char| ",;|".contains(c) || c.is_whitespace());
    heights.push_all(line.number, row.strip_prefix('|').unwrap_or(row))?;
    Ok(heights.0)
}

fn read_column<'a>(lines: impl Iterator<Item = Result<Line<'a>>>) -> Result<Vec<i64>> {
    let mut heights = Heights::default();
    for line in lines {
        let Line { number, text } = line?;
        if text
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'.'))
        {
            heights.push(number, text)?;
            continue;
        }
        let cells = Separator::of(text).cells(text);
        let cell = cells.iter().filter(|cell| !cell.is_empty()).at_most_one();
        let cell = cell.map_err(|_| Error::new(number, ONE_ON_EACH_LINE))?;
        if cell.is_some_and(|cell| cell.contains(char::is_alphabetic) && cell.contains(' ')) {
            return Err(Error::new(number, ONE_ON_EACH_LINE));
        }
        heights.push(number, cell.map_or("", |cell| cell))?;
    }
    Ok(heights.0)
}

/// Refuses the title just above a row or a column, if it could be a part of it.
fn check_title(title: Line, heights: &[i64], is_column: bool, touches: bool) -> Result {
    let counts_from = |first| (first..).zip(heights).all(|(x, &found)| x == found);
    let (label, value) = title
        .text
        .rsplit_once([':', '='])
        .unwrap_or(("", title.text));
    let words = cells(value).collect_vec();
    let first = words.first().copied().unwrap_or_default();
    let is_count = first.parse() == Ok(heights.len())
        && words.get(1).is_some_and(|word| Label::of(word).is_some());
    // As `l2` is, typed for 12.
    let is_slip = words.len() == 1
        && first
            .split_at_checked(1)
            .is_some_and(|(letter, rest)| letter != "y" && heights::height(rest).is_ok());
    // As `about 3` is. A capital, or a gap below, makes it a title.
    let is_remark = touches
        && !title.text.starts_with(char::is_uppercase)
        && words.iter().any(|word| heights::height(word).is_ok());
    let cause = if ruler_length(title.text).is_some_and(|counted| counted != heights.len()) {
        "this line counts the columns, and there is not one height for each"
    } else if !is_column {
        return Ok(());
    } else if Label::of(title.text) == Some(Label::Position) && (counts_from(0) || counts_from(1)) {
        "this column only counts the rows; put the heights under `y`"
    } else if (heights::height(first).is_ok() || is_slip || is_remark) && !is_count
        || !label.is_empty() && cells(label).next().is_some_and(is_numeric)
    {
        "this could be the first height; leave only the number, or put # before the line"
    } else {
        return Ok(());
    };
    Err(Error::new(title.number, cause))
}
