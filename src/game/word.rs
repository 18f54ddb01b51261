//! The rules of Reversi on boards of up to 8×8, as one word. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

pub(crate) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
/// The distance in bits between neighbours along a row, a column and the two diagonals.
pub(crate) const STRIDES: [u64; 4] = [1, 8, 9, 7];
/// For each stride, the discs that can lie inside a line without its wrapping round the board.
pub(crate) const INSIDE: [u64; 4] = [INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS];

/// The squares that one square sees along each stride, toward higher bits and toward lower ones.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Rays {
    pub(crate) up: [u64; 4],
    pub(crate) down: [u64; 4],
}

pub(crate) static RAYS: [Rays; 64] = {
    const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let square = index / 4;
        let axis = index % 4;
        let (right, down) = STEPS[axis];
        rays[square].up[axis] = ray(square as i32, right, down);
        rays[square].down[axis] = ray(square as i32, -right, -down);
        index += 1;
    }
    rays
};

const fn ray(square: i32, right: i32, down: i32) -> u64 {
    let mut column = square % 8 + right;
    let mut row = square / 8 + down;
    let mut ray = 0;
    while column >= 0 && column < 8 && row >= 0 && row < 8 {
        ray |= 1 << (8 * row + column);
        column += right;
        row += down;
    }
    ray
}

/// The empty squares where the owner of `own` may place a disc.
#[inline(always)]
pub(crate) fn placements(own: u64, enemy: u64) -> u64 {
    let mut moves = 0;
    for (stride, inside) in STRIDES.into_iter().zip(INSIDE) {
        let run = enemy & inside;
        let pairs = run & run << stride;
        let mut up = run & own << stride;
        let mut down = run & own >> stride;
        up |= run & up << stride;
        down |= run & down >> stride;
        for _ in 0..2 {
            up |= pairs & up << (2 * stride);
            down |= pairs >> stride & down >> (2 * stride);
        }
        moves |= up << stride | down >> stride;
    }
    moves & !(own | enemy)
}

/// The discs that turn over when the owner of `own` plays the empty `square`.
#[inline(always)]
pub(crate) fn flips(own: u64, enemy: u64, square: u8) -> u64 {
    let rays = &RAYS[usize::from(square & 63)];
    let mut flips = 0;
    for (up, down) in rays.up.into_iter().zip(rays.down) {
        let ends = up & !enemy;
        let anchor = ends & ends.wrapping_neg() & own;
        flips |= up & anchor.saturating_sub(1);
        let anchor = 1 << (down & !enemy | 1).ilog2() & down & own;
        flips |= down & anchor.wrapping_neg() << 1;
    }
    flips
}
