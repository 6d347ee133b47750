//! The ready-made assignments, with solutions right and wrong in each course's style.

use std::fs;

use super::support::{Variant, case, desk_like, expect, hand_in, keep_tasks};
use crate::support::{Desk, edit};

const PATHS: &str = "../courses/cs188/search_paths.py";
const PARENTS: &str = "../courses/cs188/search_parents.py";
const AGENTS: &str = "../courses/cs188/agents.py";

/// Marks the variants by the last of these tasks.
#[track_caller]
fn mark(desk: &Desk, tasks: &[&str], file: &str, variants: &[Variant]) -> Vec<f64> {
    keep_tasks(desk, tasks);
    hand_in(desk, file, variants);
    expect(
        &desk.marks("custom hw class"),
        tasks[tasks.len() - 1],
        variants,
    )
}

#[track_caller]
fn assert_full_marks(desk: &Desk, rows: usize, total: f64) {
    let marks = desk.marks("custom hw class --seed 5");
    let submissions = marks.0["submissions"].as_array().unwrap();
    assert_eq!(submissions.len(), rows);
    for submission in submissions {
        assert_eq!(submission["total"], total, "{submission:#}");
        assert_eq!(submission["flags"].to_string(), "[]", "{submission:#}");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn cs188_gives_every_right_style_full_marks() {
    let desk = desk_like("cs188");
    let agents = case(AGENTS);
    // A corner counts only once it is left, and the food's estimate is a tree's length.
    let on_leaving = edit(
        &agents,
        "len(state[1]) == 4",
        "len({*state[1], state[0]} & {*self.corners}) == 4",
    );
    let on_leaving = edit(
        &edit(
            &on_leaving,
            "is_new = cell in self.corners and cell not",
            "is_new = state[0] in self.corners and state[0] not",
        ),
        "[cell] * is_new",
        "[state[0]] * is_new",
    );
    let tree = "min([manhattanDistance(cell, dot) for dot in dots] or [0]) + spanning_tree(dots)";
    let on_leaving = edit(
        &on_leaving,
        "max([mazeDistance(cell, dot, problem.walls) for dot in dots] + [0])",
        tree,
    );
    desk.hand_in("a", "search.py", case(PATHS))
        .hand_in("a", "searchAgents.py", agents)
        .hand_in("b", "project/search/search.py", case(PARENTS))
        .hand_in("b", "project/search/searchAgents.py", on_leaving)
        .hand_in(
            "b",
            "project/search/util.py",
            desk.read("hw/provided/util.py").replace('\n', "\r\n"),
        );
    assert_full_marks(&desk, 2, 22.0);
    assert_eq!(desk.run("check hw").matches("reference: 3 of 3").count(), 6);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn cs188_marks_the_searches_from_two_files() {
    let desk = desk_like("cs188");
    for name in ["game", "layout", "pacman"] {
        fs::remove_file(desk.path(format!("hw/provided/{name}.py"))).unwrap();
    }
    let with_no_path = edit(&desk.read("hw/assignment.toml"), "\"solvable\", ", "");
    desk.write("hw/assignment.toml", with_no_path)
        .hand_in("a", "search (1).py", case(PARENTS));
    let marks = desk.marks("custom hw class");
    assert_eq!(marks.of("a")["total"], 12.0);
    let tasks = marks.of("a")["tasks"].as_array().unwrap().iter();
    assert!(
        tasks
            .map(|mark| &mark["task"])
            .take(4)
            .eq(["dfs", "bfs", "ucs", "astar"])
    );

    desk.hand_in("a", "searchAgents.py", case(AGENTS));
    for command in ["custom hw class", "check hw"] {
        assert!(
            desk.refusal(command)
                .contains("needs the course's game.py, layout.py, pacman.py")
        );
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn cs188_names_mistakes_in_the_courses_terms() {
    let (paths, parents) = (|old, new| edit(&case(PATHS), old, new), |old, new| edit(&case(PARENTS), old, new));
    let searches = |task, variants: &[Variant]| mark(&desk_like("cs188"), &[task], "search.py", variants);
    searches("dfs", &[
        // The loop's last action, in place of the one that led to the goal.
        (paths("return actions", "return actions and actions[:-1] + [action]"), "illegal-path", "'1→"),
        (parents("queue, parents = util.Queue()", "queue, parents = util.Stack()") + "depthFirstSearch = bfs", "not-true-depth-first", "go deeper"),
        (paths("visited.append(state)", "pass"), "no-closed-set", ""),
        (paths("util.Stack()", "util.Queue()"), "wrong-algorithm", "breadth-first"),
        (paths("return walk(problem, util.Stack(), plainly)", "util.raiseNotDefined()"), "untouched", ""),
        (paths("getSuccessors(state)", "getSuccessors((state, actions))"), "crash", "takes a state, and was given ('1', [])"),
    ]);
    searches("bfs", &[
        (parents("actions[::-1]", "actions"), "path-reversed", "gives ['2→3', '1→2'], in place of ['1→2', '2→3']"),
        (parents("actions[::-1]", "actions[:0:-1]"), "path-without-goal", "gives ['1→2'], in place"),
        (parents("actions[::-1]", "actions[::-1][1:]"), "path-without-start", ""),
        (parents("actions[::-1]", "['Stop'] + actions[::-1]"), "path-with-extras", ""),
        (parents("append(action)", "append(state)"), "wrong-type", "a list of steps, such as ['1→2', '2→3']"),
        (paths("visited.append(state)", "pass"), "no-closed-set", "more than once"),
    ]);
    searches("astar", &[
        (parents("g[state] + cost < g[child]", "f < g[child]"), "cheaper-path-ignored", "which costs 8, where ['1→2', '2→3', '3→4'] costs 7"),
        (paths(" + heuristic(state, problem)", ""), "h-left-out", ""),
        (paths("problem.getCostOfActions(actions)", "len(actions)"), "costs-ignored", ""),
    ]);

    let desk = desk_like("cs188");
    desk.write("hw/assignment.toml", edit(&desk.read("hw/assignment.toml"), "# inconsistent_h", "inconsistent_h"));
    mark(&desk, &["astar"], "search.py", &[(case(PARENTS), "", ""), (case(PATHS), "never-reopens", "h(2) = 5")]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn cs188_judges_corners_and_heuristics_by_behaviour() {
    let agents = |old, new| edit(&case(AGENTS), old, new);
    let check = |tasks: &[&str], variants: &[Variant]| {
        let desk = desk_like("cs188");
        desk.write("hw/provided/search.py", case(PARENTS));
        mark(&desk, tasks, "searchAgents.py", variants)
    };
    check(&["corners"], &[
        (agents("== 4", "== 3"), "illegal-successor", "isGoalState("),
        (agents("action, 1))\n        return", "'North', 1))\n        return"), "wrong-type no-goal-reached", "into a wall"),
        (agents("action, 1))\n        return", "1))\n        return"), "wrong-type no-goal-reached", "not (state, action, cost)"),
        (agents("action, 1))\n        return", "action, 2))\n        return"), "wrong-cost", "getSuccessors("),
    ]);
    let furthest = "max([manhattanDistance(state[0], corner) for corner in left] + [0])";
    check(&["corners", "corners-heuristic"], &[
        (agents("max([manhattanDistance(state[0]", "sum([manhattanDistance(state[0]"), "not-admissible", "cornersHeuristic(("),
        (agents(furthest, "len(left)"), "weak-heuristic", ""),
        (case(AGENTS) + "def cornersHeuristic(state, problem): return 0", "untouched", ""),
    ]);
    check(&["food-heuristic"], &[
        (agents("max([mazeDistance", "sum([mazeDistance"), "not-admissible", "foodHeuristic(("),
        (agents("mazeDistance(cell, dot, problem.walls)", "manhattanDistance(cell, dot)"), "weak-heuristic", ""),
        (agents("problem.walls) for dot in dots]", "problem.walls) for dot in dots if sum(cell) % 5]"), "not-consistent", ""),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn degrees() {
    let desk = desk_like("cs50-degrees");
    let right = desk.read("hw/degrees.py");
    let slip = |old, new| edit(&right, old, new);
    // The handout lets students change util.py.
    desk.hand_in("case-2", "util.py", desk.read("hw/provided/util.py") + "Line = QueueFrontier");
    mark(&desk, &["shortest-path"], "degrees.py", &[
        (right.clone(), "", ""),
        (desk.read("hw/backwards.py"), "", ""),
        (slip("QueueFrontier", "Line"), "", ""),
        (slip("if source == target", "if False"), "start-is-goal", "('1+2', '1')"),
        (slip("path.insert(0, (child.action, child.state))", "path.append((child.action, child.state))"), "path-reversed", "1↔2, 2↔3"),
        (slip("(child.action, child.state)", "(child.state, child.action)"), "wrong-type", "such as [('1+2', '2')]"),
        (slip("(child.action, child.state)", "(movie, child.state)"), "illegal-path", "[('2+3', '2'), ('2+3', '3')], which does not begin"),
        (slip("queue.remove()", "queue.frontier.pop()"), "wrong-algorithm", "depth-first"),
        (slip("return None", "return []"), "no-path-not-none", ""),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn aima() {
    let desk = desk_like("aima");
    let right = desk.read("hw/homework.py");
    desk.hand_in("a", "homework.py", &right).hand_in("b", "homework.py", desk.read("hw/key/homework.py"));
    assert_full_marks(&desk, 2, 10.0);

    let slip = |old, new| edit(&right, old, new);
    let check = |tasks: &[&str], variants: &[Variant]| mark(&desk_like("aima"), tasks, "homework.py", variants);
    check(&["problem"], &[
        (slip("left in (0, self.people, cannibals)", "True"), "illegal-successor", "actions({'near': [3, 3]"),
        (slip("class Missionaries", "class River"), "missing-function", "Missionaries"),
    ]);
    check(&["problem", "heuristic"], &[(slip("- 1, 0)", "* 2, 0)"), "not-admissible", "h({'near'")]);
    check(&["ucs"], &[
        (slip("improves=True", "improves=False"), "cheaper-path-ignored", "gives ['1→3'], which costs 5"),
        (slip("return failure", "return node"), "no-path-not-none", ""),
    ]);
}
