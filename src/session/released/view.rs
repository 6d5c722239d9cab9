//! The table's scene, in English. Seats are 0 and 1.

use serde::Serialize;

use super::{Session, recent::RecentGame, wording};
use crate::{
    play::Seat,
    rules::{Cell, Rules},
    session::{Menu, Scene, Setup, offer::livelier},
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
        let Menu { levels, strengths, series, icons, colours } = Menu::all();
        Choices { levels: levels.iter().map(|level| level.name).collect(), strengths, series, icons, colours }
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

impl From<Setup> for Settings {
    fn from(setup: Setup) -> Settings {
        let Setup { level, rolled, custom, opponent, computer_first, best_of, clock, muted, analysis, .. } = setup;
        let puzzles_solved = setup.puzzles_solved;
        Settings { level, rolled, custom, opponent, computer_first, best_of, clock, muted, analysis, puzzles_solved }
    }
}

impl Session {
    /// The state of the game, as of the last command or tick.
    pub fn view(&self) -> View {
        let scene = self.table.scene();
        let game = &self.table.game;
        let record = game.round.record();
        View {
            revision: scene.picture.revision,
            deal: scene.picture.deal,
            rules: game.rules().into(),
            perfect_play: wording::perfect_play(game.rules()).filter(|_| !record.has_setup() && game.puzzle.is_none()),
            moves: record.moves().into(),
            ply: scene.picture.ply,
            turn: scene.picture.turn,
            over: scene.over,
            winner: scene.winner,
            status: wording::status(scene.status, &game.seats),
            offer: self.offer(&scene),
            restart_label: wording::label(scene.restart),
            thinking: scene.thinking,
            can_undo: scene.can_undo,
            can_redo: scene.can_redo,
            can_hint: scene.picture.open,
            can_review: !record.moves().is_empty() && game.puzzle.is_none(),
            seats: Seat::BOTH.map(|seat| self.seat_view(&scene, seat)).into(),
            opener: game.round.seat_at(0).index(),
            starter: game.round.starter().index(),
            clock: scene.clock,
            series: scene.series.map(|stage| SeriesView {
                round: stage.round,
                stage: wording::stage(stage.name),
                finished: stage.finished,
            }),
            puzzle: scene.puzzle.map(|puzzle| PuzzleView { moves: puzzle.moves, solved: puzzle.solved }),
            settings: scene.setup.into(),
            recent: self.recent.0.clone(),
            cells: scene.picture.cells,
            winning_cells: scene.picture.winning_cells,
            winning_runs: scene.picture.winning_runs,
        }
    }

    fn seat_view(&self, scene: &Scene, seat: Seat) -> SeatView {
        let seats = &self.table.game.seats;
        let tally = &scene.tallies[seat.index()];
        SeatView {
            name: wording::name(seats, seat),
            own_name: seats[seat].name.clone(),
            icon: seats[seat].icon,
            colour: seats[seat].colour,
            wins: tally.wins,
            millis_left: tally.millis_left,
            time_is_low: tally.time_is_low,
        }
    }

    fn offer(&self, scene: &Scene) -> Option<Offer> {
        let game = &self.table.game;
        let offer = |text: &str, label: &str, action| Offer {
            text: text.into(),
            label: label.into(),
            action,
            rules: String::new(),
        };
        let exchanged_at = game.exchanged_at.filter(|_| game.seats.computer().is_none());
        if exchanged_at.is_some_and(|ply| game.round.ply() > ply) {
            Some(offer("Now it is their turn to see it.", "Send your move", "send"))
        } else if game.round.is_dead() {
            Some(offer("Nobody can win any more.", wording::label(scene.restart), "restart"))
        } else if exchanged_at.is_some() && !scene.over {
            Some(offer("Playing by link: make a move, then send it back.", "", "send"))
        } else {
            livelier(game).map(|rules| Offer {
                rules: rules.to_string(),
                ..offer("Careful players always draw here.", &format!("Try {}", rules.describe()), "rules")
            })
        }
    }
}
