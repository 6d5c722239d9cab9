//! Sets of cells as words of 64, 128 or more bits.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The most 64-bit words that a board needs: 20 columns of 21 bits.
pub const MAX_WORDS: usize = 7;

/// A bitboard. Shifts are by 1 to 63 places.
pub trait Bits:
    Copy
    + Eq
    + Ord
    + Send
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const WORDS: usize;

    fn bit(index: usize) -> Self;
    fn word(self, index: usize) -> u64;
    fn count(self) -> u32;
    /// The index of the lowest bit, which must exist.
    fn lowest(self) -> usize;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    fn without_lowest(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn several(self) -> bool {
        self.without_lowest().any()
    }

    #[inline(always)]
    fn has(self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    /// The indices of the set bits, lowest first.
    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.lowest())?;
            self = self.without_lowest();
            Some(index)
        })
    }
}

macro_rules! primitive_bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;
            const WORDS: usize = Self::BITS as usize / 64;

            #[inline(always)]
            fn bit(index: usize) -> Self {
                1 << index
            }
            #[inline(always)]
            fn word(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }
            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

primitive_bits!(u64);
primitive_bits!(u128);

/// `N` words, least significant first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wide<const N: usize>([u64; N]);

macro_rules! wordwise {
    ($operator:ident, $method:ident) => {
        impl<const N: usize> $operator for Wide<N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Wide(std::array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    };
}

wordwise!(BitAnd, bitand);
wordwise!(BitOr, bitor);
wordwise!(BitXor, bitxor);

impl<const N: usize> Not for Wide<N> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Wide(self.0.map(|word| !word))
    }
}

impl<const N: usize> Shl<u32> for Wide<N> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Wide(std::array::from_fn(|i| self.0[i] << by | if i > 0 { self.0[i - 1] >> (64 - by) } else { 0 }))
    }
}

impl<const N: usize> Shr<u32> for Wide<N> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Wide(std::array::from_fn(|i| self.0[i] >> by | if i + 1 < N { self.0[i + 1] << (64 - by) } else { 0 }))
    }
}

impl<const N: usize> Bits for Wide<N> {
    const NONE: Self = Wide([0; N]);
    const WORDS: usize = N;

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Wide(std::array::from_fn(|i| u64::from(i == index / 64) << (index % 64)))
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn lowest(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    fn minus(self, other: Self) -> Self {
        let mut borrow = false;
        Wide(std::array::from_fn(|i| {
            let word;
            (word, borrow) = self.0[i].borrowing_sub(other.0[i], borrow);
            word
        }))
    }

    #[inline(always)]
    fn without_lowest(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word &= *word - 1;
        }
        self
    }
}
