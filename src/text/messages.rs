//! The methods of `Text` that `build.rs` makes from the English Fluent files.
#![allow(clippy::too_many_arguments, reason = "a family takes those of all its messages")]
#![allow(clippy::unneeded_struct_pattern, reason = "`{ .. }` fits a variant of any shape")]

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::{Language, sources};
use super::wording::Text;
use crate::game::{self, Move, Square};
use crate::settings::{self, Choice};
use crate::{coach, explorer, formats, play, protocol, storage};

include!(concat!(env!("OUT_DIR"), "/text_messages.rs"));

impl Text {
    pub(crate) fn say(self, topic: &Topic, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        if self.is_mute {
            return String::new();
        }
        self.fit(&topic.format(self.language, id, &arguments.iter().cloned().collect()))
    }
}

/// Lets a plain string pick a message, as an enum does with an `id` of its own.
trait Id {
    fn id(&self) -> &str;
}

impl Id for str {
    fn id(&self) -> &str {
        self
    }
}

/// What a message can be given. Only a number selects a plural, and text is never read as one.
pub(crate) trait Argument {
    fn argument(&self, text: Text) -> FluentValue<'static>;
}

/// Makes types an [`Argument`], each by how it is put into words.
macro_rules! arguments {
    ($($($type:ty),+ => |$value:pat_param, $text:pat_param| $words:expr;)+) => {$($(
        impl Argument for $type {
            fn argument(&self, $text: Text) -> fluent_bundle::FluentValue<'static> {
                let $value = self;
                $words.into()
            }
        }
    )+)+};
}
#[cfg(feature = "club")]
pub(crate) use arguments;

arguments! {
    str, char, bool, Move, Square, formats::Format => |value, _| value.to_string();
    u8, u16, u32, u64, usize, i32, i64, f64 => |value, _| number(value.to_string());
    String => |words, text| text.verbatim(words);
    Vec<String> => |names, text| text.verbatim(&names.join(", "));
    PathBuf => |path, text| text.path(path);
    Duration => |time, _| (time.as_secs_f64() * 100.0).round() / 100.0;
    (ErrorKind, String) => |(kind, description), text| text.system_error(*kind, description);
    game::Game => |game, text| text.game(*game);
    game::Level => |level, text| text.level(*level);
    game::Variant => |variant, _| variant.size_id();
    game::SizeError => |error, text| text.sizes(error.game);
    game::SetupError => |error, text| text.setup_error(*error);
    formats::ReadError => |error, text| text.read_error(error);
    formats::WriteError => |error, text| text.write_error(*error);
    game::IllegalMove => |reason, text| text.illegal(*reason);
    play::Refusal => |refusal, text| text.refusal(*refusal);
    storage::FileError => |error, text| text.file_error(error);
}

/// Fluent's numbers are floats, so one that they would round stays text.
fn number(digits: String) -> FluentValue<'static> {
    match digits.parse::<f64>() {
        Ok(number) if number.to_string() == digits => number.into(),
        _ => digits.into(),
    }
}

const LANGUAGES: usize = Language::ALL.len();

/// The Fluent files of one topic. Each is parsed when its first message is needed.
pub(crate) struct Topic {
    pub(super) sources: [&'static str; LANGUAGES],
    bundles: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES],
}

impl Topic {
    pub(crate) const fn new(sources: [&'static str; LANGUAGES]) -> Topic {
        Topic { sources, bundles: [const { OnceLock::new() }; LANGUAGES] }
    }

    /// The topic's test rules out every error, so none of them stops a release build.
    fn format(&self, language: Language, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle(language);
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let words = pattern.map(|found| bundle.format_pattern(found, Some(arguments), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{id} in {language:?}: {errors:?}");
        words.unwrap_or(id.into()).into_owned()
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let source = self.sources[language as usize].to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
            let locale: unic_langid::LanguageIdentifier =
                language.tag().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals draw isolation marks as boxes, or count them as columns.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_language_in_use_is_parsed() {
        let topic = Topic::new(["count = ({ $discs })"; LANGUAGES]);
        let arguments = FluentArgs::from_iter([("discs", 12345)]);
        assert_eq!(topic.format(Language::German, "count", &arguments), "(12345)");
        for &language in Language::ALL {
            let is_parsed = topic.bundles[language as usize].get().is_some();
            assert_eq!(is_parsed, language == Language::German);
        }
    }
}
