//! `/play/GAME`: one game against the computer. Of the club it has only the engines and the bans.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::club::door::Call;
use crate::club::visit::{Club, run_screen};
use crate::front::lobby::{Notice, PlayerId};
use crate::front::{Beginning, Permissions, StoredGame, usual_game};
use crate::game::{Game, Variant};

/// Returns the exit status.
pub(super) fn receive(club: &Club, mut call: Call, game: Game) -> u32 {
    let farewell = play(club, &mut call, game).err().or(call.mailbox.farewell().cloned());
    club.take_leave(&call, farewell.as_ref())
}

fn play(club: &Club, call: &mut Call, game: Game) -> Result<(), Notice> {
    club.store_unless_banned(call.caller.origin, None)?;
    // The guests of one address share one player's turn at the engines. No person's id is negative.
    let mut hasher = DefaultHasher::new();
    call.caller.origin.hash(&mut hasher);
    let player = PlayerId(hasher.finish().cast_signed() | i64::MIN);
    let link = club.engines.link(player, &call.mailbox, drop);

    let settings = club.newcomers_settings();
    let seed = getrandom::u32().unwrap_or_default().into();
    let record = usual_game(&settings, Variant::standard(game), seed).record();
    let stored = StoredGame::from_elsewhere(record.map_err(|_| Notice::Failed)?);
    let beginning = Beginning::Game(Box::new(stored));
    // If this fails, the guest is gone.
    let _ = run_screen(call, link, settings, Permissions::of_guest(false, true), beginning);
    Ok(())
}
