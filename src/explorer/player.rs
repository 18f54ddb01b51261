//! Finding a player by a name as people type it.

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
