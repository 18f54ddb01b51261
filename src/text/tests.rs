use super::language::{Language, Locale};
use super::settings::Named;
use super::wording::Text;
use crate::coach::Reason;
use crate::game::{Game, Variant};
use crate::settings::{Choice, Hue, LanguageChoice, Settings};

fn text(language: Language) -> Text {
    Text::new(&Settings::default(), Locale { language, ascii: false })
}

#[test]
fn an_argument_stays_text_and_is_cleaned() {
    let english = text(Language::English);
    assert_eq!(english.wins("{ $side } { draw }"), "{ $side } { draw } wins");
    assert_eq!(english.wins("007.50"), "007.50 wins");
    assert_eq!(english.wins("A\x1b[2J\u{202e}"), "A[2J wins");
}

#[test]
fn numbers_keep_their_digits_and_select_plurals() {
    let german = text(Language::German);
    assert_eq!(german.whole_numbers(1000, u64::MAX), "Erlaubt: 1000 bis 18446744073709551615");
    assert_eq!(german.match_times(0.5, 1.23456), "Mittlere Sekunden je Zug: 0.5000 und 1.2346");
    let costs = [1, 2].map(|discs| Reason::CostsDiscs { discs, exact: false });
    assert_eq!(german.reasons(&costs), "kostet etwa einen Stein, kostet etwa 2 Steine");
}

#[test]
fn typed_words_are_understood_in_every_language() {
    for word in ["undo", "U", "zurück", "ZURÜCK", "Zurueck", "annuler", "待った", "ｕｎｄｏ"]
    {
        assert_eq!(Text::command_named(word), "undo");
    }
    assert_eq!(Text::command_named("f5"), "f5");
    assert_eq!(Text::game_named("Vier gewinnt"), Some(Variant::standard(Game::ConnectFour)));
    assert_eq!(text(Language::English).hue_named(" Weiss "), Some(Hue::White));
    for line in ["e6", "Ｅ　６", "え６"] {
        assert_eq!(Text::move_named(line), "e6".parse().ok(), "{line}");
    }
    assert_eq!(Text::command_named("ﾋﾝﾄ"), "hint");
    assert_eq!(Text::game_named("Puissance 4"), Some(Variant::standard(Game::ConnectFour)));
    assert_eq!(Text::game_named("オセロ"), Some(Variant::standard(Game::Reversi)));
    assert!(Text::game_named("Anti-Reversi").is_some_and(Variant::is_reversed));
}

#[test]
fn in_ascii_japanese_is_english_and_french_loses_its_accents() {
    let ascii = |language| Text::new(&Settings::default(), Locale { language, ascii: true });
    assert_eq!(ascii(Language::Japanese).settings_title(), "Settings");
    let french = ascii(Language::French);
    assert_eq!(french.labelled("é", &french.settings_title()), "e : Reglages");
    assert_eq!(LanguageChoice::Japanese.name(french), "Japanese");
    assert_eq!(LanguageChoice::Japanese.name(text(Language::French)), "日本語");
}

#[test]
fn the_basic_openings_and_the_helps_placeholders_are_translated() {
    let japanese = text(Language::Japanese);
    assert_eq!(["Raccoon Dog", "Kung"].map(|name| japanese.opening_called(name)), ["狸", "Kung"]);
    assert_eq!(text(Language::French).value_name("HOST[:PORT]+N"), "HÔTE[:PORT]+N");
}

#[test]
fn french_counts_none_in_the_singular() {
    let counted = [0, 1, 2].map(|games| text(Language::French).number_of_games(games));
    assert_eq!(counted, ["0 partie", "1 partie", "2 parties"]);
}

#[test]
fn each_language_joins_phrases_in_its_own_way() {
    let joined = |language| {
        let text = text(language);
        let list = text.listed(["b", "", "c"].map(String::from));
        text.sentences([text.labelled("a", &list), text.attempt_right()])
    };
    assert_eq!(joined(Language::English), "a: b, c. Correct!");
    assert_eq!(joined(Language::French), "a\u{a0}: b, c. Exact\u{a0}!");
    assert_eq!(joined(Language::Japanese), "a：b、c。正解！");
}

#[test]
fn the_settings_offer_every_language() {
    let tags: Vec<&str> = Language::ALL.iter().map(|language| language.tag()).collect();
    assert_eq!(LanguageChoice::ids()[1..], tags);
}

#[test]
fn a_visitors_lang_picks_the_language_and_the_character_set() {
    for (lang, language, ascii) in [
        ("", Language::English, false),
        ("C", Language::English, true),
        ("de_AT.utf8", Language::German, false),
        ("de_DE@euro", Language::German, true),
        ("fr_CA.UTF-8", Language::French, false),
        ("ja_JP.UTF-8", Language::Japanese, false),
        ("ja_JP.eucJP", Language::Japanese, true),
        ("xx_XX.UTF-8", Language::English, false),
    ] {
        let locale = Locale::from_lang(lang);
        assert_eq!((locale.language, locale.ascii), (language, ascii), "{lang}");
    }
}
