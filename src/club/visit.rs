//! One visitor's thread, from their command to the last line that they read.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use super::address::{Origin, PublicAddress};
use super::bot;
use super::call::{Call, KeyOwner, Stream};
use super::code::Code;
use super::command::{Command, CommandError, Intent};
use super::engine_pool::EnginePool;
use super::events::{self, EventCommand, EventMistake};
use super::hub::{Arrival, HubHandle, Welcome};
use super::reports;
use super::screen::{RemoteScreen, locale};
use super::store::{Store, StoreError};
use crate::front::lobby::{EventRequest, Link, Notice, Plan, Role};
use crate::front::{Beginning, Files, Launch, Permissions};
use crate::settings::{ClubSettings, Preferences, Settings};
use crate::storage::{FileError, Folders};
use crate::text::Text;
use crate::tui;

const SUCCESS: u32 = 0;
const REFUSED: u32 = 1;
const BAD_USAGE: u32 = 2;
const LOGGED_CHARACTERS: usize = 24;

/// What all visits share.
pub(super) struct Club {
    pub(super) database: PathBuf,
    pub(super) settings: ClubSettings,
    pub(super) address: PublicAddress,
    pub(super) hub: HubHandle,
    pub(super) engines: Arc<EnginePool>,
}

impl Club {
    /// Returns the exit status.
    pub(super) fn receive(&self, mut call: Call) -> u32 {
        let text = self.text(&call);
        let named_code = Code::read(&call.caller.user);
        let served = match Command::read(&call.opening.command) {
            Ok(Command::Enter(intent)) => {
                return self.enter(&mut call, text, named_code, intent);
            }
            Ok(Command::Code(code)) => {
                return self.enter(&mut call, text, Some(code), Intent::Resume);
            }
            Ok(Command::Games(wanted)) => self.report(&mut call, |store, write| {
                reports::games(store, &wanted, &self.address, &self.settings.name.0, write)
            }),
            Ok(Command::Ratings(game)) => {
                self.report(&mut call, |store, write| Ok(reports::ratings(store, game, write)?))
            }
            Ok(Command::Events(command)) => {
                let key = call.caller.key.clone();
                self.report(&mut call, |store, write| {
                    write(&self.answer_about_events(command, store, key, text)?);
                    Ok(())
                })
            }
            Ok(Command::Help) => {
                let usage = format!("{}\n\n{}", text.club_usage(), text.event_usage());
                say(&mut call, Stream::Output, &usage);
                Ok(())
            }
            Err(error) => return refuse_command(&mut call, text, &error),
        };
        self.take_leave(&mut call, served.err().as_ref())
    }

    pub(super) fn key_owner(&self, user: &str, key: &str) -> KeyOwner {
        let look_up = || -> Result<KeyOwner, StoreError> {
            let store = Store::open(&self.database)?;
            let Some(named) = store.player_named(user)? else { return Ok(KeyOwner::Other) };
            Ok(match store.player_with_key(key)? {
                Some(holder) if holder == named => KeyOwner::Named,
                Some(holder) if !store.card(holder)?.is_guest() => KeyOwner::Other,
                _ => KeyOwner::Stranger,
            })
        };
        // The visit will meet the same failure, and tell of it.
        look_up().unwrap_or(KeyOwner::Other)
    }

    fn answer_about_events(
        &self,
        command: EventCommand,
        store: &Store,
        key: Option<String>,
        text: Text,
    ) -> Result<String, Notice> {
        Ok(match command {
            EventCommand::List => events::as_list(&store.events(u32::MAX)?, text),
            EventCommand::Standings { event, as_json: true } => {
                format!("{}\n", events::as_json(&reports::event(store, event)?))
            }
            EventCommand::Standings { event, .. } => {
                events::as_table(&reports::event(store, event)?, text)
            }
            EventCommand::Ask(request @ EventRequest::New(..)) => {
                format!("{}\n", self.hub.ask_with_key(key, request)?.0)
            }
            EventCommand::Ask(request) | EventCommand::Attend(request) => {
                self.hub.ask_with_key(key, request).map(|_| String::new())?
            }
        })
    }

    fn report(
        &self,
        call: &mut Call,
        report: impl FnOnce(&Store, reports::Write) -> Result<(), Notice>,
    ) -> Result<(), Notice> {
        call.line.listen(Box::new(|_| true));
        let store = self.store_for(call.caller.origin, call.caller.key.as_deref())?;
        report(&store, &mut |piece| write(call, Stream::Output, piece).is_ok())
    }

    /// For whoever may read the club.
    pub(super) fn store_for(&self, origin: Origin, key: Option<&str>) -> Result<Store, Notice> {
        let store = self.store_unless_banned(origin, key)?;
        if self.settings.members_only && store.role_of_key(key)? < Role::Member {
            return Err(Notice::MembersOnly);
        }
        Ok(store)
    }

    pub(super) fn store_unless_banned(
        &self,
        origin: Origin,
        key: Option<&str>,
    ) -> Result<Store, Notice> {
        let store = Store::open(&self.database)?;
        if store.is_banned(origin, key)? {
            tracing::warn!(%origin, reason = ?Notice::Banned, "turned away");
            return Err(Notice::Banned);
        }
        Ok(store)
    }

