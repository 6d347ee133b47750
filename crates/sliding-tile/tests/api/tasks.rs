//! Files as they circulate: numbered, in tables, counted, in hexadecimal, and with their goals.

use itertools::Itertools;
use sliding_tile::{Goal, read_tasks};

/// Each task as its tiles and any goal but the usual one, and each fault as `!` and its line.
fn outline(text: &str) -> String {
    let outline = |task: sliding_tile::Task| {
        let short = |text: String| text.replace(" / ", "/");
        Ok(match task.towards(None)? {
            Goal::BlankLast => short(task.board.to_string()),
            goal => short(format!("{} > {goal}", task.board)),
        })
    };
    let tasks = read_tasks([text]).map(|task| task.and_then(outline));
    (tasks.map(|task| task.unwrap_or_else(|error| format!("!{}", error.line())))).join(", ")
}

#[track_caller]
fn assert_all(expected: &str, texts: &[&str]) {
    let wrong = texts.iter().map(|text| (text, outline(text)));
    let wrong = wrong.filter(|(_, found)| found != expected).collect_vec();
    assert!(wrong.is_empty(), "not {expected}: {wrong:#?}");
}

#[test]
fn a_name_a_number_or_a_remark_may_stand_beside_a_board() {
    assert_all(
        "1 2 0/3 4 5/6 7 8",
        &[
            "120345678 easy one",
            "easy 120345678",
            "120345678: easy",
            "two moves: 120345678",
            "120345678 - easy",
            "120345678,2",
            "1 2 0 3 4 5 6 7 8 (2 moves)",
            "1 & 1 2 0 3 4 5 6 7 8 & 2 \\\\",
            "Board: 120345678\nDifficulty: 3\nSolution: LL",
            "Board #1: 120345678",
            "Board 1203\n120345678",
            "1 2 0 / 3 4 5 / 6 7 8  depth=2",
            "1 2 0 <- the blank\n3 4 5\n6 7 8 (depth: 2)",
            "Input: board = [[1,2,0],[3,4,5],[6,7,8]]\nOutput: 2",
            "[np.int64(1), np.int64(2), np.int64(0), 3, 4, 5, 6, 7, 8]",
            "1. 1 2 0 / 3 4 5 / 6 7 8",
            "7) 120345678",
            "55 1 2 0 3 4 5 6 7 8",
            "1 1 2 0 3 4 5 6 7 8 2 2 276,361,933",
            "no board moves nodes\n1 1,2,0,3,4,5,6,7,8 2 1234567890",
            "no board moves nodes\n1 120345678 2 1023",
            "id,board,moves\n1,\"1 2 0 3 4 5 6 7 8\",2",
            "id\tboard\ttime\n1\t1 2 0 3 4 5 6 7 8\t0.25",
            "| no | board |\n|---|---|\n| 1 | 1 2 0 / 3 4 5 / 6 7 8 |",
            "a,b,c,d,e,f,g,h,i,moves\n1,2,0,3,4,5,6,7,8,2",
            "1\n1 2 0\n3 4 5\n6 7 8",
            "3\n1\n2\n0\n3\n4\n5\n6\n7\n8",
            "CS 324, homework 1, 12 March 2024\nStudent ID: 64270318\nECE448\n120345678",
            "Test case 10\n1 2 0\n3 4 5\n6 7 8\nNodes expanded: 1234567",
            "2024-01-05T10:30:00\nc1 c2 c3\n1 2 0\n3 4 5\n6 7 8\n3x3 board",
            "สัปดาห์ที่ 2\nโหนด: 181437\n1 2 0\nЗадача про пятнашки\n3 4 5\n6 7 8",
            "start: list[int] = [1, 2, 0, 3, 4, 5, 6, 7, 8]\nprint(start)",
            r#"{"board":"1 2 0 / 3 4 5 / 6 7 8","goal":"blank-last","length":2,"seed":123456780}"#,
        ],
    );
}

#[test]
fn boards_may_be_numbered_or_counted() {
    assert_all(
        "1 2 3/4 5 6/7 0 8, 2 3 0/4 5 6/7 8 1",
        &[
            " 1  1 2 3 4 5 6 7 0 8\n 2  2 3 0 4 5 6 7 8 1",
            "8 1 2 3 4 5 6 7 0 8\n9 2 3 0 4 5 6 7 8 1",
            "0,1,2,3,4,5,6,7,0,8\n1,2,3,0,4,5,6,7,8,1",
            "2\n1 2 3\n4 5 6\n7 0 8\n2 3 0\n4 5 6\n7 8 1",
            "2\n3\n1 2 3\n4 5 6\n7 0 8\n3\n2 3 0\n4 5 6\n7 8 1",
            "2\n\n123456708\n230456781",
            "1\n1 2 3\n4 5 6\n7 0 8\n2\n2 3 0\n4 5 6\n7 8 1",
        ],
    );
    let many = |count| format!("{count}\n") + &"1 2/3 0\n".repeat(2000);
    assert!(!outline(&many(2000)).contains('!'));
    assert!(outline(&many(2001)).ends_with("3 0, !1"));
}

#[test]
fn tiles_may_be_hexadecimal() {
    assert_all(
        "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12",
        &[
            "123456789A0BDEFC",
            "0x123456789a0bdefc",
            "1234 5678 9A0B DEFC",
            "1234\n5678\n9A0B\nDEFC",
            "1 2 3 4\n5 6 7 8\n9 A 0 B\nD E F C",
            "A,B,C,D\n1,2,3,4\n5,6,7,8\n9,A,_,B\nD,E,F,C",
            "1 123456789A0BDEFC 2",
        ],
    );
}

