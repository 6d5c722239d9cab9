//! Which moves are worth trying without gravity, and in what order.

use super::{
    bits::Bits,
    potential::WHOLE,
    shape::Shape,
    windows::{ATTACKER, DEFENDER, Windows},
};
use crate::rules::Rules;

/// With more windows than this in one class, weighing them costs more than it tells.
const MAX_WEIGHED: u32 = 160;

pub struct Candidates<B> {
    rules: Rules,
    /// Breaks ties toward the centre.
    base_weights: Vec<u32>,
    weights: Vec<u32>,
    /// For each cell, the cells that lie in every window through it.
    companions: Vec<B>,
}

impl<B: Bits> Candidates<B> {
    pub fn new(shape: Shape) -> Self {
        let rules = shape.0;
        let mut base_weights = vec![0; shape.size()];
        rules.cells().for_each(|cell| base_weights[shape.index(cell)] = 40 - u32::from(rules.off_centre(cell)));
        Candidates { rules, weights: base_weights.clone(), companions: vec![B::NONE; base_weights.len()], base_weights }
    }

    /// The attacker's moves, less dead cells and cells whose every window also holds some better cell.
    pub fn undominated(&mut self, windows: &Windows<B>, moves: usize) -> B {
        // Under exact rules a stone can hurt its owner, so no cell is always as good as another.
        if self.rules.exact() {
            return windows.empty;
        }
        let reach = [moves.min(self.rules.n()), (moves - 1).min(self.rules.n())];
        let live = windows.cells_within(ATTACKER, reach[ATTACKER]) | windows.cells_within(DEFENDER, reach[DEFENDER]);
        if windows.count(ATTACKER, reach[ATTACKER]) > MAX_WEIGHED {
            return live;
        }
        live.indices().for_each(|index| self.companions[index] = live ^ B::bit(index));
        for side in [ATTACKER, DEFENDER] {
            for missing in 1..=reach[side] {
                windows.visit(side, missing, |gaps, _| {
                    gaps.indices().for_each(|index| self.companions[index] = self.companions[index] & gaps)
                });
            }
        }
        // Of cells that dominate each other, the lowest stays.
        let dominated = |&index: &usize| {
            self.companions[index].indices().any(|other| other < index || !self.companions[other].has(index))
        };
        live.indices().filter(dominated).fold(live, |kept, index| kept ^ B::bit(index))
    }

    /// `cells` in the order for `mover` to try them, `hint` first.
    pub fn ranked(
        &mut self,
        windows: &Windows<B>,
        cells: B,
        mover: usize,
        moves: usize,
        hint: Option<usize>,
    ) -> impl Iterator<Item = usize> + use<B> {
        let mut keys = Vec::new();
        if cells.any() {
            self.weigh(windows, cells, mover, moves, hint);
            keys.extend(cells.indices().map(|index| u64::from(self.weights[index]) << 16 | index as u64));
            keys.sort_unstable();
        }
        keys.into_iter().rev().map(|key| usize::from(key as u16))
    }

    /// The first of all empty cells in that order.
    pub fn best(&mut self, windows: &Windows<B>, mover: usize, moves: usize, hint: Option<usize>) -> Option<usize> {
        self.weigh(windows, windows.empty, mover, moves, hint);
        windows.empty.indices().max_by_key(|&index| self.weights[index])
    }

    fn weigh(&mut self, windows: &Windows<B>, cells: B, mover: usize, moves: usize, hint: Option<usize>) {
        self.weights.copy_from_slice(&self.base_weights);
        for side in [ATTACKER, DEFENDER] {
            // The attacker's windows are the point of the search; the defender's only buy time.
            let scale = match (side, mover) {
                (ATTACKER, _) => 64,
                (_, ATTACKER) => 16,
                _ => 24,
            };
            for missing in
                (1..=moves.min(self.rules.n())).filter(|&missing| windows.count(side, missing) <= MAX_WEIGHED)
            {
                let weight = (WHOLE >> missing) * scale / 4;
                windows.visit(side, missing, |gaps, _| {
                    (gaps & cells).indices().for_each(|index| self.weights[index] += weight)
                });
            }
        }
        if let Some(weight) = hint.and_then(|index| self.weights.get_mut(index)) {
            *weight = u32::MAX;
        }
    }
}
