//! The command line.

use std::path::PathBuf;

use clap::{ArgMatches, Args, FromArgMatches, Parser, Subcommand, ValueHint};

use crate::assignments::{Assignment, BUILT_IN};
use crate::intake::collect;
use crate::{authoring, grading};

const EXAMPLES: &str = "\
Examples:
  grade css324 submissions --csv marks.csv --feedback notes
  grade mp1 submissions --rubric rubric.toml
  grade numismatics my_solution.py
  grade lib601 .";

/// Marks a class's solutions to search assignments, and names each mistake
#[derive(Parser)]
#[command(name = "grade", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Mark(MarkBuiltIn),
    /// Mark an assignment of your own, against its reference solution
    #[command(after_help = "Example:\n  grade custom homework-1 submissions --csv marks.csv")]
    Custom {
        /// The folder that holds assignment.toml
        #[arg(value_name = "ASSIGNMENT", value_hint = ValueHint::DirPath)]
        assignment: PathBuf,
        #[command(flatten)]
        flags: grading::Flags,
    },
    /// Write an assignment: a well-known course's, or an example to make your own from
    #[command(after_help = "Examples:\n  grade new project-1 --like cs188\n  grade new homework-1")]
    New(authoring::NewFlags),
    /// Mark your assignment's reference and starter, and print its answer key
    #[command(after_help = "Example:\n  grade check homework-1")]
    Check(authoring::CheckFlags),
    /// Make a folder for each student, from a sheet of links or from a download
    #[command(
        after_help = "Examples:\n  grade collect links.csv class\n  grade collect submissions.zip class"
    )]
    Collect(collect::Flags),
    /// Print the default rubric, to edit and pass to --rubric
    #[command(after_help = "Example:\n  grade rubric > rubric.toml")]
    Rubric,
    /// Write the lib601 package that Numismatics solutions import
    #[command(after_help = "Example:\n  grade lib601 .")]
    Lib601 {
        /// The folder that holds your solution
        #[arg(value_name = "DIR", default_value = ".", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(grade completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// A subcommand for each built-in assignment.
pub(crate) struct MarkBuiltIn {
    pub(crate) assignment: Assignment,
    pub(crate) flags: grading::Flags,
}

fn built_in(name: &str) -> Option<Assignment> {
    let mut assignments = BUILT_IN.iter().map(|known| (known.assignment)());
    assignments.find(|assignment| assignment.name == name)
}

impl Subcommand for MarkBuiltIn {
    fn augment_subcommands(grade: clap::Command) -> clap::Command {
        grade.subcommands(BUILT_IN.iter().map(|known| {
            grading::Flags::augment_args(clap::Command::new((known.assignment)().name))
                .about(known.about)
                .after_help(format!("Example:\n  {}", known.example))
        }))
    }

    fn augment_subcommands_for_update(grade: clap::Command) -> clap::Command {
        Self::augment_subcommands(grade)
    }

    fn has_subcommand(name: &str) -> bool {
        built_in(name).is_some()
    }
}

impl FromArgMatches for MarkBuiltIn {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, flags) = matches.subcommand().expect("clap requires a subcommand");
        Ok(Self {
            assignment: built_in(name).expect("clap asked has_subcommand"),
            flags: grading::Flags::from_arg_matches(flags)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
