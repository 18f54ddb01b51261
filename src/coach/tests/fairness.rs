//! The reason that leads, the lesson and the accuracy are those that a teacher would give.

use super::checker::check;
use super::ideas::last_move;
use super::{record, review};
use crate::coach::values::{small_engine, value_to_depth};
use crate::coach::{Blame, Idea, Judgement, Takeaway, Verdict};
use crate::engine::{Analysis, MoveValue, Score, Stop};
use crate::game::{Game, Move, Position, Side};

const WIPE_OUT: &str = "f5d6c5f4e7f6g5e6e3";

fn checked(judged: &Judgement) -> Vec<Idea> {
    check(&judged.position, [judged.played, judged.best], judged.explanation.as_ref().unwrap());
    judged.ideas().collect()
}

#[test]
fn a_plain_error_in_a_lost_game_is_its_lesson() {
    let mut moves = Vec::new();
    for played in ["37343376552271", "373433765522717726"] {
        let judged = last_move(Game::ConnectFour, played);
        moves.push((record(Game::ConnectFour, played).end(), judged));
    }
    let [fine_point, plain] = [&moves[0].1, &moves[1].1];
    assert_eq!(
        (fine_point.verdict, fine_point.blame()),
        (Verdict::Blunder, Some(Blame::FinePoint))
    );
    assert_eq!((plain.verdict, plain.blame()), (Verdict::Good, Some(Blame::Mistake)));
    let lesson = Takeaway::all(&moves, Side::Second).remove(0);
    assert_eq!((lesson.idea, lesson.moves), (Idea::StackedThreat, vec![1]));
}

#[test]
fn a_wipe_out_is_named_and_leaves_little_accuracy() {
    let review = review(&record(Game::Reversi, WIPE_OUT));
    assert_eq!(checked(&review.moves[7].1)[0], Idea::WipeOut);
    assert_eq!(review.takeaway(Side::Second).unwrap().idea, Idea::WipeOut);
    assert!(review.accuracy.second < Some(35), "{:?}", review.accuracy);
}

#[test]
fn a_missed_wipe_out_is_named() {
    let judged = last_move(Game::Reversi, "f5d6c5f4e7f6g5e6g3");
    assert_eq!(checked(&judged)[0], Idea::WipeOut);
    assert!(judged.is_a_missed_chance());
}

#[test]
fn an_idea_is_no_reason_where_moves_without_it_are_as_bad_or_the_line_ignores_it() {
    let position: Position = *record(Game::Reversi, "e6f6c4e3f3c5c6d6f2c3f5b3g6g5").position();
    let ideas = |loss_of_the_others: f32, practised: &[Idea]| {
        let value = |mv: Move| {
            let discs = match mv.to_string().as_str() {
                "f4" => 0.0,
                "a2" => -10.0,
                _ => -loss_of_the_others,
            };
            let line = vec![position.after(mv).unwrap().legal_moves()[0]];
            MoveValue { mv, score: Score::Estimate(discs), line }
        };
        let mut moves: Vec<MoveValue> = position.legal_moves().into_iter().map(value).collect();
        moves.sort_by(|a, b| b.score.value().total_cmp(&a.score.value()));
        let analysis = Analysis { moves, depth: 1, winning: None, is_from_book: false, nodes: 1 };
        checked(&Judgement::strict(&position, "a2".parse().unwrap(), &analysis, practised).unwrap())
    };
    assert_eq!(ideas(2.0, &[Idea::CSquare])[0], Idea::CSquare);
    assert!(!ideas(10.0, &[Idea::CSquare]).contains(&Idea::CSquare));
    // The reply leaves that edge alone.
    assert!(!ideas(2.0, &[]).contains(&Idea::CSquare));
}

#[test]
fn a_fine_point_is_no_lesson_beside_a_plain_error_even_one_without_an_idea() {
    let judged =
        |moves| (record(Game::ConnectFour, moves).end(), last_move(Game::ConnectFour, moves));
    let mut moves = [judged("445"), judged("3734337655227177266")];
    assert_eq!(Takeaway::all(&moves[..1], Side::First)[0].idea, Idea::Centre);
    moves[1].1.explanation.as_mut().unwrap().findings.clear();
    assert_eq!(Takeaway::all(&moves, Side::First), []);
}

#[test]
fn practice_on_a_rule_of_thumb_still_names_the_tactic() {
    let position = *record(Game::ConnectFour, "41424").position();
    let analysis = value_to_depth(&mut small_engine(false), &position, 4, &Stop::new()).unwrap();
    let judged = Judgement::strict(&position, Move::Drop(0), &analysis, &[Idea::Centre]).unwrap();
    assert_eq!(checked(&judged)[0], Idea::MissedBlock);
}
