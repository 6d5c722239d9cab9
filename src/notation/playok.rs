//! PlayOK's text: tags as in PGN, then numbered moves among the choices of a swap opening, then a result.

use super::{
    Fallback, Note, Problem, Record, Stated,
    assume::Assumer,
    moves,
    result::Claim,
    text::{Line, excerpt},
};
use crate::rules::{Cell, MAX_CELLS, Rules};

/// These take a move's place in the numbering, and put no stone on the board.
const CHOICES: [&str; 3] = ["white", "black", "--"];
const GOMOKU: &str = "61";

/// The name and the value of a line like `[GameType "61,15"]`.
fn tag(line: Line<'_>) -> Option<(&str, &str)> {
    let (name, value) = line.text.trim_ascii().strip_prefix('[')?.strip_suffix(']')?.split_once([' ', '\t'])?;
    let value = value.trim_ascii().strip_prefix('"')?.strip_suffix('"')?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((name, value))
}

fn game_type<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    lines.iter().filter_map(|&line| tag(line)).find(|tag| tag.0.eq_ignore_ascii_case("GameType")).map(|tag| tag.1)
}

fn is_choice(word: &str) -> bool {
    CHOICES.iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

fn is_first_move(line: &Line) -> bool {
    line.text.trim_ascii_start().starts_with("1.")
}

/// Without its tags, it shows by a colour that is chosen among the first moves.
pub fn is_game(lines: &[Line]) -> bool {
    let moves = lines.iter().skip_while(|line| !is_first_move(line));
    let opening: Vec<&str> = moves.flat_map(|line| line.words()).take(12).collect();
    let is_colour = |word: &str| is_choice(word) && word != "--";
    let chooses = |words: &[&str]| {
        let is_move = |word: &str| word.parse::<Cell>().is_ok() || word.ends_with('.') || word == "--";
        is_move(words[0]) && is_colour(words[1]) && is_move(words[2])
    };
    game_type(lines).is_some()
        || (opening.get(1).is_some_and(|word| word.parse::<Cell>().is_ok()) && opening.windows(3).any(chooses))
}

pub fn read(lines: &[Line], assumer: &mut Assumer) -> Result<Record, Problem> {
    assumer.is_gomoku = true;
    let first_tag = lines.iter().position(|&line| tag(line).is_some());
    let (title, lines) = lines.split_at(first_tag.or_else(|| lines.iter().position(is_first_move)).unwrap_or(0));
    assumer.take_title(title);
    let (tags, body) = lines.split_at(lines.iter().take_while(|&&line| tag(line).is_some()).count());
    if body.iter().any(|&line| tag(line).is_some()) {
        return Err(Problem::ReadSeveralGames);
    }
    let rules = rules(tags, assumer)?;
    let mut texts: Vec<&str> = body.iter().map(|line| line.text).collect();
    let claim = texts.last().and_then(|last| Claim::cut(last)).map(|(moves, claim)| {
        texts.pop();
        texts.push(moves);
        claim
    });
    let game = replay(&texts, rules).or_else(|problem| replay_exactly(&texts, rules, assumer).ok_or(problem))?;
    assumer.notes.extend(claim.and_then(|claim| claim.note(&game)));
    Ok(game)
}

fn rules(tags: &[Line], assumer: &mut Assumer) -> Result<Rules, Problem> {
    let is_rule = |name: &str| ["Variant", "Rule", "Rules"].iter().any(|known| name.eq_ignore_ascii_case(known));
    let named = tags.iter().filter_map(|&line| tag(line)).filter(|tag| is_rule(tag.0));
    assumer.notes.extend(named.filter_map(|tag| Note::of_rule_in(tag.1)).take(1));
    let mut fields = game_type(tags).unwrap_or(GOMOKU).split([',', ';', '\t']).map(str::trim);
    if let Some(other) = fields.next().filter(|&game| game != GOMOKU) {
        assumer.notes.push(Note::NoteOtherRule { text: excerpt(&format!("GameType {other}")) });
    }
    match fields.next().and_then(|side| side.parse().ok()) {
        Some(side) => Ok(assumer.sized(side, side)?),
        None => Ok(assumer.settle(assumer.base(), Stated::Nothing)),
    }
}

/// The text does not say whether a longer line wins, but play that goes on after one shows it.
fn replay_exactly(lines: &[&str], rules: Rules, assumer: &mut Assumer) -> Option<Record> {
    if matches!(assumer.fallback, Fallback::Given(_)) {
        return None;
    }
    let game = replay(lines, rules.with_exact(true)).ok()?;
    assumer.make_exact(rules, true);
    assumer.notes.push(Note::NoteExact);
    Some(game)
}

fn replay(lines: &[&str], rules: Rules) -> Result<Record, Problem> {
    let mut game = Record::new(rules);
    let mut choices = 0;
    for (count, word) in lines.iter().flat_map(|&text| Line { number: 0, text }.words()).enumerate() {
        if count > 4 * MAX_CELLS {
            return Err(game.refusal(Problem::ReadTooManyMoves));
        }
        let (number, rest) =
            word.split_once('.').filter(|parts| parts.0.parse::<usize>().is_ok()).unwrap_or(("", word));
        if !number.is_empty() && number.parse() != Ok((game.moves().len() + choices) / 2 + 1) {
            return Err(game.refusal(Problem::ReadOutOfStep { text: excerpt(number) }));
        }
        if is_choice(rest) {
            choices += 1;
        } else {
            game = moves::extend(game, rest)?;
        }
    }
    Ok(game)
}
