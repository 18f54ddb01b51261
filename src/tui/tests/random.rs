//! Random keys, clicks, resizes and late answers leave the program in a legal state.

use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;
use crate::coach::{Forecast, Goal, Origin, Puzzle};
use crate::engine::{Analysis, MoveValue, Score, Solution};
use crate::formats::json;
use crate::game::Move;
use crate::play::Task;
use crate::settings::{Action, Choice};

#[derive(Clone, Debug)]
enum Happening {
    Key(Key),
    Paste(String),
    Click(Index),
    Resize(u16, u16),
    /// To the request this many before the latest, with one of its legal moves.
    Answer(usize, Index),
}

fn happening() -> impl Strategy<Value = Happening> {
    let bound: Vec<Key> =
        Action::ALL.iter().flat_map(|&action| action.default_keys().to_vec()).collect();
    let common = "v x t Esc Esc Esc Enter Enter f Down Right 1 2 3 4 5 9 y Backspace Delete PageUp PageDown BackTab";
    prop_oneof![
        4 => select(bound).prop_map(Happening::Key),
        8 => select(common.split(' ').filter_map(Key::parse).collect::<Vec<_>>()).prop_map(Happening::Key),
        1 => "\\PC{0,12}".prop_map(Happening::Paste),
        3 => any::<Index>().prop_map(Happening::Click),
        1 => (28..130_u16, 10..42_u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        4 => (0..3_usize, any::<Index>()).prop_map(|(age, choice)| Happening::Answer(age, choice)),
    ]
}

fn happen(program: &mut Program, happening: Happening) {
    let message = match happening {
        Happening::Key(key) => Message::Input(Input::Key(key)),
        Happening::Paste(text) => Message::Input(Input::Paste(text)),
        Happening::Resize(width, height) => Message::Resize(Size::new(width, height)),
        Happening::Click(choice) => match program.regions().targets.as_slice() {
            [] => return,
            targets => Message::Input(Input::Click(choice.get(targets).1)),
        },
        Happening::Answer(age, choice) => {
            let Some(request) = program.requests.iter().rev().nth(age).cloned() else { return };
            let was_stopped = request.stop.is_raised();
            let before = program.app.screens.revision();
            program.send(Message::Answer(request.answer(made_up_reply(&request, choice))), 0);
            let is_unchanged = program.app.screens.revision() == before;
            assert!(!was_stopped || is_unchanged, "a late answer changed the game");
            return;
        }
    };
    program.send(message, 100);
}

/// Of the kind that the request asks for, with arbitrary moves and values.
fn made_up_reply(request: &Request, choice: Index) -> Reply {
    let mut legal = request.position.legal_moves();
    let turn = choice.index(legal.len());
    legal.rotate_left(turn);
    let value = |(rank, &mv)| MoveValue { mv, score: Score::Exact(3 - 7 * rank), line: Vec::new() };
    let moves = (0..).zip(&legal).map(value).collect();
    let analysis = Analysis { moves, depth: 1, winning: None, is_from_book: false, nodes: 1 };
    match request.task {
        Task::Move(_) | Task::External(_) => Reply::Chosen(legal[0]),
        Task::NewGame(ref game) => {
            let game = NewGame { opening: Opening::Moves(legal[..1].to_vec()), ..game.clone() };
            Reply::Game(Box::new(game.record().unwrap()))
        }
        Task::Solve => Reply::Solved(Solution { score: 2, best: Some(legal[0]), nodes: 1 }),
        Task::Guard(_) => Reply::Blunder(None),
        Task::Glance | Task::Analysis(_) | Task::Hint => Reply::Valued(analysis),
        Task::Review(..) => Reply::Reviewed(vec![(request.position, analysis)]),
        Task::Puzzle(_) => Reply::Puzzle(Box::new(Puzzle {
            position: request.position,
            solution: legal[0],
            goal: Goal::Win(Forecast::Draws),
            rating: 800,
            origin: Origin::SelfPlay,
            idea: None,
            analysis,
        })),
    }
}

fn assert_legal(program: &Program) {
    let running = program.requests.iter().filter(|request| !request.stop.is_raised()).count();
    let may_solve = matches!(program.app.screens.top, Screen::Editor(_));
    assert!(running == usize::from(program.is_thinking()) || may_solve && running == 1);
    if let Some(view) = program.app.screens.top().view() {
        let (table, record) = (view.game.table(), view.game.record());
        let position = record.position();
        assert_eq!(json::read(&json::write(record)).unwrap().position(), position);
        assert!(position.legal_moves() != [Move::Pass] || table.ending().is_some());
        assert!(record.variant().contains(view.game.viewer.cursor));
        let waits = table.ending().is_some() || table.is_paused() || table.is_human(table.turn());
        assert!(program.is_thinking() || waits);
    }
    assert!(!program.screen().contains(|c: char| c.is_control() && c != '\n'));
}

fn retried_line(program: &Program) -> Option<Vec<Move>> {
    matches!(program.app.screens.top, Screen::Retry(_)).then(|| program.record().main_line())
}

/// `PROPTEST_CASES=2560` makes it ten times as long.
#[test]
fn no_screen_or_dialog_panics_under_random_input() {
    let mut runner = TestRunner::deterministic();
    let happenings = prop::collection::vec(happening(), 30);
    let mut panics = Vec::new();
    for _ in 0..ProptestConfig::default().cases / 32 {
        let screens = super::screens::every_screen();
        #[cfg(feature = "club")]
        let screens = screens.into_iter().chain(super::lobby::screens());
        for (name, mut program) in screens {
            // Random keys could type any path.
            program.app.context.files = None;
            let all = happenings.new_tree(&mut runner).unwrap().current();
            let panics_at = |happening: &Happening| {
                let step = || {
                    happen(&mut program, happening.clone());
                    program.frame();
                };
                catch_unwind(AssertUnwindSafe(step)).is_err()
            };
            if let Some(last) = all.iter().position(panics_at) {
                panics.push(format!("{name}: {:?}", &all[..=last]));
            }
        }
    }
    assert!(panics.is_empty(), "\n{}", panics.join("\n"));
}

#[test]
fn a_page_back_leaves_a_lesson_at_its_position() {
    let mut program = Program::reversi("");
    program.press("K Enter d3 Enter Enter");
    let position = program.game().shown_position();
    assert_ne!(program.game().shown(), crate::game::NodeId::START);
    assert_eq!(program.press("PageUp Enter").game().shown_position(), position);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_sequence_keeps_the_state_legal(
        (game, size) in select(&[(Game::Reversi, "4"), (Game::Reversi, "6"), (Game::Reversi, "16"), (Game::ConnectFour, "4x4"), (Game::ConnectFour, "7x6")][..]),
        seats in select(&[["human", "human"], ["human", "easy"], ["easy", "human"], ["easy", "easy"]][..]),
        clock in select(&["", "0.05+0"][..]),
        happenings in prop::collection::vec(happening(), 0..200),
    ) {
        let mut program = Program::timed(Variant::with_size(game, size).unwrap(), seats, "", clock);
        for happening in happenings {
            let before = retried_line(&program);
            happen(&mut program, happening);
            if let (Some(before), Some(after)) = (before, retried_line(&program)) {
                assert!(after.starts_with(&before), "a retry changed the game");
            }
            assert_legal(&program);
        }
    }
}
