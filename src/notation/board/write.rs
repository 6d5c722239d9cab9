//! A position as a 0/1/2 matrix.

use crate::{notation::text::join, rules::Position};

pub fn write_lists(position: &Position) -> String {
    let rows = position.to_matrix().into_iter().map(|row| format!("  [{}]", join(row, ", ")));
    format!("[\n{}\n]\n", join(rows, ",\n"))
}

/// `None` for the narrowest boards, whose bare rows would read back as a list of columns.
pub fn write_csv(position: &Position) -> Option<String> {
    let rows = position.to_matrix().into_iter().map(|row| join(row, ",") + "\r\n");
    (position.rules().height() > 1 && position.rules().width() > 2).then(|| join(rows, ""))
}
