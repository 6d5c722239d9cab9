//! The time that a contestant really takes, since programs that are told the same limit use different shares of it.

use std::{fmt, sync::Mutex};

use crate::support::now;

/// The milliseconds of each move.
#[derive(Default)]
pub struct Pace(Mutex<Vec<f64>>);

impl Pace {
    pub fn time<T>(&self, choose: impl FnOnce() -> T) -> T {
        let (start, chosen, end) = (now(), choose(), now());
        self.0.lock().expect("no thread panicked").push(end - start);
        chosen
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.0.lock().expect("no thread panicked");
        let mean = moves.iter().sum::<f64>() / moves.len().max(1) as f64;
        write!(f, "{mean:.0} ms a move (longest {:.0})", moves.iter().copied().fold(0.0, f64::max))
    }
}
