//! A grid's open cells as bits, so that one step of the processor looks along many cells.

use ndarray::Array2;

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A row and a column, or a change in them.
pub(super) type Point = (i32, i32);

/// The headings, in the order of [`View::all`]: each is a quarter turn from the one before.
pub(super) const RIGHT: usize = 0;
pub(super) const DOWN: usize = 1;
pub(super) const LEFT: usize = 2;
pub(super) const UP: usize = 3;

// A grid has at most `i32::MAX` cells, so both of these are exact.
pub(super) fn point((row, column): Cell) -> Point {
    (row as i32, column as i32)
}

pub(super) fn cell((row, column): Point) -> Cell {
    (row as usize, column as usize)
}

pub(super) fn step(from: Point, offset: Point, times: i32) -> Point {
    (from.0 + offset.0 * times, from.1 + offset.1 * times)
}

/// A word that starts at any bit of a byte still holds this many cells after its first.
const CELLS_PER_READ: usize = 56;

/// The grid as it is seen on one heading: a bit for each cell, set if it is open, with the cell
/// ahead in the next bit. Walls surround it, so no scan needs to look for an edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct View {
    pub(super) heading: Point,
    bytes: Vec<u8>,
    bytes_per_line: usize,
    /// The bit of the top left cell, and how far a row and a column move it.
    origin: usize,
    strides: (isize, isize),
}

/// How a straight run ends.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// The open cells on it, counting the first, so 0 if it starts in a wall.
    pub(super) cells: usize,
    /// Whether its last cell has just passed a corner. If not, a wall comes next.
    pub(super) ends_at_corner: bool,
}

impl View {
    /// The views to the right, down, left and up.
    pub(super) fn all(costs: &Array2<u32>) -> [Self; 4] {
        let mut views =
            [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|heading| Self::walled(heading, costs.dim()));
        for (cell, _) in costs.indexed_iter().filter(|(_, cost)| **cost > 0) {
            for view in &mut views {
                view.set(cell, true);
            }
        }
        views
    }

    fn walled(heading: Point, (rows, columns): (usize, usize)) -> Self {
        let is_level = heading.0 == 0;
        let (lines, length) = if is_level {
            (rows, columns)
        } else {
            (columns, rows)
        };
        let bytes_per_line = length / 8 + 1;
        let (along, across) = (
            (heading.0 + heading.1) as isize,
            8 * bytes_per_line as isize,
        );
        // Two lines of wall on each side: a scan may start in the first, and reads the second.
        let first = 8 + 2 * across as usize;
        Self {
            heading,
            bytes: vec![0; 1 + (lines + 4) * bytes_per_line + 8],
            bytes_per_line,
            origin: first
                + if along < 0 {
                    length.saturating_sub(1)
                } else {
                    0
                },
            strides: if is_level {
                (across, along)
            } else {
                (along, across)
            },
        }
    }

    /// The bit of a cell of the grid or of its border.
    #[inline]
    pub(super) fn bit(&self, (row, column): Point) -> usize {
        let offset = row as isize * self.strides.0 + column as isize * self.strides.1;
        self.origin.wrapping_add_signed(offset)
    }

    pub(super) fn set(&mut self, cell: Cell, is_open: bool) {
        let bit = self.bit(point(cell));
        let byte = &mut self.bytes[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(is_open) << (bit % 8);
    }

    /// Whether a cell is open, and the one behind it is a wall.
    #[inline]
    pub(super) fn follows_wall(&self, at: Point) -> bool {
        let is_open = |bit: usize| self.bytes[bit / 8] >> (bit % 8) & 1 == 1;
        is_open(self.bit(at)) & !is_open(self.bit(at) - 1)
    }

    /// How many steps can be taken straight ahead from an open cell.
    #[inline]
    pub(super) fn clearance(&self, from: Point) -> u32 {
        let (first, mut cells) = (self.bit(from) + 1, 0);
        loop {
            let at = (first + cells) / 8;
            let word = u64::from_le_bytes(self.bytes[at..at + 8].try_into().expect("8 bytes"));
            match (word >> (first % 8)).trailing_ones() as usize {
                open @ ..CELLS_PER_READ => return (cells + open) as u32,
                _ => cells += CELLS_PER_READ,
            }
        }
    }

    /// Runs ahead from a bit until a wall stops it, or a wall beside it ends.
    #[inline(always)]
    pub(super) fn run(&self, from: usize) -> Run {
        let (mut byte, mut passed) = (from / 8, 0);
        loop {
            let read = |at: usize| {
                let word = self.bytes[at..at + 8].try_into().expect("8 bytes");
                u64::from_le_bytes(word) >> (from % 8)
            };
            let openings = |side: u64| !side << 1 & side;
            let sides = [byte - self.bytes_per_line, byte + self.bytes_per_line];
            let (open, corners) = (
                read(byte),
                openings(read(sides[0])) | openings(read(sides[1])),
            );
            let stop = (!open | corners).trailing_zeros() as usize;
            if stop <= CELLS_PER_READ {
                let ends_at_corner = open >> stop & 1 == 1;
                let cells = passed + stop + usize::from(ends_at_corner);
                return Run {
                    cells,
                    ends_at_corner,
                };
            }
            byte += CELLS_PER_READ / 8;
            passed += CELLS_PER_READ;
        }
    }
}
