//! A file of self-play games, one a line. It is only ever added to, so a stopped run loses at most its last games.

use std::{
    fs::{self, File},
    io::{ErrorKind, Seek, SeekFrom, Write},
    path::PathBuf,
    sync::Mutex,
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::game::Game;

const HEADING: &str = "Connect-n self-play 1";

pub struct Ledger {
    path: PathBuf,
}

pub struct Writer(Mutex<File>);

impl Ledger {
    pub fn at(path: PathBuf) -> Ledger {
        Ledger { path }
    }

    /// The text up to the last line end; anything after that was cut off. A missing file is an empty one.
    fn whole_lines(&self) -> Result<String> {
        let mut text = match fs::read_to_string(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.with_context(|| format!("cannot read {}", self.path.display()))?,
        };
        let is_ours = HEADING.starts_with(&text) || text.lines().next() == Some(HEADING);
        ensure!(is_ours, "{} is not a file of self-play games, or it is from a newer version", self.path.display());
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        Ok(text)
    }

    pub fn read(&self) -> Result<Vec<Game>> {
        let text = self.whole_lines()?;
        let lines: Vec<_> = (1..).zip(text.lines()).skip(1).collect();
        let parse = |&(number, line): &(u64, &str)| {
            line.parse::<Game>().with_context(|| format!("{}, line {number}", self.path.display()))
        };
        lines.par_iter().map(parse).collect()
    }

    pub fn writer(&self) -> Result<Writer> {
        let length = self.whole_lines()?.len();
        let open = || {
            let mut file = File::options().create(true).truncate(false).write(true).open(&self.path)?;
            file.set_len(length as u64)?;
            file.seek(SeekFrom::End(0))?;
            if length == 0 {
                writeln!(file, "{HEADING}")?;
            }
            anyhow::Ok(Writer(Mutex::new(file)))
        };
        open().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

impl Writer {
    pub fn add(&self, games: &[Game]) -> Result<()> {
        let text: String = games.iter().map(|game| format!("{game}\n")).collect();
        self.0.lock().expect("no thread panicked").write_all(text.as_bytes()).context("cannot save the games")
    }
}
