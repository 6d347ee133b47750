//! `--counts` and `--expect-count`, and every job on both kinds of map.

use std::collections::VecDeque;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::{ROMANIA, json, names, run};

const MAZE: &str = "S...\n.##.\n..#.\n#..G\n";

/// Berkeley's breadth-first search from 0 to the last node: expanded, reached, generated, and the
/// largest frontier.
fn berkeley(steps: &[Vec<usize>]) -> [usize; 4] {
    let (mut fringe, mut closed, mut seen) = (VecDeque::from([0]), Vec::new(), vec![0]);
    let mut largest = 1;
    while let Some(node) = fringe.pop_front().filter(|&node| node + 1 != steps.len()) {
        if !closed.contains(&node) {
            closed.push(node);
            seen.extend(&steps[node]);
            fringe.extend(steps[node].iter().filter(|next| !closed.contains(next)));
            largest = largest.max(fringe.len());
        }
    }
    [
        closed.len(),
        seen.iter().unique().count(),
        seen.len() - 1,
        largest,
    ]
}

/// The textbook's, which returns at once with the goal: reached, and generated.
fn textbook(steps: &[Vec<usize>]) -> [usize; 2] {
    let (mut reached, mut generated, mut next) = (vec![0], 0, 0);
    while let Some(&node) = reached.get(next) {
        for &child in steps[node].iter().sorted() {
            generated += 1;
            reached.extend((!reached.contains(&child)).then_some(child));
            if child == 4 {
                return [reached.len(), generated];
            }
        }
        next += 1;
    }
    [reached.len(), generated]
}

#[test]
fn the_counts_are_those_of_a_students_loop() {
    for seed in 0..20 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut neighbours = |_| {
            (0..3)
                .map(|_| random.random_range(0..8))
                .unique()
                .collect_vec()
        };
        let steps = (0..8).map(&mut neighbours).collect_vec();
        let edges = (0..8).flat_map(|from| {
            steps[from]
                .iter()
                .map(move |to| format!("N{from} -> N{to}\n"))
        });
        let text = edges.collect::<String>();

        let counts = json(&text, "--from N0 --to N7 -a bfs --counts");
        let row = &counts["counts"][1];
        let ours =
            ["expanded", "reached", "generated", "largest_frontier"].map(|key| row[key].clone());
        assert_eq!(
            (json!(ours), &row["convention"]),
            (json!(berkeley(&steps)), &json!("cs188")),
            "{text}"
        );
        let answer = json(&text, "--from N0 --to N7 -a bfs --convention cs188");
        assert_eq!(
            [&answer["generated"], &answer["largest_frontier"]],
            [&ours[2], &ours[3]]
        );

        for (count, what) in textbook(&steps).into_iter().zip(["reached", "generated"]) {
            let flags =
                format!("--from N0 --to N4 -a bfs --convention aima --expect-count {count}");
            run(&text, &flags).says(0, &format!("{count} {what}"));
        }
    }
}

#[test]
fn a_count_is_traced_to_its_rules() {
    run(ROMANIA, "-a astar --expect-count 6").says(
        0,
        "6 expanded, with the goal:\n    astar under aima, cs188, mit6034\n",
    );
    run(ROMANIA, "-a astar --expect-count 99")
        .says(1, "The nearest:\n  19 generated:\n    astar under cs50\n");
    run(ROMANIA, "-a astar --convention aima --expect-count 19")
        .says(1, "instead:\n  19 generated:\n    astar under cs50\n");
    run(ROMANIA, "--expect-count 1,250").says(2, "a whole number");
    run(ROMANIA, "-a bfs --expect-count 5 --state-limit 1").says(3, "--state-limit");
    // Every way that it names gives the count.
    for count in 3..20 {
        let check = json(MAZE, &format!("-a dfs --expect-count {count}"));
        for way in check["matches"].as_array().unwrap().iter().take(2) {
            let rows = json(MAZE, &format!("-a dfs --counts {}", names(&way["changes"])));
            let row = rows["counts"]
                .as_array()
                .unwrap()
                .iter()
                .find(|row| row["convention"] == way["convention"]);
            let ours = &row.unwrap()[way["as"].as_str().unwrap()];
            assert!(
                *ours == count || way["as"].as_str().unwrap().ends_with("up_to_goal"),
                "{way}"
            );
        }
    }
}

#[test]
fn every_job_takes_a_maze_and_a_tour() {
    for (flags, cost) in [("", 6), ("--to 3,3 --to 0,3 --to 2,0 --visit all", 9)] {
        let job = |job: &str| json(MAZE, &format!("{flags} {job}"));
        let answer = job("-a astar");
        let order = answer["expanded"].as_array().unwrap();
        assert_eq!(
            [
                &answer["cost"],
                &job("")["cost"],
                &job("--compare")[6]["cost"]
            ],
            [cost; 3]
        );
        assert_eq!(
            job("-a astar --counts")["counts"][0]["expanded"],
            order.len()
        );
        assert_eq!(
            job(&format!("-a astar --expect-count {}", order.len()))["matches"][0]["as"],
            "expanded"
        );
        assert_eq!(
            job(&format!("-a astar --expect '{}'", answer["expanded"]))["status"],
            "match"
        );
        assert_eq!(job("-a astar --expect '0,0 3,3'")["wrong"]["step"], 2);
        assert_eq!(job("--audit")["consistent"], true);
    }
}

#[test]
fn the_searches_that_sheets_ask_for() {
    // The textbook's Figure 3.23.
    assert_eq!(
        names(&json(ROMANIA, "-a rbfs")["expanded"]),
        "Arad Sibiu Rimnicu Fagaras Rimnicu Pitesti"
    );
    run(ROMANIA, "-a rbfs --trace").says(0, "backed up to Fagaras:450");
    for order in ["A S F R P", "A S F B R P B"] {
        run(ROMANIA, &format!("-a bnb --expect '{order}'")).says(0, "bnb under aima");
    }
    run("A -> B 5\nA -> C 1\nC -> B 1", "--from A --to B -a bnb").says(0, "Cost: 2");
    let plateau = "start: S\ngoal: G\nS -> A\nA -> B\nB -> C\nB -> D\nD -> G\nh: S=6, A=4, B=4, C=1, D=2, G=0";
    run(plateau, "-a hill --sideways")
        .says(1, "(4): S, A, B, C\n")
        .says(1, "stuck");
    run(plateau, "-a hill --expect 'S A B C'")
        .says(0, "hill under aima, cs188, cs50 with --sideways yes");
    run(plateau, "-a hill --sideways --backtrack").says(2, "keep one flag");
}

#[test]
fn an_h_of_inf_proves_nothing_unless_it_is_true() {
    let graph = |last: &str| format!("start: S\ngoal: G\nS -> A\n{last}\nh(S) = 1\nh(A) = inf");
    for algorithm in ["astar", "ida", "rbfs", "bnb"] {
        let answer = |last| json(&graph(last), &format!("-a {algorithm}"));
        assert_eq!(
            [&answer("A -> G")["status"], &answer("G -> A")["status"]],
            ["not-found", "unsolvable"]
        );
        assert_eq!(names(&answer("A -> G")["expanded"]), "S");
    }
}
