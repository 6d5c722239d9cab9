//! The Gomocup (Piskvork) protocol: a line in, at most one line out.

use fastrand::Rng;

use super::{Coach, finish};
use crate::{
    engine::{self, Engine, Network},
    notation::Record,
    rules::{Cell, Player, Position, Rules},
    search::Clock,
    solver::Solver,
};

/// What the process needs besides its tables.
const OVERHEAD_BYTES: u64 = 14 << 20;
/// Kept back from every move, for the pipe and the scheduler.
const RESERVE_MILLIS: f64 = 20.0;
/// A move takes at most this share of the match's remaining time.
const MATCH_SHARE: f64 = 1.0 / 14.0;

type Answer = Result<Option<String>, String>;

/// A tournament player.
///
/// ```
/// let mut brain = connect_n::coach::Brain::new(|| 0.0, 1);
/// assert_eq!(brain.hear("START 20").unwrap(), "OK");
/// assert_eq!(brain.hear("INFO timeout_turn 0"), None);
/// assert!(brain.hear("BEGIN").unwrap().contains(','));
/// ```
pub struct Brain {
    coach: Coach,
    network: Option<Network>,
    rng: Rng,
    size: Option<Rules>,
    /// Ours are player 1's, whoever began.
    stones: Vec<(Cell, Player)>,
    /// During BOARD: the stones so far, or the first complaint.
    incoming: Option<Result<Vec<(Cell, Player)>, String>>,
    rule: i64,
    turn_millis: f64,
    /// Absent until the manager has said; 0 for no limit.
    match_millis: Option<f64>,
    millis_left: f64,
    ended: bool,
}

impl Brain {
    /// A player that waits for START.
    pub fn new(clock: Clock, seed: u64) -> Brain {
        Brain {
            coach: Coach::new(clock),
            network: None,
            rng: Rng::with_seed(seed),
            size: None,
            stones: Vec::new(),
            incoming: None,
            rule: 0,
            turn_millis: 5000.0,
            match_millis: None,
            millis_left: f64::INFINITY,
            ended: false,
        }
    }

    /// Plays with `network`, which makes it stronger.
    pub fn with_network(mut self, network: Network) -> Brain {
        self.coach.engine.set_network(network.clone());
        Brain { network: Some(network), ..self }
    }

