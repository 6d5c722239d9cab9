//! Saves from elsewhere: the first release's, and another device's.

use super::{
    SaveError, Table,
    saved::Saved,
    saved_1::{is_released_save, read_any},
};
use crate::play::Sitting;

impl Saved {
    fn games(self) -> Vec<Sitting> {
        [self.unfiled, vec![self.game]].concat()
    }
}

impl Table {
    /// Replaces a new table with a save of the first release. Its recent games go to the history.
    ///
    /// # Errors
    /// If the save is damaged or from a later release. Nothing changes then.
    pub fn migrate(&mut self, text: &str) -> Result<(), SaveError> {
        let mut saved = read_any(text)?.mended();
        if saved.game.puzzle.is_some() {
            // That release had a puzzle on the table in place of a game.
            self.preferences = saved.preferences.clone();
            self.start_with(saved.game.level, saved.game.rules());
            saved.exercise = Some(std::mem::replace(&mut saved.game, self.game.clone()));
        }
        self.restore(saved);
        self.file_if_finished();
        Ok(())
    }

    /// Takes from a save its progress, and whatever has not been chosen here.
    ///
    /// `earlier` is the same save of the first release as it was when its games were last taken. They may have been
    /// deleted or played on since, so they are not taken again.
    ///
    /// # Errors
    /// As for [`Table::migrate`].
    pub fn merge(&mut self, text: &str, earlier: Option<&str>) -> Result<(), SaveError> {
        let taken =
            earlier.and_then(|earlier| read_any(earlier).ok()).map_or_else(Vec::new, |saved| saved.mended().games());
        let saved = read_any(text)?.mended();
        self.preferences.merge(saved.preferences.clone());
        if !self.game.has_play() && self.game.seats.away().is_none() {
            self.game.seats.dress_as(&self.preferences.seats);
        }
        // A backup lists its own games. Only the first release keeps them nowhere but in its save.
        for sitting in saved.games().iter().filter(|_| is_released_save(text)) {
            if sitting.id != self.game.id && !taken.iter().any(|old| old.holds(sitting) && sitting.holds(old)) {
                self.file(sitting);
            }
        }
        Ok(())
    }
}
