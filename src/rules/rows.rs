//! Threats that wait, and whom their rows favour under gravity.

use super::{Cell, Player, Position};

impl Position {
    /// The empty cells that would complete a line for `player`, whether or not they can be played yet.
    pub(crate) fn winning_spots(&self, player: Player) -> Vec<Cell> {
        self.rules().cells().filter(|&cell| self.owner(cell).is_none() && self.completes_line(cell, player)).collect()
    }

    /// Who would get the empty `cell` under gravity, if all but it and the cells above it filled first.
    pub(crate) fn favours(&self, cell: Cell) -> Player {
        let from_here_up = self.rules().height() - usize::from(cell.row);
        if (self.empty_count() + from_here_up).is_multiple_of(2) { self.to_move() } else { !self.to_move() }
    }
}
