//! `flipfour club`: the host's commands. All but `restore` also work while the club runs.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::output::{Failure, print};
use super::serve::{data_folder, host_failure, store_failure};
use super::setup::Setup;
use super::words::words;
use crate::club::{self, DATABASE, HostError, Name, Origin, Store, StoreError};
use crate::front::lobby::{Limit, Measure, NameFault, Notice, PlayerId, Role};
use crate::settings::Choice;
use crate::text::Text;

#[derive(Args)]
#[command(disable_help_subcommand = true)]
pub(super) struct ClubArguments {
    #[command(subcommand)]
    command: Option<HostCommand>,
    #[arg(long, global = true, value_name = "DIR", help = words().about_data())]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum HostCommand {
    #[command(about = words().about_club_list())]
    List,
    #[command(about = words().about_club_ban())]
    Ban {
        #[arg(value_name = "NAME|ADDRESS", help = words().about_club_who())]
        who: String,
    },
    #[command(about = words().about_club_unban())]
    Unban {
        #[arg(value_name = "NAME|ADDRESS", help = words().about_club_who())]
        who: String,
    },
    #[command(about = words().about_club_bans())]
    Bans,
    #[command(about = words().about_club_rename())]
    Rename {
        #[arg(help = words().about_club_old_name())]
        old: String,
        #[arg(help = words().about_club_new_name())]
        new: String,
    },
    #[command(about = words().about_club_admit())]
    Admit(Grant),
    #[command(about = words().about_club_organiser())]
    Organiser(Grant),
    #[command(about = words().about_club_bot())]
    Bot {
        #[arg(help = words().about_club_old_name())]
        name: String,
        #[arg(long, required = true, help = words().about_club_bot())]
        remove: bool,
    },
    #[command(about = words().about_club_say())]
    Say {
        #[arg(required = true, help = words().about_club_say_text())]
        text: Vec<String>,
    },
    #[command(about = words().about_club_log())]
    Log,
    #[command(about = words().about_club_backup())]
    Backup {
        #[arg(help = words().about_club_backup_file())]
        file: PathBuf,
    },
    #[command(about = words().about_club_restore())]
    Restore {
        #[arg(help = words().about_club_restore_file())]
        file: PathBuf,
    },
}

#[derive(Args)]
struct Grant {
    #[arg(help = words().about_club_old_name())]
    name: String,
    #[arg(long, help = words().about_club_remove_role())]
    remove: bool,
}

enum Mishap {
    Store(StoreError),
    Refused(String),
}

impl From<StoreError> for Mishap {
    fn from(error: StoreError) -> Mishap {
        Mishap::Store(error)
    }
}

pub(super) fn run(setup: &Setup, arguments: ClubArguments) -> Result<(), Failure> {
    let text = setup.text();
    let folder = data_folder(setup, arguments.data)?;
    if let Some(HostCommand::Restore { file }) = &arguments.command {
        return restore(text, &folder, file);
    }
    let database = folder.join(DATABASE);
    if database.try_exists().is_ok_and(|exists| !exists) {
        return Err(Failure::Input(text.club_none_in(&text.path(&folder))));
    }
    let store = Store::open(&database).map_err(|error| store_failure(text, &database, &error))?;
    let lines = match arguments.command.unwrap_or(HostCommand::List) {
        HostCommand::List => list(&store, text),
        HostCommand::Ban { who } => ban(&store, text, &who, true),
        HostCommand::Unban { who } => ban(&store, text, &who, false),
        HostCommand::Admit(to) => grant(&store, text, &to, [Measure::Admit, Measure::Exclude]),
        HostCommand::Organiser(to) => {
            grant(&store, text, &to, [Measure::Appoint, Measure::Relieve])
        }
        HostCommand::Bot { name, .. } => unmark_bot(&store, text, &name),
        HostCommand::Say { text: words } => say(&store, text, &words.join(" ")),
        HostCommand::Log => store
            .desk()
            .map(|desk| desk.log.iter().rev().map(|entry| text.log_entry(entry)).collect())
            .map_err(Mishap::Store),
        HostCommand::Bans => store.bans().map_err(Mishap::Store),
        HostCommand::Rename { old, new } => rename(&store, text, &old, &new),
        HostCommand::Backup { file } if file.exists() => {
            Err(Mishap::Refused(text.club_backup_exists(&text.path(&file))))
        }
        HostCommand::Backup { file } => {
            store.back_up(&file).map_err(|error| store_failure(text, &file, &error))?;
            Ok(vec![text.club_backed_up(&text.path(&file))])
        }
        HostCommand::Restore { .. } => unreachable!("it needs no database"),
    };
    match lines {
        Ok(lines) => lines.iter().try_for_each(|line| print(line)),
        Err(Mishap::Store(error)) => Err(store_failure(text, &database, &error)),
        Err(Mishap::Refused(reason)) => Err(Failure::Input(reason)),
    }
}

