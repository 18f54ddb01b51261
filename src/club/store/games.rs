//! Running and finished games.

use std::time::{Duration, SystemTime};

use rusqlite::params;

use super::database::{Result, Store, damaged, date, seconds, since_1970};
use crate::formats::json;
use crate::front::lobby::{PlayerId, Rating, TableId, Terms};
use crate::game::{BySide, Record, Side};
use crate::play::NewGame;

pub(in crate::club) struct StoredGame {
    pub(in crate::club) id: TableId,
    pub(in crate::club) players: BySide<PlayerId>,
    pub(in crate::club) rated: bool,
    /// It bears the names that the players have now.
    pub(in crate::club) record: Record,
    /// Of a running game: its last move, put off by the time that the club has been down since.
    pub(in crate::club) moved: Option<Duration>,
    pub(in crate::club) ended: Option<SystemTime>,
    pub(in crate::club) rating_changes: Option<BySide<i32>>,
    /// Of a finished game: as they stood once it had ended.
    pub(in crate::club) ratings: BySide<Option<Rating>>,
}

impl Store {
    /// The game is rated if `terms` wish that and both players can be.
    pub(in crate::club) fn add_game(
        &self,
        players: BySide<PlayerId>,
        terms: Terms,
    ) -> Result<TableId> {
        let mut new_game = NewGame::new(terms.variant);
        new_game.clock = terms.clock;
        let mut record = new_game.record().map_err(damaged)?;
        record.info_mut().started = Some(SystemTime::UNIX_EPOCH + self.now);
        let has_guest =
            self.card(players.first)?.is_guest() || self.card(players.second)?.is_guest();
        let rated = terms.rated && terms.can_be_rated() && !has_guest;
        self.execute(
            "INSERT INTO games (first, second, rated, record, moved) VALUES (?, ?, ?, ?, ?)",
            params![players.first, players.second, rated, json::write(&record), seconds(self.now)],
        )?;
        Ok(TableId(self.connection.last_insert_rowid()))
    }

    /// Keeps a running game's new record. If that has ended, the ratings change in the same step.
    /// A game that is stored as ended never changes, so no rating can count twice.
    pub(in crate::club) fn save_game(
        &self,
        id: TableId,
        record: &Record,
    ) -> Result<Option<BySide<i32>>> {
        let now = seconds(self.now);
        self.atomically(|| {
            let running = self.first(
                "UPDATE games SET record = ?, ended = ?, moved = ? WHERE id = ? AND ended IS NULL
                 RETURNING first, second, rated",
                params![json::write(record), record.ending().map(|_| now), now, id.0],
                |row| Ok((BySide::new(row.get(0)?, row.get(1)?), row.get::<_, bool>(2)?)),
            )?;
            let (players, rated) = running.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
            self.count_in_event(id, record)?;
            if !rated || record.outcome().is_none() {
                return Ok(None);
            }
            let changes = self.rate(id, players, record)?;
            self.execute(
                "UPDATE games SET first_change = ?, second_change = ? WHERE id = ?",
                params![changes.first, changes.second, id.0],
            )?;
            Ok(Some(changes))
        })
    }

    pub(in crate::club) fn game(&self, id: TableId) -> Result<Option<StoredGame>> {
        self.first("SELECT * FROM games WHERE id = ?", [id.0], |row| {
            let players = BySide::new(row.get("first")?, row.get("second")?);
            let mut record = json::read(&row.get::<_, String>("record")?).map_err(damaged)?;
            let (game, ended) = (record.variant().game(), row.get("ended")?);
            let mut ratings = BySide::default();
            for side in Side::BOTH {
                record.info_mut().players[side].name = self.name(players[side])?;
                if let Some(ended) = ended {
                    ratings[side] = self.rating_after(players[side], game, ended, id)?;
                }
            }
            Ok(StoredGame {
                id,
                players,
                rated: row.get("rated")?,
                record,
                moved: row.get::<_, Option<i64>>("moved")?.map(since_1970),
                ended: ended.map(date),
                rating_changes: both(row.get("first_change")?, row.get("second_change")?),
                ratings,
            })
        })
    }

    pub(in crate::club) fn running_games(&self) -> Result<Vec<TableId>> {
        self.all("SELECT id FROM games WHERE ended IS NULL", [], |row| Ok(TableId(row.get(0)?)))
    }

    /// Of one player or of all, that ended no sooner than `since`. Oldest first.
    pub(in crate::club) fn finished_games(
        &self,
        player: Option<PlayerId>,
        since: Duration,
    ) -> Result<Vec<TableId>> {
        let whose = if player.is_some() { "(first = ?1 OR second = ?1)" } else { "?1 IS NULL" };
        let sql = &format!("SELECT id FROM games WHERE {whose} AND ended >= ?2 ORDER BY id");
        self.all(sql, params![player, seconds(since)], |row| Ok(TableId(row.get(0)?)))
    }

    /// At most `count` from before `before`, newest first. It takes no longer for a long past.
    pub(in crate::club) fn latest_games(
        &self,
        player: PlayerId,
        before: Option<TableId>,
        count: u32,
    ) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM games WHERE first = ?1 AND id < ?2 AND ended IS NOT NULL
                   UNION ALL SELECT id FROM games WHERE second = ?1 AND id < ?2 AND ended IS NOT NULL
                   ORDER BY id DESC LIMIT ?3";
        let before = before.map_or(i64::MAX, |id| id.0);
        self.all(sql, params![player, before, count], |row| Ok(TableId(row.get(0)?)))
    }

    /// How many games `player` has won, drawn and lost against `other`.
    pub(in crate::club) fn score(&self, player: PlayerId, other: PlayerId) -> Result<[u32; 3]> {
        let sql = "SELECT count(*) FILTER (WHERE winner = own), count(*) FILTER (WHERE winner = 'draw'),
                       count(*) FILTER (WHERE winner NOT IN (own, 'draw'))
                   FROM (SELECT iif(first = ?1, 'first', 'second') AS own,
                           iif(record ->> 'result' IS NULL, NULL, coalesce(record ->> '$.result.winner', 'draw')) AS winner
                       FROM games
                       WHERE (first = ?1 AND second = ?2 OR first = ?2 AND second = ?1)
                           AND ended NOT NULL AND json_valid(record))";
        let score = self.first(sql, [player, other], |row| Ok(<(_, _, _)>::try_from(row)?))?;
        Ok(score.unwrap_or_default().into())
    }

    /// Notes that the club runs. If it `is_back`, each game waits as much longer as it was down.
    pub(in crate::club) fn beat(&self, is_back: bool) -> Result {
        let sql = "UPDATE games SET moved = coalesce(min(moved + ?1 - (SELECT at FROM heartbeat), ?1), ?1)
                   WHERE ended IS NULL";
        self.atomically(|| {
            if is_back {
                self.execute(sql, [seconds(self.now)])?;
            }
            self.execute("UPDATE heartbeat SET at = ?", [seconds(self.now)])
        })
    }
}

/// From two columns that are NULL together.
pub(super) fn both<T>(first: Option<T>, second: Option<T>) -> Option<BySide<T>> {
    Some(BySide::new(first?, second?))
}

impl StoredGame {
    pub(in crate::club) fn terms(&self) -> Terms {
        let clock = self.record.info().time_control;
        Terms { variant: self.record.variant(), clock, rated: self.rated }
    }
}
