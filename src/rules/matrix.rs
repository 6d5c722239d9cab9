//! Positions as bare 0/1/2 matrices.

use super::{Cell, Player, Position, Rules, RulesError, SetupError};

/// Why a matrix is not a position. Rows and columns count from 1 at the top left.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatrixError {
    /// A row's length differs from that of the others.
    #[error(
        "row {row} is {}: it has {found} {}, not {expected}",
        if found < expected { "short" } else { "long" },
        if *found == 1 { "cell" } else { "cells" }
    )]
    #[allow(missing_docs)]
    Ragged { row: usize, found: usize, expected: usize },
    /// A cell holds something other than 0, 1 or 2.
    #[error("row {row}, column {column} holds \"{value}\"; a cell must be 0, 1 or 2")]
    #[allow(missing_docs)]
    Value { row: usize, column: usize, value: String },
    /// The matrix's size is impossible, or too small for n.
    #[error(transparent)]
    Size(#[from] RulesError),
    /// A piece floats, or both players have won.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Position {
    /// Judges a matrix, top row first. Its size replaces the size in `rules`.
    ///
    /// ```
    /// use connect_n::rules::{Outcome, Player, Position};
    /// let position = Position::from_matrix(&[[1, 2, 0], [1, 2, 0], [0, 2, 1]], "3x3/3".parse()?)?;
    /// assert_eq!(position.outcome(), Outcome::Won(Player::Second));
    /// assert_eq!(position.winning_cells()[0].to_string(), "b1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_matrix(rows: &[impl AsRef<[u8]>], rules: Rules) -> Result<Position, MatrixError> {
        let width = Position::matrix_width(rows)?;
        let rules = Rules::new(width, rows.len(), rules.n())?.with_gravity(rules.gravity()).with_exact(rules.exact());
        let mut pieces = Vec::new();
        for (from_top, row) in rows.iter().enumerate() {
            for (column, &value) in row.as_ref().iter().enumerate() {
                let cell = Cell::new(column as u8, (rows.len() - 1 - from_top) as u8);
                match value {
                    0 => {}
                    1 | 2 => pieces.push((cell, Player::BOTH[usize::from(value) - 1])),
                    _ => {
                        return Err(MatrixError::Value {
                            row: from_top + 1,
                            column: column + 1,
                            value: value.to_string(),
                        });
                    }
                }
            }
        }
        Ok(Position::set_up(rules, &pieces, None)?)
    }

    /// The length that all rows share. Where they differ, the odd one out is blamed.
    pub(crate) fn matrix_width(rows: &[impl AsRef<[u8]>]) -> Result<usize, MatrixError> {
        if rows.len() > super::MAX_SIDE || rows.is_empty() {
            return Err(RulesError::Height(rows.len()).into());
        }
        let lengths = || rows.iter().map(|row| row.as_ref().len());
        let votes = |length: &usize| lengths().filter(|other| other == length).count();
        let expected = lengths().rev().max_by_key(votes).unwrap_or(0);
        match lengths().enumerate().find(|&(_, found)| found != expected) {
            Some((index, found)) => Err(MatrixError::Ragged { row: index + 1, found, expected }),
            None => Ok(expected),
        }
    }

    /// The board as a matrix, top row first.
    pub fn to_matrix(&self) -> Vec<Vec<u8>> {
        let rules = self.rules();
        let value = |column, row| self.owner(Cell::new(column, row)).map_or(0, Player::number);
        (0..rules.height() as u8)
            .rev()
            .map(|row| (0..rules.width() as u8).map(|column| value(column, row)).collect())
            .collect()
    }
}
