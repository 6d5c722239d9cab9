//! Piskvork's `.psq`: a header with the size, then `x,y,ms` from 1 at the top left.

use super::{
    Note, Problem, Record,
    assume::Assumer,
    text::{Line, SEPARATORS, find_ignoring_case, is_padding, join},
};
use crate::rules::{Cell, Rules};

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

/// The name in a line like `0,Standard2`, which follows the engines' names and an error code.
fn league<'a>(line: Line<'a>, before: Option<&Line>) -> Option<&'a str> {
    let (number, name) = line.text.trim_matches(is_padding).split_once(SEPARATORS)?;
    let name = name.trim_matches(is_padding);
    let follows_code = before.is_some_and(|line| line.text.trim_matches(is_padding).parse::<i64>().is_ok());
    let is_name = match name.split_once(SEPARATORS) {
        Some((first, _)) => first.starts_with(char::is_alphabetic) && (follows_code || first.len() > 3),
        None => follows_code || (name.starts_with(char::is_alphabetic) && name.len() > 3),
    };
    (is_number(number.trim_matches(is_padding)) && is_name).then_some(name)
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}

/// Engines' names follow the moves, and a damaged last move must not pass for one.
fn is_damaged_move(line: Line) -> bool {
    let words: Vec<&str> = line.words().take(5).collect();
    let numbers = words.iter().filter(|word| is_number(word)).count();
    match words[..] {
        // A spreadsheet pads the error code to three fields; one comma is a move cut off.
        [only] => is_number(only) && line.text.matches(',').count() == 1,
        [x, y] => numbers == 1 && x.len() <= 3 && y.len() <= 3 && line.text.contains([',', ';', '\t']),
        _ => 2 * numbers > words.len(),
    }
}

/// The `rules` as the lines after the moves leave them.
fn read_trailer(trailer: &[Line], mut rules: Rules, assumer: &mut Assumer) -> Result<Rules, Problem> {
    for (index, &line) in trailer.iter().enumerate() {
        if let Some(name) = league(line, trailer[..index].last()) {
            let names = |rule| find_ignoring_case(name, rule).is_some();
            if names("standard") || names("freestyle") {
                rules = assumer.make_exact(rules, names("standard"));
            }
            assumer.notes.extend(Note::of_rule_in(name).filter(|note| !assumer.notes.contains(note)));
        } else if coordinates(line).is_some() {
            let is_another = trailer[..index].iter().any(|&line| is_header(line));
            return Err(if is_another {
                Problem::ReadSeveralGames
            } else {
                trailer[0].error(Problem::ReadLineAmongMoves)
            });
        } else if is_damaged_move(line) && !is_header(line) {
            return Err(line.error(Problem::ReadLineBadMove));
        }
    }
    Ok(rules)
}

pub fn read(lines: &[Line], assumer: &mut Assumer) -> Result<Record, Problem> {
    let (width, height) = size(lines[0]).unwrap_or_default();
    let sized = assumer.sized(width, height)?;
    let (moves, trailer) =
        lines[1..].split_at(lines[1..].iter().take_while(|&&line| coordinates(line).is_some()).count());
    let rules = read_trailer(trailer, sized, assumer)?;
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
