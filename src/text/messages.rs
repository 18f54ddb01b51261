//! Typed methods of `Text` for the messages in a topic's Fluent files.

use fluent_bundle::FluentValue;

use crate::game::{Move, Square};

/// Declares a topic's messages, one a line, and a test that each language has exactly these.
///
/// ```text
/// in "game";                          the file en/game.ftl, and its like in each language
/// wins(side: &str);                   the message `wins`, which uses `$side`
/// share(percent: f64 as ".1");        written as by `{:.1}`
/// hue(hue: Hue) for Hue::ALL;         `hue-red` and so on, by the `id()` of the first argument
/// ```
macro_rules! messages {
    (in $topic:literal; $($(#[$attribute:meta])* $name:ident $arguments:tt $(for $all:expr)?;)+) => {
        static TOPIC: $crate::text::topic::Topic =
            $crate::text::topic::Topic::new($crate::text::language::sources!($topic));

        impl $crate::text::wording::Text {
            $(messages!(@method [$(#[$attribute])*] $name $arguments $(for $all)?);)+
        }

        #[test]
        fn each_language_has_the_declared_messages() {
            let declared = [$(messages!(@declared $name $arguments $(for $all)?)),+];
            $crate::text::check::assert_complete($topic, &TOPIC, &declared);
        }
    };

    (@method [$($attribute:tt)*] $name:ident ($($argument:ident: $type:ty $(as $format:literal)?),*)) => {
        $($attribute)*
        pub(crate) fn $name(self, $($argument: $type),*) -> String {
            messages!(@format self, stringify!($name), $($argument $($format)?),*)
        }
    };
    (@method [$($attribute:tt)*] $name:ident
        ($key:ident: $kind:ty $(, $argument:ident: $type:ty $(as $format:literal)?)*) for $all:expr
    ) => {
        $($attribute)*
        #[allow(clippy::too_many_arguments, reason = "it takes those of all its messages")]
        pub(crate) fn $name(self, $key: $kind, $($argument: $type),*) -> String {
            messages!(@format self, &messages!(@id $name $key), $($argument $($format)?),*)
        }
    };
    (@format $text:ident, $id:expr, $($argument:ident $($format:literal)?),*) => {{
        if $text.is_mute {
            return String::new();
        }
        $($(let $argument = format!(concat!("{:", $format, "}"), $argument);)?)*
        let arguments: [(&str, fluent_bundle::FluentValue); _] =
            [$((stringify!($argument), $crate::text::messages::Argument::value($argument))),*];
        $text.fit(&TOPIC.format($text.language, $id, &arguments.into_iter().collect()))
    }};
    (@id $name:ident $key:ident) => {{
        #[allow(unused_imports)]
        use $crate::text::messages::Id as _;
        format!("{}-{}", stringify!($name), $key.id())
    }};

    (@declared $name:ident ($($argument:ident: $type:ty $(as $format:literal)?),*)) => {
        $crate::text::check::Declared {
            ids: vec![stringify!($name).to_owned()],
            arguments: &[$(stringify!($argument)),*],
        }
    };
    (@declared $name:ident
        ($key:ident: $kind:ty $(, $argument:ident: $type:ty $(as $format:literal)?)*) for $all:expr
    ) => {
        $crate::text::check::Declared {
            ids: IntoIterator::into_iter($all).map(|$key| messages!(@id $name $key)).collect(),
            arguments: &[$(stringify!($argument)),*],
        }
    };
}
pub(super) use messages;

/// Lets a plain string pick a message, as an enum does with an `id` of its own.
pub(super) trait Id {
    fn id(&self) -> &str;
}

impl Id for str {
    fn id(&self) -> &str {
        self
    }
}

/// What a message can be given. Only a number selects a plural, and text is never read as one.
pub(super) trait Argument {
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
