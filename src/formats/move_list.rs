//! A list of moves from a given position, with help where it goes wrong.

use super::error::ReadError;
use super::lines::narrow;
use super::plain::Line;
use super::replay::Replay;
use super::table::{Heading, Reading};
use super::tokens::{Counting, Token, Tokens};
use super::transcript::{Spelling, play};
use crate::game::{Game, IllegalMove, Move, Position, Symmetry};

/// So many more moves must be legal in another orientation, since a few may be by chance.
const PROOF_OF_ORIENTATION: usize = 3;
/// A slip may show only this many moves later.
const LOOK_BACK: usize = 20;
/// No game is longer, on any board.
const LONGEST_LIST: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveList {
    /// Every move, or those before the fault. Forced passes between them are there.
    pub(crate) moves: Vec<Move>,
    /// Whether the list was written for a turned or mirrored board. `moves` are for this one.
    pub(crate) turned: bool,
    pub(crate) fault: Option<ReadError>,
    pub(crate) nearest: Option<Repair>,
}

/// The one change that makes the most of a faulty list legal, and is the likeliest slip.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repair {
    /// Of the move that changes, from 1.
    pub(crate) number: usize,
    /// What stands there, unless a move was left out.
    pub(crate) written: Option<String>,
    /// What should stand there, unless it is one too many. If it is the next move, the two swap.
    pub(crate) meant: Option<Move>,
    /// The list with this change, as far as it is then legal.
    pub(crate) moves: Vec<Move>,
}

/// A move as written, or the text that stands in its place.
type Entry<'a> = Result<Move, &'a str>;

impl MoveList {
    pub(crate) fn read(from: &Position, text: &str) -> MoveList {
        let game = from.variant().game();
        let text = narrow(text.into()).into_owned();
        let text = moves_amid_text(&text, game).unwrap_or(text);
        let attempt = |symmetry| {
            let mut replay = Replay::new(*from);
            let fault =
                play(&mut replay, &text, Spelling { symmetry, ..Spelling::default() }).err();
            (symmetry, replay, fault)
        };
        let mut best = attempt(Symmetry::default());
        // A mirrored list of columns is legal almost as often as the list itself.
        if best.2.is_some() && !game.has_gravity() {
            let needed = best.1.number() + PROOF_OF_ORIENTATION;
            let turned =
                Symmetry::all(game).map(attempt).filter(|other| other.1.number() >= needed);
            best = turned.min_by_key(|other| std::cmp::Reverse(other.1.number())).unwrap_or(best);
        }
        let (symmetry, replay, fault) = best;
        let nearest = match &fault {
            None | Some(ReadError::ColumnsFromZero(_)) => None,
            Some(ReadError::Illegal { reason: IllegalMove::GameOver, .. }) => None,
            Some(_) => nearest(from, &entries(from, &text, symmetry), replay.number() - 1),
        };
        let turned = symmetry != Symmetry::default();
        MoveList { moves: replay.finish().main_line(), turned, fault, nearest }
    }
}

/// The moves of `game` in `text` without the words around them, if it is nothing else.
fn moves_amid_text(text: &str, game: Game) -> Option<String> {
    // The rows of a table are games of their own, so its header stays as the fault.
    if let Ok(Some(_)) = Heading::find(text, &Reading::default()) {
        return None;
    }
    let mut moves = None;
    for (line, _) in Line::all(text).filter(|(line, _)| !line.is_words()) {
        let Line::Moves(listed) = line else { return None };
        let list = match listed.split_score(Counting::FromOne) {
            _ if listed.game != game && listed.has_words() => return None,
            // Typed with spaces, every digit is a move. A field beside a list is not.
            Ok((list, _)) if listed.moves.contains([',', ';', '\t']) => list,
            _ => listed,
        };
        moves.get_or_insert_with(String::new).extend([list.moves, "\n"]);
    }
    moves
}

fn entries<'a>(from: &Position, text: &'a str, symmetry: Symmetry) -> Vec<Entry<'a>> {
    let variant = from.variant();
    let entry = |token| match token {
        Token::Move(Move::Place(at)) => Some(Ok(symmetry.of_move(variant, from.move_at(at)))),
        Token::Move(mv) => Some(Ok(mv)),
        Token::Junk(junk) => Some(Err(junk)),
        Token::Aside(_) | Token::End(_) => None,
    };
    let tokens = Tokens::new(text, variant.game(), Counting::FromOne, 0);
    let mut entries: Vec<Entry> = tokens.take(LONGEST_LIST).filter_map(entry).collect();
    // The letters of one word are one slip.
    entries.dedup_by(
        |later, earlier| matches!((earlier, later), (Err(word), Err(end)) if word.ends_with(*end)),
    );
    entries
}

/// Plays as many entries as are legal, and says how many are left.
fn play_entries(from: &Position, entries: &[Entry]) -> (Replay, usize) {
    let mut replay = Replay::new(*from);
    let is_played = |entry: &&Entry| entry.is_ok_and(|mv| replay.play(mv, None).is_ok());
    let played = entries.iter().take_while(is_played).count();
    (replay, entries.len() - played)
}

/// How unlikely it is that somebody writes one move for the other.
fn distance(written: Entry, meant: Move) -> u32 {
    const UNRELATED: u32 = 5;
    match (written, meant) {
        (Ok(Move::Place(a)), Move::Place(b)) => {
            let apart = u32::from(a.column.abs_diff(b.column) + a.row.abs_diff(b.row));
            let is_in_line = a.column == b.column || a.row == b.row;
            if is_in_line { apart.min(UNRELATED - 2) } else { UNRELATED + apart }
        }
        (Ok(Move::Drop(a)), Move::Drop(b)) => a.abs_diff(b).into(),
        (Err(junk), _) if junk.to_lowercase().contains(|c| meant.to_string().contains(c)) => 1,
        _ => UNRELATED,
    }
}

