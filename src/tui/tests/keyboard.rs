//! Typed squares, the palette, the help, stray keys, moves in advance and the moves' numbers.

use super::*;
use crate::game::{Seat, Side, Square};
use crate::settings::{Action, LanguageChoice};

impl Program {
    /// Each key comes so long after the one before, and the program wakes when it has asked to.
    fn type_slowly(&mut self, keys: &str, gap_ms: u64) -> &mut Program {
        for key in keys.split(' ').map(|name| Key::parse(name).unwrap()) {
            self.pass_ms(gap_ms).key(key, 0);
        }
        self
    }
}

fn two_people(moves: &str) -> Program {
    Program::two_people(Game::Reversi, moves)
}

fn undo_on(key: char, settings: &mut Settings) {
    settings.keys.0.insert(Action::Undo, vec![Key::Char(key)]);
}

fn timed(game: Game, moves: &str) -> Program {
    Program::timed(Variant::standard(game), ["human", "easy"], moves, "5+0")
}

#[test]
fn a_square_of_any_column_is_typed_at_any_pace_and_nothing_else_lasts() {
    let games = [OPENING, "d3c3b3b2f5a3a1", "D3C3B3B2F5A3A1", "E6F6G6"];
    for (game, gap_ms) in games.map(|it| [0, 150, 600, 1000].map(|ms| (it, ms))).concat() {
        let mut program = two_people("");
        for square in game.as_bytes().chunks(2) {
            let [letter, digit] = [square[0], square[1]].map(char::from);
            program.type_slowly(&format!("{letter} {digit} Enter"), gap_ms);
            assert!(program.app.dialogs.is_empty() && !program.game().is_analysing());
        }
        assert_eq!(program.pass_ms(2000).moves(), game.to_lowercase(), "{gap_ms} ms");
        assert!(program.app.dialogs.is_empty() && program.visitor().notice.is_none());
    }
}

#[test]
fn a_late_row_never_lets_enter_play_another_square() {
    assert_eq!(two_people("f5").type_slowly("f 4 Enter", 1500).moves(), "f5f4");
}

#[test]
fn a_typed_square_shows_its_flips_before_enter_or_says_why_it_is_not_legal() {
    let mut program = two_people("");
    program.type_slowly("e", 100).pass_ms(290);
    assert!(program.app.dialogs.is_empty());
    program.type_slowly("6", 0).shows("e6 flips 1");
    for (keys, why) in [
        ("a 1 Enter", "a1 flips no disc"),
        ("d 4 Enter", "d4 is taken"),
        ("d 9 Enter", "d9 is off the board"),
        ("d 3 3 Enter", "d33 is off the board"),
        ("d 0 Enter", "no square d0"),
    ] {
        assert_eq!(program.type_slowly(keys, 100).shows(why).moves(), "");
    }
}

#[test]
fn the_status_tells_how_to_move_until_a_person_has() {
    two_people("").shows("Type a square, such as d3").press("d3 Enter").hides("Type a");
    Program::connect4("easy", "").shows("Press a column's digit");
}

#[test]
fn a_letter_alone_keeps_its_meaning() {
    let mut program = two_people("");
    assert_eq!(program.type_slowly("h", 0).game().viewer.cursor, Square::new(2, 2));
    program.type_slowly("c", 2000).pass_ms(300).shows("Settings").pass_ms(800);
    program.type_slowly("6", 0).shows("Settings").press("Esc");
    assert!(program.type_slowly("a", 0).pass_ms(300).game().is_analysing());
    Program::connect4("human", "").type_slowly("c", 0).shows("Settings");
}

#[test]
fn a_letter_that_the_user_has_bound_changes_nothing_when_it_begins_a_square() {
    let mut program = two_people("f5").with(|all| undo_on('d', all));
    assert_eq!(program.type_slowly("d 6 Enter", 900).moves(), "f5d6");
    assert_eq!(program.press("d").moves(), "f5");
}

#[test]
fn a_square_on_the_h_file_does_not_step_through_the_history() {
    let mut program = two_people("f5d6c3d3c4f4f6g5e6d7e3c5f3e7");
    assert_eq!(program.press("Tab h5 Enter").moves(), "f5d6c3d3c4f4f6g5e6d7e3c5f3e7h5");
}

