//! Every command and every screen's slowest action, as users call them, on a small input, a large
//! one, and ten times that. The rows are sorted by how far each is from what its job needs.
//!
//! `cargo bench --bench wide` takes about two minutes on a quiet Linux machine, and needs the WTHOR
//! archive. Words after `--` pick the parts: `commands`, `screens` and `club`.

#[cfg(target_os = "linux")]
#[path = "../../tests/club/client.rs"]
mod client;
#[cfg(target_os = "linux")]
mod club;
#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod home;
#[cfg(target_os = "linux")]
#[path = "../club/past.rs"]
mod past;
#[cfg(target_os = "linux")]
#[path = "../../tests/terminal/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod screens;
#[cfg(target_os = "linux")]
#[path = "../../tests/club/server.rs"]
mod server;
#[cfg(target_os = "linux")]
mod timings;

#[cfg(target_os = "linux")]
fn main() {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let mut timings = timings::Timings::default();
    for size in home::SIZES {
        eprintln!("Measuring with {} games", size.games);
        let home = home::Home::new(size);
        if is_wanted("commands") {
            commands::measure(&home, &mut timings);
        }
        if is_wanted("screens") {
            screens::measure(&home, &mut timings);
        }
        if is_wanted("club") {
            club::measure(size, &mut timings);
        }
    }
    timings.print();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux.");
}
