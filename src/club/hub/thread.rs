//! The one thread that the hub runs on. It sleeps until a task or a deadline comes.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::arrivals::{Arrival, Welcome};
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::rate::SECOND;
use crate::front::lobby::{Notice, Request};

type Task = Box<dyn FnOnce(&mut Hub, Duration) + Send>;

#[derive(Clone)]
pub(in crate::club) struct HubHandle {
    /// The limit on each visitor's input keeps the queue short.
    tasks: Sender<Task>,
}

impl HubHandle {
    pub(in crate::club) fn spawn(mut hub: Hub) -> io::Result<HubHandle> {
        let (tasks, queue) = mpsc::channel::<Task>();
        thread::Builder::new().name("hub".to_owned()).spawn(move || {
            loop {
                let wait =
                    hub.next_deadline().map(|deadline| deadline.saturating_sub(hub.clock.now()));
                let task = match queue.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(task) => task,
                    Err(RecvTimeoutError::Timeout) => Box::new(Hub::advance),
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                let now = hub.clock.now();
                if catch_unwind(AssertUnwindSafe(|| task(&mut hub, now))).is_err() {
                    // The store is whole whatever became of the rest, so start again from there.
                    tracing::error!("the hub failed, and takes its games up again");
                    hub.visits.end_all(&Notice::Failed);
                    while hub.take_up_games(now).is_err() {
                        thread::sleep(SECOND);
                    }
                }
            }
        })?;
        Ok(HubHandle { tasks })
    }

    pub(in crate::club) fn arrive(&self, arrival: Arrival) -> Result<Welcome> {
        self.ask(|hub, now| hub.arrive(arrival, now)).unwrap_or(Err(Notice::Failed))
    }

    pub(in crate::club) fn request(&self, visit: VisitId, request: Request, lag: Duration) {
        let _ = self.tasks.send(Box::new(move |hub, now| hub.request(visit, request, lag, now)));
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
        self.tasks.send(Box::new(move |hub, now| drop(reply.send(task(hub, now))))).ok()?;
        answer.recv().ok()
    }
}
