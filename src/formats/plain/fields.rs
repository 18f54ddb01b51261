//! Named values, as in a link or in another program's JSON, some of which are a game.

use serde_json::Value;

use crate::formats::error::ReadError;
use crate::formats::facts::{Fact, with_facts};
use crate::formats::lines::{has_squares, is_digits};
use crate::formats::tokens::Counting;
use crate::formats::{grid, json, transcript};
use crate::game::{Game, Move, Position, Record, Side, Variant};

/// Keys whose digits are columns. Links count from 1 under the first two, and otherwise vary.
const COLUMN_KEYS: [&str; 9] =
    ["pos", "moves", "m", "position", "sequence", "seq", "columns", "actions", "history"];
const WIDTH_KEYS: &[&str] = &["width", "cols", "w", "columns"];
const HEIGHT_KEYS: &[&str] = &["height", "rows", "h"];
const SIDE_KEYS: [&str; 5] = ["mark", "turn", "side", "player", "color"];
/// Parts of the keys whose moves come before the others.
const OPENING_KEYS: [&str; 3] = ["start", "open", "init"];

/// Each key in lower case, with all its values.
#[derive(Default)]
pub(super) struct Fields {
    fields: Vec<(String, Vec<String>)>,
    is_link: bool,
}

/// The games in JSON that is no saved game of ours.
pub(in crate::formats) fn read_foreign_json(
    text: &str,
    counting: Counting,
) -> Vec<Result<Record, ReadError>> {
    /// A tree of values takes many times the memory of its text.
    const LONGEST: usize = 64 << 20;
    let value = if text.len() <= LONGEST { serde_json::from_str(text).ok() } else { None };
    let read = |(key, game): (&str, &Value)| {
        let mut fields = Fields::default();
        fields.add_json(key, game);
        let is_ours = game["version"].is_u64()
            || fields.values("parent").is_some()
            || fields.values("seat").is_some();
        if is_ours { Some(json::read(&game.to_string())) } else { fields.read(counting) }
    };
    value.iter().flat_map(|value| games_in("", value)).filter_map(read).collect()
}

/// `value` itself, unless it is or holds a collection of games. Each comes with its key.
fn games_in<'a>(key: &'a str, value: &'a Value) -> Vec<(&'a str, &'a Value)> {
    let parts = parts(key, value);
    let games = parts.iter().filter(|(key, part)| holds_list(key, part));
    let is_collection = match value {
        Value::Array(_) => games.clone().next().is_some() && !is_column_key(key),
        _ => games.clone().filter(|(_, part)| part.is_object()).count() > 1,
    };
    let inner: Vec<_> = games.clone().flat_map(|(key, part)| games_in(key, part)).collect();
    let lies_deeper =
        !inner.iter().map(|game| &raw const *game.1).eq(games.map(|game| &raw const *game.1));
    if is_collection || (lies_deeper && !is_column_key(key)) { inner } else { vec![(key, value)] }
}

fn parts<'a>(key: &'a str, value: &'a Value) -> Vec<(&'a str, &'a Value)> {
    match value {
        Value::Object(object) => object.iter().map(|(key, part)| (key.as_str(), part)).collect(),
        Value::Array(items) => items.iter().map(|item| (key, item)).collect(),
        _ => Vec::new(),
    }
}

fn holds_list(key: &str, value: &Value) -> bool {
    match value {
        Value::String(_) | Value::Number(_) | Value::Array(_) if is_column_key(key) => true,
        Value::String(text) => has_squares(text),
        _ => parts(key, value).iter().any(|(key, part)| holds_list(key, part)),
    }
}

fn is_column_key(key: &str) -> bool {
    COLUMN_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))
}

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut out = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code = part
            .split_at_checked(2)
            .and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = code.unwrap_or((b'%', part));
        out.push(byte.into());
        out.push_str(rest);
    }
    out.replace('+', " ")
}

impl Fields {
    /// The values in the first link on `line`, if some of them may be a game.
    pub(super) fn of_link(line: &str) -> Option<Fields> {
        let is_link =
            |word: &&str| word.contains("://") || (word.contains(['?', '&']) && word.contains('='));
        let link = line.split_whitespace().find(is_link)?.split(['>', ')', '"']).find(is_link)?;
        let mut fields = Fields { is_link: true, ..Fields::default() };
        for part in link.split(['?', '&', '#']) {
            match part.split_once('=') {
                Some((key, value)) => fields.add(key, percent_decoded(value)),
                None => fields.add("", percent_decoded(part.rsplit('/').next()?)),
            }
        }
        fields.read(Counting::FromOne).is_some().then_some(fields)
    }

    fn add(&mut self, key: &str, value: String) {
        /// A game has few, and each is searched for among the others.
        const MOST_KEYS: usize = 200;
        let key = key.to_lowercase();
        if let Some((_, values)) =
            self.fields.iter_mut().find(|(known, _)| *known == key && !key.is_empty())
        {
            values.push(value);
        } else if self.fields.len() < MOST_KEYS {
            self.fields.push((key, vec![value]));
        }
    }

    fn add_json(&mut self, key: &str, value: &Value) {
        match value {
            Value::String(text) => self.add(key, text.clone()),
            Value::Number(number) => self.add(key, number.to_string()),
            _ => {
                for (key, part) in parts(key, value) {
                    self.add_json(key, part);
                }
            }
        }
    }

    fn values(&self, key: &str) -> Option<&[String]> {
        self.fields.iter().find(|(known, _)| known == key).map(|(_, values)| &values[..])
    }

