//! Questions for the coach, and its replies.

use super::{Refusal, Session, wording};
use crate::{
    learn::{FAMILIES, Progress},
    notation::Link,
    play::{Request, Seat, Sitting},
    rules::{Cell, Level, Player, Rules},
    session::{Job, Reply, job::text},
};

/// Something that a player can ask the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Question {
    Hint,
    Review,
    Puzzle(PuzzleSource),
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// The next one on these rules, as hard as the player has earned.
    Graded(Rules),
    /// The one for this day, counted from 1970.
    Daily(u32),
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

impl Session {
    /// The work that the present position calls for: the computer's move, or the analysis if it is switched on.
    pub fn pending_job(&mut self) -> Option<Job> {
        let request = self.table.pending()?;
        Some(self.table.job_for(request))
    }

    /// The work that answers `question`, if it applies now.
    pub fn ask(&mut self, question: Question) -> Option<Job> {
        let table = &mut self.table;
        let request = match question {
            Question::Hint => table.hint_request().ok()?,
            Question::Review => {
                let name = |player| wording::name(&table.game.seats, table.game.round.seat_of(player));
                Request::Review { game: text(table.game.round.record()), names: Player::BOTH.map(name).into() }
            }
            Question::Puzzle(PuzzleSource::Graded(rules)) => {
                table.preferences.progress.next_puzzle(rules, table.rng.u32(..))
            }
            Question::Puzzle(PuzzleSource::Daily(day)) => Progress::daily_puzzle(day),
        };
        Some(table.job_for(request))
    }

    /// Plays the computer's move. `on_track` is whether a puzzle can still be solved, and otherwise true.
    pub fn reply(&mut self, revision: u32, cell: Cell, on_track: bool, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        Ok(self.table.hear(revision, if on_track { Reply::Move(cell) } else { Reply::Refutation(cell) })?)
    }

    /// Sets the puzzle that the coach has found. It counts toward the player's progress.
    pub fn start_puzzle(&mut self, link: Link, now: u64) {
        self.tick(now);
        self.recent.keep(&self.table.game);
        let puzzle =
            Sitting::untimed(self.table.new_id(), link.record, Seat::One).into_puzzle(link.puzzle.into(), true);
        self.seat(puzzle);
    }

    /// The three named games, and the present rules if they are others.
    pub fn puzzle_courses(&self) -> Vec<Course> {
        let course = |rules: Rules| Course {
            name: if FAMILIES.contains(&rules) { Level::of(rules).name.into() } else { wording::title(rules) },
            rules: rules.to_string(),
            moves: self.table.preferences.progress.moves(rules),
        };
        self.table.puzzle_rules().map(course).collect()
    }
}
