pub mod coach;
pub mod engine;
pub mod notation;
pub mod play;
pub mod rules;
pub mod search;
pub mod solver;
