//! Each cell of a notebook stands alone, as in Jupyter.

use serde_json::json;

use crate::support::{COINS, Desk, SKELETON, TEXTBOOK, edit};

fn notebook(cells: &[&str]) -> String {
    let cell = |source: &&str| {
        let outputs = source
            .contains("while True: pass")
            .then(|| json!([{"ename": "KeyboardInterrupt"}]));
        json!({"cell_type": "code", "source": source, "outputs": outputs})
    };
    json!({"nbformat": 4, "cells": Vec::from_iter(cells.iter().map(cell))}).to_string()
}

fn with_each_line(start: &str, code: &str) -> String {
    code.lines()
        .map(|line| format!("{start}{line}\n"))
        .collect()
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
fn a_scratch_cell_loses_only_itself() {
    let scratch = [
        "    x = 1\n    print(x)",
        "from __future__ import annotations",
        "ls -l data",
        "!pip install \\\n    one \\\n  two",
        "t=%timeit -o sum(range(9))",
        ">>> 1 + 1\n2",
        "await something()",
        "for i in range(3):\n    !echo it's {i}\n    len?",
        "def broken(:\n    pass",
        "text = '''never closed",
        "print((1,\n 2",
        "return 1",
        "len = [1, 2",
        "exit()",
        "input()",
        "while True: pass",
        "undefined\ndef max_coin_collection(coins, y): pass\n",
        "print 'old'\nmax_coin_collection = None",
    ];
    let desk = Desk::new();
    for (number, cell) in scratch.iter().enumerate() {
        desk.hand_in(
            &format!("case-{number}"),
            "numismatics.ipynb",
            notebook(&["x = 0", cell, COINS, cell]),
        );
    }
    let marks = desk.marks("numismatics class");
    for number in 0..scratch.len() {
        marks.expect(&format!("case-{number}"), "numismatics", 10.0, "", "");
    }
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
#[rustfmt::skip]
fn what_a_cell_defines_is_kept_and_what_it_loses_is_named() {
    let needs_one = edit(COINS, "y + 1)", "y + int(one))");
    let uses = |module: &str| edit(COINS, "y + 1)", &format!("y + int({module}.abs(1)))"));
    let cases: [(&[&str], f64, &str, &str); 11] = [
        (&[&with_each_line("  ", COINS)], 10.0, "", ""),
        (&[&with_each_line(">>> ", COINS)], 10.0, "", ""),
        (&["x = 1", "from __future__ import annotations", &format!("def f(x: Later): return 1\none = f(0)\n{needs_one}")], 10.0, "", ""),
        (&["import asyncio\none = await asyncio.sleep(0, 1)", &needs_one], 10.0, "", ""),
        (&["%time one = 1", &needs_one], 10.0, "", ""),
        (&["!pip install \\\n  numpy\none = (4\n%3)\npip install it", &needs_one], 10.0, "", ""),
        (&["import numpy as np, absent.pyplot as plt\nplt.plot()", &uses("np")], 10.0, "", ""),
        (&["import absent, numpy as np", &uses("np")], 10.0, "", ""),
        (&["def max_coin_collection(coins, y): pass", &format!("from absent import drive\ndrive.mount()\n{COINS}")], 10.0, "", ""),
        (&["import absent", &uses("absent")], 0.0, "missing-module", "absent"),
        (&["x = 1", "def max_coin_collection(coins, y):\n    return y y"], 0.0, "syntax-error", "line 8"),
    ];
    let desk = Desk::new();
    for (number, (cells, ..)) in cases.iter().enumerate() {
        desk.hand_in(&format!("case-{number}"), "numismatics.ipynb", notebook(cells));
    }
    desk.hand_in("imported", "helper.ipynb", notebook(&["ls -l data", "one = 1"]))
        .hand_in("imported", "numismatics.py", format!("from helper import one\n{needs_one}"));
    let marks = desk.marks("numismatics class");
    marks.expect("imported", "numismatics", 10.0, "", "");
    for (number, (_, score, kinds, says)) in cases.into_iter().enumerate() {
        marks.expect(&format!("case-{number}"), "numismatics", score, kinds, says);
    }
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
fn a_whole_program_may_be_a_notebook() {
    let desk = Desk::new();
    desk.hand_in(
        "a",
        "mp1.ipynb",
        notebook(&["%matplotlib inline", TEXTBOOK, "oops("]),
    )
    .hand_in("b", "mp1.ipynb", notebook(&["cat mp1input.txt", SKELETON]))
    .hand_in(
        "c",
        "mp1.ipynb",
        notebook(&[
            "oops(",
            "board = open('mp1input.txt').read()\npath = board.solve()\nprint(path)",
        ]),
    );
    let marks = desk.marks("mp1 class");
    marks.expect("a", "mp1", 10.0, "count-convention", "");
    marks.expect("b", "mp1", 10.0, "skeleton-path count-convention", "");
    marks.expect(
        "c",
        "mp1",
        0.0,
        "no-solution",
        "a cell raises AttributeError",
    );
}
