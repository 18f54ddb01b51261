//! Accounts and guests, their keys, whom they block, and who is banned.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rusqlite::params;

use super::database::{Result, Store, date, seconds};
use crate::club::address::Origin;
use crate::club::code::Code;
use crate::club::name::{Name, guest_name, guest_named};
use crate::front::lobby::{Card, PlayerId, Role};

/// An account's name, with [`Card::BOT_MARK`] for a bot.
pub(super) const SHOWN_NAME: &str = "name || iif(bot, '[bot]', '')";

/// All that is kept of a player but their games and settings.
#[derive(Clone, Debug)]
pub(in crate::club) struct StoredPlayer {
    pub(in crate::club) card: Arc<Card>,
    /// Fingerprints, and when each was added.
    pub(in crate::club) keys: Vec<(String, SystemTime)>,
    pub(in crate::club) return_code: Option<Code>,
    pub(in crate::club) blocked: Vec<Arc<Card>>,
    pub(in crate::club) is_banned: bool,
    pub(in crate::club) is_muted: bool,
    pub(in crate::club) has_applied: bool,
    pub(in crate::club) refuses_takebacks: bool,
}

/// A line of the host's list.
pub(crate) struct AccountEntry {
    pub(crate) name: String,
    pub(crate) joined: SystemTime,
    pub(crate) role: Role,
    pub(crate) has_applied: bool,
    pub(crate) keys: u32,
    pub(crate) games: u32,
    pub(crate) is_banned: bool,
}

impl Store {
    pub(in crate::club) fn last_player(&self) -> Result<PlayerId> {
        let last = self.first("SELECT max(max(id), 0) FROM players", [], |row| row.get(0));
        Ok(last?.unwrap_or(PlayerId(0)))
    }

    pub(in crate::club) fn player_with_key(&self, fingerprint: &str) -> Result<Option<PlayerId>> {
        self.first("SELECT player FROM keys WHERE fingerprint = ?", [fingerprint], |row| row.get(0))
    }

    pub(in crate::club) fn player_with_code(&self, code: Code) -> Result<Option<PlayerId>> {
        self.first("SELECT id FROM players WHERE return_code = ?", [code.reveal()], |row| {
            row.get(0)
        })
    }

    /// An account in any case, or a guest such as `guest#7`.
    pub(crate) fn player_named(&self, name: &str) -> Result<Option<PlayerId>> {
        let sql = "SELECT id FROM players WHERE name = ?1 OR (id = ?2 AND name IS NULL)";
        self.first(sql, params![Card::unmarked(name), guest_named(name)], |row| row.get(0))
    }

    pub(in crate::club) fn card(&self, id: PlayerId) -> Result<Arc<Card>> {
        if let Some(level) = id.house_level() {
            return Ok(Arc::new(Card::of_house(level)));
        }
        let sql = &format!("SELECT {SHOWN_NAME}, nickname, role FROM players WHERE id = ?");
        let (name, role) =
            match self.first(sql, [id], |row| <(_, Option<String>, _)>::try_from(row))? {
                Some((Some(name), _, role)) => (name, role),
                guest => (guest_name(id, guest.and_then(|it| it.1).as_deref()), Role::Guest),
            };
        Ok(Arc::new(Card { id, name, role, ratings: self.ratings_of(id)? }))
    }

    pub(in crate::club) fn role_of_key(&self, fingerprint: Option<&str>) -> Result<Role> {
        let sql = "SELECT role FROM keys JOIN players ON player = id WHERE fingerprint = ? AND name NOT NULL";
        Ok(self.first(sql, [fingerprint], |row| row.get(0))?.unwrap_or(Role::Guest))
    }

    /// Says whether that changed anything.
    pub(crate) fn set_bot(&self, id: PlayerId, is_bot: bool) -> Result<bool> {
        let sql = "UPDATE players SET bot = ?1 WHERE id = ?2 AND bot != ?1";
        Ok(self.execute(sql, params![is_bot, id])? > 0)
    }

    pub(in crate::club) fn set_nickname(&self, id: PlayerId, name: &Name) -> Result<()> {
        self.execute("UPDATE players SET nickname = ? WHERE id = ?", params![name.as_str(), id])
            .map(drop)
    }

    pub(in crate::club) fn refuse_takebacks(&self, id: PlayerId, refuses: bool) -> Result<()> {
        self.execute("UPDATE players SET refuses_takebacks = ? WHERE id = ?", params![refuses, id])
            .map(drop)
    }

    pub(in crate::club) fn player(&self, id: PlayerId) -> Result<Option<StoredPlayer>> {
        let sql = "SELECT return_code, banned, muted, applied NOT NULL, refuses_takebacks
                   FROM players WHERE id = ?";
        let Some((code, is_banned, is_muted, has_applied, refuses_takebacks)) =
            self.first(sql, [id], |row| <(Option<String>, bool, bool, bool, bool)>::try_from(row))?
        else {
            return Ok(None);
        };
        let sql = "SELECT fingerprint, added FROM keys WHERE player = ? ORDER BY rowid";
        let keys = self.all(sql, [id], |row| Ok((row.get(0)?, date(row.get(1)?))))?;
        let blocked =
            self.all("SELECT blocked FROM blocks WHERE player = ?", [id], |row| row.get(0))?;
        Ok(Some(StoredPlayer {
            card: self.card(id)?,
            keys,
            return_code: code.and_then(|code| Code::read(&code)?.ok()),
            blocked: blocked.into_iter().map(|id| self.card(id)).collect::<Result<_>>()?,
            is_banned,
            is_muted,
            has_applied,
            refuses_takebacks,
        }))
    }

