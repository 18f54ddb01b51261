//! The dialogs that read, write and delete files.

use super::*;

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
fn a_game_can_be_pasted_over_a_refusal_and_into_the_open_dialog() {
    let mut program = Program::reversi("").with_files();
    assert_eq!(program.paste("f5a1").shows("Move 2 (a1) is illegal").paste("f5d6").moves(), "f5d6");
    assert_eq!(program.press("o").paste("4453").moves(), "4453");
    program.press("o").paste("~/games/f5d6").shows("~/games/f5d6");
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
