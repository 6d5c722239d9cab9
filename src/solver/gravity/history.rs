//! Which cells have been good moves lately. Playing the same ones everywhere leads to the same positions, which the
//! table already holds.

use std::cmp::Ordering;

use crate::solver::shape::Shape;

/// No record goes beyond this.
const FULL: i32 = 1024;
/// How far a record moves when its move is tried, and when it is not needed.
const TRIED: i32 = 12;
const UNTRIED: i32 = 3;
const FULL_PROMISE: i32 = 179;
const LINE_PROMISE: i32 = 7;

/// A record for each bit, for each side. Sides are told apart by the parity of the empty cells.
pub struct History {
    records: Vec<[i32; 2]>,
    /// What each bit is worth from the start, for the possible lines through it.
    natural: Vec<i32>,
}

impl History {
    pub fn new(shape: Shape) -> History {
        let mut natural = vec![0; shape.size()];
        for cell in shape.0.windows().flat_map(|window| window.cells()) {
            natural[shape.index(cell)] += LINE_PROMISE;
        }
        History { records: vec![[0; 2]; shape.size()], natural }
    }

    pub fn clear(&mut self) {
        self.records.fill([0; 2]);
    }

    /// What a move at `index` adds to its promise.
    #[inline(always)]
    pub fn promise(&self, empties: i32, index: usize) -> i32 {
        self.natural[index] + ((self.records[index][empties as usize % 2] * FULL_PROMISE) >> FULL.ilog2())
    }

    /// Takes note that of `moves`, the one at `place` succeeded after those before it had failed.
    #[inline(always)]
    pub fn record(&mut self, empties: i32, moves: impl Iterator<Item = usize>, place: usize) {
        for (other, index) in moves.enumerate() {
            let amount = match other.cmp(&place) {
                Ordering::Less => -TRIED,
                Ordering::Equal => TRIED,
                Ordering::Greater => -UNTRIED,
            };
            let record = &mut self.records[index][empties as usize % 2];
            *record += amount - ((*record * amount.abs()) >> FULL.ilog2());
        }
    }
}
