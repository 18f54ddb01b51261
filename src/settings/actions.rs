//! The one list of actions. The default keys, the menus, the palette and the help are made from it.

use super::keys::Key::{self, Char, Ctrl, Function};
use super::value::choices;

/// The menu that an action is in, and its heading in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// These are in no menu.
    Around,
    Game,
    Players,
    Coach,
    Study,
    View,
    Help,
}

/// Which screens offer an action. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// It needs no game on the screen.
    Everywhere,
    /// It puts another game or screen in the place of this one.
    Elsewhere,
    /// It only looks, and so is for anybody at any table.
    Browsing,
    /// For a table of one's own.
    Table,
    /// Only a screen that names it.
    Special,
}

/// Something that a visitor may be allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Permission {
    /// The board, the status and the rules, which everybody has.
    Play,
    /// The menus, the dialogs and the history.
    Menus,
    /// To choose the game, which a host may have done for their guests.
    Games,
    /// The same for the computer's level.
    Levels,
    Files,
    /// To start other programs, which are engines.
    Programs,
    Suspend,
    /// As many threads and as much memory as the settings say, and as large a window.
    Resources,
    /// The lobby, and what there is to do at a table with another person.
    Club,
}

macro_rules! actions {
    (|$context:ident, $screen:ident| $($group:ident {
        $($name:ident = $id:literal, $keys:expr, $scope:ident, $needs:ident $(=> $deed:expr)?;)+
    })+) => {
        choices! {
            /// Something that a key, a menu item or the palette does.
            Action { $($($name = $id),+),+ }
        }

        impl Action {
            pub(crate) fn default_keys(self) -> &'static [Key] {
                match self { $($(Action::$name => &$keys),+),+ }
            }

            pub(crate) fn group(self) -> Group {
                match self { $($(Action::$name)|+ => Group::$group),+ }
            }

            pub(crate) fn scope(self) -> Scope {
                match self { $($(Action::$name => Scope::$scope),+),+ }
            }

            pub(crate) fn needs(self) -> Permission {
                match self { $($(Action::$name => Permission::$needs),+),+ }
            }
        }

        /// Defines `do_deed`, which does what follows an action's `=>`, and says whether it has that.
        macro_rules! define_deeds {
            () => {
                fn do_deed(action: Action, $context: &mut Context, $screen: &dyn Activity) -> bool {
                    $($($(if action == Action::$name {
                        $deed;
                        return true;
                    })?)+)+
                    false
                }
            };
        }
        pub(crate) use define_deeds;
    };
}

