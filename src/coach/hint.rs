//! A hint in two steps: the idea, then the move.

use fastrand::Rng;
use serde::Serialize;

use super::{
    Coach, Decision, Rating,
    tactics::{fork, fork_at, is_threatened, is_unsafe, name, passed, place},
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
pub struct Hint {
    /// What to look for.
    pub idea: String,
    /// Whether the idea is a fact rather than the engine's opinion.
    pub idea_proven: bool,
    /// The cells that the idea is about.
    pub cells: Vec<Cell>,
    /// The move.
    pub cell: Cell,
    /// The move in words.
    pub advice: String,
    /// What the move is worth.
    pub rating: Rating,
}

impl Coach {
    /// A hint for an unfinished game.
    pub async fn hint(&mut self, game: &Record) -> Hint {
        let decision = self.decide(game, HINT_MILLIS, &mut Rng::with_seed(0)).await;
        let (position, cell) = (game.position(), decision.cell);
        let fact = fact(position, decision);
        let idea_proven = fact.is_some();
        let (idea, cells) = fact.unwrap_or_else(|| (opinion(position, cell), Vec::new()));
        let advice = match decision.verdict {
            Verdict::Estimate(percent) => format!("Try {}: about a {percent}% chance.", name(game.rules(), cell)),
            verdict => format!("Play {}: it {verdict}.", name(game.rules(), cell)),
        };
        Hint { idea, idea_proven, cells, cell, advice, rating: decision.verdict.into() }
    }
}

fn fact(position: &Position, decision: Decision) -> Option<(String, Vec<Cell>)> {
    let (rules, mover) = (position.rules(), position.to_move());
    let plain = |text: &str| Some((text.to_owned(), Vec::new()));
    if !position.threats(mover).is_empty() {
        return plain("You can win with this move.");
    }
    if let Some(&cell) = position.threats(!mover).first() {
        return Some((format!("They threaten to win {}.", place(rules, cell)), position.line_through(cell, !mover)));
    }
    if fork_at(position, decision.cell).is_some() {
        return plain("You can make two threats at once.");
    }
    if let Verdict::Wins { moves, .. } = decision.verdict {
        let start = if is_threatened(&position.after(decision.cell)) { "a threat" } else { "a quiet move" };
        return plain(&format!("You can force a win within {moves} moves. It starts with {start}."));
    }
    if let Some(fork) = fork(&passed(position)) {
        return Some((
            format!("They are ready to make two threats at once, {}.", place(rules, fork.at)),
            vec![fork.at, fork.wins[0], fork.wins[1]],
        ));
    }
    if rules.gravity()
        && let Some(cell) = position.legal_moves().find(|&cell| is_unsafe(position, cell))
    {
        return Some((
            format!("Beware of {}: they would win on top of your piece.", name(rules, cell)),
            vec![Cell::new(cell.column, cell.row + 1)],
        ));
    }
    match decision.verdict {
        Verdict::Draws => plain(&format!("You can hold the draw. Look {}.", region(position, decision.cell))),
        Verdict::Loses { .. } => plain("They can force a win, so make it take as long as you can."),
        _ => None,
    }
}

fn opinion(position: &Position, cell: Cell) -> String {
    let aim = if is_threatened(&position.after(cell)) { "A threat looks best" } else { "A quiet move looks best" };
    format!("{aim}, {}.", region(position, cell))
}

fn region(position: &Position, cell: Cell) -> &'static str {
    let rules = position.rules();
    let third = |at: u8, size: usize| (6 * usize::from(at) + 3) / (2 * size);
    match (third(cell.column, rules.width()), if rules.gravity() { 1 } else { third(cell.row, rules.height()) }) {
        (0, _) => "on the left",
        (2, _) => "on the right",
        (_, 0) => "near the bottom",
        (_, 2) => "near the top",
        _ => "in the middle",
    }
}
