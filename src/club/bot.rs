//! A program at the club. It is a visitor like any other, with requests and answers in place of a
//! screen, and with no way to the club's engines.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::command::BotTask;
use super::door::{Call, Stream};
use crate::front::lobby::{
    Attendance, EventRefusal, EventRequest, Fate, Limit, Link, Lobby, News, Notice, Presence,
    Request, Sitting, Stage, TableId,
};
use crate::play::Command;
use crate::protocol::{
    ClientError, ClientFault, Exchange, Turn, read_answer, request_line, shortened,
};
use crate::text::Text;
use crate::tui::connection::ConnectionEvent;

const MOST_WAITING_INPUTS: usize = 16;
/// A request may be refused for the limit on requests, or for a full disk.
const MOVE_RETRY: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(1);
/// How long a table is kept for a rematch, or for a move with no clock.
const LINGER: Duration = Duration::from_secs(60);
const LONGEST_LINE: usize = 4096;

/// Until the program or the club ends the visit. Standard output gets nothing but requests.
pub(super) fn serve(call: &mut Call, link: &Link, task: BotTask, text: Text) -> io::Result<()> {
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

enum Place {
    Unknown,
    Lobby(Box<Lobby>),
    Table(Box<Sitting>),
}

enum Asked {
    Nothing,
    Waiting(Exchange),
    Answered(Command),
}

/// What a bot does with the club's news and its program's answers. It is told the time.
struct Bot {
    task: BotTask,
    place: Place,
    /// When the place or the position last changed.
    since: Instant,
    asked: Asked,
    /// The answers still to come for positions that are gone.
    late: usize,
    partial_line: String,
    /// Somebody else waits for it.
    is_wanted: bool,
    /// It has missed a game of its event.
    sits_out: bool,
    /// Moves on to the next challenge when one cannot be taken.
    refusals: usize,
    last_notice: Option<Notice>,
    retry_at: Option<Instant>,
    text: Text,
    /// Lines for the visit to pass on. The output is the program's input.
    said: Vec<(Stream, String)>,
    /// Set once the visit is over, with the refusal if one has ended it.
    end: Option<Result<(), Notice>>,
}

impl Bot {
    fn new(task: BotTask, text: Text, now: Instant) -> Bot {
        Bot {
            task,
            place: Place::Unknown,
            since: now,
            asked: Asked::Nothing,
            late: 0,
            partial_line: String::new(),
            is_wanted: false,
            sits_out: false,
            refusals: 0,
            last_notice: None,
            retry_at: None,
            text,
            said: Vec::new(),
            end: None,
        }
    }

    fn hear(&mut self, news: News, now: Instant) {
        match news {
            News::Table(sitting) => self.move_to(Place::Table(sitting), now),
            News::Unseated => self.move_to(Place::Unknown, now),
            News::Lobby(lobby) if self.sitting().is_none() => {
                self.is_wanted = self.errands(&lobby).len() > 1;
                self.place = Place::Lobby(lobby);
            }
            News::Notice(Notice::Outdated | Notice::Over(Limit::RequestsPerSecond, _)) => {}
            News::Notice(refusal @ Notice::Event(_)) => self.end = Some(Err(refusal)),
            News::Notice(notice) => {
                self.is_wanted |= matches!(notice, Notice::Challenged(..) | Notice::YourMove(_));
                self.refusals += usize::from(notice.is_refusal());
                if self.last_notice.replace(notice.clone()).as_ref() != Some(&notice) {
                    self.tell(&notice);
                }
            }
            News::Event(Some(attendance)) => self.follow(&attendance),
            News::End => self.end = Some(Ok(())),
            _ => {}
        }
    }

    /// Takes any piece of what the program writes.
    fn read(&mut self, text: &str) {
        for character in text.chars() {
            if character == '\n' {
                let line = std::mem::take(&mut self.partial_line);
                self.take_line(line.trim());
            } else if self.partial_line.len() < LONGEST_LINE {
                self.partial_line.push(character);
            }
        }
    }

    /// What to ask of the club now. It is asked again until it has been done.
    fn request(&mut self, now: Instant) -> Option<Request> {
        if self.retry_at.is_some_and(|at| now < at) {
            return None;
        }
        let request = match &self.place {
            Place::Unknown => None,
            Place::Lobby(lobby) => self.errands(lobby).into_iter().cycle().nth(self.refusals),
            Place::Table(sitting) => self.at_table(sitting, now),
        };
        let wait = if matches!(self.asked, Asked::Answered(_)) { MOVE_RETRY } else { RETRY };
        self.retry_at = request.is_some().then(|| now + wait);
        request
    }

    /// When [`Bot::request`] may have something new, if nothing is heard before.
    fn next_deadline(&self, now: Instant) -> Option<Instant> {
        self.retry_at.or(Some(self.since + LINGER).filter(|&end| end > now))
    }

    fn follow(&mut self, attendance: &Attendance) {
        let presence = attendance.own().map(|own| own.presence);
        self.sits_out = presence == Some(Presence::SittingOut);
        let end = match presence {
            _ if attendance.event.card.stage == Stage::Finished => Ok(()),
            Some(Presence::Removed) => Err(Notice::Event(EventRefusal::Removed)),
            Some(Presence::Withdrawn) => Ok(()),
            _ => return,
        };
        self.end.get_or_insert(end);
    }

    fn tell(&mut self, notice: &Notice) {
        self.said.push((Stream::Error, self.text.club_notice(notice)));
    }

    fn sitting(&self) -> Option<&Sitting> {
        if let Place::Table(sitting) = &self.place { Some(sitting) } else { None }
    }

    /// The position at its table, by its revision.
    fn moment(&self) -> Option<(TableId, u64)> {
        self.sitting().map(|sitting| (sitting.id, sitting.table.revision()))
    }

    fn move_to(&mut self, place: Place, now: Instant) {
        let before = self.moment();
        self.place = place;
        if self.moment() == before {
            return;
        }
        let given_up = std::mem::replace(&mut self.asked, Asked::Nothing);
        self.late += usize::from(matches!(given_up, Asked::Waiting(_)));
        (self.since, self.retry_at, self.last_notice, self.refusals) = (now, None, None, 0);
        let Place::Table(sitting) = &self.place else { return };
        let Sitting { id, table, side: Some(side), players, .. } = &**sitting else { return };
        let opponent = players[!*side].name.clone();
        if table.ending().is_some() {
            let fate = Fate::of(*side, table.ending());
            return self.tell(&Notice::GameEnded(opponent, fate));
        }
        if before.is_none_or(|(former, _)| former != *id) {
            self.said.push((Stream::Error, self.text.club_notice(&Notice::GameBegun(opponent))));
        }
        if table.turn() == *side {
            let request = request_line(&Turn::new(table.record(), table.clocks(now)));
            self.said.push((Stream::Output, request.clone()));
            self.asked = Asked::Waiting(Exchange { request, answer: None });
        }
    }

    /// A bad answer loses the game. A comment is not kept, since it would be free chat.
    fn take_line(&mut self, line: &str) {
        if line.is_empty() {
            return;
        }
        let (0, Asked::Waiting(exchange), Place::Table(sitting)) =
            (self.late, &self.asked, &self.place)
        else {
            self.late = self.late.saturating_sub(1);
            let dropped = self.text.bot_dropped(&self.text.verbatim(&shortened(line)));
            return self.said.push((Stream::Error, dropped));
        };
        let side = sitting.table.turn();
        let command = match read_answer(sitting.table.record().position(), line) {
            Ok(chosen) => Command::Play(chosen.mv),
            Err(ClientFault::Resigns) => Command::Resign(side),
            Err(fault) => {
                let mut error = ClientError::new(sitting.players[side].name.clone(), fault);
                let answer = Some(shortened(line));
                error.exchange = Some(Box::new(Exchange { answer, ..exchange.clone() }));
                self.said.push((Stream::Error, self.text.engine_report(&error)));
                Command::Resign(side)
            }
        };
        self.asked = Asked::Answered(command);
        self.retry_at = None;
    }

    /// Its games that wait for it, and then the challenges, oldest first.
    fn errands(&self, lobby: &Lobby) -> Vec<Request> {
        let me = lobby.me.id;
        let played = match self.task {
            BotTask::Challenges(game) => game,
            // A program that has caught up with its answers has returned.
            BotTask::Event(id) if self.sits_out && self.late == 0 => {
                return vec![Request::Event(EventRequest::Join(id))];
            }
            BotTask::Event(_) => return Vec::new(),
        };
        let games = lobby.games.iter().filter(|game| {
            let is_due = game.terms.clock.is_some() || game.players[game.position.turn()].id == me;
            is_due && game.terms.variant.game() == played
        });
        let challenges = (lobby.offers.iter())
            .filter(|offer| offer.from.id != me && offer.wish.terms.variant.game() == played);
        let games = games.map(|game| Request::Open(game.id));
        games.chain(challenges.map(|offer| Request::Accept(offer.id))).collect()
    }

    fn at_table(&self, sitting: &Sitting, now: Instant) -> Option<Request> {
        let Sitting { id, table, .. } = sitting;
        let side = sitting.side?;
        let give = |command| Request::Play { table: *id, revision: table.revision(), command };
        let has_lingered = sitting.is_away[!side] || now >= self.since + LINGER;
        if table.ending().is_some() {
            let is_in_event = matches!(self.task, BotTask::Event(_));
            return match sitting.rematch {
                _ if is_in_event || self.is_wanted || has_lingered => Some(Request::Leave(*id)),
                Some(asker) if asker != side => Some(Request::Rematch(*id)),
                _ => None,
            };
        }
        let has_no_clock = table.record().info().time_control.is_none();
        match &self.asked {
            Asked::Answered(command) => Some(give(command.clone())),
            _ if table.offer().is_some_and(|(by, _)| by != side) => Some(give(Command::Decline)),
            _ if sitting.claim_at.is_some_and(|at| at <= now) => Some(Request::Claim(*id)),
            // The game goes on when the opponent has moved and the bot is free.
            Asked::Nothing if has_no_clock && has_lingered => Some(Request::Leave(*id)),
            _ => None,
        }
    }
}
