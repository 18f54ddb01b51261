//! The tests for the ideas of Connect Four, and the winning squares that they look at.

use super::comparison::{Comparison, Line, Ply};
use super::idea::{Finding, Idea};
use crate::game::connect4::discs_in_fours;
use crate::game::{Outcome, Position, Side, Square};

/// The centre is a rule of thumb for so many discs.
const OPENING_DISCS: u32 = 8;

/// A winning square that takes more moves to make is not in sight.
const TURNS_TO_A_THREAT: usize = 4;
/// With so few empty squares, a player can count who runs out of moves.
const COUNTABLE_SQUARES: u32 = 14;
/// A line to two threats is no reason with more discs than these, the move included.
const DISCS_TO_FOLLOW: usize = 8;
/// A sentence names no more of the discs that lead to them.
const SET_UP_DISCS: usize = 3;

const UP: (i8, i8) = (0, -1);

pub(super) fn evidence(idea: Idea, lines: Comparison) -> Option<Finding> {
    let mover = lines.mover();
    match idea {
        Idea::MissedWin => lines.swapped().only_played(|line| {
            let first = line.first();
            has_won(mover, Line(&[*first])).then(|| idea.on(first.square).missed())
        }),
        Idea::MissedBlock => lines.only_played(|line| {
            let first = line.first();
            let mut open = open_wins(&first.before, !mover);
            open.retain(|&square| Some(square) != first.square && first.after.outcome().is_none());
            (!open.is_empty()).then(|| idea.on(open))
        }),
        Idea::PlaysUnder => lines.only_played(|line| {
            let first = line.first();
            win_above(&first.after, !mover, first.square?).map(|above| idea.on([above]))
        }),
        Idea::WastedThreat => wasted_threat(lines),
        Idea::DoubleThreat | Idea::StackedThreat => {
            let found = winning_pair(lines, !mover)?;
            (found.idea == idea).then_some(found)
        }
        Idea::MissedAttack => Some(Finding {
            idea,
            discs: Vec::new(),
            ..winning_pair(lines.swapped(), mover)?.missed()
        }),
        Idea::OddEven => zugzwang(idea, lines, !mover),
        Idea::MissedOddEven => zugzwang(idea, lines.swapped(), mover).map(Finding::missed),
        Idea::LastingThreat => lasting_threat(lines, !mover)
            .or_else(|| lasting_threat(lines.swapped(), mover).map(Finding::missed)),
        Idea::OpensSquare => opens_square(lines),
        Idea::KeySquare => lines.key_square().map(|square| idea.on([square])),
        Idea::Centre => centre(lines),
        _ => None,
    }
}

/// A threat that is built deep in a quiet line tells a person nothing about this move.
pub(super) fn is_borne_out(finding: &Finding, lines: Comparison) -> bool {
    match finding.idea {
        Idea::DoubleThreat | Idea::StackedThreat | Idea::MissedAttack => {
            lines.played.0.len().max(lines.better.0.len()) <= DISCS_TO_FOLLOW
        }
        Idea::OddEven | Idea::MissedOddEven | Idea::LastingThreat => {
            finding.counts[0] == 1 || lines.position().empty_squares() <= COUNTABLE_SQUARES
        }
        _ => true,
    }
}

/// A side that loses next move anyway may play anything, but a person would block.
pub(super) fn block_at_the_last(plies: &mut [Ply]) -> Option<()> {
    let [_, .., defence, win] = plies else { return None };
    let winner = Some(win.side()).filter(|&side| has_won(side, Line(&[*win])))?;
    let play_a_win = |before| {
        let square = *open_wins(&before, winner).first()?;
        Ply::of(before, before.move_at(square))
    };
    let block = play_a_win(defence.before)?;
    *win = play_a_win(block.after)?;
    *defence = block;
    Some(())
}

fn has_won(side: Side, line: Line) -> bool {
    line.end().outcome() == Some(Outcome::Win(side))
}

/// It is no waste to cash in a stacked threat, or to block.
fn wasted_threat(lines: Comparison) -> Option<Finding> {
    let above = lines.only_played(|line| {
        let first = line.first();
        win_above(&first.before, lines.mover(), first.square?)
    })?;
    let position = lines.position();
    let has_a_purpose = win_above(position, lines.mover(), above).is_some()
        || !open_wins(position, !lines.mover()).is_empty();
    (lines.played.reply()?.square == Some(above) && !has_a_purpose)
        .then(|| Idea::WastedThreat.on([above]))
}

/// The pair that `attacker` wins the first line with, if it gets none in the second. It counts the
/// pair's columns, and the discs are those that set the attack up.
fn winning_pair(lines: Comparison, attacker: Side) -> Option<Finding> {
    let [.., attack, _, _] = lines.played.0 else { return None };
    let squares = has_won(attacker, lines.played).then(|| pair(&attack.after))??;
    let also_in_the_other = has_won(attacker, lines.better)
        || lines.better.by(attacker).any(|ply| pair(&ply.after).is_some());
    let found = if squares[0].column == squares[1].column {
        Idea::StackedThreat.on(squares).counting([1, 0])
    } else {
        Idea::DoubleThreat.on(squares).counting([2, 0])
    };
    let set_up = lines.played.by(attacker).filter(|ply| ply.after.outcome().is_none());
    (!also_in_the_other).then(|| found.with(set_up.filter_map(|ply| ply.square).take(SET_UP_DISCS)))
}

