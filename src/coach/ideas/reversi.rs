//! The tests for the ideas of Reversi.

use std::iter::once;

use super::comparison::{Comparison, Line, Ply};
use super::features::{
    edges, empty_corner_beside, frontier, long_diagonals, moves, open_corners, regions, stable,
};
use super::idea::{Evidence, Idea};
use crate::game::grid::Grid;
use crate::game::{Move, Position, Side, Square};

/// A smaller difference in moves or frontier discs explains nothing.
pub(in crate::coach) const TELLING_DIFFERENCE: usize = 2;
const TELLING_STABLE_DISCS: i32 = 3;
const TELLING_SQUEEZE: i32 = 3;
/// With so few empty squares, discs count and the shape of the position no longer does.
const ENDGAME_SQUARES: u32 = 10;
/// With so few, a player counts each order out.
const COUNTED_SQUARES: u32 = 4;
/// Nobody counts the last move in a larger region.
const LARGEST_REGION: u32 = 6;
/// An unbalanced edge has this many discs, and three empty squares.
const UNBALANCED_DISCS: usize = 5;

pub(super) fn evidence(idea: Idea, lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let empty_squares = lines.position().empty_squares();
    let is_endgame = empty_squares <= ENDGAME_SQUARES;
    let is_first_half = 2 * empty_squares > lines.position().variant().area();
    match idea {
        _ if lines.position().variant().is_reversed() && !serves_reversed(idea, lines) => None,
        Idea::Pass
        | Idea::Mobility
        | Idea::OwnMobility
        | Idea::StableDiscs
        | Idea::StableMissed
            if empty_squares <= COUNTED_SQUARES =>
        {
            None
        }
        Idea::WipeOut => wipe_out(lines),
        Idea::CornerGiven => corner_given(lines),
        Idea::CornerMissed => {
            let corner = lines.swapped().only_played(|line| corner_taken(line.first()))?;
            Some(Evidence::on([corner]).missed())
        }
        Idea::CornerChance => Some(Evidence::on([corner_won(lines.swapped(), mover)?]).missed()),
        Idea::XSquare => beside_corner(lines, true),
        Idea::CSquare => beside_corner(lines, false),
        Idea::Mobility => more_of(lines, |line| Some(moves(&line.first().after, !mover))),
        Idea::OwnMobility => {
            let found = more_of(lines.swapped(), |line| Some(moves(&line.reply()?.after, mover)))?;
            let [better, played] = found.counts;
            Some(found.counting([played, better]))
        }
        Idea::Frontier if !is_endgame => {
            more_of(lines, |line| Some(frontier(&line.first().after, mover)))
        }
        Idea::Squeeze if !is_endgame => squeeze(lines),
        Idea::Greed if is_first_half => more_of(lines, |line| {
            Some(line.first().after.discs(mover) & lines.position().discs(!mover))
        }),
        Idea::Wedge => wedge(lines),
        Idea::UnbalancedEdge => unbalanced_edge(lines),
        Idea::Diagonal => diagonal(lines),
        Idea::StableDiscs => stable_lead(lines, !mover),
        Idea::StableMissed => stable_lead(lines.swapped(), mover).map(Evidence::missed),
        Idea::Parity => parity(lines),
        Idea::Access => access(lines),
        Idea::Pass => pass(lines),
        Idea::Count => count(lines),
        _ => None,
    }
}

/// Most ideas take it that discs are worth having, but moves to choose from count under either rule.
/// Beside taking a corner they are no reason.
fn serves_reversed(idea: Idea, lines: Comparison) -> bool {
    matches!(idea, Idea::Mobility | Idea::OwnMobility | Idea::Squeeze)
        && corner_taken(lines.played.first()).is_none()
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

/// `side` takes a corner after the first move of the first line, and never could in the second.
fn corner_won(lines: Comparison, side: Side) -> Option<Square> {
    let later = |ply: &&Ply| ply.side() == side;
    let taken = lines.played.0[1..].iter().filter(later).find_map(corner_taken)?;
    let mut chances = lines.better.0[1..].iter().filter(later);
    let has_one_too = side == lines.mover() && corner_taken(lines.better.first()).is_some();
    (!has_one_too && chances.all(|ply| open_corners(&ply.before, side).is_empty())).then_some(taken)
}

/// It counts the opponent's turns up to the corner.
fn corner_given(lines: Comparison) -> Option<Evidence> {
    let opponent = !lines.mover();
    let corner = corner_won(lines, opponent)?;
    let before = lines.played.by(opponent).take_while(|ply| ply.square != Some(corner)).count();
    Some(Evidence::on([corner]).counting([before as u32 + 1, 0]))
}

fn beside_corner(lines: Comparison, diagonally: bool) -> Option<Evidence> {
    let (corner, square) = lines.only_played(|line| {
        let square = line.first().square?;
        Some((empty_corner_beside(lines.position(), square)?, square))
    })?;
    let is_diagonal = corner.column != square.column && corner.row != square.row;
    (is_diagonal == diagonally).then(|| Evidence::on([corner, square]))
}

/// The first line has tellingly more of some squares. The evidence is those that the second lacks.
fn more_of(lines: Comparison, squares: impl Fn(Line) -> Option<Grid>) -> Option<Evidence> {
    let more = squares(lines.played)?;
    let fewer = squares(lines.better)?;
    (more.count() >= fewer.count() + TELLING_DIFFERENCE as u32)
        .then(|| Evidence::on((more & !fewer).squares()).counting([more.count(), fewer.count()]))
}

/// At the end of the line the opponent has more moves than the mover, by tellingly more than in the
/// better line.
fn squeeze(lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let choices = |line: Line| [mover, !mover].map(|side| moves(line.end(), side).count());
    let deficit = |[own, other]: [u32; 2]| other as i32 - own as i32;
    let played = choices(lines.played);
    (deficit(played) >= deficit(choices(lines.better)).max(0) + TELLING_SQUEEZE)
        .then(|| Evidence::on(moves(lines.played.end(), !mover).squares()).counting(played))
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

/// At the end of the first line `side` leads in stable discs, by tellingly more than in the second.
fn stable_lead(lines: Comparison, side: Side) -> Option<Evidence> {
    let lead = |line: Line| {
        stable(line.end(), side).count() as i32 - stable(line.end(), !side).count() as i32
    };
    // After a wipe-out every disc is stable, which explains nothing.
    let is_wiped_out = lines.played.end().count(!side) == 0;
    let larger = Some(lead(lines.played)).filter(|&lead| lead > 0 && !is_wiped_out)?;
    let gained = stable(lines.played.end(), side) & !stable(lines.better.end(), side);
    (larger >= lead(lines.better) + TELLING_STABLE_DISCS && !gained.is_empty())
        .then(|| Evidence::on(gained.squares()))
}

/// The opponent fills a region last in the line played and the mover in the better one, and there
/// is none where it is the other way round.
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
    let lost = regions.iter().find(|region| region.count() > 1 && changes_to(!mover, region))?;
    (!regions.iter().any(|region| changes_to(mover, region))).then(|| Evidence::on(lost.squares()))
}

/// The mover could play a square, and does next in the better line, but cannot in the one played.
fn access(lines: Comparison) -> Option<Evidence> {
    let mover = lines.mover();
    let square = lines.better.0.get(2)?.square?;
    let after_reply = &lines.played.reply()?.after;
    let is_lost = moves(lines.position(), mover).contains(square)
        && after_reply.disc(square).is_none()
        && !moves(after_reply, mover).contains(square);
    is_lost.then(|| Evidence::on([square]))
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
