//! The null-window search for boards with gravity.

use std::ops::ControlFlow;

use super::{
    Context, Prover,
    bits::Bits,
    blocking::blocks_every_line,
    book::Book,
    follow_up::follow_up,
    shape::Shape,
    table::{Entry, Table},
};
use crate::{
    rules::{Cell, Position},
    search::{Bounds, Meter, Stopped},
};

/// Later positions almost never meet their mirror images.
pub const MIRRORED_STONES: i32 = 12;
const UNBOUNDED: i32 = 255;
/// The promise of a move that needs no more search.
const SETTLED: i32 = i32::MIN;

/// A position in which the side to move cannot win at once.
#[derive(Clone, Copy)]
struct Node<B> {
    mine: B,
    theirs: B,
    /// The empty cells that would win for each side.
    my_threats: B,
    their_threats: B,
    /// The moves that do not lose at once.
    safe: B,
    empties: i32,
}

/// A move that may need a search.
struct Choice<B> {
    child: Node<B>,
    key: B,
    index: u32,
    promise: i32,
}

pub struct GravityProver<S> {
    shape: S,
    /// The number of possible lines through each cell.
    line_counts: Vec<i32>,
}

struct Search<'a, S: Shape> {
    /// The moves of every node on the path.
    choices: Vec<Choice<S::Word>>,
    shape: &'a S,
    line_counts: &'a [i32],
    table: &'a mut Table,
    book: Option<&'a Book>,
    meter: &'a mut Meter,
}

impl<S: Shape> GravityProver<S> {
    pub fn new(shape: S) -> Self {
        let mut line_counts = vec![0; 64 * S::Word::WORDS];
        for cell in shape.rules().windows().flat_map(|window| window.cells()) {
            line_counts[shape.index(cell)] += 1;
        }
        GravityProver { shape, line_counts }
    }
}

fn root<S: Shape>(shape: &S, position: &Position) -> Node<S::Word> {
    let (mine, theirs) = (shape.stones(position, position.to_move()), shape.stones(position, !position.to_move()));
    let empty = shape.board() & !(mine | theirs);
    let their_threats = shape.completions(theirs) & empty;
    Node {
        mine,
        theirs,
        my_threats: shape.completions(mine) & empty,
        their_threats,
        safe: safe_moves(shape, mine | theirs, their_threats),
        empties: position.empty_count() as i32,
    }
}

pub fn position_key<S: Shape>(shape: &S, position: &Position) -> S::Word {
    key(shape, &root(shape, position)).0
}

impl<S: Shape> Prover for GravityProver<S> {
    fn key_size(&self) -> (usize, u32) {
        (S::Word::WORDS, (self.shape.rules().width() * self.shape.stride()) as u32)
    }

    fn test(&mut self, position: &Position, target: i32, context: Context) -> Result<Bounds, Stopped> {
        let root = root(&self.shape, position);
        if !root.safe.any() {
            return Ok(Bounds::exactly(-(root.empties / 2)));
        }
        let Context { table, book, meter } = context;
        let score =
            Search { choices: Vec::new(), shape: &self.shape, line_counts: &self.line_counts, table, book, meter }
                .search(&root, target)?;
        Ok(if score >= target {
            Bounds { low: score, high: UNBOUNDED }
        } else {
            Bounds { low: -UNBOUNDED, high: score }
        })
    }

    fn hint(&mut self, position: &Position, table: &Table) -> Option<Cell> {
        let (key, mirrored) = key(&self.shape, &root(&self.shape, position));
        let column = oriented(&self.shape, table.get([key])?.hint(), mirrored);
        position.column_landing(column + 1).ok()
    }
}

#[inline(always)]
fn safe_moves<S: Shape>(shape: &S, occupied: S::Word, their_threats: S::Word) -> S::Word {
    let playable = shape.tops(occupied) & shape.board();
    let urgent = playable & their_threats;
    let candidates = if urgent.several() {
        S::Word::NONE
    } else if urgent.any() {
        urgent
    } else {
        playable
    };
    candidates & !(their_threats >> 1)
}

/// The mover's stones under a marker on top of each column, which is unique; and whether it was mirrored.
#[inline(always)]
fn key<S: Shape>(shape: &S, node: &Node<S::Word>) -> (S::Word, bool) {
    let key = node.mine | shape.tops(node.mine | node.theirs);
    if shape.rules().area() as i32 - node.empties > MIRRORED_STONES {
        return (key, false);
    }
    let mirrored = shape.mirror(key);
    (key.min(mirrored), mirrored < key)
}

#[inline(always)]
fn oriented<S: Shape>(shape: &S, column: usize, mirrored: bool) -> usize {
    if mirrored && column != Entry::NO_HINT { shape.rules().width() - 1 - column } else { column }
}

