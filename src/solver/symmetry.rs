//! The reflections and turns of a board without gravity.

use super::{bits::Bits, shape::Shape};
use crate::rules::Cell;

/// Later positions almost never meet their own images.
const MAX_STONES: u32 = 6;

/// For each symmetry but the identity, where it sends each bit.
pub struct Symmetries(Vec<Vec<u16>>);

impl Symmetries {
    pub fn new(shape: Shape) -> Symmetries {
        let rules = shape.0;
        let count = if rules.width() == rules.height() { 8 } else { 4 };
        let map = |symmetry: u8| {
            let mut images = vec![0; shape.size()];
            for cell in rules.cells() {
                let column = if symmetry & 1 == 0 { cell.column } else { rules.width() as u8 - 1 - cell.column };
                let row = if symmetry & 2 == 0 { cell.row } else { rules.height() as u8 - 1 - cell.row };
                let image = if symmetry & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) };
                images[shape.index(cell)] = shape.index(image) as u16;
            }
            images
        };
        Symmetries((1..count).map(map).collect())
    }

    /// The same image for all symmetric positions, while there are few stones.
    pub fn canonical<B: Bits>(&self, stones: [B; 2]) -> [B; 2] {
        if (stones[0] | stones[1]).count() > MAX_STONES {
            return stones;
        }
        let image = |images: &Vec<u16>| {
            stones.map(|side| side.indices().fold(B::NONE, |bits, index| bits | B::bit(usize::from(images[index]))))
        };
        self.0.iter().map(image).fold(stones, Ord::min)
    }
}
