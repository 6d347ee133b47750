//! One search, `--compare`, `--scenario` and watching.

use std::fs;

use serde_json::{Value, json};

use crate::{ROMANIA, json, names, run};

const ALL: &str = "bfs dfs dls ids ucs greedy astar weighted ida beam hill bidirectional bnb rbfs";
const MAZE: &str = "#####\n#S  #\n# # #\n#  G#\n#####\n";
const TRAP: &str = "start: S\ngoal: G\nS -> A 1\nS -> B 1\nS -> G 9\nB -> G 1\nh(S) = 2\nh(A) = 1\nh(B) = 50\nh(G) = 3\n";

#[test]
fn romania_is_as_in_the_textbook() {
    let (cheapest, shortest) = (
        "Arad Sibiu Rimnicu Pitesti Bucharest",
        "Arad Sibiu Fagaras Bucharest",
    );
    for (flags, expanded, path, cost) in [
        ("astar", "Arad Sibiu Rimnicu Fagaras Pitesti", cheapest, 418),
        ("greedy", "Arad Sibiu Fagaras", shortest, 450),
        ("bfs", "Arad Sibiu Timisoara Zerind Fagaras", shortest, 450),
        ("dfs --count-goal", shortest, shortest, 450),
        (
            "A* --duplicates tree",
            "Arad Sibiu Rimnicu Fagaras Pitesti",
            cheapest,
            418,
        ),
    ] {
        let answer = json(ROMANIA, &format!("--algorithm {flags}"));
        assert_eq!(
            [&answer["expanded"], &answer["path"]].map(names),
            [expanded, path]
        );
        assert_eq!(
            (&answer["cost"], &answer["convention"]),
            (&json!(cost), &json!("aima"))
        );
    }
    assert_eq!(json(ROMANIA, "-a ucs --from Sibiu")["cost"], 278);
    assert_eq!(
        json(ROMANIA, "-a ucs --from Sibiu --goal-test generation")["cost"],
        310
    );
    run(ROMANIA, "-a ida --trace")
        .says(0, "  f 366: Arad\n  f 393: Arad, Sibiu\n  f 413: ")
        .says(0, "next first (state:f)");
}

#[test]
fn with_no_algorithm_h_is_not_trusted() {
    assert_eq!(json(TRAP, "")["cost"], 2);
    run(ROMANIA, "--to Iasi -a greedy").says(0, "h is not 0 at the goal Iasi");
    run(TRAP, "--trace").says(0, "Cost: 2\n");
    run(TRAP, "-a astar")
        .says(0, "Cost: 9\n")
        .says(0, "the cheapest path costs 2");
}

#[test]
fn decimals_tie_exactly_and_numbers_sort_as_numbers() {
    let graph = "S -> n10 0.8\nS -> x 0.1\nx -> N9 0.7\nn10 -> G 1\n";
    let answer = json(graph, "-a ucs --from S --to G");
    assert_eq!(names(&answer["expanded"]), "S x N9 n10");
    assert_eq!(answer["cost"], 1.8);
}

#[test]
fn any_of_several_goals_will_do() {
    for goals in [
        "Iasi,Lugoj",
        "'Iasi Lugoj'",
        "Lugoj --to Iasi -a bidirectional",
    ] {
        assert_eq!(json(ROMANIA, &format!("--to {goals}"))["cost"], 229);
    }
    assert_eq!(json(MAZE, "--to 3,3 --to 1,3")["cost"], 2);
}

#[test]
fn a_maze_is_drawn_with_its_path() {
    run(MAZE, "-a bfs").says(0, "#S..#\n#*# #\n#**G#\n");
    let answer = json(MAZE, "-a dfs --order RDLU");
    assert_eq!(
        answer["path"],
        json!([[1, 1], [1, 2], [1, 3], [2, 3], [3, 3]])
    );
    run("S..\n...\n..G\n", "--moves 8").says(0, "Cost: 2.828427\n");
}

#[test]
fn a_cell_costs_what_it_does_to_enter_from_either_end() {
    for flags in ["", "-a astar", "-a bidirectional"] {
        let flags = format!("--from 0,0 --to 2,3 {flags}");
        assert_eq!(json("9192\n1391\n2215\n", &flags)["cost"], 11);
    }
}

#[test]
fn giving_up_is_not_the_same_as_no_path() {
    for (flags, advice) in [
        ("beam --width 1", "--width"),
        ("hill", "--backtrack"),
        ("dls --depth 0", "--depth"),
    ] {
        run(TRAP, &format!("-a {flags}")).says(1, advice);
        assert_eq!(json(TRAP, &format!("-a {flags}"))["status"], "not-found");
    }
    assert_eq!(json(TRAP, "--from A")["status"], "unsolvable");
    run(TRAP, "--from A -a ids").says(1, "no path leads");
    run(ROMANIA, "-a dfs --duplicates tree").says(3, "use --duplicates no-loops");
    assert_eq!(json(MAZE, "--state-limit 1")["status"], "limit");
}

