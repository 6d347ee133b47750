//! The `cases` kind of task: any function or program, held against an instructor's `check`.
//!
//! The cases are drawn once. Each student's code runs on them in one sandbox, and `check` then
//! reads its answers in another, so the two never meet.

mod paths;

use std::collections::HashMap;

use itertools::{Itertools, izip};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use solver_cli::{Error, Result};

use self::paths::{Question, Referee};
use super::references::KeyCopy;
use crate::finding::{self, CRASH, Finding, counted, kinds};
use crate::sandbox::{Job, Program, Run, Sandbox, Value};

kinds! {
    "Custom: cases":
    BUILD_FAILED = "build-failed", 100;
    WRONG_ANSWER = "wrong-answer", 100;
}

const MOST_CASES: usize = 10_000;
/// So that one case in thousands is not rounded away.
const LEAST_SHARE: f64 = 0.01;
/// After this many cases have run into a limit, the larger ones are not tried.
const MOST_STOPS: usize = 3;
/// Each round answers the questions that the answers of the last one led `check` to ask.
const MOST_ROUNDS: usize = 10;

/// How a student's work is started.
#[derive(Clone)]
pub(super) enum Subject {
    Function(String),
    Program {
        build: Option<String>,
        run: String,
        /// The files that stand for standard input and output.
        input: Option<String>,
        output: Option<String>,
    },
}

pub(super) struct Check {
    subject: Subject,
    key: KeyCopy,
    seed: u64,
    /// Each case, in words that a finding goes on from.
    calls: Vec<String>,
    pickles: String,
    referee: Referee,
}

/// What came of one case, before `check` has seen it.
struct Attempt {
    /// As a finding shows it, and as a pickle.
    answer: Option<(String, String)>,
    failure: Option<Finding>,
}

/// What `key.py` says of one answer.
#[derive(Deserialize)]
struct Checked {
    verdict: Option<Verdict>,
    questions: HashMap<String, (String, Question)>,
    maps: HashMap<String, Json>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Verdict {
    Wrong { wrong: String },
    Raised(Value),
}

impl Check {
    pub(super) fn new(
        subject: &Subject,
        key: KeyCopy,
        sandbox: &Sandbox,
        seed: u64,
    ) -> Result<Self> {
        let mut check = Self {
            subject: subject.clone(),
            key,
            seed,
            calls: Vec::new(),
            pickles: String::new(),
            referee: Referee::default(),
        };
        let drawn = check.run_key(sandbox, None, &HashMap::new())?;
        (check.calls, check.pickles) = drawn.batches().next().unwrap_or_default();
        if !(1..=MOST_CASES).contains(&check.calls.len()) {
            let count = check.calls.len();
            return Err(check.fault(&format!("it gives {count} cases, not 1 to {MOST_CASES}")));
        }
        // The pickles of `None` and of an empty string.
        let nothing = match subject {
            Subject::Function(_) => "Ti4=",
            Subject::Program { .. } => "Vgou",
        };
        let answers = (0..check.calls.len()).map(|case| (case, nothing));
        if check.verdicts(sandbox, answers.collect())?.is_empty() {
            return Err(check.fault("check passes an empty answer in every case"));
        }
        Ok(check)
    }

    pub(super) fn summary(&self) -> String {
        format!("tried on {}", counted(self.calls.len(), "case"))
    }

    pub(super) fn judge(&self, program: Program) -> Result<Vec<Finding>> {
        let attempts = match self.attempts(program)? {
            Ok(attempts) => attempts,
            Err(failure) => return Ok(vec![failure]),
        };
        let answers = attempts.iter().enumerate();
        let answers = answers.filter_map(|(case, it)| Some((case, &*it.answer.as_ref()?.1)));
        let mut verdicts = self.verdicts(program.sandbox, answers.collect())?;
        // A right answer stands, however the program ends after it.
        let failures = attempts
            .into_iter()
            .enumerate()
            .filter_map(|(case, attempt)| {
                let Some((shown, _)) = attempt.answer else {
                    return attempt.failure;
                };
                let gives = format!("{} gives {shown}", self.calls[case]);
                let verdict = verdicts.remove(&case)?;
                attempt.failure.or(match verdict {
                    Verdict::Wrong { wrong } => {
                        Some(WRONG_ANSWER.finding(format!("{gives}: {wrong}")))
                    }
                    Verdict::Raised(raised) => {
                        let cause = raised.failure(|| "check".to_owned()).map(|it| it.message);
                        let message = format!("{gives}, on which {}", cause.unwrap_or_default());
                        Some(WRONG_ANSWER.finding(message).for_review())
                    }
                })
            });
        Ok(self.summed_up(failures.collect()))
    }

    /// One finding for each kind of failure, with its first case and its share of them all.
    fn summed_up(&self, failures: Vec<Finding>) -> Vec<Finding> {
        let all = self.calls.len();
        let firsts = failures.iter().unique_by(|failure| failure.kind);
        let sum_up = |first: &Finding| {
            let alike = failures.iter().filter(|other| other.kind == first.kind);
            let count = alike.clone().count();
            let message = format!(
                "{count} of {all} cases fail; the smallest: {}",
                first.message
            );
            let mut finding = first
                .kind
                .finding(message)
                .in_part(LEAST_SHARE.max(count as f64 / all as f64));
            finding.needs_review = alike.clone().any(|failure| failure.needs_review);
            finding
        };
        firsts.map(sum_up).collect()
    }

