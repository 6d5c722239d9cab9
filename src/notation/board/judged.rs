//! The board that `connectn judge` draws. Its last line gives the rules, and X is always player 1.

use super::words;
use crate::{
    notation::{Format, Problem, Record, Stated, assume::Assumer, text::Line},
    rules::{Player, Position, Rules},
};

/// `None` if the lines are not such a board.
pub fn read(lines: &[Line], assumer: &mut Assumer) -> Result<Option<Record>, Problem> {
    let [drawing @ .., _letters, verdict] = lines else { return Ok(None) };
    let Some((rules, to_move)) = read_verdict(*verdict) else { return Ok(None) };
    let rows: Option<Vec<Vec<u8>>> = drawing.iter().map(|line| read_row(*line, rules)).collect();
    let Some(rows) = rows.filter(|rows| rows.len() == rules.height()) else { return Ok(None) };
    assumer.format = Format::Matrix;
    assumer.settle(rules, Stated::Rules);
    let pieces: Vec<_> = Position::from_matrix(&rows, rules)?.pieces().collect();
    Ok(Some(Record::starting_from(Position::set_up(rules, &pieces, to_move)?)))
}

fn read_verdict(line: Line) -> Option<(Rules, Option<Player>)> {
    let (state, rules) = line.text.trim().strip_suffix(')')?.rsplit_once(" (")?;
    let to_move = match state {
        "Player 1 to move" => Some(Player::First),
        "Player 2 to move" => Some(Player::Second),
        _ => None,
    };
    Some((rules.parse().ok()?, to_move))
}

fn read_row(line: Line, rules: Rules) -> Option<Vec<u8>> {
    let fields = words::split(line.text);
    let cells = fields.get(1..).filter(|cells| cells.len() == rules.width())?;
    cells.iter().map(|cell| [".", "X", "O"].iter().position(|known| known == cell).map(|value| value as u8)).collect()
}
