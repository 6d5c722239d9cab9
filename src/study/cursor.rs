use crate::{
    notation::Record,
    rules::{Cell, MoveError},
};

/// The node of the position before the first move.
const ROOT: usize = 0;

#[derive(Clone, Debug)]
struct Node {
    parent: usize,
    /// The moves tried here, and where each leads. The first is the one that `forward` follows.
    children: Vec<(Cell, usize)>,
}

/// A game's moves, and any others that have been tried along the way.
///
/// ```
/// use connect_n::{notation::read_moves, study::Study};
/// let game = read_moves("b2 a1 c3", "3x3/3".parse()?)?;
/// let mut study = Study::new(game.clone());
/// study.go_to(1);
/// study.play("a2".parse()?)?;
/// assert_eq!((study.shown().moves().len(), study.shared_moves()), (2, 1));
/// assert_eq!(study.game(), &game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    game: Record,
    /// The game's own positions come first, so the node after its k-th move is the k-th.
    nodes: Vec<Node>,
    cursor: usize,
    shown: Record,
}

impl Study {
    /// A study of `game`, at its last position.
    pub fn new(game: Record) -> Study {
        let root = Node { parent: ROOT, children: Vec::new() };
        let mut study = Study { nodes: vec![root], cursor: ROOT, shown: game.clone(), game };
        for ply in 0..study.game.moves().len() {
            study.descend(study.game.moves()[ply]);
        }
        study
    }

    /// The game as it was played.
    pub fn game(&self) -> &Record {
        &self.game
    }

    /// The moves up to the cursor.
    pub fn shown(&self) -> &Record {
        &self.shown
    }

    /// How many of the moves up to the cursor are the game's.
    pub fn shared_moves(&self) -> usize {
        self.shown.moves().iter().zip(self.game.moves()).take_while(|(tried, played)| tried == played).count()
    }

    /// The move that [`Study::forward`] would make.
    pub fn next_move(&self) -> Option<Cell> {
        self.nodes[self.cursor].children.first().map(|&(cell, _)| cell)
    }

    /// Follows a move for either side, adding a branch if it is new.
    ///
    /// # Errors
    /// If the move is not legal at the cursor, which then stays where it is.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.shown.push(cell)?;
        self.descend(cell);
        Ok(())
    }

    /// Steps one move on, if the line goes on.
    pub fn forward(&mut self) -> bool {
        self.next_move().is_some_and(|cell| self.play(cell).is_ok())
    }

    /// Steps one move back, if there is one.
    pub fn back(&mut self) -> bool {
        let Some(ply) = self.shown.moves().len().checked_sub(1) else { return false };
        self.cursor = self.nodes[self.cursor].parent;
        self.shown = self.shown.first(ply);
        true
    }

    /// Goes to the game's own position after `ply` moves, or to its last.
    pub fn go_to(&mut self, ply: usize) {
        self.shown = self.game.first(ply);
        self.cursor = self.shown.moves().len();
    }

    fn descend(&mut self, cell: Cell) {
        let known = self.nodes[self.cursor].children.iter().find(|child| child.0 == cell);
        self.cursor = known.map(|child| child.1).unwrap_or_else(|| self.branch(cell));
    }

    fn branch(&mut self, cell: Cell) -> usize {
        let node = self.nodes.len();
        self.nodes.push(Node { parent: self.cursor, children: Vec::new() });
        self.nodes[self.cursor].children.push((cell, node));
        node
    }
}
