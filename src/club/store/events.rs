//! Events, their entrants and their pairings. A round is stored in one step with its games, and a
//! result in one step with its game's end, so a kill at any moment repeats and loses neither.

use rusqlite::{Row, params};

use super::database::{Result, Store, StoreError, damaged, seconds, since_1970};
use super::games::both;
use super::offers::read_terms;
use crate::club::events::{Entrant, Event, Pairing, Played};
use crate::front::lobby::{EventCard, EventId, Plan, PlayerId, Presence, TableId, Terms};
use crate::game::{BySide, Outcome, Record, Side};
use crate::settings::{Choice, Value};

/// By the first side's half points.
const OUTCOMES: [Outcome; 3] =
    [Outcome::Win(Side::Second), Outcome::Draw, Outcome::Win(Side::First)];

impl Store {
    pub(in crate::club) fn add_event(&self, plan: &Plan, terms: Terms) -> Result<EventId> {
        let Terms { variant, clock, rated } = terms;
        self.execute(
            "INSERT INTO events (plan, game, size, reversed, clock, rated) VALUES (?, ?, ?, ?, ?, ?)",
            params![
                serde_json::to_string(plan).map_err(damaged)?,
                variant.game().id(),
                variant.size_id(),
                variant.is_reversed(),
                clock.map(|clock| clock.to_string()),
                rated,
            ],
        )?;
        Ok(EventId(self.connection.last_insert_rowid()))
    }

    /// Writes what `event` has that `before` had not.
    pub(in crate::club) fn save_event(&self, before: &Event, event: &Event) -> Result {
        let Event { id: EventId(id), stage, round, is_closed_to_newcomers, is_stopping, .. } =
            *event;
        let (starters, ends) = (event.starters as i64, event.ends.map(seconds));
        self.atomically(|| {
            self.execute(
                "UPDATE events SET stage = ?, round = ?, starters = ?, ends = ?, closed = ?, stopping = ?
                 WHERE id = ?",
                params![stage.id(), round, starters, ends, is_closed_to_newcomers, is_stopping, id],
            )?;
            for (number, entrant) in event.entrants.iter().enumerate() {
                if before.entrants.get(number).is_none_or(|it| it.presence != entrant.presence) {
                    let row = params![id, number as i64, entrant.player, entrant.presence.id()];
                    self.execute("INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?)", row)?;
                }
            }
            for (index, pairing) in event.pairings.iter().enumerate() {
                let Pairing { table, round, players, correction, .. } = *pairing;
                if before.pairings.get(index).is_none_or(|it| it.correction != correction) {
                    self.execute(
                        "INSERT INTO pairings (game, event, round, first, second) VALUES (?, ?, ?, ?, ?)
                         ON CONFLICT (game) DO UPDATE SET correction = ?",
                        params![table.0, id, round, players.first as i64, players.second as i64, correction.and_then(half_points)],
                    )?;
                }
            }
            for &(round, number) in &event.byes[before.byes.len()..] {
                self.execute("INSERT INTO byes VALUES (?, ?, ?)", params![id, round, number as i64])?;
            }
            Ok(())
        })
    }

    /// Part of the step that stores a game's end. Whoever has not come sits out.
    pub(super) fn count_in_event(&self, game: TableId, record: &Record) -> Result {
        let Some(played) = Played::of(record) else { return Ok(()) };
        let [first, second] = Side::BOTH.map(|side| played.discs.map(|discs| discs[side]));
        self.execute(
            "UPDATE pairings SET outcome = ?, first_discs = ?, second_discs = ? WHERE game = ?",
            params![half_points(played.outcome), first, second, game.0],
        )?;
        if let Some(side) = played.no_show() {
            self.execute(
                "UPDATE entrants SET presence = ? WHERE presence = ?
                 AND (event, number) = (SELECT event, iif(?, first, second) FROM pairings WHERE game = ?)",
                params![Presence::SittingOut.id(), Presence::Playing.id(), side == Side::First, game.0],
            )?;
        }
        Ok(())
    }

