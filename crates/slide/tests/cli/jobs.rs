//! The jobs that any problem takes, on a board.

use serde_json::Value;

use crate::{EASY, User};

const NILSSON: &str = "solve --board 283164705 --goal spiral";

fn job(flags: &str) -> Value {
    let ran = User::new().run(&format!("{NILSSON} {flags} --json"));
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"))
}

#[test]
fn the_tables_agree_with_each_search_alone() {
    let table = job("--compare --state-limit 2000");
    for (place, algorithm) in [(0, "bfs"), (6, "astar"), (13, "rbfs")] {
        for row in job(&format!("-a {algorithm} --counts"))["counts"]
            .as_array()
            .unwrap()
        {
            let convention = row["convention"].as_str().unwrap();
            let alone = job(&format!(
                "-a {algorithm} --convention {convention} --count-goal no"
            ));
            for key in ["expanded", "generated", "largest_frontier"] {
                assert!(
                    row[key].is_u64() && row[key] == alone[key],
                    "{key} in {row}"
                );
            }
            assert_eq!(
                [&row["cost"], &alone["length"], &table[place]["cost"]],
                [5; 3]
            );
        }
    }
}

#[test]
fn an_order_and_a_count_are_checked() {
    let order = "283/164/705, 283/104/765 -> (2 0 3 1 8 4 7 6 5); _23184765 123/084/765";
    assert_eq!(
        job(&format!("-a astar --expect '{order}'"))["status"],
        "match"
    );
    let wrong = &job("-a astar --expect '283164705 283164750'")["wrong"];
    assert_eq!(wrong["taken"], "2 8 3 / 1 0 4 / 7 6 5");
    let count =
        job("-a astar --heuristic misplaced --order LURD --count-goal no")["expanded"].clone();
    assert_eq!(
        job(&format!(
            "-a astar --heuristic misplaced --expect-count {count}"
        ))["matches"][0]["as"],
        "expanded"
    );
}

#[test]
fn every_heuristic_passes_its_audit() {
    for heuristic in ["misplaced", "manhattan", "linear-conflict"] {
        let ran = User::new().run(&format!(
            "solve --board '1 2 3 / 4 0 5' --audit --heuristic {heuristic} --json"
        ));
        let audit: Value = serde_json::from_str(&ran.out).unwrap();
        assert!(audit["consistent"] == true && audit["nodes"].as_array().unwrap().len() == 360);
    }
}

#[test]
fn a_job_takes_one_board_and_a_textbook_search() {
    for (input, flags, code, words) in [
        (format!("{EASY}\n{EASY}"), "--counts", 2, "one board"),
        ("1 2 3".to_owned(), "--compare", 2, "square"),
        (EASY.to_owned(), "--counts --quick", 2, "leave out --quick"),
        (
            EASY.to_owned(),
            "--expect 1234",
            2,
            "each such as 123/406/758",
        ),
        (EASY.to_owned(), "--expect 113406758", 2, "in board 1"),
        (
            EASY.to_owned(),
            "--audit --state-limit 99",
            3,
            "every state",
        ),
    ] {
        let ran = User::new().pipe(&input, &format!("solve - {flags}"));
        assert!(ran.code == code && ran.err.contains(words), "{ran:#?}");
    }
}
