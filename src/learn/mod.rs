//! What the player has learnt so far.

mod progress;

pub(crate) use progress::{FAMILIES, Progress};
