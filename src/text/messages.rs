//! The methods of `Text` that `build.rs` makes from the English Fluent files.
#![allow(clippy::too_many_arguments, reason = "a family takes those of all its messages")]

use fluent_bundle::FluentValue;

use super::language::sources;
use super::topic::Topic;
use super::wording::Text;
use crate::coach;
use crate::game::{self, Move, Square};
use crate::settings::{self, Choice};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Text {
    fn say(self, topic: &Topic, id: &str, arguments: &[(&str, FluentValue)]) -> String {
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
trait Argument {
    fn value(self) -> FluentValue<'static>;
}

macro_rules! arguments {
    ($convert:expr => $($type:ty),+) => {$(
        impl Argument for $type {
            fn value(self) -> FluentValue<'static> {
                $convert(self.to_string())
            }
        }
    )+};
}

arguments!(FluentValue::from => &str, String, char, bool, Move, Square);
arguments!(number => u8, u16, u32, u64, usize, i32, i64, f64);

/// Fluent's numbers are floats, so one that they would round stays text.
fn number(digits: String) -> FluentValue<'static> {
    match digits.parse::<f64>() {
        Ok(number) if number.to_string() == digits => number.into(),
        _ => digits.into(),
    }
}
