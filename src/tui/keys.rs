//! Which key does what for one visitor.

use crate::settings::Key::Char;
use crate::settings::{Action, Bindings, Choice, Key};

/// The default keys under the user's own. Each yields to a binding of theirs.
#[derive(Clone, Debug, Default)]
pub(super) struct KeyTable(Bindings);

impl KeyTable {
    pub(super) fn new(own: &Bindings) -> KeyTable {
        KeyTable(own.clone())
    }

    pub(super) fn own(&self) -> &Bindings {
        &self.0
    }

    /// Whoever loses a key is listed with the rest of theirs.
    pub(super) fn bind(&mut self, action: Action, keys: Vec<Key>) {
        for &key in &keys {
            if let Some(holder) = self.action(key).filter(|&holder| holder != action) {
                let rest = self.keys(holder).into_iter().filter(|&held| held != key).collect();
                self.0.0.insert(holder, rest);
            }
        }
        self.0.0.insert(action, keys);
        self.0.0.retain(|&action, keys| *keys != KeyTable::default().keys(action));
    }

    pub(super) fn keys(&self, action: Action) -> Vec<Key> {
        let own = &self.0.0;
        own.get(&action).cloned().unwrap_or_else(|| {
            let is_free = |key: &Key| !own.values().any(|keys| keys.contains(key));
            action.default_keys().iter().copied().filter(is_free).collect()
        })
    }

    pub(super) fn action(&self, key: Key) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| self.keys(action).contains(&key))
    }

    /// Outside text fields, the cursor's letters work as the arrows and Space works as Enter.
    pub(super) fn navigation(&self, key: Key) -> Key {
        match (key, self.action(key)) {
            (Char(_), Some(Action::Left)) => Key::Left,
            (Char(_), Some(Action::Right)) => Key::Right,
            (Char(_), Some(Action::Up)) => Key::Up,
            (Char(_), Some(Action::Down)) => Key::Down,
            (Char(' '), _) => Key::Enter,
            _ => key,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn no_two_actions_share_a_default_key() {
        let table = KeyTable::default();
        for &action in Action::ALL {
            for key in table.keys(action) {
                assert_eq!(table.action(key), Some(action), "{key}");
            }
        }
    }

    #[test]
    fn every_default_key_yields_to_the_users() {
        for &action in Action::ALL {
            let Some(&key) = action.default_keys().first() else { continue };
            let taker = if action == Action::Quit { Action::Undo } else { Action::Quit };
            let table = KeyTable::new(&Bindings([(taker, vec![key])].into()));
            assert_eq!(table.action(key), Some(taker));
            assert!(!table.keys(action).contains(&key));
        }
    }

    #[test]
    fn the_example_lists_every_action_with_its_default_keys() {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("config.example.toml");
        let listed = crate::settings::load(&example).unwrap().settings.keys.0;
        for action in Action::ALL {
            assert_eq!(listed.get(action), Some(&KeyTable::default().keys(*action)), "{action:?}");
        }
    }
}