fn restore(text: Text, folder: &Path, file: &Path) -> Result<(), Failure> {
    let kept = club::restore(folder, file).map_err(|error| match error {
        HostError::InUse(_) => Failure::Input(text.club_stop_to_restore(&text.path(folder))),
        error => host_failure(text, error),
    })?;
    print(&text.club_restored(&text.path(folder)))?;
    kept.map_or(Ok(()), |kept| print(&text.club_former_kept(&text.path(&kept))))
}

fn list(store: &Store, text: Text) -> Result<Vec<String>, Mishap> {
    let lines = store.accounts()?.into_iter().map(|account| {
        let joined = text.date(account.joined);
        let facts = text.club_account(&joined, account.keys, account.games, account.is_banned);
        let standing = match account.role {
            _ if account.has_applied => Some(text.club_applicant()),
            Role::Member | Role::Organiser => Some(text.order_role(account.role.id())),
            Role::Guest | Role::Account => None,
        };
        format!("{:<16}  {}", account.name, text.listed(standing.into_iter().chain([facts])))
    });
    Ok(lines.collect())
}

/// No name holds a dot or a colon, so none reads as an address.
fn ban(store: &Store, text: Text, who: &str, is_banned: bool) -> Result<Vec<String>, Mishap> {
    let has_changed = match who.trim().parse::<Origin>() {
        Ok(origin) => store.set_address_banned(origin, is_banned)?,
        Err(_) => {
            let measure = if is_banned { Measure::Ban } else { Measure::Unban };
            store.take_measure(None, measure, player(store, text, who)?)?
        }
    };
    let words = if is_banned { Text::club_ban_set } else { Text::club_ban_lifted };
    Ok(vec![words(text, &text.verbatim(who), has_changed)])
}

fn grant(
    store: &Store,
    text: Text,
    to: &Grant,
    [give, take]: [Measure; 2],
) -> Result<Vec<String>, Mishap> {
    let measure = if to.remove { take } else { give };
    store.take_measure(None, measure, account(store, text, &to.name)?)?;
    Ok(vec![text.club_notice(&Notice::Taken(measure, to.name.trim().to_owned()))])
}

fn unmark_bot(store: &Store, text: Text, name: &str) -> Result<Vec<String>, Mishap> {
    let shown = text.verbatim(name);
    if !store.set_bot(account(store, text, name)?, false)? {
        return Err(Mishap::Refused(text.bot_is_none(&shown)));
    }
    Ok(vec![text.bot_removed(&shown)])
}

fn say(store: &Store, text: Text, words: &str) -> Result<Vec<String>, Mishap> {
    if let Err(too_long) = Limit::check_line(words) {
        return Err(Mishap::Refused(text.club_notice(&too_long)));
    }
    store.announce(None, words)?;
    Ok(vec![text.club_said(words.trim().is_empty())])
}

fn rename(store: &Store, text: Text, old: &str, new: &str) -> Result<Vec<String>, Mishap> {
    let refused = |fault| Mishap::Refused(text.name_fault(fault));
    let account = account(store, text, old)?;
    let name: Name = new.parse().map_err(refused)?;
    if store.player_named(&name.to_string())?.is_some_and(|holder| holder != account) {
        return Err(refused(NameFault::Taken));
    }
    store.rename(account, &name)?;
    Ok(vec![text.club_renamed(old, &name.to_string())])
}

/// A guest is none, and nor is a house player.
fn account(store: &Store, text: Text, name: &str) -> Result<PlayerId, Mishap> {
    if name.contains(['#', '.']) {
        return Err(Mishap::Refused(text.club_notice(&Notice::NeedsAccount)));
    }
    player(store, text, name)
}

fn player(store: &Store, text: Text, name: &str) -> Result<PlayerId, Mishap> {
    let unknown = || Mishap::Refused(text.club_notice(&Notice::UnknownPlayer(name.to_owned())));
    store.player_named(name.trim())?.ok_or_else(unknown)
}
