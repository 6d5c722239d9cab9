//! One move of a game, with what is proved of the positions on either side of it.

use crate::{
    coach::sight::soon,
    notation::Record,
    rules::{Cell, Player, Position},
    search::Bounds,
};

/// The fall in estimated chances, in percent, that makes a move worth a remark.
const SLIP_PERCENT: i32 = 30;

/// Bounds and chances are the mover's.
#[derive(Clone, Copy)]
pub struct Play<'a> {
    /// The game up to the move.
    pub game: &'a Record,
    pub played: Cell,
    pub before: Bounds,
    pub after: Bounds,
    /// How far the chances fell, in percent.
    pub fall: i32,
}

/// All that a verdict on a move depends on. While it stays the same, so does the verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grounds {
    signs: [i32; 4],
    soon: [Option<u32>; 2],
    is_slip: bool,
}

impl Play<'_> {
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn mover(&self) -> Player {
        self.position().to_move()
    }

    /// Whether the move is proved to turn a win into a draw or loss, or a draw into a loss.
    pub fn is_proven_slip(&self) -> bool {
        self.before.low.signum() > self.after.high.signum()
    }

    /// Whether it is proved to keep the result.
    pub fn is_cleared(&self) -> bool {
        self.after.low.signum() >= self.before.high.signum()
    }

    /// Whether it changes the result, or seems to.
    pub fn is_slip(&self) -> bool {
        let may_have_lost_it = self.is_lost() && self.before.high >= 0;
        !self.is_cleared() && (self.is_proven_slip() || may_have_lost_it || self.fall >= SLIP_PERCENT)
    }

    pub fn is_lost(&self) -> bool {
        self.after.high < 0
    }

    pub fn had_win(&self) -> bool {
        self.before.low > 0
    }

    /// The moves in which the mover could have won, if few.
    pub fn quick_win(&self) -> Option<u32> {
        soon(self.position(), self.mover(), self.before)
    }

    /// The moves, this one included, in which the mover still wins, if few.
    pub fn kept_win(&self) -> Option<u32> {
        soon(self.position(), self.mover(), self.after)
    }

    /// The moves of a quick win that was passed over. A slower way to win is only remarked on if it is much slower.
    pub fn missed_win(&self) -> Option<u32> {
        self.quick_win().filter(|&moves| match self.kept_win() {
            Some(kept) => moves <= 2 && kept >= moves + 2,
            None => moves <= 3 || self.after.low <= 0,
        })
    }

    /// The moves in which the other side now wins, if few.
    pub fn quick_loss(&self) -> Option<u32> {
        soon(self.position(), !self.mover(), -self.after)
    }

    /// Whether every move lost quickly.
    pub fn was_hopeless(&self) -> bool {
        soon(self.position(), !self.mover(), -self.before).is_some()
    }

    pub fn grounds(&self) -> Grounds {
        Grounds {
            signs: [self.before.low, self.before.high, self.after.low, self.after.high].map(i32::signum),
            soon: [self.missed_win(), self.quick_loss()],
            is_slip: self.is_slip(),
        }
    }
}
