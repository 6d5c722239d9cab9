//! The readers that refuse in English, as adapters over those that give a [`Problem`].

use std::str::FromStr;

use super::{
    Fallback, Import, Link, Parsed, Problem, QuotedLine, Record, Stated,
    link::{self, LinkError},
    moves,
};
use crate::rules::{CellError, MatrixError, MoveError, Rules, RulesError, SetupError};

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

/// Reads one game or position in any supported format. Of SGF that is the main line:
/// [`has_variations`](super::has_variations) says whether there was more, and [`Annotated`](super::Annotated) has it.
pub fn read(bytes: &[u8], fallback: Fallback) -> Result<Import, ReadError> {
    Import::attempt(bytes, fallback).0
}

/// Reads a line of moves under known rules. `-` is the empty board.
///
/// ```
/// use connect_n::{notation::read_moves, rules::Rules};
/// assert_eq!(read_moves("4453", Rules::FOUR_IN_A_ROW), read_moves("d1 d2 e1 c1", Rules::FOUR_IN_A_ROW));
/// ```
pub fn read_moves(text: &str, rules: Rules) -> Result<Record, ReadError> {
    Ok(moves::extend(Record::new(rules), text)?)
}

impl Import {
    /// Like [`read`], but also returns the rules that were tried, so that a player can correct them.
    pub fn attempt(bytes: &[u8], fallback: Fallback) -> (Result<Import, ReadError>, Option<(Rules, Stated)>) {
        let Parsed { result, tried, .. } = Parsed::of(bytes, fallback);
        (result.map_err(ReadError::from), tried)
    }
}

impl FromStr for Link {
    type Err = ReadError;

    fn from_str(fragment: &str) -> Result<Link, ReadError> {
        Ok(link::parse(fragment)?)
    }
}

