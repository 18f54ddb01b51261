//! Results to standard output, and errors and progress to standard error, without a panic when
//! either is closed.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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

const SHORT_RUN: Duration = Duration::from_millis(500);

/// A bar for runs that turn out to be long. It shows only on a terminal, and goes when dropped.
pub(super) struct Progress {
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(super) fn new() -> Progress {
        Progress { started: Instant::now(), bar: OnceLock::new() }
    }

    pub(super) fn is_due(&self) -> bool {
        self.started.elapsed() >= SHORT_RUN
    }

    /// Takes the bar off the screen while `print` writes to it.
    pub(super) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub(super) fn show(&self, done: u64, all: u64, words: String) {
        if !self.is_due() {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("[{bar:24}] {elapsed} {wide_msg}")
                .expect("the template is valid");
            ProgressBar::new(all)
                .with_style(style.progress_chars("=> "))
                .with_elapsed(self.started.elapsed())
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_length(all);
        bar.set_position(done);
        bar.set_message(words);
    }
}
