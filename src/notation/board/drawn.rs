//! A board as a program prints it or a person types it: a row a line, among borders, coordinates and captions.

use super::{
    MAX_BOARD_BYTES, Row, bare,
    fields::Division,
    labels,
    symbol::{Symbol, is_usual, number},
    words,
};
use crate::{
    notation::{
        Note, Problem, Record,
        assume::Assumer,
        text::{Line, excerpt},
    },
    rules::{MAX_CELLS, MAX_SIDE, Rules},
};

/// What ruled lines are drawn with.
const STROKES: [&str; 12] = ["", "-", "=", "+", "_", ":", "~", "^", "*", "#", "‾", "¯"];
/// With room for a few ruled and blank lines beside each row.
const MAX_LINES: usize = 20 * MAX_SIDE;
const MAX_SKIPPED_NOTES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    /// Words above or below the board.
    Caption,
    /// The columns' names.
    Heading,
    /// A ruled line, or a row of empty cells that looks like one.
    Strokes,
    Cells,
}

#[derive(Clone)]
struct Part<'a> {
    line: Line<'a>,
    kind: Kind,
    words: Row<'a>,
}

/// The lines of a text that shows a board.
pub struct Drawing<'a> {
    parts: Vec<Part<'a>>,
    /// The places in `parts` of the first and last lines of cells.
    first: usize,
    last: usize,
}

/// `None` unless most of the text's rows are made of symbols that no list of moves is.
pub fn find(text: &str, base: Rules) -> Option<Drawing<'_>> {
    if text.len() > MAX_BOARD_BYTES || text.trim().lines().count() > MAX_LINES {
        return None;
    }
    let mut parts: Vec<Part> = (1..).zip(text.split('\n')).map(|(number, text)| Part::of(number, text)).collect();
    find_empty_board(&mut parts);
    find_short_headings(&mut parts);
    let first = parts.iter().position(Part::has_cells)?;
    let last = parts.iter().rposition(Part::has_cells)?;
    let drawing = Drawing { parts, first, last };
    drawing.is_board(base).then_some(drawing)
}

