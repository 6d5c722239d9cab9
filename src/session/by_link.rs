//! Play by link: the game that goes out, and what a link that comes back may do to it.

use super::{Message, Table, table::Detour};
use crate::{
    notation::Record,
    play::{Letter, PICTURE, Round, Seat, Sitting, TimeControl, Who},
};

/// What a link to the board shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// A game to be played on, and sent back.
    Turn,
    ComputerGame,
    Result,
    Puzzle,
}

impl Table {
    pub(super) fn shared(&self) -> Shared {
        let sitting = self.active();
        match sitting.opponent() {
            _ if sitting.puzzle.is_some() => Shared::Puzzle,
            Who::Computer(_) => Shared::ComputerGame,
            Who::Here if sitting.round.ending().is_some() => Shared::Result,
            Who::Here | Who::Away | Who::Live => Shared::Turn,
        }
    }

    /// The fragment of a link to what is on the board, without the `#`.
    pub fn link(&self) -> String {
        match self.shared() {
            Shared::Turn => as_sent(&self.game).seated_link(),
            Shared::Puzzle => self.active().link().to_string(),
            Shared::ComputerGame | Shared::Result => self.game.seated_link(),
        }
    }

    /// Notes that the link has gone out. From then on the other seat is the friend's.
    pub(super) fn mark_sent(&mut self) {
        if self.shared() != Shared::Turn {
            return;
        }
        let sent = as_sent(&self.game);
        self.preferences.has_chosen = true;
        self.detour = None;
        self.carry_on(sent);
        self.file_if_finished();
    }

    /// Puts a later state of a game on the table, without clearing the board if that game is on it.
    fn carry_on(&mut self, sitting: Sitting) {
        if sitting.id == self.game.id && self.exercise.is_none() {
            self.game = sitting;
            self.revise();
        } else {
            self.put_on(sitting);
            // The way back is only worth a notice if someone is waiting in the other game.
            self.detour.take_if(|detour| detour.message == Message::GameKept && detour.to.opponent() != Who::Away);
        }
    }

    /// The same two in the same seats, and the other one starts.
    pub(super) fn rematch_by_link(&mut self) {
        let round = Round::new(Record::new(self.game.rules()), !self.game.round.starter(), TimeControl::OFF);
        let last = self.game.clone();
        let mut next = Sitting { id: self.new_id(), date: self.now.date, round, exchanged_at: None, ..last.clone() };
        next.seats.forget_movers();
        self.put_on(next);
        if last.is_unsent() {
            let message = Message::ResultNotSent { seat: last.guest.index() };
            self.detour = Some(Detour { message, label: Message::BackToGame, to: last });
        }
    }

    /// Takes in a friend's link. `known` is this device's copy of the game.
    pub(super) fn receive(&mut self, mut letter: Letter, known: Option<Sitting>) {
        letter.sitting.date = self.now.date;
        self.preferences.has_chosen = true;
        self.detour = None;
        match known {
            // Someone who only looked on at the end of the game has no seat in it.
            Some(ours) if ours.is_settled() && ours.opponent() == Who::Here && ours.holds(&letter.sitting) => {
                self.carry_on(ours)
            }
            Some(ours) if ours.seats.computer().is_none() && ours.earlier.is_empty() => self.compare(letter, ours),
            // The game has become something else here since its link was copied.
            Some(_) => self.join(Sitting { id: letter.sitting.id.offshoot("by link"), ..letter.sitting }),
            None => self.join(letter.sitting),
        }
    }

    /// Sits down at a friend's game, with the player's own name and piece.
    fn join(&mut self, mut sitting: Sitting) {
        let seat = !sitting.guest;
        let own = &self.preferences.seats[Seat::One];
        if !own.name.is_empty() {
            sitting.seats[seat].name.clone_from(&own.name);
        }
        let theirs = &sitting.seats[sitting.guest];
        let is_free = own.icon != theirs.icon && own.colour != theirs.colour && own.icon != PICTURE;
        if self.preferences.seats.own_pieces && is_free {
            sitting.seats.set_icon(seat, own.icon);
            sitting.seats.set_colour(seat, own.colour);
            sitting.seats.own_pieces = true;
        }
        self.carry_on(sitting);
        self.file_if_finished();
    }

