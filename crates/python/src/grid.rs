//! `Grid`: many quick queries on one array.

use std::cell::RefCell;
use std::f64::consts::SQRT_2;

use itertools::Itertools;
use ndarray::Array2;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use search_maps::grid::{self, Cell, Finder, Moves};

thread_local! {
    static FINDER: RefCell<Finder> = RefCell::default();
}

/// A 2-D array of the cost of entering each cell, where 0 and inf are walls.
///
/// With moves=8, a diagonal costs √2 times as much, and cuts no corner.
#[pyclass(frozen, module = "search_core")]
pub(crate) struct Grid {
    grid: grid::Grid,
    /// The true costs, if the grid's own are those scaled and rounded.
    fractions: Option<Array2<f64>>,
}

#[pymethods]
impl Grid {
    #[new]
    #[pyo3(signature = (costs, moves = 4))]
    fn new(costs: &Bound<PyAny>, moves: i64) -> PyResult<Self> {
        let moves = match moves {
            4 => Moves::Four,
            8 => Moves::Eight,
            _ => return refuse("moves is 4 or 8"),
        };
        let mut costs = read(costs)?;
        if let Some((cell, cost)) = costs
            .indexed_iter()
            .find(|(_, cost)| cost.is_nan() || **cost < 0.0)
        {
            return refuse(format!(
                "cell {cell:?} costs {cost}; a cost is above 0, and a wall is 0 or inf"
            ));
        }
        costs.mapv_inplace(|cost| if cost.is_finite() { cost } else { 0.0 });
        let is_whole = costs.iter().all(|&cost| cost == f64::from(cost as u32));
        let dearest = costs.fold(0.0, |most: f64, &cost| most.max(cost));
        let scale = if is_whole {
            1.0
        } else {
            f64::from(u32::MAX) / dearest
        };
        if !is_whole && costs.iter().any(|&cost| cost > 0.0 && cost * 1e6 < dearest) {
            return refuse(
                "the dearest cell costs over a million times the cheapest; make it a wall, with 0 or inf",
            );
        }
        let grid = grid::Grid::from_costs(costs.mapv(|cost| (cost * scale).round() as u32));
        Ok(Self {
            grid: grid.with_moves(moves),
            fractions: (!is_whole).then_some(costs),
        })
    }

    /// The numbers of rows and of columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        self.grid.shape()
    }

    /// Makes later queries several times as fast, if every open cell costs 1. Gives the same grid.
    fn prepare<'py>(this: Bound<'py, Self>) -> Bound<'py, Self> {
        let grid = &this.get().grid;
        this.py().detach(|| grid.prepare());
        this
    }

    /// A cheapest route between two cells, each (row, column), or None if they aren't joined.
    fn find(&self, py: Python, start: [i64; 2], goal: [i64; 2]) -> PyResult<Option<Route>> {
        let (from, to) = (self.open_cell(start)?, self.open_cell(goal)?);
        Ok(py.detach(|| {
            let route = FINDER.with_borrow_mut(|finder| finder.find(&self.grid, from, to))?;
            let cost = self.fractions.as_ref().map_or(route.cost(), |costs| {
                let steps = route.cells().iter().tuple_windows();
                steps.fold(0.0, |sum, (a, &b)| {
                    sum + costs[b]
                        * if a.0 != b.0 && a.1 != b.1 {
                            SQRT_2
                        } else {
                            1.0
                        }
                })
            });
            Some(Route { route, cost })
        }))
    }
}

impl Grid {
    fn open_cell(&self, [row, column]: [i64; 2]) -> PyResult<Cell> {
        let (cell, (rows, columns)) = ((row as usize, column as usize), self.grid.shape());
        if !(0..rows as i64).contains(&row) || !(0..columns as i64).contains(&column) {
            refuse(format!(
                "({row}, {column}) is outside the grid, which has {rows} rows and {columns} columns"
            ))
        } else if self.grid.cost(cell).is_none() {
            refuse(format!(
                "{cell:?} is a wall, as 0 and inf are; if your walls are ones, pass `1 - maze`"
            ))
        } else {
            Ok(cell)
        }
    }
}

fn refuse<T>(message: impl Into<String>) -> PyResult<T> {
    Err(PyValueError::new_err(message.into()))
}

/// The stable ABI of Python 3.10 has no buffers, so the numbers come as bytes.
fn read(costs: &Bound<PyAny>) -> PyResult<Array2<f64>> {
    let array = costs
        .py()
        .import("numpy")?
        .call_method1("asarray", (costs,))?;
    let kind: String = array.getattr("dtype")?.getattr("kind")?.extract()?;
    let shape = match (
        &*kind,
        &array.getattr("shape")?.extract::<Vec<usize>>()?[..],
    ) {
        ("b", _) => {
            return refuse("True could be a wall or an open cell; pass `numpy.where(walls, 0, 1)`");
        }
        ("i" | "u" | "f", &[rows, columns]) if rows * columns < 1 << 31 => (rows, columns),
        _ => return refuse("the costs must be a 2-D array of numbers, with under 2**31 cells"),
    };
    let bytes = array
        .call_method1("astype", ("<f8",))?
        .call_method0("tobytes")?;
    let numbers = bytes
        .cast::<PyBytes>()?
        .as_bytes()
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| f64::from_le_bytes(bytes));
    Array2::from_shape_vec(shape, numbers.collect()).or_else(|error| refuse(error.to_string()))
}

/// A cheapest way from one cell to another.
#[pyclass(frozen, module = "search_core")]
pub(crate) struct Route {
    route: grid::Route,
    /// The sum of the steps' costs.
    #[pyo3(get)]
    cost: f64,
}

#[pymethods]
impl Route {
    /// Every cell on the way, as (row, column), with both ends.
    #[getter]
    fn cells(&self) -> Vec<Cell> {
        self.route.cells().to_vec()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Route of {} cells, with a cost of {}>",
            self.route.cells().len(),
            self.cost
        )
    }
}
