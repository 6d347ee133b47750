//! The table and the page's data, on searches that can be worked by hand.

use itertools::Itertools;
use replay::{Notation, Replay, Scene};
use search_core::{Limits, Problem, astar, problem, uniform_cost};
use serde_json::{Value, json};

struct Shown {
    table: String,
    page: String,
    data: Value,
}

/// All that a replay shows.
fn shown(scene: Scene<'_>, fill: impl FnOnce(&mut Replay<'_>)) -> Shown {
    let mut replay = Replay::in_memory("A title", scene);
    fill(&mut replay);
    let (table, page) = (replay.table().unwrap_or_default(), replay.page().unwrap());
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let data = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    Shown { table, page, data }
}

fn one_jug() -> Scene<'static> {
    Scene::jugs(&[9], &[0], &[None])
}

fn plain() -> Notation<'static, i64, (), u32> {
    Notation::new(|&state| vec![state], |()| "go".into())
}

fn graph(
    edges: &[(i64, i64, u32)],
    goal: i64,
) -> impl Problem<State = i64, Action = (), Cost = u32> {
    let leaving = move |&at: &i64| {
        let edges = edges.iter().filter(move |&&(from, ..)| from == at);
        edges.map(|&(_, to, cost)| ((), to, cost))
    };
    problem(0, leaving, move |&at| at == goal)
}

fn counting_to(goal: i64) -> impl Problem<State = i64, Action = (), Cost = u32> {
    problem(0, |&n| [((), n + 1, 1)], move |&n| n == goal)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn every_fate_is_recorded() {
    // The estimate of 1 is high, so 2 is expanded too early, and later reopened.
    let edges = [(0, 1, 1), (0, 2, 3), (1, 2, 1), (1, 0, 1), (2, 3, 5)];
    let search = astar(graph(&edges, 3), |&at| if at == 1 { 5 } else { 0 });
    let Shown { table, data, .. } = shown(one_jug(), |replay| drop(replay.run(search, &plain())));
    let expected = "\
step  expanded  g  h  f  frontier afterwards, best first (state:f)
   0                     (0):0
   1  (0)       0  0  0  (2):3  (1):6
   2  (2)       3  0  3  (1):6  (3):8
   3  (1)       1  5  6  (2):2  (3):8
   4  (2)       2  0  2  (3):7
   5  (3)       7  0  7  goal
";
    assert_eq!(table, expected);

    let successors = list(&data["search"]["steps"]).iter();
    let successors = successors.flat_map(|step| list(&step["successors"]));
    let fates = successors.map(|it| json!([it["fate"], it["g"], it["node"], it["rival"]]));
    let expected = json!([
        ["new", 1, 1, null],
        ["new", 3, 2, null],
        ["new", 8, 3, null],
        ["reopened", 2, 4, 2],
        ["ignored", 2, null, 0],
        ["improved", 7, 5, 3],
    ]);
    assert_eq!(Value::from_iter(fates), expected);
    assert_eq!(data["search"]["path"], json!([0, 1, 4, 5]));
}

#[test]
fn the_table_is_cut_only_when_a_step_is_left_out() {
    let ending = |goal| {
        let search = uniform_cost(counting_to(goal));
        let table = shown(one_jug(), |replay| drop(replay.run(search, &plain()))).table;
        let words = |line: &str| line.split_whitespace().take(3).join(" ");
        table.lines().skip(51).map(words).join(" | ")
    };
    assert_eq!(ending(50), "50 (49) 49 | 51 (50) 50");
    assert_eq!(ending(51), "50 (49) 49 | ... 1 more | 52 (51) 51");
    assert_eq!(
        ending(9000),
        "50 (49) 49 | ... 8950 more | 9001 (9000) 9000"
    );
}

#[test]
fn a_long_search_keeps_its_first_steps_and_its_whole_solution() {
    let search = uniform_cost(counting_to(9000));
    let data = shown(one_jug(), |replay| drop(replay.run(search, &plain()))).data;
    assert_eq!(list(&data["search"]["steps"]).len(), 3001);
    assert_eq!(data["search"]["totalSteps"], 9001);
    assert_eq!(data["ending"]["walk"]["codes"], "]".repeat(9000));
}

#[test]
fn a_limit_is_told_from_no_solution() {
    let endless = uniform_cost(counting_to(-1)).limits(Limits::new().states(3));
    let stopped = shown(one_jug(), |replay| drop(replay.run(endless, &plain())));
    assert_eq!(stopped.data["ending"]["status"], "limit");
    assert!(stopped.table.ends_with("(3):3\n"), "{}", stopped.table);

    let dead_end = uniform_cost(graph(&[(0, 1, 1)], 2));
    let exhausted = shown(one_jug(), |replay| drop(replay.run(dead_end, &plain())));
    assert_eq!(exhausted.data["ending"]["status"], "unsolvable");
    assert!(exhausted.table.ends_with("empty\n"), "{}", exhausted.table);
}

#[test]
fn wide_states_and_a_solution_that_never_repeats_stay_under_5_mb() {
    let wide = Notation::new(|&n: &i64| vec![n * n * 1000; 16], |()| "go".into());
    let scene = Scene::jugs(&[9; 16], &[0; 16], &[None; 16]);
    let search = uniform_cost(counting_to(60_000));
    let Shown { page, data, .. } = shown(scene, |replay| drop(replay.run(search, &wide)));
    assert!(
        (4_000_000..5_000_000).contains(&page.len()),
        "{}",
        page.len()
    );
    assert_eq!(data["ending"]["walk"]["length"], 60_000);
}

#[test]
fn no_text_can_leave_the_data() {
    let text = "</script><!--<script> /* SCRIPT */ /* DATA */ \"สวัสดี\"";
    let Shown { page, data, .. } = shown(one_jug(), |replay| replay.fact("File", text));
    assert_eq!(data["facts"], json!([["File", text]]));
    assert_eq!(page.matches("</script>").count(), 2);
}
