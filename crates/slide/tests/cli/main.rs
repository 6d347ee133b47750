//! Runs the `slide` binary, each test with a cache of its own.

mod algorithms;
mod cache;
mod input;
#[cfg(unix)]
mod interrupt;
mod jobs;
mod oracle;
mod published;
mod quick;
mod scramble;
mod solve;
mod verify;

use std::path::Path;
use std::process::{Child, Command, Stdio};

use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_slide");

/// Two moves from the usual goal: `DR`.
const EASY: &str = "1 2 3 / 4 0 6 / 7 5 8";

/// Someone who runs `slide`, starting with an empty cache.
struct User {
    cache: TempDir,
}

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl User {
    fn new() -> Self {
        let cache = tempfile::tempdir().unwrap();
        Self { cache }
    }

    fn folder(&self) -> &Path {
        self.cache.path()
    }

    /// `line` is split at spaces, except within single quotes.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        for (place, part) in line.split('\'').enumerate() {
            match place % 2 {
                0 => command.args(part.split_whitespace()),
                _ => command.arg(part),
            };
        }
        command.env("SLIDE_CACHE_DIR", self.folder());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    fn pipe(&self, input: &str, line: &str) -> Ran {
        finish(self.command(line), input)
    }

    fn start(&self, line: &str) -> Running {
        let mut command = self.command(line);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Running(child.spawn().unwrap())
    }
}

fn finish(command: Command, input: &str) -> Ran {
    let command = snapbox::cmd::Command::from_std(command).stdin(input);
    let output = command.output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A process that does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Ran {
    #[track_caller]
    fn expect(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    #[track_caller]
    fn refuses(self, words: &str) {
        assert!(self.code == 2 && self.err.contains(words), "{self:#?}");
    }

    fn records(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.out.lines().map(parse).collect()
    }

    fn record(&self) -> Value {
        self.records().into_iter().exactly_one().unwrap()
    }
}

/// A random 7x7 board, which no solver will finish.
fn hopeless(user: &User) -> String {
    let board = user.run("scramble --size 7x7 --seed 1").expect(0).out;
    board.trim().to_owned()
}

#[test]
fn every_command_has_examples_and_a_version() {
    let user = User::new();
    for command in ["", "solve", "scramble", "verify", "tables", "completions"] {
        let help = user.run(&format!("{command} --help")).expect(0).out;
        assert!(help.contains("Example"), "{help}");
        let version = user.run(&format!("{command} --version")).expect(0).out;
        assert!(version.contains(env!("CARGO_PKG_VERSION")), "{version}");
    }
}

#[test]
fn completions_know_the_flags() {
    let user = User::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = user.run(&format!("completions {shell}")).expect(0).out;
        assert!(script.contains("scramble") && script.contains("moves-file"));
    }
    user.run("completions dos").refuses("bash");
}
