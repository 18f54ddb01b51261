//! Panics and errors, which no input causes. Each test runs itself again on a pseudo-terminal.

#[path = "../../../tests/terminal/pty.rs"]
mod pty;

use std::{env, io, thread};

use self::pty::Pty;
use super::LocalTerminal;

const IN_CHILD: &str = "FLIPFOUR_TEST_ON_TERMINAL";

/// Returns the terminal after `fault` has struck in full screen, or `None` in the child.
fn after(fault: fn() -> io::Result<()>) -> Option<Pty> {
    if env::var_os(IN_CHILD).is_some() {
        let run = || {
            let _terminal = LocalTerminal::open(false)?;
            super::modes::send(b"board")?;
            fault()
        };
        run().unwrap_or_else(|error| eprintln!("{error}"));
        return None;
    }
    let mut command = pty::command(env::current_exe().unwrap(), &env::temp_dir());
    let test = thread::current().name().unwrap().to_owned();
    command.args([&test, "--exact", "--nocapture"]).env(IN_CHILD, "1");
    let mut pty = Pty::spawn_sized(command, 120, 50);
    pty.wait_exit();
    assert!(String::from_utf8_lossy(pty.output()).contains("board"), "{}", pty.text());
    pty.assert_restored();
    Some(pty)
}

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    let Some(pty) = after(|| panic!("on purpose")) else { return };
    assert!(pty.shows("on purpose") && !pty.shows("board"), "{}", pty.text());
}

#[test]
fn an_error_restores_the_terminal_before_its_message() {
    let Some(pty) = after(|| Err(io::Error::other("on purpose"))) else { return };
    assert!(pty.shows("on purpose") && !pty.shows("board"), "{}", pty.text());
}

#[test]
fn a_panic_on_another_thread_leaves_the_screen_up() {
    let fault = || {
        assert!(thread::spawn(|| panic!("on purpose")).join().is_err());
        let modes = rustix::termios::tcgetattr(io::stdout())?.local_modes;
        let is_raw = !modes.contains(rustix::termios::LocalModes::ICANON);
        Err(io::Error::other(format!("raw: {is_raw}")))
    };
    let Some(pty) = after(fault) else { return };
    assert!(pty.shows("raw: true"), "{}", pty.text());
    assert!(!String::from_utf8_lossy(pty.output()).contains("on purpose"));
}
