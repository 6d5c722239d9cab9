//! Following an attempt at a puzzle. The coach finds the puzzles and checks the moves.

use super::{Attempt, Ending, Sitting, Strength, Who, fields::numbers};

const MAX_MOVES: u32 = 15;

impl Sitting {
    /// The last position as a puzzle, with the computer defending.
    pub fn into_puzzle(mut self, moves: u32, counts: bool) -> Sitting {
        self.puzzle = Some(Attempt { start: self.round.ply(), moves, counts, strayed_at: None });
        self.seat_opponent(!self.round.turn(), Who::Computer(Strength::Champion));
        self
    }

    /// Takes the list of [`Attempt::numbers`], which is empty for a game. `None` if it does not fit the round.
    pub fn read_attempt(&mut self, list: &str) -> Option<()> {
        self.puzzle = match numbers(list)?[..] {
            [] => return Some(()),
            [start, moves @ 1..=MAX_MOVES, counts, strayed] if start as usize <= self.round.ply() => Some(Attempt {
                start: start as usize,
                moves,
                counts: counts == 1,
                strayed_at: Some(strayed as usize).filter(|&ply| ply > 0),
            }),
            _ => return None,
        };
        self.seat_opponent(self.guest, Who::Computer(Strength::Champion));
        Some(())
    }

    /// The solver's moves that remain.
    pub fn moves_left(&self) -> Option<u32> {
        let attempt = self.puzzle.as_ref()?;
        let made = (self.round.ply() - attempt.start).div_ceil(2);
        Some(attempt.moves.saturating_sub(made as u32))
    }

    /// Whether the puzzle on the board has been solved or failed; `None` while it is open, or if there is none.
    pub fn puzzle_solved(&self) -> Option<bool> {
        let strayed = self.puzzle.as_ref()?.strayed_at.is_some_and(|ply| ply <= self.round.ply());
        if strayed { Some(false) } else { self.round.ending().map(|ending| ending == Ending::Line(!self.guest)) }
    }
}
