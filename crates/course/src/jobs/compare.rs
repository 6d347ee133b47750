//! `--compare`: every algorithm in one table.

use std::fmt::{self, Display};

use itertools::Itertools;
use plain_text::Align::{Left, Right};
use plain_text::Table;
use serde_core::{Serialize, Serializer};
use solver_cli::{Exit, LimitArgs, Status};

use super::words::remarks;
use super::{Answer, Report};
use crate::{Homework, Rules, Setting, States};

/// The most states of a path or an order in a row: enough for the key to an exam question.
const MOST_LISTED: usize = 30;
/// The most for a search that deepens, which repeats itself.
const MOST_REPEATED: usize = 12;

pub(super) struct Comparison<'a, P: Homework> {
    problem: &'a P,
    all: Vec<Rules>,
    pub(super) answers: Vec<Answer<'a, P>>,
}

impl<'a, P: Homework> Comparison<'a, P> {
    pub(super) fn new(problem: &'a P, all: Vec<Rules>, limits: &LimitArgs) -> Self {
        let answers = all
            .iter()
            .map(|rules| Answer::by_rules(problem, rules, limits, None));
        Self {
            problem,
            answers: answers.collect(),
            all,
        }
    }
}

impl<P: Homework> Report for Comparison<'_, P> {
    /// The best that any of them did.
    fn exit(&self) -> Exit {
        let best = self.answers.iter().map(Answer::status).min();
        // That some gave up proves nothing, while others were cut short.
        let proved = best.filter(|&best| best != Status::NotFound);
        proved.unwrap_or(Status::Limit).exit()
    }
}

impl<P: Homework> Serialize for Comparison<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.answers.serialize(serializer)
    }
}

impl<P: Homework> Display for Comparison<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = self.problem;
        let numbers = ["cost", "steps", "expanded", "generated", "largest frontier"]
            .map(|name| (name, Right));
        let columns = [("algorithm", Left)].into_iter().chain(numbers);
        let columns = columns.chain([("path", Left), ("order of expansion", Left)]);
        // Lists of cells or boards would tell nobody anything.
        let width = if problem.has_names() { 8 } else { 6 };
        let (mut table, mut reasons) = (Table::new(columns.take(width)), Vec::new());
        for (rules, answer) in self.all.iter().zip(&self.answers) {
            let sizes = rules.switches().into_iter().filter(Setting::is_size);
            let name = sizes.fold(rules.algorithm.to_string(), |name, size| {
                format!("{name} {size}")
            });
            let [cost, steps, path] = match answer.route() {
                Some(route) => [
                    problem.amount(route.cost),
                    (route.states.len() - 1).to_string(),
                    States(problem, &route.states).joined(", ", MOST_LISTED),
                ],
                None => ["-", "-", "none"].map(str::to_owned),
            };
            let most = if rules.algorithm.deepens() {
                MOST_REPEATED
            } else {
                MOST_LISTED
            };
            let order = States(problem, &answer.expanded).joined(", ", most);
            let counters = answer.found.counters;
            let [expanded, generated, largest] = [
                counters.expanded,
                counters.generated,
                counters.peak_frontier,
            ]
            .map(|count| count.to_string());
            table.row(&[name, cost, steps, expanded, generated, largest, path, order][..width]);
            reasons.extend(
                answer
                    .reason()
                    .map(|reason| (rules.algorithm.to_string(), reason)),
            );
        }
        let changes = self
            .all
            .iter()
            .flat_map(Rules::changes)
            .filter(|change| !change.is_size());
        let convention = self.all[0].convention;
        match &*changes.unique().join(" ") {
            "" => writeln!(
                f,
                "Convention {convention}; --algorithm NAME spells out its rules."
            )?,
            changes => writeln!(
                f,
                "Convention {convention}, with {changes} where that applies."
            )?,
        }
        write!(f, "\n{table}{}", remarks(reasons))
    }
}
