//! A maze as it was read, for the playground to paint on.

use std::path::Path;

use course::Exercise;
use itertools::Itertools;
use search_maps::grid::Moves;
use serde_json::json;
use solver_cli::{Command, Exit, Output, Result, write_json};

use crate::args::Cli;
use crate::read::read;

/// Prints the cells' costs, with 0 for a wall, and the ends as places among them.
#[derive(clap::Parser)]
pub struct GridAsJson {
    #[command(flatten)]
    cli: Cli,
}

impl Command for GridAsJson {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        let cli = &self.cli;
        let source = solver_cli::read(cli.file.as_deref().unwrap_or(Path::new("-")))?;
        let map = read(&source, &cli.input, true)?;
        let grid = map.grid().expect("it was read as a maze");
        let (rows, columns) = grid.shape();
        let cells = (0..rows).cartesian_product(0..columns);
        let place = |state| map.cell(state).0 * columns + map.cell(state).1;
        let maze = json!({
            "columns": columns,
            "costs": cells.map(|cell| grid.cost(cell).unwrap_or(0)).collect_vec(),
            "start": map.start.map(place),
            "goals": map.goals().into_iter().map(place).collect_vec(),
            "isTour": map.is_tour,
            "moves": if grid.moves() == Moves::Eight { 8 } else { 4 },
        });
        write_json(out, &maze)?;
        Ok(Exit::Done)
    }
}
