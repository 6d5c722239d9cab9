//! The computer's move: the lower strengths from the engine, and the top one from the solver where it finishes.

use fastrand::Rng;

use super::{
    Coach,
    pace::pause,
    proof::{all_moves, secures},
    sight::UNKNOWN,
};
use crate::{
    engine::{Thought, Turn},
    notation::Record,
    play::Strength,
    rules::{Cell, Position},
    search::{Bounds, Deadline, Verdict},
    solver::SOLVABLE_CELLS,
};

/// Choosing among equally good moves is not worth a longer wait.
const TIE_MILLIS: f64 = 250.0;
/// The share of its time after which the engine considers again whether to go on.
const STINT: f64 = 0.05;

/// The strongest level's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The move.
    pub cell: Cell,
    /// What it is worth.
    pub verdict: Verdict,
    /// Whether no move is better, by proof or because there was no choice.
    pub perfect: bool,
}

/// Whether the solver has a fair chance of settling who wins, rather than only of finding forced wins.
pub fn within_reach(position: &Position) -> bool {
    let rules = position.rules();
    position.empty_count() <= if rules.gravity() { SOLVABLE_CELLS } else { 42 }
}

/// The engine's score as a verdict. It never claims the certainty of a proof.
pub fn estimate(thought: &Thought) -> Verdict {
    Verdict::Estimate((100.0 * thought.expectation()).round().clamp(1.0, 99.0) as u8)
}

fn must_block(position: &Position) -> bool {
    !position.threats(!position.to_move()).is_empty()
}

/// The solver's part of the time for a move.
fn solving_time(position: &Position, deadline: Deadline) -> Deadline {
    match () {
        () if must_block(position) => deadline.share(0.1).within(10.0),
        () if within_reach(position) => deadline.share(0.85),
        () if position.rules().n() > 5 => deadline.share(0.2),
        () => deadline.share(0.03),
    }
}

impl Coach {
    /// A move in an unfinished game, at `strength`, in at most `millis`.
    pub async fn choose(&mut self, game: &Record, strength: Strength, millis: f64, rng: &mut Rng) -> Cell {
        if strength == Strength::Champion {
            return self.decide(game, millis, rng).await.cell;
        }
        let deadline = self.deadline(millis);
        let mut turn = Turn::new(&mut self.engine, strength, game.position(), game.moves(), rng);
        while !deadline.passed() && turn.advance(&mut self.engine) {
            pause().await;
        }
        turn.best()
    }

    /// The best move that can be found in `millis`, in an unfinished game.
    pub async fn decide(&mut self, game: &Record, millis: f64, rng: &mut Rng) -> Decision {
        let position = game.position();
        // On a large board, the first move is a matter of taste.
        let is_taste = !within_reach(position) && position.piece_count() == 0;
        let deadline = self.deadline(if is_taste { millis / 10.0 } else { millis });
        let mut thought = Thought::new(&mut self.engine, position, game.moves());
        thought.vary(if position.piece_count() < 4 { 20 } else { 0 }, rng);
        self.ponder(&mut thought, 20_000, deadline.share(0.1), |thought| !thought.is_settled()).await;

        let bounds = self.score(position.clone(), UNKNOWN, solving_time(position, deadline)).await;
        let verdict = Verdict::proven(position, bounds).unwrap_or_else(|| estimate(&thought));
        if must_block(position) {
            return Decision { cell: thought.best(), verdict, perfect: true };
        }
        match self.proved_move(position, &thought, bounds, deadline, rng).await {
            Some(cell) => Decision { cell, verdict, perfect: bounds.score().is_some() },
            None => self.best_guess(position, thought, bounds, deadline).await,
        }
    }

    /// A move that earns what `bounds` prove, if that is a win or the exact score.
    async fn proved_move(
        &mut self,
        position: &Position,
        thought: &Thought,
        bounds: Bounds,
        deadline: Deadline,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let is_exact = bounds.score().is_some();
        if bounds.low <= 0 && !is_exact {
            return None;
        }
        let moves = all_moves(position, thought.moves());
        let cell = self.securing_move(position, moves.clone(), bounds.low, deadline.share(0.9)).await?;
        if !is_exact {
            return Some(cell);
        }
        Some(self.trickiest(position, cell, moves, bounds.low, deadline.share(0.5).within(TIE_MILLIS), rng).await)
    }

    /// The engine's move, or one that is known to hold the draw if the engine's cannot be shown to.
    async fn best_guess(
        &mut self,
        position: &Position,
        mut thought: Thought,
        bounds: Bounds,
        deadline: Deadline,
    ) -> Decision {
        let has_draw = bounds.low == 0;
        thought.restrict(|cell| self.solver.known(&position.after(cell)).low <= 0);
        let thinking = deadline.share(if has_draw { 0.6 } else { 1.0 });
        self.deliberate(&mut thought, thinking).await;
        let moves = if has_draw { all_moves(position, thought.moves()) } else { Vec::new() };
        let holding = self.securing_move(position, moves, 0, deadline).await;
        let lost = Verdict::proven(position, Bounds { high: bounds.high, ..UNKNOWN });
        Decision {
            cell: holding.unwrap_or(thought.best()),
            verdict: lost.unwrap_or(estimate(&thought)),
            perfect: false,
        }
    }

    /// Searches for as much of the time as the choice deserves, so that a plain move comes sooner.
    async fn deliberate(&mut self, thought: &mut Thought, deadline: Deadline) {
        let whole = deadline.left();
        let mut spent = 0.0;
        while spent < thought.doubt() && !thought.is_settled() && !deadline.passed() {
            self.ponder(thought, u64::MAX, deadline.within(whole * STINT), |thought| !thought.is_settled()).await;
            spent = 1.0 - deadline.left() / whole;
        }
    }

    /// Of the moves that earn `score`, as `proved` does, the one that leaves the most ways to go wrong.
    async fn trickiest(
        &mut self,
        position: &Position,
        proved: Cell,
        mut moves: Vec<Cell>,
        score: i32,
        deadline: Deadline,
        rng: &mut Rng,
    ) -> Cell {
        // Where every move can be looked at, chance breaks the last ties; elsewhere the engine's order does.
        if moves.len() <= 9 {
            rng.shuffle(&mut moves);
        }
        let mut best = (None, proved);
        for cell in moves {
            let Some(equal) = self.settle(position, cell, score, deadline).await else { break };
            if !equal {
                continue;
            }
            let (after, mut slips) = (position.after(cell), 0);
            for reply in after.legal_moves() {
                // A slip that gives the win away counts for more than one that only delays it.
                for (target, weight) in
                    [(-score, 1), (1, if score < 0 { 100 } else { 0 })].into_iter().filter(|test| test.1 > 0)
                {
                    let Some(holds) = self.settle(&after, reply, target, deadline).await else { return best.1 };
                    slips += if holds { 0 } else { weight };
                }
            }
            if Some(slips) > best.0 {
                best = (Some(slips), cell);
            }
        }
        best.1
    }

    /// Whether `cell` scores at least `target`; `None` if time runs out.
    pub(super) async fn settle(
        &mut self,
        position: &Position,
        cell: Cell,
        target: i32,
        deadline: Deadline,
    ) -> Option<bool> {
        self.prove(u64::MAX, deadline, |solver, meter| secures(solver, position, cell, target, meter)).await
    }
}