/// `winner` wins the first line and not the second, as every move left is below a winning square.
fn zugzwang(idea: Idea, lines: Comparison, winner: Side) -> Option<Finding> {
    let [_, .., forced, win] = lines.played.0 else { return None };
    let position = &forced.before;
    let is_below_a_win = |mv| {
        position.target(mv).is_some_and(|square| win_above(position, winner, square).is_some())
    };
    let holds = has_won(winner, lines.played)
        && !has_won(winner, lines.uncut[1])
        && open_wins(position, winner).is_empty()
        && position.legal_moves().into_iter().all(is_below_a_win);
    if holds { threat_in_sight(idea, lines.played, winner, win.square?) } else { None }
}

/// `square` is a winning square of `side` already, or soon becomes one. It counts the turns to
/// that, and the evidence has the move that makes it second.
fn threat_in_sight(idea: Idea, line: Line, side: Side, square: Square) -> Option<Finding> {
    if wins_on(&line.first().before, side, square) {
        return Some(idea.on([square]));
    }
    let mut turns = (1..).zip(line.by(side).take(TURNS_TO_A_THREAT));
    let (turn, ply) = turns.find(|(_, ply)| wins_on(&ply.after, side, square))?;
    Some(idea.on([square, ply.square?]).counting([turn, 0]))
}

/// `winner` wins the first line with a winning square that is soon made, and that has to wait. The
/// game ends on it, or with a block there.
fn lasting_threat(lines: Comparison, winner: Side) -> Option<Finding> {
    let [_, _, _, .., block, win] = lines.played.0 else { return None };
    if !has_won(winner, lines.played) || has_won(winner, lines.uncut[1]) {
        return None;
    }
    let in_sight = |line, square| threat_in_sight(Idea::LastingThreat, line, winner, square);
    let is_new = |&square: &Square| {
        in_sight(lines.uncut[1], square).is_none() && wins_on(&block.before, winner, square)
    };
    let deciding = [win.square?, block.square?].into_iter().filter(is_new);
    let found = deciding.filter_map(|square| in_sight(lines.played, square));
    found.min_by_key(|found| found.counts[0])
}

/// The reply is on top of the move, and makes a winning square. The evidence is both.
fn opens_square(lines: Comparison) -> Option<Finding> {
    lines.only_played(|line| {
        let reply = line.reply()?;
        let above = if reply.mv == line.first().mv { reply.square? } else { return None };
        let before = winning_squares(&reply.before, reply.side());
        let mut made = winning_squares(&reply.after, reply.side()).into_iter();
        Some(Idea::OpensSquare.on([above, made.find(|square| !before.contains(square))?]))
    })
}

fn off_centre(ply: &Ply) -> Option<u8> {
    Some((2 * ply.square?.column + 1).abs_diff(ply.before.variant().columns()))
}

/// Where the centre is a reason.
pub(in crate::coach) fn is_opening(position: &Position) -> bool {
    let variant = position.variant();
    variant.game().has_gravity() && variant.area() - position.empty_squares() < OPENING_DISCS
}

fn centre(lines: Comparison) -> Option<Finding> {
    let [played, better] = lines.moves();
    (is_opening(lines.position()) && off_centre(better)? < off_centre(played)?)
        .then(|| Idea::Centre.on(better.square))
}

/// Whether every other move that is as far out as `played` loses too.
pub(super) fn centre_decides<'a>(
    played: &Ply,
    mut others: impl Iterator<Item = (&'a Ply, f32)>,
) -> bool {
    others.all(|(other, loss)| loss > 0.0 || off_centre(other) < off_centre(played))
}

/// Whether `side` would make four on the empty `square`.
fn wins_on(position: &Position, side: Side, square: Square) -> bool {
    let is_empty = position.variant().contains(square) && position.disc(square).is_none();
    if !is_empty || position.outcome().is_some() {
        return false;
    }
    let mut discs = position.discs(side);
    discs.insert(square);
    !discs_in_fours(discs).is_empty()
}

/// Whether they can be played yet or not.
fn winning_squares(position: &Position, side: Side) -> Vec<Square> {
    let empty = position.variant().squares().filter(|&square| position.disc(square).is_none());
    empty.filter(|&square| wins_on(position, side, square)).collect()
}

/// The squares where `side` would make four if it were to move.
pub(in crate::coach) fn open_wins(position: &Position, side: Side) -> Vec<Square> {
    let playable = position.legal_moves().into_iter().filter_map(|mv| position.target(mv));
    playable.filter(|&square| wins_on(position, side, square)).collect()
}

/// The square above the empty `square`, if `side` would make four there.
fn win_above(position: &Position, side: Side, square: Square) -> Option<Square> {
    Some(square.step(UP)).filter(|&above| wins_on(position, side, above))
}

/// Two winning squares of the side that has just moved, which cannot both be stopped: side by side,
/// or one and the square above it. `None` if the other side can make four first.
fn pair(position: &Position) -> Option<[Square; 2]> {
    let attacker = !position.turn();
    let pair = match open_wins(position, attacker)[..] {
        [] => return None,
        [lower] => [lower, win_above(position, attacker, lower)?],
        [left, right, ..] => [left, right],
    };
    open_wins(position, !attacker).is_empty().then_some(pair)
}
