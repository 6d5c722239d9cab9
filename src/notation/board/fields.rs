//! Cuts the lines of a drawn board into cells. A blank cell shows only by its place between bars or commas.

use super::{
    Row,
    symbol::Symbol,
    words::{self, BARS},
};
use crate::rules::MAX_SIDE;

/// How all the rows of one drawing are divided.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Division {
    /// Each symbol is a cell.
    Symbols,
    /// Each cell is between separators. On a side with a border, so is the outer one.
    Fields(Border),
    /// Each row is in brackets, with commas between its cells.
    Listed,
    /// So many cells share out the room between two bars.
    Even { width: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Border {
    left: bool,
    right: bool,
}

fn is_separator(character: char) -> bool {
    BARS.contains(&character) || [',', ';', '\t'].contains(&character)
}

/// The one symbol in a field, which is `""` if it is blank.
fn only(field: &str) -> Option<&str> {
    match words::split(field)[..] {
        [] => Some(""),
        [symbol] => Some(symbol),
        _ => None,
    }
}

/// What is between the separators, if that is never more than one symbol.
fn separated(line: &str) -> Option<Row<'_>> {
    let has_bars = line.contains(BARS);
    let fields = line.split(|character| if has_bars { BARS.contains(&character) } else { is_separator(character) });
    fields.map(only).collect::<Option<Row>>().filter(|row| row.len() > 1)
}

/// The inside of a list that has no quotes and no digits, so that a blank is a cell: Java prints `[X, O,  ]`.
pub fn unquoted(list: &str) -> Option<Row<'_>> {
    let mut fields: Row = list.splitn(MAX_SIDE + 3, ',').collect();
    if fields.len() < 2 || list.contains(|character: char| "'\"\n".contains(character) || character.is_ascii_digit()) {
        return None;
    }
    // What follows a last comma has no room for a cell.
    let is_spaced = fields[1].starts_with(' ') && fields[1].len() > 1;
    fields.pop_if(|last| last.len() <= usize::from(is_spaced) && last.trim().is_empty());
    fields.into_iter().map(only).collect()
}

fn listed(line: &str) -> Option<Row<'_>> {
    unquoted(line.trim().trim_end_matches(',').strip_prefix('[')?.strip_suffix(']')?)
}

/// What is inside a border with no bars between the cells.
fn framed(line: &str) -> Option<&str> {
    line.trim().strip_prefix(BARS)?.strip_suffix(BARS).filter(|inside| !inside.contains(BARS))
}

impl Division {
    /// `widths` are those that the board is likely to have, the likeliest first.
    pub fn of(lines: &[&str], widths: &[usize]) -> Division {
        let symbols: Row = lines.iter().flat_map(|line| words::split(line)).collect();
        let shows_empties = symbols.iter().any(|field| Symbol::of(field).is_empty() || *field == "0");
        let is_in_list = lines.iter().any(|line| line.contains([']', ')', '}']));
        if lines.iter().all(|line| framed(line).is_some()) {
            let has_wide_symbols = symbols.iter().any(|field| field.chars().count() > 1);
            let width = even_width(lines, widths).filter(|_| !shows_empties && !has_wide_symbols);
            width.map_or(Division::Symbols, |width| Division::Even { width })
        } else if !shows_empties && !is_in_list && lines.iter().all(|line| separated(line).is_some()) {
            Division::Fields(Border::of(lines, widths))
        } else if !shows_empties && lines.iter().all(|line| listed(line).is_some()) {
            Division::Listed
        } else {
            Division::Symbols
        }
    }

    pub fn cells(self, line: &str) -> Row<'_> {
        let divided = match self {
            Division::Symbols => None,
            Division::Fields(border) => separated(line).map(|row| border.inside(&row).to_vec()),
            Division::Listed => listed(line),
            Division::Even { width } => framed(line).and_then(|inside| shared_out(inside, width)),
        };
        divided.unwrap_or_else(|| words::split(line))
    }
}

impl Border {
    /// A border looks like a blank column. Where the width is unlikely, the room beside each outer bar decides.
    fn of(lines: &[&str], widths: &[usize]) -> Border {
        let both = has_border(lines, widths);
        let usual = Border { left: both, right: both };
        let fields: Row = lines[0].split(BARS).collect();
        if fields.len() < 4 {
            return usual;
        }
        let usual_width = usual.width(fields.len());
        let room = fields[1].chars().count();
        let is_column = |field: Option<&str>| {
            field.is_some_and(|field| !field.trim().is_empty() || (room / 2 + 1..=room).contains(&field.len()))
        };
        let left = !lines.iter().any(|line| is_column(line.split(BARS).next()));
        let right = !lines.iter().any(|line| is_column(line.rsplit(BARS).next()));
        // Blanks at the ends of the lines may have been trimmed.
        let sides = [Border { left, right }, Border { left, right: false }];
        let is_likely = |border: &Border| border.width(fields.len()) == widths[0] && !(left && right);
        let is_square = |border: &Border| border.width(fields.len()) == widths[2] && !widths.contains(&usual_width);
        let likely = sides.into_iter().find(is_likely).filter(|_| usual_width != widths[0]);
        likely.or_else(|| sides.into_iter().find(is_square)).unwrap_or(usual)
    }

    fn width(self, fields: usize) -> usize {
        fields - usize::from(self.left) - usize::from(self.right)
    }

    fn inside<'r, 'a>(self, row: &'r [&'a str]) -> &'r [&'a str] {
        let row = row.strip_prefix(&[""]).filter(|_| self.left).unwrap_or(row);
        row.strip_suffix(&[""]).filter(|_| self.right).unwrap_or(row)
    }
}

/// An indented border looks like a blank column at each side, so then the width has to tell them apart.
fn has_border(lines: &[&str], widths: &[usize]) -> bool {
    let is_closed = |line: &&str| line.trim_start().starts_with(BARS) && line.trim_end().ends_with(BARS);
    let is_inset = |line: &&str| line.starts_with(' ') && line.ends_with(' ');
    let fields = lines[0].split(BARS).count();
    let are_columns = fields < 5 || (widths.contains(&fields) && lines.iter().all(is_inset));
    lines.iter().all(is_closed) && (!are_columns || lines[0].starts_with(BARS) && fields > 3)
}

fn even_width(lines: &[&str], widths: &[usize]) -> Option<usize> {
    let room = framed(lines[0])?.chars().count();
    let is_even = |&width: &usize| {
        let holds = |line: &&str| {
            framed(line).is_some_and(|inside| inside.chars().count() == room && shared_out(inside, width).is_some())
        };
        [width, 2 * width - 1, 2 * width, 2 * width + 1, 3 * width].contains(&room) && lines.iter().all(holds)
    };
    widths.iter().copied().filter(|&width| width > 1).find(is_even)
}

/// `None` if two symbols fall in one cell.
fn shared_out(inside: &str, width: usize) -> Option<Row<'_>> {
    let room = inside.chars().count();
    let mut row = vec![""; width];
    for (place, symbol) in inside.split_inclusive(|_| true).enumerate().filter(|cell| cell.1 != " ") {
        if !std::mem::replace(&mut row[place * width / room], symbol).is_empty() {
            return None;
        }
    }
    Some(row)
}
