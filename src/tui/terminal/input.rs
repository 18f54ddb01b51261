//! The threads that read the terminal and decode it. They sleep in the kernel, and are never joined.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::thread::Builder;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::system;
use crate::tui::connection::{ConnectionEvent, Decoder, Deliver, usable_size};

/// Enough for thousands of games.
const LONGEST_PASTE: usize = 4 << 20;
const LONGEST_READ: usize = 4096;

pub(super) enum Arrival {
    Bytes(Vec<u8>),
    Resized,
    Event(ConnectionEvent),
}

pub(super) fn size(largest: Size) -> Size {
    usable_size(crossterm::terminal::size().unwrap_or_default().into(), largest)
}

/// The end of input also tells of a hang-up to a process that gets no SIGHUP.
pub(super) fn read(arrivals: SyncSender<Arrival>) -> io::Result<()> {
    #[cfg(windows)]
    {
        let arrivals = arrivals.clone();
        system::watch_size(move || arrivals.send(Arrival::Resized).is_ok())?;
    }
    let mut keyboard = system::Keyboard::open()?;
    let read = move || {
        let mut bytes = [0; LONGEST_READ];
        while let Ok(length @ 1..) = keyboard.read(&mut bytes) {
            if arrivals.send(Arrival::Bytes(bytes[..length].to_vec())).is_err() {
                return;
            }
        }
        let _ = arrivals.send(Arrival::Event(ConnectionEvent::Closed));
    };
    Builder::new().name("keyboard".to_owned()).spawn(read).map(drop)
}

pub(super) fn decode(
    arrivals: Receiver<Arrival>,
    largest: Size,
    mut deliver: Deliver,
) -> io::Result<()> {
    let mut decoder = Decoder::new(LONGEST_PASTE);
    let decode = move || {
        loop {
            let wait =
                decoder.deadline().map_or(Duration::MAX, |at| at.duration_since(Instant::now()));
            let events = match arrivals.recv_timeout(wait) {
                Ok(Arrival::Bytes(bytes)) => decoder.feed(&bytes, Instant::now()),
                Ok(Arrival::Resized) => vec![ConnectionEvent::Resized(size(largest))],
                Ok(Arrival::Event(event)) => vec![event],
                Err(RecvTimeoutError::Timeout) => decoder.feed(&[], Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            if !events.into_iter().all(&mut deliver) {
                return;
            }
        }
    };
    Builder::new().name("decoder".to_owned()).spawn(decode).map(drop)
}
