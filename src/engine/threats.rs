//! Threat-space search: wins by an unbroken series of threats, and the moves that answer a threat.

use super::{
    board::{Board, NO_CELL},
    cells::Cells,
    pattern::Threat,
};
use crate::search::{Meter, Stopped};

/// The longest series of fours that is followed.
const MAX_FOURS: u32 = 14;

/// What the threats on the board leave the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactics {
    /// A win after this many plies.
    Wins(i32),
    /// Two winning cells to stop.
    Loses,
    /// One winning cell to stop.
    MustBlock(usize),
    Free,
}

impl Board {
    #[inline]
    pub fn tactics(&self) -> Tactics {
        let (mover, waiter) = (self.now.mover, 1 - self.now.mover);
        if self.count(mover, Threat::Five) > 0 && self.moves_making(mover, Threat::Five).next().is_some() {
            return Tactics::Wins(1);
        }
        if self.count(waiter, Threat::Five) > 0 {
            let mut cells = self.moves_making(waiter, Threat::Five);
            if let Some(cell) = cells.next() {
                return if cells.next().is_some() { Tactics::Loses } else { Tactics::MustBlock(cell) };
            }
        }
        // Under gravity the cells that a fork threatens may be out of reach.
        if self.rules.gravity() {
            return Tactics::Free;
        }
        if self.count(mover, Threat::Fork) > 0 {
            return Tactics::Wins(3);
        }
        let doubled = self.count(mover, Threat::FourThree) + self.count(mover, Threat::DoubleThree) > 0;
        if doubled && self.now.fours[waiter] == Cells::default() { Tactics::Wins(5) } else { Tactics::Free }
    }

    /// Whether the other side threatens a fork, which only a few moves can meet.
    #[inline(always)]
    pub fn is_pressed(&self) -> bool {
        self.count(1 - self.now.mover, Threat::Fork) > 0 && !self.rules.gravity()
    }

    /// The moves worth a search, when nothing has to be blocked at once.
    pub fn candidates(&self) -> Cells {
        let (now, waiter) = (&self.now, 1 - self.now.mover);
        if self.is_pressed()
            && let Some(fork) = self.moves_making(waiter, Threat::Fork).next()
        {
            return self.fork_defences(fork, waiter) | now.fours[now.mover];
        }
        let near = (now.near | now.fours[0] | now.fours[1]) & now.playable;
        if self.rules.gravity() || near == Cells::default() { now.playable } else { near }
    }

    /// The plies to a win by fours alone, if the side to move has one. Its tactics must be `Free`.
    pub fn win_by_fours(&mut self, meter: &mut Meter) -> Result<Option<i32>, Stopped> {
        self.follow_fours(NO_CELL, MAX_FOURS, meter)
    }

    fn follow_fours(&mut self, previous: usize, fours: u32, meter: &mut Meter) -> Result<Option<i32>, Stopped> {
        let (mover, gravity) = (self.now.mover, self.rules.gravity());
        for index in if gravity { self.now.playable } else { self.now.fours[mover] }.iter() {
            let threat = self.worth(index, mover).threat;
            let leads_on = if gravity {
                threat >= Threat::Four
                    || self.above(index).is_some_and(|above| self.worth(above, mover).threat == Threat::Five)
            } else {
                // A four that builds nothing else, or has nothing to do with the last, starts no new series.
                threat >= Threat::FourPlus && (previous == NO_CELL || self.aligned(previous, index))
            };
            if leads_on && let Some(plies) = self.try_four(index, if gravity { fours.min(3) } else { fours }, meter)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    fn try_four(&mut self, index: usize, fours: u32, meter: &mut Meter) -> Result<Option<i32>, Stopped> {
        meter.tick()?;
        self.play(index);
        let plies = match self.tactics() {
            Tactics::Loses => Ok(Some(3)),
            Tactics::MustBlock(block) => {
                self.play(block);
                let rest = match self.tactics() {
                    Tactics::Wins(plies) => Ok(Some(plies)),
                    Tactics::MustBlock(reply)
                        if fours > 1 && self.worth(reply, self.now.mover).threat >= Threat::Four =>
                    {
                        self.try_four(reply, fours - 1, meter)
                    }
                    Tactics::Free if fours > 1 => self.follow_fours(index, fours - 1, meter),
                    _ => Ok(None),
                };
                self.undo();
                rest.map(|plies| plies.map(|plies| plies + 2))
            }
            Tactics::Wins(_) | Tactics::Free => Ok(None),
        };
        self.undo();
        plies
    }
}
