//! Writing changed settings into a file as its owner has laid it out.

use toml_edit::{Decor, DocumentMut, Item, Key, RawString, Table, TableLike, Value};

use super::read::{Place, entries, normal_key};
use super::sections::Settings;

pub(super) fn put_changes(document: &mut DocumentMut, before: &Settings, after: &Settings) {
    let mut before = entries(before);
    for (place, value) in entries(after) {
        if before.remove(&place).as_ref() != Some(&value) {
            put(document, &place, value.to_string().parse().expect("toml writes TOML"));
        }
    }
    for place in before.keys() {
        remove(document, place);
    }
}

fn put(document: &mut DocumentMut, (section, key): &Place, mut value: Value) {
    let name = spelling(document.as_table(), section);
    // toml_edit would put a first key, or a new section, above the user's comments.
    if section.is_empty() && document.get_values().is_empty() {
        let key = Key::new(key).with_leaf_decor(Decor::new(take_heading(document), " "));
        document.insert_formatted(&key, Item::Value(value));
        return;
    }
    if !section.is_empty() && !document.contains_key(&name) {
        let mut table = Table::new();
        if let Some(comments) = take_last_comments(document) {
            table.decor_mut().set_prefix(comments + "\n");
        }
        document.insert(&name, table.into());
    }
    let table = if section.is_empty() { document.as_item_mut() } else { &mut document[&name] };
    // A key outside its section may have taken the section's name.
    let Some(table) = table.as_table_like_mut() else { return };
    let item = table.entry(&spelling(table, key)).or_insert(Item::Value(value.clone()));
    *value.decor_mut() = item.as_value().map(Value::decor).cloned().unwrap_or_default();
    *item = value.into();
}

fn take_last_comments(document: &mut DocumentMut) -> Option<String> {
    let comments = text_of(Some(document.trailing())).trim_end().to_owned();
    document.set_trailing("");
    (!comments.is_empty()).then(|| comments + "\n")
}

/// The comments that begin the file, up to their last blank line if they have one.
fn take_heading(document: &mut DocumentMut) -> String {
    let tables = document.iter_mut().filter_map(|(_, item)| item.as_table_mut());
    let Some(first) = tables.min_by_key(|table| table.position()) else {
        return take_last_comments(document).unwrap_or_default();
    };
    let comments = text_of(first.decor().prefix()).replace("\r\n", "\n");
    let (heading, rest) =
        comments.split_at(comments.rfind("\n\n").map_or(comments.len(), |at| at + 2));
    first.decor_mut().set_prefix(format!("\n{rest}"));
    heading.to_owned()
}

/// The comments around the entry move up to its section's title.
fn remove(document: &mut DocumentMut, (section, key): &Place) {
    let name = spelling(document.as_table(), section);
    let Some(section) = document.get_mut(&name) else { return };
    let Some(table) = section.as_table_like_mut() else { return };
    let key = spelling(table, key);
    let above = text_of(table.key(&key).and_then(|key| key.leaf_decor().prefix())).to_owned();
    let removed = table.remove(&key);
    let beside = text_of(removed.as_ref().and_then(|item| item.as_value()?.decor().suffix()));
    if let Some(title) = section.as_table_mut().map(Table::decor_mut) {
        let comments = above.lines().chain([beside]).map(str::trim).filter(|line| !line.is_empty());
        let kept = text_of(title.suffix()).to_owned();
        title.set_suffix(comments.fold(kept, |all, comment| all + "\n" + comment));
    }
}

/// `key` as the user spelt it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let written = table.iter().map(|(written, _)| written);
    written.filter(|written| normal_key(written) == key).last().unwrap_or(key).to_owned()
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}