// The name in the settings and of the message `action-NAME`, the default keys, the scope, and the
// permission. After `=>` comes what it does on every screen, with the names that `tui/app.rs` has
// in scope. Without that, the top screen gets it as `Message::Run`.
actions! {
    |context, screen|
    Around {
        Left = "left", [Key::Left, Char('h')], Browsing, Play;
        Down = "down", [Key::Down, Char('j')], Browsing, Play;
        Up = "up", [Key::Up, Char('k')], Browsing, Play;
        Right = "right", [Key::Right, Char('l')], Browsing, Play;
        Place = "place", [Key::Enter, Char(' ')], Table, Play;
        Menu = "menu", [Char('g'), Function(10)], Everywhere, Menus
            => dialogs::menu::open(context, screen, 0);
        Suspend = "suspend", [Ctrl('z')], Everywhere, Suspend
            => context.effects.push(Effect::Suspend);
    }
    Game {
        NewGame = "new_game", [Char('n')], Table, Play;
        NextLevel = "next_level", [Char('+')], Special, Levels;
        ChooseGame = "choose_game", [Char('N')], Table, Games;
        Open = "open", [Char('o')], Elsewhere, Files => dialogs::open::open(context, screen);
        SaveAs = "save_as", [Char('s')], Table, Files;
        Export = "export", [Char('E')], Table, Files;
        Copy = "copy", [Char('y')], Browsing, Menus;
        Undo = "undo", [Char('u')], Table, Play;
        Redo = "redo", [Char('r')], Table, Menus;
        Lobby = "lobby", [Char('Q')], Everywhere, Club;
        Quit = "quit", [Char('q')], Everywhere, Play => context.effects.push(Effect::Quit);
    }
    Players {
        Players = "players", [Char('e')], Table, Menus;
        SwapSides = "swap_sides", [Char('X')], Table, Menus;
        Resign = "resign", [Char('R')], Table, Menus;
        Draw = "draw", [Char('D')], Special, Club;
        Claim = "claim", [Char('H')], Special, Club;
        Say = "say", [Char('C')], Special, Club;
        ShareBoard = "share_board", [Char('&')], Special, Club;
        Block = "block", [Char('B')], Special, Club;
        Accept = "accept", [Char('G')], Everywhere, Club;
        Pause = "pause", [Char('p')], Table, Menus;
        OneMove = "one_move", [Char('w')], Table, Menus;
    }
    Coach {
        MoveDialog = "move_dialog", [Char('m')], Table, Menus;
        Hint = "hint", [Char('i')], Table, Menus;
        NextLegal = "next_legal", [Char('f')], Table, Play;
        Analysis = "analysis", [Char('a')], Table, Menus;
        Review = "review", [Char('v')], Table, Menus;
        NextMistake = "next_mistake", [Char('x')], Table, Menus;
        TryAgain = "try_again", [Char('t')], Table, Menus;
        ReviewEffort = "review_effort", [Char('*')], Table, Menus;
        AnalyseToEnd = "analyse_to_end", [Char('>')], Table, Menus;
        Learn = "learn", [Char('K')], Elsewhere, Menus
            => dialogs::lessons::open(context, context.visitor.game, screen.subject().idea);
        Puzzles = "puzzles", [Char('z')], Elsewhere, Menus
            => dialogs::puzzles::open(context, context.visitor.game, screen.subject().idea);
        Practise = "practise", [Char('P')], Special, Menus
            => context.go(Destination::Puzzles(context.visitor.game, screen.subject().idea));
        Statistics = "statistics", [Char('T')], Elsewhere, Files => context.send(Message::Read(Wanted::Statistics));
    }
    Study {
        Explorer = "explorer", [Char('W')], Elsewhere, Menus;
        FilterGames = "filter_games", [Char('/')], Special, Files;
        ScoreSheet = "score_sheet", [Char('U')], Elsewhere, Menus;
        Editor = "editor", [Char('F')], Elsewhere, Menus;
        Drill = "drill", [Char('O')], Elsewhere, Menus
            => dialogs::openings::open(context, dialogs::openings::Use::Drill);
        KeepOpening = "keep_opening", [Char('%')], Table, Files;
        ForgetOpening = "forget_opening", [Char('_')], Table, Files;
        FromOpening = "from_opening", [Char('J')], Elsewhere, Menus
            => dialogs::openings::open(context, dialogs::openings::Use::Game);
        Details = "details", [Char('I')], Table, Menus;
        Comment = "comment", [Char(';')], Table, Menus;
        StepIntoLine = "step_into_line", [Char('A')], Table, Menus;
        ExportPosition = "export_position", [Char('Y')], Table, Files;
    }
    View {
        Settings = "settings", [Char('c')], Everywhere, Menus => dialogs::settings::open(context, 0);
        ChangeKeys = "change_keys", [Char('=')], Everywhere, Menus
            => dialogs::bindings::open(context);
        SaveSettings = "save_settings", [Char('S')], Everywhere, Files
            => dialogs::prompt::open(context, dialogs::errand::Errand::SaveSettings);
        LoadSettings = "load_settings", [Char('L')], Everywhere, Files
            => dialogs::prompt::open(context, dialogs::errand::Errand::LoadSettings);
        ResetSettings = "reset_settings", [Char('Z')], Everywhere, Menus
            => dialogs::question::ask(context, context.text().ask_reset(), Message::ReplaceSettings(Box::default()));
        SwitchPane = "switch_pane", [Key::Tab], Browsing, Menus;
        Back = "back", [Char(',')], Browsing, Menus;
        Forward = "forward", [Char('.')], Browsing, Menus;
        ToStart = "to_start", [Key::Home], Browsing, Menus;
        ToPresent = "to_present", [Key::End], Browsing, Menus;
        NextVariation = "next_variation", [Char('V')], Table, Menus;
        MakeMainLine = "make_main_line", [Char('M')], Table, Menus;
        DeleteVariation = "delete_variation", [Char('d')], Table, Menus;
        Rotate = "rotate", [Char('@')], Browsing, Menus
            => context.visitor.orientation.rotate(context.visitor.game);
        Mirror = "mirror", [Char('|')], Browsing, Menus
            => context.visitor.orientation.mirror(context.visitor.game);
        MoveNumbers = "move_numbers", [Char('#')], Browsing, Menus
            => context.visitor.numbers_discs ^= true;
        ReadAll = "read_all", [Ctrl('o')], Everywhere, Play => context.send(Message::ReadAll);
        Repaint = "repaint", [Ctrl('l')], Everywhere, Play => context.effects.push(Effect::Repaint);
    }
    Help {
        Help = "help", [Char('?'), Function(1)], Everywhere, Menus
            => dialogs::help::open(context, screen);
        Palette = "palette", [Char(':')], Everywhere, Menus => dialogs::palette::open(context, screen);
        Rules = "rules", [Char('b')], Everywhere, Play => dialogs::help::open_rules(context, screen);
    }
}

impl Action {
    /// Whether a screen that offers all of `scope` offers it.
    pub(crate) fn is_within(self, scope: Scope) -> bool {
        self.scope() <= scope
    }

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
