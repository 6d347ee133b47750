//! `--visit all`, against a plain search of each node with the goals that are left.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{json, run};

const PACMAN: &str = "%%%%%%%\n%. P .%\n%%% %%%\n%%%.%%%\n%%%%%%%\n";

fn shortest(edges: &[[u64; 3]], goals: &[u64]) -> Option<u64> {
    let without = |left: &[u64], node| {
        left.iter()
            .copied()
            .filter(|&goal| goal != node)
            .collect_vec()
    };
    let (mut waiting, mut done) = (BTreeSet::from([(0, 0, without(goals, 0))]), HashSet::new());
    while let Some((cost, node, left)) = waiting.pop_first() {
        if left.is_empty() {
            return Some(cost);
        } else if done.insert((node, left.clone())) {
            let steps = edges.iter().filter(|edge| edge[0] == node);
            waiting.extend(steps.map(|&[_, to, step]| (cost + step, to, without(&left, to))));
        }
    }
    None
}

#[test]
fn a_tour_of_any_graph_is_the_shortest() {
    let mut solved = 0;
    for seed in 0..40 {
        let mut random = Pcg32::seed_from_u64(seed);
        // Half of them have costs too large for the small table.
        let scale = [1, 1_000_000_007][seed as usize % 2];
        let edges = (0..20)
            .map(|_| [8, 8, 6].map(|limit| random.random_range(0..limit)))
            .unique_by(|edge| (edge[0], edge[1]));
        let edges = edges
            .map(|[from, to, cost]| [from, to, cost * scale + cost % 2])
            .collect_vec();
        let goals = (0..5)
            .map(|_| random.random_range(0..8))
            .unique()
            .collect_vec();
        let lines = edges
            .iter()
            .map(|[from, to, cost]| format!("N{from} -> N{to} {cost}"))
            .join("\n");
        let text = format!(
            "start: N0\ngoal: N{}\nnodes: N{}\n{lines}",
            goals.iter().join(", N"),
            (0..8).join(", N")
        );
        let expected = shortest(&edges, &goals);
        solved += usize::from(expected.is_some());
        for flags in ["", "-a astar", "-a ucs"] {
            let answer = json(&text, &format!("--visit all {flags}"));
            assert_eq!(answer["cost"].as_u64(), expected, "{flags} on {text}");
            let Some(path) = answer["path"].as_array() else {
                assert_eq!(answer["status"], "unsolvable");
                continue;
            };
            let path = path
                .iter()
                .map(|name| name.as_str().unwrap()[1..].parse::<u64>().unwrap())
                .collect_vec();
            let step = |(from, to): (&u64, &u64)| {
                edges.iter().find(|edge| edge[..2] == [*from, *to]).unwrap()[2]
            };
            assert_eq!(Some(path.iter().tuple_windows().map(step).sum()), expected);
            assert!(goals.iter().all(|goal| path.contains(goal)));
        }
        assert_eq!(
            json(&text, "--visit all --audit")["consistent"],
            true,
            "{text}"
        );
    }
    assert!((10..35).contains(&solved));
}

#[test]
fn pacman_eats_every_dot_unless_told_otherwise() {
    let cost = |flags| json(PACMAN, flags)["cost"].clone();
    assert_eq!(
        [
            "",
            "--visit any",
            "--to 1,1 --to 3,3",
            "-a astar --heuristic manhattan"
        ]
        .map(cost),
        [10, 2, 2, 10]
    );
    assert_eq!(json("G.S.G", "")["cost"], 2);
    run(PACMAN, "--trace")
        .says(0, "(1,3)[3]")
        .says(0, "through all 3 goals");
    run(PACMAN, "-a dfs --expect '(1,3)[3] (1,4)[3]'").says(1, "Wrong at step 3");
    run(PACMAN, "-a bidirectional").says(2, "use ucs");
}

#[test]
fn too_many_dots_are_refused_at_once() {
    let corridor = |dots| format!("{0}\n%P{1}%\n{0}", "%".repeat(dots + 3), ".".repeat(dots));
    run(&corridor(21), "").says(3, "the limit is 20; use --visit any");
    run(&corridor(21), "-a astar").says(0, "Cost: 21");
    run(&corridor(61), "-a astar").says(3, "the limit is 60; use --visit any");
    run(&corridor(9), "-a bfs --state-limit 3").says(3, "--visit any");
}
