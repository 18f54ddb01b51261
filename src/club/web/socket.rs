//! One visit's WebSocket. The script sends what a terminal would, and its size as in `80x24`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::frames;
use super::site::{Browser, Site};
use crate::club::door::{
    Call, Caller, Heard, Input, KEEPALIVES_MISSED, Opening, Output, PING_INTERVAL, Stream, window,
};
use crate::club::time::SECOND;
use crate::club::visit::{Club, run_screen};
use crate::front::lobby::{Mailbox, Notice, PlayerId};
use crate::front::{Beginning, Permissions, StoredGame, usual_game};
use crate::game::{Game, Variant};
use crate::settings::ClubSettings;

/// The script sends a paste in pieces that are shorter.
const LONGEST_MESSAGE: usize = 8 << 10;
const READ_BUFFER: usize = 1 << 10;

pub(super) enum Way {
    /// As after `ssh host`.
    Command(String),
    /// One game against the computer.
    Solo(Game),
}

impl Input for mpsc::Receiver<Heard> {
    async fn next(&mut self) -> Option<Heard> {
        self.recv().await
    }
}

pub(super) fn open(
    upgrade: WebSocketUpgrade,
    site: Arc<Site>,
    browser: Browser,
    way: Way,
    size: Option<&str>,
) -> Response {
    let size = size.and_then(read_size).unwrap_or_default();
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.read_buffer_size(READ_BUFFER).on_upgrade(async move |mut socket| {
        let (words, retry) = match site.porter.gate.enter(browser.origin) {
            Ok(_place) => match visit(&mut socket, &site, &browser, way, size).await {
                Some(farewell) => farewell,
                None => return,
            },
            Err(reason) => {
                tracing::warn!(origin = %browser.origin, ?reason, "turned away");
                (browser.text().club_notice(&reason), false)
            }
        };
        let words = if words.is_empty() { browser.text().web_left() } else { words };
        let end = json!({ "end": words.trim_end(), "retry": retry });
        let _ = send(&mut socket, Message::text(end.to_string()), &site.porter.settings).await;
    })
}

/// Returns the last words and whether the club will be back, unless the browser has gone.
async fn visit(
    socket: &mut WebSocket,
    site: &Site,
    browser: &Browser,
    way: Way,
    (columns, rows): (u32, u32),
) -> Option<(String, bool)> {
    let settings = &site.porter.settings;
    let mut caller = Caller::at(browser.origin);
    let lag = caller.lag.clone();
    let mut opening = Opening {
        variables: [("LANG".to_owned(), format!("{}.UTF-8", browser.language.tag()))].into(),
        size: Some(window(columns, rows, settings)),
        browser: Some(frames::encoder()),
        ..Opening::default()
    };
    let mut porter = site.porter.clone();
    match way {
        Way::Command(command) => (caller.key, opening.command) = (browser.key(), command.into()),
        Way::Solo(game) => {
            let club = Arc::clone(&site.club);
            porter.receive = Arc::new(move |call| receive_solo(&club, call, game));
        }
    }
    let mailbox = Arc::new(Mailbox::default());
    let (input, heard) = mpsc::channel(1);
    let mut outputs = porter.show_in(caller, opening, Arc::clone(&mailbox), heard)?;

    let keepalive = SECOND * settings.keepalive_seconds;
    let mut beats = interval_at(Instant::now() + keepalive, keepalive);
    let mut last_heard = Instant::now();
    let mut pinged: Option<Instant> = None;
    let mut words = String::new();
    // Output must flow while input waits, since a visitor who is writing takes none.
    let mut waiting = None;
    loop {
        tokio::select! {
            biased;
            output = outputs.recv() => match output {
                Some(Output::Text(stream, text, sent)) => {
                    match stream {
                        Stream::Output => send(socket, Message::text(text), settings).await?,
                        Stream::Error => words += &text,
                    }
                    let _ = sent.send(());
                    continue;
                }
                Some(Output::Exit(_)) | None => break,
            },
            room = input.reserve(), if waiting.is_some() => {
                if let (Ok(room), Some(heard)) = (room, waiting.take()) {
                    room.send(heard);
                }
                continue;
            }
            message = socket.recv(), if waiting.is_none() => {
                last_heard = Instant::now();
                match message?.ok()? {
                    Message::Binary(bytes) => waiting = Some(Heard::Bytes(bytes.into())),
                    Message::Text(size) if let Some((columns, rows)) = read_size(&size) => {
                        waiting = Some(Heard::Window(columns, rows));
                    }
                    // A script cannot see a pong, so it asks in words whether the line lives.
                    Message::Text(_) => send(socket, Message::text("{}"), settings).await?,
                    Message::Pong(_) if let Some(at) = pinged => lag.set(at.elapsed()),
                    Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
                }
                if waiting.is_none() || pinged.is_some_and(|at| at.elapsed() < PING_INTERVAL) {
                    continue;
                }
            }
            _ = beats.tick() => {
                if last_heard.elapsed() > keepalive * (KEEPALIVES_MISSED + 1) {
                    return None;
                }
            }
        }
        pinged = Some(Instant::now());
        send(socket, Message::Ping(Bytes::new()), settings).await?;
    }
    Some((words, mailbox.farewell() == Some(&Notice::Closing)))
}

/// `None` if the browser has gone or has stopped reading.
async fn send(socket: &mut WebSocket, message: Message, settings: &ClubSettings) -> Option<()> {
    timeout(SECOND * settings.stall_seconds, socket.send(message)).await.ok()?.ok()
}

fn read_size(size: &str) -> Option<(u32, u32)> {
    let (columns, rows) = size.split_once('x')?;
    Some((columns.parse().ok()?, rows.parse().ok()?))
}

/// `/play/GAME`, which has only the engines and the bans of the club. Returns the exit status.
fn receive_solo(club: &Club, mut call: Call, game: Game) -> u32 {
    let farewell = play_solo(club, &mut call, game).err().or(call.mailbox.farewell().cloned());
    club.take_leave(&call, farewell.as_ref())
}

fn play_solo(club: &Club, call: &mut Call, game: Game) -> Result<(), Notice> {
    club.store_unless_banned(call.caller.origin, None)?;
    // The guests of one address share one player's turn at the engines. No person's id is negative.
    let mut hasher = DefaultHasher::new();
    call.caller.origin.hash(&mut hasher);
    let player = PlayerId(hasher.finish().cast_signed() | i64::MIN);
    let link = club.engines.link(player, &call.mailbox, drop);

    let settings = club.newcomers_settings();
    let seed = getrandom::u32().unwrap_or_default().into();
    let record = usual_game(&settings, Variant::standard(game), seed).record();
    let stored = StoredGame::from_elsewhere(record.map_err(|_| Notice::Failed)?);
    let beginning = Beginning::Game(Box::new(stored));
    // If this fails, the guest is gone.
    let _ = run_screen(call, link, settings, Permissions::of_guest(false, true), beginning);
    Ok(())
}
