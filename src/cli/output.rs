//! Results to standard output and errors to standard error, without a panic when either is closed.

use std::io::{self, Write};
use std::process::ExitCode;

use super::words::words;

/// Why a command ends early. A message is ready to show.
#[derive(Debug)]
pub(super) enum Failure {
    Input(String),
    Usage(String),
    /// Bad input that has been reported along the way.
    Told,
    /// Whoever read the output has had enough.
    ClosedPipe,
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Failure::Input(message) => (message, 1),
            Failure::Usage(message) => (message, 2),
            Failure::Told => return ExitCode::from(1),
            Failure::ClosedPipe => return ExitCode::SUCCESS,
        };
        complain(&message);
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            kind => Failure::Input(words().system_error(kind, &error.to_string())),
        }
    }
}

pub(super) fn print(line: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

pub(super) fn warn(message: &str) {
    tell(&words().warning_prefix(), message);
}

pub(super) fn complain(message: &str) {
    tell(&words().error_prefix(), message);
}

fn tell(prefix: &str, message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", words().labelled(prefix, line));
    }
}
