//! The rows of the lobby's panes. They borrow from the club's news, and only those on the screen
//! are put into words.

use self::Entry::Heading;
use crate::front::lobby::{
    Activity, Audience, Card, EventCard, EventId, Lobby, Offer, OfferId, Overview, PlayerId, Role,
    RunningGame, Stage, TableId,
};
use crate::game::{Game, Level, Position};
use crate::settings::{Choice as _, choices};
use crate::text::Text;
use crate::tui::screens::cursor::{Cursor, Panes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pane {
    Doors,
    Games,
    People,
    Leaders,
}

choices! {
    /// The lobby's own menu.
    Door {
        Find = "find",
        Seek = "seek",
        Challenge = "challenge",
        Invite = "invite",
        Computer = "computer",
        Puzzles = "puzzles",
        Lessons = "lessons",
        PastGames = "past_games",
        Account = "account",
        Events = "events",
        Talk = "talk",
        Organise = "organise",
        /// It stands in the list of games.
        Daily = "daily",
    }
}

impl Door {
    /// Each opens with its number, from 1.
    pub(super) const NUMBERED: &[Door] = Door::ALL.split_at(9).0;

    /// The numbered ones, and then those that this visitor has beside them.
    pub(super) fn of(lobby: &Lobby) -> Vec<Door> {
        let mut doors = [Door::NUMBERED, &[Door::Events, Door::Talk]].concat();
        if lobby.me.role == Role::Organiser {
            doors.push(Door::Organise);
        }
        doors
    }
}

#[derive(Clone, Copy)]
pub(super) enum Entry<'a> {
    Heading(fn(Text) -> String),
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

impl Panes for Pane {
    type News = Lobby;
    type Choice = Choice;

    const ALL: &[Pane] = &[Pane::Doors, Pane::Games, Pane::People, Pane::Leaders];

    fn choices(self, lobby: &Lobby) -> Vec<Choice> {
        self.entries(lobby, usize::MAX).into_iter().filter_map(Entry::choice).collect()
    }
}

impl Pane {
    /// `leaders` is how many of each game's to list.
    pub(super) fn entries(self, lobby: &Lobby, leaders: usize) -> Vec<Entry<'_>> {
        let Overview { people, leaders: rankings, .. } = &*lobby.overview;
        match self {
            Pane::Doors => Door::of(lobby).into_iter().map(Entry::Door).collect(),
            Pane::Games => games(lobby),
            Pane::People => {
                people.iter().map(|(card, doing)| Entry::Person(card, *doing)).collect()
            }
            Pane::Leaders => Vec::from_iter(rankings.iter().flat_map(|(game, cards)| {
                let cards = cards.iter().take(leaders).map(|card| Entry::Leader(card, *game));
                section(Entry::GameHeading(*game), cards)
            })),
        }
    }
}

/// An empty one has no heading either.
fn section<'a>(heading: Entry<'a>, entries: impl Iterator<Item = Entry<'a>>) -> Vec<Entry<'a>> {
    let section = Vec::from_iter([heading].into_iter().chain(entries));
    if section.len() > 1 { section } else { Vec::new() }
}

/// What calls for the visitor comes first.
fn games(lobby: &Lobby) -> Vec<Entry<'_>> {
    let me = lobby.me.id;
    let offers = |are_mine| {
        lobby.offers.iter().filter(move |offer| (offer.from.id == me) == are_mine).map(Entry::Offer)
    };
    let own_games = |is_my_move| {
        let is_mine = move |game: &RunningGame| game.players[game.position.turn()].id == me;
        lobby.games.iter().filter(move |game| is_mine(game) == is_my_move).map(Entry::Game)
    };
    let is_welcome = |seek: &&Offer| {
        seek.from.id != me
            && seek.wish.welcomes(&lobby.me)
            && !lobby.account.blocked.iter().any(|card| card.id == seek.from.id)
    };
    let is_others =
        |game: &&RunningGame| game.players.first.id != me && game.players.second.id != me;
    let Overview { events, seeks, games, .. } = &*lobby.overview;
    let events = events.iter().filter(|card| card.stage != Stage::Finished);
    let against_computer = lobby.account.own_game.as_ref().map(Entry::OwnGame);
    let mut entries = [
        section(Heading(Text::your_move), own_games(true).chain(against_computer)),
        section(Heading(Text::lobby_challenges), offers(false)),
        section(Heading(Text::lobby_own_offers), offers(true)),
        section(Heading(Text::events_title), events.map(Entry::Event)),
        section(Heading(Text::lobby_seeks), seeks.iter().filter(is_welcome).map(Entry::Offer)),
        section(Heading(Text::lobby_their_move), own_games(false)),
        section(Heading(Text::lobby_to_watch), games.iter().filter(is_others).map(Entry::Game)),
    ]
    .concat();
    let is_quiet = entries.is_empty();
    entries.push(Heading(if is_quiet { Text::lobby_no_games } else { Text::lobby_any_time }));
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

impl Cursor<Pane> {
    /// `None` once the chosen thing has gone.
    pub(super) fn entry(self, lobby: &Lobby) -> Option<Entry<'_>> {
        let entries = self.pane.entries(lobby, usize::MAX);
        Some(entries[self.place_in(&entries)?])
    }

    pub(super) fn place_in(self, entries: &[Entry<'_>]) -> Option<usize> {
        entries.iter().position(|entry| self.choice.is_some() && entry.choice() == self.choice)
    }
}
