//! Every screen and caption in every language: nothing is cut off at 80×24, and no English is left.

use itertools::iproduct;

use super::*;
use crate::coach::Idea;
use crate::game::{Move, Side};
use crate::play::LessonRun;
use crate::text::Text;
use crate::tui::draw::canvas::{width_of, wrap};

/// Keys, commands, formats and openings that are written in Latin letters in Japanese too.
const NEVER_TRANSLATED: &str = "flipfour library add ssh join ASCII SHA PGN json ggf \
    Backspace Ctrl Del End Enter Esc Home Space Tab \
    Bill Birth birdie Central Kling Rose Tamenori Toth";
/// The names and comments that these tests type.
const TYPED: &str = "Ann Bob ann bob carol dora Club club Friday night Open rose Tiger Too slow \
    abc abcdef example org bad bright calm game notes txt";
/// A row of this list has the start of its game's fault, and the preview has all of it.
const CUT_BY_DESIGN: &str = "collection";
/// The room under the board in a review.
const CAPTION: Size = Size::new(78, 3);

#[test]
fn every_screen_is_whole_in_every_language_and_has_no_english_left() {
    let mut faults = Vec::new();
    for &language in Language::ALL {
        LANGUAGE.set(language);
        let screens = super::screens::every_screen();
        #[cfg(feature = "club")]
        let screens = screens.into_iter().chain(super::lobby::screens());
        for (name, mut program) in screens {
            let mut found = if name == CUT_BY_DESIGN { Vec::new() } else { cut_off(&program) };
            if language == Language::Japanese {
                found.extend(english_words(&program));
                found.extend(halved_characters(&mut program));
            }
            faults.extend(found.iter().map(|fault| format!("{name} in {language:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn cut_off(program: &Program) -> Vec<String> {
    program.regions().cut.iter().map(|(_, words)| format!("{words:?} is cut off")).collect()
}

/// Words that bypass the Fluent files are English in every language, and stand out in Japanese.
fn english_words(program: &Program) -> Vec<String> {
    let known = Vec::from_iter(NEVER_TRANSLATED.split(' ').chain(TYPED.split(' ')));
    let screen = program.screen();
    let words = screen.split(|character: char| !character.is_ascii_alphabetic());
    let unknown = words.filter(|word| word.len() > 2 && !known.contains(word));
    unknown.map(|word| format!("{word:?} is English")).collect()
}

/// At odd and even widths, since a dialog's edge may then fall on either half.
fn halved_characters(program: &mut Program) -> Vec<String> {
    let mut halved = Vec::new();
    for width in [45, 46, 47, 80, 81, 82] {
        program.visitor().size = Size::new(width, 22);
        for row in program.frame().content.chunks(width.into()) {
            let has_room = |x: usize| row.get(x + 1).is_some_and(|next| next.symbol().is_empty());
            let wide = (0..row.len()).filter(|&x| width_of(row[x].symbol()) > 1 && !has_room(x));
            halved.extend(wide.map(|x| format!("{} is halved at width {width}", row[x].symbol())));
        }
    }
    halved
}

#[test]
fn an_input_methods_keys_are_plain_keys_except_in_a_comment() {
    let mut program = Program::two_people(Game::Reversi, "");
    program.visitor().locale.language = Language::Japanese;
    assert_eq!(program.press("ｍ え６ Enter ｍ ｆ４ Enter").moves(), "e6f4");
    assert_eq!(program.press("う").moves(), "e6");
    program.press("； ！？ Space 好手、Ａ。 Enter");
    assert_eq!(program.record().comment(program.game().shown()), "好手、Ａ。");
    program.press("Ｒ").shows("y はい").press("ｙ").shows("が投了");
}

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
    let buffer = program.frame();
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
