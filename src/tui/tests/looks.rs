//! Themes, large windows, the card at the end of a game, and the review's graph.

use std::collections::HashSet;

use super::coach::reviewed_loss;
use super::*;
use crate::coach::Verdict;
use crate::game::{Level, NodeId, Side, Square};
use crate::settings::{Choice, ColourTier, DiscSize, Switch, Theme};
use crate::tui::draw::look::Look;

const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn coloured(program: Program) -> Program {
    program.with(|all| all.terminal.color = ColourTier::Indexed)
}

fn square_width(program: &Program) -> u16 {
    let targets = program.regions().targets;
    targets.iter().find(|(_, it)| matches!(it, Target::Square(_))).map_or(0, |(area, _)| area.width)
}

#[test]
fn each_game_has_its_own_theme_and_names_its_sides_by_it() {
    let themed = |program: Program| {
        program.with(|all| {
            all.board.set_theme(Game::Reversi, Theme::Classic);
            all.board.set_theme(Game::ConnectFour, Theme::Classic);
        })
    };
    let mut reversi = coloured(themed(Program::reversi("")));
    reversi.shows("Black to move").shows("▕");
    assert_eq!(reversi.screen().matches("▗▖").count(), 4, "the four dots");
    themed(Program::connect4("human", "")).shows("Red to move");
}

#[test]
fn the_classic_theme_for_both_games_is_black_and_white_and_has_its_grid_at_any_size() {
    let classic = |program: Program| coloured(program).with(|all| all.board.theme = Theme::Classic);
    classic(Program::connect4("human", "")).shows("Black to move");
    for (width, height) in [(40, 16), (45, 22), (80, 24), (160, 50)] {
        let screen = classic(Program::reversi("")).sized(width, height).shows("▕").screen();
        assert_eq!(screen.matches(if height < 22 { "▗" } else { "▗▖" }).count(), 4, "{screen}");
    }
    let ascii = classic(Program::reversi("")).with(|all| all.terminal.ascii = Switch::On).screen();
    assert_eq!((ascii.matches("_*").count(), ascii.contains("____|")), (4, true), "{ascii}");
}

#[test]
fn with_16_colours_lines_part_the_squares_in_every_theme() {
    for &theme in Theme::ALL {
        let mut program =
            Program::reversi("").with(|all| all.board.set_theme(Game::Reversi, theme));
        program.visitor().capabilities.tier = ColourTier::Basic;
        program.shows("▕    ▕    ▕");
    }
}

#[test]
fn one_row_less_leaves_the_board_as_large() {
    for program in [|| Program::reversi(""), || Program::connect4("human", "")] {
        assert_eq!(square_width(&program().sized(80, 23)), square_width(&program()));
    }
    for height in [23, 24] {
        assert_eq!(square_width(Program::reversi(OPENING).sized(80, height).press("v")), 5);
    }
}

#[test]
fn whatever_is_cut_off_can_be_read_whole() {
    let long = format!("{}end.", "A long message. ".repeat(9));
    for (width, height) in [(40, 12), (45, 22)] {
        let mut program = Program::reversi(OPENING).sized(width, height);
        program.app.context.warn(long.clone());
        program.shows("…").shows("Ctrl-O more").hides("end.");
        program.press("Ctrl-O").shows("end.").press("End").shows("d1 flips 1");
        program.press("Esc").hides("end.");
    }
    Program::reversi("").press("Ctrl-O").shows("Nothing is cut off");
}

#[test]
fn the_settings_preview_a_theme_for_its_game_alone() {
    let mut program = Program::reversi("");
    program.press("c Down Right Enter").shows("Red to move");
    let board = program.visitor().settings().board;
    let themes = [Game::Reversi, Game::ConnectFour].map(|game| board.theme(game));
    assert_eq!(themes, [Theme::Default, Theme::Classic]);
    let mut program = coloured(program);
    program.press("c Right").shows("▕").press("Esc").shows("Red to move");
}

#[test]
fn a_move_to_come_never_has_the_shape_of_a_disc() {
    for &theme in Theme::ALL {
        let program = coloured(Program::connect4("human", "445332"))
            .with(|all| all.board.set_theme(Game::ConnectFour, theme));
        let column = program.place_of(Target::Square(Square::new(3, 0)));
        // The second cell of a square's middle row lies inside a disc, and outside a dot.
        let inside = |row: u16| program.frame()[(column.x + 1, column.bottom() - 3 * row)].bg;
        assert_eq!(inside(3), inside(4), "{theme:?}: the ghost is a hole with a dot");
        assert_ne!(inside(3), inside(1), "{theme:?}");
    }
    let large = Variant::with_size(Game::Reversi, "10").unwrap();
    let screen = coloured(Program::playing(large, ["human"; 2], "")).screen();
    assert_eq!((screen.matches('+').count(), screen.matches('•').count()), (4, 0));
}

#[test]
fn no_screen_gives_a_larger_window_a_smaller_board() {
    for keys in ["", "W", "F", "U", "K Enter"] {
        for mut program in [Program::reversi(OPENING), Program::connect4("human", "44")] {
            program.press(keys);
            let mut lower = [0; 7];
            for height in [16, 22, 24, 30, 41] {
                let mut narrower = 0;
                for (index, width) in [40, 45, 50, 64, 72, 80, 110].into_iter().enumerate() {
                    program.visitor().size = Size::new(width, height);
                    let square = square_width(&program);
                    assert!(square >= narrower.max(lower[index]), "{keys}:\n{}", program.screen());
                    narrower = square;
                    lower[index] = square;
                }
            }
        }
    }
}

