//! Runs students' code in a child process, confined and within limits.

mod bubblewrap;
mod failure;
mod flags;
pub(crate) mod lib601;
mod limits;
mod processes;
mod protocol;
mod python;
mod supervise;
mod tools;

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::json;
use solver_cli::{Error, Result};
use tempfile::TempDir;

use self::bubblewrap::Bubblewrap;
use self::failure::{Cause, Failure};
pub(crate) use self::flags::{Flags, seconds};
use self::limits::{Limit, Meter};
pub(crate) use self::protocol::{Job, Run, Value};
use self::python::Python;
use self::supervise::{Written, supervise};
use self::tools::Tools;
use crate::intake::Snapshot;
use crate::scratch::private_folder;

/// The harness, and the modules that it and its jobs import.
const MODULES: [(&str, &str); 8] = [
    ("harness.py", include_str!("../python/harness.py")),
    ("any_numpy.py", include_str!("../python/any_numpy.py")),
    ("probe.py", include_str!("../python/probe.py")),
    (
        "grade_adapter.py",
        include_str!("../python/grade_adapter.py"),
    ),
    ("grade_paths.py", include_str!("../python/grade_paths.py")),
    ("grade_boards.py", include_str!("../python/grade_boards.py")),
    (
        "grade_notebook.py",
        include_str!("../python/grade_notebook.py"),
    ),
    ("grade_states.py", include_str!("../python/grade_states.py")),
];

/// The whole environment, apart from folders.
const ENVIRONMENT: [(&str, &str); 9] = [
    // A JVM would size its heap and its threads by the whole machine.
    (
        "JAVA_TOOL_OPTIONS",
        "-Xms16m -Xmx768m -XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:-UsePerfData \
         -Dfile.encoding=UTF-8",
    ),
    // Sets and dictionaries of strings then keep one order from run to run.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("MPLBACKEND", "Agg"),
    // Otherwise memory use would grow with the machine's number of cores.
    ("OPENBLAS_NUM_THREADS", "1"),
    ("OMP_NUM_THREADS", "1"),
    ("MKL_NUM_THREADS", "1"),
    ("MALLOC_ARENA_MAX", "1"),
    // A free-threaded Python would reserve all the memory that a run may have.
    ("MIMALLOC_ARENA_RESERVE", "32MiB"),
];

const WITHOUT_CONFINEMENT: &str = "With --unconfined, grade does without bubblewrap, \
    and students' code can then do whatever you can.";

/// A file of a snapshot, ready to be run.
#[derive(Clone, Copy)]
pub(crate) struct Program<'a> {
    pub(crate) files: &'a Snapshot,
    pub(crate) path: &'a Path,
    pub(crate) sandbox: &'a Sandbox,
    pub(crate) entry: Entry<'a>,
}

/// How a program is reached.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entry<'a> {
    Import,
    Adapter(&'a Adapter),
    /// It is built and started by commands.
    Command,
}

/// An instructor's Python that turns a job's calls into a course's: its path and its source.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Adapter(pub(crate) String, pub(crate) String);

impl<'a> Program<'a> {
    pub(crate) fn new(files: &'a Snapshot, path: &'a Path, sandbox: &'a Sandbox) -> Self {
        Self {
            files,
            path,
            sandbox,
            entry: Entry::Import,
        }
    }

    pub(crate) fn run(self, job: &Job) -> Result<Run> {
        self.sandbox.run(self, job)
    }
}

pub(crate) struct Sandbox {
    python: Python,
    tools: Tools,
    /// Holds the harness and `lib601`.
    harness: TempDir,
    bubblewrap: Option<Bubblewrap>,
    user: Option<u32>,
    time_limit: Duration,
    /// Runs are cut short, so that all of them end by then.
    pub(crate) finish_by: Option<Instant>,
}

