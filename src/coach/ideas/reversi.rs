//! The tests for the ideas of Reversi.

use std::iter::once;

use super::comparison::{Comparison, Line, Ply};
use super::features::{
    edges, empty_corner_beside, exposure, grid_of, is_forced, is_x_square, long_diagonals, moves,
    open_corners, outer, regions, rim, safe_moves, stable,
};
use super::idea::{Finding, Idea};
use crate::game::grid::Grid;
use crate::game::{Move, Position, Side, Square};

/// A smaller difference in moves, discs or empty squares explains nothing.
pub(in crate::coach) const TELLING_DIFFERENCE: u32 = 2;
/// The discs that a quiet move flips touch no more empty squares.
const QUIET_EXPOSURE: u32 = 4;
/// With more safe moves, a player is not short of them.
const FEW_SAFE_MOVES: u32 = 6;
/// With so few empty squares, discs count and the shape of the position no longer does.
const ENDGAME_SQUARES: u32 = 10;
/// With so few a player counts each order out.
const COUNTED_SQUARES: u32 = 4;
/// A fight for an edge is over after so many discs.
const EDGE_FIGHT: usize = 3;
/// Nobody counts the last move in a larger region.
const LARGEST_REGION: u32 = 5;
/// An unbalanced edge has this many discs, and three empty squares.
const UNBALANCED_DISCS: usize = 5;
/// A side's moves in a line that a person can follow, and those that a corner may take to force.
const TURNS_IN_SIGHT: usize = 4;
const TURNS_TO_FORCE: u32 = 2;
/// A sentence names no more squares in one list.
const MOST_NAMED: usize = 4;

pub(super) fn evidence(idea: Idea, lines: Comparison) -> Option<Finding> {
    let empty_squares = lines.position().empty_squares();
    let is_first_half = 2 * empty_squares > lines.position().variant().area();
    let [played, better] = lines.moves();
    match idea {
        _ if lines.position().variant().is_reversed() && !serves_reversed(idea, lines) => None,
        Idea::WipeOut => for_either_side(lines, wipe_out),
        Idea::CornerGiven => corner_given(lines),
        Idea::CornerMissed => {
            let corner = lines.swapped().only_played(|line| corner_taken(line.first()))?;
            Some(idea.on([corner]).missed())
        }
        Idea::CornerChance => corner_chance(lines),
        Idea::CornerLost => corner_lost(lines),
        Idea::XSquare | Idea::CSquare => beside_corner(idea, lines),
        Idea::Wedge => wedge(lines),
        Idea::UnbalancedEdge => unbalanced_edge(lines),
        Idea::Diagonal => diagonal(lines),
        Idea::Parity => parity(lines),
        Idea::Count if empty_squares <= ENDGAME_SQUARES => count(lines),

        _ if empty_squares <= COUNTED_SQUARES => None,
        Idea::Pass => for_either_side(lines, pass),
        Idea::StableDiscs => {
            lines.played.by(!lines.mover()).find_map(|ply| secured(idea, ply, lines.uncut[1]))
        }
        Idea::StableMissed => secured(idea, better, lines.uncut[0]).map(Finding::missed),
        Idea::EdgeLost => edge_lost(lines),
        Idea::EdgeMissed => edge_missed(lines),

        _ if empty_squares <= ENDGAME_SQUARES => None,
        Idea::Squeeze => squeeze(lines),
        Idea::KeySquare => key_square(lines),
        Idea::Frontier => frontier(lines),
        Idea::Access => access(lines),
        Idea::QuietMove => quiet_move(lines),
        Idea::Mobility => mobility(lines),
        Idea::SpentMoves => spent_moves(lines),
        Idea::InnerMove => inner_move(lines),
        Idea::MoveOrder => move_order(lines),
        Idea::OwnMobility => own_mobility(lines),
        Idea::Greed if is_first_half => {
            let counts = tellingly_more(played.flips(), better.flips())?;
            Some(idea.on(played.flips().squares()).counting(counts))
        }
        _ => None,
    }
}

