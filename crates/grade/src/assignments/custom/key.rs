//! The checks of a custom assignment. Its references run here, before any student's code.

use std::sync::Arc;

use itertools::{Itertools, izip};
use solver_cli::{Error, Result, note};

use super::manifest::Manifest;
use super::references::References;
use super::spec::{Kind, Problem, Spec};
use super::{cases, search};
use crate::assignments::checks::own_states::OwnProblem;
use crate::assignments::checks::{Space, heuristic, problem};
use crate::assignments::definition::{Key, Review};
use crate::finding::{self, ADAPTER_FAILED, Finding, some_of};
use crate::intake::Snapshot;
use crate::sandbox::{Entry, Program, Sandbox};

/// A student's copy of a provided file was set aside.
const REPLACED: finding::Kind = finding::Kind::flag("replaced");

pub(crate) struct AnswerKey {
    manifest: Manifest,
    /// For each task. One that lacks a provided file has none, and matters only to work on it.
    checks: Vec<Option<Check>>,
}

enum Check {
    Problem(Arc<Space>, problem::Check),
    Heuristic(Arc<Space>, heuristic::Check),
    Search(search::Check),
    Cases(Box<cases::Check>),
}

/// The problems that have states of their own, for the heuristics that are set on them.
type OwnProblems = Vec<(Arc<Space>, OwnProblem)>;

impl Check {
    fn judge(&self, program: Program, own: &mut OwnProblems) -> Result<Vec<Finding>> {
        match self {
            Self::Problem(space, check) => {
                let verdict = check.judge(program)?;
                own.extend(verdict.own.map(|problem| (space.clone(), problem)));
                Ok(verdict.findings)
            }
            Self::Heuristic(space, check) => {
                let own = own.iter().find(|(right, _)| Arc::ptr_eq(right, space));
                check.judge(program, own.map(|(_, problem)| problem))
            }
            Self::Search(check) => check.judge(program),
            Self::Cases(check) => check.judge(program),
        }
    }

    /// An adapter that a reference has got through may have been tripped by the student, which a
    /// person has to judge. Any other is taken to be at fault.
    fn judge_by(
        &self,
        spec: &Spec,
        program: Program,
        own: &mut OwnProblems,
    ) -> Result<Vec<Finding>> {
        let findings = self.judge(program, own)?;
        match findings
            .iter()
            .find(|finding| finding.kind == ADAPTER_FAILED)
        {
            Some(failure) if spec.kind.reference().is_none() => {
                Err(Error::bad_input(&failure.message))
            }
            Some(failure) => Ok(vec![failure.clone().in_part(1.0).for_review()]),
            None => Ok(findings),
        }
    }
}

impl AnswerKey {
    pub(crate) fn new(manifest: &Manifest, sandbox: &Sandbox, seed: u64) -> Result<Self> {
        let mut maker = Maker {
            seed,
            explored: Vec::new(),
        };
        let check = |spec| {
            let references = References {
                manifest,
                spec,
                sandbox,
            };
            let is_ready = check_needs(manifest, spec).is_ok();
            is_ready.then(|| maker.check(references)).transpose()
        };
        Ok(Self {
            checks: manifest.tasks.iter().map(check).try_collect()?,
            manifest: manifest.clone(),
        })
    }

    fn check(&self, task: usize) -> Result<&Check> {
        check_needs(&self.manifest, &self.manifest.tasks[task])?;
        Ok(self.checks[task]
            .as_ref()
            .expect("it has all that it needs"))
    }

    /// The answers of a task, for the instructor to read.
    pub(crate) fn summary(&self, task: usize) -> Result<String> {
        Ok(match self.check(task)? {
            Check::Problem(space, _) | Check::Heuristic(space, _) => space.summary(),
            Check::Search(check) => check.summary(),
            Check::Cases(check) => check.summary(),
        })
    }

    /// Reviews a task's reference as if it had been handed in, if it has one.
    pub(crate) fn review_reference(
        &self,
        task: usize,
        sandbox: &Sandbox,
    ) -> Result<Option<Vec<Finding>>> {
        let (manifest, check) = (&self.manifest, self.check(task)?);
        let spec = &manifest.tasks[task];
        let references = References {
            manifest,
            spec,
            sandbox,
        };
        let judge =
            |reference| references.run(reference, |program| check.judge(program, &mut Vec::new()));
        spec.kind.reference().map(judge).transpose()
    }

    /// Reviews the files that students are given, if the assignment has them.
    pub(crate) fn review_starter(&self, sandbox: &Sandbox) -> Result<Option<Review>> {
        let Ok(folder) = self.manifest.folder.join("starter").canonicalize() else {
            return Ok(None);
        };
        let files = Snapshot::take(&folder, &self.manifest.layout())
            .map_err(|error| Error::bad_input(format!("cannot copy the starter: {error}")))?;
        self.review(&files, sandbox).map(Some)
    }
}

