//! Routes across grids, held against uniform-cost search and published lengths.

use std::f64::consts::SQRT_2;
use std::path::PathBuf;
use std::{env, fs};

use itertools::{Itertools, iproduct};
use ndarray::Array2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use search_maps::grid::{Cell, Finder, Grid, Moves, Route};
use search_maps::maze::{self, Hints};

/// Walks a route by the rules, without the grid's own idea of a step, and returns its cost.
fn replay(grid: &Grid, route: &Route, from: Cell, to: Cell) -> f64 {
    let cells = route.cells();
    assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
    let cost = |cell| f64::from(grid.cost(cell).expect("an open cell"));
    let steps = cells.iter().tuple_windows().map(|(a, &b)| {
        match (a.0.abs_diff(b.0), a.1.abs_diff(b.1), grid.moves()) {
            (0, 1, _) | (1, 0, _) => cost(b),
            (1, 1, Moves::Eight) if cost((a.0, b.1)) * cost((b.0, a.1)) > 0.0 => cost(b) * SQRT_2,
            _ => panic!("{a:?} to {b:?} is not a step"),
        }
    });
    let total: f64 = steps.sum();
    assert!((total - route.cost()).abs() <= total * 1e-12, "{route:?}");
    total
}

fn check(finder: &mut Finder, grid: &Grid, from: Cell, to: Cell) -> bool {
    let plain = search_core::uniform_cost(grid.problem(from, to)).run();
    let expected = plain.solution().map(|it| it.cost.get());
    let found = finder.find(grid, from, to);
    let found = found.map(|route| replay(grid, &route, from, to));
    let agree = match (found, expected) {
        (Some(a), Some(b)) => (a - b).abs() <= a * 1e-12,
        (a, b) => a == b,
    };
    assert!(agree, "{from:?} to {to:?}: {found:?}, not {expected:?}");
    found.is_some()
}

#[test]
fn every_small_grid_agrees_with_uniform_cost() {
    let mut finder = Finder::new();
    for (walls, moves) in iproduct!(0..1 << 9, [Moves::Four, Moves::Eight]) {
        let walls = Array2::from_shape_fn((3, 3), |(r, c)| walls >> (3 * r + c) & 1 == 1);
        let grid = Grid::from_walls(walls).with_moves(moves);
        // The other starts are these, turned or mirrored.
        let prepared = grid.clone();
        prepared.prepare();
        for (from, to) in iproduct!([(0, 0), (0, 1), (1, 1)], iproduct!(0..3, 0..3)) {
            check(&mut finder, &grid, from, to);
            check(&mut finder, &prepared, from, to);
        }
    }
}

/// One finder meets grids of every shape, whose cells change between its queries.
fn check_random_grids(count: usize) {
    let (mut random, mut finder, mut solved) = (Pcg64::seed_from_u64(1), Finder::new(), 0);
    for _ in 0..count {
        // Long sides cross the ends of one word and of two.
        let mut sides = [130, 14].map(|most| random.random_range(1..=most));
        sides.rotate_left(random.random_range(0..2));
        let share = [0.0, 0.003, 0.03, 0.1, 0.2, 0.3][random.random_range(0..6)];
        let block = random.random_range(1..4);
        let blocks = Array2::from_shape_fn(sides, |_| random.random_bool(share));
        let walls = Array2::from_shape_fn(sides, |(r, c)| blocks[(r / block, c / block)]);
        let moves = [Moves::Four, Moves::Eight][random.random_range(0..2)];
        let mut grid = Grid::from_walls(walls).with_moves(moves);
        for query in 0..8 {
            let mut cell = || sides.map(|side| random.random_range(0..side)).into();
            let (from, to, changed) = (cell(), cell(), cell());
            solved += usize::from(check(&mut finder, &grid, from, to));
            // The next change has to undo this.
            if query == 2 {
                grid.prepare();
                let cells = std::iter::repeat_with(&mut cell).tuples();
                cells
                    .take(12)
                    .for_each(|(from, to)| _ = check(&mut finder, &grid, from, to));
            }
            match query {
                6 => grid.set_cost(changed, 5),
                _ => grid.set_wall(changed, grid.cost(changed).is_some()),
            }
        }
    }
    assert!(solved > 4 * count, "only {solved} queries had a route");
}

