//! Coin maps as people write them.

use proptest::prelude::*;
use serde_json::json;
use snapbox::cmd::Command;

use crate::{assert_refused, json_of, numismatics};

fn given(file: impl Into<Vec<u8>>) -> Command {
    numismatics("- --start 0").stdin(file.into())
}

#[test]
fn every_form_gives_the_same_world() {
    for text in [
        "[3, -1, 40]",
        "# world 7\nstarting_y = 0\ncoin_map: list[int] = [\n  3,  # first\n  -1,\n\n  4_0,\n]\n",
        "coin_map = (3, -1, 40);\nstarting_y = 0",
        "import numpy as np\ncoin_map = np.array([3., -1., 40.], dtype=float)",
        "[np.int64(3), np.int64(-1), np.int64(40)]",
        "[ 3 -1\n 40]",
        "{\n\"start\": 0,\n\"coin_map\": [\"3\", \"-1\", \"40\"]\n}",
        "```python\n[3, -1, 40]\n```",
        "3 -1 40",
        "coins: 3,-1,40\nstart: 0",
        "Start 0\nSeed: 7\ncoin_map = 3 -1 40  start=0\nColumns: 3",
        "start: 0\n3 coins\n3\n-1\n40\nstart: 0",
        "March 3, 2024\nShip: none yet\nMax height: 50\n3\n-1\n40",
        "World: 2\nn = 3\n3\n-1\n40",
        "x,y,note\n0,3,a=1\n1,-1\n2,40\nstart: 0",
        "My coin heights\n\n+3\t−1\t40.0 // a remark",
        "World (3)\n,,,\n3,-1,40,,\n,,,",
        "sep=;\n3,0;-1,0;40,0",
        "Coins: 3, -1, 40",
        "\"height\",\"3\",\"-1\",\"40\"",
        "x,0,1,2\ny,3,-1,40",
        "first,second,third\n3,-1,40",
        "\u{feff}3\r\n-1\r\n\r\n40\r\n",
        "World 3\n2024-01-31\nheight [m]\n------\n3,\n-1,\n40",
        "6.01 Numismatics\n3\n-1\n40",
        "3.000000e+00\n-1.000000e+00\n4.000000e+01",
        "Level 2,,\n,,\nx,y,note\n0,3,\"a, #1\"\n1,-1\n,,\n2,40,last",
        "Coin height;Column\n3,00;1\n-1,00;2\n40,00;3",
        "x y\n0 3\n1 -1\n2 40",
        ",coin_map\n0,3\n1,-1\n2,40",
        "\"\",\"x\"\n\"1\",3\n\"2\",-1\n\"3\",40",
        "Spalte\tHöhe\n0\t3\n1\t-1\n2\t40",
        "name,value\na,3\nb,-1\nc,40",
        "| x | y |\n|---|---|\n| 0 | 3 |\n| 1 | -1 |\n| 2 | 40 |",
    ] {
        assert_eq!(
            json_of(given(text))["coin_map"],
            json!([3, -1, 40]),
            "{text}"
        );
    }
    let utf16 = "\u{feff}x,y\r\n0,7\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(
        json_of(given(Vec::from_iter(utf16)))["coin_map"],
        json!([7])
    );
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_line_and_cause() {
    for (text, cause) in [
        ("", "standard input:1: there are no coin heights"),
        ("x,y\n", ":1: there are no coin heights"),
        ("1 2 x 4", ":1: coin_map[2]: `x` is not a whole number"),
        ("x 2 3 4", "`x` is not a whole number"),
        ("1\n2.5\n3", ":2: coin_map[1]: `2.5` is not a whole number"),
        ("3O\n4", "`3O` is not"),
        ("height\nabout 3\n4", ":2: expected one height"),
        ("height\n#N/A\n4", ":2: coin_map[0]: `#N/A`"),
        ("1\n2\nTotal 3", ":3: expected one height"),
        ("1,,3", "a height is missing"),
        (",2,3", "a height is missing"),
        ("1\n1.000", "decimal point or be in thousands"),
        ("1\n1.23457E+11", "is rounded"),
        ("[9223372036854775808]", "is too large"),
        ("1 2 3\n4 5 6", ":1: expected one height on each line"),
        (
            "Coin heights\n1 2\n3 4",
            ":2: expected one height on each line",
        ),
        (
            "Coins: 1 2 3\n4 5 6",
            ":1: expected one height on each line",
        ),
        ("a,b,c\n1,2,3\n4,5,6", ":1: cannot tell which cells"),
        ("x\n0\n1\n2", ":1: this column only counts the rows"),
        ("x,y\n0,5\n2,6", ":3: expected row 1"),
        ("x,y\n0,5\n1,", ":3: coin_map[1]: a height is missing"),
        ("x,y\n0,5\n1,6,7", ":3: this row has more cells"),
        ("\n[1, 2,\n3", ":2: this list has no closing `]`"),
        ("[1, 2]\n[3]", ":2: only one list"),
        ("[1, 2] * 3", ":1: only one list"),
        ("coin_map = sorted([3, 1])", ":1: code is never run"),
        ("coin_map = [3, 1]\ncoin_map.reverse()", ":2: only one list"),
        ("[[0, 1], [1, 2]]", "a list of lists"),
        ("[1 2 ... 8 9]", "left out"),
        ("coin_map = 3 1\nstart = 7", ":2: the start here is 7"),
        (
            "{\"coin_map\": [3], \"start\": 7}",
            ":1: the start here is 7",
        ),
        ("Start 7\n3\n1", ":1: the start here is 7"),
        ("[3]\nstart: top", ":2: the start `top` is not"),
        ("x,y,start\n0,3,7\n1,1,", ":2: the start here is 7"),
        ("start: 0", "there are no coin heights"),
        ("coin_map = 3,\n 1, 4", ":1: expected one height"),
        ("Coins on map one: 3 1 4\n1 5 9", ":1: expected one height"),
        (
            "3 1 and then a long remark\n1 5 9",
            ":1: expected one height",
        ),
        ("3 first\n1\n4", ":1: this could be the first height"),
        ("about 3\n1\n4", ":1: this could be the first height"),
        ("ประมาณ 3\n1\n4", ":1: this could be the first height"),
        ("The ship starts at 5.\n3 1 4", ":1: the start here is 5"),
        ("coins: 3\n1\n4", ":1: expected one height"),
        ("y\n3\n\"\"\n4", ":3: coin_map[1]: a height is missing"),
        ("\"\"\n3\n4", ":1: coin_map[0]: a height is missing"),
        ("y\nthree\n4", ":2: coin_map[0]: `three`"),
        ("3\n#SPILL!\n4", ":2: coin_map[1]: `#SPILL!`"),
        ("name,value\na,G\nb,1\nc,4", ":2: this could be a row"),
        ("x,0,1,2\ny,3,1", ":1: this line counts the columns"),
        ("coins: 1 2 y: 3 4", ":1: there are two lists"),
    ] {
        assert_refused(given(text), cause);
    }
}

#[test]
fn our_own_json_is_a_world() {
    let printed = json_of(numismatics("--start 0"));
    for text in [printed.to_string(), format!("{printed:#}")] {
        assert_eq!(json_of(given(text)), printed);
    }
}

#[test]
fn a_good_file_gets_no_note() {
    for text in [
        "ด่าน 2\n\n3\n1\n4",
        "Week 2\n3\n1\n4",
        "y\n3\n1\n\n4",
        "World 2\n3\n\n1\n\n4",
    ] {
        given(text).assert().success().stderr_eq("");
    }
}

/// Pieces of real files, which reach further into the reader than random bytes do.
const FRAGMENTS: &str = "(x|y|height|coin|np\\.|[0-9]{1,2}|[-−é\"'#/=:;,.e|() \t\n\n\\[\\]]){0,30}";

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_bytes_are_read_or_refused_by_line(
        bytes in prop_oneof![1 => any::<Vec<u8>>(), 3 => FRAGMENTS.prop_map(String::into_bytes)],
    ) {
        let output = given(bytes).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(2) && said.contains("error: standard input:");
        prop_assert!(output.status.success() || is_refused, "{said}");
    }
}
