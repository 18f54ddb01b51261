//! What is read from the club's past for a page. None of it runs on the hub's thread.

use std::sync::Arc;

use super::address::PublicAddress;
use super::store::{Store, StoreError, StoredGame};
use crate::front::lobby::{Card, Measure, PastGame, PlayerId, Profile, Role, TableId};
use crate::game::{Game, Side};
use crate::settings::Choice;

const GAMES_A_PAGE: usize = 50;
const RATINGS_A_GRAPH: u32 = 500;
const LEADERS: usize = 20;

pub(super) type Leaders = Vec<(Game, Vec<Arc<Card>>)>;

/// The page of `player`, with the games from before `before`.
pub(super) fn profile(
    store: &Store,
    address: &PublicAddress,
    player: PlayerId,
    before: Option<TableId>,
    asker: Option<&Card>,
) -> Result<Profile, StoreError> {
    let card = store.card(player)?;
    let latest = store.latest_games(player, before, GAMES_A_PAGE as u32 + 1)?;
    let mut profile = Profile {
        games: Vec::new(),
        has_older: latest.len() > GAMES_A_PAGE,
        history: Vec::new(),
        score: asker.map_or(Ok([0; 3]), |asker| store.score(player, asker.id))?,
        measures: Vec::new(),
        export_line: address.command_line(&format!("games {}", Card::unmarked(&card.name))),
        card,
    };
    for &id in latest.iter().take(GAMES_A_PAGE) {
        profile.games.extend(store.game(id)?.and_then(|game| past_game(&game, player)));
    }
    for &(game, _) in &profile.card.ratings {
        let newest_first = store.rating_history(player, game, RATINGS_A_GRAPH)?;
        profile.history.push((game, newest_first.into_iter().rev().collect()));
    }
    for &measure in Measure::ALL {
        if asker.is_some_and(|asker| may_take(asker, measure, &profile.card))
            && store.would_change(measure, player)?
        {
            profile.measures.push(measure);
        }
    }
    Ok(profile)
}

/// Only the host makes organisers, or does anything to one.
pub(super) fn may_take(organiser: &Card, measure: Measure, player: &Card) -> bool {
    organiser.role == Role::Organiser
        && player.role != Role::Organiser
        && measure != Measure::Appoint
}

pub(super) fn leaders(store: &Store) -> Result<Leaders, StoreError> {
    let mut leaders = Vec::new();
    for &game in Game::ALL {
        let mut cards = Vec::new();
        for (name, _) in store.ranking(game)?.iter().take(LEADERS) {
            cards.extend(store.player_named(name)?.map(|id| store.card(id)).transpose()?);
        }
        leaders.push((game, cards));
    }
    Ok(leaders)
}

fn past_game(game: &StoredGame, player: PlayerId) -> Option<PastGame> {
    let side = if game.players.first == player { Side::First } else { Side::Second };
    Some(PastGame {
        id: game.id,
        side,
        opponent: game.record.info().players[!side].name.clone(),
        terms: game.terms(),
        ending: game.record.ending(),
        rating_change: game.rating_changes.map(|changes| changes[side]),
        ended: game.ended?,
    })
}
