//! Events, from the organiser's first command to the podium.

use std::cmp::Ordering;

use super::room::*;
use crate::club::hub::Task;
use crate::club::reports::{Reporter, as_json, pgn};

const EVENT: EventId = EventId(1);

/// Ann organises, and the named accounts have joined.
fn event(plan: Plan, names: &[&str]) -> (Room, VisitId, Vec<VisitId>) {
    let mut room = Room::new();
    let ann = room.with_role("ann", Measure::Appoint);
    assert_eq!(room.ask(ann, Request::Event(EventRequest::New(plan, terms("5+3", true)))), None);
    let players = names.iter().map(|name| room.account(name, "join 1")).collect();
    (room, ann, players)
}

fn swiss(rounds: u32) -> Plan {
    Plan { rounds: Some(rounds), ..Plan::usual(System::Swiss) }
}

impl Room {
    fn rule(&mut self, organiser: VisitId, ruling: Ruling) -> Option<Notice> {
        let refusal = self.ask(organiser, Request::Event(EventRequest::Rule(EVENT, ruling)));
        self.wait(SECOND);
        refusal
    }

    fn running_pairs(&self, players: &[VisitId]) -> Vec<[VisitId; 2]> {
        let playing =
            players.iter().filter(|&&it| self.is_at_table(it) && self.ending(it).is_none());
        let mut playing = Vec::from_iter(playing.copied());
        playing.sort_by_key(|&it| (self.view(it).id, self.view(it).side == Some(Side::Second)));
        playing.as_chunks().0.to_vec()
    }

    /// The first side wins every running game.
    fn play_round(&mut self, players: &[VisitId]) -> usize {
        let pairs = self.running_pairs(players);
        for &pair in &pairs {
            self.play(pair, RED_WINS);
        }
        pairs.len()
    }

    /// What the hub holds, which is what the store holds.
    fn standings(&mut self) -> serde_json::Value {
        let stored = as_json(&self.hub.store.event(EVENT).unwrap().unwrap());
        assert_eq!(stored, as_json(&self.hub.events.load(&self.hub.store, EVENT).unwrap().event));
        stored
    }

    fn points(&mut self) -> Vec<f64> {
        let standings = self.standings();
        let players = standings["players"].as_array().unwrap();
        players.iter().map(|player| player["points"].as_f64().unwrap()).collect()
    }

    fn shown(&self, visit: VisitId) -> &EventView {
        &self.seen[&visit].attendance.as_ref().expect("looks at an event").event
    }
}

#[test]
fn a_swiss_runs_by_itself_with_a_bye_a_late_entry_and_a_withdrawal() {
    let (mut room, ann, mut players) = event(swiss(3), &["bob", "cat", "dan"]);
    assert_eq!(room.rule(players[0], Ruling::Start), Some(Notice::NeedsOrganiser));
    assert_eq!(room.rule(ann, Ruling::Start), None);
    assert_eq!(room.shown(ann).live.len(), 1);
    assert_eq!(room.rule(ann, Ruling::Start), Some(EventRefusal::RoundRuns.into()));
    assert_eq!(room.play_round(&players), 1);
    assert_eq!(room.points(), [1.0, 1.0, 0.0]);

    players.push(room.account("eve", "join 1"));
    room.wait(59 * SECOND);
    assert_eq!(room.play_round(&players), 0);
    room.wait(2 * SECOND);
    assert_eq!(room.play_round(&players), 2);
    assert_eq!(room.ask(players[0], Request::Event(EventRequest::Withdraw(EVENT))), None);
    room.wait(61 * SECOND);
    assert_eq!(room.play_round(&players), 1);
    room.wait(SECOND);
    assert_eq!((room.shown(ann).card.stage, room.shown(ann).card.round), (Stage::Finished, 3));
    assert_eq!(room.points().iter().sum::<f64>(), 6.0);
    let late = room.account("fay", "join 1");
    assert!(room.heard(late).contains(&EventRefusal::Over.into()));
}

