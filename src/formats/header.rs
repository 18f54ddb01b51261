//! Names and other facts about a game. A record's tags have the names that PGN gives them.

use std::collections::HashSet;

use super::date::{Notation, is_placeholder};
use super::escape::unescape;
use super::stated::{StatedResult, is_about_ending, tags_with_ending};
use super::times::{TIME_CONTROL, time_control_in};
use crate::game::{BySide, GameInfo, Position, Record, Side, Tag, Variant, find_tag};

/// Before a tag's name, this marks its whole value, where a format's own form holds only a part.
const FULL: &str = "Full";
pub(super) const DATE: &str = "Date";
/// The tags that PGN puts before the players, known or not.
pub(super) const OCCASION: [&str; 4] = ["Event", "Site", DATE, "Round"];
/// Carries a tag that a format has no key for: first its name, then its value.
pub(super) const OTHER_TAG: &str = "XT";

/// A format's keys, and how it writes their values.
pub(super) struct Vocabulary {
    pub(super) players: BySide<&'static str>,
    /// Pairs of a tag's name and the format's key for it.
    pub(super) tags: &'static [(&'static str, &'static str)],
    /// Whether a tag of a game on this board can be written as this key and value.
    pub(super) accepts: fn(&str, &str, Variant) -> bool,
    pub(super) escape: fn(&str) -> String,
    pub(super) notation: Notation,
}

impl Vocabulary {
    pub(super) fn knows(&self, key: &str) -> bool {
        [self.players.first, self.players.second].contains(&key) || self.name_of(key) != key
    }

    fn name_of<'a>(&self, key: &'a str) -> &'a str {
        self.tags.iter().find(|(_, known)| known.eq_ignore_ascii_case(key)).map_or(key, |t| t.0)
    }

    /// The keys with their escaped values, and the tags that the format has no key for. `stated` is
    /// what the format's own result will read back as, for a main line that ends in `end`.
    pub(super) fn write(
        &self,
        record: &Record,
        stated: StatedResult,
        end: &Position,
    ) -> (Vec<Tag>, Vec<Tag>) {
        let info = record.info();
        let mut tags = tags_with_ending(record);
        if (tags != info.tags && stated.stops(end) == record.stopped(record.end()))
            || stated.tags_beyond(end).iter().eq(tags.iter().filter(|tag| is_about_ending(tag)))
        {
            tags.retain(|tag| !is_about_ending(tag));
        }
        tags.retain(|(name, value)| !(OCCASION.contains(&name.as_str()) && is_placeholder(value)));
        self.restate_date(&mut tags, info);
        let whole = self.notation.restate_clock(&mut tags, info);
        tags.extend(whole.map(|whole| (format!("{FULL}{TIME_CONTROL}"), whole)));

        let (mut keyed, mut others) = (Vec::new(), Vec::new());
        let mut used = HashSet::new();
        for tag @ (name, value) in &tags {
            let known = self.tags.iter().find(|(known, _)| known == name).map(|(_, key)| *key);
            match known.or((self.name_of(name) == name).then_some(name)) {
                Some(key) if (self.accepts)(key, value, record.variant()) && used.insert(key) => {
                    keyed.push((key.to_owned(), (self.escape)(value)));
                }
                _ => others.push(tag.clone()),
            }
        }
        for side in Side::BOTH {
            let name = match info.players[side].name.as_str() {
                "" => "?".to_owned(),
                "?" => "&#63;".to_owned(),
                name => (self.escape)(name),
            };
            keyed.push((self.players[side].to_owned(), name));
        }
        (keyed, others)
    }

    fn restate_date(&self, tags: &mut Vec<Tag>, info: &GameInfo) {
        let Some(at) = tags.iter().position(|(name, _)| name == DATE) else {
            return tags.extend(self.notation.start_date(info).map(|date| (DATE.to_owned(), date)));
        };
        let whole = (format!("{FULL}{DATE}"), tags[at].1.clone());
        match self.notation.restate_date(&tags[at].1) {
            (Some(own), says_all) => {
                tags[at].1 = own;
                tags.extend((!says_all).then_some(whole));
            }
            _ if find_tag(&tags[at + 1..], DATE).is_none() => tags[at] = whole,
            _ => {}
        }
    }
}

/// The facts read so far.
#[derive(Default)]
pub(super) struct Header {
    pub(super) names: BySide<String>,
    pub(super) tags: Vec<Tag>,
    other_name: Option<String>,
}

impl Header {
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

    pub(super) fn fill(self, info: &mut GameInfo) {
        let Header { names, mut tags, other_name } = self;
        tags.extend(other_name.map(|value| (OTHER_TAG.to_owned(), value)));
        for name in [DATE, TIME_CONTROL] {
            let is_full = |tag: &mut Tag| tag.0.strip_prefix(FULL) == Some(name);
            let Some((_, whole)) = tags.extract_if(.., is_full).last() else { continue };
            match tags.iter_mut().find(|tag| tag.0 == name) {
                Some(tag) => tag.1 = whole,
                None => tags.push((name.to_owned(), whole)),
            }
        }
        info.players.first.name = names.first;
        info.players.second.name = names.second;
        info.time_control = time_control_in(&tags);
        info.tags = tags;
    }
}
