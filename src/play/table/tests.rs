use std::time::{Duration, Instant};

use super::*;
use crate::formats::transcript;
use crate::game::{
    Ending, Game, IllegalMove, Level, Move, NodeId, Outcome, Record, Seat, Side, Termination,
    Variant,
};

const RED: Actor = Actor::Player(Side::First);
const YELLOW: Actor = Actor::Player(Side::Second);
const RED_WINS: &str = "1212121";

/// A table of Connect Four, and a time that the test moves on.
struct Room {
    table: Table,
    now: Instant,
}

fn record(moves: &str) -> Record {
    transcript::read(Variant::standard(Game::ConnectFour), moves).unwrap()
}

impl Room {
    fn at(table: fn(Record, Instant) -> Table, record: Record) -> Room {
        let now = Instant::now();
        Room { table: table(record, now), now }
    }

    fn timed(moves: &str) -> Room {
        let mut record = record(moves);
        record.info_mut().time_control = Some("1+2".parse().unwrap());
        Room::at(Table::new, record)
    }

    fn wait(&mut self, seconds: u64) -> &mut Room {
        self.now += Duration::from_secs(seconds);
        self
    }

    fn ask(&mut self, actor: Actor, command: Command) -> Result<Vec<TableEvent>, Refusal> {
        self.table.apply(actor, command, self.now)
    }

    fn host(&mut self, command: Command) -> &mut Room {
        self.ask(Actor::Host, command).unwrap();
        self
    }

    fn play(&mut self, column: &str) -> &mut Room {
        self.host(Command::Play(column.parse().unwrap()))
    }

    fn try_after(&mut self, moves: usize, column: &str) -> &mut Room {
        let node = self.table.record().onward_from(NodeId::START).nth(moves).unwrap();
        self.host(Command::PlayFrom(node, column.parse().unwrap()))
    }

    fn seconds(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.table.clocks(self.now).unwrap()[side].as_secs())
    }

    fn main_line(&self) -> String {
        transcript::write(self.table.record())
    }
}

#[test]
fn the_clocks_start_after_each_sides_first_move_and_given_moves_count() {
    let mut room = Room::timed("");
    assert_eq!(room.wait(99).play("4").wait(99).play("4").seconds(), [60, 60]);
    assert_eq!(room.wait(10).seconds(), [50, 60]);
    assert_eq!(room.play("4").wait(5).seconds(), [52, 55]);
    assert_eq!(Room::timed("4").wait(5).seconds(), [60, 60]);
    assert_eq!(Room::timed("44").wait(5).seconds(), [55, 60]);
}

#[test]
fn a_late_move_loses_on_time_and_undo_restores_the_clocks() {
    let mut room = Room::timed("44");
    room.wait(10).play("1").wait(20).play("2");
    assert_eq!(room.table.next_deadline(), Some(room.now + Duration::from_secs(52)));
    let events = room.wait(52).ask(RED, Command::Play(Move::Drop(0))).unwrap();
    assert_eq!(events, [TableEvent::Ended(Ending::lost_by(Side::First, Termination::Time))]);
    assert_eq!((room.seconds(), room.table.next_deadline()), ([0, 42], None));
    assert_eq!(room.main_line(), "4412");
    assert_eq!(room.wait(7).host(Command::Undo).seconds(), [52, 42]);
    assert_eq!(room.wait(7).host(Command::Undo).seconds(), [52, 60]);
    assert_eq!(room.wait(7).host(Command::Redo).seconds(), [52, 42]);
}

#[test]
fn the_clocks_stand_in_a_pause_and_while_the_game_is_put_away() {
    let mut room = Room::timed("44");
    room.wait(10).host(Command::Pause(true)).wait(999).host(Command::Pause(false));
    assert_eq!(room.wait(5).host(Command::Tick).seconds(), [45, 60]);
    room.wait(999);
    room.table = Table::new(room.table.record().clone(), room.now);
    assert_eq!(room.wait(1).seconds(), [44, 60]);
}

#[test]
fn lag_is_not_charged() {
    let mut room = Room::timed("44");
    room.host(Command::SetLag(Side::First, Duration::from_secs(1)));
    assert_eq!(room.wait(60).play("1").wait(4).seconds(), [3, 56]);
}

#[test]
fn an_engine_that_overruns_every_budget_a_little_never_loses_on_time() {
    for clock in ["0.1+0.05", "0.1+0", "0.02+1"] {
        let mut record = Record::new(Variant::standard(Game::Reversi));
        record.info_mut().time_control = Some(clock.parse().unwrap());
        let mut room = Room::at(Table::new, record);
        while let Some(&mv) = room.table.record().position().legal_moves().first() {
            room.now += room.table.time_budget(room.now).unwrap() + Duration::from_millis(20);
            room.host(Command::Play(mv));
        }
        assert_eq!(room.table.ending().unwrap().termination, Termination::Board, "{clock}");
    }
}

