//! `flipfour serve` and `flipfour club`: hosting a club, and the host's commands.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use rusqlite::ErrorCode;

use super::output::{Failure, print};
use super::setup::Setup;
use super::values::{OrNone, checked};
use super::words::words;
use crate::club::{self, DATABASE, Fact, HostError, Name, Origin, Store, StoreError};
use crate::front::lobby::{Limit, Measure, NameFault, Notice, Role};
use crate::settings::{Choice, PublicName};
use crate::storage::io_error;
use crate::text::Text;

#[derive(Args)]
pub(super) struct ServeArguments {
    #[arg(long, value_name = "ADDR", value_parser = checked::<SocketAddr>, help = words().about_listen())]
    listen: Option<SocketAddr>,
    #[arg(long, value_name = "HOST[:PORT]", value_parser = checked::<OrNone<PublicName>>, help = words().about_public())]
    public: Option<OrNone<PublicName>>,
    #[cfg(feature = "web")]
    #[arg(long, value_name = "ADDR", value_parser = checked::<OrNone<SocketAddr>>, help = words().about_web())]
    web: Option<OrNone<SocketAddr>>,
    #[cfg(feature = "web")]
    #[arg(long, value_name = "URL", value_parser = checked::<OrNone<crate::settings::WebUrl>>, help = words().about_web_url())]
    web_url: Option<OrNone<crate::settings::WebUrl>>,
    #[cfg(feature = "web")]
    #[arg(long, value_name = "ADDR", value_parser = checked::<OrNone<std::net::IpAddr>>, help = words().about_trusted_proxy())]
    trusted_proxy: Option<OrNone<std::net::IpAddr>>,
    #[arg(long, value_name = "DIR", help = words().about_data())]
    data: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = checked::<u32>, help = words().about_max_connections())]
    max_connections: Option<u32>,
    #[arg(long, value_name = "N", value_parser = checked::<u32>, help = words().about_max_per_address())]
    max_per_address: Option<u32>,
    #[arg(long, help = words().about_members_only())]
    members_only: bool,
}

pub(super) fn serve(mut setup: Setup, arguments: ServeArguments) -> Result<(), Failure> {
    let preferences = &mut setup.preferences;
    preferences.hold(arguments.listen, |all, listen| all.club.listen = listen);
    preferences.hold(arguments.public, |all, public| all.club.public = public);
    preferences.hold(arguments.max_connections, |all, most| all.club.max_connections = most);
    preferences.hold(arguments.max_per_address, |all, most| all.club.max_per_address = most);
    preferences
        .hold(arguments.members_only.then_some(true), |all, only| all.club.members_only = only);
    #[cfg(feature = "web")]
    {
        preferences.hold(arguments.web, |all, web| all.club.web = web);
        preferences.hold(arguments.web_url, |all, url| all.club.web_url = url);
        preferences.hold(arguments.trusted_proxy, |all, proxy| all.club.trusted_proxy = proxy);
    }
    let text = setup.text();
    let folder = data_folder(&setup, arguments.data)?;
    let settings = setup.preferences.effective().club.clone();
    // The club goes on if nobody reads this.
    let greet = |lines: &str| drop(print(lines));
    club::serve(settings, &folder, text, greet).map_err(|error| host_failure(text, error))
}

fn data_folder(setup: &Setup, flag: Option<PathBuf>) -> Result<PathBuf, Failure> {
    let configured = setup.preferences.effective().club.data.as_ref();
    let configured = configured.map(|path| setup.folders.expand(&path.to_string_lossy()));
    let folder = flag.or(configured).map_or_else(|| setup.folders.club(), Ok);
    folder.map_err(|error| setup.failure(&error))
}

fn host_failure(text: Text, error: HostError) -> Failure {
    Failure::Input(match error {
        HostError::File(path, error) => text.file_error(&io_error(&path)(error)),
        HostError::InUse(folder) => text.club_folder_in_use(&text.path(&folder)),
        HostError::Store(path, error) => return store_failure(text, &path, error),
        HostError::Listen(address, error) => {
            let reason = text.system_error(error.kind(), &error.to_string());
            text.club_cannot_listen(&address.to_string(), &reason)
        }
    })
}

fn store_failure(text: Text, path: &Path, error: StoreError) -> Failure {
    let reason = match error {
        StoreError::Io(error) => return host_failure(text, HostError::File(path.into(), error)),
        StoreError::Sqlite(error) => text.club_database_fault(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => "busy",
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => "disk",
            Some(ErrorCode::CannotOpen | ErrorCode::PermissionDenied | ErrorCode::ReadOnly) => {
                "access"
            }
            _ => "damaged",
        }),
        StoreError::Damaged(_) => text.club_database_fault("damaged"),
        StoreError::Newer => text.club_database_newer(),
        StoreError::Foreign => text.club_database_foreign(),
    };
    Failure::Input(format!("{}: {reason}", text.path(path)))
}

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
