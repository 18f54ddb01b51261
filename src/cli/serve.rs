//! `flipfour serve`: hosting a club.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use clap::Args;
use rusqlite::ErrorCode;

use super::output::{Failure, print};
use super::setup::Setup;
use super::values::{OrNone, checked};
use super::words::words;
use crate::club::{self, HostError, StoreError};
use crate::settings::PublicName;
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

pub(super) fn run(mut setup: Setup, arguments: ServeArguments) -> Result<(), Failure> {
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

pub(super) fn data_folder(setup: &Setup, flag: Option<PathBuf>) -> Result<PathBuf, Failure> {
    let configured = setup.preferences.effective().club.data.as_ref();
    let configured = configured.map(|path| setup.folders.expand(&path.to_string_lossy()));
    let folder = flag.or(configured).map_or_else(|| setup.folders.club(), Ok);
    folder.map_err(|error| setup.failure(&error))
}

pub(super) fn host_failure(text: Text, error: HostError) -> Failure {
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

pub(super) fn store_failure(text: Text, path: &Path, error: StoreError) -> Failure {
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
