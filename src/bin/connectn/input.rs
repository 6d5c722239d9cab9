//! The two ways that games come in: one in a file, or one a line on standard input.

use std::{
    fs::File,
    io::{self, BufRead, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use connect_n::{
    notation::{Fallback, Import, MAX_INPUT_BYTES, ReadError, Record, Stated, has_variations, read_moves},
    rules::{Rules, RulesError},
};

/// No line of any of our inputs comes near this.
const MAX_LINE_BYTES: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The rules, where the file does not state them [default: 15x15/5 for gomoku's formats, else 7x6/4+gravity]
    #[arg(long)]
    rules: Option<Rules>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// A game or position in any supported format; - is standard input
    file: PathBuf,
}

impl GameArgs {
    pub fn read(&self) -> Result<Record> {
        let (from_stdin, mut bytes) = (self.file.as_os_str() == "-", Vec::new());
        let name = if from_stdin { "standard input".into() } else { self.file.display().to_string() };
        let source: io::Result<Box<dyn Read>> =
            if from_stdin { Ok(Box::new(io::stdin())) } else { File::open(&self.file).map(|file| Box::new(file) as _) };
        source
            .and_then(|source| source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        let (result, tried) = Import::attempt(&bytes, self.rules.map_or(Fallback::Customary, Fallback::Given));
        let wrong_length = matches!(result, Err(ReadError::Rules(RulesError::Length(..))));
        let import = result.with_context(|| match tried {
            Some((rules, stated)) if stated != Stated::Rules && self.rules.is_none() => {
                format!("{name}, read as {rules} (--rules changes that)")
            }
            None if wrong_length && self.rules.is_none() => format!("{name} (--rules sets n)"),
            _ => name,
        })?;
        import.title.iter().for_each(|line| eprintln!("connectn: took \"{line}\" for a title"));
        if has_variations(&bytes) {
            eprintln!("connectn: read the main line, and left out the variations");
        }
        Ok(import.record)
    }
}

/// The next line, without its ending. Of a very long line, only the start is kept.
pub fn next_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if reader.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.last() != Some(&b'\n') && bytes.len() as u64 == MAX_LINE_BYTES {
        reader.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
}

/// An unfinished game from moves with no spaces.
pub fn unfinished(moves: &str, rules: Rules) -> Result<Record> {
    let game = read_moves(moves, rules)?;
    ensure!(!game.position().is_over(), "the game is over");
    Ok(game)
}

/// Prints `MOVES ANSWER` for each line of standard input. A bad line is reported, and fails the run at the end.
pub fn answer_lines(rules: Rules, mut answer: impl FnMut(&Record) -> String) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut number, mut failures) = (0, 0);
    while let Some(line) = next_line(&mut input)? {
        number += 1;
        let Some(moves) = line.split_whitespace().next() else { continue };
        match unfinished(moves, rules) {
            Ok(game) => {
                writeln!(output, "{moves} {}", answer(&game))?;
                output.flush()?;
            }
            Err(error) => {
                eprintln!("connectn: line {number}: {error}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of the lines could not be answered");
    Ok(())
}
