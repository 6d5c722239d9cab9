//! A game of RenjuNet's XML database, `.rif`: a `<game>` whose `<move>` lists cells on 15 × 15.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{
    Note, Problem, Record,
    assume::Assumer,
    moves,
    text::{excerpt, find_ignoring_case},
};

const SIDE: usize = 15;

/// What a file says that bears on its game.
#[derive(Default)]
struct Contents {
    /// The id and the name of each rule in the file's table.
    rules: Vec<(String, String)>,
    /// The id of the game's rule.
    rule: Option<String>,
    games: usize,
    moves: String,
    is_in_moves: bool,
    is_whole: bool,
}

/// `text` from its first tag on, if it is such a file.
pub fn find(text: &str) -> Option<&str> {
    let game = &text[find_ignoring_case(text, "<game")?..];
    find_ignoring_case(game, "<move")?;
    Some(&text[text.find('<')?..])
}

pub fn read(text: &str, assumer: &mut Assumer) -> Result<Record, Problem> {
    assumer.is_gomoku = true;
    let contents = Contents::of(text)?;
    let mut rules = assumer.sized(SIDE, SIDE)?;
    let name = contents.rules.iter().find(|rule| Some(&rule.0) == contents.rule.as_ref()).map(|rule| &rule.1);
    // The database is of renju games, but for those whose rule it calls gomoku, which is exactly five there.
    if name.is_some_and(|name| find_ignoring_case(name, "gomoku").is_some()) {
        rules = assumer.make_exact(rules, true);
    } else {
        assumer.notes.push(Note::NoteRenju);
    }
    moves::extend(Record::new(rules), &contents.moves)
}

impl Contents {
    fn of(text: &str) -> Result<Contents, Problem> {
        let mut reader = Reader::from_str(text);
        // People cut one game out of the database, with or without the tags around it.
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let mut contents = Contents::default();
        loop {
            match reader.read_event().map_err(|_| Problem::ReadRifDamaged)? {
                Event::Eof if contents.is_whole => return Ok(contents),
                Event::Eof => return Err(Problem::ReadRifDamaged),
                event => contents.take(&event)?,
            }
        }
    }

    fn take(&mut self, event: &Event) -> Result<(), Problem> {
        match event {
            Event::Start(tag) | Event::Empty(tag) if is_named(tag, "rule") => {
                self.rules.extend(attribute(tag, "id").zip(attribute(tag, "name")));
            }
            Event::Start(tag) if is_named(tag, "game") => {
                self.games += 1;
                self.rule = attribute(tag, "rule");
            }
            Event::Start(tag) if is_named(tag, "move") => self.is_in_moves = true,
            Event::Empty(tag) if is_named(tag, "move") => self.is_whole = tag.attributes().next().is_none(),
            Event::Text(text) if self.is_in_moves => self.moves.extend([text, " "]),
            Event::End(_) if self.is_in_moves => {
                self.is_in_moves = false;
                self.is_whole = true;
            }
            Event::Comment(_) => {}
            _ if self.is_in_moves => return Err(Problem::ReadRifDamaged),
            _ => {}
        }
        if self.games > 1 { Err(Problem::ReadSeveralGames) } else { Ok(()) }
    }
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.name().as_ref().eq_ignore_ascii_case(name)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    // Looking for repeats would take time that grows with the square of their number.
    attributes.with_checks(false);
    let found = attributes.map_while(Result::ok).find(|found| found.key.as_ref().eq_ignore_ascii_case(name))?;
    Some(excerpt(&found.value))
}
