//! A look at a game before it comes in, in English.

use serde::Serialize;

use super::view::RulesView;
use crate::{
    notation::{Import, Link, has_variations},
    rules::{Outcome, Rules},
    session::exchange::{assumption, parse},
};

/// What an import would give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// The game as the fragment of a link; absent if the input cannot be imported.
    pub link: Option<String>,
    /// Whether the input was such a link already, and so says who is playing.
    pub was_link: bool,
    /// What was found, or what is wrong.
    pub message: String,
    /// The rules that were assumed, if the input leaves any out.
    pub assumed: Option<RulesView>,
    /// Whether the input states the width and height.
    pub size_stated: bool,
}

/// Reads `bytes` without changing anything. What they leave out comes from `rules`, or is guessed.
pub fn inspect(bytes: &[u8], rules: Option<Rules>) -> Inspection {
    let parsed = parse(bytes, rules, None);
    let (assumed, size_stated) = assumption(&parsed, rules);
    let result = parsed.result;
    let mut message = result.as_ref().map_or_else(ToString::to_string, |import| summary(import, bytes));
    parsed.notes.iter().for_each(|note| message += &format!(" (Note: {note}.)"));
    Inspection {
        link: result
            .as_ref()
            .ok()
            .map(|import| import.link.clone().unwrap_or_else(|| Link::to(import.record.clone())).to_string()),
        was_link: result.as_ref().is_ok_and(|import| import.link.is_some()),
        message,
        assumed: assumed.map(RulesView::from),
        size_stated,
    }
}

fn summary(import: &Import, bytes: &[u8]) -> String {
    let (record, position) = (&import.record, import.record.position());
    let gravity = if record.rules().gravity() { ", with gravity" } else { "" };
    let state = match position.outcome() {
        Outcome::Playing => format!("player {} to move", position.to_move().number()),
        Outcome::Draw => "a draw".into(),
        Outcome::Won(winner) => format!("won by player {}", winner.number()),
    };
    let pieces = super::wording::counted(position.piece_count(), "piece");
    let mut text = format!("{}: {}{gravity}; {pieces}, {state}.", import.format.name(), record.rules().describe());
    import.title.iter().take(3).for_each(|line| text += &format!(" \"{line}\" is taken for a title."));
    text += if has_variations(bytes) { " Its variations are left out." } else { "" };
    text
}
