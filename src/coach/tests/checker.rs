//! A slow, plain statement of each idea. It shares nothing with the coach but the rules.

use crate::coach::ideas::{Explanation, Finding, Idea};
use crate::game::{Move, Outcome, Position, Side, Square};

type Step = (i32, i32);
const AXES: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A move and its line.
struct Walk {
    moves: Vec<Move>,
    /// Before each move, and after the last.
    positions: Vec<Position>,
}

impl Walk {
    fn new(start: Position, first: Move, line: &[Move]) -> Walk {
        let moves = [&[first], line].concat();
        let mut positions = vec![start];
        for &mv in &moves {
            positions.push(positions.last().unwrap().after(mv).expect("the line is legal"));
        }
        Walk { moves, positions }
    }

    fn square(&self, index: usize) -> Option<Square> {
        self.positions[index].target(*self.moves.get(index)?)
    }

    fn end(&self) -> &Position {
        self.positions.last().unwrap()
    }

    fn discs(&self) -> usize {
        self.moves.iter().filter(|&&mv| mv != Move::Pass).count()
    }

    /// The indices of the moves of `side` after the first move.
    fn turns(&self, side: Side) -> Vec<usize> {
        (1..self.moves.len()).filter(|&index| self.positions[index].turn() == side).collect()
    }

    fn is_won_by(&self, side: Side) -> bool {
        self.end().outcome() == Some(Outcome::Win(side))
    }
}

fn step(position: &Position, square: Square, (right, down): Step) -> Option<Square> {
    let column = u8::try_from(i32::from(square.column) + right).ok()?;
    let row = u8::try_from(i32::from(square.row) + down).ok()?;
    Some(Square::new(column, row)).filter(|&next| position.variant().contains(next))
}

fn ray(position: &Position, square: Square, direction: Step) -> Vec<Square> {
    let next = |&square: &Square| step(position, square, direction);
    std::iter::successors(next(&square), next).collect()
}

fn touch(a: Square, b: Square) -> bool {
    a != b && a.column.abs_diff(b.column) <= 1 && a.row.abs_diff(b.row) <= 1
}

fn squares(position: &Position, holding: Option<Side>) -> Vec<Square> {
    position.variant().squares().filter(|&square| position.disc(square) == holding).collect()
}

fn playable(position: &Position, side: Side) -> Vec<Square> {
    let position = position.with_turn(side);
    position.legal_moves().into_iter().filter_map(|mv| position.target(mv)).collect()
}

fn is_corner(position: &Position, square: Square) -> bool {
    position.variant().squares().filter(|&other| touch(square, other)).count() == 3
}

fn is_on_edge(position: &Position, square: Square) -> bool {
    position.variant().squares().filter(|&other| touch(square, other)).count() < 8
}

/// The empty squares next to any of `discs`.
fn room(position: &Position, discs: &[Square]) -> usize {
    let empty = squares(position, None).into_iter();
    empty.filter(|&square| discs.iter().any(|&disc| touch(disc, square))).count()
}

fn flips(position: &Position, square: Square) -> Vec<Square> {
    position.flips(Move::Place(square))
}

/// Those of [`flips`] that touch an empty square afterwards, and no edge.
fn outer_flips(position: &Position, square: Square) -> Vec<Square> {
    let after = position.after(Move::Place(square)).unwrap_or(*position);
    let mut discs = flips(position, square);
    discs.retain(|&disc| room(&after, &[disc]) > 0 && !is_on_edge(position, disc));
    discs
}

fn is_among(some: &[Square], all: &[Square]) -> bool {
    !some.is_empty() && some.iter().all(|square| all.contains(square))
}

pub(super) fn stable(position: &Position, side: Side) -> Vec<Square> {
    let mut found = Vec::new();
    let is_safe = |found: &[Square], disc: Square, (right, down): Step| {
        let rays = [(right, down), (-right, -down)].map(|way| ray(position, disc, way));
        rays.iter().flatten().all(|&square| position.disc(square).is_some())
            || rays.iter().any(|ray| ray.first().is_none_or(|next| found.contains(next)))
    };
    let is_over = position.outcome().is_some();
    while let Some(disc) = squares(position, Some(side)).into_iter().find(|&disc| {
        !found.contains(&disc) && (is_over || AXES.iter().all(|&axis| is_safe(&found, disc, axis)))
    }) {
        found.push(disc);
    }
    found
}

