//! All that the page needs to draw itself. Seats are 0 and 1.

use serde::Serialize;

use super::{COLOURS, ICONS, Session, recent::RecentGame, wording};
use crate::{
    play::{Ending, Seat, Series, Strength},
    rules::{Board, Cell, LEVELS, Player, Rules},
};

macro_rules! views {
    ($($view:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        #[allow(missing_docs)]
        $view
    )*};
}

views! {
    /// The state of a game, ready to draw.
    pub struct View {
        /// Changes whenever an answer from the coach would be out of date.
        pub revision: u32,
        /// Changes whenever another game is put on the table.
        pub deal: u32,
        pub rules: RulesView,
        /// What perfect play gives from the empty board, where that is known.
        pub perfect_play: Option<&'static str>,
        /// Each cell, by column and then row from the bottom: 0 if empty, otherwise its seat plus 1.
        pub cells: Vec<u8>,
        /// Every move, undone ones included.
        pub moves: Vec<Cell>,
        /// How many of `moves` are on the board.
        pub ply: usize,
        pub turn: usize,
        pub over: bool,
        pub winner: Option<usize>,
        pub winning_cells: Vec<Cell>,
        /// The two ends of each winning line.
        pub winning_runs: Vec<Vec<Cell>>,
        /// The state of play in words.
        pub status: String,
        pub offer: Option<Offer>,
        /// What `restart` will do.
        pub restart_label: &'static str,
        /// Whether the computer owes a move.
        pub thinking: bool,
        pub can_undo: bool,
        pub can_redo: bool,
        pub can_hint: bool,
        pub can_review: bool,
        pub seats: Vec<SeatView>,
        /// The seat that made, or will make, the first of `moves`.
        pub opener: usize,
        /// The seat of player 1.
        pub starter: usize,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "'off' | 'waiting' | 'running' | 'paused'"))]
        pub clock: &'static str,
        /// Absent in a single game.
        pub series: Option<SeriesView>,
        pub puzzle: Option<PuzzleView>,
        pub settings: Settings,
        pub recent: Vec<RecentGame>,
    }

    pub struct RulesView {
        pub width: usize,
        pub height: usize,
        pub n: usize,
        pub gravity: bool,
        pub exact: bool,
        /// Such as `7x6/4+gravity`.
        pub notation: String,
        /// Such as "4 in a row, 7 × 6".
        pub title: String,
    }

    pub struct SeatView {
        pub name: String,
        /// The name as the player typed it; empty for the default.
        pub own_name: String,
        pub icon: &'static str,
        pub colour: &'static str,
        /// Rounds won in this match.
        pub wins: usize,
        /// Absent without a clock.
        pub millis_left: Option<u32>,
        pub time_is_low: bool,
    }

    pub struct SeriesView {
        /// From 0.
        pub round: usize,
        /// Such as "Round 2 of 3".
        pub stage: String,
        pub finished: bool,
    }

    pub struct PuzzleView {
        pub moves: u32,
        /// Absent while the attempt is open.
        pub solved: Option<bool>,
    }

    /// A notice with one thing to do about it. Play may go on regardless.
    pub struct Offer {
        pub text: String,
        pub label: String,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "'restart' | 'rules' | 'send'"))]
        pub action: &'static str,
        /// The rules on offer, if that is the action.
        pub rules: String,
    }

    pub struct Settings {
        pub level: &'static str,
        /// Whether the level rolls its board.
        pub rolled: bool,
        /// Whether the level takes the player's own board.
        pub custom: bool,
        /// A strength's name; absent for a second person.
        pub opponent: Option<&'static str>,
        pub computer_first: bool,
        pub best_of: usize,
        /// `off`, or like `10s` or `3m+2s`.
        pub clock: String,
        pub muted: bool,
        pub analysis: bool,
        pub puzzles_solved: u32,
    }

    /// What the dropdowns and pickers offer.
    pub struct Choices {
        pub levels: Vec<&'static str>,
        pub strengths: Vec<&'static str>,
        pub series: Vec<usize>,
        pub icons: Vec<&'static str>,
        pub colours: Vec<&'static str>,
    }
}

impl Choices {
    /// Everything on offer.
    pub fn all() -> Choices {
        Choices {
            levels: LEVELS.iter().map(|level| level.name).collect(),
            strengths: Strength::ALL.map(Strength::name).into(),
            series: Series::LENGTHS.into(),
            icons: ICONS.into(),
            colours: COLOURS.into(),
        }
    }
}

