mod strength;
pub use strength::Strength;
mod request;
pub use request::Request;
/// The longest that the computer thinks about a move, unless told otherwise.
pub const THINKING_MILLIS: u32 = 1900;
