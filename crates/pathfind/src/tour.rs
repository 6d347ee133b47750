//! `--visit all`: a map on which every goal is to be visited. A state is a node and the goals left.

mod shortest;

use std::cell::{OnceCell, RefCell};
use std::iter::successors;

use course::{Exercise, Found, Heading, Heuristic, Homework, Rules};
use itertools::Itertools;
use replay::{Notation, Scene};
use rustc_hash::FxHashMap;
use search_core::{Limits, Problem, TrueCosts};
use serde_json::Value;
use solver_cli::{Error, LimitArgs, Result};

use crate::map::{Map, Step};

/// The goals left are the bits of one word.
const MOST_GOALS: usize = 60;
/// Of goals times nodes, as the true cost to each goal is kept for each node.
const MOST_COSTS: usize = 50_000_000;
const MOST_STATES: u64 = 5_000_000;
/// What is left, for a state that was typed as only a node.
const UNSAID: u64 = u64::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stop {
    node: u32,
    /// A bit for each goal, by its place among them.
    left: u64,
}

/// A map on which every goal is to be visited.
pub struct Tour<'a> {
    map: &'a Map,
    /// Sorted.
    goals: Vec<u32>,
    costs: OnceCell<Vec<TrueCosts<u128>>>,
    /// The cheapest tree that joins each set of goals, as far as h has needed them.
    trees: RefCell<FxHashMap<u64, u128>>,
}

impl<'a> Tour<'a> {
    /// `is_fastest` is for a tour that is to be found with no algorithm.
    pub(crate) fn new(map: &'a Map, is_fastest: bool) -> Result<Self> {
        let goals = map.goals();
        let most = if is_fastest {
            shortest::MOST_GOALS
        } else {
            MOST_GOALS
        };
        let most = most.min(MOST_COSTS / map.len());
        if goals.len() > most {
            let (count, other) = (
                goals.len(),
                if is_fastest && goals.len() <= MOST_GOALS {
                    ", or name an --algorithm"
                } else {
                    ""
                },
            );
            return Err(Error::limit(format!(
                "there are {count} goals to visit, and the limit is {most}; use --visit any for the nearest{other}"
            )));
        }
        Ok(Self {
            map,
            goals,
            costs: OnceCell::new(),
            trees: RefCell::default(),
        })
    }

    fn arrive(&self, node: u32, left: u64) -> Stop {
        let visited = self.goals.binary_search(&node).map_or(0, |goal| 1 << goal);
        Stop {
            node,
            left: left & !visited,
        }
    }

    /// The cheapest ways to a goal.
    fn ways_to(&self, goal: usize) -> &TrueCosts<u128> {
        let steps_into = |node| {
            self.map
                .steps(node, true)
                .map(|(_, from, cost)| (from, cost))
        };
        let to = |&goal: &u32| {
            TrueCosts::new(self.map.len(), &[goal], steps_into).expect("a map's costs add up")
        };
        &self
            .costs
            .get_or_init(|| self.goals.iter().map(to).collect())[goal]
    }

    fn cost(&self, from: u32, goal: usize) -> u128 {
        self.ways_to(goal).get(from).unwrap_or(Self::INFINITY)
    }

    /// Prim's algorithm, with each two goals joined by the cheaper of the ways between them.
    fn tree(&self, left: u64) -> u128 {
        let mut outside = members(left)
            .map(|goal| (Self::INFINITY, goal))
            .collect_vec();
        let (mut sum, mut joined) = (0, outside.pop());
        while let Some((_, last)) = joined {
            for (link, goal) in &mut outside {
                *link = self
                    .cost(self.goals[last], *goal)
                    .min(self.cost(self.goals[*goal], last))
                    .min(*link);
            }
            joined = outside
                .iter()
                .position_min()
                .map(|nearest| outside.swap_remove(nearest));
            sum = Self::INFINITY.min(sum + joined.map_or(0, |(link, _)| link));
        }
        sum
    }
}

/// The places of the bits that are set.
fn members(set: u64) -> impl Iterator<Item = usize> {
    let rests = successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

impl Problem for Tour<'_> {
    type State = Stop;
    type Action = Step;
    type Cost = u128;

    fn start(&self) -> Stop {
        self.arrive(self.map.start(), (1 << self.goals.len()) - 1)
    }

    fn is_goal(&self, stop: &Stop) -> bool {
        stop.left == 0
    }

    fn successors(&self, stop: &Stop) -> impl Iterator<Item = (Step, Stop, u128)> {
        let steps = self.map.steps(stop.node, false);
        steps.map(|(step, node, cost)| (step, self.arrive(node, stop.left), cost))
    }
}

