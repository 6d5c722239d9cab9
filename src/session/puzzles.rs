//! Setting a puzzle, following the attempt, and keeping score. The coach finds and checks the puzzles.

use super::{Session, sitting::Sitting};
use crate::{
    notation::Link,
    play::{Ending, Request, Seat},
    rules::{Level, Rules},
};

/// Progress is kept for each of these, and once for all other rules.
const FAMILIES: [Rules; 3] = [Rules::FOUR_IN_A_ROW, Rules::FOUR_IN_A_ROW.with_gravity(false), Rules::GOMOKU];
const POINTS_PER_MOVE: u32 = 2;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// The next one on these rules, as hard as the player has earned.
    Graded(Rules),
    /// The one for this day, counted from 1970.
    Daily(u32),
}

/// Points for each family of rules: one more for a clean solution, one fewer for a slip.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub points: [u32; FAMILIES.len() + 1],
    pub solved: u32,
}

/// A run of puzzles on one set of rules.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Course {
    /// The level's name, or the rules in words.
    pub name: String,
    /// The rules' notation.
    pub rules: String,
    /// The k of the next puzzle.
    pub moves: u32,
}

/// A puzzle being solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The number of moves that led to the puzzle.
    pub start: usize,
    pub moves: u32,
    /// Whether the result still has to go into the player's progress.
    pub counts: bool,
    /// The number of moves on the board after the first wrong one.
    pub strayed_at: Option<usize>,
}

fn family(rules: Rules) -> usize {
    FAMILIES.iter().position(|&family| family == rules).unwrap_or(FAMILIES.len())
}

fn longest(rules: Rules) -> u32 {
    if rules.gravity() { 8 } else { 5 }
}

impl Progress {
    /// The k that the player has earned on these rules.
    pub fn moves(&self, rules: Rules) -> u32 {
        (2 + self.points[family(rules)] / POINTS_PER_MOVE).min(longest(rules))
    }

    fn record(&mut self, rules: Rules, solved: bool) {
        let (points, most) = (&mut self.points[family(rules)], (longest(rules) - 1) * POINTS_PER_MOVE);
        *points = if solved { points.saturating_add(1).min(most) } else { points.saturating_sub(1) };
        self.solved = self.solved.saturating_add(solved.into());
    }
}

impl Sitting {
    /// The solver's moves that remain.
    pub fn moves_left(&self) -> Option<u32> {
        self.puzzle
            .as_ref()
            .map(|attempt| attempt.moves.saturating_sub((self.round.ply() - attempt.start).div_ceil(2) as u32))
    }

    /// Whether the puzzle on the board has been solved or failed; `None` while it is open, or if there is none.
    pub fn puzzle_solved(&self) -> Option<bool> {
        let strayed = self.puzzle.as_ref()?.strayed_at.is_some_and(|ply| ply <= self.round.ply());
        if strayed {
            Some(false)
        } else {
            self.round.ending().map(|ending| ending == Ending::Line(!self.computer_seat))
        }
    }
}

impl Session {
    /// The three named games, and the present rules if they are others.
    pub fn puzzle_courses(&self) -> Vec<Course> {
        let course = |rules: Rules, name| Course {
            name,
            rules: rules.to_string(),
            moves: self.preferences.progress.moves(rules),
        };
        let own =
            (!FAMILIES.contains(&self.rules())).then(|| course(self.rules(), super::wording::title(&self.sitting)));
        FAMILIES.into_iter().map(|rules| course(rules, Level::of(rules).name.into())).chain(own).collect()
    }

    pub(super) fn puzzle_request(&mut self, source: PuzzleSource) -> Request {
        let (rules, moves, seed) = match source {
            PuzzleSource::Graded(rules) => (rules, self.preferences.progress.moves(rules), self.rng.u32(..)),
            PuzzleSource::Daily(day) => {
                (FAMILIES[day as usize % FAMILIES.len()], [5, 4, 4][day as usize % FAMILIES.len()], day)
            }
        };
        Request::Puzzle { rules: rules.to_string(), moves, seed }
    }

    pub(super) fn set_puzzle(&mut self, link: Link, counts: bool) {
        let attempt = Attempt { start: link.record.moves().len(), moves: link.puzzle.into(), counts, strayed_at: None };
        let sitting = Sitting::single(link.record, Seat::One);
        self.seat(Sitting {
            opponent: self.sitting.opponent,
            computer_seat: !sitting.round.turn(),
            puzzle: Some(attempt),
            ..sitting
        });
    }

    /// Counts the puzzle's first result.
    pub(super) fn score_puzzle(&mut self) {
        let (rules, solved) = (self.rules(), self.sitting.puzzle_solved());
        if let (Some(attempt), Some(solved)) = (&mut self.sitting.puzzle, solved)
            && std::mem::take(&mut attempt.counts)
        {
            self.preferences.progress.record(rules, solved);
        }
    }
}
