//! The visitor's progress as a learner: in memory, and in their file or their account at the club.

use std::time::SystemTime;

use super::context::Context;
use crate::coach::Achievement;
use crate::front::lobby::Request;
use crate::storage;

impl Context {
    /// A file that cannot be read is reported when there is something to add to it.
    pub(super) fn load_progress(&mut self) {
        self.use_files(
            |files| storage::read_progress(&files.folders),
            |learner, context| context.visitor.learner = learner.ok().flatten().unwrap_or_default(),
        );
    }

    pub(super) fn achieve(&mut self, achievement: Option<Achievement>) {
        let Some(achievement) = achievement else { return };
        let now = SystemTime::now();
        self.visitor.learner.add(&achievement, now);
        self.ask_club(Request::Achieve(achievement.clone()));
        self.use_files(
            move |files| storage::add_progress(&files.folders, &achievement, now),
            |added, context| match added {
                Ok(learner) => context.visitor.learner = learner,
                Err(error) => {
                    let text = context.text();
                    context.warn(text.progress_not_saved(&text.file_error(&error)));
                }
            },
        );
    }
}
