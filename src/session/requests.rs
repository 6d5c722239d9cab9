//! Work for the coach, and its replies. A reply only lands on the revision that asked for it.

use serde::Serialize;

use super::{PuzzleSource, Refusal, Session, wording};
use crate::{
    notation::{Link, Record},
    play::{Request, THINKING_MILLIS},
    rules::{Cell, Player, Rules},
};

/// Something that a player can ask the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Question {
    Hint,
    Review,
    Puzzle(PuzzleSource),
}

/// A [`Request`] and what goes with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// The revision to hand back with the reply.
    pub revision: u32,
    /// Whether the opening book would help.
    pub wants_book: bool,
    /// The work.
    pub request: Request,
}

fn text(record: &Record) -> String {
    Link::to(record.clone()).to_string()
}

impl Session {
    fn job(&self, request: Request) -> Job {
        let searches_openings = match &request {
            Request::Move { .. } => self.sitting.opponent == Some(crate::play::Strength::Champion),
            Request::Puzzle { .. } | Request::Defence { .. } => false,
            _ => true,
        };
        Job { revision: self.revision, wants_book: searches_openings && self.rules() == Rules::FOUR_IN_A_ROW, request }
    }

    /// Whether a person has a move to make, and may be helped with it.
    pub(super) fn takes_hints(&self) -> bool {
        self.round().ending().is_none() && !self.sitting.awaits_computer() && self.sitting.puzzle_solved().is_none()
    }

    /// The work that the present position calls for: the computer's move, or the analysis if it is switched on.
    pub fn pending_job(&mut self) -> Option<Job> {
        let (sitting, round) = (&self.sitting, &self.sitting.round);
        let request = if !sitting.is_thinking() {
            let wanted = self.preferences.analysis && !round.position().is_over() && sitting.puzzle.is_none();
            wanted.then(|| Request::Analysis { game: text(round.shown()) })?
        } else if let Some(moves) = sitting.moves_left() {
            Request::Defence { game: text(round.shown()), moves }
        } else {
            let millis = round
                .time_left(round.turn())
                .map_or(THINKING_MILLIS, |left| round.control().affordable(left).min(THINKING_MILLIS));
            Request::Move {
                game: text(round.shown()),
                strength: sitting.opponent?.name().into(),
                millis,
                seed: self.rng.u32(..),
            }
        };
        Some(self.job(request))
    }

    /// The work that answers `question`, if it applies now.
    pub fn ask(&mut self, question: Question) -> Option<Job> {
        let request = match question {
            Question::Hint => self.takes_hints().then(|| Request::Hint { game: text(self.round().shown()) })?,
            Question::Review => {
                let names = Player::BOTH.map(|player| wording::name(self, self.round().seat_of(player))).into();
                Request::Review { game: text(self.round().record()), names }
            }
            Question::Puzzle(source) => self.puzzle_request(source),
        };
        Some(self.job(request))
    }

    /// Plays the computer's move. `on_track` is whether a puzzle can still be solved, and otherwise true.
    pub fn reply(&mut self, revision: u32, cell: Cell, on_track: bool, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        if revision != self.revision || !self.sitting.is_thinking() {
            return Err(Refusal::Stale);
        }
        self.round().position().check(cell)?;
        let ply = self.round().ply();
        if let Some(attempt) = self.sitting.puzzle.as_mut().filter(|_| !on_track) {
            attempt.strayed_at = Some(ply);
        }
        self.play(cell, now)
    }

    /// Sets the puzzle that the coach has found. It counts toward the player's progress.
    pub fn start_puzzle(&mut self, link: Link, now: u64) {
        self.tick(now);
        self.set_puzzle(link, true);
    }
}
