//! A visitor's thread, and the line between it and its connection.

use std::io;
use std::sync::Arc;
use std::thread;

use tokio::sync::{mpsc, oneshot};

use super::gate::Gate;
use super::input::{self, Input};
use crate::club::call::{Call, Caller, Line, Opening, Receive, Stream};
use crate::front::lobby::Mailbox;
use crate::settings::ClubSettings;
use crate::tui::connection::Deliver;

pub(in crate::club) enum Output {
    /// The visitor waits until the receipt comes or is dropped.
    Bytes(Stream, Vec<u8>, oneshot::Sender<()>),
    Exit(u32),
}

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
        let settings = Arc::clone(&self.settings);
        let pump = input::pump(
            input,
            deliver,
            Arc::clone(&mailbox),
            caller.origin,
            settings,
            opening.size.is_some(),
        );
        let line = Box::new(ThreadLine { output: output.clone(), listener: Some(listener) });
        let call = Call { caller, opening, mailbox, line };
        let receive = Arc::clone(&self.receive);
        let visit = move || drop(output.blocking_send(Output::Exit(receive(call))));
        if let Err(error) = thread::Builder::new().name("visitor".to_owned()).spawn(visit) {
            tracing::error!(%error, "no thread for a visitor");
            return None;
        }
        // It ends with the input, and reads it until then: a client that nobody reads would stall.
        tokio::spawn(pump);
        Some(outputs)
    }
}

struct ThreadLine {
    output: mpsc::Sender<Output>,
    listener: Option<oneshot::Sender<Deliver>>,
}

impl Line for ThreadLine {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let (sent, receipt) = oneshot::channel();
        // If that fails it drops `sent`, which the next line notices.
        let _ = self.output.blocking_send(Output::Bytes(stream, bytes.to_vec(), sent));
        receipt.blocking_recv().map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn listen(&mut self, deliver: Deliver) {
        if let Some(listener) = self.listener.take() {
            let _ = listener.send(deliver);
        }
    }
}
