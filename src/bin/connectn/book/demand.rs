//! Which openings are likely to be met.

use std::collections::HashMap;

use connect_n::{engine::Engine, rules::Position, solver::Book};
use fastrand::Rng;

use crate::{selfplay::plausible_game, support::progress};

/// Every position with up to this many pieces comes first, likely or not.
const ALL_UP_TO: usize = 4;

/// The positions whose scores a player would ask for, most wanted first.
pub fn likely_positions(games: u64) -> Vec<(u64, Position)> {
    let mut demand: HashMap<u64, (f64, Position)> = HashMap::new();
    let mut ask = |position: &Position, amount: f64| {
        if let Some(key) = Book::key(position).filter(|_| !position.is_over()) {
            demand.entry(key).or_insert_with(|| (0.0, position.clone())).0 += amount;
        }
    };
    let mut layer = vec![Position::new(Book::RULES)];
    for _ in 0..=ALL_UP_TO {
        layer.iter().for_each(|position| ask(position, 1e6));
        layer = layer.iter().flat_map(|position| position.legal_moves().map(|cell| position.after(cell))).collect();
    }
    let bar = progress("model games", games as usize);
    let (mut engine, mut rng) = (Engine::with_table(1 << 20), Rng::with_seed(1));
    for _ in bar.wrap_iter(0..games) {
        let mut position = Position::new(Book::RULES);
        for &played in plausible_game(&mut engine, Book::RULES, Book::MAX_PIECES, &mut rng).moves() {
            // Past eight pieces a search is quick enough more and more often.
            let amount = 0.4_f64.powi(position.piece_count().saturating_sub(7) as i32);
            position.legal_moves().for_each(|cell| ask(&position.after(cell), amount));
            position = position.after(played);
        }
    }
    bar.finish_and_clear();
    let mut ranked: Vec<_> = demand.into_iter().collect();
    ranked.sort_by(|a, b| b.1.0.total_cmp(&a.1.0).then(a.0.cmp(&b.0)));
    ranked.into_iter().map(|(key, (_, position))| (key, position)).collect()
}
