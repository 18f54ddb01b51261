//! The reason that leads, the lesson and the accuracy are those that a teacher would give.

use super::checker::check;
use super::ideas::last_move;
use super::{record, review};
use crate::coach::values::{small_engine, value_to_depth};
use crate::coach::{Blame, Idea, Judgement, Takeaway, Verdict};
use crate::engine::{Analysis, MoveValue, Score, Stop};
use crate::game::{Game, Move, Position, Side};

const WIPE_OUT: &str = "f5d6c5f4e7f6g5e6e3";

/// Each is a move with its line, and its value in discs.
fn valued(lines: [(&str, f32); 2]) -> Analysis {
    let value = |(line, discs): (&str, f32)| {
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        MoveValue { mv: line[0], score: Score::Estimate(discs), line: line[1..].to_vec() }
    };
    Analysis {
        moves: lines.map(value).into(),
        depth: 1,
        winning: None,
        is_from_book: false,
        nodes: 1,
    }
}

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
fn a_c_square_explains_a_large_loss_and_mobility_a_small_one() {
    let position: Position = *record(Game::Reversi, "e6f6c4e3f3c5c6d6f2c3f5b3g6g5").position();
    let reply = |mv: &str| position.after(mv.parse().unwrap()).unwrap().legal_moves()[0];
    let better = format!("f4 {}", reply("f4"));
    let ideas = |loss: f32| {
        let analysis = valued([(&better, 0.0), ("a2 f4", -loss)]);
        checked(&Judgement::of(&position, "a2".parse().unwrap(), &analysis).unwrap())
    };
    assert_eq!(ideas(30.0)[..2], [Idea::CSquare, Idea::Mobility]);
    assert_eq!(ideas(3.0)[0], Idea::Mobility);
}

#[test]
fn practice_on_a_rule_of_thumb_still_names_the_tactic() {
    let position = *record(Game::ConnectFour, "41424").position();
    let analysis = value_to_depth(&mut small_engine(false), &position, 4, &Stop::new()).unwrap();
    let judged = Judgement::strict(&position, Move::Drop(0), &analysis, &[Idea::Centre]).unwrap();
    assert_eq!(checked(&judged), [Idea::MissedBlock, Idea::Centre]);
}
