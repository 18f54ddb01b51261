//! What a command without a terminal prints. It is read on the visitor's own thread, a piece at a
//! time, so neither a long answer nor a slow reader holds up the hub.

use std::time::SystemTime;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::address::PublicAddress;
use super::command::{GamesWanted, Report};
use super::events::{Event, standings};
use super::store::{Store, Stored, StoredGame};
use crate::formats::Format;
use crate::front::lobby::{
    Card, Counted, EventCard, EventId, EventRefusal, Halves, Notice, Standing,
};
use crate::game::{Ending, Game, Record, Side, Termination};
use crate::settings::Choice;
use crate::text::Text;

/// Each piece waits for the doors' thread, which takes longer than many games do.
const GAMES_A_PIECE: usize = 128;

/// Takes a piece of the answer, and returns false once nobody reads any more.
type Write<'a> = &'a mut dyn FnMut(&str) -> bool;

pub(super) struct Reporter<'a> {
    pub(super) store: &'a Store,
    pub(super) address: &'a PublicAddress,
}

impl Reporter<'_> {
    pub(super) fn report(&self, report: Report, text: Text, write: Write) -> Result<(), Notice> {
        let line = |card: &EventCard| format!("{:<4} {}\n", card.id.0, card.summary(text));
        write(&match report {
            Report::Games(wanted) => return self.games(&wanted, write),
            Report::Ratings(game) => self.ratings(game)?,
            Report::Events => self.store.events(u32::MAX)?.iter().map(line).collect(),
            Report::Standings(id) => as_table(&self.event(id)?, text),
            Report::StandingsAsJson(id) => format!("{}\n", as_json(&self.event(id)?)),
        });
        Ok(())
    }

    fn games(&self, wanted: &GamesWanted, write: Write) -> Result<(), Notice> {
        let named = |name: &String| {
            self.store.player_named(name)?.ok_or(Notice::UnknownPlayer(name.clone()))
        };
        let player = wanted.player.as_ref().map(named).transpose()?;
        let ids = match wanted.event {
            Some(id) => self.event(id)?.pairings.iter().map(|pairing| pairing.table).collect(),
            None => self.store.finished_games(player, wanted.since)?,
        };
        let is_wanted = |game: &StoredGame| {
            player.is_none_or(|it| game.players.has(it))
                && game.ended >= Some(SystemTime::UNIX_EPOCH + wanted.since)
        };
        for batch in ids.chunks(GAMES_A_PIECE) {
            let mut piece = String::new();
            for &id in batch {
                let Some(game) = self.store.game(id)?.filter(is_wanted) else { continue };
                let record = self.published(game)?;
                // An aborted game was never played.
                if record.outcome().is_some() {
                    piece += &(pgn(&record)? + "\n\n");
                }
            }
            if !write(&piece) {
                break;
            }
        }
        Ok(())
    }

    /// The game's record with all that the club knows of it, and the result that its event counts.
    pub(super) fn published(&self, game: StoredGame) -> Stored<Record> {
        let StoredGame { id, mut record, .. } = game;
        let in_event = self.store.event_of(id)?;
        let correction = in_event.as_ref().and_then(|&(.., correction)| correction);
        if let Some(outcome) = correction.filter(|&outcome| record.outcome() != Some(outcome)) {
            record.set_stopped(record.end(), Some(Ending::new(Termination::Agreement, outcome)));
            record.info_mut().set_tag("Correction".to_owned(), "by an organiser".to_owned());
        }
        let round = in_event.as_ref().map_or("-".to_owned(), |(_, round, _)| round.to_string());
        let event = match in_event {
            Some((card, ..)) if card.plan.name.is_empty() => format!("Club event {}", card.id.0),
            Some((card, ..)) => card.plan.name,
            None if game.rated => "Rated club game".to_owned(),
            None => "Casual club game".to_owned(),
        };
        let info = record.info_mut();
        for (side, title) in Side::BOTH.into_iter().zip(["BlackTitle", "WhiteTitle"]) {
            if let Some(name) = info.players[side].name.strip_suffix(Card::BOT_MARK) {
                info.players[side].name = name.to_owned();
                info.set_tag(title.to_owned(), "BOT".to_owned());
            }
        }
        let started = info.started.and_then(|time| Timestamp::try_from(time).ok());
        let mut tag = |name: &str, value: String| info.set_tag(name.to_owned(), value);
        tag("Event", event);
        tag("Site", self.address.game_link(id).unwrap_or_else(|| self.address.site()));
        tag("Round", round);
        tag("GameId", self.address.game_id(id));
        for (side, colour) in Side::BOTH.into_iter().zip(["Black", "White"]) {
            let Some(after) = game.ratings[side] else { continue };
            let change = game.rating_changes.map(|changes| changes[side]);
            tag(&format!("{colour}Elo"), (after.points - change.unwrap_or(0)).to_string());
            if let Some(change) = change {
                tag(&format!("{colour}RatingDiff"), format!("{change:+}"));
            }
        }
        if let Some(started) = started {
            tag("UTCTime", started.strftime("%H:%M:%S").to_string());
        }
        Ok(record)
    }

    fn event(&self, id: EventId) -> Result<Event, Notice> {
        Ok(self.store.event(id)?.ok_or(EventRefusal::Unknown)?)
    }

    /// Without a `game`, each line ends with the game that it is for.
    fn ratings(&self, game: Option<Game>) -> Stored<String> {
        let mut lines = String::new();
        for &listed in Game::ALL.iter().filter(|&&listed| game.is_none_or(|game| game == listed)) {
            let label = if game.is_none() { format!("  {listed}") } else { String::new() };
            for (name, rating) in self.store.ranking(listed)? {
                lines += &format!("{name:<16} {:>5} {:>5}{label}\n", rating.points, rating.games);
            }
        }
        Ok(lines)
    }
}

