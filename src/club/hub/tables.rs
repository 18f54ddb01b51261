//! Every running game, and the finished ones that somebody looks at: who sits at each, and how long
//! it waits for them.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::time::Duration;

use super::talk::Talk;
use super::visits::{Result, VisitId};
use crate::club::fair_play::FairPlay;
use crate::club::store::{Store, StoredGame};
use crate::club::time::{Clock, DAY, SECOND};
use crate::front::lobby::{
    Limit, Notice, PlayerId, Rating, SharedBoard, TableId, Terms, have_both_moved,
};
use crate::game::{BySide, Side};
use crate::play::{Actor, Command, Offer, Refusal, Table};
use crate::settings::ClubSettings;

pub(super) struct HostedGame {
    pub(super) table: Arc<Table>,
    pub(super) players: BySide<PlayerId>,
    pub(super) terms: Terms,
    pub(super) is_running: bool,
    pub(super) rating_changes: Option<BySide<i32>>,
    /// Of a finished game: as they stood once it had ended.
    pub(super) ratings: BySide<Option<Rating>>,
    pub(super) seats: BySide<Option<VisitId>>,
    pub(super) spectators: Vec<VisitId>,
    pub(super) rematch: Option<Side>,
    /// The offers that the opponent has not taken.
    pub(super) offered: Vec<(Side, Offer)>,
    pub(super) board: SharedBoard,
    pub(super) talk: Talk,
    /// Since when each side has not been at the table.
    pub(super) left_at: BySide<Duration>,
    /// When the turn began, without the time that the club was down.
    pub(super) moved_at: Duration,
    pub(super) deadline: Option<Duration>,
}

impl HostedGame {
    pub(super) fn seated(&self) -> impl Iterator<Item = VisitId> {
        self.seats.first.into_iter().chain(self.seats.second)
    }

    /// Players come first, so that a crowd of spectators does not keep them waiting.
    pub(super) fn present(&self) -> impl Iterator<Item = VisitId> {
        self.seated().chain(self.spectators.iter().copied())
    }

    /// The house is never away.
    pub(super) fn is_away(&self, side: Side) -> bool {
        self.seats[side].is_none() && self.players[side].house_level().is_none()
    }

    pub(super) fn is_on_the_clock(&self) -> bool {
        self.is_running && self.terms.clock.is_some()
    }

    pub(super) fn abort_time(&self, settings: &ClubSettings) -> Option<Duration> {
        let applies = self.is_on_the_clock() && !have_both_moved(&self.table);
        applies.then(|| self.moved_at + SECOND * settings.first_move_seconds)
    }

    /// From when `side` may claim the win.
    pub(super) fn claim_time(&self, side: Side, settings: &ClubSettings) -> Option<Duration> {
        let applies = self.is_on_the_clock() && have_both_moved(&self.table) && self.is_away(!side);
        applies.then(|| self.left_at[!side] + SECOND * settings.claim_seconds)
    }

    /// When the game has waited long enough for its first moves, or with no clock for any move.
    pub(super) fn lapse_time(&self, settings: &ClubSettings) -> Option<Duration> {
        if self.is_running && self.terms.clock.is_none() {
            return Some(self.moved_at + DAY * settings.correspondence_days);
        }
        self.abort_time(settings)
    }
}

pub(super) struct Tables {
    pub(super) all: BTreeMap<TableId, HostedGame>,
    pub(super) fair_play: Arc<FairPlay>,
    clock: Clock,
    settings: ClubSettings,
}

impl Tables {
    pub(super) fn new(settings: ClubSettings, clock: Clock) -> Tables {
        Tables { all: BTreeMap::new(), fair_play: Arc::default(), clock, settings }
    }

    pub(super) fn running(&self) -> impl Iterator<Item = (TableId, &HostedGame)> {
        self.all.iter().map(|(id, game)| (*id, game)).filter(|(_, game)| game.is_running)
    }

    pub(super) fn of(&self, player: PlayerId) -> impl Iterator<Item = (TableId, &HostedGame)> {
        self.running().filter(move |(_, game)| game.players.has(player))
    }

    pub(super) fn has_any(&self, player: PlayerId) -> bool {
        self.of(player).next().is_some()
    }

    pub(super) fn timed_game_of(&self, player: PlayerId) -> Option<TableId> {
        self.of(player).find(|(_, game)| game.is_on_the_clock()).map(|(id, _)| id)
    }

    /// A timed game, else the one that the player sits at, or sat at last.
    pub(super) fn liveliest_game(&self, player: PlayerId) -> Option<TableId> {
        let liveliest = self.of(player).max_by_key(|(_, game)| {
            let seat =
                game.players.side_of(player).map(|it| (game.seats[it].is_some(), game.left_at[it]));
            (game.is_on_the_clock(), seat, game.moved_at)
        });
        liveliest.map(|(id, _)| id)
    }

