//! A table of h with a column for each goal: goals as headings, and a row for each node.

use itertools::Itertools;
use plain_text::Separator;

use super::{Rest, h};
use crate::graph::read::columns::is_amount;
use crate::graph::read::draft::Draft;
use crate::graph::read::labels::Heading;
use crate::graph::read::spelling::name_of;

/// Reads such a table, if this line is its headings.
pub(super) fn read<'a>(draft: &mut Draft<'a>, line: &'a str, rest: &mut impl Rest<'a>) -> bool {
    let separator = Separator::of(line.trim_start());
    let goal = |heading: &str| {
        let inner = heading
            .strip_prefix("h(")
            .and_then(|goal| goal.strip_suffix(')'));
        [Some(heading), inner]
            .into_iter()
            .flatten()
            .find(|name| draft.has(name))
            .map(str::to_owned)
    };
    let headings = separator.cells(line);
    let mut goals = headings.iter().map(|heading| goal(heading)).collect_vec();
    if goals.iter().flatten().count() < 2 || (h::is_statement(line) && line.contains(['=', ':'])) {
        return false;
    }
    let is_names = |place: &usize| {
        goals[*place].is_none() && Heading::of(&headings[*place]) == Some(Heading::Node)
    };
    let names = (0..goals.len())
        .find(is_names)
        .or(goals.iter().position(Option::is_none));
    // With no corner, the names are one column further left than the headings begin.
    let names = names.unwrap_or_else(|| {
        goals.insert(0, None);
        0
    });
    let row = |line: &'a str| {
        let mut cells = separator.cells(line);
        if let (Separator::Spaces, 0, spare @ 1..) =
            (separator, names, cells.len().saturating_sub(goals.len()))
        {
            let name = cells.drain(..=spare).join(" ");
            cells.insert(0, name.into());
        }
        Some((line, cells)).filter(|(_, cells)| {
            cells.len() == goals.len() && cells.iter().any(|cell| is_amount(cell))
        })
    };
    // The line may be names over a row that is headed `h`, or one numbered node and its h.
    let is_other_form =
        |name: &str| !draft.has(name) && (Heading::of(name) == Some(Heading::H) || h::is_row(line));
    if rest
        .clone()
        .next()
        .and_then(row)
        .is_none_or(|(_, cells)| is_other_form(&cells[names]))
    {
        return false;
    }
    let rows = rest
        .take_while_ref(|line| row(line).is_some())
        .filter_map(row)
        .collect_vec();
    for (place, goal) in goals
        .iter()
        .enumerate()
        .filter_map(|(place, goal)| Some((place, goal.clone()?)))
    {
        let column = rows.iter().map(|(line, cells)| {
            let (name, h) = (name_of(&cells[names]), &*cells[place]);
            let h = if name == goal && matches!(h, "" | "-") {
                "0"
            } else {
                h
            };
            (*line, name.into_owned(), h.to_owned())
        });
        let column = column.collect();
        draft.estimates_by_goal.push((goal, column));
    }
    true
}