pub(super) fn pgn(record: &Record) -> Result<String, Notice> {
    Format::Pgn.write(record).map_err(|_| Notice::Failed)
}

pub(super) fn as_json(event: &Event) -> Value {
    let standings = standings(event);
    let number = |halves: Halves| match halves.0 % 2 {
        0 => json!(halves.0 / 2),
        _ => json!(f64::from(halves.0) / 2.0),
    };
    let game = |game: &Counted| {
        let mut fields = json!({
            "round": game.round,
            "opponent": game.against.map(|(opponent, _)| Card::unmarked(&standings[opponent].name)),
            "side": game.against.map(|(_, side)| if side == Side::First { "first" } else { "second" }),
            "points": number(game.points),
        });
        if let Some(discs) = game.discs {
            fields["discs"] = discs.into();
        }
        fields
    };
    let players = standings.iter().map(|standing| {
        json!({
            "rank": standing.rank,
            "name": Card::unmarked(&standing.name),
            "bot": standing.name.ends_with(Card::BOT_MARK),
            "points": number(standing.points),
            "tiebreak": number(standing.tiebreak),
            "games": Value::from_iter(standing.games.iter().map(game)),
        })
    });
    json!({ "state": event.stage.id(), "round": event.round, "players": Value::from_iter(players) })
}

/// The cross table under a heading.
fn as_table(event: &Event, text: Text) -> String {
    let standings = standings(event);
    let names = standings.iter().map(|standing| standing.name.len()).max().unwrap_or(0);
    let mut lines = format!("{}\n{}\n", event.card().summary(text), text.event_table_legend());
    for (place, standing) in standings.iter().enumerate() {
        let Standing { name, points, tiebreak, .. } = standing;
        let games = standing.cross_cells(event.plan.system).into_iter();
        let games: String = games.map(|cell| format!(" {cell:>7}")).collect();
        lines += &format!("{:>3} {name:<names$} {points:>5} {tiebreak:>6}{games}\n", place + 1);
    }
    lines
}
