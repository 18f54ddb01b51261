//! Snapshots of each screen, and every screen at every size.

use std::time::SystemTime;

use super::coach::reviewed_loss;
use super::*;
use crate::coach::Statistics;
use crate::game::Side;
use crate::settings::{LanguageChoice, Switch};
use crate::storage::{Cause, GameEntry};
use crate::tui::dialogs::errand::Errand;
use crate::tui::dialogs::open::OpenGame;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::dialogs::question;

/// Every screen and dialog, by name.
pub(super) fn every_screen() -> Vec<(&'static str, Program)> {
    let after = |mut program: Program, keys: &str| {
        program.press(keys);
        program
    };
    let (reversi, connect4) = (
        |keys| after(Program::reversi(OPENING), keys),
        |keys| after(Program::connect4("human", "44536"), keys),
    );
    let entry = |path: &str, name: Option<&str>| GameEntry {
        path: path.into(),
        name: name.map(Into::into),
        modified: SystemTime::UNIX_EPOCH,
    };
    let open = || {
        let games = vec![
            entry("club.json", Some("club")),
            entry("recent.json", None),
            entry("bad.json", None),
        ];
        let peeked = vec![
            ("club.json".into(), Ok(reversi("").record().clone())),
            ("recent.json".into(), Ok(connect4("").record().clone())),
            ("bad.json".into(), Err(Cause::NotAFile.at("bad.json".as_ref()))),
        ];
        let mut dialog = OpenGame::default();
        dialog.peeked.extend(peeked);
        dialog.set_games(games);
        told(connect4(""), |context| context.open(dialog))
    };
    vec![
        ("start", Program::new()),
        ("reversi", reversi("f f f f f f")),
        ("connect4", connect4("Right")),
        ("won", after(Program::connect4("human", "1223343446"), "4")),
        ("history", reversi("Tab Up Up")),
        ("menu_game", reversi("g")),
        ("menu_players", reversi("g Right")),
        ("menu_coach", reversi("g Right Right")),
        ("menu_view", reversi("g Left Left")),
        ("menu_help", reversi("g Left")),
        ("players", reversi("e Down Ann")),
        ("settings", reversi("c Down Down")),
        ("settings_end", reversi("c Tab")),
        ("moves_reversi", after(Program::reversi("d3c3b3b2"), "m b1")),
        ("moves_connect4", after(Program::connect4("human", "12121"), "m")),
        ("save_game", connect4("s club")),
        ("save_settings", connect4("S")),
        (
            "load_settings",
            told(connect4(""), |context| {
                context
                    .open(Prompt::new(Errand::LoadSettings, vec!["bright".into(), "calm".into()]))
            }),
        ),
        (
            "overwrite",
            told(connect4("s club"), |context| {
                question::ask(
                    context,
                    context.text().ask_overwrite("club.json"),
                    Message::Overwrite,
                )
            }),
        ),
        ("open", open()),
        ("delete", after(open(), "Delete")),
        ("resign", connect4("R")),
        ("reset", connect4("Z")),
        (
            "remark",
            told(connect4(""), |context| {
                question::unless_failed::<()>(
                    Err(Cause::Foreign.at("notes.txt".as_ref())),
                    context,
                );
            }),
        ),
        ("export", connect4("E game.ggf")),
        ("puzzles", connect4("z")),
        ("lessons", connect4("K")),
        ("lesson", reversi("K Down Enter")),
        ("lesson_refuted", connect4("K Down Enter 1")),
        ("review_summary", reviewed_loss()),
        (
            "statistics",
            told(connect4(""), |context| {
                crate::tui::dialogs::statistics::show(statistics(), context)
            }),
        ),
        ("reading", reading()),
        ("collection", collection()),
        ("variation", connect4("u u 1 2 Tab V")),
        ("reviewing", reversi("v")),
        ("review", after(reviewed_loss(), "Up")),
        ("retry", after(reviewed_loss(), "Up t")),
        ("analysis", solved_on_screen("a")),
        ("help_keys", reversi("?")),
        ("palette", reversi(":")),
        ("help_reversi", reversi("b")),
        ("help_connect4", connect4("b")),
    ]
    .into_iter()
    .chain(super::study::screens())
    .collect()
}

fn statistics() -> Statistics {
    let mut statistics = Statistics::default();
    (0..3).for_each(|_| statistics.add(Program::connect4("easy", "1212121").record()));
    statistics
}

fn reading() -> Program {
    let mut program = Program::connect4("human", "44536").with_files();
    let now = program.visitor().now;
    // The effect that would read is dropped.
    program.app.update(Message::Run(crate::settings::Action::Statistics), now);
    program
}

