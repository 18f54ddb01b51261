//! The words for settings, their values and their mistakes.

use std::path::Path;

use super::clean::clean;
use super::language::Language;
use super::wording::Text;
use crate::coach::Difficulty;
use crate::game::{Game, Seat, TimeControl};
use crate::protocol::EngineCommand;
use crate::settings::{
    Allowed, Choice, ColourTier, DiscSize, DiscStyle, Fault, Handicap, Hue, LanguageChoice, Name,
    Opening, Pace, Paint, Problem, Refusal, SeatChoice, Seconds, SettingsError, Switch, Theme,
    Threads, Value, Whole,
};

/// More would push the first, which often causes the rest, off the screen.
const MOST_PROBLEMS_SHOWN: usize = 10;

/// A setting's value in the user's words.
pub(crate) trait Named: Value {
    fn name(&self, text: Text) -> String {
        text.verbatim(&self.written())
    }
}

impl Named for Name {}
impl Named for Seconds {}
impl Named for Option<EngineCommand> {}
impl<const MOST: usize> Named for Whole<MOST> {}

macro_rules! named {
    ($($type:ty => $words:expr,)+) => {$(
        impl Named for $type {
            fn name(&self, text: Text) -> String {
                let words: fn(Text, $type) -> String = $words;
                words(text, self.clone())
            }
        }
    )+};
}

named! {
    Game => Text::game,
    Opening => Text::opening_choice,
    Difficulty => Text::difficulty,
    Handicap => |text, handicap| text.corners(handicap as u8),
    Theme => Text::theme,
    DiscStyle => Text::disc_style,
    DiscSize => Text::disc_size,
    Pace => Text::pace,
    ColourTier => Text::colour_tier,
    LanguageChoice => Text::language,
    SeatChoice => |text, choice| text.seat(choice.seat),
    Threads => |text, threads| threads.map_or_else(|| text.automatic(), |count| count.written()),
    Option<TimeControl> => |text, clock| clock.map_or_else(|| text.without_clock(), |_| clock.written()),
    bool => |text, is_on| if is_on { text.on() } else { text.off() },
    Switch => |text, switch| match switch {
        Switch::Auto => text.automatic(),
        chosen => (chosen == Switch::On).name(text),
    },
    Paint => |text, paint| match paint {
        Paint::Theme => text.as_in_theme(),
        Paint::Named(hue) => text.hue(hue),
        Paint::Exact(_) => paint.written(),
    },
}

impl Text {
    /// The colour that `typed` names in any language.
    pub(crate) fn hue_named(self, typed: &str) -> Option<Hue> {
        Text::meaning(&clean(typed.trim()), Hue::ALL, Text::hue)
    }

    pub(crate) fn allowed(self, allowed: &Allowed) -> String {
        match allowed {
            Allowed::OneOf(words) => self.allowed_values(&words.join(", ")),
            Allowed::Colour => self.allowed_colours(&Hue::ids().join(", ")),
            Allowed::Seat => {
                let seats: Vec<String> = Seat::built_in().map(|seat| seat.to_string()).collect();
                self.allowed_seats(&seats.join(", "))
            }
            Allowed::Clock => self.allowed_clocks(),
            Allowed::Engine => self.allowed_engines(),
            Allowed::ReversiSize => self.sizes(Game::Reversi),
            Allowed::Connect4Size => self.sizes(Game::ConnectFour),
            Allowed::Name { longest } => self.allowed_names(*longest),
            Allowed::Seconds(range) => self.allowed_seconds(*range.start(), *range.end()),
            Allowed::Whole { most } => self.allowed_whole(*most),
            Allowed::AutoOrWhole { most } => self.allowed_auto_or_whole(*most),
            Allowed::NoneOrWhole { most } => self.allowed_none_or_whole(*most),
            Allowed::Keys | Allowed::UnreservedKey => self.allowed_keys(),
            Allowed::Like(examples) => self.allowed_like(examples),
            Allowed::Section => self.allowed_section(),
        }
    }

    pub(crate) fn settings_error(self, error: &SettingsError) -> String {
        match error {
            SettingsError::File(error) => self.file_error(error),
            SettingsError::Mistakes(path, problems) => self.problems(path, problems),
        }
    }

    pub(crate) fn settings_not_stored(self, error: &SettingsError) -> String {
        match error {
            SettingsError::File(error) => self.saving_failed(error),
            SettingsError::Mistakes(path, problems) => {
                let cause = problems.first().map(|first| self.problem(first)).unwrap_or_default();
                format!("{} ({})", self.saving_failed_because(&cause), self.path(path))
            }
        }
    }

    /// One line for each.
    pub(crate) fn problems(self, path: &Path, problems: &[Problem]) -> String {
        let line = |problem| self.listed([self.path(path), self.problem(problem)]);
        let mut lines: Vec<String> = problems.iter().take(MOST_PROBLEMS_SHOWN).map(line).collect();
        if let more @ 1.. = problems.len() - lines.len() {
            lines.push(self.more_problems(more));
        }
        lines.join("\n")
    }

    fn problem(self, Problem { line, key, fault }: &Problem) -> String {
        let fault = match fault {
            Fault::Syntax(detail) => self.fault_syntax(&self.parser_detail(detail)),
            Fault::BadValue(Refusal { value, allowed: Allowed::UnreservedKey }) => {
                self.fault_reserved_key(value)
            }
            Fault::BadValue(Refusal { value, allowed }) => {
                self.fault_bad_value(value, &self.allowed(allowed))
            }
            Fault::Unknown { nearest } => self.fault_unknown(nearest),
            Fault::KeyClash { key, other } => self.fault_key_clash(&key.to_string(), other.id()),
        };
        clean(&self.at_line(*line, &self.labelled(key, &fault)))
    }

    fn language(self, choice: LanguageChoice) -> String {
        match Language::with_tag(choice.id()) {
            Some(language) if self.ascii && !language.has_ascii_spelling() => {
                language.english_name().to_owned()
            }
            Some(language) => Text { language, ..self }.own_language(),
            None => self.automatic(),
        }
    }
}

/// Rules, sizes, themes, seats and names are labelled by their game or side, and some sections are
/// in no form.
#[cfg(test)]
pub(super) fn labelled_places() -> Vec<&'static str> {
    const UNLABELLED: [&str; 10] = [
        "reversed",
        "reversi_size",
        "connect4_size",
        "theme",
        "-first",
        "-second",
        "_name",
        "keys-",
        "club-",
        "kiosk-",
    ];
    let is_labelled = |place: &String| {
        !UNLABELLED.iter().any(|part| place.ends_with(part) || place.starts_with(part))
    };
    let places = crate::settings::KNOWN.iter().map(|(section, key)| format!("{section}-{key}"));
    places.filter(is_labelled).map(|place| place.leak().trim_start_matches('-')).collect()
}
