//! The shapes in which other programs put many games into one JSON value.

use itertools::Itertools;
use serde_json::Value;

use crate::formats::grid;
use crate::formats::lines::{has_squares, is_digits, is_space};
use crate::formats::tokens::is_pass;

pub(super) fn parse(text: &str) -> Option<Value> {
    /// A tree of values takes many times the memory of its text.
    const LONGEST: usize = 64 << 20;
    if text.len() <= LONGEST { serde_json::from_str(text).ok() } else { None }
}

/// An array of games with one on each line, or any other array on one line, however it was laid out.
pub(crate) fn array_as_lines(text: &str) -> Option<String> {
    let in_fence = text.trim_matches(|c| c == '`' || is_space(c)).trim_start_matches("json");
    let array = parse(in_fence)?;
    let (items, whole) = (array.as_array()?, array.to_string());
    let with_length = |item: &Value| {
        let Some(list) = item.as_array() else {
            let text = item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            let is_list = has_squares(&text) || is_digits(&text, '0'..='9');
            return is_list.then(|| (text.len(), format!("[{item}]")));
        };
        let is_word = |cell: &Value| cell.as_str().is_some_and(|it| it.len() > 2 && !is_pass(it));
        (!list.iter().any(is_word)).then(|| (list.len(), item.to_string()))
    };
    let lists: Vec<_> = items.iter().map(with_length).collect::<Option<_>>().unwrap_or_default();
    // Pairs are moves or squares.
    let are_games = lists.iter().any(|it| it.0 > 2) && grid::read_one_line(&whole, None).is_none();
    Some(if are_games { lists.into_iter().map(|it| it.1).join("\n") } else { whole })
}

/// The rows of a table as pandas writes it: below the names of its `columns`, or column by column.
pub(super) fn rows_as_objects(table: &Value) -> Option<Value> {
    let (names, rows): (Vec<&str>, Vec<Vec<&Value>>) = if let Some(data) = table["data"].as_array()
    {
        let names = table["columns"].as_array()?.iter().map(Value::as_str);
        let rows = data.iter().map(|row| Some(row.as_array()?.iter().collect()));
        (names.collect::<Option<_>>()?, rows.collect::<Option<_>>()?)
    } else {
        let columns = table.as_object()?;
        let keys = columns.values().map(Value::as_object).collect::<Option<Vec<_>>>()?;
        let keys = keys.into_iter().flat_map(|column| column.keys());
        let numbered = keys.map(|key| Some((key.parse::<u64>().ok()?, key)));
        let keys = numbered.collect::<Option<Vec<_>>>()?.into_iter().sorted().dedup();
        let row = |(_, key)| columns.values().map(|column| column.get(key)).collect();
        (columns.keys().map(String::as_str).collect(), keys.map(row).collect::<Option<_>>()?)
    };
    // Each row gets a copy of the names, so they must be short.
    let fits =
        names.iter().all(|it| it.len() <= 64) && rows.iter().all(|it| it.len() == names.len());
    let object =
        |row: Vec<&Value>| Value::from_iter(names.iter().copied().zip(row.into_iter().cloned()));
    fits.then(|| rows.into_iter().map(object).collect())
}
