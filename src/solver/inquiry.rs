//! Narrowing a score by a series of yes-or-no tests, in as many sittings as it takes.

use super::{SOLVABLE_CELLS, Solver};
use crate::{
    rules::{Player, Position},
    search::{Bounds, Meter, Stopped, moves_to_win, win_score},
};

const FIRST_ALLOWANCE: u64 = 1 << 10;
/// The longest sequence of threats that is looked for.
const MAX_FORCING_MOVES: u32 = 24;

/// How much an [`Inquiry`] is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win, draw or loss.
    Outcome,
    /// The exact score.
    Score,
}

/// No one order of tests suits every position, so these take turns, with a doubling allowance of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Approach {
    /// Ever longer sequences of threats, which is all that can be proved on a large board.
    Forcing,
    /// Ever later wins, starting with the soonest that is still possible.
    Soonest,
    /// Outward from a draw, which is quickest when the game will fill the board.
    Level,
}

/// The work on one position's score. It can be stopped and resumed at any point.
#[derive(Clone, Debug)]
pub struct Inquiry {
    position: Position,
    goal: Goal,
    bounds: Bounds,
    approach: Approach,
    allowance: u64,
    spent: u64,
    /// For each player, the length of the next sequence of threats to look for.
    forcing_moves: [u32; 2],
}

impl Inquiry {
    /// An inquiry that has done no search yet.
    pub fn new(position: Position, goal: Goal) -> Inquiry {
        Inquiry {
            bounds: Bounds::of(&position),
            position,
            goal,
            approach: Approach::Forcing,
            allowance: FIRST_ALLOWANCE,
            spent: 0,
            forcing_moves: [2; 2],
        }
    }

    /// The position in question.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What has been proved so far.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Adds bounds that were proved elsewhere.
    pub fn learn(&mut self, bounds: Bounds) {
        self.bounds = self.bounds.and(bounds);
    }

    /// Whether the goal has been reached.
    pub fn is_done(&self) -> bool {
        match self.goal {
            Goal::Outcome => self.bounds.sign().is_some(),
            Goal::Score => self.bounds.score().is_some(),
        }
    }

    /// Searches until the goal is reached or `meter` runs out.
    pub fn advance(&mut self, solver: &mut Solver, meter: &mut Meter) -> Bounds {
        self.learn(solver.known(&self.position));
        while !self.is_done() && !meter.exhausted() {
            let (share, before) = (self.share(), meter.nodes());
            let goes_on =
                self.spent < share && meter.lend(share - self.spent, |meter| self.step(solver, meter)).unwrap_or(true);
            self.spent += meter.nodes() - before;
            if !goes_on {
                self.spent = 0;
                self.approach = match self.approach {
                    Approach::Forcing => Approach::Soonest,
                    Approach::Soonest => Approach::Level,
                    Approach::Level => {
                        self.allowance = self.allowance.saturating_mul(2);
                        Approach::Forcing
                    }
                };
            }
        }
        self.bounds
    }

    /// The nodes that the present approach gets in this turn.
    fn share(&self) -> u64 {
        let (gravity, empties) = (self.position.rules().gravity(), self.position.empty_count());
        match self.approach {
            Approach::Forcing if gravity => 0,
            Approach::Soonest if gravity && empties <= SOLVABLE_CELLS => {
                // A quick win is likelier with more room, and once it is known who wins.
                let halvings =
                    ((SOLVABLE_CELLS - empties) / 4).saturating_sub(if self.bounds.sign().is_some() { 2 } else { 0 });
                (self.allowance >> halvings.min(6)).max(if self.allowance == FIRST_ALLOWANCE { 128 } else { 0 })
            }
            Approach::Level if empties > 100 && self.position.rules().n() <= 6 => self.allowance / 8,
            _ => self.allowance,
        }
    }

    /// Makes one test. `false` if the present approach has none left.
    fn step(&mut self, solver: &mut Solver, meter: &mut Meter) -> Result<bool, Stopped> {
        let Bounds { low, high } = self.bounds;
        let target = match self.approach {
            Approach::Forcing => return self.force(solver, meter),
            Approach::Soonest if high > -low => high,
            Approach::Soonest => low + 1,
            Approach::Level => 0.clamp(low + 1, high),
        };
        let found = solver.test(&self.position, target, meter)?;
        self.learn(found);
        Ok(true)
    }

    fn force(&mut self, solver: &mut Solver, meter: &mut Meter) -> Result<bool, Stopped> {
        let mover = self.position.to_move();
        let seen_by = |player: Player, bounds: Bounds| if player == mover { bounds } else { -bounds };
        let moves = |player: Player| {
            let soonest = moves_to_win(&self.position, player, seen_by(player, self.bounds).high);
            self.forcing_moves[player.index()].max(soonest)
        };
        let would_teach = |&player: &Player| {
            let score = win_score(&self.position, player, moves(player));
            moves(player) <= MAX_FORCING_MOVES && score > seen_by(player, self.bounds).low.max(0)
        };
        let Some(attacker) = [mover, !mover].into_iter().filter(would_teach).min_by_key(|&player| moves(player)) else {
            return Ok(false);
        };
        let moves = moves(attacker);
        if solver.forces_win(&self.position, attacker, moves, meter)? {
            let won = Bounds { low: win_score(&self.position, attacker, moves), high: i32::MAX };
            self.learn(seen_by(attacker, won));
        }
        self.forcing_moves[attacker.index()] = moves + 1;
        Ok(true)
    }
}
