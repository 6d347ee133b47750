//! Numbers a table's entries: a row for each order, and in it a place for each layout.
//!
//! That depends only on the grid and on how many tiles there are, so tables share it. A search
//! then has one copy to keep in the processor's caches, however many tables it looks in.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::grid::Grid;
use super::layouts::Layouts;
use super::orders::Orders;

pub(super) struct Numbering {
    pub(super) layouts: Layouts,
    pub(super) orders: Orders,
    /// The bits from one order's entries to the next's.
    pub(super) stride: usize,
}

impl Numbering {
    pub(super) fn shared(grid: Grid, tiles: usize) -> Arc<Self> {
        static IN_USE: Mutex<BTreeMap<(Grid, usize), Weak<Numbering>>> =
            Mutex::new(BTreeMap::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let known = in_use.entry((grid, tiles)).or_default();
        known.upgrade().unwrap_or_else(|| {
            let layouts = Layouts::new(grid, tiles);
            let numbering = Arc::new(Self {
                stride: layouts.all.len().next_multiple_of(32),
                orders: Orders::new(tiles),
                layouts,
            });
            *known = Arc::downgrade(&numbering);
            numbering
        })
    }

    /// The number of this order's first entry.
    #[inline(always)]
    pub(super) fn row(&self, labels: u32) -> usize {
        self.orders.number(labels) * self.stride
    }
}
