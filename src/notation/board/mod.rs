//! Boards without moves. Each way of laying one out has a file that finds its rows, and [`read`] makes them a position.

pub mod bare;
mod brackets;
pub mod drawn;
mod fields;
pub mod flat;
pub mod judged;
mod labels;
pub mod listed;
pub mod numbered;
mod sides;
mod symbol;
mod words;
mod write;

pub use brackets::Lists;
pub use write::{write_csv, write_lists};

use super::{Format, Problem, Record, assume::Assumer};
use crate::rules::{Position, Rules};

/// Text that is longer holds no drawing or flat list, however wordy its symbols.
const MAX_BOARD_BYTES: usize = 1 << 16;

/// The cells of a row as they were written. A blank one is `""`.
pub type Row<'a> = Vec<&'a str>;

/// Reads rows, top one first, which state the board's size.
pub fn read(rows: &[Row], assumer: &mut Assumer) -> Result<Record, Problem> {
    assumer.format = Format::Matrix;
    let outline: Vec<Vec<u8>> = rows.iter().map(|row| vec![0; row.len()]).collect();
    let rules = assumer.sized(Position::matrix_width(&outline)?, rows.len())?;
    fill(rows, rules, assumer)
}

fn fill(rows: &[Row], rules: Rules, assumer: &mut Assumer) -> Result<Record, Problem> {
    let values = sides::values(rows, assumer)?;
    Ok(Record::starting_from(Position::from_matrix(&values, rules)?))
}
