//! The arithmetic that the algorithms and the jobs need of a cost.

use search_core::{Cost, FloatCost};

/// A type of cost that an [`Exercise`](crate::Exercise) may have.
pub trait Amount: Cost {
    /// A number that compares as `self + weight × other` does. The weight is in whole thousandths.
    fn plus_weighted(self, other: Self, weight: f64) -> u128;

    /// The difference, or zero if `other` is larger.
    fn less(self, other: Self) -> Self;
}

macro_rules! whole_amounts {
    ($($integer:ty),*) => {$(
        impl Amount for $integer {
            #[inline]
            fn plus_weighted(self, other: Self, weight: f64) -> u128 {
                let (own, other) = (u128::from(self), u128::from(other));
                // A whole weight needs no thousandths, which leaves room for the largest costs.
                let (scale, weight) = match (weight * 1000.0 + 0.5) as u32 {
                    whole if whole % 1000 == 0 => (1, whole / 1000),
                    thousandths => (1000, thousandths),
                };
                (own.saturating_mul(scale)).saturating_add(other.saturating_mul(weight.into()))
            }

            fn less(self, other: Self) -> Self {
                self.saturating_sub(other)
            }
        }
    )*};
}

whole_amounts!(u32, u64, u128);

impl Amount for FloatCost {
    #[inline]
    fn plus_weighted(self, other: Self, weight: f64) -> u128 {
        (self.get() + weight * other.get()).to_bits().into()
    }

    fn less(self, other: Self) -> Self {
        Self::new(self.get() - other.get()).unwrap_or(Self::ZERO)
    }
}
