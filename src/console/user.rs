//! The person at the console: their settings, their files and their lines.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use crate::front::read_line;
use crate::settings::Settings;
use crate::storage::Folders;
use crate::text::{Locale, Text};

pub(super) fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// The command that `line` begins with, by its English name, and the rest.
pub(super) fn command_in(line: &str) -> (String, &str) {
    let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (Text::command_named(word), argument.trim())
}

pub(super) struct User {
    pub(super) settings: Settings,
    pub(super) text: Text,
    pub(super) folders: Folders,
    /// A read that outlasted its deadline. Input is read on a thread only while a clock may run out.
    awaited: Option<Receiver<io::Result<Option<String>>>>,
}

impl User {
    pub(super) fn new(settings: Settings, folders: Folders, locale: Locale) -> User {
        User { text: Text::new(&settings, locale), settings, folders, awaited: None }
    }

    /// `None` is the end of the input.
    pub(super) fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        print(question)?;
        self.read(None)
    }

    /// `None` is the end of the input. At `deadline` it gives an empty line.
    pub(super) fn read(&mut self, deadline: Option<Instant>) -> io::Result<Option<String>> {
        let is_prompted = io::stdin().is_terminal();
        if is_prompted {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
        }
        let text = self.text;
        let read = move || read_line(&mut io::stdin().lock(), text);
        let line = match (self.awaited.take(), deadline) {
            (None, None) => read(),
            (Some(awaited), None) => awaited.recv().unwrap_or(Ok(None)),
            (awaited, Some(deadline)) => {
                let awaited = awaited.unwrap_or_else(|| {
                    let (sender, receiver) = mpsc::channel();
                    thread::spawn(move || sender.send(read()));
                    receiver
                });
                let line = awaited.recv_timeout(deadline.saturating_duration_since(Instant::now()));
                self.awaited = line.is_err().then_some(awaited);
                line.unwrap_or(Ok(Some(String::new())))
            }
        }?;
        if is_prompted && (line.is_none() || self.awaited.is_some()) {
            // The cursor is still behind the prompt.
            print("")?;
        }
        Ok(line)
    }
}
