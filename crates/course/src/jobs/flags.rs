//! The flags that choose a job.

use clap::{ArgGroup, Args};
use solver_cli::{LimitArgs, WatchArgs};

use super::{Request, Show};
use crate::{Algorithm, Switches};

/// Every flag that is not about the problem itself, for a command to `#[command(flatten)]`.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
#[expect(
    missing_docs,
    reason = "clap would take the docs of a flattened field for its help"
)]
pub struct Flags {
    /// The search to run, with its order of expansion [default: a cheapest path, the fastest way]
    #[arg(short, long, value_name = "NAME", ignore_case = true)]
    pub algorithm: Option<Algorithm>,
    #[command(flatten)]
    pub job: JobArgs,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "trace")]
    pub json: bool,
    #[command(flatten)]
    pub watch: WatchArgs,
    #[command(flatten)]
    pub limits: LimitArgs,
    #[command(flatten)]
    pub switches: Switches,
}

impl Flags {
    /// What they ask for.
    pub fn request(&self) -> Request<'_> {
        let Self {
            algorithm,
            job,
            switches,
            limits,
            watch,
            ..
        } = self;
        let show = watch.is_given().then_some(if watch.wants_page() {
            Show::Page
        } else {
            Show::Table
        });
        Request {
            algorithm: *algorithm,
            job,
            switches,
            limits,
            show,
        }
    }
}

/// The flags of the jobs other than an answer, for a command that has `--algorithm`, `--trace` and
/// `--html` to `#[command(flatten)]`.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
#[command(group = ArgGroup::new("job").conflicts_with_all(["trace", "html"]))]
pub struct JobArgs {
    /// Check an order of expansion: name the conventions that give it, or its first wrong step
    #[arg(long, value_name = "STATES", group = "job")]
    pub(super) expect: Option<String>,
    /// Check a count: name the conventions that give it, and what it counts
    #[arg(long, value_name = "N", group = "job", value_parser = count, allow_negative_numbers = true)]
    pub(super) expect_count: Option<u64>,
    /// Show the counts under every convention
    #[arg(long, group = "job")]
    pub(super) counts: bool,
    /// Put every algorithm in one table
    #[arg(long, group = "job", conflicts_with = "algorithm")]
    pub(super) compare: bool,
    /// Say whether h is admissible and consistent, and what would mend it
    #[arg(long, group = "job", conflicts_with = "algorithm")]
    pub audit: bool,
}

fn count(text: &str) -> Result<u64, &'static str> {
    (text.parse().ok()).ok_or("expected a whole number with no marks in it, such as 1250")
}

impl JobArgs {
    /// Whether any was given.
    pub fn is_given(&self) -> bool {
        self.audit || self.has_rules()
    }

    /// Whether one was given that runs the algorithms.
    pub fn has_rules(&self) -> bool {
        self.expect.is_some() || self.expect_count.is_some() || self.counts || self.compare
    }
}
