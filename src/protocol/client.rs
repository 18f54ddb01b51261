//! Asking an external engine for moves.

use std::time::Duration;

use super::command::EngineCommand;
use super::conversation::{Conversation, Question};
use super::fault::{ClientError, ClientFault};
use super::limits::ClientLimits;
use super::process::Process;
use crate::engine::Stop;
use crate::game::{Move, Position, Record};

/// It starts its engine when first asked, and again after any fault.
#[derive(Debug)]
pub(crate) struct Client {
    command: EngineCommand,
    pub(crate) limits: ClientLimits,
    conversation: Option<Conversation>,
}

impl Client {
    pub(crate) fn new(command: EngineCommand, limits: ClientLimits) -> Client {
        Client { command, limits, conversation: None }
    }

    pub(crate) fn is_for(&self, command: &EngineCommand, limits: ClientLimits) -> bool {
        self.command == *command && self.limits == limits
    }

    /// Starts the engine now, so that its start does not count as thinking.
    pub(crate) fn connect(&mut self, stop: &Stop) -> Result<(), ClientError> {
        self.conversation = Some(self.take_conversation(stop)?);
        Ok(())
    }

    /// The engine's legal move after `moves` from `start`. The side to move must have a choice.
    /// The engine is told that it may take `time`, but only the caller's clock holds it to that.
    pub(crate) fn choose_within(
        &mut self,
        start: &Position,
        moves: &[Move],
        time: Option<Duration>,
        stop: &Stop,
    ) -> Result<Move, ClientError> {
        let mut game = Record::from_position(*start);
        let replayed = moves.iter().try_for_each(|&mv| game.play(mv).map(drop));
        if replayed.is_err() || !start.variant().has_external_engines() {
            return Err(self.error(ClientFault::Unsupported));
        }
        self.conversation.take_if(|conversation| conversation.has_clock && time.is_none());
        let mut conversation = self.take_conversation(stop)?;
        let patience = self.limits.patience.saturating_add(time.unwrap_or_default());
        match conversation.ask(&Question { game: &game, time, patience, stop }) {
            Ok(mv) => {
                self.conversation = Some(conversation);
                Ok(mv)
            }
            Err(fault) => Err(self.error(conversation.process.explain(fault))),
        }
    }

    fn take_conversation(&mut self, stop: &Stop) -> Result<Conversation, ClientError> {
        if let Some(conversation) = self.conversation.take() {
            return Ok(conversation);
        }
        // Edax and Ntest look for their weights in the current folder, and end if they find none.
        let at_home = |fault: ClientFault| {
            let command =
                self.command.in_own_folder().filter(|_| *fault.cause() == ClientFault::Died);
            command.and_then(|command| self.open(&command, stop).ok()).ok_or(fault)
        };
        self.open(&self.command, stop).or_else(at_home).map_err(|fault| self.error(fault))
    }

    fn open(&self, command: &EngineCommand, stop: &Stop) -> Result<Conversation, ClientFault> {
        let mut conversation = Conversation::new(Process::start(command)?, command.protocol);
        match conversation.greet(self.limits.depth, stop) {
            Ok(()) => Ok(conversation),
            Err(fault) => Err(conversation.process.explain(fault)),
        }
    }

    fn error(&self, fault: ClientFault) -> ClientError {
        ClientError { engine: self.command.name(), fault }
    }
}
