//! Piskvork's `.psq`: a header with the size, then `x,y,ms` from 1 at the top left.

use super::{
    Problem, Record,
    assume::Assumer,
    text::{Line, find_ignoring_case, join},
};
use crate::rules::Cell;

fn size(line: Line) -> Option<(usize, usize)> {
    let rest = &line.text[find_ignoring_case(line.text, "piskvorky")?..];
    let mut numbers = rest.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty());
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?)).filter(|_| rest.contains(['x', 'X']))
}

pub fn is_header(line: Line) -> bool {
    size(line).is_some()
}

/// The x and y of a line that holds a move.
fn coordinates(line: Line) -> Option<(i64, i64)> {
    let mut numbers = line.words().map(|word| word.parse::<i64>().ok());
    let place = (numbers.next()??, numbers.next()??);
    (numbers.next().is_none_or(|time| time.is_some()) && numbers.next().is_none()).then_some(place)
}

pub fn read(lines: &[Line], assumer: &mut Assumer) -> Result<Record, Problem> {
    let (width, height) = size(lines[0]).unwrap_or_default();
    let mut rules = assumer.sized(width, height)?;
    let (moves, trailer) =
        lines[1..].split_at(lines[1..].iter().take_while(|&&line| coordinates(line).is_some()).count());
    for &line in trailer {
        let mut words = line.words();
        let numbered = words.next().is_some_and(|word| word.parse::<i64>().is_ok());
        match words.next() {
            Some(rule) if numbered && rule.len() > 3 && rule.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                rules = rules.with_exact(
                    rule.eq_ignore_ascii_case("standard") || (rules.exact() && !rule.eq_ignore_ascii_case("freestyle")),
                );
            }
            // Engine names follow the moves, so a damaged move must not pass for one.
            _ if coordinates(line).is_some() => return Err(trailer[0].error(Problem::ReadLineAmongMoves)),
            Some(second) if numbered || (second.parse::<i64>().is_ok() && line.text.contains(',')) => {
                return Err(line.error(Problem::ReadLineBadMove));
            }
            // A spreadsheet pads the error code to three fields; one comma is a move cut off.
            None if numbered && line.text.matches(',').count() == 1 => return Err(line.error(Problem::ReadLineBadMove)),
            _ => {}
        }
    }
    let mut record = Record::new(rules);
    for (x, y) in moves.iter().filter_map(|&line| coordinates(line)) {
        if !(1..=width as i64).contains(&x) || !(1..=height as i64).contains(&y) {
            return Err(record.refusal(Problem::ReadPsqOffBoard { text: format!("{x},{y}") }));
        }
        record.read_move(Cell::new(x as u8 - 1, (height as i64 - y) as u8))?;
    }
    Ok(record)
}

pub fn write(record: &Record) -> Option<String> {
    let rules = record.rules();
    let moves = record
        .moves()
        .iter()
        .map(|cell| format!("{},{},0\r\n", cell.column + 1, rules.height() - usize::from(cell.row)));
    let rule = if rules.exact() { "1,Standard\r\n" } else { "" };
    let holds = rules.n() == 5 && !rules.gravity() && !record.has_setup();
    holds
        .then(|| format!("Piskvorky {}x{}, 11:11, 0\r\n{}-1\r\n{rule}", rules.width(), rules.height(), join(moves, "")))
}
