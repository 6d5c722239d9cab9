mod book;
mod selfplay;
mod support;
mod tune;
use clap::Parser;
#[derive(Parser)]
enum Command {
    Book(book::Args),
    Tune(tune::Args),
}
fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Book(a) => book::run(a),
        Command::Tune(a) => tune::run(a),
    }
}
