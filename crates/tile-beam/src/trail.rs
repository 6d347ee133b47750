//! The moves that led to each board in the beam, in far less room than a pointer for every move.

use sliding_tile::Move;

/// Two bits each in a word.
pub(crate) const MOVES_PER_LINK: usize = 32;

/// The latest moves of a path, and where to find those before.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub(crate) struct Link {
    moves: u64,
    previous: u32,
}

impl Link {
    pub(crate) fn then(self, step: Move) -> Self {
        let moves = self.moves << 2 | step as u64;
        Self { moves, ..self }
    }
}

/// The links that have filled up.
#[derive(Default)]
pub(crate) struct Trails {
    /// One for each board that was in the beam when links last filled up.
    newest: Vec<Link>,
    /// Only those that still had descendants a link later, which few do.
    older: Vec<Link>,
}

impl Trails {
    /// Returns a function to call on the full link of every board in the beam. It stores that link,
    /// and leaves an empty one.
    pub(crate) fn store(&mut self) -> impl FnMut(&mut Link) {
        let parents = std::mem::take(&mut self.newest);
        let mut places = vec![None; parents.len()];
        move |link| {
            if let Some(place) = places.get_mut(link.previous as usize) {
                link.previous = *place.get_or_insert_with(|| {
                    self.older.push(parents[link.previous as usize]);
                    self.older.len() as u32 - 1
                });
            }
            self.newest.push(*link);
            link.previous = self.newest.len() as u32 - 1;
        }
    }

    /// The path of `length` moves that ends with this link.
    pub(crate) fn path(&self, mut link: Link, length: usize) -> Vec<Move> {
        let mut path = vec![Move::Up; length];
        let mut store = &self.newest;
        for depth in (0..length).rev() {
            if (depth + 1) % MOVES_PER_LINK == 0 {
                link = store[link.previous as usize];
                store = &self.older;
            }
            path[depth] = Move::ALL[(link.moves & 3) as usize];
            link.moves >>= 2;
        }
        path
    }
}
