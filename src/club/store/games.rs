//! Running and finished games.

use std::time::{Duration, SystemTime};

use rusqlite::params;

use super::database::{Result, Store, damaged, date, seconds};
use crate::formats::json;
use crate::front::lobby::{PlayerId, TableId, Terms};
use crate::game::{BySide, Record, Side};

pub(in crate::club) struct StoredGame {
    pub(in crate::club) id: TableId,
    pub(in crate::club) players: BySide<PlayerId>,
    pub(in crate::club) rated: bool,
    /// It bears the names that the players have now.
    pub(in crate::club) record: Record,
    pub(in crate::club) ended: Option<SystemTime>,
    pub(in crate::club) rating_changes: Option<BySide<i32>>,
}

impl Store {
    /// `also` writes in the same step, as to spend the invitation that led to the game.
    pub(in crate::club) fn begin_game(
        &self,
        players: BySide<PlayerId>,
        rated: bool,
        record: &Record,
        also: impl FnOnce(&Store, TableId) -> Result<()>,
    ) -> Result<TableId> {
        self.atomically(|| {
            self.execute(
                "INSERT INTO games (first, second, rated, record) VALUES (?, ?, ?, ?)",
                params![players.first, players.second, rated, json::write(record)],
            )?;
            let id = TableId(self.connection.last_insert_rowid());
            also(self, id)?;
            Ok(id)
        })
    }

    /// Keeps a running game's new record. If that has ended, the ratings change in the same step.
    /// A game that is stored as ended never changes, so no rating can count twice.
    pub(in crate::club) fn save_game(
        &self,
        id: TableId,
        record: &Record,
        now: Duration,
    ) -> Result<Option<BySide<i32>>> {
        let ending = record.ending();
        self.atomically(|| {
            let running = self.first(
                "UPDATE games SET record = ?, ended = ? WHERE id = ? AND ended IS NULL
                 RETURNING first, second, rated",
                params![json::write(record), ending.map(|_| seconds(now)), id.0],
                |row| Ok((BySide::new(row.get(0)?, row.get(1)?), row.get::<_, bool>(2)?)),
            )?;
            let (players, rated) = running.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
            let Some(outcome) = ending.and_then(|ending| ending.outcome).filter(|_| rated) else {
                return Ok(None);
            };
            let changes = self.rate(players, record.variant().game(), outcome)?;
            self.execute(
                "UPDATE games SET first_change = ?, second_change = ? WHERE id = ?",
                params![changes.first, changes.second, id.0],
            )?;
            Ok(Some(changes))
        })
    }

    pub(in crate::club) fn game(&self, id: TableId) -> Result<Option<StoredGame>> {
        let game = self.first("SELECT * FROM games WHERE id = ?", [id.0], |row| {
            let changes = Option::zip(row.get("first_change")?, row.get("second_change")?);
            Ok(StoredGame {
                id,
                players: BySide::new(row.get("first")?, row.get("second")?),
                rated: row.get("rated")?,
                record: json::read(&row.get::<_, String>("record")?).map_err(damaged)?,
                ended: row.get::<_, Option<i64>>("ended")?.map(date),
                rating_changes: changes.map(|(first, second)| BySide::new(first, second)),
            })
        })?;
        let Some(mut game) = game else { return Ok(None) };
        for side in Side::BOTH {
            game.record.info_mut().players[side].name = self.card(game.players[side])?.name.clone();
        }
        Ok(Some(game))
    }

    pub(in crate::club) fn running_games(&self) -> Result<Vec<TableId>> {
        self.all("SELECT id FROM games WHERE ended IS NULL", [], |row| row.get(0).map(TableId))
    }

    /// Oldest first.
    pub(in crate::club) fn finished_games(&self, player: PlayerId) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM games WHERE (first = ?1 OR second = ?1) AND ended IS NOT NULL
                   ORDER BY id";
        self.all(sql, [player], |row| row.get(0).map(TableId))
    }
}

impl StoredGame {
    pub(in crate::club) fn terms(&self) -> Terms {
        let clock = self.record.info().time_control;
        Terms { variant: self.record.variant(), clock, rated: self.rated }
    }
}
