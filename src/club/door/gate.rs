//! The caps on connections, which apply before any costly work.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::club::address::Origin;
use crate::club::lock::lock;
use crate::club::rate::{MINUTE, Rates};
use crate::front::lobby::{Limit, Notice};
use crate::settings::ClubSettings;

pub(in crate::club) struct Gate {
    settings: ClubSettings,
    started: Instant,
    counts: Mutex<Counts>,
}

struct Counts {
    open: HashMap<Origin, u32>,
    total: u32,
    logins: Rates<Origin>,
}

/// One connection's share of the caps, until it is dropped.
pub(in crate::club) struct Place(Arc<Gate>, Origin);

impl Gate {
    pub(in crate::club) fn new(settings: ClubSettings) -> Arc<Gate> {
        let logins = Rates::new(Limit::LoginsPerMinute, settings.logins_per_minute(), MINUTE);
        let counts = Mutex::new(Counts { open: HashMap::new(), total: 0, logins });
        Arc::new(Gate { settings, started: Instant::now(), counts })
    }

    pub(in crate::club) fn enter(self: &Arc<Gate>, origin: Origin) -> Result<Place, Notice> {
        let ClubSettings { max_connections, max_per_address, .. } = self.settings;
        let now = self.started.elapsed();
        let mut counts = lock(&self.counts);
        if counts.open.get(&origin).is_some_and(|&open| open >= max_per_address) {
            return Err(Notice::Over(Limit::ConnectionsPerAddress, max_per_address));
        }
        if counts.total >= max_connections {
            return Err(Notice::Over(Limit::Connections, max_connections));
        }
        counts.logins.take(origin, now)?;
        *counts.open.entry(origin).or_default() += 1;
        counts.total += 1;
        Ok(Place(Arc::clone(self), origin))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let Place(gate, origin) = self;
        let mut counts = lock(&gate.counts);
        counts.total -= 1;
        if let Some(others @ 1..) = counts.open.remove(origin).map(|open| open - 1) {
            counts.open.insert(*origin, others);
        }
    }
}
