//! Iterative deepening over the moves of one position, in as many sittings as it takes.

use fastrand::Rng;

use super::{
    Engine,
    evaluate::SCORE_UNIT,
    search::{DECISIVE, PLY, Search, WIN},
    threats::Tactics,
};
use crate::{
    rules::{Cell, Position},
    search::{Meter, Stopped},
};

const MAX_DEPTH: i32 = 60;
const FIRST_WINDOW: i32 = 30;
/// An announced win or loss is searched this much deeper, in case a quicker win or a defence was pruned.
const CONFIRMING_DEPTHS: i32 = 6;

#[derive(Clone, Debug)]
struct Choice {
    cell: Cell,
    /// A whim, added to the move's score.
    bias: i32,
}

/// The engine's search for a move. It can be stopped and resumed at any point.
#[derive(Clone, Debug)]
pub struct Thought {
    position: Position,
    recent: Vec<Cell>,
    /// Best first.
    choices: Vec<Choice>,
    score: i32,
    depth: i32,
    decisive_depths: i32,
    /// The place in `choices`, and the score to beat, within the unfinished depth.
    progress: (usize, i32),
}

impl Thought {
    /// Starts on an unfinished position. `moves` are those that led to it, if they are known.
    pub fn new(engine: &mut Engine, position: &Position, moves: &[Cell]) -> Thought {
        let recent = moves[moves.len().saturating_sub(2)..].to_vec();
        let (rules, mut meter) = (position.rules(), Meter::unlimited());
        let Search { board, memory, .. } = engine.search(position, &recent, &mut meter);
        memory.grow_older();
        let (mut cells, score) = match board.tactics() {
            Tactics::Wins(1) => (position.threats(position.to_move()), WIN - 1),
            Tactics::Loses => (position.threats(!position.to_move()), 2 - WIN),
            Tactics::MustBlock(block) => (vec![board.cell(block)], board.evaluate()),
            Tactics::Wins(_) | Tactics::Free => {
                (board.candidates().iter().map(|index| board.cell(index)).collect(), board.evaluate())
            }
        };
        cells.sort_by_key(|&cell| (-board.promise(rules.index_of(cell)), rules.off_centre(cell)));
        if position.piece_count() == 0 && !rules.gravity() {
            cells.sort_by_key(|&cell| rules.off_centre(cell));
            cells.truncate(9);
        }
        let depth = if score.abs() > DECISIVE { MAX_DEPTH } else { 0 };
        let choices = cells.into_iter().map(|cell| Choice { cell, bias: 0 }).collect();
        Thought { position: position.clone(), recent, choices, score, depth, decisive_depths: 0, progress: (0, -WIN) }
    }

    /// Leaves out the moves that `keep` refuses. `false`, and no change, if that would leave none.
    pub fn restrict(&mut self, keep: impl Fn(Cell) -> bool) -> bool {
        let possible = self.moves().any(&keep);
        if possible {
            self.choices.retain(|choice| keep(choice.cell));
            self.progress = (0, -WIN);
        }
        possible
    }

    /// Misjudges each move by up to `spread` points, so that games vary.
    pub fn vary(&mut self, spread: i32, rng: &mut Rng) {
        self.choices.iter_mut().for_each(|choice| choice.bias = rng.i32(0..=spread));
    }

    /// The moves under consideration, best first.
    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        self.choices.iter().map(|choice| choice.cell)
    }

    /// The best move so far.
    pub fn best(&self) -> Cell {
        self.choices[0].cell
    }

    /// The best move's score, for the side to move; 200 points multiply the odds by e.
    pub fn score(&self) -> i32 {
        self.score
    }

    /// The share of the points that the side to move can expect, from 0 to 1.
    pub fn expectation(&self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.score) / f64::from(SCORE_UNIT)).exp())
    }

    /// Whether the search expects a forced win for either side.
    pub fn is_decisive(&self) -> bool {
        self.score.abs() > DECISIVE
    }

    /// Whether more search cannot change the score.
    pub fn is_done(&self) -> bool {
        self.depth >= MAX_DEPTH.min(2 * self.position.empty_count() as i32) || self.decisive_depths > CONFIRMING_DEPTHS
    }

    /// Whether more search cannot change the move.
    pub fn is_settled(&self) -> bool {
        self.choices.len() == 1 || self.is_done()
    }

    /// Searches deeper until it is done or `meter` runs out.
    pub fn advance(&mut self, engine: &mut Engine, meter: &mut Meter) {
        let mut search = engine.search(&self.position, &self.recent, meter);
        while !self.is_done() && self.deepen(&mut search).is_ok() {
            self.depth += 1;
            self.progress = (0, -WIN);
            self.decisive_depths = if self.is_decisive() { self.decisive_depths + 1 } else { 0 };
        }
    }

    fn deepen(&mut self, search: &mut Search) -> Result<(), Stopped> {
        let depth = self.depth * PLY;
        while let Some(&Choice { cell, bias }) = self.choices.get(self.progress.0) {
            let (rank, to_beat) = self.progress;
            let index = self.position.rules().index_of(cell);
            // No whim may change a win or a loss.
            let whim = |score: i32| if score.abs() > DECISIVE { 0 } else { bias };
            let alpha = to_beat - whim(to_beat);
            let mut score = if rank == 0 {
                self.score
            } else {
                search.scout(
                    index,
                    alpha,
                    alpha + 1,
                    depth,
                    search.reduction(depth + PLY, rank as i32, 0) * 3 / 4,
                    0,
                )?
            };
            if rank == 0 || score > alpha {
                if rank > 0 {
                    // If time runs out now, a move that is known to be better is the one to play.
                    self.choices[..=rank].rotate_right(1);
                    self.progress = (0, -WIN);
                    self.score = score;
                }
                score = aspire(search, index, score, depth)?;
                if score + whim(score) > to_beat {
                    self.score = score;
                    self.progress.1 = score + whim(score);
                } else {
                    self.choices.swap(0, 1);
                    self.progress.1 = to_beat;
                    self.score = to_beat - if to_beat.abs() > DECISIVE { 0 } else { self.choices[0].bias };
                }
            }
            self.progress.0 = rank + 1;
        }
        Ok(())
    }
}

/// The score of a move, found with windows that widen around `guess`.
fn aspire(search: &mut Search, index: usize, guess: i32, depth: i32) -> Result<i32, Stopped> {
    let mut margin = if depth < 3 * PLY || guess.abs() > DECISIVE { 2 * WIN } else { FIRST_WINDOW };
    let (mut alpha, mut beta) = (guess - margin, guess + margin);
    loop {
        let score = search.child(index, alpha.max(-WIN), beta.min(WIN), depth, 0)?;
        margin *= 2;
        if score <= alpha {
            alpha = score - margin;
        } else if score >= beta {
            beta = score + margin;
        } else {
            return Ok(score);
        }
    }
}
