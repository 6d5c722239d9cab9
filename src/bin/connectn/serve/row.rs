//! A table as the database has it: its referee, and who is connected through each process.

use std::collections::BTreeMap;

use connect_n::live::{Company, Referee, Side};
use serde::{Deserialize, Serialize};

/// A process that is not known to be alive is believed for this long, as it may only just have started.
const BELIEVED_MILLIS: u64 = 3000;

/// The sockets that one process has at a table: the host's, the guest's and the watchers'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crowd([u32; 3]);

impl Crowd {
    const WATCHERS: usize = 2;

    /// The crowd after a socket of `side` has come (1) or gone (-1).
    pub fn with(mut self, side: Option<Side>, change: i32) -> Crowd {
        let count = &mut self.0[side.map_or(Crowd::WATCHERS, |side| side as usize)];
        *count = count.saturating_add_signed(change);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attendance {
    crowd: Crowd,
    /// The uptime at which it was written.
    since: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub referee: Referee,
    /// By process.
    attendance: BTreeMap<String, Attendance>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// From 1. A write only succeeds over the version that it read, which is all the locking that there is.
    pub version: u32,
    /// The uptime at which a player was last here.
    pub touched: u64,
    pub state: State,
}

impl State {
    pub fn new(referee: Referee) -> State {
        State { referee, attendance: BTreeMap::new() }
    }

    pub fn set_crowd(&mut self, process: &str, crowd: Crowd, millis: u64) {
        if crowd == Crowd::default() {
            self.attendance.remove(process);
        } else if self.attendance.get(process).is_none_or(|known| known.crowd != crowd) {
            self.attendance.insert(process.into(), Attendance { crowd, since: millis });
        }
    }

    /// Drops the sockets of processes that were killed before they could say goodbye.
    pub fn bury(&mut self, alive: &[String], millis: u64) {
        self.attendance.retain(|process, known| alive.contains(process) || millis < known.since + BELIEVED_MILLIS);
    }

    /// Whether [`State::bury`] could have anything to do.
    pub fn names_others_than(&self, alive: &[String]) -> bool {
        self.attendance.keys().any(|process| !alive.contains(process))
    }

    pub fn company(&self) -> Company {
        let total = |index: usize| self.attendance.values().map(|known| known.crowd.0[index]).sum::<u32>();
        Company { present: Side::BOTH.map(|side| total(side as usize) > 0), watchers: total(Crowd::WATCHERS) }
    }
}
