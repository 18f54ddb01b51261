//! From the text of a settings file to settings, or to every mistake in it.
//!
//! serde stops at the first mistake and knows no lines, so each entry is taken alone.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toml::{Table, Value};
use toml_edit::{Document, Item, TableLike, TomlError};

use super::actions::Action;
use super::bindings::{Bindings, read_keys};
use super::keys::Key;
use super::sections::Settings;
use super::value::{Allowed, Choice, Refusal, plain_text};

const KEYS: &str = "keys";
const LONGEST_QUOTE: usize = 60;

/// A section, empty at the top of the file, and a key.
pub(super) type Place = (String, String);

/// Where each setting stands.
pub(crate) static KNOWN: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let keys = Bindings(Action::ALL.iter().map(|&action| (action, Vec::new())).collect());
    entries(&Settings { keys, ..Settings::default() }).into_keys().collect()
});

pub(super) fn entries(settings: &Settings) -> BTreeMap<Place, Value> {
    let mut entries = BTreeMap::new();
    for (name, value) in Table::try_from(settings).expect("settings are a table") {
        if let Value::Table(section) = value {
            entries.extend(section.into_iter().map(|(key, value)| ((name.clone(), key), value)));
        } else {
            entries.insert((String::new(), name), value);
        }
    }
    entries
}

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
    ReservedKey(Key),
    /// With the nearest known key. Only a warning, because a later release may know this one.
    Unknown(String),
    /// The action has that key already.
    KeyClash(Key, Action),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Loaded {
    pub(crate) settings: Settings,
    pub(crate) warnings: Vec<Problem>,
}

pub(super) fn read(text: &str) -> Result<(Loaded, Document<String>), Vec<Problem>> {
    let document =
        parse_leniently(text).map_err(|(error, text)| [syntax_problem(&text, &error)])?;
    let line_ends = document.raw().match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader { text: document.raw(), line_ends, ..Reader::default() };
    reader.read_table("", document.as_table());
    let Reader { settings, problems, .. } = reader;
    let is_warning = |problem: &Problem| matches!(problem.fault, Fault::Unknown(_));
    let (warnings, errors): (Vec<_>, Vec<_>) = problems.into_iter().partition(is_warning);
    if errors.is_empty() { Ok((Loaded { settings, warnings }, document)) } else { Err(errors) }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    settings: Settings,
    problems: Vec<Problem>,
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
        let unknown = || Fault::Unknown(nearest_key(section, key));
        if section.is_empty() && KNOWN.iter().any(|(known, _)| known == key && !key.is_empty()) {
            // `puzzles = "z"` is a key outside its section, but `board = 3` can only be a section.
            let is_key = KNOWN.iter().any(|(_, known)| known == key);
            let value = plain_text(&value, Allowed::Section).unwrap_or_else(|other| other.value);
            return Err(if is_key { unknown() } else { bad_value(&value, Allowed::Section) });
        }
        let refused = |refusal: Refusal| bad_value(&refusal.value, refusal.allowed);
        if section != KEYS {
            return self.settings.set(section, key, &value).ok_or_else(unknown)?.map_err(refused);
        }
        let action = Action::ALL.iter().find(|action| action.id() == key).ok_or_else(unknown)?;
        self.bind(*action, read_keys(&value).map_err(refused)?)
    }

    fn bind(&mut self, action: Action, keys: Vec<Key>) -> Result<(), Fault> {
        let bound = &mut self.settings.keys.0;
        for &key in &keys {
            match bound.iter().find(|&(&other, held)| other != action && held.contains(&key)) {
                _ if key.is_reserved() => return Err(Fault::ReservedKey(key)),
                Some((&other, _)) => return Err(Fault::KeyClash(key, other)),
                None => {}
            }
        }
        bound.insert(action, keys);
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

/// Keys match in any letter case, with `-` for `_`.
pub(super) fn normal_key(written: &str) -> String {
    written.trim().replace('-', "_").to_ascii_lowercase()
}

/// Takes what people type and TOML forbids, which no library reads. An error comes with the text
/// that it points into. Each line keeps its number.
fn parse_leniently(text: &str) -> Result<Document<String>, (TomlError, String)> {
    Document::parse(text.to_owned()).or_else(|_| {
        let lines: Vec<_> = text.replace("\r\n", "\n").split(['\n', '\r']).map(mend_line).collect();
        let mended = lines.join("\n");
        Document::parse(mended.clone()).map_err(|error| (error, mended))
    })
}

/// Makes TOML of a line such as `mouse = False` or `theme = classic`.
fn mend_line(line: &str) -> String {
    let line = line.replace(['\u{a0}', '\u{feff}'], " ");
    let Some((key, rest)) = line.split_once('=').filter(|(key, _)| !key.contains('#')) else {
        return line;
    };
    let rest = rest.trim_start();
    // A `#` at the very start is a hex colour, and not a comment.
    let comment_at = rest.match_indices('#').map(|(at, _)| at).find(|&at| at > 0);
    let (word, tail) = rest.split_at(rest[..comment_at.unwrap_or(rest.len())].trim_end().len());
    let is_bare =
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "#-_+. ".contains(c));
    match word.to_ascii_lowercase().as_str() {
        boolean @ ("true" | "false") => format!("{key}= {boolean}{tail}"),
        _ if is_bare && word.parse::<toml_edit::Value>().is_err() => {
            format!("{key}= \"{word}\"{tail}")
        }
        _ => line.clone(),
    }
}
