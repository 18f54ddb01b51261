//! The tests for the ideas of Reversi.

use std::iter::once;

use super::comparison::{Comparison, Line, Ply};
use super::features::{
    edges, empty_corner_beside, frontier, grid_of, is_forced, is_x_square, long_diagonals, moves,
    open_corners, regions, safe_moves, stable,
};
use super::idea::{Evidence, Finding, Idea};
use crate::game::grid::Grid;
use crate::game::{Move, Position, Side, Square};

/// A smaller difference in moves or frontier discs explains nothing.
pub(in crate::coach) const TELLING_DIFFERENCE: usize = 2;
const TELLING_STABLE_DISCS: u32 = 3;
/// With more safe moves, a player is not short of them.
const FEW_SAFE_MOVES: u32 = 3;
/// With so few empty squares, discs count and the shape of the position no longer does.
const ENDGAME_SQUARES: u32 = 10;
/// With so few, nearly every move is next to the last empty squares, and a wall is no weakness.
const WALL_SQUARES: u32 = 16;
/// With so few a player counts each order out, and with so many they can.
const COUNTED_SQUARES: u32 = 4;
const COUNTABLE_SQUARES: u32 = 8;
/// Nobody counts the last move in a larger region.
const LARGEST_REGION: u32 = 5;
/// An unbalanced edge has this many discs, and three empty squares.
const UNBALANCED_DISCS: usize = 5;
/// A side's moves in a line that a person can follow, and those that a corner may take to force.
const TURNS_IN_SIGHT: usize = 4;
const TURNS_TO_FORCE: u32 = 2;
/// A sentence names no more squares in one list.
const MOST_NAMED: usize = 4;

pub(super) fn evidence(idea: Idea, lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let empty_squares = lines.position().empty_squares();
    let is_endgame = empty_squares <= ENDGAME_SQUARES;
    let is_counted = empty_squares <= COUNTED_SQUARES;
    let is_first_half = 2 * empty_squares > lines.position().variant().area();
    match idea {
        _ if lines.position().variant().is_reversed() && !serves_reversed(idea, lines) => None,
        Idea::WipeOut => wipe_out(lines),
        Idea::CornerGiven => corner_given(lines),
        Idea::CornerMissed => {
            let corner = lines.swapped().only_played(|line| corner_taken(line.first()))?;
            Some(Evidence::on([corner]).missed())
        }
        Idea::CornerChance => corner_chance(lines),
        Idea::XSquare => beside_corner(lines, true),
        Idea::CSquare => beside_corner(lines, false),
        Idea::Mobility if !is_endgame => mobility(lines),
        Idea::OwnMobility if !is_endgame => own_mobility(lines),
        Idea::Frontier if empty_squares > WALL_SQUARES => wall(lines),
        Idea::QuietMove if empty_squares > WALL_SQUARES => quiet_move(lines),
        Idea::Squeeze if !is_endgame => squeeze(lines),
        Idea::Greed if is_first_half => {
            let flips =
                |line: Line| line.first().after.discs(mover) & lines.position().discs(!mover);
            let counts = tellingly_more(flips(lines.played), flips(lines.better))?;
            Some(Evidence::on(flips(lines.played).squares()).counting(counts))
        }
        Idea::Wedge => wedge(lines),
        Idea::UnbalancedEdge => unbalanced_edge(lines),
        Idea::Diagonal => diagonal(lines),
        Idea::StableDiscs if !is_counted => stable_gain(lines, Line::reply),
        Idea::StableMissed if !is_counted => {
            let is_put_off = lines.uncut[0].fills(mover, lines.better.first().square?, 2);
            let found = stable_gain(lines.swapped(), |line| Some(line.first()))?;
            (!is_put_off).then(|| found.missed())
        }
        Idea::Parity => parity(lines),
        Idea::KeySquare if !is_counted => {
            Some(Evidence::on([lines.key_square()?]).counting([0, merit_of_reply(lines)]))
        }
        Idea::MoveOrder => {
            let is_put_off = lines.played.0.get(2)?.mv == lines.better.first().mv;
            is_put_off.then_some(Evidence::on([lines.played.reply()?.square?]))
        }
        Idea::Access if !is_counted => access(lines),
        Idea::Pass if !is_counted => pass(lines),
        Idea::Count if empty_squares <= COUNTABLE_SQUARES => count(lines),
        _ => None,
    }
}

