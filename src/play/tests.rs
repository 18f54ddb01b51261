use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use super::*;
use crate::coach::{Difficulty, Learner};
use crate::engine::{Analysis, EngineOptions, MoveValue, Score};
use crate::formats::transcript;
use crate::game::{Game, Move, Outcome, Side, Square, Variant};

const PACE: Duration = Duration::from_millis(500);
/// After these and c1, the first side must pass.
const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1";

fn session(game: Game, first: &str, second: &str, moves: &str) -> Session {
    let mut record = transcript::read(Variant::standard(game), moves).unwrap();
    record.info_mut().players.first.seat = first.parse().unwrap();
    record.info_mut().players.second.seat = second.parse().unwrap();
    Session::new(record)
}

fn connect4(first: &str, second: &str, moves: &str) -> Session {
    session(Game::ConnectFour, first, second, moves)
}

fn answer(request: &Request, mv: &str) -> Answer {
    request.answer(Reply::Chosen(mv.parse().unwrap()))
}

fn played(session: &Session) -> usize {
    session.record().moves_to(session.record().current()).len()
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut session = connect4("easy", "human", "4");
    assert!(!session.undo());
    assert_eq!(played(&session), 1);
    assert!(session.request(PACE).is_none());
}

#[test]
fn undo_while_the_computer_thinks_stops_it_and_drops_its_answer() {
    let mut session = connect4("human", "easy", "444");
    let request = session.request(PACE).unwrap();
    assert!(session.undo());
    assert!(request.stop.is_raised());
    assert_eq!(session.accept(answer(&request, "1")), None);
    assert_eq!(played(&session), 2);
    assert!(session.request(PACE).is_none());
}

#[test]
fn a_new_game_stops_the_search_and_drops_its_answer() {
    let mut old = connect4("easy", "human", "");
    let request = old.request(PACE).unwrap();
    let mut new = old.rematch();
    drop(old);
    new.request(PACE).unwrap();
    assert!(request.stop.is_raised());
    assert_eq!(new.accept(answer(&request, "1")), None);
}

#[test]
fn undo_after_the_end_takes_the_win_out_of_the_series() {
    let mut session = connect4("human", "easy", "1212121");
    assert_eq!(session.series().wins.first, 1);
    assert!(session.undo());
    assert_eq!((session.outcome(), session.series().games(), played(&session)), (None, 0, 6));
    assert!(session.redo());
    let mut rematch = session.rematch();
    assert_eq!(rematch.series().wins.first, 1);
    rematch.swap_sides();
    assert_eq!(rematch.series().wins.second, 1);
}

#[test]
fn undo_and_redo_go_by_the_persons_turns() {
    let mut session = connect4("human", "easy", "1234");
    assert!(session.undo() && session.undo() && !session.undo());
    assert!(session.redo());
    assert_eq!(played(&session), 2);
    assert!(session.redo() && !session.redo());
}

#[test]
fn undo_between_two_computers_pauses_and_a_step_plays_one_move() {
    let mut session = connect4("easy", "easy", "1234");
    assert!(session.undo());
    assert!(session.is_paused() && session.request(PACE).is_none());
    session.play_one_move().unwrap();
    let request = session.request(PACE).unwrap();
    assert_eq!(session.accept(answer(&request, "7")), Some(Event::Moved(Move::Drop(6))));
    assert!(session.request(PACE).is_none());
}

#[test]
fn browsing_changes_nothing_and_asks_for_no_move() {
    let mut session = connect4("human", "easy", "1234");
    for step in [Step::Back(1), Step::Start, Step::Forward(1)] {
        session.browse(step);
        assert!(session.is_browsing() && session.request(PACE).is_none());
    }
    assert_eq!(session.play(Move::Drop(0)), Err(Refusal::ComputersTurn(Side::Second)));
    assert_eq!((session.revision(), played(&session)), (0, 4));
}

#[test]
fn a_line_is_shown_up_to_the_first_move_that_the_record_lacks() {
    let mut session = connect4("human", "human", "123");
    session.show_after(&[0, 6, 1].map(Move::Drop));
    assert_eq!(session.record().moves_to(session.shown()), [Move::Drop(0)]);
}

#[test]
fn a_move_from_the_past_keeps_the_old_line() {
    let mut session = connect4("human", "human", "1234");
    session.browse(Step::Back(2));
    let fork = session.shown();
    session.play(Move::Drop(6)).unwrap();
    assert_eq!(transcript::write(session.record()), "127");
    assert_eq!(session.record().children(fork).count(), 2);
}

