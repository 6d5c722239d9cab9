//! Works out which of a board's symbols is player 1, which is player 2, and which is the empty cell.

use std::cmp::Reverse;

use super::{Row, symbol::Symbol};
use crate::notation::{Note, Problem, Symbols, assume::Assumer, text::excerpt};

/// A symbol, how often the board has it, and where it first does.
struct Tally<'a> {
    symbol: Symbol,
    written: &'a str,
    count: usize,
    row: usize,
    column: usize,
}

/// A way to take the symbols.
#[derive(Clone, Copy)]
struct Way<'a> {
    empty: Option<&'a Tally<'a>>,
    pieces: [Option<&'a Tally<'a>>; 2],
}

/// The board as 0, 1 and 2.
pub fn values(rows: &[Row], assumer: &mut Assumer) -> Result<Vec<Vec<u8>>, Problem> {
    let tallies = tallies(rows);
    if tallies.iter().all(|tally| matches!(tally.symbol.number(), Some(0..=2))) {
        return Ok(mapped(rows, |symbol| symbol.number().unwrap_or(0) as u8));
    }
    let ways = ways(&tallies).map_err(|odd| refusal(odd, &tallies))?;
    assumer.symbols = ways.iter().map(|way| way.described()).collect();
    let wanted = assumer.symbols.iter().position(|way| Some(way.id.as_str()) == assumer.wanted_symbols).unwrap_or(0);
    assumer.notes.push(Note::NoteSymbols(assumer.symbols[wanted].clone()));
    Ok(mapped(rows, |symbol| ways[wanted].value(&symbol)))
}

fn mapped(rows: &[Row], value: impl Fn(Symbol) -> u8) -> Vec<Vec<u8>> {
    rows.iter().map(|row| row.iter().map(|field| value(Symbol::of(field))).collect()).collect()
}

/// The commonest is first.
fn tallies<'a>(rows: &[Row<'a>]) -> Vec<Tally<'a>> {
    let mut tallies: Vec<Tally> = Vec::new();
    for (row, fields) in (1..).zip(rows) {
        for (column, &written) in (1..).zip(fields) {
            let symbol = Symbol::of(written);
            match tallies.iter_mut().find(|tally| tally.symbol == symbol) {
                Some(tally) => tally.count += 1,
                None => tallies.push(Tally { symbol, written, count: 1, row, column }),
            }
        }
    }
    // Among dots, a plus marks a star point.
    if tallies.iter().any(|tally| tally.symbol.is(".") || tally.symbol.is("·")) {
        tallies.retain(|tally| !tally.symbol.is("+"));
    }
    sorted(tallies, |tally| Reverse(tally.count))
}

/// A stable sort for a handful of items. Each use of the standard one adds kilobytes to a wasm module.
fn sorted<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut list = Vec::new();
    for item in items {
        list.insert(list.partition_point(|earlier| key(earlier) <= key(&item)), item);
    }
    list
}

fn refusal(odd: &Tally, tallies: &[Tally]) -> Problem {
    let &Tally { row, column, written, .. } = odd;
    let text = excerpt(written);
    let is_plain = |tally: &Tally| matches!(tally.symbol.number(), Some(0..=2));
    if is_plain(&tallies[0]) && !is_plain(odd) {
        Problem::ReadMatrixValue { row, column, text }
    } else {
        Problem::ReadBoardSymbol { row, column, text }
    }
}

