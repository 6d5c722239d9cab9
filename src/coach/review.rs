//! Finds where a game was lost. It works backward from the end, where proofs are quick and the news is.

use serde::Serialize;

use super::{
    Coach, Reason, Remark, Worth,
    champion::{estimate, within_reach},
    proof::all_moves,
};
use crate::{
    engine::Thought,
    notation::Record,
    rules::{Cell, Outcome, Player},
    search::{Bounds, Deadline, Verdict},
    solver::{Goal, Inquiry},
};

/// The fall in estimated chances, in percent, that makes a move worth a remark.
const SLIP_PERCENT: i32 = 30;
/// A proof is of little use without its line, so the line gets this long even when time is short.
const LINE_MILLIS: f64 = 200.0;

/// A move that made things worse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Finding {
    /// The move's number, from 1.
    #[serde(rename = "move")]
    pub(crate) number: usize,
    /// Who made it: 1 or 2.
    pub(crate) player: u8,
    /// The move.
    pub(crate) played: Cell,
    /// Whether it is proved to turn a win into a draw or loss, or a draw into a loss.
    pub(crate) proven: bool,
    /// Whether the game is proved lost after it, even if it may have been lost before.
    pub(crate) lost: bool,
    /// A better move: proved to be if `proven`, otherwise the engine's choice.
    pub(crate) better: Cell,
    /// The reason, for a catalogue.
    pub(crate) why: Remark,
    /// The reason.
    #[serde(skip)]
    pub(crate) reason: Reason,
    /// The cells that the reason is about.
    pub(crate) cells: Vec<Cell>,
    /// A proved line from the position before the move, starting with the move or with the better one.
    pub(crate) line: Vec<Cell>,
}

/// What is known so far about a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Critique {
    /// Player 1's standing before each move and after the last, where it has been looked at.
    pub(crate) graph: Vec<Option<Worth>>,
    /// In move order.
    pub(crate) mistakes: Vec<Finding>,
    /// The number of the mistake that decided the game.
    pub(crate) deciding: Option<usize>,
    /// From 0 to 100.
    pub(crate) progress: u8,
}

/// The work on one position of the game.
struct Stage {
    game: Record,
    inquiry: Inquiry,
    guess: Option<Verdict>,
    /// The verdict on the move made here, and whether its explanation is whole.
    mistake: Option<(Finding, bool)>,
}

impl Stage {
    /// The move that was played gives a floor for this position, and all of its worth if it was a forced block.
    fn learn_from(&mut self, next: &Stage) {
        let (position, after) = (self.game.position(), -next.inquiry.bounds());
        let threats = position.threats(!position.to_move());
        let blocked = next.game.moves().last().is_some_and(|played| threats.contains(played));
        let forced = blocked && position.threats(position.to_move()).is_empty();
        self.inquiry.learn(Bounds { low: after.low, high: if forced { after.high } else { i32::MAX } });
    }

    fn verdict(&self) -> Option<Verdict> {
        Verdict::proven(self.game.position(), self.inquiry.bounds()).or(self.guess)
    }

    fn percent(&self) -> i32 {
        self.verdict().map_or(50, |verdict| verdict.percent().into())
    }
}

impl Coach {
    /// The time that a review of `game` gets in the page.
    pub fn review_millis(game: &Record) -> f64 {
        if within_reach(game.start()) { 4200.0 } else { 12_000.0 }
    }

    /// Reviews `game` in at most about `millis`, calling `report` as it goes.
    pub(super) async fn critique(&mut self, game: &Record, millis: f64, mut report: impl FnMut(&Critique)) -> Critique {
        let (deadline, count) = (self.deadline(millis), game.moves().len() + 1);
        let stage = |game: Record| Stage {
            inquiry: Inquiry::new(game.position().clone(), Goal::Outcome),
            game,
            guess: None,
            mistake: None,
        };
        let mut stages: Vec<Stage> = (0..count).map(|plies| stage(game.first(plies))).collect();
        for pass in 0..3 {
            for ply in (0..count).rev() {
                let (stage, later) = stages[ply..].split_first_mut().expect("ply is in range");
                let (next, left) = (later.first(), (ply + 1) as f64);
                if let Some(next) = next {
                    stage.learn_from(next);
                }
                let promising = next.is_some_and(|next| next.inquiry.bounds().sign().is_some())
                    || (stage.percent() - 50).abs() > 40;
                let solving = match pass {
                    0 => deadline.share(0.15 / left).within(30.0),
                    _ if within_reach(stage.game.position()) => deadline.share(0.4),
                    1 if promising => deadline.share(0.15).within(millis / 16.0),
                    _ => deadline.within(0.0),
                };
                self.narrow(&mut stage.inquiry, solving).await;
                if stage.verdict().is_none() {
                    stage.guess = Some(estimate(&self.glimpse(&stage.game, 60_000, deadline.share(0.25 / left)).await));
                }
                if let Some(next) = next {
                    let explaining = if pass == 0 { deadline.share(0.05).within(250.0) } else { deadline.share(0.3) };
                    self.judge(stage, next, explaining).await;
                }
                let done = [0.0, 0.5, 0.9][pass] + [0.5, 0.4, 0.1][pass] * (count - ply) as f64 / count as f64;
                report(&summarise(&stages, game, (99.0 * done) as u8));
            }
        }
        let review = summarise(&stages, game, 100);
        report(&review);
        review
    }

