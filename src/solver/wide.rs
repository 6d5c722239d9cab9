//! Bitboards of several words. With vectors for words, one [`Wide`] is several boards, each in its own *lane*.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;

use super::bits::{Bits, Logic};

impl<S: Simd> Logic for Vector<S> {}
impl<const W: usize, T: Word> Logic for Wide<W, T> {}

/// 64 bits in each of one or more lanes.
pub trait Word: Logic {
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    /// Every bit in the lanes that have none, and none in the others.
    fn if_none(self) -> Self;
}

impl Word for u64 {
    #[inline(always)]
    fn minus(self, other: u64) -> u64 {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn if_none(self) -> u64 {
        if self == 0 { !0 } else { 0 }
    }
}

/// As many lanes as the processor's vectors hold.
#[derive(Clone, Copy)]
pub struct Vector<S: Simd>(S::u64s);

impl<S: Simd> Word for Vector<S> {
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Vector(self.0 - other.0)
    }

    #[inline(always)]
    fn if_none(self) -> Self {
        let none = S::u64s::splat(self.0.token(), 0);
        Vector(self.0.simd_eq(none).select(!none, none))
    }
}

/// `W` words, least significant first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wide<const W: usize, T = u64>(pub [T; W]);

/// A board in each lane.
pub type Lanes<const W: usize, S> = Wide<W, Vector<S>>;

// Plain loops throughout: a closure that is not inlined would lose the vector instructions.
macro_rules! wordwise {
    ($operator:ident, $method:ident) => {
        impl<S: Simd> $operator for Vector<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Vector(self.0.$method(other.0))
            }
        }

        impl<const W: usize, T: Word> $operator for Wide<W, T> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..W {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    };
}

wordwise!(BitAnd, bitand);
wordwise!(BitOr, bitor);
wordwise!(BitXor, bitxor);

impl<S: Simd> Not for Vector<S> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Vector(!self.0)
    }
}

impl<S: Simd> Shl<u32> for Vector<S> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Vector(self.0 << by)
    }
}

impl<S: Simd> Shr<u32> for Vector<S> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Vector(self.0 >> by)
    }
}

impl<const W: usize, T: Word> Not for Wide<W, T> {
    type Output = Self;
    #[inline(always)]
    fn not(mut self) -> Self {
        for index in 0..W {
            self.0[index] = !self.0[index];
        }
        self
    }
}

impl<const W: usize, T: Word> Shl<u32> for Wide<W, T> {
    type Output = Self;
    #[inline(always)]
    fn shl(mut self, by: u32) -> Self {
        for below_top in 1..W {
            let index = W - below_top;
            self.0[index] = self.0[index] << by | self.0[index - 1] >> (64 - by);
        }
        self.0[0] = self.0[0] << by;
        self
    }
}

impl<const W: usize, T: Word> Shr<u32> for Wide<W, T> {
    type Output = Self;
    #[inline(always)]
    fn shr(mut self, by: u32) -> Self {
        for index in 1..W {
            self.0[index - 1] = self.0[index - 1] >> by | self.0[index] << (64 - by);
        }
        self.0[W - 1] = self.0[W - 1] >> by;
        self
    }
}

impl<const W: usize, T: Word> Wide<W, T> {
    /// Wrapping subtraction.
    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        let mut result = self;
        result.0[0] = self.0[0].minus(other.0[0]);
        for index in 1..W {
            let [from, taken, left] = [self.0[index - 1], other.0[index - 1], result.0[index - 1]];
            let borrow = (!from & taken | !(from ^ taken) & left) >> 63;
            result.0[index] = self.0[index].minus(other.0[index]).minus(borrow);
        }
        result
    }

    /// Every bit in the lanes that have none, and none in the others.
    #[inline(always)]
    pub fn if_none(self) -> Self {
        Wide([self.folded().if_none(); W])
    }

    #[inline(always)]
    pub fn folded(self) -> T {
        let mut all = self.0[0];
        for index in 1..W {
            all = all | self.0[index];
        }
        all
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
        self.folded() != 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn lowest(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::bit(0))
    }
}

impl<const W: usize, S: Simd> Lanes<W, S> {
    pub const LANES: usize = S::u64s::LEN;

    /// `board` in every lane.
    #[inline(always)]
    pub fn splat(simd: S, board: Wide<W>) -> Self {
        let mut words = [Vector(S::u64s::splat(simd, board.0[0])); W];
        for (index, word) in words.iter_mut().enumerate().skip(1) {
            *word = Vector(S::u64s::splat(simd, board.0[index]));
        }
        Wide(words)
    }

    /// Takes the lowest of `bits` for the first lane, the next for the second, and so on while they last.
    #[inline(always)]
    pub fn deal(simd: S, bits: &mut Wide<W>) -> Self {
        let mut lanes = Self::splat(simd, Wide::NONE);
        for lane in 0..Self::LANES {
            let rest = bits.without_lowest();
            for index in 0..W {
                lanes.0[index].0[lane] = bits.0[index] ^ rest.0[index];
            }
            *bits = rest;
        }
        lanes
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Wide<W> {
        Wide(std::array::from_fn(|index| self.0[index].0[lane]))
    }

    /// A bit for each lane that is empty.
    #[inline(always)]
    pub fn vacant(self) -> u32 {
        self.folded().0.simd_eq(0).to_bitmask() as u32
    }
}

/// For each lane, a weighted count of bits, kept in four parts of 16 bits.
#[derive(Clone, Copy)]
pub struct Tally<S: Simd>(S::u16s);

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Tally(S::u16s::splat(simd, 0))
    }

    #[inline(always)]
    pub fn add<const W: usize>(&mut self, bits: Lanes<W, S>, weight: i16) {
        let mut count = bits.0[0].0.bitcast::<S::u16s>().count_ones();
        for index in 1..W {
            count += bits.0[index].0.bitcast::<S::u16s>().count_ones();
        }
        self.0 += count * weight as u16;
    }

    /// Writes each lane's total to the low 16 bits of its place in `totals`.
    #[inline(always)]
    pub fn store(self, totals: &mut [u64]) {
        let halves = self.0 + (self.0.bitcast::<S::u64s>() >> 32).bitcast::<S::u16s>();
        let whole = halves + (halves.bitcast::<S::u64s>() >> 16).bitcast::<S::u16s>();
        whole.bitcast::<S::u64s>().store_slice(&mut totals[..S::u64s::LEN]);
    }
}
