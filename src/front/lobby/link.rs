//! The line between one visitor's interface and the club. Neither end ever waits for the other.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::messages::{News, Request};
use super::notice::Notice;
use crate::play;

const MOST_NOTICES: usize = 8;

/// News that waits for a visitor. It keeps the newest of each kind, so a slow reader costs nothing.
#[derive(Default)]
pub(crate) struct Mailbox {
    waiting: Mutex<Vec<News>>,
    farewell: OnceLock<Notice>,
    is_idleness_excused: AtomicBool,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl Mailbox {
    pub(crate) fn post(&self, news: News) {
        let mut waiting = self.waiting();
        waiting.retain(|older| !news.replaces(older));
        waiting.push(news);
        let is_notice = |news: &News| matches!(news, News::Notice(_));
        if waiting.iter().filter(|news| is_notice(news)).count() > MOST_NOTICES
            && let Some(oldest) = waiting.iter().position(is_notice)
        {
            waiting.remove(oldest);
        }
        drop(waiting);
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }

    pub(crate) fn tell(&self, notice: Notice) {
        self.post(News::Notice(notice));
    }

    /// Ends the visit. The first reason given is the one that the visitor reads.
    pub(crate) fn end(&self, reason: Notice) {
        self.farewell.get_or_init(|| reason);
        self.post(News::End);
    }

    /// For a visitor who has nothing to press a key for, as while they wait for a round.
    pub(crate) fn excuse_idleness(&self, is_excused: bool) {
        self.is_idleness_excused.store(is_excused, Ordering::Relaxed);
    }

    pub(crate) fn is_idleness_excused(&self) -> bool {
        self.is_idleness_excused.load(Ordering::Relaxed)
    }

    pub(crate) fn farewell(&self) -> Option<&Notice> {
        self.farewell.get()
    }

    pub(crate) fn take(&self) -> Vec<News> {
        std::mem::take(&mut self.waiting())
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<News>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The interface's end.
#[derive(Clone)]
pub(crate) struct Link {
    send: Arc<dyn Fn(Request) + Send + Sync>,
    think: Arc<dyn Fn(play::Request) + Send + Sync>,
    mailbox: Arc<Mailbox>,
}

impl Link {
    pub(crate) fn new(
        mailbox: Arc<Mailbox>,
        send: impl Fn(Request) + Send + Sync + 'static,
        think: impl Fn(play::Request) + Send + Sync + 'static,
    ) -> Link {
        Link { send: Arc::new(send), think: Arc::new(think), mailbox }
    }

    pub(crate) fn send(&self, request: Request) {
        (self.send)(request);
    }

    /// Hands work to the club's engines, whose answers come as news.
    pub(crate) fn think(&self, request: play::Request) {
        (self.think)(request);
    }

    /// `wake` runs on the club's thread, so it must not block. News may be there already.
    pub(crate) fn on_news(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.mailbox.wake.get_or_init(|| Box::new(wake));
    }

    pub(crate) fn take(&self) -> Vec<News> {
        self.mailbox.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn news_that_nobody_reads_stays_few_and_keeps_the_end() {
        let mailbox = Mailbox::default();
        mailbox.end(Notice::Banned);
        mailbox.end(Notice::Closing);
        for number in 0..1000 {
            mailbox.post(News::Unseated);
            mailbox.post(News::Notice(Notice::Arrived(number.to_string())));
        }
        let news = mailbox.take();
        assert_eq!(news.len(), MOST_NOTICES + 2);
        assert!(matches!(news[0], News::End));
        assert!(matches!(news.last(), Some(News::Notice(Notice::Arrived(name))) if name == "999"));
        assert_eq!(mailbox.farewell(), Some(&Notice::Banned));
    }
}
