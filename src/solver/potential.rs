//! Proofs that a defender can block every line, on boards without gravity.
//!
//! A window that lacks m stones has potential 2^-m. Erdős and Selfridge showed that a defender on move
//! blocks them all if their sum is below 1. Pairing lowers the sum first: the defender answers one cell of a
//! pair with the other, which closes the windows that hold both, at the price of doubling those that hold one.

use arrayvec::ArrayVec;

use super::{
    bits::{Bits, MAX_WORDS},
    windows::Windows,
};
use crate::rules::MAX_SIDE;

/// A potential of 1.
pub const WHOLE: u32 = 1 << MAX_SIDE;
/// Pairing is tried only where it has a chance.
const MAX_PAIRED_WINDOWS: usize = 128;
const MAX_PAIRED_POTENTIAL: u32 = 3 * WHOLE;

/// The potential of the windows that `side` can fill with `moves` moves.
pub fn potential<B: Bits>(windows: &Windows<B>, side: usize, moves: usize) -> u32 {
    (1..=moves.min(MAX_SIDE)).map(|missing| windows.count(side, missing) * (WHOLE >> missing)).sum()
}

/// Working space for [`Pairing::unrefuted`], indexed by cell.
pub struct Pairing {
    weights: [u32; 64 * MAX_WORDS],
    /// For each direction, the next free cell along it and the potential of the windows that hold both.
    links: [[(u16, u32); 4]; 64 * MAX_WORDS],
}

impl Pairing {
    pub fn new() -> Box<Pairing> {
        Box::new(Pairing { weights: [0; _], links: [[(0, 0); 4]; _] })
    }

    /// The moves of `side`, on move, that are not proved to fail to win within `moves` moves.
    pub fn unrefuted<B: Bits>(&mut self, windows: &Windows<B>, side: usize, moves: usize) -> B {
        let most = moves.min(MAX_SIDE);
        let count: u32 = (1..=most).map(|missing| windows.count(side, missing)).sum();
        if count as usize > MAX_PAIRED_WINDOWS || potential(windows, side, moves) > MAX_PAIRED_POTENTIAL {
            return windows.empty;
        }
        let mut open = ArrayVec::<(B, u32, usize), MAX_PAIRED_WINDOWS>::new();
        for missing in 1..=most {
            windows.visit(side, missing, |gaps, direction| open.push((gaps, WHOLE >> missing, direction)));
        }
        let (mut unrefuted, mut paired) = (windows.empty, B::NONE);
        loop {
            let (cells, total) = self.weigh(&open);
            if total < WHOLE {
                let strong = cells.indices().filter(|&index| total + self.weights[index] >= WHOLE);
                let strong = strong.fold(B::NONE, |strong, index| strong | B::bit(index));
                if !strong.any() {
                    return B::NONE;
                }
                // A paired cell must be answered, which leaves the attacker on move, so it is not refuted.
                unrefuted = unrefuted & (strong | paired);
            }
            let Some(pair) = self.best_pair(cells) else { return unrefuted };
            paired = paired | pair;
            open.retain(|(gaps, weight, _)| {
                let held = *gaps & pair;
                *gaps = *gaps & !pair;
                *weight <<= u32::from(held.any());
                held != pair
            });
        }
    }

    /// Fills the working space, and returns the cells in play and the total potential.
    fn weigh<B: Bits>(&mut self, open: &[(B, u32, usize)]) -> (B, u32) {
        let cells = open.iter().fold(B::NONE, |cells, window| cells | window.0);
        for index in cells.indices() {
            self.weights[index] = 0;
            self.links[index] = [(0, 0); 4];
        }
        for &(gaps, weight, direction) in open {
            let mut previous: Option<usize> = None;
            for index in gaps.indices() {
                self.weights[index] += weight;
                if let Some(previous) = previous.replace(index) {
                    let link = &mut self.links[previous][direction];
                    *link = (index as u16, link.1 + weight);
                }
            }
        }
        (cells, open.iter().map(|window| window.1).sum())
    }

    /// The pair that lowers the potential most, if any does not raise it.
    fn best_pair<B: Bits>(&self, cells: B) -> Option<B> {
        let mut best = (-1, 0, 0);
        for index in cells.indices() {
            for &(next, both) in self.links[index].iter().filter(|link| link.1 > 0) {
                let gain = 3 * both as i32 - (self.weights[index] + self.weights[usize::from(next)]) as i32;
                if gain > best.0 {
                    best = (gain, index, usize::from(next));
                }
            }
        }
        (best.0 >= 0).then(|| B::bit(best.1) | B::bit(best.2))
    }
}
