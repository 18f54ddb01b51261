//! All that is known of one event. A player is an index into its entrants.

use std::cmp::Ordering;
use std::time::Duration;

use crate::club::time::MINUTE;
use crate::front::lobby::{
    Card, EventCard, EventId, EventRefusal, Plan, PlayerId, Presence, Stage, System, TableId, Terms,
};
use crate::game::{BySide, Outcome, Record, Side};

/// Below this many rounds, the opponents' points say too little to weigh in Brightwell's quotient.
const ROUNDS_FOR_BRIGHTWELL: u32 = 8;
const BRIGHTWELL: u32 = 6;
/// The weights of a Swiss pairing fit 32 bits up to here.
const MOST_ENTRANTS: usize = 256;

type Ruled = Result<(), EventRefusal>;

#[derive(Clone, Debug)]
pub(in crate::club) struct Event {
    pub(in crate::club) id: EventId,
    pub(in crate::club) plan: Plan,
    pub(in crate::club) terms: Terms,
    pub(in crate::club) stage: Stage,
    /// 0 before the start. In an arena, how often it has paired.
    pub(in crate::club) round: u32,
    /// How many had entered at the start, which fixes Berger's table and a Swiss's length.
    pub(in crate::club) starters: usize,
    /// When an arena ends.
    pub(in crate::club) ends: Option<Duration>,
    pub(in crate::club) is_closed_to_newcomers: bool,
    pub(in crate::club) is_stopping: bool,
    pub(in crate::club) entrants: Vec<Entrant>,
    /// In the order in which they were made.
    pub(in crate::club) pairings: Vec<Pairing>,
    pub(in crate::club) byes: Vec<(u32, usize)>,
}

#[derive(Clone, Debug)]
pub(in crate::club) struct Entrant {
    pub(in crate::club) player: PlayerId,
    pub(in crate::club) name: String,
    pub(in crate::club) presence: Presence,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::club) struct Pairing {
    pub(in crate::club) round: u32,
    pub(in crate::club) players: BySide<usize>,
    pub(in crate::club) table: TableId,
    /// `None` while the game runs.
    pub(in crate::club) played: Option<Played>,
    pub(in crate::club) correction: Option<Outcome>,
}

/// How a game stood at its end.
#[derive(Clone, Copy, Debug)]
pub(in crate::club) struct Played {
    pub(in crate::club) outcome: Outcome,
    /// The discs that count for each side. None do unless both have moved.
    pub(in crate::club) discs: Option<BySide<u32>>,
}

impl Played {
    /// `None` while the game runs. One that was aborted is lost by the side that did not move.
    pub(in crate::club) fn of(record: &Record) -> Option<Played> {
        let position = record.position();
        let outcome = record.ending()?.outcome.unwrap_or(Outcome::Win(!position.turn()));
        let is_reversed = record.variant().is_reversed();
        let discs = BySide::from_fn(|side| position.count(if is_reversed { !side } else { side }));
        let have_both_moved = record.main_line().len() >= Side::BOTH.len();
        Some(Played { outcome, discs: have_both_moved.then_some(discs) })
    }

    /// The side that lost without playing.
    pub(in crate::club) fn no_show(self) -> Option<Side> {
        match (self.outcome, self.discs) {
            (Outcome::Win(winner), None) => Some(!winner),
            _ => None,
        }
    }
}

impl Pairing {
    pub(in crate::club) fn outcome(&self) -> Option<Outcome> {
        self.played.map(|played| self.correction.unwrap_or(played.outcome))
    }
}

impl Event {
    pub(in crate::club) fn new(id: EventId, plan: Plan, terms: Terms) -> Event {
        Event {
            id,
            plan,
            terms,
            stage: Stage::Open,
            round: 0,
            starters: 0,
            ends: None,
            is_closed_to_newcomers: false,
            is_stopping: false,
            entrants: Vec::new(),
            pairings: Vec::new(),
            byes: Vec::new(),
        }
    }

