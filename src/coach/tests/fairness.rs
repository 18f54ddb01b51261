//! The reason that leads, the lesson and the accuracy are those that a teacher would give.

use super::ideas::last_move;
use super::{checked, invented, position, record, review, values_at};
use crate::coach::{Blame, Idea, Judgement, Takeaway, Verdict};
use crate::game::{Game, Move, NodeId, Side};

const WIPE_OUT: &str = "f5d6c5f4e7f6g5e6e3";

/// The last move of a game of Connect Four, as a review holds it.
fn reviewed(moves: &str) -> (NodeId, Judgement) {
    (record(Game::ConnectFour, moves).end(), last_move(Game::ConnectFour, moves))
}

#[test]
fn a_plain_error_in_a_lost_game_is_its_lesson() {
    let moves = ["37343376552271", "373433765522717726"].map(reviewed);
    let [fine_point, plain] = moves.each_ref().map(|(_, judged)| (judged.verdict, judged.blame()));
    assert_eq!(fine_point, (Verdict::Blunder, Some(Blame::FinePoint)));
    assert_eq!(plain, (Verdict::Good, Some(Blame::Mistake)));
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
    let position = position(Game::Reversi, "e6f6c4e3f3c5c6d6f2c3f5b3g6g5");
    let ideas = |played: &str, loss_of_the_others: f32, practised: &[Idea]| {
        let analysis = invented(&position, |mv| match mv.to_string().as_str() {
            "f4" => 0.0,
            name if name == played => -10.0,
            _ => -loss_of_the_others,
        });
        checked(
            &Judgement::strict(&position, played.parse().unwrap(), &analysis, practised).unwrap(),
        )
    };
    assert_eq!(ideas("a2", 2.0, &[])[0], Idea::CSquare);
    assert!(!ideas("a2", 10.0, &[Idea::CSquare]).contains(&Idea::CSquare));
    // The reply flips none of the extra discs.
    assert_eq!(ideas("h5", 2.0, &[Idea::Greed])[0], Idea::Greed);
    assert!(!ideas("h5", 2.0, &[]).contains(&Idea::Greed));
}

#[test]
fn a_fine_point_is_no_lesson_beside_a_plain_error_even_one_without_an_idea() {
    let mut moves = ["445", "3734337655227177266"].map(reviewed);
    assert_eq!(Takeaway::all(&moves[..1], Side::First)[0].idea, Idea::Centre);
    moves[1].1.explanation.as_mut().unwrap().findings.clear();
    assert_eq!(Takeaway::all(&moves, Side::First), []);
}

#[test]
fn practice_on_a_rule_of_thumb_still_names_the_tactic() {
    let position = position(Game::ConnectFour, "41424");
    let analysis = values_at(&position, 4);
    let judged = Judgement::strict(&position, Move::Drop(0), &analysis, &[Idea::Centre]).unwrap();
    assert_eq!(checked(&judged)[0], Idea::MissedBlock);
}
