//! How a board lies in a bitboard. Each column has a spare guard bit on top, so no line wraps:
//!
//! ```text
//!   3  7 11 15   guards
//!   2  6 10 14
//!   1  5  9 13   a 4x3 board
//!   0  4  8 12
//! ```

use super::bits::Bits;
use crate::rules::{Cell, MAX_SIDE, Player, Position, Rules};

/// A board's geometry. The searches are generic over it, so that constants can fold where they are known.
pub trait Shape: Send + 'static {
    type Word: Bits;

    fn rules(&self) -> Rules;
    /// The bottom cell of every column.
    fn bottom(&self) -> Self::Word;
    /// Every cell.
    fn board(&self) -> Self::Word;
    /// The top row and every second row below it.
    fn top_parity(&self) -> Self::Word;
    /// The cells and the guard of one column.
    fn column(&self, column: usize) -> Self::Word;

    #[inline(always)]
    fn stride(&self) -> usize {
        self.rules().height() + 1
    }

    /// The shift for one step up, across, and along each diagonal.
    #[inline(always)]
    fn steps(&self) -> [u32; 4] {
        let stride = self.stride() as u32;
        [1, stride, stride + 1, stride - 1]
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.column) * self.stride() + usize::from(cell.row)
    }

    #[inline(always)]
    fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.stride()) as u8, (index % self.stride()) as u8)
    }

    fn stones(&self, position: &Position, player: Player) -> Self::Word {
        let owned = position.pieces().filter(|piece| piece.1 == player);
        owned.fold(Self::Word::NONE, |stones, (cell, _)| stones | Self::Word::bit(self.index(cell)))
    }

    /// The first free bit of every column, which is the guard if the column is full.
    #[inline(always)]
    fn tops(&self, occupied: Self::Word) -> Self::Word {
        (occupied << 1 | self.bottom()) & !occupied
    }

    /// In every column, the bits below the lowest of `marks`, or all its cells if it has none.
    #[inline(always)]
    fn below(&self, marks: Self::Word) -> Self::Word {
        let stops = marks | self.bottom() << self.rules().height() as u32;
        stops.minus(self.bottom()) & !stops
    }

    /// The first bit of every run of n in `stones`, along `step`.
    #[inline(always)]
    fn runs(&self, stones: Self::Word, step: u32) -> Self::Word {
        (1..self.rules().n()).fold(stones, |runs, _| stones & runs >> step)
    }

    /// The bits, taken or not, where one more stone would complete a line.
    #[inline(always)]
    fn completions(&self, stones: Self::Word) -> Self::Word {
        let n = self.rules().n();
        let mut found = Self::Word::NONE;
        for step in self.steps() {
            // `behind[k]` marks the bits with at least k stones directly behind them.
            let mut behind = [!Self::Word::NONE; MAX_SIDE + 1];
            for k in 1..=n {
                behind[k] = (behind[k - 1] & stones) << step;
            }
            let mut ahead = !Self::Word::NONE;
            for k in (0..n).rev() {
                let further = (ahead & stones) >> step;
                let overlong = if self.rules().exact() { behind[k + 1] | further } else { Self::Word::NONE };
                found = found | behind[k] & ahead & !overlong;
                ahead = further;
            }
        }
        found
    }

    /// `bits` reflected left to right.
    fn mirror(&self, bits: Self::Word) -> Self::Word {
        let last = self.rules().width() - 1;
        bits.indices().fold(Self::Word::NONE, |mirrored, index| {
            mirrored | Self::Word::bit((last - index / self.stride()) * self.stride() + index % self.stride())
        })
    }
}

/// Any board that fits in `B`.
pub struct AnyShape<B> {
    rules: Rules,
    bottom: B,
    board: B,
    top_parity: B,
    columns: Vec<B>,
}

impl<B: Bits> AnyShape<B> {
    pub fn new(rules: Rules) -> Self {
        let (height, stride) = (rules.height(), rules.height() + 1);
        let select = |keep: &dyn Fn(usize, usize) -> bool| {
            let kept = (0..rules.width() * stride).filter(|index| keep(index / stride, index % stride));
            kept.fold(B::NONE, |bits, index| bits | B::bit(index))
        };
        AnyShape {
            rules,
            bottom: select(&|_, row| row == 0),
            board: select(&|_, row| row < height),
            top_parity: select(&|_, row| (height - row) % 2 == 1),
            columns: (0..rules.width()).map(|wanted| select(&|column, _| column == wanted)).collect(),
        }
    }
}

impl<B: Bits> Shape for AnyShape<B> {
    type Word = B;

    fn rules(&self) -> Rules {
        self.rules
    }
    fn bottom(&self) -> B {
        self.bottom
    }
    fn board(&self) -> B {
        self.board
    }
    fn top_parity(&self) -> B {
        self.top_parity
    }
    fn column(&self, column: usize) -> B {
        self.columns[column]
    }
}

/// `7x6/4+gravity`, with everything known at compile time.
pub struct Classic;

impl Shape for Classic {
    type Word = u64;

    #[inline(always)]
    fn rules(&self) -> Rules {
        Rules::FOUR_IN_A_ROW
    }
    #[inline(always)]
    fn bottom(&self) -> u64 {
        ((1 << 49) - 1) / 0x7f
    }
    #[inline(always)]
    fn board(&self) -> u64 {
        self.bottom() * 0b11_1111
    }
    #[inline(always)]
    fn top_parity(&self) -> u64 {
        self.bottom() * 0b10_1010
    }
    #[inline(always)]
    fn column(&self, column: usize) -> u64 {
        0x7f << (7 * column)
    }

    #[inline(always)]
    fn runs(&self, stones: u64, step: u32) -> u64 {
        let pairs = stones & stones >> step;
        pairs & pairs >> (2 * step)
    }

    #[inline(always)]
    fn completions(&self, stones: u64) -> u64 {
        // Under gravity a column can only be completed from above.
        let mut found = stones << 1 & stones << 2 & stones << 3;
        for step in [6, 7, 8] {
            let (behind, ahead) = (stones << step, stones >> step);
            let pairs = stones & ahead;
            found |= pairs << (2 * step) & (stones << (3 * step) | ahead);
            found |= pairs >> step & (stones >> (3 * step) | behind);
        }
        found
    }

    #[inline(always)]
    fn mirror(&self, bits: u64) -> u64 {
        (0..7).fold(0, |mirrored, column| mirrored | (bits >> (7 * column) & 0x7f) << (7 * (6 - column)))
    }
}