    pub(super) fn read(&self, counting: Counting) -> Option<Result<Record, ReadError>> {
        let texts: Vec<(&str, String)> =
            self.fields.iter().map(|(key, values)| (key.as_str(), values.join(" "))).collect();
        // Several lists under one key are no moves of one game.
        let is_list = |value: &&String| {
            has_squares(value) || (value.len() > 1 && is_digits(value, '0'..='9'))
        };
        for (_, values) in self.fields.iter().filter(|(key, _)| is_column_key(key)) {
            if let [first, second, ..] = values.iter().filter(is_list).collect::<Vec<_>>()[..] {
                return Some(Err(ReadError::two_lists(first, second)));
            }
        }
        let is_side = |key: &str| SIDE_KEYS.iter().any(|end| key.ends_with(end));
        let side = texts.iter().find(|(key, _)| is_side(key)).map(|(_, side)| side.as_str());
        let board = texts.iter().find_map(|(_, text)| grid::read_one_line(text, side));
        let start =
            board.as_ref().and_then(|board| board.as_ref().ok()).map(|record| *record.position());
        let is_opening = |key: &str| OPENING_KEYS.iter().any(|part| key.contains(part));
        let squares = || texts.iter().filter(|(_, text)| has_squares(text));
        let opening: String =
            squares().filter(|(key, _)| is_opening(key)).map(|(_, text)| text.as_str()).collect();
        // Another legal list must not stand in for faulty moves.
        let has_named_squares = squares().any(|(key, _)| is_column_key(key));
        let mut readings: Vec<_> = texts
            .iter()
            .filter(|(key, _)| !is_opening(key) && (is_column_key(key) || !has_named_squares))
            // Beside a number of rows, that of the columns is no move.
            .filter(|(key, text)| {
                *key != "columns" || text.len() > 1 || self.values("rows").is_none()
            })
            .filter_map(|(key, text)| {
                let has_digits = text.starts_with(|c: char| c.is_ascii_digit());
                if has_squares(text)
                    || (COLUMN_KEYS.contains(key) && !has_digits && text.parse::<Move>().is_ok())
                {
                    Some(self.play(Game::Reversi, start, &format!("{opening} {text}"), counting))
                } else if COLUMN_KEYS.contains(key)
                    && start.is_none()
                    && (has_digits || (self.is_link && *key == "pos"))
                {
                    Some(self.play_columns(key, text, counting))
                } else {
                    None
                }
            })
            .collect();
        if readings.is_empty() && !opening.is_empty() {
            readings.push(self.play(Game::Reversi, start, &opening, counting));
        }
        // Of those that fail, the one that got furthest was meant as the game.
        readings.sort_by_key(|reading| {
            reading.as_ref().err().map(|fault| std::cmp::Reverse(fault.move_number()))
        });
        if let [Ok(first), Ok(second), ..] = &readings[..]
            && first.main_line() != second.main_line()
        {
            return Some(Err(ReadError::two_lists(
                &transcript::write(first),
                &transcript::write(second),
            )));
        }
        let game = match board {
            Some(Err(fault)) => Err(fault),
            _ => readings.into_iter().next().or(board)?,
        };
        Some(game.and_then(|record| self.with_facts(record)))
    }

    fn play(
        &self,
        game: Game,
        start: Option<Position>,
        moves: &str,
        counting: Counting,
    ) -> Result<Record, ReadError> {
        let number = |keys: &[&str]| match keys.iter().find_map(|key| self.values(key))? {
            [number] => number.parse::<u8>().ok(),
            _ => None,
        };
        let sides = number(WIDTH_KEYS).zip(number(HEIGHT_KEYS));
        // A link's width and height may be those of a picture.
        let stated = sides.and_then(|(columns, rows)| Variant::new(game, columns, rows).ok());
        let size = self.values("size").map(|size| Variant::with_size(game, &size.join("x")));
        let size = size.transpose()?.or(stated);
        match start.or(size.map(Position::new)) {
            Some(start) => transcript::read_from(start, moves, counting),
            None => transcript::read_unsized(game, moves, counting),
        }
    }

    fn play_columns(
        &self,
        key: &str,
        moves: &str,
        counting: Counting,
    ) -> Result<Record, ReadError> {
        let read = |counting| self.play(Game::ConnectFour, None, moves, counting);
        let record = read(counting)?;
        let is_certain =
            counting == Counting::FromZero || (self.is_link && COLUMN_KEYS[..2].contains(&key));
        match read(Counting::FromZero) {
            Ok(other) if !is_certain => Err(ReadError::FromZeroOrOne {
                from_one: transcript::write(&record),
                from_zero: transcript::write(&other),
            }),
            _ => Ok(record),
        }
    }

    fn with_facts(&self, record: Record) -> Result<Record, ReadError> {
        let mut facts = Vec::new();
        for (key, values) in &self.fields {
            match (Fact::named(key), &values[..]) {
                (_, [first, second]) if key == "name" => facts.extend([
                    (Fact::Player(Side::First), key.as_str(), first.as_str()),
                    (Fact::Player(Side::Second), key, second),
                ]),
                (Fact::Other | Fact::Game | Fact::Size | Fact::Width | Fact::Height, _) => {}
                (Fact::Start | Fact::Opening | Fact::Board, _) => {}
                (fact, [value]) => facts.push((fact, key, value)),
                _ => {}
            }
        }
        with_facts(record, &facts)
    }
}
