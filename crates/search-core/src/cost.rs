//! Costs that are never NaN, and whose sums are checked.

use std::fmt::{self, Debug, Display};
use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// The cost of a step or a path: any integer, or [`FloatCost`]. [`Search`](crate::Search) also
/// takes plain floats.
///
/// A negative step or estimate stops the search that meets it:
///
/// ```
/// use search_core::{StopReason, Verdict, problem, uniform_cost};
///
/// let downhill = problem(0, |&n| [((), n + 1, 1 - n)], |&n| n == 3);
/// let Verdict::Stopped(stop) = uniform_cost(&downhill).run().verdict else { panic!() };
/// assert_eq!(stop.reason, StopReason::InvalidCost);
/// ```
pub trait Cost: Copy + Ord + Debug + Display + sealed::Sealed {
    /// The cost of doing nothing.
    const ZERO: Self;
    /// The largest cost.
    const MAX: Self;

    /// The sum, or `None` if it is above [`MAX`](Self::MAX).
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The nearest `f64`.
    fn to_f64(self) -> f64;
}

pub(crate) mod sealed {
    pub trait Sealed {
        /// The gap between one cost and the next, as a share of it, for types that round.
        const ROUNDING_ERROR: f64 = 0.0;

        /// A number that never falls as a cost rises from zero.
        fn rank(self) -> u64;

        /// Whether this is below `other`, by more than rounding could account for.
        fn is_clearly_below(&self, other: Self) -> bool;

        /// What this needs added to it to reach `total`.
        fn short_of(self, total: Self) -> Self;
    }
}

/// g + h. An estimate too large to add only sends its node to the back of the queue.
#[inline]
pub(crate) fn estimate_total<C: Cost>(g: C, h: C) -> C {
    g.checked_add(h).unwrap_or(C::MAX)
}

/// The cost of a path after one more step, unless the step is negative or the sum too large.
#[inline]
pub(crate) fn after_step<C: Cost>(g: C, step_cost: C) -> Option<C> {
    g.checked_add(step_cost).filter(|_| step_cost >= C::ZERO)
}

macro_rules! integer_costs {
    ($($integer:ty),*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const MAX: Self = Self::MAX;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }

        impl sealed::Sealed for $integer {
            #[inline]
            fn rank(self) -> u64 {
                match Self::BITS {
                    ..=64 => self as u64,
                    _ => (self as f64).to_bits(),
                }
            }

            #[inline]
            fn is_clearly_below(&self, other: Self) -> bool {
                *self < other
            }

            fn short_of(self, total: Self) -> Self {
                total.max(self) - self
            }
        }
    )*};
}

integer_costs!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize
);

/// A finite `f64` that is zero or more.
///
/// ```
/// use search_core::FloatCost;
///
/// let total = FloatCost::new(2.5)? + FloatCost::try_from(4.0)?;
/// assert_eq!(f64::from(total), 6.5);
/// assert!(FloatCost::new(-1.0).is_err());
/// assert!(FloatCost::new(f64::NAN).is_err());
/// # Ok::<(), search_core::InvalidCost>(())
/// ```
// Holds the float's bits: from zero upward, they are in the same order as the numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FloatCost(u64);

impl FloatCost {
    /// Refuses NaN, infinity and negative numbers.
    #[inline]
    pub fn new(value: f64) -> Result<Self, InvalidCost> {
        if value >= 0.0 && value.is_finite() {
            // `abs` turns -0.0 into 0.0.
            Ok(Self(value.abs().to_bits()))
        } else {
            Err(InvalidCost(value))
        }
    }

    /// The number.
    #[inline]
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Cost for FloatCost {
    const ZERO: Self = Self(0);
    const MAX: Self = Self(f64::MAX.to_bits());

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        let sum = Self((self.get() + other.get()).to_bits());
        (sum <= Self::MAX).then_some(sum)
    }

    #[inline]
    fn to_f64(self) -> f64 {
        self.get()
    }
}

impl sealed::Sealed for FloatCost {
    const ROUNDING_ERROR: f64 = f64::EPSILON;

    #[inline]
    fn rank(self) -> u64 {
        self.0
    }

    #[inline]
    fn is_clearly_below(&self, other: Self) -> bool {
        // The same steps, added in another order, give a sum that is a few floats away.
        const NEARBY_FLOATS: u64 = 256;
        let is_whole = |cost: Self| cost.get().fract() == 0.0;
        *self < other && (other.0 - self.0 > NEARBY_FLOATS || is_whole(*self) && is_whole(other))
    }

    fn short_of(self, total: Self) -> Self {
        // Rounded down, it would send a search back into the branch that it has just left.
        let gap = (total.get() - self.get()).max(0.0);
        let gap = if self.get() + gap < total.get() {
            gap.next_up()
        } else {
            gap
        };
        Self::new(gap).unwrap_or(Self::MAX)
    }
}

impl TryFrom<f64> for FloatCost {
    type Error = InvalidCost;

    fn try_from(value: f64) -> Result<Self, InvalidCost> {
        Self::new(value)
    }
}

impl From<FloatCost> for f64 {
    fn from(cost: FloatCost) -> Self {
        cost.get()
    }
}

/// A sum too large for an `f64` stays at [`Cost::MAX`].
impl Add for FloatCost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        estimate_total(self, other)
    }
}

impl AddAssign for FloatCost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for FloatCost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl Debug for FloatCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.get(), f)
    }
}

impl Display for FloatCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.get(), f)
    }
}

/// The error of [`FloatCost::new`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InvalidCost(f64);

impl Display for InvalidCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a cost must be finite and zero or more, not {}", self.0)
    }
}

impl std::error::Error for InvalidCost {}
