//! Where the waiting threat that won a game could have been stopped.
//!
//! Between careful players most games with gravity are lost this way, often long after a solver has given them up.
//! So this follows the game as it was played, and asks of the solver only that stopping the threat costs nothing.

use super::{better::Merit, finding::Finding, play::Play, stage::Stage, story::Story};
use crate::{
    coach::{Coach, Point, tactics::is_unsafe},
    notation::Record,
    rules::{Cell, Player, Position},
    search::Deadline,
};

/// A threat that stood for fewer moves than this was a tactic, which the other findings cover.
const WAITED: usize = 5;
/// How many of the loser's moves before the threat are looked at. Their line is then at most eight moves.
const LOOK_BACK: usize = 4;

/// A threat that waited, and won.
struct Decider {
    threat: Cell,
    /// The number of the move that made it.
    made: usize,
    /// The line that it would complete.
    cells: Vec<Cell>,
}

impl Decider {
    fn of(stages: &[Stage], story: &Story) -> Option<Decider> {
        let winner = if story.winner == 1 { Player::First } else { Player::Second };
        let decider = |&threat: &Cell| {
            let made =
                stages[..=story.ply].iter().rposition(|stage| !stage.game.position().completes_line(threat, winner))?
                    + 1;
            Some(Decider { threat, made, cells: stages.get(made)?.game.position().line_through(threat, winner) })
        };
        story
            .threats
            .iter()
            .filter_map(decider)
            .filter(|found| found.made + WAITED <= story.ply)
            .min_by_key(|found| found.made)
    }

    /// The moves that take a cell of the line, or keep the winner's `reply` to the game's move out of reach.
    fn stoppers(&self, position: &Position, played: Cell, reply: Cell) -> Vec<Cell> {
        let was_lifted = self.cells.contains(&reply) && position.check(reply).is_err();
        let stops = |cell: &Cell| *cell != played && (was_lifted || self.cells.contains(cell));
        let mut moves: Vec<Cell> =
            position.legal_moves().filter(stops).filter(|&cell| !is_unsafe(position, cell)).collect();
        moves.sort_by_key(|cell| (!self.cells.contains(cell), position.rules().off_centre(*cell)));
        moves
    }
}

impl Coach {
    /// Adds a finding on the loser's best chance to stop the threat of the `story`, if it waited.
    pub(super) async fn trace(&mut self, game: &Record, stages: &mut [Stage], story: &Story, deadline: Deadline) {
        let Some(decider) = Decider::of(stages, story) else { return };
        let mut best: Option<Finding> = None;
        for ply in (0..decider.made - 1).rev().step_by(2).take(LOOK_BACK) {
            if stages[ply].finding.as_ref().is_some_and(|finding| finding.visible) {
                return;
            }
            let play = stages[ply].play(&stages[ply + 1]);
            let Some(found) = self.chance(&play, &game.moves()[ply..decider.made], &decider, deadline.share(0.6)).await
            else {
                continue;
            };
            best = best.filter(|later| later.merit <= found.merit).or(Some(found));
        }
        if let Some(finding) = best {
            let stage = &mut stages[finding.number - 1];
            stage.praise = None;
            stage.finding = Some(finding);
        }
    }

    /// `line` goes from the move of `play` to the one that made the threat.
    async fn chance(
        &mut self,
        play: &Play<'_>,
        line: &[Cell],
        decider: &Decider,
        deadline: Deadline,
    ) -> Option<Finding> {
        let position = play.position();
        let answers = decider.stoppers(position, play.played, line[1]);
        answers.first()?;
        let after = -self.score(position.after(play.played), -play.after, deadline.share(0.5)).await;
        // A move that already wins or draws is not a mistake, whatever came of it.
        let floor = Some(after.high).filter(|&high| high < 0)?;
        for (low, merit) in [(0, Merit::Proven), (floor + 1, Merit::Longer), (floor, Merit::Stops)] {
            let Some(cell) = self.securing_move(position, answers.clone(), low, deadline.share(0.5)).await else {
                continue;
            };
            let point = Point::of_decider(position, line.to_vec(), decider.threat);
            return Some(Finding { answers, ..Finding::with_merit(play, cell, merit, point) });
        }
        None
    }
}
