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
use crate::tui::dialogs::{question, statistics};

/// Every screen and dialog, by name.
pub(super) fn every_screen() -> Vec<(&'static str, Program)> {
    let reversi = |keys| Program::reversi(OPENING).after(keys);
    let connect4 = |keys| Program::connect4("human", "44536").after(keys);
    let entry = |path: &str, name: Option<&str>| GameEntry {
        path: path.into(),
        name: name.map(Into::into),
        modified: SystemTime::UNIX_EPOCH,
    };
    let open = || {
        let games = [("club.json", Some("club")), ("recent.json", None), ("bad.json", None)];
        let mut dialog = OpenGame::default();
        dialog.peeked.extend([
            ("club.json".into(), Ok(reversi("").record().clone())),
            ("recent.json".into(), Ok(connect4("").record().clone())),
            ("bad.json".into(), Err(Cause::NotAFile.at("bad.json".as_ref()))),
        ]);
        dialog.set_games(games.map(|(path, name)| entry(path, name)).into());
        connect4("").told(|context| context.open(dialog))
    };
    let load_settings = Prompt::new(Errand::LoadSettings, vec!["bright".into(), "calm".into()]);
    let overwrite = |it: &mut Context| {
        question::ask(it, it.text().ask_overwrite("club.json"), Message::Overwrite)
    };
    let foreign = Cause::Foreign.at("notes.txt".as_ref());
    let mut analysed = Program::small(Game::Reversi, ["human"; 2], "b1a1");
    analysed.press("a").let_worker_finish();
    let mut screens = vec![
        ("start", Program::new()),
        ("reversi", reversi("f f f f f f")),
        ("connect4", connect4("Right")),
        ("won", Program::connect4("human", "1223343446").after("4")),
        ("history", reversi("Tab Up Up")),
        ("menu_game", reversi("g")),
        ("menu_players", reversi("g Right")),
        ("menu_coach", reversi("g Right Right")),
        ("menu_view", reversi("g Left Left")),
        ("menu_help", reversi("g Left")),
        ("players", reversi("e Down Ann")),
        ("settings", reversi("c Down Down")),
        ("settings_end", reversi("c Tab")),
        ("moves_reversi", Program::reversi("d3c3b3b2").after("m b1")),
        ("moves_connect4", Program::connect4("human", "12121").after("m")),
        ("save_game", connect4("s club")),
        ("save_settings", connect4("S")),
        ("load_settings", connect4("").told(|it| it.open(load_settings))),
        ("overwrite", connect4("s club").told(overwrite)),
        ("open", open()),
        ("delete", open().after("Delete")),
        ("resign", connect4("R")),
        ("reset", connect4("Z")),
        ("remark", connect4("").told(|it| _ = question::unless_failed::<()>(Err(foreign), it))),
        ("export", connect4("E game.ggf")),
        ("puzzles", connect4("z")),
        ("lessons", connect4("K")),
        ("lesson", reversi("K Down Enter")),
        ("lesson_refuted", connect4("K Down Enter 1")),
        ("review_summary", reviewed_loss()),
        ("statistics", connect4("").told(|it| statistics::show(three_wins(), it))),
        ("reading", reading()),
        ("collection", collection()),
        ("variation", connect4("u u 1 2 Tab V")),
        ("reviewing", reversi("v")),
        ("review", reviewed_loss().after("Up")),
        ("retry", reviewed_loss().after("Up t")),
        ("analysis", analysed),
        ("help_keys", reversi("?")),
        ("palette", reversi(":")),
        ("help_reversi", reversi("b")),
        ("help_connect4", connect4("b")),
    ];
    screens.extend(super::study::screens());
    screens
}

fn three_wins() -> Statistics {
    let mut statistics = Statistics::default();
    for _ in 0..3 {
        statistics.add(Program::connect4("easy", "1212121").record());
    }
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

/// Dates depend on the time zone.
fn undated(program: &Program) -> String {
    let date = program.app.visitor().text().date(SystemTime::UNIX_EPOCH);
    program.screen().replace(&date, "<date and time >")
}

#[test]
fn every_screen_in_both_languages() {
    for language in [Language::English, Language::German] {
        LANGUAGE.set(language);
        for (name, program) in every_screen() {
            let name = format!("{name}_{language:?}").to_lowercase();
            insta::assert_snapshot!(name, undated(&program));
        }
    }
}

#[test]
fn other_windows_and_boards() {
    let large =
        |game, size| Program::playing(Variant::with_size(game, size).unwrap(), ["human"; 2], "");
    let ascii = Program::reversi(OPENING).with(|all| all.terminal.ascii = Switch::On);
    for (name, program) in [
        ("phone_reversi", Program::reversi(OPENING).sized(40, 16)),
        ("phone_connect4", Program::connect4("human", "12233434464").sized(40, 16)),
        ("large_window", Program::reversi(OPENING).sized(140, 45)),
        ("ascii", ascii.with(|all| all.language = LanguageChoice::German)),
        ("reversi_16", large(Game::Reversi, "16")),
        ("connect4_9x9", large(Game::ConnectFour, "9x9")),
        ("too_small", large(Game::Reversi, "16").sized(40, 16)),
        ("kiosk", Program::reversi(OPENING).into_guest(true, true)),
    ] {
        insta::assert_snapshot!(name, program.screen());
    }
}

#[test]
fn every_board_fits_80_by_24_with_its_panes() {
    for variant in Game::ALL.iter().copied().flat_map(Variant::all) {
        let mut program = Program::playing(variant, ["human"; 2], "");
        program.shows("Status").shows("Moves").shows("Red to move");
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
            let ascii = index % 2 == 0;
            program.visitor().locale = Locale { language: Language::German, ascii };
            program.send(Message::Resize(size), 0);
            let screen = program.screen();
            let lines = if size.width == 0 { 0 } else { size.height.into() };
            assert_eq!(screen.lines().count(), lines, "{name} at {size}");
            assert!(screen.is_ascii() || !ascii, "{name} at {size}:\n{screen}");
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
