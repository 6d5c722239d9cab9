//! A hint in two steps: the idea, then the move.

use fastrand::Rng;
use serde::Serialize;

use super::{
    Coach, Decision, Region, Remark, Worth,
    tactics::{fork, fork_at, is_threatened, is_unsafe, passed},
};
use crate::{
    notation::Record,
    rules::{Cell, Position},
    search::Verdict,
};

const HINT_MILLIS: f64 = 650.0;

/// Advice for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tip {
    /// What to look for.
    pub(crate) idea: Remark,
    /// Whether the idea is a fact rather than the engine's opinion.
    pub(crate) idea_proven: bool,
    /// The cells that the idea is about.
    pub(crate) cells: Vec<Cell>,
    /// The move.
    pub(crate) cell: Cell,
    /// The move, for a catalogue.
    pub(crate) advice: Remark,
    /// What the move is worth.
    pub(crate) rating: Worth,
}

impl Coach {
    /// A hint for an unfinished game.
    pub(super) async fn tip(&mut self, game: &Record) -> Tip {
        let decision = self.decide(game, HINT_MILLIS, &mut Rng::with_seed(0)).await;
        let (position, cell) = (game.position(), decision.cell);
        let fact = fact(position, decision);
        let idea_proven = fact.is_some();
        let (idea, cells) = fact.unwrap_or_else(|| (opinion(position, cell), Vec::new()));
        Tip { idea, idea_proven, cells, cell, advice: advice(decision), rating: decision.verdict.into() }
    }
}

fn advice(decision: Decision) -> Remark {
    let cell = decision.cell;
    match decision.verdict {
        Verdict::Wins { moves, exact } => Remark::AdviceWins { cell, moves, exact },
        Verdict::Draws => Remark::AdviceDraws { cell },
        Verdict::Loses { moves, exact } => Remark::AdviceLoses { cell, moves, exact },
        Verdict::Estimate(percent) => Remark::AdviceEstimate { cell, percent },
    }
}

fn fact(position: &Position, decision: Decision) -> Option<(Remark, Vec<Cell>)> {
    let mover = position.to_move();
    let plain = |remark| Some((remark, Vec::new()));
    if !position.threats(mover).is_empty() {
        return plain(Remark::HintWinNow);
    }
    if let Some(&cell) = position.threats(!mover).first() {
        return Some((Remark::HintBlock { cell }, position.line_through(cell, !mover)));
    }
    if fork_at(position, decision.cell).is_some() {
        return plain(Remark::HintFork);
    }
    if let Verdict::Wins { moves, .. } = decision.verdict {
        return plain(Remark::HintForcedWin { moves, threat: is_threatened(&position.after(decision.cell)) });
    }
    if let Some(fork) = fork(&passed(position)) {
        return Some((Remark::HintForkComing { cell: fork.at }, vec![fork.at, fork.wins[0], fork.wins[1]]));
    }
    if position.rules().gravity()
        && let Some(cell) = position.legal_moves().find(|&cell| is_unsafe(position, cell))
    {
        return Some((Remark::HintUnsafe { cell }, vec![Cell::new(cell.column, cell.row + 1)]));
    }
    match decision.verdict {
        Verdict::Draws => plain(Remark::HintHoldDraw { region: region(position, decision.cell) }),
        Verdict::Loses { .. } => plain(Remark::HintHoldOut),
        _ => None,
    }
}

fn opinion(position: &Position, cell: Cell) -> Remark {
    Remark::HintOpinion { threat: is_threatened(&position.after(cell)), region: region(position, cell) }
}

fn region(position: &Position, cell: Cell) -> Region {
    let rules = position.rules();
    let third = |at: u8, size: usize| (6 * usize::from(at) + 3) / (2 * size);
    match (third(cell.column, rules.width()), if rules.gravity() { 1 } else { third(cell.row, rules.height()) }) {
        (0, _) => Region::Left,
        (2, _) => Region::Right,
        (_, 0) => Region::Bottom,
        (_, 2) => Region::Top,
        _ => Region::Middle,
    }
}
