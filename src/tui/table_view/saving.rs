//! Keeping a game in its file.

use super::state::TableView;
use crate::play::Command;
use crate::storage::{Author, Autosave, Saved};
use crate::tui::context::{Context, Message};

impl TableView {
    pub(super) fn save_changes(&mut self, author: Author, context: &mut Context) {
        if self.saved_revision != Some(self.game.revision()) {
            self.save(author, context);
        }
    }

    pub(in crate::tui) fn save(&mut self, author: Author, context: &mut Context) {
        let Some(revision) = &mut self.saved_revision else { return };
        *revision = self.game.revision();
        let Some(files) = context.files() else {
            #[cfg(feature = "club")]
            keep_at_the_club(self.game.table(), context);
            return;
        };
        let file = self.file.get_or_insert_with(|| Autosave::new(&files.folders));
        let saved = file.save(self.game.record(), author);
        match saved {
            Ok(Saved::TakenOver) => {
                context.command(Command::Pause(true));
                context.send(Message::Warn(context.text().taken_over()));
            }
            Ok(Saved::AsCopy) => context.send(Message::Warn(context.text().saved_as_copy())),
            Ok(Saved::InPlace) | Err(_) => {}
        }
        context.visitor.save_failure = saved.err();
    }
}

/// The club keeps one game, for as long as a person can go on with it.
#[cfg(feature = "club")]
fn keep_at_the_club(table: &crate::play::Table, context: &mut Context) {
    let goes_on = table.record().ending().is_none() && table.human_side().is_some();
    let club = &mut context.visitor.club;
    if club.lobby.is_some() && (goes_on || club.own_game.is_some()) {
        club.own_game = goes_on.then(|| Box::new(table.record().clone()));
        let request = crate::front::lobby::Request::KeepGame(club.own_game.clone());
        context.ask_club(request);
    }
}
