//! Which move to search first: a weighted count of what each leaves on the board.
//!
//! The weights minimise the nodes of whole solutions on 7x6, 8x7, 9x5 and 10x6. `docs/performance.md` says how.

use fearless_simd::Simd;

use super::grid::{Grid, Node};
use crate::solver::wide::{Lanes, Tally, Vector};

const TERMS: usize = 12;

/// With a target this near a draw, the game may go on until the board is nearly full, where parity decides it.
const LONG_GAME: std::ops::RangeInclusive<i32> = -2..=3;

/// In the order of [`terms`]: for a side that has only to hold out, and for one that has to win.
const SHORT_WEIGHTS: [[i16; TERMS]; 2] =
    [[-35, 36, 14, 46, -1, 38, 62, 29, 29, 24, 14, -10], [-20, -25, 3, 56, 97, 30, 77, -2, 159, 45, 13, 7]];
const LONG_WEIGHTS: [[i16; TERMS]; 2] =
    [[-28, -62, -20, 29, 10, -12, 72, 85, 51, 14, 15, -28], [-31, -6, -59, 91, 27, -15, 61, 75, 127, 37, 20, -18]];

/// The promise of the moves from `parent` to `children`, for a side that has to score `target`.
#[inline(always)]
pub fn promises<const W: usize, const FOUR: bool, S: Simd>(
    simd: S,
    grid: &Grid<W, FOUR, Vector<S>>,
    parent: &Node<W, Vector<S>>,
    children: &Node<W, Vector<S>>,
    target: i32,
) -> Tally<S> {
    let weights = if LONG_GAME.contains(&target) { &LONG_WEIGHTS } else { &SHORT_WEIGHTS };
    let weights = &weights[usize::from(target > 0)];
    let terms = terms(grid, parent, children);
    let mut tally = Tally::new(simd);
    for term in 0..TERMS {
        tally.add(terms[term], weights[term]);
    }
    tally
}

/// The bits that each weight counts. "Own" is the side that makes the move.
#[inline(always)]
fn terms<const W: usize, const FOUR: bool, S: Simd>(
    grid: &Grid<W, FOUR, Vector<S>>,
    parent: &Node<W, Vector<S>>,
    children: &Node<W, Vector<S>>,
) -> [Lanes<W, S>; TERMS] {
    let own = children.theirs;
    let other = children.mine;
    let empty = grid.board & !(own | other);
    let playable = grid.tops(own | other) & empty;
    let next = playable << 1 & empty;
    let threats = children.their_threats;
    let live = threats & grid.below(children.my_threats << 1);
    // The rows that the mover gets if the columns fill up in pairs.
    let own_rows = if parent.empties % 2 == 1 { grid.top_parity } else { !grid.top_parity };
    let given_away = parent.my_threats & (own ^ parent.mine) << 1;
    let towers = playable & own << 1 & own << 2 & empty >> 1;
    // The starts of lines with two own stones, and of the other side's lines. One straight above a line that is
    // open to the opponent comes too late.
    let mut near_pairs = grid.none;
    let mut timely_pairs = grid.none;
    let mut other_lines = grid.none;
    for step in grid.steps {
        let [_, pairs] = grid.manned(own, step);
        let [begun, _] = grid.manned(other, step);
        let own_open = grid.runs(grid.board & !other, step);
        let other_open = grid.runs(other | empty, step);
        near_pairs = near_pairs | pairs & grid.runs(own | playable | next, step);
        timely_pairs = timely_pairs | pairs & own_open & !(other_open << 1);
        other_lines = other_lines | begun & other_open & !(own_open << 1);
    }
    [
        children.safe,
        threats & playable,
        given_away,
        threats & next,
        threats & next << 1,
        towers,
        live,
        live & own_rows & !playable,
        threats & threats >> 1,
        near_pairs,
        timely_pairs,
        other_lines,
    ]
}