fn makes_four(position: &Position, side: Side, square: Square) -> bool {
    let run = |way| {
        let ray = ray(position, square, way).into_iter();
        ray.take_while(|&next| position.disc(next) == Some(side)).count()
    };
    position.disc(square).is_none()
        && AXES.iter().any(|&(right, down)| run((right, down)) + run((-right, -down)) >= 3)
}

/// The squares where `side` could make four next, as the position stands.
fn fours(position: &Position, side: Side) -> Vec<Square> {
    let open = playable(position, position.turn()).into_iter();
    open.filter(|&square| makes_four(position, side, square)).collect()
}

fn is_below_four(position: &Position, side: Side, square: Square) -> bool {
    step(position, square, (0, -1)).is_some_and(|above| makes_four(position, side, above))
}

fn has_pair(walk: &Walk, side: Side, stacked: Option<bool>) -> bool {
    walk.positions[1..].iter().filter(|position| position.turn() != side).any(|position| {
        let open = fours(position, side);
        let is_stacked = open.iter().any(|&square| is_below_four(position, side, square));
        let is_pair = match stacked {
            Some(true) => is_stacked,
            Some(false) => open.len() > 1,
            None => is_stacked || open.len() > 1,
        };
        is_pair && fours(position, !side).is_empty()
    })
}

fn wins_by_zugzwang(walk: &Walk, side: Side) -> bool {
    let Some(position) = walk.positions.iter().rev().nth(2) else { return false };
    let loses = |square| is_below_four(position, side, square);
    walk.is_won_by(side)
        && fours(position, side).is_empty()
        && playable(position, !side).into_iter().all(loses)
}

fn wins_corner(one: &Walk, other: &Walk, side: Side, corner: Square) -> bool {
    let has_a_chance = |index: usize| {
        let position = &other.positions[index];
        playable(position, side).into_iter().any(|square| is_corner(position, square))
    };
    is_corner(one.end(), corner)
        && one.turns(side).into_iter().any(|index| one.square(index) == Some(corner))
        && !other.turns(side).into_iter().any(has_a_chance)
}

/// No X-square, and it opens no corner.
fn safe(position: &Position, side: Side) -> Vec<Square> {
    let corners = |position: &Position| {
        let mut open = playable(position, !side);
        open.retain(|&square| is_corner(position, square));
        open
    };
    let is_x = |square: Square| {
        squares(position, None).into_iter().any(|corner| {
            is_corner(position, corner)
                && [corner.column.abs_diff(square.column), corner.row.abs_diff(square.row)]
                    == [1, 1]
        })
    };
    let mut moves = playable(position, side);
    moves.retain(|&square| {
        let after = position.with_turn(side).after(Move::Place(square)).unwrap();
        !is_x(square) && corners(&after).iter().all(|corner| corners(position).contains(corner))
    });
    moves
}

/// `side` gets `corner` within so many moves of either side, whatever the other plays.
pub(super) fn forces(position: &Position, side: Side, corner: Square, moves: u32) -> bool {
    if position.disc(corner).is_some() || moves == 0 || position.outcome().is_some() {
        return position.disc(corner) == Some(side);
    }
    let mut next = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
    let goes_on = |next: Position| forces(&next, side, corner, moves - 1);
    if position.turn() == side { next.any(goes_on) } else { next.all(goes_on) }
}

/// `side` makes `square` a winning square with that one of its turns, or has it already at turn 0.
fn makes_threat(walk: &Walk, side: Side, finding: &Finding) -> bool {
    let has_it = |index: usize| makes_four(&walk.positions[index], side, finding.squares[0]);
    let mut turns = (0..walk.moves.len()).filter(|&index| walk.positions[index].turn() == side);
    match finding.counts[0].checked_sub(1).and_then(|turn| turns.nth(turn as usize)) {
        None => has_it(0),
        Some(at) => !has_it(at) && has_it(at + 1) && walk.square(at) == Some(finding.squares[1]),
    }
}

fn passes(walk: &Walk, side: Side) -> bool {
    walk.turns(side).into_iter().any(|index| walk.moves[index] == Move::Pass)
}

