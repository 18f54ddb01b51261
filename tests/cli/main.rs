//! The real binary, used through pipes as a script would use it. The paths are those of Linux.

#![cfg(all(target_os = "linux", feature = "app"))]

mod bots;
mod coach;
mod commands;
mod config;
mod engines;
mod forms;
#[cfg(feature = "library")]
mod library;
mod matches;
mod plain;
mod prompt;
#[path = "../terminal/pty.rs"]
mod pty;
mod reversed;
mod saving;
mod tables;
mod tools;
mod user;