impl From<Rules> for RulesView {
    fn from(rules: Rules) -> RulesView {
        RulesView {
            width: rules.width(),
            height: rules.height(),
            n: rules.n(),
            gravity: rules.gravity(),
            exact: rules.exact(),
            notation: rules.to_string(),
            title: rules.describe(),
        }
    }
}

impl Session {
    /// The state of the game, as of the last command or tick.
    pub fn view(&self) -> View {
        let (sitting, round, rules) = (&self.sitting, self.round(), self.rules());
        let (position, ending) = (round.position(), round.ending());
        View {
            revision: self.revision,
            deal: self.deal,
            rules: rules.into(),
            perfect_play: wording::perfect_play(rules)
                .filter(|_| !round.record().has_setup() && sitting.puzzle.is_none()),
            cells: rules
                .cells()
                .map(|cell| position.owner(cell).map_or(0, |player| round.seat_of(player).index() as u8 + 1))
                .collect(),
            moves: round.record().moves().into(),
            ply: round.ply(),
            turn: round.turn().index(),
            over: ending.is_some(),
            winner: ending.and_then(Ending::winner).map(Seat::index),
            winning_cells: position.winning_cells().into(),
            winning_runs: position.winning_runs().into_iter().map(Vec::from).collect(),
            status: wording::status(self),
            offer: self.offer(),
            restart_label: wording::restart_label(sitting),
            thinking: sitting.is_thinking(),
            can_undo: sitting.undo_target().is_some(),
            can_redo: sitting.redo_target().is_some(),
            can_hint: self.takes_hints(),
            can_review: !round.record().moves().is_empty() && sitting.puzzle.is_none(),
            seats: Seat::BOTH.map(|seat| self.seat_view(seat)).into(),
            opener: round.seat_at(0).index(),
            starter: round.seat_of(Player::First).index(),
            clock: match round.time_left(Seat::One) {
                None => "off",
                Some(_) if round.is_running() => "running",
                Some(_) if round.is_paused() => "paused",
                Some(_) => "waiting",
            },
            series: sitting.is_match().then(|| SeriesView {
                round: sitting.series.results().len(),
                stage: wording::stage(sitting),
                finished: sitting.is_finished(),
            }),
            puzzle: sitting
                .puzzle
                .as_ref()
                .map(|attempt| PuzzleView { moves: attempt.moves, solved: sitting.puzzle_solved() }),
            settings: self.settings(),
            recent: self.recent.0.clone(),
        }
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let (profile, millis_left) = (&self.preferences.profiles[seat.index()], self.round().time_left(seat));
        SeatView {
            name: wording::name(self, seat),
            own_name: profile.name.clone(),
            icon: profile.icon,
            colour: profile.colour,
            wins: self.sitting.score().wins(seat),
            millis_left,
            time_is_low: millis_left.is_some_and(|left| self.round().control().is_low(left)),
        }
    }

    fn settings(&self) -> Settings {
        let (level, preferences) = (self.sitting.level, &self.preferences);
        Settings {
            level: level.name,
            rolled: level.board == Board::Random,
            custom: level.board == Board::Custom,
            opponent: self.sitting.opponent.map(Strength::name),
            computer_first: preferences.computer_first,
            best_of: preferences.series.best_of(),
            clock: preferences.control.to_string(),
            muted: preferences.muted,
            analysis: preferences.analysis,
            puzzles_solved: preferences.progress.solved,
        }
    }

    fn offer(&self) -> Option<Offer> {
        let (sitting, round) = (&self.sitting, self.round());
        let offer = |text: &str, label: &str, action| {
            Some(Offer { text: text.into(), label: label.into(), action, rules: String::new() })
        };
        let exchanged_at = sitting.exchanged_at.filter(|_| sitting.computer().is_none());
        let dead = round.ending().is_none() && round.position().nobody_can_win();
        if exchanged_at.is_some_and(|ply| round.ply() > ply) {
            offer("Now it is their turn to see it.", "Send your move", "send")
        } else if dead {
            offer("Nobody can win any more.", wording::restart_label(sitting), "restart")
        } else if exchanged_at.is_some() && round.ending().is_none() {
            offer("Playing by link: make a move, then send it back.", "", "send")
        } else {
            let drawn = round.ending() == Some(Ending::Draw) && !sitting.is_match() && sitting.puzzle.is_none();
            let rules = self.rules().livelier().filter(|_| drawn)?;
            Some(Offer {
                rules: rules.to_string(),
                ..offer("Careful players always draw here.", &format!("Try {}", rules.describe()), "rules")?
            })
        }
    }
}
