//! Reads that grow with the club's past. The hub only asks for them.

use std::sync::Arc;

use crate::club::address::PublicAddress;
use crate::club::records::{self, Leaders};
use crate::club::store::Store;
use crate::front::lobby::{Card, Mailbox, News, Notice, PlayerId, TableId};

pub(super) enum Page {
    Profile { player: PlayerId, before: Option<TableId>, asker: Arc<Card> },
    Desk,
}

pub(super) enum Reading {
    Page(Page, Arc<Mailbox>),
    Leaders,
}

impl Reading {
    /// A visitor sees one page at a time, so nobody's flood of requests keeps others waiting.
    pub(super) fn replaces(&self, older: &Reading) -> bool {
        match (self, older) {
            (Reading::Page(_, mailbox), Reading::Page(_, older)) => Arc::ptr_eq(mailbox, older),
            _ => matches!((self, older), (Reading::Leaders, Reading::Leaders)),
        }
    }

    /// A page goes straight to its visitor. The leaders are for the hub.
    pub(super) fn run(self, store: &Store, address: &PublicAddress) -> Option<Leaders> {
        let Reading::Page(page, mailbox) = self else {
            return records::leaders(store).map_err(Notice::from).ok();
        };
        let news = match page {
            Page::Profile { player, before, asker } => {
                records::profile(store, address, player, before, Some(&asker))
                    .map(|profile| News::Profile(Box::new(profile)))
            }
            Page::Desk => store.desk().map(News::Desk),
        };
        mailbox.post(news.unwrap_or_else(|error| News::Notice(error.into())));
        None
    }
}
