//! Every screen in every language: nothing is cut off, and no English is left.

use super::*;
use crate::tui::draw::canvas::width_of;

/// Keys, commands, formats and openings that are written in Latin letters in Japanese too.
const NEVER_TRANSLATED: &str = "flipfour library add ssh join ASCII SHA PGN json ggf \
    Backspace Ctrl Del End Enter Esc Home Space Tab \
    Bill Birth birdie Central Kling Rose Tamenori Toth";
/// The names and comments that these tests type.
const TYPED: &str = "Ann Bob ann bob carol dora Club club Friday night Open rose Tiger Too slow \
    abc abcdef example org bad bright calm game notes txt";
/// A row of this list has the start of its game's fault, and the preview has all of it.
const CUT_BY_DESIGN: &str = "collection";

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
    program.app.draw().cut.iter().map(|(_, words)| format!("{words:?} is cut off")).collect()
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
        for row in program.app.draw().buffer.content.chunks(width.into()) {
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
