//! The one table of keys. It drives dispatch, the menus, the footer and the help.

use crate::settings::Key::{Char, Ctrl, Function};
use crate::settings::{Action, Bindings, Choice, Key};

/// Each yields to a binding of the user's.
const DEFAULT_KEYS: &[(Action, &[Key])] = &[
    (Action::Left, &[Key::Left, Char('h')]),
    (Action::Down, &[Key::Down, Char('j')]),
    (Action::Up, &[Key::Up, Char('k')]),
    (Action::Right, &[Key::Right, Char('l')]),
    (Action::Place, &[Key::Enter, Char(' ')]),
    (Action::NextLegal, &[Char('f')]),
    (Action::MoveDialog, &[Char('m')]),
    (Action::Hint, &[Char('i')]),
    (Action::Undo, &[Char('u')]),
    (Action::Redo, &[Char('r')]),
    (Action::Back, &[Char(',')]),
    (Action::Forward, &[Char('.')]),
    (Action::ToStart, &[Key::Home]),
    (Action::ToPresent, &[Key::End]),
    (Action::SwitchPane, &[Key::Tab]),
    (Action::Analysis, &[Char('a')]),
    (Action::Review, &[Char('v')]),
    (Action::NextMistake, &[Char('x')]),
    (Action::TryAgain, &[Char('t')]),
    (Action::NextVariation, &[Char('V')]),
    (Action::MakeMainLine, &[Char('M')]),
    (Action::DeleteVariation, &[Char('d')]),
    (Action::Puzzles, &[Char('z')]),
    (Action::Statistics, &[Char('T')]),
    (Action::Export, &[Char('E')]),
    (Action::Copy, &[Char('y')]),
    (Action::NewGame, &[Char('n')]),
    (Action::ChooseGame, &[Char('N')]),
    (Action::SaveAs, &[Char('s')]),
    (Action::Open, &[Char('o')]),
    (Action::Players, &[Char('e')]),
    (Action::Pause, &[Char('p')]),
    (Action::OneMove, &[Char('w')]),
    (Action::SwapSides, &[Char('X')]),
    (Action::Resign, &[Char('R')]),
    (Action::Settings, &[Char('c')]),
    (Action::SaveSettings, &[Char('S')]),
    (Action::LoadSettings, &[Char('L')]),
    (Action::ResetSettings, &[Char('Z')]),
    (Action::Menu, &[Char('g'), Function(10)]),
    (Action::Help, &[Char('?'), Function(1)]),
    (Action::Rules, &[Char('b')]),
    (Action::ReadAll, &[Ctrl('o')]),
    (Action::Repaint, &[Ctrl('l')]),
    (Action::Suspend, &[Ctrl('z')]),
    (Action::Quit, &[Char('q')]),
    (Action::NextLevel, &[Char('+')]),
    (Action::Explorer, &[Char('W')]),
    (Action::FilterGames, &[Char('/')]),
    (Action::ScoreSheet, &[Char('U')]),
    (Action::Editor, &[Char('F')]),
    (Action::Drill, &[Char('O')]),
    (Action::FromOpening, &[Char('J')]),
    (Action::Details, &[Char('I')]),
    (Action::Comment, &[Char(';')]),
    (Action::StepIntoLine, &[Char('A')]),
    (Action::ExportPosition, &[Char('Y')]),
    (Action::Rotate, &[Char('@')]),
    (Action::Mirror, &[Char('|')]),
    (Action::MoveNumbers, &[Char('#')]),
    (Action::Learn, &[Char('K')]),
    (Action::Practise, &[Char('P')]),
    (Action::Lobby, &[Char('Q')]),
    (Action::Draw, &[Char('D')]),
    (Action::Claim, &[Char('H')]),
    (Action::Say, &[Char('C')]),
    (Action::Block, &[Char('B')]),
    (Action::Accept, &[Char('G')]),
    (Action::ChangeKeys, &[Char('=')]),
];

/// The default keys under the user's own.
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
            let defaults = DEFAULT_KEYS.iter().filter(|(listed, _)| *listed == action);
            let is_free = |key: &Key| !own.values().any(|keys| keys.contains(key));
            defaults.flat_map(|(_, keys)| keys.iter().copied()).filter(is_free).collect()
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
        for &(action, keys) in DEFAULT_KEYS {
            let taker = if action == Action::Quit { Action::Undo } else { Action::Quit };
            let table = KeyTable::new(&Bindings([(taker, vec![keys[0]])].into()));
            assert_eq!(table.action(keys[0]), Some(taker));
            assert!(!table.keys(action).contains(&keys[0]));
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
