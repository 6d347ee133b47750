//! The flags that bound a search, and what a command says when a search ends.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::Args;
use search_core::{Cost, Limits, Stop, StopReason};

use crate::Error;

/// `--state-limit` and `--time-limit`, for a command to `#[command(flatten)]`.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct LimitArgs {
    /// Give up after storing this many states
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub state_limit: Option<u64>,
    /// Give up after searching for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// No flag: a program that runs the job may stop it with this.
    #[arg(skip)]
    pub cancel: Arc<AtomicBool>,
}

impl LimitArgs {
    /// Whether the user asked for any limit.
    pub fn is_limited(&self) -> bool {
        self.state_limit.is_some() || self.time_limit.is_some()
    }

    /// The limits asked for, with the command's own state limit if none was.
    pub fn limits(&self, default_states: u64) -> Limits {
        let limits = Limits::new()
            .states(self.state_limit.unwrap_or(default_states))
            .cancel_on(self.cancel.clone());
        match self.time_limit {
            Some(longest) => limits.time(longest),
            None => limits,
        }
    }
}

fn count(text: &str) -> Result<u64, &'static str> {
    let count = text.replace('_', "").parse().ok();
    count
        .filter(|&count| count > 0)
        .ok_or("expected a whole number from 1 to 2^64 - 1, such as 1000000")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        // A time too long to represent is as good as none.
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 30 or 0.5"),
    }
}

/// The exit-code-3 error for a search that was cut short, with the lower bound that it proved.
pub fn stopped<C: Cost>(stop: &Stop<C>) -> Error {
    let advice = match stop.reason {
        StopReason::StateLimit => "; raise --state-limit to search further",
        StopReason::TimeLimit => "; raise --time-limit to search further",
        _ => "",
    };
    let bound = stop.lower_bound;
    Error::limit(format!(
        "{stop}; any solution costs at least {bound}{advice}"
    ))
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use search_core::{Verdict, problem, uniform_cost};

    use super::*;

    #[derive(Parser)]
    struct Cli {
        #[command(flatten)]
        limits: LimitArgs,
    }

    /// What an endless search says under these flags and a default of 50 states.
    fn message(flags: &str) -> String {
        let cli = match Cli::try_parse_from(format!("command {flags}").split_whitespace()) {
            Ok(cli) => cli,
            Err(refusal) => return refusal.to_string(),
        };
        let endless = problem(0_u64, |&n| [((), n + 1, 1_u64)], |_| false);
        let outcome = uniform_cost(&endless).limits(cli.limits.limits(50)).run();
        match outcome.verdict {
            Verdict::Stopped(stop) => stopped(&stop).to_string(),
            verdict => panic!("{verdict:?}"),
        }
    }

    #[test]
    fn every_value_is_obeyed_or_refused() {
        for (flags, words) in [
            ("", "at least 50; raise --state-limit"),
            ("--state-limit 1_000", "at least 1000;"),
            ("--time-limit 0", "at least 0; raise --time-limit"),
            ("--time-limit 1e300", "at least 50;"),
            ("--time-limit inf", "at least 50;"),
            ("--time-limit nan", "a number of seconds"),
            ("--time-limit -1", "a number of seconds"),
            ("--state-limit 0", "a whole number"),
            ("--state-limit -1", "a whole number"),
            ("--state-limit 99999999999999999999", "a whole number"),
        ] {
            assert!(
                message(flags).contains(words),
                "{flags}: {}",
                message(flags)
            );
        }
    }
}
