//! Exporting onto a file of many games, and deleting the game on the board.

use super::*;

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
