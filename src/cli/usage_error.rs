//! Mistakes in the arguments, in the user's language. clap's own messages are English, and they
//! repeat an argument with any escape code in it.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::output::Failure;
use crate::text::Text;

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
