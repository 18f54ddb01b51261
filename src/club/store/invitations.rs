//! Invitations, which outlast the connection that made them, and a restart.

use std::time::Duration;

use rusqlite::{Row, params};

use super::database::{Result, Store, damaged, seconds, since_1970};
use crate::club::code::Code;
use crate::front::lobby::{PlayerId, Terms};
use crate::game::Variant;

pub(in crate::club) struct Invitation {
    pub(in crate::club) code: Code,
    pub(in crate::club) host: PlayerId,
    pub(in crate::club) terms: Terms,
    pub(in crate::club) expires: Duration,
}

impl Store {
    /// Those that have expired go at the same time.
    pub(in crate::club) fn add_invitation(
        &self,
        invitation: &Invitation,
        now: Duration,
    ) -> Result<()> {
        let Terms { variant, clock, rated } = invitation.terms;
        self.atomically(|| {
            self.execute("DELETE FROM invitations WHERE expires <= ?", [seconds(now)])?;
            self.execute(
                "INSERT INTO invitations (code, host, game, size, reversed, clock, rated, expires)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    invitation.code.reveal(),
                    invitation.host,
                    variant.game().id(),
                    variant.size_id(),
                    variant.is_reversed(),
                    clock.map(|clock| clock.to_string()),
                    rated,
                    seconds(invitation.expires),
                ],
            )
            .map(drop)
        })
    }

    pub(in crate::club) fn remove_invitation(&self, code: Code) -> Result<()> {
        self.execute("DELETE FROM invitations WHERE code = ?", [code.reveal()]).map(drop)
    }

    pub(in crate::club) fn invitations(&self, now: Duration) -> Result<Vec<Invitation>> {
        self.all("SELECT * FROM invitations WHERE expires > ?", [seconds(now)], read)
    }
}

fn read(row: &Row) -> rusqlite::Result<Invitation> {
    let code = Code::read(&row.get::<_, String>("code")?).and_then(std::result::Result::ok);
    Ok(Invitation {
        code: code.ok_or_else(|| damaged("no code"))?,
        host: row.get("host")?,
        terms: read_terms(row)?,
        expires: since_1970(row.get("expires")?),
    })
}

pub(super) fn read_terms(row: &Row) -> rusqlite::Result<Terms> {
    let text = |column| row.get::<_, String>(column);
    let game = text("game")?.parse().map_err(damaged)?;
    let clock: Option<String> = row.get("clock")?;
    Ok(Terms {
        variant: Variant::with_size(game, &text("size")?)
            .map_err(damaged)?
            .reversed_if(row.get("reversed")?),
        clock: clock.map(|clock| clock.parse()).transpose().map_err(damaged)?,
        rated: row.get("rated")?,
    })
}
