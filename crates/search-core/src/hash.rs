//! A state's hash, in one multiplication for each of its numbers.
//!
//! FxHash takes one more, as it never carries high bits downward and so needs mixing afterwards.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

#[inline]
pub(crate) fn hash_of(state: &impl Hash) -> u64 {
    let mut mixer = Mixer(0);
    state.hash(&mut mixer);
    mixer.finish()
}

/// A state that is one unsigned integer mixes to itself.
#[inline]
pub(crate) fn number_of(state: &impl Hash) -> u64 {
    let mut mixer = Mixer(0);
    state.hash(&mut mixer);
    mixer.0
}

struct Mixer(u64);

macro_rules! write_as_u64 {
    ($($write:ident: $integer:ty),*) => {$(
        #[inline]
        fn $write(&mut self, number: $integer) {
            self.write_u64(number as u64);
        }
    )*};
}

impl Hasher for Mixer {
    #[inline]
    fn write_u64(&mut self, number: u64) {
        let so_far = self.0.wrapping_mul(0xf135_7aea_2e62_a9c5).rotate_left(26);
        self.0 = so_far.wrapping_add(number);
    }

    write_as_u64!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize);

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let mut hasher = FxHasher::default();
        hasher.write(bytes);
        self.write_u64(hasher.finish());
    }

    /// The two halves of a wide product, together, depend on every bit.
    #[inline]
    fn finish(&self) -> u64 {
        let product = u128::from(self.0) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }
}

#[test]
fn states_that_differ_in_few_bits_spread_out() {
    fn check<S: Hash>(least_groups: usize, state: impl Fn(u64) -> S) {
        let distinct = |part: fn(u64) -> u64| {
            let parts = (0..4096).map(|n| part(hash_of(&state(n))));
            parts.collect::<std::collections::HashSet<_>>().len()
        };
        assert!(distinct(|hash| hash % 1024) > least_groups);
        assert!(distinct(|hash| hash >> 56) > 200);
    }
    for shift in 0..=52 {
        check(512, |n| n << shift);
        check(512, |n| ((n % 64) << shift, (n / 64) << shift));
        check(512, |n| u128::from(n) << (shift + 64));
    }
    check(900, |n| n << 52);
    check(900, |n| n.to_string());
}
