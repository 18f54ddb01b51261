//! The study desk, as a player uses it.

use std::fs;

use super::coach::saved_game;
use super::*;
use crate::game::{Ending, Mark, NodeId, Side, Square, Termination};

/// Its eleventh move should be e3.
const SLIP: &str = "f5d6c3d3c4f4f6g5e6d7e8c5f3e7h5e2";

fn two_people(game: Game, moves: &str) -> Program {
    Program::two_people(game, moves).with_files()
}

#[cfg(feature = "library")]
fn with_library(moves: &str) -> Program {
    let game = |players: [&str; 2], year, moves, result| {
        let [black, white] = players;
        let tags = format!("[Event \"Open\"]\n[Date \"{year}\"]\n[Result \"{result}\"]\n");
        format!("{tags}[Black \"{black}\"]\n[White \"{white}\"]\n\n{moves} {result}\n\n")
    };
    let games = [
        game(["Ann", "Bob"], 1999, "1. f5 d6 2. c3 d3", "40-24"),
        game(["Bob", "Zoë"], 2021, "1. c4 e3 2. f6 e6", "20-44"),
        game(["Zoë", "Ann"], 2010, "1. f5 d6 2. c5 f4", "32-32"),
    ];
    let program = two_people(Game::Reversi, moves);
    let mut library = crate::explorer::Library::open_to_change(program.folders()).unwrap();
    let mut change = library.change().unwrap();
    change.add_file(&crate::storage::GameFile::pasted(games.concat()), false, |_, _| {}).unwrap();
    change.commit().unwrap();
    program
}

pub(super) fn screens() -> Vec<(&'static str, Program)> {
    let reversi = |keys| Program::reversi(OPENING).after(keys);
    let mut wrong_move = two_people(Game::Reversi, "");
    wrong_move.paste(SLIP);
    let mut analysed = Program::small(Game::ConnectFour, ["human"; 2], "121212");
    analysed.press("a").let_worker_finish();
    vec![
        ("menu_study", reversi("g Left Left Left")),
        #[cfg(feature = "library")]
        ("explorer", with_library("f5d6").after("W")),
        ("explorer_empty", Program::connect4("human", "44").after("W")),
        ("filter", reversi("W / Ann")),
        ("editor", reversi("F")),
        ("editor_floating", Program::connect4("human", "44").after("F 0")),
        ("score_sheet", reversi("U #").after(SLIP)),
        ("wrong_move", wrong_move),
        ("details", reversi("I Ann")),
        ("comment", reversi("; ?! Space slow")),
        ("annotated", reversi(", ; ?! Space Too Space slow. Enter @ #")),
        ("analysis_columns", analysed.after("")),
        ("openings", two_people(Game::Reversi, "").after("O rose")),
        ("drill", two_people(Game::Reversi, "").after("O tiger Enter m f 5 Enter m c5 Enter")),
    ]
}

#[cfg(feature = "library")]
#[test]
fn the_explorer_follows_moves_filters_and_opens_a_game_at_the_position() {
    let mut program = with_library("");
    program.press("W").shows("3 games").press("Enter Enter").shows("Perpendicular");
    program.press("Enter").shows("2 games");
    program.press("Left / ann Down Down 20 Enter").shows("Give a year");
    program.press("00- Enter").shows("1 game, ann, 2000-").press("Tab Enter").shows("Zoë");
    assert_eq!(program.record().moves_to(program.game().shown()).len(), 2);
    assert_eq!(program.moves(), "f5d6c5f4");
    assert_eq!(program.press("Esc").shows("1 game, ann").press("Esc").moves(), "");
    assert!(crate::storage::list_games(program.folders()).is_empty());
}

#[cfg(feature = "library")]
#[test]
fn the_review_says_where_the_game_left_the_library() {
    with_library("f5d6c4d3").sized(120, 30).press("v").shows("3. c4 left the known games");
}

#[test]
fn with_no_games_the_explorer_names_openings_and_values_moves() {
    Program::reversi("f5").press("W").shows("Diagonal").shows("No game of your library");
    Program::reversi("f5d6c3").press("W").shows("→ Tiger");
    let mut small = Program::small(Game::Reversi, ["human"; 2], "b1a1");
    small.press("W").let_worker_finish().shows("=-10");
}

