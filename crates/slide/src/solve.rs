//! `slide solve`: every board of the input as it comes, on several threads, printed in order.

mod exercise;
mod found;
mod in_order;
mod jobs;
mod quick;
mod report;
mod textbook;
mod watch;

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use course::{Algorithm, Convention, JobArgs, Request, Rules, Switches};
use itertools::Itertools;
use pattern_db::{Progress, Solver};
use solver_cli::{Error, Exit, LimitArgs, Output, Result, WatchArgs, note};

use crate::args::{Common, Input, all_cores, time_only};
use crate::console::Console;
use crate::meter::describe;
use crate::notation::Notation;
pub use exercise::Tiles;
use found::Found;
use jobs::{Job, Jobs, Task};
use quick::{Outlook, QuickArgs};
use report::{Report, StatedRules, Style};
use textbook::{HeuristicName, Textbook};

/// Text looks different for a lone board, so its answer waits this long for a second one.
const WAIT_FOR_SECOND: Duration = Duration::from_secs(1);

/// The states that A* gets when it stands in for `auto`. They are enough for any 8-puzzle.
const STAND_IN_STATES: u64 = 500_000;

const EXAMPLES: &str = "\
Limits apply to each board. Ctrl-C stops, and reports how many moves are proven to be needed.

Examples:
  slide solve --board '1 2 3 / 4 0 6 / 7 5 8'       The blank's moves
  slide solve board.txt --notation boards           Every board on the way
  slide solve boards.txt --goal blank-first --json  A line of JSON for each board
  slide solve board.txt --quick                     A good solution for a large board
  slide solve board.txt --algorithm astar           Textbook A*, with its counts
  slide solve board.txt -a bfs --expect-count 57    Why is my count different?
  slide solve board.txt --compare                   Every algorithm in one table
  slide solve board.txt --html page.html            A page that plays the search
  slide solve --board 283164705 --goal spiral --algorithm bfs --order LURD --trace";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
    /// How to write the moves
    #[arg(long, value_enum, default_value_t)]
    notation: Notation,
    #[command(flatten)]
    quick: QuickArgs,
    /// How to search
    #[arg(short, long, default_value = "auto", value_parser = choice(), ignore_case = true)]
    algorithm: Choice,
    #[command(flatten)]
    job: JobArgs,
    /// The heuristic, for an algorithm that uses one [default: manhattan]
    #[arg(long, value_name = "NAME")]
    heuristic: Option<HeuristicName>,
    #[command(flatten)]
    limits: LimitArgs,
    /// Print one line of JSON for each board
    #[arg(long, conflicts_with = "trace")]
    json: bool,
    #[command(flatten)]
    watch: WatchArgs,
    #[command(flatten)]
    switches: Switches,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Auto,
    Tables,
    Textbook(Algorithm),
}

fn choice() -> impl TypedValueParser<Value = Choice> {
    let auto = PossibleValue::new("auto")
        .help("The fastest, which is `tables`. To be watched, or under a convention, A*");
    let tables = PossibleValue::new("tables")
        .help("IDA* with pattern tables. Its page has the solution, but not the search");
    let named = Algorithm::value_variants()
        .iter()
        .filter_map(Algorithm::to_possible_value);
    PossibleValuesParser::new([auto, tables].into_iter().chain(named)).map(|name| {
        match Algorithm::from_str(&name, true) {
            Ok(algorithm) => Choice::Textbook(algorithm),
            Err(_) if name.eq_ignore_ascii_case("auto") => Choice::Auto,
            Err(_) => Choice::Tables,
        }
    })
}

impl Options {
    /// The input's one board, as a problem for any job.
    pub(crate) fn tiles(&self) -> Result<Tiles> {
        let jobs = Jobs::read(
            self.input.stream()?,
            self.common.goal.clone(),
            Duration::ZERO,
        )?;
        let task = watch::only_job(&jobs, "this job takes")?.and_then(|job| job.task.ok());
        let (None, Some(task)) = (jobs.read_fault(), task) else {
            return Err(Error::bad_input(
                jobs.read_fault()
                    .or(jobs.first_fault())
                    .into_iter()
                    .format(""),
            ));
        };
        Ok(Tiles {
            quick: self.quick.clone(),
            ..self.heuristic.unwrap_or_default().on(&task)
        })
    }

