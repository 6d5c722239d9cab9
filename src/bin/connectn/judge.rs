//! `connectn judge`

use std::io::{self, Write};

use anyhow::Result;
use connect_n::rules::{Cell, Outcome, Position};

use crate::input::GameArgs;

#[derive(serde::Serialize)]
struct Judgement<'a> {
    status: &'static str,
    winner: Option<u8>,
    line: &'a [Cell],
}

pub fn run(args: GameArgs) -> Result<()> {
    let game = args.read()?;
    let (position, mut output) = (game.position(), io::stdout().lock());
    if args.json {
        let (status, winner) = match position.outcome() {
            Outcome::Playing => ("playing", None),
            Outcome::Draw => ("draw", None),
            Outcome::Won(winner) => ("won", Some(winner.number())),
        };
        writeln!(output, "{}", serde_json::to_string(&Judgement { status, winner, line: position.winning_cells() })?)?;
    } else {
        draw(position, &mut output)?;
        writeln!(output, "{}", result(position))?;
    }
    Ok(())
}

/// Player 1 is X and player 2 is O. Winning cells are in brackets.
fn draw(position: &Position, output: &mut impl Write) -> io::Result<()> {
    let rules = position.rules();
    for row in (0..rules.height() as u8).rev() {
        write!(output, "{:2} ", row + 1)?;
        for cell in (0..rules.width() as u8).map(|column| Cell::new(column, row)) {
            let piece = position.owner(cell).map_or('.', |player| ['X', 'O'][player.index()]);
            let (left, right) = if position.winning_cells().contains(&cell) { ('[', ']') } else { (' ', ' ') };
            write!(output, "{left}{piece}{right}")?;
        }
        writeln!(output)?;
    }
    let letters: Vec<String> = ('a'..).take(rules.width()).map(String::from).collect();
    writeln!(output, "    {}", letters.join("  "))
}

pub fn result(position: &Position) -> String {
    let state = match position.outcome() {
        Outcome::Playing => format!("Player {} to move", position.to_move().number()),
        Outcome::Draw => "Draw".into(),
        Outcome::Won(winner) => format!("Player {} wins: {}", winner.number(), names(position.winning_cells())),
    };
    format!("{state} ({})", position.rules())
}

pub fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
