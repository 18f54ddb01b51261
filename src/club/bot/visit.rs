//! A bot's thread, between its program and the hub.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::player::Bot;
use crate::club::command::BotTask;
use crate::club::door::{Call, Stream};
use crate::front::lobby::Link;
use crate::text::Text;
use crate::tui::connection::ConnectionEvent;

const MOST_WAITING_INPUTS: usize = 16;

/// Until the program or the club ends the visit. Standard output gets nothing but requests.
pub(in crate::club) fn serve(
    call: &mut Call,
    link: &Link,
    task: BotTask,
    text: Text,
) -> io::Result<()> {
    let (sender, inputs) = mpsc::sync_channel(MOST_WAITING_INPUTS);
    let wake = sender.clone();
    // With a full queue the thread is awake already.
    link.on_news(move || drop(wake.try_send(None)));
    call.listen(Box::new(move |event| sender.send(Some(event)).is_ok()));
    if let BotTask::Challenges(game) = task {
        call.say(Stream::Error, &text.bot_waits(&text.game(game)));
    }
    let mut bot = Bot::new(task, text, Instant::now());
    loop {
        let now = Instant::now();
        for news in link.take() {
            bot.hear(news, now);
        }
        if let Some(request) = bot.request(now) {
            link.send(request);
        }
        for (stream, line) in bot.said.drain(..) {
            call.send(stream, line + "\n")?;
        }
        if let Some(end) = bot.end.take() {
            if let Err(refusal) = end {
                call.mailbox.end(refusal);
            }
            return Ok(());
        }
        let wait = bot.next_deadline(now).map(|at| at.saturating_duration_since(Instant::now()));
        match inputs.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(Some(ConnectionEvent::Paste(written))) => bot.read(&written),
            Ok(Some(ConnectionEvent::Closed)) => return Ok(()),
            _ => {}
        }
    }
}