    fn enter(
        &self,
        call: &mut Call,
        text: Text,
        code: Option<Result<Code, Notice>>,
        intent: Intent,
    ) -> u32 {
        let task = if let Intent::Bot(task) = intent { Some(task) } else { None };
        let lack = match call.opening.size {
            size if task.is_some() => size.map(|_| text.bot_needs_no_terminal()),
            None => Some(text.club_needs_terminal()),
            Some(_) if call.opening.variable("TERM") == "dumb" => Some(text.club_dumb_terminal()),
            Some(_) => None,
        };
        if let Some(lack) = lack {
            say(call, Stream::Error, &format!("{lack}\n\n{}", text.club_usage()));
            return REFUSED;
        }
        let caller = call.caller.clone();
        let mailbox = Arc::clone(&call.mailbox);
        let arrival = Arrival {
            origin: caller.origin,
            key: caller.key,
            user: caller.user,
            code: if task.is_some() { None } else { code },
            intent,
            mailbox,
        };
        let welcome = match self.hub.arrive(arrival) {
            Ok(welcome) => welcome,
            Err(reason) => return self.take_leave(call, Some(&reason)),
        };
        let link = self.link(call, &welcome);
        let serve = || match task {
            Some(task) => bot::serve(call, &link, task, text),
            None => self.show(call, link, &welcome),
        };
        if catch_unwind(AssertUnwindSafe(serve)).is_err() {
            call.mailbox.end(Notice::Failed);
        }
        let way_back = self.hub.depart(welcome.visit);
        let farewell = call.mailbox.farewell().cloned();
        let status = self.take_leave(call, farewell.as_ref());
        if let Some(line) = way_back {
            say(call, Stream::Output, &format!("{} {line}", text.club_way_back()));
        }
        status
    }

    fn link(&self, call: &Call, welcome: &Welcome) -> Link {
        let Welcome { visit, player, .. } = *welcome;
        let hub = self.hub.clone();
        let lag = call.caller.lag.clone();
        let engines = Arc::clone(&self.engines);
        let mailbox = Arc::clone(&call.mailbox);
        Link::new(
            Arc::clone(&mailbox),
            move |request| hub.request(visit, request, lag.get()),
            move |request| engines.submit(player, Arc::clone(&mailbox), request),
        )
    }

    fn show(&self, call: &mut Call, link: Link, welcome: &Welcome) -> io::Result<()> {
        let stored =
            if welcome.settings.is_empty() { None } else { toml::from_str(&welcome.settings).ok() };
        let settings = stored.unwrap_or_else(|| self.newcomers_settings());
        let launch = guests_launch(settings, Permissions::CLUB, Beginning::Lobby(link));
        tui::run(&mut RemoteScreen::enter(call)?, launch).map(drop)
    }

    fn text(&self, call: &Call) -> Text {
        Text::new(&self.newcomers_settings(), locale(&call.opening))
    }

    /// Returns the exit status.
    pub(super) fn take_leave(&self, call: &mut Call, farewell: Option<&Notice>) -> u32 {
        let Some(notice) = farewell else { return SUCCESS };
        // The door may want to know, too.
        call.mailbox.end(notice.clone());
        let words = self.text(call).club_notice(notice);
        say(call, Stream::Error, &words);
        if notice.is_refusal() { REFUSED } else { SUCCESS }
    }

    /// A newcomer's discs do not move, because each frame of that crosses the network.
    pub(super) fn newcomers_settings(&self) -> Settings {
        let mut settings = Permissions::frugal(Settings::default());
        settings.animations.landing = false;
        settings.language = self.settings.default_language;
        settings.board.theme = self.settings.default_theme;
        settings
    }
}

fn refuse_command(call: &mut Call, text: Text, error: &CommandError) -> u32 {
    // Only as far as it cannot be part of a code.
    let typed = String::from_utf8_lossy(&call.opening.command);
    let command: String =
        typed.chars().take_while(|c| !".0123456789".contains(*c)).take(LOGGED_CHARACTERS).collect();
    tracing::warn!(origin = %call.caller.origin, ?command, "refused a command");
    let mistake = match error {
        CommandError::Unknown => text.club_unknown_command(),
        CommandError::Game => text.club_unknown_game(),
        CommandError::Reversed => text.reversed_needs_reversi(),
        CommandError::Size(game) => text.sizes(*game),
        CommandError::Clock => text.club_bad_clock(),
        CommandError::Date => text.club_bad_date(),
        CommandError::Event(EventMistake::Usage) => text.club_unknown_command(),
        CommandError::Event(EventMistake::NoClock) => text.event_needs_clock(),
        CommandError::Event(EventMistake::LongName) => text.event_long_name(Plan::LONGEST_NAME),
        CommandError::Event(EventMistake::Number(option, range)) => text
            .labelled(option, &text.whole_numbers((*range.start()).into(), (*range.end()).into())),
    };
    let usage =
        if let CommandError::Event(_) = error { text.event_usage() } else { text.club_usage() };
    say(call, Stream::Error, &format!("{mistake}\n\n{usage}"));
    BAD_USAGE
}

pub(super) fn guests_launch(
    settings: Settings,
    permissions: Permissions,
    beginning: Beginning,
) -> Launch {
    Launch {
        preferences: Preferences::new(settings),
        permissions,
        files: Files { folders: Folders::default(), config_file: Err(FileError::no_home()) },
        beginning,
        seed: getrandom::u32().unwrap_or_default().into(),
        warning: None,
    }
}

/// If it fails, the visitor is gone.
fn say(call: &mut Call, stream: Stream, lines: &str) {
    let _ = write(call, stream, &format!("{lines}\n"));
}

/// A client that has asked for a terminal leaves it to the server to end lines, and has one stream.
fn write(call: &mut Call, stream: Stream, words: &str) -> io::Result<()> {
    match call.opening.size {
        // A browser shows these as the last words of its visit.
        _ if call.opening.browser.is_some() => call.line.write(Stream::Error, words.as_bytes()),
        Some(_) => call.line.write(Stream::Output, words.replace('\n', "\r\n").as_bytes()),
        None => call.line.write(stream, words.as_bytes()),
    }
}