/// The reply must use what the move gave away, and where the idea is the reply, be good for a reason.
pub(super) fn is_borne_out(finding: &Finding, lines: Comparison) -> bool {
    let Some((reply, square)) = lines.played.reply().and_then(|ply| Some((ply, ply.square?)))
    else {
        return !finding.idea.is_rule_of_thumb();
    };
    let position = lines.position();
    let is_marked = |square: &Square| finding.squares.contains(square);
    let [played, better] = [lines.played, lines.better].map(Line::first);
    match finding.idea {
        Idea::Mobility | Idea::QuietMove => is_marked(&square),
        Idea::Frontier | Idea::Greed => {
            corner_taken(played).is_none() && reply.before.flips(reply.mv).iter().any(is_marked)
        }
        Idea::KeySquare | Idea::Access => finding.counts[1] > 0,
        Idea::CSquare if finding.counts[0] == 0 => edges(position.variant()).iter().any(|edge| {
            edge.contains(&square) && played.square.is_some_and(|at| edge.contains(&at))
        }),
        Idea::CornerChance => !moves(position, lines.mover()).contains(finding.squares[0]),
        Idea::Diagonal => !moves(&better.after, reply.side()).contains(square),
        Idea::Parity => {
            ![played, better].iter().all(|ply| ply.square.as_ref().is_some_and(is_marked))
        }
        _ => true,
    }
}

/// What is good about the reply: 1 if it flips discs along an edge, 2 if it opens no new safe move.
fn merit_of_reply(lines: Comparison) -> u32 {
    let Some(reply) = lines.played.reply() else { return 0 };
    let flips = reply.before.flips(reply.mv);
    let takes = |edge: &Vec<Square>| flips.iter().any(|disc| edge.contains(disc));
    let new = safe_moves(&reply.after, lines.mover()) & !moves(&reply.before, lines.mover());
    if edges(lines.position().variant()).iter().any(takes) {
        1
    } else if new.is_empty() {
        2
    } else {
        0
    }
}

/// Most ideas take it that discs are worth having, but moves to choose from count under either rule.
/// Beside taking a corner they are no reason.
fn serves_reversed(idea: Idea, lines: Comparison) -> bool {
    idea == Idea::Mobility && corner_taken(lines.played.first()).is_none()
}

/// The evidence is the move that flips the last discs.
fn wipe_out(lines: Comparison) -> Option<Evidence> {
    let last_move = |loser: Side| {
        move |line: Line| {
            let last = line.0.last().filter(|last| last.after.count(loser) == 0)?;
            Some(Evidence::on(last.square))
        }
    };
    let missed = || lines.swapped().only_played(last_move(!lines.mover())).map(Evidence::missed);
    lines.only_played(last_move(lines.mover())).or_else(missed)
}

fn corner_taken(ply: &Ply) -> Option<Square> {
    ply.square.filter(|&square| ply.before.variant().is_corner(square))
}

/// `side` takes a corner after the first move of the first line. In the second it never could, and
/// does not get that corner a little later.
fn corner_won(lines: Comparison, side: Side) -> Option<Square> {
    corners_won(lines, side).next()
}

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
fn corner_given(lines: Comparison) -> Option<Evidence> {
    let reply = lines.played.reply()?;
    corners_won(lines, !lines.mover()).find_map(|corner| {
        if reply.square == Some(corner) {
            return Some(Evidence::on([corner]).counting([1, 0]));
        }
        let turns = (1..=TURNS_TO_FORCE).find(|&turns| is_forced(&reply.after, corner, turns))?;
        Some(Evidence::on([corner, reply.square?]).counting([1 + turns, 0]))
    })
}

/// The corner that the better move forces soonest.
fn corner_chance(lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let after = &lines.better.first().after;
    corner_won(lines.swapped(), mover)?;
    let in_sight = lines.uncut[1].by(mover).take(TURNS_IN_SIGHT).skip(1).filter_map(corner_taken);
    let in_sight: Vec<Square> = in_sight.collect();
    let (corner, turns) = (1..=TURNS_TO_FORCE).find_map(|turns| {
        Some((*in_sight.iter().find(|&&corner| is_forced(after, corner, turns))?, turns))
    })?;
    let is_shown = corners_won(lines.swapped(), mover).any(|won| won == corner);
    is_shown.then(|| Evidence::on([corner]).counting([turns, 0]).missed())
}

