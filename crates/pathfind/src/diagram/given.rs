//! Places the nodes where the user says they are.

use itertools::Itertools;
use search_maps::graph::Places;

use super::shape::{Point, bounds, point};
use super::sketch::Sketch;

/// The longest side of a picture, in em. Any larger, and its text could not be read on a page.
const LARGEST: f64 = 400.0;

/// The nodes' centres, at the least scale that leaves room between every two. There are none if
/// some are too close together for that.
pub(super) fn place(sketch: &Sketch, places: &Places) -> Option<Vec<Point>> {
    let points = places.flat().map(|[x, y]| point(x, -y)).collect_vec();
    let scales = (0..points.len()).tuple_combinations().map(|(a, b)| {
        let gap = if sketch.neighbours[a].contains(&b) {
            0.7 * sketch.spacing
        } else {
            1.0
        };
        let room = (sketch.nodes[a].size + sketch.nodes[b].size) * 0.5 + point(gap, gap);
        let apart = points[a] - points[b];
        (room.x / apart.x.abs()).min(room.y / apart.y.abs())
    });
    let (scale, (corner, size)) = (scales.fold(0.0, f64::max), bounds(points.iter().copied()));
    (scale * size.x.max(size.y) <= LARGEST)
        .then(|| points.iter().map(|&at| (at - corner) * scale).collect())
}
