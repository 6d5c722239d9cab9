//! The interface of the first release, over a [`Table`](super::Table): English in place of messages, and the last
//! 30 games in place of a history.

mod recent;
mod wording;

mod session;

mod command;
mod requests;
mod view;

mod exchange;

pub use command::{Command, Refusal};
pub use exchange::{Inspection, inspect};
pub use requests::{Course, PuzzleSource, Question};
pub use session::Session;
pub use view::{Choices, View};
