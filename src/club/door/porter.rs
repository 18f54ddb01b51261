//! Lets connections in within the caps, and gives each visitor a thread and a line to it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use super::call::{Call, Caller, Opening, Output};
use super::input::{Input, pump};
use crate::club::address::Origin;
use crate::club::lock::lock;
use crate::club::rate::Rates;
use crate::club::time::MINUTE;
use crate::front::lobby::{Limit, Mailbox, Notice};
use crate::settings::ClubSettings;

/// The caps on connections, which apply before any costly work.
pub(in crate::club) struct Gate {
    settings: ClubSettings,
    started: Instant,
    counts: Mutex<Counts>,
}

struct Counts {
    open: HashMap<Origin, u32>,
    logins: Rates<Origin>,
}

/// One connection's share of the caps, until it is dropped.
pub(in crate::club) struct Place(Arc<Gate>, Origin);

impl Gate {
    pub(in crate::club) fn new(settings: ClubSettings) -> Arc<Gate> {
        let logins = Rates::new(Limit::LoginsPerMinute, settings.logins_per_minute(), MINUTE);
        let counts = Mutex::new(Counts { open: HashMap::new(), logins });
        Arc::new(Gate { settings, started: Instant::now(), counts })
    }

    pub(in crate::club) fn enter(self: &Arc<Gate>, origin: Origin) -> Result<Place, Notice> {
        let ClubSettings { max_connections, max_per_address, .. } = self.settings;
        let now = self.started.elapsed();
        let mut counts = lock(&self.counts);
        if counts.open.get(&origin).is_some_and(|&open| open >= max_per_address) {
            return Err(Notice::Over(Limit::ConnectionsPerAddress, max_per_address));
        }
        if counts.open.values().sum::<u32>() >= max_connections {
            return Err(Notice::Over(Limit::Connections, max_connections));
        }
        counts.logins.take(origin, now)?;
        *counts.open.entry(origin).or_default() += 1;
        Ok(Place(Arc::clone(self), origin))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let Place(gate, origin) = self;
        let mut counts = lock(&gate.counts);
        if let Some(others @ 1..) = counts.open.remove(origin).map(|open| open - 1) {
            counts.open.insert(*origin, others);
        }
    }
}

/// Serves a visitor on the calling thread, and returns the exit status.
type Receive = Arc<dyn Fn(Call) -> u32 + Send + Sync>;

/// Lets visitors in, by either door.
#[derive(Clone)]
pub(in crate::club) struct Porter {
    pub(in crate::club) settings: Arc<ClubSettings>,
    pub(in crate::club) gate: Arc<Gate>,
    pub(in crate::club) receive: Receive,
}

impl Porter {
    pub(in crate::club) fn new(settings: &ClubSettings, receive: Receive) -> Porter {
        Porter { settings: Arc::new(settings.clone()), gate: Gate::new(settings.clone()), receive }
    }

    /// Starts the visit. Its output ends with no [`Output::Exit`] if its thread panics.
    pub(in crate::club) fn show_in(
        &self,
        caller: Caller,
        opening: Opening,
        mailbox: Arc<Mailbox>,
        input: impl Input,
    ) -> Option<mpsc::Receiver<Output>> {
        let (output, outputs) = mpsc::channel(1);
        let (listener, deliver) = oneshot::channel();
        let Porter { settings, receive, .. } = self.clone();
        let (origin, has_terminal) = (caller.origin, opening.size.is_some());
        let pump = pump(input, deliver, Arc::clone(&mailbox), origin, settings, has_terminal);
        let exit = output.clone();
        let call = Call { caller, opening, mailbox, output, listener: Some(listener) };
        let visit = move || drop(exit.blocking_send(Output::Exit(receive(call))));
        if let Err(error) = thread::Builder::new().name("visitor".to_owned()).spawn(visit) {
            tracing::error!(%error, "no thread for a visitor");
            return None;
        }
        // It ends with the input, and reads it until then: a client that nobody reads would stall.
        tokio::spawn(pump);
        Some(outputs)
    }
}