/// Every way, the likeliest first; or else the symbol that does not belong.
fn ways<'a>(tallies: &'a [Tally<'a>]) -> Result<Vec<Way<'a>>, &'a Tally<'a>> {
    let odd = odd_one(tallies);
    let is_other_number = |tally: &Tally| !matches!(tally.symbol.number(), None | Some(-1..=2));
    let empty_count = tallies.iter().filter(|tally| tally.symbol.is_empty()).count();
    if tallies.len() > 3 || empty_count > 1 || tallies.iter().any(is_other_number) {
        return Err(tallies.iter().find(|tally| is_other_number(tally)).unwrap_or(odd));
    }
    let customary = empties(tallies).into_iter().map(|empty| Way::customary(empty, tallies));
    let ways = sorted(customary, |way| (way.overrules_zero(), way.lead().max(1), way.has_odd_piece()));
    if ways.first().is_none_or(|way| way.hides_slip()) {
        return Err(odd);
    }
    let swapped = |way: Way<'a>| (way.counts() != [0, 0]).then(|| way.swapped());
    Ok(ways.into_iter().flat_map(|way| [Some(way), swapped(way)]).flatten().collect())
}

/// The symbol that is likeliest to be a slip: a rare one, and in a board of digits one that is not 0, 1 or 2.
fn odd_one<'a>(tallies: &'a [Tally<'a>]) -> &'a Tally<'a> {
    let is_of_digits = tallies[0].symbol.number().is_some();
    let trust = |tally: &&Tally| {
        let is_digit = is_of_digits && tally.symbol.number().is_some();
        (tally.symbol.is_known(), is_digit, tally.count, !tally.symbol.is("-1"), !tally.symbol.is_empty())
    };
    tallies.iter().min_by_key(trust).unwrap_or(&tallies[0])
}

/// What the empty cell could be, the likeliest first. `None` stands for a full board.
fn empties<'a>(tallies: &'a [Tally<'a>]) -> Vec<Option<&'a Tally<'a>>> {
    if let Some(empty) = tallies.iter().find(|tally| tally.symbol.is_empty()) {
        return vec![Some(empty)];
    }
    let candidates = tallies.iter().filter(|tally| tally.symbol.may_be_empty()).map(Some);
    let mut empties = sorted(candidates, |empty| empty.map(|tally| tally.symbol.emptiness()));
    if tallies.len() < 3 && !tallies.iter().any(|tally| tally.symbol.is("0")) {
        empties.insert(0, None);
    }
    empties
}

impl<'a> Way<'a> {
    /// Custom says who is player 1, unless the other side is one piece ahead.
    fn customary(empty: Option<&'a Tally<'a>>, tallies: &'a [Tally<'a>]) -> Way<'a> {
        let is_piece = |tally: &&Tally| empty.is_none_or(|empty| empty.symbol != tally.symbol);
        let pieces = sorted(tallies.iter().filter(is_piece), |&tally| (tally.symbol.precedence(), &tally.symbol.0));
        let mut way = Way { empty, pieces: [pieces.first().copied(), pieces.get(1).copied()] };
        if matches!(pieces[..], [only] if only.symbol.is_second()) {
            way = way.swapped();
        }
        let [first, second] = way.counts();
        if second == first + 1 { way.swapped() } else { way }
    }

    fn swapped(self) -> Way<'a> {
        Way { pieces: [self.pieces[1], self.pieces[0]], ..self }
    }

    fn counts(self) -> [usize; 2] {
        self.pieces.map(|piece| piece.map_or(0, |tally| tally.count))
    }

    fn lead(self) -> usize {
        let [first, second] = self.counts();
        first.abs_diff(second)
    }

    /// Whether custom gives one of the pieces to neither player, so that it is likelier to be the empty cell.
    fn has_odd_piece(self) -> bool {
        self.pieces.into_iter().flatten().any(|tally| !tally.symbol.is_first() && !tally.symbol.is_second())
    }

    fn zero_piece(self) -> Option<&'a Tally<'a>> {
        self.pieces.into_iter().flatten().find(|tally| tally.symbol.is("0"))
    }

    /// 0 is a piece only if the counts fit a game, and the empty cell is commoner.
    fn overrules_zero(self) -> bool {
        let empty_count = self.empty.map_or(0, |tally| tally.count);
        self.zero_piece().is_some_and(|zero| self.lead() > 1 || zero.count >= empty_count)
    }

    /// Whether this would take a mistake in a board of digits for a third symbol.
    fn hides_slip(self) -> bool {
        let pieces = || self.pieces.into_iter().flatten();
        let empty_is = |text| self.empty.is_some_and(|tally| tally.symbol.is(text));
        let others = pieces().filter(|tally| tally.symbol.number().is_none()).count();
        if self.zero_piece().is_some() {
            return empty_is("") || self.lead() > 1;
        }
        let is_known_pair = others == 2 && pieces().all(|tally| tally.symbol.is_known());
        if empty_is("0") { others > 0 && !is_known_pair } else { others == 1 && pieces().count() == 2 }
    }

    fn value(self, symbol: &Symbol) -> u8 {
        let owns = |piece: &Option<&Tally>| piece.is_some_and(|tally| tally.symbol == *symbol);
        self.pieces.iter().position(owns).map_or(0, |index| index as u8 + 1)
    }

    fn described(self) -> Symbols {
        let roles = [self.pieces[0], self.pieces[1], self.empty];
        let [first, second, empty] = roles.map(|role| role.map(|tally| excerpt(tally.written)));
        let id = self.pieces.map(|piece| piece.map_or("", |tally| &tally.symbol.0)).join(" ");
        Symbols { id, first, second, empty }
    }
}
