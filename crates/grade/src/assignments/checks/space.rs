//! A problem, written out in full: its states, goals and moves.

use std::collections::HashMap;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use search_core::{FloatCost, Problem, uniform_cost};
use serde::Deserialize;
use serde_json::json;
use solver_cli::Error;

use super::states::{State, States};
use crate::finding::{ADAPTER_FAILED, CRASH, Finding, MISSING_MODULE, counted};
use crate::sandbox::{Job, Program};

/// The names of a problem's three functions.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub(crate) initial_state: String,
    pub(crate) is_goal: String,
    pub(crate) successors: String,
}

impl Default for Names {
    fn default() -> Self {
        Self {
            initial_state: "initial_state".to_owned(),
            is_goal: "is_goal".to_owned(),
            successors: "successors".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) to: State,
    pub(crate) cost: FloatCost,
}

/// Its states are numbered outward from the start, which is 0.
pub(crate) struct Space {
    pub(crate) states: States,
    pub(crate) goals: Vec<bool>,
    /// The cheapest move to each other state. In a sample, the states at the edge have `None`.
    moves: Vec<Option<Vec<Move>>>,
}

/// What `explore.py` replies.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Explored {
    Fault(String),
    Map {
        rows: String,
        order: Vec<State>,
        pickles: String,
        faults: Faults,
    },
}

/// What went wrong while a student's problem was explored.
#[derive(Deserialize)]
pub(super) struct Faults {
    /// For a state, whether a call on it raised an exception, and the message.
    pub(super) calls: HashMap<State, (bool, String)>,
    /// The first state that a search could not store.
    pub(super) unstorable: Option<State>,
}

/// `explore.py` stays well below these, but students' code can write a reply of its own.
const MOST_UNZIPPED: u64 = 200 << 20;
const LONGEST_TEXT: usize = 200;

/// A state as Python prints it, whether it is a goal, and a state and a cost for each move.
type Row = (String, bool, Option<Vec<f64>>);

impl Space {
    pub(crate) fn new(states: States, goals: Vec<bool>, mut moves: Vec<Option<Vec<Move>>>) -> Self {
        for (from, moves) in moves.iter_mut().enumerate() {
            if let Some(moves) = moves {
                moves.retain(|step| step.to != from);
                moves.sort_by_key(|step| (step.to, step.cost));
                moves.dedup_by_key(|step| step.to);
            }
        }
        Self {
            states,
            goals,
            moves,
        }
    }

    /// Past `most_states`, it goes on only by random walks, which `seed` draws.
    pub(crate) fn explore(
        reference: Program,
        names: &Names,
        most_states: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        match Self::map(reference, names, most_states, Some(seed))? {
            Ok((space, _)) => Ok(space),
            Err(failure) => Err(failure_of(reference, &failure)),
        }
    }

    /// It goes on past faults, and takes no walks: students' code is never told the seed.
    pub(super) fn explore_students(
        program: Program,
        names: &Names,
        most_states: usize,
    ) -> Result<Result<(Self, Faults), Finding>, Error> {
        Self::map(program, names, most_states, None)
    }

    fn map(
        program: Program,
        names: &Names,
        most_states: usize,
        seed: Option<u64>,
    ) -> Result<Result<(Self, Faults), Finding>, Error> {
        let run = program.run(&Job {
            script: include_str!("../../../python/jobs/explore.py"),
            cases: json!({
                "names": [names.initial_state, names.is_goal, names.successors],
                "most_states": most_states.max(1),
                "seed": seed,
            }),
            answers_due: 1,
        })?;
        if let Some(failure) = run.failure(|_| "its problem".to_owned()) {
            return Ok(Err(failure));
        }
        let map = match run.batches::<Option<Explored>>().flatten().next() {
            Some(Explored::Fault(fault)) => return Ok(Err(CRASH.finding(fault))),
            Some(Explored::Map {
                rows,
                order,
                pickles,
                faults,
            }) => (faults.unstorable < Some(order.len()))
                .then(|| Self::read(&rows, order, pickles).zip(Some(faults))),
            None => None,
        };
        let garbled = || CRASH.finding("it writes over the grader's replies");
        Ok(map.flatten().ok_or_else(garbled))
    }

