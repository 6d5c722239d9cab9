use connect_n::{
    notation::Link,
    play::{Seat, Series, Strength},
    rules::LEVELS,
    session::{COLOURS, Command, ICONS, Session, View},
};
use fastrand::Rng;

use crate::{notation::random_record, support::*};

pub fn random_command(session: &Session, rng: &mut Rng) -> Command {
    let seat = Seat::BOTH[rng.usize(0..2)];
    match rng.u8(0..100) {
        0 => Command::Restart,
        1 => Command::SetLevel(LEVELS[rng.usize(..LEVELS.len())]),
        2 => Command::SetGravity(rng.bool()),
        3 => Command::SetCustom(random_rules(rng, 5, 4)),
        4 => Command::SetOpponent(Strength::ALL.get(rng.usize(0..12)).copied()),
        5 => Command::SetSeries(Series::new(Series::LENGTHS[rng.usize(0..4)]).unwrap()),
        6 => Command::SetClock(["off", "2s", "1m+1s"][rng.usize(0..3)].parse().unwrap()),
        7 => Command::SetPaused(rng.bool()),
        8..=11 => Command::Undo,
        12..=13 => Command::Redo,
        14 => Command::GoTo(rng.usize(0..12)),
        15 => Command::RetryFrom(rng.usize(0..12)),
        16 => Command::Resume(rng.usize(0..40)),
        17 => Command::OpenLink(Link {
            puzzle: rng.u8(0..3),
            opponent: rng.u8(0..8),
            swapped: rng.bool(),
            ..Link::to(random_record(rng))
        }),
        18 => Command::Import(random_record(rng)),
        19 => Command::SetName(seat, (0..rng.usize(0..30)).map(|_| rng.char(..='\u{2100}')).collect()),
        20 => Command::SetIcon(seat, ICONS[rng.usize(..ICONS.len())]),
        21 => Command::SetColour(seat, COLOURS[rng.usize(..COLOURS.len())]),
        22 => Command::SetComputerFirst(rng.bool()),
        23 => Command::MarkSent,
        24..=50 if session.view().over => Command::Restart,
        _ => Command::Click(session.rules().cell_at(rng.usize(..session.rules().area()))),
    }
}

#[test]
fn after_any_actions_the_board_is_the_record_and_the_save_restores_it() {
    let (mut rng, mut session, mut now) = (Rng::with_seed(1), Session::new(1), 0);
    for step in 0..20_000 {
        now += rng.u64(0..700);
        let _ = session.apply(random_command(&session, &mut rng), now);
        if let Some(job) = session.pending_job().filter(|_| rng.bool()) {
            let cell = random_move(session.round().position(), &mut rng).unwrap();
            session.reply(job.revision, cell, rng.u8(0..5) > 0, now).unwrap();
        }
        let (view, replayed) = (session.view(), session.round().record().first(session.round().ply()));
        let seat = |cell| replayed.position().owner(cell).map_or(0, |player| (player.index() ^ view.starter) as u8 + 1);
        assert_eq!(view.cells, session.rules().cells().map(seat).collect::<Vec<_>>());
        assert_eq!(view.status.contains(" wins"), view.winner.is_some(), "{}", view.status);
        if step % 20 == 0 {
            session.apply(Command::SetPaused(true), now).unwrap();
            let mut restored = Session::new(2);
            restored.load(&session.save(), false).unwrap();
            assert_eq!(
                View { revision: 0, deal: 0, ..restored.view() },
                View { revision: 0, deal: 0, ..session.view() }
            );
            session.apply(Command::SetPaused(false), now).unwrap();
        }
    }
}
