//! A node's children side by side, a column in each vector lane: made, bounded and rated together.

use fearless_simd::Simd;

use super::{
    blocking::{blocks_every_line, may_block_every_line},
    follow_up::{follow_up, has_few_singles, may_follow_up},
    grid::{Grid, Node},
    promise::promises,
};
use crate::{
    rules::MAX_SIDE,
    solver::{
        bits::Bits,
        wide::{Lanes, Vector, Wide},
    },
};

const MAX_LANES: usize = 8;

/// As many children as one vector holds.
struct Brood<const W: usize, S: Simd> {
    columns: Lanes<W, S>,
    /// A bit for each lane whose column has a safe move. The other lanes hold nonsense.
    lanes: u32,
    nodes: Node<W, Vector<S>>,
}

pub struct Children<const W: usize, const FOUR: bool, S: Simd> {
    simd: S,
    grid: Grid<W, FOUR, Vector<S>>,
    broods: Vec<Brood<W, S>>,
    /// For each column, in the low 16 bits.
    promises: [u64; MAX_SIDE.next_multiple_of(MAX_LANES)],
}

impl<const W: usize, const FOUR: bool, S: Simd> Children<W, FOUR, S> {
    const LANES: usize = Lanes::<W, S>::LANES;

    /// `columns` are the cells of each, and `node` is any position.
    pub fn new(simd: S, grid: &Grid<W, FOUR>, columns: &[Wide<W>], node: &Node<W>) -> Self {
        let brood = |columns: &[Wide<W>]| Brood {
            columns: Lanes::from_fn(simd, |lane| columns.get(lane).copied().unwrap_or(Wide::NONE)),
            lanes: 0,
            nodes: node.splat(simd),
        };
        let broods = columns.chunks(Self::LANES).map(brood).collect();
        Children { simd, grid: grid.splat(simd), broods, promises: [0; _] }
    }

    /// Makes the children of `node`. `true` if one of them leaves the other side no safe move.
    #[inline(always)]
    pub fn make(&mut self, node: &Node<W>) -> bool {
        let parent = node.splat(self.simd);
        let mut wins = 0;
        for brood in &mut self.broods {
            let stones = parent.safe & brood.columns;
            brood.lanes = ((1 << Self::LANES) - 1) ^ stones.vacant();
            brood.nodes = self.grid.after(&parent, stones);
            wins |= brood.lanes & brood.nodes.safe.vacant();
        }
        wins != 0
    }

    /// What [`Children::make`] would return.
    #[inline(always)]
    pub fn any_wins(&self, node: &Node<W>) -> bool {
        let parent = node.splat(self.simd);
        let mut wins = 0;
        for brood in &self.broods {
            let stones = parent.safe & brood.columns;
            wins |= !stones.vacant() & self.grid.after(&parent, stones).safe.vacant();
        }
        wins != 0
    }

    /// [`secured`] for the first child that has such a score. Few get past the vectors to be tried on their own.
    #[inline(always)]
    pub fn secured(&self, grid: &Grid<W, FOUR>, node: &Node<W>, target: i32) -> Option<i32> {
        let few_singles = has_few_singles(grid, node);
        for brood in &self.broods {
            let mut hopeful = may_follow_up(&self.grid, &brood.nodes, brood.lanes, few_singles, target);
            if target <= 0 {
                hopeful |= may_block_every_line(&self.grid, &brood.nodes, brood.lanes);
            }
            for lane in u64::from(hopeful).indices() {
                let child = grid.after(node, node.safe & brood.columns.lane(lane));
                if let Some(score) = secured(self.simd, grid, &child, target) {
                    return Some(score);
                }
            }
        }
        None
    }

    /// Works out every [`Children::promise`].
    #[inline(always)]
    pub fn rate(&mut self, node: &Node<W>, target: i32) {
        let parent = node.splat(self.simd);
        for (brood, totals) in self.broods.iter().zip(self.promises.chunks_mut(Self::LANES)) {
            promises(self.simd, &self.grid, &parent, &brood.nodes, target).store(totals);
        }
    }

    #[inline(always)]
    pub fn promise(&self, column: usize) -> i32 {
        (self.promises[column] as i16).into()
    }
}

/// A score of at least `target` that a fixed strategy earns the side that has just moved.
#[inline(always)]
pub fn secured<const W: usize, const FOUR: bool>(
    simd: impl Simd,
    grid: &Grid<W, FOUR>,
    node: &Node<W>,
    target: i32,
) -> Option<i32> {
    simd.vectorize(
        #[inline(always)]
        || match follow_up(grid, node, target) {
            None if target <= 0 && blocks_every_line(grid, node) => Some(0),
            score => score,
        },
    )
}
