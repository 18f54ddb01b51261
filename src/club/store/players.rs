//! Accounts and guests: their keys, whom they block, and what else is kept for them.

use std::sync::Arc;
use std::time::SystemTime;

use rusqlite::{Params, ToSql, params};

use super::database::{Result, Store, damaged, date, seconds};
use crate::club::login::{Code, Name, guest_name, guest_named};
use crate::coach::Learner;
use crate::formats::json;
use crate::front::lobby::{Card, PlayerId, Role};
use crate::game::Record;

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

/// One column of a player's row.
pub(crate) enum Fact<'a> {
    Name(&'a Name),
    Nickname(&'a Name),
    IsBot(bool),
    RefusesTakebacks(bool),
    Settings(&'a str),
    Progress(&'a Learner),
    /// The unfinished game against the computer.
    OwnGame(Option<&'a Record>),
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
        Ok(self.value("SELECT max(max(id), 0) FROM players", [])?.unwrap_or(PlayerId(0)))
    }

    pub(in crate::club) fn player_with_key(&self, fingerprint: &str) -> Result<Option<PlayerId>> {
        self.value("SELECT player FROM keys WHERE fingerprint = ?", [fingerprint])
    }

    pub(in crate::club) fn player_with_code(&self, code: Code) -> Result<Option<PlayerId>> {
        self.value("SELECT id FROM players WHERE return_code = ?", [code.reveal()])
    }

    /// An account in any case, or a guest such as `guest#7`.
    pub(crate) fn player_named(&self, name: &str) -> Result<Option<PlayerId>> {
        let sql = "SELECT id FROM players WHERE name = ?1 OR (id = ?2 AND name IS NULL)";
        self.value(sql, params![Card::unmarked(name), guest_named(name)])
    }

    pub(crate) fn card(&self, id: PlayerId) -> Result<Arc<Card>> {
        let (name, role) = self.name_and_role(id)?;
        Ok(Arc::new(Card { id, name, role, ratings: self.ratings_of(id)? }))
    }

    pub(in crate::club) fn name(&self, id: PlayerId) -> Result<String> {
        Ok(self.name_and_role(id)?.0)
    }

    /// Whoever has no row yet is a guest.
    fn name_and_role(&self, id: PlayerId) -> Result<(String, Role)> {
        let sql = &format!("SELECT {SHOWN_NAME}, nickname, role FROM players WHERE id = ?");
        Ok(match self.first(sql, [id], |row| Ok(<(_, Option<String>, _)>::try_from(row)?))? {
            Some((Some(name), _, role)) => (name, role),
            guest => (guest_name(id, guest.and_then(|it| it.1).as_deref()), Role::Guest),
        })
    }

    /// Of the players whose ids `sql` selects.
    pub(super) fn cards(&self, sql: &str, values: impl Params) -> Result<Vec<Arc<Card>>> {
        self.all(sql, values, |row| self.card(row.get(0)?))
    }

    pub(in crate::club) fn role_of_key(&self, fingerprint: Option<&str>) -> Result<Role> {
        let sql = "SELECT role FROM keys JOIN players ON player = id WHERE fingerprint = ? AND name NOT NULL";
        Ok(self.value(sql, [fingerprint])?.unwrap_or(Role::Guest))
    }

    pub(in crate::club) fn player(&self, id: PlayerId) -> Result<Option<StoredPlayer>> {
        let sql = "SELECT return_code, banned, muted, applied NOT NULL AS applied,
                   refuses_takebacks FROM players WHERE id = ?";
        let keys = "SELECT fingerprint, added FROM keys WHERE player = ? ORDER BY rowid";
        self.first(sql, [id], |row| {
            let code: Option<String> = row.get("return_code")?;
            Ok(StoredPlayer {
                card: self.card(id)?,
                keys: self.all(keys, [id], |key| Ok((key.get(0)?, date(key.get(1)?))))?,
                return_code: code.and_then(|code| Code::read(&code)?.ok()),
                blocked: self.cards("SELECT blocked FROM blocks WHERE player = ?", [id])?,
                is_banned: row.get("banned")?,
                is_muted: row.get("muted")?,
                has_applied: row.get("applied")?,
                refuses_takebacks: row.get("refuses_takebacks")?,
            })
        })
    }

    /// Keeps a newcomer, as an account if `name` is given.
    pub(in crate::club) fn add_player(&self, player: &StoredPlayer, name: Option<&Name>) -> Result {
        let (id, code) = (player.card.id, player.return_code.map(Code::reveal));
        self.atomically(|| {
            let sql = "INSERT INTO players (id, name, return_code, joined) VALUES (?, ?, ?, ?)";
            self.execute(sql, params![id, name.map(Name::as_str), code, seconds(self.now)])?;
            player.keys.iter().try_for_each(|(fingerprint, _)| self.add_key(id, fingerprint))
        })
    }

    pub(crate) fn set(&self, id: PlayerId, fact: Fact) -> Result {
        let set = |column: &str, value: &dyn ToSql| {
            let sql = format!("UPDATE players SET {column} = ? WHERE id = ?");
            self.execute(&sql, params![value, id])
        };
        match fact {
            Fact::Name(name) => set("name", &name.as_str()),
            Fact::Nickname(name) => set("nickname", &name.as_str()),
            Fact::IsBot(is_bot) => set("bot", &is_bot),
            Fact::RefusesTakebacks(refuses) => set("refuses_takebacks", &refuses),
            Fact::Settings(text) => set("settings", &text),
            Fact::Progress(all) => set("progress", &serde_json::to_string(all).map_err(damaged)?),
            Fact::OwnGame(record) => set("own_game", &record.map(json::write)),
        }
    }

    pub(in crate::club) fn settings(&self, id: PlayerId) -> Result<String> {
        Ok(self.value("SELECT settings FROM players WHERE id = ?", [id])?.unwrap_or_default())
    }

    pub(in crate::club) fn progress(&self, id: PlayerId) -> Result<Option<Learner>> {
        let text: Option<String> = self.value("SELECT progress FROM players WHERE id = ?", [id])?;
        text.map(|text| serde_json::from_str(&text).map_err(damaged)).transpose()
    }

    pub(in crate::club) fn own_game(&self, id: PlayerId) -> Result<Option<Record>> {
        let text: Option<String> = self.value("SELECT own_game FROM players WHERE id = ?", [id])?;
        text.map(|text| json::read(&text).map_err(damaged)).transpose()
    }

    fn add_key(&self, id: PlayerId, fingerprint: &str) -> Result {
        let sql = "REPLACE INTO keys (fingerprint, player, added) VALUES (?, ?, ?)";
        self.execute(sql, params![fingerprint, id, seconds(self.now)])
    }

    /// If that was another account's only key, nobody can use its name again, so it is freed.
    pub(in crate::club) fn link_key(&self, id: PlayerId, fingerprint: &str) -> Result {
        self.atomically(|| {
            let former = self.player_with_key(fingerprint)?;
            self.add_key(id, fingerprint)?;
            let sql = "UPDATE players SET name = NULL
                       WHERE id = ?1 AND NOT EXISTS (SELECT * FROM keys WHERE player = ?1)";
            self.execute(sql, [former])
        })
    }

    pub(in crate::club) fn remove_key(&self, id: PlayerId, fingerprint: &str) -> Result<bool> {
        let sql = "DELETE FROM keys WHERE player = ? AND fingerprint = ?";
        self.changes(sql, params![id, fingerprint])
    }

    pub(in crate::club) fn block(&self, id: PlayerId, other: PlayerId) -> Result {
        self.execute("INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?, ?)", [id, other])
    }

    pub(in crate::club) fn unblock(&self, id: PlayerId, other: PlayerId) -> Result {
        self.execute("DELETE FROM blocks WHERE player = ? AND blocked = ?", [id, other])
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
            let (name, joined, is_banned, keys, games, role, has_applied) = row.try_into()?;
            Ok(AccountEntry {
                name,
                joined: date(joined),
                role,
                has_applied,
                keys,
                games,
                is_banned,
            })
        })
    }
}