/// The reply must use what the move gave away, and no rule of thumb explains a fight for a corner
/// or an edge.
pub(super) fn is_borne_out(finding: &Finding, lines: Comparison) -> bool {
    let Some((reply, square)) = lines.played.reply().and_then(|ply| Some((ply, ply.square?)))
    else {
        return !finding.idea.is_rule_of_thumb();
    };
    let position = lines.position();
    let is_marked = |square: Square| finding.squares.contains(&square);
    let [played, better] = lines.moves();
    let is_on_x_square = |ply: &Ply| ply.square.is_some_and(|at| is_x_square(position, at));
    let is_about_a_corner =
        corner_taken(reply).is_some() || is_on_x_square(played) != is_on_x_square(better);
    let is_beside_a_corner =
        |ply: &Ply| ply.square.is_some_and(|at| empty_corner_beside(position, at).is_some());
    let is_about_an_edge = !edge_flips(reply).is_empty()
        || (is_beside_a_corner(played) && !is_beside_a_corner(better));
    match finding.idea {
        idea if idea.is_rule_of_thumb() && is_about_a_corner => false,
        Idea::Frontier | Idea::InnerMove | Idea::Greed if is_about_an_edge => false,
        Idea::SpentMoves | Idea::OwnMobility if finding.counts[0] > FEW_SAFE_MOVES => false,
        Idea::InnerMove if finding.counts[0] == finding.counts[1] + TELLING_DIFFERENCE => {
            corner_taken(played).is_none() && reply.flips().squares().any(is_marked)
        }
        Idea::Frontier | Idea::InnerMove | Idea::SpentMoves => corner_taken(played).is_none(),
        // What comes after a corner has that for its cause.
        Idea::StableDiscs => corner_taken(reply).is_none() || is_marked(square),
        Idea::CSquare if finding.counts[0] == 0 && lines.key_square().is_some() => false,
        Idea::Greed => corner_taken(played).is_none() && reply.flips().squares().any(is_marked),
        Idea::QuietMove => is_marked(square),
        Idea::Mobility => is_marked(square) || finding.counts[0] >= 2 * finding.counts[1],
        // A corner that is still there has not been missed.
        Idea::CornerMissed => reply.after.after(better.mv).is_err(),
        // One that leans on another disc is hard to attack.
        Idea::CSquare if finding.counts[0] == 0 => played.square.is_some_and(|at| {
            let corner = finding.squares[0];
            let beyond = Square::new(2 * at.column - corner.column, 2 * at.row - corner.row);
            position.disc(beyond).is_none()
        }),
        Idea::CornerChance => !moves(position, lines.mover()).contains(finding.squares[0]),
        Idea::Diagonal => !moves(&better.after, reply.side()).contains(square),
        Idea::Parity => !lines.moves().iter().all(|ply| ply.square.is_some_and(is_marked)),
        _ => true,
    }
}

/// Most ideas take it that discs are worth having, but moves to choose from count under either rule.
/// Beside taking a corner they are no reason.
fn serves_reversed(idea: Idea, lines: Comparison) -> bool {
    idea == Idea::Mobility && corner_taken(lines.played.first()).is_none()
}

/// What `test` finds to befall the mover in the line played, or else the opponent in the better one.
fn for_either_side(lines: Comparison, test: fn(Line, Side) -> Option<Finding>) -> Option<Finding> {
    let mover = lines.mover();
    let missed = || Some(lines.swapped().only_played(|line| test(line, !mover))?.missed());
    lines.only_played(|line| test(line, mover)).or_else(missed)
}

/// The evidence is the move that flips the last discs.
fn wipe_out(line: Line, loser: Side) -> Option<Finding> {
    let last = line.0.last().filter(|last| last.after.count(loser) == 0)?;
    Some(Idea::WipeOut.on(last.square))
}

/// The evidence is the move that brings the pass about.
fn pass(line: Line, side: Side) -> Option<Finding> {
    let pair = line.0.windows(2).find(|pair| pair[1].side() == side && pair[1].mv == Move::Pass)?;
    Some(Idea::Pass.on(pair[0].square))
}

