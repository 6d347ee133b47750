//! Faults that other solvers have shipped.

use search_core::*;

use crate::graph::Graph;

fn graph(edges: &[(usize, usize, u32)], goal: usize) -> Graph {
    Graph {
        size: 4,
        edges: edges.to_vec(),
        goals: vec![goal],
    }
}

#[test]
fn an_inconsistent_heuristic_needs_reopening() {
    let edges = [(0, 1, 3), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)];
    let (graph, h) = (graph(&edges, 3), [9, 6, 0, 0]);
    let cost = |policy| {
        let outcome = astar(&graph, |&n| h[n]).duplicates(policy).run();
        (outcome.solution().unwrap().cost, outcome.counters.reopened)
    };
    assert_eq!(cost(Duplicates::Reopen), (9, 1));
    assert_eq!(cost(Duplicates::UpdateFrontier), (10, 0));
}

#[test]
fn a_cost_never_wraps_around() {
    let half = u32::MAX / 2;
    let chain = graph(&[(0, 1, half), (1, 2, half), (2, 3, half)], 3);
    for outcome in [
        uniform_cost(&chain).run(),
        breadth_first(&chain).run(),
        astar(&chain, |_| half).run(),
        ida_star(&chain, |_| half).run(),
        iterative_deepening(&chain).run(),
    ] {
        let Verdict::Stopped(stop) = outcome.verdict else {
            panic!("{outcome:?}")
        };
        assert_eq!(stop.reason, StopReason::CostOverflow);
    }
    assert!(distances(&chain, Limits::new()).is_err());
}

#[test]
fn an_overflow_that_does_not_matter_is_no_error() {
    let edges = [(0, 1, 1), (1, 2, u32::MAX), (0, 3, 2), (3, 2, 2)];
    let detour = graph(&edges, 2);
    assert_eq!(uniform_cost(&detour).run().solution().unwrap().cost, 4);
    assert_eq!(ida_star(&detour, |_| 0).run().solution().unwrap().cost, 4);
    assert_eq!(distances(&detour, Limits::new()).unwrap().get(&2), Some(4));
}

#[test]
fn float_costs_refuse_what_would_break_the_order() {
    for value in [f64::NAN, -1e-300, f64::INFINITY] {
        assert!(FloatCost::try_from(value).is_err());
    }
    assert_eq!(FloatCost::new(-0.0), Ok(FloatCost::ZERO));
    assert_eq!(FloatCost::MAX.checked_add(FloatCost::MAX), None);
}

#[test]
fn rounding_reopens_no_state() {
    let reopened = |direct: f64, halves: [f64; 2], h: f64| {
        let edges = [(0, 2, direct), (0, 1, halves[0]), (1, 2, halves[1])];
        let float = |value| FloatCost::new(value).unwrap();
        let steps = |&n: &usize| {
            let leaving = edges.into_iter().filter(move |edge| edge.0 == n);
            leaving.map(|(_, to, cost)| ((), to, float(cost)))
        };
        let mut search = astar(problem(0, steps, |_| false), |&n| float([0.0, h, 0.0][n]));
        search.run().counters.reopened
    };
    assert_eq!(reopened(0.8, [0.7, 0.1], 1.0), 0);
    assert_eq!(reopened(0.800_000_000_001, [0.7, 0.1], 1.0), 1);
    assert_eq!(reopened(1e15, [1e15 - 2.0, 1.0], 9.0), 1);
}

#[test]
#[ignore = "follows paths of a million steps"]
fn long_paths_need_no_stack() {
    let line = |end: u32| problem(0, |&n| [((), n + 1, 1_u32)], move |&n| n == end);
    let searches = move || {
        let end = 1_000_000;
        let exact = |&n: &u32| end - n;
        for outcome in [
            breadth_first(line(end)).run(),
            depth_first(line(end)).run(),
            uniform_cost(line(end)).run(),
            greedy(line(end), exact).run(),
            astar(line(end), exact).run(),
            weighted_astar(line(end), exact, FloatCost::new(2.0).unwrap()).run(),
            ida_star(line(end), exact).run(),
        ] {
            assert_eq!(outcome.solution().unwrap().actions.len(), 1_000_000);
        }
        // It shares IDA*'s loop, but a million rounds would take hours. These 5,000 steps leave
        // it 13 bytes of stack each.
        let outcome = iterative_deepening(line(5000)).run();
        assert_eq!(outcome.solution().unwrap().cost, 5000);
    };
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    small_stack.spawn(searches).unwrap().join().unwrap();
}
