//! The history of a round, the series and the clocks. Time is always an argument, in milliseconds.

mod request;
mod round;
mod seat;
mod series;
mod strength;
mod time_control;

pub use request::Request;
pub use round::{Ending, Round};
pub use seat::Seat;
pub use series::{Series, Standing};
pub use strength::Strength;
pub use time_control::{TimeControl, TimeControlError};

/// The longest that the computer thinks about a move, unless told otherwise.
pub const THINKING_MILLIS: u32 = 1900;
