//! Putting the parts together: the folder, the store, the hub and the doors.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::address::PublicAddress;
use super::door::{Doors, Porter};
use super::engine_pool::EnginePool;
use super::folder::{self, DATABASE, HostError};
use super::hub::{Hub, HubHandle, Task};
use super::log::Log;
use super::ssh::{HostKeys, SshDoor};
use super::store::Store;
use super::time::Clock;
use super::visit::Club;
use crate::settings::ClubSettings;
use crate::text::Text;

/// Makes whatever `folder` lacks, and serves until SIGTERM or Ctrl-C. Once those are caught,
/// `greet` is given the lines for the host.
pub(crate) fn serve(
    settings: ClubSettings,
    folder: &Path,
    text: Text,
    greet: impl FnOnce(&str),
) -> Result<(), HostError> {
    let failed = |error| HostError::File(folder.to_owned(), error);
    let mut log = Log::start().map_err(failed)?;
    let _lock = folder::lock(folder)?;
    let keys = HostKeys::load_or_make(folder)?;

    let doors = Doors::new(&settings).map_err(failed)?;
    let listen = |address| doors.listen(address).map_err(|error| HostError::Listen(address, error));
    let listener = listen(settings.listen)?;
    let public = settings.public.as_ref().map(|public| (public.host.as_str(), public.port));
    let mut address = PublicAddress::new(public, listener.address);
    (address.name, address.secret) = (settings.name.0.clone(), keys.secret());
    // Scripts wait for the lines with addresses, so they are the same in every language.
    let mut greeting = vec![format!("listening on {}", listener.address)];
    #[cfg(feature = "web")]
    let web = settings.web.map(listen).transpose()?.inspect(|web| {
        address.web = Some(super::web::url(&settings, web.address));
        greeting.push(format!("web on http://{}", web.address));
    });
    greeting.push(text.club_friends_type(&address.login_line(None)));
    greeting.extend(keys.fingerprints().iter().map(|key| text.club_host_key(key)));

    let database = folder.join(DATABASE);
    let unusable = |error| HostError::Store(database.clone(), error);
    let store = || Store::create(&database).map_err(unusable);
    let (clock, seed) = (Clock::start(), getrandom::u64().unwrap_or_default());
    let hub = Hub::new(store()?, settings.clone(), address.clone(), seed, clock, clock.now());
    let hub = hub.map_err(unusable)?;
    let signal = doors.stop_signal().map_err(failed)?;
    let engines = EnginePool::start(&settings, hub.fair_play(), store()?).map_err(failed)?;
    let hub = HubHandle::spawn(hub, store()?, Arc::clone(&engines)).map_err(failed)?;
    let club = Arc::new(Club { database: database.clone(), settings, address, hub, engines });

    let (host, judge) = (Arc::clone(&club), Arc::clone(&club));
    let porter = Porter::new(&club.settings, Arc::new(move |call| host.receive(call)));
    #[cfg(feature = "web")]
    if let Some(web) = web {
        doors.add(super::web::serve(web, Arc::clone(&club), porter.clone()));
    }
    let recognise = Arc::new(move |user: &str, key: &str| judge.key_owner(user, key).ok());
    tracing::info!(address = %listener.address, "open");
    greet(&greeting.join("\n"));
    doors.run(SshDoor { listener, keys, porter, recognise }.run(text, async {
        signal.await;
        let _ = club.hub.ask(Task::Close);
    }));
    // A host who copies the database's one file must get the whole club.
    match Store::open(&database).and_then(|store| store.checkpoint()) {
        Ok(()) => tracing::info!("closed"),
        Err(error) => tracing::error!(%error, "closed, with data left in {DATABASE}-wal"),
    }
    let _ = log.flush();
    Ok(())
}