    pub(super) fn check_can_play(&self, player: PlayerId, terms: Terms) -> Result {
        if player.house_level().is_some() {
            return Ok(());
        }
        if terms.clock.is_some() && self.timed_game_of(player).is_some() {
            return Err(Notice::InTimedGame);
        }
        Limit::Games.room_for_one(self.of(player).count(), self.settings.max_games)
    }

    /// The only way to a side: the seat that this very connection holds.
    pub(super) fn side_at(&self, visit: VisitId, id: TableId) -> Result<(Side, &HostedGame)> {
        let game = self.all.get(&id).ok_or(Notice::Outdated)?;
        Ok((game.seats.side_of(Some(visit)).ok_or(Refusal::NotAllowed)?, game))
    }

    /// The turn goes on from now, so the time that the club was down costs nobody.
    pub(super) fn take_up(&mut self, game: StoredGame, now: Duration) {
        self.fair_play.update(game.id, game.players, game.rated, &game.record);
        let terms = game.terms();
        let mut table = Table::new(game.record, self.clock.instant(now));
        let is_house = |&side: &Side| game.players[side].house_level().is_some();
        for side in Side::BOTH.into_iter().filter(is_house) {
            // The house waits for the club's engines, which must not hand anyone a win on time.
            let _ = table.apply(Actor::Host, Command::SetLag(side, DAY), self.clock.instant(now));
        }
        let hosted = HostedGame {
            players: game.players,
            terms,
            is_running: game.ended.is_none(),
            rating_changes: game.rating_changes,
            table: Arc::new(table),
            seats: BySide::default(),
            spectators: Vec::new(),
            rematch: None,
            talk: Talk::default(),
            board: SharedBoard::Closed,
            left_at: BySide::new(now, now),
            moved_at: if terms.clock.is_some() { now } else { game.moved.unwrap_or(now) },
            ratings: game.ratings,
            offered: Vec::new(),
            deadline: None,
        };
        self.all.insert(game.id, hosted);
        self.set_deadline(game.id, now);
    }

    /// Returns the side that the visitor has left. A spectator had none.
    pub(super) fn stand_up(&mut self, id: TableId, visit: VisitId, now: Duration) -> Option<Side> {
        let game = &mut self[id];
        game.spectators.retain(|&spectator| spectator != visit);
        let side = game.seats.side_of(Some(visit))?;
        game.seats[side] = None;
        game.left_at[side] = now;
        game.rematch = None;
        if matches!(game.board, SharedBoard::Offered(_)) {
            game.board = SharedBoard::Closed;
        }
        Some(side)
    }

    /// Returns the tables that had another name for `player`.
    pub(super) fn rename(&mut self, player: PlayerId, name: &str) -> Vec<TableId> {
        let mut renamed = Vec::new();
        for (&id, game) in &mut self.all {
            if let Some(side) = game.players.side_of(player)
                && game.table.record().info().players[side].name != name
            {
                Arc::make_mut(&mut game.table).rename(side, name);
                renamed.push(id);
            }
        }
        renamed
    }

    pub(super) fn clear_if_deserted(&mut self, id: TableId) {
        if self.all.get(&id).is_some_and(|it| !it.is_running && it.present().next().is_none()) {
            self.all.remove(&id);
        }
    }

    pub(super) fn set_deadline(&mut self, id: TableId, now: Duration) {
        let game = &self[id];
        let flag = game.table.next_deadline().map(|instant| self.clock.time(instant));
        // Nothing happens then, but the player's screen has something new to say.
        let claims =
            Side::BOTH.map(|it| game.claim_time(it, &self.settings).filter(|&at| at > now));
        self[id].deadline =
            [flag, game.lapse_time(&self.settings)].into_iter().chain(claims).flatten().min();
    }

    /// Stores how long each turn has lasted, so that a restart gives no time back.
    pub(super) fn save_clocks(&self, store: &Store, now: Duration) {
        for (id, game) in self.running() {
            let mut table = Table::clone(&game.table);
            if table.next_deadline().is_some()
                && table.apply(Actor::Host, Command::Tick, self.clock.instant(now)).is_ok()
            {
                let _ = store.save_game(id, table.record()).map_err(Notice::from);
            }
        }
    }

    /// A full disk or a busy hub is the club's fault, so the time that it takes costs nobody.
    pub(super) fn begin_turn_again(&mut self, id: TableId, now: Duration) {
        let clock = self.clock;
        let began = std::mem::replace(&mut self[id].moved_at, now);
        let table = Arc::make_mut(&mut self[id].table);
        for (is_paused, time) in [(true, began), (false, now)] {
            let _ = table.apply(Actor::Host, Command::Pause(is_paused), clock.instant(time));
        }
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Notice {
        Notice::Table(refusal)
    }
}

impl Index<TableId> for Tables {
    type Output = HostedGame;

    fn index(&self, id: TableId) -> &HostedGame {
        &self.all[&id]
    }
}

impl IndexMut<TableId> for Tables {
    fn index_mut(&mut self, id: TableId) -> &mut HostedGame {
        self.all.get_mut(&id).expect("a table stays while it runs or somebody is at it")
    }
}
