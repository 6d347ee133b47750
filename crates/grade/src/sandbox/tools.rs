//! The compilers and interpreters that an assignment's commands name, and what they need.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::{Itertools, chain, iproduct};
use solver_cli::{Error, Result};

const SYSTEM_PATH: [&str; 2] = ["/usr/bin", "/bin"];
/// Beside a tool's own folder. Never the whole prefix, which may be somebody's home folder.
const PARTS: [&str; 5] = ["conf", "include", "lib", "lib64", "libexec"];
/// The shell has these, and `command.py` makes the Pythons.
const BUILT_IN: [&str; 6] = ["cd", "exec", "export", "python", "python3", "ulimit"];

#[derive(Default)]
pub(super) struct Tools {
    pub(super) names: Vec<String>,
    programs: Vec<PathBuf>,
}

impl Tools {
    pub(super) fn find(commands: &[String]) -> Result<Self> {
        let names = commands.iter().flat_map(|command| named_in(command));
        let names = names.unique().map(str::to_owned).collect_vec();
        let locate = |name: &String| {
            locate(name).ok_or_else(|| {
                Error::bad_input(format!(
                    "{name} is not installed, and the assignment runs it, so nothing was marked"
                ))
            })
        };
        let shell = (!commands.is_empty()).then(|| "sh".to_owned());
        Ok(Self {
            programs: chain(&names, &shell).map(locate).try_collect()?,
            names,
        })
    }

    /// What the sandbox has to show.
    pub(super) fn needs(&self) -> Vec<PathBuf> {
        let folders = self.programs.iter().filter_map(|program| program.parent());
        let parts = iproduct!(folders.clone(), PARTS).map(|(bin, part)| bin.with_file_name(part));
        // Distributions keep a JDK's settings apart from it.
        let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
        let settings = settings.map(|entry| entry.path()).filter(|path| {
            let is_javas = path.to_string_lossy().starts_with("/etc/java");
            !self.programs.is_empty() && (is_javas || path.ends_with("crypto-policies"))
        });
        let folders = folders.map(Path::to_owned);
        chain!(folders, parts, self.programs.clone(), settings).collect()
    }

    pub(super) fn search_path(&self) -> OsString {
        let system = SYSTEM_PATH.map(Path::new);
        let own = self.programs.iter().filter_map(|program| program.parent());
        let own = own.filter(|folder| !system.contains(folder));
        env::join_paths(chain(own, system).unique()).unwrap_or_default()
    }
}

/// Where the instructor's `PATH` has a program.
pub(super) fn which(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .filter(|folder| folder.is_absolute())
        .map(|folder| folder.join(&file))
        .find(|program| program.is_file())
}

/// The first word of each part of a command, unless it is a file of the submission's.
fn named_in(command: &str) -> impl Iterator<Item = &str> {
    let is_name = |word: &&str| {
        word.starts_with(char::is_alphabetic) && !word.contains('/') && !BUILT_IN.contains(word)
    };
    // `A=1 make` sets a variable first.
    let firsts = (command.split(['&', '|', ';']))
        .filter_map(|part| part.split_whitespace().find(|word| !word.contains('=')));
    firsts.filter(is_name)
}

/// The program itself, where `PATH` has only a link of the same name, or rustup's stand-in.
fn locate(name: &str) -> Option<PathBuf> {
    let found = which(name)?;
    let asked = Command::new(found.with_file_name("rustup"))
        .args(["which", name])
        .output();
    match asked.ok().filter(|output| output.status.success()) {
        Some(output) => Some(String::from_utf8_lossy(&output.stdout).trim().into()),
        None => {
            let real = fs::canonicalize(&found).ok()?;
            let is_namesake = real.file_name() == found.file_name();
            Some(if is_namesake { real } else { found })
        }
    }
}

#[test]
fn a_command_names_its_tools() {
    let command = "cd src && CC=gcc make -j2 2>&1 | tail; ./main; python3 run.py";
    assert_eq!(named_in(command).collect_vec(), ["make", "tail"]);
}
