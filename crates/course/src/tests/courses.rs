//! The courses' own loops, over whole paths, with no thought for speed.

use itertools::Itertools;

use super::{Answer, Graph};
use crate::Algorithm::{self, *};

type Path = Vec<usize>;

fn end(path: &[usize]) -> usize {
    path[path.len() - 1]
}

pub(super) fn cost(graph: &Graph, path: &[usize]) -> u32 {
    let step =
        |(&from, &to): (&usize, _)| graph.steps[from].iter().find(|it| it.0 == to).unwrap().1;
    path.iter().tuple_windows().map(step).sum()
}

fn children(graph: &Graph, path: &[usize]) -> Vec<Path> {
    let steps = graph.steps[end(path)].iter();
    steps.map(|step| [path, &[step.0]].concat()).collect()
}

/// In alphabetical order, and without loops.
fn extensions(graph: &Graph, path: &[usize]) -> Vec<Path> {
    let children = children(graph, path).into_iter();
    children
        .filter(|it| it.iter().all_unique())
        .sorted()
        .collect()
}

fn priority(graph: &Graph, algorithm: Algorithm, path: &[usize]) -> u32 {
    let (g, h) = (cost(graph, path), graph.h[end(path)]);
    match algorithm {
        Ucs => g,
        Greedy | Beam | Hill => h,
        Astar | Ida | Bnb => g + h,
        Weighted => g + 2 * h,
        _ => 0,
    }
}

/// From a stack, or else the first with the lowest priority.
fn take(graph: &Graph, algorithm: Algorithm, fringe: &mut Vec<Path>) -> Option<Path> {
    match algorithm {
        Dfs => fringe.pop(),
        _ => {
            let best = fringe
                .iter()
                .position_min_by_key(|it| priority(graph, algorithm, it))?;
            Some(fringe.remove(best))
        }
    }
}

pub(super) fn berkeley(graph: &Graph, algorithm: Algorithm) -> Answer {
    let (mut fringe, mut closed) = (vec![vec![graph.start]], Vec::new());
    while let Some(path) = take(graph, algorithm, &mut fringe) {
        if graph.goals.contains(&end(&path)) {
            return (closed, Some(path));
        }
        if !closed.contains(&end(&path)) {
            closed.push(end(&path));
            fringe.extend(children(graph, &path));
        }
    }
    (closed, None)
}

pub(super) fn harvard(graph: &Graph, algorithm: Algorithm) -> Answer {
    let (mut frontier, mut explored) = (vec![vec![graph.start]], Vec::new());
    while let Some(path) = take(graph, algorithm, &mut frontier) {
        explored.push(end(&path));
        if graph.goals.contains(&end(&path)) {
            return (explored, Some(path));
        }
        for child in children(graph, &path) {
            if !explored.contains(&end(&child)) && frontier.iter().all(|it| end(it) != end(&child))
            {
                frontier.push(child);
            }
        }
    }
    (explored, None)
}

pub(super) fn mit(graph: &Graph, algorithm: Algorithm) -> Answer {
    let (mut agenda, mut extended) = (vec![vec![graph.start]], Vec::new());
    let sort = |paths: &mut Vec<Path>| {
        paths.sort_by_key(|it| (priority(graph, algorithm, it), it.clone()))
    };
    while !agenda.is_empty() {
        let path = agenda.remove(0);
        if graph.goals.contains(&end(&path)) {
            return (extended, Some(path));
        }
        if algorithm == Astar && extended.contains(&end(&path)) {
            continue;
        }
        extended.push(end(&path));
        let mut new = extensions(graph, &path);
        sort(&mut new);
        agenda = match algorithm {
            Dfs | Hill => [new, agenda].concat(),
            _ => [agenda, new].concat(),
        };
        if matches!(algorithm, Ucs | Greedy | Astar) {
            sort(&mut agenda);
        } else if algorithm == Beam && agenda.iter().all(|it| it.len() > path.len()) {
            sort(&mut agenda);
            agenda.truncate(2);
        }
    }
    (extended, None)
}

pub(super) fn textbook(graph: &Graph, algorithm: Algorithm) -> Answer {
    let (start, mut order) = (vec![graph.start], Vec::new());
    let depth = |path: &[usize]| path.len() as u32 - 1;
    let f = |path: &[usize]| priority(graph, Ida, path);
    let path = match algorithm {
        Dfs => depth_first(graph, start, &mut order),
        Dls => within(graph, start, &depth, 3, &mut order).ok(),
        Ids => deepen(graph, &depth, &mut order),
        Ida => deepen(graph, &f, &mut order),
        Hill => climb(graph, start, false, &mut order),
        Bnb => branch(graph, start, None, &mut order),
        Rbfs => recursive(graph, &start, f(&start), u32::MAX, &mut order).ok(),
        _ => best_first(graph, algorithm, &mut order),
    };
    (order, path)
}