impl Key for AnswerKey {
    fn review(&self, files: &Snapshot, sandbox: &Sandbox) -> Result<Review> {
        let Manifest {
            tasks: specs,
            provided,
            ..
        } = &self.manifest;
        let mut replaced = Vec::new();
        for file in specs.iter().map(|spec| &spec.file).unique() {
            if let Ok(path) = files.file(file) {
                replaced.extend(provided.lay_over(files.folder(), file, path)?);
            }
        }
        let (mut tasks, mut own) = (vec![Vec::new(); specs.len()], Vec::new());
        let in_order = izip!(0.., specs, &mut tasks)
            .sorted_by_key(|(_, spec, _)| !matches!(spec.kind, Kind::Problem(..)));
        for (task, spec, findings) in in_order {
            *findings = match files.file(&spec.file) {
                Ok(path) => {
                    let program = Program {
                        entry: spec.entry(),
                        ..Program::new(files, path, sandbox)
                    };
                    self.check(task)?.judge_by(spec, program, &mut own)?
                }
                Err(absence) => vec![absence],
            };
        }
        let flag = (!replaced.is_empty()).then(|| {
            let names = some_of(&replaced);
            let mut flag = REPLACED.finding(format!(
                "it ran with the course's own {names}, not with the changed copy"
            ));
            // The lost marks may be the change's, or come of taking it away.
            let is_lost = |finding: &Finding| {
                finding.kind.percent > 0 && finding.kind != finding::MISSING_FILE
            };
            flag.needs_review = tasks.iter().flatten().any(is_lost);
            flag
        });
        Ok(Review {
            tasks,
            flags: Vec::from_iter(flag),
            ..Review::default()
        })
    }
}

fn check_needs(manifest: &Manifest, spec: &Spec) -> Result<()> {
    let lacking = spec
        .needs
        .iter()
        .filter(|file| !manifest.provided.has(&file.value));
    let Some(first) = lacking.clone().next() else {
        return Ok(());
    };
    let cause = format!(
        "the task {} needs the course's {}; copy that into {}",
        spec.task.name,
        lacking.map(|file| &file.value).join(", "),
        manifest.folder.join("provided").display()
    );
    Err(manifest.source.error_at(first.line, cause).into())
}

struct Maker<'a> {
    seed: u64,
    explored: Vec<(&'a Problem, Entry<'a>, Arc<Space>)>,
}

impl<'a> Maker<'a> {
    fn check(&mut self, references: References<'a>) -> Result<Check> {
        let spec = references.spec;
        let check = match &spec.kind {
            Kind::Problem(problem) => {
                let space = self.space(problem, references)?;
                let check = problem::Check::new(space.clone(), problem.names.clone());
                return Ok(Check::Problem(space, check));
            }
            Kind::Heuristic {
                problem,
                reference,
                function,
                accept,
                may_search,
            } => {
                let space = self.space(problem, references)?;
                let mut check = references.run(reference, |program| {
                    heuristic::Check::new(space.clone(), program, function, *accept)
                })?;
                if *may_search {
                    check.allow_searches();
                }
                return Ok(Check::Heuristic(space, check));
            }
            Kind::Search {
                rules, function, ..
            } => Check::Search(search::Check::new(rules, function, self.seed)),
            Kind::Cases { cases, subject, .. } => {
                let check = cases::Check::new(
                    subject,
                    references.copy(cases)?,
                    references.sandbox,
                    self.seed,
                );
                Check::Cases(Box::new(
                    check.map_err(|error| references.at(cases.line, error))?,
                ))
            }
        };
        let judge = |program: Program| check.judge_by(spec, program, &mut Vec::new());
        match spec.kind.reference() {
            // If it fails, the class was likely asked for something else than is checked.
            Some(reference) => references.run(reference, |program| {
                let findings = judge(program)?.into_iter();
                let priced = findings.filter(|finding| finding.kind.percent > 0);
                match priced.map(|finding| finding.message).join("\n") {
                    faults if faults.is_empty() => Ok(()),
                    faults => Err(Error::bad_input(format!(
                        "the reference does not get full marks: {faults}"
                    ))),
                }
            })?,
            None if spec.entry() == Entry::Command => {}
            None => drop(references.run_stub(judge)?),
        }
        Ok(check)
    }

    /// A space is explored once, however many tasks are set on it.
    fn space(&mut self, problem: &'a Problem, references: References<'a>) -> Result<Arc<Space>> {
        let entry = references.spec.entry();
        let identity = |it: &'a Problem| (&it.reference.value, it.functions(), it.most_states);
        let is_same =
            |known: &&(_, _, _)| (identity(known.0), known.1) == (identity(problem), entry);
        if let Some((.., space)) = self.explored.iter().find(is_same) {
            return Ok(space.clone());
        }
        let space = Arc::new(references.run(&problem.reference, |program| {
            Space::explore(program, &problem.names, problem.most_states, self.seed)
        })?);
        if let Some(sampling) = space.sampling() {
            note(format!("{} has {sampling}", problem.reference.value));
        }
        self.explored.push((problem, entry, space.clone()));
        Ok(space)
    }
}
