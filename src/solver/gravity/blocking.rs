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
use fearless_simd::Simd;

use super::grid::{Grid, Node};
use crate::solver::{
    bits::Bits,
    wide::{Vector, Wide, Word},
};

/// With more exposed lines than this, a pairing is too unlikely to look for.
const MAX_EXPOSED: usize = 24;
/// The most partial pairings that are tried.
const MAX_TRIES: u32 = 64;

/// A set of columns, one bit each.
type Columns = u32;

/// What the strategy leaves to the attacker, who is on move.
struct Shares<const W: usize, T> {
    /// The attacker's stones, and the cells that the defender is not sure of.
    at_best: Wide<W, T>,
    /// The cells that the defender gets in the odd columns that are kept.
    if_kept: Wide<W, T>,
    /// The cells of the lines that the defender can count on winning with, if they are filled.
    open: Wide<W, T>,
}

impl<const W: usize, T: Word> Shares<W, T> {
    #[inline(always)]
    fn of<const FOUR: bool>(grid: &Grid<W, FOUR, T>, node: &Node<W, T>) -> Self {
        let occupied = node.mine | node.theirs;
        let empty = grid.board & !occupied;
        let in_odd_columns = !grid.below(grid.tops(occupied) & grid.top_parity) & empty;
        let certain = if node.empties % 2 == 0 { empty & !in_odd_columns & grid.top_parity } else { grid.none };
        Shares {
            at_best: node.mine | empty & !certain,
            if_kept: in_odd_columns & !grid.top_parity,
            // An exact line can be spoilt by its owner's other stones.
            open: if grid.exact() { grid.none } else { node.theirs | empty },
        }
    }

    /// The first cell of each exposed line along `step` that lies within `cells`.
    #[inline(always)]
    fn exposed<const FOUR: bool>(&self, grid: &Grid<W, FOUR, T>, cells: Wide<W, T>, step: u32) -> Wide<W, T> {
        grid.runs(cells, step) & !(grid.runs(self.open, step) << 1)
    }

    /// The first cell of each exposed line that no pairing can block.
    #[inline(always)]
    fn unblockable<const FOUR: bool>(&self, grid: &Grid<W, FOUR, T>) -> Wide<W, T> {
        let mut starts = grid.none;
        for step in grid.steps {
            starts = starts | self.exposed(grid, self.at_best & !self.if_kept, step);
        }
        starts
    }
}

/// Those of `lanes` where [`blocks_every_line`] is worth trying.
#[inline(always)]
pub fn may_block_every_line<const W: usize, const FOUR: bool, S: Simd>(
    grid: &Grid<W, FOUR, Vector<S>>,
    nodes: &Node<W, Vector<S>>,
    lanes: u32,
) -> u32 {
    lanes & Shares::of(grid, nodes).unblockable(grid).vacant()
}

/// Whether the strategy stops every line of the attacker's.
#[inline(always)]
pub fn blocks_every_line<const W: usize, const FOUR: bool>(grid: &Grid<W, FOUR>, node: &Node<W>) -> bool {
    let shares = Shares::of(grid, node);
    !shares.unblockable(grid).any() && pairing_exists(grid, &shares, node.empties % 2 == 1)
}

#[inline(never)]
fn pairing_exists<const W: usize, const FOUR: bool>(
    grid: &Grid<W, FOUR>,
    shares: &Shares<W, u64>,
    one_left_over: bool,
) -> bool {
    let mut lines = ArrayVec::<Columns, MAX_EXPOSED>::new();
    for step in grid.steps {
        for start in shares.exposed(grid, shares.at_best, step).indices() {
            let blocking = (0..grid.n()).filter(|offset| shares.if_kept.has(start + offset * step as usize));
            let columns = blocking.fold(0, |columns, offset| columns | 1 << offset) << grid.shape.cell(start).column;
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
        solver::shape::Shape,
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
            let (grid, mut position) = (Grid::<1, false>::new(Shape(rules)), Position::new(rules));
            while !position.is_over() {
                let (attacker, empties) = (position.to_move(), position.empty_count());
                if empties <= 13
                    && position.threats(attacker).is_empty()
                    && blocks_every_line(&grid, &grid.node(&position))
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
