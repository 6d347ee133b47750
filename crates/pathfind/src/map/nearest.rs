//! The nearest of a maze's goals, without a look at each: a k-d tree.

use search_maps::grid::Cell;

use super::Distance;

/// Some goals, and the least and the greatest of their rows and columns.
pub(super) struct Goals {
    bounds: [Cell; 2],
    /// Unless they are all one cell.
    halves: Option<Box<[Goals; 2]>>,
}

impl Goals {
    pub(super) fn new(cells: &mut [Cell]) -> Option<Self> {
        let corner = |pick: fn(usize, usize) -> usize| {
            (cells.iter().copied()).reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
        };
        let [low, high] = [corner(usize::min)?, corner(usize::max)?];
        let is_tall = high.0 - low.0 > high.1 - low.1;
        let middle = cells.len() / 2;
        cells.select_nth_unstable_by_key(middle, |cell| if is_tall { cell.0 } else { cell.1 });
        let (first, second) = cells.split_at_mut(middle);
        let halves = Self::new(first).and_then(|first| Some(Box::new([first, Self::new(second)?])));
        Some(Self {
            bounds: [low, high],
            halves,
        })
    }

    pub(super) fn nearest(&self, from: Cell, distance: Distance) -> Cell {
        let mut best = (u128::MAX, from);
        self.improve(self.bound(from, distance), from, distance, &mut best);
        best.1
    }

    /// The nearest cell within the bounds, after its rank. No goal of these is nearer.
    fn bound(&self, from: Cell, distance: Distance) -> (u128, Cell) {
        let [low, high] = self.bounds;
        let cell = (from.0.clamp(low.0, high.0), from.1.clamp(low.1, high.1));
        (distance.rank(from, cell), cell)
    }

    fn improve(
        &self,
        bound: (u128, Cell),
        from: Cell,
        distance: Distance,
        best: &mut (u128, Cell),
    ) {
        match &self.halves {
            _ if bound.0 >= best.0 => {}
            None => *best = bound,
            Some(halves) => {
                let bounds = [0, 1].map(|half| halves[half].bound(from, distance));
                let nearer = usize::from(bounds[1].0 < bounds[0].0);
                for half in [nearer, 1 - nearer] {
                    halves[half].improve(bounds[half], from, distance, best);
                }
            }
        }
    }
}

#[test]
fn no_goal_is_nearer() {
    use Distance::*;
    let scattered = |count| Vec::from_iter((0..count).map(|n: usize| (n * n % 23, n * 7 % 19)));
    for (count, distance) in
        itertools::iproduct!([1, 2, 7, 40], [Manhattan, Octile, Euclidean, Chebyshev])
    {
        let goals = Goals::new(&mut scattered(count)).unwrap();
        for from in itertools::iproduct!(0..25, 0..25) {
            let least = scattered(count)
                .into_iter()
                .map(|goal| distance.between(from, goal))
                .min();
            assert_eq!(
                Some(distance.between(from, goals.nearest(from, distance))),
                least
            );
        }
    }
}