fn corner_taken(ply: &Ply) -> Option<Square> {
    ply.square.filter(|&square| ply.before.variant().is_corner(square))
}

/// The corners that `side` takes after the first move of the first line. In the second it never
/// could take one, and does not get those a little later.
fn corners_won(lines: Comparison, side: Side) -> impl Iterator<Item = Square> {
    let later = move |ply: &&Ply| ply.side() == side;
    let taken = lines.played.0[1..].iter().filter(later).filter_map(corner_taken);
    taken.filter(move |&corner| {
        let mut chances = lines.better.0[1..].iter().filter(later);
        chances.all(|ply| open_corners(&ply.before, side).is_empty())
            && !(side == lines.mover() && corner_taken(lines.better.first()).is_some())
            && !lines.uncut[1].fills(side, corner, TURNS_IN_SIGHT)
    })
}

/// The opponent takes a corner at once, or has a reply after which it cannot be defended. It
/// counts the opponent's turns up to the corner.
fn corner_given(lines: Comparison) -> Option<Finding> {
    let reply = lines.played.reply()?;
    corners_won(lines, !lines.mover()).find_map(|corner| {
        if reply.square == Some(corner) {
            return Some(Idea::CornerGiven.on([corner]).counting([1, 0]));
        }
        let turns = (1..=TURNS_TO_FORCE).find(|&turns| is_forced(&reply.after, corner, turns))?;
        Some(Idea::CornerGiven.on([corner, reply.square?]).counting([1 + turns, 0]))
    })
}

/// The corner that the better move forces soonest.
fn corner_chance(lines: Comparison) -> Option<Finding> {
    let mover = lines.mover();
    let after = &lines.better.first().after;
    corners_won(lines.swapped(), mover).next()?;
    let in_sight = lines.uncut[1].by(mover).take(TURNS_IN_SIGHT).skip(1).filter_map(corner_taken);
    let in_sight: Vec<Square> = in_sight.collect();
    let (corner, turns) = (1..=TURNS_TO_FORCE).find_map(|turns| {
        Some((*in_sight.iter().find(|&&corner| is_forced(after, corner, turns))?, turns))
    })?;
    let is_shown = corners_won(lines.swapped(), mover).any(|won| won == corner);
    is_shown.then(|| Idea::CornerChance.on([corner]).counting([turns, 0]).missed())
}

/// The opponent takes a corner in the line played, and the mover that one in the better line.
fn corner_lost(lines: Comparison) -> Option<Finding> {
    let mover = lines.mover();
    let mut lost = lines.played.by(!mover).filter_map(corner_taken);
    let corner = lost.find(|&corner| lines.better.end().disc(corner) == Some(mover))?;
    Some(Idea::CornerLost.on([corner]))
}

/// It counts the opponent's turns up to that corner. Where the corner does not fall in sight, it
/// holds only early enough for the square to stay a weakness.
fn beside_corner(idea: Idea, lines: Comparison) -> Option<Finding> {
    let position = lines.position();
    let opponent = !lines.mover();
    let diagonally = idea == Idea::XSquare;
    // A C-square is the lesser evil beside an X-square.
    let (corner, square) = lines.only_played(|line| {
        let square = line.first().square.filter(|&at| !diagonally || is_x_square(position, at))?;
        Some((empty_corner_beside(position, square)?, square))
    })?;
    let [falls, falls_anyway] = lines.uncut.map(|it| it.fills(opponent, corner, TURNS_IN_SIGHT));
    let turns = if falls {
        1 + lines.played.by(opponent).position(|ply| ply.square == Some(corner))?
    } else {
        0
    };
    let is_early = 8 * position.empty_squares() > 3 * position.variant().area();
    let holds = is_x_square(position, square) == diagonally && !falls_anyway && (falls || is_early);
    holds.then(|| idea.on([corner]).counting([turns as u32, 0]))
}

/// The two counts, if the first is tellingly larger.
fn tellingly_more(more: Grid, fewer: Grid) -> Option<[u32; 2]> {
    (more.count() >= fewer.count() + TELLING_DIFFERENCE).then(|| [more.count(), fewer.count()])
}