/// It counts the opponent's turns up to that corner. Where the corner does not fall in sight, it
/// holds only early enough for the square to stay a weakness.
fn beside_corner(lines: Comparison, diagonally: bool) -> Option<Evidence> {
    let position = lines.position();
    let opponent = !lines.mover();
    let (corner, square) = lines.only_played(|line| {
        let square = line.first().square?;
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
    holds.then(|| Evidence::on([corner]).counting([turns as u32, 0]))
}

/// The two counts, if the first is tellingly larger.
fn tellingly_more(more: Grid, fewer: Grid) -> Option<[u32; 2]> {
    (more.count() >= fewer.count() + TELLING_DIFFERENCE as u32)
        .then(|| [more.count(), fewer.count()])
}

/// The moves that are worth having: under the reversed rule, any.
fn useful_moves(position: &Position, side: Side) -> Grid {
    if position.variant().is_reversed() {
        moves(position, side)
    } else {
        safe_moves(position, side)
    }
}

/// The opponent's useful moves that the move played opens, and the better one does not.
fn opened(lines: Comparison) -> Grid {
    let opponent = !lines.mover();
    useful_moves(&lines.played.first().after, opponent)
        & !moves(lines.position(), opponent)
        & !moves(&lines.better.first().after, opponent)
}

/// Of the discs that `ply` gained, the one that most of `replies` flip, and then those replies.
fn gateway(ply: &Ply, replies: Grid) -> Option<Evidence> {
    let over = |disc: Square| {
        replies.squares().filter(move |&reply| ply.after.flips(Move::Place(reply)).contains(&disc))
    };
    let gained = ply.after.discs(ply.side()) & !ply.before.discs(ply.side());
    let disc = gained.squares().max_by_key(|&disc| over(disc).count())?;
    over(disc).next()?;
    Some(Evidence::on(once(disc).chain(over(disc).take(MOST_NAMED))))
}

/// The opponent has more moves, and more useful ones: some that the move opens, or else some that
/// the better one would have taken away.
fn mobility(lines: Comparison) -> Option<Evidence> {
    let opponent = !lines.mover();
    let [played, better] = [lines.played, lines.better].map(|line| &line.first().after);
    let counts = tellingly_more(moves(played, opponent), moves(better, opponent))?;
    let useful = useful_moves(played, opponent);
    tellingly_more(useful, useful_moves(better, opponent))?;
    let denied = useful & !moves(better, opponent) & !grid_of(lines.better.first().square);
    let taken_away =
        || (!denied.is_empty()).then(|| Evidence::on(denied.squares().take(MOST_NAMED)).missed());
    Some(gateway(lines.played.first(), opened(lines)).or_else(taken_away)?.counting(counts))
}

/// The best reply is one that the move opens, or one that the better move would have taken away.
fn access(lines: Comparison) -> Option<Evidence> {
    let reply = lines.played.reply()?.square?;
    let opponent = !lines.mover();
    let better = lines.better.first();
    let is_denied = useful_moves(lines.position(), opponent).contains(reply)
        && !moves(&better.after, opponent).contains(reply)
        && better.square != Some(reply);
    if is_denied {
        return Some(Evidence::on([reply]).counting([0, merit_of_reply(lines)]));
    }
    Some(
        gateway(lines.played.first(), opened(lines) & grid_of([reply]))?
            .counting([1, merit_of_reply(lines)]),
    )
}

/// The better move gives the opponent no new safe move, or one against three. The evidence is those
/// that the move played gives.
fn quiet_move(lines: Comparison) -> Option<Evidence> {
    let opponent = !lines.mover();
    let had = moves(lines.position(), opponent);
    let new = |line: Line| safe_moves(&line.first().after, opponent) & !had;
    let (played, better) = (new(lines.played), new(lines.better).count());
    (better <= 1 && played.count() > 2 * better)
        .then(|| Evidence::on(played.squares().take(MOST_NAMED)).counting([better, played.count()]))
}

/// After the reply few safe moves are left. The evidence is the reply, and the moves that are gone.
fn own_mobility(lines: Comparison) -> Option<Evidence> {
    let reply = lines.played.reply()?;
    let left = safe_moves(&reply.after, lines.mover());
    let kept = safe_moves(&lines.better.reply()?.after, lines.mover());
    let [better, played] = tellingly_more(kept, left)?;
    let gone = kept & !left & !grid_of(lines.played.first().square.into_iter().chain(reply.square));
    let squares = once(reply.square?).chain(gone.squares().take(MOST_NAMED));
    (played <= FEW_SAFE_MOVES && !gone.is_empty())
        .then(|| Evidence::on(squares).counting([played, better]))
}

/// The evidence is the outer discs that the move flips.
fn wall(lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let [played, better] =
        [lines.played, lines.better].map(|it| frontier(&it.first().after, mover));
    let counts = tellingly_more(played, better)?;
    let [outer, fewer] = [played, better].map(|discs| discs & lines.position().discs(!mover));
    (outer.count() > fewer.count())
        .then(|| Evidence::on(outer.squares().take(MOST_NAMED)).counting(counts))
}

/// The mover comes to have no safe move, and a corner falls. The evidence is the move that has to
/// be played, and it counts the mover's turns up to that.
fn squeeze(lines: Comparison) -> Option<Evidence> {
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
    Some(Evidence::on([square]).counting([turn, 0]))
}

/// The corner that the move gives away, and each of `paths` that ends there.
fn paths_to_lost_corner<const N: usize>(
    lines: Comparison,
    paths: [Vec<Square>; N],
) -> Option<(Square, impl Iterator<Item = Vec<Square>>)> {
    let corner = corner_won(lines, !lines.mover())?;
    Some((corner, paths.into_iter().filter(move |path| path.contains(&corner))))
}

fn discs_on(position: &Position, path: &[Square]) -> Vec<Option<Side>> {
    path.iter().map(|&square| position.disc(square)).collect()
}

/// The opponent plays between two of the mover's edge discs, and then takes a corner of that edge.
fn wedge(lines: Comparison) -> Option<Evidence> {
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
        (!lines.better.by(!mover).any(can_wedge)).then(|| Evidence::on([corner, gap]))
    })
}

