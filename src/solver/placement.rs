//! The search for boards without gravity: can the attacker win within so many moves?

use super::{
    Context, Prover,
    bits::{Bits, MAX_WORDS},
    candidates::Candidates,
    entry::{Entry, Packing},
    potential::{Pairing, WHOLE, potential},
    shape::Shape,
    symmetry::Symmetries,
    table::{Layout, Table},
    wide::Wide,
    windows::{ATTACKER, DEFENDER, Windows},
    zone::Zone,
};
use crate::{
    rules::{Cell, Player, Position, Rules},
    search::{Bounds, Meter, Stopped, moves_to_win, win_score},
};

/// Entries bound the number of moves that the attacker needs; this is "perhaps never".
const NEVER: i32 = 255;

/// `Some` if the attacker wins, with the zone of the proof.
type Proof<B> = Result<Option<Zone<B>>, Stopped>;

pub struct PlacementProver<B> {
    shape: Shape,
    windows: Windows<B>,
    symmetries: Symmetries,
    pairing: Box<Pairing>,
    candidates: Candidates<B>,
}

struct Search<'a, B> {
    prover: &'a mut PlacementProver<B>,
    table: &'a Table,
    meter: &'a mut Meter,
    /// The attacker only makes threats. Wins are still proofs, but failures prove nothing.
    forcing: bool,
}

/// The prover with the fewest words that hold the board.
pub fn prover_for(rules: Rules) -> Box<dyn Prover> {
    match Shape(rules).size().div_ceil(64) {
        1 => Box::new(PlacementProver::<u64>::new(rules)),
        2 => Box::new(PlacementProver::<u128>::new(rules)),
        3 | 4 => Box::new(PlacementProver::<Wide<4>>::new(rules)),
        _ => Box::new(PlacementProver::<Wide<MAX_WORDS>>::new(rules)),
    }
}

impl<B: Bits> PlacementProver<B> {
    fn new(rules: Rules) -> Self {
        let shape = Shape(rules);
        PlacementProver {
            windows: Windows::new(shape),
            symmetries: Symmetries::new(shape),
            pairing: Pairing::new(),
            candidates: Candidates::new(shape),
            shape,
        }
    }

    fn load(&mut self, position: &Position, attacker: Player) {
        self.windows.load([attacker, !attacker].map(|player| self.shape.stones(position, player)));
    }

    fn wins(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        forcing: bool,
        context: Context,
    ) -> Result<bool, Stopped> {
        self.load(position, attacker);
        let mut search = Search { prover: self, table: context.table, meter: context.meter, forcing };
        let proof = if attacker == position.to_move() {
            search.attack(moves as usize, 0)
        } else {
            search.defend(moves as usize, 0)
        };
        Ok(proof?.is_some())
    }

    /// Both sides' stones, with the turn and the mode in a guard bit of each; and whether they lie as on the board.
    fn key(&self, mover: usize, forcing: bool) -> ([B; 2], bool) {
        let stones = self.symmetries.canonical(self.windows.stones);
        let flag = |on: bool| if on { B::bit(self.shape.0.height()) } else { B::NONE };
        ([stones[0] | flag(mover == DEFENDER), stones[1] | flag(forcing)], stones == self.windows.stones)
    }
}

impl<B: Bits> Prover for PlacementProver<B> {
    fn layout(&self) -> Layout {
        Layout {
            key_words: 2 * B::WORDS,
            last_bits: self.shape.size().saturating_sub(64 * (B::WORDS - 1)) as u32,
            packing: Packing::new(NEVER, self.shape.size()),
        }
    }

    fn test(&mut self, position: &Position, target: i32, context: Context) -> Result<Bounds, Stopped> {
        let mover = position.to_move();
        let (attacker, score) = if target > 0 { (mover, target) } else { (!mover, 1 - target) };
        let wins = self.wins(position, attacker, moves_to_win(position, attacker, score), false, context)?;
        Ok(if wins == (attacker == mover) {
            Bounds { low: target, high: NEVER }
        } else {
            Bounds { low: -NEVER, high: target - 1 }
        })
    }

    fn force(&mut self, position: &Position, attacker: Player, moves: u32, context: Context) -> Result<bool, Stopped> {
        Ok(win_score(position, attacker, moves) > 0 && self.wins(position, attacker, moves, true, context)?)
    }

    fn hint(&mut self, position: &Position, table: &Table) -> Option<Cell> {
        self.load(position, position.to_move());
        let hints = [false, true].into_iter().filter_map(|forcing| {
            let (key, upright) = self.key(ATTACKER, forcing);
            table.get(key).filter(|entry| upright && entry.hint.is_some())
        });
        hints.min_by_key(|entry| entry.high)?.hint.map(|index| self.shape.cell(index))
    }
}

