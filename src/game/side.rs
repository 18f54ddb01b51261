//! The two sides, and data kept for each.

use std::ops::{Index, IndexMut, Not};

/// One of the two sides. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Moves first: Red on screen, Black in Reversi literature.
    First,
    /// Moves second: Yellow on screen, White in Reversi literature.
    Second,
}

impl Side {
    /// Both sides, in the order of play.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T> {
    /// The value for [`Side::First`].
    pub first: T,
    /// The value for [`Side::Second`].
    pub second: T,
}

impl<T> BySide<T> {
    /// Pairs the two values.
    pub const fn new(first: T, second: T) -> Self {
        BySide { first, second }
    }

    pub(crate) fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        BySide::new(value(Side::First), value(Side::Second))
    }

    pub(crate) fn swap(&mut self) {
        std::mem::swap(&mut self.first, &mut self.second);
    }
}

impl<T: PartialEq> BySide<T> {
    pub(crate) fn side_of(&self, value: T) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side] == value)
    }

    #[cfg(feature = "club")]
    pub(crate) fn has(&self, value: T) -> bool {
        self.side_of(value).is_some()
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::First => &self.first,
            Side::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::First => &mut self.first,
            Side::Second => &mut self.second,
        }
    }
}
