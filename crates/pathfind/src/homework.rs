//! A map as the jobs see it: its words, its drawings and its fastest search.

use course::{Exercise, Found, Heuristic, Homework, Order, Route, States};
use plain_text::printable;
use replay::{Notation, Scene};
use search_core::{Problem, Verdict, numbered, problem, uniform_cost};
use search_maps::Decimal;
use search_maps::grid::Finder;
use serde_json::Value;
use solver_cli::LimitArgs;

use crate::diagram::Diagram;
use crate::map::{Map, Step, Terrain, units_of};

impl Homework for Map {
    const IS_QUICK_TO_SOLVE: bool = true;

    fn label(&self, &state: &u32) -> String {
        let (row, column) = self.cell(state);
        match self.graph() {
            Some(graph) => printable(graph.name(state)),
            None => format!("({row},{column})"),
        }
    }

    fn read_states(&self, text: &str) -> Result<Vec<u32>, String> {
        crate::states::parse(self, text)
    }

    fn label_json(&self, &state: &u32) -> Value {
        match self.graph() {
            Some(graph) => graph.name(state).into(),
            None => <[usize; 2]>::from(self.cell(state)).as_slice().into(),
        }
    }

    fn amount(&self, units: u128) -> String {
        match self.has_roots {
            true => format!("{:.6}", Decimal::from_units(units)),
            false => Decimal::from_units(units).to_string(),
        }
    }

    fn ends(&self) -> String {
        let goals = self.goals();
        let any = if goals.len() > 1 { "any of " } else { "" };
        format!(
            "from {} to {any}{}",
            self.label(&self.start()),
            States(self, &goals).joined(", ", 5)
        )
    }

    fn heuristic(&self) -> Heuristic {
        match (
            self.distance,
            self.graph().and_then(|graph| graph.estimates()),
        ) {
            (Some(distance), _) => Heuristic::Named(format!("the {distance} distance")),
            (_, Some(_)) => Heuristic::Given,
            _ => Heuristic::Missing(
                "add a line like `h(A) = 5` for each node, or use --heuristic FILE or --heuristic zero",
            ),
        }
    }

    fn has_safe_h(&self) -> bool {
        self.grid().is_some() && !self.is_h_chosen
    }

    fn file(&self) -> Option<&str> {
        Some(&self.file)
    }

    /// It never asks for h, which may overestimate.
    fn fastest(&self, args: &LimitArgs) -> Found<Self> {
        let route = |states, cost| Route {
            states,
            actions: Vec::new(),
            cost,
        };
        // The finder can't be stopped.
        if let (Some(grid), &[goal], false) = (self.grid(), &self.goals()[..], args.is_limited()) {
            let mut finder = Finder::new();
            let found = finder.find(grid, self.cell(self.start()), self.cell(goal));
            let verdict = found.map_or(Verdict::Unsolvable, |found| {
                let path = found.cells().iter().map(|&cell| self.state(cell)).collect();
                Verdict::Solved(route(path, units_of(found.steps())))
            });
            return Found {
                verdict,
                counters: finder.counters(),
            };
        }
        // With no actions, a node takes half the memory.
        let steps = |&state: &u32| self.steps(state, false).map(|(_, to, cost)| ((), to, cost));
        let bare = problem(self.start(), steps, |state| self.is_goal(state));
        let outcome = uniform_cost(numbered(bare, self.len()))
            .limits(self.limits(args, None))
            .run();
        Found {
            verdict: outcome.verdict.map(|path| route(path.states, path.cost)),
            counters: outcome.counters,
        }
    }

    /// Homework asks about the whole graph, not only what a start can reach.
    fn roots(&self) -> Vec<u32> {
        self.states().collect()
    }

    fn picture(&self, path: &[u32], expanded: &[u32]) -> Option<String> {
        crate::picture::picture(self, path, expanded)
    }

    /// Only a page needs the drawing, which takes a while to make.
    fn scene(&self, is_drawn: bool) -> Scene<'_> {
        match &self.terrain {
            Terrain::Graph(graph) => {
                let diagram = is_drawn.then(|| Diagram::of(self)).flatten();
                Scene::graph(
                    graph.name(self.start()),
                    diagram.map_or(Value::Null, |diagram| diagram.json()),
                )
            }
            Terrain::Maze(grid) => {
                let shape = if is_drawn { grid.shape() } else { (0, 0) };
                let goals: Vec<_> = self
                    .goals()
                    .into_iter()
                    .map(|goal| self.cell(goal))
                    .collect();
                Scene::maze(
                    shape,
                    |cell| grid.cost(cell),
                    self.cell(self.start()),
                    &goals,
                )
            }
        }
    }

    fn notation(&self) -> Notation<'_, u32, Step, u128> {
        self.notation_with(|&state| (state, None))
    }
}

impl Map {
    /// `parts` gives a state's node, and in a tour the number of goals that are left.
    pub(crate) fn notation_with<'a, S: 'a>(
        &'a self,
        parts: fn(&S) -> (u32, Option<u32>),
    ) -> Notation<'a, S, Step, u128> {
        let words = |step| match step {
            Step::Edge(cost) => format!("+{}", self.amount(cost.units())),
            Step::Move(heading) => Order::word(heading).to_owned(),
        };
        let Some(graph) = self.graph() else {
            let numbers = move |state: &S| {
                let (node, left) = parts(state);
                let cell = <[usize; 2]>::from(self.cell(node)).map(|index| index as i64);
                cell.into_iter().chain(left.map(i64::from)).collect()
            };
            return Notation::new(numbers, words);
        };
        let name = move |state: &S| match parts(state) {
            (node, None) => graph.name(node).to_owned(),
            (node, Some(left)) => format!("{}[{left}]", graph.name(node)),
        };
        Notation::named(name, words)
    }
}
