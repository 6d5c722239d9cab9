mod strength;
pub use strength::Strength;
