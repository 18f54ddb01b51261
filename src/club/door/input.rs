//! From a client's bytes to its visitor's events, within the limits on input.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Size;
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout_at};

use crate::club::address::Origin;
use crate::club::rate::Rate;
use crate::club::time::{MINUTE, SECOND};
use crate::front::lobby::{Limit, Mailbox, Notice};
use crate::settings::ClubSettings;
use crate::tui::connection::{ConnectionEvent, Decoder, Deliver, usable_size};

/// A visitor may send this many seconds' worth of input at once.
const INPUT_RESERVE: u32 = 32;
/// A visitor pastes a name, or at most a game.
const LONGEST_PASTE: usize = 16 << 10;
/// Each batch of input may cost a frame. Faster keys wait, and come as one batch.
const BATCHES_A_SECOND: u32 = 60;
/// A new size costs a whole screen, as much as this many batches.
const COST_OF_RESIZE: usize = 6;

pub(in crate::club) enum Heard {
    /// Keys, clicks and pastes, as a terminal sends them.
    Bytes(Vec<u8>),
    /// The client will send no more bytes, but may still read.
    LastByte,
    /// Columns and rows.
    Window(u32, u32),
}

pub(in crate::club) trait Input: Send + 'static {
    /// `None` once the client has gone. Nothing is lost if the wait is given up.
    fn next(&mut self) -> impl Future<Output = Option<Heard>> + Send;
}

pub(in crate::club) fn window(columns: u32, rows: u32, settings: &ClubSettings) -> Size {
    let size = |columns: u32, rows: u32| {
        Size::new(columns.try_into().unwrap_or(u16::MAX), rows.try_into().unwrap_or(u16::MAX))
    };
    usable_size(size(columns, rows), size(settings.max_columns, settings.max_rows))
}

pub(super) async fn pump(
    mut input: impl Input,
    deliver: oneshot::Receiver<Deliver>,
    mailbox: Arc<Mailbox>,
    origin: Origin,
    settings: Arc<ClubSettings>,
    has_terminal: bool,
) {
    let Ok(mut deliver) = deliver.await else { return };
    let started = Instant::now();
    let mut last_input = started;
    let mut decoder = Decoder::new(LONGEST_PASTE);
    let mut bytes = Rate::new(settings.input_per_second, SECOND).with_reserve(INPUT_RESERVE);
    let mut batches = Rate::new(BATCHES_A_SECOND, SECOND);
    let farewell = loop {
        let idle_at = last_input + MINUTE * settings.idle_minutes;
        let message = timeout_at(decoder.deadline().unwrap_or(idle_at).into(), input.next()).await;
        let now = Instant::now();
        let (events, cost) = match message {
            Ok(Some(Heard::Bytes(data))) => {
                if !bytes.spend(data.len(), now - started).is_zero() {
                    break Some(Notice::Over(Limit::InputPerSecond, settings.input_per_second));
                }
                last_input = now;
                if has_terminal {
                    (decoder.feed(&data, now), 1)
                } else {
                    (vec![ConnectionEvent::Paste(String::from_utf8_lossy(&data).into_owned())], 1)
                }
            }
            Ok(Some(Heard::LastByte)) if has_terminal => continue,
            Ok(Some(Heard::LastByte)) => (vec![ConnectionEvent::Closed], 1),
            // Zero says that the client does not know (RFC 4254, 6.2).
            Ok(Some(Heard::Window(0, _) | Heard::Window(_, 0))) => continue,
            Ok(Some(Heard::Window(columns, rows))) => {
                (vec![ConnectionEvent::Resized(window(columns, rows, &settings))], COST_OF_RESIZE)
            }
            Ok(None) => break None,
            Err(_) if now >= idle_at && mailbox.is_idleness_excused() => {
                last_input = now;
                continue;
            }
            Err(_) if now >= idle_at => {
                break Some(Notice::Over(Limit::IdleMinutes, settings.idle_minutes));
            }
            Err(_) => (decoder.feed(&[], now), 0),
        };
        // Delivery waits for a visitor who is busy, which the one thread here must not do.
        let delivery =
            spawn_blocking(move || events.into_iter().all(&mut deliver).then_some(deliver));
        let Ok(Some(listening)) = delivery.await else { return };
        deliver = listening;
        let debt = batches.spend(cost, now - started);
        if !debt.is_zero() {
            sleep(debt).await;
        }
    };
    if let Some(reason) = farewell {
        tracing::warn!(%origin, ?reason, "dropped");
        mailbox.end(reason);
    }
    spawn_blocking(move || deliver(ConnectionEvent::Closed));
}
