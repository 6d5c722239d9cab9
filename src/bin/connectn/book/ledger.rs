//! The work done so far, kept in the book and in a journal beside it so that a run can be resumed.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
};

use anyhow::{Context, Result, ensure};
use connect_n::solver::Book;

use crate::support::replace_file;

const MAX_FILE_BYTES: usize = 300_000;

/// What has been settled: a score, or `None` for a position that is quick to search.
type Results = BTreeMap<u64, Option<i8>>;

pub struct Ledger {
    path: PathBuf,
    journal: File,
    results: Mutex<Results>,
}

impl Ledger {
    pub fn open(path: &Path) -> Result<Ledger> {
        let journal_path = path.with_added_extension("journal");
        let mut results = read_journal(&journal_path);
        if let Ok(bytes) = fs::read(path) {
            let book = Book::from_bytes(&bytes).with_context(|| path.display().to_string())?;
            results.extend(book.entries().map(|(key, score)| (key, Some(score))));
        }
        let journal = File::options()
            .create(true)
            .append(true)
            .open(&journal_path)
            .with_context(|| format!("cannot write {}", journal_path.display()))?;
        Ok(Ledger { path: path.into(), journal, results: Mutex::new(results) })
    }

    pub fn has(&self, key: u64) -> bool {
        self.results().contains_key(&key)
    }

    pub fn record(&self, key: u64, score: Option<i8>) -> Result<()> {
        self.results().insert(key, score);
        // The full stop shows that the line was written whole.
        let line = format!("{key} {} .\n", score.map_or("quick".into(), |score| score.to_string()));
        Ok((&self.journal).write_all(line.as_bytes())?)
    }

    pub fn write_book(&self) -> Result<Book> {
        let book = Book::new(self.results().iter().filter_map(|(&key, &score)| Some((key, score?))));
        let bytes = book.to_bytes();
        ensure!(
            bytes.len() <= MAX_FILE_BYTES,
            "the book would pass {MAX_FILE_BYTES} bytes; {} holds the last one that fitted",
            self.path.display()
        );
        replace_file(&self.path, bytes)?;
        Ok(book)
    }

    fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().expect("no thread panicked")
    }
}

fn read_journal(path: &Path) -> Results {
    let parse = |line: &str| {
        let (key, score) = line.strip_suffix(" .")?.split_once(' ')?;
        Some((key.parse().ok()?, if score == "quick" { None } else { Some(score.parse().ok()?) }))
    };
    fs::read_to_string(path).unwrap_or_default().lines().filter_map(parse).collect()
}
