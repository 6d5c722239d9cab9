//! The clock that games are timed by. It counts only while some process is up and in touch with the database.
//!
//! Each process runs it on from its monotonic clock. Once a beat it offers its reading to the database, which keeps
//! the highest, and takes that back. So processes agree without trusting any system date, and a restart goes on from
//! the last beat.

use std::{
    sync::Mutex,
    time::{Duration, Instant, SystemTime},
};

use connect_n::live::Now;

pub const BEAT: Duration = Duration::from_secs(1);
/// Without a beat for this long, nobody can move, so the clock stands.
const LEASH: Duration = Duration::from_millis(2500);
/// After downtime the clock waits this long for the players to connect again.
const WAIT_FOR_PLAYERS: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
struct Reading {
    uptime: Duration,
    /// When the clock read that. It may be in the future.
    at: Instant,
}

impl Reading {
    fn run_to(self, instant: Instant) -> Duration {
        self.uptime + instant.saturating_duration_since(self.at).min(LEASH)
    }
}

pub struct Uptime(Mutex<Reading>);

impl Uptime {
    pub fn from(stored_millis: u64) -> Uptime {
        let wait = if stored_millis == 0 { Duration::ZERO } else { WAIT_FOR_PLAYERS };
        Uptime(Mutex::new(Reading { uptime: Duration::from_millis(stored_millis), at: Instant::now() + wait }))
    }

    pub fn millis(&self) -> u64 {
        self.0.lock().unwrap().run_to(Instant::now()).as_millis() as u64
    }

    pub fn now(&self) -> Now {
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Now { millis: self.millis(), date: date.as_millis() as u64 }
    }

    pub fn is_in_touch(&self) -> bool {
        self.0.lock().unwrap().at.elapsed() < LEASH
    }

    /// Takes the database's answer to a beat.
    pub fn agree(&self, highest_millis: u64) {
        let mut reading = self.0.lock().unwrap();
        let now = Instant::now();
        let own = reading.run_to(now);
        let highest = Duration::from_millis(highest_millis);
        *reading = if highest > own {
            Reading { uptime: highest, at: now }
        } else if reading.at.elapsed() > LEASH {
            Reading { uptime: own, at: now + WAIT_FOR_PLAYERS }
        } else {
            Reading { uptime: own, at: reading.at.max(now) }
        };
    }
}
