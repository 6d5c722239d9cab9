use connect_n::{
    rules::{PerfectPlay, Player, Position, Rules},
    search::{Deadline, Meter, Vectors, win_score},
    solver::{Book, BookError, Goal, Inquiry, Solver},
};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{
    oracle::{MateSearch, Minimax},
    rules::layers,
    support::*,
};

fn solve(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, &mut Meter::unlimited()).score().unwrap()
}

fn agrees_with_minimax(position: &Position, table_bytes: usize) -> Result<(), TestCaseError> {
    let mut minimax = Minimax::default();
    solvers(table_bytes).try_for_each(|solver| solver_agrees(solver, &mut minimax, position))
}

/// One for every set of vectors, and one with threads.
fn solvers(table_bytes: usize) -> impl Iterator<Item = Solver> {
    let alone =
        Vectors::available().into_iter().map(move |vectors| Solver::with_table(table_bytes).with_vectors(vectors));
    alone.chain([Solver::with_table(table_bytes).with_threads(3.try_into().unwrap())])
}

fn solver_agrees(mut solver: Solver, minimax: &mut Minimax, position: &Position) -> Result<(), TestCaseError> {
    let score = minimax.score(position);
    prop_assert_eq!(
        solver.solve_outcome(position, &mut Meter::unlimited()).sign(),
        Some(score.signum()),
        "{:?}",
        position
    );
    prop_assert_eq!(solve(&mut solver, position), score, "{:?}", position);
    for (cell, bounds) in solver.score_moves(position, &mut Meter::unlimited()) {
        prop_assert_eq!(bounds.score(), Some(-minimax.score(&position.after(cell))), "{} in {:?}", cell, position);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn small_boards_agree_with_minimax_even_on_a_tiny_table(seed: u64, tiny: bool) {
        let mut rng = Rng::with_seed(seed);
        let rules = random_rules(&mut rng, 6, 5);
        let game = quiet_game(rules, if rules.gravity() { 15 } else { 10 }, &mut rng);
        prop_assume!(game.position().empty_count() <= 15 && (rules.gravity() || game.position().empty_count() <= 10));
        agrees_with_minimax(game.position(), if tiny { 256 } else { 1 << 20 })?;
    }

    #[test]
    fn set_up_positions_agree_with_minimax(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let rules = Rules::new(rng.usize(3..=6), rng.usize(3..=5), 3 + usize::from(rng.bool())).unwrap_or(rules("4x4/4")).with_gravity(rng.bool());
        let game = quiet_game(rules, 9, &mut rng);
        let pieces: Vec<_> = game.position().pieces().map(|(cell, player)| (cell, if rng.u8(0..8) == 0 { !player } else { player })).collect();
        let position = Position::set_up(rules, &pieces, Some(Player::BOTH[rng.usize(0..2)]));
        prop_assume!(position.as_ref().is_ok_and(|position| !position.is_over() && position.empty_count() <= 10));
        agrees_with_minimax(&position.unwrap(), 1 << 16)?;
    }
}

#[test]
fn every_word_width_agrees_with_minimax() {
    let mut rng = Rng::with_seed(1);
    for (width, height, n) in [
        (7, 6, 4),
        (9, 5, 4),
        (8, 7, 4),
        (10, 6, 4),
        (4, 20, 4),
        (8, 8, 5),
        (16, 7, 5),
        (13, 9, 5),
        (16, 15, 6),
        (17, 15, 7),
        (20, 20, 7),
    ] {
        for (gravity, exact) in [(true, false), (true, true), (false, false), (false, true)] {
            let rules = Rules::new(width, height, n).unwrap().with_gravity(gravity).with_exact(exact);
            let empties = if gravity { 10 } else { 7 };
            let games = (0..200)
                .map(|_| quiet_game(rules, empties, &mut rng))
                .filter(|game| game.position().empty_count() == empties);
            let checked = games
                .take(3)
                .zip([512, 1 << 16, 1 << 16])
                .map(|(game, bytes)| agrees_with_minimax(game.position(), bytes).unwrap());
            assert_eq!(checked.count(), 3, "{rules}");
        }
    }
}

/// Threads only start, and only share moves out, in searches that are too long for minimax.
#[test]
fn vectors_and_threads_agree_on_longer_searches() {
    let mut rng = Rng::with_seed(3);
    for text in ["7x6/4+gravity", "9x5/4+gravity", "10x6/4+gravity", "9x8/5+gravity+exact", "13x10/5+gravity"] {
        let long_searches = (0..2000).filter_map(|_| {
            let game = quiet_game(rules(text), 26, &mut rng);
            let mut meter = Meter::for_nodes(30_000);
            let score = Solver::with_table(1 << 20).solve(game.position(), &mut meter).score()?;
            (meter.nodes() > 3_000).then_some((game, score))
        });
        let checked = long_searches.zip([1 << 13, 1 << 22, 1 << 22]).map(|((game, score), table_bytes)| {
            for mut solver in solvers(table_bytes) {
                assert_eq!(solve(&mut solver, game.position()), score, "{text} {:?}", game.moves());
            }
        });
        assert_eq!(checked.take(3).count(), 3, "{text}");
    }
}

#[test]
fn threads_prove_published_values_and_keep_to_a_limit_of_nodes() {
    let mut solver = Solver::default().with_threads(3.try_into().unwrap());
    assert_eq!(solve(&mut solver, &Position::new(rules("6x6/4+gravity"))), -1);
    assert_eq!(solve(&mut solver, &Position::new(rules("6x5/4+gravity"))), 0);
    let mut meter = Meter::for_nodes(50_001);
    let bounds = solver.solve(&Position::new(rules("9x7/4+gravity")), &mut meter);
    assert!(meter.nodes() == 50_001 && bounds.low < 0 && bounds.high > 0);
}

/// Open boards are where relevance zones and pairing do their pruning, and minimax cannot go.
#[test]
fn short_wins_on_open_boards_agree_with_a_plain_search() {
    let (mut rng, mut wins) = (Rng::with_seed(2), 0);
    for text in ["5x5/4", "6x4/4", "5x5/4+exact", "5x4/3+exact", "7x3/4", "12x11/4+gravity", "9x8/4+gravity+exact"] {
        let (rules, mut solver) = (rules(text), Solver::with_table(1 << 20));
        for _ in 0..25 {
            let game = quiet_game(rules, rules.area() - rng.usize(3..10), &mut rng);
            let (position, mut plain) = (game.position(), MateSearch::default());
            for moves in 2..=4 {
                let (target, expected) = (win_score(position, position.to_move(), moves), plain.wins(position, moves));
                let bounds = solver.test(position, target, &mut Meter::unlimited()).unwrap();
                assert_eq!(bounds.low >= target, expected, "{rules} {:?} in {moves}", game.moves());
                assert!(
                    expected
                        || !solver.forces_win(position, position.to_move(), moves, &mut Meter::unlimited()).unwrap()
                );
                wins += u32::from(expected);
            }
        }
    }
    assert!(wins > 50, "only {wins} of the cases were wins");
}

#[test]
fn the_published_values_are_proved() {
    let mut solver = Solver::default();
    let draws = [
        "3x3/3",
        "4x4/4",
        "5x5/4",
        "6x6/5",
        "9x9/7",
        "8x8/8",
        "4x4/4+gravity",
        "5x5/4+gravity",
        "7x4/4+gravity",
        "6x5/4+gravity",
        "5x6/4+gravity",
        "4x7/4+gravity",
    ];
    for text in draws {
        assert_eq!(solve(&mut solver, &Position::new(rules(text))), 0, "{text}");
    }
    for (text, last_move) in [("6x4/4+gravity", 24), ("8x4/4+gravity", 32), ("6x6/4+gravity", 36)] {
        assert_eq!(
            solve(&mut solver, &Position::new(rules(text))),
            -((rules(text).area() as i32 + 2 - last_move) / 2),
            "{text}"
        );
    }
    for text in ["4x3/3", "6x5/4", "7x6/4"] {
        assert!(solve(&mut solver, &Position::new(rules(text))) > 0, "{text}");
    }
}

#[test]
fn what_the_page_says_of_perfect_play_is_what_the_solver_proves() {
    let mut solver = Solver::default();
    for (width, height, n) in
        (1..=20).flat_map(|width| (1..=width).flat_map(move |height| (1..=7).map(move |n| (width, height, n))))
    {
        let Ok(rules) = Rules::new(width, height, n) else { continue };
        let cited = [(7, 7, 5), (8, 8, 5), (15, 15, 5)].contains(&(width, height, n));
        let Some(claim) = rules.perfect_play().filter(|_| !cited) else { continue };
        let sign = solver.solve_outcome(&Position::new(rules), &mut Meter::unlimited()).sign();
        assert_eq!(sign, Some(i32::from(claim == PerfectPlay::First)), "{rules}");
    }
    for level in ["3x3/3+gravity", "6x6/5+gravity", "9x9/7+gravity"].map(rules) {
        assert_eq!((solve(&mut solver, &Position::new(level)), level.perfect_play()), (0, Some(PerfectPlay::Draw)));
    }
    assert_eq!(
        ["6x6/5", "9x9/7", "3x3/3"].map(|text| rules(text).livelier()),
        ["6x6/4", "9x9/4", "4x3/3"].map(|text| Some(rules(text)))
    );
}

#[test]
fn a_stopped_search_has_true_bounds_and_resumes() {
    for (text, moves) in [("7x6/4+gravity", "274552224131661"), ("6x5/4", "-")] {
        let position = game(text, moves).position().clone();
        let score = solve(&mut Solver::default(), &position);
        let (mut solver, mut inquiry, mut sittings) = (Solver::default(), Inquiry::new(position, Goal::Score), 0);
        while !inquiry.is_done() {
            let mut meter = Meter::for_nodes(200);
            let bounds = inquiry.advance(&mut solver, &mut meter);
            assert!(meter.nodes() <= 200 && (bounds.low..=bounds.high).contains(&score));
            sittings += 1;
        }
        assert!(sittings > 3);
    }
}

#[test]
fn limits_of_time_and_memory_hold() {
    let mut solver = Solver::with_table(1 << 20);
    assert_eq!(solver.table_bytes(), 0);
    let bounds = solver.solve(
        &Position::new(rules("20x20/5+gravity")),
        &mut Meter::unlimited().until(Some(Deadline::after(counted_time, 5.0))),
    );
    assert!(bounds.low < 0 && bounds.high > 0);
    assert!((1..=1 << 20).contains(&solver.table_bytes()));
}

#[test]
fn the_deepest_searches_fit_in_half_of_the_workers_stack() {
    let search = || {
        for text in ["20x20/8+gravity", "20x20/6+exact", "20x20/7"] {
            let bounds = Solver::default().test(&Position::new(rules(text)), 1, &mut Meter::for_nodes(3000));
            assert!(bounds.is_err(), "{text}");
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(search).unwrap().join().unwrap();
}

#[test]
fn the_book_is_small_and_gives_the_published_counts() {
    let (book, mut solver) = (Book::built_in(), Solver::default());
    assert!(book.to_bytes().len() <= 300_000);
    assert_eq!(Book::from_bytes(&book.to_bytes()).as_ref(), Ok(&book));
    solver.set_book(book);
    assert_eq!(solve(&mut solver, &Position::new(Book::RULES)), 1);
    let signs: Vec<i32> =
        layers(Book::RULES).nth(4).unwrap().iter().map(|position| solve(&mut solver, position).signum()).collect();
    assert_eq!([1, 0, -1].map(|sign| signs.iter().filter(|&&other| other == sign).count()), [690, 200, 230]);
}

#[test]
fn a_position_and_its_mirror_image_have_the_key_of_the_format() {
    let key = |moves| Book::key(game("7x6/4+gravity", moves).position());
    let bottom_row = ((1 << 49) - 1) / 0x7f;
    assert_eq!(key("-"), Some(bottom_row));
    assert_eq!([key("117"), key("771")], [Some(bottom_row + 0b101 + (1 << 42)); 2]);
    assert!(key("111111222222").is_some() && key("1111112222224").is_none());
}

#[test]
fn a_damaged_book_is_refused() {
    let mut bytes = Book::built_in().to_bytes();
    assert_eq!(Book::from_bytes(&bytes[..bytes.len() - 1]), Err(BookError::Damaged));
    assert_eq!(Book::from_bytes(b"<!doctype html>"), Err(BookError::Header));
    bytes[100] ^= 4;
    assert_eq!(Book::from_bytes(&bytes), Err(BookError::Damaged));
}
