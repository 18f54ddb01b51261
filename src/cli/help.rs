//! The help, without the English that clap would add to it.

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command};

use super::words::words;
use crate::text::{is_wide, wrap};

/// What a line of 80 columns leaves beside the longest option, and beside the longest subcommand.
const BESIDE_OPTION: usize = 44;
const BESIDE_SUBCOMMAND: usize = 64;

pub(super) fn localised(command: Command) -> Command {
    let text = words();
    let help =
        Arg::new("help").short('h').long("help").action(ArgAction::Help).help(text.about_help());
    let usage = text.labelled(&text.usage_heading(), "{usage}");
    let about = command.get_about().map(StyledStr::to_string).or(text.about(command.get_name()));
    let mut positionals = 0;
    command
        .about(broken(about, BESIDE_SUBCOMMAND))
        .disable_help_flag(true)
        .arg(help)
        .help_template(format!("{{about}}\n\n{usage}\n\n{{all-args}}{{after-help}}"))
        .hide_possible_values(true)
        .subcommand_help_heading(text.commands_heading())
        .subcommand_value_name(text.value_name("COMMAND"))
        .mut_subcommands(localised)
        .mut_args(|argument| {
            // Under a heading of ours, clap would sort these by name.
            if argument.is_positional() {
                positionals += 1;
                localised_argument(argument.display_order(positionals), text.arguments_heading())
            } else {
                localised_argument(argument, text.options_heading())
            }
        })
}

fn localised_argument(argument: Arg, usual_heading: String) -> Arg {
    let heading = argument.get_help_heading().map_or(usual_heading, str::to_owned);
    let help = broken(argument.get_help().map(StyledStr::to_string), BESIDE_OPTION);
    let name =
        argument.get_value_names().and_then(<[_]>::first).map(|name| words().value_name(name));
    let argument = argument.help_heading(heading).help(help);
    match name {
        Some(name) if argument.get_action().takes_values() => {
            argument.value_name(name).hide_default_value(true)
        }
        _ => argument,
    }
}

/// clap breaks lines only at spaces, and takes every character to be one column wide.
fn broken(help: Option<String>, columns: usize) -> String {
    let help = help.unwrap_or_default();
    if is_wide(&help) { wrap(&help, columns).join("\n") } else { help }
}

/// clap has no setting for this one word of what it renders.
pub(super) fn with_options_named(rendered: &str) -> String {
    rendered.replace("[OPTIONS]", &words().value_name("[OPTIONS]"))
}
