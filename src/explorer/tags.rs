//! Who played a game and when, however people write that.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::game::Record;

/// The words of a name in lower-case ASCII, so that "muller" finds Müller.
pub(super) fn words(name: &str) -> Vec<String> {
    let folded = deunicode::deunicode(name).to_lowercase();
    let words = folded.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Equal for two spellings of one name, whatever the order of its words.
pub(crate) fn name_key(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort();
    words
}

/// The name that is exactly `wanted`, or else those that hold each of its words. Each comes once.
pub(crate) fn names_like(wanted: &str, names: impl Iterator<Item = String>) -> Vec<String> {
    let wanted = name_key(wanted);
    let mut found: Vec<(Vec<String>, String)> = Vec::new();
    for name in names {
        let key = name_key(&name);
        if key == wanted && !wanted.is_empty() {
            return vec![name];
        }
        let holds = |part: &String| key.iter().any(|word| word.contains(part));
        if wanted.iter().all(holds) && found.iter().all(|(known, _)| *known != key) {
            found.push((key, name));
        }
    }
    found.into_iter().map(|(_, name)| name).collect()
}

/// The year in a game's date, however that is written, or else the year in which it was begun here.
pub(crate) fn year_of(record: &Record) -> Option<u16> {
    let info = record.info();
    let mut dates = info.tags.iter().filter(|(name, _)| name.eq_ignore_ascii_case("Date"));
    let begun = || year_at(Timestamp::try_from(info.started?).ok()?);
    dates.find_map(|(_, date)| year_in(date)).or_else(begun)
}

fn year_in(date: &str) -> Option<u16> {
    let year = date.split(|c: char| !c.is_ascii_digit()).find_map(|digits| match digits.len() {
        4 | 8 => digits[..4].parse().ok(),
        // The GGS server wrote seconds since 1970.
        9 | 10 => year_at(Timestamp::from_second(digits.parse().ok()?).ok()?),
        _ => None,
    });
    year.filter(|&year| year > 0)
}

fn year_at(time: Timestamp) -> Option<u16> {
    time.to_zoned(TimeZone::UTC).year().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_year_is_found_in_any_form_of_date() {
        for date in ["2003", "2003.12.15_13:24:03.MST", "15.12.2003", "20031215", "1071494643"] {
            assert_eq!(year_in(date), Some(2003), "{date}");
        }
        for date in ["????.??.??", "0000.00.00", "15.12."] {
            assert_eq!(year_in(date), None, "{date}");
        }
    }
}
