//! Reads that grow with the club's past, so the hub only asks for them. What a command without a
//! terminal prints is read on the visitor's own thread, a piece at a time, so neither a long answer
//! nor a slow reader holds up the hub.

use std::sync::Arc;
use std::time::SystemTime;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::address::PublicAddress;
use super::command::{GamesWanted, Report};
use super::events::{Event, standings};
use super::store::{Store, Stored, StoredGame};
use crate::formats::Format;
use crate::front::lobby::{
    Card, Counted, EventCard, EventId, EventRefusal, Halves, Mailbox, Measure, News, Notice,
    PastGame, PlayerId, Profile, Role, Standing, TableId,
};
use crate::game::{Ending, Game, Record, Side, Termination};
use crate::settings::Choice;
use crate::text::Text;

/// Each piece waits for the doors' thread, which takes longer than many games do.
const GAMES_A_PIECE: usize = 128;
const GAMES_A_PAGE: usize = 50;
const RATINGS_A_GRAPH: u32 = 500;
const LEADERS: usize = 20;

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
