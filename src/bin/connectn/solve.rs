//! `connectn solve`

use std::num::NonZeroUsize;

use anyhow::Result;
use connect_n::{
    rules::Rules,
    search::{Bounds, Deadline, Meter},
    solver::{Book, Solver},
};

use crate::{
    input::answer_lines,
    support::{now, threads},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "7x6/4+gravity")]
    rules: Rules,
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    /// Milliseconds for each position; when they run out, print the proved bounds as LOW..HIGH
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
    /// Nodes for each position, with the same effect
    #[arg(long)]
    nodes: Option<u64>,
    /// The table's size in MiB
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    memory: usize,
    /// Find only win, draw or loss, and print 1, 0 or -1
    #[arg(long)]
    outcome: bool,
    /// Threads that search each position together, on boards with gravity
    #[arg(long, default_value_t = NonZeroUsize::MIN, value_parser = threads)]
    threads: NonZeroUsize,
}

pub fn run(args: Args) -> Result<()> {
    let mut solver = Solver::with_table(args.memory.saturating_mul(1 << 20)).with_threads(args.threads);
    if !args.no_book {
        solver.set_book(Book::built_in());
    }
    answer_lines(args.rules, |game| {
        let mut meter = Meter::for_nodes(args.nodes.unwrap_or(u64::MAX))
            .until(args.time.map(|millis| Deadline::after(now, millis.into())));
        if args.outcome {
            let Bounds { low, high } = solver.solve_outcome(game.position(), &mut meter);
            return Bounds { low: low.signum(), high: high.signum() }.to_string();
        }
        solver.solve(game.position(), &mut meter).to_string()
    })
}