#[test]
fn a_start_may_come_with_its_goal() {
    assert_all(
        "1 4 2/3 7 5/6 0 8 > 0 1 2/3 4 5/6 7 8",
        &[
            "Start:\n1 4 2\n3 7 5\n6 0 8\nGoal:\n0 1 2\n3 4 5\n6 7 8",
            "1 4 2\n3 7 5\n6 0 8\n\nGOAL STATE\n3\n0 1 2\n3 4 5\n6 7 8",
            "goal = [0, 1, 2, 3, 4, 5, 6, 7, 8]\nstart = [1, 4, 2, 3, 7, 5, 6, 0, 8]",
            "Initial state: 142375608\nFinal state: 012345678",
            "Start: 142375608  Goal: 012345678",
            "initialState = 142375608\ngoalState = 012345678",
            "142375608\nFinal state:\n012345678",
            "# start\n1 4 2\n3 7 5\n6 0 8\n# goal\n0 1 2\n3 4 5\n6 7 8",
            "From: 142375608\nTo: 012345678",
            "start 142375608\ngoal 012345678",
            "142375608 -> 012345678",
            "id,goal,start\n1,012345678,142375608",
            "{\"goal\": [[0,1,2],[3,4,5],[6,7,8]], \"start\": [[1,4,2],[3,7,5],[6,0,8]]}",
            "{\n\"start\": [\n[1,4,2],\n[3,7,5],\n[6,0,8]\n],\n\"goal\": \"012345678\"\n}",
            "3 3\nstarting positions for each tile:\n7\n0\n2\n3\n1\n5\n6\n4\n8\n\
             goal positions:\n0\n1\n2\n3\n4\n5\n6\n7\n8",
        ],
    );
    assert_all(
        "1 2/0 3 > spiral, 1 2/3 0 > spiral",
        &[
            "Goal: snail\n1 2/0 3\n1 2/3 0",
            "1 2/0 3\nGoal: spiral\n1 2/3 0\nGoal:\nspiral",
        ],
    );
    assert_all(
        "1 4 2/3 7 5/6 0 8 > blank-first, 1 2 3/4 5 6/7 0 8",
        &[
            "{\"goal\":\"blank-first\",\"board\":\"142375608\"}\n123456708",
            "board,goal\n142375608,blank-first\n123456708,blank-last",
        ],
    );
}

#[test]
fn what_could_be_data_is_refused_at_its_line() {
    let (a, c) = ("1 2 3/4 0 6/7 5 8", "1 2 3/4 5 0/7 8 6");
    for bad in [
        "b: 12340675",
        "b: ?",
        "hard: ?",
        "hard: 12200",
        "b: #REF!",
        "12340675 easy",
        "2 12340675O",
    ] {
        let text = format!("a: 123406758\n{bad}\nc: 123450786");
        assert_all(&format!("{a}, !2, {c}"), &[&text]);
    }
    assert_all(
        "!3",
        &[
            "1 0 2\n3 4 5\nG 7 B",
            "1 0 2\n3 4 5\nsix 7 eight",
            "1 0\n2 3\nfour 5",
            "1 0 2\n3 4 5\n? ? ?",
            "1 0 2\n3 4 5\nG7B",
            "Start:\n142375608\nGoal:",
            "start = np.array([[1, 2, 0],\n[3, 4, 5],\n[6, 7, 8]]).T",
            "start = [1, 2, 0, 3, 4, 5, 6, 7, 8]\n\nrandom.shuffle(start)",
            "123\n450\nG78",
            "1\n2\nG\n0\n3\n5\n6\n7\n8",
            "Start:\n142375608\nGoal: blank-frist",
            "Start: 142375608\nZiel:\n012345678",
            "start,goal\n\n142375608,01234567",
        ],
    );
    assert_all(
        "!1",
        &[
            "1 0/2 3/G 5",
            "1 2 3 0 G 5 6 7 8",
            "1 2 3 4 5 6 7 8 0 9",
            "9 1 2 3 4 5 6 7 8 0",
            "3 1 2 4 7 5 0 6 8 3",
            "1 2024 3 4 5 6 7 8 0",
            "123456708 12345678",
            "a: 123456708 b: 123456780",
            "Goal: 012345678",
            "Goal: the gap on top\n120345678",
            "start = reversed([1, 2, 0, 3, 4, 5, 6, 7, 8])",
            "start = [1, 2, 0, 3, 4, 5, 6, 7, 8][::-1]",
            "5\n1 2 3\n4 5 6\n7 0 8",
        ],
    );
    assert_all(
        &format!("{a}, {c}, !3"),
        &["123406758\n123450786\nGoal: 012345678"],
    );
    assert_all(
        &format!("{a}, !2"),
        &[
            "เริ่ม: 123406758\nเป้าหมาย: 012345678",
            "123406758\nGaol: 012345678",
        ],
    );
    assert_all(&format!("{a}, {c}, !1"), &["7\n123406758\n123450786"]);
}

#[test]
fn a_board_on_one_line_is_given_at_a_pause() {
    for board in [
        "123456708\n",
        "1 2 3 4 5 6 7 0 8\n",
        "1 2/0 3\n",
        "123456700\n",
    ] {
        let pieces = [board, ""]
            .into_iter()
            .chain(std::iter::from_fn(|| panic!("{board} waits")));
        assert_eq!(
            read_tasks(pieces).next().unwrap().is_ok(),
            !board.contains("00")
        );
    }
    // A pause ends neither a block nor a start that is labelled as one.
    for text in ["0 1 2 3\n4 5 6 7\n", "Start: 142375608\nGoal: 012345678\n"] {
        let pieces = text.split_inclusive('\n').flat_map(|line| [line, ""]);
        assert_eq!(
            read_tasks(pieces).collect_vec(),
            read_tasks([text]).collect_vec()
        );
    }
}
