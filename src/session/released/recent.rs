use serde::Serialize;

use super::wording;
use crate::play::Sitting;

/// With more than this, the oldest finished game goes, or failing that the oldest of all.
const MAX_RECENT: usize = 30;

/// A game that was put away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RecentGame {
    /// The rules in words.
    pub title: String,
    /// How far it had got.
    pub detail: String,
    /// As it is saved, so that saving after every move does not write every old game out again.
    #[serde(skip)]
    pub line: String,
    #[serde(skip)]
    finished: bool,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(pub Vec<RecentGame>);

impl Recent {
    /// Keeps `sitting`, unless nothing has happened in it.
    pub fn keep(&mut self, sitting: &Sitting) {
        if !sitting.has_play() {
            return;
        }
        let line = sitting.to_entry();
        let finished = sitting.is_finished() || sitting.puzzle.is_some();
        self.0.insert(
            0,
            RecentGame { title: wording::title(sitting.rules()), detail: wording::progress(sitting), line, finished },
        );
        if self.0.len() > MAX_RECENT {
            self.0.remove(self.0[1..].iter().rposition(|game| game.finished).map_or(MAX_RECENT, |place| place + 1));
        }
    }

    /// Takes a game off the list.
    pub fn take(&mut self, place: usize) -> Option<Sitting> {
        let sitting = Sitting::from_entry(&self.0.get(place)?.line)?;
        self.0.remove(place);
        Some(sitting)
    }
}
