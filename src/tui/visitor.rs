//! The person at one connection: what every screen and dialog may read.

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use super::connection::Capabilities;
use super::draw::canvas::{skip_rows, split_bottom};
use super::draw::look::Look;
use super::draw::scene::Orientation;
use crate::coach::Learner;
use crate::front::{Launch, Permission, Permissions, SEED_STEP};
use crate::game::Game;
use crate::settings::{Action, Bindings, Preferences, Settings};
use crate::storage::FileError;
use crate::text::{Locale, Text};

/// A remark in the status pane, which stays until the next key or click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Notice {
    Info(String),
    Warning(String),
    /// A warning that the opponent's move makes untrue.
    NotYourTurn(String),
}

impl Notice {
    pub(super) fn words(&self) -> String {
        let (Notice::Info(words) | Notice::Warning(words) | Notice::NotYourTurn(words)) = self;
        words.clone()
    }
}

pub(super) struct Visitor {
    pub(super) preferences: Preferences,
    /// The edits in an open settings dialog, which show at once.
    pub(super) draft: Option<Preferences>,
    #[cfg(feature = "club")]
    pub(super) club: super::club_state::ClubState,
    pub(super) permissions: Permissions,
    pub(super) locale: Locale,
    pub(super) capabilities: Capabilities,
    pub(super) size: Size,
    /// The one on the screen, whose theme colours and names the sides.
    pub(super) game: Game,
    pub(super) arrived: Instant,
    /// The time of the last message.
    pub(super) now: Instant,
    pub(super) next_seed: u64,
    pub(super) orientation: Orientation,
    /// Whether each disc bears the number of its move.
    pub(super) numbers_discs: bool,
    pub(super) learner: Learner,
    pub(super) notice: Option<Notice>,
    /// Why the game is not saved.
    pub(super) save_failure: Option<FileError>,
}

impl Visitor {
    pub(super) fn new(launch: &Launch, capabilities: Capabilities, size: Size) -> Visitor {
        let now = Instant::now();
        Visitor {
            preferences: launch.preferences.clone(),
            draft: None,
            #[cfg(feature = "club")]
            club: Default::default(),
            permissions: launch.permissions,
            locale: launch.locale,
            capabilities,
            size,
            game: launch.preferences.effective().new_game.game,
            arrived: now,
            now,
            next_seed: launch.seed,
            orientation: Orientation::default(),
            numbers_discs: false,
            learner: Learner::default(),
            notice: launch.warning.clone().map(Notice::Warning),
            save_failure: None,
        }
    }

    pub(super) fn shown_preferences(&self) -> &Preferences {
        self.draft.as_ref().unwrap_or(&self.preferences)
    }

    pub(super) fn settings(&self) -> &Settings {
        self.shown_preferences().effective()
    }

    pub(super) fn locale(&self) -> Locale {
        Locale { ascii: self.locale.ascii || self.capabilities.ascii_only, ..self.locale }
    }

    pub(super) fn text(&self) -> Text {
        Text::new(self.settings(), self.locale()).for_game(self.game)
    }

    pub(super) fn look(&self) -> Look {
        Look::new(self.settings(), self.capabilities, self.text(), self.game)
    }

    pub(super) fn keys(&self) -> Bindings {
        self.settings().keys.clone()
    }

    /// The name of the first key for `action`, if it has one that this visitor may use.
    pub(super) fn key_for(&self, action: Action) -> Option<String> {
        let key = *self.keys().keys(action).first()?;
        self.permissions.allow(action).then(|| self.text().key(key))
    }

    pub(super) fn has_menus(&self) -> bool {
        self.permissions.have(Permission::Menus)
    }

    /// The window between the menu bar and the footer.
    pub(super) fn body(&self) -> Rect {
        let window = Rect::new(0, 0, self.size.width, self.size.height);
        #[cfg(feature = "club")]
        let window = split_bottom(window, self.way_back().len() as u16).0;
        split_bottom(skip_rows(window, self.has_menus().into()), 1).0
    }

    /// The rows that hold a guest's way back. Its label gives way only to keep it in one piece.
    #[cfg(feature = "club")]
    pub(super) fn way_back(&self) -> Vec<String> {
        use super::draw::canvas::{padded, width_of, wrap};

        let Some(command) = &self.club.way_back else { return Vec::new() };
        let width = padded(Rect::new(0, 0, self.size.width, 1)).width;
        let labelled = wrap(&format!("{} {command}", self.text().club_way_back()), width);
        if labelled.len() > 1 && width_of(command) <= width {
            vec![command.clone()]
        } else {
            labelled
        }
    }

    pub(super) fn time_here(&self) -> Duration {
        self.now.saturating_duration_since(self.arrived)
    }

    pub(super) fn take_seed(&mut self) -> u64 {
        let next = self.next_seed.wrapping_add(SEED_STEP);
        std::mem::replace(&mut self.next_seed, next)
    }
}