/// In both searches `moves` is what the attacker has left, and `levels` is how much of the zone the caller needs.
impl<B: Bits> Search<'_, B> {
    fn attack(&mut self, moves: usize, levels: usize) -> Proof<B> {
        self.meter.tick()?;
        let windows = &self.prover.windows;
        let wins = windows.cells_within(ATTACKER, 1);
        if moves >= 1 && wins.any() {
            return Ok(Some(Zone::of(B::bit(wins.lowest()))));
        }
        let blocks = windows.cells_within(DEFENDER, 1);
        if moves <= 1 || blocks.several() {
            return Ok(None);
        }
        if blocks.any() {
            return self.play(ATTACKER, blocks.lowest(), moves, levels);
        }
        if let Some((_, cells)) = windows.fork(ATTACKER) {
            return Ok(Some(Zone::of(cells).union(Zone::counterplay(windows, DEFENDER, levels))));
        }
        if moves == 2 || potential(windows, ATTACKER, moves) < WHOLE / 2 {
            return Ok(None);
        }
        self.remembered(ATTACKER, moves, levels, |search, hint| {
            let PlacementProver { windows, pairing, candidates, .. } = &mut *search.prover;
            // With three moves left, only a threat can be quick enough.
            let cells = if search.forcing || moves == 3 {
                windows.cells_within(ATTACKER, 3)
            } else {
                let unrefuted = pairing.unrefuted(windows, ATTACKER, moves);
                if unrefuted.any() { unrefuted & candidates.undominated(windows, moves) } else { unrefuted }
            };
            for index in candidates.ranked(windows, cells, ATTACKER, if search.forcing { 4 } else { moves }, *hint) {
                *hint = Some(index);
                if let Some(zone) = search.play(ATTACKER, index, moves, levels)? {
                    return Ok(Some(zone));
                }
            }
            *hint = None;
            Ok(None)
        })
    }

    fn defend(&mut self, moves: usize, levels: usize) -> Proof<B> {
        self.meter.tick()?;
        let windows = &self.prover.windows;
        if moves == 0 || windows.count(DEFENDER, 1) > 0 {
            return Ok(None);
        }
        let threats = windows.cells_within(ATTACKER, 1);
        let proof = if threats.several() {
            Some(Zone::of(threats))
        } else if threats.any() {
            self.play(DEFENDER, threats.lowest(), moves, levels)?
        } else if moves == 1 || potential(windows, ATTACKER, moves) < WHOLE {
            None
        } else {
            let forked = windows.fork(ATTACKER).is_some();
            if !forked && (self.forcing || moves == 2) {
                return Ok(None);
            }
            self.remembered(DEFENDER, moves, levels, |search, hint| search.try_defences(moves, levels, forked, hint))?
        };
        Ok(proof.map(|zone| zone.union(Zone::counterplay(&self.prover.windows, DEFENDER, levels))))
    }

    fn try_defences(&mut self, moves: usize, levels: usize, forked: bool, hint: &mut Option<usize>) -> Proof<B> {
        let mut cells = self.prover.windows.empty;
        let mut zone = Zone::of(B::NONE);
        let horizon = if self.forcing { 4 } else { moves };
        // The likeliest defence usually holds, and is cheaper to confirm than a pass.
        if !forked && let Some(index) = self.prover.candidates.best(&self.prover.windows, DEFENDER, horizon, *hint) {
            *hint = Some(index);
            let Some(refutation) = self.play(DEFENDER, index, moves, levels)? else { return Ok(None) };
            zone = refutation;
            cells = cells ^ B::bit(index);
        }
        let passed = self.attack(moves, levels + 1)?.unwrap_or_else(Zone::everywhere);
        zone = zone.union(passed.after_pass());
        for index in
            self.prover.candidates.ranked(&self.prover.windows, cells & passed.first(), DEFENDER, horizon, *hint)
        {
            *hint = Some(index);
            let Some(refutation) = self.play(DEFENDER, index, moves, levels)? else { return Ok(None) };
            zone = zone.union(refutation);
        }
        Ok(Some(zone))
    }

    fn play(&mut self, side: usize, index: usize, moves: usize, levels: usize) -> Proof<B> {
        self.prover.windows.place(side, index);
        let proof = if side == ATTACKER { self.defend(moves - 1, levels) } else { self.attack(moves, levels) };
        self.prover.windows.remove(side, index);
        Ok(proof?.map(|zone| zone.union(Zone::of(B::bit(index)))))
    }

    /// Runs `search` unless the table has the answer. `search` gets the stored move and leaves the one to store.
    fn remembered(
        &mut self,
        mover: usize,
        moves: usize,
        levels: usize,
        search: impl FnOnce(&mut Self, &mut Option<usize>) -> Proof<B>,
    ) -> Proof<B> {
        let (key, upright) = self.prover.key(mover, self.forcing);
        let (allowed, mut hint) = (moves as i32, None);
        if let Some(entry) = self.table.get(key) {
            if entry.low > allowed {
                return Ok(None);
            }
            // Zones are not stored, so a win is proved again when its zone is needed.
            if entry.high <= allowed && levels == 0 {
                return Ok(Some(Zone::everywhere()));
            }
            if upright {
                hint = entry.hint;
            }
        }
        let nodes_before = self.meter.nodes();
        let proof = search(self, &mut hint);
        let (low, high) = match proof {
            Ok(Some(_)) => (0, allowed),
            Ok(None) => (allowed + 1, NEVER),
            Err(Stopped) => (0, NEVER),
        };
        self.table.put(key, Entry { low, high, hint: hint.filter(|_| upright) }, self.meter.nodes() - nodes_before);
        proof
    }
}
