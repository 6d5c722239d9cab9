//! The kinds of player that can enter the arena.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, bail, ensure};
use connect_n::{
    coach::{Coach, finish},
    engine::{Engine, Network, NetworkError, Thought},
    notation::Record,
    play::Strength,
    rules::{Cell, Rules},
    search::Meter,
};
use fastrand::Rng;

use crate::{child::Child, support::coach};

/// How long past its time an executable may take before it forfeits; a busy machine should not decide games.
const GRACE_MILLIS: f64 = 5000.0;

/// A contestant, as named on the command line.
#[derive(Clone)]
pub struct Entry {
    name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Level(Strength),
    Nodes(u64, Option<PathBuf>),
    Build(PathBuf),
    Gomocup(PathBuf),
}

impl FromStr for Entry {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Entry> {
        let kind = if let Some(strength) = Strength::named(name) {
            Kind::Level(strength)
        } else if let Some(rest) = name.strip_prefix("nodes:") {
            let (nodes, weights) =
                rest.split_once(':').map_or((rest, None), |(nodes, path)| (nodes, Some(path.into())));
            Kind::Nodes(nodes.parse().context("nodes: needs a whole number")?, weights)
        } else if let Some(path) = name.strip_prefix("build:") {
            Kind::Build(path.into())
        } else {
            ensure!(Path::new(name).is_file(), "it is neither a strength nor an executable");
            Kind::Gomocup(std::path::absolute(name)?)
        };
        Ok(Entry { name: name.into(), kind })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// A contestant in one game.
pub enum Contestant {
    Level { coach: Box<Coach>, strength: Strength, millis: f64, rng: Rng },
    Nodes { engine: Box<Engine>, nodes: u64 },
    Build { child: Child, millis: f64 },
    Gomocup { child: Child, millis: f64, knows_board: bool },
}

impl Contestant {
    pub fn start(entry: &Entry, rules: Rules, time: u32, seed: u64) -> Result<Contestant> {
        let millis = f64::from(time);
        Ok(match &entry.kind {
            // The lower strengths play by work, so they get all the time that they need.
            &Kind::Level(strength) => Contestant::Level {
                coach: Box::new(coach()),
                strength,
                millis: if strength == Strength::Champion { millis } else { f64::INFINITY },
                rng: Rng::with_seed(seed),
            },
            Kind::Nodes(nodes, weights) => {
                let mut engine = Engine::with_table(4 << 20);
                if let Some(path) = weights {
                    engine = equip(engine, path).with_context(|| format!("cannot use {}", path.display()))?;
                }
                Contestant::Nodes { engine: Box::new(engine), nodes: *nodes }
            }
            Kind::Build(path) => Contestant::Build {
                child: Child::start(path, &["best", "--rules", &rules.to_string(), "--time", &time.to_string()])?,
                millis,
            },
            Kind::Gomocup(path) => Contestant::Gomocup {
                child: greet(path, rules, time).with_context(|| entry.name.clone())?,
                millis,
                knows_board: false,
            },
        })
    }

    /// Some engines drop a command that arrives just after their own reply.
    pub fn wait_until_ready(&self) {
        if matches!(self, Contestant::Gomocup { .. }) {
            std::thread::sleep(std::time::Duration::from_millis(15));
        }
    }

    pub fn choose(&mut self, game: &Record) -> Result<Cell> {
        match self {
            Contestant::Level { coach, strength, millis, rng } => {
                Ok(finish(coach.choose(game, *strength, *millis, rng)))
            }
            Contestant::Nodes { engine, nodes } => {
                let mut thought = Thought::new(engine, game.position(), game.moves());
                if !thought.is_settled() {
                    thought.advance(engine, &mut Meter::for_nodes(*nodes));
                }
                Ok(thought.best())
            }
            Contestant::Build { child, millis } => {
                child.send(&format!("-{}\n", game.moves().iter().map(Cell::to_string).collect::<String>()))?;
                Ok(child.receive(*millis + GRACE_MILLIS)?.rsplit(' ').next().unwrap_or_default().parse()?)
            }
            Contestant::Gomocup { child, millis, knows_board } => {
                let top = game.rules().height() as u8 - 1;
                let place = |cell: &Cell| format!("{},{}", cell.column, top - cell.row);
                let stone = |cell: &Cell| {
                    format!(
                        "{},{}\r\n",
                        place(cell),
                        if game.position().owner(*cell) == Some(game.position().to_move()) { 1 } else { 2 }
                    )
                };
                let command = match game.moves().last() {
                    None => "BEGIN".into(),
                    Some(last) if *knows_board => format!("TURN {}", place(last)),
                    Some(_) => format!("BOARD\r\n{}DONE", game.moves().iter().map(stone).collect::<String>()),
                };
                *knows_board = true;
                child.send(&format!("INFO time_left 100000000\r\n{command}\r\n"))?;
                await_reply(child, *millis, |line| {
                    let (x, y) = line.split_once(',')?;
                    Some(Cell::new(x.trim().parse().ok()?, top.checked_sub(y.trim().parse().ok()?)?))
                })
            }
        }
    }
}

/// Gives `engine` the network, or the linear weights, in a file.
fn equip(mut engine: Engine, path: &Path) -> Result<Engine> {
    let bytes = fs::read(path)?;
    match Network::from_bytes(&bytes) {
        Err(NetworkError::Header) => return Ok(engine.with_weights(str::from_utf8(&bytes)?.parse()?)),
        network => engine.set_network(network?),
    }
    Ok(engine)
}

fn greet(path: &Path, rules: Rules, time: u32) -> Result<Child> {
    ensure!(rules.n() == 5 && !rules.gravity(), "the Gomocup protocol has only five in a row without gravity");
    let mut child = Child::start(path, &[])?;
    let (width, height) = (rules.width(), rules.height());
    child.send(&if width == height {
        format!("START {width}\r\n")
    } else {
        format!("RECTSTART {width},{height}\r\n")
    })?;
    await_reply(&mut child, GRACE_MILLIS, |line| (line == "OK").then_some(()))?;
    child.send(&format!(
        "INFO timeout_turn {time}\r\nINFO timeout_match 100000000\r\nINFO max_memory 350000000\r\nINFO rule {}\r\n",
        u8::from(rules.exact())
    ))?;
    Ok(child)
}

/// Skips the engine's chatter until `parse` accepts a line.
fn await_reply<T>(child: &mut Child, millis: f64, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
    let deadline = crate::support::now() + millis + GRACE_MILLIS;
    loop {
        let line = child.receive(deadline - crate::support::now())?;
        if line.starts_with("ERROR") {
            bail!("the program said \"{line}\"");
        }
        if let Some(reply) = parse(&line) {
            return Ok(reply);
        }
    }
}
