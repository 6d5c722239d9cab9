//! `tests/samples` holds a save, links and a file of every version. They must open for ever, so never edit one.

use connect_n::{
    notation::{Fallback, Link, read},
    session::{SaveError, Session},
};

use crate::support::*;

pub const SAVE_1: &str = include_str!("../samples/save-1.txt");

#[test]
fn a_version_1_save_opens_whole() {
    let mut session = Session::new(1);
    session.load(SAVE_1, false).unwrap();
    let view = session.view();
    assert_eq!(
        (view.rules.notation.as_str(), view.settings.level, view.ply, view.moves.len()),
        ("7x6/4+gravity", "Four in a row", 2, 3)
    );
    assert_eq!((view.series.unwrap().stage.as_str(), view.seats[0].wins, view.starter), ("Round 2 of 3", 1, 1));
    assert_eq!((view.seats[0].name.as_str(), view.seats[0].icon, view.seats[1].colour), ("Zoë <3", "star", "violet"));
    assert_eq!((view.settings.clock.as_str(), view.settings.muted, view.recent.len()), ("3m+2s", true, 2));
    assert_eq!(view.seats[0].millis_left, Some(177_000));
}

#[test]
fn version_1_links_and_files_open_whole() {
    let links: Vec<Link> = include_str!("../samples/links-1.txt").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(links[0], Link::to(game("7x6/4+gravity", "2334544546565")));
    assert_eq!(
        (links[1].swapped, links[1].opponent, links[1].computer_in_first_seat, links[1].puzzle),
        (true, 6, true, 3)
    );
    let file = read(include_bytes!("../samples/file-1.txt"), Fallback::Customary).unwrap().record;
    assert_eq!(
        (file.rules(), file.start().piece_count(), file.moves()),
        (rules("15x15/5+exact"), 3, &[cell("j10"), cell("k11")][..])
    );
    assert_eq!(links[1].record, file);
}

#[test]
fn a_damaged_or_newer_save_changes_nothing() {
    let mut session = Session::new(1);
    click(&mut session, "b2", 0);
    let before = session.view();
    assert_eq!(session.load(&SAVE_1.replacen("save 1", "save 2", 1), true), Err(SaveError::Newer));
    for text in ["", "{}", &SAVE_1[..SAVE_1.len() / 2], &SAVE_1.replace("star", "moon")] {
        assert_eq!(session.load(text, true), Err(SaveError::Damaged));
    }
    assert_eq!(session.view(), before);
}
