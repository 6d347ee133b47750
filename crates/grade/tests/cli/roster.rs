//! `--roster`, and the same file written back by `--lms`.

use std::fs;

use crate::reports::team;
use crate::support::*;

/// Students A and B have 5 of 10 as a team, and C has handed in nothing.
fn desk() -> Desk {
    let desk = Desk::new();
    let members = [("Student A", "1001"), ("Student B", "1002")];
    desk.hand_in("red", MEMBERS_FILE, team(&members))
        .hand_in("red", JUGS_FILE, JUGS);
    desk
}

/// Standard error of a run that succeeds.
#[track_caller]
fn messages(desk: &Desk, flags: &str) -> String {
    let output = (desk
        .command(&format!("css324 class --roster roster.csv {flags}"))
        .output())
    .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn everybody_has_a_row_and_no_note_tells_of_another() {
    let desk = desk();
    let roster = "id,name\n1001,Student A\n1002,Student B\n1003,Student C\n\
                  7704,Student D\n1005,Student E\n1006,Student F\n";
    desk.hand_in(
        "blue",
        MEMBERS_FILE,
        team(&[("Dee", "7740"), ("Student B", "1002")]),
    )
    .hand_in(
        "green",
        MEMBERS_FILE,
        team(&[("Course Instructor", "6400000000")]),
    )
    .hand_in("green", H3_FILE, H3)
    .write("roster.csv", roster)
    .write("mine.csv", "1005,total,8,Handed in on paper");
    let said = messages(
        &desk,
        "--overrides mine.csv --csv marks.csv --feedback notes --lms lms.csv",
    );

    let csv = desk.read("marks.csv");
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_records();
    let rows = rows.map(|row| {
        Vec::from_iter([0, 1, 5].map(|at| row.as_ref().unwrap()[at].to_owned())).join(" ")
    });
    assert_eq!(
        Vec::from_iter(rows),
        [
            "blue 1002 0",
            "blue 7740 0",
            "green  5",
            "red 1001 5",
            "red 1002 5",
            "1003 1003 0",
            "7704 7704 0",
            "1005 1005 8",
            "1006 1006 0"
        ]
    );
    assert!(csv.contains("the ID 7740 is not on the roster; the nearest is 7704 (Student D)"));
    assert!(csv.contains("nothing was handed in | for review: their work may be blue"));
    assert!(csv.contains("for review: 1002 has more than one mark"));

    let note = desk.read("notes/blue.md");
    assert!(
        note.contains("the ID 7740 is not on the roster\n"),
        "{note}"
    );
    assert!(
        ["7704", "Student D", " red"]
            .iter()
            .all(|it| !note.contains(it)),
        "{note}"
    );
    assert!(!desk.read("notes/green.md").contains("100"));
    assert!(desk.read("notes/1005.md").contains("Handed in on paper"));

    assert_eq!(
        desk.read("lms.csv"),
        "id,name,CSS324 homework 1\n1001,Student A,\n1002,Student B,\n1003,Student C,\n\
         7704,Student D,\n1005,Student E,8\n1006,Student F,\n"
    );
    for words in [
        "2 submissions: blue, green",
        "3 to review",
        "2 with nothing",
    ] {
        assert!(said.contains(words), "{said}");
    }
}

/// Checks what `--lms` makes of an export, where `<old|new>` stands for before and after.
#[track_caller]
fn imports(desk: &Desk, export: &str, encode: fn(&str) -> Vec<u8>, flags: &str) -> String {
    let [before, after] = [0, 1].map(|side| {
        let parts = export.split(['<', '>']).enumerate();
        encode(&String::from_iter(parts.map(|(at, part)| match at % 2 {
            0 => part,
            _ => part.split('|').nth(side).unwrap(),
        })))
    });
    desk.write("roster.csv", before);
    let said = messages(desk, &format!("--lms lms.csv {flags}"));
    let written = fs::read(desk.path("lms.csv")).unwrap();
    let shown = String::from_utf8_lossy(&written);
    assert!(written == after, "{flags}\n{shown}\n{said}");
    fs::remove_file(desk.path("lms.csv")).unwrap();
    said
}

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_cell_gets_a_number_only_when_the_mark_is_settled() {
    let desk = desk();
    desk.hand_in("1003", "report.pdf", "%PDF-")
        .hand_in("1004", JUGS_FILE, "import no_such_module")
        .hand_in("1007", H3_FILE, H3)
        .hand_in("1011", "work.tar.gz", b"\x1f\x8b")
        .write("mine.csv", "1009,total,,Has an extension\n1010,total,0");
    let export = |marked: &str, absent: &str| {
        format!(
            "Student,ID,SIS User ID,Section,HW 1 (71),Quiz (72)\nPoints Possible,,,,10,5\n\
             Student A,11,1001,S1,<|5>,\nStudent B,12,1002,S1,<9|{marked}>,\n\
             C,13,1003,S1,8,\nD,14,1004,S1,,\nE,15,1005,S2,<|{absent}>,\nF,16,1006,S2,7,\n\
             G,17,1007,S1,N/A,\nH,18,1008,S1,EX,\nI,19,1009,S1,<|{absent}>,\nJ,20,1010,S1,<|0>,\n\
             K,21,1011,S1,10,\n"
        )
    };
    let flags = "--overrides mine.csv --lms-column hw1";
    let said = imports(&desk, &export("9", ""), utf8, flags);
    for count in [
        "2 cells",
        "1 to review",
        "2 with nothing",
        "4 with a mark",
        "2 with a word",
    ] {
        assert!(said.contains(count), "{said}");
    }
    let flags = format!("{flags} --absent-zero --replace-marks");
    imports(&desk, &export("5", "0"), utf8, &flags);

    desk.hand_in("whose", JUGS_FILE, JUGS);
    let said = imports(&desk, &export("5", ""), utf8, &flags);
    assert!(said.contains("no absent student gets 0"), "{said}");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn each_sites_export_comes_back_with_only_the_marks_changed() {
    let canvas = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Homework 10 (70),HW 1 (71),Current Score\n\
                  ,,,,,,Manual Posting,\n    Points Possible,,,,,10.00,25.00,(read only)\n\
                  \"A, Student\",11,1001,a,S1,9.00,<|12.5>,90.00\n\
                  \"B, Student\",12,1002,b,S1,=1+1,<|12.5>,\n\
                  \"C, Student\",13,1003,c,S1,,N/A,\n\
                  \"Student, Test\",99,,0a1b,S1,,,\n";
    let new_column = "Student;ID;SIS User ID;Section;Quiz (70)<|;CSS324 homework 1>\n\
                      Points Possible;;;;4,00<|;10>\nA, Student;11;1001;S1;<|;5>\nB, Student;12;1002;S1;<|;5>\n";
    let named = "Student,ID,SIS User ID,Section,Jugs (70)\nPoints Possible,,,,10\n\
                 Student A,11,1001,S1,<2|5>\nStudent B,12,1002,S1,EX\nC,13,1003,S1,7\n";
    let worksheet = "ID,Vollständiger Name,ID-Nummer,Bewertung,Bestwertung,Feedback\n\
                     Teilnehmer/in7,Student A,1001,<|\"7,5\">,\"15,00\",\"two\nlines\"\n\
                     Teilnehmer/in8,Student B,1002,3,\"15,00\",\n";
    let moodle = "First name,Last name,ID number,Assignment: Jugs (Real),Course total (Real)\n\
                  Student,A,1001,<-|50>,-\nStudent,B,1002,85,85\n";
    let blackboard = "\u{feff}\"Last Name\"\t\"Username\"\t\"Student ID\"\t\
                      \"Total [Total Pts: up to 100 Score] |1\"\t\"Jugs [Total Pts: 100 Score] |2\"\n\
                      \"Student É\"\t\"a\"\t\"1001\"\t\"\"\t\"<Needs Grading|50>\"\n\
                      \"Student B\"\t\"b\"\t\"1002\"\t\"\"\t\"<|50>\"\n";
    let utf8: fn(&str) -> Vec<u8> = utf8;
    let utf16: fn(&str) -> Vec<u8> =
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: fn(&str) -> Vec<u8> = |text| text.chars().map(|c| c as u8).collect();
    let thai: fn(&str) -> Vec<u8> = |text| encoding_rs::WINDOWS_874.encode(text).0.into();
    let google = "Last Name,First Name,Email Address,Homework 1\nDate,,,9/12/2026\nPoints,,,20\n\
                  A,Student,1001@example.org,<|10>\nB,Student,1002@example.org,<|10>\n";
    let own =
        "รหัสนักศึกษา,ชื่อ-นามสกุล<|,CSS324 homework 1>\n1001,นักศึกษา หนึ่ง<|,5>\n1002,นักศึกษา สอง<|,5>\n";
    let unheaded = "Mine,Theirs<|,CSS324 homework 1>\n1002,1001<|,5>\n1003,1002<|,5>\n";
    let desk = desk();
    for (export, encode, flag, says) in [
        (canvas, utf8, "", "scaled from 10 to its 25 points"),
        (new_column, utf8, "", "one of these instead: Quiz (70)"),
        (named, utf8, "--lms-column jugs --replace-marks", "1 cell"),
        (google, utf8, "", "to its 20 points"),
        (own, thai, "", "2 cells"),
        (unheaded, utf8, "--id-column B", "2 cells"),
        (worksheet, latin1, "", "of `Bewertung`"),
        (
            moodle,
            utf8,
            "--out-of 100 --lms-column jugs",
            "to its 100 points",
        ),
        (blackboard, utf16, "", "scaled from 10 to its 100 points"),
    ] {
        let said = imports(&desk, export, encode, flag);
        assert!(said.contains(says), "{said}");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_download_fills_only_its_own_students_cells() {
    let canvas = "Student,ID,SIS User ID,Section,Homework 1 (71)\n    Points Possible,,,,10\n\
                  Student A,101,1001,S1,<|10>\nStudent B,1,1002,S1,\nStudent C,103,1003,S1,<|10>\n";
    let moodle = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,\
                  Last modified (submission),Last modified (grade)\n\
                  Participant 501,Student A,Submitted,<|80>,100.00,Yes,\
                  \"Tuesday, 6 January 2026, 1:00 PM\",-\n\
                  Participant 502,Student B,No submission,,100.00,Yes,-,-\n";
    let late = "--deadline 2026-01-05T12:00+07:00 --rubric late.toml";
    let teams = ["team1_101_900#_", "team_1_103_901#_"];
    let blind = ["Participant_501_assignsubmission_file/"];
    for (starts, export, flags) in [
        (&teams[..], canvas, "--absent-zero"),
        (&blind, moodle, late),
    ] {
        let desk = Desk::new();
        for start in starts {
            for (upload, file, text) in [("1", "water3.py", JUGS), ("2", "eight_puzzle.py", H3)] {
                desk.write(&format!("class/{}{file}", start.replace('#', upload)), text);
            }
        }
        desk.write("late.toml", "[late]\nper-day = 10");
        imports(&desk, export, utf8, flags);
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_canvas_name_with_two_readings_is_flagged_for_both() {
    let desk = Desk::new();
    desk.write("class/team_101_103_9001_water3.py", JUGS);
    desk.write("class/studentb_102_9002_6400000001_water3.py", JUGS);
    let canvas = "Student,ID,SIS User ID,Section\nStudent A,101,1001,S1\n\
                  Student B,102,1002,S1\nStudent C,103,1003,S1\n";
    desk.write("roster.csv", canvas);
    let mut marks = desk.command("css324 class --roster roster.csv --json");
    let marks = String::from_utf8(marks.output().unwrap().stdout).unwrap();
    assert!(marks.contains("may be a group's, from 1003"), "{marks}");
    assert!(!marks.contains("may be a group's, from 1002"));
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn an_override_with_a_slip_keeps_the_automatic_mark_out() {
    let desk = desk();
    for row in ["rde,total,9", "red,tsak1,4"] {
        desk.write("mine.csv", row);
        let export = "id,name<|,CSS324 homework 1>\n1001,Student A<|,>\n1002,Student B<|,>\n";
        let said = imports(&desk, export, utf8, "--overrides mine.csv");
        assert!(said.contains("2 to review"), "{said}");
        let marks = desk
            .command("css324 class --overrides mine.csv --json")
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&marks.stdout).contains("may be meant for this"));
    }
}

#[test]
fn an_unknown_maximum_is_asked_for() {
    let desk = desk();
    for roster in [
        "First name,ID number,Assignment: Jugs (Real),Course total (Real)\nA,1001,-,-",
        "First name,ID number,Assignment: Jugs (Real),Course total (Real)\nA,1001,85,85",
        "ID,CSS324 homework 1 (100)\n1001,\n1002,85",
        "ID,Grade\n1001,",
        "Student,ID,SIS User ID,Section,CSS324 homework 1 (100)\nA,11,1001,S1,85",
    ] {
        desk.write("roster.csv", roster);
        let message = desk.refusal("css324 class --python none --roster roster.csv --lms lms.csv");
        assert!(message.contains("--out-of N"), "{roster}: {message}");
    }
}

#[test]
fn a_column_in_doubt_is_asked_about_before_the_marking() {
    let desk = desk();
    for (headings, marks, cause) in [
        (
            "Homework 1 (70),Essay (71)",
            "9,",
            "has marks, which may be for other work",
        ),
        (
            "Homework 1 (70),HW1 (71)",
            ",",
            "several columns may be meant",
        ),
    ] {
        let roster = format!("Student,ID,SIS User ID,Section,{headings}\nA,11,1001,S1,{marks}");
        desk.write("roster.csv", roster);
        let message = desk.refusal("css324 class --python none --roster roster.csv --lms lms.csv");
        assert!(
            message.contains(cause) && message.contains("--lms-column"),
            "{message}"
        );
    }
}
