//! What the page's editors need and no command prints.

use std::io::Write;
use std::path::PathBuf;

use clap::Parser;
use itertools::Itertools;
use serde_json::json;
use sliding_tile::Task;
use solver_cli::{Error, Exit, Output, Result, Source, write_json};

#[derive(Parser)]
#[command(multicall = true)]
pub(crate) enum Job {
    /// The board in a file, and the goal if the file names one, as JSON
    Board { file: PathBuf },
    /// The heights of a random coin world
    World {
        columns: usize,
        height: i64,
        seed: u64,
    },
}

pub(crate) fn run(job: &Job, out: &mut Output) -> Result<Exit> {
    match *job {
        Job::Board { ref file } => {
            let task: Task = Source::read(file)?
                .text()
                .parse()
                .map_err(Error::bad_input)?;
            let goal = task.towards(None).ok().filter(|_| task.has_goal());
            let (board, goal) = (task.board, goal.map(|goal| goal.to_string()));
            write_json(
                out,
                &json!({ "columns": board.columns(), "tiles": board.tiles(), "goal": goal }),
            )?;
        }
        Job::World {
            columns,
            height,
            seed,
        } => {
            let heights = numismatics::random_world(columns, 0..height, seed);
            let rows = heights.chunks(8).map(|row| row.iter().join(", "));
            writeln!(out, "[{}]", rows.format(",\n "))?;
        }
    }
    Ok(Exit::Done)
}
