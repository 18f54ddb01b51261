//! The one job that somebody awaits.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::request::{Answer, Reply, Request, Task};
use crate::engine::{Progress, Stop};
use crate::game::{NodeId, Record};

/// Ids are unique in the process, so that an answer can never match a request of a later game.
static NEXT_ID: AtomicU64 = AtomicU64::new(0);

/// A newer job takes the place of the one before, and stops it.
#[derive(Debug, Default)]
pub(crate) struct JobSlot(Option<Job>);

#[derive(Debug)]
struct Job {
    request: Request,
    node: NodeId,
    progress: Option<Progress>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.request.stop.raise();
    }
}

impl JobSlot {
    /// The request for `wanted`, unless that is the job that runs already.
    pub(crate) fn want(
        &mut self,
        wanted: Option<(Task, NodeId)>,
        record: &Record,
    ) -> Option<Request> {
        let running = self.0.as_ref().map(|job| (&job.request.task, job.node));
        if running == wanted.as_ref().map(|(task, node)| (task, *node)) {
            return None;
        }
        self.stop();
        let (task, node) = wanted?;
        let request = Request {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            stop: Stop::new(),
            task,
            position: record.position_at(node),
            turn: None,
            seed: record.info().seed,
            delay: Duration::ZERO,
            time_limit: None,
        };
        Some(self.0.insert(Job { request, node, progress: None }).request.clone())
    }

    /// The reply and its request, if `answer` is to this job. The last reply ends the job.
    pub(crate) fn take(&mut self, answer: Answer) -> Option<(Request, Reply)> {
        let job = self.0.as_mut().filter(|job| job.request.id == answer.id)?;
        let request = job.request.clone();
        match answer.reply {
            Reply::Progress(progress) => job.progress = Some(progress),
            Reply::Deepened(_) | Reply::Reviewing(_) | Reply::Bounded(_) => {}
            #[cfg(feature = "club")]
            Reply::Queued(_) => {}
            _ => self.stop(),
        }
        Some((request, answer.reply))
    }

    pub(crate) fn awaits(&self, answer: &Answer) -> bool {
        self.0.as_ref().is_some_and(|job| job.request.id == answer.id)
    }

    pub(crate) fn stop(&mut self) {
        self.0 = None;
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        self.0.as_ref().map(|job| &job.request.task)
    }

    /// The job that runs, as it was wanted.
    pub(crate) fn running(&self) -> Option<(Task, NodeId)> {
        self.0.as_ref().map(|job| (job.request.task.clone(), job.node))
    }

    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.0.as_ref()?.progress.as_ref()
    }
}
