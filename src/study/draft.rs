//! A position that is being set up.

use crate::rules::{Cell, Player, Position, Rules, SetupError};

/// What a click on a [`Draft`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Brush {
    /// Adds a piece of each side in turn, as in a game.
    Turns,
    /// Adds this player's piece, or takes it off again.
    Piece(Player),
    /// Takes a piece off.
    Eraser,
}

/// Pieces on a board, which need not be a position. Only [`Draft::position`] makes one of them.
///
/// ```
/// use connect_n::{rules::{Position, Rules}, study::{Brush, Draft}};
/// let mut draft = Draft::of(&Position::new(Rules::FOUR_IN_A_ROW));
/// draft.paint("d6".parse()?, Brush::Turns);
/// draft.paint("d6".parse()?, Brush::Turns);
/// assert_eq!(draft.position()?.piece_count(), 2);
/// draft.paint("d1".parse()?, Brush::Eraser);
/// assert_eq!(draft.position().unwrap_err().to_string(), "d2 floats: the cell below it is empty");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    /// Those off the board are kept, since a width of 1 may be on its way to 15.
    pieces: Vec<(Cell, Player)>,
    /// Until someone is chosen, the side with fewer pieces is to move.
    chosen: Option<Player>,
}

impl Draft {
    /// A draft that starts as `position`.
    pub fn of(position: &Position) -> Draft {
        let mut draft = Draft { rules: position.rules(), pieces: position.pieces().collect(), chosen: None };
        draft.chosen = Some(position.to_move()).filter(|&mover| mover != draft.to_move());
        draft
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rules. The pieces stay where they are.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        let fewer = if self.count(Player::First) > self.count(Player::Second) { Player::Second } else { Player::First };
        self.chosen.unwrap_or(fewer)
    }

    /// Gives the turn to `player`.
    pub fn set_to_move(&mut self, player: Player) {
        self.chosen = Some(player);
    }

    /// Whose piece is at `cell`, if anyone's.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        self.on_board().find(|piece| piece.0 == cell).map(|piece| piece.1)
    }

    /// How many pieces `player` has on the board.
    pub fn count(&self, player: Player) -> usize {
        self.on_board().filter(|piece| piece.1 == player).count()
    }

    /// Takes every piece off.
    pub fn clear(&mut self) {
        self.pieces.clear();
        self.chosen = None;
    }

    /// The empty cell that a click on `cell` would fill. Under gravity a new piece falls.
    pub fn landing(&self, cell: Cell, brush: Brush) -> Option<Cell> {
        let is_free = |&cell: &Cell| self.rules.contains(cell) && self.owner(cell).is_none();
        match brush {
            Brush::Eraser => None,
            Brush::Piece(_) if !is_free(&cell) => None,
            _ if self.rules.gravity() => self.rules.cells().filter(|other| other.column == cell.column).find(is_free),
            _ => Some(cell).filter(is_free),
        }
    }

    /// Carries out a click on `cell`. Where no piece can be added, the one that is there goes or changes sides.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        if let Some(landing) = self.landing(cell, brush) {
            self.pieces.push((landing, self.painter(brush)));
            self.chosen = self.chosen.map(|mover| if brush == Brush::Turns { !mover } else { mover });
        } else if let Some(owner) = self.owner(cell) {
            self.pieces.retain(|piece| piece.0 != cell);
            if brush == Brush::Piece(!owner) {
                self.pieces.push((cell, !owner));
            }
        }
    }

    /// Whose piece `brush` would add.
    pub fn painter(&self, brush: Brush) -> Player {
        if let Brush::Piece(player) = brush { player } else { self.to_move() }
    }

    /// The position, which may have more pieces of one side than taking turns gives.
    ///
    /// # Errors
    /// If a piece floats, or both sides have a line.
    pub fn position(&self) -> Result<Position, SetupError> {
        Position::set_up(self.rules, &self.on_board().collect::<Vec<_>>(), Some(self.to_move()))
    }

    fn on_board(&self) -> impl Iterator<Item = (Cell, Player)> {
        self.pieces.iter().copied().filter(|piece| self.rules.contains(piece.0))
    }
}
