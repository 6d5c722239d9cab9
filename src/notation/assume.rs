//! Fills in the rules that an input leaves out.

use super::Format;
use crate::rules::{Board, LEVELS, Rules, RulesError};

/// Where rules come from when the input does not state them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// These rules.
    Given(Rules),
    /// `15x15/5` for gomoku's formats and `7x6/4+gravity` for the rest.
    Customary,
    /// The customary rules, unless the board's size or the moves suggest others.
    Guess,
}

/// How much of the rules an input states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stated {
    /// Nothing.
    Nothing,
    /// The width and height.
    Size,
    /// All of them.
    Rules,
}

/// Settles the rules for one input, and remembers them even if the input is then refused.
pub struct Assumer {
    pub fallback: Fallback,
    pub format: Format,
    pub chosen: Option<(Rules, Stated)>,
}

impl Assumer {
    /// The rules before the input has had its say.
    pub fn base(&self) -> Rules {
        match (self.fallback, self.format) {
            (Fallback::Given(rules), _) => rules,
            (_, Format::Sgf | Format::Psq | Format::GomokuLink) => Rules::GOMOKU,
            _ => Rules::FOUR_IN_A_ROW,
        }
    }

    pub fn settle(&mut self, rules: Rules, stated: Stated) -> Rules {
        self.chosen = Some((rules, stated));
        rules
    }

    /// The rules for an input that states its size.
    pub fn sized(&mut self, width: usize, height: usize) -> Result<Rules, RulesError> {
        let base = self.base();
        let (mut n, mut gravity) = (base.n(), base.gravity());
        if self.fallback == Fallback::Guess && self.format == Format::Matrix {
            let level = LEVELS.iter().find_map(|level| match level.board {
                Board::Fixed(rules) if (rules.width(), rules.height()) == (width, height) => {
                    Some((rules.n(), level.gravity == Some(true)))
                }
                _ => None,
            });
            (n, gravity) = level.unwrap_or((if width.min(height) > 8 { 5 } else { 4 }, false));
        }
        if self.fallback == Fallback::Guess {
            n = n.min(width.max(height));
        }
        Ok(self.settle(Rules::new(width, height, n)?.with_gravity(gravity).with_exact(base.exact()), Stated::Size))
    }

    /// The rules for bare moves. A guess is the first of the usual boards that they `suit`.
    pub fn unsized_for(&mut self, suit: impl Fn(Rules) -> bool) -> Rules {
        let four = Rules::FOUR_IN_A_ROW;
        let usual = [Rules::fixed(3, 3, 3), four, four.with_gravity(false), Rules::GOMOKU, Rules::fixed(20, 20, 5)];
        let skipped = if self.format == Format::GomokuLink { 3 } else { 0 };
        let guess = usual.into_iter().skip(skipped).find(|&rules| self.fallback == Fallback::Guess && suit(rules));
        self.settle(guess.unwrap_or(self.base()), Stated::Nothing)
    }
}
