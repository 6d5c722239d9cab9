use std::collections::HashSet;

use connect_n::{
    notation::read_moves,
    rules::{Cell, LEVELS, Level, MoveError, Outcome, Player, Position, Rules},
};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{oracle::scan, support::*};

#[test]
fn the_cases_get_their_results() {
    for case in table(include_str!("../cases/rules.tsv")) {
        match (read_moves(case[1], rules(case[0])), case[2].strip_prefix("illegal ")) {
            (Ok(game), None) => assert_eq!(result(game.position()), case[2], "{}", case[3]),
            (Err(error), Some(number)) => assert!(error.to_string().starts_with(&format!("move {number}:")), "{error}"),
            (found, _) => panic!("{}: {found:?}", case[3]),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_move_agrees_with_a_scan_of_the_whole_board(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut position = Position::new(random_rules(&mut rng, 20, 7));
        while let Some(cell) = random_move(&position, &mut rng) {
            let mover = position.to_move();
            position.try_play(cell).unwrap();
            prop_assert_eq!(position.winning_cells(), scan(&position, mover));
            let before = position.clone();
            prop_assert!(position.try_play(cell).is_err());
            prop_assert_eq!(&position, &before);
        }
        let judged = Position::from_matrix(&position.to_matrix(), position.rules()).unwrap();
        prop_assert_eq!(result(&judged), result(&position));
    }
}

#[test]
fn tic_tac_toe_has_the_published_games_and_positions() {
    fn walk(position: &Position, games: &mut [u32; 3], seen: &mut HashSet<Position>) {
        seen.insert(position.clone());
        match position.outcome() {
            Outcome::Won(winner) => games[winner.index()] += 1,
            Outcome::Draw => games[2] += 1,
            Outcome::Playing => position.legal_moves().for_each(|cell| walk(&position.after(cell), games, seen)),
        }
    }
    let (mut games, mut seen) = ([0; 3], HashSet::new());
    walk(&Position::new(rules("3x3/3")), &mut games, &mut seen);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!((seen.len(), seen.iter().filter(|position| position.is_over()).count()), (5478, 958));
}

/// The distinct positions after each number of moves.
pub fn layers(rules: Rules) -> impl Iterator<Item = HashSet<Position>> {
    let mut layer = HashSet::new();
    (0..=rules.area()).map(move |ply| {
        let children =
            |position: &Position| position.legal_moves().map(|cell| position.after(cell)).collect::<Vec<_>>();
        layer =
            if ply == 0 { HashSet::from([Position::new(rules)]) } else { layer.iter().flat_map(children).collect() };
        layer.clone()
    })
}

#[test]
fn four_in_a_row_has_the_published_positions() {
    let count = |layer: HashSet<Position>| (layer.len(), layer.iter().filter(|position| position.is_over()).count());
    let (all, finished): (Vec<_>, Vec<_>) = layers(Rules::FOUR_IN_A_ROW).take(10).map(count).unzip();
    assert_eq!(all, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186]);
    assert_eq!(finished[7..], [728, 1892, 19412]);
    assert_eq!(layers(rules("4x4/4+gravity")).map(|layer| layer.len()).sum::<usize>(), 161_029);
}

#[test]
fn boards_have_the_published_numbers_of_lines() {
    assert_eq!(["3x3/3", "7x6/4", "15x15/5", "20x20/5"].map(|text| rules(text).windows().count()), [8, 69, 572, 1152]);
}

#[test]
fn impossible_rules_name_the_cause() {
    for (text, cause) in [
        ("0x3/3", "width"),
        ("3x21/3", "height"),
        ("3x3/4", "n must"),
        ("3x3/0", "n must"),
        ("3x3", "like 3x3/3"),
        ("3x3/3+fast", "like"),
    ] {
        assert!(text.parse::<Rules>().unwrap_err().to_string().contains(cause), "{text}");
    }
    assert_eq!(rules("7x6/4+exact+gravity"), rules("7x6/4+gravity+exact"));
}

#[test]
fn a_click_under_gravity_lands_at_the_bottom_until_the_column_is_full() {
    assert_eq!(game("3x3/3+gravity", "1").position().landing(cell("a1")), Ok(cell("a2")));
    assert_eq!(game("3x3/3+gravity", "111").position().landing(cell("a2")), Err(MoveError::ColumnFull(1)));
    assert_eq!(game("3x3/3", "-").position().landing(Cell::new(3, 0)), Err(MoveError::OffBoard(cell("d1"))));
}

#[test]
fn bad_matrices_name_the_row_or_cell() {
    let error = |rows: &[&[u8]], text| Position::from_matrix(rows, rules(text)).unwrap_err().to_string();
    assert!(error(&[&[0, 0], &[0, 0, 0], &[0, 0, 0]], "3x3/3").contains("row 1 is short"));
    assert!(error(&[&[0, 0, 0], &[0, 3, 0]], "3x3/3").contains("row 2, column 2"));
    assert!(error(&[&[0, 1, 0], &[0, 0, 0]], "3x3/3+gravity").contains("b2 floats"));
    assert!(error(&[&[1, 1, 1], &[2, 2, 2]], "3x3/3").contains("player 1 through a2 and player 2 through a1"));
    assert_eq!(Position::from_matrix(&[[1, 0, 0]], rules("3x3/3")).unwrap().to_move(), Player::Second);
}

#[test]
fn nobody_can_win_once_every_line_is_mixed() {
    assert!(!game("3x3/3", "a1 b1 c1 a2 b2 a3 b3").position().nobody_can_win());
    assert!(game("3x3/3", "a1 b1 c1 a2 b2 a3 b3 c3").position().nobody_can_win());
}

#[test]
fn ninja_rolls_every_size_and_mostly_a_playable_n() {
    let (ninja, mut rng) = (Level::named("Ninja").unwrap(), Rng::with_seed(1));
    let rolls: Vec<Rules> = (0..5000).map(|_| ninja.rules(Rules::GOMOKU, &mut rng)).collect();
    assert!(rolls.iter().all(|roll| roll.width() == roll.height() && (3..=roll.width()).contains(&roll.n())));
    assert_eq!(rolls.iter().map(|roll| roll.width()).collect::<HashSet<_>>(), (3..=19).collect());
    assert!(rolls.iter().filter(|roll| (4..=6).contains(&roll.n())).count() * 3 > rolls.len() * 2);
    assert!(rolls.iter().any(|roll| roll.n() > 12));
    assert_eq!(LEVELS[0].name, "Beginner");
}
