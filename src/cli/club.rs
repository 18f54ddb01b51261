//! `flipfour club`: the host's commands.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::output::{Failure, print};
use super::serve::{data_folder, host_failure, store_failure};
use super::setup::Setup;
use super::words::words;
use crate::club::{self, DATABASE, Fact, HostError, Name, Origin, Store, StoreError};
use crate::front::lobby::{Limit, Measure, NameFault, Notice, Role};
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

/// All but `restore` also work while the club runs.
pub(super) fn run(setup: &Setup, arguments: ClubArguments) -> Result<(), Failure> {
    let text = setup.text();
    let folder = data_folder(setup, arguments.data)?;
    let command = arguments.command.unwrap_or(HostCommand::List);
    if let HostCommand::Restore { file } = &command {
        return restore(text, &folder, file);
    }
    let database = folder.join(DATABASE);
    if database.try_exists().is_ok_and(|exists| !exists) {
        return Err(Failure::Input(text.club_none_in(&text.path(&folder))));
    }
    let store = Store::open(&database).map_err(Mishap::Store);
    match store.and_then(|store| carry_out(&store, text, command)) {
        Ok(lines) => lines.iter().try_for_each(|line| print(line)),
        Err(Mishap::Store(error)) => Err(store_failure(text, &database, error)),
        Err(Mishap::Refused(failure)) => Err(failure),
    }
}

enum Mishap {
    Store(StoreError),
    Refused(Failure),
}

impl From<StoreError> for Mishap {
    fn from(error: StoreError) -> Mishap {
        Mishap::Store(error)
    }
}

/// Returns the lines to print.
fn carry_out(store: &Store, text: Text, command: HostCommand) -> Result<Vec<String>, Mishap> {
    let refused = |reason| Mishap::Refused(Failure::Input(reason));
    let told = |notice| refused(text.club_notice(&notice));
    let player = |name: &str| {
        let found = store.player_named(name.trim())?;
        found.ok_or_else(|| told(Notice::UnknownPlayer(name.to_owned())))
    };
    // A guest is none, and nor is a house player.
    let account = |name: &str| {
        if name.contains(['#', '.']) { Err(told(Notice::NeedsAccount)) } else { player(name) }
    };
    // No name holds a dot or a colon, so none reads as an address.
    let ban = |who: &str, measure| match who.trim().parse::<Origin>() {
        Ok(origin) => Ok(store.set_address_banned(origin, measure == Measure::Ban)?),
        Err(_) => Ok::<_, Mishap>(store.take_measure(None, measure, player(who)?)?),
    };
    let grant = |to: Grant, give, take| {
        let measure = if to.remove { take } else { give };
        store.take_measure(None, measure, account(&to.name)?)?;
        Ok::<_, Mishap>(text.club_notice(&Notice::Taken(measure, to.name.trim().to_owned())))
    };
    Ok(vec![match command {
        HostCommand::List => return Ok(list(store, text)?),
        HostCommand::Bans => return Ok(store.bans()?),
        HostCommand::Log => {
            return Ok(store.desk()?.log.iter().rev().map(|it| text.log_entry(it)).collect());
        }
        HostCommand::Ban { who } => {
            text.club_ban_set(&text.verbatim(&who), ban(&who, Measure::Ban)?)
        }
        HostCommand::Unban { who } => {
            text.club_ban_lifted(&text.verbatim(&who), ban(&who, Measure::Unban)?)
        }
        HostCommand::Admit(to) => grant(to, Measure::Admit, Measure::Exclude)?,
        HostCommand::Organiser(to) => grant(to, Measure::Appoint, Measure::Relieve)?,
        HostCommand::Bot { name, .. } => {
            let bot = store.card(account(&name)?)?;
            if !bot.is_bot() {
                return Err(refused(text.bot_is_none(&text.verbatim(&name))));
            }
            store.set(bot.id, Fact::IsBot(false))?;
            text.bot_removed(&text.verbatim(&name))
        }
        HostCommand::Say { text: words } => {
            let words = words.join(" ");
            Limit::check_line(&words).map_err(told)?;
            store.announce(None, &words)?;
            text.club_said(words.trim().is_empty())
        }
        HostCommand::Rename { old, new } => {
            let account = account(&old)?;
            let name: Name = new.parse().map_err(|fault| refused(text.name_fault(fault)))?;
            if store.player_named(name.as_str())?.is_some_and(|holder| holder != account) {
                return Err(refused(text.name_fault(NameFault::Taken)));
            }
            store.set(account, Fact::Name(&name))?;
            text.club_renamed(&old, name.as_str())
        }
        HostCommand::Backup { file } if file.exists() => {
            return Err(refused(text.club_backup_exists(&text.path(&file))));
        }
        HostCommand::Backup { file } => {
            store.back_up(&file).map_err(|it| Mishap::Refused(store_failure(text, &file, it)))?;
            text.club_backed_up(&text.path(&file))
        }
        HostCommand::Restore { .. } => unreachable!("it needs no database"),
    }])
}

fn restore(text: Text, folder: &Path, file: &Path) -> Result<(), Failure> {
    let kept = club::restore(folder, file).map_err(|error| match error {
        HostError::InUse(_) => Failure::Input(text.club_stop_to_restore(&text.path(folder))),
        error => host_failure(text, error),
    })?;
    print(&text.club_restored(&text.path(folder)))?;
    if let Some(kept) = kept {
        print(&text.club_former_kept(&text.path(&kept)))?;
    }
    Ok(())
}

fn list(store: &Store, text: Text) -> Result<Vec<String>, StoreError> {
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
