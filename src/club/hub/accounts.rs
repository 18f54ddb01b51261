//! The players who are here or have a table or an offer: their names, keys and blocks.

use std::collections::{HashMap, HashSet};
use std::ops::Index;
use std::sync::Arc;
use std::time::SystemTime;

use super::visits::Result;
use crate::club::address::Origin;
use crate::club::login::{Code, Name, Purpose, guest_name, guest_named};
use crate::club::rate::Rates;
use crate::club::store::{Fact, Store, StoreError, Stored, StoredPlayer};
use crate::club::time::HOUR;
use crate::front::lobby::{Card, Limit, NameFault, Naming, Notice, PlayerId, Role};
use crate::settings::ClubSettings;

pub(super) struct Accounts {
    loaded: HashMap<PlayerId, StoredPlayer>,
    /// Newcomers who have done nothing yet that needs a row in the store.
    unsaved: HashSet<PlayerId>,
    /// For each account, the end of the last game that ended while it was away.
    pub(super) missed: HashMap<PlayerId, Notice>,
    new_accounts: Rates<Origin>,
    last: PlayerId,
}

impl Accounts {
    pub(super) fn new(store: &Store, settings: &ClubSettings) -> Stored<Accounts> {
        Ok(Accounts {
            loaded: HashMap::new(),
            unsaved: HashSet::new(),
            missed: HashMap::new(),
            new_accounts: Rates::new(Limit::AccountsPerHour, settings.accounts_per_hour(), HOUR),
            last: store.last_player()?,
        })
    }

    pub(super) fn ids(&self) -> Vec<PlayerId> {
        self.loaded.keys().copied().collect()
    }

    pub(super) fn card(&self, player: PlayerId) -> Arc<Card> {
        Arc::clone(&self[player].card)
    }

    pub(super) fn blocks(&self, player: PlayerId, other: PlayerId) -> bool {
        self[player].blocked.iter().any(|card| card.id == other)
    }

    pub(super) fn either_blocks(&self, player: PlayerId, other: PlayerId) -> bool {
        self.blocks(player, other) || self.blocks(other, player)
    }

    pub(super) fn named(&self, store: &Store, name: &str) -> Result<PlayerId> {
        let name = name.trim();
        let newcomer = guest_named(name).filter(|guest| self.unsaved.contains(guest));
        store.player_named(name)?.or(newcomer).ok_or_else(|| Notice::UnknownPlayer(name.to_owned()))
    }

    pub(super) fn load(&mut self, store: &Store, player: PlayerId) -> Stored {
        if self.loaded.contains_key(&player) { Ok(()) } else { self.reload(store, player) }
    }

    pub(super) fn reload(&mut self, store: &Store, player: PlayerId) -> Stored {
        if !self.unsaved.contains(&player) {
            self.loaded.insert(player, store.player(player)?.ok_or(StoreError::Foreign)?);
        }
        Ok(())
    }

    pub(super) fn forget_all_but(&mut self, needed: &HashSet<PlayerId>) {
        self.loaded.retain(|id, _| needed.contains(id));
        self.unsaved.retain(|id| needed.contains(id));
    }

    /// Gives a newcomer the row that a game, an invitation or a block refers to.
    pub(super) fn keep(&mut self, store: &Store, player: PlayerId) -> Stored {
        if self.unsaved.contains(&player) {
            store.add_player(&self[player], None)?;
            self.unsaved.remove(&player);
        }
        Ok(())
    }

    /// Whose key it is, or else a new guest.
    pub(super) fn holder_of(&mut self, store: &Store, key: Option<&str>) -> Result<PlayerId> {
        if let Some(key) = key {
            let has_key = |id: &PlayerId| self[*id].keys.iter().any(|(own, _)| own == key);
            let newcomer = self.unsaved.iter().copied().find(has_key);
            if let Some(player) = store.player_with_key(key)?.or(newcomer) {
                self.load(store, player)?;
                return Ok(player);
            }
        }
        self.last.0 += 1;
        let id = self.last;
        let card = Card { id, name: guest_name(id, None), role: Role::Guest, ratings: Vec::new() };
        let guest = StoredPlayer {
            card: Arc::new(card),
            keys: Vec::from_iter(
                key.map(|key| (key.to_owned(), SystemTime::UNIX_EPOCH + store.now)),
            ),
            return_code: key.is_none().then(|| Code::random(Purpose::Return)).transpose()?,
            blocked: Vec::new(),
            is_banned: false,
            is_muted: false,
            has_applied: false,
            refuses_takebacks: false,
        };
        self.loaded.insert(id, guest);
        self.unsaved.insert(id);
        Ok(id)
    }

    /// Makes an account of a guest who has a key, or renames an account.
    pub(super) fn claim_name(
        &mut self,
        store: &Store,
        player: PlayerId,
        typed: &str,
        origin: Origin,
    ) -> Result {
        if self[player].keys.is_empty() {
            return Err(Notice::NeedsKey);
        }
        if self[player].card.name == typed.trim() {
            return Ok(());
        }
        let name = check_name(store, player, Naming::Account, typed)?;
        let counted = self.new_accounts.take(origin, store.now);
        counted.inspect_err(|_| tracing::warn!(%origin, "too many new accounts"))?;
        match self.unsaved.contains(&player) {
            true => store.add_player(&self[player], Some(&name))?,
            false => store.set(player, Fact::Name(&name))?,
        }
        self.unsaved.remove(&player);
        tracing::info!(%origin, player = name.as_str(), "named");
        Ok(self.reload(store, player)?)
    }
}

pub(super) fn check_name(
    store: &Store,
    player: PlayerId,
    naming: Naming,
    typed: &str,
) -> Result<Name> {
    let name: Name = typed.parse().map_err(Notice::BadName)?;
    if name.is_reserved() {
        return Err(Notice::BadName(NameFault::Reserved));
    }
    let holder = store.player_named(name.as_str())?;
    if naming == Naming::Account && holder.is_some_and(|holder| holder != player) {
        return Err(Notice::BadName(NameFault::Taken));
    }
    Ok(name)
}

impl Index<PlayerId> for Accounts {
    type Output = StoredPlayer;

    fn index(&self, player: PlayerId) -> &StoredPlayer {
        &self.loaded[&player]
    }
}
