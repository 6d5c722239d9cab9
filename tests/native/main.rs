//! Everything that runs without a browser, in one executable so that it links once.
#![cfg(all(not(target_arch = "wasm32"), feature = "cli"))]

mod cli;
mod coach;
mod engine;
mod fuzz;
mod gomocup;
mod measure;
mod notation;
mod oracle;
mod play;
mod puzzles;
mod rules;
mod saves;
mod session;
mod solver;
mod stress;
mod support;
mod words;
