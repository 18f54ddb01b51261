//! What the front ends share: what to launch, what a visitor may do, and the lobby's messages.

mod launch;
mod lines;
#[cfg(feature = "club")]
pub(crate) mod lobby;
mod permissions;

pub(crate) use launch::{Beginning, Files, Launch, SEED_STEP, StoredGame, rematch, usual_game};
pub(crate) use lines::read_line;
pub(crate) use permissions::Permissions;

pub(crate) use crate::settings::Permission;
