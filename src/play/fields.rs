//! The pieces that saves and entries are written with.

use std::str::FromStr;

use crate::notation::join;

/// Stands for an empty list.
const NOTHING: &str = "-";

pub fn list(numbers: impl IntoIterator<Item = usize>) -> String {
    let text = join(numbers, ",");
    if text.is_empty() { NOTHING.into() } else { text }
}

pub fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(',').filter(|_| text != NOTHING).map(|digits| digits.parse().ok()).collect()
}

pub fn parsed<T: FromStr>(word: Option<&str>) -> Option<T> {
    word?.parse().ok()
}

/// The place of `item` in the table that numbers it.
pub fn code_of<T: PartialEq>(table: &[T], item: T) -> usize {
    table.iter().position(|known| *known == item).unwrap_or(0)
}

/// The table's own copy of `word`.
pub fn known(table: &[&'static str], word: &str) -> Option<&'static str> {
    table.iter().copied().find(|&known| known == word)
}
