//! The strengths that are set by work, so that a slow phone meets the same opponent as a fast desktop.

use fastrand::Rng;

use super::{
    Engine, Judge, Thought,
    glance::{Attention, glance},
};
use crate::{
    play::Strength,
    rules::{Cell, Position},
    search::Meter,
};

/// The nodes searched between two chances to stop. It is fixed, so that stopping never changes the move.
const SLICE: u64 = 10_000;

/// One move's thinking at a fixed strength.
#[derive(Clone, Debug)]
pub struct Turn {
    thought: Option<Thought>,
    best: Cell,
    nodes_left: u64,
}

impl Turn {
    /// Starts on an unfinished position. The engine alone plays [`Strength::Champion`] as it plays `Master`.
    pub fn new(engine: &mut Engine, strength: Strength, position: &Position, moves: &[Cell], rng: &mut Rng) -> Turn {
        let mut glancing = |attention| {
            let best = glance(engine.board(position, moves), attention, rng);
            Turn { thought: None, best, nodes_left: 0 }
        };
        let (nodes_left, spread) = match strength {
            Strength::Novice => return glancing(Attention { own: 85, other: 50, above: 10 }),
            Strength::Casual => return glancing(Attention { own: 110, other: 110, above: 70 }),
            Strength::Club => (100, 250),
            Strength::Expert => (2_000, 100),
            Strength::Master | Strength::Champion => (80_000, 15),
        };
        let mut thought = Thought::judged_by(Judge::Linear, engine, position, moves);
        thought.vary(spread, rng);
        Turn { best: thought.best(), thought: Some(thought), nodes_left }
    }

    /// Does a few milliseconds of the work; `false` once there is none left.
    pub fn advance(&mut self, engine: &mut Engine) -> bool {
        let Some(thought) = self.thought.as_mut().filter(|thought| self.nodes_left > 0 && !thought.is_settled()) else {
            return false;
        };
        let nodes = self.nodes_left.min(SLICE);
        thought.advance(engine, &mut Meter::for_nodes(nodes));
        self.nodes_left -= nodes;
        self.best = thought.best();
        true
    }

    /// The best move so far.
    pub fn best(&self) -> Cell {
        self.best
    }

    /// Does all the work and returns the move.
    pub fn finish(mut self, engine: &mut Engine) -> Cell {
        while self.advance(engine) {}
        self.best
    }
}
