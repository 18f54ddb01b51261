//! The one thread that the hub runs on. It sleeps until a task or a deadline comes.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::arrivals::{Arrival, Welcome};
use super::reading::Reading;
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::address::PublicAddress;
use crate::club::clock::Clock;
use crate::club::engine_pool::EnginePool;
use crate::club::rate::SECOND;
use crate::club::store::Store;
use crate::front::lobby::{EventId, EventRequest, News, Notice, Request};

/// It is told the time at which it was sent, so the wait in the queue is on nobody's clock.
type Task = Box<dyn FnOnce(&mut Hub, Duration) + Send>;

/// How soon those who are here learn of the host's commands.
const LOOK_OUTSIDE: Duration = SECOND;

#[derive(Clone)]
pub(in crate::club) struct HubHandle {
    /// The limit on each visitor's input keeps the queue short.
    tasks: Sender<(Task, Duration)>,
    clock: Clock,
}

impl HubHandle {
    /// `reader` is a second connection to the hub's database.
    pub(in crate::club) fn spawn(
        hub: Hub,
        reader: Store,
        engines: Arc<EnginePool>,
    ) -> io::Result<HubHandle> {
        let (tasks, queue) = mpsc::channel();
        let (readings, to_read) = mpsc::channel();
        let handle = HubHandle { tasks, clock: hub.clock };
        let (for_reader, address) = (handle.clone(), hub.address.clone());
        let read = move || for_reader.read(&reader, &address, &to_read);
        thread::Builder::new().name("reader".to_owned()).spawn(read)?;
        let for_house = handle.clone();
        let hand_out = move |hub: &mut Hub| {
            for reading in hub.readings.drain(..) {
                let _ = readings.send(reading);
            }
            for (table, player, request) in hub.house.requests.drain(..) {
                let hub = for_house.clone();
                engines.enqueue(player, request, move |news| {
                    if let News::Answer { answer, .. } = news {
                        hub.send(move |hub, now| hub.hear_house(table, answer, now));
                    }
                });
            }
        };
        thread::Builder::new()
            .name("hub".to_owned())
            .spawn(move || serve(hub, &queue, hand_out))?;
        Ok(handle)
    }

    pub(in crate::club) fn arrive(&self, arrival: Arrival) -> Result<Welcome> {
        self.ask(|hub, now| hub.arrive(arrival, now)).unwrap_or(Err(Notice::Failed))
    }

    pub(in crate::club) fn request(&self, visit: VisitId, request: Request, lag: Duration) {
        self.send(move |hub, now| hub.request(visit, request, lag, now));
    }

    pub(in crate::club) fn ask_with_key(
        &self,
        key: Option<String>,
        request: EventRequest,
    ) -> Result<EventId> {
        self.ask(move |hub, now| hub.ask_with_key(key.as_deref(), &request, now))
            .unwrap_or(Err(Notice::Failed))
    }

    pub(in crate::club) fn depart(&self, visit: VisitId) -> Option<String> {
        self.ask(move |hub, now| hub.depart(visit, now)).flatten()
    }

    /// Returns once the clocks are stored. Nothing is taken in after that.
    pub(in crate::club) fn close(&self) {
        self.ask(Hub::close);
    }

    fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Hub, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = mpsc::sync_channel(1);
        self.send(move |hub, now| drop(reply.send(task(hub, now))));
        answer.recv().ok()
    }

    fn send(&self, task: impl FnOnce(&mut Hub, Duration) + Send + 'static) {
        let _ = self.tasks.send((Box::new(task), self.clock.now()));
    }

    fn read(&self, store: &Store, address: &PublicAddress, asked: &Receiver<Reading>) {
        let mut waiting = VecDeque::new();
        while let Some(reading) = waiting.pop_front().or_else(|| asked.recv().ok()) {
            if let Ok(Some(leaders)) =
                catch_unwind(AssertUnwindSafe(|| reading.run(store, address)))
            {
                self.send(|hub, _| hub.set_leaders(leaders));
            }
            for newer in asked.try_iter() {
                match waiting.iter_mut().find(|older| newer.replaces(older)) {
                    Some(older) => *older = newer,
                    None => waiting.push_back(newer),
                }
            }
        }
    }
}

/// `hand_out` passes on the work that the hub has for other threads.
fn serve(mut hub: Hub, queue: &Receiver<(Task, Duration)>, hand_out: impl Fn(&mut Hub)) {
    loop {
        hand_out(&mut hub);
        let patience = if hub.visits.all.is_empty() { Duration::MAX } else { LOOK_OUTSIDE };
        let wait = hub.next_deadline().map(|deadline| deadline.saturating_sub(hub.clock.now()));
        let (task, sent) = match queue.recv_timeout(wait.unwrap_or(patience).min(patience)) {
            Ok(task) => task,
            Err(RecvTimeoutError::Timeout) => (Box::new(Hub::advance) as Task, hub.clock.now()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let now = sent.max(hub.now);
        hub.behind = hub.clock.now().saturating_sub(now);
        if catch_unwind(AssertUnwindSafe(|| task(&mut hub, now))).is_err() {
            // The store is whole whatever became of the rest, so start again from there.
            tracing::error!("the hub failed, and takes its games up again");
            hub.visits.end_all(&Notice::Failed);
            while hub.take_up_games(now).is_err() {
                thread::sleep(SECOND);
            }
        }
    }
}
