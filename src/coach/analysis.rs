//! What each move is worth, reported as it is found.

use serde::Serialize;

use super::{
    Coach, Worth,
    champion::{estimate, within_reach},
    proof::all_moves,
};
use crate::{
    engine::Thought,
    notation::Record,
    rules::{Cell, Player},
    search::{Deadline, Verdict},
    solver::{Goal, Inquiry},
};

/// After this the analysis rests, to spare the battery.
const MAX_MILLIS: f64 = 20_000.0;
/// The number of moves marked on a large board.
const BEST_FEW: usize = 5;

/// One move and its worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub(crate) cell: Cell,
    /// Its worth to the side that makes it.
    pub(crate) rating: Worth,
}

/// What is known so far about the moves of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Survey {
    /// Every move, or on a large board the best few.
    pub(crate) marks: Vec<RatedMove>,
    /// The cells where player 1, and then player 2, could win at once.
    pub(crate) threats: [Vec<Cell>; 2],
}

struct Candidate {
    cell: Cell,
    inquiry: Inquiry,
    guess: Option<Verdict>,
}

impl Coach {
    /// Rates the moves of an unfinished game, and calls `report` after each finding.
    pub(super) async fn survey(&mut self, game: &Record, mut report: impl FnMut(Survey)) {
        let (position, deadline) = (game.position(), self.deadline(MAX_MILLIS));
        let threats = Player::BOTH.map(|player| position.threats(player));
        let candidate =
            |cell, guess| Candidate { cell, inquiry: Inquiry::new(position.after(cell), Goal::Score), guess };
        let mut publish = |candidates: &[Candidate]| {
            let mark = |candidate: &Candidate| {
                let verdict = Verdict::proven(position, -candidate.inquiry.bounds()).or(candidate.guess)?;
                Some(RatedMove { cell: candidate.cell, rating: verdict.into() })
            };
            report(Survey { marks: candidates.iter().filter_map(mark).collect(), threats: threats.clone() });
        };

        let mut candidates = Vec::new();
        if position.rules().gravity() || within_reach(position) {
            let order = Thought::new(&mut self.engine, position, game.moves());
            candidates.extend(all_moves(position, order.moves()).into_iter().map(|cell| candidate(cell, None)));
        } else {
            while candidates.len() < BEST_FEW {
                let mut thought = Thought::new(&mut self.engine, position, game.moves());
                if !thought.restrict(|cell| candidates.iter().all(|chosen: &Candidate| chosen.cell != cell)) {
                    break;
                }
                self.ponder(&mut thought, 150_000, deadline, |thought| !thought.is_done()).await;
                candidates.push(candidate(thought.best(), Some(estimate(&thought))));
                publish(&candidates);
            }
        }

        let most = if within_reach(position) { f64::INFINITY } else { 700.0 };
        let mut millis = 10.0;
        while millis < most && !deadline.passed() && candidates.iter().any(|candidate| !candidate.inquiry.is_done()) {
            for place in 0..candidates.len() {
                if !candidates[place].inquiry.is_done() {
                    self.improve(game, &mut candidates[place], deadline.within(millis)).await;
                    publish(&candidates);
                }
            }
            millis *= 4.0;
        }
        publish(&candidates);
    }

    async fn improve(&mut self, game: &Record, candidate: &mut Candidate, deadline: Deadline) {
        self.narrow(&mut candidate.inquiry, deadline).await;
        if candidate.guess.is_none() && candidate.inquiry.bounds().sign().is_none() {
            let mut after = game.clone();
            after.push(candidate.cell).expect("candidates are legal");
            let reply = self.glimpse(&after, 15_000, self.deadline(50.0)).await;
            candidate.guess = Some(Verdict::Estimate(100 - estimate(&reply).percent()));
        }
    }
}
