//! How long Ctrl-Z has stopped the program, since no clock may count that.

use std::sync::Mutex;
use std::time::Duration;

/// Locked for as long as the program is stopped, so that whoever wakes first waits for the sum.
static UNCOUNTED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// The time since the last call.
pub(super) fn take() -> Duration {
    UNCOUNTED.lock().map(|mut time| std::mem::take(&mut *time)).unwrap_or_default()
}

#[cfg(unix)]
pub(super) fn watch() -> std::io::Result<()> {
    use nix::unistd::{getpgrp, getsid};
    use signal_hook::consts::{SIGSTOP, SIGTSTP};

    // With no shell to continue it, the system does not stop it either.
    if getsid(None) == Ok(getpgrp()) {
        return Ok(());
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP])?;
    std::thread::Builder::new().spawn(move || {
        for _ in &mut signals {
            let Ok(mut uncounted) = UNCOUNTED.lock() else { return };
            let stopped = std::time::Instant::now();
            let _ = signal_hook::low_level::raise(SIGSTOP);
            *uncounted += stopped.elapsed();
        }
    })?;
    Ok(())
}
