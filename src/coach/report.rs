//! The coach as a service: a [`Request`] in, [`Report`]s out.

use fastrand::Rng;
use serde::Serialize;

use super::{Analysis, Coach, Hint, Review, find_puzzle};
use crate::{
    notation::{Fallback, Link, Record, read},
    play::{Request, Strength},
    rules::{Cell, Rules},
    search::Verdict,
};

/// A [`Verdict`], ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating {
    /// All but `estimate` are proven.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'win' | 'draw' | 'loss' | 'estimate'"))]
    pub kind: &'static str,
    /// Such as "wins in 3".
    pub text: String,
    /// The same in a few characters, for a cell.
    pub short: String,
    /// The share of the points to expect.
    pub percent: u8,
}

impl From<Verdict> for Rating {
    fn from(verdict: Verdict) -> Rating {
        let count = |moves: u32, exact: bool| format!("{}{moves}", if exact { "" } else { "≤" });
        let (kind, short) = match verdict {
            Verdict::Wins { moves, exact } => ("win", format!("W{}", count(moves, exact))),
            Verdict::Draws => ("draw", "=".into()),
            Verdict::Loses { moves, exact } => ("loss", format!("L{}", count(moves, exact))),
            Verdict::Estimate(percent) => ("estimate", format!("{percent}%")),
        };
        Rating { kind, text: verdict.to_string(), short, percent: verdict.percent() }
    }
}

/// An answer, or for analyses and reviews the answer so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs)]
pub enum Report {
    Move {
        cell: Cell,
    },
    Defence {
        cell: Cell,
        on_track: bool,
    },
    Hint {
        hint: Hint,
    },
    Analysis {
        analysis: Analysis,
    },
    Review {
        review: Review,
    },
    /// The fragment of the puzzle's link.
    Puzzle {
        link: String,
    },
    /// Why there is no answer.
    Failure {
        message: String,
    },
}

fn any_game(text: &str) -> Result<Record, String> {
    Ok(read(text.as_bytes(), Fallback::Customary).map_err(|error| error.to_string())?.record)
}

fn unfinished_game(text: &str) -> Result<Record, String> {
    Some(any_game(text)?).filter(|game| !game.position().is_over()).ok_or_else(|| "The game is over.".into())
}

impl Coach {
    /// Does the work of `request`, and calls `report` with each result.
    pub async fn answer(&mut self, request: Request, mut report: impl FnMut(Report)) {
        if let Err(message) = self.try_answer(request, &mut report).await {
            report(Report::Failure { message });
        }
    }

    async fn try_answer(&mut self, request: Request, report: &mut impl FnMut(Report)) -> Result<(), String> {
        match request {
            Request::Move { game, strength, millis, seed } => {
                let strength =
                    Strength::named(&strength).ok_or_else(|| format!("There is no strength called \"{strength}\"."))?;
                let cell = self
                    .choose(&unfinished_game(&game)?, strength, millis.into(), &mut Rng::with_seed(seed.into()))
                    .await;
                report(Report::Move { cell });
            }
            Request::Hint { game } => report(Report::Hint { hint: self.hint(&unfinished_game(&game)?).await }),
            Request::Analysis { game } => {
                self.analyse(&unfinished_game(&game)?, |analysis| report(Report::Analysis { analysis })).await
            }
            Request::Review { game, names } => {
                let (game, [first, second]) = (any_game(&game)?, &names[..]) else {
                    return Err("A review needs two names.".into());
                };
                self.review(&game, [first, second], Coach::review_millis(&game), |review| {
                    report(Report::Review { review: review.clone() })
                })
                .await;
            }
            Request::Puzzle { rules, moves, seed } => {
                let rules = rules.parse::<Rules>().map_err(|error| error.to_string())?;
                let puzzle = find_puzzle(rules, moves.min(15), seed.into()).await;
                let puzzle = puzzle
                    .ok_or_else(|| format!("The search found no puzzle for {}. Try other rules.", rules.describe()))?;
                report(Report::Puzzle {
                    link: Link { puzzle: puzzle.moves as u8, ..Link::to(puzzle.game) }.to_string(),
                });
            }
            Request::Defence { game, moves } => {
                let defence = self
                    .defend(&unfinished_game(&game)?, moves.min(15))
                    .await
                    .ok_or("This position is too hard to check.")?;
                report(Report::Defence { cell: defence.cell, on_track: defence.on_track });
            }
        }
        Ok(())
    }
}
