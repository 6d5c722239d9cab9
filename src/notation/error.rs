use crate::rules::{CellError, MatrixError, RulesError, SetupError};

/// Why some input is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ReadError {
    /// A move is illegal or unreadable. Moves count from 1.
    #[error("move {number}: {cause}")]
    Move { number: usize, cause: String },
    /// A line is unreadable or ambiguous. Lines count from 1.
    #[error("line {number} (\"{text}\") {problem}")]
    Line { number: usize, text: String, problem: &'static str },
    /// Something is wrong with the input as a whole.
    #[error("{0}")]
    Input(&'static str),
    #[error(transparent)]
    Cell(#[from] CellError),
    #[error(transparent)]
    Matrix(#[from] MatrixError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}
