use serde::Serialize;

use super::Remark;
use crate::search::Verdict;

/// A [`Verdict`], ready for a catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Worth {
    /// All but `estimate` are proven.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'win' | 'draw' | 'loss' | 'estimate'"))]
    pub(crate) kind: &'static str,
    /// Such as "wins in 3".
    pub(crate) text: Remark,
    /// The same in a few characters, for a cell.
    pub(crate) short: Remark,
    /// The share of the points to expect.
    pub(crate) percent: u8,
}

impl From<Verdict> for Worth {
    fn from(verdict: Verdict) -> Worth {
        let worth = |kind, text, short| Worth { kind, text, short, percent: verdict.percent() };
        match verdict {
            Verdict::Wins { moves, exact } => {
                worth("win", Remark::RatingWins { moves, exact }, Remark::RatingShortWins { moves, exact })
            }
            Verdict::Draws => worth("draw", Remark::RatingDraws, Remark::RatingShortDraws),
            Verdict::Loses { moves, exact } => {
                worth("loss", Remark::RatingLoses { moves, exact }, Remark::RatingShortLoses { moves, exact })
            }
            Verdict::Estimate(percent) => {
                worth("estimate", Remark::RatingEstimate { percent }, Remark::RatingShortEstimate { percent })
            }
        }
    }
}
