//! What a guest sees and may choose.

use super::*;
use crate::game::{Level, Side};
use crate::settings::{Value, Whole};

fn kiosk(chooses_game: bool, chooses_level: bool) -> Program {
    Program::reversi("f5d6").into_guest(chooses_game, chooses_level)
}

#[test]
fn a_guest_sees_the_turn_the_score_the_keys_and_the_rules() {
    let mut program = kiosk(true, true);
    for words in ["Red to move", "3 │", "Enter place", "q quit", "Most discs"] {
        program.shows(words);
    }
    kiosk(true, true).sized(120, 40).shows("Place a disc so that").shows("more discs");
    let mut phone = kiosk(true, true).sized(45, 22);
    phone.shows("Red to move").shows("b rules").press("b").shows("Place a disc so that");
    phone.press("Esc").shows("Red to move");
}

#[test]
fn a_guest_chooses_only_what_the_host_has_left_open() {
    for (chooses_game, chooses_level) in itertools::iproduct!([true, false], [true, false]) {
        let mut program = kiosk(chooses_game, chooses_level);
        assert_eq!(program.screen().contains("N Play "), chooses_game);
        assert_eq!(program.screen().contains("Level: Medium"), chooses_level);
        assert_eq!(program.press("+ y").moves(), "f5d6");
        program.press("N");
        let level = if chooses_level { Level::Hard } else { Level::Medium };
        assert_eq!(program.game().opponent(), Some((Side::Second, level)));
        assert_eq!(program.record().variant().game() == Game::ConnectFour, chooses_game);
    }
    let program = kiosk(true, true).after("+ y + y + y + y");
    assert_eq!(program.game().opponent(), Some((Side::Second, Level::Beginner)));
}

#[test]
fn an_idle_guest_is_warned_and_then_let_go() {
    let mut program =
        kiosk(true, true).with(|all| all.kiosk.idle_timeout = Some(Whole::clamped(600)));
    assert_eq!(program.send(Message::Tick, 0).next_wake(), Some(Duration::from_secs(540)));
    program.send(Message::Tick, 540_000).shows("Still there?").press("Left");
    program.send(Message::Tick, 500_000);
    assert!(!program.quit && !program.screen().contains("Still there?"));
    assert!(program.send(Message::Tick, 90_000).quit);
}

#[test]
fn the_timeout_can_be_lifted_and_is_only_a_guests() {
    let unlimited =
        kiosk(true, true).with(|all| all.kiosk.idle_timeout = Value::read("none").unwrap());
    for mut program in [unlimited, Program::reversi("")] {
        assert_eq!(program.send(Message::Tick, 0).next_wake(), None);
        assert!(!program.send(Message::Tick, 100_000_000).quit);
    }
}
