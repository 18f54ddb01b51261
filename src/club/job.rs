//! One visitor's request of the club's engines.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use crate::front::lobby::{News, Notice, PlayerId};
use crate::play::{Answer, Reply, Request};

pub(super) struct Job {
    number: u64,
    /// Whose share of the engines it comes from.
    pub(super) player: PlayerId,
    pub(super) request: Request,
    /// The pause that lets a person follow the game is spent in the queue, and holds up no thread.
    pub(super) ready_at: Instant,
    post: Box<dyn Fn(News) + Send + Sync>,
}

impl Job {
    pub(super) fn new(
        player: PlayerId,
        mut request: Request,
        post: impl Fn(News) + Send + Sync + 'static,
    ) -> Job {
        static LAST: AtomicU64 = AtomicU64::new(0);
        let number = LAST.fetch_add(1, Ordering::Relaxed);
        let ready_at = Instant::now() + std::mem::take(&mut request.delay);
        Job { number, player, request, ready_at, post: Box::new(post) }
    }

    pub(super) fn is_wanted(&self) -> bool {
        !self.request.stop.is_raised()
    }

    pub(super) fn deliver(&self, answer: Answer) {
        (self.post)(News::Answer { job: self.number, answer });
    }

    pub(super) fn reply(&self, reply: Reply) {
        self.deliver(self.request.answer(reply));
    }

    pub(super) fn refuse(&self, reason: Notice) {
        self.reply(Reply::Failed(String::new()));
        (self.post)(News::Notice(reason));
    }
}
