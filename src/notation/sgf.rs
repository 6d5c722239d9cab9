//! Smart Game Format: the main line and the set-up stones of a `GM[4]` game.

use super::{
    Problem, Record, Stated,
    assume::Assumer,
    text::{excerpt, join},
};
use crate::rules::{Cell, MAX_CELLS, Player, Position, Rules};

/// Some editors open a new branch for every move, so this is well above the longest game.
const MAX_DEPTH: usize = 1000;

/// A property's name in capitals, padded with a space, and one of its values.
type Property<'a> = ([u8; 2], &'a str);

/// Where the game starts, if `text` is SGF.
pub fn find(text: &str) -> Option<usize> {
    let opens_game = |rest: &str| {
        rest.trim_ascii_start().strip_prefix(';').is_some_and(|rest| {
            rest.trim_ascii_start().starts_with(|c: char| c.is_ascii_alphabetic() || ";()".contains(c))
        })
    };
    text.match_indices('(').map(|found| found.0).find(|&at| opens_game(&text[at + 1..]))
}

/// The properties of the main line that bear on the game. The whole tree is checked for brackets.
fn main_line(text: &str) -> Result<Vec<Property<'_>>, Problem> {
    let (bytes, mut properties) = (text.as_bytes(), Vec::new());
    let (mut at, mut depth, mut on_main_line, mut name) = (0, 0, true, [b' '; 2]);
    loop {
        let start = at;
        at += 1;
        match *bytes.get(start).ok_or(Problem::ReadSgfCutOff)? {
            b'(' if depth == MAX_DEPTH => {
                return Err(Problem::ReadSgfTooDeep);
            }
            b'(' => depth += 1,
            b')' if depth == 1 => break,
            b')' => (depth, on_main_line) = (depth - 1, false),
            b'[' => {
                while *bytes.get(at).ok_or(Problem::ReadSgfCutOff)? != b']' {
                    at += 1 + usize::from(bytes[at] == b'\\');
                }
                if on_main_line && name == *b"  " {
                    return Err(Problem::ReadSgfNoName);
                }
                if on_main_line && [b"B ", b"W ", b"AB", b"AW", b"AE", b"PL", b"SZ", b"GM", b"RU"].contains(&&name) {
                    properties.push((name, text[start + 1..at].trim_ascii()));
                }
                at += 1;
            }
            b';' => name = *b"  ",
            b']' if on_main_line => return Err(Problem::ReadSgfStrayBracket),
            letter if letter.is_ascii_alphabetic() => {
                at += bytes[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
                name = property_name(&bytes[start..at]);
            }
            _ => {}
        }
        if properties.len() > 4 * MAX_CELLS {
            return Err(Problem::ReadSgfTooLong);
        }
    }
    if find(&text[at..]).is_some() { Err(Problem::ReadSgfSeveral) } else { Ok(properties) }
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn property_name(word: &[u8]) -> [u8; 2] {
    let mut letters =
        word.iter().filter(|letter| word.len() <= 2 || letter.is_ascii_uppercase()).map(u8::to_ascii_uppercase);
    let name = [letters.next().unwrap_or(b'?'), letters.next().unwrap_or(b' ')];
    if letters.next().is_some() { *b"??" } else { name }
}

fn point(value: &str, rules: Rules) -> Option<Cell> {
    let &[x, y] = value.as_bytes() else { return None };
    let [column, from_top] = [x, y].map(|letter| letter.to_ascii_lowercase().wrapping_sub(b'a'));
    Some(Cell::new(column, (rules.height() as u8 - 1).checked_sub(from_top)?)).filter(|&cell| rules.contains(cell))
}

fn rules(properties: &[Property], assumer: &mut Assumer) -> Result<Rules, Problem> {
    let value = |name: &[u8; 2]| properties.iter().find(|property| property.0 == *name).map(|property| property.1);
    if value(b"GM").is_some_and(|game| game != "4") {
        return Err(Problem::ReadSgfOtherGame);
    }
    let named = value(b"RU").unwrap_or("");
    let rules = match (named.parse::<Rules>(), value(b"SZ")) {
        (Ok(rules), _) => assumer.settle(rules, Stated::Rules),
        (_, None) => assumer.settle(assumer.base(), Stated::Nothing),
        (_, Some(size)) => {
            let (width, height) = size.split_once(':').unwrap_or((size, size));
            let side = |digits: &str| digits.trim_ascii().parse().map_err(|_| Problem::ReadSgfSize);
            assumer.sized(side(width)?, side(height)?)?
        }
    };
    Ok(rules.with_exact(
        named.eq_ignore_ascii_case("standard") || (rules.exact() && !named.eq_ignore_ascii_case("freestyle")),
    ))
}

fn colour(letter: u8) -> Player {
    if matches!(letter, b'W' | b'w' | b'2') { Player::Second } else { Player::First }
}

fn set_up(properties: &[Property], rules: Rules, first_mover: Option<Player>) -> Result<Position, Problem> {
    let (mut owners, mut to_move) = (vec![None; rules.area()], None);
    for &(name, value) in properties {
        match name {
            [b'P', b'L'] => to_move = value.bytes().next().map(colour),
            [b'A', kind] => {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                let (from, to) = point(from, rules)
                    .zip(point(to, rules))
                    .ok_or_else(|| Problem::ReadNotACell { text: excerpt(value) })?;
                for column in from.column.min(to.column)..=from.column.max(to.column) {
                    for cell in (from.row.min(to.row)..=from.row.max(to.row)).map(|row| Cell::new(column, row)) {
                        let owner = (kind != b'E').then(|| colour(kind));
                        if std::mem::replace(&mut owners[rules.index_of(cell)], owner)
                            .is_some_and(|before| owner == Some(!before))
                        {
                            return Err(Problem::ReadTaken { cell });
                        }
                    }
                }
            }
            _ => {}
        }
    }
    let pieces: Vec<_> = rules.cells().zip(owners).filter_map(|(cell, owner)| Some((cell, owner?))).collect();
    // On an empty board, player 1 is whoever moves first.
    Ok(Position::set_up(rules, &pieces, first_mover.or(to_move).filter(|_| !pieces.is_empty()))?)
}

pub fn read(text: &str, assumer: &mut Assumer) -> Result<Record, Problem> {
    let properties = main_line(text)?;
    let rules = rules(&properties, assumer)?;
    let (before, moves) = properties.split_at(properties.iter().take_while(|property| property.0[1] != b' ').count());
    let mut expected = moves.first().map(|property| colour(property.0[0]));
    let mut record = Record::starting_from(set_up(before, rules, expected)?);
    for &(name, value) in moves {
        match name {
            [b'A', _] => return Err(record.refusal(Problem::ReadSgfLateSetup)),
            [letter, b' '] if expected != Some(colour(letter)) => {
                return Err(record.refusal(Problem::ReadSgfSameColour));
            }
            [letter, b' '] => {
                let cell =
                    point(value, rules).ok_or_else(|| record.refusal(Problem::ReadSgfPass { text: excerpt(value) }))?;
                record.read_move(cell)?;
                expected = Some(!colour(letter));
            }
            _ => {}
        }
    }
    Ok(record)
}

pub fn write(record: &Record) -> Option<String> {
    let (rules, start) = (record.rules(), record.start());
    if rules.n() != 5 || rules.gravity() || (record.has_setup() && start.piece_count() == 0) {
        return None;
    }
    let point = |cell: Cell| {
        format!("[{}{}]", char::from(b'a' + cell.column), char::from(b'a' + rules.height() as u8 - 1 - cell.row))
    };
    let letter = |index: usize| ['B', 'W'][index % 2];
    let size = if rules.width() == rules.height() {
        rules.width().to_string()
    } else {
        format!("{}:{}", rules.width(), rules.height())
    };
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{rules}]");
    for player in Player::BOTH {
        let points = join(start.pieces().filter(|piece| piece.1 == player).map(|piece| point(piece.0)), "");
        if !points.is_empty() {
            text += &format!("A{}{points}", letter(player.index()));
        }
    }
    if record.has_setup() {
        text += &format!("PL[{}]", letter(start.to_move().index()));
    }
    let moves = (start.to_move().index()..)
        .zip(record.moves())
        .map(|(turn, &cell)| format!(";{}{}", letter(turn), point(cell)));
    Some(format!("{text}\n{})\n", join(moves, "")))
}
