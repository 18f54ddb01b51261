//! What each account has learnt.

use rusqlite::params;

use super::database::{Result, Store, damaged};
use crate::coach::Learner;
use crate::front::lobby::PlayerId;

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
}
