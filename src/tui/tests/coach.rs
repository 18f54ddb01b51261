//! The analysis, the review, variations, puzzles and games from elsewhere.

use super::*;
use crate::storage::{list_games, peek_game};

/// Red's last move has let Yellow win.
pub(super) fn reviewed_loss() -> Program {
    let mut program = Program::small(Game::ConnectFour, ["human", "easy"], "2121314").with_files();
    program.answer("1").press("v").let_worker_finish();
    program
}

fn puzzle_of(program: &Program) -> Option<crate::coach::Puzzle> {
    let Screen::Puzzle(screen) = &program.app.screens.top else { return None };
    screen.run.puzzle().cloned()
}

pub(super) fn saved_game(program: &Program) -> Record {
    let games = list_games(program.folders());
    assert_eq!(games.len(), 1);
    peek_game(&games[0].path).unwrap()
}

#[test]
fn the_review_shows_the_mistake_and_a_retry_branches_aside() {
    let mut program = reviewed_loss();
    program.shows("Decided by 4. column 4").press("Up").shows("Red 4. column 4:");
    program.shows("about to make four in column 1").shows("Better: column 1");
    program.press("t").shows("Find a better move").press("3").shows("Still not good");
    assert_eq!(program.moves(), "212131");
    program.press("1").shows("Yes, the best move").let_worker_finish();
    assert_eq!(program.moves().len(), 8);

    let saved = saved_game(&program);
    assert_eq!((transcript::write(&saved).as_str(), saved.current()), ("21213141", saved.end()));
    assert_eq!(program.press("Esc").shows("└ 4. 1").shows("Series 0–1").moves(), "21213141");
}

#[test]
fn a_move_in_the_review_is_a_retry_and_never_replaces_the_game() {
    let mut program = reviewed_loss();
    program.press("Home 2").shows("To play from here");
    program.press("End Up 1").shows("Yes, the best move").let_worker_finish();
    assert_eq!(transcript::write(&saved_game(&program)), "21213141");
}

#[test]
fn a_copy_from_another_board_is_not_a_bare_move_list() {
    let small = Variant::with_size(Game::ConnectFour, "6x5").unwrap();
    let mut program = Program::playing(small, ["human"; 2], "1212");
    program.press("y").shows("PGN, if your terminal");
}

#[test]
fn the_review_can_be_cancelled_and_the_analysis_follows_browsing() {
    let mut program = Program::small(Game::ConnectFour, ["human"; 2], "212131");
    program.press("v").shows("Reviewing 0/6").press("Esc");
    assert!(program.requests.iter().all(|request| request.stop.is_raised()));
    program.press("a").let_worker_finish().shows("Best: column 1, ").shows("L1");
    program.press("Home").let_worker_finish().shows("draws").hides("L1");
}

#[test]
fn a_variation_is_entered_promoted_and_deleted() {
    let mut program = Program::connect4("human", "1234").with_files();
    program.press("u u 7").shows("└ 2. 3 4").press("d").shows("This is the main line");
    program.press("V").shows("Variation: move 2 of 2 (3)").press("M");
    assert_eq!(transcript::write(&saved_game(&program)), "1234");
    program.press("V d").shows("Delete the variation from 2. column 7").press("y");
    assert_eq!((saved_game(&program).node_count(), program.moves().as_str()), (5, "1234"));
}

#[test]
fn a_puzzle_takes_only_its_solution_and_leaves_the_game_alone() {
    let mut program = Program::connect4("human", "4").with_files();
    program.press("4 z Enter").shows("Making a puzzle").let_worker_finish().shows("Win in");
    let puzzle = puzzle_of(&program).unwrap();
    let wrong =
        puzzle.position.legal_moves().into_iter().find(|&mv| mv != puzzle.solution).unwrap();
    assert_eq!(program.press(&wrong.to_string()).shows("That does not win").moves(), "");
    program.press(&puzzle.solution.to_string()).shows("Correct!").let_worker_finish();
    assert_eq!(program.moves().len(), 2);
    assert_ne!(puzzle_of(program.press("n").let_worker_finish()), Some(puzzle));
    program.press("Esc 5");
    assert_eq!(transcript::write(&saved_game(&program)), "445");
}

#[test]
fn a_paste_opens_a_game_or_a_list_or_says_what_is_wrong() {
    let mut program = Program::reversi("").with_files();
    assert_eq!(program.paste("https://example.org/?pos=4453").moves(), "4453");
    program.paste("f5 d6 a1").shows("Move 3 (a1) is illegal");
    assert_eq!(program.press("Esc").moves(), "4453");
    program.paste("[Black \"Ann\"]\r1. f5 d6\r\r[Black \"Bob\"]\r1. c4 e3\r").shows("2 games");
    assert_eq!(program.press("bob Enter").moves(), "c4e3");
}

#[test]
fn an_exported_game_opens_again_and_a_format_that_cannot_hold_it_says_so() {
    let mut program = Program::connect4("human", "4453").with_files();
    program.press("E ~/game.sgf Enter").shows("cannot hold");
    program.press("Esc Esc E ~/game Enter").shows("Saved as");
    assert_eq!(program.press("1 o ~/game.pgn Enter").moves(), "4453");
}

#[test]
fn a_random_opening_comes_from_the_worker() {
    let mut program = Program::new();
    program.press("Down Down Down Left Left Left Down Right Enter").let_worker_finish();
    assert_eq!(program.record().main_line().len(), 8);
}

#[test]
fn on_a_phone_the_review_shows_the_whole_board_and_whole_verdicts() {
    let mut program = Program::two_people(Game::Reversi, "f5d6").sized(40, 16);
    program.press("v").let_worker_finish().shows("g  h").shows("1. f5 best");
}

#[test]
fn the_review_is_made_anew_with_the_next_effort_and_saved_so() {
    let mut program = reviewed_loss();
    program.shows("Effort: normal").press("*").shows("Effort: deep").shows("Reviewing 0/8");
    program.let_worker_finish().shows("Decided by 4. column 4");
    assert_eq!(saved_game(&program).info().review.as_ref().unwrap()["effort"], "deep");
}

#[test]
fn an_analysis_says_how_sure_it_is_and_goes_on_when_asked() {
    let mut program = Program::two_people(Game::Reversi, "f5");
    program.press("a").let_worker_finish().shows("Book, depth").shows("> goes on");
    program.press(">").shows("Going on until it is exact");
    let asked = program.requests.last().unwrap().clone();
    assert_eq!(asked.task, crate::play::Task::Analysis(crate::play::Patience::UntilExact));
    program.press("a");
    assert!(asked.stop.is_raised());

    let mut program = Program::small(Game::ConnectFour, ["human"; 2], "212131");
    program.press("a").let_worker_finish().shows("Exact, depth").hides("goes on");
}

#[test]
fn no_exercise_starts_with_the_cursor_on_its_answer() {
    for &game in Game::ALL {
        for run in std::iter::successors(crate::play::LessonRun::new(game, 0), |run| run.next()) {
            let posed = run.game(std::time::Instant::now());
            let pointed_at = posed.shown_position().move_at(posed.viewer.cursor);
            assert!(!run.exercise().solutions().contains(&pointed_at), "{run:?}");
        }
    }
}
