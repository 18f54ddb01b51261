//! The club's reviews: one game at a time in the order of asking, and each only once.
//!
//! What is kept is the values of positions. They depend on nothing else, so whoever asks for the
//! same game later gets the same review without a search.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};

use super::job::Job;
use super::lock::lock;
use super::store::Store;
use crate::coach::{Effort, appraise_all};
use crate::engine::{Analysis, EngineOptions, Stop};
use crate::game::Position;
use crate::play::Reply;

type Values = Vec<(Position, Analysis)>;

/// One game, and everybody who waits for it.
struct Wanted {
    effort: Effort,
    positions: Vec<Position>,
    askers: Vec<Job>,
}

impl Wanted {
    /// Says whether anybody still listens.
    fn tell(&mut self, reply: &Reply) -> bool {
        self.askers.retain(Job::is_wanted);
        for asker in &self.askers {
            asker.reply(reply.clone());
        }
        !self.askers.is_empty()
    }
}

pub(super) struct Reviews {
    /// The first is being made.
    queue: Mutex<VecDeque<Wanted>>,
    has_work: Condvar,
    store: Mutex<Store>,
}

impl Reviews {
    pub(super) fn new(store: Store) -> Reviews {
        Reviews { queue: Mutex::default(), has_work: Condvar::new(), store: Mutex::new(store) }
    }

    pub(super) fn ask(&self, asker: Job, effort: Effort, positions: Vec<Position>) {
        let kept = self.kept(effort, &positions);
        if kept.len() == positions.len() {
            return asker.reply(Reply::Reviewed(kept));
        }
        let mut queue = lock(&self.queue);
        match queue.iter_mut().find(|it| it.effort == effort && it.positions == positions) {
            Some(wanted) => wanted.askers.push(asker),
            None => queue.push_back(Wanted { effort, positions, askers: vec![asker] }),
        }
        tell_places(&mut queue);
        self.has_work.notify_one();
    }

    /// Waits for a game to be asked for, and reviews it. Only one thread may call it.
    pub(super) fn make_next(&self, options: EngineOptions) {
        let queue = self.has_work.wait_while(lock(&self.queue), |queue| queue.is_empty());
        let queue = queue.unwrap_or_else(PoisonError::into_inner);
        let (effort, mut missing) = (queue[0].effort, queue[0].positions.clone());
        drop(queue);
        let mut values = self.kept(effort, &missing);
        missing.retain(|position| values.iter().all(|(known, _)| known != position));
        let were_kept = values.len();
        let stop = Stop::new();
        let report = |values: &Values| {
            let mut queue = lock(&self.queue);
            if !queue[0].tell(&Reply::Reviewing(values.clone())) {
                stop.raise();
            }
            tell_places(&mut queue);
        };
        report(&values);
        let searched = catch_unwind(AssertUnwindSafe(|| {
            appraise_all(&missing, effort, options, &stop, &mut |position, analysis| {
                values.push((position, analysis));
                report(&values);
            })
        }));
        // What cannot be kept is searched again the next time.
        let _ = lock(&self.store).keep_values(effort, &values[were_kept..]);
        // Whoever has come since the stop asks again for the rest.
        let reply = searched.map_or(Reply::Failed(String::new()), |_| Reply::Reviewed(values));
        let mut queue = lock(&self.queue);
        queue[0].tell(&reply);
        queue.pop_front();
    }

    fn kept(&self, effort: Effort, positions: &[Position]) -> Values {
        let store = lock(&self.store);
        let kept = |position: &Position| Some((*position, store.values(effort, position).ok()??));
        positions.iter().filter_map(kept).collect()
    }
}

/// Drops the waiting games that nobody wants any more.
fn tell_places(queue: &mut VecDeque<Wanted>) {
    let mut ahead = 0;
    queue.retain_mut(|wanted| {
        let stays = ahead == 0 || wanted.tell(&Reply::Queued(ahead));
        ahead += usize::from(stays);
        stays
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::{Duration, Instant};

    use super::*;
    use crate::formats::transcript;
    use crate::front::lobby::{Mailbox, News, PlayerId};
    use crate::game::{Game, Variant};
    use crate::play::{Session, Table, Task};

    struct Visitor(Session, Arc<Mailbox>);

    impl Visitor {
        fn asking(reviews: &Reviews, moves: &str) -> Visitor {
            let variant = Variant::with_size(Game::ConnectFour, "4x4").unwrap();
            let record = transcript::read(variant, moves).unwrap();
            let mut game = Session::at(Table::opened(record, Instant::now()));
            game.set_reviewing(true);
            let request = game.request(Duration::ZERO).unwrap();
            let Task::Review(effort, positions) = request.task.clone() else { panic!() };
            let mailbox = Arc::new(Mailbox::default());
            let inbox = Arc::clone(&mailbox);
            let job = Job::new(PlayerId(1), request, move |news| inbox.post(news));
            reviews.ask(job, effort, positions);
            Visitor(game, mailbox)
        }

        /// Its place in the queue, and whether it has its review.
        fn state(&mut self) -> (Option<usize>, bool) {
            for news in self.1.take() {
                let News::Answer { answer, .. } = news else { panic!("{news:?}") };
                self.0.accept(answer);
            }
            (self.0.viewer.reviewer.place_in_queue(), self.0.review().is_some())
        }
    }

    #[test]
    fn a_game_is_reviewed_once_for_all_and_the_others_see_their_place() {
        let reviews = Reviews::new(Store::in_memory());
        let mut visitors = ["1212131", "2323", "1212131", "4433", "3141"]
            .map(|moves| Visitor::asking(&reviews, moves));
        let places = visitors.each_mut().map(|visitor| visitor.state().0);
        assert_eq!(places, [None, Some(1), None, Some(2), Some(3)]);

        visitors[3].0.rest();
        reviews.make_next(EngineOptions::default());
        let states = visitors.each_mut().map(Visitor::state);
        assert_eq!([0, 2, 4].map(|it| states[it]), [(None, true), (None, true), (Some(2), false)]);

        let mut spectator = Visitor::asking(&reviews, "1212131");
        assert_eq!(spectator.state(), (None, true));
        assert_eq!(spectator.0.review(), visitors[0].0.review());
    }
}
