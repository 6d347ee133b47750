//! A made-up class of 100, marked twice. With `--nocapture` it prints how long that took.

use std::time::Instant;

use crate::css324::{h3_mistakes, jug_mistakes};
use crate::custom::support::{desk_like, keep_tasks};
use crate::numismatics::GREEDY;
use crate::support::*;

const CLASS: usize = 100;
const ENDLESS: &str = "while True: pass";

/// Deals the programs out in turn, but one student in fifty hands in an endless loop.
fn deal(desk: &Desk, file: &str, programs: &[&str], first_loop: usize) {
    for (student, &program) in (0..CLASS).zip(programs.iter().cycle()) {
        let program = if student % 50 == first_loop {
            ENDLESS
        } else {
            program
        };
        desk.hand_in(&format!("team-{student:03}"), file, program);
    }
}

/// Gives how many have full marks. The second time, three threads compete for each core.
fn mark_twice(desk: &Desk, assignment: &str) -> usize {
    let started = Instant::now();
    let first = desk.marks(&format!("{assignment} class")).0;
    println!("{assignment}: {CLASS} marked in {:.1?}", started.elapsed());

    let crowd = 3 * std::thread::available_parallelism().unwrap().get().min(8);
    let second = desk
        .marks(&format!("{assignment} class --threads {crowd}"))
        .0;
    assert_eq!(first, second);
    let submissions = first["submissions"].as_array().unwrap();
    assert_eq!(submissions.len(), CLASS);
    submissions
        .iter()
        .filter(|it| it["total"] == it["out_of"])
        .count()
}

#[test]
#[ignore = "takes minutes, and needs bubblewrap and Python"]
fn css324() {
    let (jug_mistakes, h3_mistakes) = (jug_mistakes(), h3_mistakes());
    // In each twenty, as in real submissions, about 14 have task 1 right and 7 have h3 right.
    let mut jugs = vec![JUGS; 13];
    jugs.extend(jug_mistakes.iter().map(|case| case.0.as_str()));
    let mut h3s = vec![H3; 7];
    for (case, teams) in h3_mistakes.iter().zip([5, 1, 5, 1, 1]) {
        h3s.extend(vec![case.0.as_str(); teams]);
    }
    let desk = Desk::new();
    deal(&desk, JUGS_FILE, &jugs, CLASS);
    deal(&desk, H3_FILE, &h3s, 18);
    for team in 0..CLASS {
        let members = format!("[{{'name': 'Student {team}', 'sid': {}}}]", 1000 + team);
        desk.hand_in(&format!("team-{team:03}"), MEMBERS_FILE, members);
    }
    assert_eq!(mark_twice(&desk, "css324"), 35);
}

#[test]
#[ignore = "takes minutes, and needs bubblewrap and NumPy"]
fn mp1() {
    let desk = Desk::new();
    deal(
        &desk,
        "mp1.py",
        &[SKELETON, SKELETON, SKELETON, TEXTBOOK],
        0,
    );
    assert_eq!(mark_twice(&desk, "mp1"), 98);
}

#[test]
#[ignore = "takes minutes, and needs bubblewrap and Python"]
fn numismatics() {
    let desk = Desk::new();
    deal(&desk, "numismatics.py", &[COINS, GREEDY], 1);
    assert_eq!(mark_twice(&desk, "numismatics"), 50);
}

#[test]
#[ignore = "takes minutes, and needs bubblewrap and Python"]
fn cs188() {
    let desk = desk_like("cs188");
    let [paths, parents, agents] = ["search_paths", "search_parents", "agents"]
        .map(|name| desk.read(&format!("hw/{name}.py")));
    let compares_f = edit(&parents, "g[state] + cost < g[child]", "f < g[child]");
    let overestimates = edit(&agents, "max([", "sum([");
    deal(
        &desk,
        "search.py",
        &[&paths, &parents, &paths, &compares_f],
        3,
    );
    deal(&desk, "searchAgents.py", &[&agents, &overestimates], 3);
    assert_eq!(mark_twice(&desk, "custom hw"), 50);
    keep_tasks(&desk, &["dfs", "bfs", "ucs", "astar"]);
    assert_eq!(mark_twice(&desk, "custom hw"), 74);
}