    /// An attempt for each case. The inner error is the finding for work that never started.
    fn attempts(&self, program: Program) -> Result<std::result::Result<Vec<Attempt>, Finding>> {
        let mut attempts = Vec::new();
        for stops in 1.. {
            let first = attempts.len();
            let run = program.run(&self.job(first))?;
            if let Some(words) = run.batches::<Option<Vec<String>>>().flatten().next() {
                return Ok(Err(build_failure(&words)));
            }
            let calls = &self.calls[first..];
            attempts
                .extend(izip!(calls, &run.answers).map(|(call, reply)| Attempt::read(call, reply)));
            let Some(stop) = run.failure(|at| calls[at].clone()) else {
                break;
            };
            if !run.is_loaded() || stop.kind == finding::ADAPTER_FAILED {
                return Ok(Err(stop));
            }
            let left = self.calls.len() - attempts.len();
            let lost = if stops < MOST_STOPS { 1 } else { left };
            // A case that was not tried might have passed.
            let stop = if lost > 1 { stop.for_review() } else { stop };
            attempts.extend((0..lost).map(|_| Attempt {
                answer: None,
                failure: Some(stop.clone()),
            }));
            if lost == left {
                break;
            }
        }
        Ok(Ok(attempts))
    }

    fn job(&self, first: usize) -> Job {
        let (script, mut cases) = match &self.subject {
            Subject::Function(function) => (
                include_str!("../../../python/jobs/call.py"),
                json!({"function": function}),
            ),
            Subject::Program {
                build,
                run,
                input,
                output,
            } => (
                include_str!("../../../python/jobs/command.py"),
                json!({"build": build, "run": run, "input": input, "output": output}),
            ),
        };
        (cases["pickles"], cases["first"]) = (json!(self.pickles), json!(first));
        Job {
            script,
            cases,
            answers_due: self.calls.len() - first,
        }
    }

    /// What `check` has against each answer that it doesn't pass.
    fn verdicts(
        &self,
        sandbox: &Sandbox,
        mut open: Vec<(usize, &str)>,
    ) -> Result<HashMap<usize, Verdict>> {
        let (mut verdicts, mut replies) = (HashMap::new(), HashMap::new());
        for _ in 0..MOST_ROUNDS {
            if open.is_empty() {
                return Ok(verdicts);
            }
            let run = self.run_key(sandbox, Some(&open), &replies)?;
            let (mut maps, mut again) = (HashMap::new(), Vec::new());
            for (answer, checked) in izip!(open, run.batches::<Checked>()) {
                maps.extend(checked.maps);
                let mut was_misled = false;
                for (id, (map, question)) in checked.questions {
                    let reply = self.referee.judge(&maps[&map], &question);
                    let reply = reply.map_err(|cause| self.fault(&cause))?;
                    was_misled |= reply.is_some();
                    replies.insert(id, reply);
                }
                match was_misled {
                    true => again.push(answer),
                    false => verdicts.extend(checked.verdict.map(|verdict| (answer.0, verdict))),
                }
            }
            open = again;
        }
        Err(self.fault(&format!(
            "check asks about more than {MOST_ROUNDS} wrong paths in one answer"
        )))
    }

    /// With no `answers`, it draws the cases.
    fn run_key(
        &self,
        sandbox: &Sandbox,
        answers: Option<&[(usize, &str)]>,
        replies: &HashMap<String, Option<String>>,
    ) -> Result<Run> {
        let function = match &self.subject {
            Subject::Function(function) => Some(function),
            Subject::Program { .. } => None,
        };
        let run = self.key.program(sandbox).run(&Job {
            script: include_str!("../../../python/jobs/key.py"),
            cases: json!({
                "seed": self.seed,
                "function": function,
                "pickles": self.pickles,
                "answers": answers,
                "verdicts": replies,
            }),
            answers_due: 1,
        })?;
        let checked = run.batches::<Checked>().count();
        match run.failure(|_| answers.map_or("cases", |_| "check").to_owned()) {
            Some(failure) => Err(self.fault(&failure.message)),
            None if answers.is_some_and(|answers| answers.len() != checked) => {
                Err(self.fault("check gives a helper something that it doesn't take"))
            }
            None => Ok(run),
        }
    }

    fn fault(&self, cause: &str) -> Error {
        Error::bad_input(format!("{} is at fault: {cause}", self.key.path.display()))
    }
}

impl Attempt {
    fn read(call: &str, reply: &Value) -> Self {
        let text = |at| match reply.items().and_then(|items| items.get(at)) {
            Some(Value::Other(text)) if !text.is_empty() => Some(text.clone()),
            _ => None,
        };
        let answer = text(0).zip(text(1));
        let ending = text(2).or_else(|| answer.is_none().then(|| "gives no answer".to_owned()));
        let ending = ending.map(|ending| CRASH.finding(format!("{call} {ending:.300}")));
        Self {
            answer: answer.map(|(shown, pickle)| (format!("{shown:.200}"), pickle)),
            failure: reply.failure(|| call.to_owned()).or(ending),
        }
    }
}

/// Warnings may come before the error, and would crowd it out.
fn build_failure(words: &[String]) -> Finding {
    let first_error = words.iter().position(|line| line.contains("error"));
    let mut words = words.iter().skip(first_error.unwrap_or(0)).take(4);
    let message = format!("it does not build: {:.600}", words.join(" | "));
    BUILD_FAILED.finding(message).for_review()
}
