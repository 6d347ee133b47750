//! From a file and the flags about it to a map.

use std::path::Path;

use clap::ValueEnum;
use course::Exercise;
use itertools::Itertools;
use plain_text::Source;
use search_maps::graph::{self, Direction, Graph, Places};
use search_maps::grid::{Grid, Moves};
use search_maps::{Decimal, ReadError, maze};
use solver_cli::{Error, Result, note, warn};

use crate::args::{Format, Input, Visit};
use crate::map::{Distance, Map, Terrain};
use crate::states::{cells, open_state};

/// `is_maze` is for a file that must be one.
pub(crate) fn read(source: &Source, input: &Input, is_maze: bool) -> Result<Map> {
    let text = source.text();
    refuse_empty(source, "a graph or a maze")?;
    // A table of numbers can be read both ways, so the flags decide.
    let is_table = || {
        !text.contains([':', '{', '(', '>'])
            && !text
                .lines()
                .rev()
                .take(3)
                .any(|line| line.contains(char::is_alphabetic))
    };
    let from_cell = input.from.as_ref().map(|from| cells(from).is_ok());
    let is_graph = input.directed
        || input.undirected
        || input.columns.is_some()
        || input.positions.is_some()
        || input.edge_costs.is_some();
    let is_maze = match input.format {
        Some(format) if is_maze || input.wall.is_some() || is_graph => {
            let is_maze = is_maze || input.wall.is_some();
            if is_maze != (format == Format::Maze) {
                return Err(bad_flag(
                    "--format",
                    "the other flags are for another kind of map",
                ));
            }
            is_maze
        }
        Some(format) => format == Format::Maze,
        None if is_maze || input.maze || input.wall.is_some() => true,
        None if is_graph => false,
        None if (from_cell.is_some() || input.moves.is_some()) && is_table() => {
            from_cell != Some(false) || input.moves.is_some()
        }
        None => maze::is_maze(text),
    };
    let mut map = match is_maze {
        true => read_maze(source, input)?,
        false => measure(read_graph(source, input)?, source, input)?,
    };
    (map.file, map.is_h_chosen) = (source.name().to_owned(), input.heuristic.is_some());
    map.is_tour =
        input.visit.map_or(map.is_tour, |visit| visit == Visit::All) && map.goals().len() > 1;
    Ok(map)
}

pub(crate) fn refusal(source: &Source, error: ReadError) -> Error {
    source.locate(error).into()
}

/// A program that can't be read as data may be meant to be run.
fn unreadable(source: &Source, error: ReadError) -> Error {
    let is_statement = |line: &str| {
        ["def ", "class ", "import "]
            .iter()
            .any(|word| line.starts_with(word))
    };
    match refusal(source, error) {
        error if source.text().lines().any(is_statement) => Error::bad_input(format!(
            "{error}\nIf this program defines a problem, `python -m search_core FILE` runs it."
        )),
        error => error,
    }
}

fn refuse_empty(source: &Source, needs: &str) -> Result<()> {
    if source.text().trim().is_empty() {
        let name = source.name();
        return Err(Error::bad_input(format!(
            "{name} is empty; it needs {needs}"
        )));
    }
    Ok(())
}

fn bad_flag(flag: &str, cause: impl ToString) -> Error {
    Error::bad_input(format!("{flag}: {}", cause.to_string()))
}

fn distance(name: &Path) -> Option<Distance> {
    Distance::from_str(name.to_str()?, true).ok()
}

fn read_graph(source: &Source, input: &Input) -> Result<Graph> {
    if input.moves.is_some() {
        return Err(bad_flag(
            "--moves",
            "the file reads as a graph; if it is a maze, add --format maze",
        ));
    }
    let one_way = input.directed.then_some(Direction::Directed);
    let mut hints =
        graph::Hints::from(one_way.or(input.undirected.then_some(Direction::Undirected)));
    (hints.goals, hints.ignores_h) = (input.to.clone(), input.heuristic.is_some());
    (hints.start, hints.columns) = (
        input.from.clone(),
        input.columns.clone().unwrap_or_default(),
    );
    hints.format = input.format.and_then(|format| match format {
        Format::Edges => Some(graph::Format::Edges),
        Format::Neighbours => Some(graph::Format::Neighbours),
        Format::Matrix => Some(graph::Format::Matrix),
        Format::Dot => Some(graph::Format::Dot),
        Format::Dimacs => Some(graph::Format::Dimacs),
        Format::Maze => None,
    });
    let mut graph = graph::read(source.text(), hints).map_err(|error| unreadable(source, error))?;
    // These come first, as they may explain why a name is unknown.
    graph.notes().iter().for_each(note);
    if let Some(name) = &input.from {
        graph.set_start(
            graph
                .require(name.trim())
                .map_err(|cause| bad_flag("--from", cause))?,
        );
    }
    if !input.to.is_empty() {
        let names = input.to.iter().flat_map(|text| graph.names_in(text));
        let goals: Result<Vec<_>> = names
            .map(|name| graph.require(name).map_err(|cause| bad_flag("--to", cause)))
            .collect();
        graph.set_goals(goals?);
    }
    Ok(graph)
}

