//! The rows of the lobby's panes. They borrow from the club's news, and only those on the screen
//! are put into words.

use super::doors::Door;
use crate::front::lobby::{
    Activity, Audience, Card, EventCard, EventId, Lobby, Offer, OfferId, PlayerId, RunningGame,
    Stage, TableId,
};
use crate::game::{Game, Level, Position};
use crate::text::Text;

type Words = fn(Text) -> String;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pane {
    Doors,
    Games,
    People,
    Leaders,
}

#[derive(Clone, Copy)]
pub(super) enum Entry<'a> {
    Heading(Words),
    GameHeading(Game),
    Door(Door),
    Offer(&'a Offer),
    Game(&'a RunningGame),
    Event(&'a EventCard),
    OwnGame(&'a Position),
    House(Level),
    Person(&'a Card, Activity),
    Leader(&'a Card, Game),
}

/// The lists change under the selection, so it holds on to a thing and not to a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Door(Door),
    Offer(OfferId),
    Game(TableId),
    Event(EventId),
    OwnGame,
    House(Level),
    Player(PlayerId, Option<Game>),
}

impl Entry<'_> {
    pub(super) fn choice(self) -> Option<Choice> {
        Some(match self {
            Entry::Heading(_) | Entry::GameHeading(_) => return None,
            Entry::Door(door) => Choice::Door(door),
            Entry::Offer(offer) => Choice::Offer(offer.id),
            Entry::Game(game) => Choice::Game(game.id),
            Entry::Event(card) => Choice::Event(card.id),
            Entry::House(level) => Choice::House(level),
            Entry::OwnGame(_) => Choice::OwnGame,
            Entry::Person(card, _) => Choice::Player(card.id, None),
            Entry::Leader(card, game) => Choice::Player(card.id, Some(game)),
        })
    }
}

impl Pane {
    pub(super) const ALL: [Pane; 4] = [Pane::Doors, Pane::Games, Pane::People, Pane::Leaders];

    /// `leaders` is how many of each game's to list.
    pub(super) fn entries(self, lobby: &Lobby, leaders: usize) -> Vec<Entry<'_>> {
        let overview = &lobby.overview;
        let mut entries = Vec::new();
        match self {
            Pane::Doors => entries.extend(Door::of(lobby).into_iter().map(Entry::Door)),
            Pane::Games => entries = games(lobby),
            Pane::People => {
                entries.extend(
                    overview.people.iter().map(|(card, doing)| Entry::Person(card, *doing)),
                );
            }
            Pane::Leaders => {
                for (game, cards) in overview.leaders.iter().filter(|(_, cards)| !cards.is_empty())
                {
                    entries.push(Entry::GameHeading(*game));
                    entries
                        .extend(cards.iter().take(leaders).map(|card| Entry::Leader(card, *game)));
                }
            }
        }
        entries
    }
}

/// What calls for the visitor comes first.
fn games(lobby: &Lobby) -> Vec<Entry<'_>> {
    let me = lobby.me.id;
    let offers = |are_mine| {
        lobby.offers.iter().filter(move |offer| (offer.from.id == me) == are_mine).map(Entry::Offer)
    };
    let own_games = |is_my_move| {
        let games = lobby.games.iter();
        games
            .filter(move |game| (game.players[game.position.turn()].id == me) == is_my_move)
            .map(Entry::Game)
    };
    let is_welcome = |seek: &&Offer| {
        seek.from.id != me
            && seek.wish.welcomes(&lobby.me)
            && !lobby.account.blocked.iter().any(|card| card.id == seek.from.id)
    };
    let is_others =
        |game: &&RunningGame| game.players.first.id != me && game.players.second.id != me;
    let events = lobby.overview.events.iter().filter(|card| card.stage != Stage::Finished);
    let sections: [(Words, Vec<Entry<'_>>); 7] = [
        (
            Text::your_move,
            own_games(true).chain(lobby.account.own_game.as_ref().map(Entry::OwnGame)).collect(),
        ),
        (Text::lobby_challenges, offers(false).collect()),
        (Text::lobby_own_offers, offers(true).collect()),
        (Text::events_title, events.map(Entry::Event).collect()),
        (
            Text::lobby_seeks,
            lobby.overview.seeks.iter().filter(is_welcome).map(Entry::Offer).collect(),
        ),
        (Text::lobby_their_move, own_games(false).collect()),
        (
            Text::lobby_to_watch,
            lobby.overview.games.iter().filter(is_others).map(Entry::Game).collect(),
        ),
    ];
    let filled = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
    let mut entries = Vec::from_iter(
        filled.flat_map(|(title, entries)| [Entry::Heading(title)].into_iter().chain(entries)),
    );
    entries.push(Entry::Heading(if entries.is_empty() {
        Text::lobby_no_games
    } else {
        Text::lobby_any_time
    }));
    entries.push(Entry::Door(Door::Daily));
    entries.extend(Level::ALL.iter().copied().map(Entry::House));
    entries
}

/// The selected invitation's command and link, or else the newest one's.
pub(super) fn invitation(lobby: &Lobby, selected: Option<Choice>) -> Option<(&str, Option<&str>)> {
    let lines = lobby.offers.iter().filter_map(|offer| match &offer.audience {
        Audience::Invited(line, link) => Some((offer.id, (line.as_str(), link.as_deref()))),
        _ => None,
    });
    lines.max_by_key(|&(id, _)| (selected == Some(Choice::Offer(id)), id)).map(|(_, line)| line)
}

/// Which row of which pane the keys are for.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) pane: Pane,
    pub(super) choice: Option<Choice>,
}

impl Cursor {
    /// `None` once the chosen thing has gone, so that Enter never takes its neighbour.
    pub(super) fn entry(self, lobby: &Lobby) -> Option<Entry<'_>> {
        let choice = self.choice?;
        self.pane
            .entries(lobby, usize::MAX)
            .into_iter()
            .find(|entry| entry.choice() == Some(choice))
    }
}
