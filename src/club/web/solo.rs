//! `/play/GAME`: one game against the computer. Of the club it has only the engines and the bans.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::club::door::Call;
use crate::club::screen::RemoteScreen;
use crate::club::visit::{Club, guests_launch};
use crate::front::lobby::{Notice, PlayerId};
use crate::front::{Beginning, Permissions, StoredGame, usual_game};
use crate::game::{Game, Variant};
use crate::tui;

/// Returns the exit status.
pub(super) fn receive(club: &Club, mut call: Call, game: Game) -> u32 {
    let farewell = play(club, &mut call, game).err().or(call.mailbox.farewell().cloned());
    club.take_leave(&call, farewell.as_ref())
}

fn play(club: &Club, call: &mut Call, game: Game) -> Result<(), Notice> {
    club.store_unless_banned(call.caller.origin, None)?;
    // The guests of one address share one player's turn at the engines. No player's id is negative.
    let mut hasher = DefaultHasher::new();
    call.caller.origin.hash(&mut hasher);
    let player = PlayerId(hasher.finish().cast_signed() | i64::MIN);
    let link = club.engines.link(player, &call.mailbox, drop);

    let settings = club.newcomers_settings();
    let seed = getrandom::u32().unwrap_or_default().into();
    let record = usual_game(&settings, Variant::standard(game), seed).record();
    let stored = StoredGame::from_elsewhere(record.map_err(|_| Notice::Failed)?);
    let beginning = Beginning::Game(Box::new(stored));
    let launch = guests_launch(settings, Permissions::of_guest(false, true), beginning);
    // If this fails, the guest is gone.
    let _ = RemoteScreen::enter(call)
        .and_then(|mut screen| tui::run_with(&mut screen, launch, Some(link)));
    Ok(())
}