fn named(squares: Grid) -> impl Iterator<Item = Square> {
    squares.squares().take(MOST_NAMED)
}

/// As many of `squares` as a sentence names, from the one that `ply` fills if that is among them.
fn named_from(ply: Option<&Ply>, squares: Grid) -> impl Iterator<Item = Square> {
    let first = grid_of(ply.and_then(|ply| ply.square)) & squares;
    first.squares().chain((squares ^ first).squares()).take(MOST_NAMED)
}

fn outer_flips(ply: &Ply) -> Grid {
    ply.flips() & outer(&ply.after)
}

fn edge_flips(ply: &Ply) -> Grid {
    ply.flips() & rim(ply.before.variant())
}

fn loudness(ply: &Ply) -> u32 {
    exposure(&ply.after, ply.flips())
}

/// It flips few discs, and at most one on the outside.
fn is_quiet(ply: &Ply) -> bool {
    (1..=MOST_NAMED as u32).contains(&ply.flips().count())
        && outer_flips(ply).count() <= 1
        && loudness(ply) <= QUIET_EXPOSURE
}

/// Whether `side` has all of `discs` once a fight for them is over.
fn holds_on_to(line: Line, side: Side, discs: Grid) -> bool {
    !discs.is_empty()
        && (discs & !line.cut(EDGE_FIGHT).unwrap_or(line).end().discs(side)).is_empty()
}

/// The reply wins discs along an edge, which the better move keeps it from. It counts 1 if the
/// disc just played is among them.
fn edge_lost(lines: Comparison) -> Option<Finding> {
    let [reply, other] = lines.replies()?;
    let lost = edge_flips(reply);
    let holds = holds_on_to(lines.uncut[0], reply.side(), lost)
        && edge_flips(other).count() < lost.count()
        && Ply::of(other.before, reply.mv).is_none_or(|same| edge_flips(&same).is_empty());
    let is_retaken = lost.contains(lines.played.first().square?);
    let found = Idea::EdgeLost.on(reply.square).with(named(lost));
    holds.then(|| found.counting([is_retaken.into(), 0]))
}

/// The better move wins discs along an edge, and the evidence is the reply that ends that chance.
fn edge_missed(lines: Comparison) -> Option<Finding> {
    let [played, won] = lines.moves().map(edge_flips);
    let reply = lines.played.reply()?;
    let later = Ply::of(reply.after, lines.better.first().mv);
    let holds = played.is_empty()
        && later.is_none_or(|ply| edge_flips(&ply).is_empty())
        && holds_on_to(lines.uncut[1], lines.mover(), won)
        && holds_on_to(lines.uncut[0], !lines.mover(), won);
    holds.then_some(Idea::EdgeMissed.on([reply.square?]).with(named(won)))
}

/// The evidence is `ply`, and the edge discs that it makes stable. The `other` line leaves them to
/// the other side, or if it is not known to its end, never makes them stable.
fn secured(idea: Idea, ply: &Ply, other: Line) -> Option<Finding> {
    let (side, end) = (ply.side(), other.end());
    let gained = stable(&ply.after, side) & !stable(&ply.before, side) & rim(end.variant());
    let discs = gained & !stable(end, side);
    let least = TELLING_DIFFERENCE + u32::from(end.outcome().is_none());
    // At the end every disc is stable, which explains nothing.
    (discs.count() >= least && ply.after.outcome().is_none())
        .then(|| idea.on(ply.square).with(discs.squares()).counting([discs.count(), 0]))
}

/// It counts 1 for a square that is a quiet move for both sides, and 2 for another on an edge.
fn key_square(lines: Comparison) -> Option<Finding> {
    let (square, reply) = (lines.key_square()?, lines.played.reply()?);
    let found = Idea::KeySquare.on([square]);
    if is_quiet(reply) && is_quiet(lines.better.first()) {
        return Some(found.with(reply.flips().squares()).counting([1, 0]));
    }
    rim(lines.position().variant()).contains(square).then(|| found.counting([2, 0]))
}

