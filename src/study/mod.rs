//! Looking is not playing. A [`Study`] is a copy of a game, with a tree of moves and a cursor of its own.

mod tree;

pub use tree::Study;
