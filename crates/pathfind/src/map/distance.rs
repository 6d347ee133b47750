//! The distances that have names, and the cost of a walk in a maze.

use std::fmt::{self, Display};

use clap::ValueEnum;
use search_maps::Decimal;
use search_maps::graph::Metric;
use search_maps::grid::Cell;

const ONE: u128 = Decimal::ONE.units();
/// Square roots are taken to twelve places.
const SCALE: u128 = 10_u128.pow(12);
/// √2 is rounded up and other roots down, so that no rounding makes a heuristic inconsistent.
const DIAGONAL: u128 = root(2) + ONE / SCALE;

const fn root(square: u128) -> u128 {
    square.saturating_mul(SCALE * SCALE).isqrt() * (ONE / SCALE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Distance {
    Manhattan,
    Octile,
    #[value(alias = "straight-line")]
    Euclidean,
    Chebyshev,
    #[value(alias = "haversine")]
    GreatCircle,
    #[value(alias = "null")]
    Zero,
}

impl Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value()
            .map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

impl Distance {
    /// The same between a graph's places, if it is one of theirs.
    pub(crate) fn metric(self) -> Option<Metric> {
        match self {
            Self::Manhattan => Some(Metric::Manhattan),
            Self::Euclidean => Some(Metric::Euclidean),
            Self::GreatCircle => Some(Metric::GreatCircle),
            _ => None,
        }
    }

    /// A number that sorts as the distance does, and takes no root.
    pub(super) fn rank(self, from: Cell, to: Cell) -> u128 {
        match self {
            Self::Euclidean => {
                (from.0.abs_diff(to.0) as u128).pow(2) + (from.1.abs_diff(to.1) as u128).pow(2)
            }
            _ => self.between(from, to),
        }
    }

    pub(crate) fn between(self, from: Cell, to: Cell) -> u128 {
        let (rows, columns) = (from.0.abs_diff(to.0) as u128, from.1.abs_diff(to.1) as u128);
        match self {
            Self::Manhattan => (rows + columns) * ONE,
            Self::Octile => rows.abs_diff(columns) * ONE + rows.min(columns) * DIAGONAL,
            Self::Euclidean => root(rows * rows + columns * columns),
            Self::Chebyshev => rows.max(columns) * ONE,
            Self::Zero | Self::GreatCircle => 0,
        }
    }
}

/// The cost of a walk, from the costs of the cells that it enters straight, and diagonally.
pub(crate) fn units_of([straight, diagonal]: [u64; 2]) -> u128 {
    u128::from(straight) * ONE + u128::from(diagonal) * DIAGONAL
}
