//! A vector that may be written past its length, for loops that don't branch.

pub(super) struct Buffer<T> {
    items: Vec<T>,
    pub(super) len: usize,
}

impl<T: Copy + Default> Buffer<T> {
    pub(super) fn new() -> Self {
        let items = Vec::new();
        Self { items, len: 0 }
    }

    /// The items, and room above them. What is written there counts once `len` is raised.
    #[inline(always)]
    pub(super) fn with_room<const ROOM: usize>(&mut self) -> (&[T], &mut [T; ROOM]) {
        if self.items.len() < self.len + ROOM {
            self.items.resize(self.len + ROOM, T::default());
        }
        let (items, room) = self.items.split_at_mut(self.len);
        (items, room.first_chunk_mut().expect("room was just made"))
    }

    /// Adds an item, and gives its place.
    #[inline(always)]
    pub(super) fn push(&mut self, item: T) -> u32 {
        *self.with_room::<1>().1 = [item];
        self.len += 1;
        self.len as u32 - 1
    }

    /// Gives back the memory beyond this many items, which is at least `len`.
    pub(super) fn shrink_to(&mut self, most: usize) {
        self.items.truncate(most);
        self.items.shrink_to(most);
    }

    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }

    #[inline(always)]
    pub(super) fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