/// The lines are equally long unless one ends the game, and each finding is true of them.
pub(super) fn check(position: &Position, moves: [Move; 2], explanation: &Explanation) {
    let played = Walk::new(*position, moves[0], &explanation.line);
    let better = Walk::new(*position, moves[1], &explanation.better_line);
    let shorter = [&played, &better].into_iter().min_by_key(|walk| walk.discs()).unwrap();
    assert!(played.discs() == better.discs() || shorter.end().outcome().is_some());
    assert!(played.discs() > 1 || played.end().outcome().is_some(), "the line is empty");
    for finding in &explanation.findings {
        assert!(finding.marked().into_iter().all(|square| position.variant().contains(square)));
        assert!(holds(finding, &played, &better), "{finding:?} of {moves:?} in {position:?}");
    }
}

fn holds(finding: &Finding, played: &Walk, better: &Walk) -> bool {
    let start = &played.positions[0];
    let me = start.turn();
    let marked = finding.squares[0];
    let only_played = |test: &dyn Fn(&Walk) -> bool| test(played) && !test(better);
    let only_better = |test: &dyn Fn(&Walk) -> bool| test(better) && !test(played);
    let counted = |count: &dyn Fn(&Walk) -> usize| {
        assert_eq!(finding.counts, [played, better].map(|walk| count(walk) as u32));
        count(played) as i32 - count(better) as i32
    };
    let first = |walk: &Walk| walk.square(0).unwrap();
    let beside_corner = |walk: &Walk| {
        let mut empty = squares(start, None).into_iter();
        empty.find(|&corner| is_corner(start, corner) && touch(corner, first(walk)))
    };
    let in_line = first(played).column == marked.column || first(played).row == marked.row;
    let rest = &finding.squares[1..];
    let discs = &finding.discs[..];
    let is_reply = played.square(1) == Some(marked);
    let [after_played, after_better] = [played, better].map(|walk| &walk.positions[1]);
    let flips_only = |position: &Position, square| {
        is_among(discs, &flips(position, square)) && is_among(&flips(position, square), discs)
    };
    let is_quiet = |position: &Position, square| outer_flips(position, square).len() <= 1;
    let is_denied = |at| only_played(&|walk| playable(&walk.positions[1], !me).contains(at));
    let safe_left = |walk: &Walk| safe(&walk.positions[2], me);
    let is_kept = |at| only_better(&|walk| safe_left(walk).contains(at));
    let gives_corner = || wins_corner(played, better, !me, marked);
    let all_mine = |position: &Position, squares: &[Square]| {
        squares.iter().all(|&square| position.disc(square) == Some(me))
    };
    // Who gains by the idea, the line that shows it, and the other.
    let (gainer, one, other) =
        if finding.is_missed_chance { (me, better, played) } else { (!me, played, better) };
    match finding.idea {
        Idea::WipeOut => {
            let has_discs = |walk: &Walk| !squares(walk.end(), Some(!gainer)).is_empty();
            !has_discs(one) && has_discs(other) && one.square(one.moves.len() - 1) == Some(marked)
        }
        Idea::CornerGiven => {
            gives_corner()
                && played.square(1) == finding.squares.last().copied()
                && forces(&played.positions[2], !me, marked, 2 * finding.counts[0] - 2)
        }
        Idea::CornerChance => {
            wins_corner(better, played, me, marked)
                && forces(&better.positions[1], me, marked, 2 * finding.counts[0])
        }
        Idea::CornerMissed => only_better(&|walk| is_corner(start, first(walk))),
        Idea::CornerLost => {
            [start, played.end(), better.end()].map(|it| it.disc(marked))
                == [None, Some(!me), Some(me)]
                && is_corner(start, marked)
        }
        Idea::XSquare | Idea::CSquare => {
            let is_lesser_evil = !in_line && is_on_edge(start, first(better));
            beside_corner(played) == Some(marked)
                && (beside_corner(better).is_none() || is_lesser_evil)
                && in_line == (finding.idea == Idea::CSquare)
                && finding.counts[0].checked_sub(1).is_none_or(|turn| {
                    played.square(played.turns(!me)[turn as usize]) == Some(marked)
                })
        }
        Idea::Mobility => {
            counted(&|walk| playable(&walk.positions[1], !me).len()) >= 2
                && finding.squares.iter().all(is_denied)
        }
        Idea::OwnMobility => {
            counted(&|walk| safe_left(walk).len()) <= -2 && is_reply && rest.iter().all(is_kept)
        }
        Idea::SpentMoves => {
            let needed: Vec<_> = finding.squares.iter().flat_map(|&at| flips(start, at)).collect();
            counted(&|walk| safe_left(walk).len()) <= -2
                && finding
                    .squares
                    .iter()
                    .all(|at| is_kept(at) && !playable(after_played, me).contains(at))
                && is_among(discs, &needed)
                && is_among(discs, &flips(start, first(played)))
        }
        Idea::Frontier => {
            let outer = outer_flips(start, first(played));
            let is_opened = |&at: &Square| {
                !playable(start, !me).contains(&at)
                    && flips(after_played, at).iter().any(|disc| outer.contains(disc))
            };
            let loudness = |walk: &Walk| room(&walk.positions[1], &flips(start, first(walk)));
            is_among(discs, &outer)
                && finding.squares.iter().all(|at| is_opened(at) && is_denied(at))
                && played.turns(!me).into_iter().any(|turn| played.square(turn) == Some(marked))
                && loudness(played) > loudness(better)
        }
        Idea::InnerMove => {
            let counts = [room(after_played, &finding.squares), room(after_better, discs)];
            is_among(&finding.squares, &outer_flips(start, first(played)))
                && flips_only(start, first(better))
                && finding.counts == counts.map(|count| count as u32)
                && counts[0] > counts[1]
        }
        Idea::EdgeLost => {
            let is_retaken = flips(after_played, marked).contains(&first(played))
                && is_on_edge(start, first(played));
            is_reply
                && is_among(discs, &flips(after_played, marked))
                && discs.iter().all(|&disc| is_on_edge(start, disc))
                && flips(after_better, marked).iter().all(|&disc| !is_on_edge(start, disc))
                && (finding.counts[0] == 1) == is_retaken
        }
        Idea::EdgeMissed => {
            let later = flips(&played.positions[2], first(better));
            is_reply
                && discs.iter().all(|disc| is_on_edge(start, *disc) && !later.contains(disc))
                && only_better(&|walk| all_mine(&walk.positions[1], discs))
        }
        Idea::Greed => counted(&|walk| start.flips(walk.moves[0]).len()) >= 2,
        Idea::Count => {
            [played, better].iter().all(|walk| walk.end().outcome().is_some())
                && counted(&|walk| squares(walk.end(), Some(me)).len()) < 0
        }
        Idea::Squeeze => {
            let turn = played.turns(me)[finding.counts[0] as usize - 1];
            played.square(turn) == Some(marked) && safe(&played.positions[turn], me).is_empty()
        }
        Idea::Wedge => {
            let wedges = |walk: &Walk, index| {
                let position = &walk.positions[index];
                let gap = finding.squares[1];
                let along = if gap.row == marked.row { (1, 0) } else { (0, 1) };
                let sides = [along, (-along.0, -along.1)].map(|way| step(position, gap, way));
                walk.square(index) == Some(gap)
                    && (gap.row == marked.row || gap.column == marked.column)
                    && sides.iter().all(|at| at.is_some_and(|at| all_mine(position, &[at])))
            };
            gives_corner()
                && only_played(&|walk| walk.turns(!me).into_iter().any(|at| wedges(walk, at)))
        }
        Idea::UnbalancedEdge => {
            let five = &finding.squares[1..];
            let edge = AXES.iter().flat_map(|&(right, down)| [(right, down), (-right, -down)]);
            let mut edges =
                edge.filter(|way| way.0 * way.1 == 0).map(|way| ray(start, marked, way));
            let edge = edges.find(|edge| five.iter().all(|at| edge.contains(at))).unwrap();
            let is_made = |position: &Position| {
                let filled =
                    edge.iter().chain([&marked]).filter(|&&at| position.disc(at).is_some());
                all_mine(position, five) && filled.count() == 5
            };
            gives_corner()
                && five.windows(2).filter(|pair| touch(pair[0], pair[1])).count() == 4
                && !is_made(start)
                && only_played(&|walk| is_made(&walk.positions[1]))
        }
        Idea::Diagonal => {
            let controls = |position: &Position| {
                discs.iter().all(|&square| position.disc(square) != Some(!me))
            };
            let is_on_it =
                |at: &Square| at.column.abs_diff(marked.column) == at.row.abs_diff(marked.row);
            discs.iter().filter(|at| is_on_it(at)).count() == usize::from(start.variant().rows())
                && gives_corner()
                && controls(start)
                && only_better(&|walk| controls(&walk.positions[2]))
        }
        Idea::StableDiscs | Idea::StableMissed => {
            let at = (0..one.moves.len()).find(|&at| one.square(at) == Some(marked)).unwrap();
            let is_new = |&disc: &Square| {
                [&one.positions[at], other.end()]
                    .iter()
                    .all(|it| !stable(it, gainer).contains(&disc))
            };
            is_among(discs, &stable(&one.positions[at + 1], gainer))
                && discs.iter().all(|disc| is_on_edge(start, *disc) && is_new(disc))
                && finding.counts[0] as usize == discs.len()
        }
        Idea::Parity => {
            let region = &finding.squares;
            let is_closed = squares(start, None).into_iter().all(|square| {
                region.contains(&square) == region.iter().any(|&inside| touch(square, inside))
            });
            let last = |walk: &Walk| {
                let is_full =
                    |at: &&Position| region.iter().all(|&square| at.disc(square).is_some());
                walk.positions.iter().find(is_full).map(|position| !position.turn())
            };
            is_closed && [last(played), last(better)] == [Some(!me), Some(me)]
        }
        Idea::Access => {
            let is_spoilt = match finding.counts[0] {
                0 => is_denied(&marked),
                _ => is_among(rest, &outer_flips(after_better, marked)),
            };
            is_reply
                && flips_only(after_played, marked)
                && is_quiet(after_played, marked)
                && is_spoilt
        }
        Idea::QuietMove => {
            let new = |walk: &Walk| {
                let mut new = safe(&walk.positions[1], !me);
                new.retain(|square| !playable(start, !me).contains(square));
                new
            };
            finding.counts == [better, played].map(|walk| new(walk).len() as u32)
                && finding.counts[0] <= 1
                && finding.squares.iter().all(|square| new(played).contains(square))
        }
        Idea::Pass => passes(one, !gainer) && !passes(other, !gainer),
        Idea::MissedWin => only_better(&|walk| makes_four(start, me, first(walk))),
        Idea::MissedBlock => {
            fours(start, !me).contains(&marked)
                && only_played(&|walk| fours(&walk.positions[1], !me).contains(&marked))
        }
        Idea::PlaysUnder => only_played(&|walk| {
            fours(&walk.positions[1], !me).iter().any(|at| at.column == first(walk).column)
        }),
        Idea::WastedThreat => {
            is_reply && only_played(&|walk| is_below_four(start, me, first(walk)))
        }
        Idea::DoubleThreat | Idea::StackedThreat => {
            has_pair(played, !me, Some(finding.idea == Idea::StackedThreat))
                && !has_pair(better, !me, None)
                && discs
                    .iter()
                    .zip(played.turns(!me))
                    .all(|(&disc, at)| played.square(at) == Some(disc))
        }
        Idea::MissedAttack => only_better(&|walk| has_pair(walk, me, None)),
        Idea::OddEven | Idea::MissedOddEven | Idea::LastingThreat => {
            let is_used = (1..=2).any(|back| one.square(one.moves.len() - back) == Some(marked));
            (finding.idea == Idea::LastingThreat || wins_by_zugzwang(one, gainer))
                && (one.is_won_by(gainer) && !other.is_won_by(gainer))
                && (is_used && makes_threat(one, gainer, finding))
        }
        Idea::OpensSquare => {
            let [before, after] = [1, 2].map(|at| makes_four(&played.positions[at], !me, rest[0]));
            is_reply && marked.column == first(played).column && !before && after
        }
        Idea::KeySquare => {
            let has_merit = match finding.counts[0] {
                0 => start.variant().game().has_gravity(),
                1 => {
                    flips_only(after_played, marked)
                        && [start, after_played].iter().all(|it| is_quiet(it, marked))
                }
                _ => is_on_edge(start, marked),
            };
            first(better) == marked && is_reply && has_merit
        }
        Idea::MoveOrder => {
            let is_left =
                |walk: &Walk, other| playable(&walk.positions[2], me).contains(&first(other));
            is_left(better, played)
                && match finding.counts[0] {
                    0 => first(played) == marked && is_corner(start, marked),
                    _ => is_reply && !is_left(played, better) && is_quiet(start, first(better)),
                }
        }
        Idea::Centre => {
            let middle = f32::from(start.variant().columns() - 1) / 2.0;
            let distance = |walk| (f32::from(first(walk).column) - middle).abs();
            start.count(me) + start.count(!me) < 8 && distance(better) < distance(played)
        }
    }
}
