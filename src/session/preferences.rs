use super::puzzles::Progress;
use crate::{
    play::{Seat, Series, TimeControl},
    rules::Rules,
};

/// The pieces that can be picked. The page draws them.
pub const ICONS: [&str; 14] = [
    "cross", "disc", "ring", "star", "heart", "diamond", "triangle", "moon", "bolt", "flower", "leaf", "fish", "crown",
    PICTURE,
];
/// The icon that stands for a picture from the player's device.
pub const PICTURE: &str = "picture";
/// The colours that can be picked. The page gives each a light and a dark shade.
pub const COLOURS: [&str; 8] = ["coral", "green", "blue", "gold", "violet", "pink", "teal", "slate"];
const MAX_NAME_CHARS: usize = 24;

/// How a seat looks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Empty for the default name.
    pub name: String,
    pub colour: &'static str,
    pub icon: &'static str,
}

/// What lasts from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub custom: Rules,
    pub computer_first: bool,
    /// What a new game starts: a series with no results.
    pub series: Series,
    pub control: TimeControl,
    pub profiles: [Profile; 2],
    pub muted: bool,
    pub analysis: bool,
    pub progress: Progress,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            custom: Rules::fixed(8, 8, 4),
            computer_first: false,
            series: Series::single(),
            control: TimeControl::OFF,
            profiles: [0, 1].map(|seat| Profile { name: String::new(), colour: COLOURS[seat], icon: ICONS[seat] }),
            muted: false,
            analysis: false,
            progress: Progress::default(),
        }
    }
}

impl Preferences {
    /// Keeps the name to one short line, with nothing in it that reorders the text around it.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        let is_plain = |character: &char| {
            !character.is_control() && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = name.trim_ascii().chars().filter(is_plain).take(MAX_NAME_CHARS).collect();
        self.profiles[seat.index()].name = name.trim_ascii().into();
    }

    /// Taking the other seat's icon swaps the two, so that shape always tells them apart. Pictures differ by their frames.
    pub fn set_icon(&mut self, seat: Seat, icon: &'static str) {
        let old = std::mem::replace(&mut self.profiles[seat.index()].icon, icon);
        let other = &mut self.profiles[(!seat).index()].icon;
        if *other == icon && icon != PICTURE {
            *other = old;
        }
    }

    /// Taking the other seat's colour swaps the two.
    pub fn set_colour(&mut self, seat: Seat, colour: &'static str) {
        let old = std::mem::replace(&mut self.profiles[seat.index()].colour, colour);
        let other = &mut self.profiles[(!seat).index()].colour;
        if *other == colour {
            *other = old;
        }
    }
}
