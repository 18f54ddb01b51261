//! From the text of a settings file to settings, or to every mistake in it.
//!
//! serde stops at the first mistake and knows no lines, so each entry is first checked alone.

use std::sync::LazyLock;

use serde::Deserialize;
use toml::{Table, Value};
use toml_edit::{Document, Item, TableLike, TomlError};

use super::actions::Action;
use super::bindings::Bindings;
use super::bindings::read_keys;
use super::keys::Key;
use super::lenient::{self, normal_key};
use super::sections::Settings;
use super::value::{Allowed, Choice, Refusal, plain_text};
use super::write::{Place, entries};

const KEYS: &str = "keys";
const LONGEST_QUOTE: usize = 60;

/// Where each setting stands.
pub(crate) static KNOWN: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let keys = Bindings(Action::ALL.iter().map(|&action| (action, Vec::new())).collect());
    entries(&Settings { keys, ..Settings::default() }).into_keys().collect()
});

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub(crate) line: usize,
    /// With its section, as in `board.theme`. Empty if the line has no key.
    pub(crate) key: String,
    pub(crate) fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    Syntax(String),
    BadValue(Refusal),
    /// Only a warning, because a later release may know the key.
    Unknown {
        nearest: String,
    },
    KeyClash {
        key: Key,
        other: Action,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Loaded {
    pub(crate) settings: Settings,
    pub(crate) warnings: Vec<Problem>,
}

pub(super) fn read(text: &str) -> Result<(Loaded, Document<String>), Vec<Problem>> {
    let document = lenient::parse(text).map_err(|(error, text)| [syntax_problem(&text, &error)])?;
    let mut reader = Reader {
        text: document.raw(),
        line_ends: document.raw().match_indices('\n').map(|(at, _)| at).collect(),
        ..Reader::default()
    };
    reader.read_table("", document.as_table());
    let settings = Settings::deserialize(reader.accepted).expect("each entry has been checked");
    let is_warning = |problem: &Problem| matches!(problem.fault, Fault::Unknown { .. });
    let (warnings, errors): (Vec<_>, Vec<_>) = reader.problems.into_iter().partition(is_warning);
    if errors.is_empty() { Ok((Loaded { settings, warnings }, document)) } else { Err(errors) }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    accepted: Table,
    problems: Vec<Problem>,
    /// The keys that earlier lines have given away.
    bound: Vec<(Key, Action)>,
}

impl Reader<'_> {
    fn read_table(&mut self, section: &str, table: &dyn TableLike) {
        for (key, item) in table.iter() {
            let may_be_section = section.is_empty() && normal_key(key) != "language";
            if may_be_section && let Some(inner) = item.as_table_like() {
                self.read_table(key, inner);
                continue;
            }
            let offset = table.key(key).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
            let line = 1 + self.line_ends.partition_point(|&end| end < offset);
            if let Err(fault) = self.accept(&normal_key(section), &normal_key(key), item) {
                self.problems.push(Problem { line, key: shortened(&dotted(section, key)), fault });
            }
        }
    }

    fn accept(&mut self, section: &str, key: &str, item: &Item) -> Result<(), Fault> {
        let written = item.as_value().and_then(|value| self.text.get(value.span()?));
        let titled =
            if item.is_array_of_tables() { Value::Array(vec![]) } else { Table::new().into() };
        let value = written.and_then(|text| text.parse().ok()).unwrap_or(titled);
        let unknown = || Fault::Unknown { nearest: nearest_key(section, key) };
        if section.is_empty() && KNOWN.iter().any(|(known, _)| known == key && !key.is_empty()) {
            // `puzzles = "z"` is a key outside its section, but `board = 3` can only be a section.
            let is_key = KNOWN.iter().any(|(_, known)| known == key);
            let value = plain_text(&value, Allowed::Section).unwrap_or_else(|other| other.value);
            return Err(if is_key { unknown() } else { bad_value(&value, Allowed::Section) });
        }
        let refused = |refusal: Refusal| bad_value(&refusal.value, refusal.allowed);
        if section == KEYS {
            let action =
                Action::ALL.iter().find(|action| action.id() == key).ok_or_else(unknown)?;
            self.bind(*action, read_keys(&value).map_err(refused)?)?;
        } else {
            Settings::check(section, key, &value).ok_or_else(unknown)?.map_err(refused)?;
        }
        let table = match section {
            "" => Some(&mut self.accepted),
            _ => self.accepted.entry(section).or_insert(Table::new().into()).as_table_mut(),
        };
        table.expect("a section is a table").insert(key.to_owned(), value);
        Ok(())
    }

    fn bind(&mut self, action: Action, keys: Vec<Key>) -> Result<(), Fault> {
        let clashes = |&&(key, other): &&(Key, Action)| other != action && keys.contains(&key);
        if let Some(&(key, other)) = self.bound.iter().find(clashes) {
            return Err(Fault::KeyClash { key, other });
        }
        self.bound.extend(keys.into_iter().map(|key| (key, action)));
        Ok(())
    }
}

fn bad_value(value: &str, allowed: Allowed) -> Fault {
    Fault::BadValue(Refusal { value: shortened(value), allowed })
}

fn syntax_problem(text: &str, error: &TomlError) -> Problem {
    let offset = error.span().map_or(0, |span| span.start);
    let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let entry = text.lines().nth(index).and_then(|line| line.split_once('='));
    let key = shortened(entry.map_or("", |(key, _)| key.trim()));
    Problem { line: index + 1, key, fault: Fault::Syntax(error.message().to_owned()) }
}

/// Judged by the key first, since a right key in the wrong section is a common slip.
fn nearest_key(section: &str, key: &str) -> String {
    const KEY_WEIGHT: f64 = 6.0;
    let section = shortened(section);
    let key = shortened(key);
    let scored = KNOWN.iter().map(|known| {
        let likeness = KEY_WEIGHT * strsim::jaro_winkler(&key, &known.1);
        (likeness + strsim::jaro_winkler(&section, &known.0), known)
    });
    let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, (section, key))| dotted(section, key)).unwrap_or_default()
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}

fn dotted(section: &str, key: &str) -> String {
    if section.is_empty() { key.to_owned() } else { format!("{section}.{key}") }
}
