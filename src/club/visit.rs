//! One visitor's thread, from their command to the last line that they read.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use super::code::Code;
use super::command::{Command, CommandError, Intent};
use super::engine_pool::EnginePool;
use super::hub::{Arrival, HubHandle, Welcome};
use super::reports;
use super::screen::{RemoteScreen, locale};
use super::store::Store;
use super::visitor::{Stream, Visitor};
use crate::front::lobby::{Link, Notice};
use crate::front::{Beginning, Files, Launch, Permissions};
use crate::settings::{Preferences, Settings};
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
    pub(super) hub: HubHandle,
    pub(super) engines: Arc<EnginePool>,
}

impl Club {
    /// Returns the exit status.
    pub(super) fn receive(&self, mut visitor: Visitor) -> u32 {
        let text = Text::new(&Settings::default(), locale(&visitor.opening));
        let named_code = Code::read(&visitor.caller.user);
        let served = match Command::read(&visitor.opening.command) {
            Ok(Command::Enter(intent)) => {
                return self.enter(&mut visitor, text, named_code, intent);
            }
            Ok(Command::Code(code)) => {
                return self.enter(&mut visitor, text, Some(code), Intent::Resume);
            }
            Ok(Command::Games(name)) => {
                self.report(&mut visitor, |store, write| reports::games(store, &name, write))
            }
            Ok(Command::Ratings(game)) => {
                self.report(&mut visitor, |store, write| Ok(reports::ratings(store, game, write)?))
            }
            Ok(Command::Help) => {
                say(&mut visitor, Stream::Output, &text.club_usage());
                Ok(())
            }
            Err(error) => return refuse_command(&mut visitor, text, &error),
        };
        take_leave(&mut visitor, text, served.err().as_ref())
    }

    fn report(
        &self,
        visitor: &mut Visitor,
        report: impl FnOnce(&Store, reports::Write) -> Result<(), Notice>,
    ) -> Result<(), Notice> {
        visitor.line.listen(Box::new(|_| true));
        let store = Store::open(&self.database)?;
        let origin = visitor.caller.origin;
        if store.is_banned(origin, visitor.caller.key.as_deref())? {
            tracing::warn!(%origin, reason = ?Notice::Banned, "turned away");
            return Err(Notice::Banned);
        }
        report(&store, &mut |piece| write(visitor, Stream::Output, piece).is_ok())
    }

    fn enter(
        &self,
        visitor: &mut Visitor,
        text: Text,
        code: Option<Result<Code, Notice>>,
        intent: Intent,
    ) -> u32 {
        if visitor.opening.size.is_none() {
            say(
                visitor,
                Stream::Error,
                &format!("{}\n\n{}", text.club_needs_terminal(), text.club_usage()),
            );
            return REFUSED;
        }
        let caller = visitor.caller.clone();
        let mailbox = Arc::clone(&visitor.mailbox);
        let arrival = Arrival {
            origin: caller.origin,
            key: caller.key,
            user: caller.user,
            code,
            intent,
            mailbox,
        };
        let welcome = match self.hub.arrive(arrival) {
            Ok(welcome) => welcome,
            Err(reason) => return take_leave(visitor, text, Some(&reason)),
        };
        if catch_unwind(AssertUnwindSafe(|| self.show(visitor, &welcome))).is_err() {
            visitor.mailbox.end(Notice::Failed);
        }
        let way_back = self.hub.depart(welcome.visit);
        let farewell = visitor.mailbox.farewell().cloned();
        let status = take_leave(visitor, text, farewell.as_ref());
        if let Some(line) = way_back {
            say(visitor, Stream::Output, &format!("{} {line}", text.club_way_back()));
        }
        status
    }

    fn show(&self, visitor: &mut Visitor, welcome: &Welcome) -> io::Result<()> {
        let Welcome { visit, player, .. } = *welcome;
        let hub = self.hub.clone();
        let lag = visitor.caller.lag.clone();
        let engines = Arc::clone(&self.engines);
        let mailbox = Arc::clone(&visitor.mailbox);
        let link = Link::new(
            Arc::clone(&mailbox),
            move |request| hub.request(visit, request, lag.get()),
            move |request| engines.submit(player, Arc::clone(&mailbox), request),
        );
        let launch = Launch {
            preferences: Preferences::new(own_settings(&welcome.settings)),
            permissions: Permissions::CLUB,
            files: Files { folders: Folders::default(), config_file: Err(FileError::no_home()) },
            beginning: Beginning::Lobby(link),
            seed: getrandom::u32().unwrap_or_default().into(),
            warning: None,
        };
        let size = visitor.opening.size.unwrap_or_default();
        let mut screen = RemoteScreen::enter(visitor.line.as_mut(), &visitor.opening, size)?;
        tui::run(&mut screen, launch).map(drop)
    }
}

/// A newcomer's discs do not move, because each frame of that crosses the network.
fn own_settings(stored: &str) -> Settings {
    let stored = toml::from_str(stored).ok().filter(|_| !stored.is_empty());
    stored.unwrap_or_else(|| {
        let mut settings = Permissions::frugal(Settings::default());
        settings.animations.landing = false;
        settings
    })
}

fn refuse_command(visitor: &mut Visitor, text: Text, error: &CommandError) -> u32 {
    // Only as far as it cannot be part of a code.
    let typed = String::from_utf8_lossy(&visitor.opening.command);
    let command: String =
        typed.chars().take_while(|c| !".0123456789".contains(*c)).take(LOGGED_CHARACTERS).collect();
    tracing::warn!(origin = %visitor.caller.origin, ?command, "refused a command");
    let mistake = match error {
        CommandError::Unknown => text.club_unknown_command(),
        CommandError::Game => text.club_unknown_game(),
        CommandError::Reversed => text.reversed_needs_reversi(),
        CommandError::Size(game) => text.sizes(*game),
        CommandError::Clock => text.club_bad_clock(),
    };
    say(visitor, Stream::Error, &format!("{mistake}\n\n{}", text.club_usage()));
    BAD_USAGE
}

fn take_leave(visitor: &mut Visitor, text: Text, farewell: Option<&Notice>) -> u32 {
    let Some(notice) = farewell else { return SUCCESS };
    say(visitor, Stream::Error, &text.club_notice(notice));
    if notice.is_refusal() { REFUSED } else { SUCCESS }
}

/// If it fails, the visitor is gone.
fn say(visitor: &mut Visitor, stream: Stream, lines: &str) {
    let _ = write(visitor, stream, &format!("{lines}\n"));
}

/// A client that has asked for a terminal leaves it to the server to end lines, and has one stream.
fn write(visitor: &mut Visitor, stream: Stream, words: &str) -> io::Result<()> {
    match visitor.opening.size {
        Some(_) => visitor.line.write(Stream::Output, words.replace('\n', "\r\n").as_bytes()),
        None => visitor.line.write(stream, words.as_bytes()),
    }
}
