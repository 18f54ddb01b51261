//! What the value of every setting can do. The file, the flags and the forms all check it here.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) trait Value: Clone + PartialEq + Send + Sync + 'static {
    /// `text` has no outer spaces.
    fn parse(text: &str) -> Option<Self>;

    fn allowed() -> Allowed;

    /// As [`Value::read`] takes it.
    fn written(&self) -> String;

    /// Letter case and outer spaces do not matter.
    fn read(text: &str) -> Result<Self, Allowed> {
        Self::parse(text.trim()).ok_or_else(Self::allowed)
    }
}

/// Makes types a [`Value`], each by what it allows, how it is parsed and how it is written.
macro_rules! values {
    ($($type:ty $(where $limit:ident)? =>
        $allowed:expr, |$text:ident| $parse:expr, |$value:ident| $written:expr;
    )+) => {$(
        impl$(<const $limit: usize>)? Value for $type {
            fn parse($text: &str) -> Option<Self> { $parse }
            fn allowed() -> Allowed { $allowed }
            fn written(&self) -> String { let $value = self; $written }
        }
    )+};
}
pub(super) use values;

/// The values that a setting takes. Each text lists them, and each number is the most.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Allowed {
    OneOf(String),
    Clock,
    Colour(String),
    Seat(String),
    Engine,
    ReversiSize,
    Connect4Size,
    Name(usize),
    /// The least, and the most.
    Seconds(f64, f64),
    Whole(usize),
    AutoOrWhole(usize),
    NoneOrWhole(usize),
    Keys,
    Section,
    /// Whatever is like these examples.
    Like(String),
}

/// Reads an optional value, for which `word` stands when there is none.
pub(super) fn none_or<T>(
    word: &str,
    text: &str,
    parse: fn(&str) -> Option<T>,
) -> Option<Option<T>> {
    if text.eq_ignore_ascii_case(word) { Some(None) } else { parse(text).map(Some) }
}

/// Writes an optional value.
pub(super) fn or_word(word: &str, value: Option<impl ToString>) -> String {
    value.map_or(word.to_owned(), |value| value.to_string())
}

/// A value that its setting does not take.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub(crate) value: String,
    pub(crate) allowed: Allowed,
}

impl Refusal {
    pub(super) fn into_error<E: de::Error>(self) -> E {
        E::invalid_value(de::Unexpected::Str(&self.value), &"a value of this setting")
    }
}

/// A value that is one of a few words.
pub(crate) trait Choice: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    fn id(self) -> &'static str;

    /// Other words that mean the same.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    fn ids() -> Vec<String> {
        Self::ALL.iter().map(|choice| choice.id().to_owned()).collect()
    }
}

impl<T: Choice> Value for T {
    fn parse(text: &str) -> Option<T> {
        let word = text.replace([' ', '_'], "-");
        let is_word = |id: &&str| id.replace('_', "-").eq_ignore_ascii_case(&word);
        T::ALL.iter().copied().find(|one| is_word(&one.id()) || one.aliases().iter().any(is_word))
    }

    fn allowed() -> Allowed {
        Allowed::OneOf(T::ids().join(", "))
    }

    fn written(&self) -> String {
        self.id().to_owned()
    }
}

/// Defines enums that are a [`Choice`]. Each variant has its id, and then any aliases.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident = $id:literal $(| $alias:literal)*),+ $(,)?
    })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum $name { $($(#[$variant_doc])* $variant),+ }

        impl $crate::settings::Choice for $name {
            const ALL: &'static [$name] = &[$($name::$variant),+];

            fn id(self) -> &'static str {
                match self { $($name::$variant => $id),+ }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self { $($name::$variant => &[$($alias),*]),+ }
            }
        }
    )+};
}
pub(crate) use choices;

/// A number or a boolean counts as its text, so that quotes make no difference.
pub(super) fn plain_text(raw: &toml::Value, allowed: Allowed) -> Result<String, Refusal> {
    match raw {
        toml::Value::String(text) => Ok(text.clone()),
        toml::Value::Float(number) => Ok(number.to_string()),
        toml::Value::Integer(_) | toml::Value::Boolean(_) => Ok(raw.to_string()),
        _ => Err(Refusal { value: raw.type_str().to_owned(), allowed }),
    }
}

pub(super) fn from_toml<T: Value>(raw: &toml::Value) -> Result<T, Refusal> {
    let value = plain_text(raw, T::allowed())?;
    T::read(&value).map_err(|allowed| Refusal { value, allowed })
}

pub(super) fn deserialize<'de, T: Value, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    from_toml(&toml::Value::deserialize(from)?).map_err(Refusal::into_error)
}

/// A number or a boolean goes without quotes, where the setting is one.
pub(super) fn serialize<T: Value, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    let text = value.written();
    let bare = match T::allowed() {
        Allowed::OneOf(_) => text.parse().ok().map(toml::Value::Boolean),
        Allowed::Seconds(..) | Allowed::Whole(_) => text.parse().ok(),
        Allowed::AutoOrWhole(_) | Allowed::NoneOrWhole(_) => text.parse().ok(),
        _ => None,
    };
    bare.unwrap_or(toml::Value::String(text)).serialize(to)
}
