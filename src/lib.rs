pub mod engine;
pub mod play;
pub mod rules;
pub mod search;
pub mod solver;
