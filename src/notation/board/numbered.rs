//! A square board whose empty cells show their own numbers, as tic-tac-toe programs print it to ask for a move.

use super::Row;
use crate::{notation::text::Line, rules::MAX_SIDE};

/// The rows, with blanks for the numbers; `None` unless every cell is a piece or its own number, counted from 0 or 1.
pub fn rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Row<'a>>> {
    let rows: Vec<Row> = lines.iter().map(|line| line.words().take(MAX_SIDE + 1).collect()).collect();
    let side = rows.len();
    let cells = rows.concat();
    let counts_from =
        |start: usize| (start..).zip(&cells).all(|(number, cell)| is_piece(cell) || cell.parse() == Ok(number));
    let is_square = side > 2 && rows.iter().all(|row| row.len() == side);
    // Numbers alone are a list of columns, and pieces alone may have blanks among them.
    let has_both = cells.iter().any(|cell| is_piece(cell)) && !cells.iter().all(|cell| is_piece(cell));
    if !is_square || !has_both || !(counts_from(0) || counts_from(1)) {
        return None;
    }
    let blanked: Row = cells.iter().map(|&cell| if is_piece(cell) { cell } else { "" }).collect();
    Some(blanked.chunks(side).map(Vec::from).collect())
}

fn is_piece(cell: &str) -> bool {
    matches!(cell, "X" | "x" | "O" | "o")
}
