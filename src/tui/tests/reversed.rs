//! Reversi that the fewest discs win, on the screen.

use super::*;

#[test]
fn the_start_screen_offers_it_as_a_third_game_and_the_status_says_the_rule() {
    let mut program = Program::new();
    program.shows("Handicap").press("Left").shows("Reversed Reversi");
    program.hides("Handicap");
    program.press("Enter").shows("Reversed Reversi 8×8").shows("Fewest discs win");
    program.paste("f5d6").shows("Fewest discs win");
    assert_eq!(program.moves(), "f5d6");
    program.press("N").shows("Reversed Reversi");
}

#[test]
fn the_side_with_no_discs_has_won() {
    let mut program = Program::playing(Variant::KINDS[2], ["human"; 2], "d3c3b3d2e1d6d7e3f4");
    program.shows("Yellow wins").shows("0 discs to 13");
}
