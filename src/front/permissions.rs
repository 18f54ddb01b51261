//! What a visitor may do.

use crate::settings::{Action, Animations, Settings, Whole};

/// With the rest of the program, a guest stays within 32 MB.
const GUEST_TABLES_MB: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Permission {
    /// The menus, the dialogs and the history: all but the board, the status and the rules.
    Menus,
    /// To choose the game, which a kiosk's host may have done.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Permissions(pub(crate) &'static [Permission]);

impl Permissions {
    pub(crate) const OWNER: Permissions = {
        use Permission::*;
        Permissions(&[Menus, Games, Levels, Files, Programs, Suspend, Resources])
    };
    #[cfg(any(test, feature = "club"))]
    pub(crate) const CLUB: Permissions = {
        use Permission::*;
        Permissions(&[Menus, Games, Levels, Club])
    };

    /// A guest chooses what the host has left open.
    pub(crate) fn kiosk(chooses_game: bool, chooses_level: bool) -> Permissions {
        use Permission::*;
        Permissions(match (chooses_game, chooses_level) {
            (true, true) => &[Games, Levels],
            (true, false) => &[Games],
            (false, true) => &[Levels],
            (false, false) => &[],
        })
    }

    pub(crate) fn have(self, permission: Permission) -> bool {
        self.0.contains(&permission)
    }

    pub(crate) fn allow(self, action: Action) -> bool {
        use Action::*;
        match action {
            Left | Down | Up | Right | Place | NextLegal | Undo | NewGame | Rules | ReadAll
            | Repaint | Quit => true,
            ChooseGame => self.have(Permission::Games),
            NextLevel => self.have(Permission::Levels),
            Open | SaveAs | Export | ExportPosition | FilterGames | Statistics | SaveSettings
            | LoadSettings => self.have(Permission::Files),
            Lobby | Draw | Claim | Say | Block | Accept => self.have(Permission::Club),
            Suspend => self.have(Permission::Suspend),
            _ => self.have(Permission::Menus),
        }
    }

    /// The settings for a visitor without [`Permission::Resources`].
    pub(crate) fn frugal(mut settings: Settings) -> Settings {
        let computer = &mut settings.computer;
        computer.threads = Some(Whole::clamped(1));
        computer.memory = Whole::clamped(computer.memory.get().min(GUEST_TABLES_MB));
        settings.animations = Animations {
            last_move: false,
            flipping: false,
            thinking: false,
            ..settings.animations
        };
        settings
    }
}
