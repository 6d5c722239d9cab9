/// How well the computer plays, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Builds its own lines and often overlooks yours.
    Novice,
    /// Sees most threats, but does not look ahead.
    Casual,
    /// Always takes a win and blocks a threat, and looks a little way ahead.
    Club,
    /// Finds most short combinations.
    Expert,
    /// Searches deeply, for a fixed amount of work.
    Master,
    /// Perfect wherever the solver finishes in time, and the full engine elsewhere.
    Champion,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: [Strength; 6] =
        [Strength::Novice, Strength::Casual, Strength::Club, Strength::Expert, Strength::Master, Strength::Champion];

    /// What the page shows, and what saves store.
    pub const fn name(self) -> &'static str {
        ["Novice", "Casual", "Club", "Expert", "Master", "Champion"][self as usize]
    }

    /// The strength with this name, in any letter case.
    pub fn named(name: &str) -> Option<Strength> {
        Strength::ALL.into_iter().find(|strength| strength.name().eq_ignore_ascii_case(name))
    }
}
