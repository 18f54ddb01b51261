//! The console of Windows, which termina sets to send the bytes of a Unix terminal: characters
//! typed with AltGr, the mouse and pastes. termina's own reader would hold back a lone Esc.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, sleep};
use std::time::Duration;

use termina::PlatformTerminal;

/// The bytes do not tell of a new size.
const SIZE_CHECK: Duration = Duration::from_millis(250);

/// Dropping it restores the console.
static CONSOLE: Mutex<Option<PlatformTerminal>> = Mutex::new(None);

fn console() -> MutexGuard<'static, Option<PlatformTerminal>> {
    CONSOLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// crossterm has no call for this.
pub(super) fn use_escape_codes() -> io::Result<()> {
    *console() = Some(PlatformTerminal::new()?);
    Ok(())
}

pub(super) fn restore_console() {
    console().take();
}

/// Calls `resized` on each change until it returns false.
pub(super) fn watch_size(resized: impl Fn() -> bool + Send + 'static) -> io::Result<()> {
    let size = || crossterm::terminal::size().ok();
    let mut last = size();
    let watch = move || {
        loop {
            sleep(SIZE_CHECK);
            if std::mem::replace(&mut last, size()) != last && !resized() {
                return;
            }
        }
    };
    Builder::new().name("size".to_owned()).spawn(watch).map(drop)
}

pub(super) struct Keyboard(Box<dyn Read + Send>);

impl Keyboard {
    /// Standard input may have brought the game through a pipe.
    pub(super) fn open() -> io::Result<Keyboard> {
        if io::stdin().is_terminal() {
            Ok(Keyboard(Box::new(io::stdin())))
        } else {
            Ok(Keyboard(Box::new(File::options().read(true).write(true).open("CONIN$")?)))
        }
    }
}

impl Read for Keyboard {
    /// A console reports Ctrl-Z as the end of input, and its own end as an error.
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(bytes) {
                Ok(0) => {}
                read => return read,
            }
        }
    }
}
