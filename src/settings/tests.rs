use std::fs;

use super::read::read;
use super::*;
use crate::game::{Level, Seat, Side};
use crate::storage::Cause;

const EXAMPLE: &str = include_str!("../../config.example.toml");
const RELEASED: &str = include_str!("../../tests/fixtures/0.1.0/config.toml");

fn parse(text: &str) -> Result<Loaded, Vec<Problem>> {
    read(text).map(|(loaded, _)| loaded)
}

fn settings(text: &str) -> Settings {
    let loaded = parse(text).unwrap();
    assert_eq!(loaded.warnings, []);
    loaded.settings
}

fn problem(text: &str) -> (usize, String, Fault) {
    let mut problems = parse(text).map_or_else(|errors| errors, |loaded| loaded.warnings);
    assert_eq!(problems.len(), 1, "{problems:?}");
    let Problem { line, key, fault } = problems.remove(0);
    (line, key, fault)
}

fn refused(value: &str, allowed: Allowed) -> Fault {
    Fault::BadValue(Refusal { value: value.into(), allowed })
}

/// What becomes of a file that holds `text`.
fn stored(text: &str, change: impl Fn(&mut Settings)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, text).unwrap();
    let before = parse(text).unwrap().settings;
    let mut after = before.clone();
    change(&mut after);
    store(&path, &before, &after).unwrap();
    assert_eq!(load(&path).unwrap().settings, after);
    fs::read_to_string(&path).unwrap()
}

fn classic(settings: &mut Settings) {
    settings.board.theme = Theme::Classic;
}

#[test]
fn the_example_holds_every_setting_with_its_default() {
    let mut example: toml::Table = EXAMPLE.parse().unwrap();
    example["keys"] = toml::Table::new().into();
    assert_eq!(example, toml::Table::try_from(Settings::default()).unwrap());
    settings(EXAMPLE);
}

#[test]
fn settings_survive_a_file_and_json() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.toml");
    for name in ["true", "12", "\" \\ ' 名", "a\u{1b}[2J\nb\r\nc"] {
        let mut chosen = settings(RELEASED);
        chosen.set_name(Side::First, Name(name.into()));
        chosen.set_seat(Side::Second, SeatChoice::read("gtp:'my engine' -l 5").unwrap());
        chosen.keys.0.insert(Action::Redo, vec![Key::Char(' '), Key::Char('0')]);
        export(&path, &chosen, true).unwrap();
        assert_eq!(import(&path).unwrap().settings, chosen);
        let json = serde_json::to_string(&chosen).unwrap();
        assert_eq!(serde_json::from_str::<Settings>(&json).unwrap(), chosen);
        stored("# mine\n", |settings| settings.clone_from(&chosen));
    }
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let clean =
        "[board]\ntheme = \"high-contrast\"\nfirst_disc = \"#00ff00\"\n[terminal]\nmouse = false\n";
    for typed in [
        "[board]\r\n  theme  =  \" High-Contrast \"  \r\nfirst_disc = '#0F0'\r\n[ terminal ]\r\nmouse = FALSE # no\r\n",
        "[Board]\rTheme = High Contrast\rfirst-disc = #00FF00\r[terminal]\rmouse\u{a0}= \"Off\"",
    ] {
        assert_eq!(settings(typed), settings(clean));
    }
}

#[test]
fn a_mistake_names_its_line_its_key_and_what_is_allowed() {
    let fault = refused("quick", Allowed::OneOf("instant, fast, normal, slow".into()));
    assert_eq!(problem("\n[computer]\npace = 'quick'"), (3, "computer.pace".into(), fault));
    assert_eq!(problem("[computer]\nmove_time = nan").2, refused("NaN", Seconds::allowed()));
    assert_eq!(problem("[board]\ntheme = [1]").2, refused("array", Theme::allowed()));
    assert_eq!(problem("board = 3").2, refused("3", Allowed::Section));
    assert_eq!(problem("[[board]]").2, refused("array", Allowed::Section));
    let unclosed = problem("\nlanguage = \"de");
    assert!(matches!(unclosed, (2, key, Fault::Syntax(_)) if key == "language"));
    assert!(matches!(problem(&format!("a = {}", "[".repeat(100_000))), (1, _, Fault::Syntax(_))));
    assert_eq!(parse("language = 1\n[terminal]\nmouse = 2").unwrap_err().len(), 2);
}

#[test]
fn a_clock_is_none_or_minutes_and_seconds() {
    let clock = |value| settings(&format!("[new_game]\nclock = {value}")).new_game.clock.written();
    assert_eq!(["'5+3'", "0.5 + 2", "10", "None"].map(clock), ["5+3", "0.5+2", "10+0", "none"]);
    assert_eq!(problem("[new_game]\nclock = '0+5'").2, refused("0+5", Allowed::Clock));
}

#[test]
fn an_unknown_key_is_a_warning_with_the_nearest_known_one() {
    for (text, nearest) in [
        ("[board]\nthem = 'classic'", "board.theme"),
        ("theme = 'classic'", "board.theme"),
        ("puzzles = 'z'", "keys.puzzles"),
        ("new_game = []", "keys.new_game"),
        ("[keys]\nundoo = 'z'", "keys.undo"),
        ("[animation]\nlast_move = false", "animations.last_move"),
    ] {
        assert!(parse(text).is_ok());
        assert_eq!(problem(text).2, Fault::Unknown(nearest.into()));
    }
}

