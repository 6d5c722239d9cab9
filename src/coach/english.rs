//! The English of the released reports and the command line. It is fixed; the page has catalogues of its own.

use super::{Region, Remark};
use crate::{
    notation::ReadError,
    rules::{Cell, Rules},
    search::Verdict,
};

/// What a sentence needs beyond its remark.
#[derive(Clone, Copy, Default)]
pub struct English<'a> {
    /// Whether a move is named by the number of its column.
    pub gravity: bool,
    /// The opponent of whoever made a mistake.
    pub other: &'a str,
}

impl English<'_> {
    pub fn say(self, remark: &Remark) -> String {
        let other = self.other;
        let play = |cell, verdict: Verdict| format!("Play {}: it {verdict}.", self.name(cell));
        let short = |letter, moves, exact| format!("{letter}{}{moves}", if exact { "" } else { "≤" });
        match *remark {
            Remark::HintWinNow => "You can win with this move.".into(),
            Remark::HintBlock { cell } => format!("They threaten to win {}.", self.place(cell)),
            Remark::HintFork => "You can make two threats at once.".into(),
            Remark::HintForcedWin { moves, threat } => {
                let start = if threat { "a threat" } else { "a quiet move" };
                format!("You can force a win within {moves} moves. It starts with {start}.")
            }
            Remark::HintForkComing { cell } => {
                format!("They are ready to make two threats at once, {}.", self.place(cell))
            }
            Remark::HintUnsafe { cell } => {
                format!("Beware of {}: they would win on top of your piece.", self.name(cell))
            }
            Remark::HintHoldDraw { region } => format!("You can hold the draw. Look {}.", whereabouts(region)),
            Remark::HintHoldOut => "They can force a win, so make it take as long as you can.".into(),
            Remark::HintOpinion { threat, region } => {
                format!("{} looks best, {}.", if threat { "A threat" } else { "A quiet move" }, whereabouts(region))
            }

            Remark::AdviceWins { cell, moves, exact } => play(cell, Verdict::Wins { moves, exact }),
            Remark::AdviceDraws { cell } => play(cell, Verdict::Draws),
            Remark::AdviceLoses { cell, moves, exact } => play(cell, Verdict::Loses { moves, exact }),
            Remark::AdviceEstimate { cell, percent } => format!("Try {}: about a {percent}% chance.", self.name(cell)),

            Remark::WhyMissedWin { cell } => format!("There was a win at once {}.", self.place(cell)),
            Remark::WhyMissedBlock { cell } => {
                format!("{other} threatened to win {}, and this does not block it.", self.place(cell))
            }
            Remark::WhyUnderneath { cell } => format!("This plays underneath {cell}, where {other} wins."),
            Remark::WhyAllowedFork { cell, wins: [a, b] } => {
                format!("This lets {other} play {cell} and make two threats at once, at {a} and {b}.")
            }
            Remark::WhyMissedFork { cell, wins: [a, b] } => {
                format!("Playing {cell} would have made two threats at once, at {a} and {b}, and won.")
            }
            Remark::WhyForcedSequence { moves } => format!(
                "This allows a forced sequence: {other} makes one threat after another, and wins within {moves} moves."
            ),
            Remark::WhyOutOfSafeMoves => {
                format!("After this the safe moves run out, until every move is underneath a cell where {other} wins.")
            }
            Remark::WhyAllowedWin { moves } => format!("After this {other} can force a win within {moves} moves."),
            Remark::WhyMissedForcedWin { moves } => format!("There was a forced win within {moves} moves."),
            Remark::WhyEstimate => format!("This seems to give {other} much better chances."),

            Remark::RatingWins { moves, exact } => Verdict::Wins { moves, exact }.to_string(),
            Remark::RatingDraws => Verdict::Draws.to_string(),
            Remark::RatingLoses { moves, exact } => Verdict::Loses { moves, exact }.to_string(),
            Remark::RatingEstimate { percent } => Verdict::Estimate(percent).to_string(),
            Remark::RatingShortWins { moves, exact } => short('W', moves, exact),
            Remark::RatingShortDraws => "=".into(),
            Remark::RatingShortLoses { moves, exact } => short('L', moves, exact),
            Remark::RatingShortEstimate { percent } => format!("{percent}%"),

            Remark::FailUnreadable { ref cause } => ReadError::from(cause.clone()).to_string(),
            Remark::FailGameOver => "The game is over.".into(),
            Remark::FailNoStrength { ref text } => format!("There is no strength called \"{text}\"."),
            Remark::FailNoPuzzle { width, height, n, exact } => {
                let rules = Rules::new(width, height, n).expect("the search had these rules").with_exact(exact);
                format!("The search found no puzzle for {}. Try other rules.", rules.describe())
            }
            Remark::FailTooHard => "This position is too hard to check.".into(),
        }
    }

    /// "column 5" or "e2".
    fn name(self, cell: Cell) -> String {
        if self.gravity { format!("column {}", cell.column + 1) } else { cell.to_string() }
    }

    /// "in column 5" or "at e2".
    fn place(self, cell: Cell) -> String {
        format!("{} {}", if self.gravity { "in" } else { "at" }, self.name(cell))
    }
}

fn whereabouts(region: Region) -> &'static str {
    match region {
        Region::Left => "on the left",
        Region::Right => "on the right",
        Region::Bottom => "near the bottom",
        Region::Top => "near the top",
        Region::Middle => "in the middle",
    }
}
