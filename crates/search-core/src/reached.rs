//! A hash index from states to the numbers that they are stored under.
//!
//! A large search spends most of its time waiting for this table. A general-purpose map takes two
//! cache lines a look-up and can't be asked to load them early; this one takes one, and can.

use crate::processor::{equal_bytes, prefetch};

/// The most entries: well inside what 32 bits can number.
pub(crate) const CAPACITY: u64 = 1 << 31;

const SLOTS: usize = 12;

/// One cache line of entries. A full group sends newcomers on to the next.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
struct Group {
    /// A byte of each entry's hash, never zero. The last byte is the number of entries.
    tags: [u8; 16],
    numbers: [u32; SLOTS],
}

impl Group {
    #[inline]
    fn len(&self) -> usize {
        usize::from(self.tags[15])
    }

    /// A bit for each slot with this tag.
    #[inline]
    fn matches(&self, tag: u8) -> u32 {
        equal_bytes(&self.tags, tag) & ((1 << SLOTS) - 1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Reached {
    groups: Vec<Group>,
    /// How many more entries fit before the groups are three quarters full.
    room: usize,
}

/// Where a state's entry is, or would go. It is good until the next change to the table.
pub(crate) struct Place {
    group: usize,
    slot: usize,
    tag: u8,
    pub(crate) number: Option<u32>,
}

impl Place {
    /// A numbered state's. No entry of the table has its tag.
    #[inline]
    pub(crate) fn in_array(slot: usize, number: Option<u32>) -> Self {
        Self {
            group: 0,
            slot,
            tag: 0,
            number,
        }
    }

    #[inline]
    pub(crate) fn slot_in_array(&self) -> Option<usize> {
        (self.tag == 0).then_some(self.slot)
    }
}

#[inline]
fn tag_of(hash: u64) -> u8 {
    ((hash >> 56) as u8).max(1)
}

impl Reached {
    pub(crate) fn new() -> Self {
        Self::with_groups(64)
    }

    pub(crate) fn with_groups(groups: usize) -> Self {
        Self {
            groups: vec![Group::default(); groups],
            room: groups * SLOTS * 3 / 4,
        }
    }

    #[inline]
    fn wrap(&self, group: usize) -> usize {
        group & (self.groups.len() - 1)
    }

    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        prefetch(self.groups.as_ptr().wrapping_add(self.wrap(hash as usize)));
    }

    /// Looks for the entry with this hash whose number `is_match` accepts.
    #[inline]
    pub(crate) fn find(&self, hash: u64, is_match: impl Fn(u32) -> bool) -> Place {
        let (mut group, tag) = (self.wrap(hash as usize), tag_of(hash));
        loop {
            let entries = &self.groups[group];
            let place = |slot, number| Place {
                group,
                slot,
                tag,
                number,
            };
            let mut candidates = entries.matches(tag);
            while candidates != 0 {
                let slot = candidates.trailing_zeros() as usize;
                if is_match(entries.numbers[slot]) {
                    return place(slot, Some(entries.numbers[slot]));
                }
                candidates &= candidates - 1;
            }
            if entries.len() < SLOTS {
                return place(entries.len(), None);
            }
            group = self.wrap(group + 1);
        }
    }

    /// Adds or replaces an entry. A table that [is full](Self::is_full) must grow first.
    #[inline]
    pub(crate) fn set(&mut self, place: Place, number: u32) {
        let group = &mut self.groups[place.group];
        group.numbers[place.slot] = number;
        if place.number.is_none() {
            group.tags[place.slot] = place.tag;
            group.tags[15] += 1;
            self.room -= 1;
        }
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.room == 0
    }

    /// Starts afresh from every entry's hash and number, so that the old table and the new are
    /// never in memory together.
    #[cold]
    pub(crate) fn grow(&mut self, entries: impl Iterator<Item = (u64, u32)>) {
        // Up to a megabyte, fewer rebuilds matter more than spare room.
        let groups = self.groups.len() * if self.groups.len() < 1 << 14 { 4 } else { 2 };
        self.groups = Vec::new();
        *self = Self::with_groups(groups);
        entries.for_each(|(hash, number)| {
            let mut group = self.wrap(hash as usize);
            while self.groups[group].len() == SLOTS {
                group = self.wrap(group + 1);
            }
            let (slot, tag) = (self.groups[group].len(), tag_of(hash));
            self.set(
                Place {
                    group,
                    slot,
                    tag,
                    number: None,
                },
                number,
            );
        });
    }
}
