//! Each account's strength at each game, now and on earlier days.

use std::cmp::Reverse;
use std::time::{Duration, SystemTime};

use rusqlite::{Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::database::{Result, Store, date, seconds, since_1970};
use super::players::SHOWN_NAME;
use crate::club::rating::{MEMORY_OF_ONE, Strength};
use crate::club::time::system_time;
use crate::front::lobby::{Card, Fate, PlayerId, Rating, TableId};
use crate::game::{BySide, Game, Record, Side};

/// Ratings, each with the time of its last game.
const STRENGTHS: &str = "SELECT *, (SELECT max(at) FROM rating_history AS history
        WHERE history.player = ratings.player AND history.game = ratings.game) AS played
    FROM ratings JOIN players ON player = id";

impl Store {
    pub(super) fn ratings_of(&self, id: PlayerId) -> Result<Vec<(Game, Rating)>> {
        let mut ratings = Vec::new();
        for &game in Game::ALL {
            ratings.extend(self.strength(id, game, system_time())?.map(|it| (game, it.rating())));
        }
        Ok(ratings)
    }

    /// Everyone who has played `game` rated and is not banned, the highest rating first. A settled
    /// rating comes before any provisional one, which one lucky game can make.
    pub(in crate::club) fn ranking(&self, game: Game) -> Result<Vec<(String, Rating)>> {
        let sql = format!(
            "SELECT *, {SHOWN_NAME} AS shown FROM ({STRENGTHS})
             WHERE game = ? AND name NOT NULL AND NOT banned ORDER BY name"
        );
        let read = |row: &Row| Ok((row.get("shown")?, read_strength(row, system_time())?.rating()));
        let mut ranking = self.all(&sql, [game.id()], read)?;
        ranking.sort_by_key(|(_, rating)| (rating.is_provisional, Reverse(rating.points)));
        Ok(ranking)
    }

    /// The rating as it stood once the game `id` had ended.
    pub(super) fn rating_after(
        &self,
        player: PlayerId,
        game: Game,
        ended: i64,
        id: TableId,
    ) -> Result<Option<Rating>> {
        if let Some(level) = player.house_level() {
            return Ok(Card::of_house(level).rating(game));
        }
        let sql = "SELECT points, provisional FROM rating_history
                   WHERE player = ? AND game = ? AND (at, id) <= (?, ?) ORDER BY at DESC, id DESC LIMIT 1";
        self.first(sql, params![player, game.id(), ended, id.0], |row| {
            Ok(Rating { points: row.get(0)?, is_provisional: row.get(1)?, ..Rating::START })
        })
    }

    /// The last `count` ratings, newest first.
    pub(in crate::club) fn rating_history(
        &self,
        player: PlayerId,
        game: Game,
        count: u32,
    ) -> Result<Vec<(SystemTime, i32)>> {
        let sql = "SELECT at, points FROM rating_history WHERE player = ? AND game = ?
                   ORDER BY at DESC, id DESC LIMIT ?";
        self.all(sql, params![player, game.id(), count], |row| Ok((date(row.get(0)?), row.get(1)?)))
    }

    /// Counts one game, as part of the transaction that ends it. Returns what each side gains.
    pub(super) fn rate(
        &self,
        id: TableId,
        players: BySide<PlayerId>,
        record: &Record,
    ) -> Result<BySide<i32>> {
        let (game, now) = (record.variant().game(), self.now);
        let strength = |id| self.strength(id, game, now).map(Option::unwrap_or_default);
        let before = BySide::new(strength(players.first)?, strength(players.second)?);
        let mut changes = BySide::default();
        for side in Side::BOTH.into_iter().filter(|&side| players[side].house_level().is_none()) {
            let (player, opponent) = (players[side], players[!side]);
            let gained = self.value(
                "SELECT sum(change) FROM rating_history INDEXED BY rating_from_opponent
                 WHERE player = ? AND opponent = ? AND game = ? AND at > ?",
                params![player, opponent, game.id(), seconds(now.saturating_sub(MEMORY_OF_ONE))],
            )?;
            let fate = Fate::of(side, record.ending());
            let after = before[side].after_game(before[!side], fate, gained.unwrap_or(0));
            let Glicko2Rating { rating, deviation, volatility } = after.glicko;
            let Rating { points, is_provisional, games } = after.rating();
            let (at, change) = (seconds(now), points - before[side].rating().points);
            changes[side] = change;
            self.execute(
                "REPLACE INTO ratings (player, game, rating, deviation, volatility, games)
                 VALUES (?, ?, ?, ?, ?, ?)",
                params![player, game.id(), rating, deviation, volatility, games],
            )?;
            self.execute(
                "INSERT INTO rating_history VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![player, game.id(), at, id.0, opponent, change, points, is_provisional],
            )?;
        }
        Ok(changes)
    }

    fn strength(&self, id: PlayerId, game: Game, now: Duration) -> Result<Option<Strength>> {
        if let Some(level) = id.house_level() {
            return Ok(Card::of_house(level).rating(game).map(Strength::fixed));
        }
        let sql = format!("{STRENGTHS} WHERE player = ? AND game = ?");
        self.first(&sql, params![id, game.id()], |row| read_strength(row, now))
    }
}

fn read_strength(row: &Row, now: Duration) -> Result<Strength> {
    let glicko = Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    };
    let played = row.get::<_, Option<i64>>("played")?.map_or(now, since_1970);
    Ok(Strength { glicko, games: row.get("games")? }.after_absence(now.saturating_sub(played)))
}
