//! Clocks on the screen, and games that came to an end elsewhere.

use super::coach::saved_game;
use super::*;
use crate::formats::Format;
use crate::game::Termination;

fn timed(second: &str, moves: &str) -> Program {
    Program::timed(Variant::standard(Game::ConnectFour), ["human", second], moves, "1+2")
        .with_files()
}

#[test]
fn a_clock_warns_and_runs_out_and_undo_restores_it() {
    let mut program = timed("human", "44");
    assert_eq!(program.pass_ms(49_000).shows("0:11").shows("1:00").bells, 0);
    assert_eq!(program.pass_ms(2_000).shows("0:09!").shows("Red has little time").bells, 1);
    program.pass_ms(9_000).shows("Yellow wins on time").shows("0:00");
    assert_eq!(saved_game(&program).ending().unwrap().termination, Termination::Time);
    assert_eq!(program.next_wake(), None);
    program.key(Key::Char('u'), 0);
    program.shows("Red to move").hides("0:00");
}

#[test]
fn a_running_clock_sends_little_and_no_clock_sends_nothing() {
    let mut program =
        timed("human", "44").with(|it| it.terminal.color = crate::settings::ColourTier::Truecolor);
    let mut display = Display::new();
    program.sent_to(&mut display);
    // Every frame that the program asks for in 30 seconds.
    let mut bytes = 0;
    while program.visitor().time_here() < Duration::from_secs(30) {
        let wait = program.next_wake().unwrap().as_millis() as u64;
        bytes += program.send(Message::Tick, wait.max(1)).sent_to(&mut display).len();
    }
    assert!((1..200 * 30).contains(&bytes));
    assert_eq!(Program::connect4("human", "44").next_wake(), None);
}

#[test]
fn the_clocks_show_in_a_small_window_and_in_a_kiosk() {
    timed("human", "44").sized(32, 13).shows("1:00").shows("to move");
    let mut kiosk = timed("human", "44");
    kiosk.visitor().permissions = Permissions::of_guest(true, true);
    kiosk.shows("1:00").shows("Red to move");
}

#[test]
fn the_clocks_stand_in_a_pause_under_another_screen_and_after_leaving() {
    let mut program = timed("human", "44");
    program.pass_ms(5_000);
    for (leave, come_back) in [("p", Key::Char('p')), ("N", Key::Esc)] {
        program.press(leave).pass_ms(100_000).key(come_back, 0);
        assert!(program.shows("0:55").next_wake().is_some());
    }
    program.pass_ms(10_000).send(Message::Leaving, 0);
    assert_eq!(saved_game(&program).info().time_on_turn.as_secs(), 15);
}

#[test]
fn the_computer_is_given_a_share_of_its_clock() {
    let program = timed("master", "444");
    let request = program.requests.last().unwrap();
    assert!(request.time_limit.unwrap() < Duration::from_secs(10));
}

#[test]
fn a_game_that_ended_off_the_board_opens_as_over_and_says_why() {
    for (result, termination, words) in [
        ("0-1", "time forfeit", "Yellow wins on time"),
        ("1/2-1/2", "agreement", "By agreement"),
        ("1-0", "abandoned", "Yellow has left"),
        ("*", "abandoned", "Abandoned"),
    ] {
        let pgn =
            format!("[Result \"{result}\"]\n[Termination \"{termination}\"]\n1. f5 d6 {result}");
        let mut program = Program::new().with_files();
        assert!(!program.paste(&pgn).shows(words).screen().contains("to move"));
        program.hides("Series");
    }
}

#[test]
fn a_try_in_an_opened_game_keeps_its_result_until_it_is_promoted() {
    let mut program = Program::new().with_files();
    program.paste("[Result \"0-1\"]\n[Termination \"resignation\"]\n1. f5 d6 2. c3 0-1");
    program.press(", m c4 Enter").shows("a variation");
    assert_eq!(transcript::write(&saved_game(&program)), "f5d6c3");
    assert!(Format::Pgn.write(program.record()).unwrap().contains("[Result \"0-1\"]"));
    assert_eq!(transcript::write(program.press("M").record()), "f5d6c4");
}

#[test]
fn the_clocks_of_an_unfinished_game_from_elsewhere_wait() {
    let mut program = Program::new().with_files();
    program.paste("[TimeControl \"60+2\"]\n1. f5 d6 *").pass_ms(100_000);
    program.shows("Paused").shows("1:00").press("p").shows("0:50");
}

#[test]
fn a_pause_is_saved_and_a_move_ends_it() {
    let mut program = timed("human", "4");
    program.key(Key::Char('4'), 0).pass_ms(6_000);
    assert_eq!(saved_game(program.press("p")).info().time_on_turn.as_secs(), 6);
    assert!(program.press("1").game().table().next_deadline().is_some());
}

#[test]
fn opening_the_timed_game_on_the_screen_takes_nothing_over() {
    let mut program = timed("human", "4");
    program.press("4 o Enter");
    assert!(program.game().table().next_deadline().is_some());
    assert_eq!(transcript::write(&saved_game(program.press("1"))), "441");
}
