//! Works out an input's format and hands it to that format's reader.

use super::{
    Fallback, Format, Link, Problem, Record, Stated,
    assume::Assumer,
    foreign_link, link, matrix, moves, own, psq, sgf,
    text::{self, Line},
};
use crate::rules::Rules;

/// More lines than this hold no game in any format that goes by lines.
const MAX_LINES: usize = 2000;

/// A game that was read, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// The game.
    pub record: Record,
    /// The format that it was in.
    pub format: Format,
    /// How much of the rules the input stated; the rest was assumed.
    pub stated: Stated,
    /// The lines above the game that were taken for a title.
    pub title: Vec<String>,
    /// All that our own link said, if it was one.
    pub link: Option<Link>,
}

impl Import {
    /// Reads one game or position in any supported format, or says what is wrong with it. Either way it also returns
    /// the rules that were tried, so that a player can correct them.
    pub fn attempt_typed(bytes: &[u8], fallback: Fallback) -> (Result<Import, Problem>, Option<(Rules, Stated)>) {
        let (mut assumer, mut title) = (Assumer { fallback, format: Format::Moves, chosen: None }, Vec::new());
        let mut link = None;
        let record = text::verbatim(bytes).and_then(|text| dispatch(&text, &mut assumer, &mut title, &mut link));
        let stated = assumer.chosen.map_or(Stated::Rules, |chosen| chosen.1);
        (record.map(|record| Import { record, format: assumer.format, stated, title, link }), assumer.chosen)
    }
}

fn dispatch(
    written: &str,
    assumer: &mut Assumer,
    title: &mut Vec<String>,
    link: &mut Option<Link>,
) -> Result<Record, Problem> {
    let text = &text::plain(written);
    // A comment's full-width bracket must not become one that closes it.
    if let Some(game) = sgf::find(written).or_else(|| sgf::find(text)) {
        assumer.format = Format::Sgf;
        return sgf::read(game, assumer);
    }
    let lines: Vec<Line> = text::lines(text).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(Problem::ReadTooManyLines);
    }
    if let Some(start) = lines.iter().position(|&line| own::is_header(line)).filter(|_| own::has_rules(&lines)) {
        assumer.format = Format::Own;
        return own::read(&lines[start..]);
    }
    if let Some(start) = lines.iter().position(|&line| psq::is_header(line)) {
        assumer.format = Format::Psq;
        return psq::read(&lines[start..], assumer);
    }
    if let Some(fragment) = link::find(text)? {
        assumer.format = Format::Link;
        return Ok(link.insert(link::parse(fragment)?).record.clone());
    }
    if let Some(record) = foreign_link::read(text, assumer)? {
        return Ok(record);
    }
    if let Some(rows) = matrix::listed_rows(text)? {
        return matrix::read(&rows, assumer);
    }
    read_bare(&lines, assumer, title)
}

/// Reads rows of a matrix or a list of moves, either of which may follow a title.
fn read_bare(lines: &[Line], assumer: &mut Assumer, title: &mut Vec<String>) -> Result<Record, Problem> {
    let (heading, body) = lines.split_at(lines.iter().take_while(|&&line| is_title(line)).count());
    title.extend(heading.iter().map(|line| text::excerpt(line.text.trim_matches(text::is_padding))));
    if body.is_empty() {
        return Err(lines.first().map_or(Problem::ReadEmpty, |line| line.error(Problem::ReadLineUnknown)));
    }
    let rows = matrix::bare_rows(body);
    let count = |values: &[u8]| {
        rows.iter().flatten().filter(|field| matrix::value(field).is_some_and(|value| values.contains(&value))).count()
    };
    let (zeros, fitting, all) = (count(&[0]), count(&[0, 1, 2]), rows.iter().map(Vec::len).sum::<usize>());
    let as_moves = |assumer: &mut Assumer| moves::read(heading, body, assumer);
    let takes_columns = moves::takes_columns(assumer.base());
    if rows.len() < 2 || 3 * fitting < 2 * all || (zeros == 0 && fitting < all && takes_columns) {
        return as_moves(assumer);
    }
    if zeros > 0 || !takes_columns {
        return matrix::read(&rows, assumer);
    }
    // Ones and twos alone are a full board, or a game in the first two columns.
    let base = assumer.base();
    let fills_board = (rows[0].len(), rows.len()) == (base.width(), base.height());
    match (as_moves(assumer), rows[0].len()) {
        (game, 1) if !fills_board => game,
        (Ok(_), _) if !fills_board && matrix::read(&rows, assumer).is_ok() => Err(Problem::ReadMatrixOrColumns),
        (Ok(_), _) | (Err(_), 2) if !fills_board => {
            assumer.format = Format::Moves;
            as_moves(assumer)
        }
        _ => matrix::read(&rows, assumer),
    }
}

/// A title starts with a real word, or names a spreadsheet's columns.
fn is_title(line: Line) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic() || !character.is_ascii();
    let is_word = |word: &str| {
        let spells = word.chars().zip(word.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b));
        spells && !word.chars().all(|character| "xXoO.012".contains(character))
    };
    let lettered = line.words().zip(b'a'..=b'z').all(|(word, letter)| word.as_bytes().eq_ignore_ascii_case(&[letter]));
    let first =
        line.words().find(|word| word.chars().any(|character| is_letter(character) || character.is_ascii_digit()));
    let remark = line.text.trim_ascii_start().starts_with('#') || line.text.trim_ascii_start().starts_with("//");
    (lettered || remark || first.is_some_and(|word| is_word(word) && word.parse::<Rules>().is_err()))
        && moves::labelled(line).is_none()
}
