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

use fearless_simd::Simd;

use super::grid::{Grid, Node};
use crate::solver::{
    bits::Bits,
    wide::{Vector, Wide},
};

/// A score that the defender is sure of, with the attacker to move; `None` if the strategy proves less than `wanted`.
#[inline(always)]
pub fn follow_up<const W: usize, const FOUR: bool>(grid: &Grid<W, FOUR>, node: &Node<W>, wanted: i32) -> Option<i32> {
    // An exact line can be spoilt by its owner's later stones, so the defender cannot count on any.
    let threats = if grid.exact() { grid.none } else { node.their_threats & !grid.tops(node.mine | node.theirs) };
    if node.empties % 2 == 0 {
        return with_uppers(grid, node, threats, grid.top_parity, wanted);
    }
    for index in (threats & !grid.top_parity).indices() {
        let uppers = grid.top_parity ^ grid.columns_of(Wide::bit(index));
        if let Some(score) = with_uppers(grid, node, threats, uppers, wanted.max(1)) {
            return Some(score);
        }
    }
    None
}

/// Whether a child of `node` can have just two singles, of which the attacker gets only one.
#[inline(always)]
pub fn has_few_singles<const W: usize, const FOUR: bool>(grid: &Grid<W, FOUR>, node: &Node<W>) -> bool {
    (grid.tops(node.mine | node.theirs) & grid.top_parity).count() <= 4
}

/// Those of `lanes` where [`follow_up`] is worth trying. It gives the defender the benefit of every doubt.
#[inline(always)]
pub fn may_follow_up<const W: usize, const FOUR: bool, S: Simd>(
    grid: &Grid<W, FOUR, Vector<S>>,
    nodes: &Node<W, Vector<S>>,
    mut lanes: u32,
    few_singles: bool,
    wanted: i32,
) -> u32 {
    let occupied = nodes.mine | nodes.theirs;
    let playable = grid.tops(occupied);
    let threats = nodes.their_threats & !playable;
    let mut uppers = grid.top_parity;
    if nodes.empties % 2 == 1 {
        lanes &= !(threats & !uppers).vacant();
        uppers = uppers | grid.columns_of(threats & !uppers);
    } else if wanted > 1 {
        lanes &= !(threats & uppers).vacant();
    }
    if lanes == 0 {
        return 0;
    }
    let claimed = uppers & !occupied & !playable;
    let denied = if few_singles { uppers } else { claimed };
    let share = nodes.mine | !occupied & !denied & grid.below(threats & claimed);
    let mut open = grid.none;
    for step in grid.steps {
        open = open | grid.runs(share, step) & grid.below(grid.runs(nodes.theirs | claimed, step));
    }
    lanes & open.vacant()
}

#[inline(always)]
fn with_uppers<const W: usize, const FOUR: bool>(
    grid: &Grid<W, FOUR>,
    node: &Node<W>,
    threats: Wide<W>,
    uppers: Wide<W>,
    wanted: i32,
) -> Option<i32> {
    let occupied = node.mine | node.theirs;
    let empty = grid.board & !occupied;
    let singles = grid.tops(occupied) & empty & uppers;
    let claimed = empty & uppers & !singles;
    let reachable = grid.below(threats & claimed);
    // The attacker can put off the end until only the defender's winning pairs, and the cells above them, are left.
    let cut_off = grid.board & !reachable;
    let mut score = (cut_off | cut_off >> 1 & grid.board).count() as i32 / 2;
    if score.max(1) < wanted {
        return None;
    }
    let share = node.mine | empty & !claimed & reachable;
    let certain = if grid.exact() { grid.none } else { node.theirs | claimed };
    let [across, rising, falling] = grid.steps;
    let own_lines = [grid.runs(certain, across), grid.runs(certain, rising), grid.runs(certain, falling)];
    if escapes(grid, share, &own_lines) {
        let second = singles.without_lowest();
        if second.count() != 1
            || escapes(grid, share & !second, &own_lines)
            || escapes(grid, share & !(singles ^ second), &own_lines)
        {
            return None;
        }
    }
    if own_lines.iter().any(|lines| lines.any()) {
        score = score.max(1);
    }
    (score >= wanted).then_some(score)
}

/// Whether the attacker's `share` holds a line. One straight above one of the defender's comes too late.
#[inline(always)]
fn escapes<const W: usize, const FOUR: bool>(grid: &Grid<W, FOUR>, share: Wide<W>, own_lines: &[Wide<W>; 3]) -> bool {
    let mut open = grid.runs(share, 1);
    for (&step, &own) in grid.steps.iter().zip(own_lines) {
        open = open | grid.runs(share, step) & grid.below(own);
    }
    open.any()
}
