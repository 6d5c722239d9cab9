//! Games going out as files, and a look at one before it comes in.

use serde::Serialize;

use super::view::RulesView;
use crate::{
    notation::{Fallback, Format, Import, Link, Record, Stated},
    rules::{Outcome, Rules},
};

/// The game in one format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Export {
    /// The format's name.
    pub name: &'static str,
    /// The ending of a file name.
    pub extension: &'static str,
    /// The content.
    pub text: String,
}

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
    let (result, tried) = Import::attempt(bytes, rules.map_or(Fallback::Guess, Fallback::Given));
    Inspection {
        link: result
            .as_ref()
            .ok()
            .map(|import| import.link.clone().unwrap_or_else(|| Link::to(import.record.clone())).to_string()),
        was_link: result.as_ref().is_ok_and(|import| import.link.is_some()),
        message: result.as_ref().map_or_else(ToString::to_string, summary),
        assumed: tried
            .filter(|tried| tried.1 != Stated::Rules)
            .map(|tried| tried.0)
            .or(rules.filter(|_| tried.is_none() && result.is_err()))
            .map(RulesView::from),
        size_stated: tried.is_some_and(|tried| tried.1 == Stated::Size),
    }
}

fn summary(import: &Import) -> String {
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
    text
}

/// The game in each file format that can hold it.
pub fn exports(record: &Record) -> Vec<Export> {
    let export = |format: Format| {
        Some(Export { name: format.name(), extension: format.extension(), text: format.write(record)? })
    };
    Format::ALL.into_iter().filter(|&format| format != Format::Link).filter_map(export).collect()
}
