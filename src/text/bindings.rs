//! The words for changing the keys.

use super::wording::Text;
use crate::settings::Action;

impl Text {
    /// Without the dots that announce a dialog in a menu.
    pub(crate) fn action_name(self, action: Action) -> String {
        self.action(action).trim_end_matches(['…', '.']).to_owned()
    }
}