impl From<LinkError> for ReadError {
    fn from(error: LinkError) -> ReadError {
        ReadError::Input(match error {
            LinkError::Damaged => "this link is cut off or has a wrong character; ask for it to be sent again",
            LinkError::Newer => "this link is from a newer version of Connect-n; reload the page to update it",
        })
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        use ReadError::Input;
        let piece = |error: MoveError| ReadError::Setup(error.into());
        match problem {
            Problem::ReadEmpty => Input("the input is empty"),
            Problem::ReadTooLarge => Input("the input is larger than 1 MB, far more than any game needs"),
            Problem::ReadTooManyLines => Input("the input has more than 2,000 lines, far more than any game needs"),
            Problem::ReadNotText => Input("this is not a text file in UTF-8 or UTF-16"),
            Problem::ReadUtf16CutOff => Input("the UTF-16 text is cut off"),
            Problem::ReadMatrixCutOff => Input("the matrix is cut off: a bracket is never closed"),
            Problem::ReadLinkSplit => Input("the link seems to go on after a space or a line break; join its parts"),
            Problem::ReadSeveralLinks => Input("there is more than one link here; give one game at a time"),
            Problem::ReadFileNewer => Input("this file is from a newer version of Connect-n"),
            Problem::ReadFileTurn => Input("the turn must be 1 or 2"),
            Problem::ReadSgfCutOff => Input("the SGF file is cut off: a bracket is never closed"),
            Problem::ReadSgfTooDeep => Input("the SGF file has branches nested more than 1,000 deep"),
            Problem::ReadSgfNoName => Input("the SGF file has a value with no property name before it"),
            Problem::ReadSgfStrayBracket => Input("the SGF file has a ] with no [ before it"),
            Problem::ReadSgfTooLong => Input("the SGF file has more stones and moves than any board holds"),
            Problem::ReadSgfTooMuch => Input("the SGF file has more than 5,000 moves or 400 KB of comments"),
            Problem::ReadSgfSeveral => Input("the SGF file holds more than one game; give one at a time"),
            Problem::ReadSgfOtherGame => Input("this SGF file is for another game; gomoku is GM[4]"),
            Problem::ReadSgfSize => Input("the SGF size must be like SZ[15] or SZ[7:6]"),
            Problem::ReadDigitsNeedGravity => {
                Input("column digits need gravity and a board up to 9 wide; name the cell, like b2")
            }
            Problem::ReadTooManyMoves => Input("the list is longer than any game"),
            Problem::ReadSgfLateSetup => Input("stones are added or removed in the middle of the game"),
            Problem::ReadSgfSameColour => Input("the same colour moves twice"),
            Problem::ReadNumbersOrColumns => Input(
                "the lines start with 1, 2, 3, which could be move numbers or columns; \
                 write move numbers as \"1.\", or the moves on one line",
            ),
            Problem::ReadMatrixOrColumns => Input(
                "this could be a matrix or a list of columns; \
                 put a matrix in [[brackets]], or the moves on one line",
            ),
            Problem::ReadPoints => Input(
                "this looks like points written as pairs of numbers, a form that is not read, \
                 because programs count them differently; name the cells, like h8",
            ),
            Problem::ReadSeveralBoards => Input("there is more than one board here; give one at a time"),
            Problem::ReadSeveralGames => Input("there is more than one game here; give one at a time"),
            Problem::ReadRifDamaged => Input("this XML is cut off, or is not a RenjuNet game"),
            Problem::ReadFlatLength { .. } => Input("the list does not have one value for each cell of the board"),
            Problem::ReadSgfCharset(line) => line.error("names an unknown character set; save the file as UTF-8"),
            Problem::ReadLineInBoard(line) => line.error("is not a row, but rows follow it; give one board at a time"),
            Problem::ReadLineUnknown(line) => line.error("is not a game in any known format"),
            Problem::ReadLineTooDeep(line) => line.error("has brackets nested more than 16 deep"),
            Problem::ReadLineStrayNumber(line) => line.error("has a number outside the brackets of any row"),
            Problem::ReadLineMixed(line) => {
                line.error("mixes words with what may be moves; remove the words, or the whole line if it is a title")
            }
            Problem::ReadLineRepeated(line) => line.error("repeats an earlier line"),
            Problem::ReadLineNoKeyword(line) => line.error("should start with rules, first, second, turn or moves"),
            Problem::ReadLineBadMove(line) => line.error("should be a move, written x,y,time"),
            Problem::ReadLineAmongMoves(line) => line.error("is not a move, but moves follow it"),
            Problem::ReadMove { number, cause } => ReadError::Move { number, cause: move_cause(*cause) },
            // No reader gives these without the number of their move.
            Problem::ReadNotAMove { .. }
            | Problem::ReadOutOfStep { .. }
            | Problem::ReadPsqOffBoard { .. }
            | Problem::ReadSgfPerhapsOther { .. }
            | Problem::ReadSgfPass { .. } => ReadError::Move { number: 1, cause: move_cause(problem) },
            Problem::ReadGameOver => piece(MoveError::Finished),
            Problem::ReadOffBoard { cell } => piece(MoveError::OffBoard(cell)),
            Problem::ReadTaken { cell } => piece(MoveError::Taken(cell)),
            Problem::ReadFloats { cell } => piece(MoveError::Floats(cell)),
            Problem::ReadNoColumn { column } => piece(MoveError::NoColumn(column)),
            Problem::ReadColumnFull { column } => piece(MoveError::ColumnFull(column)),
            Problem::ReadTwoWinners { first, second } => SetupError::TwoWinners(first, second).into(),
            Problem::ReadNotACell { text } => CellError(text).into(),
            Problem::ReadWidth { width } => RulesError::Width(width).into(),
            Problem::ReadHeight { height } => RulesError::Height(height).into(),
            Problem::ReadLength { n, longest } => RulesError::Length(n, longest).into(),
            Problem::ReadNotRules { text } => RulesError::Syntax(text).into(),
            Problem::ReadMatrix { cause } => in_matrix((*cause).into()),
            Problem::ReadMatrixRagged { row, found, expected } => MatrixError::Ragged { row, found, expected }.into(),
            Problem::ReadMatrixValue { row, column, text } | Problem::ReadBoardSymbol { row, column, text } => {
                MatrixError::Value { row, column, value: text }.into()
            }
            Problem::ReadLinkDamaged => LinkError::Damaged.into(),
            Problem::ReadLinkNewer => LinkError::Newer.into(),
        }
    }
}

impl QuotedLine {
    fn error(self, problem: &'static str) -> ReadError {
        ReadError::Line { number: self.number, text: self.text, problem }
    }
}

fn move_cause(cause: Problem) -> String {
    match cause {
        Problem::ReadNotAMove { text } => format!("\"{text}\" is not a cell or a column"),
        Problem::ReadOutOfStep { text } => format!("the move number {text} is out of step with the moves"),
        Problem::ReadPsqOffBoard { text } => format!("{text} is off the board"),
        Problem::ReadSgfPass { text } => format!("[{text}] is a pass or off the board"),
        Problem::ReadSgfPerhapsOther { cause } => {
            format!("{}; the file is marked as another game, and may be one", move_cause(*cause))
        }
        other => ReadError::from(other).to_string(),
    }
}

fn in_matrix(cause: ReadError) -> ReadError {
    match cause {
        ReadError::Rules(error) => MatrixError::Size(error).into(),
        ReadError::Setup(error) => MatrixError::Setup(error).into(),
        other => other,
    }
}
