//! A graph or a maze as one search problem. States are numbers, and costs are a [`Decimal`]'s units.

mod alphabet;
mod distance;
mod nearest;

use std::cell::OnceCell;

use course::{Exercise, Heading};
use itertools::{Either, Itertools};
use search_core::{Numbered, Problem};
use search_maps::Decimal;
use search_maps::graph::{Graph, Places};
use search_maps::grid::{Cell, Grid};

pub(crate) use distance::{Distance, units_of};

pub(crate) enum Terrain {
    Graph(Box<Graph>),
    /// A cell's state is its place in reading order.
    Maze(Grid),
}

/// A graph or a maze, with its ends and its h.
pub struct Map {
    /// The name of the file that it is from.
    pub(crate) file: String,
    pub(crate) terrain: Terrain,
    /// Only a search needs one.
    pub(crate) start: Option<u32>,
    /// Sorted.
    goals: Vec<u32>,
    /// A maze's, arranged for its h.
    arranged: OnceCell<Option<nearest::Goals>>,
    /// Each node's place in alphabetical order. Only a named algorithm needs them.
    ranks: OnceCell<Vec<u32>>,
    /// What h is, unless it is a graph's table.
    pub(crate) distance: Option<Distance>,
    pub(crate) places: Option<Places>,
    /// Whether its numbers may be rounded square roots, and so are shown to fewer places.
    pub(crate) has_roots: bool,
    /// Whether every goal is to be visited.
    pub is_tour: bool,
    /// Whether `--heuristic` chose its h.
    pub(crate) is_h_chosen: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Edge(Decimal),
    Move(Heading),
}

impl Map {
    pub(crate) fn of_graph(graph: Graph) -> Self {
        let (start, goals) = (graph.start(), graph.goals().to_vec());
        let mut map = Self::of(Terrain::Graph(Box::new(graph)));
        map.set_ends(start, goals);
        map
    }

    /// A map with no start and no goal yet.
    pub(crate) fn of(terrain: Terrain) -> Self {
        Self {
            has_roots: matches!(terrain, Terrain::Maze(_)),
            terrain,
            start: None,
            goals: Vec::new(),
            arranged: OnceCell::new(),
            ranks: OnceCell::new(),
            distance: None,
            places: None,
            is_tour: false,
            is_h_chosen: false,
            file: String::new(),
        }
    }

    pub(crate) fn set_ends(&mut self, start: Option<u32>, goals: Vec<u32>) {
        self.start = start;
        self.goals = goals.into_iter().sorted().dedup().collect();
        self.arranged.take();
    }

    pub(crate) fn graph(&self) -> Option<&Graph> {
        match &self.terrain {
            Terrain::Graph(graph) => Some(graph),
            Terrain::Maze(_) => None,
        }
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.terrain {
            Terrain::Graph(_) => None,
            Terrain::Maze(grid) => Some(grid),
        }
    }

    /// The number of nodes, or of cells with the walls.
    pub(crate) fn len(&self) -> usize {
        match &self.terrain {
            Terrain::Graph(graph) => graph.len(),
            Terrain::Maze(grid) => grid.shape().0 * grid.shape().1,
        }
    }

    /// Every node, or every open cell.
    pub(crate) fn states(&self) -> impl Iterator<Item = u32> {
        let is_open = |&state: &u32| {
            self.grid()
                .is_none_or(|grid| grid.cost(self.cell(state)).is_some())
        };
        (0..self.len() as u32).filter(is_open)
    }

    fn columns(&self) -> usize {
        self.grid().map_or(1, |grid| grid.shape().1)
    }

    pub(crate) fn cell(&self, state: u32) -> Cell {
        (
            state as usize / self.columns(),
            state as usize % self.columns(),
        )
    }

    pub(crate) fn state(&self, (row, column): Cell) -> u32 {
        (row * self.columns() + column) as u32
    }

    /// The map's [`distance`](Self::distance) between two states, or else 0.
    pub(crate) fn between(&self, from: u32, to: u32) -> u128 {
        let distance = self.distance.unwrap_or(Distance::Zero);
        match (&self.terrain, self.places.as_ref().zip(distance.metric())) {
            (Terrain::Maze(_), _) => distance.between(self.cell(from), self.cell(to)),
            (_, Some((places, metric))) => places.distance(metric, from, to)[0].units(),
            _ => 0,
        }
    }

    pub(crate) fn steps(
        &self,
        state: u32,
        is_into: bool,
    ) -> impl Iterator<Item = (Step, u32, u128)> {
        let edge = |(other, cost): (u32, Decimal)| (Step::Edge(cost), other, cost.units());
        match &self.terrain {
            Terrain::Graph(graph) if is_into => {
                Either::Left(Either::Left(graph.steps_into(state).map(edge)))
            }
            Terrain::Graph(graph) => Either::Left(Either::Right(graph.steps(state).map(edge))),
            Terrain::Maze(grid) => {
                let here = self.cell(state);
                Either::Right(grid.neighbours(here).map(move |(there, _)| {
                    let (from, to) = if is_into {
                        (there, here)
                    } else {
                        (here, there)
                    };
                    let heading = (to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8);
                    let (cost, is_diagonal) = (
                        grid.cost(to).map_or(0, u64::from),
                        heading.0 * heading.1 != 0,
                    );
                    let cost = units_of(if is_diagonal { [0, cost] } else { [cost, 0] });
                    (Step::Move(heading), self.state(there), cost)
                }))
            }
        }
    }
}

impl Problem for Map {
    type State = u32;
    type Action = Step;
    type Cost = u128;

    fn start(&self) -> u32 {
        self.start
            .expect("a map with no start is refused before a search")
    }

    fn is_goal(&self, state: &u32) -> bool {
        self.goals.binary_search(state).is_ok()
    }

    fn successors(&self, &state: &u32) -> impl Iterator<Item = (Step, u32, u128)> {
        self.steps(state, false)
    }

    fn numbered(&self) -> Option<Numbered<u32>> {
        Some(Numbered::below(self.len()))
    }
}

impl Exercise for Map {
    type Name = u32;

    const INFINITY: u128 = Decimal::INFINITY.units();

    fn name(&self, &state: &u32) -> u32 {
        match self.graph() {
            Some(graph) => self.ranks.get_or_init(|| alphabet::places(graph))[state as usize],
            None => state,
        }
    }

    fn estimate(&self, &state: &u32) -> u128 {
        match self.graph().and_then(Graph::estimates) {
            Some(h) if self.distance.is_none() => h[state as usize].units(),
            None if self.grid().is_some() => {
                let cells = || self.goals.iter().map(|&goal| self.cell(goal)).collect_vec();
                let goals = self
                    .arranged
                    .get_or_init(|| nearest::Goals::new(&mut cells()));
                let (from, distance) = (self.cell(state), self.distance.unwrap_or(Distance::Zero));
                (goals.as_ref()).map_or(0, |goals| {
                    distance.between(from, goals.nearest(from, distance))
                })
            }
            _ => self
                .goals
                .iter()
                .map(|&goal| self.between(state, goal))
                .min()
                .unwrap_or(0),
        }
    }

    fn has_names(&self) -> bool {
        self.graph().is_some()
    }

    fn heading(&self, step: Step) -> Heading {
        match step {
            Step::Edge(_) => (0, 0),
            Step::Move(heading) => heading,
        }
    }

    fn goals(&self) -> Vec<u32> {
        self.goals.clone()
    }

    fn predecessors(&self, &state: &u32) -> impl Iterator<Item = (Step, u32, u128)> {
        self.steps(state, true)
    }
}