fn nearest(from: &Position, entries: &[Entry], fault: usize) -> Option<Repair> {
    /// As a distance, for a move that is left out, one too many, or swapped with the next.
    const OUT_OF_STEP: u32 = 4;
    let mut repairs = Vec::new();
    for at in fault.saturating_sub(LOOK_BACK)..entries.len().min(fault + 1) {
        let position = *play_entries(from, &entries[..at]).0.position();
        let position = position.after(Move::Pass).unwrap_or(position);
        let written = entries[at];
        let mut consider = |replaced: usize, by: &[Entry], cost: u32| {
            let changed = [&entries[..at], by, &entries[at + replaced..]].concat();
            let (replay, left) = play_entries(from, &changed);
            let repair = || Repair {
                number: at + 1,
                written: (replaced > 0)
                    .then(|| written.map_or_else(str::to_owned, |mv| mv.to_string())),
                meant: by.first().and_then(|meant| meant.ok()),
                moves: replay.finish().main_line(),
            };
            if left < entries.len() - fault {
                repairs.push(((left, at < fault, cost), repair()));
            }
        };
        for mv in position.legal_moves() {
            consider(1, &[Ok(mv)], distance(written, mv));
            consider(0, &[Ok(mv)], OUT_OF_STEP);
        }
        let is_doubled =
            at > 0 && entries[at - 1] == written && !from.variant().game().has_gravity();
        consider(1, &[], if is_doubled { 0 } else { OUT_OF_STEP });
        if let Some(&next) = entries.get(at + 1) {
            consider(2, &[next, written], OUT_OF_STEP);
        }
    }
    repairs.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, repair)| repair)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::transcript;
    use crate::game::Variant;

    const TIGER: &str = "f5d6c3d3c4f4f6g5e6d7e3c5f3e7h5e2c6d2c2b3";

    fn after(game: Game, moves: &str) -> Position {
        *transcript::read(Variant::standard(game), moves).unwrap().position()
    }

    fn written(moves: &[Move]) -> String {
        moves.iter().map(Move::to_string).collect()
    }

    #[test]
    fn a_list_goes_on_from_a_position_in_any_wrapping() {
        let from = after(Game::Reversi, "f5d6");
        for text in ["c3d3c4", "2. C3 d3\n3. c4", "Then came ｃ３ｄ３ｃ４, the Tiger"] {
            let list = MoveList::read(&from, text);
            assert_eq!(written(&list.moves), "c3d3c4");
            assert_eq!((list.turned, list.fault), (false, None));
        }
        let from = after(Game::ConnectFour, "44");
        assert_eq!(written(&MoveList::read(&from, "5 3").moves), "53");
        assert_eq!(written(&MoveList::read(&from, "1,5366").moves), "5366");
        assert_eq!(MoveList::read(&from, "id,moves\n1,5366\n2,1212").moves, []);
    }

    #[test]
    fn a_list_in_any_other_orientation_is_turned_back() {
        let from = after(Game::Reversi, "f5");
        let moves = MoveList::read(&from, &TIGER[2..]).moves;
        for symmetry in Symmetry::all(Game::Reversi).skip(1) {
            let turned: Vec<Move> =
                moves.iter().map(|&mv| symmetry.of_move(from.variant(), mv)).collect();
            let list = MoveList::read(&from, &written(&turned));
            assert_eq!((&list.moves, list.turned, list.fault), (&moves, true, None));
        }
    }

    #[test]
    fn any_text_gives_only_legal_moves() {
        let pieces = [
            "f5", "d6", "a1", "z99", "4", "0", "9", "--", "(", ")", "é", " ", "\n", "oops", "1.",
            "resign",
        ];
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let texts = proptest::collection::vec(proptest::sample::select(pieces.to_vec()), 0..8);
        let outcome = runner.run(&texts, |parts| {
            for &game in Game::ALL {
                let start = after(game, "");
                let list = MoveList::read(&start, &parts.concat());
                for moves in [list.moves, list.nearest.map(|it| it.moves).unwrap_or_default()] {
                    assert!(moves.into_iter().try_fold(start, |at, mv| at.after(mv)).is_ok());
                }
            }
            Ok(())
        });
        outcome.unwrap();
    }

    #[test]
    fn a_slip_keeps_the_moves_before_it_and_is_mended() {
        let start = after(Game::Reversi, "");
        let slips = ["g8", "gg ", "g5g5", ""].map(|wrong| ("g5", wrong));
        for (right, wrong) in slips.into_iter().chain([("d7e3", "e3d7"), ("d3", "b2")]) {
            let list = MoveList::read(&start, &TIGER.replace(right, wrong));
            assert!(list.fault.is_some(), "{wrong}");
            assert!(TIGER.replace(right, wrong).starts_with(&written(&list.moves)));
            assert_eq!(written(&list.nearest.unwrap().moves), TIGER, "{wrong}");
        }
        let list = MoveList::read(&after(Game::ConnectFour, ""), "4482");
        let repair = list.nearest.unwrap();
        assert_eq!((written(&list.moves), written(&repair.moves)), ("44".into(), "4472".into()));
        assert_eq!((repair.number, repair.meant), (3, Some(Move::Drop(6))));
        assert_eq!(repair.written.as_deref(), Some("8"));
    }
}
