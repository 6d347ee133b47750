//! The command, as its users run it.

mod counts;
mod exam;
mod expect;
mod positions;
mod published;
mod read;
mod solve;
mod tour;

use serde_json::Value;
use snapbox::cmd::Command;

const ROMANIA: &str = include_str!("../../examples/romania.txt");

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// Runs `pathfind -` on a text. `flags` is split at spaces, except within single quotes.
fn run(input: &str, flags: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathfind")).arg("-");
    for (place, part) in flags.split('\'').enumerate() {
        command = match place % 2 {
            0 => command.args(part.split_whitespace()),
            _ => command.arg(part),
        };
    }
    let output = command.stdin(input).output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn json(input: &str, flags: &str) -> Value {
    let ran = run(input, &format!("{flags} --json"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"))
}

/// A list of names, with spaces between.
fn names(list: &Value) -> String {
    let names = list.as_array().into_iter().flatten();
    itertools::join(names.map(|name| name.as_str().unwrap()), " ")
}

impl Ran {
    #[track_caller]
    fn says(self, code: i32, words: &str) -> Self {
        let has_words = self.out.contains(words) || self.err.contains(words);
        assert!(self.code == code && has_words, "{words}: {self:#?}");
        self
    }
}
