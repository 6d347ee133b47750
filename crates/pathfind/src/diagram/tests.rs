//! Holds the JSON against geometry of its own, which samples points along each path.

use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use search_maps::graph::{Graph, read};
use serde_json::Value;

use super::Diagram;
use crate::map::Map;

type Spot = (f64, f64);

fn diagram(graph: Graph) -> Option<Diagram> {
    Diagram::of(&Map::of_graph(graph))
}

fn draw(text: &str) -> Value {
    diagram(read(text, None).unwrap()).unwrap().json()
}

fn list<'a>(diagram: &'a Value, key: &str) -> &'a [Value] {
    diagram[key].as_array().unwrap()
}

fn pair(thing: &Value, x: &str, y: &str) -> Spot {
    (thing[x].as_f64().unwrap(), thing[y].as_f64().unwrap())
}

fn centre(diagram: &Value, name: &str) -> Spot {
    let mut nodes = list(diagram, "nodes").iter();
    pair(nodes.find(|node| node["name"] == name).unwrap(), "x", "y")
}

fn samples(edge: &Value) -> Vec<Spot> {
    let words = edge["path"].as_str().unwrap().split(' ');
    let p: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let at = |t: f64, i: usize| {
        let s = 1.0 - t;
        s * s * s * p[i] + 3.0 * s * t * (s * p[i + 2] + t * p[i + 4]) + t * t * t * p[i + 6]
    };
    let shares = (0..=101).map(|i| f64::from(i) / 101.0);
    shares.map(|t| (at(t, 0), at(t, 1))).collect()
}

/// How far a spot is outside a box with round ends.
fn outside((x, y): Spot, ((cx, cy), (width, height)): (Spot, Spot)) -> f64 {
    let dx = ((x - cx).abs() - (width - height) / 2.0).max(0.0);
    dx.hypot(y - cy) - height / 2.0
}

fn assert_readable(diagram: &Value) {
    let (nodes, edges) = (list(diagram, "nodes"), list(diagram, "edges"));
    let body = |node| (pair(node, "x", "y"), pair(node, "width", "height"));
    let label = |edge: &Value| {
        let digits = edge["cost"].as_str()?.len() as f64;
        Some((pair(edge, "labelX", "labelY"), (0.55 * digits + 0.3, 0.8)))
    };
    let boxes = nodes
        .iter()
        .map(body)
        .chain(edges.iter().filter_map(label))
        .collect_vec();
    let (width, height) = pair(diagram, "width", "height");
    for (i, &((x, y), (w, h))) in boxes.iter().enumerate() {
        assert!(w / 2.0 < x.min(width - x) && h / 2.0 < y.min(height - y));
        for &(at, size) in &boxes[..i] {
            let both = (at, (size.0 + w, size.1 + h));
            assert!(outside((x, y), both) > 0.0, "an overlap in {diagram}");
        }
    }
    for edge in edges {
        let spots = samples(edge);
        for (&spot, &shape) in iproduct!(&spots, &boxes) {
            assert!(
                outside(spot, shape) > -0.03,
                "{edge} hits {shape:?} in {diagram}"
            );
        }
        for (spot, end) in [(spots[0], "from"), (spots[101], "to")] {
            assert!(outside(spot, boxes[edge[end].as_u64().unwrap() as usize]) < 0.25);
        }
    }
    assert!(edges.iter().map(|edge| &edge["path"]).all_unique());
}

fn crossings(diagram: &Value) -> usize {
    let side = |a: Spot, b: Spot, c: Spot| (b.0 - a.0) * (c.1 - a.1) > (b.1 - a.1) * (c.0 - a.0);
    let lines = list(diagram, "edges")
        .iter()
        .map(samples)
        .map(|s| (s[0], s[101]))
        .collect_vec();
    let splits = |(a, b), (c, d)| side(a, b, c) != side(a, b, d);
    let pairs = lines.iter().array_combinations();
    pairs
        .filter(|&[&p, &q]| splits(p, q) && splits(q, p))
        .count()
}

/// Any two nodes may be joined, so there are loops, twins and separate parts.
fn random_graph(nodes: u32, edges: u32, seed: u64) -> Graph {
    let (mut graph, mut rng) = (Graph::new(), Pcg32::seed_from_u64(seed));
    for node in 0..nodes {
        let name = ["", "", "", "Saint-Rémy ", "東京"][rng.random_range(0..5_u32) as usize];
        graph.add_node(&format!("{name}{node}"));
    }
    for _ in 0..edges {
        let [from, to, cost] = [nodes, nodes, 150].map(|limit| rng.random_range(0..limit));
        graph.add_edge(from, to, cost.into(), rng.random());
    }
    graph.set_start(0);
    graph.set_goals([nodes - 1]);
    if rng.random() {
        graph.set_estimates((0..nodes).map(|node| (7 * node).into()).collect());
    }
    graph
}

#[test]
fn romania_is_a_compact_map_without_crossings() {
    let diagram = draw(include_str!("../../examples/romania.txt"));
    assert_readable(&diagram);
    assert_eq!(crossings(&diagram), 0);
    let (width, height) = pair(&diagram, "width", "height");
    assert!(width < 55.0 && (1.2..1.8).contains(&(width / height)));
    assert!(centre(&diagram, "Arad").0 < 0.25 * width);
    assert!(centre(&diagram, "Bucharest").0 > 0.6 * width);
}

#[test]
fn nothing_overlaps_in_small_graphs() {
    for (nodes, density) in iproduct!(1..10, 0..3) {
        let graph = random_graph(nodes, nodes * density, u64::from(nodes + 10 * density));
        assert_readable(&diagram(graph).unwrap().json());
    }
}

#[test]
#[ignore = "lays out large graphs"]
fn nothing_overlaps_in_large_graphs() {
    for (nodes, edges) in [(12, 40), (20, 40), (30, 50), (60, 90), (100, 130)] {
        assert_readable(&diagram(random_graph(nodes, edges, 1)).unwrap().json());
    }
}

#[test]
fn a_tree_hangs_in_layers_in_the_order_listed() {
    let diagram = draw("A -> C 1\nA -> B 2\nC -> D 3\nC -> E 4\nB -> F 5\nB -> G 6");
    assert_readable(&diagram);
    let [a, b, c, d, e, f, g] = ["A", "B", "C", "D", "E", "F", "G"].map(|n| centre(&diagram, n));
    assert!(a.1 < b.1 && b.1 == c.1 && c.1 < d.1 && [d.1, e.1, f.1, g.1].iter().all_equal());
    assert!([d.0, c.0, e.0, a.0, f.0, b.0, g.0].is_sorted());
}

#[test]
fn opposite_edges_are_one_line_only_if_they_cost_the_same() {
    let same = draw("A -> B 3\nB -> A 3");
    assert!(matches!(list(&same, "edges"), [e] if e["isTwoWay"] == true && e["arrow"].is_null()));
    let different = draw("A -> B 3\nB -> A 4");
    assert_readable(&different);
    assert!(matches!(list(&different, "edges"), [e, _] if e["arrow"].is_string()));
}

#[test]
fn names_stay_text() {
    let mut graph = Graph::new();
    graph.add_node("</text>&\u{1}\u{ffff}");
    let svg = diagram(graph).unwrap().svg();
    assert!(
        svg.contains(">&lt;/text&gt;&amp;\\u{1}\u{fffd}</text>"),
        "{svg}"
    );
}

#[test]
fn a_graph_past_the_limits_has_no_diagram() {
    assert!(diagram(random_graph(101, 0, 1)).is_none());
    assert!(diagram(random_graph(100, 320, 1)).is_none());
}
