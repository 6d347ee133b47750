//! What the jobs need to know of a problem, beyond how to search it.

use itertools::Itertools;
use replay::{Notation, Scene};
use search_core::{Counters, Duplicates, Limits, Outcome, Problem, Verdict, uniform_cost};
use serde_core::{Serialize, Serializer};
use serde_json::Value;
use solver_cli::LimitArgs;

use crate::{Algorithm, Convention, Exercise, Rules};

/// A problem that every job can be done on. It has only to write its states and to read them; the
/// other methods are for one that can say more.
pub trait Homework: Exercise + Sized {
    /// The conventions that an answer may have followed.
    const CONVENTIONS: &[Convention] = &Convention::COURSES;

    /// Ends the message of a search that met a limit.
    const ADVICE: &str = "";

    /// Why a search was stopped by a flag that [`limits`](Self::limits) gave it.
    const CANCELLED: &str = "the search was cancelled";

    /// Whether the [`fastest`](Self::fastest) way is cheap enough to check other answers by.
    const IS_QUICK_TO_SOLVE: bool = false;

    /// A state, fit for a terminal.
    fn label(&self, state: &Self::State) -> String;

    /// The states that a person typed, in order, or what is wrong with them.
    fn read_states(&self, text: &str) -> Result<Vec<Self::State>, String>;

    /// Whether a state is the one that was typed, which may have been only in part.
    fn is_meant(&self, state: &Self::State, typed: &Self::State) -> bool {
        state == typed
    }

    /// A state, for programs.
    fn label_json(&self, state: &Self::State) -> Value {
        self.label(state).into()
    }

    /// A cost as a decimal number, or `inf`.
    fn amount(&self, cost: Self::Cost) -> String {
        cost.to_string()
    }

    /// The end of a title, such as "from S to G".
    fn ends(&self) -> String {
        format!("from {}", self.label(&self.start()))
    }

    /// What its h is.
    fn heuristic(&self) -> Heuristic {
        Heuristic::Given
    }

    /// Whether its h surely never overestimates.
    fn has_safe_h(&self) -> bool {
        false
    }

    /// The file that it is from, for a page to name.
    fn file(&self) -> Option<&str> {
        None
    }

    /// A proof in words that it has no solution, if one takes no search.
    fn obstacle(&self) -> Option<String> {
        None
    }

    /// When a search gives up. It has no rules if it is the fastest way, or an audit's.
    fn limits(&self, args: &LimitArgs, rules: Option<&Rules>) -> Limits {
        args.limits(rules.map_or(u64::MAX, Rules::state_limit))
    }

    /// A cheapest path.
    fn fastest(&self, args: &LimitArgs) -> Found<Self> {
        uniform_cost(self)
            .limits(self.limits(args, None))
            .run()
            .into()
    }

    /// What that finds, as the start of a title.
    fn fastest_title(&self) -> &'static str {
        "A cheapest path"
    }

    /// An audit looks at every state that these lead to.
    fn roots(&self) -> Vec<Self::State> {
        vec![self.start()]
    }

    /// A drawing in characters, to go under an answer.
    fn picture(&self, _path: &[Self::State], _expanded: &[Self::State]) -> Option<String> {
        None
    }

    /// How a table shows its states, or a page if it `is_drawn`.
    fn scene(&self, _is_drawn: bool) -> Scene<'_> {
        Scene::named(&self.label(&self.start()))
    }

    /// Its states and actions, as that scene takes them.
    fn notation(&self) -> Notation<'_, Self::State, Self::Action, Self::Cost> {
        Notation::named(|state| self.label(state), |_| String::new())
    }
}

/// What a problem's h is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// There is none, and this says how to give one.
    Missing(&'static str),
    /// The user's own.
    Given,
    /// One of ours, such as "the manhattan distance".
    Named(String),
}

impl Rules {
    /// The usual limit. A search that keeps every path may never end, so it gives up early.
    pub fn state_limit(&self) -> u64 {
        match self.duplicates {
            Duplicates::Keep if !self.algorithm.deepens() || self.algorithm == Algorithm::Bnb => {
                200_000
            }
            Duplicates::Keep | Duplicates::KeepAcyclic => 1_000_000,
            _ => 20_000_000,
        }
    }
}

/// How a search ended.
pub struct Found<P: Problem> {
    /// With a path, with none, or cut short.
    pub verdict: Verdict<Route<P>, P::Cost>,
    /// The work that it took.
    pub counters: Counters,
}

/// A path from the start to a goal.
pub struct Route<P: Problem> {
    /// Both ends are among them.
    pub states: Vec<P::State>,
    /// The fastest way may leave them out, where the states say enough.
    pub actions: Vec<P::Action>,
    /// The sum of its steps' costs.
    pub cost: P::Cost,
}

impl<P: Problem> From<Outcome<P::State, P::Action, P::Cost>> for Found<P> {
    fn from(outcome: Outcome<P::State, P::Action, P::Cost>) -> Self {
        let verdict = outcome.verdict.map(|path| Route {
            states: path.states,
            actions: path.actions,
            cost: path.cost,
        });
        Self {
            verdict,
            counters: outcome.counters,
        }
    }
}

/// States, with the problem that names them.
pub struct States<'a, P: Problem>(pub &'a P, pub &'a [P::State]);

impl<P: Homework> States<'_, P> {
    /// The first `most` of them. Names have `gap` between them, and cells or boards a space.
    pub fn joined(&self, gap: &str, most: usize) -> String {
        let Self(problem, states) = self;
        let names = states.iter().take(most).map(|state| problem.label(state));
        let rest = (states.len() > most).then(|| "...".to_owned());
        names
            .chain(rest)
            .join(if problem.has_names() { gap } else { " " })
    }
}

impl<P: Homework> Serialize for States<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|state| self.0.label_json(state)))
    }
}