/// Gives a graph the places, the costs and the h that the flags ask for.
fn measure(mut graph: Graph, source: &Source, input: &Input) -> Result<Map> {
    let named = input
        .heuristic
        .as_deref()
        .filter(|name| !name.exists())
        .and_then(distance);
    let measured = named.filter(|distance| distance.metric().is_some());
    let places = places(&graph, source, input, [measured, input.edge_costs])?;
    if let Some((places, metric)) = places
        .as_ref()
        .zip(input.edge_costs.and_then(Distance::metric))
    {
        graph.set_costs(|from, to| places.distance(metric, from, to)[1]);
    }
    match (&input.heuristic, named) {
        (_, Some(Distance::Zero)) => graph.set_estimates(vec![Decimal::ZERO; graph.len()]),
        (_, Some(_)) if measured.is_none() => {
            return Err(bad_flag(
                "--heuristic",
                "a graph takes a file, euclidean, manhattan, great-circle or zero",
            ));
        }
        (Some(_), None) if input.visit == Some(Visit::All) => {
            return Err(bad_flag(
                "--heuristic",
                "a table is of the way to one goal, so --visit all can't use it",
            ));
        }
        (Some(path), None) => {
            let table = solver_cli::read(path)?;
            refuse_empty(&table, "a line such as `h(A) = 5` for each node")?;
            graph
                .read_estimates(table.text())
                .map_err(|cause| refusal(&table, cause))?;
        }
        _ => {}
    }
    let mut map = Map::of_graph(graph);
    (map.places, map.distance, map.has_roots) =
        (places, measured, measured.or(input.edge_costs).is_some());
    Ok(map)
}

/// The nodes' places. Unless a distance is `needed`, a file's own are only for a drawing, which can do without.
fn places(
    graph: &Graph,
    source: &Source,
    input: &Input,
    needed: [Option<Distance>; 2],
) -> Result<Option<Places>> {
    let table = input
        .positions
        .as_deref()
        .map(solver_cli::read)
        .transpose()?;
    let places = match (&table, graph.places(), needed[0].or(needed[1])) {
        (Some(table), ..) => graph.read_places(table.text()),
        (_, own, None) => return Ok(own.cloned().and_then(|places| places.ok())),
        (_, Some(own), _) => own.clone(),
        (_, None, Some(distance)) => {
            return Err(Error::bad_input(format!(
                "the {distance} distance needs the nodes' places; add --positions FILE, with a name and two numbers on each line"
            )));
        }
    };
    let is_globe = needed.contains(&Some(Distance::GreatCircle));
    let places = places.and_then(|places| {
        if is_globe {
            places.on_globe()
        } else {
            Ok(places)
        }
    });
    places
        .map(Some)
        .map_err(|cause| refusal(table.as_ref().unwrap_or(source), cause))
}

fn read_maze(source: &Source, input: &Input) -> Result<Map> {
    let from = input
        .from
        .as_deref()
        .map(cells)
        .transpose()
        .map_err(|cause| bad_flag("--from", cause))?;
    let from = from.iter().flatten().copied().at_most_one();
    let from = from.map_err(|_| bad_flag("--from", "a search has one start"))?;
    let to: std::result::Result<Vec<_>, _> = input
        .to
        .iter()
        .map(|text| cells(text))
        .flatten_ok()
        .collect();
    let to = to.map_err(|cause| bad_flag("--to", cause))?;

    let mut hints = maze::Hints::default();
    hints.walls.clone_from(&input.wall);
    hints.open = from.iter().chain(&to).copied().collect();
    (hints.ignores_start, hints.ignores_goals) = (from.is_some(), !to.is_empty());
    let maze = maze::read(source.text(), &hints).map_err(|cause| unreadable(source, cause))?;
    maze.notes.iter().for_each(note);
    let grid = match input.moves.as_deref() {
        Some("4") => maze.grid.with_moves(Moves::Four),
        Some(_) => maze.grid.with_moves(Moves::Eight),
        None => maze.grid,
    };
    let distance = heuristic(&grid, input)?;
    let mut map = Map::of(Terrain::Maze(grid));
    (map.distance, map.is_tour) = (Some(distance), maze.has_dots && to.is_empty());
    let state = |flag, cell| open_state(&map, cell).map_err(|cause| bad_flag(flag, cause));
    let start = from.or(maze.start).map(|cell| state("--from", cell));
    let goals = if to.is_empty() { maze.goals } else { to };
    let goals = goals.into_iter().map(|cell| state("--to", cell));
    let (start, goals) = (start.transpose()?, goals.try_collect()?);
    map.set_ends(start, goals);
    Ok(map)
}

fn heuristic(grid: &Grid, input: &Input) -> Result<Distance> {
    match (input.heuristic.as_deref().map(distance), grid.moves()) {
        (None, Moves::Four) => Ok(Distance::Manhattan),
        (None, _) => Ok(Distance::Octile),
        (Some(Some(Distance::Manhattan)), Moves::Eight) => {
            warn("with eight moves, Manhattan distance overestimates; octile does not");
            Ok(Distance::Manhattan)
        }
        (Some(distance), _) => distance
            .filter(|&distance| distance != Distance::GreatCircle)
            .ok_or_else(|| {
                bad_flag(
                    "--heuristic",
                    "a maze takes manhattan, octile, euclidean, chebyshev or zero",
                )
            }),
    }
}