impl<S: Shape> Search<'_, S> {
    #[inline(always)]
    fn child(&self, node: &Node<S::Word>, stone: S::Word) -> Node<S::Word> {
        let moved = node.mine | stone;
        let occupied = moved | node.theirs;
        let threats = self.shape.completions(moved) & self.shape.board() & !occupied;
        Node {
            mine: node.theirs,
            theirs: moved,
            my_threats: node.their_threats & !stone,
            their_threats: threats,
            safe: safe_moves(self.shape, occupied, threats),
            empties: node.empties - 1,
        }
    }

    /// Higher for moves that are likelier to be best.
    #[inline(always)]
    fn promise(&self, node: &Node<S::Word>, child: &Node<S::Word>, index: usize) -> i32 {
        let shape = self.shape;
        let threats = child.their_threats;
        // The rows that the mover gets if the columns fill up in pairs.
        let own_rows = if node.empties % 2 == 1 { shape.top_parity() } else { !shape.top_parity() };
        let playable = shape.tops(child.mine | child.theirs);
        let live = threats & shape.below(child.my_threats << 1);
        let above = S::Word::bit(index) << 1;
        // The weights minimise nodes on the first half of the medium test sets.
        2 * self.line_counts[index]
            + 32 * live.count() as i32
            + 44 * (live & own_rows & !playable).count() as i32
            + 40 * i32::from((threats & threats >> 1).any())
            - 32 * i32::from((threats & playable).any())
            - 32 * i32::from((node.my_threats & above).any())
            - 12 * child.safe.count() as i32
    }

    /// Returns a lower bound of at least `target`, or an upper bound below it. `node` must have a safe move.
    fn search(&mut self, node: &Node<S::Word>, target: i32) -> Result<i32, Stopped> {
        self.meter.tick()?;
        let start = self.choices.len();
        let result = match self.expand(node, target) {
            ControlFlow::Break(score) => Ok(score),
            ControlFlow::Continue(best) => self.search_choices(node, target, start, best),
        };
        self.choices.truncate(start);
        result
    }

    /// Settles `node` without a search, or stacks the moves that need one and returns the best score of the rest.
    /// It is kept out of line, so that its temporaries are not in each of 400 nested frames.
    #[inline(never)]
    fn expand(&mut self, node: &Node<S::Word>, target: i32) -> ControlFlow<i32, i32> {
        // With a safe move in hand, neither side can win with its next stone.
        let (floor, ceiling) = (-((node.empties - 2).max(0) / 2), (node.empties - 1) / 2);
        if floor >= target {
            return ControlFlow::Break(floor);
        }
        if ceiling < target {
            return ControlFlow::Break(ceiling);
        }
        let (shape, start) = (self.shape, self.choices.len());
        for index in node.safe.indices() {
            let child = self.child(node, S::Word::bit(index));
            if !child.safe.any() {
                return ControlFlow::Break(ceiling);
            }
            if let Some(score) = follow_up(shape, child.theirs, child.mine, child.their_threats, child.empties, target)
            {
                return ControlFlow::Break(score);
            }
            if target <= 0 && blocks_every_line(shape, child.theirs, child.mine, child.empties) {
                return ControlFlow::Break(0);
            }
            let key = key(shape, &child).0;
            self.table.prefetch([key]);
            self.choices.push(Choice { child, key, index: index as u32, promise: 0 });
        }
        if ceiling == target && ceiling > 0 {
            return ControlFlow::Break(ceiling - 1);
        }
        // Moves left out as unsafe lose at once.
        let mut best = -(node.empties / 2);
        if !node.safe.several() {
            return ControlFlow::Continue(best);
        }

        let ((own_key, mirrored), mut hint) = (key(shape, node), Entry::NO_HINT);
        if let Some(entry) = self.table.get([own_key]) {
            if entry.low() >= target {
                return ControlFlow::Break(entry.low());
            }
            if entry.high() < target {
                return ControlFlow::Break(entry.high());
            }
            hint = oriented(shape, entry.hint(), mirrored);
        }
        let book = self.book.filter(|_| node.empties > (Book::RULES.area() - Book::MAX_PIECES) as i32);
        for place in start..self.choices.len() {
            let Choice { child, key, index, .. } = &self.choices[place];
            let booked = book.and_then(|book| book.lookup(key.word(0))).map(|score| Entry::new(score, score, 0, 0));
            self.choices[place].promise = match booked.or_else(|| self.table.get([*key])) {
                Some(entry) if -entry.high() >= target => return ControlFlow::Break(-entry.high()),
                Some(entry) if -entry.low() < target => {
                    best = best.max(-entry.low());
                    SETTLED
                }
                _ if *index as usize / shape.stride() == hint => i32::MAX,
                _ => self.promise(node, child, *index as usize),
            };
        }
        ControlFlow::Continue(best)
    }

    /// Searches the moves stacked from `start` on, most promising first. A forced move is not worth an entry.
    #[inline(always)]
    fn search_choices(
        &mut self,
        node: &Node<S::Word>,
        target: i32,
        start: usize,
        mut best: i32,
    ) -> Result<i32, Stopped> {
        let nodes_before = self.meter.nodes();
        let (result, low, high, column) = loop {
            let Some(choice) = self.choices[start..]
                .iter_mut()
                .max_by_key(|choice| choice.promise)
                .filter(|choice| choice.promise != SETTLED)
            else {
                break (Ok(best), -UNBOUNDED, best, Entry::NO_HINT);
            };
            choice.promise = SETTLED;
            let (child, column) = (choice.child, choice.index as usize / self.shape.stride());
            match self.search(&child, 1 - target) {
                Ok(score) if -score < target => best = best.max(-score),
                Ok(score) => break (Ok(-score), -score, UNBOUNDED, column),
                // A stopped search leaves its path in the table, and follows it when resumed.
                Err(Stopped) => break (Err(Stopped), -UNBOUNDED, UNBOUNDED, column),
            }
        };
        if node.safe.several() {
            let (key, mirrored) = key(self.shape, node);
            self.table.put(
                [key],
                Entry::new(low, high, oriented(self.shape, column, mirrored), self.meter.nodes() - nodes_before),
            );
        }
        result
    }
}
