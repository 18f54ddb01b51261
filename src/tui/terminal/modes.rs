//! Entering and leaving the full screen. The state is global, because a panic or a signal may
//! have to restore the terminal. It changes only under the lock of standard output.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use crate::tui::connection::{Capabilities, enter_screen, leave_screen};

static CAPABILITIES: OnceLock<Capabilities> = OnceLock::new();
static OPEN: AtomicBool = AtomicBool::new(false);
static ENTERED: AtomicBool = AtomicBool::new(false);

pub(super) fn open(capabilities: Capabilities) -> io::Result<()> {
    if CAPABILITIES.set(capabilities).is_ok() {
        close_on_panic();
    }
    OPEN.store(true, Ordering::SeqCst);
    enter()
}

/// Leaves for good.
pub(super) fn close() {
    OPEN.store(false, Ordering::SeqCst);
    leave();
}

/// Sets raw mode even if it was set, since a shell may have changed it during a stop.
pub(super) fn enter() -> io::Result<()> {
    let _output = io::stdout().lock();
    let (Some(&capabilities), true) = (CAPABILITIES.get(), OPEN.load(Ordering::SeqCst)) else {
        return Ok(());
    };
    // crossterm does nothing while it takes raw mode to be on.
    leave_raw_mode();
    #[cfg(windows)]
    super::system::use_escape_codes()?;
    enable_raw_mode()?;
    if ENTERED.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    send(enter_screen(capabilities).as_bytes())
}

/// Errors are ignored: they mean that the terminal is gone.
pub(super) fn leave() {
    let _output = io::stdout().lock();
    if let Some(&capabilities) = CAPABILITIES.get() {
        let _ = send(leave_screen(capabilities).as_bytes());
    }
    ENTERED.store(false, Ordering::SeqCst);
    leave_raw_mode();
}

/// It needs no lock of standard output, which a stalled line may hold for good.
pub(super) fn leave_raw_mode() {
    let _ = disable_raw_mode();
    #[cfg(windows)]
    super::system::restore_console();
}

/// Sends nothing while the shell has the screen.
pub(super) fn send(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if ENTERED.load(Ordering::SeqCst) {
        output.write_all(bytes)?;
    }
    output.flush()
}

/// A panic on the drawing thread restores the terminal, so that its message can be read. One on
/// the worker reaches the status pane as an answer, and must not write over the screen.
fn close_on_panic() {
    let report = panic::take_hook();
    let drawing_thread = thread::current().id();
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == drawing_thread {
            close();
        }
        if !ENTERED.load(Ordering::SeqCst) {
            report(info);
        }
    }));
}
