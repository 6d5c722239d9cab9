//! `connectn gomocup`

use std::io::{self, Write};

use anyhow::Result;
use connect_n::coach::Brain;

use crate::{
    input::next_line,
    support::{fresh_seed, now},
};

pub fn run() -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut brain = Brain::new(now, fresh_seed());
    while !brain.has_ended()
        && let Some(line) = next_line(&mut input)?
    {
        if let Some(reply) = brain.hear(&line) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}
