//! An array in place of the hash table, for states that are small whole numbers.

use std::cell::Cell;
use std::marker::PhantomData;

use crate::Problem;
use crate::reached::CAPACITY;
use sealed::Unsigned;

mod sealed {
    /// The types that hash as their own value.
    pub trait Unsigned {}
    impl Unsigned for u8 {}
    impl Unsigned for u16 {}
    impl Unsigned for u32 {}
    impl Unsigned for u64 {}
    impl Unsigned for usize {}
}

/// A promise that a problem's states are the unsigned integers below some count. See
/// [`Problem::numbered`], or [`numbered`] for a problem made of closures.
#[derive(Clone, Copy, Debug)]
pub struct Numbered<S>(pub(crate) usize, PhantomData<S>);

impl<S: Unsigned> Numbered<S> {
    /// Every state is below `count`. A search may panic on one that is not.
    pub fn below(count: usize) -> Self {
        Self(count, PhantomData)
    }
}

/// The same problem, with the promise that its states are below `count`.
///
/// ```
/// use search_core::{numbered, problem, uniform_cost};
///
/// let clock = problem(0_u32, |&hour| [((), (hour + 5) % 12, 1_u32)], |&hour| hour == 1);
/// assert_eq!(uniform_cost(numbered(clock, 12)).run().solution().unwrap().cost, 5);
/// ```
pub fn numbered<P: Problem<State: Unsigned>>(
    problem: P,
    count: usize,
) -> impl Problem<State = P::State, Action = P::Action, Cost = P::Cost> {
    WithCount(problem, count)
}

struct WithCount<P>(P, usize);

impl<P: Problem<State: Unsigned>> Problem for WithCount<P> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        self.0.start()
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }

    #[inline]
    fn successors(&self, state: &P::State) -> impl Iterator<Item = (P::Action, P::State, P::Cost)> {
        self.0.successors(state)
    }

    #[inline]
    fn numbered(&self) -> Option<Numbered<P::State>> {
        Some(Numbered::below(self.1))
    }
}

thread_local! {
    /// The last search's array, and its highest entry.
    static SPARE: Cell<(Vec<u32>, u32)> = const { Cell::new((Vec::new(), 0)) };
}

/// Each state's node. An array is never cleared between searches: each counts its nodes on from
/// where the last one stopped, so that older entries are too low to be taken for its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slots {
    entries: Vec<u32>,
    first: u32,
    highest: u32,
}

impl Slots {
    pub(crate) fn new(count: usize) -> Self {
        let (mut entries, mut highest) = SPARE.take();
        if entries.len() < count || u64::from(highest) >= CAPACITY / 2 {
            (entries, highest) = (vec![0; count], 0);
        }
        Self {
            entries,
            first: highest + 1,
            highest,
        }
    }

    pub(crate) fn is_used(&self) -> bool {
        self.first > 0
    }

    #[inline]
    pub(crate) fn get(&self, state: usize) -> Option<u32> {
        self.entries[state].checked_sub(self.first)
    }

    #[inline]
    pub(crate) fn set(&mut self, state: usize, node: u32) {
        self.entries[state] = self.first + node;
        self.highest = self.highest.max(self.first + node);
    }
}

impl Drop for Slots {
    fn drop(&mut self) {
        if self.is_used() {
            // A thread that is ending has no use for it.
            let _ = SPARE
                .try_with(|spare| spare.set((std::mem::take(&mut self.entries), self.highest)));
        }
    }
}

#[test]
fn an_array_starts_afresh_before_its_count_runs_out() {
    for _ in 0..5 {
        let mut slots = Slots::new(2);
        assert_eq!((slots.get(0), slots.get(1)), (None, None));
        slots.set(1, CAPACITY as u32 - 1);
        assert_eq!(slots.get(1), Some(CAPACITY as u32 - 1));
    }
}
