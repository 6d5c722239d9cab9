//! What the solver and the engine share: limits, stopping, and what a result is worth.

mod bounds;
mod meter;
mod verdict;

pub use bounds::{Bounds, moves_to_win, win_score};
pub use meter::{Clock, Deadline, Meter, Stopped};
pub use verdict::Verdict;
