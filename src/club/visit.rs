//! One visitor's thread, from their command to the last line that they read.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use super::address::{Origin, PublicAddress};
use super::bot;
use super::command::{Command, Intent, Mistake};
use super::door::{Call, KeyOwner, RemoteScreen, Stream};
use super::engine_pool::EnginePool;
use super::hub::{Arrival, HubHandle, Task, Welcome};
use super::login::Code;
use super::reports::Reporter;
use super::store::{Store, Stored};
use crate::front::lobby::{EventRequest, Link, Notice, Role};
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
            Ok(Command::Enter(intent)) => return self.enter(call, named_code, intent),
            Ok(Command::Code(code)) => return self.enter(call, Some(code), Intent::Resume),
            Ok(Command::Report(report)) => self.store_for_command(&mut call).and_then(|store| {
                let write = &mut |piece: &str| call.write(Stream::Output, piece).is_ok();
                Reporter { store: &store, address: &self.address }.report(report, text, write)
            }),
            Ok(Command::Event(request)) => self.ask_of_event(&mut call, request),
            Ok(Command::Help) => {
                call.say(Stream::Output, &[text.club_usage(), text.event_usage()].join("\n\n"));
                Ok(())
            }
            Err(mistake) => return refuse_command(&call, text, &mistake),
        };
        self.take_leave(&call, served.err().as_ref())
    }

    pub(super) fn key_owner(&self, user: &str, key: &str) -> Stored<KeyOwner> {
        let store = Store::open(&self.database)?;
        let Some(named) = store.player_named(user)? else { return Ok(KeyOwner::Other) };
        Ok(match store.player_with_key(key)? {
            Some(holder) if holder == named => KeyOwner::Named,
            Some(holder) if !store.card(holder)?.is_guest() => KeyOwner::Other,
            _ => KeyOwner::Stranger,
        })
    }

    fn ask_of_event(&self, call: &mut Call, request: EventRequest) -> Result<(), Notice> {
        self.store_for_command(call)?;
        let (key, is_new) = (call.caller.key.clone(), matches!(request, EventRequest::New(..)));
        let id = self.hub.ask(|reply| Task::AskOfEvent(key, request, reply))??;
        if is_new {
            call.say(Stream::Output, &id.0.to_string());
        }
        Ok(())
    }

    /// Such a command takes no input, but a client that nobody reads would stall.
    fn store_for_command(&self, call: &mut Call) -> Result<Store, Notice> {
        call.listen(Box::new(|_| true));
        self.store_for(call.caller.origin, call.caller.key.as_deref())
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

    fn enter(&self, mut call: Call, code: Option<Result<Code, Notice>>, intent: Intent) -> u32 {
        let text = self.text(&call);
        let task = if let Intent::Bot(task) = intent { Some(task) } else { None };
        let lack = match call.opening.size {
            size if task.is_some() => size.map(|_| text.bot_needs_no_terminal()),
            None => Some(text.club_needs_terminal()),
            Some(_) if call.opening.variable("TERM") == "dumb" => Some(text.club_dumb_terminal()),
            Some(_) => None,
        };
        if let Some(lack) = lack {
            call.say(Stream::Error, &format!("{lack}\n\n{}", text.club_usage()));
            return REFUSED;
        }
        let (caller, mailbox) = (call.caller.clone(), Arc::clone(&call.mailbox));
        let code = if task.is_some() { None } else { code };
        let arrival = Arrival { caller, code, intent, mailbox };
        let welcome = self.hub.ask(|reply| Task::Arrive(arrival, reply));
        let Welcome { visit, settings } = match welcome.flatten() {
            Ok(welcome) => welcome,
            Err(reason) => return self.take_leave(&call, Some(&reason)),
        };
        let hub = self.hub.clone();
        let send = move |request| hub.send(Task::Request(visit, request));
        let link = self.engines.link(visit.player, &call.mailbox, send);
        let serve = || match task {
            Some(task) => bot::serve(&mut call, &link, task, text),
            None => self.show(&mut call, link, &settings),
        };
        if catch_unwind(AssertUnwindSafe(serve)).is_err() {
            call.mailbox.end(Notice::Failed);
        }
        let way_back = self.hub.ask(|reply| Task::Depart(visit, reply));
        let status = self.take_leave(&call, call.mailbox.farewell());
        if let Ok(Some(line)) = way_back {
            call.say(Stream::Output, &format!("{} {line}", text.club_way_back()));
        }
        status
    }

    fn show(&self, call: &mut Call, link: Link, settings: &str) -> io::Result<()> {
        let stored = if settings.is_empty() { None } else { toml::from_str(settings).ok() };
        let settings = stored.unwrap_or_else(|| self.newcomers_settings());
        run_screen(call, link, settings, Permissions::CLUB, Beginning::Lobby)
    }

    fn text(&self, call: &Call) -> Text {
        Text::new(&self.newcomers_settings(), call.opening.locale())
    }

    /// Returns the exit status.
    pub(super) fn take_leave(&self, call: &Call, farewell: Option<&Notice>) -> u32 {
        let Some(notice) = farewell else { return SUCCESS };
        // The door may want to know, too.
        call.mailbox.end(notice.clone());
        call.say(Stream::Error, &self.text(call).club_notice(notice));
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

fn refuse_command(call: &Call, text: Text, mistake: &Mistake) -> u32 {
    // Only as far as it cannot be part of a code.
    let typed = String::from_utf8_lossy(&call.opening.command);
    let command: String =
        typed.chars().take_while(|c| !".0123456789".contains(*c)).take(LOGGED_CHARACTERS).collect();
    tracing::warn!(origin = %call.caller.origin, ?command, "refused a command");
    call.say(Stream::Error, &mistake.explain(text));
    BAD_USAGE
}

/// Runs a whole interface for the visitor, who has no files.
pub(super) fn run_screen(
    call: &mut Call,
    link: Link,
    settings: Settings,
    permissions: Permissions,
    beginning: Beginning,
) -> io::Result<()> {
    let launch = Launch {
        preferences: Preferences::new(settings),
        permissions,
        files: Files { folders: Folders::default(), config_file: Err(FileError::no_home()) },
        locale: call.opening.locale(),
        beginning,
        club: Some(link),
        seed: getrandom::u32().unwrap_or_default().into(),
        warning: None,
    };
    tui::run(&mut RemoteScreen::enter(call)?, launch).map(drop)
}
