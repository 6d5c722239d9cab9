//! `connectn review`

use std::io::{self, Write};

use anyhow::Result;
use connect_n::coach::{Coach, Mistake, finish};

use crate::{
    input::GameArgs,
    judge::{names, result},
    support::{coach, progress},
};

/// Nobody is waiting at a board, so hard positions get longer than in the page.
const PATIENCE: f64 = 4.0;

pub fn run(args: GameArgs) -> Result<()> {
    let (game, bar) = (args.read()?, progress("reviewing", 100));
    let millis = PATIENCE * Coach::review_millis(&game);
    let review = finish(
        coach().review(&game, ["Player 1", "Player 2"], millis, |review| bar.set_position(review.progress.into())),
    );
    bar.finish_and_clear();
    let mut output = io::stdout().lock();
    if args.json {
        writeln!(output, "{}", serde_json::json!({ "mistakes": review.mistakes, "deciding": review.deciding }))?;
        return Ok(());
    }
    writeln!(output, "{}", result(game.position()))?;
    match review.deciding {
        Some(number) => writeln!(output, "The deciding move was move {number}.")?,
        None if review.mistakes.is_empty() => writeln!(output, "No mistake was found.")?,
        None => {}
    }
    for Mistake { number, player, played, proven, lost, better, why, line, .. } in &review.mistakes {
        let basis = match (proven, lost) {
            (true, _) => "a proven mistake",
            (false, true) => "the loss is proven from here; the better move is an estimate",
            (false, false) => "an estimate",
        };
        writeln!(output, "\nMove {number}, player {player}, {played} ({basis})\n  {why}\n  Better: {better}")?;
        if line.len() > 1 {
            writeln!(output, "  Line: {}", names(line))?;
        }
    }
    Ok(())
}