#[test]
fn a_no_show_loses_and_sits_out_until_they_join_again() {
    let (mut room, ann, players) = event(swiss(3), &["bob", "cat"]);
    room.rule(ann, Ruling::Start);
    let [first, second] = room.running_pairs(&players)[0];
    room.play([first, second], "1");
    let absent = room.name(second);
    room.drop_line(second);
    room.wait(SECOND * ClubSettings::default().first_move_seconds + 61 * SECOND);
    assert_eq!(room.points(), [2.0, 0.0]);
    assert_eq!(room.shown(ann).standings[1].presence, Presence::SittingOut);
    let second = room.account(&absent, "");
    room.wait(61 * SECOND);
    assert_eq!(room.running_pairs(&[first, second]).len(), 1);
}

#[test]
fn a_restart_at_any_step_pairs_no_round_twice_and_loses_no_result() {
    let names = ["bob", "cat", "dan", "eve"];
    let (mut room, ann, _) = event(Plan::usual(System::RoundRobin), &names);
    room.ask(ann, Request::Event(EventRequest::Rule(EVENT, Ruling::Start)));
    let mut games = 0;
    while room.standings()["state"] != "finished" {
        room.restart(HOUR);
        let players = names.map(|name| room.account(name, "join 1"));
        match room.running_pairs(&players).first() {
            Some(&pair) => {
                room.play(pair, RED_WINS);
                games += 1;
            }
            None => room.wait(61 * SECOND),
        }
    }
    assert_eq!((games, room.points().iter().sum::<f64>()), (6, 6.0));
    assert_eq!(room.standings()["round"], 3);
}

#[test]
fn a_round_that_cannot_be_stored_begins_once_it_can() {
    let (mut room, ann, players) = event(swiss(1), &["bob", "cat"]);
    room.ask(ann, Request::Event(EventRequest::Rule(EVENT, Ruling::Start)));
    room.hub.store.refuse_writes(true);
    room.wait(5 * SECOND);
    assert!(!room.is_at_table(players[0]));
    room.hub.store.refuse_writes(false);
    room.wait(2 * SECOND);
    assert_eq!((room.play_round(&players), room.points()), (1, vec![1.0, 0.0]));
}

#[test]
fn an_organiser_corrects_removes_closes_and_stops() {
    let (mut room, ann, players) = event(swiss(5), &["bob", "cat", "dan", "eve"]);
    room.rule(ann, Ruling::CloseToNewcomers(true));
    let late = room.account("fay", "join 1");
    assert!(room.heard(late).contains(&EventRefusal::Closed.into()));
    room.rule(ann, Ruling::Start);
    let draw = Ruling::Correct(1, "BOB".into(), Ordering::Equal);
    assert_eq!(room.rule(ann, draw.clone()), Some(EventRefusal::NoSuchGame.into()));
    room.play_round(&players);
    assert_eq!(room.rule(ann, draw), None);
    assert_eq!(room.points(), [1.0, 0.5, 0.5, 0.0]);
    room.rule(ann, Ruling::Remove("eve".into()));
    room.refuses(players[3], Request::Event(EventRequest::Join(EVENT)), EventRefusal::Removed);
    room.rule(ann, Ruling::Start);
    room.rule(ann, Ruling::Stop);
    assert_eq!(room.play_round(&players), 1);
    room.wait(SECOND);
    assert_eq!((room.shown(ann).card.stage, room.shown(ann).card.round), (Stage::Finished, 2));
}

#[test]
fn a_corrected_result_is_the_one_that_is_read_from_the_pgn() {
    let (mut room, ann, players) = event(swiss(1), &["bob", "cat"]);
    room.rule(ann, Ruling::Start);
    let winner = room.name(room.running_pairs(&players)[0][0]);
    room.play_round(&players);
    for fate in [Ordering::Less, Ordering::Equal, Ordering::Greater] {
        room.rule(ann, Ruling::Correct(1, winner.clone(), fate));
        let game = room.hub.store.game(room.shown(ann).boards[0].table).unwrap().unwrap();
        let reporter = Reporter { store: &room.hub.store, address: &room.hub.address };
        let pgn = pgn(&reporter.published(game).unwrap()).unwrap();
        let read = crate::formats::read(pgn.as_bytes(), &Default::default()).next().unwrap();
        assert_eq!(read.unwrap().outcome(), Some(Outcome::by_points(fate)), "{pgn}");
        assert_eq!(pgn.contains("[Correction "), fate != Ordering::Greater);
    }
}