fn best_first(graph: &Graph, algorithm: Algorithm, order: &mut Vec<usize>) -> Option<Path> {
    let mut frontier = vec![vec![graph.start]];
    let mut reached = vec![None; graph.h.len()];
    reached[graph.start] = Some(0);
    while !frontier.is_empty() {
        let is_new_level = frontier.iter().map(Vec::len).all_equal();
        if algorithm != Bfs && (algorithm != Beam || is_new_level) {
            frontier.sort_by_key(|it| (priority(graph, algorithm, it), end(it)));
            frontier.truncate(if algorithm == Beam { 2 } else { usize::MAX });
        }
        let path = frontier.remove(0);
        if graph.goals.contains(&end(&path)) {
            return Some(path);
        }
        order.push(end(&path));
        for child in children(graph, &path).into_iter().sorted() {
            let (node, g) = (end(&child), cost(graph, &child));
            if algorithm == Bfs && graph.goals.contains(&node) {
                return Some(child);
            }
            if reached[node]
                .is_none_or(|old| g < old && matches!(algorithm, Ucs | Greedy | Astar | Weighted))
            {
                reached[node] = Some(g);
                frontier.retain(|it| end(it) != node);
                frontier.push(child);
            }
        }
    }
    None
}

fn depth_first(graph: &Graph, path: Path, visited: &mut Vec<usize>) -> Option<Path> {
    if graph.goals.contains(&end(&path)) {
        return Some(path);
    } else if visited.contains(&end(&path)) {
        return None;
    }
    visited.push(end(&path));
    let mut children = extensions(graph, &path).into_iter();
    children.find_map(|child| depth_first(graph, child, visited))
}

pub(super) fn climb(
    graph: &Graph,
    path: Path,
    sideways: bool,
    order: &mut Vec<usize>,
) -> Option<Path> {
    if graph.goals.contains(&end(&path)) {
        return Some(path);
    }
    order.push(end(&path));
    let h = |path: &Path| graph.h[end(path)];
    let best = extensions(graph, &path).into_iter().min_by_key(h);
    climb(
        graph,
        best.filter(|best| h(best) < h(&path) + u32::from(sideways))?,
        sideways,
        order,
    )
}

/// The best path, of those that go on from this one and the best so far.
fn branch(graph: &Graph, path: Path, best: Option<Path>, order: &mut Vec<usize>) -> Option<Path> {
    if best
        .as_ref()
        .is_some_and(|best| priority(graph, Bnb, &path) >= cost(graph, best))
    {
        return best;
    } else if graph.goals.contains(&end(&path)) {
        return Some(path);
    }
    order.push(end(&path));
    extensions(graph, &path)
        .into_iter()
        .fold(best, |best, child| branch(graph, child, best, order))
}

/// A path, or else the f to back up.
fn recursive(
    graph: &Graph,
    path: &[usize],
    f: u32,
    limit: u32,
    order: &mut Vec<usize>,
) -> Result<Path, u32> {
    if graph.goals.contains(&end(path)) {
        return Ok(path.to_vec());
    }
    order.push(end(path));
    let children = extensions(graph, path).into_iter();
    let mut children = children
        .map(|child| (priority(graph, Astar, &child).max(f), child))
        .collect_vec();
    loop {
        children.sort();
        let [best, next] =
            [0, 1].map(|place| children.get(place).map_or(u32::MAX, |child| child.0));
        if best > limit || best == u32::MAX {
            return Err(best);
        }
        match recursive(graph, &children[0].1, best, limit.min(next), order) {
            Ok(path) => return Ok(path),
            Err(backed_up) => children[0].0 = backed_up,
        }
    }
}

type Measure<'a> = &'a dyn Fn(&[usize]) -> u32;

/// A path, or else the least measure that was past the bound.
fn within(
    graph: &Graph,
    path: Path,
    measure: Measure,
    bound: u32,
    order: &mut Vec<usize>,
) -> Result<Path, u32> {
    if measure(&path) > bound {
        return Err(measure(&path));
    } else if graph.goals.contains(&end(&path)) {
        return Ok(path);
    }
    order.push(end(&path));
    let mut least = u32::MAX;
    for child in extensions(graph, &path) {
        match within(graph, child, measure, bound, order) {
            Ok(path) => return Ok(path),
            Err(beyond) => least = least.min(beyond),
        }
    }
    Err(least)
}

fn deepen(graph: &Graph, measure: Measure, order: &mut Vec<usize>) -> Option<Path> {
    let mut bound = measure(&[graph.start]);
    while bound < u32::MAX {
        match within(graph, vec![graph.start], measure, bound, order) {
            Ok(path) => return Some(path),
            Err(next) => bound = next,
        }
    }
    None
}
