//! The engine's transposition table. Unlike the solver's it is keyed by a hash, so it only ever advises.

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: usize,
}

/// From the top: 25 bits of hash, 4 of age, 2 of bound, 8 of depth, 9 of move and 16 of score.
const CHECK_SHIFT: u32 = 39;

pub struct Memory {
    buckets: Vec<[u64; 2]>,
    age: u64,
}

impl Memory {
    pub fn new(bytes: usize) -> Memory {
        Memory { buckets: vec![[0; 2]; 1 << (bytes / 16).max(1).ilog2()], age: 0 }
    }

    pub fn cleared(mut self) -> Memory {
        self.buckets.fill([0; 2]);
        self
    }

    /// Lets the notes so far give way to new ones.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> usize {
        (hash & (self.buckets.len() as u64 - 1)) as usize
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Note> {
        let word =
            self.buckets[self.bucket(hash)].into_iter().find(|word| (word ^ hash) >> CHECK_SHIFT == 0 && *word != 0)?;
        Some(Note {
            score: (word as i16).into(),
            best: (word >> 16 & 511) as usize,
            depth: (word >> 25 & 255) as i32,
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact, Bound::Exact][(word >> 33 & 3) as usize],
        })
    }

    #[inline(always)]
    pub fn put(&mut self, hash: u64, note: Note) {
        let (age, bucket) = (self.age, self.bucket(hash));
        let slots = &mut self.buckets[bucket];
        let keep = |word: u64| match word {
            _ if (word ^ hash) >> CHECK_SHIFT == 0 => 0,
            _ if word >> 35 & 15 != age => 1,
            _ => 2 + (word >> 25 & 255),
        };
        let fields =
            age << 35 | (note.bound as u64) << 33 | (note.depth.clamp(0, 255) as u64) << 25 | (note.best as u64) << 16;
        slots[usize::from(keep(slots[1]) < keep(slots[0]))] =
            hash >> CHECK_SHIFT << CHECK_SHIFT | fields | u64::from(note.score as u16);
    }
}