#[test]
fn random_grids_agree_with_uniform_cost() {
    check_random_grids(400);
}

#[test]
#[ignore = "searches 20,000 grids"]
fn many_random_grids_agree_with_uniform_cost() {
    check_random_grids(20_000);
}

#[test]
fn grids_with_costs_of_any_range_agree_with_uniform_cost() {
    let (mut random, mut finder) = (Pcg64::seed_from_u64(2), Finder::new());
    let ranges = [1..=2, 1..=9, 7..=20, 1..=5_000, 1..=1_000_000];
    for (range, moves, _) in iproduct!(ranges, [Moves::Four, Moves::Eight], 0..30) {
        let sides = [40, 25].map(|most| random.random_range(1..=most));
        let mut cost = |_| random.random_range(range.clone()) * u32::from(random.random_bool(0.85));
        let (patches, patch) = (
            Array2::from_shape_fn(sides, &mut cost),
            random.random_range(1..6),
        );
        let costs = Array2::from_shape_fn(sides, |(r, c)| patches[(r / patch, c / patch)]);
        // An array need not be laid out by rows.
        let mut grid = Grid::from_costs(costs.reversed_axes()).with_moves(moves);
        for cost in [1, 3, 0, 700] {
            let mut cell = || {
                (
                    random.random_range(0..sides[1]),
                    random.random_range(0..sides[0]),
                )
            };
            check(&mut finder, &grid, cell(), cell());
            grid.set_cost(cell(), cost);
        }
    }
}

#[test]
fn a_route_too_long_to_prepare_for_is_still_found() {
    let is_gap = |r: usize, c: usize| c == if r % 4 == 1 { 399 } else { 0 };
    let grid = Grid::from_walls(Array2::from_shape_fn((401, 400), |(r, c)| {
        r % 2 == 1 && !is_gap(r, c)
    }));
    grid.prepare();
    assert!(check(&mut Finder::new(), &grid, (0, 0), (400, 0)));
}

#[test]
fn jump_points_are_used_whenever_no_cell_is_dear() {
    let mut grid = Grid::from_costs(Array2::ones((40, 40)));
    let mut finder = Finder::new();
    for (cost, expanded) in [(1, 1), (7, 78), (9, 78), (0, 1)] {
        grid.set_cost((0, 39), cost);
        assert_eq!(finder.find(&grid, (0, 0), (39, 39)).unwrap().cost(), 78.0);
        assert_eq!(finder.expanded(), expanded);
    }
}

#[test]
fn no_route_starts_or_ends_outside() {
    for side in [0, 2] {
        let grid = Grid::from_costs(Array2::ones((side, 2)));
        assert_eq!(Finder::new().find(&grid, (0, 0), (2, 0)), None);
        assert_eq!(Finder::new().find(&grid, (0, usize::MAX), (0, 0)), None);
    }
}

mod published {
    use super::*;

    #[test]
    #[ignore = "needs Moving AI's maps, in the folder that SLIDE_BENCHMARKS names"]
    fn every_query_has_its_length() {
        let folder = PathBuf::from(env::var_os("SLIDE_BENCHMARKS").expect("SLIDE_BENCHMARKS"));
        let mut finder = Finder::new();
        for name in [
            "Berlin_0_256",
            "Aftershock",
            "16room_000",
            "maze512-32-0",
            "random512-10-0",
        ] {
            let text =
                |kind| fs::read_to_string(folder.join(format!("maps/{name}.{kind}"))).unwrap();
            let grid = maze::read(&text("map"), &Hints::default()).unwrap().grid;
            let queries = maze::read_scenario(&text("map.scen")).unwrap();
            let rows = text("map.scen")
                .lines()
                .filter(|it| it.contains('\t'))
                .count();
            assert_eq!(queries.len(), rows);
            let prepared = grid.clone();
            prepared.prepare();
            for (query, grid) in iproduct!(&queries, [&grid, &prepared]) {
                let route = finder.find(grid, query.start, query.goal).unwrap();
                let cost = replay(grid, &route, query.start, query.goal);
                // Some lengths are published to only six digits.
                assert!((cost - query.length).abs() <= cost * 1e-5, "{query:?}");
            }
        }
    }
}
