//! What a stone would make along one line. The names are gomoku's, and count down from n:
//! a "four" lacks one stone and a "three" two, whatever n is.

use std::collections::HashMap;

use crate::rules::Rules;

/// Weakest first. "Open" means that one more stone can make the next open pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    // From 1, so that 0 can mean "not worked out yet".
    Dead = 1,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use Pattern::*;

pub const PATTERNS: [Pattern; 13] =
    [Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four, OpenFour, Five];

/// A cell's four patterns for one side, four bits for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cross(pub u16);

impl Cross {
    pub fn of(patterns: [Pattern; 4]) -> Cross {
        Cross(patterns.iter().rev().fold(0, |bits, &pattern| bits << 4 | pattern as u16))
    }

    #[inline(always)]
    pub fn along(self, direction: usize) -> Pattern {
        PATTERNS[usize::from(self.0 >> (4 * direction) & 15) - 1]
    }

    pub fn patterns(self) -> [Pattern; 4] {
        std::array::from_fn(|direction| self.along(direction))
    }

    pub fn threat(self) -> Threat {
        let mut patterns = self.patterns();
        patterns.sort_unstable();
        match (patterns[3], patterns[2]) {
            (Five, _) => Threat::Five,
            (OpenFour, _) | (Four, Four) => Threat::Fork,
            (Four, OpenThree | WideThree) => Threat::FourThree,
            (Four, second) if second >= OpenTwo => Threat::FourPlus,
            (Four, _) => Threat::Four,
            (OpenThree | WideThree, OpenThree | WideThree) => Threat::DoubleThree,
            (OpenThree | WideThree, _) => Threat::Three,
            _ => Threat::None,
        }
    }
}

/// What a move threatens, over all four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// A fork next move.
    Three,
    DoubleThree,
    /// A win next move.
    Four,
    /// A four that also builds along another line.
    FourPlus,
    FourThree,
    /// Two winning cells at once.
    Fork,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

/// Neighbourhoods up to this radius index a table directly; wider ones share a cache.
const DIRECT_RADIUS: u32 = 5;
const CACHE_BITS: u32 = 14;
const MAX_REMEMBERED: usize = 1 << 17;

/// Classifies neighbourhoods along a line, each the first time that it is met.
pub struct Classifier {
    rules: Rules,
    /// How far along a line a stone can matter.
    pub radius: u32,
    direct: Vec<u8>,
    cache: Vec<([u64; 2], u8)>,
    remembered: HashMap<(u64, u64), Pattern>,
}

impl Classifier {
    pub fn new(rules: Rules) -> Classifier {
        let radius = rules.n() as u32 - u32::from(!rules.exact());
        let (direct, cache) = if radius <= DIRECT_RADIUS { (1 << (4 * radius + 2), 0) } else { (0, 1 << CACHE_BITS) };
        Classifier {
            rules,
            radius,
            direct: vec![0; direct],
            cache: vec![([0; 2], 0); cache],
            remembered: HashMap::new(),
        }
    }

    /// Both sides' patterns at the empty bit `at` of a line, side 0 in the low four bits.
    /// A bit that is set for both sides is off the board.
    #[inline(always)]
    pub fn both(&mut self, line: [u64; 2], at: u32) -> u8 {
        let span = 2 * self.radius + 1;
        let near = line.map(|bits| bits >> (at - self.radius) & ((1 << span) - 1));
        match self.direct.get((near[0] | near[1] << (span & 31)) as usize) {
            Some(&known) if known != 0 => known,
            _ => self.work_out(near),
        }
    }

    #[inline(never)]
    fn work_out(&mut self, near: [u64; 2]) -> u8 {
        let hash = (near[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ near[1]).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let slot = (hash >> (64 - CACHE_BITS)) as usize;
        if let Some(&(key, known)) = self.cache.get(slot)
            && key == near
            && known != 0
        {
            return known;
        }
        if self.remembered.len() > MAX_REMEMBERED {
            self.remembered.clear();
        }
        let [first, second] =
            [0, 1].map(|side| self.classify(near[side] & !near[1 - side] | 1 << self.radius, near[1 - side]) as u8);
        let both = first | second << 4;
        match self.cache.get_mut(slot) {
            Some(entry) => *entry = (near, both),
            None => self.direct[(near[0] | near[1] << (2 * self.radius + 1)) as usize] = both,
        }
        both
    }

    /// The pattern through the middle bit, which is among `own`.
    fn classify(&mut self, own: u64, blocked: u64) -> Pattern {
        let n = self.rules.n() as u32;
        let (mut fewest, mut gaps) = (u32::MAX, 0);
        for start in self.radius + 1 - n..=self.radius {
            let window = ((1 << n) - 1) << start;
            let overlong = self.rules.exact() && (window << 1 | window >> 1) & !window & own != 0;
            let missing = (window & !own).count_ones();
            if window & blocked == 0 && !overlong && missing <= fewest {
                gaps = if missing < fewest { 0 } else { gaps } | window & !own;
                fewest = missing;
            }
        }
        let (next, grades): (Pattern, &[Pattern]) = match fewest {
            0 => return Five,
            1 => return if gaps.count_ones() > 1 { OpenFour } else { Four },
            2 => (OpenFour, &[Three, OpenThree, WideThree]),
            3 => (OpenThree, &[Two, OpenTwo, OpenTwo, WideTwo, WidestTwo]),
            4 => (OpenTwo, &[One, OpenOne]),
            u32::MAX => return Dead,
            _ => return One,
        };
        if let Some(&pattern) = self.remembered.get(&(own, blocked)) {
            return pattern;
        }
        let opens = |bit: &u32| gaps >> bit & 1 == 1 && self.classify(own | 1 << bit, blocked) >= next;
        let pattern = grades[(0..64).filter(opens).take(grades.len() - 1).count()];
        self.remembered.insert((own, blocked), pattern);
        pattern
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `*` is the cell in question, `x` an own stone and `o` the other side's.
    fn pattern(rules: &str, line: &str) -> Pattern {
        let bits =
            |stone| line.bytes().enumerate().filter(|&(_, byte)| byte == stone).map(|(at, _)| 1 << (at + 20)).sum();
        let at = line.find('*').unwrap() as u32 + 20;
        PATTERNS[usize::from(Classifier::new(rules.parse().unwrap()).both([bits(b'x'), bits(b'o')], at) & 15) - 1]
    }

    #[test]
    fn lines_get_their_gomoku_names() {
        for (line, expected) in [
            ("xx*xx", Five),
            (".xx*x.", OpenFour),
            ("x.x*x.x", OpenFour),
            ("oxx*x.", Four),
            ("..x*x..", WideThree),
            (".x*.x.", OpenThree),
            ("o.x*x.o", Three),
            ("o.*x.o", Dead),
        ] {
            assert_eq!(pattern("15x15/5", line), expected, "{line}");
        }
    }

    #[test]
    fn exact_and_long_lines_follow_their_rules() {
        assert_eq!(pattern("15x15/5+exact", "xx*xxx"), Dead);
        assert_eq!(pattern("15x15/5+exact", ".xx*x.x"), Four);
        assert_eq!(pattern("20x20/9", ".xxxx*xxx."), OpenFour);
    }
}
