//! Roles, bans and announcements, and the log of who made them.

use rusqlite::params;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};

use super::database::{Result, Store, date, seconds};
use crate::club::address::Origin;
use crate::front::lobby::{Desk, LogEntry, Measure, PlayerId, Role};
use crate::settings::Choice;
use crate::text::clean;

const ROWS_ON_THE_DESK: u32 = 200;

/// What a measure sets, and for whom that changes anything.
fn effect(measure: Measure) -> (&'static str, &'static str) {
    match measure {
        Measure::Admit => ("role = 'member', applied = NULL", "role = 'account' AND name NOT NULL"),
        Measure::Exclude => {
            ("role = 'account', applied = NULL", "role != 'account' OR applied NOT NULL")
        }
        Measure::Appoint => {
            ("role = 'organiser', applied = NULL", "role != 'organiser' AND name NOT NULL")
        }
        Measure::Relieve => ("role = 'member'", "role = 'organiser'"),
        Measure::Mute => ("muted = 1", "NOT muted"),
        Measure::Unmute => ("muted = 0", "muted"),
        Measure::Ban => ("banned = 1, applied = NULL", "NOT banned"),
        Measure::Unban => ("banned = 0", "banned"),
    }
}

impl Store {
    /// Without an `organiser` it is the host's doing. Says whether it changed anything.
    pub(crate) fn take_measure(
        &self,
        organiser: Option<PlayerId>,
        measure: Measure,
        player: PlayerId,
    ) -> Result<bool> {
        let (change, applies) = effect(measure);
        self.atomically(|| {
            let sql = format!("UPDATE players SET {change} WHERE id = ? AND id > 0 AND ({applies})");
            let has_changed = self.changes(&sql, [player])?;
            if has_changed {
                let sql = "INSERT INTO measures (at, organiser, measure, player) VALUES (unixepoch(), ?, ?, ?)";
                self.execute(sql, params![organiser, measure.id(), player])?;
            }
            Ok(has_changed)
        })
    }

    pub(in crate::club) fn would_change(&self, measure: Measure, player: PlayerId) -> Result<bool> {
        let sql =
            format!("SELECT 1 FROM players WHERE id = ? AND id > 0 AND ({})", effect(measure).1);
        Ok(self.first(&sql, [player], |_| Ok(()))?.is_some())
    }

    /// It is the message of the day until the next. Empty words leave none.
    pub(crate) fn announce(&self, organiser: Option<PlayerId>, words: &str) -> Result {
        let sql = "INSERT INTO measures (at, organiser, measure, words) VALUES (unixepoch(), ?, 'say', ?)";
        self.execute(sql, params![organiser, clean(words).trim()])
    }

    /// The last one's number and words.
    pub(in crate::club) fn announcement(&self) -> Result<(i64, String)> {
        let sql = "SELECT id, words FROM measures WHERE words IS NOT NULL ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, [], |row| Ok(row.try_into()?))?.unwrap_or_default())
    }

    /// Says whether the wish to be admitted is new.
    pub(in crate::club) fn apply(&self, player: PlayerId) -> Result<bool> {
        let sql =
            "UPDATE players SET applied = ? WHERE id = ? AND role = 'account' AND applied IS NULL";
        self.changes(sql, params![seconds(self.now), player])
    }

    pub(crate) fn desk(&self) -> Result<Desk> {
        let sql = "SELECT id FROM players WHERE applied NOT NULL ORDER BY applied, id LIMIT ?";
        let applicants = self.cards(sql, [ROWS_ON_THE_DESK])?;
        let name = |id: Option<PlayerId>| id.map(|id| self.name(id)).transpose();
        let sql = "SELECT * FROM measures ORDER BY id DESC LIMIT ?";
        let log = self.all(sql, [ROWS_ON_THE_DESK], |row| {
            let measure: String = row.get("measure")?;
            Ok(LogEntry {
                at: date(row.get("at")?),
                by: name(row.get("organiser")?)?,
                measure: Measure::ALL.iter().copied().find(|known| known.id() == measure),
                subject: name(row.get("player")?)?.or(row.get("words")?).unwrap_or_default(),
            })
        })?;
        Ok(Desk { applicants, log })
    }

    pub(in crate::club) fn last_change(&self) -> Result<i64> {
        Ok(self.value("SELECT max(number) FROM changes", [])?.unwrap_or(0))
    }

    /// Each with its number, and its player unless it concerns everyone.
    pub(in crate::club) fn changes_after(&self, last: i64) -> Result<Vec<(i64, Option<PlayerId>)>> {
        let sql = "SELECT number, player FROM changes WHERE number > ? ORDER BY number";
        self.all(sql, [last], |row| Ok(row.try_into()?))
    }

    /// Says whether that changed anything.
    pub(crate) fn set_address_banned(&self, origin: Origin, is_banned: bool) -> Result<bool> {
        let sql = match is_banned {
            true => "INSERT OR IGNORE INTO banned_addresses (address) VALUES (?)",
            false => "DELETE FROM banned_addresses WHERE address = ?",
        };
        self.changes(sql, [origin.to_string()])
    }

    pub(in crate::club) fn is_banned(&self, origin: Origin, key: Option<&str>) -> Result<bool> {
        let sql = "SELECT 1 FROM banned_addresses WHERE address = ?
                   UNION SELECT 1 FROM keys JOIN players ON player = id WHERE fingerprint = ? AND banned";
        Ok(self.first(sql, params![origin.to_string(), key], |_| Ok(()))?.is_some())
    }

    /// The names and the addresses that are banned.
    pub(crate) fn bans(&self) -> Result<Vec<String>> {
        let players = self.cards("SELECT id FROM players WHERE banned ORDER BY name", [])?;
        let addresses = self.column("SELECT address FROM banned_addresses ORDER BY address", [])?;
        Ok(players.iter().map(|card| card.name.clone()).chain(addresses).collect())
    }
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Role> {
        let id = value.as_str()?;
        Role::ALL.iter().copied().find(|role| role.id() == id).ok_or(FromSqlError::InvalidType)
    }
}
