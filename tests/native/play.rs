//! Matches and clocks, on injected time.

use connect_n::{
    play::{Request, Series, Strength, TimeControl},
    rules::Level,
    session::{Command, Session},
};

use crate::support::*;

const STARTER_WINS: &str = "a1 a2 b1 b2 c1";
const STARTER_LOSES: &str = "a1 a2 b1 b2 a3 c2";
const DRAWN: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

fn match_after(best_of: usize, rounds: &[&str]) -> Session {
    let mut session = session_after([Command::SetSeries(Series::new(best_of).unwrap())]);
    for (number, moves) in rounds.iter().enumerate() {
        if number > 0 {
            session.apply(Command::Restart, 0).unwrap();
        }
        assert_eq!(session.view().turn, number % 2, "the players take turns to start");
        click(&mut session, moves, 0);
    }
    session
}

fn score(session: &Session) -> [usize; 2] {
    [0, 1].map(|seat| session.view().seats[seat].wins)
}

#[test]
fn a_match_ends_as_soon_as_one_side_cannot_be_caught() {
    let view = match_after(3, &[STARTER_WINS, STARTER_LOSES]).view();
    assert_eq!((view.status.as_str(), view.restart_label), ("Player 1 wins, and takes the match, 2–0!", "Rematch"));
    assert_eq!(match_after(3, &[STARTER_WINS, DRAWN]).view().restart_label, "Next round");
    assert_eq!(match_after(3, &[STARTER_WINS, DRAWN, DRAWN]).view().status, "Draw. Player 1 takes the match, 1–0!");
    assert!(match_after(5, &[STARTER_WINS, STARTER_LOSES, DRAWN, DRAWN]).view().series.unwrap().finished);
}

#[test]
fn a_level_match_offers_deciders_until_one_is_won() {
    assert_eq!(match_after(3, &[STARTER_WINS, STARTER_WINS, DRAWN]).view().restart_label, "Play a decider");
    let mut session = match_after(3, &[DRAWN, DRAWN, DRAWN, DRAWN, STARTER_LOSES]);
    assert_eq!((session.view().series.unwrap().stage.as_str(), score(&session)), ("Decider", [0, 1]));
    session.apply(Command::Restart, 0).unwrap();
    assert_eq!((session.view().series.unwrap().round, score(&session)), (0, [0, 0]));
}

#[test]
fn restarting_a_round_keeps_its_starter_and_the_score() {
    let mut session = match_after(3, &[STARTER_WINS, "b2"]);
    session.apply(Command::Restart, 0).unwrap();
    assert_eq!((session.view().turn, session.view().ply, score(&session)), (1, 0, [1, 0]));
}

#[test]
fn undoing_a_win_takes_back_its_point_and_a_double_line_scores_once() {
    let mut session = match_after(3, &["a1 b1 c1 a2 a3 b3 c3 c2 b2"]);
    for (command, expected) in [(Command::Undo, [0, 0]), (Command::Redo, [1, 0])] {
        session.apply(command, 0).unwrap();
        assert_eq!(score(&session), expected);
    }
}

#[test]
fn a_match_keeps_its_ninja_roll_and_a_single_game_rolls_again() {
    let rolls = |best_of| {
        let mut session = session_after([
            Command::SetLevel(Level::named("Ninja").unwrap()),
            Command::SetSeries(Series::new(best_of).unwrap()),
        ]);
        (0..10)
            .map(|_| session.apply(Command::Restart, 0).map(|()| session.rules()))
            .collect::<Result<std::collections::HashSet<_>, _>>()
            .unwrap()
            .len()
    };
    assert!(rolls(1) > 5 && rolls(3) == 1);
}

fn timed(control: &str) -> Session {
    session_after([Command::SetClock(control.parse().unwrap())])
}

fn left(session: &mut Session, now: u64) -> [u32; 2] {
    session.tick(now);
    [0, 1].map(|seat| session.view().seats[seat].millis_left.unwrap())
}

#[test]
fn the_clock_starts_with_the_first_move_and_adds_the_increment() {
    let mut session = timed("1m+2s");
    assert_eq!(left(&mut session, 500_000), [60_000, 60_000]);
    click(&mut session, "a1", 500_000);
    click(&mut session, "b2", 507_000);
    assert_eq!(left(&mut session, 510_000), [59_000, 55_000]);
    session.apply(Command::Undo, 510_000).unwrap();
    assert_eq!(left(&mut session, 600_000), [62_000, 60_000]);
}

#[test]
fn running_out_loses_even_if_nobody_was_looking() {
    let mut session = timed("10s");
    click(&mut session, "a1", 0);
    click(&mut session, "b2", 9_999);
    assert_eq!(left(&mut session, 17_500), [2_499, 10_000]);
    assert!(session.view().seats[0].time_is_low);
    assert!(session.apply(Command::Click(cell("c3")), 3_600_000).is_err());
    assert_eq!(session.view().status, "Player 2 wins on time!");
}

#[test]
fn a_pause_costs_nothing_and_time_running_backward_gives_nothing() {
    let mut session = timed("10s");
    click(&mut session, "a1", 1000);
    session.apply(Command::SetPaused(true), 3000).unwrap();
    session.apply(Command::SetPaused(false), 90_000).unwrap();
    assert_eq!(left(&mut session, 91_000), [10_000, 7000]);
    assert_eq!(left(&mut session, 0), [10_000, 7000]);
    assert_eq!(left(&mut session, 1000), [10_000, 6000]);
}

#[test]
fn a_reload_comes_back_paused_with_the_time_that_was_left() {
    let (mut session, mut restored) = (timed("1m+0s"), Session::new(2));
    click(&mut session, "a1", 0);
    session.tick(12_345);
    restored.load(&session.save(), false).unwrap();
    assert_eq!((left(&mut restored, 99_999), restored.view().clock), ([60_000, 47_655], "paused"));
}

#[test]
fn the_computer_hurries_when_its_clock_is_low() {
    let mut session = timed("1s");
    session.apply(Command::SetOpponent(Some(Strength::Champion)), 0).unwrap();
    click(&mut session, "a1", 0);
    assert!(matches!(session.pending_job().unwrap().request, Request::Move { millis: 500, .. }));
}

#[test]
fn impossible_clocks_name_the_cause() {
    for (text, cause) in
        [("0s", "seconds"), ("1.5s", "seconds"), ("0m+1s", "minutes"), ("1m+999s", "increment"), ("soon", "written")]
    {
        assert!(text.parse::<TimeControl>().unwrap_err().to_string().contains(cause), "{text}");
    }
}