#[test]
fn the_disc_size_is_a_setting() {
    let large = || Program::reversi("").sized(200, 55);
    assert_eq!(square_width(&large()), 13);
    assert_eq!(square_width(&large().with(|all| all.board.disc_size = DiscSize::Small)), 5);
}

#[test]
fn a_value_lies_in_the_middle_of_its_square() {
    for size in [DiscSize::Small, DiscSize::Medium, DiscSize::Large] {
        let mut program = Program::small(Game::Reversi, ["human"; 2], "b1a1")
            .with(|all| all.board.disc_size = size);
        program.press("a").let_worker_finish().press("Tab");
        let position = *program.record().position();
        let buffer = program.frame();
        for mv in position.legal_moves() {
            let place = program.place_of(Target::Square(position.target(mv).unwrap()));
            let y = place.y + (place.height - 1) / 2;
            let line: String =
                (place.left()..place.right()).map(|x| buffer[(x, y)].symbol()).collect();
            let left = line.len() - line.trim_start().len();
            let right = line.len() - line.trim_end().len();
            // A lone digit is in the middle, and its sign hangs to the left.
            assert_eq!(left + usize::from(line.trim().len() == 2), right, "{line:?}");
        }
    }
}

#[test]
fn a_large_window_has_cards_and_with_the_analysis_a_bar_a_graph_and_the_ranking() {
    let small = Variant::with_size(Game::Reversi, "4").unwrap();
    let mut program = Program::timed(small, ["human"; 2], "b1a1", "5+3").sized(200, 55);
    program.shows("▸ Red · Human").shows("3 discs").shows("5:00").shows("Lead in discs");
    program.press("p a").let_worker_finish().shows("Who is winning").shows("10 empty").shows("○○");
    let record = program.record();
    for node in record.line_through(NodeId::START) {
        assert!(program.game().lead_in(&record.position_at(node)).is_some());
    }
    assert!(program.with(|all| all.terminal.ascii = Switch::On).screen().is_ascii());
}

#[test]
fn a_game_ends_with_a_card_whose_keys_work() {
    for (width, height) in [(45, 22), (80, 24), (200, 55)] {
        let over = || Program::reversi(WIPE_OUT).sized(width, height);
        let mut program = over();
        program.shows("Red wins").shows("You win").shows("13 discs to 0");
        program.shows("n  Rematch").shows("v  Review").shows("+  Next: Hard");
        assert_eq!(program.press("+").moves(), "");
        assert_eq!(program.game().opponent(), Some((Side::Second, Level::Hard)));
        assert_eq!(over().press("n").game().opponent(), Some((Side::Second, Level::Medium)));
    }
    assert!(!Program::connect4("master", "1212121").screen().contains("Next:"));
    let lost = Program::connect4("easy", "12121232").shows("Yellow wins (Easy)").screen();
    assert!(!lost.contains("Next:") && !lost.contains("You win"), "{lost}");
}

#[test]
fn each_player_gets_only_their_own_lesson() {
    let cases = [(["human", "easy"], true), (["easy", "human"], false), (["human"; 2], true)];
    for (seats, has_reds) in cases {
        let mut program = Program::small(Game::ConnectFour, seats, "21213141");
        let screen = program.press("v").let_worker_finish().screen();
        assert_eq!(screen.contains("Lesson for Red"), has_reds, "{screen}");
    }
}

#[test]
fn the_card_covers_no_square() {
    for (width, height) in [(32, 12), (40, 16), (45, 22), (45, 30), (80, 24)] {
        let mut program = Program::connect4("human", "1212121").sized(width, height);
        let column = program.place_of(Target::Square(Square::new(3, 0)));
        let buffer = program.shows("Red wins").frame();
        let mut squares = Rect { height: column.height - 1, ..column }.positions();
        assert!(squares.all(|at| " ·".contains(buffer[at].symbol())), "{}", program.screen());
    }
}

#[test]
fn each_verdict_has_its_own_colour() {
    for tier in [ColourTier::Indexed, ColourTier::Basic] {
        let look = Program::new().with(|all| all.terminal.color = tier).visitor().look();
        for style in [Look::verdict, Look::value] {
            let colours = HashSet::<_>::from_iter(Verdict::ALL.map(|it| style(&look, it).fg));
            assert_eq!(colours.len(), Verdict::ALL.len());
        }
    }
}

#[test]
fn the_reviews_graph_has_a_scale_and_takes_clicks_in_any_window() {
    for (width, height) in [(45, 22), (80, 24), (200, 55)] {
        let mut program = reviewed_loss().sized(width, height);
        program.shows("●Win").shows("○Win");
        let column = program.place_of(Target::Node(NodeId::START));
        let mut display = Display::new();
        display.draw(&program.app);
        let clicked = display.regions.target_at(column.as_position()).unwrap();
        program.send(Message::Input(Input::Click(clicked)), 0);
        assert_eq!(program.game().shown(), NodeId::START);
    }
}

#[test]
fn the_title_numbers_a_move_as_the_history_does() {
    let mut program = Program::reversi(OPENING);
    program.press("Tab Up Up Up").shows("Past: move 13 of 16 (f3)").shows("13. f3");
    program.press("Home").shows("Past: move 0 of 16");
}