    /// The search that the flags ask for, unless it is the pattern tables' or the quick one.
    fn textbook(&self) -> Result<Option<Textbook>> {
        let has_switches = self.switches.first_given().is_some();
        let needs_steps = has_switches || self.watch.wants_trace();
        let algorithm = match self.algorithm {
            Choice::Auto if self.quick.is_given() && !needs_steps => None,
            _ if self.quick.is_given() => {
                return Err(Error::bad_input(
                    "--quick is a search of its own; leave out --algorithm, --trace and a course's rules",
                ));
            }
            Choice::Tables if needs_steps => {
                return Err(Error::bad_input(
                    "`tables` is a search of its own; leave out --trace and a course's rules",
                ));
            }
            Choice::Tables => None,
            Choice::Auto => (has_switches || self.watch.is_given()).then_some(Algorithm::Astar),
            Choice::Textbook(algorithm) => Some(algorithm),
        };
        if self.heuristic.is_some() && !algorithm.is_some_and(Algorithm::uses_heuristic) {
            return Err(Error::bad_input(match algorithm {
                Some(blind) => format!("{blind} uses no heuristic; leave out --heuristic"),
                None => "--heuristic is for the textbook searches; add --algorithm astar or --algorithm ida".into(),
            }));
        }
        let Some(algorithm) = algorithm else {
            return Ok(None);
        };
        let is_chosen = has_switches || !matches!(algorithm, Algorithm::Astar | Algorithm::Ida);
        let rules = match is_chosen {
            true => self
                .switches
                .rules(algorithm, false)
                .map_err(Error::bad_input)?,
            false => Rules::new(algorithm, Convention::Slide, false),
        };
        Ok(Some(Textbook {
            rules,
            is_chosen,
            heuristic: self.heuristic.unwrap_or_default(),
            limits: self.limits.clone(),
            cancel: Arc::default(),
            turns: self.common.threads.is_none().then(Default::default),
        }))
    }
}

enum Method {
    Tables(Box<Solver>),
    Quick(tile_beam::Solver),
    Textbook(Textbook),
}

pub(crate) fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    if options.job.is_given() {
        return examine(options, out);
    }
    let textbook = options.textbook()?;
    options
        .input
        .files()
        .writes("--html", options.watch.page())
        .check()?;
    let patience = if options.json {
        Duration::ZERO
    } else {
        WAIT_FOR_SECOND
    };
    let jobs = Jobs::read(
        options.input.stream()?,
        options.common.goal.clone(),
        patience,
    )?;
    let style = Style {
        json: options.json,
        notation: options.notation,
        shows_counts: textbook.is_some(),
        is_alone: jobs.total() == Some(1) || options.watch.is_given(),
        rules: textbook
            .as_ref()
            .filter(|textbook| textbook.is_chosen || options.watch.is_given())
            .map(StatedRules::of),
    };
    let mut report = Report::new(style, options.common.goal());
    match options.watch.is_given() {
        true => watch_one(textbook, options, &jobs, &mut report, out)?,
        false => solve_all(textbook, options, &jobs, &mut report, out)?,
    }
    report.conclude(&jobs, out.is_closed())
}

/// Does one of the jobs that any problem takes, on the input's one board.
fn examine(options: &Options, out: &mut Output) -> Result<Exit> {
    let algorithm = match options.algorithm {
        Choice::Auto if !options.quick.is_given() => None,
        Choice::Textbook(algorithm) if !options.quick.is_given() => Some(algorithm),
        _ => {
            return Err(Error::bad_input(
                "this job is about the textbook searches; leave out --quick and `tables`",
            ));
        }
    };
    if let Some(blind) =
        algorithm.filter(|algorithm| !algorithm.uses_heuristic() && options.heuristic.is_some())
    {
        return Err(Error::bad_input(format!(
            "{blind} uses no heuristic; leave out --heuristic"
        )));
    }
    let Options {
        job,
        switches,
        limits,
        watch,
        ..
    } = options;
    let request = Request {
        algorithm,
        job,
        switches,
        limits,
        show: None,
    };
    request.check()?;
    request
        .perform(&options.tiles()?)?
        .print(watch, options.json, limits, out)
}

