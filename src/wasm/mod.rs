//! The only Rust that knows the browser: `Game` for the page and `Analyst` for its worker.

// A module built with one feature leaves some of the shared helpers unused.
#![cfg_attr(not(all(feature = "game", feature = "files")), allow(dead_code))]

#[cfg(feature = "analyst")]
mod analyst;
mod arguments;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod judge;
#[cfg(feature = "game")]
mod stopwatch;

#[cfg(feature = "analyst")]
pub use analyst::Analyst;
#[cfg(feature = "files")]
pub use files::{export_game, inspect};
#[cfg(feature = "game")]
pub use {game::Game, judge::judge};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CELL: &str = "/** A column letter and a row number; `a1` is bottom left. */\nexport type Cell = string;";

/// Milliseconds that never run backward, in a page, a worker or Node.
fn monotonic_millis() -> f64 {
    let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    performance.unchecked_into::<web_sys::Performance>().now()
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

fn failure(cause: impl std::fmt::Display) -> js_sys::Error {
    js_sys::Error::new(&cause.to_string())
}
