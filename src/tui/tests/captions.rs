//! At 80×24 the coach's sentences are whole, in every language.

use itertools::iproduct;

use super::*;
use crate::coach::Idea;
use crate::game::{Move, Side};
use crate::play::LessonRun;
use crate::text::Text;
use crate::tui::draw::canvas::wrap;

/// The room under the board in a review.
const CAPTION: Size = Size::new(78, 3);

fn locales_and_games() -> impl Iterator<Item = (Locale, &'static Game)> {
    let locale = |(&language, ascii)| Locale { language, ascii };
    iproduct!(iproduct!(Language::ALL, [false, true]).map(locale), Game::ALL)
}

#[test]
fn every_idea_fits_under_the_board_with_its_advice() {
    let lines = |words: &str| wrap(words, CAPTION.width).len();
    let mut cut = Vec::new();
    for (locale, &game) in locales_and_games() {
        let text = Text::new(&Settings::default(), locale);
        let mv = if game.has_gravity() { Move::Drop(6) } else { "p16".parse().unwrap() };
        let mv = text.spoken_move(mv);
        let side = Side::BOTH.map(|it| text.side(it)).into_iter().max_by_key(String::len).unwrap();
        let moves = vec![format!("21... {mv}"); Text::MOVES_IN_A_LESSON].join(", ") + ", ...";
        for idea in Idea::all(game) {
            let advice = text.idea_advice(idea);
            let lesson = text.takeaway_for(&side, &text.idea_name(idea), &moves);
            let list = text.listed(vec![mv.clone(); if game.has_gravity() { 1 } else { 4 }]);
            let discs = text.listed(vec![mv.clone(); if game.has_gravity() { 3 } else { 4 }]);
            let found = |count, other, missed| {
                text.idea_found(
                    idea, &mv, &mv, &side, &side, &mv, &list, &list, &discs, 9, count, other,
                    missed,
                )
            };
            let captions = iproduct!([0, 1, 2, 64], [0, 64], [false, true])
                .map(|(count, other, missed)| format!("{}\n{advice}", found(count, other, missed)));
            let captions = captions.chain([format!("{lesson} {advice}")]);
            cut.extend(captions.filter(|words| lines(words) > CAPTION.height.into()));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

/// The pane is read without its spaces, wherever the lines break.
#[track_caller]
fn assert_in_pane(program: &Program, words: &str) {
    let buffer = program.app.draw().buffer;
    let top = (0..buffer.area.width)
        .rfind(|&x| ["╭", "┌", "+"].contains(&buffer[(x, 1)].symbol()) && x < 78);
    let inside = (2..22).flat_map(|y| (top.unwrap() + 1..79).map(move |x| (x, y)));
    let pane: String = inside.map(|at| buffer[at].symbol()).collect();
    let bare = |words: &str| words.split_whitespace().collect::<String>();
    assert!(bare(&pane).contains(&bare(words)), "no {words:?} in\n{}", program.screen());
}

#[test]
fn every_exercise_fits_its_pane_with_each_hint_and_when_it_is_solved() {
    for (locale, &game) in locales_and_games() {
        for run in std::iter::successors(LessonRun::new(game, 0), |run| run.next()) {
            let mut program = Program::new();
            program.visitor().locale = locale;
            let text = program.visitor().text();
            program.then(move |context| context.go(Destination::Lesson(run)));
            assert_in_pane(&program, &text.teaching(run));
            for _ in 0..2 {
                assert_in_pane(program.press("i"), &text.task_of(run));
            }
            program.then(move |context| context.play(run.solution()));
            let last_words = run.achievement().map(|_| text.after_lesson(run));
            let go_on = text.next_exercise_offer(&text.key(Key::Enter));
            assert_in_pane(&program, &last_words.unwrap_or(go_on));
        }
    }
}
