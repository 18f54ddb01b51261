//! A progress bar on standard error, for runs that turn out to be long.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const SHORT_RUN: Duration = Duration::from_millis(500);

/// It shows only on a terminal, and goes when dropped.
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
