//! The words for settings and keys, their values and their mistakes.

use std::path::Path;

use super::clean::clean;
use super::language::Language;
use super::wording::Text;
use crate::coach::Difficulty;
use crate::game::{Game, Seat, TimeControl};
use crate::protocol::EngineCommand;
use crate::settings::{
    Action, Choice, ColourTier, DiscSize, DiscStyle, Fault, Handicap, Hue, Key, LanguageChoice,
    Name, Opening, Pace, Paint, Problem, Refusal, SeatChoice, Seconds, SettingsError, Switch,
    Theme, Threads, Value, Whole,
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

    pub(crate) fn seat_in_brief(self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.human_in_brief(),
            Seat::External => self.external_in_brief(),
            Seat::Computer(level) => self.level_in_brief(level),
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
            Fault::ReservedKey(key) => self.fault_reserved_key(&key.to_string()),
            Fault::BadValue(Refusal { value, allowed }) => {
                self.fault_bad_value(value, &self.allowed(allowed))
            }
            Fault::Unknown(nearest) => self.fault_unknown(nearest),
            Fault::KeyClash(key, other) => self.fault_key_clash(&key.to_string(), other.id()),
        };
        clean(&self.at_line(*line, &self.labelled(key, &fault)))
    }

    fn language(self, choice: LanguageChoice) -> String {
        match Language::with_tag(choice.id()) {
            Some(language) if self.ascii && !language.has_ascii_spelling() => {
                format!("{language:?}")
            }
            Some(language) => Text { language, ..self }.own_language(),
            None => self.automatic(),
        }
    }

    pub(crate) fn key(self, key: Key) -> String {
        let name = key.to_string();
        match key {
            Key::Left => self.fit("←"),
            Key::Right => self.fit("→"),
            Key::Up => self.fit("↑"),
            Key::Down => self.fit("↓"),
            Key::Ctrl(letter) => self.control_key(letter.to_ascii_uppercase()),
            _ => self.key_called(&name).unwrap_or_else(|| self.verbatim(&name)),
        }
    }

    /// Without the dots that announce a dialog in a menu.
    pub(crate) fn action_name(self, action: Action) -> String {
        self.action(action).trim_end_matches(['…', '.']).to_owned()
    }

    /// The letter that answers a question with yes.
    pub(crate) fn yes_key(self) -> Key {
        Key::Char(self.short_yes().chars().next().filter(char::is_ascii).unwrap_or('y'))
    }
}

/// Rules, sizes, themes, seats and names are labelled by their game or side, and some sections are
/// in no form.
#[cfg(test)]
pub(super) fn labelled_places() -> Vec<&'static str> {
    const SECTIONS: [&str; 2] = ["keys-", "club-"];
    const ENDINGS: [&str; 8] =
        ["reversed", "reversi_size", "4_size", "theme", "-first", "-second", "_name", "_timeout"];
    let is_labelled = |place: &String| {
        !SECTIONS.iter().any(|it| place.starts_with(it))
            && !ENDINGS.iter().any(|it| place.ends_with(it))
    };
    let places = crate::settings::KNOWN.iter().map(|(section, key)| format!("{section}-{key}"));
    places.filter(is_labelled).map(|place| place.leak().trim_start_matches('-')).collect()
}
