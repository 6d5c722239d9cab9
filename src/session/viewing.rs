//! A study of one game of the table or the history. It is made from an entry, so it has no way to change the game.

use super::{
    Export, Job, Message, Person, Picture, exchange, history, job::text, picture::perfect_play, status::round_result,
};
use crate::{
    play::{Denial, Ending, Request, Round, Seat, Sitting},
    rules::{Cell, Outcome, Player},
    study::Study,
};

for_page! {
    /// A study, ready to draw. Seats are 0 and 1.
    pub struct StudyScene {
        pub picture: Picture,
        pub people: [Person; 2],
        /// How the position on the board stands.
        pub status: Message,
        /// The game as it was played.
        pub moves: Vec<Cell>,
        /// How many of them are on the board.
        pub shared: usize,
        /// The moves tried after those.
        pub branch: Vec<Cell>,
        pub can_advance: bool,
        /// The result of each round of the match; absent where there is none.
        pub rounds: Vec<Option<Message>>,
        /// Which of them this is.
        pub round: usize,
        /// What perfect play gives from the empty board, where the game started from it and that is known.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "'first' | 'second' | 'draw' | null"))]
        pub perfect_play: Option<&'static str>,
    }
}

/// A [`Study`] of one round, with its players.
///
/// ```
/// use connect_n::session::{Table, Viewing};
/// let table = Table::new(1);
/// let mut viewing = Viewing::new(&table.entry(), None).unwrap();
/// viewing.click("b2".parse()?).unwrap();
/// assert_eq!((viewing.scene().picture.ply, table.scene().picture.ply), (1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Viewing {
    /// The round, as a single game.
    sitting: Sitting,
    results: Vec<Option<Ending>>,
    number: usize,
    study: Study,
    revision: u32,
}

impl Viewing {
    /// A study of the round with this `number` from 0, or else of the last one in which anybody moved.
    ///
    /// # Errors
    /// If `entry` is damaged or from a later release.
    pub fn new(entry: &str, number: Option<usize>) -> Result<Viewing, Message> {
        let whole = history::read(entry)?;
        let rounds: Vec<Round> = whole.rounds().map(Round::untimed).collect();
        let played = rounds.iter().rposition(|round| round.ply() > 0);
        let number = number.filter(|&number| number < rounds.len()).or(played).unwrap_or(rounds.len() - 1);
        let round = rounds[number].clone();
        Ok(Viewing {
            results: rounds.iter().map(Round::ending).collect(),
            number,
            study: Study::new(round.record().clone()),
            sitting: Sitting { round, best_of: 1, earlier: Vec::new(), puzzle: None, exchanged_at: None, ..whole },
            revision: 0,
        })
    }

    /// Moves the cursor, with any method of [`Study`].
    pub fn steer<T>(&mut self, step: impl FnOnce(&mut Study) -> T) -> T {
        self.revision = self.revision.wrapping_add(1);
        step(&mut self.study)
    }

    /// The cell that a click on `cell` would fill.
    ///
    /// # Errors
    /// If the rules forbid it.
    pub fn landing(&self, cell: Cell) -> Result<Cell, Message> {
        self.study.shown().position().landing(cell).map_err(|error| Denial::Move(error).into())
    }

    /// Tries a move for the side whose turn it is.
    ///
    /// # Errors
    /// If the rules forbid it.
    pub fn click(&mut self, cell: Cell) -> Result<(), Message> {
        let landing = self.landing(cell)?;
        self.steer(|study| study.play(landing)).map_err(|error| Denial::Move(error).into())
    }

    /// The study as of the last step.
    pub fn scene(&self) -> StudyScene {
        let game = self.study.game();
        let shown = self.study.shown();
        let starter = self.sitting.round.starter();
        let shared = self.study.shared_moves();
        let ending = self.ending();
        StudyScene {
            picture: Picture {
                revision: self.revision,
                open: !shown.position().is_over(),
                ..Picture::of(shown, starter, &self.sitting.seats)
            },
            people: Person::both(&self.sitting.seats),
            status: ending.map_or(Message::ToMove { seat: self.turn().index() }, round_result),
            moves: game.moves().into(),
            shared,
            branch: shown.moves()[shared..].into(),
            can_advance: self.study.next_move().is_some(),
            rounds: self.results.iter().map(|ending| ending.map(round_result)).collect(),
            round: self.number,
            perfect_play: perfect_play(game.rules()).filter(|_| !game.has_setup()),
        }
    }

    /// The work that reviews the game as it was played.
    pub fn review_job(&self) -> Job {
        self.job(Request::Review { game: text(self.study.game()), names: Vec::new() })
    }

    /// The work that rates the moves on the board, if there are any.
    pub fn analysis_job(&self) -> Option<Job> {
        let shown = self.study.shown();
        (!shown.position().is_over()).then(|| self.job(Request::Analysis { game: text(shown) }))
    }

    /// The entry of a game from the board as it is shown, for [`Table::rehearse`](super::Table::rehearse).
    /// Someone who played alone keeps their side. Otherwise they get the side to move.
    pub fn rehearsal(&self) -> String {
        let mut sitting = self.sitting.clone();
        sitting.round = Round::new(self.study.shown().clone(), sitting.round.starter(), sitting.round.control());
        let own = sitting.seats.alone().unwrap_or(self.turn());
        let opponent = sitting.opponent();
        sitting.seat_opponent(!own, opponent);
        for seat in Seat::BOTH {
            sitting.seats[seat].movers.clear();
        }
        sitting.to_entry()
    }

    /// The whole round, in each format that can hold it.
    pub fn exports(&self) -> Vec<Export> {
        exchange::seated_exports(&self.sitting)
    }

    fn job(&self, request: Request) -> Job {
        Job::new(self.revision, self.sitting.rules(), request)
    }

    fn seat_of(&self, player: Player) -> Seat {
        self.sitting.round.seat_of(player)
    }

    fn turn(&self) -> Seat {
        self.seat_of(self.study.shown().position().to_move())
    }

    fn ending(&self) -> Option<Ending> {
        match self.study.shown().position().outcome() {
            Outcome::Won(player) => Some(Ending::Line(self.seat_of(player))),
            Outcome::Draw => Some(Ending::Draw),
            Outcome::Playing => self.sitting.round.ending().filter(|_| self.study.shown() == self.study.game()),
        }
    }
}
