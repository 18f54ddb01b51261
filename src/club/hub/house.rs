//! The levels, as players who take every challenge.

use std::time::Duration;

use rand::Rng;

use super::state::Hub;
use crate::front::lobby::TableId;
use crate::game::Seat;
use crate::play::{Actor, Answer, Command, Event, Session, Table};

/// So that a person can follow the game.
const PACE: Duration = Duration::from_millis(500);

impl Hub {
    /// Drops whatever the house was thinking about at this table, and asks for its move if that is due.
    pub(super) fn prompt_house(&mut self, id: TableId) {
        self.house.thinking.remove(&id);
        let game = &self.tables[id];
        let turn = game.table.turn();
        let Some(level) = game.players[turn].house_level() else { return };
        let mut record = game.table.record().clone();
        record.info_mut().players[turn] = Seat::Computer(level).into();
        // A line that has won once must not win again by heart.
        record.info_mut().seed = self.coin.random();
        let now = self.clock.instant(self.now);
        let mut session = Session::at(Table::new(record, now));
        if game.is_running
            && let Some(request) = session.request_at(PACE, now)
        {
            self.house.requests.push((id, game.players[!turn], request));
            self.house.thinking.insert(id, session);
        }
    }

    pub(super) fn hear_house(&mut self, id: TableId, answer: Answer) {
        let Some(session) = self.house.thinking.get_mut(&id) else { return };
        // As of the turn's start, since the house's clock stands still.
        let played = match session.accept_at(answer, self.clock.instant(self.tables[id].moved_at)) {
            Some(Event::Moved(mv)) => {
                let house = Actor::Player(self.tables[id].table.turn());
                self.command(id, house, Command::Play(mv)).is_ok()
            }
            Some(Event::Failed(_)) => false,
            _ => return,
        };
        if !played {
            self.prompt_house(id);
        }
    }
}
