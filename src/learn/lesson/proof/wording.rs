//! Checks that a text is whole in each language, is short, and names nothing that has not been proved.

use std::collections::BTreeSet;

use super::{Flaw, Proof, require};
use crate::{learn::lesson::Text, rules::Cell};

/// What fits under the board of a small phone.
const MAX_CHARS: usize = 160;
const MAX_SENTENCES: usize = 2;

/// Cells, and numbers written in digits.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Mentions {
    pub cells: BTreeSet<Cell>,
    pub numbers: BTreeSet<usize>,
}

impl Mentions {
    fn of(sentences: &str) -> Mentions {
        let words = || sentences.split(|character: char| !character.is_alphanumeric());
        Mentions {
            cells: words().filter_map(|word| word.parse().ok()).collect(),
            numbers: words().filter_map(|word| word.parse().ok()).collect(),
        }
    }
}

pub fn check(text: &Text, languages: &[&str], proved: &Mentions) -> Proof {
    for &language in languages {
        let is_there = text.get(language).is_some_and(|words| !words.trim().is_empty());
        require(is_there, || format!("{text:?} has nothing in \"{language}\""))?;
    }
    text.values()
        .try_for_each(|words| check_one(words, proved).map_err(|flaw| flaw.within(format_args!("{words:?}"))))?;
    let mentions: Vec<Mentions> = text.values().map(|words| Mentions::of(words)).collect();
    require(mentions.windows(2).all(|pair| pair[0] == pair[1]), || format!("{text:?} differ in what they name"))
}

fn check_one(words: &str, proved: &Mentions) -> Proof {
    require(words.chars().count() <= MAX_CHARS, || format!("it is longer than {MAX_CHARS} characters"))?;
    let sentences = words.matches(['.', '!', '?']).count();
    require(sentences <= MAX_SENTENCES, || format!("it has more than {MAX_SENTENCES} sentences"))?;
    let named = Mentions::of(words);
    let cells = named.cells.difference(&proved.cells).map(Cell::to_string);
    let numbers = named.numbers.difference(&proved.numbers).map(usize::to_string);
    cells.chain(numbers).next().map_or(Ok(()), |name| Err(Flaw(format!("no claim or move covers {name}"))))
}
