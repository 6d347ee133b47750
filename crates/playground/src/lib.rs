//! The commands in one WebAssembly module, which `build` puts in a web page.
//!
//! The page gives a command line and its files, and gets back what a terminal would: the output,
//! the files written and the exit code. For any other target this crate is empty.

#![cfg(target_family = "wasm")]

mod editors;
mod page;

// An assignment's command is no part of its library, so its own source is compiled here. That way
// all share one copy of clap, of the readers and of the player.
#[allow(dead_code)]
#[path = "../../mp1/src/main.rs"]
mod mp1_command;
#[allow(dead_code)]
#[path = "../../../numismatics/src/main.rs"]
mod numismatics_command;
#[allow(dead_code)]
#[path = "../../../task-1/src/main.rs"]
mod task_1_command;
#[allow(dead_code)]
#[path = "../../../task-2/src/main.rs"]
mod task_2_command;

use std::process::ExitCode;

use clap::{Command, Parser};
use serde_json::{Map, Value, json};
use solver_cli::{Exit, Output, Result, run_command, write_json};

/// Runs a command line. `choices COMMAND...` lists what that command's flags may be.
fn run(words: &[String]) -> ExitCode {
    let wants_choices = words[0] == "choices";
    let words = &words[usize::from(wants_choices)..];
    let request = Request {
        words,
        wants_choices,
    };
    match words[0].as_str() {
        "mp1" => request.to(mp1_command::run),
        "task-1" => request.to(task_1_command::run),
        "task-2" => request.to(task_2_command::run),
        "numismatics" => request.to(numismatics_command::run),
        "slide" => request.to(slide::run),
        "pathfind" => request.to(pathfind::run),
        "grid" => request.to(pathfind::write_grid),
        _ => request.to(editors::run),
    }
}

struct Request<'a> {
    words: &'a [String],
    wants_choices: bool,
}

impl Request<'_> {
    fn to<Cli: Parser>(self, run: fn(&Cli, &mut Output) -> Result<Exit>) -> ExitCode {
        if self.wants_choices {
            let command = Cli::command();
            let part = self.words.get(1).and_then(|it| command.find_subcommand(it));
            let choices = choices(part.unwrap_or(&command));
            return run_command(|out| Ok(write_json(out, &choices).map(|()| Exit::Done)?));
        }
        match Cli::try_parse_from(self.words) {
            Ok(cli) => run_command(|out| run(&cli, out)),
            Err(refusal) => {
                page::append("stderr", refusal.to_string().as_bytes());
                ExitCode::from(Exit::BadInput as u8)
            }
        }
    }
}

/// Each flag's values with their help, so that the page's menus can't fall behind the commands.
fn choices(command: &Command) -> Map<String, Value> {
    let of_flag = |flag: &clap::Arg| {
        let values = flag.get_possible_values().into_iter();
        let values =
            values.map(|it| json!([it.get_name(), it.get_help().map(|it| it.to_string())]));
        Some((flag.get_long()?.to_owned(), values.collect()))
    };
    command.get_arguments().filter_map(of_flag).collect()
}
