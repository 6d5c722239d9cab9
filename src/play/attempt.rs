/// A puzzle being solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// The number of moves that led to the puzzle.
    pub start: usize,
    pub moves: u32,
    /// Whether the result still has to go into the player's progress.
    pub counts: bool,
    /// The number of moves on the board after the first wrong one.
    pub strayed_at: Option<usize>,
}

impl Attempt {
    pub fn numbers(&self) -> [usize; 4] {
        [self.start, self.moves as usize, self.counts.into(), self.strayed_at.unwrap_or(0)]
    }
}
