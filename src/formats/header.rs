//! Names and other facts about a game. A record's tags have the names that PGN gives them.

use std::collections::HashSet;

use jiff::Timestamp;

use super::date::{DateNotation, is_placeholder};
use super::error::ReadError;
use super::escape::unescape;
use super::stated::{StatedResult, stop_as_tagged, tags_with_ending};
use super::times::{ClockNotation, TIME_CONTROL, time_control_in};
use crate::game::{BySide, Ending, Position, Record, Side, Tag};

/// Before a tag's name, this marks its whole value, where a format's own form holds only a part.
const FULL: &str = "Full";
pub(super) const DATE: &str = "Date";
/// The tags that PGN puts before the players, known or not.
pub(super) const OCCASION: [&str; 4] = ["Event", "Site", DATE, "Round"];
/// Carries a tag that a format has no key for: first its name, then its value.
pub(super) const OTHER_TAG: &str = "XT";

/// A format's keys.
pub(super) struct Vocabulary {
    pub(super) players: BySide<&'static str>,
    /// Pairs of a tag's name and the format's key for it.
    pub(super) tags: &'static [(&'static str, &'static str)],
    /// Whether a tag can be written as this key and value.
    pub(super) accepts: fn(&str, &str) -> bool,
    pub(super) date: DateNotation,
    pub(super) clock: ClockNotation,
}

impl Vocabulary {
    pub(super) fn knows(&self, key: &str) -> bool {
        [self.players.first, self.players.second].contains(&key) || self.name_of(key) != key
    }

    fn name_of<'a>(&self, key: &'a str) -> &'a str {
        self.tags.iter().find(|(_, known)| known.eq_ignore_ascii_case(key)).map_or(key, |t| t.0)
    }

    fn key_of<'a>(&self, name: &'a str, value: &str) -> Option<&'a str> {
        let known = self.tags.iter().find(|(known, _)| *known == name).map(|(_, key)| *key);
        known
            .or((self.name_of(name) == name).then_some(name))
            .filter(|key| (self.accepts)(key, value))
    }
}

/// The facts read so far.
#[derive(Default)]
pub(super) struct Header {
    names: BySide<String>,
    tags: Vec<Tag>,
    other_name: Option<String>,
}

impl Header {
    pub(super) fn new(names: BySide<String>, tags: Vec<Tag>) -> Header {
        Header { names, tags, other_name: None }
    }

    pub(super) fn add(&mut self, vocabulary: &Vocabulary, key: &str, escaped: &str) {
        let is_player = |side: &Side| vocabulary.players[*side].eq_ignore_ascii_case(key);
        let value = unescape(escaped);
        if let Some(side) = Side::BOTH.into_iter().find(is_player) {
            self.names[side] = if escaped == "?" { String::new() } else { value };
        } else if !key.eq_ignore_ascii_case(OTHER_TAG) {
            self.tags.push((vocabulary.name_of(key).to_owned(), value));
        } else if let Some(name) = self.other_name.take() {
            self.tags.push((name, value));
        } else {
            self.other_name = Some(value);
        }
    }

    pub(super) fn add_tags(&mut self, tags: Vec<Tag>) {
        self.tags.extend(tags);
    }

    /// `record` stands where the file's main line ends.
    pub(super) fn apply(
        mut self,
        mut record: Record,
        stated: StatedResult,
    ) -> Result<Record, ReadError> {
        let end = record.current();
        let (resignation, mut about_ending) = stated.beyond(record.position());
        if resignation.is_some() {
            record.set_stopped(end, resignation);
        }
        self.tags.extend(self.other_name.take().map(|value| (OTHER_TAG.to_owned(), value)));
        self.restore_in_full(DATE);
        self.restore_in_full(TIME_CONTROL);
        if !self.tags.iter().any(is_about_ending) {
            self.tags.append(&mut about_ending);
        }
        let info = record.info_mut();
        info.players.first.name = self.names.first;
        info.players.second.name = self.names.second;
        info.time_control = time_control_in(&self.tags);
        info.tags = self.tags;
        stop_as_tagged(&mut record, end);
        if record.end() == end { Ok(record) } else { Err(ReadError::VariationAfterEnd) }
    }

    fn restore_in_full(&mut self, name: &str) {
        let is_full = |tag: &mut Tag| tag.0.strip_prefix(FULL) == Some(name);
        let Some((_, whole)) = self.tags.extract_if(.., is_full).last() else { return };
        match self.tags.iter_mut().find(|tag| tag.0 == name) {
            Some(tag) => tag.1 = whole,
            None => self.tags.push((name.to_owned(), whole)),
        }
    }
}

fn is_about_ending((name, _): &Tag) -> bool {
    Ending::TAGS.contains(&name.as_str())
}

/// The tags to write. `stated` is what the format's own result will read back as, for a main line
/// that ends in `end`.
fn tags_to_write(
    record: &Record,
    vocabulary: &Vocabulary,
    stated: StatedResult,
    end: &Position,
) -> Vec<Tag> {
    let info = record.info();
    let mut tags = tags_with_ending(record);
    let says_the_ending = tags != info.tags && stated.stops(end) == record.stopped(record.end());
    if says_the_ending
        || stated.beyond(end).1.iter().eq(tags.iter().filter(|tag| is_about_ending(tag)))
    {
        tags.retain(|tag| !is_about_ending(tag));
    }
    tags.retain(|(name, value)| !(OCCASION.contains(&name.as_str()) && is_placeholder(value)));
    if let Some(at) = tags.iter().position(|(name, _)| name == DATE) {
        let (own, says_all) = vocabulary.date.restate(&tags[at].1);
        let whole = (format!("{FULL}{DATE}"), tags[at].1.clone());
        let is_only = tags.iter().filter(|(name, _)| name == DATE).count() == 1;
        match own {
            Some(own) => {
                tags[at].1 = own;
                if !says_all {
                    tags.push(whole);
                }
            }
            None if is_only => tags[at] = whole,
            None => {}
        }
    } else if let Some(started) = info.started.and_then(|time| Timestamp::try_from(time).ok()) {
        tags.push((DATE.to_owned(), vocabulary.date.of_time(started)));
    }
    let whole = vocabulary.clock.restate(&mut tags, info.time_control);
    tags.extend(whole.map(|whole| (format!("{FULL}{TIME_CONTROL}"), whole)));
    tags
}

/// Gives each fact to `write` as a key, a value and more characters to escape. Returns the tags
/// that the format has no key for.
pub(super) fn write(
    record: &Record,
    vocabulary: &Vocabulary,
    (stated, end): (StatedResult, &Position),
    mut write: impl FnMut(&str, &str, &str),
) -> Vec<Tag> {
    let tags = tags_to_write(record, vocabulary, stated, end);
    let mut used = HashSet::new();
    let mut others = Vec::new();
    for (name, value) in &tags {
        match vocabulary.key_of(name, value) {
            Some(key) if used.insert(key) => write(key, value, ""),
            _ => others.push((name.clone(), value.clone())),
        }
    }
    for side in Side::BOTH {
        match record.info().players[side].name.as_str() {
            "" => write(vocabulary.players[side], "?", ""),
            "?" => write(vocabulary.players[side], "?", "?"),
            name => write(vocabulary.players[side], name, ""),
        }
    }
    others
}