    /// Whether END has been heard.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Takes one line from the manager, and returns the reply if one is due.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        let (command, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
        let answer = match command.to_ascii_uppercase().as_str() {
            "" => Ok(None),
            "END" => {
                self.ended = true;
                Ok(None)
            }
            "DONE" if self.incoming.is_some() => self.finish_board(),
            _ if self.incoming.is_some() => {
                self.incoming = self.incoming.take().map(|stones| self.add_stone(stones?, line));
                Ok(None)
            }
            "START" => self.start(&format!("{rest},{rest}")),
            "RECTSTART" => self.start(rest),
            "RESTART" => self.rules().map(|_| self.clear()),
            "INFO" => {
                self.inform(rest);
                Ok(None)
            }
            "BOARD" => {
                self.incoming = Some(Ok(Vec::new()));
                Ok(None)
            }
            "BEGIN" => self.reply(self.stones.clone()),
            "TURN" => {
                self.cell(rest).and_then(|cell| self.reply([&self.stones[..], &[(cell, Player::Second)]].concat()))
            }
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => Ok(Some(format!(
                "name=\"Connect-n\", version=\"{}\", author=\"The Connect-n project\"",
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Some("UNKNOWN command".into())),
        };
        answer.unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn start(&mut self, size: &str) -> Answer {
        let [width, height] =
            numbers(size).ok_or("the size must be a whole number, or two with a comma for RECTSTART")?;
        self.size = Some(Rules::new(width, height, 5).map_err(|error| error.to_string())?);
        Ok(self.clear())
    }

    fn clear(&mut self) -> Option<String> {
        self.stones.clear();
        self.millis_left = self.match_millis.unwrap_or(self.millis_left);
        Some("OK".into())
    }

    fn inform(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i64>)) else { return };
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_millis = value as f64,
            "timeout_match" => (self.match_millis, self.millis_left) = (Some(value as f64), value as f64),
            "time_left" => self.millis_left = value as f64,
            "rule" => self.rule = value,
            "max_memory" => {
                let spare = if value > 0 { (value as u64).saturating_sub(OVERHEAD_BYTES) } else { u64::MAX };
                self.coach.engine =
                    Engine::with_table((spare / 2).min(2 * engine::DEFAULT_TABLE_BYTES as u64) as usize);
                if let Some(network) = &self.network {
                    self.coach.engine.set_network(network.clone());
                }
                self.coach.solver = Solver::with_table((spare / 4).min(16 << 20) as usize);
            }
            _ => {}
        }
    }

    fn rules(&self) -> Result<Rules, String> {
        Ok(self.size.ok_or("START must come first")?.with_exact(self.rule & 1 == 1))
    }

    fn cell(&self, text: &str) -> Result<Cell, String> {
        let rules = self.rules()?;
        match numbers(text).ok_or("coordinates must be written x,y")? {
            [x, y] if x < rules.width() && y < rules.height() => Ok(Cell::new(x as u8, (rules.height() - 1 - y) as u8)),
            [x, y] => Err(format!("{x},{y} is off the board")),
        }
    }

    fn add_stone(&self, mut stones: Vec<(Cell, Player)>, line: &str) -> Result<Vec<(Cell, Player)>, String> {
        let (place, owner) = line.rsplit_once(',').ok_or("stones must be written x,y,owner")?;
        let owner = match owner.trim() {
            "1" => Player::First,
            "2" => Player::Second,
            _ => return Err("a stone's owner must be 1 or 2".into()),
        };
        stones.push((self.cell(place)?, owner));
        if stones.len() > self.rules()?.area() { Err("there are more stones than cells".into()) } else { Ok(stones) }
    }

    fn finish_board(&mut self) -> Answer {
        let stones = self.incoming.take().unwrap_or(Ok(Vec::new()))?;
        self.reply(stones)
    }

    fn take_back(&mut self, place: &str) -> Answer {
        let cell = self.cell(place)?;
        self.stones.remove(self.stones.iter().position(|stone| stone.0 == cell).ok_or("that cell is empty")?);
        Ok(Some("OK".into()))
    }

    /// Moves on a board of `stones`, which become ours only if all is well.
    fn reply(&mut self, mut stones: Vec<(Cell, Player)>) -> Answer {
        let rules = self.rules()?;
        if self.rule & !1 != 0 {
            return Err("only freestyle and exactly five are supported".into());
        }
        let position = Position::set_up(rules, &stones, Some(Player::First)).map_err(|error| error.to_string())?;
        if position.is_over() {
            return Err("the game is over".into());
        }
        let (start, for_match) = (
            (self.coach.clock)(),
            if self.match_millis != Some(0.0) { self.millis_left * MATCH_SHARE } else { f64::INFINITY },
        );
        let millis = (0.97 * self.turn_millis.min(for_match) - RESERVE_MILLIS).max(0.0);
        let game = with_last_moves(rules, &stones).unwrap_or_else(|| Record::starting_from(position));
        let cell = finish(self.coach.decide(&game, millis, &mut self.rng)).cell;
        self.millis_left -= (self.coach.clock)() - start;
        stones.push((cell, Player::First));
        self.stones = stones;
        Ok(Some(format!("{},{}", cell.column, rules.height() - 1 - usize::from(cell.row))))
    }
}

/// The position as a game that ends with the last two stones, which tell the engine where to look first.
fn with_last_moves(rules: Rules, stones: &[(Cell, Player)]) -> Option<Record> {
    let (earlier, &[(ours, Player::First), (theirs, Player::Second)]) = stones.split_last_chunk()? else { return None };
    let mut game = Record::starting_from(Position::set_up(rules, earlier, Some(Player::First)).ok()?);
    game.push(ours).and_then(|()| game.push(theirs)).ok().map(|()| game)
}

fn numbers(text: &str) -> Option<[usize; 2]> {
    let (first, second) = text.split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