impl Sandbox {
    /// Finds Python and the tools of `commands`, and tries them out, so that a broken set-up costs
    /// no student a mark. `hidden` must stay out of sight: the class, and any answers.
    pub(crate) fn start(
        flags: &Flags,
        usual_limit: Duration,
        commands: &[String],
        hidden: &[&Path],
    ) -> Result<Self> {
        let tools = Tools::find(commands)?;
        let harness = private_folder().map_err(cannot_run)?;
        let folder = harness.path();
        for (name, text) in MODULES {
            solver_cli::write_whole(&folder.join(name), text.as_bytes())?;
        }
        lib601::export(folder)?;
        let python = Python::find(&flags.python, &folder.join("probe.py"))?;

        let confine = || {
            Bubblewrap::new([python.needs(), tools.needs()].concat(), folder, hidden).ok_or_else(
                || {
                    Error::bad_input(format!(
                        "bubblewrap (bwrap) is not installed, and students' code needs confining\n\
                     On Debian or Ubuntu: sudo apt install bubblewrap. It runs on Linux only.\n\
                     {WITHOUT_CONFINEMENT}"
                    ))
                },
            )
        };
        let sandbox = Self {
            bubblewrap: (!flags.unconfined).then(confine).transpose()?,
            user: flags.user,
            time_limit: flags.time_limit.unwrap_or(usual_limit),
            finish_by: None,
            python,
            tools,
            harness,
        };
        let rehearsal = Job {
            script: include_str!("../python/jobs/rehearsal.py"),
            cases: json!({
                "has_numpy": sandbox.python.numpy.is_some(),
                "tools": sandbox.tools.names,
            }),
            answers_due: 0,
        };
        let nothing = Snapshot::empty().map_err(cannot_run)?;
        let mut program = Program::new(&nothing, Path::new("rehearsal"), &sandbox);
        if !commands.is_empty() {
            program.entry = Entry::Command;
        }
        let run = program.run(&rehearsal)?;
        match run.failure(|_| "a trial run".to_owned()) {
            Some(failure) => Err(sandbox.never_started(&failure.message)),
            None => Ok(sandbox),
        }
    }

    /// The versions of Python and NumPy.
    pub(crate) fn versions(&self) -> impl Iterator<Item = (&'static str, String)> {
        let numpy = self
            .python
            .numpy_version
            .clone()
            .map(|version| ("numpy", version));
        itertools::chain([("python", self.python.full_version.clone())], numpy)
    }

    fn run(&self, program: Program, job: &Job) -> Result<Run> {
        let (written, ending) = self.execute(program, job).map_err(cannot_run)?;
        let replies = String::from_utf8_lossy(&written.replies);
        let Some((_, replies)) = replies.split_once("\"ready\"") else {
            return Err(self.never_started(&replies));
        };
        let file = program.path.file_name().unwrap_or_default();
        let run = Run::read(
            job,
            file.to_string_lossy().into_owned(),
            replies.trim_start().lines(),
            // Text that is valid, as nearly all is, isn't copied.
            String::from_utf8(written.printed)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
            // Bubblewrap passes a signal on as a shell would.
            ending.map(|status| status.code().is_none_or(|code| code > 128)),
        );
        self.check_for_numpy(&run)?;
        Ok(run)
    }

    fn execute(
        &self,
        program: Program,
        job: &Job,
    ) -> io::Result<(Written, std::result::Result<ExitStatus, Limit>)> {
        let files = program.files;
        let meter = Meter::start(self.time_limit, self.finish_by);
        let Some(bubblewrap) = &self.bubblewrap else {
            let scratch = private_folder()?;
            let home = scratch.path();
            let places = [home, self.harness.path(), files.folder()];
            let mut command = Command::new(&self.python.executable);
            // The key is never opened to the students' user.
            if let Some(user) = self.user.filter(|_| !files.is_key) {
                processes::run_as(user, &mut command, places).map_err(|error| {
                    io::Error::other(format!("only root can use --user ({error})"))
                })?;
            }
            self.instruct(command.current_dir(home), places, program, job)?;
            let clean_up = || processes::end_strays(home);
            return supervise(&mut command, meter, clean_up);
        };
        let places = [bubblewrap::HOME, bubblewrap::HARNESS, bubblewrap::SNAPSHOT];
        let mut command = bubblewrap.command(files.folder());
        command.arg(&self.python.executable);
        self.instruct(&mut command, places.map(Path::new), program, job)?;
        supervise(&mut command, meter, || ())
    }

