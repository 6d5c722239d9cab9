//! A game of self-play with what the search made of each position, and its line in a file.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, ensure};
use connect_n::{
    engine::expectation,
    rules::{Cell, Outcome, Position, Rules},
};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// Under gravity, parity decides a game long after any search can see it.
const GRAVITY_HINDSIGHT: f32 = 0.96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub score: i16,
    pub best: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub played: Cell,
    /// Absent in the opening, and where threats leave no choice.
    pub opinion: Option<Opinion>,
}

/// Written as its rules and a word a ply: `PLAYED`, `PLAYED:SCORE`, or `PLAYED:SCORE:BEST` after a whim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rules: Rules,
    pub plies: Vec<Ply>,
}

impl Game {
    /// For each ply with an opinion, the share of the points that its mover should expect.
    pub fn targets(&self) -> Vec<Option<f32>> {
        let mut end = Position::new(self.rules);
        self.plies.iter().for_each(|ply| end = end.after(ply.played));
        // What the side that has just moved can expect, if that is known.
        let mut later = match end.outcome() {
            Outcome::Won(_) => Some(1.0),
            Outcome::Draw => Some(0.5),
            Outcome::Playing => None,
        };
        let weight = if self.rules.gravity() { GRAVITY_HINDSIGHT } else { HINDSIGHT };
        let mut targets = vec![None; self.plies.len()];
        for (ply, target) in self.plies.iter().zip(&mut targets).rev() {
            *target = ply.opinion.map(|opinion| {
                let own = expectation(opinion.score.into()) as f32;
                // What followed a whim says nothing of the best move.
                let hindsight = later.filter(|_| opinion.best == ply.played).unwrap_or(own);
                own + weight * (hindsight - own)
            });
            later = target.or(later).map(|share| 1.0 - share);
        }
        targets
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        self.plies.iter().try_for_each(|&Ply { played, opinion }| match opinion {
            None => write!(f, " {played}"),
            Some(Opinion { score, best }) if best == played => write!(f, " {played}:{score}"),
            Some(Opinion { score, best }) => write!(f, " {played}:{score}:{best}"),
        })
    }
}

impl FromStr for Game {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Game> {
        let mut words = line.split_whitespace();
        let rules = words.next().unwrap_or_default().parse()?;
        let mut position = Position::new(rules);
        let mut plies = Vec::new();
        for word in words {
            let ply = read_ply(word, &position).with_context(|| format!("move {}", plies.len() + 1))?;
            position = position.after(ply.played);
            plies.push(ply);
        }
        Ok(Game { rules, plies })
    }
}

fn read_ply(word: &str, position: &Position) -> Result<Ply> {
    let mut parts = word.split(':');
    let played = parts.next().unwrap_or_default().parse()?;
    let score = parts.next().map(str::parse).transpose().context("the score is not a whole number")?;
    let best = parts.next().map_or(Ok(played), str::parse)?;
    ensure!(parts.next().is_none(), "it has too many parts");
    position.check(played)?;
    position.check(best)?;
    Ok(Ply { played, opinion: score.map(|score| Opinion { score, best }) })
}
