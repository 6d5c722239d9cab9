//! `connectn gomocup`

use std::{
    io::{self, BufRead, BufReader, Write},
    process,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, SyncSender},
    },
    thread,
    time::Duration,
};

use anyhow::Result;
use connect_n::{coach::Brain, engine::Network};

use crate::{
    input::next_line,
    support::{fresh_seed, now},
};

/// After END, time enough for a reply that needs no search.
const GRACE: Duration = Duration::from_millis(20);
/// A script comes in at one read, up to this size.
const SCRIPT_BYTES: usize = 1 << 20;
/// So many lines can wait for a search to end, while the listener looks past them for END.
const WAITING_LINES: usize = 512;

static HAS_REPLIED: AtomicBool = AtomicBool::new(false);

pub fn run() -> Result<()> {
    let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
    thread::spawn(|| listen(sender));
    let mut brain = Brain::new(now, fresh_seed()).with_network(Network::built_in());
    let mut output = io::stdout();
    while !brain.has_ended()
        && let Ok(line) = lines.recv()
    {
        if let Some(reply) = brain.hear(&line?) {
            HAS_REPLIED.store(true, Ordering::SeqCst);
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// Passes the lines on, and ends the process if a manager sends END during a search. A script is sent before any
/// reply, and its END waits its turn.
fn listen(lines: SyncSender<io::Result<String>>) {
    let mut input = BufReader::with_capacity(SCRIPT_BYTES, io::stdin());
    let mut is_live = false;
    loop {
        if input.buffer().is_empty() && input.fill_buf().is_ok() {
            is_live = HAS_REPLIED.load(Ordering::SeqCst);
        }
        let Some(line) = next_line(&mut input).transpose() else { return };
        if is_live && line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("END")) {
            drop(lines);
            thread::sleep(GRACE);
            process::exit(0);
        }
        if lines.send(line).is_err() {
            return;
        }
    }
}
