//! Asking an external engine for moves.

use std::time::Duration;

use super::command::EngineCommand;
use super::conversation::{Conversation, Question};
use super::fault::{ClientError, ClientFault};
use super::limits::ClientLimits;
use super::process::Process;
use super::turn::{Chosen, Turn};
use crate::engine::Stop;

/// It starts its engine when first asked, and again after any fault.
#[derive(Debug)]
pub(crate) struct Client {
    /// For its errors.
    pub(crate) name: String,
    command: EngineCommand,
    limits: ClientLimits,
    conversation: Option<Conversation>,
}

impl Client {
    pub(crate) fn new(command: EngineCommand, limits: ClientLimits) -> Client {
        Client { name: command.name(), command, limits, conversation: None }
    }

    pub(crate) fn is_for(&self, command: &EngineCommand, limits: ClientLimits) -> bool {
        self.command == *command && self.limits == limits
    }

    /// Starts the engine now, so that its start does not count as thinking.
    #[cfg(feature = "app")]
    pub(crate) fn connect(&mut self, stop: &Stop) -> Result<(), ClientError> {
        self.conversation = Some(self.take_conversation(stop)?);
        Ok(())
    }

    /// The engine's legal move. An NBoard or GTP engine is told that it may take `time`. Any is
    /// waited for as long as `patience`, or else as long as its clock and the limits allow.
    pub(crate) fn choose(
        &mut self,
        turn: &Turn,
        time: Option<Duration>,
        patience: Option<Duration>,
        stop: &Stop,
    ) -> Result<Chosen, ClientError> {
        self.conversation.take_if(|conversation| conversation.has_clock && time.is_none());
        let mut conversation = self.take_conversation(stop)?;
        let limit =
            if self.command.is_bot() { self.limits.bot_patience } else { self.limits.patience };
        let left = turn.clock.map_or(Duration::ZERO, |clock| clock.left);
        let patience = patience.unwrap_or(limit.saturating_add(left));
        match conversation.ask(&Question { turn, time, patience, stop }) {
            Err(fault) if fault != ClientFault::Resigns => Err(self.end(conversation, fault)),
            answer => {
                self.conversation = Some(conversation);
                answer.map_err(|fault| self.error(fault))
            }
        }
    }

    fn take_conversation(&mut self, stop: &Stop) -> Result<Conversation, ClientError> {
        if let Some(conversation) = self.conversation.take() {
            return Ok(conversation);
        }
        // Edax and Ntest look for their weights in the current folder, and end if they find none.
        self.open(&self.command, stop).or_else(|error| match self.command.in_own_folder() {
            Some(at_home) if error.fault == ClientFault::Died => {
                self.open(&at_home, stop).or(Err(error))
            }
            _ => Err(error),
        })
    }

    fn open(&self, command: &EngineCommand, stop: &Stop) -> Result<Conversation, ClientError> {
        let process = Process::start(command).map_err(|fault| self.error(fault))?;
        let mut conversation = Conversation::new(process, command.protocol);
        match conversation.greet(self.limits.depth, stop) {
            Ok(()) => Ok(conversation),
            Err(fault) => Err(self.end(conversation, fault)),
        }
    }

    fn end(&self, conversation: Conversation, fault: ClientFault) -> ClientError {
        let last_words = conversation.process.end(&fault);
        let exchange = conversation.exchange.map(Box::new);
        ClientError { last_words, exchange, ..self.error(fault) }
    }

    fn error(&self, fault: ClientFault) -> ClientError {
        ClientError::new(self.name.clone(), fault)
    }
}