#[test]
fn what_cannot_apply_is_refused() {
    for (input, flags, words) in [
        (ROMANIA, "-a bfs --width 2", "--width does not apply to bfs"),
        (ROMANIA, "-a ids --duplicates closed", "tree or no-loops"),
        (ROMANIA, "-a ucs --ties low-h", "does not apply to ucs"),
        (ROMANIA, "-a dfs --order UDLR", "alphabetical"),
        (ROMANIA, "-a weighted --weight -1", "from 0 to 1000"),
        (ROMANIA, "--convention cs50", "needs --algorithm"),
        (ROMANIA, "--moves 8", "reads as a graph"),
        (ROMANIA, "--heuristic manhattan", "add --positions FILE"),
        (ROMANIA, "--heuristic -", "one standard input"),
        (ROMANIA, "--svg -", "such as graph.svg"),
        (ROMANIA, "--svg graph.png", "such as graph.svg"),
        (ROMANIA, "--to Paris", "Paris"),
        ("A -> B 1", "", "--from NAME --to NAME"),
        ("A -> B 1", "--from A --to B -a astar", "needs a heuristic"),
        (MAZE, "-a dfs --order listed", "UDLR"),
        (MAZE, "--from 2,2", "wall"),
        (MAZE, "--to 9,9", "outside"),
        (MAZE, "--to 1", "ROW,COLUMN"),
    ] {
        run(input, flags).says(2, words);
    }
}

#[test]
fn compare_agrees_with_each_algorithm_alone() {
    let table = json(ROMANIA, "--compare --convention cs188");
    for (algorithm, row) in itertools::zip_eq(ALL.split(' '), table.as_array().unwrap()) {
        assert_eq!(
            *row,
            json(ROMANIA, &format!("-a {algorithm} --convention cs188"))
        );
    }
    run("A -> B 1", "--from A --to B --compare").says(0, "leaves out greedy, astar");
    run(TRAP, "--from A --compare").says(1, ", bidirectional, bnb, rbfs: no path leads");
}

#[test]
#[ignore = "lays out a map for each algorithm, which is slow unless optimised"]
fn every_algorithm_can_be_watched() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    for (algorithm, input) in itertools::iproduct!(ALL.split(' '), [ROMANIA, "S.#\n.G#\n"]) {
        let flags = format!("-a {algorithm} --trace --html '{}'", page.display());
        run(input, &flags)
            .says(0, "   1  ")
            .says(0, "Convention aima");
        assert!(fs::read_to_string(&page).unwrap().contains("aima: "));
        fs::remove_file(&page).unwrap();
    }
    run(MAZE, &format!("--html '{}'", page.display()));
    let page = fs::read_to_string(&page).unwrap();
    assert!(page.contains("h is the manhattan distance"));
}

#[test]
fn a_scenario_has_x_before_y_and_must_fit_its_map() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.scen");
    let run = |query: &str| {
        fs::write(&file, format!("version 1\n0 a.map {query}\n")).unwrap();
        run(map, &format!("--scenario '{}'", file.display()))
    };
    let line: Value = serde_json::from_str(&run("3 2 2 0 0 1 2.41421").out).unwrap();
    assert_eq!(
        (&line["cost"], line["seconds"].is_f64()),
        (&json!(2.414214), true)
    );
    let prepared = crate::run(map, &format!("--scenario '{}' --prepare", file.display()));
    prepared.says(0, r#""cost":2.414214"#);
    run("3 2 2 0 0 1 3").says(0, "not the published length in 1 of 1");
    run("3 2 2 1 0 1 3").says(2, "is a wall");
    run("3 3 2 0 0 1 3").says(2, "a.scen:2: this query is for a.map");
}

#[test]
fn the_search_that_is_shown_is_the_one_that_answers() {
    // No two searches would get exactly as far before the clock stops them.
    let endless = "start: S\ngoal: G\nS -- A 1\nG -> S 1\n";
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let flags = "-a dfs --duplicates tree --state-limit 1000000000 --time-limit 0.1";
    let answer = crate::json(endless, &format!("{flags} --html '{}'", page.display()));
    assert_eq!(answer["status"], "limit");
    let expanded = answer["expanded"].as_array().unwrap().len();
    let page = fs::read_to_string(&page).unwrap();
    assert!(page.contains(&format!("\"totalSteps\":{expanded},")));
}