#[test]
fn the_editor_refuses_with_a_reason_and_then_solves_and_plays() {
    let mut program = Program::small(Game::ConnectFour, ["human", "easy"], "");
    program.press("F");
    let square = Target::Square(Square::new(0, 2));
    assert!(program.regions().targets.iter().any(|&(_, drawn)| drawn == square));
    program.send(Message::Input(Input::Click(square)), 100);
    program.press("n").shows("No game can reach this").press("u").shows("16 empty");
    program.paste("....\nXO..\nXO..\nXO..").press("i").let_worker_finish();
    program.shows("Solved: Red wins in 1").press("n 1").shows("Red wins");
    assert_eq!(program.moves(), "1");
}

#[test]
fn the_editor_ignores_a_click_that_was_meant_for_a_longer_list() {
    let mut program = Program::reversi("").after("F");
    let before = program.screen();
    for target in [Target::Row(99), Target::Arrow(99, 1)] {
        assert_eq!(program.send(Message::Input(Input::Click(target)), 0).screen(), before);
    }
}

#[test]
fn a_score_sheet_is_mended_saved_and_given_its_details() {
    let mut program = two_people(Game::Reversi, "");
    program.press("U f5d6cc Backspace Backspace").shows("2 d6");
    program.press(&SLIP[4..]).shows("Move 11 may be e3").press("Tab Enter");
    program.press("Ann Down Bob Down Cup Down 2026-02-30 Down 70-1 Enter").shows("only 64");
    program.press("Ctrl-U 0-1 Down Right Right Enter").shows("no such day");
    program.press("Ctrl-U 2026 Enter").shows("Yellow wins on time");
    let saved = saved_game(&program);
    assert_eq!(transcript::write(&saved), OPENING);
    assert_eq!(saved.info().players.second.name, "Bob");
    assert_eq!(saved.info().tag("Event"), Some("Cup"));
    assert_eq!(saved.ending(), Some(Ending::lost_by(Side::First, Termination::Time)));
}

#[test]
fn a_sheet_with_two_slips_is_mended_one_by_one() {
    let mut program = two_people(Game::Reversi, "");
    program.press("U").press(&SLIP.replace("c4", "c1")).shows("Move 5 may be c4");
    assert_eq!(program.press("Tab Tab Enter Esc").moves(), OPENING);
}

#[test]
fn the_explorer_has_a_board_in_every_size_and_on_a_phone() {
    for variant in Game::ALL.iter().copied().flat_map(Variant::all) {
        let mut program = Program::playing(variant, ["human"; 2], "");
        program.press("W").shows("Red to move").shows("0 games");
    }
    Program::reversi("").sized(40, 16).press("W").shows("a  b  c").shows("f5");
}

#[test]
fn several_moves_go_on_from_the_position_shown() {
    let mut program = two_people(Game::Reversi, "f5d6");
    assert_eq!(program.press("m c3d3 Enter").moves(), "f5d6c3d3");
    assert_eq!(program.paste("C4 F4").moves(), "f5d6c3d3c4f4");
    assert_eq!(program.paste(&SLIP[12..]).press("Right Enter").moves(), &OPENING[..20]);
    assert_eq!(program.paste(SLIP).press("Enter").moves(), OPENING);
    let mut program = two_people(Game::ConnectFour, "44");
    assert_eq!(program.press("m 53 Enter").paste("21").moves(), "445321");
    assert_eq!(program.paste("4453217").moves(), "4453217");
}

#[test]
fn a_mark_and_a_comment_are_typed_shown_and_saved() {
    let mut program = two_people(Game::Reversi, "f5d6c3");
    program.press(", ; ?! Space Risky Enter").shows("d6?!").shows("Risky");
    let saved = saved_game(&program);
    let node = saved.onward_from(NodeId::START).nth(2).unwrap();
    assert_eq!((saved.mark(node), saved.comment(node)), (Some(Mark::Dubious), "Risky"));
    assert!(!program.press("; Ctrl-U Enter").screen().contains("d6?!"));
}

