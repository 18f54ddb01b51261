//! Named values, as in a link or in another program's JSON, some of which are a game.

use std::collections::BTreeMap;

use itertools::Itertools;
use regex_lite::Captures;
use serde_json::Value;

use super::collection::{parse, rows_as_objects};
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::facts::{Fact, Facts, is_about_rules, is_among};
use crate::formats::lines::{has_squares, is_digits, pattern};
use crate::formats::tokens::Counting;
use crate::formats::{grid, json, transcript};
use crate::game::{Game, Move, Position, Side, Variant};

const MOVE_KEYS: &str = "pos moves m position sequence seq columns actions history";
/// Under these keys links count columns from 1. Under others they vary, as JSON does.
const KEYS_FROM_ONE: &str = "pos moves";
const SIDE_KEYS: [&str; 5] = ["mark", "turn", "side", "player", "color"];
/// Parts of the keys whose moves come before the others.
const OPENING_KEYS: [&str; 3] = ["start", "open", "init"];

/// Each key in lower case, with all its values.
#[derive(Default)]
struct Fields {
    values: BTreeMap<String, Vec<String>>,
    is_link: bool,
    counting: Counting,
}

/// The games in JSON, unless it is broken or plainly a saved game of ours.
pub(crate) fn read_foreign_json(text: &str, counting: Counting) -> Option<Vec<ReadResult>> {
    if text.starts_with("{\"version\":") && text.contains("\"seat\":") {
        return None;
    }
    let value = parse(text)?;
    let value = rows_as_objects(&value).unwrap_or(value);
    let mut rules = parts("", &value);
    rules.retain(|(key, rule)| !rule.is_array() && !rule.is_object() && is_about_rules(key));
    let read = |(key, game): (&str, &Value)| {
        let mut fields = Fields { counting, ..Fields::default() };
        fields.add_json(key, game);
        // The rules of a collection hold for each of its games.
        for (key, rule) in rules.iter().filter(|(key, _)| game.get(key).is_none()) {
            fields.add_json(key, rule);
        }
        let has = |key| fields.values.contains_key(key);
        let is_ours = game["version"].is_u64() || has("parent") || has("seat");
        let foreign = || fields.read().unwrap_or(Err(ReadError::NoMovesKey));
        if is_ours { json::read(&game.to_string()) } else { foreign() }
    };
    Some(games_in("", &value).into_iter().map(read).collect())
}

/// The game in the first link on `line`, if there is one.
pub(crate) fn read_link(line: &str, counting: Counting) -> Option<ReadResult> {
    let is_link =
        |word: &&str| word.contains("://") || (word.contains(['?', '&']) && word.contains('='));
    let link = line.split(|c: char| c.is_whitespace() || ">)\"".contains(c)).find(is_link)?;
    let byte =
        |code: &Captures| char::from(u8::from_str_radix(&code[1], 16).unwrap_or(0)).to_string();
    let mut fields = Fields { is_link: true, counting, ..Fields::default() };
    for (part, number) in link.split(['?', '&', '#']).zip(0..) {
        let number = number.to_string();
        let (key, value) = part.split_once('=').unwrap_or((&number, part.rsplit('/').next()?));
        fields.add(key, pattern!("%([[:xdigit:]]{2})").replace_all(value, byte).replace('+', " "));
    }
    fields.read()
}

/// `value` itself, unless it is or holds a collection of games. Each comes with its key.
fn games_in<'a>(key: &'a str, value: &'a Value) -> Vec<(&'a str, &'a Value)> {
    let is_row = |key: &str| value.is_array() || key.parse::<u64>().is_ok();
    let mut lists = parts(key, value);
    // A row with no moves is a bad game among good ones.
    let rows = lists.iter().filter(|it| is_row(it.0) && holds_list(it.0, it.1)).count();
    let has_rows = rows > usize::from(!key.is_empty());
    lists.retain(|(key, part)| match holds_list(key, part) {
        true => value.is_array() || !is_list(key, part),
        false => has_rows && part.is_object(),
    });
    lists.sort_by_key(|(key, _)| key.parse::<u64>().ok());
    let games = lists.into_iter().flat_map(|(key, part)| games_in(key, part)).collect_vec();
    if games.len() > 1 && !is_list(key, value) { games } else { vec![(key, value)] }
}

fn parts<'a>(key: &'a str, value: &'a Value) -> Vec<(&'a str, &'a Value)> {
    match value {
        Value::Object(object) => object.iter().map(|(key, part)| (key.as_str(), part)).collect(),
        Value::Array(items) if key == "games" => items.iter().map(|item| ("moves", item)).collect(),
        Value::Array(items) => items.iter().map(|item| (key, item)).collect(),
        _ => Vec::new(),
    }
}

fn is_list(key: &str, value: &Value) -> bool {
    let is_named = is_among(MOVE_KEYS, &key.to_lowercase());
    (is_named && !value.is_object() && !value.is_null()) || value.as_str().is_some_and(has_squares)
}

/// Whether `text` is neither squares nor a board.
fn is_plain(text: &str) -> bool {
    !has_squares(text) && grid::read_one_line(text, None).is_none()
}

fn holds_list(key: &str, value: &Value) -> bool {
    is_list(key, value) || parts(key, value).iter().any(|(key, part)| holds_list(key, part))
}

impl Fields {
    fn add(&mut self, key: &str, value: String) {
        self.values.entry(key.to_lowercase()).or_default().push(value);
    }

