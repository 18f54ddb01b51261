//! `flipfour serve`, on a loopback port of its own. The tests that are ignored need OpenSSH's `ssh`.

#![cfg(all(feature = "club", target_os = "linux"))]

mod account;
mod bots;
mod client;
mod entering;
mod guards;
mod host;
mod openssh;
mod playing;
#[path = "../terminal/pty.rs"]
mod pty;
mod restoring;
mod server;
mod survival;
