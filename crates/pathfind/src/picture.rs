//! A maze in characters, with a search drawn on it.

use course::Exercise;
use itertools::Itertools;
use ndarray::Array2;
use search_core::Problem;

use crate::map::Map;

/// The most rows, and the most columns.
const LARGEST: usize = 300;

/// There is none for a graph.
pub(crate) fn picture(map: &Map, path: &[u32], expanded: &[u32]) -> Option<String> {
    let grid = map.grid()?;
    if grid.shape().0.max(grid.shape().1) > LARGEST {
        return Some(format!(
            "The maze is not drawn, as it has more than {LARGEST} cells on a side.\n"
        ));
    }
    let has_costs = map
        .states()
        .any(|state| grid.cost(map.cell(state)) != Some(1));
    let mut marks = Array2::from_shape_fn(grid.shape(), |cell| match grid.cost(cell) {
        None => '#',
        Some(cost) if has_costs => char::from_digit(cost, 10).unwrap_or('+'),
        Some(_) => ' ',
    });
    let mut legend = Vec::new();
    let layers = [
        (expanded, '.', "expanded"),
        (path, '*', "path"),
        (&map.goals(), 'G', "goal"),
        (&[map.start()], 'S', "start"),
    ];
    for (states, mark, meaning) in layers {
        states
            .iter()
            .for_each(|&state| marks[map.cell(state)] = mark);
        if !states.is_empty() {
            legend.insert(0, format!("{mark} {meaning}"));
        }
    }
    let mut rows = marks
        .rows()
        .into_iter()
        .map(|row| String::from_iter(row).trim_end().to_owned());
    Some(format!("{}\n\n{}\n", rows.join("\n"), legend.join("   ")))
}
