//! Wins that are near enough for a person to see.

use super::Coach;
use crate::{
    rules::{Player, Position, Rules},
    search::{Bounds, Deadline, moves_to_win, win_score},
};

/// Bounds that say nothing.
pub const UNKNOWN: Bounds = Bounds { low: -i32::MAX, high: i32::MAX };

/// The most moves of the winner's own that a person is expected to foresee. Without gravity the last few of them
/// play themselves, once two lines are open.
pub fn horizon(rules: Rules) -> u32 {
    if rules.gravity() { 5 } else { 7 }
}

/// The moves that `winner` needs, if `bounds` on their score prove a win within the horizon.
pub fn soon(position: &Position, winner: Player, bounds: Bounds) -> Option<u32> {
    let moves = (bounds.low > 0).then(|| moves_to_win(position, winner, bounds.low))?;
    (moves <= horizon(position.rules())).then_some(moves)
}

impl Coach {
    /// Bounds on the score of `winner`, from looking for ever longer wins of theirs up to `most` moves.
    pub(super) async fn sight(&mut self, position: &Position, winner: Player, most: u32, deadline: Deadline) -> Bounds {
        let mut bounds = UNKNOWN;
        let mut can_refute = true;
        for moves in (1..=most).take_while(|_| !position.is_over()) {
            let score = win_score(position, winner, moves).max(1);
            let is_forced = self.forces(position, winner, moves, deadline).await;
            let answer = match is_forced {
                Some(true) => Some(true),
                _ if can_refute => self.reaches(position, winner, score, deadline).await,
                Some(false) if !position.rules().gravity() => continue,
                _ => break,
            };
            match answer {
                Some(true) => return Bounds { low: score, ..bounds },
                Some(false) => bounds.high = score - 1,
                None => can_refute = false,
            }
        }
        bounds
    }

    /// Whether threats alone win within `moves`. `Some(false)` proves nothing.
    async fn forces(&mut self, position: &Position, winner: Player, moves: u32, deadline: Deadline) -> Option<bool> {
        let nodes = allowance(position.rules());
        self.prove(nodes, deadline, |solver, meter| solver.forces_win(position, winner, moves, meter)).await
    }

    async fn reaches(&mut self, position: &Position, winner: Player, score: i32, deadline: Deadline) -> Option<bool> {
        let nodes = allowance(position.rules());
        self.prove(nodes, deadline, |solver, meter| solver.reaches(position, winner, score, meter)).await
    }
}

/// The nodes that one question gets. They cost far more without gravity.
fn allowance(rules: Rules) -> u64 {
    if rules.gravity() { 100_000 } else { 6000 }
}
