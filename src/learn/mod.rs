//! Lessons, and what the player has learnt so far.

#[cfg(feature = "library")]
pub mod bank;
#[cfg(feature = "library")]
pub mod lesson;
mod progress;

pub(crate) use progress::{FAMILIES, Progress};
