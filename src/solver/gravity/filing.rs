//! How positions with gravity are filed in the table. A position and its mirror image share an entry, early on.

use crate::solver::{bits::Bits, entry::Packing, shape::Shape, table::Layout};

/// Later positions almost never meet their mirror images.
const MIRRORED_STONES: i32 = 12;

pub struct Filing {
    shape: Shape,
    /// No score is further from 0.
    pub limit: i32,
    mirrored_empties: i32,
    /// For each bit, its column.
    columns: Vec<u8>,
}

impl Filing {
    pub fn new(shape: Shape) -> Filing {
        let area = shape.0.area() as i32;
        Filing {
            shape,
            limit: (area + 1) / 2,
            mirrored_empties: area - MIRRORED_STONES,
            columns: (0..shape.size()).map(|index| shape.cell(index).column).collect(),
        }
    }

    pub fn layout(&self, key_words: usize) -> Layout {
        Layout {
            key_words,
            last_bits: self.shape.size().saturating_sub(64 * (key_words - 1)) as u32,
            packing: Packing::new(self.limit, self.shape.0.width()),
        }
    }

    /// What a `marked` position is filed under, and whether that is its mirror image.
    #[inline(always)]
    pub fn key<B: Bits>(&self, marked: B, empties: i32) -> (B, bool) {
        if empties < self.mirrored_empties {
            return (marked, false);
        }
        let mirrored = self.shape.mirror(marked);
        (marked.min(mirrored), mirrored < marked)
    }

    /// Turns a position's column into its entry's, or back.
    #[inline(always)]
    pub fn oriented(&self, column: usize, is_mirrored: bool) -> usize {
        if is_mirrored { self.shape.0.width() - 1 - column } else { column }
    }

    #[inline(always)]
    pub fn column_of(&self, index: usize) -> usize {
        self.columns[index].into()
    }
}
