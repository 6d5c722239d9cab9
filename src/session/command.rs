//! Everything that a player can do.

use super::{Session, sitting::Sitting};
use crate::{
    notation::{Link, Record},
    play::{Round, Seat, Series, Strength, TimeControl},
    rules::{Cell, Level, MoveError, Player, Rules},
};

/// Replacing more undone moves than this, or the end of a game, puts the old line among the recent games.
const DISPOSABLE_MOVES: usize = 2;

/// A player's action. Commands that start a new game keep the old one among the recent games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A click on a cell; under gravity, anywhere in its column.
    Click(Cell),
    /// What `r` does: a new game, the same round again, the next round, or the puzzle again.
    Restart,
    /// A new game or match, whatever is on the table.
    NewGame,
    /// A new game on this level.
    SetLevel(Level),
    /// A new game with gravity on or off.
    SetGravity(bool),
    /// A new game on the Custom level, with these rules and gravity as it is.
    SetCustom(Rules),
    /// A new game on these rules, and on the level that has them.
    SetRules(Rules),
    /// The computer at this strength, or a second person. The game goes on.
    SetOpponent(Option<Strength>),
    /// Whether the computer starts new games.
    SetComputerFirst(bool),
    /// A new single game or match.
    SetSeries(Series),
    /// A new game with this clock.
    SetClock(TimeControl),
    /// Stops or restarts the clock.
    SetPaused(bool),
    /// Takes back a person's last move, and the computer's reply to it.
    Undo,
    /// The reverse of [`Command::Undo`].
    Redo,
    /// Shows the game after this many moves.
    GoTo(usize),
    /// Plays on from after this many moves, against the computer.
    RetryFrom(usize),
    /// Goes back to the recent game at this place in the list.
    Resume(usize),
    /// Opens a link's game or puzzle.
    OpenLink(Link),
    /// Plays on from an imported game.
    Import(Record),
    /// Notes that the game has been sent to someone, who will send it back.
    MarkSent,
    /// Renames a seat; an empty name restores the default.
    SetName(Seat, String),
    /// One of [`ICONS`](super::ICONS).
    SetIcon(Seat, &'static str),
    /// One of [`COLOURS`](super::COLOURS).
    SetColour(Seat, &'static str),
    /// Turns the sounds off or on.
    SetMuted(bool),
    /// Turns the marking of moves on or off.
    SetAnalysis(bool),
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("this try is over; undo or try again")]
    PuzzleFailed,
    #[error("there is no such move or game to go to")]
    NowhereToGo,
    #[error("the reply is for an earlier position")]
    Stale,
}

impl Session {
    /// Carries out `command` at the time `now`. A refused command changes nothing but the clock.
    pub fn apply(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        let (level, gravity) = (self.sitting.level, self.rules().gravity());
        match command {
            Command::Click(cell) => self.play(self.landing(cell)?, now)?,
            Command::Restart => self.restart(),
            Command::NewGame => self.start(level, gravity),
            Command::SetLevel(level) => self.start(level, level.gravity.unwrap_or(gravity)),
            Command::SetGravity(gravity) => self.start(level, gravity),
            Command::SetCustom(rules) => self.start_with(Level::CUSTOM, rules.with_gravity(gravity)),
            Command::SetRules(rules) => self.start_with(Level::of(rules), rules),
            Command::SetOpponent(opponent) => self.set_opponent(opponent),
            Command::SetComputerFirst(first) => {
                self.preferences.computer_first = first;
                self.set_opponent(self.sitting.opponent);
            }
            Command::SetSeries(series) => {
                self.preferences.series = series;
                self.start_with(level, self.rules());
            }
            Command::SetClock(control) => {
                self.preferences.control = control;
                self.start_with(level, self.rules());
            }
            Command::SetPaused(paused) => {
                self.sitting.round.set_paused(paused, now);
                self.revise();
            }
            Command::Undo => self.go_to(self.sitting.undo_target())?,
            Command::Redo => self.go_to(self.sitting.redo_target())?,
            Command::GoTo(ply) => self.go_to(Some(ply))?,
            Command::RetryFrom(ply) => self.retry_from(ply)?,
            Command::Resume(place) => {
                let sitting = self.recent.take(place).ok_or(Refusal::NowhereToGo)?;
                self.seat(sitting);
            }
            Command::OpenLink(link) => self.open(link),
            Command::Import(record) => self.play_on_from(record, Seat::One, self.sitting.opponent),
            Command::MarkSent => {
                self.sitting.exchanged_at = self.sitting.computer().is_none().then(|| self.round().ply())
            }
            Command::SetName(seat, name) => self.preferences.set_name(seat, &name),
            Command::SetIcon(seat, icon) => self.preferences.set_icon(seat, icon),
            Command::SetColour(seat, colour) => self.preferences.set_colour(seat, colour),
            Command::SetMuted(muted) => self.preferences.muted = muted,
            Command::SetAnalysis(on) => self.preferences.analysis = on,
        }
        Ok(())
    }

