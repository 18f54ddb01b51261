//! The user's choice of keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::actions::Action;
use super::keys::Key::{self, Char};
use super::value::{Allowed, Choice, Refusal, plain_text};

/// The keys that the user has given to actions, in place of their defaults. Each default key
/// yields to these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bindings(pub(crate) BTreeMap<Action, Vec<Key>>);

impl Bindings {
    /// Whoever loses a key is listed with the rest of theirs.
    pub(crate) fn bind(&mut self, action: Action, keys: Vec<Key>) {
        for &key in &keys {
            if let Some(holder) = self.action(key).filter(|&holder| holder != action) {
                let rest = self.keys(holder).into_iter().filter(|&held| held != key).collect();
                self.0.insert(holder, rest);
            }
        }
        self.0.insert(action, keys);
        self.0.retain(|&action, keys| *keys != Bindings::default().keys(action));
    }

    pub(crate) fn keys(&self, action: Action) -> Vec<Key> {
        let own = &self.0;
        own.get(&action).cloned().unwrap_or_else(|| {
            let is_free = |key: &Key| !own.values().any(|keys| keys.contains(key));
            action.default_keys().iter().copied().filter(is_free).collect()
        })
    }

    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| self.keys(action).contains(&key))
    }

    /// Outside text fields, the cursor's letters work as the arrows and Space works as Enter.
    pub(crate) fn navigation(&self, key: Key) -> Key {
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

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let names = |keys: &[Key]| keys.iter().map(Key::to_string).collect::<Vec<_>>();
        to.collect_map(self.0.iter().map(|(action, keys)| (action.id(), names(keys))))
    }
}

/// It passes over an action that only a later release knows.
impl<'de> Deserialize<'de> for Bindings {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Bindings, D::Error> {
        let table = toml::Table::deserialize(from)?;
        let bound = Action::ALL.iter().filter_map(|&action| {
            let keys = read_keys(table.get(action.id())?);
            Some(keys.map(|keys| (action, keys)).map_err(Refusal::into_error))
        });
        bound.collect::<Result<_, _>>().map(Bindings)
    }
}

/// One key, or a list of them.
pub(super) fn read_keys(raw: &toml::Value) -> Result<Vec<Key>, Refusal> {
    let key = |raw| {
        let value = plain_text(raw, Allowed::Keys)?;
        Key::parse(&value).ok_or(Refusal { value, allowed: Allowed::Keys })
    };
    raw.as_array().map_or(std::slice::from_ref(raw), Vec::as_slice).iter().map(key).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn no_two_actions_share_a_default_key() {
        let table = Bindings::default();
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
            let table = Bindings([(taker, vec![key])].into());
            assert_eq!(table.action(key), Some(taker));
            assert!(!table.keys(action).contains(&key));
        }
    }

    #[test]
    fn the_example_lists_every_action_with_its_default_keys() {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("config.example.toml");
        let listed = crate::settings::load(&example).unwrap().settings.keys.0;
        for action in Action::ALL {
            let keys = Some(action.default_keys().to_vec());
            assert_eq!(listed.get(action).cloned(), keys, "`{}` under [keys]", action.id());
        }
    }
}
