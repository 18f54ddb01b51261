//! The last remarks at one venue. They are never stored.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::front::lobby::{PlayerId, Remark};

const REMARKS_KEPT: usize = 40;

#[derive(Default)]
pub(super) struct Talk(pub(super) VecDeque<Arc<Remark>>);

impl Talk {
    pub(super) fn add(&mut self, remark: Remark) {
        self.0.push_back(Arc::new(remark));
        if self.0.len() > REMARKS_KEPT {
            self.0.pop_front();
        }
    }

    /// Says whether `player` had said anything.
    pub(super) fn forget(&mut self, player: PlayerId) -> bool {
        let before = self.0.len();
        self.0.retain(|remark| remark.by.id != player);
        self.0.len() < before
    }
}
