//! What the coach says, as data for a catalogue of sentences.

use serde::Serialize;

use crate::{notation::Problem, rules::Cell};

/// A part of the board, for a hint that keeps the move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Region {
    Left,
    Right,
    Bottom,
    Top,
    Middle,
}

/// One thing that the coach says. A variant's name is its key in a catalogue.
///
/// `moves` counts the winner's own moves, and is an upper bound unless `exact`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "key", rename_all = "camelCase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Remark {
    // The idea of a hint. `threat` is whether the move to find makes one.
    HintWinNow,
    HintBlock { cell: Cell },
    HintFork,
    HintForcedWin { moves: u32, threat: bool },
    HintForkComing { cell: Cell },
    HintUnsafe { cell: Cell },
    HintHoldDraw { region: Region },
    HintHoldOut,
    HintOpinion { threat: bool, region: Region },

    // The move of a hint.
    AdviceWins { cell: Cell, moves: u32, exact: bool },
    AdviceDraws { cell: Cell },
    AdviceLoses { cell: Cell, moves: u32, exact: bool },
    AdviceEstimate { cell: Cell, percent: u8 },

    // What was wrong with a move: one for each `Reason`.
    WhyMissedWin { cell: Cell },
    WhyMissedBlock { cell: Cell },
    WhyUnderneath { cell: Cell },
    WhyAllowedFork { cell: Cell, wins: [Cell; 2] },
    WhyMissedFork { cell: Cell, wins: [Cell; 2] },
    WhyForcedSequence { moves: u32 },
    WhyOutOfSafeMoves,
    WhyAllowedWin { moves: u32 },
    WhyMissedForcedWin { moves: u32 },
    WhyEstimate,

    // What a move or a position is worth, and the same in a few characters.
    RatingWins { moves: u32, exact: bool },
    RatingDraws,
    RatingLoses { moves: u32, exact: bool },
    RatingEstimate { percent: u8 },
    RatingShortWins { moves: u32, exact: bool },
    RatingShortDraws,
    RatingShortLoses { moves: u32, exact: bool },
    RatingShortEstimate { percent: u8 },

    // Why there is no answer. `text` is the request's own, and `exact` here is the rule of exactly n.
    FailUnreadable { cause: Problem },
    FailGameOver,
    FailNoStrength { text: String },
    FailNoPuzzle { width: usize, height: usize, n: usize, exact: bool },
    FailTooHard,
}
