//! The help and the mistakes in the arguments, without the English that clap would add to them.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::output::Failure;
use super::words::words;
use crate::text::{Text, is_wide, wrap};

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

/// clap's own messages are English, and they repeat an argument with any escape code in it.
pub(super) fn explain(text: Text, error: &Error) -> Failure {
    let detail =
        |kind| error.get(kind).map(ContextValue::to_string).map(|words| text.verbatim(&words));
    let [argument, value, command, prior] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::InvalidSubcommand,
        ContextKind::PriorArg,
    ]
    .map(|kind| detail(kind).unwrap_or_default());
    let mistake = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => text.value_missing(&argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            text.value_refused(&argument, &value)
        }
        ErrorKind::UnknownArgument => text.argument_unknown(&argument),
        ErrorKind::InvalidSubcommand => text.command_unknown(&command),
        ErrorKind::MissingRequiredArgument => text.arguments_missing(&argument),
        ErrorKind::ArgumentConflict => text.arguments_clash(&argument, &prior),
        ErrorKind::InvalidUtf8 => text.argument_not_text(),
        other => text.verbatim(&other.to_string()),
    };
    let allowed = detail(ContextKind::ValidValue)
        .filter(|choices| !choices.is_empty())
        .map(|choices| text.choices_are(&choices))
        .or_else(|| std::error::Error::source(error).map(|reason| reason.to_string()));
    // Of several commands, clap names the nearest last.
    let nearest = detail(ContextKind::SuggestedSubcommand)
        .and_then(|names| names.rsplit(", ").next().map(str::to_owned))
        .or_else(|| detail(ContextKind::SuggestedArg))
        .map(|nearest| text.did_you_mean(&nearest));
    let sentences = [Some(mistake), allowed, nearest, Some(text.see_help())];
    Failure::Usage(text.sentences(sentences.into_iter().flatten()))
}
