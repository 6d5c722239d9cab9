//! `connectn book`: solves the openings that are both likely to be met and slow to search.

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    sync::Mutex,
};

use anyhow::{Context, Result};
use connect_n::{
    engine::Engine,
    rules::Position,
    search::Meter,
    solver::{Book, Solver},
};
use fastrand::Rng;
use rayon::prelude::*;

use crate::{
    selfplay::plausible_game,
    support::{progress, replace_file},
};

const MAX_FILE_BYTES: usize = 300_000;
/// A position that a cold search solves in this many nodes is left out.
const QUICK_NODES: u64 = 100_000;
/// Every position with up to this many pieces comes first, likely or not.
const ALL_UP_TO: usize = 4;
const BATCH: usize = 4000;

#[derive(clap::Args)]
pub struct Args {
    /// Model games that decide which positions are likely
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    /// How many of the likeliest positions to consider
    #[arg(long, default_value_t = 100_000)]
    positions: usize,
    /// Each core's table, in MiB
    #[arg(long, default_value_t = 1024)]
    memory: usize,
    /// The book; work is kept in FILE.journal, and a new run goes on from both
    file: PathBuf,
}

/// What has been settled: a score, or `None` for a position that is quick to search.
type Results = BTreeMap<u64, Option<i8>>;

pub fn run(args: Args) -> Result<()> {
    let journal_path = args.file.with_added_extension("journal");
    let mut results = read_journal(&journal_path);
    if let Ok(bytes) = fs::read(&args.file) {
        let book = Book::from_bytes(&bytes).with_context(|| args.file.display().to_string())?;
        results.extend(book.entries().map(|(key, score)| (key, Some(score))));
    }
    let journal = File::options()
        .create(true)
        .append(true)
        .open(&journal_path)
        .with_context(|| format!("cannot write {}", journal_path.display()))?;
    let mut wanted = likely_positions(args.games);
    wanted.truncate(args.positions);
    wanted.retain(|(key, _)| !results.contains_key(key));
    let solvers: Vec<_> = (0..rayon::current_num_threads())
        .map(|_| Mutex::new([Solver::default(), Solver::with_table(args.memory.saturating_mul(1 << 20))]))
        .collect();
    let bar = progress("solving", wanted.len());
    for batch in wanted.chunks_mut(BATCH) {
        // Later positions first, so that the earlier ones can lean on them.
        batch.sort_by_key(|(key, position)| (position.empty_count(), *key));
        for layer in batch.chunk_by(|a, b| a.1.empty_count() == b.1.empty_count()) {
            let book = write_book(&results, &args.file)?;
            solvers.iter().for_each(|pair| pair.lock().expect("no thread panicked")[1].set_book(book.clone()));
            let solve = |(key, position): &(u64, Position)| {
                let [cold, warm] =
                    &mut *solvers[rayon::current_thread_index().unwrap_or(0)].lock().expect("no thread panicked");
                cold.clear();
                let slow = cold.solve(position, &mut Meter::for_nodes(QUICK_NODES)).score().is_none();
                let score = slow.then(|| warm.solve(position, &mut Meter::unlimited()).low as i8);
                // The full stop shows that the line was written whole.
                (&journal).write_all(
                    format!("{key} {} .\n", score.map_or("quick".into(), |score| score.to_string())).as_bytes(),
                )?;
                bar.inc(1);
                Ok((*key, score))
            };
            results.extend(layer.par_iter().map(solve).collect::<Result<Vec<_>>>()?);
        }
    }
    bar.finish_and_clear();
    let book = write_book(&results, &args.file)?;
    println!("{} positions in {} bytes", book.entries().count(), book.to_bytes().len());
    Ok(())
}

fn read_journal(path: &Path) -> Results {
    let parse = |line: &str| {
        let (key, score) = line.strip_suffix(" .")?.split_once(' ')?;
        Some((key.parse().ok()?, if score == "quick" { None } else { Some(score.parse().ok()?) }))
    };
    fs::read_to_string(path).unwrap_or_default().lines().filter_map(parse).collect()
}

fn write_book(results: &Results, path: &Path) -> Result<Book> {
    let book = Book::new(results.iter().filter_map(|(&key, &score)| Some((key, score?))));
    let bytes = book.to_bytes();
    anyhow::ensure!(
        bytes.len() <= MAX_FILE_BYTES,
        "the book would pass {MAX_FILE_BYTES} bytes; {} holds the last one that fitted",
        path.display()
    );
    replace_file(path, bytes)?;
    Ok(book)
}

/// The positions whose scores a player would ask for, most wanted first.
fn likely_positions(games: u64) -> Vec<(u64, Position)> {
    let mut demand: HashMap<u64, (f64, Position)> = HashMap::new();
    let mut ask = |position: &Position, amount: f64| {
        if let Some(key) = Book::key(position).filter(|_| !position.is_over()) {
            demand.entry(key).or_insert_with(|| (0.0, position.clone())).0 += amount;
        }
    };
    let mut layer = vec![Position::new(Book::RULES)];
    for _ in 0..=ALL_UP_TO {
        layer.iter().for_each(|position| ask(position, 1e6));
        layer = layer.iter().flat_map(|position| position.legal_moves().map(|cell| position.after(cell))).collect();
    }
    let bar = progress("model games", games as usize);
    let (mut engine, mut rng) = (Engine::with_table(1 << 20), Rng::with_seed(1));
    for _ in bar.wrap_iter(0..games) {
        let mut position = Position::new(Book::RULES);
        for played in plausible_game(&mut engine, Book::RULES, Book::MAX_PIECES, &mut rng) {
            // Past eight pieces a search is quick enough more and more often.
            let amount = 0.4_f64.powi(position.piece_count().saturating_sub(7) as i32);
            position.legal_moves().for_each(|cell| ask(&position.after(cell), amount));
            position = position.after(played);
        }
    }
    bar.finish_and_clear();
    let mut ranked: Vec<_> = demand.into_iter().collect();
    ranked.sort_by(|a, b| b.1.0.total_cmp(&a.1.0).then(a.0.cmp(&b.0)));
    ranked.into_iter().map(|(key, (_, position))| (key, position)).collect()
}