impl<'a> Part<'a> {
    fn of(number: usize, text: &'a str) -> Part<'a> {
        let line = Line { number, text: without_remark(text) };
        let words = words::split(line.text);
        let long_words = words.iter().filter(|word| is_prose(word)).count();
        let kind = match () {
            () if line.text.trim_matches(' ').is_empty() => Kind::Blank,
            () if words.iter().all(|word| STROKES.contains(word)) => Kind::Strokes,
            () if labels::name_columns(&words) && words != ["0", "1", "2"] => Kind::Heading,
            () if 4 * long_words >= words.len() || is_prose(words[0]) => Kind::Caption,
            () => Kind::Cells,
        };
        Part { line, kind, words }
    }

    fn has_cells(&self) -> bool {
        self.kind == Kind::Cells
    }

    fn has_bars(&self) -> bool {
        self.line.text.contains(words::BARS)
    }

    fn is_outside(&self) -> bool {
        matches!(self.kind, Kind::Caption | Kind::Heading)
    }
}

/// A `#` can be a piece as well as the start of a remark.
fn without_remark(line: &str) -> &str {
    let code = line.split("//").next().unwrap_or(line);
    match code.split_once('#') {
        Some((before, remark)) if is_remark(remark) => before,
        _ => code,
    }
}

fn is_remark(text: &str) -> bool {
    text.split(' ').any(|word| word == "row") || words::split(text).into_iter().any(is_prose)
}

/// Whether a word is neither a symbol nor the name of an emoji.
fn is_prose(word: &str) -> bool {
    let is_name = word.contains('_') && word.contains(char::is_alphabetic);
    word.chars().count() > 1 && word.contains(char::is_alphabetic) && !is_usual(word) && !is_name
}

/// A board with no piece on it is all strokes. Its rows are three or more that are alike, with gaps between the cells.
fn find_empty_board(parts: &mut [Part]) {
    let is_row = |part: &Part| {
        let is_uniform = part.words.iter().all(|word| *word == part.words[0] && Symbol::of(word).is_empty());
        let is_packed = part.line.text.contains("--") || part.line.text.contains("__");
        let has_gaps = part.words.len() > 1 || part.has_bars();
        part.kind == Kind::Strokes && is_uniform && has_gaps && !is_packed && !part.line.text.contains(['─', '═', '━'])
    };
    if parts.iter().any(|part| part.has_cells() && part.words != ["0", "1", "2"]) {
        return;
    }
    let Some(text) = parts.iter().find(|part| is_row(part)).map(|part| part.line.text.trim()) else { return };
    let mut alike: Vec<&mut Part> = parts.iter_mut().filter(|part| part.line.text.trim() == text).collect();
    if alike.len() > 2 {
        alike.iter_mut().for_each(|part| part.kind = Kind::Cells);
    }
}

/// `0 1 2` above or below the rows names three columns if they have other symbols, numbers, or bars that it lacks.
fn find_short_headings(parts: &mut [Part]) {
    let rows: Vec<usize> = (0..parts.len()).filter(|&place| parts[place].has_cells()).collect();
    let is_short = |place: &usize| parts[*place].words == ["0", "1", "2"];
    let others: Vec<&Part> = rows.iter().filter(|place| !is_short(place)).map(|&place| &parts[place]).collect();
    let has_symbols =
        others.iter().any(|part| part.words.is_empty() || part.words.iter().any(|word| bare::value(word).is_none()));
    let texts: Vec<&str> = others.iter().map(|part| part.line.text).collect();
    let are_unlike = has_symbols || labels::strip(&texts).is_some();
    let are_barred = rows.iter().any(|&place| parts[place].has_bars());
    let is_heading = |place: &usize| is_short(place) && (are_unlike || (are_barred && !parts[*place].has_bars()));
    let edges: Vec<usize> = [rows.first(), rows.last()].into_iter().flatten().copied().filter(is_heading).collect();
    edges.into_iter().for_each(|place| parts[place].kind = Kind::Heading);
}

impl<'a> Drawing<'a> {
    /// Whether its coordinates could be taken for moves: its rows are empty, or start in what was taken for a title.
    pub fn passes_for_moves(&self, title_end: usize) -> bool {
        let is_empty = self.rows(Rules::FOUR_IN_A_ROW).iter().flatten().all(|cell| Symbol::of(cell).is_empty());
        let starts_in_title = self.parts[self.first].line.number <= title_end;
        (is_empty || starts_in_title) && captions(&self.parts[self.last..]).next().is_none()
    }

    fn is_board(&self, base: Rules) -> bool {
        let rows = self.rows(base);
        let cells = rows.concat();
        let is_cell = |word: &&&str| number(word).map_or(!is_prose(word) && word.parse::<u8>().is_err(), |n| n < 3);
        let is_telling = |word: &&str| match number(word) {
            Some(number) => number < 1,
            None => word.is_empty() || is_usual(word) || !word.is_ascii(),
        };
        rows.iter().filter(|row| row.len() > 1).count() > 1
            && 3 * cells.iter().filter(is_cell).count() >= 2 * cells.len()
            && cells.iter().any(is_telling)
    }

    pub fn read(&self, assumer: &mut Assumer) -> Result<Record, Problem> {
        if let Some(part) = self.parts[self.first..self.last].iter().find(|part| part.is_outside()) {
            return Err(part.line.error(Problem::ReadLineInBoard));
        }
        let rows = self.rows(assumer.base());
        if self.is_several(&rows, assumer.base()) {
            return Err(Problem::ReadSeveralBoards);
        }
        assumer.take_title(&captions(&self.parts[..self.first]).collect::<Vec<_>>());
        let skipped = captions(&self.parts[self.last..]).take(MAX_SKIPPED_NOTES);
        assumer.notes.extend(skipped.map(|line| Note::NoteSkipped { text: excerpt(line.text.trim()) }));
        super::read(&rows, assumer)
    }