    fn add_json(&mut self, key: &str, value: &Value) {
        match value {
            Value::String(text) => self.add(key, text.clone()),
            Value::Number(number) => self.add(key, number.to_string()),
            Value::Bool(flag) if is_about_rules(key) => self.add(key, flag.to_string()),
            _ => {}
        }
        for (index, (key, part)) in parts(key, value).into_iter().enumerate() {
            // Arrays in an array must not run together.
            if index > 0 && value.is_array() && part[0].is_number() && is_among(MOVE_KEYS, key) {
                self.add(key, "][".to_owned());
            }
            self.add_json(key, part);
        }
    }

    fn read(&self) -> Option<ReadResult> {
        // Several lists under one key are no moves of one game.
        let is_list = |it: &&String| has_squares(it) || (it.len() > 1 && is_digits(it, '0'..='9'));
        let mut named = MOVE_KEYS.split(' ').filter_map(|key| self.values.get(key));
        if let Some((first, second)) = named.find_map(|it| it.iter().filter(is_list).next_tuple()) {
            return Some(Err(ReadError::two_lists(first, second)));
        }
        let texts =
            self.values.iter().map(|(key, all)| (key.as_str(), all.join(" "))).collect_vec();
        let side = texts.iter().find(|(key, _)| SIDE_KEYS.iter().any(|end| key.ends_with(end)));
        let side = side.map(|(_, side)| side.as_str());
        let board = texts.iter().find_map(|(_, text)| grid::read_one_line(text, side));
        if let Some(Err(_)) = board {
            return board;
        }
        let start = board.iter().flatten().map(|record| *record.position()).next();
        let (openings, lists): (Vec<_>, Vec<_>) =
            texts.iter().partition(|(key, _)| OPENING_KEYS.iter().any(|part| key.contains(part)));
        let opening = openings.iter().map(|it| &it.1).filter(|text| has_squares(text)).join("");
        // Another legal list must not stand in for faulty moves.
        let is_settled =
            lists.iter().any(|(key, text)| is_among(MOVE_KEYS, key) && has_squares(text));
        let mut readings = Vec::new();
        for (key, text) in lists {
            let is_named = is_among(MOVE_KEYS, key);
            let is_from_one = self.is_link && is_among(KEYS_FROM_ONE, key);
            let has_digits = text.starts_with(|c: char| c.is_ascii_digit());
            let is_square = is_named && !has_digits && text.parse::<Move>().is_ok();
            // Beside a number of rows, that of the columns is no move.
            let is_width = *key == "columns" && text.len() == 1 && self.values.contains_key("rows");
            let are_columns = (has_digits && !is_width) || (is_from_one && *key == "pos");
            if (has_squares(text) || is_square) && (is_named || !is_settled) {
                readings.push(self.play(Game::Reversi, start, &format!("{opening} {text}")));
            } else if is_named && are_columns && start.is_none() {
                // Like an array, they must show how they count.
                let end = if self.values[*key].len() > 1 { "]" } else { "" };
                let moves = if is_from_one { text.clone() } else { format!("[{text}{end}") };
                readings.push(self.play(Game::ConnectFour, None, &moves));
            }
        }
        if readings.is_empty() && !opening.is_empty() {
            readings.push(self.play(Game::Reversi, start, &opening));
        }
        let legal = readings.iter().flatten().map(transcript::write).dedup();
        if let Some((first, second)) = legal.take(2).collect_tuple() {
            return Some(Err(ReadError::two_lists(&first, &second)));
        }
        // Of those that fail, the one that got furthest was meant as the game.
        let reach = |it: &ReadResult| it.as_ref().err().map_or(usize::MAX, ReadError::move_number);
        let game = readings.into_iter().max_by_key(reach).or(board)?;
        let starts = texts.iter().filter(|(_, text)| is_plain(text) && start.is_none());
        let starts = Facts(starts.map(|(key, text)| (Fact::named(key), *key, &**text)).collect());
        let read = |moves: &str| self.play(Game::ConnectFour, None, moves);
        Some(starts.check(game, read).and_then(|it| self.facts().apply(it)))
    }

    fn play(&self, game: Game, start: Option<Position>, moves: &str) -> ReadResult {
        let value = |keys: &str| keys.split(' ').find_map(|key| self.values.get(key));
        let number = |keys| value(keys)?.join(" ").parse().ok();
        let sides = number("width cols w columns").zip(number("height rows h"));
        // A link's width and height may be those of a picture.
        let stated = sides.and_then(|(columns, rows)| Variant::new(game, columns, rows).ok());
        let size = value("size").map(|size| Variant::with_size(game, &size.join("x")));
        match start.or(size.transpose()?.or(stated).map(Position::new)) {
            Some(start) => transcript::read_from(start, moves, self.counting),
            None => transcript::read_unsized(game, moves, self.counting),
        }
    }

    /// The single values beside the moves and the board. Of a link, only those that are known.
    fn facts(&self) -> Facts<'_> {
        let mut facts = Facts(Vec::new());
        for (key, values) in &self.values {
            match (Fact::named(key), &values[..]) {
                (_, [first, second]) if key == "name" => facts.0.extend([
                    (Fact::Player(Side::First), "name", first.as_str()),
                    (Fact::Player(Side::Second), "name", second),
                ]),
                (fact @ Fact::Tag(_), [value]) => facts.0.push((fact, key, value)),
                (fact, [value]) if fact.is_about_players() => facts.0.push((fact, key, value)),
                (Fact::Size | Fact::Width | Fact::Height, _) => {}
                _ if is_among(MOVE_KEYS, key) || (self.is_link && !is_about_rules(key)) => {}
                (_, [value]) if key.is_empty() || value.is_empty() => {}
                (fact, [value]) if is_plain(value) => facts.0.push((fact, key, value)),
                _ => {}
            }
        }
        facts
    }
}
