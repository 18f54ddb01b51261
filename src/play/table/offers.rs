//! Offers of a draw or a takeback.

use super::command::{Actor, Applied, Offer, Refusal, TableEvent};
use super::state::Table;
use crate::game::{Ending, NodeId, Outcome, Side, Termination};

impl Table {
    /// `None` declines.
    pub(super) fn negotiate(&mut self, actor: Actor, offer: Option<Offer>) -> Applied {
        let Actor::Player(side) = actor else { return Err(Refusal::NotAllowed) };
        self.check_open(self.record.current())?;
        let opponents = self.offer.filter(|&(by, _)| by != side).map(|(_, offer)| offer);
        match (offer, opponents) {
            (None, None) => Err(Refusal::NoOffer),
            (None, Some(declined)) => {
                self.offer = None;
                Ok(vec![TableEvent::Declined(side, declined)])
            }
            (Some(Offer::Draw), Some(Offer::Draw)) => {
                self.stop(Ending::new(Termination::Agreement, Outcome::Draw))
            }
            (Some(Offer::Takeback), Some(Offer::Takeback)) => {
                let taken_back = self.last_move_of(!side).ok_or(Refusal::NothingToUndo)?;
                self.go_to(self.record.parent(taken_back).unwrap_or(NodeId::START));
                self.record.remove(taken_back);
                self.revision += 1;
                self.offer = None;
                Ok(vec![TableEvent::Changed])
            }
            (Some(Offer::Takeback), _) if self.last_move_of(side).is_none() => {
                Err(Refusal::NothingToUndo)
            }
            (Some(offer), _) => {
                let is_new = self.offer.replace((side, offer)) != Some((side, offer));
                Ok(Vec::from_iter(is_new.then_some(TableEvent::Offered(side, offer))))
            }
        }
    }

    /// The last move that `side` chose, which is neither a pass nor a given one.
    fn last_move_of(&self, side: Side) -> Option<NodeId> {
        let nodes = self.record.back_from(self.record.current());
        let mut own = nodes.skip(usize::from(side == self.turn())).step_by(2);
        own.find(|&node| self.record.played_by(node).is_some())
    }
}
