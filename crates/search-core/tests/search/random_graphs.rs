//! Every algorithm against Bellman-Ford.

use std::cmp::Reverse;

use proptest::prelude::*;
use search_core::*;

use crate::graph::{Graph, graphs, guided_graphs, seeded};

type Found = Outcome<usize, usize, u32>;

fn cost(graph: &Graph, outcome: Found) -> Option<u32> {
    match outcome.verdict {
        Verdict::Solved(solution) => Some(graph.replay(&solution)),
        Verdict::Unsolvable => None,
        Verdict::Stopped(stop) => panic!("{stop}"),
    }
}

fn steps(graph: &Graph, outcome: Found) -> Option<u32> {
    let steps = outcome.solution().map(|s| s.actions.len() as u32);
    cost(graph, outcome).and(steps)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn best_first_searches_are_optimal((graph, h) in guided_graphs(40)) {
        prop_assert_eq!(cost(&graph, uniform_cost(&graph).run()), graph.cheapest());
        prop_assert_eq!(cost(&graph, astar(&graph, |&n| h[n]).run()), graph.cheapest());
        prop_assert_eq!(steps(&graph, breadth_first(&graph).run()), graph.fewest_steps());
    }

    #[test]
    fn deepening_searches_are_optimal((graph, h) in guided_graphs(9)) {
        prop_assert_eq!(cost(&graph, ida_star(&graph, |&n| h[n]).run()), graph.cheapest());
        prop_assert_eq!(steps(&graph, iterative_deepening(&graph).run()), graph.fewest_steps());
    }

    #[test]
    fn the_other_searches_keep_their_promises((graph, h) in guided_graphs(40)) {
        let cheapest = graph.cheapest();
        prop_assert_eq!(cost(&graph, depth_first(&graph).run()).is_some(), cheapest.is_some());
        prop_assert_eq!(cost(&graph, greedy(&graph, |&n| h[n]).run()).is_some(), cheapest.is_some());
        for weight in [1, 3] {
            let mut search = weighted_astar(&graph, |&n| h[n], FloatCost::new(weight.into())?);
            let found = cost(&graph, search.run());
            prop_assert!(cheapest <= found && found <= cheapest.map(|cost| cost * weight));
        }
    }

    #[test]
    fn float_costs_are_optimal((graph, h) in guided_graphs(9)) {
        // Eighths add up without rounding.
        let eighths = |cost: u32| FloatCost::new(f64::from(cost) / 8.0).unwrap();
        let successors = |n: &usize| {
            Vec::from_iter(graph.successors(n).map(|(action, to, cost)| (action, to, eighths(cost))))
        };
        let floats = problem(0, successors, |n| graph.is_goal(n));
        let estimate = |&n: &usize| eighths(h[n]);
        for outcome in [astar(&floats, estimate).run(), ida_star(&floats, estimate).run()] {
            prop_assert_eq!(outcome.solution().map(|s| s.cost), graph.cheapest().map(eighths));
        }
    }

    #[test]
    fn distances_are_exact(graph in graphs(15)) {
        let found = distances(&graph, Limits::new())?;
        let truth = Vec::from_iter((0..graph.size).map(|node| graph.costs_to(&[node])[0]));
        prop_assert_eq!(found.iter().count(), truth.iter().flatten().count());
        for (node, truth) in truth.into_iter().enumerate() {
            let to_node = Graph { goals: vec![node], ..graph.clone() };
            prop_assert_eq!(found.get(&node), truth);
            prop_assert_eq!(found.path_to(&node).map(|path| to_node.replay(&path)), truth);
        }
    }

    #[test]
    fn buckets_keep_the_order_of_a_heap((mut graph, h) in guided_graphs(60)) {
        graph.goals.clear();
        let (mut buckets, mut heap) = (Vec::new(), Vec::new());
        let _ = astar(&graph, |&n| h[n]).run_with(|event| buckets.push(format!("{event:?}")));
        let _ = best_first(&graph, |&n| h[n], |node| (node.f(), Reverse(node.g)))
            .run_with(|event| heap.push(format!("{event:?}")));
        prop_assert_eq!(buckets, heap);
    }

    #[test]
    fn buckets_keep_that_order_at_any_scale(seed: u64, scale in 0..50_u32, spread in 1..200_u64) {
        // A wide frontier, with ties, improvements, and an h that is far from consistent.
        let mix = |n: u64| (n ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let steps = |&n: &u64| (0..9).map(move |i| (i, mix(n * 9 + i) % 200, (mix(n + i * 999) % spread) << scale));
        let h = |&n: &u64| (mix(!n) % spread * (seed % 3)) << scale;
        let (maze, mut buckets, mut heap) = (problem(0, steps, |_| false), Vec::new(), Vec::new());
        let taken = |event: Event<u64, u64, u64>, order: &mut Vec<_>| {
            if let Event::Expanded(node) = event {
                order.push((*node.state, node.g));
            }
        };
        let ours = astar(&maze, h).run_with(|event| taken(event, &mut buckets));
        let plain = best_first(&maze, h, |node| (node.f(), Reverse(node.g)))
            .run_with(|event| taken(event, &mut heap));
        prop_assert_eq!((buckets, ours), (heap, plain));
    }

    #[test]
    fn a_stopped_search_proves_no_more_than_is_true((graph, h) in guided_graphs(12), most in 0..12_u64) {
        let (limits, h) = (|| Limits::new().states(most), |&n: &usize| h[n]);
        for outcome in [
            astar(&graph, h).limits(limits()).run(),
            astar(&graph, h).duplicates(Duplicates::UpdateFrontier).limits(limits()).run(),
            greedy(&graph, h).limits(limits()).run(),
            depth_first(&graph).limits(limits()).run(),
            ida_star(&graph, h).limits(limits()).run(),
            iterative_deepening(&graph).limits(limits()).run(),
        ] {
            match outcome.verdict {
                Verdict::Stopped(stop) => {
                    prop_assert!(stop.lower_bound <= graph.cheapest().unwrap_or(u32::MAX));
                }
                verdict => prop_assert_eq!(verdict == Verdict::Unsolvable, graph.cheapest().is_none()),
            }
        }
    }

    #[test]
    fn successors_are_reported_in_their_order(graph in graphs(40)) {
        // A state that owns memory takes the path that gathers its children first.
        let steps = |n: &Vec<usize>| {
            let steps = graph.successors(&n[0]).enumerate();
            Vec::from_iter(steps.map(|(turn, (_, to, cost))| (turn, vec![to], cost)))
        };
        let (mut search, mut turn) = (uniform_cost(problem(vec![graph.start()], steps, |_| false)), 0);
        let mut listen = |event: Event<_, _, _>| match event {
            Event::Expanded(_) => turn = 0,
            Event::Pushed(action, ..) | Event::Improved(action, ..) | Event::Ignored { action, .. } => {
                assert_eq!(action, turn);
                turn += 1;
            }
            _ => {}
        };
        while search.step_with(&mut listen).is_none() {}
    }

    #[test]
    fn events_add_up_to_the_counters((graph, h) in guided_graphs(40)) {
        let mut search = astar(&graph, |&n| h[n]);
        let mut heard = Counters::default();
        (heard.reached, heard.peak_frontier) = (1, 1);
        let outcome = loop {
            let end = search.step_with(|event| {
                match event {
                    Event::Goal(_) => return,
                    Event::Expanded(_) => return heard.expanded += 1,
                    Event::Pushed(..) => heard.reached += 1,
                    Event::Improved(..) => heard.improved += 1,
                    Event::Reopened(..) => heard.reopened += 1,
                    _ => {}
                }
                heard.generated += 1;
            });
            prop_assert_eq!(search.waiting().count(), search.frontier_len());
            heard.peak_frontier = heard.peak_frontier.max(search.frontier_len() as u64);
            if let Some(outcome) = end {
                break outcome;
            }
        };
        prop_assert_eq!(heard, outcome.counters);
        prop_assert_eq!(search.step(), Some(outcome));
    }
}
