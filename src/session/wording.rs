//! The words for the state of play.

use super::{Session, sitting::Sitting};
use crate::{
    play::{Ending, Seat, Standing},
    rules::{PerfectPlay, Rules},
};

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The name of whoever sits at `seat`. The two always differ.
pub fn name(session: &Session, seat: Seat) -> String {
    let chosen = |seat: Seat| match session.preferences.profiles[seat.index()].name.as_str() {
        _ if session.sitting.computer() == Some(seat) => "Computer".into(),
        "" => format!("Player {}", seat.index() + 1),
        name => name.to_owned(),
    };
    if chosen(seat) == chosen(!seat) { format!("{} ({})", chosen(seat), seat.index() + 1) } else { chosen(seat) }
}

/// Has "wins" or "Draw" in it exactly when the round has ended that way.
pub fn status(session: &Session) -> String {
    let (sitting, round, score) = (&session.sitting, session.round(), session.sitting.score());
    let (mover, left) = (name(session, round.turn()), sitting.moves_left());
    let result = match round.ending() {
        Some(Ending::Line(seat)) if sitting.puzzle_solved() == Some(true) => {
            return format!("Solved! {} wins", name(session, seat));
        }
        Some(Ending::Line(seat)) => format!("{} wins", name(session, seat)),
        Some(Ending::OnTime(seat)) => format!("{} wins on time", name(session, seat)),
        Some(Ending::Draw) => "Draw".into(),
        None if sitting.puzzle_solved().is_some() => return "Not that way: this defence holds".into(),
        None if round.is_paused() => return format!("Paused: {mover} to move"),
        None if sitting.is_thinking() => return format!("{mover} is thinking…"),
        None => {
            return left
                .filter(|_| !sitting.awaits_computer())
                .map_or(format!("{mover} to move"), |moves| format!("{mover} to win in {moves}"));
        }
    };
    match score.standing() {
        Standing::Won(seat) if sitting.is_match() => {
            let tally = format!("the match, {}–{}!", score.wins(seat), score.wins(!seat));
            let same = round.ending().and_then(Ending::winner) == Some(seat);
            if same {
                format!("{result}, and takes {tally}")
            } else {
                format!("{result}. {} takes {tally}", name(session, seat))
            }
        }
        Standing::Level if sitting.is_match() => format!("{result}. The match is level"),
        _ if round.ending() == Some(Ending::Draw) => result,
        _ => result + "!",
    }
}

/// What the restart button will do.
pub fn restart_label(sitting: &Sitting) -> &'static str {
    match sitting.round.ending() {
        _ if sitting.puzzle.is_some() => "Try again",
        _ if !sitting.is_match() => "New game",
        None => "Restart round",
        Some(_) if sitting.is_finished() => "Rematch",
        Some(_) if sitting.score().standing() == Standing::Level => "Play a decider",
        Some(_) => "Next round",
    }
}

/// Which round of a match this is.
pub fn stage(sitting: &Sitting) -> String {
    let (round, planned) = (sitting.series.results().len() + 1, sitting.series.best_of());
    if round > planned { "Decider".into() } else { format!("Round {round} of {planned}") }
}

pub fn perfect_play(rules: Rules) -> Option<&'static str> {
    Some(match rules.perfect_play()? {
        PerfectPlay::First => "Perfect play: first to move can win",
        PerfectPlay::Second => "Perfect play: second to move can win",
        PerfectPlay::Draw => "Perfect play: a draw",
    })
}

/// A recent game's heading.
pub fn title(sitting: &Sitting) -> String {
    let rules = sitting.round.record().rules();
    format!("{}{}", rules.describe(), if rules.gravity() { ", gravity" } else { "" })
}

/// How far a recent game had got.
pub fn progress(sitting: &Sitting) -> String {
    if let Some(attempt) = &sitting.puzzle {
        return format!("Puzzle: win in {}", attempt.moves);
    }
    let mut text = counted(sitting.round.record().position().piece_count(), "piece");
    if sitting.is_match() {
        let score = sitting.score();
        text = format!("{}, {}–{}, {text}", stage(sitting), score.wins(Seat::One), score.wins(Seat::Two));
    }
    if let Some(strength) = sitting.opponent {
        text += &format!(", against {}", strength.name());
    }
    text + if sitting.is_finished() { ", finished" } else { "" }
}