/// The move is the louder one, and the opponent plays over its outer discs. The evidence is the
/// moves that those open, and the discs.
fn frontier(lines: Comparison) -> Option<Finding> {
    let [played, better] = lines.moves();
    let (opponent, discs) = (!lines.mover(), outer_flips(played));
    let new = safe_moves(&played.after, opponent)
        & !(moves(lines.position(), opponent) | moves(&better.after, opponent))
        & !grid_of(better.square);
    let is_over_them = |&at: &Square| {
        played.after.flips(Move::Place(at)).into_iter().any(|disc| discs.contains(disc))
    };
    let opened = grid_of(new.squares().filter(is_over_them));
    let used =
        lines.played.by(opponent).find(|ply| ply.square.is_some_and(|at| opened.contains(at)));
    let found = Idea::Frontier.on(named_from(Some(used?), opened)).with(named(discs));
    (loudness(played) > loudness(better)).then_some(found)
}

/// The reply is quiet, and that to the better move is louder. There it cannot be played, or would
/// flip more outer discs, which follow it in the evidence and are counted.
fn access(lines: Comparison) -> Option<Finding> {
    let [reply, other] = lines.replies()?;
    let spoilt = Ply::of(other.before, reply.mv).map(|same| outer_flips(&same));
    let holds = is_quiet(reply)
        && loudness(other) > loudness(reply)
        && lines.key_square().is_none()
        && spoilt.is_none_or(|discs| discs.count() > outer_flips(reply).count());
    let more = spoilt.unwrap_or_default() & !outer_flips(reply);
    let found = Idea::Access.on(once(reply.square?).chain(named(more)));
    holds.then(|| found.with(reply.flips().squares()).counting([more.count(), 0]))
}

/// The better move gives the opponent no new safe move, or one against three. The evidence is those
/// that the move played gives.
fn quiet_move(lines: Comparison) -> Option<Finding> {
    let opponent = !lines.mover();
    let had = moves(lines.position(), opponent);
    let [new, fewer] = lines.moves().map(|ply| safe_moves(&ply.after, opponent) & !had);
    let found = Idea::QuietMove.on(named_from(lines.played.reply(), new));
    (fewer.count() <= 1 && new.count() > 2 * fewer.count())
        .then(|| found.counting([fewer.count(), new.count()]))
}

/// The opponent has more moves, and more useful ones: safe ones, or under the reversed rule any.
/// The evidence is those that the better move does not allow.
fn mobility(lines: Comparison) -> Option<Finding> {
    let opponent = !lines.mover();
    let useful = if lines.position().variant().is_reversed() { moves } else { safe_moves };
    let [played, better] = lines.moves();
    let allowed = moves(&better.after, opponent);
    let counts = tellingly_more(moves(&played.after, opponent), allowed)?;
    let [more, fewer] = [played, better].map(|ply| useful(&ply.after, opponent));
    tellingly_more(more, fewer)?;
    let denied = more & !allowed & !grid_of(better.square);
    let found = Idea::Mobility.on(named_from(lines.played.reply(), denied));
    (!denied.is_empty()).then(|| found.counting(counts))
}

/// The mover's safe moves that only the better line keeps past the reply, and how many are left
/// in each line, if that is tellingly fewer.
fn moves_gone(lines: Comparison) -> Option<(Grid, [u32; 2])> {
    let replies @ [reply, _] = lines.replies()?;
    let [left, kept] = replies.map(|ply| safe_moves(&ply.after, lines.mover()));
    let [better, played] = tellingly_more(kept, left)?;
    let filled = grid_of(lines.played.first().square) | grid_of(reply.square);
    Some((kept & !moves(&reply.after, lines.mover()) & !filled, [played, better]))
}

