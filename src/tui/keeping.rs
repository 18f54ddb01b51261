//! The visitor's progress and settings: in memory, and in their files or their account at the club.

use std::time::SystemTime;

use super::context::{Context, Effect, Message};
use crate::coach::Achievement;
#[cfg(feature = "club")]
use crate::front::lobby::Request;
use crate::settings::{self, Preferences, Settings, SettingsError};
use crate::storage;

impl Context {
    /// A file that cannot be read is reported when there is something to add to it.
    pub(super) fn load_progress(&mut self) {
        if let Some(files) = self.files()
            && let Ok(Some(learner)) = storage::read_progress(&files.folders)
        {
            self.visitor.learner = learner;
        }
    }

    pub(super) fn achieve(&mut self, achievement: Option<Achievement>) {
        let Some(achievement) = achievement else { return };
        let now = SystemTime::now();
        self.visitor.learner.add(&achievement, now);
        #[cfg(feature = "club")]
        self.ask_club(Request::Achieve(achievement.clone()));
        let Some(files) = self.files() else { return };
        match storage::add_progress(&files.folders, &achievement, now) {
            Ok(learner) => self.visitor.learner = learner,
            Err(error) => {
                let text = self.text();
                self.send(Message::Warn(text.progress_not_saved(&text.file_error(&error))));
            }
        }
    }

    /// Makes `changed` the settings, and stores what differs.
    pub(super) fn adopt(&mut self, changed: Preferences) {
        let before = std::mem::replace(&mut self.visitor.preferences, changed);
        self.effects.push(Effect::SetUpEngines);
        let after = self.visitor.preferences.stored().clone();
        if *before.stored() == after {
            return;
        }
        #[cfg(feature = "club")]
        if let Ok(written) = toml::to_string(&after) {
            self.ask_club(Request::SaveSettings(written));
        }
        let Some(files) = self.files() else { return };
        let path = files.config_file.clone().map_err(SettingsError::File);
        if let Err(error) = path.and_then(|path| settings::store(&path, before.stored(), &after)) {
            self.send(Message::Warn(self.text().settings_not_stored(&error)));
        }
    }

    /// Makes and stores one choice.
    pub(super) fn remember(&mut self, change: impl Fn(&mut Settings)) {
        let mut changed = self.visitor.preferences.clone();
        changed.choose(change);
        self.adopt(changed);
    }
}
