//! What each account has learnt, and its game against the computer.

use rusqlite::params;

use super::database::{Result, Store, damaged};
use crate::coach::Learner;
use crate::formats::json;
use crate::front::lobby::PlayerId;
use crate::game::Record;

impl Store {
    pub(in crate::club) fn progress(&self, id: PlayerId) -> Result<Option<Learner>> {
        let sql = "SELECT progress FROM players WHERE id = ? AND progress IS NOT NULL";
        self.first(sql, [id], |row| {
            serde_json::from_str(&row.get::<_, String>(0)?).map_err(damaged)
        })
    }

    pub(in crate::club) fn set_progress(&self, id: PlayerId, learner: &Learner) -> Result<()> {
        let text = serde_json::to_string(learner).map_err(damaged)?;
        self.execute("UPDATE players SET progress = ? WHERE id = ?", params![text, id]).map(drop)
    }

    pub(in crate::club) fn own_game(&self, id: PlayerId) -> Result<Option<Record>> {
        let sql = "SELECT own_game FROM players WHERE id = ? AND own_game IS NOT NULL";
        self.first(sql, [id], |row| json::read(&row.get::<_, String>(0)?).map_err(damaged))
    }

    pub(in crate::club) fn set_own_game(
        &self,
        id: PlayerId,
        record: Option<&Record>,
    ) -> Result<()> {
        self.execute(
            "UPDATE players SET own_game = ? WHERE id = ?",
            params![record.map(json::write), id],
        )
        .map(drop)
    }
}
