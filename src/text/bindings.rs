//! The words for changing the keys.

use super::messages::messages;
use super::wording::Text;
use crate::settings::Action;

messages! {
    in "bindings";

    bindings_tip();
    bindings_no_key();
    bindings_press();
    bindings_fixed(key: &str);
    bindings_clash(key: &str, holder: &str, action: &str);
    bindings_menu_needs_key();
    bindings_are_reset();
    bindings_short_add();
}

impl Text {
    /// Without the dots that announce a dialog in a menu.
    pub(crate) fn action_name(self, action: Action) -> String {
        self.action(action).trim_end_matches(['…', '.']).to_owned()
    }
}