    fn read(rows: &str, order: Vec<State>, pickles: String) -> Option<Self> {
        let zipped = BASE64_STANDARD.decode(rows).ok()?;
        let unzipped = flate2::read::ZlibDecoder::new(&zipped[..]).take(MOST_UNZIPPED);
        let json = std::io::read_to_string(unzipped).ok()?;
        let pages = serde_json::Deserializer::from_str(&json).into_iter::<Vec<Row>>();
        let read_move = |(to, cost)| {
            let cost = FloatCost::new(cost).ok()?;
            let to = to as State;
            (to < order.len()).then_some(Move { to, cost })
        };
        let (mut texts, mut goals, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        for row in pages.flatten_ok() {
            let (text, is_goal, flat) = row.ok()?;
            if texts.len() == order.len() {
                return None;
            }
            texts.push(text);
            goals.push(is_goal);
            moves.push(
                flat.and_then(|numbers| numbers.into_iter().tuples().map(read_move).collect()),
            );
        }
        let is_whole =
            !texts.is_empty() && order.iter().copied().sorted_unstable().eq(0..texts.len());
        let show = move |state: State| texts[state].chars().take(LONGEST_TEXT).collect();
        let states = || States::new(pickles, true, order, show);
        is_whole.then(|| Self::new(states(), goals, moves))
    }

    pub(crate) fn moves(&self, from: State) -> &[Move] {
        self.moves[from].as_deref().unwrap_or_default()
    }

    pub(super) fn all_moves(&self) -> impl Iterator<Item = &Move> {
        self.moves.iter().flatten().flatten()
    }

    /// Whether its moves are known.
    pub(super) fn is_expanded(&self, state: State) -> bool {
        self.moves[state].is_some()
    }

    /// No search expands a goal. But if the start is one, its moves are all there is to check.
    pub(super) fn ends_a_search(&self, state: State) -> bool {
        self.goals[state] && state != 0
    }

    /// The states that can be reached, each with its number of moves from the start, fewest first.
    pub(super) fn outward(&self, stops_at_goals: bool) -> Vec<(State, usize)> {
        let (mut reached, mut next) = (vec![(0, 0)], 0);
        let mut is_new = (0..self.states.len()).map(|state| state > 0).collect_vec();
        while let Some(&(state, depth)) = reached.get(next) {
            next += 1;
            if !(stops_at_goals && self.ends_a_search(state)) {
                let moves = self.moves(state).iter();
                let new = moves.filter(|step| std::mem::take(&mut is_new[step.to]));
                reached.extend(new.map(|step| (step.to, depth + 1)));
            }
        }
        reached
    }

    /// What was checked, if that is not every reachable state.
    pub(crate) fn sampling(&self) -> Option<String> {
        self.moves.iter().any(Option::is_none).then(|| {
            format!(
                "too many states to check them all, so a sample of {}: \
                 those nearest the start, and seeded walks beyond",
                counted(self.states.len(), "state")
            )
        })
    }

    /// For the answer key.
    pub(crate) fn summary(&self) -> String {
        let size = self.sampling().unwrap_or_else(|| {
            let goals = self.goals.iter().filter(|&&is_goal| is_goal).count();
            let states = counted(self.states.len(), "reachable state");
            format!("{states}, with {}", counted(goals, "goal"))
        });
        let is_sample = self.sampling().is_some();
        let Some(best) = uniform_cost(self).run().into_solution() else {
            let scope = if is_sample { " within the sample" } else { "" };
            return format!("{size}\nno solution{scope}");
        };
        let label = match is_sample {
            true => "lowest cost within the sample",
            false => "optimal cost",
        };
        let path = best.states.iter().map(|&state| self.states.show(state));
        format!(
            "{size}\n{label} {}, in {}:\n  {}",
            rounded(best.cost.get()),
            counted(best.actions.len(), "move"),
            path.map(|text| plain_text::printable(&text)).join("\n  ")
        )
    }
}

impl Problem for Space {
    type State = State;
    type Action = ();
    type Cost = FloatCost;

    fn start(&self) -> State {
        0
    }

    fn is_goal(&self, &state: &State) -> bool {
        self.goals[state]
    }

    fn successors(&self, &state: &State) -> impl Iterator<Item = ((), State, FloatCost)> {
        self.moves(state)
            .iter()
            .map(|step| ((), step.to, step.cost))
    }
}

/// Whole numbers must be equal. Others may differ as two ways of working them out would.
pub(crate) fn agree(a: f64, b: f64) -> bool {
    let are_whole = a.fract() == 0.0 && b.fract() == 0.0;
    a == b || !are_whole && (a - b).abs() <= 1e-12 + 1e-6 * a.abs().min(b.abs())
}

/// 0.3, for 0.30000000000000004.
pub(crate) fn rounded(number: f64) -> f64 {
    format!("{number:.11e}").parse().unwrap_or(number)
}

/// The instructor's error.
pub(super) fn fault_of(reference: Program, cause: &str) -> Error {
    let (file, cause) = (reference.path.display(), plain_text::printable(cause));
    Error::bad_input(format!("the reference {file} is at fault: {cause}"))
}

/// What would be a finding in a student's code.
pub(super) fn failure_of(reference: Program, failure: &Finding) -> Error {
    let advice = match failure.kind {
        ADAPTER_FAILED => return Error::bad_input(&failure.message),
        MISSING_MODULE => "; a reference imports only from its own folder and provided/",
        _ => "",
    };
    fault_of(reference, &format!("{}{advice}", failure.message))
}
