//! A bound under gravity, from the defender answering every move on top of it.
//!
//! Pair the empty cells of each column from the top down. The defender, who has just moved, then gets the
//! upper cell of every pair. A column with an odd number of empty cells leaves its lowest one single, and
//! singles are paired with each other:
//!
//! ```text
//!   d d d d      d  the defender's for certain
//!   a a a a      a  the attacker's at best
//!   d s s d      s  singles: one each
//!   a X O a
//! ```
//!
//! A cell that wins for the defender ends its column, so that column may be paired from there instead.
//! That is what makes an odd threat decisive. If the attacker's share holds no line, the attacker cannot win.

use super::{bits::Bits, shape::Shape};

/// A score that the defender is sure of, with the attacker to move; `None` if the strategy proves less than `wanted`.
/// `threats` are the empty cells that win for the defender, and `empties` is the number of empty cells.
#[inline(always)]
pub fn follow_up<S: Shape>(
    shape: &S,
    defender: S::Word,
    attacker: S::Word,
    threats: S::Word,
    empties: i32,
    wanted: i32,
) -> Option<i32> {
    // An exact line can be spoilt by its owner's later stones, so the defender cannot count on any.
    let threats = if shape.rules().exact() { S::Word::NONE } else { threats };
    if empties % 2 == 0 {
        return with_uppers(shape, defender, attacker, threats, shape.top_parity(), wanted);
    }
    for index in (threats & !shape.top_parity()).indices() {
        let uppers = shape.top_parity() ^ shape.column(index / shape.stride());
        let score =
            with_uppers(shape, defender, attacker, threats & !shape.tops(defender | attacker), uppers, wanted.max(1));
        if score.is_some() && !shape.tops(defender | attacker).has(index) {
            return score;
        }
    }
    None
}

#[inline(always)]
fn with_uppers<S: Shape>(
    shape: &S,
    defender: S::Word,
    attacker: S::Word,
    threats: S::Word,
    uppers: S::Word,
    wanted: i32,
) -> Option<i32> {
    let occupied = defender | attacker;
    let empty = shape.board() & !occupied;
    let singles = shape.tops(occupied) & empty & uppers;
    let claimed = empty & uppers & !singles;
    let reachable = shape.below(threats & claimed);
    // The attacker can put off the end until only the defender's winning pairs, and the cells above them, are left.
    let cut_off = shape.board() & !reachable;
    let mut score = if cut_off.any() { (cut_off | cut_off >> 1 & shape.board()).count() as i32 / 2 } else { 0 };
    if score.max(1) < wanted {
        return None;
    }
    let share = attacker | empty & !claimed & reachable;
    let certain = if shape.rules().exact() { S::Word::NONE } else { defender | claimed };
    let [up, across, rising, falling] = shape.steps();
    let mut lines = S::Word::NONE;
    let mut escapes = |share: S::Word| {
        let mut open = shape.runs(share, up);
        for step in [across, rising, falling] {
            let own = shape.runs(certain, step);
            lines = lines | own;
            // A line straight above one of the defender's comes too late.
            open = open | shape.runs(share, step) & shape.below(own);
        }
        open.any()
    };
    if escapes(share) {
        let second = singles.without_lowest();
        if !second.any() || second.several() || escapes(share & !second) || escapes(share & !(singles ^ second)) {
            return None;
        }
    }
    if lines.any() {
        score = score.max(1);
    }
    (score >= wanted).then_some(score)
}
