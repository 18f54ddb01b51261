//! The club under load, with real SSH clients on loopback. They run on one thread of this process,
//! so their own work is part of each time. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench club` measures 100 and 1,000 connections in about two and a half minutes,
//! and needs a quiet machine. With `-- 20` it measures only 20, with `-- history` moves in a club of
//! 500,000 stored games, with `-- event` moves while 200 players of an event begin, and with `-- web`
//! 1,000 browsers' connections.

#[cfg(all(target_os = "linux", feature = "web"))]
mod browsers;
#[cfg(target_os = "linux")]
#[path = "../../tests/club/client.rs"]
mod client;
#[cfg(target_os = "linux")]
mod event;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod past;
#[cfg(target_os = "linux")]
#[path = "../../tests/club/server.rs"]
mod server;
#[cfg(all(target_os = "linux", feature = "web"))]
#[path = "../../tests/club/tab.rs"]
mod tab;

fn main() {
    #[cfg(target_os = "linux")]
    load::measure();
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark needs Linux.");
}