#[test]
fn keys_can_be_exchanged_but_not_shared() {
    assert_eq!(settings("[keys]\nundo = 'r'\nredo = 'u'").keys.0[&Action::Undo], [Key::Char('r')]);
    assert_eq!(settings("[keys]\nundo = 'q'").keys.0.len(), 1);
    let clash = Fault::KeyClash(Key::Char('-'), Action::Undo);
    assert_eq!(problem("[keys]\nundo = '-'\nredo = '-'"), (3, "keys.redo".into(), clash));
    assert_eq!(problem("[keys]\nundo = 4").2, Fault::ReservedKey(Key::Char('4')));
}

#[test]
fn a_flag_holds_until_a_choice_overrules_it_and_is_never_stored() {
    let mut preferences = Preferences::default();
    preferences.hold(Some(LanguageChoice::German), |settings, value| settings.language = value);
    preferences.hold(Some(true), |settings, value| settings.terminal.mouse = value);
    preferences.choose(classic);
    assert_eq!(preferences.stored(), &settings("board.theme = 'classic'"));
    assert_eq!(preferences.effective().language, LanguageChoice::German);

    preferences.choose(|settings| settings.language = LanguageChoice::English);
    preferences.replace(settings("terminal.mouse = false"));
    assert_eq!(preferences.effective(), &Settings::default());
}

#[test]
fn another_player_does_not_lose_a_seats_command() {
    let mut chosen = settings("new_game.first = 'gtp:rhino'");
    chosen.set_seat(Side::First, Seat::Computer(Level::Easy).into());
    assert_eq!(chosen.computer.engine.written(), "gtp:rhino");
}

#[test]
fn storing_keeps_comments_spellings_unknown_keys_and_line_ends() {
    for line_end in ["\n", "\r\n"] {
        let text = "# mine\n[board]\nTheme = 'default' # for now\nfuture = 1\n";
        let text = text.replace('\n', line_end);
        assert_eq!(stored(&text, classic), text.replace("'default'", "\"classic\""));
    }
    assert_eq!(stored("[Board]\r\n", classic), "[Board]\r\ntheme = \"classic\"\r\n");
}

#[test]
fn what_is_new_goes_below_the_users_comments() {
    let section = "[board]\ntheme = \"classic\"\n";
    assert_eq!(stored("", classic), section);
    for text in ["# mine\n", "language = 'de'\n\n# mine\n", "[terminal]\n# mouse = false\n"] {
        assert_eq!(stored(text, classic), format!("{text}\n{section}"));
    }
    let german = |settings: &mut Settings| settings.language = LanguageChoice::German;
    for (text, expected) in [
        ("# mine", "# mine\nlanguage = \"de\"\n"),
        ("# mine\n[board]\n", "# mine\nlanguage = \"de\"\n\n[board]\n"),
        ("# mine\n\n# looks\n[board]\n", "# mine\n\nlanguage = \"de\"\n\n# looks\n[board]\n"),
    ] {
        assert_eq!(stored(text, german), expected);
    }
}

#[test]
fn a_key_that_is_reset_leaves_the_file_and_its_comments_stay() {
    let text = "[keys]\n# as in vi\nundo = 'U' # big\nredo = 'r'\n";
    let reset = stored(text, |settings| drop(settings.keys.0.remove(&Action::Undo)));
    assert_eq!(reset, "[keys]\n# as in vi\n# big\nredo = 'r'\n");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_if_it_dangles() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("config.toml");
    let target = folder.path().join("dotfiles.toml");
    let mode = || fs::metadata(&target).unwrap().permissions().mode() & 0o777;
    symlink("dotfiles.toml", &link).unwrap();
    store(&link, &Settings::default(), &settings("language = 'de'")).unwrap();
    assert_eq!(mode() & 0o111, 0);

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    store(&link, &Settings::default(), &settings("language = 'en'")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "language = \"en\"\n");
    assert_eq!(mode(), 0o640);
}

#[test]
fn a_broken_file_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "[board").unwrap();
    let stored = store(&path, &Settings::default(), &settings("language = 'de'"));
    assert!(matches!(stored, Err(SettingsError::Mistakes(..))));
    assert_eq!(export(&path, &Settings::default(), true).unwrap_err().cause, Cause::Foreign);
    assert_eq!(fs::read_to_string(&path).unwrap(), "[board");
}

#[test]
fn copies_that_store_at_once_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("new/config.toml");
    let changes = [
        "language = 'de'",
        "board.theme = 'classic'",
        "markers.flips = false",
        "keys.undo = 'U'",
        "terminal.mouse = false",
        "computer.pace = 'slow'",
    ];
    std::thread::scope(|scope| {
        for change in changes {
            scope.spawn(move || store(path, &Settings::default(), &settings(change)).unwrap());
        }
    });
    assert_eq!(load(path).unwrap().settings, settings(&changes.join("\n")));
}

#[test]
fn a_key_that_two_copies_give_away_goes_to_the_later_choice() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    for change in ["keys.undo = ['-', 'U']", "keys.redo = '-'"] {
        store(&path, &Settings::default(), &settings(change)).unwrap();
    }
    assert_eq!(load(&path).unwrap().settings, settings("[keys]\nundo = 'U'\nredo = '-'"));
}
