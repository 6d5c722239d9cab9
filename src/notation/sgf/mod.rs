//! Smart Game Format.

pub mod charset;
mod game;
mod scan;
mod variations;
mod write;

pub use game::read;
pub use scan::find;
pub use variations::{Annotated, has_variations};
pub use write::write_game;
