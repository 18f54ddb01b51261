//! The thread that the computer thinks on.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use super::engines::Engines;
use super::request::{Answer, Request};
use crate::engine::EngineOptions;
use crate::game::{Player, Seat};
use crate::protocol::{EngineCommand, ExternalEngines};

/// Time for the thread to end its external engines before the process goes.
const TIME_TO_END: Duration = Duration::from_millis(200);

enum Order {
    Run(Box<Request>),
    SetOptions(EngineOptions),
    SetExternalEngines(Box<ExternalEngines>),
}

/// A background thread that answers requests in order. It ends after the handle is dropped.
#[derive(Debug)]
pub struct Worker {
    orders: Sender<Order>,
    /// Closes when the thread ends. The mutex only lets threads share a worker.
    ended: Mutex<Receiver<()>>,
}

impl Worker {
    /// Starts the thread, which calls `deliver` with each answer.
    pub fn spawn(
        options: EngineOptions,
        deliver: impl Fn(Answer) + Send + 'static,
    ) -> io::Result<Worker> {
        let (orders, queue) = mpsc::channel();
        let (alive, ended) = mpsc::channel();
        thread::Builder::new().name("worker".to_owned()).spawn(move || {
            let mut engines = Engines::new(options);
            for order in queue {
                match order {
                    Order::SetOptions(options) => engines.options = options,
                    Order::SetExternalEngines(external) => engines.external = *external,
                    Order::Run(request) if request.stop.is_raised() => {}
                    Order::Run(request) => engines.answer(&request, &deliver),
                }
            }
            drop((engines, alive));
        })?;
        Ok(Worker { orders, ended: Mutex::new(ended) })
    }

    /// Lets another program play: `bot:COMMAND`, `nboard:COMMAND` or `gtp:COMMAND`. Returns the
    /// player to give a seat to, or `None` if that is no such command.
    pub fn set_external_engine(&self, command: &str) -> Option<Player> {
        let command = EngineCommand::parse(command)?;
        let player = Player { seat: Seat::External, name: command.name() };
        self.set_external_engines(ExternalEngines { usual: Some(command), ..Default::default() });
        Some(player)
    }

    pub(crate) fn set_external_engines(&self, engines: ExternalEngines) {
        self.send(Order::SetExternalEngines(Box::new(engines)));
    }

    /// Queues a request, and returns at once.
    pub fn submit(&self, request: Request) {
        self.send(Order::Run(Box::new(request)));
    }

    /// Changes the engine's limits for later requests.
    pub fn set_options(&self, options: EngineOptions) {
        self.send(Order::SetOptions(options));
    }

    fn send(&self, order: Order) {
        // The thread is gone only if `deliver` panicked, and then nobody awaits an answer.
        let _ = self.orders.send(order);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // The thread ends when its queue has no sender left.
        self.orders = mpsc::channel().0;
        if let Ok(ended) = self.ended.get_mut() {
            let _ = ended.recv_timeout(TIME_TO_END);
        }
    }
}
