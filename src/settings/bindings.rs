//! The user's choice of keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::actions::Action;
use super::keys::Key;
use super::value::{Allowed, Choice, Refusal, plain_text};

/// The keys that the user has given to actions, in place of their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bindings(pub(crate) BTreeMap<Action, Vec<Key>>);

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
    raw.as_array().map_or(std::slice::from_ref(raw), Vec::as_slice).iter().map(free_key).collect()
}

fn free_key(raw: &toml::Value) -> Result<Key, Refusal> {
    let name = plain_text(raw, Allowed::Keys)?;
    match Key::parse(&name) {
        Some(key) if !key.is_reserved() => Ok(key),
        Some(key) => Err(Refusal { value: key.to_string(), allowed: Allowed::UnreservedKey }),
        None => Err(Refusal { value: name, allowed: Allowed::Keys }),
    }
}
