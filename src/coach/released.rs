//! The coach that speaks English, as an adapter over the one that gives [`Answer`]s.

use serde::Serialize;

use super::{
    Answer, Coach, Critique, RatedMove, Reason, Survey, Tip, Worth, english::English, question::any_game, review::Slip,
};
use crate::{notation::Record, play::Request, rules::Cell, search::Verdict};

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

/// Advice for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// What to look for.
    pub idea: String,
    /// Whether the idea is a fact rather than the engine's opinion.
    pub idea_proven: bool,
    /// The cells that the idea is about.
    pub cells: Vec<Cell>,
    /// The move.
    pub cell: Cell,
    /// The move in words.
    pub advice: String,
    /// What the move is worth.
    pub rating: Rating,
}

/// One move and its worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mark {
    /// The move.
    pub cell: Cell,
    /// Its worth to the side that makes it.
    pub rating: Rating,
}

/// What is known so far about the moves of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Analysis {
    /// Every move, or on a large board the best few.
    pub marks: Vec<Mark>,
    /// The cells where either side could win at once.
    pub threats: Vec<Cell>,
}

/// A move that made things worse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// The move's number, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// Who made it: 1 or 2.
    pub player: u8,
    /// The move.
    pub played: Cell,
    /// Whether it is proved to turn a win into a draw or loss, or a draw into a loss.
    pub proven: bool,
    /// Whether the game is proved lost after it, even if it may have been lost before.
    pub lost: bool,
    /// A better move: proved to be if `proven`, otherwise the engine's choice.
    pub better: Cell,
    /// The reason in words.
    pub why: String,
    /// The reason.
    #[serde(skip)]
    pub reason: Reason,
    /// The cells that the reason is about.
    pub cells: Vec<Cell>,
    /// A proved line from the position before the move, starting with the move or with the better one.
    pub line: Vec<Cell>,
}

/// What is known so far about a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Review {
    /// Player 1's standing before each move and after the last, where it has been looked at.
    pub graph: Vec<Option<Rating>>,
    /// In move order.
    pub mistakes: Vec<Mistake>,
    /// The number of the mistake that decided the game.
    pub deciding: Option<usize>,
    /// From 0 to 100.
    pub progress: u8,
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

impl From<Verdict> for Rating {
    fn from(verdict: Verdict) -> Rating {
        rating(&verdict.into())
    }
}

impl Coach {
    /// A hint for an unfinished game.
    pub async fn hint(&mut self, game: &Record) -> Hint {
        hint(self.tip(game).await, game.rules().gravity())
    }

    /// Rates the moves of an unfinished game, and calls `report` after each finding.
    pub async fn analyse(&mut self, game: &Record, mut report: impl FnMut(Analysis)) {
        self.survey(game, |survey| report(analysis(survey))).await;
    }

    /// Reviews `game` in at most about `millis`, calling `report` as it goes. `names` are those of players 1 and 2.
    pub async fn review(
        &mut self,
        game: &Record,
        names: [&str; 2],
        millis: f64,
        mut report: impl FnMut(&Review),
    ) -> Review {
        review(&self.critique(game, millis, |critique| report(&review(critique, names))).await, names)
    }

    /// Does the work of `request`, and calls `report` with each result.
    pub async fn answer(&mut self, request: Request, mut report: impl FnMut(Report)) {
        match Reporter::of(&request) {
            Ok(reporter) => self.ask(request, |answer| report(reporter.report(answer))).await,
            Err(failure) => report(*failure),
        }
    }
}

/// Turns the answers to one request into reports, with what their English needs to know of it.
#[derive(Default)]
pub(crate) struct Reporter {
    gravity: bool,
    names: [String; 2],
}

impl Reporter {
    /// The error is the only report that the request gets.
    pub(crate) fn of(request: &Request) -> Result<Reporter, Box<Report>> {
        let (Request::Hint { game } | Request::Review { game, .. }) = request else { return Ok(Reporter::default()) };
        // An unreadable game is for the coach to report.
        let Ok(game) = any_game(game) else { return Ok(Reporter::default()) };
        let nameless = |_| Report::Failure { message: "A review needs two names.".into() };
        let names = match request {
            Request::Review { names, .. } => names.clone().try_into().map_err(nameless)?,
            _ => Default::default(),
        };
        Ok(Reporter { gravity: game.rules().gravity(), names })
    }

    pub(crate) fn report(&self, answer: Answer) -> Report {
        let names = self.names.each_ref().map(String::as_str);
        match answer {
            Answer::Move { cell } => Report::Move { cell },
            Answer::Defence { cell, on_track } => Report::Defence { cell, on_track },
            Answer::Hint { hint: tip } => Report::Hint { hint: hint(tip, self.gravity) },
            Answer::Analysis { analysis: survey } => Report::Analysis { analysis: analysis(survey) },
            Answer::Review { review: critique } => Report::Review { review: review(&critique, names) },
            Answer::Trial { .. } | Answer::Ruling { .. } | Answer::Counsel { .. } => {
                unreachable!("no request is answered by these")
            }
            Answer::Puzzle { link } => Report::Puzzle { link },
            Answer::Failure { message } => Report::Failure { message: English::default().say(&message) },
        }
    }
}

fn rating(worth: &Worth) -> Rating {
    let english = English::default();
    Rating {
        kind: worth.kind,
        text: english.say(&worth.text),
        short: english.say(&worth.short),
        percent: worth.percent,
    }
}

fn hint(tip: Tip, gravity: bool) -> Hint {
    let english = English { gravity, ..English::default() };
    Hint {
        idea: english.say(&tip.idea),
        idea_proven: tip.idea_proven,
        cells: tip.cells,
        cell: tip.cell,
        advice: english.say(&tip.advice),
        rating: rating(&tip.rating),
    }
}

fn analysis(survey: Survey) -> Analysis {
    let mark = |rated: &RatedMove| Mark { cell: rated.cell, rating: rating(&rated.rating) };
    Analysis { marks: survey.marks.iter().map(mark).collect(), threats: survey.threats.concat() }
}

fn mistake(slip: &Slip, gravity: bool, names: [&str; 2]) -> Mistake {
    Mistake {
        number: slip.number,
        player: slip.player,
        played: slip.played,
        proven: slip.proven,
        lost: slip.lost,
        better: slip.better,
        why: English { gravity, ..English::about(slip.player, names) }.reason(slip.reason, slip.moves),
        reason: slip.reason,
        cells: slip.cells.clone(),
        line: slip.line.clone(),
    }
}

pub(super) fn review(critique: &Critique, names: [&str; 2]) -> Review {
    Review {
        graph: critique.graph.iter().map(|worth| worth.as_ref().map(rating)).collect(),
        mistakes: critique.slips.iter().map(|slip| mistake(slip, critique.gravity, names)).collect(),
        deciding: critique.deciding(),
        progress: critique.progress,
    }
}
