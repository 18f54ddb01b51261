//! Games from their beginning to their end. A command is tried on a copy of the table, and the
//! copy takes its place only once the store has it.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::state::{HostedTable, Hub, OfferKind, Result, VisitId};
use crate::club::code::Code;
use crate::club::rate::{DAY, SECOND};
use crate::front::lobby::{Fate, Notice, PlayerId, TableId, Terms, have_both_moved};
use crate::game::{BySide, Record, Side};
use crate::play::{Actor, Command, Refusal, Table, TableEvent};

/// How soon an ending that could not be stored is tried again.
const RETRY: Duration = SECOND;

impl Hub {
    /// Each player comes with the connection that should get the seat, if any.
    pub(super) fn begin_game(
        &mut self,
        seating: BySide<(PlayerId, Option<VisitId>)>,
        terms: Terms,
        invitation: Option<Code>,
    ) -> Result<TableId> {
        let players = BySide::from_fn(|side| seating[side].0);
        let rated =
            terms.rated && Side::BOTH.iter().all(|&side| !self.card(players[side]).is_guest);
        let mut record = Record::new(terms.variant);
        let info = record.info_mut();
        info.time_control = terms.clock;
        info.started = Some(SystemTime::UNIX_EPOCH + self.now);
        Side::BOTH.into_iter().try_for_each(|side| self.keep(players[side]))?;
        let id = self.store.begin_game(players, rated, &record, invitation)?;
        self.load_table(id)?;
        tracing::info!(
            game = id.0,
            first = self.name(players.first),
            second = self.name(players.second),
            "began"
        );

        let is_timed = terms.clock.is_some();
        for side in Side::BOTH {
            let (player, visit) = seating[side];
            self.withdraw_where(|offer| match offer.kind {
                OfferKind::Seek(_) => offer.host == player,
                OfferKind::Challenge(..) => offer.host == player && is_timed,
                OfferKind::Invitation { .. } => false,
            });
            // A game that can wait takes nobody away from another.
            match visit.filter(|&visit| is_timed || !self.is_playing(visit)) {
                Some(visit) => self.open(visit, id)?,
                None => self.tell_player(player, &Notice::GameBegun(self.name(players[!side]))),
            }
        }
        Ok(id)
    }

    /// The turn goes on from now, so the time that the club was down costs nobody.
    pub(super) fn load_table(&mut self, id: TableId) -> Result {
        if self.tables.contains_key(&id) {
            return Ok(());
        }
        let game = self.store.game(id)?.ok_or(Notice::Outdated)?;
        Side::BOTH.into_iter().try_for_each(|side| self.load_member(game.players[side]))?;
        self.fair_play.update(id, game.players, &game.record);
        let mut hosted = HostedTable {
            players: game.players,
            terms: game.terms(),
            is_running: game.ended.is_none(),
            rating_changes: game.rating_changes,
            table: Arc::new(Table::new(game.record, self.clock.instant(self.now))),
            seats: BySide::default(),
            spectators: Vec::new(),
            rematch: None,
            talk: Vec::new(),
            left_at: BySide::new(self.now, self.now),
            moved_at: self.now,
            deadline: None,
        };
        hosted.deadline = self.table_deadline(&hosted);
        self.tables.insert(id, hosted);
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        visit: VisitId,
        id: TableId,
        revision: u64,
        command: Command,
        lag: Duration,
    ) -> Result {
        let side = self.side_at(visit, id)?;
        let mut table = Table::clone(&self.tables[&id].table);
        if matches!(command, Command::Resign(loser) if loser == side) && !have_both_moved(&table) {
            return self.abort(visit, id);
        }
        if matches!(command, Command::Play(_)) {
            if table.revision() != revision {
                return Err(Notice::Outdated);
            }
            let credit = lag.min(Duration::from_millis(self.settings.lag_credit_ms.into()));
            let moved_at = self.clock.instant(self.tables[&id].moved_at);
            // As of the turn's start, or a shorter lag than the last could end the game unseen.
            table
                .apply(Actor::Host, Command::SetLag(side, credit), moved_at)
                .map_err(Notice::Table)?;
        }
        self.apply(id, table, Actor::Player(side), command)
    }

