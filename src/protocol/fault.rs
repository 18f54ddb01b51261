//! What can go wrong with an external engine.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use crate::game::{IllegalMove, Move};

const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClientError {
    pub(crate) engine: String,
    pub(crate) fault: ClientFault,
    /// The last that it wrote to standard error.
    pub(crate) last_words: String,
    pub(crate) exchange: Option<Box<Exchange>>,
}

/// What a bot was asked last, and what it answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exchange {
    pub(crate) request: String,
    pub(crate) answer: Option<String>,
}

impl ClientError {
    pub(crate) fn new(engine: String, fault: ClientFault) -> ClientError {
        ClientError { engine, fault, last_words: String::new(), exchange: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClientFault {
    /// The game names an engine that no flag or setting provides.
    NotSetUp,
    NoFolder(PathBuf),
    NotFound,
    /// With the system's description.
    CannotStart((ErrorKind, String)),
    Died,
    Silent(Duration),
    LineTooLong,
    Refused {
        command: String,
        answer: String,
    },
    NotAMove(String),
    /// A bot wrote this line, which would have passed for its next answer.
    Unasked(String),
    /// No fault of the engine, but no move either.
    Resigns,
    Illegal(Move, IllegalMove),
    /// The protocol cannot describe this game or start position.
    Unsupported,
    Stopped,
}

pub(crate) fn shortened(answer: &str) -> String {
    answer.trim().chars().take(LONGEST_QUOTE).collect()
}
