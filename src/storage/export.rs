//! Writing a game for other programs.

use std::path::Path;

use super::error::{Cause, FileError};
use super::files::{GAME_FILE_LIMIT_MB, SAVE_LIMIT_MB, read_existing, write_atomic, write_within};
use super::lock::Lock;
use crate::formats::{self, Format, Picture, WthorNames, format_of};
use crate::game::{NodeId, Record};

/// If none of so many games at its start can be read, a file is not one of games.
const GAMES_TRIED: usize = 5;

/// Writes a file that the user named. One that exists is replaced only with `overwrite`, and only
/// if `is_ours` can read it.
pub(crate) fn write_named(
    path: &Path,
    text: &str,
    overwrite: bool,
    is_ours: impl Fn(&[u8]) -> bool,
) -> Result<(), FileError> {
    let _lock = Lock::of_file(path)?;
    match read_existing(path, SAVE_LIMIT_MB)? {
        Some(old) if !old.is_empty() && !is_ours(&old) => Err(Cause::Foreign.at(path)),
        Some(_) if !overwrite => Err(Cause::Exists.at(path)),
        _ => write_atomic(path, text.as_bytes()),
    }
}

/// It replaces only a file of one game, and only with `overwrite`.
pub(crate) fn export_game(
    record: &Record,
    format: Format,
    path: &Path,
    overwrite: bool,
) -> Result<(), FileError> {
    let text = format.write(record).map_err(|error| Cause::Unwritable(error).at(path))?;
    let old = read_existing(path, GAME_FILE_LIMIT_MB)?.unwrap_or_default();
    let readable = first_games(&old);
    if readable.len() > 1 && readable.contains(&true) {
        return Err(Cause::ManyGames(format_of(&old)).at(path));
    }
    write_named(path, &(text + "\n"), overwrite, |old| first_games(old) == [true])
}

/// Adds a game to the end of a file of games in the same format, or starts the file.
pub(crate) fn append_game(record: &Record, format: Format, path: &Path) -> Result<(), FileError> {
    let mut text = format.write(record).map_err(|error| Cause::Unwritable(error).at(path))? + "\n";
    let _lock = Lock::of_file(path)?;
    let mut bytes = read_existing(path, GAME_FILE_LIMIT_MB)?.unwrap_or_default();
    if !bytes.trim_ascii().is_empty() {
        if !first_games(&bytes).contains(&true) {
            return Err(Cause::Foreign.at(path));
        }
        let is_utf8 = str::from_utf8(&bytes).is_ok();
        let held = format_of(&bytes).filter(|&held| held != Format::Json || is_utf8);
        if held != Some(format) {
            return Err(Cause::ManyGames(held).at(path));
        }
        // A blank line keeps games apart that may run over several lines.
        let gap = usize::from(matches!(format, Format::Pgn | Format::Transcript));
        text.insert_str(0, &"\n".repeat(gap + usize::from(!bytes.ends_with(b"\n"))));
        if !is_utf8 {
            let reference =
                |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) };
            text = text.chars().map(reference).collect();
        }
        if bytes.ends_with(b"\r\n") {
            text = text.replace('\n', "\r\n");
        }
    }
    bytes.extend(text.as_bytes());
    write_within(path, &bytes, GAME_FILE_LIMIT_MB)
}

/// Whether each of the first games can be read.
fn first_games(bytes: &[u8]) -> Vec<bool> {
    let names = WthorNames::default();
    formats::read(bytes, &names).take(GAMES_TRIED).map(|game| game.is_ok()).collect()
}

/// A score sheet if the path ends in `.svg`, and else a diagram. It replaces only its own like.
pub(crate) fn export_picture(
    record: &Record,
    node: NodeId,
    path: &Path,
    overwrite: bool,
) -> Result<(), FileError> {
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    let picture = if is_svg { Picture::Svg } else { Picture::Diagram };
    let is_picture = |old: &[u8]| match picture {
        Picture::Svg => old.starts_with(b"<svg "),
        Picture::Diagram => matches!(
            Vec::from_iter(formats::read(old, &WthorNames::default()).take(2)).as_slice(),
            [Ok(position)] if !position.has_begun()
        ),
    };
    write_named(path, &(picture.draw(record, node) + "\n"), overwrite, is_picture)
}