#[test]
fn stepping_into_a_line_leaves_the_game_alone() {
    let mut program = Program::small(Game::Reversi, ["human"; 2], "b1a1");
    program.press("a").let_worker_finish().shows("10 empty").press("A Enter");
    assert_eq!(program.record().moves_to(program.game().shown()).len(), 3);
    assert!(program.record().outcome().is_some());
    assert_eq!(transcript::write(program.press("Esc").record()), "b1a1");
}

#[test]
fn a_win_shows_before_its_margin() {
    let whole_game = |variant, pick: usize| {
        let mut record = Record::new(variant);
        while record.position().empty_squares() > 16 {
            let moves = record.position().legal_moves();
            record.play(*moves.get(pick % moves.len().max(1))?).ok()?;
        }
        Some(*record.position())
    };
    let mut engine = crate::engine::Engine::new(frugal());
    let text = Program::new().visitor().text();
    let shows_win = |position: crate::game::Position| {
        let stop = crate::engine::Stop::new();
        let mut winning = None;
        let _ = engine.analyse(&position, Duration::from_secs(60), &stop, &mut |analysis| {
            let says_win = |&mv: &_| text.short_value(&position, analysis, mv) == "Win";
            winning = winning.or(analysis.winning.filter(says_win));
            if winning.is_some() {
                stop.raise();
            }
        });
        let after = position.after(winning?).unwrap();
        Some(engine.solve(&after, &crate::engine::Stop::new(), &mut |_| {}).unwrap().score)
    };
    let positions = (0..8).filter_map(|pick| whole_game(Variant::standard(Game::Reversi), pick));
    assert!(positions.into_iter().find_map(shows_win).unwrap() < 0);
}

#[test]
fn the_cursor_follows_a_turned_board() {
    let mut program = two_people(Game::Reversi, "");
    let start = program.game().viewer.cursor;
    assert_eq!(program.press("@ Right").game().viewer.cursor, start.step((0, -1)));
    assert_eq!(program.press("@ @ @ | Right").game().viewer.cursor, start.step((-1, -1)));
}

#[test]
fn a_drill_from_a_file_corrects_and_remembers() {
    let mut program = two_people(Game::Reversi, "");
    fs::write(program.folders().expand("~/mine.txt"), "f5d6c3\nf5f6e6\n").unwrap();
    program.press("O Enter ~/mine.txt Enter Enter m f 5 Enter m c5 Enter").shows("goes on with c3");
    program.press("m c3 Enter").shows("That is the line").press("Enter m f 5 Enter m e6 Enter");
    program.shows("1 of 2 known").press("Enter m c4 Enter m f 6 Enter").shows("Done.");
    let memory = fs::read_to_string(program.folders().drill_file().unwrap()).unwrap();
    assert!(memory.contains("c4e3f6\": 0"));
}

#[test]
fn a_game_starts_from_a_named_opening_with_the_side_chosen() {
    let mut program = Program::new();
    assert_eq!(program.press("J tiger Tab Enter").moves(), "f5d6c3d3c4");
    assert!(program.game().table().is_human(Side::Second));
}

#[test]
fn a_position_is_exported_as_a_diagram_or_a_score_sheet() {
    let mut program = two_people(Game::Reversi, "f5d6");
    program.press("Y ~/a.svg Enter Y ~/a.txt Enter Y ~/a.txt Enter y").shows("Saved as");
    let read = |name| fs::read_to_string(program.folders().expand(name)).unwrap();
    assert!(read("~/a.svg").starts_with("<svg") && read("~/a.txt").contains("X to move"));
}

#[cfg(feature = "library")]
#[test]
fn lines_from_the_explorer_are_drilled_with_the_librarys_usual_reply_first() {
    let mut program = with_library("");
    program.press("O Down Enter").shows("no openings for Red").press("Esc Esc");
    program.press("W m f5f4e3 Enter %").shows("openings for Red");
    program.press("Home m f5d6c3 Enter % Esc O Down Enter m f 5 Enter").shows("0 of 2 known");
    assert_eq!(program.moves(), "f5d6");
}

#[cfg(feature = "library")]
#[test]
fn the_explorer_removes_a_line_that_it_has_added() {
    let mut program = with_library("");
    program.press("W m f5d6c3 Enter % _").shows("no longer in your openings");
    program.press("Esc O Down Enter").shows("no openings for Red");
}