#[test]
fn a_lesson_takes_a_typed_square_also_after_a_wrong_one() {
    let run = crate::play::LessonRun::new(Game::Reversi, 1).unwrap();
    let mut legal = run.record().position().legal_moves().into_iter();
    let wrong = legal.find(|&mv| !run.attempt(mv).unwrap().is_right()).unwrap();
    let mut program = Program::new().at(Destination::Lesson(run));
    for (mv, words) in [(wrong, "Enter try again"), (run.solution(), "Enter go on")] {
        let name = mv.to_string();
        program.type_slowly(&format!("{} {} Enter", &name[..1], &name[1..]), 500).shows(words);
    }
}

#[test]
fn the_palette_runs_a_command_plays_a_move_and_reaches_a_setting() {
    let mut program = two_people("f5");
    assert_eq!(program.press(": d6 Enter").moves(), "f5d6");
    program.press(": a1 Enter").shows("a1 flips no disc");
    assert_eq!(program.press(": undo").shows("Undo").press("Enter").moves(), "f5");
    program.press(": mouse").shows("language: Mouse").press("Enter Right Enter");
    assert!(!program.visitor().settings().terminal.mouse);
    assert_eq!(Program::connect4("human", "").press(": 3 Enter").moves(), "3");
    let large = Variant::with_size(Game::Reversi, "16").unwrap();
    assert_eq!(Program::playing(large, ["human"; 2], "").press(": i10 Enter").moves(), "i10");
}

#[test]
fn the_palette_lists_only_what_applies_and_yields_its_key() {
    Program::new().press(": resign").shows("Nothing matches");
    two_people("").press(": offer").shows("Nothing matches");
    let mut german = two_people("").with(|all| all.language = LanguageChoice::German);
    german.press(": einstell").shows("Einstellungen laden");
    assert_eq!(two_people("f5").with(|all| undo_on(':', all)).press(":").moves(), "");
}

#[test]
fn the_help_begins_with_this_screens_keys_and_can_be_searched() {
    let mut program = two_people("f5");
    program.press("?").shows("On this screen").shows("f5 Enter").hides("Rotate");
    program.press("rota").shows("Rotate the board").hides("Undo");
    program.press("zzz").shows("Nothing matches").press("Esc ? /resign").shows("Resign");
}

#[test]
fn a_stray_key_asks_before_it_changes_a_game_and_a_menu_does_not() {
    for key in ["w", "X", "+"] {
        let mut program = Program::reversi("f5d6");
        program.press(key).shows("[ Yes ]").press("Enter");
        assert!(program.game().revision() == 0 && program.requests.is_empty(), "{key}");
        program.press(key).press("y");
        assert!(program.game().revision() > 0 || program.is_thinking(), "{key}");
    }
    for keys in ["g Right Down Enter", ": swap Enter"] {
        let mut program = Program::reversi("f5d6");
        assert_eq!(program.press(keys).game().player(Side::Second).seat, Seat::Human);
    }
}

#[test]
fn a_move_in_advance_waits_and_is_played_if_it_is_still_legal() {
    let mut program = timed(Game::Reversi, "f5");
    program.press("c3 Enter").shows("c3 (waiting)").shows("Esc take it back");
    assert_eq!(program.answer("d6").moves(), "f5d6c3");
    program.press("a1 Enter").answer("d3").shows("a1 flips no disc");
    assert_eq!(program.moves(), "f5d6c3d3");
    for keys in ["3 Esc", "3 p p", "3 u 4"] {
        assert_eq!(timed(Game::ConnectFour, "4").press(keys).answer("5").press("").moves(), "45");
    }
    assert_eq!(Program::connect4("easy", "4").press("3").answer("5").press("").moves(), "45");
}

#[test]
fn a_held_key_makes_no_move_in_advance() {
    for (delay_ms, gap_ms, repeats) in [(500, 30, 1), (250, 90, 8), (900, 30, 5)] {
        let mut program = timed(Game::ConnectFour, "");
        program.type_slowly("4 4", delay_ms);
        for _ in 1..repeats {
            program.type_slowly("4", gap_ms);
        }
        assert_eq!(program.answer("5").pass_ms(1000).moves(), "45", "{delay_ms} ms");
    }
}

#[test]
fn reversis_moves_are_numbered_one_by_one_unless_pairs_are_chosen() {
    // After c1 the first side must pass, which takes no number.
    let moves = "d3c3b3b2f5a3a1c1e3";
    two_people(moves).shows("8. c1").shows("9. e3").press(",,,").shows("move 7 of 9");
    let mut in_pairs = two_people(moves).with(|all| all.markers.numbers_in_pairs = true);
    in_pairs.shows("4. a1").shows("5. pass").press(",,,").shows("move 4 of 5");
    Program::connect4("human", "4453").shows("2. 5");
}