    /// Brings the verdict on the move from `stage` to `next` up to date.
    async fn judge(&mut self, stage: &mut Stage, next: &Stage, deadline: Deadline) {
        let (before, after) = (stage.inquiry.bounds(), -next.inquiry.bounds());
        let (position, played) = (stage.game.position(), next.game.moves()[stage.game.moves().len()]);
        let (proven, lost, had_win) = (before.low.signum() > after.high.signum(), after.high < 0, before.low > 0);
        let slipped = stage.percent() - (100 - next.percent()) >= SLIP_PERCENT || (lost && before.high >= 0);
        let cleared = after.low.signum() >= before.high.signum();
        if cleared || !(proven || slipped) {
            stage.mistake = None;
            return;
        }
        if stage.mistake.as_ref().is_some_and(|(old, whole)| *whole && (old.proven, old.lost) == (proven, lost)) {
            return;
        }

        let mut thought = Thought::new(&mut self.engine, position, stage.game.moves());
        if !thought.restrict(|cell| cell != played) && !proven {
            stage.mistake = None;
            return;
        }
        self.ponder(&mut thought, if proven { 3000 } else { 150_000 }, deadline.share(0.3), |thought| {
            !thought.is_settled()
        })
        .await;
        let mut moves = all_moves(position, thought.moves());
        moves.retain(|&cell| cell != played);
        let secured = if proven || had_win {
            self.securing_move(position, moves, before.low.min(1), deadline).await
        } else {
            None
        };
        let better = position.threats(position.to_move()).first().copied().or(secured);
        // Without a move to show for it, the proof is not claimed.
        let (proven, had_win, mut whole) =
            (proven && better.is_some(), had_win && better.is_some(), better.is_some() || !proven);
        let better = better.unwrap_or(thought.best());

        let simple = Reason::simple(position, played, better, lost, had_win);
        let shows_loss = lost && !matches!(simple, Some(Reason::MissedWin(_) | Reason::MissedFork { .. }));
        let (mut line, mut reason, mut moves) = (Vec::new(), Reason::Estimate, 0);
        if shows_loss || had_win {
            let mut start = stage.game.clone();
            start.push(if shows_loss { played } else { better }).expect("both moves are legal");
            let mut inquiry = Inquiry::new(start.position().clone(), Goal::Score);
            inquiry.learn(if shows_loss { -after } else { Bounds { low: -i32::MAX, high: -1 } });
            self.narrow(&mut inquiry, deadline.share(0.2).within(40.0)).await;
            let rest =
                self.winning_line(&start, inquiry.bounds(), self.deadline(deadline.left().max(LINE_MILLIS))).await;
            whole &= rest.iter().fold(start.position().clone(), |position, &cell| position.after(cell)).is_over();
            reason = if shows_loss { Reason::of_line(start.position(), &rest) } else { Reason::MissedForcedWin };
            if let Some(Verdict::Wins { moves: count, .. } | Verdict::Loses { moves: count, .. }) =
                Verdict::proven(position, -inquiry.bounds())
            {
                moves = count;
            }
            line = [&start.moves()[stage.game.moves().len()..], &rest].concat();
        }
        let (reason, mover) = (simple.unwrap_or(reason), position.to_move());
        let why = reason.remark(moves);
        let number = next.game.moves().len();
        let mistake = Finding {
            number,
            player: mover.number(),
            played,
            proven,
            lost,
            better,
            why,
            reason,
            cells: reason.cells(position),
            line,
        };
        // A later pass that is short of time must not replace a better explanation.
        if stage.mistake.as_ref().is_none_or(|(old, _)| {
            (proven, lost, mistake.line.len()) >= (old.proven, old.lost, old.line.len()) || whole
        }) {
            stage.mistake = Some((mistake, whole));
        }
    }
}

fn summarise(stages: &[Stage], game: &Record, progress: u8) -> Critique {
    let standing = |stage: &Stage| {
        let verdict = stage.verdict()?;
        Some(if stage.game.position().to_move() == Player::First { verdict } else { verdict.reversed() }.into())
    };
    let mistakes: Vec<Finding> = stages.iter().filter_map(|stage| Some(stage.mistake.as_ref()?.0.clone())).collect();
    let deciding = match game.position().outcome() {
        Outcome::Won(winner) => {
            mistakes.iter().filter(|mistake| mistake.player != winner.number()).max_by_key(|mistake| mistake.lost)
        }
        _ => mistakes.iter().max_by_key(|mistake| mistake.proven),
    };
    Critique {
        graph: stages.iter().map(standing).collect(),
        deciding: deciding.map(|mistake| mistake.number),
        mistakes,
        progress,
    }
}
