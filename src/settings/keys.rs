//! Keys and actions by name, and the user's choice of keys. The defaults lie beside the screen.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::value::{Allowed, Choice, Refusal, choices, plain_text};

choices! {
    /// Something that a key or a menu item does.
    Action {
        Left = "left", Down = "down", Up = "up", Right = "right",
        Place = "place", NextLegal = "next_legal", MoveDialog = "move_dialog", Hint = "hint",
        Undo = "undo", Redo = "redo",
        Back = "back", Forward = "forward", ToStart = "to_start", ToPresent = "to_present",
        SwitchPane = "switch_pane",
        Analysis = "analysis", Review = "review", NextMistake = "next_mistake", TryAgain = "try_again",
        NextVariation = "next_variation", MakeMainLine = "make_main_line",
        DeleteVariation = "delete_variation", Puzzles = "puzzles", Statistics = "statistics",
        Learn = "learn", Practise = "practise",
        NewGame = "new_game", NextLevel = "next_level", ChooseGame = "choose_game", SaveAs = "save_as", Open = "open",
        Export = "export", Copy = "copy",
        Lobby = "lobby", Draw = "draw", Claim = "claim", Say = "say", Block = "block",
        Accept = "accept",
        Players = "players", Pause = "pause", OneMove = "one_move",
        SwapSides = "swap_sides", Resign = "resign",
        Explorer = "explorer", FilterGames = "filter_games", ScoreSheet = "score_sheet",
        Editor = "editor", Drill = "drill", FromOpening = "from_opening",
        Details = "details", Comment = "comment", StepIntoLine = "step_into_line",
        ExportPosition = "export_position", Rotate = "rotate", Mirror = "mirror",
        MoveNumbers = "move_numbers",
        Settings = "settings", SaveSettings = "save_settings", LoadSettings = "load_settings",
        ResetSettings = "reset_settings", ChangeKeys = "change_keys",
        Menu = "menu", Help = "help", Rules = "rules",
        ReadAll = "read_all", Repaint = "repaint", Suspend = "suspend", Quit = "quit",
    }
}

impl Action {
    /// Right and down, for the actions that move a cursor.
    pub(crate) fn direction(self) -> Option<(i8, i8)> {
        match self {
            Action::Left => Some((-1, 0)),
            Action::Down => Some((0, 1)),
            Action::Up => Some((0, -1)),
            Action::Right => Some((1, 0)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The keys that are written as a word.
#[rustfmt::skip]
const NAMED: [Key; 15] = [
    Key::Char(' '), Key::Enter, Key::Esc, Key::Tab, Key::BackTab, Key::Backspace, Key::Delete,
    Key::Up, Key::Down, Key::Left, Key::Right, Key::Home, Key::End, Key::PageUp, Key::PageDown,
];

impl Key {
    /// Quits from everywhere, whatever the table says.
    pub(crate) const INTERRUPT: Key = Key::Ctrl('c');

    /// A single character keeps its case. Names may have any.
    pub(crate) fn parse(text: &str) -> Option<Key> {
        let only = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        if let Some(character) = only(text).or_else(|| only(text.trim())) {
            return Some(Key::Char(character));
        }
        let name = text.trim().to_ascii_lowercase();
        if let Some(letter) = name.strip_prefix("ctrl-").or_else(|| name.strip_prefix("ctrl+")) {
            return only(letter).filter(char::is_ascii_lowercase).map(Key::Ctrl);
        }
        let function = name.strip_prefix('f').and_then(|number| number.parse().ok());
        let named = NAMED.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(&name));
        function.filter(|n| (1..=12).contains(n)).map(Key::Function).or(named)
    }

    /// Whether a settings file can give it to an action.
    pub(crate) fn can_be_bound(self) -> bool {
        !self.is_reserved() && Key::parse(&self.to_string()) == Some(self)
    }

    /// Whether its job is fixed. Terminals send Ctrl-H, I, J and M as Backspace, Tab and Enter.
    fn is_reserved(self) -> bool {
        matches!(self, Key::Esc | Key::Char('1'..='9') | Key::Ctrl('c' | 'h' | 'i' | 'j' | 'm'))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(character) => write!(f, "{character}"),
            Key::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Key::Function(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}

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
