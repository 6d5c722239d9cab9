//! Commands in, a [`View`] out. A session knows nothing of the browser.
//!
//! ```
//! use connect_n::session::{Command, Session};
//! let mut session = Session::new(1);
//! session.apply(Command::Click("b2".parse()?), 0)?;
//! assert_eq!(session.view().status, "Player 2 to move");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod exchange;
mod preferences;
mod puzzles;
mod recent;
mod requests;
mod save;
mod sitting;
mod view;
mod wording;

pub use command::{Command, Refusal};
pub use exchange::{Export, Inspection, exports, inspect};
pub use preferences::{COLOURS, ICONS, PICTURE};
pub use puzzles::{Course, PuzzleSource};
pub use requests::{Job, Question};
pub use save::SaveError;
pub use view::{Choices, View};

use fastrand::Rng;

use self::{preferences::Preferences, recent::Recent, sitting::Sitting};
use crate::{
    notation::{Link, Record},
    play::{Round, Seat},
    rules::{LEVELS, Level, Rules},
};

/// Everything that the page shows and saves.
#[derive(Clone, Debug)]
pub struct Session {
    sitting: Sitting,
    preferences: Preferences,
    recent: Recent,
    rng: Rng,
    /// Changes whenever a reply that is on its way would no longer fit.
    revision: u32,
    /// Changes whenever a game is put on the table.
    deal: u32,
}

impl Session {
    /// A single game on the first level, between two people, with no clock.
    pub fn new(seed: u64) -> Session {
        let (preferences, mut rng) = (Preferences::default(), Rng::with_seed(seed));
        let sitting = Sitting::single(Record::new(LEVELS[0].rules(preferences.custom, &mut rng)), Seat::One);
        Session { sitting, preferences, recent: Recent::default(), rng, revision: 0, deal: 0 }
    }

    /// The round on the table.
    pub fn round(&self) -> &Round {
        &self.sitting.round
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.round().record().rules()
    }

    /// The link to what is on the board, or to the puzzle.
    pub fn link(&self) -> Link {
        match &self.sitting.puzzle {
            Some(attempt) => {
                Link { puzzle: attempt.moves as u8, ..Link::to(self.round().record().first(attempt.start)) }
            }
            None => self.sitting.link_to(self.round().shown()),
        }
    }

    /// Lets the clock run up to `now`.
    pub fn tick(&mut self, now: u64) {
        let was_running = self.round().is_running();
        self.sitting.round.tick(now);
        if was_running != self.round().is_running() {
            self.revise();
        }
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Puts `sitting` on the table, and the game that was there among the recent ones.
    fn seat(&mut self, sitting: Sitting) {
        let previous = std::mem::replace(&mut self.sitting, sitting);
        if !self.sitting.continues(&previous) {
            self.recent.keep(&previous);
        }
        if self.sitting.level == Level::CUSTOM {
            self.preferences.custom = self.rules().with_gravity(false);
        }
        self.deal = self.deal.wrapping_add(1);
        self.revise();
    }

    /// A new game or match on `level`, as the preferences have it.
    fn start(&mut self, level: Level, gravity: bool) {
        let rules = level.rules(self.preferences.custom, &mut self.rng).with_gravity(gravity);
        self.start_with(level, rules);
    }

    fn start_with(&mut self, level: Level, rules: Rules) {
        let opponent = self.sitting.opponent;
        let starter = Seat::One.swapped_if(opponent.is_some() && self.preferences.computer_first);
        let round = Round::new(Record::new(rules), starter, self.preferences.control);
        self.seat(Sitting { level, opponent, series: self.preferences.series.clone(), ..Sitting::of(round) });
    }
}