/// The evidence is the mover's own moves that the move spends, and the discs that they needed.
fn spent_moves(lines: Comparison) -> Option<Finding> {
    let (gone, counts) = moves_gone(lines)?;
    let played = lines.played.first();
    let needed = |at| grid_of(played.before.flips(Move::Place(at))) & played.flips();
    let at_once = gone & !moves(&played.after, lines.mover());
    let spent = grid_of(at_once.squares().filter(|&at| !needed(at).is_empty()).take(MOST_NAMED));
    let discs = spent.squares().map(needed).reduce(|all, more| all | more)?;
    Some(Idea::SpentMoves.on(spent.squares()).with(named(discs)).counting(counts))
}

/// After the reply a third fewer safe moves are left. The evidence is the reply, and those gone.
fn own_mobility(lines: Comparison) -> Option<Finding> {
    let (gone, counts @ [played, better]) = moves_gone(lines)?;
    let squares = once(lines.played.reply()?.square?).chain(named(gone));
    (3 * played <= 2 * better && !gone.is_empty())
        .then(|| Idea::OwnMobility.on(squares).counting(counts))
}

/// The evidence is the outer discs that only the move flips, and all that the better one does. It counts
/// the empty squares that each lot touches.
fn inner_move(lines: Comparison) -> Option<Finding> {
    let [played, better] = lines.moves();
    let discs = grid_of(named(outer_flips(played) & !better.flips()));
    let counts @ [loud, quiet] = [exposure(&played.after, discs), loudness(better)];
    let holds = better.flips().count() <= MOST_NAMED as u32
        && (loud >= quiet + TELLING_DIFFERENCE || (quiet == 0 && loud > 0));
    holds.then(|| {
        Idea::InnerMove.on(discs.squares()).with(better.flips().squares()).counting(counts)
    })
}

/// The move is still there after the better one and its reply. It is a corner, or else it counts 1
/// and the evidence is the reply that does away with the better move, which is quiet.
fn move_order(lines: Comparison) -> Option<Finding> {
    let ([played, better], [reply, other]) = (lines.moves(), lines.replies()?);
    other.after.after(played.mv).ok()?;
    if let (Some(corner), None) = (corner_taken(played), corner_taken(better)) {
        return Some(Idea::MoveOrder.on([corner]));
    }
    let is_gone = reply.after.after(better.mv).is_err() && lines.key_square().is_none();
    (is_gone && is_quiet(better)).then_some(Idea::MoveOrder.on([reply.square?]).counting([1, 0]))
}

/// The mover comes to have no safe move, and a corner falls. The evidence is the move that has to
/// be played, and it counts the mover's turns up to that.
fn squeeze(lines: Comparison) -> Option<Finding> {
    let mover = lines.mover();
    let forced = |line: Line| {
        let mut turns = (1..).zip(line.by(mover).skip(1));
        let is_forced =
            |ply: &Ply| ply.square.is_some() && safe_moves(&ply.before, mover).is_empty();
        turns.find(|(_, ply)| is_forced(ply)).and_then(|(turn, ply)| Some((turn, ply.square?)))
    };
    let loses_corner =
        |line: Line| line.by(!mover).take(1 + TURNS_IN_SIGHT).find_map(corner_taken).is_some();
    if lines.uncut.map(loses_corner) != [true, false] {
        return None;
    }
    let (turn, square) = lines.only_played(forced)?;
    Some(Idea::Squeeze.on([square]).counting([turn, 0]))
}

/// The corner that the move gives away, and each of `paths` that ends there.
fn paths_to_lost_corner<const N: usize>(
    lines: Comparison,
    paths: [Vec<Square>; N],
) -> Option<(Square, impl Iterator<Item = Vec<Square>>)> {
    let corner = corners_won(lines, !lines.mover()).next()?;
    Some((corner, paths.into_iter().filter(move |path| path.contains(&corner))))
}

fn discs_on(position: &Position, path: &[Square]) -> Vec<Option<Side>> {
    path.iter().map(|&square| position.disc(square)).collect()
}

