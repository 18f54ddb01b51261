//! A move in one call.

use super::computer::Engine;
use super::options::EngineOptions;
use super::report::SearchError;
use super::stop::Stop;
use crate::game::{Level, Move, Position};

/// The move that `level` plays, with the default limits. For many moves keep an [`Engine`], which
/// remembers what it has found, takes a seed, and can be stopped.
pub fn choose_move(position: &Position, level: Level) -> Result<Move, SearchError> {
    Engine::new(EngineOptions::default()).choose(position, level, 0, &Stop::new(), &mut |_| {})
}