fn watch_one(
    textbook: Option<Textbook>,
    options: &Options,
    jobs: &Jobs,
    report: &mut Report,
    out: &mut Output,
) -> Result<()> {
    let Some(job) = watch::only_job(jobs, "--trace and --html show")? else {
        return Ok(());
    };
    let console = Console::start();
    let finding = match (job.task, Method::new(textbook, options, jobs, &console)?) {
        (Err(cause), _) => Err(cause),
        (Ok(task), Method::Textbook(mut textbook)) => {
            let is_stand_in = options.algorithm == Choice::Auto
                && !textbook.is_chosen
                && options.limits.state_limit.is_none();
            let rescuer = is_stand_in.then(|| {
                textbook.limits.state_limit = Some(STAND_IN_STATES);
                console.solver(&options.common, options.limits.time_limit)
            });
            let found = watch::solve(&task, &textbook, rescuer, &options.watch, out)?;
            Ok((task, found))
        }
        (Ok(task), method) => {
            let meter = &console.meter;
            let warn = |warning| meter.aside(|| note(format_args!("this board {warning}")));
            let found = method.solve(&task, |news| meter.show(news), warn);
            meter.aside(|| {
                watch::show_solution(&task, &found, options.quick.is_given(), &options.watch, out)
            })?;
            Ok((task, found))
        }
    };
    // That wipes the meter's line.
    drop(console);
    Ok(report.add(job.line, &finding, out)?)
}

fn solve_all(
    textbook: Option<Textbook>,
    options: &Options,
    jobs: &Jobs,
    report: &mut Report,
    out: &mut Output,
) -> Result<()> {
    let console = Console::start();
    let (meter, method) = (
        &console.meter,
        Method::new(textbook, options, jobs, &console)?,
    );
    let done = AtomicUsize::new(0);
    let tally = || match (done.load(Ordering::Relaxed), jobs.total()) {
        (done, Some(total)) => format!("{done} of {total} done"),
        (done, None) => format!("{done} done"),
    };
    let work = |job: Job| {
        let show = |search: &dyn Fn() -> String| {
            meter.show(|| match jobs.total() {
                Some(1) => search(),
                _ => format!("{}; line {}: {}", tally(), job.line, search()),
            });
        };
        let warn = |warning: String| match jobs.total() {
            Some(1) => meter.aside(|| note(format_args!("this board {warning}"))),
            _ => meter.aside(|| note(format_args!("line {} {warning}", job.line))),
        };
        let finding = job.task.map(|task| {
            let found = method.solve(&task, show, warn);
            (task, found)
        });
        done.fetch_add(1, Ordering::Relaxed);
        (job.line, finding)
    };
    let threads = options.common.thread_count();
    let workers = match method {
        // More would gain nothing, and each search keeps a tree.
        Method::Tables(_) => threads.min(all_cores()),
        // All the threads work on one board, so that memory does not grow with their number.
        Method::Quick(_) => NonZeroUsize::MIN,
        Method::Textbook(_) => threads,
    };
    in_order::map(jobs, workers.get(), &console, work, |batch| {
        if !out.is_closed() {
            meter.aside(|| {
                for (line, finding) in &batch {
                    report.add(*line, finding, out)?;
                }
                out.flush()
            })?;
        }
        if out.is_closed() {
            console.cancel();
        } else if done.load(Ordering::Relaxed) < jobs.count() {
            meter.show(tally);
        }
        Ok(())
    })
}

impl Method {
    fn new(
        textbook: Option<Textbook>,
        options: &Options,
        jobs: &Jobs,
        console: &Console,
    ) -> Result<Self> {
        if let Some(textbook) = textbook {
            let cancel = console.cancel.clone();
            return Ok(Self::Textbook(Textbook { cancel, ..textbook }));
        }
        let time_limit = time_only(&options.limits)?;
        if options.quick.is_given() {
            let threads = options.common.thread_count().min(all_cores());
            let solver = options.quick.solver(time_limit).threads(threads);
            return Ok(Self::Quick(solver.cancel_on(console.cancel.clone())));
        }
        let solver = console.solver(&options.common, time_limit);
        Ok(Self::Tables(solver.expect_boards(jobs.workload).into()))
    }

    /// A long search often has news to `show`, and a very long one has one thing to `warn` of.
    fn solve(
        &self,
        task: &Task,
        show: impl Fn(&dyn Fn() -> String) + Sync,
        warn: impl Fn(String) + Sync,
    ) -> Found {
        let progress = |bound, generated| show(&|| describe(bound, generated));
        match self {
            Self::Quick(solver) => quick::solve(solver, task, show),
            Self::Textbook(textbook) => textbook.solve(task, None, progress),
            Self::Tables(solver) => {
                let outlook = Outlook::new();
                let answer = solver.solve_with(&task.board, &task.goal, |now: Progress| {
                    progress(now.bound, now.generated);
                    outlook.warning(task, now.bound).into_iter().for_each(&warn);
                });
                answer.into()
            }
        }
    }
}
