//! Who is connected, and how to reach them.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::club::command::{BotTask, Intent};
use crate::club::door::Caller;
use crate::club::rate::Rate;
use crate::front::lobby::{Mailbox, NameQuestion, Notice, OfferId, PlayerId, TableId};

/// A failure is told to whoever asked.
pub(super) type Result<T = ()> = std::result::Result<T, Notice>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::club) struct VisitId {
    number: u64,
    pub(in crate::club) player: PlayerId,
}

/// One connection's stay. A player may have several at once.
pub(super) struct Visit {
    pub(super) caller: Caller,
    pub(super) mailbox: Arc<Mailbox>,
    pub(super) table: Option<TableId>,
    pub(super) bot: Option<BotTask>,
    pub(super) looks_at_lobby: bool,
    pub(super) name_wanted: Option<NameQuestion>,
    /// What the visitor came for, until the question of the name is settled.
    pub(super) postponed: Option<Intent>,
    /// An offer whose host is not ready yet.
    pub(super) awaited: Option<OfferId>,
    pub(super) requests: Rate,
}

#[derive(Default)]
pub(super) struct Visits {
    pub(super) all: BTreeMap<VisitId, Visit>,
    last: u64,
}

impl Visits {
    pub(super) fn add(&mut self, player: PlayerId, visit: Visit) -> VisitId {
        self.last += 1;
        let id = VisitId { number: self.last, player };
        self.all.insert(id, visit);
        id
    }

    /// Oldest first.
    pub(super) fn matching(&self, is_it: impl Fn(VisitId) -> bool) -> Vec<VisitId> {
        self.all.keys().copied().filter(|&visit| is_it(visit)).collect()
    }

    pub(super) fn of(&self, player: PlayerId) -> Vec<VisitId> {
        self.matching(|visit| visit.player == player)
    }

    pub(super) fn has_key(&self, visit: VisitId, fingerprint: &str) -> bool {
        self[visit].caller.key.as_deref() == Some(fingerprint)
    }

    pub(super) fn is_here(&self, player: PlayerId) -> bool {
        self.all.keys().any(|visit| visit.player == player)
    }

    pub(super) fn tell_player(&self, player: PlayerId, notice: &Notice) {
        for id in self.of(player) {
            self[id].mailbox.tell(notice.clone());
        }
    }

    pub(super) fn end_all(&self, reason: &Notice) {
        for visit in self.all.values() {
            visit.mailbox.end(reason.clone());
        }
    }
}

impl Index<VisitId> for Visits {
    type Output = Visit;

    fn index(&self, id: VisitId) -> &Visit {
        &self.all[&id]
    }
}

impl IndexMut<VisitId> for Visits {
    fn index_mut(&mut self, id: VisitId) -> &mut Visit {
        self.all.get_mut(&id).expect("a visit is removed from everything when it ends")
    }
}
