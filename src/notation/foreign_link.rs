//! The links of four-in-a-row solvers (`?pos=4453`) and of gomoku sites (`#/h8i9`).

use percent_encoding::percent_decode_str;

use super::{
    Format, Problem, Record,
    assume::Assumer,
    moves,
    text::{self, find_ignoring_case, join},
};
use crate::rules::{Outcome, Rules};

/// What a sentence or its markup puts after a link.
const CLOSING: [char; 9] = ['.', ',', ';', '!', ')', ']', '}', '*', '_'];

/// The link's format, and the text from its first move on.
fn find(text: &str) -> Option<(Format, &str)> {
    let markers = [("?pos=", Format::SolverLink), ("&pos=", Format::SolverLink), ("#/", Format::GomokuLink)];
    markers
        .into_iter()
        .find_map(|(marker, format)| Some((format, &text[find_ignoring_case(text, marker)? + marker.len()..])))
}

/// `None` if `text` holds no such link.
pub fn read(text: &str, assumer: &mut Assumer) -> Result<Option<Record>, Problem> {
    let Some((format, rest)) = find(text) else { return Ok(None) };
    assumer.format = format;
    let (tail, after) = rest.split_at(rest.find([' ', '\t', '\n']).unwrap_or(rest.len()));
    if find(after).is_some() {
        return Err(Problem::ReadSeveralLinks);
    }
    let goes_on = |word: &str| word.bytes().take(2).any(|byte| byte.is_ascii_digit());
    if text::lines(after).next().and_then(|line| line.words().next()).is_some_and(goes_on) {
        return Err(Problem::ReadLinkSplit);
    }
    let escaped = tail.split(['&', '#', '?', '"', '<', '>']).next().unwrap_or(tail);
    let moves = percent_decode_str(escaped.trim_end_matches(CLOSING)).decode_utf8_lossy();
    moves::read_unruled(&moves, assumer).map(Some)
}

/// Solvers refuse a game that includes its winning move.
pub fn write_solver(record: &Record) -> Option<String> {
    let holds = record.rules() == Rules::FOUR_IN_A_ROW
        && !record.has_setup()
        && !matches!(record.position().outcome(), Outcome::Won(_));
    holds.then(|| {
        format!("https://connect4.gamesolver.org/?pos={}", join(record.moves().iter().map(|cell| cell.column + 1), ""))
    })
}

pub fn write_gomoku(record: &Record) -> Option<String> {
    (record.rules() == Rules::GOMOKU && !record.has_setup())
        .then(|| format!("https://www.gomocalc.com/#/{}", join(record.moves(), "")))
}
