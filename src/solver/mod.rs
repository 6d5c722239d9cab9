//! Exact search on bitboards, for any rules.
//!
//! ```
//! use connect_n::{rules::Position, search::Meter, solver::Solver};
//! let empty = Position::new("4x4/4".parse()?);
//! assert_eq!(Solver::default().solve(&empty, &mut Meter::unlimited()).score(), Some(0));
//! # Ok::<(), connect_n::rules::RulesError>(())
//! ```

mod bits;
mod blocking;
mod book;
mod candidates;
mod follow_up;
mod gravity;
mod inquiry;
mod placement;
mod potential;
mod shape;
mod symmetry;
mod table;
mod windows;
mod zone;

pub use book::{Book, BookError};
pub use inquiry::{Goal, Inquiry};

use self::{
    bits::{Bits, MAX_WORDS, Wide},
    gravity::GravityProver,
    placement::PlacementProver,
    shape::{AnyShape, Classic},
    table::Table,
};
use crate::{
    rules::{Cell, Player, Position, Rules},
    search::{Bounds, Meter, Stopped},
};

/// The most memory that the table takes unless told otherwise.
pub const DEFAULT_TABLE_BYTES: usize = 64 << 20;

/// What a search borrows from the solver.
struct Context<'a> {
    table: &'a mut Table,
    book: Option<&'a Book>,
    meter: &'a mut Meter,
}

/// A search for one set of rules. Positions are unfinished, and the side to move cannot win at once.
trait Prover: Send {
    /// The words in a table key, and the bits in use if it is one word.
    fn key_size(&self) -> (usize, u32);
    /// Bounds that settle whether the score reaches `target`.
    fn test(&mut self, position: &Position, target: i32, context: Context) -> Result<Bounds, Stopped>;
    /// A shortcut that tries threats alone: `true` proves that `attacker` wins within `moves`; `false` proves nothing.
    fn force(
        &mut self,
        _position: &Position,
        _attacker: Player,
        _moves: u32,
        _context: Context,
    ) -> Result<bool, Stopped> {
        Ok(false)
    }
    /// The move that the table remembers.
    fn hint(&mut self, position: &Position, table: &Table) -> Option<Cell>;
}

fn prover_for(rules: Rules) -> Box<dyn Prover> {
    fn on<B: Bits>(rules: Rules) -> Box<dyn Prover> {
        if rules.gravity() {
            Box::new(GravityProver::new(AnyShape::<B>::new(rules)))
        } else {
            Box::new(PlacementProver::<B>::new(rules))
        }
    }
    match (rules.width() * (rules.height() + 1)).div_ceil(64) {
        _ if rules == Rules::FOUR_IN_A_ROW => Box::new(GravityProver::new(Classic)),
        1 => on::<u64>(rules),
        2 => on::<u128>(rules),
        3 | 4 => on::<Wide<4>>(rules),
        _ => on::<Wide<MAX_WORDS>>(rules),
    }
}

/// Proves scores. It keeps its table from one position to the next, until the rules change.
pub struct Solver {
    table_bytes: usize,
    table: Table,
    book: Option<Book>,
    prover: Option<(Rules, Box<dyn Prover>)>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::with_table(DEFAULT_TABLE_BYTES)
    }
}

impl Solver {
    /// A solver whose table grows to at most `bytes`, or less if that is refused. Nothing is allocated yet.
    pub fn with_table(bytes: usize) -> Solver {
        Solver { table_bytes: bytes, table: Table::default(), book: None, prover: None }
    }

    /// Uses `book` from now on.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// The memory that the table is using.
    pub fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Forgets every position.
    pub fn clear(&mut self) {
        if let Some((_, prover)) = &self.prover {
            let (words, bits) = prover.key_size();
            self.table.reset(self.table_bytes, words, bits);
        }
    }

    /// The exact score, or the bounds proved when `meter` ran out.
    pub fn solve(&mut self, position: &Position, meter: &mut Meter) -> Bounds {
        Inquiry::new(position.clone(), Goal::Score).advance(self, meter)
    }

    /// Like [`Solver::solve`], but stops once it knows who wins.
    pub fn solve_outcome(&mut self, position: &Position, meter: &mut Meter) -> Bounds {
        Inquiry::new(position.clone(), Goal::Outcome).advance(self, meter)
    }

    /// Bounds on the score of each legal move, for the side that makes it.
    pub fn score_moves(&mut self, position: &Position, meter: &mut Meter) -> Vec<(Cell, Bounds)> {
        position.legal_moves().map(|cell| (cell, -self.solve(&position.after(cell), meter))).collect()
    }

    /// What is known without a search.
    pub fn known(&self, position: &Position) -> Bounds {
        let booked = self.book.as_ref().filter(|_| !position.is_over()).and_then(|book| book.score(position));
        booked.map_or_else(|| Bounds::of(position), Bounds::exactly)
    }

    /// Bounds that settle whether the score reaches `target`. A stopped test resumes when it is asked again.
    pub fn test(&mut self, position: &Position, target: i32, meter: &mut Meter) -> Result<Bounds, Stopped> {
        let known = self.known(position);
        if known.low >= target || known.high < target {
            return Ok(known);
        }
        let (prover, context) = self.prepare(position.rules(), meter);
        Ok(known.and(prover.test(position, target, context)?))
    }

    /// Whether a quick search of threats alone proves that `attacker` wins within `moves`. `false` proves nothing.
    pub fn forces_win(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        if position.is_over() {
            return Ok(position.outcome() == crate::rules::Outcome::Won(attacker));
        }
        let (prover, context) = self.prepare(position.rules(), meter);
        prover.force(position, attacker, moves, context)
    }

    /// The move that did best in earlier searches of `position`: one to try first, not a proof.
    pub fn remembered_move(&mut self, position: &Position) -> Option<Cell> {
        let (_, prover) = self.prover.as_mut().filter(|(rules, _)| *rules == position.rules())?;
        prover.hint(position, &self.table).filter(|&cell| position.check(cell).is_ok())
    }

    fn prepare<'a>(&'a mut self, rules: Rules, meter: &'a mut Meter) -> (&'a mut dyn Prover, Context<'a>) {
        if self.prover.as_ref().is_none_or(|(prepared, _)| *prepared != rules) {
            self.prover = Some((rules, prover_for(rules)));
            self.clear();
        }
        let (_, prover) = self.prover.as_mut().expect("it was set above");
        let book = self.book.as_ref().filter(|_| rules == Book::RULES);
        (prover.as_mut(), Context { table: &mut self.table, book, meter })
    }
}