/// The opponent plays between two of the mover's edge discs, and then takes a corner of that edge.
fn wedge(lines: Comparison) -> Option<Finding> {
    let mover = lines.mover();
    let (corner, mut edges) = paths_to_lost_corner(lines, edges(lines.position().variant()))?;
    edges.find_map(|edge| {
        let is_gap = |position: &Position, square: Square| {
            let is_own = |square| position.disc(square) == Some(mover);
            edge.windows(3).any(|row| row[1] == square && is_own(row[0]) && is_own(row[2]))
        };
        let can_wedge = |ply: &Ply| {
            moves(&ply.before, !mover).squares().any(|square| is_gap(&ply.before, square))
        };
        let mut before = lines.played.by(!mover).take_while(|ply| ply.square != Some(corner));
        let gap = before.find_map(|ply| ply.square.filter(|&gap| is_gap(&ply.before, gap)))?;
        (!lines.better.by(!mover).any(can_wedge)).then(|| Idea::Wedge.on([corner, gap]))
    })
}

/// The move makes five on an edge with both corners empty, and the opponent wins one of them.
fn unbalanced_edge(lines: Comparison) -> Option<Finding> {
    let (corner, mut edges) = paths_to_lost_corner(lines, edges(lines.position().variant()))?;
    edges.find_map(|edge| {
        let is_unbalanced = |position: &Position| match &discs_on(position, &edge)[..] {
            [None, None, five @ .., None] | [None, five @ .., None, None] => {
                five == [Some(lines.mover()); UNBALANCED_DISCS]
            }
            _ => false,
        };
        let after = &lines.played.first().after;
        let is_made = is_unbalanced(after)
            && !is_unbalanced(lines.position())
            && !is_unbalanced(&lines.better.first().after);
        let five = edge.iter().copied().filter(|&square| after.disc(square).is_some());
        is_made.then(|| Idea::UnbalancedEdge.on(once(corner).chain(five)))
    })
}

/// The opponent fills a region last in the line played and the mover in the better one, and there
/// is none where it is the other way round. One of the two moves is in that region.
fn parity(lines: Comparison) -> Option<Finding> {
    let mut regions = regions(lines.position());
    regions.retain(|region| region.count() <= LARGEST_REGION);
    let last_in = |region: &Grid, line: Line| {
        let inside = line.0.iter().filter(|ply| ply.square.is_some_and(|at| region.contains(at)));
        inside.map(Ply::side).nth(region.count() as usize - 1)
    };
    let changes_to = |side: Side, region: &Grid| {
        last_in(region, lines.played) == Some(side) && last_in(region, lines.better) == Some(!side)
    };
    let mover = lines.mover();
    let first_moves = grid_of(lines.moves().iter().filter_map(|ply| ply.square));
    let is_at_stake = |region: &Grid| region.count() > 1 && !(*region & first_moves).is_empty();
    let lost = regions.iter().find(|region| is_at_stake(region) && changes_to(!mover, region))?;
    (!regions.iter().any(|region| changes_to(mover, region)))
        .then(|| Idea::Parity.on(lost.squares()))
}

/// The mover has every disc of a long diagonal, keeps it past the reply only with the better move,
/// and loses a corner at its end.
fn diagonal(lines: Comparison) -> Option<Finding> {
    let diagonals = long_diagonals(lines.position().variant());
    let (corner, mut diagonals) = paths_to_lost_corner(lines, diagonals)?;
    let diagonal = diagonals.next()?;
    let controls = |position: &Position| {
        let discs = discs_on(position, &diagonal);
        matches!(discs[..], [None, Some(_), .., None] | [None, .., Some(_), None])
            && !discs.contains(&Some(!lines.mover()))
    };
    let is_lost = controls(lines.position())
        && controls(&lines.better.reply()?.after)
        && !controls(&lines.played.reply()?.after);
    is_lost.then(|| Idea::Diagonal.on([corner]).with(diagonal))
}

/// Both lines reach the end of the game. The counts are the mover's discs.
fn count(lines: Comparison) -> Option<Finding> {
    let mover = lines.mover();
    let discs = |line: Line| line.end().outcome().map(|_| line.end().discs(mover));
    let played = discs(lines.played)?;
    let better = discs(lines.better)?;
    (played.count() < better.count()).then(|| {
        Idea::Count.on((better & !played).squares()).counting([played.count(), better.count()])
    })
}
