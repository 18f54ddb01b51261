//! What the person here is at the table, and what follows from that.

use crate::front::Permission;
use crate::game::{IllegalMove, Side};
use crate::play::{Refusal, Session};
use crate::tui::visitor::Visitor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Role {
    /// The table is here, and the person moves for every human seat.
    Local,
    /// The same with no menus, and with a guide in place of the history.
    Guest,
    /// The club keeps the table, and the person has this side.
    Seated(Side),
    /// The club keeps the table.
    Watching,
    /// The club keeps the table, and the person moves for both sides, as the other player does.
    Sharing,
}

impl Role {
    /// At a table of the visitor's own.
    pub(in crate::tui) fn at_home(visitor: &Visitor) -> Role {
        if visitor.permissions.have(Permission::Menus) { Role::Local } else { Role::Guest }
    }

    /// Whether the table here is only a copy, which takes no command.
    pub(super) fn is_remote(self) -> bool {
        matches!(self, Role::Seated(_) | Role::Watching | Role::Sharing)
    }

    pub(in crate::tui) fn has_history(self) -> bool {
        self != Role::Guest
    }

    /// Whether the person chooses the moves of `side`.
    pub(super) fn controls(self, game: &Session, side: Side) -> bool {
        match self {
            Role::Local | Role::Guest => game.table().is_human(side),
            Role::Seated(own) => own == side,
            Role::Watching => false,
            Role::Sharing => true,
        }
    }

    /// Why the person cannot move in the shown position, if they cannot.
    pub(super) fn obstacle(self, game: &Session) -> Option<Refusal> {
        let turn = game.shown_position().turn();
        match self {
            _ if game.record().ending_at(game.shown()).is_some() => {
                Some(IllegalMove::GameOver.into())
            }
            Role::Watching => Some(Refusal::NotAllowed),
            Role::Seated(_) if game.is_browsing() => Some(Refusal::NotAllowed),
            _ if self.controls(game, turn) => None,
            Role::Seated(_) | Role::Sharing => Some(Refusal::OpponentsTurn),
            Role::Local | Role::Guest => Some(Refusal::ComputersTurn(turn)),
        }
    }
}
