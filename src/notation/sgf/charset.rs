//! The character set that an SGF file declares in `CA`.

use crate::notation::{
    MAX_INPUT_BYTES, Problem, QuotedLine,
    text::{excerpt, verbatim},
};

/// `text::verbatim` reads these by itself, and every UTF.
const BUILT_IN: [&str; 5] = ["iso-8859-1", "iso8859-1", "latin1", "ascii", "us-ascii"];
const MAX_LABEL_BYTES: usize = 40;
const ESCAPE: u8 = 0x1b;

/// The declared label and its place, if the bytes have yet to be decoded by it. Pasted text is UTF-8 whatever it says.
pub fn declared(bytes: &[u8]) -> Option<(&str, usize)> {
    let is_decoded = str::from_utf8(bytes).is_ok() && !(bytes.is_ascii() && bytes.contains(&ESCAPE));
    if is_decoded || bytes.len() > MAX_INPUT_BYTES || bytes.contains(&0) {
        return None;
    }
    let game = bytes.iter().position(|&byte| byte == b'(')?;
    bytes[game..].iter().find(|&&byte| byte == b';')?;
    let is_property = |window: &[u8]| !window[0].is_ascii_alphabetic() && window[1..].eq_ignore_ascii_case(b"CA[");
    let start = game + bytes[game..].windows(4).position(is_property)? + 4;
    let length = bytes[start..].iter().take(MAX_LABEL_BYTES).position(|&byte| byte == b']')?;
    let label = str::from_utf8(&bytes[start..start + length]).ok()?.trim();
    let is_built_in = BUILT_IN.iter().any(|known| label.eq_ignore_ascii_case(known))
        || label.get(..3).is_some_and(|family| family.eq_ignore_ascii_case("utf"));
    (!label.is_empty() && !is_built_in).then_some((label, start))
}

/// The text as it was written, decoded as it declares. In Shift-JIS and its like, half of a character can be a
/// backslash or a bracket, so nothing can be read before this.
pub fn decoded(bytes: &[u8]) -> Result<String, Problem> {
    let Some((label, place)) = declared(bytes) else { return verbatim(bytes) };
    decode(bytes, label).ok_or_else(|| {
        let number = 1 + bytes[..place].iter().filter(|&&byte| byte == b'\n').count();
        Problem::ReadSgfCharset(QuotedLine { number, text: excerpt(&format!("CA[{label}]")) })
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn decode(bytes: &[u8], label: &str) -> Option<String> {
    Some(encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?.decode(bytes).0.into_owned())
}

/// The browser has the tables, so `wasm` decodes with those first. What is left is a label that it does not know.
#[cfg(target_arch = "wasm32")]
fn decode(_: &[u8], _: &str) -> Option<String> {
    None
}
