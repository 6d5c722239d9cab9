//! Who wins under gravity if the board just fills up, and nobody makes another winning cell.
//!
//! Nobody wants to play underneath a winning cell. Once all other cells are full, the side to move is *stuck*:
//! it must give up a winning cell of its own, which frees the cells above it, or play under the other side's.

/// For each of two sides, the rows of a column where it would win, one bit each. Side 0 is to move.
pub type Column = [u32; 2];

/// The winner, if there is one, and the number of moves before someone is first stuck.
/// No column may be without a winning cell, and none of those may be playable.
pub fn forecast(columns: &mut [Column], height: u32, empties: u32) -> Option<(usize, u32)> {
    let spare = empties.saturating_sub(columns.iter().map(|&column| height + 1 - lowest(column)).sum());
    let mut stuck = spare as usize % 2;
    loop {
        let own = |column: &&mut Column| column[stuck].trailing_zeros() < column[1 - stuck].trailing_zeros();
        let options = columns.iter_mut().filter(own).map(|column| (give_up(*column, stuck, height), column));
        let preference = |outcome: &Outcome| match *outcome {
            Outcome::Won(winner) => [0, 3][usize::from(winner != stuck)],
            Outcome::Stuck(next, _) => [1, 2][usize::from(next == stuck)],
        };
        match options.min_by_key(|option| preference(&option.0)) {
            Some((Outcome::Won(winner), _)) => return Some((winner, spare)),
            Some((Outcome::Stuck(next, rest), column)) => (stuck, *column) = (next, rest),
            None => return columns.iter().any(|&column| column != [0; 2]).then_some((1 - stuck, spare)),
        }
    }
}

enum Outcome {
    Won(usize),
    /// Who is stuck next, and what is left of the column.
    Stuck(usize, Column),
}

fn lowest(column: Column) -> u32 {
    (column[0] | column[1]).trailing_zeros()
}

/// `side` plays under its lowest winning cell, which is blocked, and the column fills as far as is safe.
fn give_up(column: Column, mut side: usize, height: u32) -> Outcome {
    let mut row = lowest(column) + 1;
    while (column[0] | column[1]) >> row & 1 == 1 {
        if column[side] >> row & 1 == 1 {
            return Outcome::Won(side);
        }
        (row, side) = (row + 1, 1 - side);
    }
    let rest = column.map(|rows| rows >> row << row);
    let freed = (lowest(rest) - 1).min(height) - row;
    Outcome::Stuck(side ^ (freed as usize % 2), rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Allis's rules for an even board with the first player to move. Rows count from 1.
    #[test]
    fn odd_and_even_threats_decide_as_they_are_known_to() {
        let [first, second] =
            [0, 1].map(|side| move |row: u32| [0, 1].map(|owner| u32::from(owner == side) << (row - 1)));
        for (mut columns, winner) in [
            (vec![first(3)], Some(0)),
            (vec![first(4)], None),
            (vec![second(4)], Some(1)),
            (vec![second(3)], None),
            (vec![first(3), second(4)], Some(0)),
            (vec![first(3), second(5)], None),
            (vec![second(3), second(5)], Some(1)),
            (vec![[first(3)[0], second(2)[1]]], Some(1)),
            (vec![[first(4)[0] | first(5)[0], 0]], Some(0)),
        ] {
            let shown = format!("{columns:?}");
            assert_eq!(forecast(&mut columns, 6, 42).map(|forecast| forecast.0), winner, "{shown}");
        }
    }
}