    /// All that are not over, and then the latest `finished` others. The newest come first.
    pub(in crate::club) fn events(&self, finished: u32) -> Result<Vec<EventCard>> {
        let sql = "SELECT *, (SELECT count(*) FROM entrants WHERE event = id
                              AND presence NOT IN ('withdrawn', 'removed')) AS players
                   FROM events WHERE stage != 'finished'
                   OR id IN (SELECT id FROM events WHERE stage = 'finished' ORDER BY id DESC LIMIT ?)
                   ORDER BY stage = 'finished', id DESC";
        self.all(sql, [finished], |row| {
            Ok(EventCard { players: row.get::<_, u32>("players")? as usize, ..read(row)?.card() })
        })
    }

    /// The banned players who still have a place in an event that is not over.
    pub(in crate::club) fn banned_entrants(&self) -> Result<Vec<(EventId, PlayerId)>> {
        let sql = "SELECT event, player FROM events
                   JOIN entrants ON event = events.id JOIN players ON player = players.id
                   WHERE stage != 'finished' AND banned AND presence NOT IN ('withdrawn', 'removed')";
        self.all(sql, [], |row| Ok((EventId(row.get("event")?), row.get("player")?)))
    }

    /// The event of a game, if it has one, with the game's round and any correction of its result.
    pub(in crate::club) fn event_of(
        &self,
        game: TableId,
    ) -> Result<Option<(EventCard, u32, Option<Outcome>)>> {
        let sql = "SELECT events.*, pairings.round AS its_round, correction FROM pairings
                   JOIN events ON id = event WHERE pairings.game = ?";
        self.first(sql, [game.0], |row| {
            Ok((read(row)?.card(), row.get("its_round")?, outcome(row.get("correction")?)))
        })
    }

    /// As of one moment, while the hub goes on writing.
    pub(in crate::club) fn event(&self, id: EventId) -> Result<Option<Event>> {
        self.first("SELECT * FROM events WHERE id = ?", [id.0], |row| self.completed(read(row)?))
    }

    fn completed(&self, event: Event) -> Result<Event> {
        let id = [event.id.0];
        let sql = "SELECT player, presence FROM entrants WHERE event = ? ORDER BY number";
        let entrants = self.all(sql, id, |row| {
            let player = row.get("player")?;
            let presence = one_of(row.get("presence")?)?;
            Ok(Entrant { player, name: self.name(player)?, presence })
        })?;
        let number = |row: &Row, column| match row.get::<_, u32>(column)? as usize {
            number if number < entrants.len() => Ok(number),
            _ => Err(damaged("no such entrant")),
        };
        let sql = "SELECT * FROM pairings WHERE event = ? ORDER BY game";
        let pairings = self.all(sql, id, |row| {
            let discs = both(row.get("first_discs")?, row.get("second_discs")?);
            Ok(Pairing {
                round: row.get("round")?,
                players: BySide::new(number(row, "first")?, number(row, "second")?),
                table: TableId(row.get("game")?),
                played: outcome(row.get("outcome")?).map(|outcome| Played { outcome, discs }),
                correction: outcome(row.get("correction")?),
            })
        })?;
        let sql = "SELECT round, number FROM byes WHERE event = ?";
        let byes = self.all(sql, id, |row| Ok((row.get("round")?, number(row, "number")?)))?;
        Ok(Event { entrants, pairings, byes, ..event })
    }
}

fn half_points(outcome: Outcome) -> Option<u8> {
    (0..).zip(OUTCOMES).find(|&(_, it)| it == outcome).map(|(halves, _)| halves)
}

fn outcome(half_points: Option<u8>) -> Option<Outcome> {
    OUTCOMES.get(usize::from(half_points?)).copied()
}

fn one_of<T: Choice>(id: String) -> Result<T> {
    T::parse(&id).ok_or(StoreError::Damaged(id))
}

/// Without its entrants and pairings.
fn read(row: &Row) -> Result<Event> {
    let plan = serde_json::from_str(&row.get::<_, String>("plan")?).map_err(damaged)?;
    Ok(Event {
        stage: one_of(row.get("stage")?)?,
        round: row.get("round")?,
        starters: row.get::<_, u32>("starters")? as usize,
        ends: row.get::<_, Option<i64>>("ends")?.map(since_1970),
        is_closed_to_newcomers: row.get("closed")?,
        is_stopping: row.get("stopping")?,
        ..Event::new(EventId(row.get("id")?), plan, read_terms(row)?)
    })
}
