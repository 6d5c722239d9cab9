//! Reading and writing the file formats. Games cross between this and `Game` as the fragments of links.

use js_sys::Error;
use wasm_bindgen::prelude::*;

use super::{
    arguments::{self, optional_rules, parsed},
    to_js,
};
use crate::{notation::Link, session};

/// Reads a game in any supported format. What `input` leaves out comes from `rules`, or is guessed.
/// Give the result's `link` to `Game.playOnFrom`.
#[wasm_bindgen(unchecked_return_type = "Inspection")]
pub fn inspect(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Error> {
    Ok(to_js(&session::inspect(&arguments::input(input)?, optional_rules(&rules)?)))
}

/// The game of `Game.link()`, in each format that can hold it.
#[wasm_bindgen(js_name = exportGame, unchecked_return_type = "Export[]")]
pub fn export_game(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&session::exports(&parsed::<Link>("link", link)?.record)))
}