#[test]
fn leaving_with_no_terminal_takes_an_account_and_no_organiser() {
    let (mut room, ..) = event(swiss(1), &["bob"]);
    let answers = [None, Some("stranger"), Some("bob")].map(|key| {
        let leave = EventRequest::Withdraw(EVENT);
        room.answer(|reply| Task::AskOfEvent(key.map(str::to_owned), leave, reply))
    });
    assert_eq!(answers, [Err(Notice::NeedsAccount), Err(Notice::NeedsAccount), Ok(EVENT)]);
}

#[test]
fn an_arena_pairs_those_who_are_here_until_its_time_is_up() {
    let plan = Plan { minutes: 1, ..Plan::usual(System::Arena) };
    let (mut room, ann, mut players) = event(plan, &["bob", "cat", "dan", "eve"]);
    room.drop_line(players.pop().unwrap());
    room.rule(ann, Ruling::Start);
    for _ in 0..3 {
        assert_eq!(room.play_round(&players), 1);
        room.wait(4 * SECOND);
    }
    let pair = room.running_pairs(&players)[0];
    room.play(pair, "12");
    room.wait(MINUTE);
    assert_eq!(room.shown(ann).card.stage, Stage::Running);
    room.play(pair, "12121");
    room.wait(4 * SECOND);
    assert_eq!(room.shown(ann).card.stage, Stage::Finished);
    assert_eq!((room.shown(ann).boards.len(), room.points()[3]), (4, 0.0));
}

#[test]
fn nobody_is_lured_from_a_running_event_into_another_timed_game() {
    let (mut room, ann, players) = event(swiss(2), &["bob", "cat"]);
    room.rule(ann, Ruling::Start);
    room.play_round(&players);
    let rematch = Request::Rematch(room.view(players[0]).id);
    room.refuses(players[0], rematch, EventRefusal::Expected);
}

#[test]
fn a_guest_with_no_key_comes_back_to_their_place_and_stays_unrated() {
    let (mut room, ann, players) = event(swiss(1), &["bob"]);
    let guest = room.ssh(None, "guest", "join 1").unwrap();
    room.ask(guest, Request::ChooseName(Some("kim".into())));
    let way_back = room.drop_line(guest).unwrap();
    room.rule(ann, Ruling::Start);
    let guest = room.ssh(None, &code_in(&way_back), "").unwrap();
    assert!(!room.view(guest).rated);
    assert_eq!(room.play_round(&[players[0], guest]), 1);
    assert!(room.standings().to_string().contains("\"kim#"));
}

#[test]
fn a_banned_player_is_withdrawn_and_never_paired_even_if_the_club_was_down() {
    let (mut room, ann, players) = event(swiss(3), &["bob", "cat", "dan", "eve"]);
    assert_eq!(room.ask(ann, Request::Take(Measure::Ban, players[0].player)), None);
    room.hub.store.take_measure(None, Measure::Ban, players[1].player).unwrap();
    room.restart(HOUR);
    let ann = room.account("ann", "");
    assert_eq!(room.rule(ann, Ruling::Start), None);
    let event = room.hub.store.event(EVENT).unwrap().unwrap();
    let paired = event.pairings.iter().flat_map(|it| [it.players.first, it.players.second]);
    let mut names = Vec::from_iter(paired.map(|number| &event.entrants[number].name));
    names.sort();
    assert_eq!(names, ["dan", "eve"]);
}

#[test]
fn the_only_key_of_an_entrant_stays_with_its_account() {
    let (mut room, ann, _) = event(swiss(3), &["bob"]);
    room.ask(ann, Request::LinkKey);
    let code = room.hub.links[&ann.player].code.reveal();
    assert_eq!(room.ssh(Some("bob"), &code, ""), Err(Notice::KeyOwned("bob".to_owned())));
}
