//! Shell completions and the manual page, made from the arguments.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, bold, roman};

use super::arguments::command;
use super::help::with_options_named;
use super::output::Failure;
use super::words::words;

pub(super) fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "flipfour", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for all subcommands. clap_mangen's own layout has English headings, and links each
/// subcommand to a page that does not exist.
pub(super) fn man_page() -> Result<(), Failure> {
    let text = words();
    let program = command();
    let mut page = Roff::new();
    let heading = |page: &mut Roff, words: String| {
        page.control("SH", [words.to_uppercase().as_str()]);
    };
    let source = concat!("flipfour ", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["FLIPFOUR", "6", "\"\"", source]);
    // Options must not be hyphenated or stretched.
    page.control("nh", []).control("ad", ["l"]);
    page.control("SH", ["NAME"]).text([roman(format!("flipfour - {}", text.about_program()))]);
    heading(&mut page, text.usage_heading());
    page.text([bold(synopsis(&program))]);
    heading(&mut page, text.description_heading());
    page.text([roman(text.description())]).control("PP", []).text([roman(text.keys_tip())]);
    heading(&mut page, text.options_heading());
    describe(&mut page, program.get_arguments().filter(|argument| !argument.is_global_set()));
    heading(&mut page, text.overrides_heading());
    describe(&mut page, program.get_arguments().filter(|argument| argument.is_global_set()));

    heading(&mut page, text.commands_heading());
    for subcommand in program.get_subcommands() {
        page.control("SS", [synopsis(subcommand).as_str()]);
        page.text([roman(subcommand.get_about().unwrap_or_default().to_string())]);
        let is_own = |argument: &&Arg| !argument.is_global_set() && argument.get_id() != "help";
        describe(&mut page, subcommand.get_arguments().filter(is_own));
    }
    for (title, table) in [
        (text.examples_heading(), text.examples()),
        (text.files_heading(), text.files_table()),
        (text.environment_heading(), text.environment_table()),
        (text.exit_status_heading(), text.exit_status_table()),
    ] {
        heading(&mut page, title);
        for row in table.lines().map(str::trim) {
            let (term, meaning) = row.split_once("  ").unwrap_or((row, ""));
            entry(&mut page, term, meaning.trim());
        }
    }
    Ok(io::stdout().write_all(escape_non_ascii(&page.render()).as_bytes())?)
}

fn synopsis(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    with_options_named(usage.trim_start_matches("Usage: "))
}

fn describe<'a>(page: &mut Roff, arguments: impl Iterator<Item = &'a Arg>) {
    for argument in arguments {
        let short = argument.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
        let meaning = argument.get_help().unwrap_or_default().to_string();
        entry(page, &format!("{short}{argument}"), &meaning);
    }
}

fn entry(page: &mut Roff, term: &str, meaning: &str) {
    page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
}

/// Not every roff reads UTF-8.
fn escape_non_ascii(page: &str) -> String {
    let escaped = |character: char| match character {
        '\0'..='\x7f' => character.to_string(),
        _ => format!("\\[u{:04X}]", u32::from(character)),
    };
    page.chars().map(escaped).collect()
}
