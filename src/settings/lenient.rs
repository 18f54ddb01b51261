//! What people type and TOML forbids. No library reads it.

use toml_edit::{Document, TomlError, Value};

/// Keys match in any letter case, with `-` for `_`.
pub(super) fn normal_key(written: &str) -> String {
    written.trim().replace('-', "_").to_ascii_lowercase()
}

/// An error comes with the text that it points into. Each line keeps its number.
pub(super) fn parse(text: &str) -> Result<Document<String>, (TomlError, String)> {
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
        _ if is_bare && word.parse::<Value>().is_err() => format!("{key}= \"{word}\"{tail}"),
        _ => line.clone(),
    }
}
