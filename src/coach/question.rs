//! The game that a question to the coach carries.

use super::Remark;
use crate::notation::{Fallback, Parsed, Record};

pub fn any_game(text: &str) -> Result<Record, Remark> {
    let result = Parsed::of(text.as_bytes(), Fallback::Customary).result;
    result.map(|import| import.record).map_err(|cause| Remark::FailUnreadable { cause })
}

pub fn unfinished_game(text: &str) -> Result<Record, Remark> {
    Some(any_game(text)?).filter(|game| !game.position().is_over()).ok_or(Remark::FailGameOver)
}
