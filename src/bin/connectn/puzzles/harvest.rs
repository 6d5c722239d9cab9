//! Plays numbered games, and keeps at most one puzzle from each.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Context, Result};
use connect_n::{
    coach::{Coach, Specimen, finish},
    engine::Engine,
    learn::bank::Entry,
    notation::{Record, read_moves},
    play::Strength,
    rules::{Cell, Position, Rules},
    solver::Solver,
};
use fastrand::Rng;

use super::BankFile;
use crate::{
    selfplay::game_between,
    support::{now, progress, tell},
};

const PLAYERS: [Strength; 4] = [Strength::Novice, Strength::Casual, Strength::Club, Strength::Expert];
const GAMES_PER_SAVE: u64 = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The bank, which is created if it is missing
    bank: PathBuf,
    /// The daily puzzles, which are not to be found again
    #[arg(long)]
    daily: Option<PathBuf>,
    #[arg(long, default_value = "7x6/4+gravity")]
    rules: Rules,
    /// Stop once the bank has seen this many games of these rules and this seed
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Stop after this long
    #[arg(long)]
    seconds: Option<u32>,
    /// The most puzzles of one theme and length
    #[arg(long, default_value_t = 70)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

struct Harvest<'a> {
    args: &'a Args,
    file: BankFile,
    known: HashSet<Vec<(Cell, u8)>>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut harvest = Harvest::open(args)?;
    let end = args.seconds.map_or(f64::INFINITY, |seconds| now() + 1000.0 * f64::from(seconds));
    let mut played = harvest.played();
    let bar = progress(args.rules.to_string(), args.games.saturating_sub(played) as usize);
    while played < args.games && now() < end {
        harvest.reap(played)?;
        played += 1;
        bar.inc(1);
        if played.is_multiple_of(GAMES_PER_SAVE) {
            harvest.save(played)?;
        }
    }
    bar.finish_and_clear();
    tell(format_args!("{played} games of {}; the bank has {} puzzles", args.rules, harvest.file.bank.entries.len()));
    harvest.save(played)
}

impl Harvest<'_> {
    fn open(args: &Args) -> Result<Harvest<'_>> {
        let file = BankFile::open(&args.bank)?;
        let daily = args.daily.as_deref().map(BankFile::open).transpose()?.unwrap_or_default();
        let mut known = HashSet::new();
        for entry in file.bank.entries.iter().chain(&daily.bank.entries).filter(|entry| entry.rules == args.rules) {
            known.insert(layout(read_moves(&entry.game, entry.rules)?.position()));
        }
        Ok(Harvest { args, file, known })
    }

    /// The start of this harvest's note.
    fn label(&self) -> String {
        format!("# {} seed {} games ", self.args.rules, self.args.seed)
    }

    fn played(&self) -> u64 {
        self.file.notes.iter().find_map(|note| note.strip_prefix(&self.label())?.parse().ok()).unwrap_or(0)
    }

    fn save(&mut self, played: u64) -> Result<()> {
        let label = self.label();
        self.file.notes.retain(|note| !note.starts_with(&label));
        self.file.notes.push(format!("{label}{played}"));
        self.file.save(&self.args.bank)
    }

    /// How many puzzles of this theme and length the bank has.
    fn stock(&self, theme: &str, moves: u32) -> usize {
        let fits = |entry: &&Entry| entry.rules == self.args.rules && entry.moves == moves && entry.theme == theme;
        self.file.bank.entries.iter().filter(fits).count()
    }

    /// Keeps the scarcest of the puzzles in the game with this `number`.
    fn reap(&mut self, number: u64) -> Result<()> {
        // A stopped clock and new tables make the result depend on the number alone.
        let mut coach = Coach::new(|| 0.0);
        coach.solver = Solver::with_table(4 << 20);
        coach.engine = Engine::with_table(1 << 18);
        let mut rng = Rng::with_seed((u64::from(self.args.seed) << 32) + number);
        let players = [(); 2].map(|()| PLAYERS[usize::from(rng.u8(..PLAYERS.len() as u8))]);
        let whole = game_between(&mut coach.engine, self.args.rules, players, usize::MAX, &mut rng);
        let mut found = Vec::new();
        for game in (0..whole.moves().len()).map(|plies| whole.first(plies)) {
            let layout = layout(game.position());
            if !self.known.contains(&layout)
                && let Some(specimen) = finish(coach.specimen(&game))
            {
                found.push((entry(&game, &specimen)?, layout));
            }
        }
        let stock = |entry: &Entry| self.stock(&entry.theme, entry.moves);
        let wanted = found.into_iter().filter(|(entry, _)| stock(entry) < self.args.each);
        if let Some((entry, layout)) = wanted.min_by_key(|(entry, _)| stock(entry)) {
            self.known.insert(layout);
            self.file.bank.entries.push(entry);
        }
        Ok(())
    }
}

fn entry(game: &Record, specimen: &Specimen) -> Result<Entry> {
    let theme = serde_json::to_value(specimen.theme)?;
    let theme = theme.as_str().context("a kind has a name")?;
    let moves: String = game.moves().iter().map(Cell::to_string).collect();
    let line = format!("{} {theme} {} {moves}", game.rules(), specimen.moves);
    let mut entry = Entry::read(&line).context("that is the form of an entry")?;
    entry.saves.clone_from(&specimen.saves);
    Ok(entry)
}

/// The pieces, the same for a position and its mirror image.
fn layout(position: &Position) -> Vec<(Cell, u8)> {
    let last = position.rules().width() as u8 - 1;
    let [plain, mirrored] = [false, true].map(|is_mirrored| {
        let place = |cell: Cell| if is_mirrored { Cell::new(last - cell.column, cell.row) } else { cell };
        let mut pieces: Vec<_> = position.pieces().map(|(cell, player)| (place(cell), player.number())).collect();
        pieces.sort();
        pieces
    });
    plain.min(mirrored)
}
