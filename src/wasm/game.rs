use js_sys::Error;
use wasm_bindgen::prelude::*;

use super::{
    arguments::{self, board, one_of, optional, optional_rules, parsed, switch, text, unusable, whole, wrong},
    failure,
    stopwatch::Stopwatch,
    to_js,
};
use crate::{
    notation::Link,
    play::{Series, Strength},
    rules::{Cell, Level},
    session::{COLOURS, Choices, Command, ICONS, PuzzleSource, Question, Refusal, Session},
};

/// A game of Connect-n with its match, clocks and settings. Call a command, then draw `view()`.
/// A bad argument throws an error that names it, and leaves the game as it was.
#[wasm_bindgen]
pub struct Game {
    session: Session,
    stopwatch: Stopwatch,
}

#[wasm_bindgen]
impl Game {
    /// A game between two people on `rules`, such as `7x6/4+gravity`; by default `3x3/3`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue) -> Result<Game, Error> {
        console_error_panic_hook::set_once();
        let seed = getrandom::u64().map_err(|_| Error::new("this browser gives no random numbers"))?;
        let mut game = Game { session: Session::new(seed), stopwatch: Stopwatch::new() };
        if let Some(rules) = optional_rules(&rules)? {
            game.run(Command::SetRules(rules))?;
        }
        Ok(game)
    }

    /// The levels, strengths, match lengths, icons and colours on offer.
    #[wasm_bindgen(unchecked_return_type = "Choices")]
    pub fn choices() -> JsValue {
        to_js(&Choices::all())
    }

    /// The notation for these rules. Throws if they are impossible; the error's `argument` names the field.
    pub fn notation(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] gravity: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] exact: &JsValue,
    ) -> Result<String, Error> {
        Ok(board(width, height, n)?
            .with_gravity(switch("gravity", gravity)?)
            .with_exact(switch("exact", exact)?)
            .to_string())
    }

    /// Everything needed to draw the game, with the clocks brought up to date.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&mut self) -> JsValue {
        self.tick();
        to_js(&self.session.view())
    }

    /// Clicks a cell, counted from 0 at the bottom left. Under gravity the row may be left out.
    /// Returns nothing if the move was made, or why it was refused, which costs no turn.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] row: JsValue,
    ) -> Result<Option<String>, Error> {
        let cell = self.cell(column, &row)?;
        Ok(self.apply(Command::Click(cell)).err().map(|refusal| refusal.to_string()))
    }

    /// The cell that the same call of `play` would fill, if any.
    pub fn landing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] row: JsValue,
    ) -> Result<Option<String>, Error> {
        Ok(self.session.landing(self.cell(column, &row)?).ok().map(|cell| cell.to_string()))
    }

    /// Starts again: a new game, or in a match the same or the next round. See `View.restartLabel`.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.run(Command::Restart)
    }

    /// Starts a new game or match, whatever is on the table.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) -> Result<(), Error> {
        self.run(Command::NewGame)
    }

    /// Takes back a move, and the computer's reply with it. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.apply(Command::Undo).is_ok()
    }

    /// Plays an undone move again. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.apply(Command::Redo).is_ok()
    }

    /// Shows the game after `ply` moves.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] ply: &JsValue) -> Result<(), Error> {
        self.run(Command::GoTo(self.ply(ply)?))
    }

    /// Plays on against the computer from after `ply` moves, and keeps the original among the recent games.
    #[wasm_bindgen(js_name = retryFrom)]
    pub fn retry_from(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] ply: &JsValue) -> Result<(), Error> {
        self.run(Command::RetryFrom(self.ply(ply)?))
    }

    /// Goes back to a game of `View.recent`.
    pub fn resume(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue) -> Result<(), Error> {
        let place = whole("index", index, 0, 1000)?;
        self.apply(Command::Resume(place)).map_err(|_| wrong("index", "the place of a recent game", index))
    }

    /// Starts a new game on a level of `Choices.levels`.
    #[wasm_bindgen(js_name = setLevel)]
    pub fn set_level(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] level: &JsValue) -> Result<(), Error> {
        let name = one_of("level", level, &Choices::all().levels)?;
        self.run(Command::SetLevel(Level::named(name).unwrap_or(Level::CUSTOM)))
    }

    /// Starts a new game with gravity on or off.
    #[wasm_bindgen(js_name = setGravity)]
    pub fn set_gravity(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] gravity: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetGravity(switch("gravity", gravity)?))
    }

    /// Starts a new game on the Custom level, with gravity as it is.
    #[wasm_bindgen(js_name = setCustom)]
    pub fn set_custom(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] exact: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetCustom(board(width, height, n)?.with_exact(switch("exact", exact)?)))
    }

    /// Starts a new game on rules such as `7x6/4+gravity`.
    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] rules: &JsValue) -> Result<(), Error> {
        self.run(Command::SetRules(parsed("rules", rules)?))
    }

    /// Seats the computer at one of `Choices.strengths`, or with no argument a second person. See `pendingJob`.
    #[wasm_bindgen(js_name = setOpponent)]
    pub fn set_opponent(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] strength: JsValue,
    ) -> Result<(), Error> {
        let name = optional(&strength, |value| one_of("strength", value, &Choices::all().strengths))?;
        self.run(Command::SetOpponent(name.and_then(Strength::named)))
    }

    /// Says whether the computer starts new games.
    #[wasm_bindgen(js_name = setComputerFirst)]
    pub fn set_computer_first(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] first: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetComputerFirst(switch("first", first)?))
    }

    /// Starts a single game (1) or a match (3, 5 or 7).
    #[wasm_bindgen(js_name = setBestOf)]
    pub fn set_best_of(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] rounds: &JsValue,
    ) -> Result<(), Error> {
        let series = whole("rounds", rounds, 1, 7).ok().and_then(Series::new);
        self.run(Command::SetSeries(series.ok_or_else(|| wrong("rounds", "1, 3, 5 or 7", rounds))?))
    }

    /// Starts a new game with a clock of `off`, seconds a move (`10s`), or minutes and an increment (`3m+2s`).
    #[wasm_bindgen(js_name = setClock)]
    pub fn set_clock(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] clock: &JsValue) -> Result<(), Error> {
        self.run(Command::SetClock(parsed("clock", clock)?))
    }

    /// Stops or restarts the clock. A move restarts it too.
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] paused: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetPaused(switch("paused", paused)?))
    }

    /// Names seat 0 or 1. An empty name restores the default.
    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetName(arguments::seat(seat)?, text("name", name)?))
    }

    /// Gives a seat one of `Choices.icons`.
    #[wasm_bindgen(js_name = setIcon)]
    pub fn set_icon(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] icon: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetIcon(arguments::seat(seat)?, one_of("icon", icon, &ICONS)?))
    }

    /// Gives a seat one of `Choices.colours`.
    #[wasm_bindgen(js_name = setColour)]
    pub fn set_colour(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] colour: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetColour(arguments::seat(seat)?, one_of("colour", colour, &COLOURS)?))
    }

    /// Remembers whether sounds are off.
    #[wasm_bindgen(js_name = setMuted)]
    pub fn set_muted(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] muted: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetMuted(switch("muted", muted)?))
    }

    /// Says whether `pendingJob` should ask for an analysis of every position.
    #[wasm_bindgen(js_name = setAnalysis)]
    pub fn set_analysis(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::SetAnalysis(switch("on", on)?))
    }

    /// The game and the settings as text, for `load`.
    pub fn save(&mut self) -> String {
        self.tick();
        self.session.save()
    }

    /// Restores a save, or throws and changes nothing. With `keep`, play that the save lacks becomes a recent game.
    pub fn load(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] keep: JsValue,
    ) -> Result<(), Error> {
        let keep = optional(&keep, |value| switch("keep", value))? == Some(true);
        self.session.load(&text("save", save)?, keep).map_err(|error| unusable("save", error))
    }

    /// The fragment of a link to the game or puzzle, without the `#`.
    pub fn link(&self) -> String {
        self.session.link().to_string()
    }

    /// Opens the fragment of a link, or throws and changes nothing.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] fragment: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::OpenLink(text("fragment", fragment)?.parse().map_err(|error| unusable("fragment", error))?))
    }

    /// Notes that the link has been sent, so that the view offers to send the next move too.
    #[wasm_bindgen(js_name = markSent)]
    pub fn mark_sent(&mut self) -> Result<(), Error> {
        self.run(Command::MarkSent)
    }

    /// Plays on from the `link` of an `Inspection`, against the present opponent and with the person to move.
    #[wasm_bindgen(js_name = playOnFrom)]
    pub fn play_on_from(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    ) -> Result<(), Error> {
        self.run(Command::Import(parsed::<Link>("link", link)?.record))
    }

    /// The work for an `Analyst` that the position calls for: the computer's move, or the analysis.
    #[wasm_bindgen(js_name = pendingJob, unchecked_return_type = "Job | undefined")]
    pub fn pending_job(&mut self) -> JsValue {
        self.tick();
        to_js(&self.session.pending_job())
    }

    /// The work that gives a hint, if a person is to move.
    #[wasm_bindgen(js_name = hintJob, unchecked_return_type = "Job | undefined")]
    pub fn hint_job(&mut self) -> JsValue {
        to_js(&self.session.ask(Question::Hint))
    }

    /// The work that reviews the game.
    #[wasm_bindgen(js_name = reviewJob, unchecked_return_type = "Job")]
    pub fn review_job(&mut self) -> JsValue {
        to_js(&self.session.ask(Question::Review))
    }

    /// The rules that puzzles are offered on, and how far the player has got with each.
    #[wasm_bindgen(js_name = puzzleCourses, unchecked_return_type = "Course[]")]
    pub fn puzzle_courses(&self) -> JsValue {
        to_js(&self.session.puzzle_courses())
    }

    /// The work that finds the next puzzle on `rules`, or with no argument today's, which changes at midnight UTC.
    #[wasm_bindgen(js_name = puzzleJob, unchecked_return_type = "Job")]
    pub fn puzzle_job(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
    ) -> Result<JsValue, Error> {
        let today = (js_sys::Date::now() / 86_400_000.0) as u32;
        let source = optional_rules(&rules)?.map_or(PuzzleSource::Daily(today), PuzzleSource::Graded);
        Ok(to_js(&self.session.ask(Question::Puzzle(source))))
    }

    /// Plays the computer's move, unless `revision` is out of date. `track` is false if a puzzle has gone wrong.
    pub fn reply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] revision: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] track: JsValue,
    ) -> Result<bool, Error> {
        let (revision, cell) = (whole("revision", revision, 0, usize::MAX)? as u32, parsed("cell", cell)?);
        let on_track = optional(&track, |value| switch("track", value))? != Some(false);
        Ok(self.session.reply(revision, cell, on_track, self.stopwatch.now()).is_ok())
    }

    /// Sets the puzzle of a `puzzle` report, which then counts toward the player's progress.
    #[wasm_bindgen(js_name = startPuzzle)]
    pub fn start_puzzle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    ) -> Result<(), Error> {
        let link = Some(parsed::<Link>("link", link)?)
            .filter(|link| link.puzzle > 0)
            .ok_or_else(|| wrong("link", "that of a puzzle", link))?;
        self.session.start_puzzle(link, self.stopwatch.now());
        Ok(())
    }
}

impl Game {
    fn tick(&mut self) {
        self.session.tick(self.stopwatch.now());
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.session.apply(command, self.stopwatch.now())
    }

    fn run(&mut self, command: Command) -> Result<(), Error> {
        self.apply(command).map_err(failure)
    }

    fn cell(&self, column: &JsValue, row: &JsValue) -> Result<Cell, Error> {
        let rules = self.session.rules();
        let column = whole("column", column, 0, rules.width() - 1)?;
        let row = if rules.gravity() && row.is_undefined() { 0 } else { whole("row", row, 0, rules.height() - 1)? };
        Ok(Cell::new(column as u8, row as u8))
    }

    fn ply(&self, ply: &JsValue) -> Result<usize, Error> {
        whole("ply", ply, 0, self.session.round().record().moves().len())
    }
}
