//! Threat search and heuristic search for any board, and the playing levels below the top.
//!
//! ```
//! use connect_n::{engine::{Engine, Thought}, rules::{Position, Rules}, search::Meter};
//! let (mut engine, position) = (Engine::default(), Position::new(Rules::GOMOKU));
//! let mut thought = Thought::new(&mut engine, &position, &[]);
//! thought.advance(&mut engine, &mut Meter::for_nodes(1000));
//! assert!(position.check(thought.best()).is_ok());
//! ```

mod board;
mod cells;
mod evaluate;
mod glance;
mod levels;
mod memory;
mod pattern;
mod search;
mod thought;
mod threats;
mod weights;
mod zugzwang;

pub use levels::Turn;
pub use thought::Thought;
pub use weights::{Weights, WeightsError};

use self::{
    board::Board,
    memory::Memory,
    search::{Ordering, Search},
    threats::Tactics,
};
use crate::{
    rules::{Cell, Position},
    search::Meter,
};

/// The size of the table unless told otherwise.
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// What the engine keeps from one search to the next, until the rules change.
pub struct Engine {
    table_bytes: usize,
    weights: Option<Weights>,
    state: Option<(Board, Memory, Box<Ordering>)>,
}

/// A quiet position as the tuner sees it, in terms of [`Weights`].
#[derive(Clone, Debug)]
pub struct Terms {
    /// How often each weight counts in the position's value.
    pub value: Vec<i32>,
    /// For each candidate move, the indices of the weights that add up to its promise.
    pub moves: Vec<(Cell, Vec<usize>)>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::with_table(DEFAULT_TABLE_BYTES)
    }
}

impl Engine {
    /// An engine whose table takes at most `bytes`. Nothing is allocated yet.
    pub fn with_table(bytes: usize) -> Engine {
        Engine { table_bytes: bytes, weights: None, state: None }
    }

    /// Uses `weights` instead of the built-in ones.
    pub fn with_weights(self, weights: Weights) -> Engine {
        Engine { weights: Some(weights), state: None, ..self }
    }

    /// The terms of the evaluation of `position`; `None` if threats decide the next move.
    pub fn terms(&mut self, position: &Position, moves: &[Cell]) -> Option<Terms> {
        let mut meter = Meter::unlimited();
        let board = self.search(position, moves, &mut meter).board;
        (board.tactics() == Tactics::Free).then(|| Terms {
            value: board.value_terms(position, moves),
            moves: board.candidates().iter().map(|index| (board.cell(index), board.promise_terms(index))).collect(),
        })
    }

    fn search<'a>(&'a mut self, position: &Position, moves: &[Cell], meter: &'a mut Meter) -> Search<'a> {
        let rules = position.rules();
        // The table is reused, because wasm never gives memory back.
        let table = self.state.take_if(|state| state.0.rules != rules).map(|state| state.1.cleared());
        let (board, memory, ordering) = self.state.get_or_insert_with(|| {
            let weights = self.weights.clone().unwrap_or_else(|| Weights::built_in(rules));
            (Board::new(rules, weights), table.unwrap_or_else(|| Memory::new(self.table_bytes)), Ordering::new())
        });
        board.load(position, moves);
        Search { board, memory, meter, ordering }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_and_undoing_agree_with_loading_afresh_and_with_the_terms() {
        let mut rng = fastrand::Rng::with_seed(7);
        for rules in ["15x15/5", "9x8/5+exact", "7x6/4+gravity", "20x20/9", "20x3/20+exact", "1x9/3+gravity", "4x4/2"] {
            let rules = rules.parse().unwrap();
            let [mut played, mut loaded] = [(); 2].map(|()| Board::new(rules, Weights::built_in(rules)));
            let (mut position, mut values) = (Position::new(rules), Vec::new());
            played.load(&position, &[]);
            while let Some(cell) =
                rng.choice(position.legal_moves().collect::<Vec<_>>()).filter(|&cell| !position.after(cell).is_over())
            {
                values.push(played.evaluate());
                played.play(rules.index_of(cell));
                position.play(cell);
                loaded.load(&position, &[]);
                let summary = |board: &Board| {
                    (board.now.hash, board.now.values, board.now.threat_counts, board.now.fours, board.now.playable)
                };
                assert_eq!(summary(&played), summary(&loaded), "{rules}");
                let wins: Vec<Cell> = played
                    .moves_making(played.now.mover, pattern::Threat::Five)
                    .map(|index| played.cell(index))
                    .collect();
                assert_eq!(wins, position.threats(position.to_move()), "{rules}");
                let sum: i32 = loaded
                    .value_terms(&position, &[])
                    .iter()
                    .zip(&played.weights.0)
                    .map(|(count, weight)| count * weight)
                    .sum();
                assert_eq!(played.evaluate(), (sum / 8).clamp(-6000, 6000), "{rules}");
            }
            while let Some(value) = values.pop() {
                played.undo();
                assert_eq!(played.evaluate(), value, "{rules}");
            }
        }
    }
}
