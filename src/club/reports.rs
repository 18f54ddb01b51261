//! The commands that need no terminal. They read the store on the visitor's own thread, a game at a
//! time, so neither a long answer nor a slow reader holds up the hub.

use std::time::SystemTime;

use jiff::Timestamp;

use super::address::PublicAddress;
use super::command::GamesWanted;
use super::events::Event;
use super::store::{Store, StoreError, StoredGame};
use crate::formats::Format;
use crate::front::lobby::{Card, EventId, EventRefusal, Notice};
use crate::game::{Game, Side};

/// Takes a piece of the answer, and returns false once nobody reads any more.
pub(super) type Write<'a> = &'a mut dyn FnMut(&str) -> bool;

pub(super) fn games(
    store: &Store,
    wanted: &GamesWanted,
    address: &PublicAddress,
    club_name: &str,
    write: Write,
) -> Result<(), Notice> {
    let named =
        |name: &String| store.player_named(name)?.ok_or(Notice::UnknownPlayer(name.clone()));
    let player = wanted.player.as_ref().map(named).transpose()?;
    let ids = match wanted.event {
        Some(id) => Vec::from_iter(event(store, id)?.pairings.iter().map(|pairing| pairing.table)),
        None => store.finished_games(player, wanted.since)?,
    };
    let is_wanted = |game: &StoredGame| {
        let is_theirs =
            player.is_none_or(|it| it == game.players.first || it == game.players.second);
        is_theirs && game.ended >= Some(SystemTime::UNIX_EPOCH + wanted.since)
    };
    for id in ids {
        // An aborted game was never played.
        let Some(game) =
            store.game(id)?.filter(|game| game.record.outcome().is_some() && is_wanted(game))
        else {
            continue;
        };
        if !write(&format!("{}\n\n", pgn(store, game, address, club_name)?)) {
            break;
        }
    }
    Ok(())
}

pub(super) fn pgn(
    store: &Store,
    mut game: StoredGame,
    address: &PublicAddress,
    club_name: &str,
) -> Result<String, Notice> {
    let info = game.record.info_mut();
    for (side, title) in Side::BOTH.into_iter().zip(["BlackTitle", "WhiteTitle"]) {
        if let Some(name) = info.players[side].name.strip_suffix(Card::BOT_MARK) {
            info.players[side].name = name.to_owned();
            info.set_tag(title.to_owned(), "BOT".to_owned());
        }
    }
    let mut tag = |name: &str, value: String| info.set_tag(name.to_owned(), value);
    let (event, round) = match store.event_of(game.id)? {
        Some((card, round)) if card.plan.name.is_empty() => {
            (format!("Club event {}", card.id.0), round.to_string())
        }
        Some((card, round)) => (card.plan.name, round.to_string()),
        None => (
            if game.rated { "Rated club game" } else { "Casual club game" }.to_owned(),
            "-".to_owned(),
        ),
    };
    tag("Event", event);
    let site = if club_name.is_empty() { address.host() } else { club_name };
    tag("Site", address.game_link(game.id).unwrap_or_else(|| site.to_owned()));
    tag("Round", round);
    tag("GameId", address.game_id(game.id));
    for (side, colour) in Side::BOTH.into_iter().zip(["Black", "White"]) {
        let Some(after) = game.ratings[side] else { continue };
        let change = game.rating_changes.map(|changes| changes[side]);
        tag(&format!("{colour}Elo"), (after.points - change.unwrap_or(0)).to_string());
        if let Some(change) = change {
            tag(&format!("{colour}RatingDiff"), format!("{change:+}"));
        }
    }
    if let Some(started) = info.started.and_then(|time| Timestamp::try_from(time).ok()) {
        info.set_tag("UTCTime".to_owned(), started.strftime("%H:%M:%S").to_string());
    }
    Format::Pgn.write(&game.record).map_err(|_| Notice::Failed)
}

pub(super) fn event(store: &Store, id: EventId) -> Result<Event, Notice> {
    Ok(store.event(id)?.ok_or(EventRefusal::Unknown)?)
}

/// Without a `game`, each line ends with the game that it is for.
pub(super) fn ratings(store: &Store, game: Option<Game>, write: Write) -> Result<(), StoreError> {
    let mut lines = String::new();
    for &listed in Game::ALL.iter().filter(|&&listed| game.is_none_or(|game| game == listed)) {
        let label = if game.is_none() { format!("  {listed}") } else { String::new() };
        for (name, rating) in store.ranking(listed)? {
            lines += &format!("{name:<16} {:>5} {:>5}{label}\n", rating.points, rating.games);
        }
    }
    write(&lines);
    Ok(())
}