#[test]
fn a_player_acts_only_for_their_own_side() {
    let mut room = Room::at(Table::new, record("44"));
    assert_eq!(room.ask(YELLOW, Command::Play(Move::Drop(0))), Err(Refusal::OpponentsTurn));
    for command in [
        Command::Resign(Side::First),
        Command::Undo,
        Command::Abandon(Some(Side::Second)),
        Command::PlayFrom(NodeId::START, Move::Drop(0)),
        Command::SetLag(Side::Second, Duration::MAX),
        Command::Pause(true),
        Command::SwapSides,
    ] {
        assert_eq!(room.ask(YELLOW, command), Err(Refusal::NotAllowed));
    }
    assert_eq!(room.table.revision(), 0);
}

#[test]
fn a_draw_needs_both_players_and_lapses_with_the_opponents_move() {
    let mut room = Room::at(Table::new, record(""));
    room.ask(RED, Command::Offer(Offer::Draw)).unwrap();
    assert_eq!(room.ask(RED, Command::Offer(Offer::Draw)), Ok(Vec::new()));
    assert_eq!(room.ask(RED, Command::Decline), Err(Refusal::NoOffer));
    assert_eq!(room.play("4").table.offer(), Some((Side::First, Offer::Draw)));
    assert_eq!(room.play("4").table.offer(), None);
    room.ask(YELLOW, Command::Offer(Offer::Draw)).unwrap();
    room.ask(RED, Command::Offer(Offer::Draw)).unwrap();
    assert_eq!(room.table.ending(), Some(Ending::new(Termination::Agreement, Outcome::Draw)));
}

#[test]
fn a_takeback_returns_to_the_askers_turn_with_its_clocks() {
    let mut room = Room::timed("44");
    assert_eq!(room.ask(RED, Command::Offer(Offer::Takeback)), Err(Refusal::NothingToUndo));
    room.wait(9).play("1").wait(9).play("2").ask(RED, Command::Offer(Offer::Takeback)).unwrap();
    room.ask(YELLOW, Command::Offer(Offer::Takeback)).unwrap();
    assert_eq!((room.main_line().as_str(), room.seconds()), ("44", [60, 60]));
}

#[test]
fn an_abandoned_game_is_over_with_no_outcome() {
    let mut room = Room::at(Table::new, record("4"));
    room.host(Command::Abandon(None));
    assert_eq!(room.table.record().outcome(), None);
    assert_eq!(room.ask(YELLOW, Command::Play(Move::Drop(0))), Err(IllegalMove::GameOver.into()));
}

#[test]
fn a_try_in_a_finished_or_opened_game_is_a_variation_until_it_is_promoted() {
    let mut finished = Room::at(Table::new, record(RED_WINS));
    assert_eq!(finished.try_after(2, "7").play("7").main_line(), RED_WINS);
    assert_eq!(finished.host(Command::Resign(Side::First)).main_line(), RED_WINS);
    let tried = finished.table.record().current();
    assert_eq!(finished.host(Command::Promote(tried)).main_line(), "1277");

    let mut opened = Room::at(Table::opened, record("123"));
    assert_eq!(opened.play("4").host(Command::Undo).play("7").main_line(), "1234");
    assert_eq!(Room::at(Table::new, record("123")).try_after(2, "7").main_line(), "127");
}

#[test]
fn undo_keeps_the_ending_of_an_opened_game_and_starts_no_clock() {
    let mut room = Room::timed("4455");
    let mut opened =
        Room::at(Table::opened, room.wait(60).host(Command::Tick).table.record().clone());
    opened.host(Command::Undo).play("1");
    assert_eq!(opened.table.next_deadline(), None);
    assert_eq!(opened.table.record().ending(), room.table.ending());
}

#[test]
fn against_the_computer_undo_and_playing_on_replace_the_end() {
    let mut record = record(RED_WINS);
    record.info_mut().players.second = Seat::Computer(Level::Easy).into();
    let mut room = Room::at(Table::new, record.clone());
    assert_eq!(room.host(Command::Undo).play("7").main_line(), "1212127");
    assert_eq!(Room::at(Table::new, record).try_after(2, "7").main_line(), RED_WINS);
}

#[test]
fn against_the_computer_only_a_move_or_m_replaces_the_result() {
    let mut record = record(RED_WINS);
    record.info_mut().players.second = Seat::Computer(Level::Easy).into();
    record.info_mut().time_control = "1+2".parse().ok();
    let mut room = Room::at(Table::new, record);
    room.host(Command::Undo).wait(999).host(Command::Tick);
    assert_eq!(room.table.record().outcome(), Some(Outcome::Win(Side::First)));
    room.host(Command::Redo).try_after(4, "5").host(Command::Undo).play("6");
    assert_eq!(room.main_line(), RED_WINS);
}
