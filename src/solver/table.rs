//! The transposition table. Its keys are exact: a hit is never another position's entry.
//!
//! A slot starts with a head word, 32 bits of tag above 32 bits of [`Entry`]. Short keys are hashed by
//! multiplying with an odd number modulo 2^bits, which is a bijection, and the bucket's index and the tag
//! together hold all of that hash. Longer keys are stored whole after the head.
//!
//! The table starts small, where it is quick and stays in the processor's cache, and doubles in place.

use super::bits::Bits;

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
const TAG_BITS: u32 = 32;
const FIRST_INDEX_BITS: u32 = 10;

/// Two bounds from -256 to 255, a move, and the logarithm of the work that they cost.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Entry(u32);

impl Entry {
    /// The `hint` of an entry without a move.
    pub const NO_HINT: usize = 511;

    #[inline(always)]
    pub fn new(low: i32, high: i32, hint: usize, nodes: u64) -> Entry {
        // At least 1, so that no entry looks like an empty slot.
        let work = (64 - (nodes | 1).leading_zeros()).min(31);
        Entry(work << 27 | (hint as u32) << 18 | ((high + 256) as u32) << 9 | (low + 256) as u32)
    }

    #[inline(always)]
    pub fn low(self) -> i32 {
        (self.0 & 511) as i32 - 256
    }

    #[inline(always)]
    pub fn high(self) -> i32 {
        (self.0 >> 9 & 511) as i32 - 256
    }

    #[inline(always)]
    pub fn hint(self) -> usize {
        (self.0 >> 18 & 511) as usize
    }

    #[inline(always)]
    fn work(self) -> u32 {
        self.0 >> 27
    }

    /// What `self` and an `older` entry for the same position know together.
    #[inline(always)]
    fn merge(self, older: Entry) -> Entry {
        let hint = if self.hint() == Entry::NO_HINT { older.hint() } else { self.hint() };
        let nodes = 1 << (self.work().max(older.work()) - 1);
        Entry::new(self.low().max(older.low()), self.high().min(older.high()), hint, nodes)
    }
}

/// Buckets of two slots: the first keeps the costlier entry, the second the latest.
#[derive(Default)]
pub struct Table {
    words: Vec<u64>,
    /// The words of key after each head; 0 if the hash is the key.
    key_words: usize,
    multiplier: u64,
    first_index_bits: u32,
    index_bits: u32,
    max_index_bits: u32,
    /// New entries that fit before the table doubles.
    room: usize,
}

impl Table {
    /// Empties the table and sets it up for keys of `key_words` words, in at most `bytes` of memory.
    /// A one-word key uses only its low `key_bits` bits.
    pub fn reset(&mut self, bytes: usize, key_words: usize, key_bits: u32) {
        self.words.clear();
        // Address space is reserved once, because wasm never gives memory back. Pages are touched only on growth.
        let mut capacity = (bytes / 8).max(4 * (1 + key_words));
        while self.words.try_reserve_exact(capacity).is_err() && capacity >= 8 * (1 + key_words) {
            capacity /= 2;
        }
        let short = key_words == 1 && key_bits <= TAG_BITS + (capacity / 2).ilog2();
        self.key_words = if short { 0 } else { key_words };
        self.multiplier = if short { ODD << (64 - key_bits) } else { ODD };
        self.max_index_bits = (capacity / self.bucket_words()).ilog2();
        let needed = if short { key_bits.saturating_sub(TAG_BITS) } else { 0 };
        self.first_index_bits = FIRST_INDEX_BITS.max(needed).min(self.max_index_bits);
        self.resize(self.first_index_bits);
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.words.len() * 8
    }

    #[inline(always)]
    pub fn get<B: Bits, const N: usize>(&self, key: [B; N]) -> Option<Entry> {
        let (bucket, tag) = self.locate(key);
        self.find(bucket, tag, key).map(|slot| Entry(self.words[slot] as u32))
    }

