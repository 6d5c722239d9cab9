//! Reading and writing the file formats. Games cross between this and `Game` as the fragments of links.

use js_sys::{Error, JsString, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{
    arguments::{optional_rules, parsed, wrong},
    to_js,
};
use crate::{
    notation::{Link, MAX_INPUT_BYTES},
    session,
};

/// Reads a game in any supported format. What `input` leaves out comes from `rules`, or is guessed.
/// Give the result's `link` to `Game.playOnFrom`.
#[wasm_bindgen(unchecked_return_type = "Inspection")]
pub fn inspect(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Error> {
    // Of input past the limit, only enough is copied for it to be refused.
    let most = MAX_INPUT_BYTES as u32 + 1;
    let text = || input.dyn_ref::<JsString>()?.slice(0, most).as_string().map(String::into_bytes);
    let bytes = input.dyn_ref::<Uint8Array>().map(|bytes| bytes.subarray(0, most).to_vec()).or_else(text);
    let bytes = bytes.ok_or_else(|| wrong("input", "a string or a Uint8Array", input))?;
    Ok(to_js(&session::inspect(&bytes, optional_rules(&rules)?)))
}

/// The game of `Game.link()`, in each format that can hold it.
#[wasm_bindgen(js_name = exportGame, unchecked_return_type = "Export[]")]
pub fn export_game(#[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&session::exports(&parsed::<Link>("link", link)?.record)))
}
