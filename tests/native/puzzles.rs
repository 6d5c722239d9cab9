use connect_n::{
    coach::{Puzzle, Report, find_puzzle, finish},
    notation::Link,
    rules::{Cell, Rules},
    session::{Command, PuzzleSource, Question, Refusal, Session},
};

use crate::{oracle::MateSearch, support::*};

fn solutions(puzzle: &Puzzle, plain: &mut MateSearch) -> Vec<Cell> {
    let position = puzzle.game.position();
    position.legal_moves().filter(|&cell| plain.wins_by(position, cell, puzzle.moves)).collect()
}

#[test]
fn an_independent_search_finds_exactly_one_solution_and_none_sooner() {
    for (text, lengths) in [
        ("7x6/4+gravity", 2..=7),
        ("7x6/4", 2..=4),
        ("15x15/5", 2..=3),
        ("8x8/5", 4..=4),
        ("6x6/4+exact", 3..=3),
        ("3x3/3", 2..=2),
    ] {
        for moves in lengths {
            let (puzzle, mut plain) = (finish(find_puzzle(rules(text), moves, 1)).unwrap(), MateSearch::default());
            assert_eq!((puzzle.moves, solutions(&puzzle, &mut plain).len()), (moves, 1), "{text}");
            assert!(!plain.wins(puzzle.game.position(), moves - 1), "{text} in {moves}");
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_and_hopeless_rules_give_none() {
    let find = |seed| finish(find_puzzle(Rules::GOMOKU, 4, seed)).unwrap();
    assert_eq!((find(5), find(5).moves), (find(5), 4));
    assert_ne!(find(5), find(6));
    assert_eq!(finish(find_puzzle(rules("2x2/2"), 3, 1)), None);
}

#[test]
fn the_defence_is_the_longest_and_outlasts_every_wrong_move() {
    let (puzzle, mut plain, mut coach) =
        (finish(find_puzzle(Rules::FOUR_IN_A_ROW, 4, 2)).unwrap(), MateSearch::default(), coach());
    let solution = solutions(&puzzle, &mut plain)[0];
    for cell in puzzle.game.position().legal_moves() {
        let mut game = puzzle.game.clone();
        game.push(cell).unwrap();
        let defence = finish(coach.defend(&game, 3)).unwrap();
        let after = game.position().after(defence.cell);
        assert_eq!(
            (defence.on_track, plain.wins(&after, 3), plain.wins(&after, 2)),
            (cell == solution, cell == solution, false)
        );
    }
}

/// Runs a job as the page and its worker would.
fn serve(session: &mut Session, question: Option<Question>) {
    let job = question.map_or_else(|| session.clone().pending_job(), |question| session.clone().ask(question)).unwrap();
    finish(coach().answer(job.request, |report| match report {
        Report::Puzzle { link } => session.start_puzzle(link.parse().unwrap(), 0),
        Report::Defence { cell, on_track } => session.reply(job.revision, cell, on_track, 0).unwrap(),
        other => panic!("{other:?}"),
    }));
}

fn attempt(session: &mut Session, rightly: bool) {
    let (mut plain, mut moves) = (MateSearch::default(), session.view().puzzle.unwrap().moves);
    while session.view().puzzle.unwrap().solved.is_none() {
        let position = session.round().position().clone();
        let cell = position.legal_moves().find(|&cell| plain.wins_by(&position, cell, moves) == rightly).unwrap();
        session.apply(Command::Click(cell), 0).unwrap();
        moves -= 1;
        if session.view().thinking {
            serve(session, None);
        }
    }
    assert_eq!(session.view().puzzle.unwrap().solved, Some(rightly));
}

#[test]
fn puzzles_get_harder_with_success_and_only_the_first_try_counts() {
    let (mut session, next) = (Session::new(1), Some(Question::Puzzle(PuzzleSource::Graded(Rules::FOUR_IN_A_ROW))));
    for expected in [2, 2, 3] {
        serve(&mut session, next);
        assert_eq!(session.view().puzzle.unwrap().moves, expected);
        attempt(&mut session, true);
    }
    serve(&mut session, next);
    attempt(&mut session, false);
    assert!(matches!(session.apply(Command::Click(cell("a6")), 0), Err(Refusal::PuzzleFailed | Refusal::Move(_))));
    session.apply(Command::Restart, 0).unwrap();
    assert!(!session.view().can_undo);
    attempt(&mut session, true);
    assert!(session.view().status.starts_with("Solved!"));

    let mut restored = Session::new(2);
    restored.load(&session.save(), false).unwrap();
    assert_eq!((restored.view().settings.puzzles_solved, restored.puzzle_courses()[0].moves), (3, 3));
    let link: Link = session.link().to_string().parse().unwrap();
    restored.apply(Command::OpenLink(link), 0).unwrap();
    assert!(restored.view().status.ends_with("to win in 3"));
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone() {
    let daily = |seed, day| Session::new(seed).ask(Question::Puzzle(PuzzleSource::Daily(day))).unwrap().request;
    assert_eq!(daily(1, 20_000), daily(2, 20_000));
    assert_ne!(daily(1, 20_000), daily(1, 20_003));
}

#[test]
fn tic_tac_toe_has_a_puzzle_whatever_the_seed() {
    assert!((0..30).all(|seed| finish(find_puzzle(rules("3x3/3"), 3, seed)).is_some()));
}
