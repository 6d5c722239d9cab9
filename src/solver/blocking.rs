//! A proof under gravity that the attacker, on move, cannot win. Unlike the follow-up bound, it needs no
//! particular number of empty cells, and it suits long lines.
//!
//! The defender answers every move on top of it. The attacker then only gets a cell that is playable now, or one
//! above a stone of the defender's. So if the line straight below one of the attacker's is still open to the
//! defender, the defender would finish it first:
//!
//! ```text
//!   . . X .   X cannot fill this row
//!   . . O .   before O has filled this one
//! ```
//!
//! The other lines are *exposed*, and the defender must be sure of a cell in each. That is every second cell of
//! a column, unless the defender has to play a spare move there, which happens when the attacker takes the top
//! of an *odd* column: one with an odd number of empty cells. So the odd columns are paired. A spare move goes
//! in the partner of the column just filled, and the defender keeps one column of each pair. If one odd column is
//! left over, the defender keeps that one too, but may have to play spare moves in all the even ones.

use arrayvec::ArrayVec;

use super::{bits::Bits, shape::Shape};

/// With more exposed lines than this, a pairing is too unlikely to look for.
const MAX_EXPOSED: usize = 24;
/// The most partial pairings that are tried.
const MAX_TRIES: u32 = 64;

/// A set of columns, one bit each.
type Columns = u32;

/// Whether the strategy stops every line of the attacker's, who must be on move and unable to win at once.
#[inline(always)]
pub fn blocks_every_line<S: Shape>(shape: &S, defender: S::Word, attacker: S::Word, empties: i32) -> bool {
    let empty = shape.board() & !(defender | attacker);
    let odd_bottoms = shape.tops(defender | attacker) & shape.top_parity();
    let in_odd_columns = !shape.below(odd_bottoms) & empty;
    let if_kept = in_odd_columns & !shape.top_parity();
    let certain = if empties % 2 == 0 { empty & !in_odd_columns & shape.top_parity() } else { S::Word::NONE };
    let (share, mut exposed) = (attacker | empty & !certain, [S::Word::NONE; 3]);
    for (starts, &step) in exposed.iter_mut().zip(&shape.steps()[1..]) {
        *starts = shape.runs(share, step) & !(open_lines(shape, defender | empty, step) << 1);
        if (*starts & shape.runs(share & !if_kept, step)).any() {
            return false;
        }
    }
    pairing_exists(shape, exposed, if_kept, empties % 2 == 1)
}

/// The first cell of each line that the defender can count on winning with, if it is filled.
#[inline(always)]
fn open_lines<S: Shape>(shape: &S, cells: S::Word, step: u32) -> S::Word {
    // An exact line can be spoilt by its owner's other stones.
    if shape.rules().exact() { S::Word::NONE } else { shape.runs(cells, step) }
}

#[inline(never)]
fn pairing_exists<S: Shape>(shape: &S, exposed: [S::Word; 3], if_kept: S::Word, one_left_over: bool) -> bool {
    let mut lines = ArrayVec::<Columns, MAX_EXPOSED>::new();
    for (starts, &step) in exposed.iter().zip(&shape.steps()[1..]) {
        for start in starts.indices() {
            let blocking = (0..shape.rules().n()).filter(|offset| if_kept.has(start + offset * step as usize));
            let columns = blocking.fold(0, |columns, offset| columns | 1 << offset) << (start / shape.stride());
            if lines.try_push(columns).is_err() {
                return false;
            }
        }
    }
    let mut tries = MAX_TRIES;
    pair_up(&lines, Columns::MAX, one_left_over, &mut tries)
}

/// Whether the `unpaired` columns can be paired so that each of `lines` holds a whole pair, or the column left over.
fn pair_up(lines: &[Columns], unpaired: Columns, one_left_over: bool, tries: &mut u32) -> bool {
    let Some(options) = lines.iter().map(|line| line & unpaired).min_by_key(|options| options.count_ones()) else {
        return true;
    };
    let each = |columns: Columns| u64::from(columns).indices().map(|column| 1 << column);
    for first in each(options) {
        let partners = options & (first - 1) | if one_left_over { first } else { 0 };
        for group in each(partners).map(|partner| first | partner) {
            let Some(left) = tries.checked_sub(1) else { return false };
            *tries = left;
            let rest: ArrayVec<_, MAX_EXPOSED> = lines.iter().copied().filter(|line| line & group != group).collect();
            if pair_up(&rest, unpaired & !group, one_left_over && group != first, tries) {
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{
        rules::{Outcome, Player, Position, Rules},
        solver::shape::AnyShape,
    };

    /// Whether `attacker` wins against any defence, by trying everything.
    fn wins(position: &Position, attacker: Player, memo: &mut HashMap<Position, bool>) -> bool {
        if position.is_over() {
            return position.outcome() == Outcome::Won(attacker);
        }
        memo.get(position).copied().unwrap_or_else(|| {
            let attacking = position.to_move() == attacker;
            let found = position.legal_moves().any(|cell| wins(&position.after(cell), attacker, memo) == attacking);
            memo.insert(position.clone(), found == attacking);
            found == attacking
        })
    }

    #[test]
    fn an_attacker_who_is_said_to_be_blocked_cannot_win() {
        let (mut rng, mut proofs) = (fastrand::Rng::with_seed(1), [0; 2]);
        for _ in 0..1500 {
            let (width, height) = (rng.usize(3..=8), rng.usize(2..=6));
            let rules = Rules::new(width, height, rng.usize(3..=width.min(5))).unwrap();
            let rules = rules.with_gravity(true).with_exact(rng.u8(0..5) == 0);
            let (shape, mut position) = (AnyShape::<u64>::new(rules), Position::new(rules));
            while !position.is_over() {
                let (attacker, empties) = (position.to_move(), position.empty_count());
                let [mine, theirs] = [attacker, !attacker].map(|player| shape.stones(&position, player));
                if empties <= 13
                    && position.threats(attacker).is_empty()
                    && blocks_every_line(&shape, theirs, mine, empties as i32)
                {
                    assert!(!wins(&position, attacker, &mut HashMap::new()), "{position:?}");
                    proofs[empties % 2] += 1;
                    break;
                }
                position = position.after(rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap());
            }
        }
        assert!(proofs.iter().all(|&count| count > 100), "too few proofs to tell: {proofs:?}");
    }
}
