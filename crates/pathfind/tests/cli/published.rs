//! The courses' own problems and answers, and Moving AI's, which are not part of this repository.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::Value;

use crate::{json, names, run};

fn path(name: &str) -> PathBuf {
    let folder = env::var_os("SLIDE_BENCHMARKS").expect("SLIDE_BENCHMARKS names the instances");
    PathBuf::from(folder).join(name)
}

fn solve(name: &str, flags: &str) -> Value {
    let text = fs::read_to_string(path(&format!("courses/{name}"))).unwrap();
    json(&text, &format!("--algorithm {flags}"))
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names"]
fn berkeley_graphs() {
    for (name, algorithm, expanded, path) in [
        ("bfs-dfs", "dfs", "A D", "A D G"),
        ("bfs-dfs", "bfs", "A B", "A G"),
        ("many-paths", "dfs", "A B2 C D E2 F", "A B2 C D E2 F G"),
        ("many-paths", "bfs", "A B1 C B2 D E1 F E2", "A C D F G"),
        ("heuristic", "astar", "S A D C", "S A C G"),
        ("late-goal", "ucs", "A B C", "A B C G"),
        ("late-goal", "astar --heuristic zero", "A B C", "A B C G"),
    ] {
        let answer = solve(
            &format!("cs188-{name}.txt"),
            &format!("{algorithm} --convention cs188"),
        );
        assert_eq!(
            [&answer["expanded"], &answer["path"]].map(names),
            [expanded, path]
        );
    }
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names"]
fn berkeley_and_harvard_mazes() {
    for (name, flags, expanded, steps) in [
        ("cs188-medium.lay", "dfs --convention cs188", 146, 130),
        ("cs188-medium.lay", "bfs --convention cs188", 269, 68),
        ("cs188-medium.lay", "astar --convention cs188", 221, 68),
        ("cs50-maze2.txt", "dfs --convention cs50", 194, 30),
        ("cs50-maze2.txt", "bfs --convention cs50", 77, 30),
    ] {
        let answer = solve(name, flags);
        let lengths = ["expanded", "path"].map(|key| answer[key].as_array().unwrap().len());
        assert_eq!(lengths, [expanded, steps + 1], "{flags}");
    }
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names"]
fn mit_graphs() {
    for (name, flags, path) in [
        ("1", "ucs", "S C E G"),
        ("1", "astar", "S C E G"),
        ("1", "beam --width 10", "S C E G"),
        ("1", "hill", "S A B D C E G"),
        ("1", "beam --width 2", ""),
        ("1", "beam --width 2 --from F", "F B A S C E G"),
        ("a", "astar", "S A C G"),
        ("a", "astar --duplicates reopen", "S B A C G"),
        ("4", "astar", "S B C J L T"),
        ("4", "ucs", "S B F H K T"),
    ] {
        let answer = solve(
            &format!("mit-{name}.txt"),
            &format!("{flags} --convention mit6034"),
        );
        assert_eq!(names(&answer["path"]), path, "{name}: {flags}");
    }
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names"]
fn a_moving_ai_scenario() {
    let map = fs::read_to_string(path("maps/Berlin_0_256.map")).unwrap();
    let scenario = path("maps/Berlin_0_256.map.scen");
    let ran = run(&map, &format!("--scenario '{}'", scenario.display()));
    let queries = fs::read_to_string(scenario).unwrap();
    assert_eq!((ran.code, &*ran.err), (0, ""));
    for (query, line) in itertools::zip_eq(queries.lines().skip(1), ran.out.lines()) {
        let length: f64 = query.rsplit('\t').next().unwrap().parse().unwrap();
        let answer: Value = serde_json::from_str(line).unwrap();
        assert!(
            (answer["cost"].as_f64().unwrap() - length).abs() < 1e-5,
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names"]
fn berkeley_tours() {
    for (name, steps) in [
        ("tiny-corners", 28),
        ("medium-corners", 106),
        ("tricky-dots", 60),
    ] {
        let name = format!("cs188-{name}.lay");
        let fastest = json(
            &fs::read_to_string(path(&format!("courses/{name}"))).unwrap(),
            "",
        );
        let astar = solve(&name, "astar --convention cs188");
        assert_eq!([&fastest["cost"], &astar["cost"]], [steps; 2]);
        assert!(astar["expanded"].as_array().unwrap().len() < 7000);
    }
}
