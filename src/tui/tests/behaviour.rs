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
fn settings_and_games_load_without_touching_each_other() {
    let mut program = Program::connect4("human", "44").with_files();
    program.press("s early Enter 5 c Down Right Right Enter");
    program.press("S dark Enter Z y").shows("Yellow to move");
    assert_eq!(program.press("L dark Enter").shows("White to move").moves(), "445");
    assert_eq!(program.press("o early Enter").shows("Black to move").moves(), "44");
    program.press("s early Enter").shows("Replace it?").press("Enter Esc o early Delete y Ctrl-U");
    program.hides("early");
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
fn a_list_of_games_is_searched_and_comes_back_until_it_is_left() {
    let game = |name, moves| format!("(;GM[Othello]PB[{name}]PW[Eve]TY[8]{moves};)\n");
    let file = game("Ann", "B[f5]") + &game("Bob", "B[f5]W[d6]") + &game("Bo", "B[f5]W[f6]");
    let mut program = Program::new().with_files();
    program.paste(&file).shows("Ann").press("bo").hides("Ann");
    assert_eq!(program.press("Enter").moves(), "f5d6");
    assert_eq!(program.press("o Down Enter").moves(), "f5f6");
    program.press("o Esc o").shows("Open game");
    assert_eq!(program.app.dialogs.len(), 1);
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
fn a_game_can_be_pasted_over_a_refusal_and_into_the_open_dialog() {
    let mut program = Program::reversi("").with_files();
    assert_eq!(program.paste("f5a1").shows("Move 2 (a1) is illegal").paste("f5d6").moves(), "f5d6");
    assert_eq!(program.press("o").paste("4453").moves(), "4453");
    program.press("o").paste("~/games/f5d6").shows("~/games/f5d6");
}

#[test]
fn on_a_phone_the_settings_show_whole_labels_and_buttons() {
    let mut program = Program::reversi("").sized(40, 16);
    program.press("c Up").shows("Connect Four: Columns").shows("[Reset]");
}

#[test]
fn exporting_onto_many_games_offers_to_append_in_their_format() {
    let mut program = Program::connect4("human", "4453").with_files();
    let path = program.folders().expand("~/club.pgn");
    std::fs::write(&path, "11\n22\n").unwrap();
    program.press("E ~/club.pgn Enter").shows("transcript?").press("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "11\n22\n");
    program.press("Enter y").shows("Saved as");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "11\n22\n\n4453\n");
}

#[test]
fn deleting_the_game_on_the_board_says_that_it_is() {
    let mut program = Program::connect4("human", "44").with_files();
    program.press("5 s copy Enter o Delete").shows("Delete copy.json for good?");
    program.press("n Down Delete").shows("Unless");
}

#[test]
fn what_a_cancelled_reading_finds_is_dropped() {
    let mut program = Program::connect4("human", "44").with_files();
    let now = program.visitor().now;
    let mut begin = |message| program.app.update(message, now).pop();
    let cancelled = begin(Message::Input(Input::Paste("f5d6".into())));
    let Some(Effect::Read(wanted, folders, stop)) = cancelled else { panic!("nothing is read") };
    begin(Message::Input(Input::Key(Key::Esc)));
    begin(Message::Run(crate::settings::Action::Statistics));
    let found = Box::new(wanted.read(&folders, &stop));
    program.send(Message::Found(stop, found), 0);
    assert_eq!(program.shows("Reading").moves(), "44");
}

#[test]
fn the_start_screen_offers_reversed_reversi_as_a_third_game_and_the_status_says_the_rule() {
    let mut program = Program::new();
    program.shows("Handicap").press("Left").shows("Reversed Reversi");
    program.hides("Handicap");
    program.press("Enter").shows("Reversed Reversi 8×8").shows("Fewest discs win");
    program.paste("f5d6").shows("Fewest discs win");
    assert_eq!(program.moves(), "f5d6");
    program.press("N").shows("Reversed Reversi");
}

#[test]
fn in_reversed_reversi_the_side_with_no_discs_has_won() {
    let mut program = Program::playing(Variant::KINDS[2], ["human"; 2], "d3c3b3d2e1d6d7e3f4");
    program.shows("Yellow wins").shows("0 discs to 13");
}
