use connect_n::{
    coach::{Analysis, Mistake, Reason, Review, finish},
    engine::Engine,
    notation::Record,
    play::Strength,
    rules::{Cell, Outcome, Position, Rules},
};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{oracle::Minimax, support::*};

fn review(game: &Record) -> Review {
    finish(coach().review(game, ["Cross", "Disc"], 1500.0, |_| {}))
}

fn replay(position: &Position, line: &[Cell]) -> Vec<Position> {
    line.iter().fold(vec![position.clone()], |positions, &cell| {
        [&positions[..], &[positions[positions.len() - 1].after(cell)]].concat()
    })
}

/// Whether the side to move wins in two by playing `at`, against every reply.
fn forks(position: &Position, at: Cell) -> bool {
    let after = position.after(at);
    !after.is_over() && after.legal_moves().all(|reply| !after.after(reply).threats(position.to_move()).is_empty())
}

fn reason_holds(game: &Record, mistake: &Mistake) -> bool {
    let before = game.first(mistake.number - 1).position().clone();
    let (mover, after, line) = (before.to_move(), before.after(mistake.played), replay(&before, &mistake.line));
    let wins_at = |position: &Position, cell| position.after(cell).outcome() == Outcome::Won(position.to_move());
    let ends_for = |player, first| line[line.len() - 1].outcome() == Outcome::Won(player) && mistake.line[0] == first;
    let defences = || line[..line.len() - 1].iter().skip(2).step_by(2);
    let true_reason = match mistake.reason {
        Reason::MissedWin(cell) => wins_at(&before, cell) && !after.is_over(),
        Reason::MissedBlock(cell) => before.threats(!mover).contains(&cell) && wins_at(&after, cell),
        Reason::Underneath(cell) => {
            cell == Cell::new(mistake.played.column, mistake.played.row + 1) && wins_at(&after, cell)
        }
        Reason::AllowedFork { at, wins } => {
            forks(&after, at) && wins.iter().all(|&cell| after.after(at).completes_line(cell, !mover))
        }
        Reason::MissedFork { at, .. } => forks(&before, at),
        Reason::ForcedSequence => {
            let passed = |position: &Position| {
                Position::set_up(game.rules(), &position.pieces().collect::<Vec<_>>(), Some(!mover)).unwrap()
            };
            let threatened = |position: &Position| {
                !position.threats(!mover).is_empty() || position.legal_moves().any(|at| forks(&passed(position), at))
            };
            ends_for(!mover, mistake.played) && defences().all(threatened)
        }
        Reason::OutOfSafeMoves => {
            let last = &line[line.len() - 3];
            ends_for(!mover, mistake.played)
                && last.threats(!mover).is_empty()
                && last.legal_moves().all(|cell| !last.after(cell).threats(!mover).is_empty())
        }
        Reason::AllowedWin => ends_for(!mover, mistake.played),
        Reason::MissedForcedWin => ends_for(mover, mistake.better),
        Reason::Estimate => !mistake.proven && !mistake.lost,
    };
    true_reason && mistake.better != mistake.played && before.check(mistake.better).is_ok()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_small_boards_the_mistakes_are_exactly_those_of_minimax(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let rules = rules(rng.choice(["3x3/3", "4x3/3+gravity", "4x3/3+exact+gravity", "5x2/3", "3x4/3+gravity", "5x2/3+exact"]).unwrap());
        let (game, mut minimax) = (random_game(rules, usize::MAX, &mut rng), Minimax::default());
        let positions = replay(game.start(), game.moves());
        let mut worsens = |ply: usize, cell| minimax.score(&positions[ply]).signum() > -minimax.score(&positions[ply].after(cell)).signum();
        let expected: Vec<usize> = (0..game.moves().len()).filter(|&ply| worsens(ply, game.moves()[ply])).map(|ply| ply + 1).collect();
        let mistakes = review(&game).mistakes;
        prop_assert_eq!(mistakes.iter().map(|mistake| mistake.number).collect::<Vec<_>>(), expected);
        for mistake in &mistakes {
            prop_assert!(mistake.proven && !worsens(mistake.number - 1, mistake.better) && reason_holds(&game, mistake), "{:?}", mistake);
        }
    }
}

