use connect_n::{
    play::{Seat, Strength},
    rules::Level,
    session::{Command, Refusal, Session},
};

use crate::support::*;

fn level(name: &str) -> Command {
    Command::SetLevel(Level::named(name).unwrap())
}

fn against_computer() -> Session {
    session_after([level("Four in a row"), Command::SetOpponent(Some(Strength::Club))])
}

#[test]
fn only_the_named_games_set_gravity() {
    let mut session = session_after([Command::SetGravity(true)]);
    for (name, expected) in [
        ("Intermediate", "6x6/5+gravity"),
        ("Gomoku", "15x15/5"),
        ("Advanced", "9x9/7"),
        ("Four in a row", "7x6/4+gravity"),
        ("Beginner", "3x3/3+gravity"),
        ("Tic-Tac-Four", "7x6/4"),
    ] {
        session.apply(level(name), 0).unwrap();
        assert_eq!((session.rules(), session.view().settings.level), (rules(expected), name));
    }
}

#[test]
fn a_refused_move_costs_no_turn() {
    let mut session = Session::new(1);
    click(&mut session, "b2", 0);
    let before = session.view();
    assert!(session.apply(Command::Click(cell("b2")), 0).is_err());
    assert_eq!(session.view(), before);
}

#[test]
fn a_game_cut_short_in_any_way_is_one_step_from_resuming() {
    let other = game("7x6/4+gravity", "44");
    for command in [
        Command::Restart,
        level("Gomoku"),
        Command::SetGravity(true),
        Command::OpenLink(connect_n::notation::Link::to(other.clone())),
        Command::Import(other),
    ] {
        let mut session = Session::new(1);
        click(&mut session, "b2 a1", 0);
        let before = session.view();
        session.apply(command, 0).unwrap();
        session.apply(Command::Resume(0), 0).unwrap();
        assert_eq!((session.view().cells, session.view().settings), (before.cells, before.settings));
    }
}

#[test]
fn playing_over_the_end_of_a_game_keeps_it() {
    let mut session = Session::new(1);
    click(&mut session, "a1 a2 b1 b2 c1", 0);
    session.apply(Command::GoTo(3), 0).unwrap();
    click(&mut session, "c1", 0);
    assert_eq!(session.view().recent[0].detail, "5 pieces, finished");
}

#[test]
fn an_old_reply_never_lands_even_with_the_same_number_of_moves() {
    let mut session = against_computer();
    click(&mut session, "d1", 0);
    assert_eq!(session.apply(Command::Click(cell("a1")), 0), Err(Refusal::ComputersTurn));
    let old = session.pending_job().unwrap();
    session.apply(Command::Undo, 0).unwrap();
    click(&mut session, "a1", 0);
    assert_eq!(session.reply(old.revision, cell("b1"), true, 0), Err(Refusal::Stale));
    let new = session.pending_job().unwrap();
    session.reply(new.revision, cell("b1"), true, 0).unwrap();
    for (command, ply) in [(Command::Undo, 0), (Command::Redo, 2)] {
        session.apply(command, 0).unwrap();
        assert_eq!((session.view().ply, session.pending_job()), (ply, None));
    }
}

#[test]
fn the_computer_starts_only_if_asked() {
    let mut session = against_computer();
    assert!(!session.view().thinking);
    session.apply(Command::SetComputerFirst(true), 0).unwrap();
    assert_eq!(session.view().status, "Computer is thinking…");
}

#[test]
fn trying_again_keeps_the_original_and_the_losers_piece() {
    let mut session = Session::new(1);
    click(&mut session, "a1 a2 b1 b2 c1", 0);
    session.apply(Command::RetryFrom(3), 0).unwrap();
    let view = session.view();
    assert_eq!((view.status.as_str(), view.seats[0].name.as_str(), view.ply), ("Player 2 to move", "Computer", 3));
    assert_eq!(view.recent[0].detail, "5 pieces, finished");
}

#[test]
fn two_people_play_by_sending_the_link_back_and_forth() {
    let mut ends = [Session::new(1), against_computer()];
    for (turn, name) in "a1 a2 b1 b2 c1".split(' ').enumerate() {
        click(&mut ends[turn % 2], name, 0);
        assert!(turn == 0 || ends[turn % 2].view().offer.unwrap().label == "Send your move");
        let link = ends[turn % 2].link();
        ends[1 - turn % 2].apply(Command::OpenLink(link), 0).unwrap();
    }
    assert!(ends.iter().all(|end| end.view().status == "Player 1 wins!" && end.view().recent.is_empty()));
}

#[test]
fn a_dead_game_and_a_drawn_one_make_offers() {
    let mut session = Session::new(1);
    click(&mut session, "a1 b1 c1 a2 b2 a3 b3 c3", 0);
    assert_eq!((session.view().offer.unwrap().action, session.view().over), ("restart", false));
    click(&mut session, "c2", 0);
    assert_eq!((session.view().status.as_str(), session.view().offer.unwrap().rules.as_str()), ("Draw", "4x3/3"));
}

#[test]
fn the_two_sides_always_differ_in_name_and_shape() {
    let name = |seat| Command::SetName(seat, " <b>\nA\u{202e} ".into());
    let seats = session_after([name(Seat::One), name(Seat::Two), Command::SetIcon(Seat::One, "disc")]).view().seats;
    assert_eq!([&seats[0].name, &seats[1].name], ["<b>A (1)", "<b>A (2)"]);
    assert_eq!([seats[0].icon, seats[1].icon], ["disc", "cross"]);
}

#[test]
fn a_full_list_drops_finished_games_first() {
    let mut session = session_after([level("Gomoku")]);
    click(&mut session, "h8", 0);
    for n in 0..40 {
        session.apply(Command::SetRules(rules(&format!("{}x{}/1", 1 + n % 20, 1 + n / 20))), 0).unwrap();
        click(&mut session, "a1", 0);
    }
    let recent = session.view().recent;
    assert_eq!((recent.len(), recent[29].title.as_str()), (30, "5 in a row, 15 × 15"));
}
