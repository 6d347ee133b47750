//! The command on the assignment and other puzzles, and the library against a plain solver.

use std::collections::BTreeMap;

use itertools::iproduct;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use snapbox::cmd::Command;
use task_1::{Goal, Puzzle, StepCost};

fn task_1(flags: &str) -> Command {
    Command::new(env!("CARGO_BIN_EXE_task-1")).args(flags.split_whitespace())
}

fn json_of(flags: &str) -> Value {
    serde_json::from_slice(&task_1(flags).arg("--json").output().unwrap().stdout).unwrap()
}

fn stderr_of(flags: &str, exit_code: i32, stdout: &str) -> String {
    let run = task_1(flags).assert().code(exit_code).stdout_eq(stdout);
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

#[test]
fn the_trace_has_a_row_for_each_state_visited() {
    let output = String::from_utf8(task_1("--trace").output().unwrap().stdout).unwrap();
    let (table, usual) = output.split_once("\n\n").unwrap();
    assert_eq!(usual, include_str!("cases/task-1.txt"));
    let rows: Vec<_> = table.lines().skip(2).collect();
    assert_eq!(rows.len(), 16);
    assert_eq!(rows[0], "   1  (8,0,0)    0  0   0  (5,0,3):3  (3,5,0):5");
    assert_eq!(rows[15], "  16  (4,4,0)   22  0  22  goal");
    assert!(stderr_of("--trace --json", 2, "").contains("cannot be used with"));
}

#[test]
fn the_assignment_matches_the_key_byte_for_byte() {
    let spelled_out = [
        "--capacities",
        "8 5 3",
        "--start",
        "(8, 0, 0)",
        "--goal",
        "4,4,_",
    ];
    for flags in [&[][..], &spelled_out] {
        let run = task_1("").args(flags).assert().success().stderr_eq("");
        assert_eq!(run.get_output().stdout, include_bytes!("cases/task-1.txt"));
    }
}

#[test]
fn a_common_divisor_is_not_enough() {
    let said = stderr_of("--capacities 6,7 --tap --any 20", 1, "No solutions found\n");
    assert_eq!(said, "note: no jug can hold 20\n");
    // Every step leaves some jug full or empty.
    stderr_of(
        "--capacities 6,7 --tap --goal 1,1",
        1,
        "No solutions found\n",
    );
}

#[test]
fn the_fewest_pours_are_not_the_least_water() {
    let least_water = json_of("--capacities 4,3,1 --any 2");
    assert_eq!(least_water["cost"], 3);
    assert_eq!(
        least_water["path"],
        json!([[4, 0, 0], [3, 0, 1], [3, 1, 0], [2, 1, 1]])
    );
    let fewest_pours = json_of("--capacities 4,3,1 --any 2 --cost pours");
    assert_eq!(fewest_pours["cost"], 2);
    assert_eq!(
        fewest_pours["path"],
        json!([[4, 0, 0], [1, 3, 0], [1, 2, 1]])
    );
}

#[test]
fn each_kind_of_step_is_explained() {
    let run = task_1("--capacities 5,3 --tap --goal 2,0 --explain");
    run.assert().success().stdout_eq(
        "...\n\n\
        1. Fill the 5-litre jug with 5 litres from the tap: (5, 0)\n\
        2. Pour 3 litres from the 5-litre jug into the 3-litre jug: (2, 3)\n\
        3. Empty 3 litres out of the 3-litre jug: (2, 0)\n",
    );
    let twins = json_of("--capacities 1,1 --goal 0,1 --explain");
    assert_eq!(
        twins["steps"],
        json!(["Pour 1 litre from jug 1 into jug 2: (0, 1)"])
    );
}

#[test]
fn a_limit_is_not_taken_for_no_solution() {
    assert!(stderr_of("--state-limit 5", 3, "").contains("costs at least"));
    let stopped = json_of("--state-limit 5");
    assert_eq!(stopped["status"], "limit");
    assert!((1..=22).contains(&stopped["lower_bound"].as_u64().unwrap()));
    let parity = json_of("--capacities 4000000000,2 --tap --any 7 --state-limit 5");
    assert_eq!(parity["status"], "unsolvable");
}

#[test]
fn a_puzzle_that_is_known_to_be_unsolvable_is_not_searched_for_long() {
    let answer = json_of("--capacities 3,5,7,9,11,13,15,17 --tap --any 20");
    assert_eq!(answer["status"], "unsolvable");
    assert!(answer["visited"].as_u64().unwrap() <= 100_000);
}

#[test]
fn the_largest_jugs_do_not_overflow() {
    let flags = "--capacities 4294967295,4294967295 --tap --goal 4294967295,4294967295";
    assert_eq!(json_of(flags)["cost"], 2 * u64::from(u32::MAX));
}

#[test]
fn bad_puzzles_are_refused_with_the_cause() {
    let crowd = format!("--any 1 --capacities {}", "1,".repeat(17));
    for (flags, cause) in [
        ("--start 9,0,0", "jug 1 cannot start with 9"),
        (
            "--start 8,0",
            "the start needs one amount for each jug: 3, not 2",
        ),
        (
            "--goal 4,4",
            "the goal needs one amount for each jug: 3, not 2",
        ),
        ("--goal 4,,4", "`` is not a whole number"),
        ("--capacities 8,2.5 --any 1", "`2.5` is not a whole number"),
        ("--capacities 12,7,5", "--goal"),
        ("--goal 4,4,_ --any 4", "cannot be used with"),
        (&crowd, "1 to 16 jugs"),
    ] {
        let said = stderr_of(flags, 2, "");
        assert!(said.contains(cause), "{flags}: {said}");
    }
}

/// The cost of reaching each state, by relaxing every step until nothing changes. Water moves a
/// litre at a time, and index 3 is the tap and the drain.
fn costs(full: [u32; 3], start: [u32; 3], tap: bool, cost: StepCost) -> BTreeMap<[u32; 3], u64> {
    let places = 0..3 + usize::from(tap);
    let mut best = BTreeMap::from([(start, 0)]);
    loop {
        let before = best.clone();
        for ((&[a, b, c], &so_far), from, to) in iproduct!(&before, places.clone(), places.clone())
        {
            let (mut held, mut litres) = ([a, b, c, 50], 0);
            while from != to && held[from] > 0 && full.get(to) != Some(&held[to]) {
                (held[from], held[to], litres) = (held[from] - 1, held[to] + 1, litres + 1);
            }
            let total = so_far + if cost == StepCost::Pours { 1 } else { litres };
            let known = best.entry([held[0], held[1], held[2]]).or_insert(total);
            *known = total.min(*known);
        }
        if best == before {
            return best;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn costs_match_a_plain_solver(
        jugs in prop::array::uniform3((0..8_u32).prop_flat_map(|full| (Just(full), 0..=full))),
        wanted in prop::array::uniform3(prop::option::of(0..5_u32)),
        any in prop::option::of(0..9_u32),
        tap: bool,
        cost in prop::sample::select(&[StepCost::Litres, StepCost::Pours]),
    ) {
        let (full, start) = (jugs.map(|jug| jug.0), jugs.map(|jug| jug.1));
        let goal = any.map_or(Goal::Each(wanted.to_vec()), Goal::Any);
        let puzzle = Puzzle::new(full.to_vec(), start.to_vec(), goal).unwrap();
        let puzzle = puzzle.tap(tap).step_cost(cost);
        let mut ends = costs(full, start, tap, cost);
        ends.retain(|held, _| match any {
            Some(litres) => held.contains(&litres),
            None => (0..3).all(|jug| wanted[jug].unwrap_or(held[jug]) == held[jug]),
        });
        let found = puzzle.search().run().solution().map(|solution| solution.cost);
        prop_assert_eq!(found, ends.into_values().min());
        prop_assert!(puzzle.obstacle().is_none() || found.is_none());
    }
}

#[test]
fn other_algorithms_keep_the_format_and_the_count() {
    let key = include_str!("cases/task-1.txt");
    assert!(stderr_of("--algorithm ucs", 0, key).contains("ucs under aima"));
    assert_eq!(json_of("--convention cs188")["visited"], 15);
    for puzzle in [
        "",
        "--capacities 5,3 --tap --any 4",
        "--capacities 7,4 --tap --goal 2,_ --cost pours",
    ] {
        for algorithm in ["astar", "ida", "bnb", "rbfs"] {
            let answer = json_of(&format!("{puzzle} -a {algorithm}"));
            assert_eq!(
                answer["cost"],
                json_of(puzzle)["cost"],
                "{algorithm} on {puzzle}"
            );
        }
    }
    assert!(stderr_of("-a dls --depth 2", 1, "").contains("raise --depth"));
}