#[test]
fn a_persons_pass_is_played_given_time_and_still_told_after_the_reply() {
    let mut session = session(Game::Reversi, "human", "easy", BEFORE_A_PASS);
    let request = session.request(PACE).unwrap();
    session.accept(answer(&request, "c1"));
    assert_eq!(recent_pass(session.record(), session.shown()), Some(Side::First));
    let request = session.request(PACE).unwrap();
    assert!(request.delay > 2 * PACE);
    session.accept(request.answer(Reply::Chosen(request.position.legal_moves()[0])));
    assert_eq!(recent_pass(session.record(), session.shown()), Some(Side::First));
}

#[test]
fn a_computer_that_must_pass_is_not_asked_to_move() {
    let mut session = session(Game::Reversi, "easy", "human", BEFORE_A_PASS);
    session.play("c1".parse().unwrap()).unwrap();
    assert!(session.request(PACE).is_none());
    assert_eq!(session.record().position().turn(), Side::Second);
    assert!(session.undo());
    assert_eq!(played(&session), 7);
}

#[test]
fn undo_takes_back_a_resignation_alone() {
    let mut session = connect4("human", "easy", "12");
    session.resign(Side::First).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::Win(Side::Second)));
    assert!(session.play(Move::Drop(0)).is_err());
    assert!(session.undo());
    assert_eq!((session.outcome(), played(&session)), (None, 2));
}

#[test]
fn a_hint_is_sought_once_and_stays_until_the_next_move() {
    let mut session = connect4("human", "human", "");
    session.ask_hint().unwrap();
    let request = session.request(PACE).unwrap();
    let moves = vec![MoveValue { mv: Move::Drop(3), score: Score::Exact(1), line: Vec::new() }];
    let analysis = Analysis { moves, depth: 1, winning: None, is_from_book: false, nodes: 1 };
    session.accept(request.answer(Reply::Valued(analysis)));
    session.ask_hint_step(HintStep::Move).unwrap();
    assert!(session.request(PACE).is_none());
    assert_eq!((session.hint(), played(&session)), (Some(Move::Drop(3)), 0));
    session.play(Move::Drop(0)).unwrap();
    assert_eq!(session.hint(), None);
}

#[test]
fn an_illegal_answer_pauses_and_keeps_the_game() {
    let mut session = connect4("easy", "human", "444444");
    let request = session.request(PACE).unwrap();
    let failure = Event::Failed("column 4 is full".into());
    assert_eq!(session.accept(answer(&request, "4")), Some(failure));
    assert!(session.is_paused());
    assert_eq!(played(&session), 6);
}

#[test]
fn a_panic_on_the_worker_becomes_an_answer_and_the_worker_lives_on() {
    let (sender, answers) = mpsc::channel();
    let first_call = std::cell::Cell::new(true);
    let worker = Worker::spawn(EngineOptions::default(), move |answer| {
        assert!(!first_call.replace(false), "out of order");
        sender.send(answer).unwrap();
    })
    .unwrap();
    let mut session = connect4("beginner", "human", "");
    let next_event = |session: &mut Session| {
        worker.submit(session.request(Duration::ZERO).unwrap());
        answers.iter().filter_map(|a| session.accept(a)).find(|e| *e != Event::Progress).unwrap()
    };
    assert_eq!(next_event(&mut session), Event::Failed("out of order".into()));
    session.set_paused(false);
    assert!(matches!(next_event(&mut session), Event::Moved(_)));
}

#[test]
fn a_rematch_keeps_the_clock_and_the_handicap() {
    let mut game = NewGame::new(Variant::standard(Game::Reversi));
    game.handicap = 2;
    game.clock = "5+3".parse().ok();
    let record = game.record().unwrap();
    assert_eq!(record.position().disc(Square::new(7, 7)), Some(Side::First));
    assert_eq!(NewGame::rematch(&record), NewGame { seed: 1, ..game });
}

#[test]
fn a_handicap_is_up_to_four_corners_of_reversi() {
    for (game, handicap) in [(Game::Reversi, 5), (Game::ConnectFour, 1)] {
        let game = NewGame { handicap, ..NewGame::new(Variant::standard(game)) };
        assert_eq!(game.record().err(), Some(NewGameError::Handicap));
    }
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_day_alone() {
    let request = |hours, difficulty, seed| {
        let mut run = PuzzleRun::daily(SystemTime::UNIX_EPOCH + Duration::from_hours(hours));
        run.request(&Learner::default(), difficulty, seed)
    };
    let morning = request(48, Difficulty::Easy, 1);
    assert_eq!(request(71, Difficulty::Rated, 2), morning);
    let tomorrow = request(72, Difficulty::Easy, 1);
    assert!(tomorrow.seed != morning.seed && tomorrow.game != morning.game);
}
