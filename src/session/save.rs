//! The whole session as lines of text. `docs/formats.md` specifies them.

use std::str::FromStr;

use super::{
    COLOURS, ICONS, Session,
    preferences::Preferences,
    puzzles::Attempt,
    recent::{MAX_RECENT, Recent},
    sitting::Sitting,
};
use crate::{
    notation::{Link, MAX_INPUT_BYTES, checksum, join},
    play::{Seat, Series, Standing, TimeControl},
    rules::Level,
};

const HEADER: &str = "connect-n save ";
const VERSION: u32 = 1;
/// Stands for an empty field.
const NOTHING: &str = "-";

/// Why a save cannot be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SaveError {
    #[error("the saved game is damaged")]
    Damaged,
    #[error("the saved game is from a newer version of Connect-n")]
    Newer,
}

impl Session {
    /// Everything that a reload should bring back.
    pub fn save(&self) -> String {
        let Preferences { custom, computer_first, series, control, profiles, muted, analysis, progress } =
            &self.preferences;
        let switches = list([computer_first, muted, analysis].map(|&on| usize::from(on)));
        let points = list(progress.points.map(|points| points as usize));
        let mut text = format!(
            "{HEADER}{VERSION}\nsettings {custom} {} {control} {switches}\npuzzles {} {points}\n",
            series.best_of(),
            progress.solved
        );
        for profile in profiles {
            text += &format!("seat {} {} {}\n", profile.icon, profile.colour, profile.name);
        }
        text += &format!("game {}\n", write_sitting(&self.sitting));
        for game in &self.recent.0 {
            text.extend(["recent ", &game.line, "\n"]);
        }
        format!("{text}check {}", checksum(&text))
    }

    /// Replaces the session with a saved one, with its clock paused. On an error nothing changes.
    /// With `keep_own`, play that the save does not hold goes among the recent games.
    pub fn load(&mut self, text: &str, keep_own: bool) -> Result<(), SaveError> {
        let version = text.strip_prefix(HEADER).and_then(|rest| rest.split('\n').next()?.parse::<u32>().ok());
        if version > Some(VERSION) {
            return Err(SaveError::Newer);
        }
        let (preferences, sitting, recent) =
            read(text).filter(|_| version == Some(VERSION)).ok_or(SaveError::Damaged)?;
        let own = std::mem::replace(&mut self.sitting, sitting);
        (self.preferences, self.recent) = (preferences, recent);
        if !self.sitting.continues(&own) {
            self.deal = self.deal.wrapping_add(1);
            if keep_own {
                self.recent.keep(&own);
            }
        }
        self.revise();
        Ok(())
    }
}

fn list(numbers: impl IntoIterator<Item = usize>) -> String {
    Some(join(numbers, ",")).filter(|text| !text.is_empty()).unwrap_or_else(|| NOTHING.into())
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(',').filter(|_| text != NOTHING).map(|digits| digits.parse().ok()).collect()
}

fn parsed<T: FromStr>(word: Option<&str>) -> Option<T> {
    word?.parse().ok()
}

fn read(text: &str) -> Option<(Preferences, Sitting, Recent)> {
    let (body, last) = text.split_at(text.rfind('\n')? + 1);
    if text.len() > MAX_INPUT_BYTES || last.strip_prefix("check ")? != checksum(body) {
        return None;
    }
    let mut lines = body.split_terminator('\n').skip(1);
    let mut words = |key: &str, count: usize| Some(lines.next()?.strip_prefix(key)?.splitn(count, ' '));

    let mut settings = words("settings ", 4)?;
    let (custom, series, control) =
        (parsed(settings.next())?, Series::new(parsed(settings.next())?)?, parsed(settings.next())?);
    let [computer_first, muted, analysis] =
        <[u32; 3]>::try_from(numbers(settings.next()?)?).ok()?.map(|flag| flag == 1);
    let mut preferences =
        Preferences { custom, computer_first, series, control, muted, analysis, ..Preferences::default() };
    let mut puzzles = words("puzzles ", 2)?;
    preferences.progress.solved = parsed(puzzles.next())?;
    preferences.progress.points = numbers(puzzles.next()?)?.try_into().ok()?;
    for seat in Seat::BOTH {
        let mut profile = words("seat ", 3)?;
        let (icon, colour) = (profile.next()?, profile.next()?);
        preferences.set_icon(seat, ICONS.into_iter().find(|&known| known == icon)?);
        preferences.set_colour(seat, COLOURS.into_iter().find(|&known| known == colour)?);
        preferences.set_name(seat, profile.next()?);
    }
    let sitting = read_sitting(words("game ", 1)?.next()?)?;
    let mut recent = Recent::default();
    for line in lines.take(MAX_RECENT).collect::<Vec<_>>().into_iter().rev() {
        recent.keep(&read_sitting(line.strip_prefix("recent ")?)?);
    }
    Some((preferences, sitting, recent))
}

pub fn write_sitting(sitting: &Sitting) -> String {
    let Sitting { level, series, round, puzzle, exchanged_at, .. } = sitting;
    let results = list(series.results().iter().map(|winner| winner.map_or(0, |seat| seat.index() + 1)));
    let spent =
        list(round.spent().iter().filter(|_| round.control() != TimeControl::OFF).map(|&millis| millis as usize));
    let puzzle = list(puzzle.iter().flat_map(|attempt| {
        [attempt.start, attempt.moves as usize, attempt.counts.into(), attempt.strayed_at.unwrap_or(0)]
    }));
    let (link, exchanged) = (sitting.link_to(round.record()), list(*exchanged_at));
    format!(
        "{link} {} {} {results} {} {spent} {puzzle} {exchanged} {}",
        round.ply(),
        series.best_of(),
        round.control(),
        level.name
    )
}

pub fn read_sitting(line: &str) -> Option<Sitting> {
    let mut words = line.splitn(9, ' ');
    let (link, ply): (Link, usize) = (parsed(words.next())?, parsed(words.next())?);
    let mut series = Series::new(parsed(words.next())?)?;
    for result in numbers(words.next()?)? {
        series = series.with(*[None, Some(Seat::One), Some(Seat::Two)].get(result as usize)?);
        if matches!(series.standing(), Standing::Won(_)) || series.results().len() > 1000 {
            return None;
        }
    }
    let mut sitting = Sitting { series, ..Sitting::from_link(link, parsed(words.next())?) };
    if let spent @ [_, ..] = &numbers(words.next()?)?[..] {
        sitting.round = sitting.round.with_spent(spent.to_vec())?;
    }
    sitting.puzzle = match numbers(words.next()?)?[..] {
        [] => None,
        [start, moves @ 1..=15, counts, strayed] if start as usize <= ply => Some(Attempt {
            start: start as usize,
            moves,
            counts: counts == 1,
            strayed_at: Some(strayed as usize).filter(|&ply| ply > 0),
        }),
        _ => return None,
    };
    sitting.exchanged_at = numbers(words.next()?)?.first().map(|&ply| ply as usize);
    // A level that no longer exists leaves the one that best describes the rules.
    sitting.level = Level::named(words.next()?).unwrap_or(sitting.level);
    sitting.round.go_to(ply);
    (sitting.round.ply() == ply).then_some(sitting)
}
