//! An event's page and the wall, with news that the test makes up.

use std::sync::Arc;

use super::lobby::busy_lobby;
use super::*;
use crate::front::lobby::{
    self, Attendance, Board, Counted, EventCard, EventId, EventRequest, EventView, Halves, News,
    Plan, PlayerId, Presence, Ruling, Stage, Standing, System, TableId,
};
use crate::game::{BySide, Outcome, Side};
use crate::settings::Choice;

fn attending(stage: Stage, is_wall: bool) -> Program {
    let live = busy_lobby().games;
    let mut program = Program::in_lobby(busy_lobby());
    let standing = |(place, name): (usize, &str)| {
        let points = Halves(if place == 0 { 2 } else { 0 });
        let against = Some((1 - place, Side::BOTH[place]));
        Standing {
            rank: place + 1,
            player: PlayerId(place as i64 + 1),
            name: name.to_owned(),
            presence: Presence::Playing,
            points,
            tiebreak: Halves(64),
            games: vec![Counted { round: 1, against, points, discs: None }],
        }
    };
    let names = BySide::new("ann".to_owned(), "bob".to_owned());
    let outcome = Some(Outcome::Win(Side::First));
    let plan = Plan { name: "Friday".to_owned(), rounds: Some(3), ..Plan::usual(System::Swiss) };
    let event = EventView {
        card: EventCard { id: EventId(1), plan, terms: live[0].terms, stage, round: 1, players: 2 },
        is_closed_to_newcomers: false,
        is_stopping: false,
        due: (stage == Stage::Running).then(|| program.visitor().now + Duration::from_secs(42)),
        standings: ["ann", "bob"].into_iter().enumerate().map(standing).collect(),
        boards: vec![Board { round: 1, table: TableId(7), names, outcome }],
        live: if stage == Stage::Running { live } else { Vec::new() },
        join_line: "ssh -t -p 2424 club.example.org join 1".to_owned(),
        link: None,
        export_line: String::new(),
    };
    let attendance = Attendance {
        event: Arc::new(event),
        me: PlayerId(1),
        is_organiser: true,
        is_wall,
        way_back: None,
        talk: Default::default(),
    };
    program.hears(News::Event(Some(attendance)));
    program
}

pub(super) fn screens() -> Vec<(&'static str, Program)> {
    let both = |stage: Stage| [false, true].map(|is_wall| (stage.id(), attending(stage, is_wall)));
    Stage::ALL.iter().copied().flat_map(both).collect()
}

#[test]
fn the_page_says_what_the_event_waits_for() {
    for (stage, words) in [
        (Stage::Open, "To join: ssh -t -p 2424 club.example.org join 1"),
        (Stage::Running, "The next round begins in 0:42"),
        (Stage::Finished, "1. ann (1)   2. bob (0)"),
    ] {
        assert!(attending(stage, false).screen().contains(words), "{words}");
    }
}

#[test]
fn an_organiser_corrects_a_result_from_the_list_of_games() {
    let asked = attending(Stage::Running, false).press("Tab Enter End").asks_on(Key::Enter);
    let ruling = Ruling::Correct(1, "bob".to_owned(), std::cmp::Ordering::Greater);
    let wanted = EventRequest::Rule(EventId(1), ruling);
    assert!(matches!(asked, Some(lobby::Request::Event(request)) if request == wanted));
}

#[test]
fn the_selection_stays_on_a_player_whose_rank_changes() {
    let mut program = attending(Stage::Finished, false);
    let mut later = program.press("Tab Tab Down").visitor().club.attendance.clone().unwrap();
    Arc::make_mut(&mut later.event).standings.reverse();
    let asked = program.hears(News::Event(Some(later))).asks_on(Key::Enter);
    assert!(matches!(asked, Some(lobby::Request::Profile { name, .. }) if name == "bob"));
}
