//! `--expect`.

use crate::{ROMANIA, json, names, run};

const FORK: &str =
    "start: S\ngoal: G\nS -> A 1\nS -> B 1\nS -> C 1\nA -> B 1\nA -> D 1\nC -> G 1\n";

#[test]
fn an_order_is_read_however_it_is_written() {
    for order in [
        "S A B D C G",
        "S,A,B,D,C",
        "S->A->B->D->C",
        "S → A → B → D → C",
        "SABDCG",
        "s-a-b-d-c",
        "[S, A, B, D, C]",
    ] {
        run(FORK, &format!("-a dfs --expect '{order}'")).says(0, "dfs under aima\n");
    }
    run(ROMANIA, "--expect 'A S R Fag P B'").says(0, "astar under aima, cs188, mit6034\n");
    let cities = r#"{"New York": {"York": 1}, "York": {"New": 1}, "New": {}}"#;
    let check = json(
        cities,
        "--from 'New York' --to New --expect 'New York York New'",
    );
    assert_eq!(
        check["expected"],
        serde_json::json!(["New York", "York", "New"])
    );
    run("S.#\n.G#\n", "-a dfs --expect '(0, 0) -> (0, 1)'").says(0, "dfs under cs188, cs50\n");
    run(ROMANIA, "-a astar --count-goal --expect 'A S R F P B'").says(0, "Right");
    run(ROMANIA, "--expect 'Arad Paris'").says(2, "Paris");
    run(ROMANIA, "--expect Aradd").says(2, "Aradd");
    run(ROMANIA, "--expect ' '").says(2, "expected states");
}

#[test]
fn the_fewest_changes_are_named_and_give_the_order() {
    let check = json(FORK, "-a dfs --expect 'S A D B C'");
    assert_eq!(check["status"], "match");
    for way in check["matches"].as_array().unwrap() {
        assert_eq!(way["changes"].as_array().unwrap().len(), 1);
        let flags = format!(
            "--convention {} {}",
            way["convention"].as_str().unwrap(),
            names(&way["changes"])
        );
        assert!(
            names(&json(FORK, &format!("-a dfs {flags}"))["expanded"]).starts_with("S A D B C")
        );
    }
}

#[test]
fn a_convention_that_is_named_is_the_judge() {
    let ran = run(FORK, "-a dfs --convention cs188 --expect 'S A B D C'");
    ran.says(1, "C is above A on the stack")
        .says(1, "dfs under aima\n");
}

#[test]
fn the_first_wrong_step_is_explained() {
    for (flags, step, why) in [
        (
            "astar --expect 'A S F R P'",
            3,
            "Rimnicu has f = 413, which is lower than Fagaras's 415",
        ),
        (
            "astar --expect 'A S A'",
            3,
            "Arad was already expanded, at step 1",
        ),
        (
            "astar --expect 'A S P'",
            3,
            "Pitesti is not on the frontier",
        ),
        ("astar --expect 'A S'", 3, "the search goes on"),
        ("astar --expect 'A S R F P B U'", 7, "has found its path"),
        ("astar --expect 'S R'", 1, "Sibiu is not on the frontier"),
        (
            "bfs --convention aima --expect 'A S T Z F O'",
            6,
            "Bucharest was just generated",
        ),
        ("hill --expect 'A T'", 2, "not among the successors that"),
        ("ids --expect 'A S T Z'", 2, "the round is over"),
    ] {
        let ran = run(ROMANIA, &format!("-a {flags}"));
        ran.says(1, &format!("Wrong at step {step}:")).says(1, why);
    }
    let dead_end = "S -> A 1\nS -> G 1\nh(S) = 1\nh(A) = inf\nh(G) = 0\n";
    let weighted = |flags| run(dead_end, &format!("--from S --to G -a weighted {flags}"));
    weighted("--expect 'S A'").says(1, "A has an h of inf, so it is never expanded");
    weighted("--weight 0 --trace").says(0, "G:1; gave up A:1");
    let wrong = &json(ROMANIA, "-a greedy --expect 'A T'")["wrong"];
    assert_eq!(names(&wrong["frontier"]), "Sibiu Timisoara Zerind");
    run(FORK, "-a ucs --ties oldest --expect 'S B'")
        .says(1, "both have g = 1, and the tie goes to A");
}

#[test]
fn a_path_is_told_from_an_order() {
    run(ROMANIA, "-a astar --expect 'A S R P B'").says(1, "a path to the goal, at a cost of 418");
    assert_eq!(
        json(ROMANIA, "-a greedy --expect 'A S F B'")["is_path"],
        false
    );
}
