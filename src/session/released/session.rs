use super::recent::Recent;
use crate::{
    notation::Link,
    play::{Round, Sitting, TimeControl, Who},
    rules::Rules,
    session::{Moment, SaveError, Table, saved, saved_1::read_any},
};

/// Replacing more undone moves than this, or the end of a round, puts the old line among the recent games.
const DISPOSABLE_MOVES: usize = 2;

/// A game with its settings and its recent games.
///
/// ```
/// use connect_n::session::{Command, Session};
/// let mut session = Session::new(1);
/// session.apply(Command::Click("b2".parse()?), 0)?;
/// assert_eq!(session.view().status, "Player 2 to move");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) table: Table,
    pub(super) recent: Recent,
}

impl Session {
    /// A single game on the first level, between two people, with no clock.
    pub fn new(seed: u64) -> Session {
        Session { table: Table::new(seed), recent: Recent::default() }
    }

    /// The round on the table.
    pub fn round(&self) -> &Round {
        &self.table.game.round
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.table.game.rules()
    }

    /// The link to what is on the board, or to the puzzle.
    pub fn link(&self) -> Link {
        self.table.game.link()
    }

    /// Lets the clock run up to `now`.
    pub fn tick(&mut self, now: u64) {
        self.table.tick(Moment::new(now, 0));
        // No history will ever come for these.
        self.table.unfiled.clear();
    }

    /// Everything that a reload should bring back.
    pub fn save(&self) -> String {
        let recent = self.recent.0.iter().map(|game| game.line.as_str());
        saved::write(&self.table.preferences, &self.table.game, None, recent)
    }

    /// Replaces the session with a saved one, with its clock paused. On an error nothing changes.
    /// With `keep_own`, play that the save does not hold goes among the recent games.
    pub fn load(&mut self, text: &str, keep_own: bool) -> Result<(), SaveError> {
        let mut saved = read_any(text)?;
        self.recent = Recent::default();
        for sitting in saved.unfiled.iter_mut().chain([&mut saved.game]) {
            sitting.seat_opponent(sitting.guest, Who::opponent(sitting.opponent().strength()));
        }
        for sitting in saved.unfiled.iter().rev() {
            self.recent.keep(sitting);
        }
        self.table.preferences = saved.preferences;
        let own = std::mem::replace(&mut self.table.game, saved.game);
        if self.continues(&own) {
            self.table.revise();
            return Ok(());
        }
        self.table.redeal();
        if keep_own {
            self.keep_copy(own);
        }
        Ok(())
    }

    /// Whether the game on the table has all that `earlier` did.
    pub(super) fn continues(&self, earlier: &Sitting) -> bool {
        let game = &self.table.game;
        let is_plain = earlier.round.control() == TimeControl::OFF && !earlier.is_match();
        let is_alike = (game.round.control(), game.best_of) == (earlier.round.control(), earlier.best_of);
        game.holds(earlier) && (is_plain || is_alike) && game.puzzle.is_some() == earlier.puzzle.is_some()
    }

    /// After the board was cleared: keeps what was on it, unless that has become a round of the match.
    pub(super) fn keep_if_gone(&mut self, before: Sitting) {
        let was_restarted = self.table.game.earlier.last().is_some_and(|round| round.ending().is_none());
        if before.id != self.table.game.id {
            self.recent.keep(&before);
        } else if was_restarted && before.round.ply() > 0 {
            self.keep_copy(before);
        }
    }

    /// After a move: keeps the line that it replaced, if that was worth keeping.
    pub(super) fn keep_if_played_over(&mut self, before: Sitting) {
        let was_long = before.round.undone() > DISPOSABLE_MOVES || before.round.last_word().is_some();
        if was_long && before.puzzle.is_none() && !self.table.game.holds(&before) {
            self.keep_copy(Sitting { round: before.round.whole(), ..before });
        }
    }

    fn keep_copy(&mut self, sitting: Sitting) {
        let id = self.table.new_id();
        self.recent.keep(&Sitting { id, ..sitting });
    }
}
