//! "Write the four searches", with solutions right and wrong.

use super::support::{Variant, case, desk_with, expect, hand_in, keep_tasks};
use crate::support::edit;

const KEY: &str = "searches/key/search.py";
const PARENTS: &str = "styles/search_parents.py";
const NODES: &str = "styles/search_nodes.py";

/// Marks the variants by one task of the four, and gives their scores.
#[track_caller]
fn mark(algorithm: &str, variants: &[Variant]) -> Vec<f64> {
    let desk = desk_with("searches");
    keep_tasks(&desk, &[algorithm]);
    hand_in(&desk, "search.py", variants);
    expect(&desk.marks("custom hw class"), algorithm, variants)
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn every_right_style_gets_full_marks() {
    let desk = desk_with("searches");
    for style in [KEY, PARENTS, NODES] {
        desk.hand_in(&style.replace('/', "-"), "search.py", case(style));
    }
    let marks = desk.marks("custom hw class --seed 7");
    let submissions = marks.0["submissions"].as_array().unwrap();
    assert_eq!(submissions.len(), 3);
    for submission in submissions {
        assert_eq!(submission["total"], 40.0, "{submission:#}");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn adding_up_a_path_again_is_no_expansion() {
    let total =
        "sum(min(c for to, c in successors(a) if to == b) for a, b in zip(way, [*way[1:], child]))";
    let adds_up = edit(&case(KEY), "spent + cost", total);
    mark("ucs", &[(adds_up, "", "")]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn mistakes_in_a_star_are_named() {
    let (key, parents) = (|old, new| edit(&case(KEY), old, new), |old, new| edit(&case(PARENTS), old, new));
    let early = parents("waiting.add(child)", "waiting.add(child)\n                if is_goal(child): return trace(came_from, child)");
    let scores = mark("astar", &[
        (early.clone(), "goal-tested-early", "gives [1, 3], which costs 5, where [1, 2, 3] costs 4"),
        (edit(&case(NODES), "True)", "False)"), "cheaper-path-ignored", "1→3 (cost 5), 1→2 (cost 1), 2→3 (cost 3), with"),
        (edit(&early, " or g[best] + cost < g[child]", ""), "goal-tested-early cheaper-path-ignored", ""),
        (key("closed.add(path[-1])", "pass"), "no-closed-set", "until it is stopped: 1, 2, 1, 2"),
        (parents(" + h(s)", ""), "h-left-out", "h(2) = 5, h(3) = 0, it expands 2"),
        (key("f = g +", "f = _f +"), "h-added-up", "h(2) = 3"),
        (key("h(child)", "h(path[-1])"), "h-of-parent", ""),
        (key("g + cost + h(child)", "h(child)"), "g-left-out", "greedy"),
        (key("g + cost", "g + 1"), "costs-ignored", ""),
        (key("g + cost", "cost"), "g-not-added-up", "gives [1, 2, 3], which costs 4"),
        (edit(&case(NODES), "random.random(), ", ""), "ties-crash", "'Node' and 'Node'"),
        (key("h(child)", "3 * h(child)"), "path-not-best", ""),
    ]);
    assert_eq!(scores[..11], [7.0, 7.0, 4.0, 6.0, 5.0, 7.0, 7.0, 5.0, 5.0, 6.0, 7.0]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_slip_in_one_place_costs_little() {
    let (key, parents) = (|old, new| edit(&case(KEY), old, new), |old, new| edit(&case(PARENTS), old, new));
    let scores = mark("bfs", &[
        (parents("path[::-1]", "path"), "path-reversed", "gives [3, 2, 1], in place of [1, 2, 3]"),
        (parents("path[::-1]", "path[::-1][1:]"), "path-without-start", "gives [2, 3]"),
        (parents("path[::-1]", "path[::-1][:-1]"), "path-without-goal", "gives [1, 2]"),
        (key("return route", "return route, len(route)"), "path-with-extras", ""),
        (key("return None", "return False"), "no-path-not-none", "gives False"),
        // It would wait for ever on an empty queue.
        (edit(&case(NODES), "while not frontier.empty()", "while frontier"), "no-path-not-none", "raises Empty"),
        (parents("if is_goal(start)", "if False"), "start-is-goal", ""),
        (parents("while state is not None", "while state"), "falsy-state", "1→0"),
        (key("child not in seen", "child not in route"), "repeats-states", "more than once"),
        (key("queue, seen = deque([[start]]), {start}", "queue = deque([[start]])") + "seen = set()",
            "keeps-state", "gives [1, 2, 3] at first, but later it gives None"),
    ]);
    assert_eq!(scores, [9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 8.0, 8.0]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn junk_scores_below_every_attempt() {
    let (key, parents) = (|old, new| edit(&case(KEY), old, new), |old, new| edit(&case(PARENTS), old, new));
    let junk = |body| format!("def dfs(start, is_goal, successors):\n    {body}\n");
    let scores = mark("dfs", &[
        (case(KEY) + "dfs = bfs", "wrong-algorithm", "is a breadth-first search"),
        (parents("visited.add(state)", "pass"), "no-closed-set", "1→1"),
        (key("return trail", "return True"), "wrong-type", "gives True"),
        (parents("return [state, *rest]", "return [*visited]"), "illegal-path", ""),
        // These two go wrong only on the larger graphs, which are then cut down.
        (key("trail = stack.pop()", "trail = stack.pop(); 1 / (len(stack) - 4)"), "crash", "ZeroDivisionError"),
        (key("if is_goal(trail[-1]):", "while len(trail) == 4 and len(stack) == 1:\n            stack.copy()\n        if is_goal(trail[-1]):"),
            "endless-loop", "stays in a loop"),
        (junk("return [start]"), "no-search", ""),
        (junk("pass"), "untouched", ""),
        (junk("raise NotImplementedError"), "untouched", ""),
    ]);
    let (attempts, junk) = scores.split_at(6);
    assert!(attempts.iter().all(|&score| score >= 2.0) && junk == [0.0; 3], "{scores:?}");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn marking_on_push_is_told_and_costs_what_the_rubric_says() {
    let desk = desk_with("searches");
    keep_tasks(&desk, &["dfs"]);
    let on_push = edit(&case(KEY), "queue.popleft()", "queue.pop()") + "dfs = bfs";
    desk.hand_in("a", "search.py", on_push)
        .write("rubric.toml", "[costs]\nmarks-on-push = 20");
    for (flags, score) in [("", 10.0), ("--rubric rubric.toml", 8.0)] {
        let marks = desk.marks(&format!("custom hw class {flags}"));
        marks.expect(
            "a",
            "dfs",
            score,
            "marks-on-push",
            "where it should go deeper",
        );
    }
}
