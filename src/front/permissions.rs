//! What a visitor may do.

use crate::settings::{Action, Permission, Settings, Whole};

/// With the rest of the program, a guest stays within 32 MB.
const GUEST_TABLES_MB: usize = 8;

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
    pub(crate) fn of_guest(chooses_game: bool, chooses_level: bool) -> Permissions {
        use Permission::*;
        Permissions(match (chooses_game, chooses_level) {
            (true, true) => &[Games, Levels],
            (true, false) => &[Games],
            (false, true) => &[Levels],
            (false, false) => &[],
        })
    }

    pub(crate) fn have(self, permission: Permission) -> bool {
        permission == Permission::Play || self.0.contains(&permission)
    }

    pub(crate) fn allow(self, action: Action) -> bool {
        self.have(action.needs())
    }

    /// The settings for a visitor without [`Permission::Resources`].
    pub(crate) fn frugal(mut settings: Settings) -> Settings {
        let computer = &mut settings.computer;
        computer.threads = Some(Whole::clamped(1));
        computer.memory = Whole::clamped(computer.memory.get().min(GUEST_TABLES_MB));
        settings.animations.last_move = false;
        settings.animations.flipping = false;
        settings.animations.thinking = false;
        settings
    }
}
