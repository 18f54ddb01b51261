//! What follows from the role of the person at the table.

use super::state::{Role, TableView};
use crate::game::{IllegalMove, Side};
use crate::play::Refusal;

impl TableView {
    /// Whether the person chooses the moves of `side`.
    pub(in crate::tui) fn controls(&self, side: Side) -> bool {
        match self.role {
            Role::Local | Role::Guest => self.game.table().is_human(side),
            #[cfg(feature = "club")]
            Role::Seated(own) => own == side,
            #[cfg(feature = "club")]
            Role::Watching => false,
            #[cfg(feature = "club")]
            Role::Sharing => true,
        }
    }

    /// The side that the person here speaks for: the one to move, if it is theirs.
    pub(in crate::tui) fn own_side(&self) -> Option<Side> {
        let turn = self.game.table().turn();
        [turn, !turn].into_iter().find(|&side| self.controls(side))
    }

    /// The person's side, unless they have both or none.
    pub(in crate::tui) fn sole_side(&self) -> Option<Side> {
        self.played_as.or(self.own_side().filter(|&side| !self.controls(!side)))
    }

    /// Why the person cannot move in the shown position, if they cannot.
    pub(in crate::tui) fn obstacle(&self) -> Option<Refusal> {
        let game = &self.game;
        let turn = game.shown_position().turn();
        match self.role {
            _ if game.record().ending_at(game.shown()).is_some() => {
                Some(IllegalMove::GameOver.into())
            }
            #[cfg(feature = "club")]
            Role::Watching => Some(Refusal::NotAllowed),
            #[cfg(feature = "club")]
            Role::Seated(_) if game.is_browsing() => Some(Refusal::NotAllowed),
            _ if self.controls(turn) => None,
            #[cfg(feature = "club")]
            Role::Seated(_) | Role::Sharing => Some(Refusal::OpponentsTurn),
            Role::Local | Role::Guest => Some(Refusal::ComputersTurn(turn)),
        }
    }
}
