//! Cuts the lines of a drawn board into cells. A blank cell shows only by its place between bars or commas.

use super::{
    Row,
    symbol::Symbol,
    words::{self, BARS},
};

/// How all the rows of one drawing are divided.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Division {
    /// Each symbol is a cell.
    Symbols,
    /// Each cell is between separators. With a border, so are the outer ones.
    Fields { has_border: bool },
    /// So many cells share out the room between two bars.
    Even { width: usize },
}

fn is_separator(character: char) -> bool {
    BARS.contains(&character) || [',', ';', '\t'].contains(&character)
}

/// What is between the separators, if that is never more than one symbol.
fn separated(line: &str) -> Option<Row<'_>> {
    let has_bars = line.contains(BARS);
    let only = |field| match words::split(field)[..] {
        [] => Some(""),
        [symbol] => Some(symbol),
        _ => None,
    };
    let fields = line.split(|character| if has_bars { BARS.contains(&character) } else { is_separator(character) });
    fields.map(only).collect::<Option<Row>>().filter(|row| row.len() > 1)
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
            Division::Fields { has_border: has_border(lines, widths) }
        } else {
            Division::Symbols
        }
    }

    pub fn cells(self, line: &str) -> Row<'_> {
        let divided = match self {
            Division::Symbols => None,
            Division::Fields { has_border } => separated(line).map(|row| {
                let margin = usize::from(has_border && row[0].is_empty());
                row[margin..row.len() - margin].to_vec()
            }),
            Division::Even { width } => framed(line).and_then(|inside| shared_out(inside, width)),
        };
        divided.unwrap_or_else(|| words::split(line))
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
