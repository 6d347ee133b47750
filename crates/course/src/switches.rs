//! The flags that choose a convention and change it.

use clap::Args;
use clap::builder::{BoolishValueParser, RangedU64ValueParser};

use crate::choices::Policy;
use crate::rules::is_size;
use crate::{Algorithm, Convention, Exercise, GoalTest, Order, Rules, Ties};
use search_core::Duplicates;

/// `--convention` and the switches, for a command to `#[command(flatten)]`.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None, next_help_heading = "Conventions")]
pub struct Switches {
    /// The course whose rules to follow; the flags below change them [default: aima]
    #[arg(long, value_name = "COURSE", ignore_case = true)]
    convention: Option<Convention>,
    /// The order of successors: moves, such as UDLR or NESW; in a graph, alphabetical, reverse or listed
    #[arg(long)]
    order: Option<Order>,
    /// Which goes first, of nodes that the algorithm ranks equally
    #[arg(long, value_name = "RULE", ignore_case = true)]
    ties: Option<Ties>,
    /// What becomes of another path to a state that was reached before
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = Policy::parser())]
    duplicates: Option<Duplicates>,
    /// When a node is tested for being a goal
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    goal_test: Option<GoalTest>,
    /// Whether the goal counts as expanded
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    count_goal: Option<bool>,
    /// Whether hill climbing goes on where h does not fall, and goes back from a dead end
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    backtrack: Option<bool>,
    /// Whether hill climbing goes on where h stays the same, though it never goes back
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    sideways: Option<bool>,
    /// For dls: the most steps in a path [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<usize>,
    /// For beam: the nodes kept at each level [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    width: Option<usize>,
    /// For weighted: what h is multiplied by [default: 2]
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    weight: Option<f64>,
}

fn weight(text: &str) -> Result<f64, &'static str> {
    let fits = |&w: &f64| (0.0..=1000.0).contains(&w) && (w * 1000.0).round() / 1000.0 == w;
    let weight = text.parse().ok().filter(fits);
    weight.ok_or("expected a number from 0 to 1000 with at most three decimals, such as 1.5")
}

impl Switches {
    /// The rules for an algorithm. `has_names` is as for [`Rules::new`].
    ///
    /// # Errors
    ///
    /// If a switch was given that can't apply.
    pub fn rules(&self, algorithm: Algorithm, has_names: bool) -> Result<Rules, String> {
        let rules = self.applied(algorithm, has_names)?;
        if let Some((name, why)) = rules.misfit() {
            return Err(format!(
                "that --{name} does not apply to {algorithm}: {why}"
            ));
        }
        match self.given().find(|name| !rules.has_switch(name)) {
            Some("duplicates") if algorithm == Algorithm::Hill => {
                Err("--duplicates applies to hill only with --backtrack".to_owned())
            }
            Some("sideways") if algorithm == Algorithm::Hill => {
                Err("a climb that backtracks goes sideways anyway; keep one flag".to_owned())
            }
            Some(name) => Err(format!(
                "--{name} does not apply to {algorithm}; leave it out"
            )),
            None => Ok(rules),
        }
    }

    /// The [`rules`](Self::rules) for an algorithm on a problem.
    ///
    /// # Errors
    ///
    /// As there, and if the algorithm can't run on it.
    pub fn rules_for(
        &self,
        algorithm: Algorithm,
        exercise: &impl Exercise,
    ) -> Result<Rules, String> {
        if algorithm == Algorithm::Bidirectional && exercise.goals().is_empty() {
            return Err("bidirectional searches back from a list of goals, which this problem lacks; use ucs".to_owned());
        }
        self.rules(algorithm, exercise.has_names())
    }

    /// The rules for one of many algorithms, with only those switches that can apply to it.
    ///
    /// # Errors
    ///
    /// If `--order` is for another kind of problem.
    pub fn fitted(&self, algorithm: Algorithm, has_names: bool) -> Result<Rules, String> {
        let mut rules = self.applied(algorithm, has_names)?;
        let preset = Rules::new(algorithm, rules.convention, has_names);
        while let Some((name, _)) = rules.misfit() {
            match name {
                "ties" => rules.ties = preset.ties,
                _ => rules.duplicates = preset.duplicates,
            }
        }
        Ok(rules)
    }

    fn applied(&self, algorithm: Algorithm, has_names: bool) -> Result<Rules, String> {
        let preset = Rules::new(algorithm, self.convention.unwrap_or_default(), has_names);
        let goes_sideways = self.sideways == Some(true);
        let order = self.order.clone().unwrap_or(preset.order);
        match (matches!(order, Order::Moves(_)), has_names) {
            (true, true) => Err("here --order is alphabetical, reverse or listed".to_owned()),
            (false, false) => Err("here --order is an order of moves, such as UDLR".to_owned()),
            _ => Ok(Rules {
                order,
                ties: self.ties.unwrap_or(preset.ties),
                duplicates: self.duplicates.unwrap_or(preset.duplicates),
                goal_test: self.goal_test.unwrap_or(preset.goal_test),
                counts_goal: self.count_goal.unwrap_or(preset.counts_goal),
                backtracks: self
                    .backtrack
                    .unwrap_or(preset.backtracks && !goes_sideways),
                goes_sideways,
                depth: self.depth.unwrap_or(preset.depth),
                width: self.width.unwrap_or(preset.width),
                weight: self.weight.unwrap_or(preset.weight),
                ..preset
            }),
        }
    }

    /// The same switches, as changes to this convention.
    #[must_use]
    pub fn under(&self, convention: Convention) -> Self {
        Self {
            convention: Some(convention),
            ..self.clone()
        }
    }

    /// The convention that was named, if one was.
    pub fn convention(&self) -> Option<Convention> {
        self.convention
    }

    /// Whether the goal is to count as expanded, if a flag says.
    pub fn counts_goal(&self) -> Option<bool> {
        self.count_goal
    }

    /// The name of a flag that was given, without its dashes.
    pub fn first_given(&self) -> Option<&'static str> {
        self.convention
            .map(|_| "convention")
            .or(self.given().next())
    }

    /// Whether a convention or any part of one was chosen, beyond the size of a search.
    pub fn is_binding(&self) -> bool {
        self.convention.is_some() || !self.given().all(is_size)
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let all = [
            ("order", self.order.is_some()),
            ("ties", self.ties.is_some()),
            ("duplicates", self.duplicates.is_some()),
            ("goal-test", self.goal_test.is_some()),
            ("count-goal", self.count_goal.is_some()),
            ("backtrack", self.backtrack.is_some()),
            ("sideways", self.sideways == Some(true)),
            ("depth", self.depth.is_some()),
            ("width", self.width.is_some()),
            ("weight", self.weight.is_some()),
        ];
        all.into_iter()
            .filter_map(|(name, is_given)| is_given.then_some(name))
    }
}
