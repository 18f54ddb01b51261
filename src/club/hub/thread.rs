//! The one thread that the hub runs on. It sleeps until a task or a deadline comes.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::dispatch::Task;
use super::state::Hub;
use super::visits::Result;
use crate::club::address::PublicAddress;
use crate::club::engine_pool::EnginePool;
use crate::club::job::Job;
use crate::club::records::Reading;
use crate::club::store::Store;
use crate::club::time::{Clock, SECOND};
use crate::front::lobby::{News, Notice};

/// How soon those who are here learn of the host's commands.
const LOOK_OUTSIDE: Duration = SECOND;

#[derive(Clone)]
pub(in crate::club) struct HubHandle {
    /// A task counts as of when it was sent, so the wait in the queue is on nobody's clock. The
    /// limit on each visitor's input keeps the queue short.
    tasks: Sender<(Task, Duration)>,
    clock: Clock,
}

impl HubHandle {
    /// `reader` is a second connection to the hub's database.
    pub(in crate::club) fn spawn(
        mut hub: Hub,
        reader: Store,
        engines: Arc<EnginePool>,
    ) -> io::Result<HubHandle> {
        let (tasks, queue) = mpsc::channel();
        let (readings, to_read) = mpsc::channel();
        let handle = HubHandle { tasks, clock: hub.clock };
        let (for_reader, for_house) = (handle.clone(), handle.clone());
        let address = hub.address.clone();
        let read = move || for_reader.read(&reader, &address, &to_read);
        thread::Builder::new().name("reader".to_owned()).spawn(read)?;
        thread::Builder::new().name("hub".to_owned()).spawn(move || {
            loop {
                for_house.hand_out(&mut hub, &readings, &engines);
                take_turn(&mut hub, &queue);
            }
        })?;
        Ok(handle)
    }

    pub(in crate::club) fn send(&self, task: Task) {
        let _ = self.tasks.send((task, self.clock.now()));
    }

    /// Sends a task that has an answer, and waits for that.
    pub(in crate::club) fn ask<T>(&self, task: impl FnOnce(Sender<T>) -> Task) -> Result<T> {
        let (reply, answer) = mpsc::channel();
        self.send(task(reply));
        answer.recv().map_err(|_| Notice::Failed)
    }

    /// Passes on the work that the hub has for other threads.
    fn hand_out(&self, hub: &mut Hub, reader: &Sender<Reading>, engines: &EnginePool) {
        for reading in hub.readings.drain(..) {
            let _ = reader.send(reading);
        }
        for (table, player, request) in hub.house.requests.drain(..) {
            let hub = self.clone();
            engines.push(Job::new(player, request, move |news| {
                if let News::Answer { answer, .. } = news {
                    hub.send(Task::HouseAnswer(table, answer));
                }
            }));
        }
    }

    fn read(&self, store: &Store, address: &PublicAddress, asked: &Receiver<Reading>) {
        let mut waiting = VecDeque::new();
        while let Some(reading) = waiting.pop_front().or_else(|| asked.recv().ok()) {
            let read = catch_unwind(AssertUnwindSafe(|| reading.run(store, address)));
            if let Ok(Some(leaders)) = read {
                self.send(Task::Leaders(leaders));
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

/// Waits for one task or deadline, and sees to it.
fn take_turn(hub: &mut Hub, queue: &Receiver<(Task, Duration)>) {
    let patience = if hub.visits.all.is_empty() { Duration::MAX } else { LOOK_OUTSIDE };
    let wait = hub.next_deadline().map(|deadline| deadline.saturating_sub(hub.clock.now()));
    let next = queue.recv_timeout(wait.unwrap_or(patience).min(patience));
    let (task, sent) = next.unwrap_or_else(|_| (Task::Tick, hub.clock.now()));
    let now = sent.max(hub.now);
    hub.behind = hub.clock.now().saturating_sub(now);
    if catch_unwind(AssertUnwindSafe(|| hub.perform(task, now))).is_err() {
        // The store is whole whatever became of the rest, so start again from there.
        tracing::error!("the hub failed, and takes its games up again");
        hub.visits.end_all(&Notice::Failed);
        while hub.take_up_games(now).is_err() {
            thread::sleep(SECOND);
        }
    }
}