    /// Where a person's click on `cell` would put a piece.
    pub fn landing(&self, cell: Cell) -> Result<Cell, Refusal> {
        if self.round().ending().is_some() {
            Err(MoveError::Finished.into())
        } else if self.sitting.awaits_computer() {
            Err(Refusal::ComputersTurn)
        } else if self.sitting.puzzle_solved().is_some() {
            Err(Refusal::PuzzleFailed)
        } else {
            Ok(self.round().position().landing(cell)?)
        }
    }

    pub(super) fn play(&mut self, cell: Cell, now: u64) -> Result<(), Refusal> {
        self.round().position().check(cell)?;
        let worth_keeping = self.round().undone() > DISPOSABLE_MOVES || self.round().record().position().is_over();
        if worth_keeping && self.sitting.puzzle.is_none() {
            let mut whole = self.sitting.clone();
            whole.round.go_to(usize::MAX);
            self.recent.keep(&whole);
        }
        let ply = self.round().ply();
        self.sitting.round.play(cell, now)?;
        if let Some(attempt) = &mut self.sitting.puzzle {
            attempt.strayed_at.take_if(|strayed| *strayed > ply);
        }
        self.score_puzzle();
        self.revise();
        Ok(())
    }

    fn go_to(&mut self, ply: Option<usize>) -> Result<(), Refusal> {
        let ply = ply
            .filter(|&ply| ply <= self.round().record().moves().len())
            .ok_or(Refusal::NowhereToGo)?
            .max(self.sitting.floor());
        if ply != self.round().ply() {
            self.sitting.round.go_to(ply);
            self.revise();
        }
        Ok(())
    }

    fn restart(&mut self) {
        let sitting = &self.sitting;
        if sitting.puzzle.is_some() {
            let start = sitting.floor();
            self.sitting.round.go_to(start);
            self.revise();
        } else if !sitting.is_match() || sitting.is_finished() {
            self.start(sitting.level, self.rules().gravity());
        } else {
            let starter = sitting.round.seat_of(Player::First).swapped_if(sitting.round.ending().is_some());
            let round = Round::new(Record::new(self.rules()), starter, sitting.round.control());
            self.seat(Sitting { series: sitting.score(), round, exchanged_at: None, ..sitting.clone() });
        }
    }

    fn set_opponent(&mut self, opponent: Option<Strength>) {
        self.sitting.opponent = opponent;
        // Before the first move it is not too late to settle who starts.
        if self.round().record().position().piece_count() == 0
            && self.sitting.series.results().is_empty()
            && self.sitting.puzzle.is_none()
        {
            let starter = Seat::One.swapped_if(opponent.is_some() && self.preferences.computer_first);
            self.sitting.round = Round::new(Record::new(self.rules()), starter, self.round().control());
            self.sitting.computer_seat = Seat::Two;
        }
        self.revise();
    }

    fn retry_from(&mut self, ply: usize) -> Result<(), Refusal> {
        if ply > self.round().record().moves().len() {
            return Err(Refusal::NowhereToGo);
        }
        self.sitting.round.go_to(usize::MAX);
        let (record, starter) = (self.round().record().first(ply), self.round().seat_of(Player::First));
        self.play_on_from(record, starter, self.sitting.opponent.or(Some(Strength::Champion)));
        Ok(())
    }

    /// A single game in which the person has the move, so that the computer never moves unasked.
    fn play_on_from(&mut self, record: Record, starter: Seat, opponent: Option<Strength>) {
        let sitting = Sitting::single(record, starter);
        self.seat(Sitting { opponent, computer_seat: !sitting.round.turn(), ..sitting });
    }

    fn open(&mut self, link: Link) {
        if link.puzzle > 0 {
            return self.set_puzzle(link, false);
        }
        let exchanged_at = (link.opponent == 0).then_some(link.record.moves().len());
        self.seat(Sitting { exchanged_at, ..Sitting::from_link(link, TimeControl::OFF) });
    }
}