    /// Where two copies of a game differ, the one that has gone further stands. The other is never dropped unannounced.
    fn compare(&mut self, letter: Letter, ours: Sitting) {
        let theirs = &letter.sitting;
        let length = |sitting: &Sitting| sitting.round.record().moves().len();
        let is_same = ours.holds(theirs) && theirs.holds(&ours);
        let is_own = ours.seats.away().map_or(is_same, |away| away != theirs.guest);
        let is_behind = ours.holds(theirs) || ours.is_settled() || length(theirs) < length(&ours);
        if is_own && (is_behind || !theirs.holds(&ours)) {
            self.carry_on(ours);
            self.passing.remark = Some(Message::OwnLink);
        } else if is_same {
            self.carry_on(ours);
        } else if is_behind {
            // A take-back can cross a winning reply, and leave each end with a result of its own.
            let is_rival = theirs.is_settled() && !ours.holds(theirs);
            let message =
                if is_rival { Message::ResultsDiffer { seat: theirs.guest.index() } } else { Message::OlderLink };
            self.carry_on(ours);
            let to = Sitting { id: self.new_id(), ..letter.sitting };
            self.detour = Some(Detour { message, label: Message::OpenSeparately, to });
        } else {
            self.accept(letter, ours, is_own);
        }
    }

    fn accept(&mut self, Letter { sitting: theirs, is_seated }: Letter, ours: Sitting, is_own: bool) {
        let friend = theirs.guest.swapped_if(is_own);
        let mut next = Sitting { level: ours.level, seats: ours.seats.clone(), ..theirs.clone() };
        next.seat_opponent(friend, Who::Away);
        next.seats[friend].credit_mover();
        if is_seated && !is_own {
            next.seats.dress(friend, &theirs.seats);
            next.seats.own_pieces |= theirs.seats.own_pieces;
        }
        self.carry_on(next);
        self.file_if_finished();
        if theirs.holds(&ours) {
            return;
        }
        let message = Message::ChangedMoves { seat: friend.index() };
        let moves = ours.round.record().moves();
        let shared = moves.iter().zip(theirs.round.record().moves()).take_while(|(a, b)| a == b).count();
        if (shared..moves.len()).any(|ply| ours.round.seat_at(ply) != friend) {
            let to = Sitting { id: self.new_id(), ..ours };
            self.file(&to);
            self.detour = Some(Detour { message, label: Message::SeeYourVersion, to });
        } else {
            self.passing.remark = Some(message);
        }
    }
}

/// The game once its link has gone out: a single one with no clock, in which the friend has the seat to move.
fn as_sent(game: &Sitting) -> Sitting {
    let mut sent = Sitting { exchanged_at: Some(game.round.ply()), ..game.clone() };
    if game.opponent() == Who::Away {
        return sent;
    }
    if game.is_settled() || !game.earlier.is_empty() {
        sent.id = game.id.offshoot(game.link());
    }
    sent.best_of = 1;
    sent.earlier.clear();
    sent.round = game.round.untimed();
    if !sent.has_play() {
        sent.round = Round::new(Record::new(game.rules()), Seat::Two, TimeControl::OFF);
    }
    let friend = sent.round.turn();
    // The first seat has the name of the device's owner, who is now to play the other.
    if friend == Seat::One && sent.seats[Seat::Two].name.is_empty() {
        sent.seats[Seat::Two].name = std::mem::take(&mut sent.seats[Seat::One].name);
    }
    sent.seat_opponent(friend, Who::Away);
    sent
}