fn collection() -> Program {
    let text = "[Black \"Ann\"]\n[White \"Bob\"]\n[Event \"Club night\"]\n1. f5 d6\n\n[Black \"Bob\"]\n1. f5 a1\n";
    let mut program = Program::connect4("human", "44536").with_files();
    program.paste(text);
    program
}

fn told(mut program: Program, sequel: impl FnOnce(&mut Context)) -> Program {
    program.then(sequel);
    program
}

/// A board small enough that every value is proven at once, so that the picture never varies.
fn solved_on_screen(keys: &str) -> Program {
    let mut program =
        Program::playing(Variant::with_size(Game::Reversi, "4").unwrap(), ["human"; 2], "b1a1");
    program.press(keys).let_worker_finish();
    program
}

/// Dates depend on the time zone.
fn undated(program: &Program) -> String {
    program
        .screen()
        .replace(&program.app.visitor().text().date(SystemTime::UNIX_EPOCH), "<date and time >")
}

#[test]
fn every_screen_in_both_languages() {
    for language in [Language::English, Language::German] {
        LANGUAGE.set(language);
        for (name, program) in every_screen() {
            insta::assert_snapshot!(
                format!("{name}_{language:?}").to_lowercase(),
                undated(&program)
            );
        }
    }
}

#[test]
fn other_windows_and_boards() {
    let large =
        |game, size| Program::playing(Variant::with_size(game, size).unwrap(), ["human"; 2], "");
    let mut kiosk = Program::reversi(OPENING);
    kiosk.visitor().permissions = Permissions::of_guest(true, true);
    let game = crate::front::StoredGame::from_elsewhere(kiosk.record().clone());
    kiosk.then(|context| context.go(Destination::Game(game)));
    for (name, program) in [
        ("phone_reversi", Program::reversi(OPENING).sized(40, 16)),
        ("phone_connect4", Program::connect4("human", "12233434464").sized(40, 16)),
        ("large_window", Program::reversi(OPENING).sized(140, 45)),
        (
            "ascii",
            Program::reversi(OPENING)
                .with(|all| all.terminal.ascii = Switch::On)
                .with(|all| all.language = LanguageChoice::German),
        ),
        ("reversi_16", large(Game::Reversi, "16")),
        ("connect4_9x9", large(Game::ConnectFour, "9x9")),
        ("too_small", large(Game::Reversi, "16").sized(40, 16)),
        ("kiosk", kiosk),
    ] {
        insta::assert_snapshot!(name, program.screen());
    }
}

#[test]
fn every_board_fits_80_by_24_with_its_panes() {
    for variant in Game::ALL.iter().copied().flat_map(Variant::all) {
        Program::playing(variant, ["human"; 2], "")
            .shows("Status")
            .shows("Moves")
            .shows("Red to move");
    }
}

#[test]
fn the_size_that_the_notice_names_is_enough() {
    for variant in Game::ALL.iter().copied().flat_map(Variant::all) {
        let program = Program::playing(variant, ["human"; 2], "").sized(79, 3);
        let notice = program.screen();
        let (width, height) =
            notice.split_whitespace().find_map(|word| word.split_once('×')).unwrap();
        program.sized(width.parse().unwrap(), height.parse().unwrap()).shows("Red to move");
    }
}

#[test]
fn every_screen_draws_at_any_size_and_keeps_to_ascii_when_asked() {
    let widths = [0, 1, 2, 20, 31, 32, 33, 40, 54, 55, 56, 61, 66, 74, 81];
    let heights = [0, 1, 2, 11, 12, 13, 16, 17, 20, 25];
    let mut sizes: Vec<Size> =
        widths.iter().flat_map(|&width| heights.map(|height| Size::new(width, height))).collect();
    sizes.extend([Size::new(500, 200), Size::new(500, 12), Size::new(32, 200)]);
    for (name, mut program) in every_screen() {
        for (index, &size) in sizes.iter().enumerate() {
            program.visitor().locale = Locale { language: Language::German, ascii: index % 2 == 0 };
            program.send(Message::Resize(size), 0);
            let screen = program.screen();
            assert_eq!(
                screen.lines().count(),
                if size.width == 0 { 0 } else { size.height.into() },
                "{name} at {size}"
            );
            assert!(
                screen.is_ascii() || !program.visitor().locale.ascii,
                "{name} at {size}:\n{screen}"
            );
        }
    }
}

#[test]
fn a_hostile_or_wide_name_stays_inside_its_pane() {
    let mut program = Program::reversi("");
    let player =
        crate::game::Player { name: "\x1b[2J\u{9b}名前".repeat(30), ..Default::default() };
    program.then(|context| context.command(crate::play::Command::Seat(Side::First, player)));
    let screen = program.screen();
    assert!(!screen.contains(['\x1b', '\u{9b}']));
    assert!(screen.lines().nth(2).unwrap().ends_with(" 2 │"), "{screen}");
}
