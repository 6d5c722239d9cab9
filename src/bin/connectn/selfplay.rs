//! Plausible games and openings, for the commands that need many of them.

use connect_n::{
    engine::{Engine, Turn},
    notation::Record,
    play::Strength,
    rules::{Cell, Position, Rules},
};
use fastrand::Rng;

/// Random moves, near the middle if there is no gravity. It stops short of ending the game.
pub fn random_opening(rules: Rules, plies: usize, rng: &mut Rng) -> Record {
    let (mut game, middle) = (Record::new(rules), Cell::new(rules.width() as u8 / 2, rules.height() as u8 / 2));
    for _ in 0..plies {
        let position = game.position();
        let suits = |cell: &Cell| (rules.gravity() || cell.distance(middle) <= 3) && !position.after(*cell).is_over();
        let Some(cell) = rng.choice(position.legal_moves().filter(suits).collect::<Vec<_>>()) else { break };
        game.push(cell).expect("it is a legal move");
    }
    game
}

/// The first `plies` moves of a game between two strengths drawn at random: a stand-in for real play.
pub fn plausible_game(engine: &mut Engine, rules: Rules, plies: usize, rng: &mut Rng) -> Vec<Cell> {
    let strengths = [(); 2].map(|()| Strength::ALL[rng.usize(..=Strength::Expert as usize)]);
    let (mut position, mut moves) = (Position::new(rules), Vec::new());
    while moves.len() < plies && !position.is_over() {
        let cell = Turn::new(engine, strengths[moves.len() % 2], &position, &moves, rng).finish(engine);
        position = position.after(cell);
        moves.push(cell);
    }
    moves
}
