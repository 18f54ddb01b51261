//! What the client does about time. No outcome here depends on how fast the machine is.

use std::time::Duration;

use super::{Client, ClientFault, ClientLimits, EngineCommand, Turn};
use crate::engine::Stop;
use crate::formats::transcript;
use crate::game::{BySide, Game, Move, Record, TimeControl, Variant};

/// A shell that answers each line through `cases`.
fn client(protocol: &str, cases: &str, limits: ClientLimits) -> Client {
    let script = format!("while read command rest; do case $command in {cases} esac; done");
    let command = format!("{protocol}:sh -c {}", shlex::try_quote(&script).unwrap());
    Client::new(EngineCommand::parse(&command).unwrap(), limits)
}

fn first_move(client: &mut Client, time: Option<Duration>) -> Result<Move, ClientFault> {
    let mut game = Record::new(Variant::standard(Game::Reversi));
    game.info_mut().time_control = time.and_then(|time| TimeControl::new(time, time).ok());
    let turn = Turn::new(&game, time.map(|time| BySide::new(time, time)));
    let chosen = client.choose(&turn, time, None, &Stop::new());
    chosen.map(|chosen| chosen.mv).map_err(|error| error.fault)
}

#[test]
fn an_engine_that_hangs_is_given_up_even_if_it_chatters() {
    let limits = ClientLimits { patience: Duration::from_millis(1), ..ClientLimits::default() };
    for search in ["", "yes status thinking", "yes pong 0"] {
        let cases = format!("go) {search};; ping) echo pong $rest;;");
        let answer = first_move(&mut client("nboard", &cases, limits), None);
        assert_eq!(answer, Err(ClientFault::Silent(limits.patience)));
    }
}

#[test]
fn a_search_gets_half_an_hour_by_default_and_its_time_on_a_clock() {
    assert_eq!(ClientLimits::default().patience.as_secs() / 60, 30);
    let limits = ClientLimits { patience: Duration::ZERO, ..ClientLimits::default() };
    let mut slow = client("gtp", "genmove) sleep 0.1; echo = F5;; *) echo =;;", limits);
    assert_eq!(first_move(&mut slow, Some(Duration::from_secs(3600))), Ok("f5".parse().unwrap()));
}

#[test]
fn an_engine_is_told_its_time_and_forgets_it_for_a_game_with_no_clock() {
    let time = Some(Duration::from_millis(2900));
    let limits = ClientLimits::default();
    let cases = "time_left) told=$rest; echo ? no;; genmove) echo = x $told;; *) echo =;;";
    let told = first_move(&mut client("gtp", cases, limits), time);
    assert_eq!(told, Err(ClientFault::NotAMove("x black 2 1".to_owned())));

    let cases = "time_left) move=D3; echo =;; genmove) echo = ${move:-F5};; *) echo =;;";
    let mut gtp = client("gtp", cases, limits);
    let moves = [time, None].map(|time| first_move(&mut gtp, time).unwrap().to_string());
    assert_eq!(moves, ["d3", "f5"]);

    let cases = "set) game=$rest;; ping) echo pong $rest;; go) echo === x ${game#*TI};;";
    let told = first_move(&mut client("nboard", cases, limits), time);
    let Err(ClientFault::NotAMove(game)) = told else { panic!("{told:?}") };
    assert!(game.starts_with("x [01:29"), "{game}");
}

#[test]
fn a_bots_request_has_the_board_the_moves_without_passes_and_the_clock() {
    let mut game = transcript::read(Variant::standard(Game::ConnectFour), "4").unwrap();
    game.info_mut().time_control = "5+3".parse().ok();
    let clocks = BySide::new(Duration::ZERO, Duration::from_secs(300));
    let expected = concat!(
        r#"{"game":"connect4","size":"7x6","reversed":false,"side":"second","#,
        r#""board":["-------","-------","-------","-------","-------","---X---"],"#,
        r#""moves":["4"],"legal":["1","2","3","4","5","6","7"],"ms_left":300000,"ms_increment":3000}"#
    );
    assert_eq!(super::turn::request_line(&Turn::new(&game, Some(clocks))), expected);

    let game = transcript::read(Variant::standard(Game::Reversi), "d3c3b3b2f5a3a1c1e3").unwrap();
    let request = super::turn::request_line(&Turn::new(&game, None));
    assert!(request.contains(r#""side":"first","board":["X-O-----","#), "{request}");
    assert!(request.contains(r#""a1","c1","e3"],"#) && request.contains(r#""ms_left":null"#));
}

#[test]
fn a_bot_that_hangs_is_given_up_and_shown_what_it_was_asked() {
    assert_eq!(ClientLimits::default().bot_patience, Duration::from_secs(10));
    let limits = ClientLimits { bot_patience: Duration::from_millis(1), ..ClientLimits::default() };
    let turn = Turn::new(&Record::new(Variant::standard(Game::Reversi)), None);
    let error = client("bot", "*) printf f5;;", limits).choose(&turn, None, None, &Stop::new());
    let error = error.unwrap_err();
    assert_eq!(error.fault, ClientFault::Silent(limits.bot_patience));
    assert!(error.exchange.is_some_and(|it| it.request.contains("legal") && it.answer.is_none()));
}