impl Exercise for Tour<'_> {
    type Name = (u32, u64);

    const INFINITY: u128 = Map::INFINITY;

    fn name(&self, stop: &Stop) -> (u32, u64) {
        (self.map.name(&stop.node), stop.left)
    }

    /// A tour must reach one of the goals left, and then join them all. That is consistent too.
    /// A distance that the user chose is to the farthest goal.
    fn estimate(&self, &Stop { node, left }: &Stop) -> u128 {
        if left == UNSAID {
            return 0;
        } else if self.map.is_h_chosen {
            return members(left)
                .map(|goal| self.map.between(node, self.goals[goal]))
                .max()
                .unwrap_or(0);
        }
        let nearest = members(left)
            .map(|goal| self.cost(node, goal))
            .min()
            .unwrap_or(0);
        let tree = *self
            .trees
            .borrow_mut()
            .entry(left)
            .or_insert_with(|| self.tree(left));
        Self::INFINITY.min(nearest + tree)
    }

    fn has_names(&self) -> bool {
        self.map.has_names()
    }

    fn heading(&self, step: Step) -> Heading {
        self.map.heading(step)
    }
}

impl Homework for Tour<'_> {
    const ADVICE: &'static str = "; --visit any needs only the nearest goal";

    const IS_QUICK_TO_SOLVE: bool = true;

    fn label(&self, stop: &Stop) -> String {
        match stop.left {
            UNSAID => self.map.label(&stop.node),
            left => format!("{}[{}]", self.map.label(&stop.node), left.count_ones()),
        }
    }

    /// Only the nodes count, so each `[3]` that follows one is passed over.
    fn read_states(&self, text: &str) -> std::result::Result<Vec<Stop>, String> {
        let is_count = |text: &str| text.parse::<u8>().is_ok();
        let pieces = text.split_inclusive(']').map(|piece| {
            match piece
                .strip_suffix(']')
                .and_then(|piece| piece.rsplit_once('['))
            {
                Some((before, count)) if is_count(count) => before,
                _ => piece,
            }
        });
        let nodes = self.map.read_states(&pieces.collect_vec().join(" "))?;
        Ok(nodes
            .into_iter()
            .map(|node| Stop { node, left: UNSAID })
            .collect())
    }

    fn is_meant(&self, stop: &Stop, typed: &Stop) -> bool {
        stop.node == typed.node && [stop.left, UNSAID].contains(&typed.left)
    }

    fn label_json(&self, stop: &Stop) -> Value {
        self.map.label_json(&stop.node)
    }

    fn amount(&self, units: u128) -> String {
        self.map.amount(units)
    }

    fn ends(&self) -> String {
        format!(
            "from {} through all {} goals",
            self.map.label(&self.map.start()),
            self.goals.len()
        )
    }

    fn heuristic(&self) -> Heuristic {
        match self.map.heuristic() {
            Heuristic::Named(distance) if self.map.is_h_chosen => {
                Heuristic::Named(distance + " to the farthest goal left")
            }
            _ if self.map.is_h_chosen => Heuristic::Given,
            _ => Heuristic::Named(
                "the cost to the nearest goal left, plus a spanning tree of them".to_owned(),
            ),
        }
    }

    fn has_safe_h(&self) -> bool {
        !self.map.is_h_chosen
    }

    fn file(&self) -> Option<&str> {
        self.map.file()
    }

    fn limits(&self, args: &LimitArgs, rules: Option<&Rules>) -> Limits {
        args.limits(
            rules
                .map_or(MOST_STATES, Rules::state_limit)
                .min(MOST_STATES),
        )
    }

    fn fastest(&self, args: &LimitArgs) -> Found<Self> {
        self.shortest(args.limits(u64::MAX))
    }

    fn picture(&self, path: &[Stop], expanded: &[Stop]) -> Option<String> {
        let nodes = |stops: &[Stop]| stops.iter().map(|stop| stop.node).collect_vec();
        self.map.picture(&nodes(path), &nodes(expanded))
    }

    fn scene(&self, is_drawn: bool) -> Scene<'_> {
        self.map
            .scene(is_drawn)
            .as_tour(self.start().left.count_ones())
    }

    fn notation(&self) -> Notation<'_, Stop, Step, u128> {
        self.map
            .notation_with(|stop: &Stop| (stop.node, Some(stop.left.count_ones())))
    }
}