    /// Gives Python its arguments, its environment and the harness's request.
    fn instruct(
        &self,
        command: &mut Command,
        [home, harness, files]: [&Path; 3],
        program: Program,
        job: &Job,
    ) -> io::Result<()> {
        let mut limits = json!({
            "FSIZE": limits::FILES_MIB << 20,
            "CORE": 0,
            "ALARM": limits::wall_clock_limit(self.time_limit).as_secs() + 1,
        });
        match program.entry {
            // A JVM reserves far more than it uses. The meter holds a command to the limit, and
            // this stops what could grow between two of its readings.
            Entry::Command => limits["DATA"] = json!(2 * (limits::MEMORY_MIB << 20)),
            _ => limits["AS"] = json!(limits::MEMORY_MIB << 20),
        }
        // This one counts all of a user's processes, so it suits only a user of the run's own.
        if self.bubblewrap.is_some() || self.user.is_some() && !program.files.is_key {
            limits["NPROC"] = json!(8 * limits::THREADS);
        }
        let request = json!({
            "script": job.script,
            "cases": job.cases,
            "prints_its_answer": job.answers_due == 0,
            "files": files.to_string_lossy(),
            "program": program.path.to_string_lossy(),
            "adapter": match program.entry {
                Entry::Adapter(adapter) => Some(adapter),
                _ => None,
            },
            "numpy": self.python.numpy,
            "limits": limits,
        });
        let mut input = tempfile::tempfile()?;
        input.write_all(&serde_json::to_vec(&request)?)?;
        input.rewind()?;

        // Python cannot start on Windows without this.
        let system_root = std::env::var_os("SYSTEMROOT");
        command
            .args(["-s", "-B"])
            .arg(harness.join("harness.py"))
            .env_clear()
            .envs(ENVIRONMENT)
            .env("PATH", self.tools.search_path())
            .envs([("HOME", home), ("TMPDIR", home)])
            .envs(system_root.map(|root| ("SYSTEMROOT", root)))
            .stdin(input);
        Ok(())
    }

    /// No student's code runs before the harness is ready, so this is never a student's fault.
    fn never_started(&self, complaint: &str) -> Error {
        let python = self.python.executable.display();
        let complaint = complaint.trim();
        // Once it gets to `execvp`, bubblewrap has done its own part.
        let is_bubblewraps = complaint.starts_with("bwrap:") && !complaint.contains("execvp");
        Error::bad_input(match &self.bubblewrap {
            None => format!("{python} cannot start:\n{complaint}"),
            Some(bubblewrap) if is_bubblewraps => format!(
                "bubblewrap cannot start:\n{complaint}\n{}\n{WITHOUT_CONFINEMENT}",
                bubblewrap.remedy(complaint)
            ),
            Some(_) => format!(
                "{python} cannot start under bubblewrap:\n{complaint}\n\
                 Name another Python with --python PATH.\n{WITHOUT_CONFINEMENT}"
            ),
        })
    }

    fn check_for_numpy(&self, run: &Run) -> Result<()> {
        match &run.failure {
            Some(Failure::Raised(raised))
                if raised.cause == Cause::MissingModule
                    && raised.detail == "numpy"
                    && self.python.numpy.is_none() =>
            {
                let python = self.python.executable.display();
                Err(Error::bad_input(format!(
                    "the code imports NumPy, which {python} lacks, so nothing was marked\n\
                     Install it ({python} -m pip install numpy), \
                     or name another Python with --python PATH."
                )))
            }
            _ => Ok(()),
        }
    }
}

fn cannot_run(error: io::Error) -> Error {
    Error::bad_input(format!("cannot run students' code: {error}"))
}
