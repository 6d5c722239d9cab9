use std::{fmt, str::FromStr};

use fastrand::Rng;

/// Tells one game from all others, on any device. It is written as 12 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameId(u64);

impl GameId {
    pub const BYTES: usize = 6;

    pub fn random(rng: &mut Rng) -> GameId {
        GameId(rng.u64(..) >> 16)
    }

    /// The same id wherever `text` is seen, for a game that comes without one. This is FNV-1a.
    pub fn of_text(text: &str) -> GameId {
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, step);
        GameId((hash ^ hash << 16) >> 16)
    }

    /// The id of the game that split off from this one for `reason`.
    pub fn offshoot(self, reason: impl fmt::Display) -> GameId {
        GameId::of_text(&format!("{self} {reason}"))
    }

    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.to_le_bytes().into_iter().take(GameId::BYTES)
    }

    pub fn from_bytes(bytes: [u8; GameId::BYTES]) -> GameId {
        GameId(bytes.iter().rev().fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06x}{:06x}", (self.0 >> 24) as u32, self.0 as u32 & 0xff_ffff)
    }
}

impl FromStr for GameId {
    type Err = ();

    fn from_str(text: &str) -> Result<GameId, ()> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 2 * GameId::BYTES).map(GameId).ok_or(())
    }
}
