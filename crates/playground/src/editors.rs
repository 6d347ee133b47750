//! What the page's editors need and no command prints.

use std::io::Write;
use std::path::PathBuf;

use clap::{CommandFactory, Parser};
use itertools::Itertools;
use serde_json::{Map, Value, json};
use sliding_tile::Task;
use solver_cli::{Command, Error, Exit, Output, Result, write_json};

#[derive(Parser)]
#[command(multicall = true)]
pub(crate) enum Job {
    /// The board in a file, and the goal if the file names one, as JSON
    Board { file: PathBuf },
    /// A file's bytes as text
    Text { file: PathBuf },
    /// The heights of a random coin world
    World {
        columns: usize,
        height: i64,
        seed: u64,
    },
    /// What each flag of a command may be, as JSON
    Choices {
        #[arg(required = true, allow_hyphen_values = true)]
        words: Vec<String>,
    },
}

impl Command for Job {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        match *self {
            Job::Choices { ref words } => {
                let whole = match words[0].as_str() {
                    "mp1" => mp1::Cli::command(),
                    "task-1" => task_1::Cli::command(),
                    "task-2" => task_2::Cli::command(),
                    "numismatics" => numismatics::Cli::command(),
                    "slide" => slide::Cli::command(),
                    _ => pathfind::Cli::command(),
                };
                let part = words.get(1).and_then(|part| whole.find_subcommand(part));
                write_json(out, &choices(part.unwrap_or(&whole)))?;
            }
            Job::Text { ref file } => write!(out, "{}", solver_cli::read(file)?.text())?,
            Job::Board { ref file } => {
                let task: Task = solver_cli::read(file)?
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
}

/// Each flag's values with their help, so that the page's menus can't fall behind the commands.
fn choices(command: &clap::Command) -> Map<String, Value> {
    let of_flag = |flag: &clap::Arg| {
        let values = flag.get_possible_values().into_iter();
        let values = values.map(|value| {
            let names = value.get_name_and_aliases().collect_vec();
            json!({ "names": names, "help": value.get_help().map(ToString::to_string) })
        });
        Some((flag.get_long()?.to_owned(), values.collect()))
    };
    command.get_arguments().filter_map(of_flag).collect()
}
