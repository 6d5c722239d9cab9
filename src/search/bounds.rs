use std::{fmt, ops::Neg};

use crate::rules::{Outcome, Player, Position};

/// What is proved about a position's score, for the side to move: `low <= score <= high`.
///
/// A draw scores 0. A win made with m pieces already on the board scores `(cells + 1 - m) / 2`,
/// and the loser's score is its negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The score is at least this.
    pub low: i32,
    /// The score is at most this.
    pub high: i32,
}

/// The score of `winner` if they win with their `moves`-th move from here; 0 if the board fills first.
pub fn win_score(position: &Position, winner: Player, moves: u32) -> i32 {
    let waits = i32::from(winner != position.to_move());
    ((position.empty_count() as i32 + 3 - waits) / 2 - moves as i32).max(0)
}

/// The inverse of [`win_score`], for a positive `score`.
pub fn moves_to_win(position: &Position, winner: Player, score: i32) -> u32 {
    (win_score(position, winner, 0) - score).max(0) as u32
}

impl Bounds {
    /// A score that is known.
    pub const fn exactly(score: i32) -> Bounds {
        Bounds { low: score, high: score }
    }

    /// What can be said of `position` without a search.
    pub fn of(position: &Position) -> Bounds {
        let mover = position.to_move();
        match position.outcome() {
            Outcome::Draw => Bounds::exactly(0),
            Outcome::Won(winner) => {
                let score = (position.empty_count() as i32 + 2) / 2;
                Bounds::exactly(if winner == mover { score } else { -score })
            }
            Outcome::Playing if !position.threats(mover).is_empty() => Bounds::exactly(win_score(position, mover, 1)),
            Outcome::Playing => Bounds { low: -win_score(position, !mover, 1), high: win_score(position, mover, 2) },
        }
    }

    /// The score, if it is known.
    pub fn score(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// 1, 0 or -1 for a win, draw or loss, if that much is known.
    pub fn sign(self) -> Option<i32> {
        (self.low.signum() == self.high.signum()).then_some(self.low.signum())
    }

    /// What both `self` and `other` prove.
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

impl Neg for Bounds {
    type Output = Bounds;

    /// The same bounds, for the other side.
    fn neg(self) -> Bounds {
        Bounds { low: -self.high, high: -self.low }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score() {
            Some(score) => write!(f, "{score}"),
            None => write!(f, "{}..{}", self.low, self.high),
        }
    }
}