    /// Keeps a newcomer, as an account if `name` is given.
    pub(in crate::club) fn add_player(
        &self,
        player: &StoredPlayer,
        name: Option<&Name>,
        now: Duration,
    ) -> Result<()> {
        let id = player.card.id;
        self.atomically(|| {
            self.execute(
                "INSERT INTO players (id, name, return_code, joined) VALUES (?, ?, ?, ?)",
                params![
                    id,
                    name.map(Name::as_str),
                    player.return_code.map(Code::reveal),
                    seconds(now)
                ],
            )?;
            player.keys.iter().try_for_each(|(fingerprint, _)| self.add_key(id, fingerprint, now))
        })
    }

    pub(crate) fn rename(&self, id: PlayerId, name: &Name) -> Result<()> {
        self.execute("UPDATE players SET name = ? WHERE id = ?", params![name.as_str(), id])
            .map(drop)
    }

    pub(in crate::club) fn settings(&self, id: PlayerId) -> Result<String> {
        let settings =
            self.first("SELECT settings FROM players WHERE id = ?", [id], |row| row.get(0));
        Ok(settings?.unwrap_or_default())
    }

    pub(in crate::club) fn set_settings(&self, id: PlayerId, settings: &str) -> Result<()> {
        self.execute("UPDATE players SET settings = ? WHERE id = ?", params![settings, id])
            .map(drop)
    }

    fn add_key(&self, id: PlayerId, fingerprint: &str, now: Duration) -> Result<()> {
        let sql = "REPLACE INTO keys (fingerprint, player, added) VALUES (?, ?, ?)";
        self.execute(sql, params![fingerprint, id, seconds(now)]).map(drop)
    }

    /// If that was another account's only key, nobody can use its name again, so it is freed.
    pub(in crate::club) fn link_key(
        &self,
        id: PlayerId,
        fingerprint: &str,
        now: Duration,
    ) -> Result<()> {
        self.atomically(|| {
            let former = self.player_with_key(fingerprint)?;
            self.add_key(id, fingerprint, now)?;
            let sql = "UPDATE players SET name = NULL
                       WHERE id = ?1 AND NOT EXISTS (SELECT * FROM keys WHERE player = ?1)";
            self.execute(sql, [former]).map(drop)
        })
    }

    pub(in crate::club) fn remove_key(&self, id: PlayerId, fingerprint: &str) -> Result<bool> {
        let sql = "DELETE FROM keys WHERE player = ? AND fingerprint = ?";
        Ok(self.execute(sql, params![id, fingerprint])? > 0)
    }

    pub(in crate::club) fn set_blocked(
        &self,
        id: PlayerId,
        other: PlayerId,
        is_blocked: bool,
    ) -> Result<()> {
        let sql = match is_blocked {
            true => "INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?, ?)",
            false => "DELETE FROM blocks WHERE player = ? AND blocked = ?",
        };
        self.execute(sql, [id, other]).map(drop)
    }

    /// Says whether that changed anything.
    pub(crate) fn set_address_banned(&self, origin: Origin, is_banned: bool) -> Result<bool> {
        let sql = match is_banned {
            true => "INSERT OR IGNORE INTO banned_addresses (address) VALUES (?)",
            false => "DELETE FROM banned_addresses WHERE address = ?",
        };
        Ok(self.execute(sql, [origin.to_string()])? > 0)
    }

    pub(in crate::club) fn is_banned(&self, origin: Origin, key: Option<&str>) -> Result<bool> {
        let sql = "SELECT 1 FROM banned_addresses WHERE address = ?
                   UNION SELECT 1 FROM keys JOIN players ON player = id WHERE fingerprint = ? AND banned";
        Ok(self.first(sql, params![origin.to_string(), key], |_| Ok(()))?.is_some())
    }

    /// The names and the addresses that are banned.
    pub(crate) fn bans(&self) -> Result<Vec<String>> {
        let sql = "SELECT id FROM players WHERE banned ORDER BY name";
        let players = self.all(sql, [], |row| row.get(0))?;
        let names = players.into_iter().map(|id| Ok(self.card(id)?.name.clone()));
        let sql = "SELECT address FROM banned_addresses ORDER BY address";
        names.chain(self.all(sql, [], |row| row.get(0))?.into_iter().map(Ok)).collect()
    }

    pub(crate) fn accounts(&self) -> Result<Vec<AccountEntry>> {
        let sql = &format!(
            "SELECT {SHOWN_NAME}, joined, banned,
                       (SELECT count(*) FROM keys WHERE player = players.id),
                       (SELECT count(*) FROM games WHERE first = players.id OR second = players.id),
                       role, applied NOT NULL
                   FROM players WHERE name IS NOT NULL AND id > 0 ORDER BY name"
        );
        self.all(sql, [], |row| {
            Ok(AccountEntry {
                name: row.get(0)?,
                joined: date(row.get(1)?),
                is_banned: row.get(2)?,
                keys: row.get(3)?,
                games: row.get(4)?,
                role: row.get(5)?,
                has_applied: row.get(6)?,
            })
        })
    }
}
