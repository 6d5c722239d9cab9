//! Another program, spoken to line by line.

use std::{
    io::{BufReader, Write},
    path::Path,
    process::{self, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};

use crate::input::next_line;

pub struct Child {
    process: process::Child,
    lines: Receiver<String>,
}

impl Child {
    pub fn start(path: &Path, args: &[&str]) -> Result<Child> {
        let spawned =
            Command::new(path).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = spawned.with_context(|| format!("cannot start {}", path.display()))?;
        let mut output = BufReader::new(process.stdout.take().expect("it was piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(Some(line)) = next_line(&mut output)
                && sender.send(line).is_ok()
            {}
        });
        Ok(Child { process, lines })
    }

    pub fn send(&mut self, text: &str) -> Result<()> {
        let input = self.process.stdin.as_mut().expect("it was piped");
        input.write_all(text.as_bytes()).map_err(|_| anyhow!("the program has exited"))
    }

    pub fn receive(&mut self, millis: f64) -> Result<String> {
        self.lines.recv_timeout(Duration::from_millis(millis.min(1e12) as u64)).map_err(|error| match error {
            RecvTimeoutError::Timeout => anyhow!("the program did not answer in time"),
            RecvTimeoutError::Disconnected => anyhow!("the program has exited"),
        })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // It may have exited already, which is just as good.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
