//! What a lesson draws over the board.

use crate::rules::{Cell, Player};

/// A cell, marked in a player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sign {
    /// Where.
    pub cell: Cell,
    /// Whose.
    pub player: Player,
}

/// All that is drawn over one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signs {
    /// Softly lit.
    pub cells: Vec<Cell>,
    /// Ringed.
    pub threats: Vec<Sign>,
    /// How play could go on.
    pub line: Vec<Sign>,
    /// The move that was tried and is wrong.
    pub mistake: Option<Sign>,
    /// A right move, once the learner has asked to be shown.
    pub better: Option<Cell>,
}

impl Signs {
    pub(super) fn ring(&mut self, cells: &[Cell], player: Player) {
        self.threats.extend(cells.iter().map(|&cell| Sign { cell, player }));
    }

    /// Adds moves that the two sides make in turn.
    pub(super) fn play_out(&mut self, cells: &[Cell], first: Player) {
        let players = [first, !first].into_iter().cycle();
        self.line.extend(cells.iter().zip(players).map(|(&cell, player)| Sign { cell, player }));
    }
}
