//! The commands, as actions of the table.

use super::Session;
use crate::{
    notation::{Link, Record},
    play::{Denial, Seat, Series, Sitting, Strength, TimeControl, Who},
    rules::{Cell, Level, MoveError, Rules},
    session::Action,
};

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
    /// One of [`ICONS`](crate::session::ICONS).
    SetIcon(Seat, &'static str),
    /// One of [`COLOURS`](crate::session::COLOURS).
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

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Refusal {
        match denial {
            Denial::Move(error) => Refusal::Move(error),
            Denial::ComputersTurn | Denial::FriendsTurn => Refusal::ComputersTurn,
            Denial::PuzzleFailed => Refusal::PuzzleFailed,
            Denial::Unavailable => Refusal::NowhereToGo,
            Denial::Stale => Refusal::Stale,
        }
    }
}

impl Session {
    /// Carries out `command` at the time `now`. A refused command changes nothing but the clock.
    pub fn apply(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        let mut before = self.table.game.clone();
        if matches!(command, Command::RetryFrom(_)) {
            before.round = before.round.whole();
        }
        let goes_on = matches!(command, Command::OpenLink(_) | Command::Import(_) | Command::RetryFrom(_));
        let deal = self.table.deal;
        self.run(command)?;
        if deal == self.table.deal {
            self.keep_if_played_over(before);
        } else if !(goes_on && self.continues(&before)) {
            self.keep_if_gone(before);
        }
        Ok(())
    }

    /// Where a person's click on `cell` would put a piece.
    pub fn landing(&self, cell: Cell) -> Result<Cell, Refusal> {
        Ok(self.table.landing(cell)?)
    }

    fn run(&mut self, command: Command) -> Result<(), Denial> {
        let action = match command {
            Command::Click(cell) => Action::Click(cell),
            Command::Restart => Action::Restart,
            Command::NewGame => Action::NewGame,
            Command::SetGravity(gravity) => Action::SetGravity(gravity),
            Command::SetCustom(rules) => Action::SetCustom(rules),
            Command::SetRules(rules) => Action::SetRules(rules),
            Command::SetOpponent(opponent) => Action::SetOpponent(opponent),
            Command::SetComputerFirst(first) => Action::SetComputerFirst(first),
            Command::SetSeries(series) => Action::SetSeries(series),
            Command::SetClock(control) => Action::SetClock(control),
            Command::SetPaused(paused) => Action::SetPaused(paused),
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::SetName(seat, name) => Action::SetName(seat, name),
            Command::SetIcon(seat, icon) => Action::SetIcon(seat, icon),
            Command::SetColour(seat, colour) => Action::SetColour(seat, colour),
            Command::SetMuted(muted) => Action::SetMuted(muted),
            Command::SetAnalysis(on) => Action::SetAnalysis(on),
            other => return self.run_own(other),
        };
        self.table.apply(action, self.table.now)
    }

    /// The commands that no action matches.
    fn run_own(&mut self, command: Command) -> Result<(), Denial> {
        let game = &self.table.game;
        let in_game = |ply: usize| Some(ply).filter(|&ply| ply <= game.round.record().moves().len());
        match command {
            Command::SetLevel(level) => self.table.start(level, level.gravity.unwrap_or(game.rules().gravity())),
            Command::GoTo(ply) => self.table.go_to(in_game(ply).map(|ply| ply.max(game.floor())))?,
            Command::RetryFrom(ply) => self.retry_from(in_game(ply).ok_or(Denial::Unavailable)?),
            Command::Resume(place) => {
                let sitting = self.recent.take(place).ok_or(Denial::Unavailable)?;
                self.seat(sitting);
            }
            Command::OpenLink(link) => self.open(link),
            Command::Import(record) => {
                let sitting = self.table.playing_on(record, Seat::One);
                self.table.put_on(sitting);
            }
            Command::MarkSent => self.mark_sent(),
            _ => {}
        }
        Ok(())
    }

    /// The opponent and the names are the session's, so they change with the game and the game takes them on.
    pub(super) fn seat(&mut self, mut sitting: Sitting) {
        if sitting.puzzle.is_none() {
            self.table.preferences.set_opponent(sitting.opponent().strength());
        }
        sitting.seats.dress_as(&self.table.preferences.seats);
        self.table.put_on(sitting);
    }

    fn retry_from(&mut self, ply: usize) {
        let round = &self.table.game.round;
        let mut sitting = self.table.playing_on(round.record().first(ply), round.starter());
        let strength = self.table.preferences.opponent.unwrap_or(Strength::Champion);
        sitting.seat_opponent(sitting.guest, Who::Computer(strength));
        self.seat(sitting);
    }

    /// Both seats stay open: a program may use links only to carry games about.
    fn open(&mut self, link: Link) {
        let mut sitting = Sitting::from_link(self.table.new_id(), link);
        sitting.exchanged_at = sitting.seats.computer().is_none().then(|| sitting.round.ply());
        self.seat(sitting);
    }

    fn mark_sent(&mut self) {
        let game = &mut self.table.game;
        game.exchanged_at = game.seats.computer().is_none().then(|| game.round.ply());
        if game.exchanged_at.is_some() && game.round.control() != TimeControl::OFF && !game.is_settled() {
            game.round = game.round.untimed();
        }
    }
}
