//! `flipfour serve`, on a loopback port of its own. The tests that are ignored need OpenSSH's `ssh`.

#![cfg(all(feature = "club", target_os = "linux"))]

mod account;
mod bots;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod chromium;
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
#[cfg(feature = "web")]
mod tab;
#[cfg(feature = "web")]
mod web;
