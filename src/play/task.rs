//! A puzzle, as it passes between the bank, the page and the coach.

use serde::{Deserialize, Serialize};

use crate::rules::Cell;

/// A position, and what to do in it: win in the moves that its link gives, or stop the rival from doing so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Task {
    /// The fragment of a puzzle's link.
    pub link: String,
    /// In a defence, every move that stops the rival's win. Otherwise empty.
    pub saves: Vec<Cell>,
}

impl Task {
    /// A defence if there are `saves`, and otherwise a win to find.
    pub fn new(link: String, saves: Vec<Cell>) -> Task {
        Task { link, saves }
    }
}
