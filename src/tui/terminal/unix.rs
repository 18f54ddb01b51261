//! Job control and the keyboard on Unix. crossterm's reader would spin on a dead terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

use nix::unistd::{getpgrp, getsid, tcgetpgrp};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, kill_current_process_group};

/// No signal need tell of `fg`.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

/// Stops until `fg`. Under `ssh -t host flipfour` the job is the whole session, with no shell that
/// could continue it, and so it does not stop.
pub(super) fn stop_job() {
    if tcgetpgrp(io::stdout()) == Ok(getpgrp()) && getsid(None) != Ok(getpgrp()) {
        let _ = kill_current_process_group(Signal::STOP);
        wait_for_foreground();
    }
}

/// A shell's `kill` continues a job in the background, where touching the terminal would stop it
/// again before it ends.
pub(super) fn wait_for_foreground() {
    while is_in_background() {
        thread::sleep(FOREGROUND_CHECK);
    }
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|group| group != getpgrp())
}

pub(super) struct Keyboard(File);

impl Keyboard {
    pub(super) fn open() -> io::Result<Keyboard> {
        if io::stdin().is_terminal() {
            Ok(Keyboard(io::stdin().as_fd().try_clone_to_owned()?.into()))
        } else {
            File::open("/dev/tty").map(Keyboard)
        }
    }
}

impl Read for Keyboard {
    /// Waits in `poll`, which unlike `read` does not stop a job in the background.
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            retry_on_intr(|| poll(&mut [PollFd::new(&self.0, PollFlags::IN)], None))?;
            if !is_in_background() {
                return Ok(retry_on_intr(|| rustix::io::read(&self.0, &mut *bytes))?);
            }
            wait_for_foreground();
        }
    }
}
