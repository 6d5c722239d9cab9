//! The computer's move: the lower strengths from the engine, and the top one from the solver where it finishes.

use fastrand::Rng;

use super::{
    Coach,
    pace::pause,
    proof::{all_moves, secures},
};
use crate::{
    engine::{Thought, Turn},
    notation::Record,
    play::Strength,
    rules::{Cell, Position},
    search::{Bounds, Deadline, Stopped, Verdict},
    solver::{Goal, Inquiry},
};

/// Choosing among equally good moves is not worth a longer wait.
const TIE_MILLIS: f64 = 250.0;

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
    position.empty_count() <= if rules.gravity() { 56 } else { 42 }
}

/// The engine's score as a verdict. It never claims the certainty of a proof.
pub fn estimate(thought: &Thought) -> Verdict {
    Verdict::Estimate((100.0 * thought.expectation()).round().clamp(1.0, 99.0) as u8)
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
        let reachable = within_reach(position);
        // On a large board, the first move is a matter of taste.
        let deadline = self.deadline(if !reachable && position.piece_count() == 0 { millis / 10.0 } else { millis });
        let mut thought = Thought::new(&mut self.engine, position, game.moves());
        let must_block = !position.threats(!position.to_move()).is_empty();
        thought.vary(if position.piece_count() < 4 { 20 } else { 0 }, rng);
        self.ponder(&mut thought, 20_000, deadline.share(0.1), |thought| !thought.is_settled()).await;

        let mut inquiry = Inquiry::new(position.clone(), Goal::Score);
        let solving = match () {
            () if must_block => deadline.share(0.1).within(10.0),
            () if reachable => deadline.share(0.85),
            () if position.rules().n() > 5 => deadline.share(0.2),
            () => deadline.share(0.03),
        };
        self.narrow(&mut inquiry, solving).await;
        let bounds = inquiry.bounds();
        let verdict = |thought: &Thought| Verdict::proven(position, bounds).unwrap_or_else(|| estimate(thought));
        if must_block {
            return Decision { cell: thought.best(), verdict: verdict(&thought), perfect: true };
        }
        if bounds.low > 0 || bounds.score().is_some() {
            let moves = all_moves(position, thought.moves());
            if let Some(mut cell) = self.securing_move(position, moves.clone(), bounds.low, deadline.share(0.9)).await {
                if bounds.score().is_some() {
                    let ties = deadline.share(0.5).within(TIE_MILLIS);
                    cell = self.trickiest(position, cell, moves, bounds.low, ties, rng).await;
                }
                return Decision { cell, verdict: verdict(&thought), perfect: bounds.score().is_some() };
            }
        }

        // A move that is known to hold the draw is the fallback, if the engine's choice cannot be shown to.
        let thinking = deadline.share(if bounds.low == 0 { 0.6 } else { 1.0 });
        thought.restrict(|cell| self.solver.known(&position.after(cell)).low <= 0);
        self.ponder(&mut thought, u64::MAX, thinking, |thought| !thought.is_settled()).await;
        let holding = if bounds.low == 0 {
            self.securing_move(position, all_moves(position, thought.moves()), 0, deadline).await
        } else {
            None
        };
        let lost = Verdict::proven(position, Bounds { low: -i32::MAX, ..bounds });
        Decision {
            cell: holding.unwrap_or(thought.best()),
            verdict: lost.unwrap_or(estimate(&thought)),
            perfect: false,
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
    async fn settle(&mut self, position: &Position, cell: Cell, target: i32, deadline: Deadline) -> Option<bool> {
        while !deadline.passed() {
            let mut meter = self.slice(u64::MAX, deadline);
            let result = secures(&mut self.solver, position, cell, target, &mut meter);
            pause().await;
            if result != Err(Stopped) {
                return result.ok();
            }
        }
        None
    }
}