    /// The lines of cells, and the strokes among and around them.
    fn body(&self) -> impl Iterator<Item = &Part<'a>> + Clone {
        let start = self.parts[..self.first].iter().rposition(Part::is_outside).map_or(0, |place| place + 1);
        let length = self.parts[self.last..].iter().take_while(|part| !part.is_outside()).count();
        self.parts[start..self.last + length].iter().filter(|part| matches!(part.kind, Kind::Cells | Kind::Strokes))
    }

    fn rows(&self, base: Rules) -> Vec<Row<'a>> {
        let written: Vec<&str> = self.body().filter(|part| part.has_cells()).map(|part| part.line.text).collect();
        let unlabelled = labels::strip(&written);
        let lines = unlabelled.as_deref().unwrap_or(&written);
        let division = Division::of(lines, &self.likely_widths(base));
        let rows: Vec<Row> = lines.iter().map(|line| division.cells(line)).collect();
        // Too many cells are refused anyway, and looking for each stroke among them would take seconds.
        let is_too_large = rows.iter().map(Vec::len).sum::<usize>() > MAX_CELLS;
        if unlabelled.is_some() || is_too_large { rows } else { self.with_empty_rows(&rows, division, base) }
    }

    /// The likeliest is first. A board that is not as high as the rules have it is likelier to be square.
    fn likely_widths(&self, base: Rules) -> [usize; 3] {
        let heading = self.parts.iter().find(|part| part.kind == Kind::Heading);
        let named = heading.map(|part| part.words.len()).filter(|&width| width > 1);
        let height = self.body().filter(|part| part.has_bars()).count();
        let unnamed = if height < base.height() { height } else { base.width() };
        [named.unwrap_or(unnamed), base.width(), height]
    }

    /// Strokes are a row if they fill one with the board's own symbols.
    fn with_empty_rows(&self, rows: &[Row<'a>], division: Division, base: Rules) -> Vec<Row<'a>> {
        let width = rows[0].len();
        let cells = rows.concat();
        let is_complete = rows.len() == width || (width, rows.len()) == (base.width(), base.height());
        let shows_empties = cells.iter().any(|cell| Symbol::of(cell).is_empty() || *cell == "0");
        let lacks_empties = !is_complete && !shows_empties;
        let is_own =
            |cell: &&str| cells.contains(cell) || (lacks_empties && (*cell == "*" || Symbol::of(cell).is_empty()));
        let mut bands = vec![Vec::new()];
        for part in self.body() {
            let row = division.cells(part.line.text);
            if part.has_cells() || (row.len() == width && row.iter().all(is_own)) {
                bands.last_mut().into_iter().for_each(|band| band.push(row.clone()));
            } else {
                bands.push(Vec::new());
            }
        }
        bands.retain(|band| !band.is_empty());
        one_row_each(&bands).unwrap_or_else(|| bands.concat())
    }

    /// Whether blank lines divide the rows into boards of one height.
    fn is_several(&self, rows: &[Row], base: Rules) -> bool {
        let blocks =
            self.parts.split(|part| part.kind == Kind::Blank).filter(|block| block.iter().any(Part::has_cells));
        let count = blocks.count();
        let is_one = rows.len() == rows[0].len() || rows.len() == base.height() && rows[0].len() == base.width();
        count > 1 && !is_one && rows.len().is_multiple_of(count) && rows.len() / count > 2
    }
}

fn captions<'a>(parts: &[Part<'a>]) -> impl Iterator<Item = Line<'a>> {
    parts.iter().filter(|part| part.kind == Kind::Caption).map(|part| part.line)
}

/// Where every row is ruled off, its cells may be several lines high.
fn one_row_each<'a>(bands: &[Vec<Row<'a>>]) -> Option<Vec<Row<'a>>> {
    let only_row = |band: &Vec<Row<'a>>| {
        let mut filled = band.iter().filter(|row| row.iter().any(|cell| !cell.is_empty()));
        let row = filled.next().unwrap_or(&band[0]);
        filled.next().is_none().then(|| row.clone())
    };
    bands.iter().map(only_row).collect::<Option<_>>().filter(|_| bands.len() > 2)
}
