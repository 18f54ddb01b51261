//! Gives each visitor a thread, and a line between that and their connection.

use std::sync::Arc;
use std::thread;

use tokio::sync::{mpsc, oneshot};

use super::call::{Call, Caller, Opening, Output};
use super::gate::Gate;
use super::input::{Input, pump};
use crate::front::lobby::Mailbox;
use crate::settings::ClubSettings;

/// Serves a visitor on the calling thread, and returns the exit status.
type Receive = Arc<dyn Fn(Call) -> u32 + Send + Sync>;

/// Lets visitors in, by either door.
#[derive(Clone)]
pub(in crate::club) struct Porter {
    pub(in crate::club) settings: Arc<ClubSettings>,
    pub(in crate::club) gate: Arc<Gate>,
    pub(in crate::club) receive: Receive,
}

impl Porter {
    pub(in crate::club) fn new(settings: &ClubSettings, receive: Receive) -> Porter {
        Porter { settings: Arc::new(settings.clone()), gate: Gate::new(settings.clone()), receive }
    }

    /// Starts the visit. Its output ends with no [`Output::Exit`] if its thread panics.
    pub(in crate::club) fn show_in(
        &self,
        caller: Caller,
        opening: Opening,
        mailbox: Arc<Mailbox>,
        input: impl Input,
    ) -> Option<mpsc::Receiver<Output>> {
        let (output, outputs) = mpsc::channel(1);
        let (listener, deliver) = oneshot::channel();
        let Porter { settings, receive, .. } = self.clone();
        let (origin, has_terminal) = (caller.origin, opening.size.is_some());
        let pump = pump(input, deliver, Arc::clone(&mailbox), origin, settings, has_terminal);
        let exit = output.clone();
        let call = Call { caller, opening, mailbox, output, listener: Some(listener) };
        let visit = move || drop(exit.blocking_send(Output::Exit(receive(call))));
        if let Err(error) = thread::Builder::new().name("visitor".to_owned()).spawn(visit) {
            tracing::error!(%error, "no thread for a visitor");
            return None;
        }
        // It ends with the input, and reads it until then: a client that nobody reads would stall.
        tokio::spawn(pump);
        Some(outputs)
    }
}
