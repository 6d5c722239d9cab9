//! What the table knows of a position, and how that is packed into as few bits as the board allows.

const WORK_BITS: u32 = 4;

/// Two bounds, and the move to try first.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Entry {
    pub low: i32,
    pub high: i32,
    pub hint: Option<usize>,
}

impl Entry {
    /// What `self` and an `older` entry for the same position know together.
    #[inline(always)]
    pub fn merge(self, older: Entry) -> Entry {
        Entry { low: self.low.max(older.low), high: self.high.min(older.high), hint: self.hint.or(older.hint) }
    }
}

/// From the lowest bit up: the work that an entry cost, its bounds and its hint. A packed entry is never 0.
#[derive(Clone, Copy, Default)]
pub struct Packing {
    bound_bits: u32,
    hint_bits: u32,
}

impl Packing {
    /// For bounds from `-limit` to `limit`, and hints below `hints`.
    pub fn new(limit: i32, hints: usize) -> Packing {
        Packing { bound_bits: limit.ilog2() + 2, hint_bits: hints.ilog2() + 1 }
    }

    pub fn bits(self) -> u32 {
        WORK_BITS + 2 * self.bound_bits + self.hint_bits
    }

    /// About the base-4 logarithm of `nodes`, and at least 1.
    #[inline(always)]
    pub fn work_of(nodes: u64) -> u64 {
        u64::from((nodes | 1).ilog2() / 2 + 1).min((1 << WORK_BITS) - 1)
    }

    #[inline(always)]
    pub fn work_in(packed: u64) -> u64 {
        packed % (1 << WORK_BITS)
    }

    #[inline(always)]
    pub fn pack(self, entry: Entry, work: u64) -> u64 {
        let bound = |bound: i32| bound as u64 % (1 << self.bound_bits);
        let hint = entry.hint.map_or(0, |hint| hint as u64 + 1);
        ((hint << self.bound_bits | bound(entry.high)) << self.bound_bits | bound(entry.low)) << WORK_BITS | work
    }

    /// Ignores the bits above the entry.
    #[inline(always)]
    pub fn unpack(self, packed: u64) -> Entry {
        let low = packed >> WORK_BITS;
        let high = low >> self.bound_bits;
        let hint = (high >> self.bound_bits) % (1 << self.hint_bits);
        let signed = |bits: u64| (bits as i32) << (32 - self.bound_bits) >> (32 - self.bound_bits);
        Entry { low: signed(low), high: signed(high), hint: (hint as usize).checked_sub(1) }
    }
}