#[test]
fn every_reason_is_true_of_its_position_and_each_kind_occurs() {
    let (mut rng, mut engine, mut kinds) =
        (Rng::with_seed(1), Engine::with_table(1 << 16), std::collections::HashSet::new());
    for (text, games) in
        [("5x5/4+gravity", 60), ("6x5/4+gravity", 25), ("7x6/4+gravity", 4), ("6x5/4", 8), ("11x11/5", 3)]
    {
        for _ in 0..games {
            let strengths = [(); 2].map(|()| Strength::ALL[rng.usize(0..3)]);
            let game = played_game(&mut engine, rules(text), strengths, &mut rng);
            for mistake in review(&game).mistakes {
                assert!(reason_holds(&game, &mistake), "{text} {:?}: {mistake:?}", game.moves());
                kinds.insert(format!("{:?}", mistake.reason).split(['(', ' ']).next().unwrap().to_owned());
            }
        }
    }
    for kind in [
        "MissedWin",
        "MissedBlock",
        "Underneath",
        "AllowedFork",
        "ForcedSequence",
        "OutOfSafeMoves",
        "AllowedWin",
        "MissedForcedWin",
    ] {
        assert!(kinds.contains(kind), "{kind}");
    }
}

#[test]
fn a_gomoku_loss_is_proved_well_before_the_end() {
    let game =
        played_game(&mut Engine::default(), Rules::GOMOKU, [Strength::Expert, Strength::Club], &mut Rng::with_seed(3));
    let review = review(&game);
    let deciding = review.mistakes.iter().find(|mistake| Some(mistake.number) == review.deciding).unwrap();
    assert!(deciding.lost && game.moves().len() - deciding.number >= 5 && reason_holds(&game, deciding));
    assert_eq!(review.graph.last().unwrap().as_ref().map(|rating| rating.kind), Some("win"));
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    for (text, moves, idea, advice) in [
        ("7x6/4+gravity", "21324", "They threaten to win in column 5.", "column 5"),
        ("7x6/4+gravity", "121212", "You can win with this move.", "Play column 1: it wins in 1."),
        ("7x6/4+gravity", "3344", "You can make two threats at once.", "wins in 2"),
        ("3x3/3", "a1", "You can hold the draw. Look in the middle.", "Play b2: it draws."),
    ] {
        let hint = finish(coach().hint(&game(text, moves)));
        assert!(hint.idea == idea && hint.idea_proven && hint.advice.contains(advice), "{hint:?}");
    }
    let open = finish(coach().hint(&game("15x15/5", "h8 h9")));
    assert!(!open.idea_proven && open.rating.kind == "estimate");
}

fn analyse(game: &Record) -> Vec<Analysis> {
    let mut reports = Vec::new();
    finish(coach().analyse(game, |analysis| reports.push(analysis)));
    reports
}

#[test]
fn analysis_marks_every_move_as_it_is_found() {
    let reports = analyse(&game("3x3/3", "a1 a2 b1"));
    let marks = &reports[reports.len() - 1].marks;
    let text = |name| marks.iter().find(|mark| mark.cell == cell(name)).unwrap().rating.text.as_str();
    assert_eq!((marks.len(), text("c1"), text("b2")), (6, "loses in 2", "loses in 1"));
    assert_eq!(reports[0].threats, [cell("c1")]);
    assert!(reports.len() > 1);
}

#[test]
fn on_a_large_board_analysis_marks_the_best_few() {
    let marks = analyse(&game("15x15/5", "h8 a1 i8 a3 j8 a5")).pop().unwrap().marks;
    assert_eq!((marks.len(), marks[0].rating.text.as_str()), (5, "wins in 2"));
}
