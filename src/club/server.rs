//! Putting the parts together: the folder, the store, the hub and the doors.

use std::fs::File;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use super::address::PublicAddress;
use super::clock::Clock;
use super::door::{self, Porter};
use super::engine_pool::EnginePool;
use super::folder::{self, DATABASE, HostError};
use super::hub::{Hub, HubHandle};
use super::log::Log;
use super::ssh::{HostKeys, SshDoor};
use super::store::Store;
use super::visit::Club;
use crate::settings::ClubSettings;
use crate::text::Text;

pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    pub(crate) public: PublicAddress,
    /// The web door's socket and its address, if the host has opened it.
    #[cfg(feature = "web")]
    pub(crate) web: Option<(TcpListener, SocketAddr)>,
    settings: ClubSettings,
    database: PathBuf,
    hub: Hub,
    keys: HostKeys,
    socket: TcpListener,
    runtime: Runtime,
    log: Log,
    _lock: File,
}

impl Server {
    /// Makes whatever `folder` lacks, and takes the port.
    pub(crate) fn open(settings: &ClubSettings, folder: &Path) -> Result<Server, HostError> {
        let failed = |error| HostError::File(folder.to_owned(), error);
        let log = Log::start().map_err(failed)?;
        let _lock = folder::lock(folder)?;
        let keys =
            HostKeys::load_or_make(folder).map_err(|(path, error)| HostError::File(path, error))?;

        allow_many_files();
        let runtime = door::runtime(settings).map_err(failed)?;
        let listen = |address| {
            door::listen(&runtime, address).map_err(|error| HostError::Listen(address, error))
        };
        let (socket, address) = listen(settings.listen)?;
        let public = settings.public.as_ref().map(|public| (public.host.as_str(), public.port));
        let mut public = PublicAddress::new(public, address);
        public.secret = keys.secret();
        #[cfg(feature = "web")]
        let web = settings.web.map(listen).transpose()?;
        #[cfg(feature = "web")]
        if let Some((_, bound)) = web {
            public.web = Some(super::web::url(settings, bound));
        }

        let database = folder.join(DATABASE);
        let clock = Clock::start();
        let seed = getrandom::u64().unwrap_or_default();
        let hub = Store::create(&database)
            .and_then(|store| {
                Hub::new(store, settings.clone(), public.clone(), seed, clock, clock.now())
            })
            .map_err(|error| HostError::Store(database.clone(), error))?;
        let settings = settings.clone();
        Ok(Server {
            address,
            public,
            #[cfg(feature = "web")]
            web,
            settings,
            database,
            hub,
            keys,
            socket,
            runtime,
            log,
            _lock,
        })
    }

    pub(crate) fn fingerprints(&self) -> Vec<String> {
        self.keys.fingerprints()
    }

    /// Serves until SIGTERM or Ctrl-C. `ready` is called once those are caught.
    pub(crate) fn run(mut self, text: Text, ready: impl FnOnce()) -> io::Result<()> {
        let signal = door::stop_signal(&self.runtime)?;
        let store = Store::open(&self.database).map_err(io::Error::other)?;
        let engines = EnginePool::start(&self.settings, self.hub.fair_play(), store)?;
        let hub = HubHandle::spawn(
            self.hub,
            Store::open(&self.database).map_err(io::Error::other)?,
            Arc::clone(&engines),
        )?;
        let club = Arc::new(Club {
            database: self.database.clone(),
            settings: self.settings.clone(),
            address: self.public.clone(),
            hub: hub.clone(),
            engines,
        });
        let host = Arc::clone(&club);
        let porter = Porter::new(&self.settings, Arc::new(move |call| host.receive(call)));
        #[cfg(feature = "web")]
        if let Some((socket, _)) = self.web {
            self.runtime.spawn(super::web::serve(socket, Arc::clone(&club), porter.clone()));
        }
        let recognise = Arc::new(move |user: &str, key: &str| club.key_owner(user, key));
        let ssh = SshDoor { socket: self.socket, keys: self.keys, porter, recognise };
        tracing::info!(address = %self.address, "open");
        ready();
        self.runtime.block_on(ssh.run(text, async {
            signal.await;
            hub.close();
        }));
        self.runtime.shutdown_background();
        // A host who copies the database's one file must get the whole club.
        match Store::open(&self.database).and_then(|store| store.checkpoint()) {
            Ok(()) => tracing::info!("closed"),
            Err(error) => tracing::error!(%error, "closed, with data left in {DATABASE}-wal"),
        }
        let _ = self.log.flush();
        Ok(())
    }
}

/// The usual soft limit of 1,024 files is less than one for each connection.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}