    /// Starts loading the bucket of `key`, on processors that can be asked to.
    #[inline(always)]
    pub fn prefetch<B: Bits, const N: usize>(&self, key: [B; N]) {
        let _address = self.words.as_ptr().wrapping_add(self.locate(key).0);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: SSE is part of x86-64, and a prefetch never faults.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
        }
    }

    #[inline(always)]
    pub fn put<B: Bits, const N: usize>(&mut self, key: [B; N], entry: Entry) {
        let (first, tag) = self.locate(key);
        if let Some(slot) = self.find(first, tag, key) {
            self.words[slot] = tag << 32 | u64::from(entry.merge(Entry(self.words[slot] as u32)).0);
            return;
        }
        let second = first + 1 + self.key_words;
        let mut slot = second;
        if entry.work() >= Entry(self.words[first] as u32).work() {
            self.move_slot(first, second);
            slot = first;
        }
        self.words[slot] = tag << 32 | u64::from(entry.0);
        for index in 0..self.key_words {
            self.words[slot + 1 + index] = key_word(key, index);
        }
        self.room -= 1;
        if self.room == 0 {
            self.grow();
        }
    }

    #[inline(always)]
    fn bucket_words(&self) -> usize {
        2 * (1 + self.key_words)
    }

    #[inline(always)]
    fn locate<B: Bits, const N: usize>(&self, key: [B; N]) -> (usize, u64) {
        let hash = (0..N * B::WORDS)
            .fold(0, |hash: u64, index| (hash.rotate_left(29) ^ key_word(key, index)).wrapping_mul(self.multiplier));
        ((hash >> (64 - self.index_bits)) as usize * self.bucket_words(), hash << self.first_index_bits >> 32)
    }

    #[inline(always)]
    fn find<B: Bits, const N: usize>(&self, bucket: usize, tag: u64, key: [B; N]) -> Option<usize> {
        let holds = |slot: usize| {
            let head = self.words[slot];
            head >> 32 == tag
                && head != 0
                && (0..self.key_words).all(|index| self.words[slot + 1 + index] == key_word(key, index))
        };
        let second = bucket + 1 + self.key_words;
        if holds(bucket) { Some(bucket) } else { holds(second).then_some(second) }
    }

    #[inline(always)]
    fn move_slot(&mut self, from: usize, to: usize) {
        self.words[to] = self.words[from];
        for index in 1..=self.key_words {
            self.words[to + index] = self.words[from + index];
        }
    }

    fn resize(&mut self, index_bits: u32) {
        self.index_bits = index_bits;
        self.words.resize(self.bucket_words() << index_bits, 0);
        self.room = 1 << (index_bits - 1);
    }

    /// Splits every bucket in two by the next bit of its entries' hashes, last bucket first.
    #[cold]
    fn grow(&mut self) {
        if self.index_bits == self.max_index_bits {
            self.room = usize::MAX;
            return;
        }
        let (buckets, next_bit) = (1 << self.index_bits, 63 - (self.index_bits - self.first_index_bits));
        let (bucket_words, slot_words) = (self.bucket_words(), 1 + self.key_words);
        self.resize(self.index_bits + 1);
        self.room /= 2;
        for bucket in (0..buckets).rev() {
            for slot in [0, slot_words] {
                let from = bucket * bucket_words + slot;
                let head = self.words[from];
                let to = (2 * bucket + (head >> next_bit & 1) as usize) * bucket_words + slot;
                self.move_slot(from, to);
                self.words[from] = 0;
                self.words[to] = head;
            }
        }
    }
}

#[inline(always)]
fn key_word<B: Bits, const N: usize>(key: [B; N], index: usize) -> u64 {
    key[index / B::WORDS % N].word(index % B::WORDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry_for(key: u64) -> Entry {
        Entry::new((key % 200) as i32 - 200, (key % 199) as i32, (key % 400) as usize, key % 1000)
    }

    #[test]
    fn a_key_that_differs_in_any_bit_is_never_a_hit() {
        for (bytes, key_bits) in [(64, 33), (64, 64), (1 << 12, 40), (1 << 21, 49), (1 << 21, 50)] {
            let mut table = Table::default();
            table.reset(bytes, 1, key_bits);
            let key = 0x5a5a_1234_5678_9abc_u64 >> (64 - key_bits);
            table.put([key], entry_for(key));
            assert_eq!(table.get([key]), Some(entry_for(key)));
            assert!((0..key_bits).all(|bit| table.get([key ^ 1 << bit]).is_none()));
        }
    }

    #[test]
    fn growth_keeps_entries_under_their_own_keys() {
        for key_bits in [40, 64] {
            let mut table = Table::default();
            table.reset(1 << 24, 1, key_bits);
            let first_size = table.bytes();
            let mut rng = fastrand::Rng::with_seed(1);
            let keys: Vec<u64> = (0..50_000).map(|_| rng.u64(..) >> (64 - key_bits)).collect();
            keys.iter().for_each(|&key| table.put([key], entry_for(key)));
            assert!(table.bytes() > 16 * first_size);
            assert!(keys.iter().all(|&key| table.get([key]).is_none_or(|entry| entry == entry_for(key))));
            assert!(keys.iter().filter(|&&key| table.get([key]).is_some()).count() > 45_000);
        }
    }

    #[test]
    fn refused_memory_gives_a_smaller_table() {
        let mut table = Table::default();
        table.reset(usize::MAX, 1, 49);
        table.put([7_u64], entry_for(7));
        assert_eq!(table.get([7_u64]), Some(entry_for(7)));
    }
}
