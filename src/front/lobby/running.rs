//! A game as the lobby and an event list it.

use std::sync::Arc;

use super::card::Card;
use super::terms::Terms;
use crate::game::{BySide, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TableId(pub(crate) i64);

#[derive(Clone, Debug)]
pub(crate) struct RunningGame {
    pub(crate) id: TableId,
    pub(crate) players: BySide<Arc<Card>>,
    pub(crate) terms: Terms,
    pub(crate) position: Position,
    pub(crate) spectators: usize,
}
