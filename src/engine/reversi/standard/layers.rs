//! The layers of the late network, as any processor computes them.

/// The units of an octant, and those of a head.
pub(super) const WIDTH: usize = 32;
pub(super) const HEAD_WIDTH: usize = 16;
pub(super) const HEAD_NUMBERS: usize = WIDTH + (WIDTH + 2) * HEAD_WIDTH + 1;
/// A head adds up its inputs in so many interleaved parts, which need not wait for each other.
pub(super) const PARTS: usize = 4;

pub(super) type Lanes<const COUNT: usize> = [u16; COUNT];
/// What one pattern adds to an octant, as signed bytes.
pub(super) type LateRow = [u8; WIDTH];

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Aligned<T: ?Sized>(pub(super) T);

/// Lanes for each square, added up in advance for every set of squares in a row.
pub(super) struct SquareSums<const COUNT: usize>(Box<[[Aligned<Lanes<COUNT>>; 256]; 8]>);

impl<const COUNT: usize> SquareSums<COUNT> {
    pub(super) fn new(squares: &[Lanes<COUNT>; 64]) -> Self {
        let mut rows = vec![[Aligned([0; COUNT]); 256]; 8];
        for (sets, squares) in rows.iter_mut().zip(squares.chunks(8)) {
            for set in 1..sets.len() {
                let first = squares[set.trailing_zeros() as usize];
                let rest = sets[set & (set - 1)].0;
                sets[set] = Aligned(std::array::from_fn(|lane| first[lane] + rest[lane]));
            }
        }
        SquareSums(rows.try_into().unwrap_or_else(|_| unreachable!("it was given that length")))
    }

    /// The sum for those of `squares` that are in `row`.
    #[inline(always)]
    pub(super) fn of(&self, squares: u64, row: usize) -> &Lanes<COUNT> {
        &self.0[row][usize::from((squares >> (8 * row)) as u8)].0
    }

    /// The sum for all `sets`, in which each counts twice as much as the next.
    #[inline(always)]
    pub(super) fn weigh<const SETS: usize>(&self, sets: [u64; SETS]) -> Lanes<COUNT> {
        let mut sum = [0; COUNT];
        for set in sets {
            let rows: [_; 8] = std::array::from_fn(|row| self.of(set, row));
            sum = std::array::from_fn(|lane| {
                rows.iter().fold(2 * sum[lane], |sum, row| sum + row[lane])
            });
        }
        sum
    }
}

/// Adds up the rectified layers. Each is the saturating sum of the `common` rows and its own.
#[inline(always)]
pub(super) fn pool<'a, const LAYERS: usize, const ROWS: usize>(
    common: [&LateRow; 2],
    row: impl Fn(usize, usize) -> &'a LateRow,
) -> [f32; WIDTH] {
    let mut pooled = [0i16; WIDTH];
    for layer in 0..LAYERS {
        let rows: [_; ROWS] = std::array::from_fn(|index| row(layer, index));
        for (unit, sum) in pooled.iter_mut().enumerate() {
            let add = |sum: i8, row: &&LateRow| sum.saturating_add(row[unit].cast_signed());
            *sum += i16::from(rows.iter().fold(common.iter().fold(0, add), add).max(0));
        }
    }
    pooled.map(f32::from)
}

/// So many units of a head are not rectified. They carry what simply adds up.
const STRAIGHT_UNITS: usize = 2;
/// The least that each unit of a head passes on.
pub(super) const FLOORS: [f32; HEAD_WIDTH] = {
    let mut floors = [0.0; HEAD_WIDTH];
    let mut unit = 0;
    while unit < STRAIGHT_UNITS {
        floors[unit] = f32::MIN;
        unit += 1;
    }
    floors
};

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct LateHead {
    pub(super) inputs: [[f32; HEAD_WIDTH]; WIDTH],
    pub(super) biases: [f32; HEAD_WIDTH],
    pub(super) outputs: [f32; HEAD_WIDTH],
    /// What each octant's sum starts from.
    pub(super) offsets: [f32; WIDTH],
    pub(super) bias: f32,
}

impl LateHead {
    /// In the order of the file.
    #[inline(always)]
    pub(super) fn parts(&mut self) -> [&mut [f32]; 5] {
        let LateHead { inputs, biases, outputs, offsets, bias } = self;
        [inputs.as_flattened_mut(), biases, outputs, offsets, std::slice::from_mut(bias)]
    }

    pub(super) fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.parts().into_iter().flatten()
    }

    /// Every kernel adds in this order, so that all round alike.
    #[inline(always)]
    pub(super) fn units(&self, pooled: &[f32; WIDTH]) -> [f32; HEAD_WIDTH] {
        let mut sums = [[0.0; HEAD_WIDTH]; PARTS];
        sums[0] = self.biases;
        for (index, (weights, input)) in self.inputs.iter().zip(pooled).enumerate() {
            let sum = &mut sums[index % PARTS];
            *sum = std::array::from_fn(|unit| sum[unit] + weights[unit] * input);
        }
        let [a, b, c, d] = sums;
        std::array::from_fn(|unit| ((a[unit] + b[unit]) + (c[unit] + d[unit])).max(FLOORS[unit]))
    }

    /// In discs.
    #[inline(always)]
    pub(super) fn value(&self, units: &[f32; HEAD_WIDTH]) -> f32 {
        let mut four = [0.0; 4];
        for (lane, sum) in four.iter_mut().enumerate() {
            let term = |unit: usize| units[unit] * self.outputs[unit];
            *sum = (term(lane) + term(lane + 8)) + (term(lane + 4) + term(lane + 12));
        }
        self.bias + ((four[0] + four[2]) + (four[1] + four[3]))
    }
}
