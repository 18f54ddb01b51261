//! Reads that grow with the club's past. The hub only asks for them.

use std::sync::Arc;

use super::address::PublicAddress;
use super::store::{Store, Stored, StoredGame};
use crate::front::lobby::{
    Card, Mailbox, Measure, News, Notice, PastGame, PlayerId, Profile, Role, TableId,
};
use crate::game::Game;
use crate::settings::Choice;

const GAMES_A_PAGE: usize = 50;
const RATINGS_A_GRAPH: u32 = 500;
const LEADERS: usize = 20;

pub(super) type Leaders = Vec<(Game, Vec<Arc<Card>>)>;

pub(super) enum Page {
    Profile { player: PlayerId, before: Option<TableId>, asker: Arc<Card> },
    Desk,
}

pub(super) enum Reading {
    Page(Page, Arc<Mailbox>),
    Leaders,
}

impl Reading {
    /// A visitor sees one page at a time, so nobody's flood of requests keeps others waiting.
    pub(super) fn replaces(&self, older: &Reading) -> bool {
        match (self, older) {
            (Reading::Page(_, mailbox), Reading::Page(_, older)) => Arc::ptr_eq(mailbox, older),
            _ => matches!((self, older), (Reading::Leaders, Reading::Leaders)),
        }
    }

    /// A page goes straight to its visitor. The leaders are for the hub.
    pub(super) fn run(self, store: &Store, address: &PublicAddress) -> Option<Leaders> {
        let Reading::Page(page, mailbox) = self else {
            return leaders(store).map_err(Notice::from).ok();
        };
        let news = match page {
            Page::Profile { player, before, asker } => {
                profile(store, address, player, before, Some(&asker))
                    .map(|profile| News::Profile(Box::new(profile)))
            }
            Page::Desk => store.desk().map(News::Desk),
        };
        mailbox.post(news.unwrap_or_else(|error| News::Notice(error.into())));
        None
    }
}

/// The page of `player`, with the games from before `before`.
pub(super) fn profile(
    store: &Store,
    address: &PublicAddress,
    player: PlayerId,
    before: Option<TableId>,
    asker: Option<&Card>,
) -> Stored<Profile> {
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

fn leaders(store: &Store) -> Stored<Leaders> {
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
    let side = game.players.side_of(player)?;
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
