use super::monotonic_millis;

/// The time for the game's clocks. It ignores the system date, except to notice a sleep while the tab was hidden,
/// which stops the monotonic clock on some devices.
pub struct Stopwatch {
    /// The last readings of the monotonic clock and of the date.
    last: (f64, f64),
    was_hidden: bool,
    slept: f64,
}

impl Stopwatch {
    pub fn new() -> Stopwatch {
        Stopwatch { last: (monotonic_millis(), js_sys::Date::now()), was_hidden: false, slept: 0.0 }
    }

    pub fn now(&mut self) -> u64 {
        let (monotonic, date) = (monotonic_millis(), js_sys::Date::now());
        let unseen = (date - self.last.1) - (monotonic - self.last.0);
        // Less than this is the rounding of the two clocks.
        if self.was_hidden && unseen > 100.0 {
            self.slept += unseen;
        }
        self.last = (monotonic, date);
        self.was_hidden =
            web_sys::window().and_then(|window| window.document()).is_some_and(|document| document.hidden());
        (monotonic + self.slept) as u64
    }
}