/// The move makes five on an edge with both corners empty, and the opponent wins one of them.
fn unbalanced_edge(lines: Comparison) -> Option<Evidence> {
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
        is_made.then(|| Evidence::on(once(corner).chain(five)))
    })
}

/// The move that `pick` takes from the first line makes tellingly more discs stable than the one
/// from the second. The evidence is that move, and those discs.
fn stable_gain<'a>(
    lines: Comparison<'a>,
    pick: impl Fn(Line<'a>) -> Option<&'a Ply>,
) -> Option<Evidence> {
    let gain = |ply: &Ply| stable(&ply.after, ply.side()) & !stable(&ply.before, ply.side());
    let ply = pick(lines.played)?;
    let (more, fewer) = (gain(ply), gain(pick(lines.better)?));
    // At the end every disc is stable, which explains nothing.
    let holds =
        more.count() >= fewer.count() + TELLING_STABLE_DISCS && ply.after.outcome().is_none();
    let squares = once(ply.square?).chain(more.squares().filter(|&at| Some(at) != ply.square));
    holds.then(|| Evidence::on(squares).counting([more.count(), fewer.count()]))
}

/// The opponent fills a region last in the line played and the mover in the better one, and there
/// is none where it is the other way round. One of the two moves is in that region.
fn parity(lines: Comparison) -> Option<Evidence> {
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
    let first_moves =
        grid_of([lines.played, lines.better].iter().filter_map(|it| it.first().square));
    let is_at_stake = |region: &Grid| region.count() > 1 && !(*region & first_moves).is_empty();
    let lost = regions.iter().find(|region| is_at_stake(region) && changes_to(!mover, region))?;
    (!regions.iter().any(|region| changes_to(mover, region))).then(|| Evidence::on(lost.squares()))
}

/// The mover has every disc of a long diagonal, keeps it past the reply only with the better move,
/// and loses a corner at its end.
fn diagonal(lines: Comparison) -> Option<Evidence> {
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
    is_lost
        .then(|| Evidence::on(once(corner).chain(diagonal.into_iter().filter(|&at| at != corner))))
}

/// The evidence is the move that brings the pass about.
fn pass(lines: Comparison) -> Option<Evidence> {
    let cause = |side: Side| {
        move |line: Line| {
            let mut pairs = line.0.windows(2);
            let pass = pairs.find(|pair| pair[1].side() == side && pair[1].mv == Move::Pass)?;
            Some(Evidence::on(pass[0].square))
        }
    };
    let spared = || lines.swapped().only_played(cause(!lines.mover())).map(Evidence::missed);
    lines.only_played(cause(lines.mover())).or_else(spared)
}

/// Both lines reach the end of the game. The counts are the mover's discs.
fn count(lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let discs = |line: Line| line.end().outcome().map(|_| line.end().discs(mover));
    let played = discs(lines.played)?;
    let better = discs(lines.better)?;
    (played.count() < better.count()).then(|| {
        Evidence::on((better & !played).squares()).counting([played.count(), better.count()])
    })
}
