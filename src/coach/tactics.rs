//! Simple facts about a position, taken straight from the rules.

use crate::rules::{Cell, Position};

/// A move that threatens two wins, of which the other side can stop only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    pub at: Cell,
    /// Side by side, or under gravity one on top of the other.
    pub wins: [Cell; 2],
}

pub fn fork_at(position: &Position, at: Cell) -> Option<Fork> {
    let (mover, after) = (position.to_move(), position.after(at));
    let threats = after.threats(mover);
    let first = *threats.first()?;
    if !after.threats(!mover).is_empty() {
        return None;
    }
    let second = *after.after(first).threats(mover).first()?;
    Some(Fork { at, wins: [first, second] })
}

/// A fork for the side to move.
pub fn fork(position: &Position) -> Option<Fork> {
    // A fork makes a threat, so on a free board it lies within a line's length of an own piece.
    let own: Vec<Cell> = position.pieces().filter(|piece| piece.1 == position.to_move()).map(|piece| piece.0).collect();
    let rules = position.rules();
    let is_close =
        |cell: &Cell| rules.gravity() || rules.n() <= 2 || own.iter().any(|piece| piece.distance(*cell) <= 3);
    position.legal_moves().filter(is_close).find_map(|at| fork_at(position, at))
}

/// The same board with the other side to move.
pub fn passed(position: &Position) -> Position {
    let pieces: Vec<_> = position.pieces().collect();
    Position::set_up(position.rules(), &pieces, Some(!position.to_move())).expect("the pieces are those of a position")
}

/// Whether the side that has just moved threatens a win, or without gravity a fork.
pub fn is_threatened(position: &Position) -> bool {
    !position.threats(!position.to_move()).is_empty()
        || (!position.rules().gravity() && fork(&passed(position)).is_some())
}

/// Whether this move lets the other side win at once.
pub fn is_unsafe(position: &Position, cell: Cell) -> bool {
    !position.after(cell).threats(!position.to_move()).is_empty()
}
