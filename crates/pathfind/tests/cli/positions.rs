//! Nodes with places, and a table of h with a column for each goal.

use std::fs;

use crate::{Ran, json, run};

const ROADS: &str = "start: S\ngoal: G\nS -- Old Town\nOld Town -- G\n";

/// Runs with a second file, whose path follows the flags.
fn with_file(input: &str, flags: &str, file: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.txt");
    fs::write(&path, file).unwrap();
    run(input, &format!("{flags} '{}'", path.display()))
}

#[test]
fn places_read_alike_in_every_form() {
    for table in [
        "S 0 0\nOld Town -3 4\nG 1.5 10",
        "Places\nS,0,0\nOld Town,-3,4\nG,1.5,10\nElsewhere,7,7",
        "id;y;x;size\r\nS;0;0;big\r\nOld Town;4;-3;\"a, b\"\r\nG;10;1,5;9",
        "name\tx\ty\nS\t0\t0\nOld Town\t-3\t4\nG\t1.5\t10",
        "S: (0, 0)\nOld Town: (-3, 4)\nG: (1.5, 10)",
        "S = 0, 0\nOld Town = -3, 4\nG = 1.5, 10",
        "pos = {'S': (0, 0), 'Old Town': (-3, 4),\n 'G': (1.5, 10)}",
        r#"{"S": [0, 0], "Old Town": [-3, 4], "G": [1.5, 10]}"#,
    ] {
        with_file(ROADS, "--edge-costs euclidean --positions", table).says(0, "Cost: 12.5\n");
        with_file(ROADS, "--edge-costs manhattan --positions", table).says(0, "Cost: 17.5\n");
    }
    for graph in [
        "graph = {'S': ['A'], 'A': ['G']}\npos = {'S': (0, 0), 'A': (-3, 4), 'G': (1.5, 10)}",
        "m = UndirectedGraph(dict(S=dict(A=1), A=dict(G=1)))\nm.locations = dict(S=(0, 0), A=(-3, 4), G=(1.5, 10))",
        "S -> A\nA -> G\npos = {'S': (0, 0),\n 'A': (-3, 4), 'G': (1.5, 10)}",
        r#"digraph { S [pos="0,0"]; A [pos="-3,4!"]; G [pos="1.5,10"]; S -> A -> G }"#,
    ] {
        let flags = "--from S --to G --edge-costs euclidean --heuristic euclidean";
        run(graph, &format!("{flags} -a astar --trace"))
            .says(0, "A:12.5")
            .says(0, "S:10.111874");
        run(graph, &format!("{flags} --audit")).says(0, "h is consistent");
    }
}

#[test]
fn a_fault_in_the_places_is_named() {
    for (table, words) in [
        ("S 0 0\nG 1 1", "no place for `Old Town`"),
        (
            "S 0 0\nOld Town 1 l\nG 1 1",
            ":2: the place of `Old Town` has `l`",
        ),
        (
            "S 0 0\nand then\nOld Town 1 1\nG 1 1",
            ":2: `and then` is not a name and two numbers",
        ),
        (
            "S 0 0\nOld Town 1 1\nG 1 1\nS 0 1",
            ":4: the place of `S` is given twice",
        ),
        ("S 0 0\nOld Town 1 1e30\nG 1 1", "beyond 1e9"),
        (
            "S 0 0\nOld Town 100 13\nG 1 1",
            "latitude 100, longitude 13 is no place",
        ),
        (
            "ชื่อ,ลองจิจูด,ละติจูด\nS,0,0\nOld Town,1,1\nG,1,1",
            ":1: this may head the columns",
        ),
    ] {
        with_file(ROADS, "--edge-costs great-circle --positions", table).says(2, words);
    }
    // Places that nothing asks for stop nothing.
    let partial = r#"digraph { S [pos="0,0"]; S -> G }"#;
    run(partial, "--from S --to G").says(0, "Cost: 1");
    run(partial, "--from S --to G --edge-costs euclidean").says(2, "no place for `G`");
}

/// A degree of a great circle is 6371π/180 km, and the way from 60° north over the pole is 60 of them.
#[test]
fn the_great_circle_takes_latitude_first_unless_headings_say() {
    for table in [
        "S 60 10\nOld Town 60 -170\nG 59 -170",
        "city,lng,Latitude (deg)\nS,10,60\nOld Town,-170,60\nG,-170,59",
    ] {
        let cost = format!(
            "Cost: {:.6}\n",
            61.0 * 6371.0 * std::f64::consts::PI / 180.0
        );
        with_file(ROADS, "--edge-costs great-circle --positions", table).says(0, &cost);
    }
}

#[test]
fn a_drawing_keeps_the_places() {
    let folder = tempfile::tempdir().unwrap();
    let svg = folder.path().join("graph.svg");
    let graph = r#"graph { A [pos="9,0"]; B [pos="0,0"]; C [pos="0,3"]; A -- B -- C }"#;
    run(graph, &format!("--svg '{}'", svg.display()));
    let svg = fs::read_to_string(svg).unwrap();
    let [a, b, c] = ["A", "B", "C"].map(|name| {
        let line = svg
            .lines()
            .find(|line| line.ends_with(&format!(">{name}</text>")))
            .unwrap();
        [1, 3].map(|place| line.split('\'').nth(place).unwrap().parse::<f64>().unwrap())
    });
    assert!(a[1] == b[1] && b[0] == c[0] && c[1] < b[1]);
    assert!(((a[0] - b[0]) / (b[1] - c[1]) - 3.0).abs() < 0.01);
}

#[test]
fn a_table_of_h_may_have_a_column_for_each_goal() {
    run(
        "1 -> 2 5\nh:\n1 = 2\n2 = 0",
        "--from 1 --to 2 -a astar --trace",
    )
    .says(0, "1:2");
    let graph = "start: S\nS -> A 9\nS -> B 9\n";
    for table in [
        "node,A,B\nS,3,5\nA,0,4\nB,4,0",
        "  h(A) h(B)\nS 3 5\nA - 4\nB 4 -",
        "B;A;node;remark\n5;3;S;far\n4;0;A;\n0;4;B;",
        ",S,A,B\nS,,3,5\nA,3,,4\nB,5,4,",
    ] {
        for (goals, start) in [("A", "S:3"), ("B", "S:5"), ("A,B", "S:3")] {
            let flags = format!("--to {goals} -a astar --trace");
            with_file(graph, &format!("{flags} --heuristic"), table).says(0, start);
            run(&format!("{graph}h:\n{table}"), &flags).says(0, start);
        }
    }
    with_file(
        graph,
        "--to S -a astar --heuristic",
        "node,A,B\nS,3,5\nA,0,4\nB,4,0",
    )
    .says(2, "one column for the goal `S`");
    assert_eq!(
        json(
            &format!("{graph}goal: A\nh:\nto A B\nS 3 5\nA 0 4\nB 4 0"),
            "--to B --audit"
        )["nodes"][0]["h"],
        5
    );
}
