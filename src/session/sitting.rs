use super::puzzles::Attempt;
use crate::{
    notation::{Link, Record},
    play::{Round, Seat, Series, Standing, Strength, TimeControl},
    rules::{Level, Player},
};

/// A game or match on the table, with all that is needed to come back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub level: Level,
    /// `None` for a second person.
    pub opponent: Option<Strength>,
    /// Where the computer sits, if it plays.
    pub computer_seat: Seat,
    pub series: Series,
    pub round: Round,
    pub puzzle: Option<Attempt>,
    /// For a game played by link, the number of moves when it was last sent or received.
    pub exchanged_at: Option<usize>,
}

impl Sitting {
    /// A single game between two people.
    pub fn of(round: Round) -> Sitting {
        let level = Level::of(round.record().rules());
        Sitting {
            level,
            opponent: None,
            computer_seat: Seat::Two,
            series: Series::single(),
            round,
            puzzle: None,
            exchanged_at: None,
        }
    }

    /// The same, with no clock.
    pub fn single(record: Record, starter: Seat) -> Sitting {
        Sitting::of(Round::new(record, starter, TimeControl::OFF))
    }

    /// The game of a link, seated as it was. A link's puzzle is not started.
    pub fn from_link(link: Link, control: TimeControl) -> Sitting {
        Sitting {
            opponent: usize::from(link.opponent)
                .checked_sub(1)
                .map(|rank| *Strength::ALL.get(rank).unwrap_or(&Strength::Champion)),
            computer_seat: Seat::Two.swapped_if(link.computer_in_first_seat),
            ..Sitting::of(Round::new(link.record, Seat::One.swapped_if(link.swapped), control))
        }
    }

    /// A link to `record`, seated as here.
    pub fn link_to(&self, record: &Record) -> Link {
        Link {
            swapped: self.round.seat_of(Player::First) == Seat::Two,
            opponent: self.opponent.map_or(0, |strength| strength as u8 + 1),
            computer_in_first_seat: self.computer_seat == Seat::One,
            ..Link::to(record.clone())
        }
    }

    /// The seat that the computer is playing, if any.
    pub fn computer(&self) -> Option<Seat> {
        (self.opponent.is_some() || self.puzzle.is_some()).then_some(self.computer_seat)
    }

    /// Whether the game is on, and it is the computer's turn.
    pub fn awaits_computer(&self) -> bool {
        self.computer() == Some(self.round.turn()) && self.round.ending().is_none()
    }

    /// Whether the computer should be working on a move.
    pub fn is_thinking(&self) -> bool {
        self.awaits_computer() && self.round.undone() == 0 && !self.round.is_paused()
    }

    /// Whether this is a match rather than a single game.
    pub fn is_match(&self) -> bool {
        self.series.best_of() > 1
    }

    /// The series with the present round counted, if it has ended.
    pub fn score(&self) -> Series {
        self.round.ending().map_or_else(|| self.series.clone(), |ending| self.series.with(ending.winner()))
    }

    /// Whether there is nothing left to play for.
    pub fn is_finished(&self) -> bool {
        self.round.ending().is_some() && (!self.is_match() || matches!(self.score().standing(), Standing::Won(_)))
    }

    /// Whether this holds all that `earlier` did, so that nothing is lost by dropping that.
    pub fn continues(&self, earlier: &Sitting) -> bool {
        let plain = earlier.round.control() == TimeControl::OFF && !earlier.is_match();
        let alike = (self.round.control(), &self.series) == (earlier.round.control(), &earlier.series);
        let untouched =
            earlier.round.record().moves().is_empty() && self.series == earlier.series && earlier.is_match();
        untouched
            || (self.round.record().extends(earlier.round.record())
                && (plain || alike)
                && self.puzzle.is_some() == earlier.puzzle.is_some())
    }

    /// The first move that undo may take back.
    pub fn floor(&self) -> usize {
        self.puzzle.as_ref().map_or(0, |attempt| attempt.start)
    }

    /// Where undo goes: back to the last turn of a person's.
    pub fn undo_target(&self) -> Option<usize> {
        (self.floor()..self.round.ply()).rev().find(|&ply| self.computer() != Some(self.round.seat_at(ply)))
    }

    /// Where redo goes: on to the next turn of a person's, or to the end.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.round.record().moves().len();
        (self.round.ply() + 1..=end).find(|&ply| ply == end || self.computer() != Some(self.round.seat_at(ply)))
    }
}