    pub(super) fn abort(&mut self, visit: VisitId, id: TableId) -> Result {
        self.side_at(visit, id)?;
        if have_both_moved(&self.tables[&id].table) {
            return Err(Notice::Outdated);
        }
        self.apply_as_host(id, Command::Abandon(None))
    }

    pub(super) fn claim(&mut self, visit: VisitId, id: TableId) -> Result {
        let side = self.side_at(visit, id)?;
        if self.claim_time(&self.tables[&id], side).is_none_or(|time| time > self.now) {
            return Err(Notice::Table(Refusal::NotAllowed));
        }
        self.apply_as_host(id, Command::Abandon(Some(side)))
    }

    pub(super) fn rematch(&mut self, visit: VisitId, id: TableId) -> Result {
        let side = self.side_at(visit, id)?;
        let hosted = &self.tables[&id];
        let HostedTable { players, seats, terms, rematch, .. } = *hosted;
        if hosted.is_running {
            return Err(Notice::Table(Refusal::NotAllowed));
        }
        seats[!side].ok_or_else(|| Notice::NotHere(self.name(players[!side])))?;
        self.check_can_meet(players[side], players[!side], terms)?;
        if rematch != Some(!side) {
            self.table_mut(id).rematch = Some(side);
            self.table_changed(id);
            return Ok(());
        }
        let spectators = hosted.spectators.clone();
        let swapped = BySide::from_fn(|side| (players[!side], seats[!side]));
        let next = self.begin_game(swapped, terms, None)?;
        spectators.into_iter().try_for_each(|spectator| self.open(spectator, next))
    }

    pub(super) fn table_deadline(&self, hosted: &HostedTable) -> Option<Duration> {
        let flag = hosted.table.next_deadline().map(|instant| self.clock.time(instant));
        // Nothing happens then, but the player's screen has something new to say.
        let claims =
            Side::BOTH.map(|side| self.claim_time(hosted, side).filter(|&time| time > self.now));
        [flag, self.abort_time(hosted), self.lapse_time(hosted)]
            .into_iter()
            .chain(claims)
            .flatten()
            .min()
    }

    pub(super) fn meet_deadline(&mut self, id: TableId) {
        let Some(hosted) = self.tables.get(&id) else { return };
        let is_due = |time: Option<Duration>| time.is_some_and(|time| time <= self.now);
        let command = if is_due(self.abort_time(hosted)) || is_due(self.lapse_time(hosted)) {
            let waiting = !hosted.table.record().position().turn();
            Command::Abandon(Some(waiting).filter(|_| have_both_moved(&hosted.table)))
        } else {
            Command::Tick
        };
        if self.apply_as_host(id, command).is_err() {
            let earliest = self.now + RETRY;
            let deadline = &mut self.table_mut(id).deadline;
            *deadline = deadline.map(|deadline| deadline.max(earliest));
        }
    }

    pub(super) fn abort_time(&self, hosted: &HostedTable) -> Option<Duration> {
        let applies =
            hosted.is_running && hosted.terms.clock.is_some() && !have_both_moved(&hosted.table);
        applies.then(|| hosted.moved_at + SECOND * self.settings.first_move_seconds)
    }

    /// From when `side` may claim the win.
    pub(super) fn claim_time(&self, hosted: &HostedTable, side: Side) -> Option<Duration> {
        let is_timed = hosted.is_running && hosted.terms.clock.is_some();
        let applies = is_timed && have_both_moved(&hosted.table) && hosted.seats[!side].is_none();
        applies.then(|| hosted.left_at[!side] + SECOND * self.settings.claim_seconds)
    }

    /// When a game with no clock has waited long enough for a move.
    fn lapse_time(&self, hosted: &HostedTable) -> Option<Duration> {
        let applies = hosted.is_running && hosted.terms.clock.is_none();
        applies.then(|| hosted.moved_at + DAY * self.settings.correspondence_days)
    }

