//! Notes and problems in English, for the command line and the npm package.

use std::fmt;

use super::{Note, Problem, ReadError, Symbols, text::join};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::NoteSymbols(symbols) => write!(f, "took {symbols}"),
            Note::NoteFlat { width, height } => {
                write!(f, "took the list for a board of {width} × {height}, top row first")
            }
            Note::NoteSkipped { text } => write!(f, "skipped \"{text}\", below the board"),
            Note::NoteUnreachable { first, second } => {
                write!(f, "no game gets to this position: player 1's pieces number {first}, and player 2's {second}")
            }
            Note::NoteFromZero => write!(f, "counted the columns from 0, because there is a 0 among them"),
            Note::NoteResult { text } => write!(f, "the record ends in \"{text}\", which the board does not show"),
            Note::NoteOtherGame { text } => write!(f, "GM[{text}] marks another game, but it was read as gomoku"),
            Note::NoteExact => write!(f, "play goes on after a longer line, so only exactly five was taken to win"),
            Note::NoteRenju => write!(f, "renju is not supported: its forbidden moves are not checked"),
            Note::NoteCaro => write!(f, "caro is not supported: here a line wins even if both its ends are blocked"),
            Note::NoteContinuous => write!(f, "continuous games are not supported: here the first line ends the game"),
            Note::NoteOtherRule { text } => write!(f, "the rule \"{text}\" is not supported, and was not applied"),
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let roles = [(&self.first, "player 1"), (&self.second, "player 2"), (&self.empty, "an empty cell")];
        let said = roles.into_iter().filter_map(|(symbol, role)| match symbol.as_deref()? {
            "" => Some(format!("a blank for {role}")),
            symbol => Some(format!("\"{symbol}\" for {role}")),
        });
        f.write_str(&join(said, ", "))
    }
}

/// As its [`ReadError`] says it, with the figures for which that has no place.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::ReadBoardSymbol { row, column, text } => write!(
                f,
                "row {row}, column {column} holds \"{text}\"; a board has one symbol for each player and one for an empty cell"
            ),
            Problem::ReadFlatLength { found, width, height } => {
                write!(f, "the list has {found} cells, but a board of {width} × {height} has {}", width * height)
            }
            other => ReadError::from(other.clone()).fmt(f),
        }
    }
}

impl std::error::Error for Problem {}
