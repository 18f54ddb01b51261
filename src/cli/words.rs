//! The words of the command line, before the arguments and the settings have been checked.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::settings::{self, Switch, Value};
use crate::storage::Folders;
use crate::text::{Locale, Text};

thread_local! {
    static IS_MUTE: Cell<bool> = const { Cell::new(false) };
}

/// The help is built before the arguments are parsed, so its language is found apart.
pub(super) fn words() -> Text {
    static WORDS: LazyLock<Text> = LazyLock::new(early_text);
    if IS_MUTE.get() { Text::MUTE } else { *WORDS }
}

/// Runs `work` with no words. clap's derived code asks for every help text, and takes no argument.
pub(super) fn without_words<T>(work: impl FnOnce() -> T) -> T {
    IS_MUTE.set(true);
    let done = work();
    IS_MUTE.set(false);
    done
}

fn early_text() -> Text {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let value_of = |flag: &str| {
        arguments.windows(2).rev().find_map(|pair| {
            let joined = || Some(pair[1].to_str()?.strip_prefix(flag)?.strip_prefix('=')?.into());
            if pair[0] == flag { Some(pair[1].clone()) } else { joined() }
        })
    };
    let path =
        value_of("--config").map(PathBuf::from).or_else(|| Folders::of_user().config_file().ok());
    let mut settings =
        path.and_then(|path| settings::import(&path).ok()).unwrap_or_default().settings;
    // Parsing reports a bad value.
    let language = value_of("--lang").and_then(|tag| Value::read(tag.to_str()?).ok());
    settings.language = language.unwrap_or(settings.language);
    if arguments.iter().any(|word| word == "--ascii") {
        settings.terminal.ascii = Switch::On;
    }
    Text::new(&settings, Locale::detect())
}
