//! The methods of `Text` that `build.rs` makes from the English Fluent files.
#![allow(clippy::too_many_arguments, reason = "a family takes those of all its messages")]
#![allow(clippy::unneeded_struct_pattern, reason = "`{ .. }` fits a variant of any shape")]

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use fluent_bundle::FluentValue;

use super::language::sources;
use super::topic::Topic;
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
