//! What a Reversi player looks at on a board.

use crate::game::grid::Grid;
use crate::game::reversi::{DIRECTIONS, placements};
use crate::game::{Move, Position, Side, Square, Variant};

const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn empties(position: &Position) -> Grid {
    Grid::board(position.variant()) & !(position.discs(Side::First) | position.discs(Side::Second))
}

fn neighbours(squares: Grid) -> Grid {
    DIRECTIONS.into_iter().fold(Grid::EMPTY, |found, step| found | squares.shifted(step))
}

/// Adds what `more` gives for as long as that is new.
fn grown(mut squares: Grid, more: impl Fn(Grid) -> Grid) -> Grid {
    loop {
        let next = squares | more(squares);
        if next == squares {
            return squares;
        }
        squares = next;
    }
}

/// The squares that `side` could play if it were to move.
pub(in crate::coach) fn moves(position: &Position, side: Side) -> Grid {
    placements(position.discs(side), position.discs(!side), Grid::board(position.variant()))
}

/// The corners among [`moves`].
pub(in crate::coach) fn open_corners(position: &Position, side: Side) -> Vec<Square> {
    let variant = position.variant();
    moves(position, side).squares().filter(|&square| variant.is_corner(square)).collect()
}

/// The empty squares next to `discs`.
pub(super) fn exposure(position: &Position, discs: Grid) -> u32 {
    (neighbours(discs) & empties(position)).count()
}

/// The squares on an edge.
pub(super) fn rim(variant: Variant) -> Grid {
    let board = Grid::board(variant);
    board & !(board.shifted((1, 1)) & board.shifted((-1, -1)))
}

/// The discs next to an empty square, but for those on an edge, which open little.
pub(super) fn outer(position: &Position) -> Grid {
    neighbours(empties(position)) & !empties(position) & !rim(position.variant())
}

/// The empty corner that `square` touches.
pub(super) fn empty_corner_beside(position: &Position, square: Square) -> Option<Square> {
    let mut around = DIRECTIONS.into_iter().map(|step| square.step(step));
    around.find(|&corner| position.variant().is_corner(corner) && position.disc(corner).is_none())
}

/// Discs of `side` that can never flip: along each axis the line is full, or the disc leans on the
/// rim or on another such disc.
pub(super) fn stable(position: &Position, side: Side) -> Grid {
    let own = position.discs(side);
    if position.outcome().is_some() {
        return own;
    }
    let board = Grid::board(position.variant());
    let beside = |squares: Grid, (right, down): (i8, i8)| {
        (squares.shifted((right, down)) | squares.shifted((-right, -down))) & board
    };
    let safe_anyway = AXES.map(|(right, down)| {
        let on_an_open_line = grown(empties(position), |open| beside(open, (right, down)));
        let inland = board.shifted((right, down)) & board.shifted((-right, -down));
        !(on_an_open_line & inland)
    });
    grown(Grid::EMPTY, |stable| {
        let axes = AXES.into_iter().zip(safe_anyway);
        axes.fold(own, |found, (axis, safe)| found & (safe | beside(stable, axis)))
    })
}

/// The groups of empty squares that touch each other.
pub(super) fn regions(position: &Position) -> Vec<Grid> {
    let mut left = empties(position);
    let mut regions = Vec::new();
    while let Some(square) = left.squares().next() {
        let region = grown(Grid::only(square), |region| neighbours(region) & left);
        left = left ^ region;
        regions.push(region);
    }
    regions
}

/// Each from corner to corner.
pub(super) fn edges(variant: Variant) -> [Vec<Square>; 4] {
    let last = variant.rows() - 1;
    let row = |row| (0..=last).map(|column| Square::new(column, row)).collect();
    let column = |column| (0..=last).map(|row| Square::new(column, row)).collect();
    [row(0), row(last), column(0), column(last)]
}

/// Each from corner to corner.
pub(super) fn long_diagonals(variant: Variant) -> [Vec<Square>; 2] {
    let last = variant.rows() - 1;
    [
        (0..=last).map(|step| Square::new(step, step)).collect(),
        (0..=last).map(|step| Square::new(last - step, step)).collect(),
    ]
}

/// Whether `square` is diagonally next to an empty corner.
pub(super) fn is_x_square(position: &Position, square: Square) -> bool {
    empty_corner_beside(position, square)
        .is_some_and(|corner| corner.column != square.column && corner.row != square.row)
}

/// The [`moves`] that are no X-square and open no corner to the other side.
pub(super) fn safe_moves(position: &Position, side: Side) -> Grid {
    let position = position.with_turn(side);
    let open = open_corners(&position, !side);
    let is_safe = |&square: &Square| {
        let opens_none = |after| open_corners(&after, !side).iter().all(|it| open.contains(it));
        !is_x_square(&position, square) && position.after(Move::Place(square)).is_ok_and(opens_none)
    };
    grid_of(moves(&position, side).squares().filter(is_safe))
}

pub(super) fn grid_of(squares: impl IntoIterator<Item = Square>) -> Grid {
    squares.into_iter().fold(Grid::EMPTY, |grid, square| grid | Grid::only(square))
}

/// Whether the side that has just moved gets `corner` within so many turns, whatever the other does.
pub(super) fn is_forced(position: &Position, corner: Square, turns: u32) -> bool {
    let attacker = !position.turn();
    let takes = |position: Position| {
        moves(&position, attacker).contains(corner)
            || (turns > 1 && children(position).any(|next| is_forced(&next, corner, turns - 1)))
    };
    position.outcome().is_none()
        && position.disc(corner).is_none()
        && children(*position).all(takes)
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().filter_map(move |mv| position.after(mv).ok())
}
