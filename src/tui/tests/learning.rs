//! The coach's teaching: the review's lesson, lessons, hints and the guard.

use super::coach::reviewed_loss;
use super::*;
use crate::coach::lessons;
use crate::game::{Level, Seat};
use crate::settings::Switch;
use crate::storage::{read_progress, recent_games};

#[test]
fn a_review_ends_in_a_lesson_and_walks_through_each_error() {
    let mut program = reviewed_loss();
    program.shows("Lesson for Red: ").shows("P practise");
    program.press("Up").shows("x was played, ! is better").shows("about to make four in column 1");
    program.press("Right Right").shows("What follows column 4").shows("Line: 4 1");
    program.press("Right").shows("With column 1 instead");
    program.press("x").shows("Lesson for Red: ");
    program.press("Up P").shows("Puzzle: Blocking").press("Esc K").shows("Lessons");
    program.press("Enter").shows("Lesson 2: Blocking");
}

#[test]
fn a_review_is_saved_with_its_game_and_shows_each_verdict_as_it_comes() {
    let mut program = reviewed_loss();
    let saved = recent_games(program.folders()).next().unwrap();
    let requests = program.requests.len();
    program.then(|it| it.go(Destination::Game(StoredGame::from_elsewhere(saved))));
    program.press("v").shows("Lesson for Red: ");
    assert_eq!(program.requests.len(), requests);

    let mut program = Program::connect4("human", "1212131");
    let request = program.press("v").requests.last().unwrap().clone();
    let (sender, answers) = mpsc::channel();
    let worker = Worker::spawn(EngineOptions::default(), move |it| drop(sender.send(it))).unwrap();
    worker.submit(request);
    program.send(Message::Answer(answers.recv().unwrap()), 0);
    program.shows("Reviewing 1/7").shows("1 best");
}

#[test]
fn a_wrong_move_in_a_lesson_is_answered_on_the_board_and_progress_is_kept() {
    for mut program in [Program::connect4("human", ""), Program::connect4("human", "").with_files()]
    {
        program.press("K Down Enter").shows("Lesson 2: Blocking").shows("You are Red.");
        program.press("7").shows("There is a better move.").shows("Line: 7 4").shows("*");
        program.press(",").shows("{ } where four");
        program.press("Enter").shows("Exercise 1 of 3").shows("You are Red.");
        for exercise in &lessons(Game::ConnectFour)[1].exercises {
            program.press(&exercise.solutions()[0].to_string()).shows("Correct!").press("Enter");
        }
        program.shows("Lesson 3").press("K").shows("2. Blocking (done)");
        if program.home.is_some() {
            let kept = read_progress(program.folders()).unwrap();
            assert_eq!(kept.as_ref(), Some(&program.visitor().learner));
        }
    }
}

#[test]
fn a_hint_gives_the_idea_first_and_then_the_move_with_its_reason() {
    let mut program = Program::small(Game::ConnectFour, ["human"; 2], "12121");
    program.press("i").let_worker_finish().shows("Idea: After each").shows("i again shows");
    program.hides("Hint: ");
    program.press("i").shows("Hint: column 1").shows("Compare: ");
}

#[test]
fn a_lessons_hint_gives_the_idea_first_and_then_the_move() {
    for (mut program, idea, mv) in [
        (Program::reversi(""), "Idea: From each", "Hint: c4"),
        (Program::connect4("human", ""), "Idea: First of all", "Hint: column"),
    ] {
        program.press("K Enter i").shows(idea).shows("i again shows");
        program.hides("Hint: ");
        program.press("i").shows(mv);
    }
}

#[test]
fn the_guard_warns_against_the_lowest_levels_and_offers_to_take_a_blunder_back() {
    let mut program = Program::connect4("easy", "142464");
    program.shows("Careful: Yellow").press("7").answer("4").let_worker_finish();
    program.shows("u takes that move back").press("u").shows("Careful: Yellow");
    assert_eq!(program.moves(), "142464");

    Program::connect4("medium", "142464").hides("Careful");
    let guarded =
        |guard, level| Program::connect4(level, "142464").with(|it| it.coach.guard = guard);
    guarded(Switch::On, "medium").press("").shows("Careful");
    guarded(Switch::Off, "easy").press("").hides("Careful");
}

#[test]
fn a_newcomer_gets_the_lowest_level_and_the_offer_of_a_lesson() {
    let mut program = Program::new().at(Destination::Welcome);
    program.shows("New here? Press Shift-K");
    program.press("K Enter").shows("Lesson 1: The first flip").press("Esc Enter");
    assert_eq!(program.record().info().players.second.seat, Seat::Computer(Level::Beginner));
}

#[test]
fn the_start_screen_gives_a_handicap() {
    let mut program = Program::new();
    program.press("End Up Up Right Right").shows("2 corners").press("Enter");
    assert_eq!(program.record().position().count(crate::game::Side::First), 4);
}

#[test]
fn a_scripts_game_is_left_out_of_the_statistics() {
    let mut record = Program::connect4("easy", "1212121").record().clone();
    for (is_scripted, counts) in [(false, true), (true, false)] {
        record.info_mut().is_scripted = is_scripted;
        let mut statistics = crate::coach::Statistics::default();
        statistics.add(&record);
        assert_eq!(statistics.results(Game::ConnectFour, Level::Easy).is_some(), counts);
    }
}
