//! How a board lies in a bitboard. Each column has a spare guard bit on top, so no line wraps:
//!
//! ```text
//!   3  7 11 15   guards
//!   2  6 10 14
//!   1  5  9 13   a 4x3 board
//!   0  4  8 12
//! ```

use super::bits::Bits;
use crate::rules::{Cell, Player, Position, Rules};

/// Converts between cells and bits.
#[derive(Clone, Copy)]
pub struct Shape(pub Rules);

impl Shape {
    pub fn stride(self) -> usize {
        self.0.height() + 1
    }

    /// The bits in use, with the guards.
    pub fn size(self) -> usize {
        self.0.width() * self.stride()
    }

    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.column) * self.stride() + usize::from(cell.row)
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.stride()) as u8, (index % self.stride()) as u8)
    }

    /// The cells and guards that `keep` accepts, by column and row.
    pub fn select<B: Bits>(self, keep: impl Fn(usize, usize) -> bool) -> B {
        let kept = (0..self.size()).filter(|index| keep(index / self.stride(), index % self.stride()));
        kept.fold(B::NONE, |bits, index| bits | B::bit(index))
    }

    /// Every cell.
    pub fn board<B: Bits>(self) -> B {
        self.select(|_, row| row < self.0.height())
    }

    pub fn stones<B: Bits>(self, position: &Position, player: Player) -> B {
        let owned = position.pieces().filter(|piece| piece.1 == player);
        owned.fold(B::NONE, |stones, (cell, _)| stones | B::bit(self.index(cell)))
    }

    /// `bits` reflected left to right.
    #[cold]
    pub fn mirror<B: Bits>(self, bits: B) -> B {
        let last = self.0.width() as u8 - 1;
        let cells = bits.indices().map(|index| self.cell(index));
        cells.fold(B::NONE, |mirrored, cell| mirrored | B::bit(self.index(Cell::new(last - cell.column, cell.row))))
    }
}
