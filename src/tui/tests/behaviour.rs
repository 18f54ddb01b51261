//! What keys do, with the faults that other board games have shipped.

use super::*;
use crate::game::Seat;

#[test]
fn the_players_move_is_drawn_before_the_computer_answers() {
    let mut program = Program::connect4("medium", "");
    program.press("2").shows("Yellow to move").shows("Thinking");
    assert_eq!((program.moves().as_str(), program.requests.len()), ("2", 1));
}

#[test]
fn the_opponents_move_leaves_the_cursor_alone() {
    let mut program = Program::connect4("medium", "");
    program.press("Left Enter").answer("7").press("Enter");
    assert_eq!(program.moves(), "373");
}

#[test]
fn a_held_key_drops_one_disc() {
    let mut program = Program::connect4("medium", "");
    let hold = |program: &mut Program| (0..20).for_each(|_| _ = program.key(Key::Enter, 33));
    hold(&mut program);
    hold(program.shows("It is not your turn").answer("1"));
    assert_eq!(program.moves(), "41");
    assert_eq!(program.press("Enter").moves(), "414");
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let mut program = Program::connect4("human", "444444");
    program.press("4").shows("Column 4 is full").shows("Red to move");
    program.press("9").shows("There is no column 9");
    let mut program = Program::reversi("");
    program.press("Down Enter").shows("d4 is taken").press("Up Up Enter").shows("d2 flips no disc");
}

#[test]
fn a_pass_is_told_in_a_window_of_any_size() {
    for (width, height) in [(80, 24), (40, 16), (32, 12)] {
        Program::reversi("d3c3b3b2f5a3a1").sized(width, height).answer("c1").shows("Red passes");
    }
}

#[test]
fn a_new_game_while_the_computer_thinks_gets_no_stray_move() {
    let mut program = Program::connect4("medium", "4");
    assert_eq!(program.press("n Enter").answer("1").moves(), "");
}

#[test]
fn a_rematch_carries_the_score_and_undo_takes_a_win_back() {
    let mut program = Program::connect4("human", "121212");
    program.press("1").shows("Red wins").shows("(1,1) (1,2) (1,3) (1,4)").shows("Series 1–0");
    program.press("u").hides("Series");
    program.press("3 2").shows("Yellow wins").press("n").shows("Red to move").shows("Series 0–1");
}

#[test]
fn cancelling_a_dialog_undoes_its_edits() {
    let mut program = Program::reversi("").with_files();
    program.press("c Right").shows("Classic").press("Esc").shows("Red to move");
    program.press("e Right Down Ann Esc n Right Esc");
    assert_eq!(*program.visitor().preferences.stored(), Settings::default());
    assert_eq!(program.record().info().players.first, Seat::Human.into());
    assert!(!program.folders().config_file().unwrap().exists());
}

#[test]
fn a_typed_colour_renames_its_side_and_a_bad_one_is_refused() {
    let mut program = Program::reversi("");
    program.press("c Down Down Down Down blurple Enter").shows("Allowed: a hex value");
    program.press("Ctrl-U #ffd000").shows("Hard to tell apart: Yellow 1 and Yellow 2");
    program.press("Ctrl-U grün Enter").shows("Green to move");
}

#[test]
fn a_clock_is_stepped_to_or_typed_and_letters_stay_keys() {
    let mut program = Program::new();
    program.press("End Up Right").shows("1+0").press("0+2 Enter").shows("Allowed: none, or");
    program.press("Ctrl-U 2,5+1 Enter");
    assert_eq!(program.visitor().preferences.stored().new_game.clock, "2.5+1".parse().ok());
    assert!(Program::new().press("End Up q").quit);
    Program::new().sized(32, 12).press("Right").shows("Clock").shows("Start");
}

#[test]
fn in_a_text_field_letters_are_text() {
    for dialog in ["m", "s", "o", "e Down", "c Down Down"] {
        let mut program = Program::connect4("human", "44");
        program.press(dialog).press("quh").paste("\x1bn\nu").shows("quhn u");
        assert!(!program.quit && program.moves() == "44");
    }
}

#[test]
fn the_move_dialog_plays_a_typed_move_and_explains_an_illegal_one() {
    let mut program = Program::reversi("");
    program.press("m a1 Enter").shows("a1 flips no disc");
    program.press("Ctrl-U x Enter").shows("not in the list");
    assert_eq!(program.press("Ctrl-U F 5 Enter").moves(), "f5");
}

#[test]
fn a_seat_switched_in_mid_game_moves_at_once() {
    let mut program = Program::connect4("human", "4");
    assert_eq!(program.press("e Down Down Right Enter").answer("3").moves(), "43");
}

#[test]
fn a_rebound_key_works_and_shows_in_the_footer() {
    let mut program = Program::connect4("human", "44").with_files();
    std::fs::write(program.folders().expand("~/keys.toml"), "[keys]\nundo = 'U'").unwrap();
    assert_eq!(program.press("L ~/ke Tab Enter u U").shows("U undo").moves(), "4");
}

#[test]
fn nothing_is_played_in_a_window_too_small_to_see_it() {
    let mut program = Program::connect4("human", "").sized(20, 5);
    assert_eq!(program.press("4 Enter").moves(), "");
    assert!(program.press("q").quit);
}

#[test]
fn home_and_end_scroll_the_help() {
    let mut program = Program::reversi("").sized(40, 16);
    let top = program.press("?").screen();
    let bottom = program.press("End").screen();
    assert_ne!(top, bottom);
    assert_eq!(program.press("Down").screen(), bottom);
    assert_eq!(program.press("Home").screen(), top);
}

#[test]
fn on_a_phone_the_settings_show_whole_labels_and_buttons() {
    let mut program = Program::reversi("").sized(40, 16);
    program.press("c Up").shows("Connect Four: Columns").shows("[Reset]");
}