    /// Stores how long each turn has lasted, so that a restart gives no time back.
    pub(super) fn save_clocks(&mut self) {
        let now = self.clock.instant(self.now);
        for (&id, hosted) in &self.tables {
            let mut table = Table::clone(&hosted.table);
            if table.next_deadline().is_some()
                && table.apply(Actor::Host, Command::Tick, now).is_ok()
            {
                let _ = self.store.save_game(id, table.record(), self.now).map_err(Notice::from);
            }
        }
    }

    fn is_playing(&self, visit: VisitId) -> bool {
        let table = self.visits[&visit].table;
        table.is_some_and(|id| self.tables[&id].is_running && self.side_at(visit, id).is_ok())
    }

    fn apply_as_host(&mut self, id: TableId, command: Command) -> Result {
        self.apply(id, Table::clone(&self.tables[&id].table), Actor::Host, command)
    }

    fn apply(&mut self, id: TableId, mut table: Table, actor: Actor, command: Command) -> Result {
        let now = self.now;
        let events = table.apply(actor, command, self.clock.instant(now)).map_err(Notice::Table)?;
        let is_talk = |event: &TableEvent| {
            matches!(event, TableEvent::Offered(..) | TableEvent::Declined(..))
        };
        let has_changed = !events.iter().all(is_talk);
        if has_changed {
            let saved = self.store.save_game(id, table.record(), now);
            let rating_changes = saved.inspect_err(|_| self.begin_turn_again(id))?;
            self.fair_play.update(id, self.tables[&id].players, table.record());
            let hosted = self.table_mut(id);
            hosted.rating_changes = rating_changes;
            hosted.is_running = table.ending().is_none();
            hosted.moved_at = now;
        }
        self.table_mut(id).table = Arc::new(table);
        match (has_changed, self.tables[&id].is_running) {
            (true, false) => self.finish(id),
            (true, true) => {
                self.table_changed(id);
                self.call_to_move(id);
            }
            (false, _) => self.table_changed(id),
        }
        Ok(())
    }

    /// A full disk is the club's fault, so the time that it takes costs nobody.
    fn begin_turn_again(&mut self, id: TableId) {
        let now = self.now;
        let clock = self.clock;
        let hosted = self.table_mut(id);
        let began = std::mem::replace(&mut hosted.moved_at, now);
        let table = Arc::make_mut(&mut hosted.table);
        for (is_paused, time) in [(true, began), (false, now)] {
            let _ = table.apply(Actor::Host, Command::Pause(is_paused), clock.instant(time));
        }
        self.table_changed(id);
    }

    fn call_to_move(&mut self, id: TableId) {
        let hosted = &self.tables[&id];
        let turn = hosted.table.record().position().turn();
        if hosted.seats[turn].is_none() {
            let player = hosted.players[turn];
            self.tell_player(player, &Notice::YourMove(self.name(hosted.players[!turn])));
            self.show_lobby_to(player);
        }
    }

    fn finish(&mut self, id: TableId) {
        let hosted = &self.tables[&id];
        let players = hosted.players;
        let ending = hosted.table.ending();
        let absent =
            Vec::from_iter(Side::BOTH.into_iter().filter(|&side| hosted.seats[side].is_none()));
        let [first, second] = Side::BOTH.map(|side| self.name(players[side]));
        let for_first = Fate::of(Side::First, ending).id();
        tracing::info!(game = id.0, first, second, for_first, "ended");
        if hosted.rating_changes.is_some() {
            for side in Side::BOTH {
                let _ = self.reload_member(players[side]).map_err(Notice::from);
            }
            self.load_leaders();
        }
        for side in absent {
            let notice = Notice::GameEnded(self.name(players[!side]), Fate::of(side, ending));
            self.tell_now_or_later(players[side], notice);
        }
        self.table_changed(id);
        self.clear_if_deserted(id);
        self.seat_awaited();
    }

    /// Most guests never come back, so nothing is kept for them.
    fn tell_now_or_later(&mut self, player: PlayerId, notice: Notice) {
        if !self.visits_of(player).is_empty() {
            self.tell_player(player, &notice);
        } else if !self.card(player).is_guest {
            self.missed.insert(player, notice);
        }
    }
}
