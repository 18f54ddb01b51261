//! The stored settings, under the flags of this run.

use std::sync::Arc;

use super::sections::Settings;

type Flag = Arc<dyn Fn(&mut Settings) + Send + Sync>;

#[derive(Clone, Default)]
pub(crate) struct Preferences {
    stored: Settings,
    effective: Settings,
    flags: Vec<Flag>,
}

impl Preferences {
    pub(crate) fn new(stored: Settings) -> Preferences {
        Preferences { effective: stored.clone(), stored, flags: Vec::new() }
    }

    /// What applies now.
    pub(crate) fn effective(&self) -> &Settings {
        &self.effective
    }

    /// What belongs in a file.
    pub(crate) fn stored(&self) -> &Settings {
        &self.stored
    }

    /// Holds a setting at a flag's value for this run, if the flag was given. The last one counts.
    pub(crate) fn hold<T: Clone + Send + Sync + 'static>(
        &mut self,
        value: Option<T>,
        set: impl Fn(&mut Settings, T) + Send + Sync + 'static,
    ) {
        let Some(value) = value else { return };
        set(&mut self.effective, value.clone());
        self.flags.push(Arc::new(move |settings| set(settings, value.clone())));
    }

    /// A choice made in the program. It ends the hold of each flag that it overrules.
    pub(crate) fn choose(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.stored);
        change(&mut self.effective);
        self.flags.retain(|flag| {
            let mut flagged = self.effective.clone();
            flag(&mut flagged);
            flagged == self.effective
        });
    }

    /// Other stored settings, under the same flags.
    pub(crate) fn replace(&mut self, stored: Settings) {
        self.effective = stored.clone();
        self.stored = stored;
        for flag in &self.flags {
            flag(&mut self.effective);
        }
    }
}