    pub(in crate::club) fn entrant(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player == player)
    }

    pub(in crate::club) fn presence(&self, player: PlayerId) -> Option<Presence> {
        Some(self.entrants[self.entrant(player)?].presence)
    }

    /// A second entry takes the same place again.
    pub(in crate::club) fn enter(&mut self, card: &Card) -> Ruled {
        let presence = Presence::Playing;
        match self.entrant(card.id) {
            Some(number) if self.entrants[number].presence == Presence::Removed => {
                Err(EventRefusal::Removed)?
            }
            Some(_) if self.stage == Stage::Finished => {}
            Some(number) => self.entrants[number].presence = presence,
            None if self.stage == Stage::Finished => Err(EventRefusal::Over)?,
            None if card.is_bot() && !self.plan.admits_bots => Err(EventRefusal::NoBots)?,
            None if self.is_closed_to_newcomers => Err(EventRefusal::Closed)?,
            None if self.entrants.len() >= MOST_ENTRANTS => Err(EventRefusal::Full)?,
            None => {
                self.entrants.push(Entrant { player: card.id, name: card.name.clone(), presence })
            }
        }
        Ok(())
    }

    pub(in crate::club) fn set_presence(&mut self, player: PlayerId, presence: Presence) -> Ruled {
        if self.stage == Stage::Finished {
            return Err(EventRefusal::Over);
        }
        let is_in = |it: &&mut Entrant| it.player == player && it.presence != Presence::Removed;
        self.entrants.iter_mut().find(is_in).ok_or(EventRefusal::NotEntered)?.presence = presence;
        Ok(())
    }

    pub(in crate::club) fn start(&mut self, now: Duration) -> Ruled {
        if self.running().next().is_some() {
            return Err(EventRefusal::RoundRuns);
        }
        if self.stage == Stage::Open {
            if self.staying() < Side::BOTH.len() {
                return Err(EventRefusal::TooFew);
            }
            self.stage = Stage::Running;
            self.starters = self.entrants.len();
            self.ends =
                (self.plan.system == System::Arena).then(|| now + MINUTE * self.plan.minutes);
        }
        Ok(())
    }

    /// `fate` compares `player` with their opponent in that round.
    pub(in crate::club) fn correct(
        &mut self,
        round: u32,
        player: PlayerId,
        fate: Ordering,
    ) -> Ruled {
        let number = self.entrant(player).ok_or(EventRefusal::NotEntered)?;
        let is_it =
            |it: &&mut Pairing| it.round == round && it.played.is_some() && it.players.has(number);
        let pairing = self.pairings.iter_mut().find(is_it).ok_or(EventRefusal::NoSuchGame)?;
        let for_first = if pairing.players.first == number { fate } else { fate.reverse() };
        pairing.correction = Some(Outcome::by_points(for_first));
        Ok(())
    }

    fn staying(&self) -> usize {
        self.entrants.iter().filter(|entrant| !entrant.presence.has_left()).count()
    }

    /// Whether nobody is to be paired any more.
    pub(in crate::club) fn is_played_out(&self, now: Duration) -> bool {
        let stays = |player: usize| !self.entrants[player].presence.has_left();
        let both_stay = |it: &&Pairing| stays(it.players.first) && stays(it.players.second);
        let pairs = self.staying() * self.staying().saturating_sub(1) / 2;
        let have_all_met = || self.pairings.iter().filter(both_stay).count() >= pairs;
        self.is_stopping
            || self.ends.is_some_and(|ends| ends <= now)
            || self.last_round().is_some_and(|last| self.round >= last)
            || self.plan.system == System::RoundRobin && have_all_met()
    }

    pub(in crate::club) fn running(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.played.is_none())
    }

    /// The last round, where the event has a set number.
    pub(in crate::club) fn last_round(&self) -> Option<u32> {
        let to_find_a_winner = self.starters.max(2).next_power_of_two().ilog2();
        let is_started_swiss = self.plan.system == System::Swiss && self.stage != Stage::Open;
        self.plan.rounds.or(is_started_swiss.then_some(to_find_a_winner))
    }

    /// The rounds in which all the starters meet.
    pub(super) fn berger_rounds(&self) -> u32 {
        self.starters.next_multiple_of(2).saturating_sub(1) as u32
    }

    pub(super) fn brightwell(&self) -> u32 {
        let rounds = match self.plan.system {
            System::Arena => 0,
            _ => self.last_round().unwrap_or(self.berger_rounds()),
        };
        self.plan.brightwell.unwrap_or(if rounds < ROUNDS_FOR_BRIGHTWELL { 0 } else { BRIGHTWELL })
    }

    pub(in crate::club) fn card(&self) -> EventCard {
        EventCard {
            id: self.id,
            plan: Plan { rounds: self.last_round(), ..self.plan.clone() },
            terms: self.terms,
            stage: self.stage,
            round: self.round,
            players: self.staying(),
        }
    }
}
