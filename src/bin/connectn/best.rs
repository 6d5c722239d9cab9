//! `connectn best`

use anyhow::Result;
use connect_n::{coach::finish, play::THINKING_MILLIS, rules::Rules};
use fastrand::Rng;

use crate::{input::answer_lines, support::coach};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "7x6/4+gravity")]
    rules: Rules,
    /// Milliseconds for each position
    #[arg(long, value_name = "MS", default_value_t = THINKING_MILLIS)]
    time: u32,
    /// Add "perfect" after each move that is proved best, and "estimate" after the others
    #[arg(long)]
    explain: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut coach = coach();
    answer_lines(args.rules, |game| {
        let decision = finish(coach.decide(game, args.time.into(), &mut Rng::with_seed(1)));
        let basis = if decision.perfect { " perfect" } else { " estimate" };
        format!("{}{}", decision.cell, if args.explain { basis } else { "" })
    })
}
